//! Debug builds only: moves what is playing on to the files that `cargo xtask dev` has sent.

use super::Sound;
use super::voices::SLOTS;
use crate::pack::{Pack, pack};
use crate::platform::PlayParams;

impl Sound {
    /// A loop or a piece of music that has changed begins again. The rest play on.
    pub(crate) fn catch_up(&mut self, before: &Pack) {
        for (old, new) in before.clips.iter().zip(pack().clips) {
            if old.file != new.file && !new.looped {
                // So that it is ready the first time that it is played.
                self.audio.prepare_music(&PlayParams::plain(new, 1.0));
            }
        }
        for slot in 0..SLOTS {
            if let Some(voice) = &mut self.voices[slot]
                && voice.params.looped
                && renew(&mut voice.params)
            {
                voice.started = false;
                self.audio.stop(slot);
            }
        }
        self.playlist.renew(renew);
    }
}

/// True if it is another sound now.
fn renew(params: &mut PlayParams) -> bool {
    let before = *params;
    params.clip = &pack().clips[before.clip.index];
    params.intro = before.intro.map(|intro| &pack().clips[intro.index]);
    !params.has_same_clips(&before)
}
