//! Which piece plays, how it takes over from the last, and which pieces stay decoded.
//! Calls only note a wish. The last one of a frame is carried out when the frame ends.

use super::Sound;
use super::fader::Fader;
use super::voices::{MUSIC_SLOTS, Voice};
use crate::pack::{KeyOf, MusicId};
use crate::platform::PlayParams;

/// How long a piece plays on while the next is decoded.
const PATIENCE_SECONDS: f32 = 2.0;

/// A piece of music, and how it comes in.
///
/// ```
/// use game::prelude::scenes::*;
///
/// fn start_fight(cx: &mut Ctx, fanfare: Music, theme: Music) {
///     cx.sound.cue_music(MusicCue::new(theme).intro(fanfare).fade(1.5));
/// }
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MusicCue {
    music: MusicId,
    intro: Option<MusicId>,
    fade_seconds: f32,
}

impl<Music: KeyOf<MusicId>> From<Music> for MusicCue {
    fn from(music: Music) -> Self {
        Self::new(music)
    }
}

impl MusicCue {
    /// It cuts in at once, as with `Sound::music`.
    pub const fn new(music: impl KeyOf<MusicId>) -> Self {
        Self {
            music: MusicId::of(music),
            intro: None,
            fade_seconds: 0.0,
        }
    }

    /// Plays `intro` once, straight into the loop.
    pub const fn intro(mut self, intro: impl KeyOf<MusicId>) -> Self {
        self.intro = Some(MusicId::of(intro));
        self
    }

    /// Fades in over `seconds`, while the piece before it fades out.
    pub const fn fade(mut self, seconds: f32) -> Self {
        self.fade_seconds = seconds;
        self
    }

    fn params(self) -> PlayParams {
        PlayParams {
            intro: self.intro.map(MusicId::clip),
            ..PlayParams::plain(self.music.clip(), 1.0)
        }
    }
}

#[derive(Default)]
pub(super) struct Playlist {
    wanted: Option<PlayParams>,
    /// How long the change to `wanted` takes.
    fade_seconds: f32,
    seconds_waited: f32,
    pieces: Vec<Piece>,
}

/// Music that is in memory, or soon will be.
struct Piece {
    params: PlayParams,
    /// The depth of the lowest scene that has asked for it ahead.
    holder: Option<usize>,
    /// Whether the back end has been told.
    prepared: bool,
}

impl Playlist {
    pub fn let_go(&mut self, depth: usize) {
        for piece in &mut self.pieces {
            if piece.holder == Some(depth) {
                piece.holder = None;
            }
        }
    }

    pub fn forget_prepared(&mut self) {
        for piece in &mut self.pieces {
            piece.prepared = false;
        }
    }

    /// `renew` is true of those that it makes into other music.
    #[cfg(debug_assertions)]
    pub fn renew(&mut self, renew: fn(&mut PlayParams) -> bool) {
        if let Some(wanted) = &mut self.wanted {
            renew(wanted);
        }
        for piece in &mut self.pieces {
            piece.prepared &= !renew(&mut piece.params);
        }
    }

    fn add(&mut self, params: PlayParams) -> &mut Piece {
        let is_known = |piece: &Piece| piece.params.has_same_clips(&params);
        let place = self.pieces.iter().position(is_known);
        let place = place.unwrap_or(self.pieces.len());
        if place == self.pieces.len() {
            self.pieces.push(Piece {
                params,
                holder: None,
                prepared: false,
            });
        }
        &mut self.pieces[place]
    }
}

impl Sound {
    /// Loops `music` from the end of this frame, or as soon as it can sound. The same
    /// piece plays on.
    pub fn music(&mut self, music: impl KeyOf<MusicId>) {
        self.cue_music(MusicCue::new(music));
    }

    /// Like `music`, with a fade or an intro.
    pub fn cue_music(&mut self, cue: MusicCue) {
        self.playlist.wanted = Some(cue.params());
        self.playlist.fade_seconds = cue.fade_seconds;
    }

    /// A scene that starts music calls this, or `fade_out_music`, in a cleanup.
    pub fn stop_music(&mut self) {
        self.fade_out_music(0.0);
    }

    /// Like `stop_music`, over `seconds`. Stopping it meanwhile does not cut the fade short.
    pub fn fade_out_music(&mut self, seconds: f32) {
        if self.playlist.wanted.take().is_some() {
            self.playlist.fade_seconds = seconds;
        }
    }

    pub(crate) fn hold_music(&mut self, cue: MusicCue, depth: usize) {
        let piece = self.playlist.add(cue.params());
        piece.holder = Some(piece.holder.unwrap_or(depth).min(depth));
    }

    #[cfg(feature = "online")]
    pub(super) fn release_pieces(&mut self) {
        for piece in self.playlist.pieces.iter().filter(|piece| piece.prepared) {
            self.audio.release_music(&piece.params);
        }
    }

    pub(super) fn tick_music(&mut self, dt: f32) {
        let current = self.find_music(|voice| !voice.ending);
        let wanted = self.playlist.wanted;
        let playing = current.and_then(|slot| self.voices[slot]);
        if wanted.map(|music| music.clip.index) == playing.map(|voice| voice.params.clip.index) {
            self.playlist.seconds_waited = 0.0;
            self.keep_pieces(None);
        } else {
            self.playlist.seconds_waited += dt;
            self.change_music(current, wanted);
        }
    }

    fn change_music(&mut self, current: Option<usize>, wanted: Option<PlayParams>) {
        self.keep_pieces(wanted);
        let is_coming = wanted.is_some_and(|music| self.audio.is_preparing(&music));
        if is_coming && self.playlist.seconds_waited < PATIENCE_SECONDS {
            return;
        }
        let seconds = self.playlist.fade_seconds;
        if let Some(slot) = current {
            match &mut self.voices[slot] {
                Some(voice) if seconds > 0.0 => voice.fade_away(seconds),
                _ => self.stop(slot),
            }
        }
        if let Some(music) = wanted
            && !is_coming
        {
            self.bring_in(music, seconds);
        }
    }

    fn bring_in(&mut self, music: PlayParams, seconds: f32) {
        // A piece that is still fading away comes back from where it is.
        if let Some(slot) = self.find_music(|voice| voice.params.clip.index == music.clip.index)
            && let Some(voice) = &mut self.voices[slot]
        {
            voice.ending = false;
            voice.fader.head_for(1.0, seconds);
            return;
        }
        let mut voice = Voice::new(music);
        if seconds > 0.0 {
            voice.fader = Fader::at(0.0);
            voice.fader.head_for(1.0, seconds);
        }
        self.start(self.quietest_music_slot(), voice);
    }

    fn find_music(&self, is_it: impl Fn(&Voice) -> bool) -> Option<usize> {
        let mut slots = MUSIC_SLOTS.into_iter();
        slots.find(|&slot| self.voices[slot].as_ref().is_some_and(&is_it))
    }

    /// The first that is free, or else the one that has faded away the furthest.
    fn quietest_music_slot(&self) -> usize {
        let mut quietest = (MUSIC_SLOTS[0], f32::INFINITY);
        for slot in MUSIC_SLOTS {
            match &self.voices[slot] {
                None => return slot,
                Some(voice) if voice.ending && voice.fader.level() < quietest.1 => {
                    quietest = (slot, voice.fader.level());
                }
                Some(_) => {}
            }
        }
        quietest.0
    }

    /// Has the back end keep what plays, what a scene holds and what comes `next`, and no more.
    fn keep_pieces(&mut self, next: Option<PlayParams>) {
        if let Some(next) = next {
            self.playlist.add(next);
        }
        self.playlist.pieces.retain_mut(|piece| {
            let is_it = |other: &PlayParams| other.has_same_clips(&piece.params);
            let mut voices = self.voices.iter().flatten();
            let is_needed = piece.holder.is_some()
                || next.as_ref().is_some_and(is_it)
                || voices.any(|voice| is_it(&voice.params));
            match (piece.prepared, is_needed) {
                (false, true) => self.audio.prepare_music(&piece.params),
                (true, false) => self.audio.release_music(&piece.params),
                _ => {}
            }
            piece.prepared = is_needed;
            is_needed
        });
    }
}
