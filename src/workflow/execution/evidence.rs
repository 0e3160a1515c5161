//! What counts as a change, and what counts as a check that passed.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{Check, Execution, Job};
use crate::plan::Status;
use crate::shell;
use crate::workflow::effect::beyond_reading;
use crate::workflow::event::{Call, CallId, Outcome, Tool};
use crate::workflow::text::{clip, list};
use crate::workflow::world::Scene;

/// A refused call is never reported, and would be watched for ever.
const MAX_WATCHED: usize = 128;

/// A command that has begun and whose end matters.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Watched {
    call: CallId,
    kind: Kind,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Kind {
    Check {
        command: String,
        overtaken: bool,
    },
    /// It runs in the background, and may change files until it ends.
    Change {
        mentioned: bool,
    },
}

/// How far the checks have come. The model is told when that moves.
#[derive(PartialEq, PartialOrd)]
enum Evidence {
    Partial,
    /// Every check has passed, but not since the last change.
    Stale,
    Whole,
}

impl Execution {
    fn evidence(&self) -> Evidence {
        if self.missing_checks().next().is_none() {
            Evidence::Whole
        } else if self.missing_checks().all(Job::has_passed_once) {
            Evidence::Stale
        } else {
            Evidence::Partial
        }
    }

    /// Only at its start do we see where a command runs.
    pub(super) fn watch(&mut self, call: &Call, line: &str, scene: &Scene) {
        let line = plain(line);
        let (folder, rest) = leading_cd(line).unwrap_or((String::new(), line));
        let world = scene.world;
        let runs = |command: &str, folder: &Path, line: &str| {
            plain(command) == line && world.is_same(folder, &self.plan.root)
        };
        let mut commands = self.jobs.iter().filter_map(Job::command);
        if let Some(command) = commands.find(|command| {
            runs(command, world.cwd(), line) || runs(command, &world.cwd().join(&folder), rest)
        }) {
            let command = command.to_owned();
            self.keep_watch(
                &call.id,
                Kind::Check {
                    command,
                    overtaken: false,
                },
            );
        }
    }

    fn keep_watch(&mut self, call: &CallId, kind: Kind) {
        if self.watched.len() == MAX_WATCHED {
            self.watched.remove(0);
        }
        self.watched.push(Watched {
            call: call.clone(),
            kind,
        });
    }

    pub(super) fn observe(&mut self, call: &Call, outcome: &Outcome, scene: &mut Scene) {
        let is_in_background = matches!(outcome, Outcome::Backgrounded(_));
        let before = self.evidence();
        if self.watched.iter().any(|watched| watched.call == call.id) {
            if !is_in_background {
                self.settle(&call.id, matches!(outcome, Outcome::Succeeded(_)), scene);
            }
            if self.evidence() > before && call.agent.is_none() {
                self.direct(scene);
            }
            return;
        }
        if is_change(&call.tool, scene) {
            self.changed();
            if self.evidence() < before && call.agent.is_none() {
                scene.reply.tell(
                    "That call may have changed files, so the checks must run again before the Verifier.",
                );
            }
            if is_in_background {
                self.keep_watch(&call.id, Kind::Change { mentioned: false });
            }
        }
        if let Tool::Shell { command: line, .. } = &call.tool {
            self.point_out_near_miss(line, scene);
        }
    }

    /// Nothing else is watched during a pause, but this may outlast it.
    pub(super) fn observe_in_pause(&mut self, call: &Call, outcome: &Outcome, scene: &Scene) {
        if matches!(outcome, Outcome::Backgrounded(_)) && is_change(&call.tool, scene) {
            self.keep_watch(&call.id, Kind::Change { mentioned: false });
        }
    }

    pub(super) fn running_changes(&self) -> Vec<Watched> {
        let is_change = |watched: &&Watched| matches!(watched.kind, Kind::Change { .. });
        self.watched.iter().filter(is_change).cloned().collect()
    }

    /// True once for each change that still runs. Only once, as the checks may need a server.
    pub(super) fn mention_running_changes(&mut self) -> bool {
        let mut any = false;
        for watched in &mut self.watched {
            if let Kind::Change { mentioned } = &mut watched.kind {
                any |= !std::mem::replace(mentioned, true);
            }
        }
        any
    }

    fn point_out_near_miss(&self, line: &str, scene: &mut Scene) {
        if let Some(command) = self
            .missing_checks()
            .filter_map(Job::command)
            .find(|it| line.contains(it))
        {
            scene.reply.tell(format_args!(
                "That did not count as a check. Each needs a call of its own, from {}, with exactly \
                 its command, as in `{command}`.",
                self.plan.root.display()
            ));
        }
    }

    /// A watched command has ended.
    pub(super) fn settle(&mut self, call: &CallId, succeeded: bool, scene: &mut Scene) {
        let Some(index) = self
            .watched
            .iter()
            .position(|watched| watched.call == *call)
        else {
            return;
        };
        let Kind::Check { command, overtaken } = self.watched.remove(index).kind else {
            return self.changed();
        };
        let check = match (succeeded, overtaken) {
            (false, _) => Check::Failed,
            (true, true) => Check::Stale,
            (true, false) => Check::Passed,
        };
        let is_meant = |job: &Job| job.is_checked_by(&command);
        let is_own = (self.jobs.iter()).any(|job| is_meant(job) && self.has_own_check(job));
        let (mut steps, mut is_news) = (Vec::new(), false);
        for job in self.jobs.iter_mut().filter(|job| is_meant(job)) {
            // A late result from before a change says less than a pass seen since.
            if job.check == check || (overtaken && job.check == Check::Passed) {
                continue;
            }
            is_news |= job.has_passed_once() != succeeded;
            steps.push(job.step.id);
            job.check = check;
            if is_own {
                job.built = succeeded;
            }
        }
        if steps.is_empty() {
            return;
        }
        if succeeded {
            self.bounds.note_progress();
        } else {
            self.forked = None;
        }
        if is_news {
            self.record(Status::Approved, scene);
        }
        scene.reply.notify(format_args!(
            "step {} {} `{}` ({})",
            list(steps, ", "),
            if succeeded { "passes" } else { "fails" },
            clip(&command, 80),
            self.tally()
        ));
    }

    pub(super) fn tally(&self) -> String {
        let count = |check| self.jobs.iter().filter(|job| job.check == check).count();
        let verified = format!("{}/{} verified", count(Check::Passed), self.jobs.len());
        match count(Check::Stale) {
            0 => verified,
            stale => format!("{verified}, {stale} to run again"),
        }
    }

    fn changed(&mut self) {
        self.bounds.note_progress();
        self.invalidate();
    }

    /// Nothing that was seen before now proves anything about the files as they are.
    pub(super) fn invalidate(&mut self) {
        if !self.awaits_planner() || self.is_paused() {
            self.forked = None;
        }
        for job in self
            .jobs
            .iter_mut()
            .filter(|job| job.check == Check::Passed)
        {
            job.check = Check::Stale;
        }
        for watched in &mut self.watched {
            if let Kind::Check { overtaken, .. } = &mut watched.kind {
                *overtaken = true;
            }
        }
    }

    pub(super) fn missing_checks(&self) -> impl Iterator<Item = &Job> {
        let jobs = self.jobs.iter();
        jobs.filter(|job| job.command().is_some() && job.check != Check::Passed)
    }
}

fn is_change(tool: &Tool, scene: &Scene) -> bool {
    match tool {
        Tool::Shell {
            command,
            is_bash: true,
        } => !shell::leaves_files_alone(command, &scene.world.config().read_only_commands),
        Tool::Skill { .. } | Tool::Delegate(_) | Tool::Schedule(_) => false,
        _ => beyond_reading(tool, scene.world).is_some(),
    }
}

pub(super) fn plain(command: &str) -> &str {
    let command = command.trim();
    command.strip_suffix(" 2>&1").unwrap_or(command).trim_end()
}

/// Splits `cd FOLDER && REST`.
fn leading_cd(line: &str) -> Option<(String, &str)> {
    let (folder, rest) = line.strip_prefix("cd ")?.split_once("&&")?;
    let [folder] = <[String; 1]>::try_from(shlex::split(folder)?).ok()?;
    // The shell would make something else of these.
    (!folder.contains(['$', '`', ';', '|', '#', '\n'])).then_some((folder, rest.trim_start()))
}
