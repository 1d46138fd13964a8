//! Mouse buttons that are held while the pointer leaves the window, on Linux or under Wine.

use crate::desk::{Desk, xdotool};
use crate::room::park_the_pointer;
use base_runtime::kernel::{Control, Key};
use base_runtime::pack::meta;
use base_runtime::platform;
use base_runtime::services::input::Bindings;
use base_runtime::services::{preferences::Preferences, save::Stored};
use serde_json::json;

/// With xdotool's number for each.
const BUTTONS: [(Key, u8); 3] = [
    (Key::MouseLeft, 1),
    (Key::MouseMiddle, 2),
    (Key::MouseRight, 3),
];

/// `bind` puts walking on a control, and `walker` is the JSON pointer to where that has got to.
pub fn assert_buttons_are_followed_outside(
    open: impl Fn(&str) -> Desk,
    bind: impl Fn(&mut Bindings, Control) -> bool,
    walker: &str,
) {
    for (button, number) in BUTTONS {
        let saves = tempfile::tempdir().unwrap();
        let mut preferences = Stored::<Preferences>::open(platform::storage(Some(saves.path())));
        assert!(bind(&mut preferences.edit().bindings, Control::Key(button)));
        drop(preferences);
        let saves = saves.path().display();
        let mut desk = open(&format!("--drive --scene play --data-dir {saves}"));
        desk.send(json!({ "advance": 1 }));

        let middle = meta().screen / 2.0;
        desk.point(middle);
        xdotool(&format!("mousedown {number}"));
        let inside = walks(&mut desk, walker);
        park_the_pointer();
        let outside = walks(&mut desk, walker);
        desk.point(middle);
        let back_inside = walks(&mut desk, walker);
        park_the_pointer();
        xdotool(&format!("mouseup {number}"));
        let let_go = walks(&mut desk, walker);
        assert_eq!(
            [inside, outside, back_inside, let_go],
            [true, true, true, false],
            "{button:?}"
        );
    }
}

fn walks(desk: &mut Desk, walker: &str) -> bool {
    desk.pass_frames(3);
    // A walker may take a moment to stop.
    let before = desk.send(json!({ "advance": 0.2 }));
    let after = desk.send(json!({ "advance": 0.02 }));
    before.pointer(walker).unwrap() != after.pointer(walker).unwrap()
}
