//! The Messages API, as far as the client uses it.

use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Deserialize)]
pub struct Body {
    pub model: String,
    pub system: Option<Content>,
    pub messages: Vec<Message>,
    #[serde(default)]
    pub tools: Vec<Tool>,
    #[serde(default)]
    pub stream: bool,
}

#[derive(Deserialize)]
pub struct Tool {
    pub name: String,
}

#[derive(Deserialize)]
pub struct Message {
    pub role: String,
    pub content: Content,
}

#[derive(Deserialize)]
#[serde(untagged)]
pub enum Content {
    Text(String),
    Parts(Vec<Part>),
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Part {
    Text {
        text: String,
    },
    ToolResult {
        tool_use_id: String,
        content: Option<Content>,
        #[serde(default)]
        is_error: bool,
    },
    #[serde(other)]
    Other,
}

impl Content {
    pub fn parts(&self) -> &[Part] {
        match self {
            Self::Text(_) => &[],
            Self::Parts(parts) => parts,
        }
    }

    /// All the text, that of tool results included.
    pub fn text(&self) -> String {
        let text_of = |part: &Part| match part {
            Part::Text { text } => Some(text.clone()),
            Part::ToolResult { content, .. } => content.as_ref().map(Self::text),
            Part::Other => None,
        };
        match self {
            Self::Text(text) => text.clone(),
            Self::Parts(parts) => parts
                .iter()
                .filter_map(text_of)
                .collect::<Vec<_>>()
                .join("\n"),
        }
    }
}

pub struct Reply {
    pub status: u16,
    pub content_type: &'static str,
    pub body: String,
}

impl Reply {
    pub fn json(status: u16, body: &Value) -> Self {
        Self {
            status,
            content_type: "application/json",
            body: body.to_string(),
        }
    }

    pub fn error(status: u16) -> Self {
        let error = json!({ "type": "invalid_request_error", "message": "scripted failure" });
        Self::json(status, &json!({ "type": "error", "error": error }))
    }

    pub fn message(request: &Body, id: &str, blocks: &[Value]) -> Self {
        let calls = blocks.iter().any(|block| block["type"] == "tool_use");
        let stop_reason = if calls { "tool_use" } else { "end_turn" };
        let usage = json!({ "input_tokens": 10, "output_tokens": 10 });
        let message = |content: &[Value], stop_reason: Option<&str>| {
            json!({
                "id": id, "type": "message", "role": "assistant", "model": request.model,
                "content": content, "stop_reason": stop_reason, "usage": usage,
            })
        };
        if !request.stream {
            return Self::json(200, &message(blocks, Some(stop_reason)));
        }
        let mut body = event("message_start", json!({ "message": message(&[], None) }));
        body.extend(blocks.iter().enumerate().map(block_events));
        let delta = json!({ "stop_reason": stop_reason });
        body += &event("message_delta", json!({ "delta": delta, "usage": usage }));
        body += &event("message_stop", json!({}));
        Self {
            status: 200,
            content_type: "text/event-stream",
            body,
        }
    }
}

fn block_events((index, block): (usize, &Value)) -> String {
    let mut start = block.clone();
    let delta = if block["type"] == "text" {
        start["text"] = json!("");
        json!({ "type": "text_delta", "text": block["text"] })
    } else {
        start["input"] = json!({});
        json!({ "type": "input_json_delta", "partial_json": block["input"].to_string() })
    };
    event(
        "content_block_start",
        json!({ "index": index, "content_block": start }),
    ) + &event(
        "content_block_delta",
        json!({ "index": index, "delta": delta }),
    ) + &event("content_block_stop", json!({ "index": index }))
}

fn event(kind: &str, mut data: Value) -> String {
    data["type"] = json!(kind);
    format!("event: {kind}\ndata: {data}\n\n")
}
