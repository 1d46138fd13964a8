//! The displays' size and refresh rate, from the RandR extension.

use super::connection::Connection;
use macroquad::math::{Vec2, vec2};
use std::slice;
use x11_dl::xrandr::{XRRModeInfo, Xrandr};

thread_local! {
    /// Never unloaded, because it leaves hooks in the connection.
    static RANDR: Option<&'static Xrandr> =
        Xrandr::open().ok().map(|randr| &*Box::leak(Box::new(randr)));
}

/// X itself tells only the size of all the monitors together.
pub fn primary_size(server: &Connection) -> Option<Vec2> {
    let randr = RANDR.with(|randr| *randr)?;
    let mut count = 0;
    // SAFETY: the types are RandR's, and the monitors are read before they are freed.
    unsafe {
        let list = (randr.XRRGetMonitors)(server.display, server.root, 1, &mut count);
        if list.is_null() {
            return None;
        }
        let monitors = slice::from_raw_parts(list, count as usize);
        let primary = monitors.iter().find(|monitor| monitor.primary != 0);
        let size = primary
            .or(monitors.first())
            .map(|monitor| vec2(monitor.width as f32, monitor.height as f32));
        (randr.XRRFreeMonitors)(list);
        size
    }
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
