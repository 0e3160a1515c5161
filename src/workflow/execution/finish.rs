//! The one finishing rule of all modes, and the bounds on holding a stop.

use serde::{Deserialize, Serialize};

use super::{Execution, Stage};
use crate::plan::{Status, Verify};
use crate::skill::{Role, Skill};
use crate::workflow::Next;
use crate::workflow::event::{Call, Outcome, Stop};
use crate::workflow::text::{list, section};
use crate::workflow::verdict::{FAIL, PASS, ends_with_verdict};
use crate::workflow::world::Scene;

/// Well below the client's own cap of eight in a row.
const MAX_IDLE_HOLDS: u8 = 3;
const MAX_FAILS: u8 = 3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bounds {
    holds: u32,
    /// Held stops since the last change or newly passing check.
    idle_holds: u8,
    fails: u8,
}

impl Bounds {
    pub fn note_progress(&mut self) {
        self.idle_holds = 0;
    }
}

impl Execution {
    pub fn stopped(&mut self, stop: &Stop, scene: &mut Scene) -> Next {
        self.prompt_waits = false;
        if self.is_paused() {
            return Next::Stay;
        }
        self.release_absent(&stop.background);
        if !stop.background.is_empty() {
            // It may be a server, which never ends, and then nothing else would tell the user.
            if self.jobs_in_hand().next().is_none() {
                let mode = self.mode;
                scene.reply.notify(format_args!(
                    "{mode} is not done, and waits for work in the background."
                ));
            }
            return Next::Stay;
        }
        let limit = self.limits.iterations;
        if matches!(self.stage, Stage::Building(_)) && !self.plan.exists(scene) {
            return self.give_up(&format!("{} was deleted", self.plan), scene);
        } else if self.bounds.holds >= limit {
            return self.give_up(&format!("it reached `--max-iterations {limit}`"), scene);
        } else if self.bounds.idle_holds >= MAX_IDLE_HOLDS {
            return self.give_up(
                &format!("{MAX_IDLE_HOLDS} tries in a row brought no progress"),
                scene,
            );
        }
        self.bounds.holds += 1;
        self.bounds.idle_holds += 1;
        let holds = self.bounds.holds;
        scene.reply.tell(format_args!(
            "The run is not done (iteration {holds}/{limit})."
        ));
        self.take_up_outline(scene);
        match self.plan_trouble(scene) {
            Some(trouble) => self.point_out(&trouble, scene),
            None => self.direct(scene),
        }
        if holds == limit || self.bounds.idle_holds == MAX_IDLE_HOLDS {
            scene.reply.tell(
                "This is the last try. If you cannot finish, tell the user what is unverified.",
            );
        }
        Next::Stay
    }

    fn point_out(&self, trouble: &str, scene: &mut Scene) {
        let (mode, plan) = (self.mode, &self.plan);
        scene.reply.notify(format_args!(
            "{trouble}. To accept it as it stands, type `{mode} {plan}`."
        ));
        scene.reply.tell(self.way_out_of(trouble));
    }

    fn way_out_of(&self, trouble: &str) -> String {
        format!(
            "{trouble}, so the run cannot finish. If you did that, undo it. Otherwise leave it and \
             invoke {}, which asks the user to accept the plan as it stands.",
            Skill::Mode(self.mode)
        )
    }

    pub(super) fn admit_verifier(&mut self, call: &Call, scene: &mut Scene) {
        if let Some(trouble) = self.plan_trouble(scene) {
            return scene.reply.deny(self.way_out_of(&trouble));
        }
        if self.jobs.is_empty()
            || self
                .missing_checks()
                .chain(self.jobs_in_hand())
                .next()
                .is_some()
        {
            return self.refuse("the Verifier comes after the work and its checks", scene);
        }
        if self.mention_running_changes() {
            return scene.reply.deny(
                "a command that you started in the background may still change files. End your turn \
                 to wait for it, and then run the checks again. If it changes none, as a server, \
                 leave it running and invoke the skill again.",
            );
        }
        let checks = self.jobs.iter().map(|job| match &job.step.verify {
            Verify::Command(command) => {
                format!("step {}: `{command}` was seen to pass", job.step.id)
            }
            Verify::Manual(what) => format!("step {}: manual, and unchecked: {what}", job.step.id),
        });
        let brief = format!(
            "Check the work against the plan at {}\nProject: {}\n{}{}",
            self.plan.path.display(),
            self.plan.root.display(),
            section("The user's request", &self.task),
            section("Checks since the last change", &list(checks, "\n"))
        );
        self.forked = Some(call.id.clone());
        scene.reply.admit(Skill::Step(Role::Verifier), brief);
    }

    pub(super) fn verifier_finished(&mut self, outcome: &Outcome, scene: &mut Scene) -> Next {
        let said =
            |word| matches!(outcome, Outcome::Succeeded(report) if ends_with_verdict(report, word));
        if !said(PASS) {
            self.bounds.fails += 1;
            let fails = self.bounds.fails;
            let (result, next) = if said(FAIL) {
                ("says FAIL", "Mend what it found.")
            } else {
                ("gave no verdict", "That counts as a FAIL.")
            };
            scene
                .reply
                .notify(format_args!("Verifier {result} ({fails}/{MAX_FAILS})"));
            if fails >= MAX_FAILS {
                scene
                    .reply
                    .tell("The run has ended unfinished. Tell the user what is wrong, and stop.");
                return self.give_up(
                    &format!("the Verifier did not pass it in {MAX_FAILS} tries"),
                    scene,
                );
            }
            scene.reply.tell(next);
            self.direct(scene);
            return Next::Stay;
        }
        if let Some(trouble) = self.plan_trouble(scene) {
            self.point_out(&trouble, scene);
            return Next::Stay;
        }
        self.record(Status::Done, scene);
        let manual = self.jobs.iter().filter(|job| job.command().is_none());
        let manual = list(manual.map(|job| job.step.id), ", ");
        let plan = &self.plan;
        scene.reply.announce(if manual.is_empty() {
            format!("{plan} is done: every check passed, and the Verifier says PASS.")
        } else {
            format!("{plan} is done, and the Verifier says PASS. Unverified, to check by hand: step {manual}.")
        });
        scene.reply.tell("Sum up the work for the user, and stop.");
        Next::End
    }

    fn give_up(&self, cause: &str, scene: &mut Scene) -> Next {
        let (mode, plan) = (self.mode, &self.plan);
        scene
            .reply
            .notify(format_args!("{mode} has ended without finishing: {cause}."));
        if self.jobs.is_empty() {
            scene
                .reply
                .notify("no steps were written, so all of its work is unverified.");
            return Next::End;
        }
        self.record(Status::Approved, scene);
        let manual = self.jobs.iter().filter(|job| job.command().is_none());
        let manual = manual.map(|job| format!("step {} (manual)", job.step.id));
        let unverified = self.missing().into_iter().chain(manual);
        let unverified = list(unverified.chain(["the Verifier's PASS".to_owned()]), "; ");
        scene
            .reply
            .notify(format_args!("unverified: {unverified}."));
        if plan.exists(scene) {
            scene
                .reply
                .notify(format_args!("to go on, type `{mode} {plan}`."));
        }
        Next::End
    }
}
