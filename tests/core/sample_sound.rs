//! The sound service, on the sample's clips and a back end that remembers each slot.

use crate::probe::{Log, Probe, STEP};
use game::app::{Harness, Options};
use game::keys::{Clip, Dialog, Music, Sfx};
use game::platform::Audio;
use game::services::{preferences::Volumes, sound::VOICES};
use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

#[derive(Clone, Default)]
struct Slots(Rc<RefCell<BTreeMap<usize, (&'static str, f32)>>>);

impl Slots {
    fn percents(&self, clip: &Clip) -> Vec<u32> {
        let slots = self.0.borrow();
        let playing = slots.values().filter(|(source, _)| *source == clip.source);
        playing
            .map(|(_, volume)| (volume * 100.0).round() as u32)
            .collect()
    }
}

impl Audio for Slots {
    fn play(&mut self, slot: usize, clip: &'static Clip, volume: f32) -> bool {
        self.0.borrow_mut().insert(slot, (clip.source, volume));
        true
    }

    fn set_volume(&mut self, slot: usize, volume: f32) {
        self.0
            .borrow_mut()
            .entry(slot)
            .and_modify(|voice| voice.1 = volume);
    }

    fn stop(&mut self, slot: usize) {
        self.0.borrow_mut().remove(&slot);
    }

    fn suspend(&mut self, _: bool) {}

    fn poll_error(&mut self) -> Option<String> {
        None
    }
}

/// Music and a spoken line are playing.
fn start() -> (Harness, Slots) {
    let slots = Slots::default();
    let mut game = Harness::with(Options {
        audio: Some(Box::new(slots.clone())),
        ..Options::default()
    });
    game.cx.scenes.replace(Probe::<()>::new(&Log::new()));
    game.frame(STEP).cx.sound.music(Music::Boss);
    game.cx.sound.say(Dialog::BossThreat);
    game.frame(STEP);
    (game, slots)
}

#[test]
fn each_volume_and_mute_reach_what_is_already_playing() {
    let (mut game, slots) = start();
    game.cx.sound.play(Sfx::GameOver);
    let levels = || {
        [
            Music::Boss.clip(),
            Sfx::GameOver.clip(),
            Dialog::BossThreat.clip(),
        ]
        .map(|c| slots.percents(c))
    };
    game.cx.preferences.edit().volumes = Volumes {
        master: 50,
        music: 20,
        effects: 40,
        dialog: 60,
    };
    game.frame(STEP).cx.preferences.edit().muted = true;
    assert_eq!(levels(), [[10], [20], [30]]);
    game.frame(STEP).cx.preferences.edit().muted = false;
    assert_eq!(levels(), [[0], [0], [0]]);
    game.frame(STEP);
    assert_eq!(levels(), [[10], [20], [30]]);
}

#[test]
fn at_the_cap_the_oldest_effect_gives_way_and_music_and_speech_do_not() {
    let (mut game, slots) = start();
    game.cx.sound.play(Sfx::GameOver);
    for _ in 0..VOICES {
        game.frame(0.04).cx.sound.play(Sfx::BossDown);
    }
    assert_eq!(slots.0.borrow().len(), VOICES);
    assert!(slots.percents(Sfx::GameOver.clip()).is_empty());
    assert_eq!(slots.percents(Sfx::BossDown.clip()).len(), VOICES - 2);
}

#[test]
fn copies_of_an_effect_in_one_moment_sound_once() {
    let (mut game, slots) = start();
    (0..5).for_each(|_| game.cx.sound.play(Sfx::Coin));
    assert_eq!(slots.percents(Sfx::Coin.clip()).len(), 1);
}

#[test]
fn asking_again_for_the_same_music_does_not_restart_it() {
    let (mut game, _) = start();
    game.cx.sound.stop_music();
    game.cx.sound.music(Music::Boss);
    assert_eq!(
        game.frame(STEP).cx.sound.audible_plays(Music::Boss.clip()),
        1
    );
}
