//! How near is near enough, in pixels. Each must be more than the one before.

/// An overlap thinner than this is a float's rounding, and stops nothing that moves along it.
/// That holds up to 100,000 pixels from (0, 0).
pub const SKIN: f32 = 1.0 / 64.0;
/// A body that is deeper than this in a moving solid must get out, or be crushed.
pub const CRUSHING: f32 = SKIN * 1.5;
/// This far from a wall, on either side, is against it. What is any deeper is inside.
pub const FLUSH: f32 = SKIN * 2.0;
/// Rounding could take a shape that is thinner than this through a wall with no thickness.
pub const THINNEST: f32 = SKIN * 4.0;
/// Shapes that are drawn by hand miss each other at a seam by up to this.
pub const SEAM: f32 = 1.0;
/// A seam's lip is one with this much clear way beyond it. Anything else is the foot of a slope.
pub const PAST_A_SEAM: f32 = SEAM * 4.0;
