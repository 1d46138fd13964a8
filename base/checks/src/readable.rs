//! Every screen can be read: its texts fit, and stand out from what is behind them.

use crate::fit::assert_every_screen_fits;
use base_runtime::app::Harness;
use base_runtime::shell::front;
use macroquad::color::Color;

/// What WCAG 2 asks of ordinary text.
const LEAST_CONTRAST: f32 = 4.5;

pub fn text_fits_in_every_language() {
    assert_every_screen_fits(&mut Harness::at(front().home()));
}

pub fn the_themes_text_stands_out() {
    let texts = [
        ("text", front().theme.text),
        ("quiet", front().theme.quiet),
        ("accent", front().theme.accent),
    ];
    let backings = [
        ("ink", front().theme.ink),
        ("panel", front().theme.panel),
        ("focus", front().theme.focus),
    ];
    for (text_name, text) in texts {
        for (backing_name, backing) in backings {
            let contrast = contrast(text, backing);
            assert!(
                contrast >= LEAST_CONTRAST,
                "the theme's {text_name} on its {backing_name} has a contrast of {contrast:.1}, \
                 under {LEAST_CONTRAST}: make one lighter or the other darker in THEME"
            );
        }
    }
}

fn contrast(a: Color, b: Color) -> f32 {
    let lighter = luminance(a).max(luminance(b));
    let darker = luminance(a).min(luminance(b));
    (lighter + 0.05) / (darker + 0.05)
}

fn luminance(color: Color) -> f32 {
    0.2126 * linear(color.r) + 0.7152 * linear(color.g) + 0.0722 * linear(color.b)
}

fn linear(srgb: f32) -> f32 {
    if srgb <= 0.04045 {
        srgb / 12.92
    } else {
        ((srgb + 0.055) / 1.055).powf(2.4)
    }
}
