//! Keeps the player's best runs until the score server has them. Nothing is sent until the player
//! has agreed.

pub(crate) mod api;
mod standing;

use super::run::Run;
use super::save::Stored;
use super::telemetry::Telemetry;
use super::toasts::Toasts;
use crate::kernel::Date;
use crate::pack::meta;
use crate::platform::network::{Answer, Network, Pending};
use crate::platform::{self, Storage};
use crate::rules::{board_for, boards};
use crate::stock_text::Text;
use api::Outcome;
use standing::{Best, Standing, Unsent};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

const FIRST_RETRY_SECONDS: f64 = 5.0;
const LONGEST_RETRY_SECONDS: f64 = 300.0;
/// Of all that waits. A browser has 5 MB, which the save must not lose.
const MOST_BYTES_STORED: usize = if platform::HAS_THREADS {
    12 << 20
} else {
    200 << 10
};

pub(crate) struct Scores {
    /// Empty if the game has none.
    pub server: String,
    pub standing: Stored<Standing>,
    /// How many scores have got to the server since launch.
    pub arrivals: u32,
    /// The boards show the player's place, so no toast need cover them to say it.
    pub are_on_screen: bool,
    /// Runs from before the player agreed, those that beat no entry, and those with no room to be stored.
    in_memory: BTreeMap<String, Unsent>,
    /// The keys of those that wait for the server to have this version of the game.
    put_off: BTreeSet<String>,
    errand: Option<Errand>,
    seconds_to_wait: f64,
    retry_seconds: f64,
}

/// A request about one run.
struct Errand {
    run: Unsent,
    /// With one, the run is not sent. The request asks whether the server still has that entry.
    unbeaten: Option<Best>,
    pending: Box<dyn Pending>,
}

impl Scores {
    pub fn new(server: &str, storage: Arc<dyn Storage>) -> Self {
        let mut standing = Stored::open(storage);
        standing.merge_changes();
        Self {
            server: server.trim_end_matches('/').into(),
            standing,
            arrivals: 0,
            are_on_screen: false,
            in_memory: BTreeMap::new(),
            put_off: BTreeSet::new(),
            errand: None,
            seconds_to_wait: 0.0,
            retry_seconds: FIRST_RETRY_SECONDS,
        }
    }

    pub fn are_offered(&self) -> bool {
        !self.server.is_empty() && boards().next().is_some()
    }

    pub fn has_consent(&self) -> bool {
        self.are_offered() && self.standing.load().agreed_to == self.server
    }

    pub fn join(&mut self, name: &str) {
        let standing = self.standing.edit();
        standing.name = name.into();
        standing.agreed_to.clone_from(&self.server);
        for mut run in std::mem::take(&mut self.in_memory).into_values() {
            if run.name.is_empty() {
                run.name = name.into();
            }
            self.keep(run);
        }
    }

    pub fn leave(&mut self) {
        let standing = self.standing.edit();
        standing.agreed_to.clear();
        standing.waiting.clear();
        self.in_memory.clear();
        self.errand = None;
    }

    pub fn has_waiting(&self) -> bool {
        self.waiting().any(|(_, run)| self.unbeaten(run).is_none())
    }

    pub fn try_again_now(&mut self) {
        self.seconds_to_wait = 0.0;
    }

    /// Takes a run as it stands, if a board would.
    pub fn offer(&mut self, run: &Run, today: Date) {
        if !self.are_offered() || run.plays_itself() {
            return;
        }
        let recording = run.recording();
        let Some((board, day)) = board_for(&*recording.any_start(), today) else {
            return;
        };
        let Some(score) = board.score(run.any_world()) else {
            return;
        };
        if !recording.is_whole() || (score == 0 && !board.is_lowest_first()) {
            return;
        }
        let name = self
            .has_consent()
            .then(|| self.standing.load().name.clone());
        self.keep(Unsent {
            name: name.unwrap_or_default(),
            board: board.name().into(),
            day,
            version: meta().version.into(),
            score,
            replay: recording.to_text(),
        });
    }

    /// Call it once a frame. It never waits.
    pub fn tick(
        &mut self,
        dt: f64,
        network: &dyn Network,
        toasts: &mut Toasts,
        telemetry: &Telemetry,
    ) {
        self.seconds_to_wait -= dt;
        let Some(mut errand) = self.errand.take() else {
            return self.send_next(network);
        };
        match (errand.pending.answer(), &errand.unbeaten) {
            (None, _) => self.errand = Some(errand),
            (Some(answer), Some(best)) => self.hear_of_best(answer, best, &errand.run),
            (Some(answer), None) => self.hear_of_post(answer, &errand.run, toasts, telemetry),
        }
    }

    fn waiting(&self) -> impl Iterator<Item = (&String, &Unsent)> {
        self.in_memory.iter().chain(&self.standing.load().waiting)
    }

    fn best_before(&self, run: &Unsent) -> Option<&Best> {
        self.standing.load().best(&run.name, &run.board, &run.day)
    }

    /// The player's entry, if this run is no better.
    fn unbeaten(&self, run: &Unsent) -> Option<&Best> {
        self.best_before(run).filter(|best| !beats(run, best.score))
    }

    fn send_next(&mut self, network: &dyn Network) {
        if self.seconds_to_wait > 0.0 || !self.has_consent() {
            return;
        }
        let next = self.waiting().find(|(key, _)| !self.put_off.contains(*key));
        let Some((_, run)) = next else {
            return;
        };
        let unbeaten = self.unbeaten(run).cloned();
        let request = match &unbeaten {
            Some(best) => api::ask_for_entry(&self.server, best.id),
            None => api::post(&self.server, run, self.best_before(run)),
        };
        self.errand = Some(Errand {
            run: run.clone(),
            unbeaten,
            pending: network.send(request),
        });
    }

    fn hear_of_best(&mut self, answer: Answer, best: &Best, run: &Unsent) {
        match api::entry_in(answer) {
            None => self.back_off(),
            Some(Some(entry)) if best.is(&entry, &run.board) => self.discard(run),
            // The run is the player's best after all, and goes next.
            Some(_) => self.standing.edit().forget_best(&run.name, &run.board),
        }
    }

    fn hear_of_post(
        &mut self,
        answer: Answer,
        run: &Unsent,
        toasts: &mut Toasts,
        telemetry: &Telemetry,
    ) {
        match api::outcome_of(answer, run) {
            Outcome::TryLater => return self.back_off(),
            Outcome::OtherRules if run.version == meta().version => {
                toasts.show(Text::OnlineOtherVersion);
                self.put_off.insert(run.key());
                return;
            }
            Outcome::OtherRules => toasts.show(Text::OnlineOutdated),
            Outcome::Anothers => toasts.show(Text::OnlineCopy),
            Outcome::Refused(why) => {
                toasts.show(Text::OnlineRefused);
                telemetry.capture_error(why, "sending a score");
            }
            Outcome::OnTheBoard(entry) => {
                if !self.are_on_screen {
                    toasts.show(Text::OnlinePlaced { place: entry.rank });
                }
                self.arrivals += 1;
                let standing = self.standing.edit();
                standing.note_best(&run.name, &run.board, Best::of(entry));
            }
        }
        self.discard(run);
    }

    fn back_off(&mut self) {
        self.seconds_to_wait = self.retry_seconds;
        self.retry_seconds = LONGEST_RETRY_SECONDS.min(self.retry_seconds * 2.0);
    }

    fn keep(&mut self, run: Unsent) {
        let key = run.key();
        let is_outdone =
            |(own, other): (&String, &Unsent)| *own == key && !beats(&run, other.score);
        if self.waiting().any(is_outdone) {
            return;
        }
        self.in_memory.remove(&key);
        let others = self.standing.load().waiting.iter();
        let others = others.filter(|(own, _)| **own != key);
        let bytes: usize = others.map(|(_, other)| other.replay.len()).sum();
        let has_room = bytes + run.replay.len() <= MOST_BYTES_STORED;
        if self.has_consent() && has_room && self.unbeaten(&run).is_none() {
            self.standing.edit().waiting.insert(key, run);
        } else {
            self.in_memory.insert(key, run);
        }
        self.try_again_now();
    }

    /// A better one may have taken its place while it was on its way.
    fn discard(&mut self, run: &Unsent) {
        self.in_memory.retain(|_, other| other != run);
        self.standing.edit().waiting.retain(|_, other| other != run);
        self.retry_seconds = FIRST_RETRY_SECONDS;
    }
}

fn beats(run: &Unsent, score: u32) -> bool {
    boards().any(|board| board.name() == run.board && board.is_better(run.score, score))
}
