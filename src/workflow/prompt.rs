//! What a prompt starts, ends or approves.

use super::event::{Origin, Prompt};
use super::execution::{Order, Work};
use super::mention::Mention;
use super::planning::{Planning, Starter};
use super::request::{Request, UnknownFlag};
use super::world::Scene;
use super::{Activity, Session};
use crate::gate::{self, Intent, Invocation, Verdict};
use crate::mode::Mode;
use crate::skill::Skill;

impl Session {
    pub(super) fn prompted(&mut self, prompt: &Prompt, scene: &mut Scene) {
        let text = &*prompt.text;
        // First, because a scheduled prompt can also pose as a notification.
        if matches!(prompt.origin, Origin::Schedule) || self.schedule.holds(text) {
            if intent_of(text, scene) != Intent::Ordinary {
                let line = "a scheduled prompt starts, approves and ends nothing.";
                scene.reply.announce(line);
            }
            return;
        }
        if let Origin::Client(endings) = &prompt.origin {
            if let Activity::Executing(run) = &mut self.activity {
                run.background_ended(endings, scene);
            }
            return;
        }
        match intent_of(text, scene) {
            Intent::Cancel => self.cancel(scene),
            Intent::Execute(invocation) => self.invoked(&invocation, scene),
            Intent::Plan {
                consensus,
                arguments,
            } => {
                let mut request = Request::parse(&arguments, None);
                request.consensus |= consensus;
                self.start_planning(request, Starter::User, scene);
            }
            Intent::Ordinary => match &mut self.activity {
                Activity::Idle => {}
                Activity::Planning(run) => run.user_spoke(text, scene),
                Activity::Executing(run) => run.user_spoke(text, scene),
                Activity::Lost(cause) => scene.reply.notify(lost(cause)),
            },
        }
    }

    fn invoked(&mut self, invocation: &Invocation, scene: &mut Scene) {
        let mode = invocation.mode;
        let request = Request::parse(&invocation.task, Some(mode));
        let mut faults = request.faults.clone();
        if let Some(UnknownFlag::BesideTask(flag)) = &request.unknown_flag {
            faults.push(format!("`{flag}` is not a flag, and is left out"));
        }
        if invocation.verdict != Verdict::Redirect && request.has_planning_flags() {
            faults.push(format!(
                "{mode} takes no planning flags; to plan first, type `/ralplan`"
            ));
        }
        if !faults.is_empty() {
            scene.reply.notify(format_args!("{}.", faults.join("; ")));
        }
        let work = match (Mention::in_task(&request.task, scene), &self.activity) {
            (
                Some(Mention {
                    plan,
                    is_order: true,
                }),
                _,
            ) => Some(Work::Plan(plan)),
            (Some(Mention { plan, .. }), _) => {
                scene.reply.tell(format_args!("If the user wants {plan} executed, invoke the mode's skill with that path alone, and they will be asked."));
                None
            }
            (None, Activity::Executing(_)) if gate::only_says_go_on(&request.task) => {
                self.standing_work(scene)
            }
            (None, _) if !request.task.contains(char::is_alphanumeric) => self.standing_work(scene),
            (None, _) => None,
        };
        let work = match (work, invocation.verdict) {
            (Some(work), _) => work,
            (None, Verdict::Pass | Verdict::Bypass) => Work::Task(request.task),
            (None, Verdict::Redirect) => return self.redirect(mode, request, scene),
        };
        let limits = request.limits;
        self.execute(Order { mode, work, limits }, true, scene);
    }

    /// What a mode is to do when it is given nothing.
    pub(super) fn standing_work(&self, scene: &Scene) -> Option<Work> {
        let task = match &self.activity {
            Activity::Planning(run) => run.task(),
            Activity::Executing(run) => run.task(),
            Activity::Idle | Activity::Lost(_) => return None,
        };
        let plan = self.plan(scene).map(Work::Plan);
        Some(plan.unwrap_or_else(|| Work::Task(task.to_owned())))
    }

    fn redirect(&mut self, mode: Mode, mut request: Request, scene: &mut Scene) {
        request.consensus = true;
        let earlier = self.plan(scene).or_else(|| {
            let last = self.last_plan.clone();
            last.filter(|plan| gate::only_says_go_on(&request.task) && plan.is_open(scene))
        });
        let (why, how) = match &earlier {
            None => (
                format!(
                    "this {mode} request names no file, symbol, issue or steps, so it is planned first."
                ),
                format!("To run it as it is, put force: in front, as in `force: {mode} …`."),
            ),
            Some(plan) => (
                format!("this may mean {plan}. Claude will ask to run it, or plan anew."),
                format!(
                    "To run that plan, type `{mode}` alone. To run a new task unplanned, type `force: {mode} …`."
                ),
            ),
        };
        scene.reply.notify(why);
        let exits = format!("{how} To end planning, type `cancelomc`.");
        scene.reply.notices.push(exits);
        self.start_planning(request, Starter::Redirect { mode, earlier }, scene);
    }

    pub(super) fn start_planning(&mut self, request: Request, starter: Starter, scene: &mut Scene) {
        let is_model = starter == Starter::Model;
        match Planning::start(request, starter, scene) {
            Ok(run) => {
                if !run.may_mean_earlier_plan() {
                    self.note_replacement(run.plan(), scene);
                }
                self.switch_to(Activity::Planning(Box::new(run)), scene);
            }
            Err(cause) if is_model => scene
                .reply
                .deny(format_args!("planning cannot start: {cause}")),
            Err(cause) => {
                scene
                    .reply
                    .announce(format_args!("planning was not started: {cause}"));
                let skill = Skill::Ralplan;
                scene.reply.tell(format_args!(
                    "Tell the user so and stop. Start no mode, and do not invoke {skill}."
                ));
            }
        }
    }
}

/// An ordinary prompt does not even read the config.
fn intent_of(text: &str, scene: &mut Scene) -> Intent {
    if !gate::has_keyword(text) {
        return Intent::Ordinary;
    }
    scene.report_config_faults();
    gate::read(text, &scene.world.config().gate_rules())
}

pub(super) fn lost(cause: &str) -> String {
    format!(
        "this conversation's state cannot be read, so changes need a yes ({cause}). \
         Type `cancelomc` to start afresh, or `ralph PLAN` to run a plan."
    )
}
