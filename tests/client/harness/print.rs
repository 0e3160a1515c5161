//! The client in print mode, with the test as its user.

use std::io::{BufRead, BufReader};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::{fs, mem};

use serde_json::{Value, json};

use super::user::User;
use super::{Host, Run, Seen, wait_until};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Permissions {
    Manual,
    AcceptEdits,
    /// The scripted model has no safety check, so a call that needs one is not let through.
    Auto,
    DontAsk,
    Plan,
    Bypass,
}

impl Permissions {
    pub(super) fn arguments(self) -> [&'static str; 2] {
        let name = match self {
            Self::Manual => "manual",
            Self::AcceptEdits => "acceptEdits",
            Self::Auto => "auto",
            Self::DontAsk => "dontAsk",
            Self::Plan => "plan",
            Self::Bypass => "bypassPermissions",
        };
        ["--permission-mode", name]
    }
}

/// How to start the client. By default: manual permissions, and a user who says no to
/// every prompt and dialog.
#[must_use]
pub struct Print<'host> {
    host: &'host Host,
    mode: Permissions,
    headless: bool,
    arguments: Vec<String>,
    user: User,
}

impl<'host> Print<'host> {
    pub(super) fn new(host: &'host Host) -> Self {
        let (mode, user) = (Permissions::Manual, User::default());
        Self {
            host,
            mode,
            headless: false,
            arguments: Vec::new(),
            user,
        }
    }

    pub fn mode(mut self, mode: Permissions) -> Self {
        self.mode = mode;
        self
    }

    /// One for each question: a part of an option's label, or else text to type.
    pub fn answers<'a>(mut self, answers: impl IntoIterator<Item = &'a str>) -> Self {
        self.user
            .answers
            .extend(answers.into_iter().map(String::from));
        self
    }

    /// Yes or no to the first permission prompts, in order.
    pub fn permits(mut self, permits: impl IntoIterator<Item = bool>) -> Self {
        self.user.permits.extend(permits);
        self
    }

    /// Yes to every other permission prompt.
    pub fn permit_all(mut self) -> Self {
        self.user.permits_the_rest = true;
        self
    }

    /// Nobody to ask, as in plain `claude -p`.
    pub fn headless(mut self) -> Self {
        self.headless = true;
        self
    }

    pub fn resume(self, earlier: &Run) -> Self {
        self.args(["--resume", &earlier.session_id])
    }

    pub fn args<'a>(mut self, arguments: impl IntoIterator<Item = &'a str>) -> Self {
        self.arguments
            .extend(arguments.into_iter().map(String::from));
        self
    }

    /// Says each prompt once the client is idle, background agents included, and quits.
    #[track_caller]
    pub fn run<'a>(self, prompts: impl IntoIterator<Item = &'a str>) -> Run {
        let chat = self.start();
        for prompt in prompts {
            chat.say(prompt);
        }
        chat.finish()
    }

    pub fn start(self) -> Chat<'host> {
        let Self {
            host,
            mode,
            headless,
            arguments,
            user,
        } = self;
        let earlier = host.seen();
        let stderr = tempfile::NamedTempFile::new().unwrap();
        let mut command = host.command("claude");
        command
            .args(["-p", "--verbose", "--include-hook-events"])
            .args([
                "--input-format",
                "stream-json",
                "--output-format",
                "stream-json",
            ])
            .args(mode.arguments());
        if !headless {
            command.args(["--permission-prompt-tool", "stdio"]);
        }
        let mut client = command
            .args(host.client_arguments())
            .args(arguments)
            .env("CLAUDE_CODE_EMIT_SESSION_STATE_EVENTS", "1")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(stderr.reopen().unwrap())
            .process_group(0)
            .spawn()
            .unwrap();
        let output = BufReader::new(client.stdout.take().unwrap());
        let user = Arc::new(Mutex::new(User {
            keyboard: client.stdin.take(),
            ..user
        }));
        let watcher = user.clone();
        let reader = thread::spawn(move || {
            for line in output.lines().map_while(Result::ok) {
                watcher
                    .lock()
                    .unwrap()
                    .see(serde_json::from_str(&line).unwrap());
            }
        });
        Chat {
            host,
            client,
            reader,
            user,
            stderr,
            earlier,
        }
    }
}

/// A running client.
pub struct Chat<'host> {
    host: &'host Host,
    client: Child,
    reader: JoinHandle<()>,
    user: Arc<Mutex<User>>,
    stderr: tempfile::NamedTempFile,
    earlier: Seen,
}

impl Chat<'_> {
    /// Sends a prompt and waits for the end of all that follows from it.
    #[track_caller]
    pub fn say(&self, prompt: &str) {
        self.send(prompt);
        self.wait_idle();
    }

    /// Sends text, or an array of API content blocks, at once, also in mid-turn.
    pub fn send(&self, content: impl Into<Value>) {
        let mut user = self.user.lock().unwrap();
        user.waiting = true;
        let message = json!({ "role": "user", "content": content.into() });
        user.send(&json!({ "type": "user", "message": message }));
    }

    /// Esc. Follow it with [`Self::wait_idle`].
    pub fn interrupt(&self) {
        let request = json!({ "subtype": "interrupt" });
        let message = json!({ "type": "control_request", "request_id": "esc", "request": request });
        self.user.lock().unwrap().send(&message);
    }

    #[track_caller]
    pub fn wait_idle(&self) {
        let waiting = || self.user.lock().unwrap().waiting;
        wait_until("the client is idle", || {
            self.reader.is_finished() || !waiting()
        });
        assert!(!waiting(), "the client quit in mid-turn");
    }

    pub fn so_far(&self) -> Run {
        let mut seen = self.host.seen();
        seen.requests.drain(..self.earlier.requests.len());
        seen.results.drain(..self.earlier.results.len());
        Run {
            seen,
            ..self.user.lock().unwrap().run.clone()
        }
    }

    /// Quits as a user does. Dropping the chat kills the client instead.
    #[track_caller]
    pub fn finish(mut self) -> Run {
        self.user.lock().unwrap().keyboard = None;
        wait_until("the client quits", || {
            self.client.try_wait().unwrap().is_some() && self.reader.is_finished()
        });
        self.so_far()
    }
}

impl Drop for Chat<'_> {
    fn drop(&mut self) {
        if let Ok(None) = self.client.try_wait() {
            let group = format!("-{}", self.client.id());
            let _ = Command::new("sh")
                .args(["-c", r#"kill -KILL "$0""#, &group])
                .status();
            let _ = self.client.wait();
        }
        let log = self
            .user
            .lock()
            .map(|mut user| mem::take(&mut user.log))
            .unwrap_or_default();
        let stderr = fs::read_to_string(&self.stderr).unwrap_or_default();
        eprintln!("──── the client ────\n{log}{stderr}");
    }
}
