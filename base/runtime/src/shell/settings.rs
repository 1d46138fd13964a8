//! The settings screen. Each row edits the preferences, which apply at once and store themselves.

use super::{Controls, Menu, SavedProgress};
use crate::gfx::Canvas;
use crate::pack::{DialogId, LangId, pack};
use crate::platform;
use crate::rules::scheme;
use crate::shell::front;
use crate::stage::{Ctx, Scene, Scope};
use crate::stock_text::Text;

/// The stock settings, then the game's own rows.
#[derive(Default)]
pub struct Settings {
    menu: Menu,
    langs: Vec<LangId>,
}

impl Scene for Settings {
    fn create(&mut self, _: &mut Ctx, _: &mut Scope<Self>) {
        self.langs = LangId::all().collect();
    }

    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        self.menu
            .show_words(cx, Some(Text::MenuSettings.words()), |menu, cx| {
                let mut lang = cx.i18n.lang;
                let mut reduced_motion = cx.reduced_motion();
                let preferences = cx.preferences.edit();
                menu.slider(Text::SettingsMaster, &mut preferences.volumes.master);
                if !pack().music.is_empty() {
                    menu.slider(Text::SettingsMusic, &mut preferences.volumes.music);
                }
                menu.slider(Text::SettingsEffects, &mut preferences.volumes.effects);
                if !pack().dialog.is_empty()
                    && menu.slider(Text::SettingsDialog, &mut preferences.volumes.dialog)
                {
                    cx.sound.say(DialogId::at(0));
                }
                menu.toggle(Text::SettingsMute, &mut preferences.muted);
                let mut rumbles = preferences.bindings.rumbles();
                if !scheme().rumbles.is_empty() && menu.toggle(Text::SettingsRumble, &mut rumbles) {
                    preferences.bindings.set_rumbles(rumbles);
                }
                if platform::HAS_FULLSCREEN && !platform::forbids_fullscreen() {
                    menu.toggle(Text::SettingsFullscreen, &mut preferences.fullscreen);
                }
                if menu.toggle(Text::SettingsReducedMotion, &mut reduced_motion) {
                    preferences.reduced_motion = Some(reduced_motion);
                }
                if menu.choice(Text::SettingsLanguage, &mut lang, &self.langs, |lang| {
                    Text::Verbatim(lang.name())
                }) {
                    cx.set_language(lang);
                }
                (front().settings_rows)(menu, cx);
                if Controls::has_rows() && menu.button(Text::ControlsTitle) {
                    cx.scenes.overlay(Controls::default());
                }
                if menu.button(Text::SaveTitle) {
                    cx.scenes.overlay(SavedProgress::default());
                }
                if menu.back(Text::MenuBack) {
                    cx.scenes.pop();
                }
            });
    }

    fn draw_ui(&self, _: &Ctx, canvas: &mut Canvas) {
        self.menu.draw(canvas);
    }
}
