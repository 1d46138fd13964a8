//! What the services need from each other every frame, and telling the player about storage faults.

use crate::contract::state;
use crate::kernel::Refusal;
use crate::keys::Text;
use crate::platform::Fault;
use crate::services::save::Notice;
use crate::stage::Ctx;

pub(super) struct Upkeep {
    muted: bool,
    seconds_since_persist: f64,
}

impl Upkeep {
    pub fn new(cx: &mut Ctx) -> Self {
        let mut upkeep = Self {
            muted: cx.state.get(state::MUTED),
            seconds_since_persist: 0.0,
        };
        upkeep.apply_levels(cx);
        upkeep
    }

    pub fn frame(&mut self, cx: &mut Ctx) {
        self.apply_levels(cx);
        self.seconds_since_persist += cx.clock.dt();
        while let Some(error) = cx.sound.poll_error() {
            cx.telemetry.capture_error(error, "sound");
        }
        cx.sound.tick(cx.clock.dt() as f32);
        cx.toasts.tick(cx.clock.dt() as f32, cx.i18n.lang());
    }

    pub fn persist(&mut self, cx: &mut Ctx) {
        let seconds = std::mem::take(&mut self.seconds_since_persist);
        cx.save.tick(seconds);
        cx.preferences.tick(seconds);
        cx.settings.tick(seconds);
        while let Some(notice) = cx.save.notices.pop_front() {
            cx.telemetry.capture_error(notice.fault(), cx.save.place());
            cx.toasts.show(words(&notice));
        }
        while let Some(notice) = cx.preferences.notices.pop_front() {
            cx.telemetry
                .capture_error(notice.fault(), cx.preferences.place());
            if let Notice::StartedFresh(_) = notice {
                cx.toasts.show(Text::StorageSettingsReset);
            }
        }
    }

    /// Mute can be set in the state store or in the preferences; whichever changed wins.
    fn apply_levels(&mut self, cx: &mut Ctx) {
        if cx.state.get(state::MUTED) != self.muted {
            cx.preferences.edit().muted = !self.muted;
        }
        self.muted = cx.preferences.load().muted;
        cx.state.set(state::MUTED, self.muted);
        cx.sound
            .set_levels(cx.preferences.load().volumes, self.muted);
    }
}

fn words(notice: &Notice) -> Text<'static> {
    match notice {
        Notice::Restored(_) => Text::StorageRestored,
        Notice::StartedFresh(_) => Text::StorageStartedFresh,
        Notice::NotSaved(Fault::InUse) => Text::StorageInUse,
        Notice::NotSaved(Fault::Refused(Refusal::Newer { .. })) => Text::StorageNewer,
        Notice::NotSaved(Fault::Refused(_)) => Text::StorageUnreadable,
        Notice::NotSaved(Fault::Unavailable(_)) => Text::StorageNotSaved,
    }
}
