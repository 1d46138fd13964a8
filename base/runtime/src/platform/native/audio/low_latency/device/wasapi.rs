//! Windows. A stream stays on the device that it was opened on, so this follows the default one.

use super::{LONGEST_SILENCE, Mix, RATE};
use crate::pack::meta;
use ::wasapi::{Device, DeviceEnumerator, Direction, SampleType, StreamMode};
use ::wasapi::{WasapiError, WaveFormat};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;
use std::time::Duration;
use windows_sys::Win32::System::Threading::{
    GetCurrentThread, SetThreadPriority, THREAD_PRIORITY_TIME_CRITICAL,
};

const BETWEEN_LOOKS: Duration = Duration::from_secs(1);

type Result<T> = std::result::Result<T, WasapiError>;

pub fn play(mut mix: Mix) -> Result<()> {
    // SAFETY: the handle stands for this thread, and needs no closing.
    unsafe { SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_TIME_CRITICAL) };
    let mut device = default_device()?;
    let (sender, defaults) = channel();
    thread::spawn(move || watch_default_device(&sender));
    loop {
        let outcome = play_on(&device, &mut mix, &defaults);
        let next = default_device()?;
        if mix.flags.is_closed() || (outcome.is_err() && next.get_id()? == device.get_id()?) {
            return outcome;
        }
        mix.flags.has_moved.store(true, Relaxed);
        device = next;
    }
}

/// Returns when it is closed, or another device has become the default.
fn play_on(device: &Device, mix: &mut Mix, defaults: &Receiver<String>) -> Result<()> {
    const TICKS_A_MILLISECOND: i64 = 10_000;

    let id = device.get_id()?;
    let mut client = device.get_iaudioclient()?;
    let format = WaveFormat::new(32, 32, &SampleType::Float, RATE as usize, 2, None);
    let mode = StreamMode::EventsShared {
        autoconvert: true,
        // One half plays while the other is filled.
        buffer_duration_hns: i64::from(meta().sound_buffer_ms) * 2 * TICKS_A_MILLISECOND,
    };
    client.initialize_client(&format, &Direction::Render, &mode)?;
    let has_room = client.set_get_eventhandle()?;
    let output = client.get_audiorenderclient()?;
    client.start_stream()?;

    let mut samples = Vec::new();
    let mut bytes = Vec::new();
    while !mix.flags.is_closed() && defaults.try_iter().all(|default| default == id) {
        let frames = client.get_available_space_in_frames()? as usize;
        samples.resize(frames * 2, 0.0);
        mix.fill(&mut samples);
        bytes.clear();
        bytes.extend(samples.iter().flat_map(|sample| sample.to_le_bytes()));
        output.write_to_device(frames, &bytes, None)?;
        has_room.wait_for_event(LONGEST_SILENCE.as_millis() as u32)?;
    }
    client.stop_stream()
}

/// Asking can take longer than a buffer lasts, so it has a thread of its own.
fn watch_default_device(defaults: &Sender<String>) {
    loop {
        thread::sleep(BETWEEN_LOOKS);
        if let Ok(id) = default_device().and_then(|device| device.get_id())
            && defaults.send(id).is_err()
        {
            return;
        }
    }
}

fn default_device() -> Result<Device> {
    ::wasapi::initialize_mta().ok()?;
    DeviceEnumerator::new()?.get_default_device(&Direction::Render)
}
