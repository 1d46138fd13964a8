//! The sounds that belong to a scene, and end with it.

use super::{Ctx, Scope};
use crate::pack::{KeyOf, SfxId};
use crate::services::sound::{MusicCue, SoundLoop, Voicing};

impl<S: 'static> Scope<S> {
    /// Repeats an effect until it is stopped or the scene ends. It is silent while the game is
    /// paused or the scene is covered.
    ///
    /// ```
    /// use game::prelude::scenes::*;
    ///
    /// #[derive(Default)]
    /// struct Race {
    ///     engine: SoundLoop,
    /// }
    ///
    /// impl Scene for Race {
    ///     fn create(&mut self, cx: &mut Ctx, scope: &mut Scope<Self>) {
    ///         self.engine = scope.loop_sound(cx, Sfx::UiMove, Voicing::new().volume(0.0));
    ///         cx.sound.fade_loop(self.engine, 1.0, 2.0);
    ///     }
    /// }
    /// ```
    pub fn loop_sound(
        &mut self,
        cx: &mut Ctx,
        sfx: impl KeyOf<SfxId>,
        voicing: Voicing,
    ) -> SoundLoop {
        cx.sound.start_loop(SfxId::of(sfx), voicing, self.depth)
    }

    /// Plays a `Music` or a cue, and stops the music when the scene ends.
    /// If the next scene asks for the same piece, it plays on.
    pub fn music(&mut self, cx: &mut Ctx, music: impl Into<MusicCue>) {
        cx.sound.cue_music(music.into());
        self.cleanup(|_, cx| cx.sound.stop_music());
    }

    /// Decodes a piece now and keeps it until the scene ends, so that it can start at once.
    pub fn prepare_music(&mut self, cx: &mut Ctx, cue: MusicCue) {
        cx.sound.hold_music(cue, self.depth);
    }
}
