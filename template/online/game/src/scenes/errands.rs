//! Asks the server at the game's address what to send, sends it all at once, and reports the answers.

use crate::contract::Rules;
use crate::prelude::scenes::*;
use crate::wiring::Game;
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Default)]
pub struct Errands {
    unsent: Vec<Errand>,
    answers: Vec<Value>,
    /// Those that have passed since the requests were sent.
    frames: u32,
}

#[derive(Deserialize)]
struct Errand {
    url: String,
    body: Option<Value>,
    seconds: f64,
    bytes: usize,
}

impl Scene for Errands {
    fn create(&mut self, cx: &mut Ctx, scope: &mut Scope<Self>) {
        let request = Request::get(format!("{}/errands", Game::SCORE_SERVER));
        scope.request(cx, request, |scene, cx, answer| match answer {
            Ok(response) => scene.unsent = response.json().unwrap_or_default(),
            Err(failure) => cx.telemetry.track(&format!("{failure:?}"), json!({})),
        });
    }

    fn frame(&mut self, cx: &mut Ctx, scope: &mut Scope<Self>) {
        self.frames += 1;
        for errand in std::mem::take(&mut self.unsent) {
            self.frames = 0;
            let place = self.answers.len();
            self.answers.push(Value::Null);
            scope.request(cx, errand.request(), move |scene, _, answer| {
                scene.answers[place] = described(answer);
            });
        }
        if !self.answers.is_empty() && !self.answers.contains(&Value::Null) {
            let answers = std::mem::take(&mut self.answers);
            let report = json!({ "answers": answers, "frames": self.frames });
            let request = Request::post_json(format!("{}/report", Game::SCORE_SERVER), &report);
            scope.request(cx, request, |_, _, _| {});
        }
    }
}

impl Errand {
    fn request(self) -> Request {
        let request = match &self.body {
            Some(body) => Request::post_json(self.url, body),
            None => Request::get(self.url),
        };
        request.time_limit(self.seconds).size_limit(self.bytes)
    }
}

fn described(answer: Answer) -> Value {
    json!(match answer {
        Ok(response) => format!("{} {}", response.status, response.text()),
        Err(Failure::Invalid(_)) => "Invalid".into(),
        Err(Failure::Unreachable(_)) => "Unreachable".into(),
        Err(failure) => format!("{failure:?}"),
    })
}
