//! Plays another's replay through the game's own scenes. They run in a second `App`, which has no
//! storage, so nothing that they do reaches the player's save or run.

use super::{App, Options};
use crate::gfx::Canvas;
use crate::kernel::ManualTicker;
use crate::pack::meta;
use crate::platform::Phase;
use crate::rules::MenuAction;
use crate::services::recording::Recording;
use crate::shell::{front, theme};
use crate::stage::{Ctx, Scene, Scope};
use crate::stock_text::Text;
use macroquad::math::vec2;

/// Time to see how it ended.
const SECONDS_AFTER_THE_END: f64 = 0.8;
/// So that the click which opened it does not close it.
const SECONDS_DEAF: f64 = 0.5;

struct Watching {
    name: String,
    game: App,
    ticker: ManualTicker,
    seconds: f64,
    seconds_since_the_end: f64,
}

pub(super) fn open(cx: &mut Ctx, name: String, replay: Recording) {
    let ticker = ManualTicker::default();
    let mut game = App::new(Options {
        ticker: Some(Box::new(ticker.clone())),
        ..Options::default()
    });
    *game.cx.preferences.edit() = cx.preferences.load().clone();
    game.cx.settings.copy_from(&cx.settings);
    game.cx.i18n.lang = cx.i18n.lang;
    game.cx.system_reduces_motion = cx.system_reduces_motion;
    game.cx.run.play_recording(replay);
    if let Err(why) = game.cx.scenes.go(front().play) {
        return cx.telemetry.capture_error(why, "watching a replay");
    }
    cx.scenes.push(Watching {
        name,
        game,
        ticker,
        seconds: 0.0,
        seconds_since_the_end: 0.0,
    });
}

impl Scene for Watching {
    fn create(&mut self, cx: &mut Ctx, scope: &mut Scope<Self>) {
        cx.sound.hand_device_to(&mut self.game.cx.sound);
        scope.cleanup(|watching, cx| {
            watching.game.stop();
            watching.game.cx.sound.hand_device_to(&mut cx.sound);
        });
        scope.on_engine(cx, |watching, cx, _| {
            let is_hidden = cx.clock.paused_in_background();
            watching.game.cx.sound.suspend(is_hidden);
        });
    }

    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        let mut dt = cx.clock.dt();
        if cx.clock.paused_in_background() {
            dt = 0.0;
        }
        self.seconds += dt;
        self.game.cx.viewport = cx.viewport;
        self.ticker.tick(dt);
        self.game.update();

        let run = &self.game.cx.run;
        let verdict = run.verdict();
        if verdict.is_some() {
            self.seconds_since_the_end += dt;
        }
        if run.has_diverged() || matches!(verdict, Some(Err(_))) {
            cx.toasts.show(Text::OnlineOtherRules);
            cx.scenes.pop();
        } else if self.seconds_since_the_end > SECONDS_AFTER_THE_END || self.is_dismissed(cx) {
            cx.scenes.pop();
        }
    }

    fn draw(&self, _: &Ctx, canvas: &mut Canvas, _: f32) {
        self.game.stack().draw(&self.game.cx, canvas);
    }

    fn draw_ui(&self, cx: &Ctx, canvas: &mut Canvas) {
        let area = cx.safe_area();
        let at = vec2(area.center().x, area.y + 26.0 * meta().ui_scale);
        let name = &self.name;
        canvas.text(Text::OnlineWatching { name }, at, theme::outlined());
    }
}

impl Watching {
    fn is_dismissed(&self, cx: &Ctx) -> bool {
        let ui = cx.input.ui();
        let is_tapped = matches!(ui.pointer, Some((Phase::Ended, _)));
        let keys = [MenuAction::Back, MenuAction::Confirm, MenuAction::Pause];
        let is_pressed = is_tapped || keys.into_iter().any(|key| ui.pressed.has(key));
        is_pressed && self.seconds > SECONDS_DEAF
    }
}
