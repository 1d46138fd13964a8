//! The widgets, in a menu of the test's own.

use crate::probe::{Log, STEP};
use game::app::Harness;
use game::gfx::Canvas;
use game::kernel::Key;
use game::keys::{Sfx, Text};
use game::logic::Action;
use game::platform::{Event, Phase};
use game::shell::{Confirm, Menu};
use game::stage::{Ctx, Scene, Scope};
use macroquad::math::Vec2;

const ROWS: u32 = 40;

struct List(Menu, Log<u32>);

impl Scene for List {
    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        self.0.show(cx, None, |menu, _| {
            menu.label(Text::Verbatim("skipped"));
            (0..ROWS)
                .filter(|&row| menu.entry(None, Text::Number(row), None))
                .for_each(|row| self.1.add(row));
        });
    }

    fn draw_ui(&self, _: &Ctx, canvas: &mut Canvas) {
        self.0.draw(canvas);
    }
}

fn list() -> (Harness, Log<u32>) {
    let chosen = Log::new();
    (
        Harness::start(List(Menu::default(), chosen.share())),
        chosen,
    )
}

fn row(game: &Harness, number: u32) -> Option<Vec2> {
    game.find(Text::Number(number)).map(|place| place.center())
}

#[test]
fn the_focus_skips_labels_wraps_and_stays_in_sight_with_sounds() {
    let (mut game, chosen) = list();
    assert!(row(&game, ROWS - 1).is_none() && !game.heard(Sfx::UiMove));
    game.key(Key::Enter).key(Key::Up).key(Key::Enter);
    assert_eq!(chosen.take(), [0, ROWS - 1]);
    assert!(
        row(&game, ROWS - 1).is_some() && game.heard(Sfx::UiMove) && game.heard(Sfx::UiConfirm)
    );
}

#[test]
fn a_held_direction_repeats_after_a_delay_and_stops_at_the_end() {
    for (seconds, expected) in [(0.3, 1..=1), (1.0, 6..=10), (10.0, ROWS - 1..=ROWS - 1)] {
        let (mut game, chosen) = list();
        game.press(Action::MenuDown)
            .advance(seconds)
            .release(Action::MenuDown)
            .key(Key::Enter);
        assert!(expected.contains(&chosen.take()[0]), "after {seconds} s");
    }
}

#[test]
fn presses_that_arrive_in_one_frame_all_count() {
    let (mut game, chosen) = list();
    for key in [Key::Down, Key::Down, Key::Enter] {
        game.send(Event::Key { key, down: true })
            .send(Event::Key { key, down: false });
    }
    game.advance(0.1);
    assert_eq!(chosen.take(), [2]);
}

#[test]
fn the_wheel_and_a_drag_scroll_without_choosing() {
    let (mut game, chosen) = list();
    (0..3).for_each(|_| _ = game.send(Event::Wheel { notches: 1 }).advance(STEP));
    assert!(row(&game, 1).is_none() && row(&game, 2).is_some());

    let (from, to) = (row(&game, 10).unwrap(), row(&game, 4).unwrap());
    for (phase, at) in [(Phase::Began, from), (Phase::Moved, to), (Phase::Ended, to)] {
        game.send(Event::Touch {
            finger: 0,
            phase,
            at,
        })
        .advance(STEP);
    }
    assert!(row(&game, 4).is_none() && chosen.take().is_empty());
    let at = row(&game, 12).unwrap();
    game.touch(at);
    assert_eq!(chosen.take(), [12]);
}

#[test]
fn a_question_acts_only_on_yes() {
    for (keys, muted) in [
        (&[Key::Enter][..], false),
        (&[Key::Down, Key::Escape], false),
        (&[Key::Down, Key::Enter], true),
    ] {
        let (mut game, chosen) = list();
        Confirm::ask(&mut game.cx, Text::SettingsMute, |cx| {
            cx.preferences.edit().muted = true
        });
        keys.iter()
            .fold(game.advance(0.0), |game, &key| game.key(key));
        assert_eq!(
            (
                game.scene(),
                game.cx.preferences.load().muted,
                chosen.take().len()
            ),
            ("list", muted, 0)
        );
    }
}

#[test]
fn toasts_take_turns_and_leave() {
    let (mut game, _) = list();
    let toasts = [Text::StorageRestored, Text::StorageNotSaved];
    toasts
        .into_iter()
        .for_each(|toast| game.cx.toasts.show(toast));
    let shown = [1.0, 4.0, 4.0].map(|seconds| {
        game.advance(seconds);
        toasts.map(|toast| game.find(toast).is_some())
    });
    assert_eq!(shown, [[true, false], [false, true], [false, false]]);
}
