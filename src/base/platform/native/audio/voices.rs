//! The thread that owns quad-snd's context and keeps track of the voices.
//!
//! quad-snd reports a missing or lost device by panicking on its own thread, and then prints a
//! complaint for every call. [`claims_panic`] turns that into a flag.

use crate::keys::Clip;
use quad_snd::{AudioContext, PlaySoundParams, Playback, Sound};
use std::collections::HashMap;
use std::panic::PanicHookInfo;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;

const THREAD_NAME: &str = "voices";

static FAILED: AtomicBool = AtomicBool::new(false);
/// Held during each call to quad-snd, so that its thread cannot end in the middle of one.
static CALLING: Mutex<()> = Mutex::new(());

/// What the speaker asks of the thread. A `usize` is a voice's slot, and an `f32` a volume.
pub enum Command {
    /// A clip and its converted WAV file.
    Load(&'static Clip, Vec<u8>),
    Play(usize, &'static Clip, f32),
    SetVolume(usize, f32),
    Stop(usize),
    Suspend(bool),
}

/// Starts the thread, which ends when the last sender is dropped.
pub fn start() -> Sender<Command> {
    let (commands, received) = channel();
    let thread = thread::Builder::new().name(THREAD_NAME.into());
    let started = thread.spawn(move || run(received));
    if started.is_err() {
        FAILED.store(true, SeqCst);
    }
    commands
}

/// True once the device has turned out to be missing, or has been lost.
pub fn failed() -> bool {
    FAILED.load(SeqCst)
}

/// For the panic hook to call first. True if this is only the sound device failing: the game goes
/// on, and the hook should say nothing.
pub fn claims_panic(info: &PanicHookInfo) -> bool {
    if !info
        .location()
        .is_some_and(|location| location.file().contains("quad-snd"))
    {
        return false;
    }
    FAILED.store(true, SeqCst);
    if thread::current().name() != Some(THREAD_NAME) {
        // Waits for any call that is under way.
        drop(CALLING.lock());
    }
    // Where panics abort, as on Android, only a hook that never returns keeps the game alive.
    while cfg!(panic = "abort") {
        thread::park();
    }
    true
}

fn run(commands: Receiver<Command>) {
    #[cfg(target_os = "linux")]
    quieten_alsa();
    // Leaked, because dropping it panics on Android and stops nothing elsewhere.
    let context = Box::leak(Box::new(AudioContext::new()));
    let mut sounds = HashMap::new();
    let mut voices = HashMap::<usize, (Playback, f32)>::new();
    let mut gain = 1.0;

    for command in commands {
        let _calling = CALLING.lock();
        if failed() {
            return;
        }
        if let Command::Play(slot, ..) | Command::Stop(slot) = &command
            && let Some((playback, _)) = voices.remove(slot)
        {
            playback.stop(context);
        }
        match command {
            Command::Load(clip, wav) => {
                sounds.insert(clip.source, Sound::load(context, &wav));
            }
            Command::Play(slot, clip, volume) => {
                let params = PlaySoundParams {
                    looped: clip.looped,
                    volume: volume * gain,
                };
                let playback = sounds[clip.source].play(context, params);
                voices.insert(slot, (playback, volume));
            }
            Command::SetVolume(slot, new) => {
                if let Some((playback, volume)) = voices.get_mut(&slot) {
                    *volume = new;
                    playback.set_volume(context, new * gain);
                }
            }
            Command::Stop(_) => {}
            Command::Suspend(suspended) => {
                gain = if suspended { 0.0 } else { 1.0 };
                for (playback, volume) in voices.values() {
                    playback.set_volume(context, volume * gain);
                }
                // Mixing silence in the background would drain the battery.
                #[cfg(target_os = "android")]
                if suspended {
                    context.pause()
                } else {
                    context.resume()
                };
            }
        }
    }

    // The speaker has been dropped.
    let _calling = CALLING.lock();
    if !failed() {
        for sound in sounds.values() {
            sound.delete(context);
        }
    }
}

/// Left alone, ALSA prints a dozen lines about each device that it cannot open.
#[cfg(target_os = "linux")]
fn quieten_alsa() {
    unsafe extern "C" {
        fn snd_lib_error_set_handler(handler: extern "C" fn()) -> std::ffi::c_int;
    }
    extern "C" fn ignore() {}
    // SAFETY: quad-snd links ALSA. The real handler type is variadic, which stable Rust cannot
    // define; in Linux's C calling conventions a function may ignore all of its arguments.
    unsafe { snd_lib_error_set_handler(ignore) };
}
