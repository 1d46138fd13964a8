//! A release build has no console, so a failure to start needs a message box.

use game::keys::meta;
use rig::desk::{wait_for, xdotool};
use rig::wine::Wine;
use std::fs;

#[test]
fn a_game_that_gets_too_old_an_opengl_says_so_in_a_message_box() {
    let wine = Wine::start(&[]);
    let folder = tempfile::tempdir().unwrap();
    let log = folder.path().join("log");
    let mut game = wine.command("--data-dir saves");
    // Like Windows with no graphics driver.
    game.env("MESA_GL_VERSION_OVERRIDE", "1.4");
    // With this, Wine logs the words in each box.
    game.env("WINEDEBUG", "-all,trace+msgbox");
    game.stderr(fs::File::create(&log).unwrap());
    let mut game = game.current_dir(&folder).spawn().unwrap();

    let words = wait_for("a message box", || {
        assert_eq!(game.try_wait().unwrap(), None, "it ended without a box");
        let log = fs::read_to_string(&log).ok()?;
        Some(
            log.lines()
                .find(|line| line.contains(":msgbox:"))?
                .to_owned(),
        )
    });
    assert!(
        words.contains("cannot open a window with OpenGL"),
        "{words}"
    );
    let status = wait_for("the box to close", || {
        let the_box = format!("search --onlyvisible --name {}", meta::TITLE);
        xdotool(&format!(
            "{the_box} windowfocus sleep 0.2 key --window 0 Return"
        ));
        game.try_wait().unwrap()
    });
    assert_eq!(status.code(), Some(1));
}

#[test]
fn a_script_gets_its_error_without_a_box() {
    let wine = Wine::start(&[]);
    let output = wine.command("--replay missing").output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("missing"));
}
