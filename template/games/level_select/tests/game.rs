//! The save's maps and `Rect` outlive the game.

use game::app::Harness;
use game::logic::{Action, Start};

#[test]
fn a_walk_in_the_second_level_is_remembered() {
    let mut game = Harness::at("tower");
    game.press(Action::Starboard).advance(1.0);
    let game = game.relaunch();
    let save = game.cx.save.load();
    assert!(save.footprints.contains_key(&(21, 15)));
    assert!(save.steps.contains_key(&Start { level: 2 }));
    assert!(save.last_seen.x > 200.0);
}
