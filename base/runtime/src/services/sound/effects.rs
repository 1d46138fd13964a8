//! Effects that play once.

use super::voices::{EFFECT_SLOTS, Voice};
use super::{Sound, Voicing};
use crate::pack::{KeyOf, SfxId, SfxSetId};

/// Copies of one effect that start this close together would only add up to a louder one.
const SAME_MOMENT: f32 = 0.03;
/// Unless their pans are this far apart.
const SAME_SIDE: f32 = 0.5;

impl Sound {
    /// An effect that cannot sound now, such as before a browser allows audio, is dropped.
    pub fn play(&mut self, sfx: impl KeyOf<SfxId>) {
        self.play_with(sfx, Voicing::new());
    }

    /// Like `play`, with a volume, a pitch, a pan or a priority.
    pub fn play_with(&mut self, sfx: impl KeyOf<SfxId>, voicing: Voicing) {
        let sfx = SfxId::of(sfx);
        if !self.has_just_played(sfx, voicing) {
            self.start_effect(sfx, voicing);
        }
    }

    /// Like `play_with`, for any member of `set` but the one that played last.
    pub fn play_any(&mut self, set: impl KeyOf<SfxSetId>, voicing: Voicing) {
        let set = SfxSetId::of(set);
        let members = set.members();
        if members
            .iter()
            .any(|&sfx| self.has_just_played(sfx, voicing))
        {
            return;
        }
        let count = members.len() as u32;
        let member = match self.last_members[set.index()] {
            Some(last) => (last + 1 + self.rng.below(count - 1)) % count,
            None => self.rng.below(count),
        };
        if self.start_effect(members[member as usize], voicing) {
            self.last_members[set.index()] = Some(member);
        }
    }

    fn start_effect(&mut self, sfx: SfxId, voicing: Voicing) -> bool {
        let Some(slot) = self.slot_for(EFFECT_SLOTS, voicing.priority) else {
            return false;
        };
        let mut voice = Voice::new(voicing.render(sfx, &mut self.rng));
        voice.voicing = voicing;
        self.start(slot, voice)
    }

    /// Whether a copy that is as loud and as important began in this same moment.
    fn has_just_played(&self, sfx: SfxId, voicing: Voicing) -> bool {
        self.voices[EFFECT_SLOTS].iter().flatten().any(|voice| {
            voice.params.clip.index == sfx.clip().index
                && voice.age < SAME_MOMENT
                && voice.voicing.pitch == voicing.pitch
                && (voice.voicing.pan - voicing.pan).abs() < SAME_SIDE
                && voice.voicing.volume >= voicing.volume
                && voice.voicing.priority >= voicing.priority
        })
    }
}
