//! A score server that believes what it is told, and a player who uses it.

use base_checks::hand::Hand;
use game::app::{Harness, Options};
use game::kernel::Key;
use game::keys::Text;
use game::logic::Action;
use game::platform::{MemoryStorage, Storage};
use game::prelude::scenes::{Answer, Failure, Request, Response};
use serde_json::{Value, json};
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

/// The day that every launch is on.
pub const TODAY: &str = "2027-01-31";

#[derive(Default)]
pub struct Server {
    pub heard: Vec<Request>,
    /// Each has its replay too.
    pub entries: Vec<Value>,
    /// Given in place of any other answer.
    pub fault: Option<Answer>,
}

/// One player's machine, over several launches.
pub struct Machine {
    pub server: Rc<RefCell<Server>>,
    pub storage: Arc<dyn Storage>,
}

impl Server {
    pub fn add(&mut self, name: &str, score: u32, replay: Value) -> Value {
        let id = self.entries.len() + 1;
        self.entries.push(json!({
            "id": id, "board": "all", "rank": id, "name": name, "score": score, "replay": replay,
            "secret": format!("of {id}"),
        }));
        self.entries[id - 1].clone()
    }

    pub fn posts(&self) -> Vec<Value> {
        let posts = self.heard.iter().filter(|request| request.method == "POST");
        posts
            .map(|post| serde_json::from_slice(&post.body).unwrap())
            .collect()
    }

    pub fn go_down(&mut self) {
        self.fault = Some(Err(Failure::TimedOut));
    }

    pub fn refuse(&mut self, status: u16, cause: &str) {
        let refusal = json!({ "cause": cause, "error": "no" });
        self.fault = Some(Ok(Response::new(status, refusal)));
    }

    fn answer(&mut self, request: &Request) -> Answer {
        self.heard.push(request.clone());
        if let Some(fault) = &self.fault {
            return fault.clone();
        }
        let path = Vec::from_iter(request.url.split(['/', '?']).skip(3));
        let entry = |id: &str| self.entries[id.parse::<usize>().unwrap() - 1].clone();
        let body = match path[..] {
            ["boards", ..] => json!({ "entries": self.entries }),
            ["entries", id] if entry(id)["is_removed"] == true => {
                json!({ "cause": "missing", "error": "no" })
            }
            ["entries", id] => entry(id),
            ["entries", id, "replay"] => entry(id)["replay"].take(),
            ["scores"] => {
                let post = self.posts().pop().unwrap();
                let name = post["name"].as_str().unwrap();
                self.add(name, score_of(&post["replay"]), post["replay"].clone())
            }
            _ => panic!("{} is no route", request.url),
        };
        let status = if body["cause"].is_null() { 200 } else { 404 };
        Ok(Response::new(status, body))
    }
}

impl Machine {
    pub fn new() -> Self {
        Self {
            server: Rc::default(),
            storage: Arc::new(MemoryStorage::default()),
        }
    }

    /// Its player has agreed, as Ann.
    pub fn of_a_member() -> Self {
        let machine = Self::new();
        join(&mut machine.launch(), "Ann");
        machine
    }

    pub fn launch(&self) -> Harness {
        let server = self.server.clone();
        let network = move |request: &Request| server.borrow_mut().answer(request);
        Harness::with(Options {
            network: Some(Box::new(network)),
            storage: Some(self.storage.clone()),
            seed: Some(2),
            date: TODAY.parse().ok(),
            ..Options::default()
        })
    }

    pub fn posts(&self) -> Vec<Value> {
        self.server.borrow().posts()
    }
}

pub fn open(game: &mut Harness, route: &str) {
    game.cx.scenes.go(route).unwrap();
    wait(game, 1);
}

pub fn choose(game: &mut Harness, row: Text) {
    Hand::Mouse.work(game, row, false);
    wait(game, 1);
}

pub fn join(game: &mut Harness, name: &str) {
    open(game, "online_scores");
    game.type_text(name).key(Key::Enter);
    choose(game, Text::OnlineAgree);
}

/// In frames of the real loop.
pub fn wait(game: &mut Harness, seconds: u32) {
    for _ in 0..seconds * 10 {
        game.frame(0.1);
    }
}

/// Stands and fires until the run is over, and gives its score.
pub fn lose(game: &mut Harness) -> u32 {
    game.press(Action::Fire);
    while !game.cx.run.is_over() {
        game.advance(1.0);
    }
    game.release(Action::Fire);
    wait(game, 1);
    game.cx.run.world().score()
}

pub fn play(game: &mut Harness) -> u32 {
    open(game, "play");
    lose(game)
}

fn score_of(replay: &Value) -> u32 {
    let mut game = Harness::with(Options::default());
    let replay = game::services::recording::Recording::parse(&replay.to_string()).unwrap();
    game.cx.run.play_recording(replay);
    game.cx.scenes.go("play").unwrap();
    while game.cx.run.verdict().is_none() {
        game.advance(1.0);
    }
    game.cx.run.world().score()
}
