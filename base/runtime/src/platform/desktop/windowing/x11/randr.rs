//! The displays' refresh rate, from the RandR extension.

use super::connection::Connection;
use std::slice;
use x11_dl::xrandr::{XRRModeInfo, Xrandr};

thread_local! {
    /// Never unloaded, because it leaves hooks in the connection.
    static RANDR: Option<&'static Xrandr> =
        Xrandr::open().ok().map(|randr| &*Box::leak(Box::new(randr)));
}

/// The most that any display can do, so that it holds on whichever the window is.
pub fn fastest_rate(server: &Connection) -> Option<f64> {
    let randr = RANDR.with(|randr| *randr)?;
    // SAFETY: the types are RandR's, and the modes are read before they are freed.
    unsafe {
        let resources = (randr.XRRGetScreenResourcesCurrent)(server.display, server.root);
        let found = resources.as_ref()?;
        let modes = slice::from_raw_parts(found.modes, found.nmode as usize);
        let fastest = modes.iter().filter_map(rate).reduce(f64::max);
        (randr.XRRFreeScreenResources)(resources);
        fastest
    }
}

/// A virtual display's modes have none.
fn rate(mode: &XRRModeInfo) -> Option<f64> {
    let dots = f64::from(mode.hTotal) * f64::from(mode.vTotal);
    Some(mode.dotClock as f64 / dots).filter(|rate| rate.is_normal())
}
