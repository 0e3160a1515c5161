//! One thing to time, put back as it was before each run.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Instant;

use crate::support::Conversation;

pub struct Case {
    pub name: &'static str,
    pub target: Option<f64>,
    /// Slow cases sit out all but every so many rounds.
    pub every: usize,
    pub order: usize,
    place: Conversation,
    command: Command,
    input: String,
    /// Output must hold this, so that a run that went wrong is never timed as a fast one.
    expected: &'static str,
    files: Option<Vec<(PathBuf, Option<Vec<u8>>)>>,
    micros: Vec<f64>,
}

impl Case {
    pub fn new(
        name: &'static str,
        place: Conversation,
        mut command: Command,
        input: String,
        expected: &'static str,
    ) -> Self {
        static ORDER: AtomicUsize = AtomicUsize::new(1);
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        Self {
            name,
            target: None,
            every: 1,
            order: ORDER.fetch_add(1, Ordering::Relaxed),
            place,
            command,
            input,
            expected,
            files: None,
            micros: Vec::new(),
        }
    }

    pub fn at_most(mut self, target: f64) -> Self {
        self.target = Some(target);
        self
    }

    pub fn slow(mut self) -> Self {
        self.every = 30;
        self
    }

    /// For a case that changes the state, and perhaps this plan.
    pub fn restoring(mut self, plan: Option<&Path>) -> Self {
        let state = self.place.data().join("sessions").join(&self.place.session);
        let paths = ["json", "lock"].map(|extension| state.with_extension(extension));
        let reviews = plan.map(ralplan::plan::reviews_path);
        let paths = paths
            .into_iter()
            .chain(plan.map(Path::to_owned))
            .chain(reviews);
        self.files = Some(
            paths
                .map(|path| (path.clone(), fs::read(path).ok()))
                .collect(),
        );
        self
    }

    pub fn measure(&mut self) {
        for (path, content) in self.files.iter().flatten() {
            if fs::read(path).ok() != *content {
                let _ = fs::remove_file(path);
                content
                    .iter()
                    .for_each(|bytes| fs::write(path, bytes).unwrap());
            }
        }
        // Given a folder of its own, a command would be started by a fork, which copies this
        // process and takes longer than most of what is timed here.
        std::env::set_current_dir(self.place.project()).unwrap();
        let start = Instant::now();
        let mut child = self.command.spawn().unwrap();
        // The empty program does not wait for its input.
        let _ = child.stdin.take().unwrap().write_all(self.input.as_bytes());
        let output = child.wait_with_output().unwrap();
        self.micros.push(start.elapsed().as_secs_f64() * 1e6);

        let said = String::from_utf8_lossy(&output.stdout);
        let is_right = said.contains(self.expected) && said.is_empty() == self.expected.is_empty();
        assert!(
            is_right,
            "{}: expected {:?}, got {said:?}",
            self.name, self.expected
        );
    }

    pub fn median(&self) -> f64 {
        let mut micros = self.micros.clone();
        micros.sort_by(f64::total_cmp);
        micros[micros.len() / 2]
    }
}
