//! Windows' default sound device, fed from a ring of buffers.

use super::super::convert::RATE;
use super::voices::Frame;
use std::ptr;
use windows_sys::Win32::Foundation::{CloseHandle, HANDLE, WAIT_OBJECT_0};
use windows_sys::Win32::Media::{Audio::*, MMSYSERR_NOERROR, Multimedia::WAVE_FORMAT_IEEE_FLOAT};
use windows_sys::Win32::System::Threading::{CreateEventW, WaitForSingleObject};

/// Together they last 70 ms. Raise `BUFFERS` if players hear crackling.
const BUFFERS: usize = 6;
const FRAMES: usize = 512;
/// A device that takes nothing for this long has gone.
const PATIENCE_MILLISECONDS: u32 = 2000;
const HEADER_LENGTH: u32 = size_of::<WAVEHDR>() as u32;

pub struct Lost;

/// `WAVEHDR` is packed, and its flags must be aligned to be read.
#[repr(C, align(8))]
struct Buffer {
    header: WAVEHDR,
    frames: [Frame; FRAMES],
}

pub struct Device {
    handle: HWAVEOUT,
    /// Set whenever a buffer has been played.
    event: HANDLE,
    /// Raw, because Windows uses them from its own thread. The next to fill comes first.
    buffers: Vec<*mut Buffer>,
}

// SAFETY: it owns its buffers, and Windows lets any thread use the handles.
unsafe impl Send for Device {}

impl Device {
    pub fn open() -> Option<Self> {
        let format = WAVEFORMATEX {
            wFormatTag: WAVE_FORMAT_IEEE_FLOAT as u16,
            nChannels: 2,
            nSamplesPerSec: RATE,
            nAvgBytesPerSec: RATE * size_of::<Frame>() as u32,
            nBlockAlign: size_of::<Frame>() as u16,
            wBitsPerSample: 32,
            cbSize: 0,
        };
        let mut device = Self {
            handle: ptr::null_mut(),
            // SAFETY: it is given no pointer.
            event: unsafe { CreateEventW(ptr::null(), 0, 0, ptr::null()) },
            buffers: Vec::new(),
        };
        let (which, how) = (WAVE_MAPPER, CALLBACK_EVENT);
        // SAFETY: the callback is an event, as `how` says.
        check(unsafe {
            waveOutOpen(
                &mut device.handle,
                which,
                &format,
                device.event as usize,
                0,
                how,
            )
        })
        .ok()?;
        for _ in 0..BUFFERS {
            device.add_buffer().ok()?;
        }
        Some(device)
    }

    fn add_buffer(&mut self) -> Result<(), Lost> {
        let buffer = Box::into_raw(Box::new(Buffer {
            header: WAVEHDR::default(),
            frames: [[0.0; 2]; FRAMES],
        }));
        self.buffers.push(buffer);
        // SAFETY: the buffer stays where it is until `drop` has taken it back from Windows.
        check(unsafe {
            (*buffer).header.lpData = (&raw mut (*buffer).frames).cast();
            (*buffer).header.dwBufferLength = size_of::<[Frame; FRAMES]>() as u32;
            waveOutPrepareHeader(self.handle, &raw mut (*buffer).header, HEADER_LENGTH)
        })
    }

    /// Waits for a buffer to come free, has it filled, and queues it.
    pub fn play(&mut self, fill: impl FnOnce(&mut [Frame])) -> Result<(), Lost> {
        let buffer = self.buffers[0];
        // SAFETY: the buffer is alive, and Windows changes its flags at any time.
        while unsafe { (&raw const (*buffer).header.dwFlags).read_volatile() } & WHDR_INQUEUE != 0 {
            // SAFETY: the event is its own.
            if unsafe { WaitForSingleObject(self.event, PATIENCE_MILLISECONDS) } != WAIT_OBJECT_0 {
                return Err(Lost);
            }
        }
        self.buffers.rotate_left(1);
        // SAFETY: Windows has finished with this buffer until it is written again.
        check(unsafe {
            fill(&mut (*buffer).frames);
            waveOutWrite(self.handle, &raw mut (*buffer).header, HEADER_LENGTH)
        })
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: the handles are its own, and a buffer that Windows will not give back is leaked.
        unsafe {
            waveOutReset(self.handle);
            for &buffer in &self.buffers {
                let header = &raw mut (*buffer).header;
                if check(waveOutUnprepareHeader(self.handle, header, HEADER_LENGTH)).is_ok() {
                    drop(Box::from_raw(buffer));
                }
            }
            waveOutClose(self.handle);
            CloseHandle(self.event);
        }
    }
}

fn check(answer: u32) -> Result<(), Lost> {
    if answer == MMSYSERR_NOERROR {
        Ok(())
    } else {
        Err(Lost)
    }
}
