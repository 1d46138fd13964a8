use crate::process::run;

#[test]
fn the_same_seed_gives_the_same_hash_and_another_does_not() {
    let [first, again, other] = [1, 1, 2]
        .map(|seed| run(&format!("--headless --bot --steps 600 --seed {seed}"), &[]).status());
    assert_eq!(first["frame"], 600);
    assert_eq!(first, again);
    assert_ne!(first["hash"], other["hash"]);
}

#[test]
fn scene_opens_any_route_even_one_that_pauses() {
    for scene in ["title", "play", "pause", "settings"] {
        assert_eq!(
            run(&format!("--headless --steps 5 --scene {scene}"), &[]).status()["scene"],
            scene
        );
    }
}

#[test]
fn help_lists_the_flags() {
    let help = run("--help", &[]);
    assert!(help.succeeded && help.stdout.contains("--seed N"));
}

#[test]
fn a_wrong_flag_gets_one_line_that_says_why() {
    for (flags, words) in [
        ("--fast", "--help"),
        ("--seed -1", "--seed takes a whole number"),
        (
            "--headless --steps 1 --scene nowhere",
            "there are title, play",
        ),
        ("--lang tlh", "there is no language"),
        ("--headless", "would never end"),
        ("--headless --steps 1 --screenshot a.png", "needs a window"),
    ] {
        run(flags, &[]).fails_with(words);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_it_points_to_headless() {
    let folder = tempfile::tempdir().unwrap();
    run("--data-dir", &[&folder.path()]).fails_with("--headless");
}
