//! The user in print mode: watches the client's output, and answers its prompts and dialogs.

use std::collections::VecDeque;
use std::io::Write;
use std::process::ChildStdin;

use serde::Deserialize;
use serde_json::{Value, json};

use super::{Hook, Prompt, Question, Run};

#[derive(Default)]
pub struct User {
    pub answers: VecDeque<String>,
    pub permits: VecDeque<bool>,
    pub permits_the_rest: bool,
    pub keyboard: Option<ChildStdin>,
    pub waiting: bool,
    pub run: Run,
    pub log: String,
}

impl User {
    pub fn send(&mut self, message: &Value) {
        self.log += &format!("user: {message}\n");
        if let Some(keyboard) = &mut self.keyboard {
            // A client that has quit is reported by whoever waits for it.
            let _ = keyboard.write_all(format!("{message}\n").as_bytes());
        }
    }

    pub fn see(&mut self, event: Value) {
        if let Some(id) = event["session_id"].as_str() {
            self.run.session_id = id.into();
        }
        match (event["type"].as_str(), event["subtype"].as_str()) {
            (Some("system"), Some("session_state_changed")) => {
                self.waiting = event["state"] != "idle"
            }
            (Some("system"), Some("hook_response")) => {
                let hook = Hook::deserialize(&event).unwrap();
                self.log += &format!("{}: {}{}\n", hook.name, hook.stdout.trim(), hook.stderr);
                self.run.hooks.push(hook);
            }
            (Some("result"), _) => {
                let reply = event["result"].as_str().unwrap_or_default();
                self.log += &format!("reply: {reply}\n");
                self.run.replies.push(reply.into());
            }
            (Some("control_request"), _) => {
                self.log += &format!("asked: {}\n", event["request"]);
                let decision = match self.decide(Prompt::deserialize(&event["request"]).unwrap()) {
                    Some(input) => json!({ "behavior": "allow", "updatedInput": input }),
                    None => json!({ "behavior": "deny", "message": "The user declined." }),
                };
                self.send(&json!({ "type": "control_response", "response": {
                    "subtype": "success", "request_id": event["request_id"], "response": decision,
                }}));
            }
            _ => {}
        }
        self.run.events.push(event);
    }

    /// The input that the call goes ahead with, if it does.
    fn decide(&mut self, prompt: Prompt) -> Option<Value> {
        let mut input = prompt.input.clone();
        if prompt.tool != "AskUserQuestion" {
            self.run.prompts.push(prompt);
            return self
                .permits
                .pop_front()
                .unwrap_or(self.permits_the_rest)
                .then_some(input);
        }
        input["answers"] = json!({});
        for shown in prompt.input["questions"].as_array()? {
            let labels = shown["options"].as_array()?.iter();
            let options: Vec<String> = labels
                .filter_map(|option| option["label"].as_str().map(String::from))
                .collect();
            let text = shown["question"].as_str()?;
            self.run.questions.push(Question {
                text: text.into(),
                options: options.clone(),
            });
            let answer = self.answers.pop_front()?;
            let chosen = options.into_iter().find(|label| label.contains(&answer));
            input["answers"][text] = json!(chosen.unwrap_or(answer));
        }
        Some(input)
    }
}
