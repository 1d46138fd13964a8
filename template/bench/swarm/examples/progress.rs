//! What keeping a run costs, after 3 and after 30 minutes of aiming. Times are counted in steps.

use game::app::{Harness, Options};
use game::kernel::Rng;
use game::platform::{self, Fault, MemoryStorage, Storage};
use game::services::run::History;
use macroquad::math::{Vec2, vec2};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Instant;

const STEPS_A_MINUTE: u32 = 60 * 60;
const TRIES: usize = 11;

fn main() {
    let folder = tempfile::tempdir().expect("a folder");
    let mut player = Player::on(platform::storage(Some(folder.path())));
    let [short, long] = [3, 30].map(|minutes| {
        player.aim_until(minutes * STEPS_A_MINUTE);
        let bytes = player.storage.bytes.load(Relaxed);
        println!(
            "after {minutes} minutes, at {:.2} ms a step:",
            player.step_time() * 1e3
        );
        player.time_going_back();
        // What that wrote was no part of the run.
        player.storage.bytes.store(bytes, Relaxed);
        bytes as f64 / 1e6
    });
    println!(
        "bytes written in 30 minutes: {:.1}x those in 3 ({long:.0} against {short:.0} MB); target at most 12x",
        long / short
    );
    player.report_frames("on disk");

    // Like a browser's, this storage is written on the game's own thread.
    let mut player = Player::on(Arc::new(MemoryStorage::default()));
    player.edits_the_save = true;
    player.aim_until(STEPS_A_MINUTE);
    player.storage.writes.store(0, Relaxed);
    player.aim_until(4 * STEPS_A_MINUTE);
    player.report_frames("with no thread");
    println!(
        "writes with no thread, editing the save at every step: {:.2} a second; target at most 2",
        player.storage.writes.load(Relaxed) as f64 / 180.0
    );
}

struct Player {
    game: Harness,
    storage: Arc<Counted>,
    history: History,
    rng: Rng,
    edits_the_save: bool,
    step_times: Vec<f64>,
    /// Of the frames that stored the world.
    storing_times: Vec<f64>,
}

impl Player {
    fn on(storage: Arc<dyn Storage>) -> Self {
        let storage = Arc::new(Counted::new(storage));
        let mut game = launch(storage.clone());
        play(&mut game);
        Self {
            game,
            storage,
            history: History::default(),
            rng: Rng::new(1),
            edits_the_save: false,
            step_times: Vec::new(),
            storing_times: Vec::new(),
        }
    }

    /// The hand circles, and is never quite steady.
    fn aim_until(&mut self, last_step: u32) {
        for step in self.game.cx.run.steps()..last_step {
            let tremble = vec2(self.rng.between(-2.0, 2.0), self.rng.between(-2.0, 2.0));
            let circle = Vec2::from_angle(step as f32 / 40.0) * 70.0;
            self.game.point(vec2(160.0, 90.0) + circle + tremble);
            if self.edits_the_save {
                self.game.cx.save.edit().visits += 1;
            }
            // The harness's own `advance` would add the storing to the step's time.
            let game: &mut game::app::App = &mut self.game;
            let step_time = seconds(|| game.advance(1.0 / 60.0));
            self.step_times.push(step_time);
            let storing_time = seconds(|| game.persist());
            if storing_time > step_time / 10.0 {
                self.storing_times.push(storing_time);
            }
            self.history.note(&self.game.cx.run);
        }
    }

    /// As a player does who is about to leave. That stores the run.
    fn pause_for_a_moment(&mut self) {
        self.game.cx.clock.pause();
        self.game.advance(0.0).cx.save.flush();
        self.game.cx.clock.resume();
    }

    fn step_time(&self) -> f64 {
        percentile(&self.step_times, 50)
    }

    fn time_going_back(&mut self) {
        let step = self.game.cx.run.steps();
        let mut times = [const { Vec::new() }; 3];
        for _ in 0..TRIES {
            self.pause_for_a_moment();
            // All of a launch counts: reading the save, and its recording.
            let started = Instant::now();
            let mut later = launch(Arc::new(self.storage.read_only()));
            play(&mut later);
            times[0].push(started.elapsed().as_secs_f64());
            assert!(later.cx.run.recording() == self.game.cx.run.recording());

            // From just before a kept state, so that it has the most steps to take again.
            let run = &mut self.game.cx.run;
            times[1].push(seconds(|| self.history.rewind(run, 301).expect("a state")));
            assert_eq!(run.steps(), step - 301);
            self.aim_until(step);

            // The old build writes the run, and the new one reads it.
            times[2].push(seconds(|| {
                let text = self.game.cx.run.to_text();
                later.cx.run.load_text(&text).expect("the same rules");
            }));
            assert_eq!(later.cx.run.hash(), self.game.cx.run.hash());
        }
        for (name, times) in ["Continue", "F4", "the edit loop"].iter().zip(times) {
            let steps = percentile(&times, 50) / self.step_time();
            println!("  {name}: the time of {steps:.1} steps; target at most 50");
        }
    }

    fn report_frames(&self, place: &str) {
        let [median, high, worst] =
            [50, 99, 100].map(|rank| percentile(&self.storing_times, rank) / self.step_time());
        println!(
            "storing {place} adds to a frame the time of {median:.2} steps, \
             {high:.2} at the 99th percentile of {}, {worst:.2} at worst; target at most 2",
            self.storing_times.len()
        );
    }
}

fn launch(storage: Arc<dyn Storage>) -> Harness {
    Harness::with(Options {
        storage: Some(storage),
        ..Options::default()
    })
}

fn play(game: &mut Harness) {
    game.cx.scenes.go("play").expect("the route exists");
    game.advance(0.0);
}

fn seconds(work: impl FnOnce()) -> f64 {
    let started = Instant::now();
    work();
    started.elapsed().as_secs_f64()
}

fn percentile(times: &[f64], rank: usize) -> f64 {
    let mut times = times.to_vec();
    times.sort_by(f64::total_cmp);
    times[(times.len() - 1) * rank / 100]
}

struct Counted {
    storage: Arc<dyn Storage>,
    writes: AtomicUsize,
    bytes: AtomicUsize,
    is_read_only: bool,
}

impl Counted {
    fn new(storage: Arc<dyn Storage>) -> Self {
        Self {
            storage,
            writes: AtomicUsize::new(0),
            bytes: AtomicUsize::new(0),
            is_read_only: false,
        }
    }

    /// For a second launch, which must not get in the way of the first.
    fn read_only(&self) -> Self {
        Self {
            is_read_only: true,
            ..Self::new(self.storage.clone())
        }
    }
}

impl Storage for Counted {
    fn read(&self, key: &str, limit: usize) -> Result<Option<String>, Fault> {
        self.storage.read(key, limit)
    }

    fn write(&self, key: &str, value: &str) -> Result<(), Fault> {
        self.writes.fetch_add(1, Relaxed);
        self.bytes.fetch_add(value.len(), Relaxed);
        self.storage.write(key, value)
    }

    fn remove(&self, key: &str) -> Result<(), Fault> {
        self.storage.remove(key)
    }

    fn set_aside(&self, key: &str) -> Result<(), Fault> {
        self.storage.set_aside(key)
    }

    fn place(&self, key: &str) -> String {
        self.storage.place(key)
    }

    fn claim(&self) -> Result<(), Fault> {
        if self.is_read_only {
            return Err(Fault::InUse);
        }
        self.storage.claim()
    }

    fn is_slow(&self) -> bool {
        self.storage.is_slow()
    }
}
