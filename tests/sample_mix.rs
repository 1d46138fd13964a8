//! Listens to what quad-snd really sends to the sound card, which ALSA is told is a pipe.
//! It has a process to itself because it sets a variable and the mixer never stops.

#![cfg(target_os = "linux")]

#[path = "../src/base/platform/native/audio/convert.rs"]
mod convert;

use audrey::hound::WavReader;
use game::app::{Harness, Options};
use game::keys::Music;
use game::platform::{self, Event};
use game::services::preferences::Volumes;
use std::fs::{self, File};
use std::io::Read;
use std::{process::Command, thread, time::Duration};

/// The frames that quad-snd mixes at a time.
const BUFFER: usize = 4096;

/// Hears the left channel, and knows where the music should have got to.
struct Ear {
    pipe: File,
    music: Vec<f32>,
    position: Option<usize>,
}

impl Ear {
    /// Whether the next buffer is the music at this gain, sample for sample.
    fn hears(&mut self, gain: f32) -> bool {
        let mut bytes = [0; BUFFER * 8];
        self.pipe.read_exact(&mut bytes).unwrap();
        let heard: Vec<_> = bytes
            .as_chunks()
            .0
            .iter()
            .step_by(2)
            .map(|&sample| f32::from_le_bytes(sample))
            .collect();
        let Some(start) = self
            .position
            .or(heard.iter().any(|&sample| sample != 0.0).then_some(0))
        else {
            return false;
        };
        self.position = Some((start + BUFFER) % self.music.len());
        heard
            .iter()
            .zip(&self.music[start..])
            .all(|(heard, wanted)| (heard - wanted * gain).abs() < 1e-5)
    }

    /// Waits for a change to come through the threads and the pipe, then wants it to last.
    #[track_caller]
    fn settles_on(&mut self, game: &mut Harness, gain: f32, buffers: usize) {
        let arrived = (0..6000).any(|_| {
            game.frame(0.0);
            thread::sleep(Duration::from_millis(10));
            (0..4).all(|_| self.hears(gain))
        });
        assert!(arrived, "the music never came at gain {gain}");
        assert!(
            (0..buffers).all(|_| self.hears(gain)),
            "the music broke before frame {:?}",
            self.position
        );
    }
}

#[test]
fn music_loops_without_a_seam_and_follows_the_volumes_mute_and_focus() {
    let folder = tempfile::tempdir().unwrap();
    let (pipe, config) = (folder.path().join("pipe"), folder.path().join("alsa.conf"));
    assert!(
        Command::new("mkfifo")
            .arg(&pipe)
            .status()
            .unwrap()
            .success()
    );
    let device = format!(
        "pcm.!default {{ type file; slave.pcm {{ type null }}; file {pipe:?}; format \"raw\" }}"
    );
    fs::write(&config, device).unwrap();
    // SAFETY: this is the only test here, and it has started no thread yet.
    unsafe { std::env::set_var("ALSA_CONFIG_PATH", config) };

    let wav = convert::for_mixer(Music::Title.clip().bytes, true, || ()).unwrap();
    let wav = WavReader::new(&wav[..]).unwrap();
    let channels = wav.spec().channels.into();
    let music: Vec<f32> = wav
        .into_samples()
        .step_by(channels)
        .map(Result::unwrap)
        .collect();
    let two_loops = 2 * music.len() / BUFFER;
    // Open for writing too, so that the mixer's last buffers never meet a closed pipe.
    let pipe = File::options().read(true).write(true).open(pipe).unwrap();
    let ear = Box::leak(Box::new(Ear {
        pipe,
        music,
        position: None,
    }));
    let mut game = Harness::with(Options {
        audio: Some(platform::speaker()),
        ..Options::default()
    });

    ear.settles_on(&mut game, 0.8 * 0.7, two_loops);
    game.cx.preferences.edit().volumes = Volumes {
        master: 50,
        music: 50,
        effects: 0,
        dialog: 0,
    };
    ear.settles_on(&mut game, 0.25, 20);
    for (muted, gain) in [(true, 0.0), (false, 0.25)] {
        game.cx.preferences.edit().muted = muted;
        ear.settles_on(&mut game, gain, 20);
    }
    for (focused, gain) in [(false, 0.0), (true, 0.25)] {
        ear.settles_on(game.send(Event::Focus(focused)), gain, 20);
    }
    assert_eq!(game.errors(), [""; 0]);
}
