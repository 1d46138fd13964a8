use crate::devices::Devices;
use base_checks::fit::assert_fits;
use game::app::Harness;
use game::kernel::{Button, Key};
use game::keys::{Lang, Text};
use game::platform::Event;
use game::prelude::scenes::{Ctx, Menu, Scene, Scope};

fn name(game: &Harness) -> &str {
    &game.cx.save.load().name
}

fn on_the_field() -> Harness {
    let mut game = Harness::at("title");
    game.key(Key::Down);
    game
}

/// X11 reports the letter before its key, and the others after.
fn strike(game: &mut Harness, key: Key, letter: char, letter_first: bool) {
    if letter_first {
        game.handle(Event::Typed(letter));
    }
    game.hold_key(key, true);
    if !letter_first {
        game.handle(Event::Typed(letter));
    }
    game.hold_key(key, false);
}

#[test]
fn keys_that_steer_confirm_or_pause_only_type_at_any_frame_rate() {
    let strokes = [
        (Key::D, 'D'),
        (Key::A, 'A'),
        (Key::D, 'D'),
        (Key::Space, ' '),
        (Key::W, 'w'),
        (Key::S, 's'),
        (Key::X, 'x'),
        (Key::Backspace, '\u{8}'),
        (Key::P, 'p'),
    ];
    for letter_first in [false, true] {
        for all_in_one_frame in [false, true] {
            let mut game = on_the_field();
            for (key, letter) in strokes {
                strike(&mut game, key, letter, letter_first);
                if !all_in_one_frame {
                    game.step();
                }
            }
            game.key(Key::Enter).advance(0.1);
            assert_eq!((game.scene(), name(&game)), ("title", "DAD wsp"));
            assert_eq!(
                game.key(Key::Enter).scene(),
                "join",
                "Enter moved on by one row"
            );
        }
    }
}

#[test]
fn the_s_that_moves_to_the_field_is_not_typed() {
    for letter_first in [false, true] {
        let mut game = Harness::at("title");
        strike(&mut game, Key::S, 's', letter_first);
        strike(&mut game, Key::A, 'a', letter_first);
        assert_eq!(name(game.advance(0.1)), "a");
    }
}

#[test]
fn the_players_own_layout_is_typed_up_to_the_limit_and_what_the_font_has() {
    let mut game = on_the_field();
    strike(&mut game, Key::Q, 'a', false);
    assert_eq!(name(game.step().type_text("Éж漢\nß")), "aÉжß");
    assert_eq!(name(game.type_text("123456")), "aÉжß1234");
    assert_eq!(
        name(game.type_text(&"\u{8}".repeat(9)).type_text(" b")),
        "b"
    );
}

#[test]
fn a_pad_picks_letters() {
    let mut game = Harness::at("title");
    let mut press = |buttons: &[Button]| {
        for &button in buttons {
            game.pad(button);
        }
        name(game.advance(1.0)).to_owned()
    };
    use Button::{
        DpadDown as Down, DpadLeft as Left, DpadRight as Right, DpadUp as Up, East, South,
    };
    assert_eq!(press(&[Down, South]), "");
    assert_eq!(press(&[Right, Right, Right, South]), "D");
    assert_eq!(press(&[Left, Left, Left, South, Down, South]), "DAK");
    assert_eq!(
        press(&[Up, Up, Right, South]),
        "DA",
        "up from the top is the last row"
    );
    assert_eq!(press(&[East, South]), "DA");
    assert_eq!(game.scene(), "join", "closing it moved on by one row");
}

#[test]
fn a_finger_picks_the_letters_of_each_language() {
    for (lang, word) in [(Lang::En, "DAD"), (Lang::Es, "AÑO"), (Lang::Ru, "ЁЖ")] {
        let mut game = Harness::at("title");
        game.cx.set_language(lang);
        let touch = |game: &mut Harness, text| {
            let at = game.step().find(text).unwrap().center();
            assert_fits(game.touch(at));
        };
        touch(&mut game, Text::ArenaName);
        game.advance(1.0);
        for (at, letter) in word.char_indices() {
            touch(&mut game, Text::Verbatim(&word[at..at + letter.len_utf8()]));
        }
        touch(&mut game, Text::PickerDone);
        assert_eq!(name(&game), word);
        assert!(game.find(Text::MenuPlay).is_some());
    }
}

#[test]
fn a_double_tap_on_the_field_or_on_done_does_no_more_than_one() {
    let mut game = Harness::at("title");
    let field = game.find(Text::ArenaName).unwrap().center();
    game.touch(field).touch(field).advance(1.0);
    assert_eq!(name(&game), "");
    game.pad(Button::DpadUp)
        .pad(Button::DpadRight)
        .pad(Button::DpadRight);
    assert_eq!(game.pad(Button::South).pad(Button::South).scene(), "title");
}

#[derive(Default)]
struct Initials(Menu);

impl Scene for Initials {
    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        self.0.show(cx, None, |menu, cx| {
            menu.text_field(Text::ArenaName, &mut cx.save.edit().name, 3);
        });
    }
}

#[test]
fn keys_mashed_as_play_ends_are_not_typed() {
    for letter_first in [false, true] {
        let mut game = Harness::at("play");
        for stroke in 0..20 {
            if stroke == 10 {
                game.cx.scenes.overlay(Initials::default());
                game.advance(0.0);
            }
            let (key, letter) = [(Key::D, 'd'), (Key::W, 'w')][stroke % 2];
            strike(&mut game, key, letter, letter_first);
            game.advance(0.05);
        }
        assert_eq!(name(game.advance(1.0)), "");
        strike(&mut game, Key::D, 'D', letter_first);
        assert_eq!(name(game.step()), "D");
    }
}

#[test]
fn a_held_backspace_goes_on_erasing_and_leaves_no_screen() {
    let mut game = on_the_field();
    game.type_text("Annabel");
    for _ in 0..4 {
        game.hold_key(Key::Backspace, true).step();
    }
    assert_eq!((game.scene(), name(&game)), ("title", "Ann"));
}
