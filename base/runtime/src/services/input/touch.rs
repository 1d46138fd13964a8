//! Where the on-screen buttons are, in physical pixels. They hug the window's corners, so they
//! fill the letterbox margins first and cover the picture only with what does not fit there.

use crate::kernel::{Insets, Spot, Viewport};
use crate::pack::SpriteId;
use crate::rules::{ActionId, MenuAction};
use macroquad::math::{Vec2, vec2};

/// A share of the window's shorter side: about 12 mm on a phone.
const BUTTON_SIZE: f32 = 0.18;

/// One on-screen button.
#[derive(Clone, Copy, Debug)]
pub struct TouchButton {
    /// What it holds while touched.
    pub action: ActionId,
    /// Its picture.
    pub icon: SpriteId,
    /// In physical pixels.
    pub centre: Vec2,
    /// Its width and height, in physical pixels.
    pub size: f32,
}

/// The button of each action that declares one, laid out for this window.
pub fn touch_buttons(viewport: Viewport) -> impl Iterator<Item = TouchButton> {
    buttons_clear_of(Insets::default(), viewport)
}

pub(crate) fn buttons_clear_of(
    insets: Insets,
    viewport: Viewport,
) -> impl Iterator<Item = TouchButton> {
    let window = viewport.window;
    let far = window - vec2(insets.right, insets.bottom);
    let size = (window.min_element() * BUTTON_SIZE).round();
    let pitch = size * 1.1;
    // One button fits a phone's side margin, so the right thumb's are stacked there.
    let stacked = viewport.picture().x > size * 0.75;
    let is_upright = window.y > window.x;
    let offset = move |slot: u8, stacked: bool| {
        let cell = vec2(f32::from(slot % 2), f32::from(slot / 2));
        let cell = if stacked { vec2(cell.y, cell.x) } else { cell };
        (cell + 0.55) * pitch
    };
    ActionId::all().filter_map(move |action| {
        let (spot, icon) = action.spec().touch?;
        let centre = match spot {
            Spot::Left(slot) => vec2(insets.left, far.y) + offset(slot, false) * vec2(1.0, -1.0),
            Spot::Right(slot) => far - offset(slot, stacked),
            Spot::Top if stacked || is_upright => {
                vec2(far.x - pitch * 0.55, insets.top + pitch * 0.55)
            }
            Spot::Top => vec2(far.x - pitch * 0.55, insets.top + pitch),
        };
        let size = if spot == Spot::Top { size * 0.7 } else { size };
        Some(TouchButton {
            action,
            icon,
            centre,
            size,
        })
    })
}

/// The nearest button in reach. Reach is wider than the picture, as players do not look
/// at their thumbs.
pub(super) fn action_at(viewport: Viewport, insets: Insets, finger: Vec2) -> Option<ActionId> {
    let distance = |button: &TouchButton| button.centre.distance(finger);
    let in_reach =
        buttons_clear_of(insets, viewport).filter(|button| distance(button) < button.size * 0.9);
    in_reach
        .min_by(|a, b| distance(a).total_cmp(&distance(b)))
        .map(|button| button.action)
}

/// The mouse is exact, so it gets no extra reach.
pub(super) fn is_on_pause(viewport: Viewport, insets: Insets, mouse: Vec2) -> bool {
    buttons_clear_of(insets, viewport).any(|button| {
        button.action == MenuAction::Pause.id() && button.centre.distance(mouse) < button.size / 2.0
    })
}
