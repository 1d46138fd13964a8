//! The size that a window opens at, until the player has chosen one.

use macroquad::math::{Vec2, vec2};

/// The room that a window takes on a small display, or on one of unknown size.
const USUAL_ROOM: Vec2 = vec2(1280.0, 720.0);
/// How much of a large display it takes.
const USUAL_SHARE: f32 = 2.0 / 3.0;
/// It leaves room for a title bar and a task bar.
const LARGEST_SHARE: f32 = 0.88;

/// For a game of `screen` game pixels.
pub(super) fn first_size(screen: Vec2, is_smooth: bool, display: Option<Vec2>) -> Vec2 {
    let (usual, largest) = match display {
        Some(display) => (
            USUAL_ROOM.max(display * USUAL_SHARE),
            display * LARGEST_SHARE,
        ),
        None => (USUAL_ROOM, USUAL_ROOM),
    };
    let zoom_to = |room: Vec2| (room / screen).min_element();
    let mut zoom = zoom_to(usual.min(largest));
    if !is_smooth {
        // Pixel art loses pixels when it is shrunk, so that is only for a display too small for it.
        zoom = zoom.floor().max(1.0).min(zoom_to(largest));
    }
    (screen * zoom).round().max(Vec2::ONE)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pixel_art_opens_at_a_whole_zoom_that_suits_the_display() {
        for (screen, display, window) in [
            ([320, 180], [1920, 1080], [1280, 720]),
            ([320, 180], [1366, 768], [960, 540]),
            ([320, 180], [3840, 2160], [2560, 1440]),
            ([1280, 1280], [2200, 2200], [1280, 1280]),
            ([1280, 1280], [2560, 1600], [1280, 1280]),
            ([1280, 1280], [1920, 1080], [950, 950]),
        ] {
            let [screen, display, window] =
                [screen, display, window].map(|[x, y]| vec2(x as f32, y as f32));
            assert_eq!(first_size(screen, false, Some(display)), window);
        }
    }

    #[test]
    fn smooth_art_takes_its_share_of_the_display() {
        let size = |display| first_size(vec2(1920.0, 1080.0), true, display);
        assert_eq!(size(None), vec2(1280.0, 720.0));
        assert_eq!(size(Some(vec2(2560.0, 1440.0))), vec2(1707.0, 960.0));
    }
}
