//! Mashed keys and buttons buy nothing and give up no run.

use base_checks::hand::Hand;
use game::app::Harness;
use game::kernel::{Button, Key, Rng};
use game::keys::Text;
use game::logic::{Player, Save};

type Press = fn(&mut Harness) -> &mut Harness;

const SPACE: Press = |game| game.key(Key::Space);
const UP: Press = |game| game.key(Key::Up);
const DOWN: Press = |game| game.key(Key::Down);
const MIXES: [&[Press]; 4] = [
    &[SPACE, UP],
    &[SPACE, DOWN],
    &[SPACE, UP, DOWN, |game| game.key(Key::Enter)],
    &[
        |game| game.pad(Button::South),
        |game| game.pad(Button::DpadUp),
        |game| game.pad(Button::DpadDown),
    ],
];

/// Mashes each mix at several rates, starting from `open`, and shows the end to `check`.
fn after_each_mash(open: fn() -> Harness, check: fn(&Harness) -> bool) {
    let mut questions = 0;
    for (index, mix) in MIXES.into_iter().enumerate() {
        for (seed, gap) in (0..).zip([0.03, 0.08, 0.15, 0.3].repeat(3)) {
            let mut rng = Rng::new(seed);
            let mut game = open();
            for _ in 0..30 {
                rng.pick(mix)(&mut game);
                game.advance(gap * f64::from(rng.between(0.5, 1.5)));
                // Continue is beside New game, and is no loss.
                if game.scene() == "play" {
                    break;
                }
            }
            questions += u32::from(game.scene() == "confirm");
            assert!(check(game.advance(0.6)), "mix {index}, seed {seed}");
        }
    }
    assert!(questions > 8, "only {questions} mashes met the question");
}

#[test]
fn mashing_buys_no_hero() {
    let open = || {
        let mut game = Harness::at("skins");
        game.cx.save.edit().coins = 1000;
        game
    };
    after_each_mash(open, |game| game.cx.save.load().coins == 1000);
}

#[test]
fn mashing_on_new_game_gives_up_no_run() {
    let open = || {
        let mut game = Harness::at("title");
        game.cx.save.save(Save {
            player: Player {
                wave: 4,
                ..Player::default()
            },
            ..Save::default()
        });
        let mut game = game.relaunch();
        Hand::Keys.work(&mut game, Text::MenuNewGame, false);
        game
    };
    after_each_mash(open, |game| game.cx.save.load().player.wave == 4);
}
