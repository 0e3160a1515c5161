//! Until the user approves, the agent may inspect and nothing else.

use super::{Planning, codex};
use crate::workflow::call::Grant;
use crate::workflow::effect::beyond_reading;
use crate::workflow::event::{Agent, Call, Tool};
use crate::workflow::world::Scene;

impl Planning {
    pub fn bind(&mut self, agent: &Agent) {
        if agent.kind.role().is_none() && !self.agents.contains(&agent.id) {
            self.agents.push(agent.id.clone());
        }
    }

    pub fn before(&mut self, call: &Call, scene: &mut Scene) -> Option<Grant> {
        match (&call.agent, &call.tool) {
            (Some(agent), _) if !self.agents.contains(&agent.id) => {}
            (None, Tool::Question) => self.before_question(call, scene),
            (
                None,
                Tool::Shell {
                    command,
                    is_bash: true,
                },
            ) if let Some(role) = self.due_from_codex()
                && command.trim_start().starts_with(codex::COMMAND) =>
            {
                self.admit_codex(role, call, scene);
            }
            (_, Tool::Named(name)) if self.awaits_tool(name) => {}
            (agent, tool) => {
                let cause = beyond_reading(tool, scene.world)?;
                if !self.is_in_loop() {
                    return self.ask(tool, &cause, scene);
                } else if agent.is_some() {
                    let exits = self.exits(scene);
                    scene.reply.deny(format_args!(
                        "no plan is approved yet, and {cause}. Only inspect, and report. {exits}"
                    ));
                } else {
                    self.refuse(&cause, scene);
                }
            }
        }
        None
    }

    pub fn refuse(&self, cause: &str, scene: &mut Scene) {
        let (direction, exits) = (self.direction(scene), self.exits(scene));
        scene.reply.deny(format_args!(
            "no plan is approved yet, and {cause}. {direction} {exits}"
        ));
    }

    fn ask(&self, tool: &Tool, cause: &str, scene: &mut Scene) -> Option<Grant> {
        let (meaning, grant) = match tool {
            Tool::Edit(_) => (
                "ends planning, and any plan stays pending",
                Some(Grant::EndBoundary),
            ),
            _ => ("allows this one call", None),
        };
        let plan = self.plan_to_type(scene);
        scene.reply.ask(format_args!(
            "no plan is approved yet, and {cause}. Yes {meaning}. Typing `ralph {plan}` approves \
             the plan, and `cancelomc` ends these questions."
        ));
        grant
    }

    /// In every reason, because in print mode nobody can be asked.
    fn exits(&self, scene: &Scene) -> String {
        let plan = self.plan_to_type(scene);
        format!("To approve a plan, the user types `ralph {plan}`; to end planning, `cancelomc`.")
    }

    fn plan_to_type(&self, scene: &Scene) -> String {
        let plan = self.plan_on_offer(scene);
        plan.map_or("PLAN".to_owned(), ToString::to_string)
    }
}
