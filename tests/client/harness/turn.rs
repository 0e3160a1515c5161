//! What the scripted model does in answer to one request.

use std::path::Path;
use std::sync::mpsc::{self, Receiver, Sender};

use ralplan::PLUGIN;
use serde_json::{Value, json};

use super::{PATIENCE, Request};

pub enum Turn {
    Message(Vec<Block>),
    HttpError(u16),
    Computed(Box<dyn FnOnce(&Request) -> Turn + Send>),
}

pub enum Block {
    Text(String),
    Call { tool: String, input: Value },
}

pub fn say(text: impl Into<String>) -> Turn {
    Turn::Message(vec![Block::Text(text.into())])
}

pub fn tool(name: &str, input: Value) -> Turn {
    Turn::Message(vec![Block::Call {
        tool: name.into(),
        input,
    }])
}

/// An API error. Use 500 or 429: after most others the client asks again in a plainer form,
/// which takes the next turn.
pub fn fail(status: u16) -> Turn {
    Turn::HttpError(status)
}

/// A turn made when its request arrives. It may block; other agents go on meanwhile.
pub fn with(make: impl FnOnce(&Request) -> Turn + Send + 'static) -> Turn {
    Turn::Computed(Box::new(make))
}

/// Several texts and calls in one message.
pub fn together(turns: impl IntoIterator<Item = Turn>) -> Turn {
    let blocks = turns.into_iter().flat_map(|turn| match turn {
        Turn::Message(blocks) => blocks,
        _ => panic!("only texts and calls share a message: put `with` around `together`"),
    });
    Turn::Message(blocks.collect())
}

pub fn bash(command: impl AsRef<str>) -> Turn {
    tool("Bash", json!({ "command": command.as_ref() }))
}

pub fn read(path: impl AsRef<Path>) -> Turn {
    tool("Read", json!({ "file_path": path.as_ref() }))
}

/// The client refuses to write over, or edit, a file that the agent has not read.
pub fn write(path: impl AsRef<Path>, content: impl AsRef<str>) -> Turn {
    tool(
        "Write",
        json!({ "file_path": path.as_ref(), "content": content.as_ref() }),
    )
}

pub fn edit(path: impl AsRef<Path>, old: &str, new: &str) -> Turn {
    tool(
        "Edit",
        json!({ "file_path": path.as_ref(), "old_string": old, "new_string": new }),
    )
}

/// Calls one of this plugin's skills, by its short name.
pub fn skill(name: &str, args: impl AsRef<str>) -> Turn {
    tool(
        "Skill",
        json!({ "skill": format!("{PLUGIN}:{name}"), "args": args.as_ref() }),
    )
}

/// Starts an agent, by its full name. Print mode waits for it; the terminal UI does not.
pub fn agent(kind: &str, prompt: impl AsRef<str>) -> Turn {
    let prompt = prompt.as_ref();
    tool(
        "Agent",
        json!({
            "description": "scripted task",
            "subagent_type": kind,
            "prompt": prompt,
            "run_in_background": false,
        }),
    )
}

/// Asks the user one question, with two to four options.
pub fn ask(question: &str, labels: &[&str]) -> Turn {
    let option = |label| json!({ "label": label, "description": label });
    let options: Vec<_> = labels.iter().map(option).collect();
    tool(
        "AskUserQuestion",
        json!({ "questions": [
            { "question": question, "header": "Choice", "multiSelect": false, "options": options },
        ]}),
    )
}

/// A subagent's last turn: a hand-back in auto mode, and plain text otherwise.
pub fn report(text: impl Into<String>) -> Turn {
    const HANDBACK: &str = "SubagentHandback";
    let text = text.into();
    with(move |request| {
        if request.offers(HANDBACK) {
            tool(HANDBACK, json!({ "message": text }))
        } else {
            say(text)
        }
    })
}

/// Holds `turn` back until the [`Hold`] is released or dropped, so that the test can press
/// Esc or type while the model is "thinking".
pub fn hold(turn: Turn) -> (Turn, Hold) {
    let (arrive, arrived) = mpsc::channel();
    let (release, released) = mpsc::channel();
    let held = with(move |_| {
        let _ = arrive.send(());
        let _ = released.recv();
        turn
    });
    (
        held,
        Hold {
            arrived,
            _release: release,
        },
    )
}

pub struct Hold {
    arrived: Receiver<()>,
    _release: Sender<()>,
}

impl Hold {
    /// Waits until the client is waiting for the held turn.
    #[track_caller]
    pub fn reached(&self) {
        self.arrived
            .recv_timeout(PATIENCE)
            .expect("the held turn is never asked for");
    }

    pub fn release(self) {}
}
