//! The loop: admits the step that is due, and moves on when it has finished.

use super::delivery::Ending;
use super::dialog::Dialog;
use super::{Attempt, Draft, Phase, Planning, Step, Style, Turn};
use crate::plan::{BodyHash, Document};
use crate::skill::{Role, Skill};
use crate::workflow::Next;
use crate::workflow::event::{Call, Outcome, Tool};
use crate::workflow::request::Request;
use crate::workflow::text::{clip, section};
use crate::workflow::verdict::Verdict;
use crate::workflow::world::Scene;

const MAX_BOUNCES: u8 = 2;

impl Planning {
    /// The model invokes a role's skill.
    pub fn admit(&mut self, role: Role, call: &Call, arguments: &str, scene: &mut Scene) {
        if role == Role::Planner && !scene.world.in_plan_mode() {
            self.make_way_for_planner(scene);
        }
        if let Phase::Step(step, Attempt { call: Some(_), .. }) = &self.phase
            && step.role() == role
        {
            self.drop_codex(role, "Codex was not run", scene);
        }
        if self.is_for_codex(role) {
            return self.refuse_step(role, scene);
        }
        if role == Role::Planner && self.is_due(role) {
            self.deepen(&Request::parse(arguments, None));
            self.notes.add(arguments);
        }
        if let Some(brief) = self.launch(role, call, scene) {
            scene.reply.admit(Skill::Step(role), brief);
        }
    }

    /// Gives the brief if the step may run, and otherwise refuses the call.
    pub(super) fn launch(&mut self, role: Role, call: &Call, scene: &mut Scene) -> Option<String> {
        let mut document = None;
        if self.is_due(role) && !scene.world.in_plan_mode() {
            document = self.look_at_draft(scene);
        }
        // Looking may have made another step due.
        if !self.is_due(role) || scene.world.in_plan_mode() {
            self.refuse_step(role, scene);
            return None;
        }
        if let Phase::Step(_, attempt) = &mut self.phase {
            attempt.call = Some(call.id.clone());
            attempt.api_failed = false;
        }
        self.turn = Turn::Loop;
        self.plan_anew(scene);
        let brief = self.brief(role, document.as_ref(), scene);
        if role == Role::Planner {
            self.draft = Draft::Writing;
        }
        Some(brief)
    }

    fn is_due(&self, role: Role) -> bool {
        matches!(&self.phase, Phase::Step(step, _) if step.role() == role)
    }

    fn refuse_step(&self, role: Role, scene: &mut Scene) {
        let direction = self.direction(scene);
        scene
            .reply
            .deny(format_args!("the {role} cannot start now. {direction}"));
    }

    /// Once the user has spoken, the plan may go back to the Planner from anywhere.
    fn make_way_for_planner(&mut self, scene: &mut Scene) {
        match self.phase {
            Phase::Context { held: false } => self.phase = Phase::Context { held: true },
            Phase::Context { held: true } => self.context_failed("no reply was seen", scene),
            Phase::Step(Step::Planner { .. }, _) => {}
            _ if self.turn == Turn::Loop || !self.plan.is_in_plan_folder(scene) => {}
            Phase::Step(..) | Phase::Asking(Dialog::Draft, _) => self.make_due(Step::PLANNER),
            Phase::Failed | Phase::Pending | Phase::Compacting | Phase::Asking(..) => {
                if self.options.style == Style::Review {
                    self.options.style = Style::Consensus;
                }
                self.rounds.restart();
                if self.draft == Draft::None {
                    self.begin();
                    // This call is the one that is held.
                    if let Phase::Context { held } = &mut self.phase {
                        *held = true;
                    }
                } else {
                    self.make_due(Step::PLANNER);
                }
            }
        }
    }

    /// Reads the plan. If the user has changed or removed it, the round starts over.
    fn look_at_draft(&mut self, scene: &mut Scene) -> Option<Document> {
        let document = self.plan.load_leniently(scene);
        let Draft::Frozen(known) = &self.draft else {
            return document.ok();
        };
        match &document {
            Ok(document) if BodyHash::of(&document.body) == *known => {}
            Ok(document) => self.adopt_user_edit(document, scene),
            Err(cause) if self.options.style == Style::Review => {
                scene.reply.announce(format_args!("{cause}."));
                self.enter(Phase::Failed);
            }
            Err(cause) => {
                scene
                    .reply
                    .announce(format_args!("{cause}, so the Planner writes it again."));
                self.draft = Draft::None;
                self.make_due(Step::PLANNER);
            }
        }
        document.ok()
    }

    fn adopt_user_edit(&mut self, document: &Document, scene: &mut Scene) {
        self.draft = Draft::Frozen(BodyHash::of(&document.body));
        if self.options.style == Style::Review {
            return self.begin();
        }
        // No older version may replace the user's text, and a revision cannot lose it.
        self.rounds.take_best();
        self.plan.keep_beside(
            &section("The plan as the user edited it", &document.body),
            scene,
        );
        self.notes
            .add("The user has edited the plan file by hand. Keep their changes.");
        let plan = &self.plan;
        scene.reply.announce(format_args!(
            "{plan} was edited, and the loop goes on from that text."
        ));
        if self.is_due(Role::Critic) {
            self.make_due(Step::Architect);
        }
    }

    pub fn after(&mut self, call: &Call, outcome: &Outcome, scene: &mut Scene) -> Next {
        match (&self.phase, &call.tool) {
            (_, Tool::Question) => return self.answered(call, outcome, scene),
            (_, Tool::Named(name)) if self.awaits_tool(name) => {
                self.context_arrived(outcome, scene)
            }
            (Phase::Step(step, attempt), _) if attempt.call.as_ref() == Some(&call.id) => {
                let (step, attempt) = (step.clone(), attempt.clone());
                let report = match outcome {
                    _ if attempt.api_failed => Err("an API error"),
                    Outcome::Succeeded(report) => Ok(report.as_str()),
                    Outcome::Failed(cause) => Err(cause
                        .trim()
                        .lines()
                        .next_back()
                        .unwrap_or("no reason given")),
                    Outcome::Backgrounded(_) | Outcome::Answered(_) => {
                        Err("it went to the background")
                    }
                };
                let ending = report
                    .map_err(str::to_owned)
                    .and_then(|report| self.finish(&step, report, scene))
                    .unwrap_or_else(|cause| self.fail(step, &attempt, &clip(&cause, 200), scene));
                match ending {
                    Some(ending) => return self.deliver(ending, scene),
                    None => self.direct(scene),
                }
            }
            _ => {}
        }
        Next::Stay
    }

    /// One step has reported. Gives how the loop ends, if it does.
    fn finish(
        &mut self,
        step: &Step,
        report: &str,
        scene: &mut Scene,
    ) -> Result<Option<Ending>, String> {
        let round = self.rounds.label();
        let frozen = self.draft;
        let document = self.look_at_draft(scene);
        if self.draft != frozen || self.phase == Phase::Failed {
            // What was reviewed is no longer the plan.
            if self.is_due(Role::Architect) {
                self.make_due(Step::Architect);
            }
            return Ok(None);
        }
        let document = document.filter(|document| !document.body.trim().is_empty());
        let mut document = document.ok_or("it wrote no plan")?;
        let is_reviewed = self.options.style == Style::Consensus;
        match step {
            Step::Planner { bounces } => {
                let hash = self.freeze(&mut document, scene);
                let faults = self.lint(&document, scene).faults.len();
                if faults > 0 && *bounces < MAX_BOUNCES {
                    scene.reply.announce(format_args!(
                        "{round}: lint sends the draft back (faults: {faults})"
                    ));
                    self.make_due(Step::Planner {
                        bounces: bounces + 1,
                    });
                } else if self.rounds.last().is_some_and(|last| last.hash == hash) {
                    return Ok(Some(Ending::NotReached(
                        "the revision changed nothing".to_owned(),
                    )));
                } else if !is_reviewed {
                    return Ok(Some(Ending::Unreviewed));
                } else {
                    let faulty = if faults > 0 {
                        ", with lint faults that rule out consensus"
                    } else {
                        ""
                    };
                    scene.reply.notify(format_args!(
                        "{round}: Planner has written the plan{faulty}"
                    ));
                    if std::mem::take(&mut self.options.asks_on_draft) {
                        self.enter(Phase::Asking(Dialog::Draft, None));
                    } else {
                        self.make_due(Step::Architect);
                    }
                }
            }
            Step::Architect if report.trim().is_empty() => return Err("its review is empty".into()),
            Step::Architect => {
                scene
                    .reply
                    .notify(format_args!("{round}: Architect has reviewed it"));
                let architect = report.to_owned();
                self.make_due(Step::Critic { architect });
            }
            Step::Critic { architect } => {
                let said = Verdict::of(report).ok_or("it gave no verdict")?;
                let is_faulty = is_reviewed && !self.lint(&document, scene).faults.is_empty();
                let verdict = if is_faulty {
                    said.max(Verdict::Iterate)
                } else {
                    said
                };
                let but = if verdict == said {
                    ""
                } else {
                    ", but lint faults remain"
                };
                let round = if is_reviewed { &round } else { "review" };
                scene
                    .reply
                    .notify(format_args!("{round}: Critic says {}{but}", said.word()));
                self.rounds.record(
                    &document.body,
                    verdict,
                    architect.clone(),
                    report.to_owned(),
                );
                match verdict {
                    _ if !is_reviewed => return Ok(Some(Ending::Judged)),
                    Verdict::Approve => return Ok(Some(Ending::Reached)),
                    _ if self.rounds.is_spent() => {
                        return Ok(Some(Ending::NotReached(
                            "the rounds are used up".to_owned(),
                        )));
                    }
                    _ => self.make_due(Step::PLANNER),
                }
            }
        }
        Ok(None)
    }

    fn fail(
        &mut self,
        step: Step,
        attempt: &Attempt,
        cause: &str,
        scene: &mut Scene,
    ) -> Option<Ending> {
        let role = step.role();
        let by_codex = self.drop_codex(role, cause.trim_start_matches("error: "), scene);
        if !by_codex && attempt.is_retry {
            return Some(Ending::Broken(format!("the {role} failed twice ({cause})")));
        }
        if !by_codex {
            scene.reply.announce(format_args!(
                "the {role} failed ({cause}), and gets one more try."
            ));
        }
        let is_retry = !by_codex;
        self.enter(Phase::Step(
            step,
            Attempt {
                is_retry,
                ..Attempt::default()
            },
        ));
        None
    }
}
