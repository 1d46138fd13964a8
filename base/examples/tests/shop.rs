//! The shop: a conversation, three cards and a bag.

use base_checks::counting::allocations_so_far;
use game::app::{App, Harness};
use game::kernel::{Button, Key};
use game::logic::shop::Item;
use game::prelude::scenes::*;

const STEP: f64 = 1.0 / 60.0;
const THE_BOX: Vec2 = vec2(160.0, 150.0);
const LONG_LINE: &str = "talk.keeper.i_have_kept_this";
const QUESTION: &str = "talk.wares.you_have_gold_what";

/// Makes a move by these keys, or by pointing at this place.
type Hand = fn(&mut Harness, &[Key], Vec2);

const HANDS: [Hand; 4] = [
    |game, keys, _| keys.iter().for_each(|&key| _ = game.key(key)),
    |game, keys, _| keys.iter().for_each(|&key| _ = game.pad(button_for(key))),
    |game, _, place| _ = game.click(place),
    |game, _, place| _ = game.touch(place),
];

fn button_for(key: Key) -> Button {
    match key {
        Key::Up => Button::DpadUp,
        Key::Down => Button::DpadDown,
        Key::Left => Button::DpadLeft,
        Key::Right => Button::DpadRight,
        Key::Escape => Button::East,
        _ => Button::South,
    }
}

fn line(game: &Harness) -> &'static str {
    game.cx.run.world().shop.talk.line().unwrap_or_default()
}

fn place_of(game: &Harness, start: &str) -> Option<Vec2> {
    let mut texts = game.texts().iter();
    Some(
        texts
            .rfind(|text| text.string.starts_with(start))?
            .bounds
            .center(),
    )
}

fn talking() -> Harness {
    let mut game = Harness::at("shop");
    game.advance(1.0).key(Key::Enter).advance(0.6);
    game
}

fn play_through(hand: Hand) -> Harness {
    use Key::*;
    let mut game = Harness::at("shop");
    let mut make = |keys: &[Key], label: &str| {
        game.advance(5.0);
        let place = match label {
            "" => THE_BOX,
            "second cell" => vec2(65.0, 65.0),
            _ => place_of(&game, label).expect(label),
        };
        hand(&mut game, keys, place);
        (line(game.advance(0.1)), game.scene().to_owned())
    };
    make(&[Enter], "Talk");
    assert_eq!(make(&[Enter], "").0, LONG_LINE);
    assert_eq!(make(&[Enter], "").0, LONG_LINE, "it has a second page");
    assert_eq!(make(&[Enter], "").0, QUESTION);
    assert_eq!(make(&[Enter], "Draw a card").1, "cards");
    make(&[Right, Enter], "Shield");
    make(&[Enter], "");
    assert_eq!(make(&[Enter], "Draw a card").0, QUESTION, "it is dimmed");
    make(&[Right, Enter], "Log");
    make(&[Escape], "A fine choice");
    make(&[Down, Enter], "Something for nothing");
    assert_eq!(make(&[Left, Enter], "Skip").0, "");
    assert_eq!(make(&[Right, Enter], "Bag").1, "bag");
    make(&[Up, Right], "Gear");
    make(&[Down, Enter], "second cell");
    make(&[Enter], "second cell");
    assert_eq!(make(&[Escape], "Back").1, "shop");
    game
}

#[test]
fn each_device_alone_plays_it_through_and_the_run_replays() {
    for hand in HANDS {
        let game = play_through(hand);
        let shop = &game.cx.run.world().shop;
        assert!(shop.gold >= 4 && shop.bag.last() == Some(&Item::Apple));
        assert_eq!(game.errors(), [""; 0]);

        let mut watcher = Harness::at("list");
        watcher.cx.run.play_recording(game.cx.run.recording());
        watcher.cx.scenes.go("shop").unwrap();
        assert_eq!(watcher.advance(120.0).cx.run.verdict(), Some(Ok(())));
    }
}

#[test]
fn continue_comes_back_to_the_same_line_with_its_log() {
    let mut game = talking();
    game.advance(3.0).key(Key::Enter);
    let mut game = game.relaunch();
    game.cx.scenes.go("shop").unwrap();
    assert_eq!(line(game.advance(1.0)), LONG_LINE);
    game.key(Key::Right).key(Key::Enter);
    assert!(place_of(&game, "Good evening, traveller! Press Enter").is_some());
}

#[test]
fn it_types_with_a_sound_and_a_press_first_finishes_the_page() {
    let mut game = talking();
    let first = line(&game);
    let sounds = game.played().len();
    assert!(game.advance(0.3).played().len() > sounds);
    assert_eq!(line(game.key(Key::Enter)), first);
    let sounds = game.played().len();
    assert_eq!(game.advance(1.0).played().len(), sounds);
    assert_eq!(line(game.key(Key::Enter)), LONG_LINE);
}

#[test]
fn mashing_through_the_words_takes_no_choice() {
    let on_a_choice = vec2(200.0, 76.0);
    for hand in HANDS {
        let mut game = talking();
        for _ in 0..30 {
            hand(game.advance(0.15), &[Key::Enter], on_a_choice);
        }
        assert_eq!(line(game.advance(1.0)), QUESTION);
    }
}

#[test]
fn between_commands_an_open_dialogue_allocates_nothing() {
    let mut game = talking();
    let mut canvas = Canvas::headless();
    let mut frames = |game: &mut Harness, key: Key| {
        let before = allocations_so_far();
        for frame in 0..300 {
            if frame >= 298 {
                game.handle(game::platform::Event::Key {
                    key,
                    down: frame == 298,
                });
            }
            App::advance(game, STEP);
            game.draw(&mut canvas);
        }
        allocations_so_far() - before
    };
    frames(&mut game, Key::Enter);
    assert_eq!((frames(&mut game, Key::Enter), line(&game)), (0, LONG_LINE));
    frames(&mut game, Key::Enter);
    // The choices appear, and the log is opened and closed.
    for key in [Key::Down, Key::Right, Key::Enter, Key::Up, Key::Escape] {
        assert_eq!(
            (frames(&mut game, key), line(&game)),
            (0, QUESTION),
            "{key:?}"
        );
    }
}

#[test]
fn the_tour_shows_every_line() {
    let mut game = Harness::at("talk");
    let mut has_said_goodbye = false;
    while game.tour() {
        has_said_goodbye |= place_of(&game, "Mind the dragon").is_some();
    }
    assert!(has_said_goodbye);
}

/// At the question, with its words still being typed.
fn at_the_question(game: &mut Harness) {
    while line(game) != QUESTION {
        game.advance(6.0).key(Key::Enter);
    }
    assert!(place_of(game, "Goodbye").is_none());
}

fn wait_for_the_choices(game: &mut Harness) {
    while place_of(game, "Goodbye").is_none() {
        game.advance(STEP);
    }
}

fn finger(game: &mut Harness, phase: game::platform::Phase, at: Vec2) {
    game.send(game::platform::Event::Touch {
        finger: 0,
        phase,
        at,
    })
    .advance(STEP);
}

#[test]
fn a_tap_that_began_before_the_choices_appeared_takes_none() {
    use game::platform::Phase;
    let mut game = talking();
    at_the_question(&mut game);
    let at = place_of(game.advance(5.0), "Something for nothing").unwrap();
    game.touch(at);
    while !line(&game).is_empty() {
        game.advance(6.0).key(Key::Enter);
    }
    at_the_question(&mut game);
    finger(game.advance(0.6), Phase::Began, at);
    assert!(place_of(&game, "Goodbye").is_none());
    wait_for_the_choices(&mut game);
    finger(&mut game, Phase::Ended, at);
    assert_eq!(line(game.advance(1.0)), QUESTION);
}

#[test]
fn a_mash_that_begins_as_the_choices_appear_buys_nothing() {
    let mut game = talking();
    at_the_question(&mut game);
    wait_for_the_choices(&mut game);
    for _ in 0..5 {
        game.key(Key::Enter).advance(0.12);
    }
    assert_eq!(game.advance(1.0).cx.run.world().shop.gold, 7);
}

#[test]
fn one_press_meant_to_finish_the_page_buys_nothing() {
    let mut game = talking();
    at_the_question(&mut game);
    wait_for_the_choices(&mut game);
    game.advance(0.1).key(Key::Enter);
    assert_eq!(game.advance(1.0).cx.run.world().shop.gold, 7);
}

#[test]
fn a_double_click_as_the_choices_appear_buys_nothing() {
    let mut game = talking();
    at_the_question(&mut game);
    wait_for_the_choices(&mut game);
    let at = place_of(&game, "Draw a card").unwrap();
    game.advance(0.08).click(at).advance(0.12).click(at);
    assert_eq!(game.advance(1.0).cx.run.world().shop.gold, 7);
}

#[test]
fn mashed_taps_that_wander_take_no_choice() {
    let mut game = talking();
    for tap in 0..30 {
        let at = vec2(200.0 + 10.0 * (tap % 2) as f32, 76.0);
        game.advance(0.15).touch(at);
    }
    let game = game.advance(1.0);
    assert_eq!((line(game), game.cx.run.world().shop.gold), (QUESTION, 7));
}

#[test]
fn a_double_click_uses_one_item() {
    let mut game = Harness::at("bag");
    let before = game.advance(1.0).cx.run.world().shop.bag.len();
    let at = vec2(65.0, 65.0);
    game.click(at).advance(0.12).click(at);
    assert_eq!(game.advance(1.0).cx.run.world().shop.bag.len(), before - 1);
}

struct AtTheTop(DialogueBox);

impl Scene for AtTheTop {
    fn create(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        cx.start_or_continue(&game::logic::Start::Shop);
        cx.command(game::logic::shop::Order::Talk);
    }

    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        self.0.show(
            cx,
            |world| &world.shop.talk,
            game::logic::shop::Order::Reply,
        );
    }

    fn draw_ui(&self, _: &Ctx, canvas: &mut Canvas) {
        self.0.draw(canvas);
    }
}

#[test]
fn a_box_at_the_top_keeps_its_choices_on_the_screen() {
    let mut game = Harness::start(AtTheTop(DialogueBox::within(Rect::new(
        4.0, 18.0, 312.0, 56.0,
    ))));
    at_the_question(&mut game);
    game.advance(5.0);
    let places = ["Draw a card", "Something for", "Goodbye"].map(|label| place_of(&game, label));
    let is_on_screen = |at: &Option<Vec2>| at.is_some_and(|at| at.y > 0.0);
    assert!(places.iter().all(is_on_screen), "{places:?}");
}

#[test]
fn escape_closes_the_log_and_does_not_pause() {
    let mut game = talking();
    game.advance(6.0).key(Key::Right).key(Key::Enter);
    assert!(place_of(game.advance(1.0), "Back").is_some());
    game.key(Key::Escape).advance(1.0);
    assert_eq!(game.scene(), "shop");
    assert!(place_of(&game, "Log").is_some());
}
