//! Double-clicks and double-taps every row of every routed screen, in each language.

use base_runtime::app::Harness;
use base_runtime::kernel::Document;
use base_runtime::kernel::{Control, Key};
use base_runtime::pack::LangId;
use base_runtime::rules::ActionId;
use base_runtime::services::preferences::Preferences;
use base_runtime::shell::front;
use base_runtime::typed::{Has, Program, Types};
use macroquad::math::{Vec2, vec2};

type Press = fn(&mut Harness, Vec2) -> &mut Harness;

/// The device, the seconds between the two presses, and how far the second drifts.
const DOUBLES: [(Press, f64, Vec2); 3] = [
    (Harness::click, 0.0, Vec2::ZERO),
    (Harness::click, 0.4, vec2(1.0, 0.0)),
    (Harness::touch, 0.15, vec2(-3.0, 4.0)),
];

pub fn assert_no_double_press_costs_anything<G: Types>(save: &G::Save)
where
    Program: Has<G>,
{
    let mut screens_opened = 0;
    for lang in LangId::all() {
        for route in Harness::at(front().home()).cx.scenes.routes() {
            let open = || open::<G>(route.name, lang, save);
            for text in open().texts() {
                for double in DOUBLES {
                    let what = format!("{:?} on {} in {}", text.string, route.name, lang.code());
                    if press_twice::<G>(open(), text.bounds.center(), double, &what) {
                        screens_opened += 1;
                    }
                }
            }
        }
    }
    assert!(
        screens_opened > 30,
        "only {screens_opened} presses opened a screen"
    );
}

/// A player with something to lose, a key of their own included.
fn open<G: Types>(route: &str, lang: LangId, save: &G::Save) -> Harness
where
    Program: Has<G>,
{
    let mut game = Harness::at(front().home());
    game.cx.save.save(save.clone());
    game.cx.set_language(lang);
    game.cx
        .preferences
        .edit()
        .bindings
        .rebind(ActionId::at(0), Control::Key(Key::F9));
    game.cx.scenes.go(route).unwrap();
    game.advance(0.1);
    game
}

/// False if the row opens no screen. A toggle or a slider is there to change a setting.
fn press_twice<G: Types>(
    mut game: Harness,
    at: Vec2,
    (press, gap, drift): (Press, f64, Vec2),
    what: &str,
) -> bool
where
    Program: Has<G>,
{
    let before = stored::<G>(&game);
    let first_screen = game.scene().to_owned();
    let second_screen = press(&mut game, at).scene().to_owned();
    if second_screen == first_screen {
        return false;
    }
    press(game.advance(gap), at + drift).advance(0.1);
    assert_eq!(
        game.scene(),
        second_screen,
        "a double press on {what} went two screens"
    );
    assert!(
        stored::<G>(&game) == before,
        "a double press on {what} changed something"
    );
    true
}

fn stored<G: Types>(game: &Harness) -> (G::Save, Preferences)
where
    Program: Has<G>,
{
    let mut save = game.cx.save.load().clone();
    save.stamp(0);
    (save, game.cx.preferences.load().clone())
}
