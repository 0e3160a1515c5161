//! Keeps the loop on track across stops, interruptions, the user's prompts and compaction.

use super::dialog::Dialog;
use super::{Draft, Phase, Planning, Style, Turn};
use crate::plan::BodyHash;
use crate::workflow::Next;
use crate::workflow::event::{Agent, Stop};
use crate::workflow::prompt::offer;
use crate::workflow::world::Scene;

impl Planning {
    pub fn user_spoke(&mut self, text: &str, scene: &mut Scene) {
        let was_loops_turn = self.is_in_loop();
        if let Some(earlier) = self.earlier_run.take() {
            let agents = std::mem::take(&mut self.agents);
            *self = Self { agents, ..*earlier };
        }
        self.said.add(text);
        self.yield_to_user();
        if self.phase == Phase::Compacting {
            self.enter(Phase::Asking(Dialog::Approval, None));
        } else {
            self.abandon_dialog(scene);
            // Said once, so that a user who has moved on does not pay for it on every prompt.
            if !was_loops_turn {
                return;
            }
            if let Some(earlier) = &self.earlier {
                scene.reply.tell(offer(earlier));
            }
            scene.reply.tell(
                "If this message is a question, is about something else, or says to skip planning, \
                 simply do as it says, with no skill: the client will ask the user before any change. \
                 Otherwise:",
            );
        }
        self.direct(scene);
    }

    pub fn yield_to_user(&mut self) {
        self.turn = Turn::User;
        // What they say may be an objection, so they are asked after all.
        self.options.then = None;
    }

    pub fn stopped(&mut self, stop: &Stop, scene: &mut Scene) -> Next {
        let is_due = matches!(
            self.phase,
            Phase::Context { .. } | Phase::Step(..) | Phase::Asking(..)
        );
        let may_be_asking = stop.ends_in_question || self.options.style == Style::Interview;
        let waits = (self.draft == Draft::None && may_be_asking)
            || self.may_mean_earlier_plan()
            // Its report will wake the model, which an old server in the background never does.
            || stop.background.iter().any(|id| self.agents.contains(id))
            || scene.world.in_plan_mode();
        if !is_due || waits {
            return Next::Stay;
        }
        if self.turn == Turn::Loop && !std::mem::replace(&mut self.nudged, true) {
            if stop.ends_in_question {
                let note = "If you need the user's answer first, ask with AskUserQuestion.";
                scene.reply.tell(note);
            }
            self.direct(scene);
            return Next::Stay;
        }
        // Otherwise the user has only the model's word, which may be that the plan is final.
        if let (Turn::Loop, Phase::Step(step, _)) = (self.turn, &self.phase)
            && !stop.ends_in_question
        {
            scene.reply.notify(format_args!(
                "the loop has stopped before the {}. Say \"go on\", or type `cancelomc`.",
                step.role()
            ));
        }
        self.interrupted(scene);
        Next::Stay
    }

    pub fn interrupted(&mut self, scene: &mut Scene) {
        self.shelve(scene);
        // The Planner is no longer at work, so any change from here on is the user's.
        if self.draft == Draft::Writing
            && let Ok(document) = self.plan.load_leniently(scene)
        {
            self.draft = Draft::Frozen(BodyHash::of(&document.body));
        }
        self.abandon_dialog(scene);
    }

    /// The client goes on to report such a step as a success.
    pub fn api_failed(&mut self, agent: Option<&Agent>) {
        if let Phase::Step(step, attempt) = &mut self.phase
            && agent.and_then(|agent| agent.kind.role()) == Some(step.role())
        {
            attempt.api_failed = true;
        }
    }

    pub fn recall(&self, scene: &mut Scene) {
        let plan = &self.plan;
        scene.reply.tell(format_args!(
            "A planning run is open for {plan}. The user has not approved it, so change nothing."
        ));
        if self.phase == Phase::Compacting {
            scene
                .reply
                .tell("Call AskUserQuestion at your next turn, to show the approval dialog again.");
        } else {
            self.direct(scene);
        }
    }
}
