//! The rules of planning and execution, as one pure state machine:
//! (state, event) in, (state, reply) out.

mod call;
mod effect;
mod event;
mod execution;
mod mcp_name;
mod mention;
mod plan_file;
mod planning;
mod prompt;
mod reply;
mod request;
mod roles;
mod schedule;
mod text;
mod verdict;
mod world;

use serde::{Deserialize, Serialize};

pub use event::*;
pub use planning::CODEX_SECONDS;
pub use reply::{Decision, Question, Reply, Rewrite, Write};

pub use verdict::{BLOCKING, MAJOR, Verdict, Verification};
pub use world::World;

use call::Asked;
use execution::{Execution, Order};
use plan_file::PlanFile;
use planning::Planning;
use schedule::Schedule;
use world::Scene;

/// All that we remember of one conversation.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Session {
    activity: Activity,
    /// Calls that the user was asked about. A result for one is their yes.
    asked: Vec<Asked>,
    schedule: Schedule,
    /// Workers of runs that have ended or paused.
    dismissed: Vec<AgentId>,
    /// The plan of the run that ended last, which a mode with no task may mean.
    last_plan: Option<PlanFile>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
enum Activity {
    #[default]
    Idle,
    Planning(Box<Planning>),
    Executing(Box<Execution>),
    /// State should be there but cannot be read, for this reason.
    Lost(String),
}

/// What a run wants after an event.
#[must_use]
enum Next {
    Stay,
    End,
    Execute(Order),
}

impl Session {
    pub fn lost(cause: String) -> Self {
        Self {
            activity: Activity::Lost(cause),
            ..Self::default()
        }
    }

    pub fn step(&mut self, event: &Event, world: &dyn World) -> Reply {
        use Activity::{Executing, Idle, Lost, Planning};
        let reply = Reply::default();
        let scene = &mut Scene { world, reply };
        match (event, &mut self.activity) {
            (Event::Prompt(prompt), _) => self.prompted(prompt, scene),
            (Event::Before(call), _) => self.before(call, scene),
            (Event::After(call, outcome), _) => self.after(call, outcome, scene),
            (_, Lost(_)) => {}
            (Event::Stop(stop), _) => self.stopped(stop, scene),
            (_, Idle) => {}

            (Event::AgentStarted(agent), Planning(run)) => run.bind(agent),
            (Event::AgentFinished(_), Planning(_)) => {}
            (Event::ApiError(agent), Planning(run)) => run.api_failed(agent.as_ref()),
            (Event::Interrupt, Planning(run)) => run.interrupted(scene),
            (Event::Compacted | Event::Resumed, Planning(run)) => run.recall(scene),

            (Event::AgentStarted(agent), Executing(run)) => run.enlist(agent),
            (Event::AgentFinished(id), Executing(run)) => run.agent_ended(id, true),
            (Event::ApiError(Some(agent)), Executing(run)) => run.agent_ended(&agent.id, false),
            (Event::ApiError(None) | Event::Interrupt | Event::Resumed, Executing(run)) => {
                self.dismissed.extend(run.pause());
            }
            (Event::Compacted, Executing(run)) => run.recall(scene),
        }
        std::mem::take(&mut scene.reply)
    }

    fn stopped(&mut self, stop: &Stop, scene: &mut Scene) {
        self.schedule.replace(&stop.scheduled, self.is_running());
        let next = match &mut self.activity {
            Activity::Planning(run) => run.stopped(stop, scene),
            Activity::Executing(run) => run.stopped(stop, scene),
            Activity::Idle | Activity::Lost(_) => Next::Stay,
        };
        self.follow(next, scene);
    }

    pub fn is_running(&self) -> bool {
        matches!(
            self.activity,
            Activity::Planning(_) | Activity::Executing(_)
        )
    }

    fn follow(&mut self, next: Next, scene: &mut Scene) {
        match next {
            Next::Stay => {}
            Next::End => self.switch_to(Activity::Idle, scene),
            Next::Execute(order) => self.execute(order, true, scene),
        }
    }

    /// Every run ends here, so that its plan is put in order and its workers are stopped.
    fn switch_to(&mut self, activity: Activity, scene: &mut Scene) {
        if let Some(plan) = self.plan(scene) {
            self.last_plan = Some(plan);
        }
        match std::mem::replace(&mut self.activity, activity) {
            Activity::Planning(mut old) => {
                let is_approved =
                    matches!(&self.activity, Activity::Executing(new) if new.plan() == old.plan());
                if !is_approved {
                    old.shelve(scene);
                }
                old.keep_reviews(scene);
                if let Activity::Planning(new) = &mut self.activity {
                    new.take_over_from(*old);
                }
            }
            Activity::Executing(mut old) => self.dismissed.extend(old.pause()),
            Activity::Idle | Activity::Lost(_) => {}
        }
        self.asked.clear();
    }

    /// Only ever reached on the user's word.
    fn execute(&mut self, mut order: Order, needs_skill: bool, scene: &mut Scene) {
        // A draft may still carry front matter that the Planner wrote.
        if let Activity::Planning(planning) = &mut self.activity {
            planning.shelve(scene);
            if order.limits == Default::default() {
                order.limits.clone_from(planning.limits());
            }
        }
        if let Activity::Executing(run) = &mut self.activity
            && run.is_just(&order, scene)
        {
            return run.go_on(needs_skill, scene);
        }
        let mode = order.mode;
        match Execution::start(order, scene) {
            Ok(mut run) => {
                if let Activity::Executing(old) = &self.activity {
                    run.take_over_from(old);
                }
                self.note_replacement(run.plan(), scene);
                run.introduce(needs_skill, scene);
                self.switch_to(Activity::Executing(Box::new(run)), scene);
            }
            Err(cause) => prompt::not_started(mode, &cause, scene),
        }
    }

    fn note_replacement(&self, new: &PlanFile, scene: &mut Scene) {
        let old = self.plan(scene);
        if self.is_running() && old.as_ref() != Some(new) {
            let stays = old.map(|old| format!("; {old} stays")).unwrap_or_default();
            scene
                .reply
                .notify(format_args!("this replaces the earlier run{stays}."));
        }
    }

    /// The plan that the user means when they name none.
    fn plan(&self, scene: &Scene) -> Option<PlanFile> {
        match &self.activity {
            Activity::Planning(run) => run.plan_on_offer(scene).cloned(),
            Activity::Executing(run) => run.plan_in_force().cloned(),
            Activity::Idle | Activity::Lost(_) => None,
        }
    }

    fn cancel(&mut self, scene: &mut Scene) {
        if self.activity == Activity::Idle {
            return;
        }
        let kept = self
            .plan(scene)
            .map(|plan| format!(" The plan stays: {plan}"));
        let kept = kept.unwrap_or_default();
        let what = match self.activity {
            Activity::Planning(_) => "planning",
            _ => "the run",
        };
        self.switch_to(Activity::Idle, scene);
        scene.reply.notify(format_args!("{what} has ended.{kept}"));
        scene.reply.tell(
            "The user has ended the run. Stop its workers, if any, and do no more of its work.",
        );
    }
}
