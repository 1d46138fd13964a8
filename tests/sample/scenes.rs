//! The sample's screens, played through the harness.

use base_checks::fit::assert_every_screen_fits;
use base_checks::hand::{Hand, default_key};
use game::app::Harness;
use game::contract::{Held, StepInput};
use game::kernel::{Control, Device, Key};
use game::keys::{Sfx, Text};
use game::logic::{Action, HighScore, Kind};
use game::platform::{Event, Phase};
use game::scenes::Play;
use game::services::input::touch_buttons;

const STEP: f64 = 1.0 / 60.0;

#[test]
fn a_coin_is_heard_and_remembered() {
    let mut game = Harness::start(Play::with_seed(7));
    game.cx.run.bot = true;
    let coins = game.advance(15.0).cx.save.load().coins;
    assert!(game.heard(Sfx::Coin) && coins > 0);
    assert_eq!(game.relaunch().cx.save.load().coins, coins);
}

#[test]
fn shots_vary_in_pitch_and_come_from_where_the_hero_is() {
    let mut game = Harness::start(Play::with_seed(7));
    game.press(Action::Left).advance(1.0).release(Action::Left);
    game.press(Action::Fire).advance(1.0);
    let mut shots = game.played();
    shots.retain(|sound| sound.clip == Sfx::Shoot.clip());
    assert!(shots.iter().all(|shot| shot.pan < -0.1));
    assert_ne!(shots[0].pitch, shots[1].pitch);
}

/// What `hand` sends to hold or let go of `action`.
fn event_for(game: &Harness, hand: Hand, action: Action, down: bool) -> Event {
    match (
        hand,
        game.cx
            .preferences
            .load()
            .bindings
            .primary(action, Device::Pad),
    ) {
        (Hand::Pad, Some(Control::Pad(button))) => Event::Pad {
            pad: 0,
            button,
            down,
        },
        (Hand::Finger, _) => {
            let at = touch_buttons(game.cx.viewport)
                .find(|button| button.action == action)
                .unwrap()
                .centre;
            Event::Touch {
                finger: action as u64,
                phase: if down { Phase::Began } else { Phase::Ended },
                at,
            }
        }
        _ => Event::Key {
            key: default_key(action),
            down,
        },
    }
}

/// The mouse has no controls in play: it starts a run, watches it end, and starts another.
#[test]
fn each_device_alone_finishes_a_run() {
    for hand in Hand::ALL {
        let mut game = Harness::at("title");
        hand.work(&mut game, Text::MenuPlay, false);
        let plays = !matches!(hand, Hand::Mouse);
        let mut held = StepInput::default();
        while game.scene() == "play" {
            assert!(game.cx.clock.time() < 600.0, "{hand:?} never finishes");
            let world = game.cx.run.world();
            let wanted = if plays && world.waves.number < 2 {
                held.then(world.bot())
            } else {
                held.then(Held::default())
            };
            for &action in Action::GAME
                .iter()
                .filter(|&&action| wanted.down(action) != held.down(action))
            {
                let event = event_for(&game, hand, action, wanted.down(action));
                game.send(event);
            }
            held = wanted;
            game.advance(STEP * 2.0);
        }
        assert_eq!(game.scene(), "game_over");
        assert!(
            !plays || game.cx.save.load().high_scores[0].wave > 1,
            "{hand:?} cleared no wave"
        );
        hand.work(game.advance(1.0), Text::GameOverAgain, false);
        assert_eq!(game.stack().names().collect::<Vec<_>>(), ["play"]);
    }
}

#[test]
fn continue_shows_its_summary_and_resumes_at_the_saved_wave() {
    let mut game = Harness::start(Play::with_seed(7));
    game.cx.run.bot = true;
    let wave = game.advance(40.0).cx.run.world().waves.number;
    let mut game = game.relaunch();
    assert!(
        wave > 1
            && game
                .find(game.cx.save.summary(game.cx.i18n.lang()).unwrap())
                .is_some()
    );
    Hand::Keys.work(&mut game, Text::MenuContinue, false);
    assert_eq!(game.cx.run.world().waves.number, wave);
}

#[test]
fn an_idle_title_plays_itself_without_saving_and_a_key_brings_the_menu_back() {
    let mut game = Harness::at("title");
    assert!(
        game.advance(40.0)
            .find(Text::TitleDemo { confirm: "Enter" })
            .is_some()
    );
    assert!(game.key(Key::Down).find(Text::MenuPlay).is_some() && !game.cx.save.has());
}

#[test]
fn a_veterans_screens_fit_in_every_language() {
    let mut game = Harness::at("title");
    let save = game.cx.save.edit();
    save.coins = 99_999;
    save.player.wave = 99;
    save.player.score = 9_999_999;
    save.bestiary = Kind::ALL.map(|kind| (kind, 99_999)).into();
    save.high_scores = vec![
        HighScore {
            score: 9_999_999,
            wave: 99
        };
        10
    ];
    assert_every_screen_fits(&mut game);
}
