//! The stock settings and controls screens, by each device alone.

use crate::input::default_key;
use crate::probe::STEP;
use game::app::{Harness, Options};
use game::kernel::{Button, Control, Device, Key};
use game::keys::{Lang, Text};
use game::logic::Action;
use game::services::preferences::{Preferences, Volumes};
use macroquad::math::vec2;

#[derive(Clone, Copy, Debug)]
pub enum Hand {
    Keys,
    Pad,
    Mouse,
    Finger,
}

impl Hand {
    pub const ALL: [Self; 4] = [Self::Keys, Self::Pad, Self::Mouse, Self::Finger];

    /// Works the row labelled `label`: a slider goes to its far left, and anything else is pressed.
    pub fn work(self, game: &mut Harness, label: Text, slider: bool) {
        let (down, action, times) = match (self, slider) {
            (Self::Keys, true) => (Control::Key(Key::Down), Control::Key(Key::Left), 10),
            (Self::Keys, false) => (Control::Key(Key::Down), Control::Key(Key::Enter), 1),
            (Self::Pad, true) => (
                Control::Pad(Button::DpadDown),
                Control::Pad(Button::DpadLeft),
                10,
            ),
            (Self::Pad, false) => (
                Control::Pad(Button::DpadDown),
                Control::Pad(Button::South),
                1,
            ),
            _ => return self.point(game, label, slider),
        };
        let stroke = |game: &mut Harness, control| match control {
            Control::Key(key) => _ = game.key(key),
            Control::Pad(button) => _ = game.pad(button),
        };
        let wanted = game.cx.i18n.string(label);
        let reached = (0..40).any(|_| {
            let focused = game
                .texts()
                .iter()
                .any(|text| text.string == wanted && text.color == game::shell::theme::TEXT);
            focused || {
                stroke(game, down);
                false
            }
        });
        assert!(reached, "{self:?} cannot reach {wanted:?}");
        (0..times).for_each(|_| stroke(game, action));
    }

    fn point(self, game: &mut Harness, label: Text, slider: bool) {
        let row = game
            .find(label)
            .unwrap_or_else(|| panic!("{label:?} is not in sight"))
            .center();
        let at = if slider {
            vec2(game::gfx::SCREEN.x / 2.0, row.y)
        } else {
            row
        };
        _ = if matches!(self, Self::Mouse) {
            game.click(at)
        } else {
            game.touch(at)
        };
    }
}

#[test]
fn each_device_alone_changes_every_setting_and_they_persist() {
    for hand in Hand::ALL {
        let mut game = Harness::at("title");
        hand.work(&mut game, Text::MenuSettings, false);
        for slider in [
            Text::SettingsMaster,
            Text::SettingsMusic,
            Text::SettingsEffects,
            Text::SettingsDialog,
        ] {
            hand.work(&mut game, slider, true);
        }
        for row in [
            Text::SettingsMute,
            Text::SettingsFullscreen,
            Text::SettingsReducedMotion,
            Text::SettingsLanguage,
        ] {
            hand.work(&mut game, row, false);
        }
        let lang = Lang::ALL[(Lang::En as usize + 1) % Lang::ALL.len()];
        assert_eq!(game.cx.i18n.lang(), lang, "{hand:?}");
        assert!(
            game.advance(STEP).find(Text::SettingsLanguage).is_some(),
            "the screen follows at once"
        );

        let expected = Preferences {
            volumes: Volumes {
                master: 0,
                music: 0,
                effects: 0,
                dialog: 0,
            },
            muted: true,
            fullscreen: true,
            language: Some(lang.code().into()),
            reduced_motion: Some(true),
            ..Preferences::default()
        };
        let game = game.relaunch();
        assert_eq!(
            (game.cx.preferences.load(), game.cx.i18n.lang()),
            (&expected, lang),
            "{hand:?}"
        );
    }
}

#[test]
fn the_first_run_follows_the_systems_language() {
    let lang_for = |locale: String| {
        Harness::with(Options {
            locale: Some(locale),
            ..Options::default()
        })
        .cx
        .i18n
        .lang()
    };
    for &lang in Lang::ALL {
        assert_eq!(lang_for(format!("{}_ZZ.UTF-8", lang.code())), lang);
    }
    assert_eq!(lang_for("tlh".into()), Lang::En);
}

#[test]
fn a_rebound_key_and_button_play_show_in_prompts_persist_and_reset() {
    let action = Action::GAME[0];
    let mut game = Harness::at("controls");
    game.key(Key::Enter)
        .key(Key::F9)
        .key(Key::Enter)
        .pad(Button::Select);

    let mut game = game.relaunch();
    game.cx.scenes.go("play").unwrap();
    let holds = |game: &mut Harness, key| {
        game.send(game::platform::Event::Key { key, down: true })
            .advance(STEP)
            .cx
            .input
            .down(action)
    };
    assert!(!holds(&mut game, default_key(action)) && holds(&mut game, Key::F9));
    assert_eq!(
        [game.cx.prompt(action), game.cx.binding(action, Device::Pad)],
        ["F9", "Select"]
    );

    game.cx.scenes.go("controls").unwrap();
    Hand::Keys.work(game.advance(0.0), Text::ControlsReset, false);
    assert_eq!(game.cx.preferences.load().bindings, Default::default());
}

#[test]
fn the_key_that_pauses_cancels_a_rebinding() {
    let mut game = Harness::at("controls");
    assert_eq!(game.key(Key::Enter).scene(), "rebind");
    assert_eq!(game.key(Key::Escape).scene(), "controls");
    assert_eq!(game.cx.preferences.load().bindings, Default::default());
}
