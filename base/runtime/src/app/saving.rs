//! The end of each frame: stores what has changed, looks for other tabs'
//! changes, and tells the player what they need to know about either.

use crate::pack::LangId;
use crate::services::save::{Cause, Keeper, Notice};
use crate::services::{telemetry::Telemetry, toasts::Toasts};
use crate::shell::{Pause, TwoSaves};
use crate::stage::{Ctx, Stack};
use crate::stock_text::Text;

const SECONDS_BETWEEN_LOOKS: f64 = 1.0;

pub(super) struct Saving {
    seconds_since_persist: f64,
    seconds_since_look: f64,
    focused: bool,
    /// The player has been offered the choice between two saves, and may have put it off.
    asked: bool,
    /// The toast that said why the save is not being stored.
    warning: Option<Text<'static>>,
    preferences_generation: u32,
}

impl Saving {
    pub fn new(cx: &Ctx) -> Self {
        Self {
            seconds_since_persist: 0.0,
            seconds_since_look: 0.0,
            focused: true,
            asked: false,
            warning: None,
            preferences_generation: cx.preferences.generation(),
        }
    }

    pub fn pass_time(&mut self, seconds: f64) {
        self.seconds_since_persist += seconds;
        self.seconds_since_look += seconds;
    }

    pub fn set_focused(&mut self, focused: bool, cx: &mut Ctx, stack: &Stack) {
        self.focused = focused;
        if focused {
            self.asked = false;
            self.look(cx);
            self.follow_up(cx, stack);
        } else {
            self.flush(cx, stack);
        }
    }

    /// Starts storing whatever has changed, without waiting for it.
    pub fn persist(&mut self, cx: &mut Ctx, stack: &Stack) {
        cx.save.pass_time(self.seconds_since_persist);
        cx.store_run_if_due(self.seconds_since_persist);
        cx.save.tick(0.0);
        cx.preferences.tick(self.seconds_since_persist);
        cx.settings.tick(self.seconds_since_persist);
        #[cfg(feature = "online")]
        cx.online.scores.standing.tick(self.seconds_since_persist);
        self.seconds_since_persist = 0.0;
        if self.seconds_since_look >= SECONDS_BETWEEN_LOOKS {
            self.look(cx);
        }
        self.follow_up(cx, stack);
    }

    /// Stores everything, and waits for it.
    pub fn flush(&mut self, cx: &mut Ctx, stack: &Stack) {
        cx.store_run();
        cx.save.flush();
        cx.preferences.flush();
        cx.settings.flush();
        #[cfg(feature = "online")]
        cx.online.scores.standing.flush();
        self.follow_up(cx, stack);
    }

    fn look(&mut self, cx: &mut Ctx) {
        self.seconds_since_look = 0.0;
        let was_unread = cx.save.cause() == Some(Cause::CannotRead);
        let took_up = cx.save.refresh();
        if took_up && !was_unread {
            let words = if cx.save.has() {
                Text::SaveTakenUp
            } else {
                Text::SaveErasedElsewhere
            };
            cx.toasts.withdraw(Text::SaveTakenUp);
            cx.toasts.withdraw(Text::SaveErasedElsewhere);
            cx.toasts.show(words);
        }
        // A tab in the background must not follow another into fullscreen.
        if self.focused {
            cx.preferences.refresh();
            cx.settings.refresh();
        }
        #[cfg(feature = "online")]
        cx.online.scores.standing.refresh();
    }

    fn follow_up(&mut self, cx: &mut Ctx, stack: &Stack) {
        self.report_on_save(cx);
        report_on_settings(&mut cx.preferences, &cx.telemetry, &mut cx.toasts);
        report_on_settings(&mut cx.settings, &cx.telemetry, &mut cx.toasts);
        #[cfg(feature = "online")]
        report_on_settings(
            &mut cx.online.scores.standing,
            &cx.telemetry,
            &mut cx.toasts,
        );
        self.follow_language(cx);
        // Playing on would add one save's run to another's progress.
        if cx.run_has_lost_its_save() && stack.gameplay().is_some() {
            cx.scenes.clear();
        }
        self.offer_choice(cx, stack);
    }

    fn report_on_save(&mut self, cx: &mut Ctx) {
        let warning = cx.save.cause().and_then(warning_for);
        if let Some(outdated) = self.warning
            && self.warning != warning
        {
            cx.toasts.withdraw(outdated);
        }
        self.warning = warning;
        while let Some(notice) = cx.save.notices.pop_front() {
            cx.telemetry.capture_error(notice.fault(), cx.save.place());
            let words = match notice {
                Notice::Restored(_) => Some(Text::StorageRestored),
                Notice::StartedFresh(_) => Some(Text::StorageStartedFresh),
                Notice::SetAside(_) => Some(Text::StorageSetAside),
                Notice::NotSaved(_) => warning,
            };
            if let Some(words) = words {
                cx.toasts.show(words);
            }
        }
    }

    /// The preferences may now be another tab's.
    fn follow_language(&mut self, cx: &mut Ctx) {
        if self.preferences_generation == cx.preferences.generation() {
            return;
        }
        self.preferences_generation = cx.preferences.generation();
        if let Some(lang) = cx
            .preferences
            .load()
            .language
            .as_deref()
            .and_then(LangId::matching)
        {
            cx.i18n.lang = lang;
        }
    }

    fn offer_choice(&mut self, cx: &mut Ctx, stack: &Stack) {
        if !cx.save.has_rival() {
            self.asked = false;
            return;
        }
        let is_open = stack.names().any(|name| name == "two_saves");
        if self.asked || is_open || cx.run.bot {
            return;
        }
        self.asked = true;
        if stack.in_gameplay() {
            cx.scenes.overlay(Pause::default());
        }
        TwoSaves::open(cx);
    }
}

fn report_on_settings(settings: &mut Keeper, telemetry: &Telemetry, toasts: &mut Toasts) {
    while let Some(notice) = settings.notices.pop_front() {
        telemetry.capture_error(notice.fault(), settings.place());
        if let Notice::StartedFresh(_) = notice {
            toasts.show(Text::StorageSettingsReset);
        }
    }
}

/// A rival gets a question instead.
fn warning_for(cause: Cause) -> Option<Text<'static>> {
    match cause {
        Cause::CannotRead => Some(Text::StorageCannotRead),
        Cause::CannotWrite | Cause::BadData => Some(Text::StorageNotSaved),
        Cause::Locked => Some(Text::StorageInUse),
        Cause::Rival | Cause::NoBackup => None,
        Cause::NewerVersion => Some(Text::StorageNewer),
        Cause::MigrationFailed => Some(Text::StorageUnreadable),
    }
}
