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
use crate::platform::network::{Network, Pending};
use crate::platform::{self, Storage};
use crate::rules::{board_for, boards};
use crate::stock_text::Text;
use api::{Entry, Outcome};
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
    /// Runs from before the player agreed, and those that there is no room to store.
    in_memory: BTreeMap<String, Unsent>,
    /// The keys of those that wait for the server to have this version of the game.
    put_off: BTreeSet<String>,
    sending: Option<(Unsent, Box<dyn Pending>)>,
    seconds_to_wait: f64,
    retry_seconds: f64,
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
            sending: None,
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
        // It may be another person.
        if standing.name != name {
            standing.bests.clear();
        }
        standing.name = name.into();
        standing.agreed_to.clone_from(&self.server);
        for run in std::mem::take(&mut self.in_memory).into_values() {
            self.keep(run);
        }
    }

    pub fn leave(&mut self) {
        let standing = self.standing.edit();
        standing.agreed_to.clear();
        standing.waiting.clear();
        self.in_memory.clear();
        self.sending = None;
    }

    /// `day` is empty unless the board is a daily one.
    pub fn best_on(&self, board: &str, day: &str) -> Option<&Best> {
        let best = self.standing.load().bests.get(board);
        best.filter(|best| best.day == day)
    }

    /// For one that the server no longer has.
    pub fn forget_best(&mut self, board: &str) {
        self.standing.edit().bests.remove(board);
    }

    pub fn has_waiting(&self) -> bool {
        self.waiting().next().is_some()
    }

    pub fn try_again_now(&mut self) {
        self.seconds_to_wait = 0.0;
    }

    /// Takes a run as it stands, if a board would and it is the player's best there.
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
        self.keep(Unsent {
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
        let Some((run, mut pending)) = self.sending.take() else {
            return self.send_next(network);
        };
        let Some(answer) = pending.answer() else {
            self.sending = Some((run, pending));
            return;
        };
        match api::outcome_of(answer) {
            Outcome::OnTheBoard(entry) => {
                if !self.are_on_screen {
                    toasts.show(Text::OnlinePlaced { place: entry.rank });
                }
                self.note_arrival(entry);
                self.discard(&run);
            }
            Outcome::OtherRules if run.version == meta().version => {
                toasts.show(Text::OnlineOtherVersion);
                self.put_off.insert(run.key());
            }
            Outcome::OtherRules => {
                toasts.show(Text::OnlineOutdated);
                self.discard(&run);
            }
            Outcome::Refused(why) => {
                toasts.show(Text::OnlineRefused);
                telemetry.capture_error(why, "sending a score");
                self.discard(&run);
            }
            Outcome::TryLater => {
                self.seconds_to_wait = self.retry_seconds;
                self.retry_seconds = LONGEST_RETRY_SECONDS.min(self.retry_seconds * 2.0);
            }
        }
    }

    fn waiting(&self) -> impl Iterator<Item = (&String, &Unsent)> {
        self.in_memory.iter().chain(&self.standing.load().waiting)
    }

    fn send_next(&mut self, network: &dyn Network) {
        if self.seconds_to_wait > 0.0 || !self.has_consent() {
            return;
        }
        let next = self.waiting().find(|(key, _)| !self.put_off.contains(*key));
        if let Some((_, run)) = next {
            let request = api::post(&self.server, &self.standing.load().name, run);
            self.sending = Some((run.clone(), network.send(request)));
        }
    }

    fn keep(&mut self, run: Unsent) {
        let key = run.key();
        let beats = |other: u32| is_better(&run.board, run.score, other);
        let best = self.best_on(&run.board, &run.day);
        let mut rivals = self.waiting().filter(|(own, _)| **own == key);
        if !best.is_none_or(|best| beats(best.score)) || !rivals.all(|(_, it)| beats(it.score)) {
            return;
        }
        drop(rivals);
        self.in_memory.remove(&key);
        let others = self.standing.load().waiting.iter();
        let others = others.filter(|(own, _)| **own != key);
        let bytes: usize = others.map(|(_, other)| other.replay.len()).sum();
        if self.has_consent() && bytes + run.replay.len() <= MOST_BYTES_STORED {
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

    fn note_arrival(&mut self, entry: Entry) {
        self.arrivals += 1;
        let Entry { id, day, score, .. } = entry;
        let bests = &mut self.standing.edit().bests;
        let is_the_best = bests.get(&entry.board).is_none_or(|best| {
            day > best.day || (day == best.day && is_better(&entry.board, score, best.score))
        });
        if is_the_best {
            bests.insert(entry.board, Best { id, day, score });
        }
    }
}

fn is_better(board: &str, score: u32, than: u32) -> bool {
    boards().any(|own| own.name() == board && own.is_better(score, than))
}
