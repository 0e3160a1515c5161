//! Ends the loop, and hands the plan to the user.

use super::dialog::Dialog;
use super::rounds::Round;
use super::{Draft, Phase, Planning, Style};
use crate::plan::{BodyHash, Consensus, Status};
use crate::workflow::Next;
use crate::workflow::plan_file::faults_of;
use crate::workflow::text::{clip, section};
use crate::workflow::world::Scene;

pub enum Ending {
    Reached,
    NotReached(String),
    /// A step could not be carried out.
    Broken(String),
    Unreviewed,
    /// The Critic has had its say on a plan that is not ours to mark.
    Judged,
}

impl Planning {
    pub fn keep_reviews(&mut self, scene: &mut Scene) {
        let reviews = self.rounds.take_unsaved();
        if !reviews.is_empty() && self.plan.is_in_plan_folder(scene) {
            self.plan.keep_beside(&reviews, scene);
        }
    }

    pub(super) fn deliver(&mut self, ending: Ending, scene: &mut Scene) -> Next {
        let best = self.rounds.take_best();
        if matches!(ending, Ending::Reached) {
            self.point_out_architects_findings(scene);
        }
        self.keep_reviews(scene);
        self.enter(Phase::Pending);
        let (consensus, standing) = match &ending {
            Ending::Reached => (Consensus::Reached, "consensus reached".to_owned()),
            Ending::Unreviewed => (self.unfinished_consensus(), "not reviewed".to_owned()),
            Ending::NotReached(cause) | Ending::Broken(cause) => {
                (Consensus::NotReached, format!("no consensus, as {cause}"))
            }
            Ending::Judged => {
                scene
                    .reply
                    .tell("Give the user the Critic's verdict and findings, then stop.");
                return Next::Stay;
            }
        };
        let document = self.plan.load_leniently(scene).ok();
        let Some(mut document) = document.filter(|_| self.options.style != Style::Review) else {
            scene
                .reply
                .announce(format_args!("planning has stopped: {standing}."));
            self.enter(Phase::Failed);
            self.direct(scene);
            return Next::Stay;
        };
        let is_users_text =
            matches!(self.draft, Draft::Frozen(known) if known != BodyHash::of(&document.body));
        if let Some(best) = best.filter(|_| consensus == Consensus::NotReached && !is_users_text) {
            document.body = best.body;
            let objections = section("Open objections", &clip(&best.objections.join("\n"), 3000));
            scene.reply.tell(format_args!(
                "The plan is the best version, from round {}. Tell the user what stands against it; \
                 the reviews are in {}.{objections}",
                best.round,
                self.plan.reviews()
            ));
        }
        self.draft = Draft::Frozen(BodyHash::of(&document.body));
        self.mark(
            &mut document,
            Status::PendingApproval,
            Some(consensus),
            scene,
        );

        let plan = &self.plan;
        if let (Ending::Reached, Some(mode)) = (&ending, self.options.then) {
            scene.reply.notify(format_args!(
                "{standing}, and `--then {mode}` approves the plan."
            ));
            return self.approve(mode);
        }
        scene
            .reply
            .announce(format_args!("{plan} is pending approval ({standing})."));
        if consensus != Consensus::Reached {
            let faults = section("Lint faults", &faults_of(&self.lint(&document, scene)));
            scene
                .reply
                .context
                .extend(Some(faults).filter(|faults| !faults.is_empty()));
        }
        scene
            .reply
            .tell("Read the plan and show it to the user, in their language.");
        if self.options.asks_for_approval && !matches!(ending, Ending::Broken(_)) {
            self.enter(Phase::Asking(Dialog::Approval, None));
        } else {
            self.leave_pending(scene);
        }
        self.direct(scene);
        Next::Stay
    }

    /// The Critic approves without seeing them, and no revision follows.
    fn point_out_architects_findings(&self, scene: &mut Scene) {
        let count = self.rounds.last().map_or(0, Round::weighty_findings);
        if count > 0 {
            scene.reply.announce(format_args!(
                "the plan does not answer the Architect's last review (major findings: {count}); see {}.",
                self.plan.reviews()
            ));
            scene.reply.tell("Tell the user what those findings are.");
        }
    }

    pub(super) fn leave_pending(&mut self, scene: &mut Scene) {
        self.enter(Phase::Pending);
        scene.reply.notify(
            "type `team` or `ralph` to approve and run the plan, say what to change, or type `cancelomc`.",
        );
    }

    pub(super) fn reject(&self, scene: &mut Scene) {
        if let Ok(mut document) = self.plan.load_leniently(scene) {
            self.plan.stamp(&mut document, scene, |front| {
                front.status = Status::Rejected
            });
        }
        let plan = &self.plan;
        scene
            .reply
            .announce(format_args!("{plan} is rejected, and planning has ended."));
        scene.reply.tell("Do none of its work.");
    }
}
