//! Kills real processes while they save. Each must leave the previous save or the new one, whole.

use game::kernel::{Document, Migration, Rng};
use game::services::save::{Stored, Vault};
use game::{keys::meta, logic::Save, platform};
use serde::{Deserialize, Serialize};
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, path::Path, thread};

const KILLS: u32 = 1000;

/// Its length changes with its count, so a mixture of two saves cannot pass for either.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Counter {
    count: usize,
    padding: String,
}

impl Counter {
    fn at(count: usize) -> Self {
        Self {
            count,
            padding: count.to_string().repeat(500 + count % 7 * 300),
        }
    }
}

impl Document for Counter {
    const KEY: &str = "save";
    const MIGRATIONS: &[Migration] = &[];
}

/// Prints each count once it is stored. It ends when its reader does.
fn save_for_ever(folder: &Path) -> ! {
    let mut save = Stored::<Counter>::open(platform::storage(Some(folder)));
    loop {
        save.save(Counter::at(save.load().count + 1));
        save.flush();
        assert_eq!(save.fault(), None);
        println!("\nstored {}", save.load().count);
    }
}

#[test]
#[ignore = "starts and kills 1,000 processes; run it with --ignored"]
fn no_save_is_lost_in_a_thousand_kills() {
    if let Some(folder) = env::var_os("TEST_SAVES_IN") {
        save_for_ever(folder.as_ref());
    }
    let (folder, mut rng) = (tempfile::tempdir().unwrap(), Rng::new(1));
    let (mut lost, mut mid_write, mut unacknowledged) = (0, 0, 0);
    for _ in 0..KILLS {
        let mut command = Command::new(env::current_exe().unwrap());
        command.args([
            "--ignored",
            "--nocapture",
            "--exact",
            thread::current().name().unwrap(),
        ]);
        let mut child = command
            .env("TEST_SAVES_IN", folder.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap())
            .lines()
            .map(Result::unwrap);
        let mut counts =
            lines.filter_map(|line| line.strip_prefix("stored ")?.parse::<usize>().ok());
        let started = Instant::now();
        let first = counts.next().expect("the child saves");
        // Scaled to the last save, so that the kills fall all through one on a disk of any speed.
        thread::sleep(
            started
                .elapsed()
                .min(Duration::from_millis(100))
                .mul_f32(rng.between(0.0, 1.0)),
        );
        child.kill().unwrap();
        child.wait().unwrap();

        let last = counts.last().unwrap_or(first);
        mid_write += u32::from(folder.path().join("staging/local.data").exists());
        match Vault::new(platform::storage(Some(folder.path()))).load() {
            (Some(found), None) if Counter::at(last) == found => {}
            (Some(found), None) if Counter::at(last + 1) == found => unacknowledged += 1,
            _ => lost += 1,
        }
    }
    println!(
        "{lost} of {KILLS} lost; {mid_write} kills fell inside a write; {unacknowledged} left the newer save"
    );
    assert_eq!(lost, 0);
    assert!(
        mid_write > KILLS / 10 && unacknowledged > KILLS / 20,
        "too few kills fell where they could do harm"
    );
}

#[test]
#[ignore = "starts and kills the game 50 times; run it with --ignored"]
fn the_game_itself_keeps_its_save_when_killed() {
    let game = env::current_exe()
        .unwrap()
        .parent()
        .unwrap()
        .with_file_name(meta::NAME);
    let (folder, mut rng) = (tempfile::tempdir().unwrap(), Rng::new(2));
    let play = |steps| {
        let mut command = Command::new(&game);
        command
            .args(["--headless", "--bot", "--steps", steps, "--data-dir"])
            .arg(folder.path());
        command.stdout(Stdio::null()).spawn().unwrap()
    };
    let load = || Vault::<Save>::new(platform::storage(Some(folder.path()))).load();
    assert!(play("1200").wait().unwrap().success());
    let mut changes = 0;
    for _ in 0..50 {
        let (before, mut child) = (load(), play("100000000"));
        thread::sleep(Duration::from_millis(rng.below(200).into()));
        child.kill().unwrap();
        child.wait().unwrap();
        assert!(matches!(load(), (Some(_), None)), "{:?}", load());
        changes += u32::from(load() != before);
    }
    assert!(changes > 0, "the game was never killed after saving");
}
