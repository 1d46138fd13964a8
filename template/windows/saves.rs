//! The save under Windows' rules for files: where it goes, kills, and a second copy.

use game::kernel::Rng;
use game::keys::meta;
use game::services::save::Vault;
use game::{logic::Save, platform};
use rig::desk::wait_for;
use rig::wine::Wine;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;
use std::{env, fs, thread};

const KILLS: u32 = 40;

fn is_whole(folder: &Path) -> bool {
    let found = Vault::peek::<Save>(platform::storage(Some(folder)));
    matches!(found, (Some(_), None))
}

#[test]
fn the_save_goes_in_the_users_application_data() {
    let wine = Wine::start(&[]);
    let mut import = wine.command("--import-save tests/fixtures/save/v3.json");
    assert!(import.status().unwrap().success());

    let users = PathBuf::from(env::var("WINEPREFIX").unwrap()).join("drive_c/users");
    let mut homes = users.read_dir().unwrap().map(|user| user.unwrap().path());
    assert!(homes.any(|home| is_whole(&home.join("AppData/Roaming").join(meta::APP_ID))));
}

#[test]
fn no_save_is_lost_to_a_kill_in_the_middle_of_saving() {
    let wine = Wine::start(&[]);
    let folder = tempfile::tempdir().unwrap();
    let staged = folder.path().join("staging/local.data");
    let play = |steps: u32| {
        let mut game = wine.command(&format!("--headless --bot --steps {steps} --data-dir ."));
        game.current_dir(&folder).stdout(Stdio::null());
        game.spawn().unwrap()
    };
    assert!(play(1200).wait().unwrap().success());

    let mut rng = Rng::new(1);
    let mut mid_write = 0;
    for _ in 0..KILLS {
        fs::remove_file(&staged).ok();
        let mut game = play(u32::MAX);
        wait_for("a save to begin", || staged.exists().then_some(()));
        thread::sleep(Duration::from_micros(rng.below(5000).into()));
        game.kill().unwrap();
        game.wait().unwrap();
        mid_write += u32::from(staged.exists());
        assert!(is_whole(folder.path()));
    }
    println!("{mid_write} of {KILLS} kills fell inside a write");
    assert!(mid_write > KILLS / 10);
}

#[test]
fn a_second_copy_plays_but_leaves_the_save_to_the_first() {
    let wine = Wine::start(&[]);
    let mut first = wine.open("");
    first.reaches("title").keys("Return").reaches("play");
    first.keys("Escape").reaches("pause");
    let save = first.path("saves/save.data");
    let before = wait_for("the first copy's save", || fs::read(&save).ok());

    let mut second = wine.command("--headless --bot --steps 1200 --data-dir saves");
    second.current_dir(first.path(""));
    let output = second.output().unwrap();
    let complaint = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && complaint.contains("another copy"));
    assert_eq!(fs::read(&save).unwrap(), before);
}
