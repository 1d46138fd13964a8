//! Linux. ALSA's default device is the sound server's, where there is one.

use super::{Mix, RATE};
use crate::pack::meta;
use quad_alsa_sys::*;
use std::ffi::{CStr, c_int};
use std::io::{Error, Result};
use std::ptr;
use std::time::{Duration, Instant};

const DEVICES: [&CStr; 2] = [c"default", c"pipewire"];
/// A machine that runs out of sound twice within this time is given a longer buffer.
const TOO_OFTEN: Duration = Duration::from_secs(2);
const LONGEST_GROWN_BUFFER: Duration = Duration::from_millis(100);

pub fn play(mut mix: Mix) -> Result<()> {
    // One half plays while the other is filled.
    let mut buffer = Duration::from_millis(meta().sound_buffer_ms.into()) * 2;
    let mut device = Pcm::open(buffer)?;
    let mut samples = Vec::new();
    let mut last_underrun: Option<Instant> = None;
    while !mix.flags.is_closed() {
        samples.resize(device.period_frames * 2, 0.0);
        mix.fill(&mut samples);
        let has_run_out = device.write(&samples)?;
        if has_run_out {
            let before = last_underrun.replace(Instant::now());
            let is_too_often = before.is_some_and(|before| before.elapsed() < TOO_OFTEN);
            if is_too_often && buffer * 2 <= LONGEST_GROWN_BUFFER {
                buffer *= 2;
                // A card may allow only one user.
                drop(device);
                device = Pcm::open(buffer)?;
            }
        }
    }
    Ok(())
}

// SAFETY, for each call: the handle is open until it is dropped, and stays on one thread.
struct Pcm {
    handle: *mut snd_pcm_t,
    period_frames: usize,
}

impl Pcm {
    fn open(buffer: Duration) -> Result<Self> {
        Self::open_named(DEVICES[0], buffer).or_else(|_| Self::open_named(DEVICES[1], buffer))
    }

    fn open_named(name: &CStr, buffer: Duration) -> Result<Self> {
        const MAY_RESAMPLE: c_int = 1;

        let mut handle = ptr::null_mut();
        check(unsafe { snd_pcm_open(&mut handle, name.as_ptr(), SND_PCM_STREAM_PLAYBACK, 0) })?;
        let mut pcm = Self {
            handle,
            period_frames: 0,
        };
        let format = SND_PCM_FORMAT_FLOAT_LE;
        let access = SND_PCM_ACCESS_RW_INTERLEAVED;
        let micros = buffer.as_micros() as u32;
        check(unsafe {
            snd_pcm_set_params(handle, format, access, 2, RATE, MAY_RESAMPLE, micros)
        })?;
        let (mut buffer_frames, mut period_frames) = (0, 0);
        check(unsafe { snd_pcm_get_params(handle, &mut buffer_frames, &mut period_frames) })?;
        pcm.period_frames = period_frames as usize;
        Ok(pcm)
    }

    /// Waits for room. True if the device had run out of sound meanwhile.
    fn write(&mut self, mut stereo: &[f32]) -> Result<bool> {
        const SILENTLY: c_int = 1;

        let mut has_run_out = false;
        while !stereo.is_empty() {
            let frames = (stereo.len() / 2) as snd_pcm_uframes_t;
            let result = unsafe { snd_pcm_writei(self.handle, stereo.as_ptr().cast(), frames) };
            match usize::try_from(result) {
                Ok(written) => stereo = &stereo[written * 2..],
                Err(_) => {
                    check(unsafe { snd_pcm_recover(self.handle, result as c_int, SILENTLY) })?;
                    has_run_out = true;
                }
            }
        }
        Ok(has_run_out)
    }
}

impl Drop for Pcm {
    fn drop(&mut self) {
        unsafe { snd_pcm_close(self.handle) };
    }
}

fn check(code: c_int) -> Result<()> {
    if code < 0 {
        return Err(Error::from_raw_os_error(-code));
    }
    Ok(())
}
