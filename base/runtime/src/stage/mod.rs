//! Scenes, what they may touch, and the stack that runs them.

pub(crate) mod continuing;
mod ctx;
mod fade;
mod framing;
pub(crate) mod online;
mod players;
mod prompts;
mod reviving;
mod scenes;
mod scope;
mod signals;
mod slot;
mod sounds;
mod stack;

pub use continuing::Began;
pub use ctx::Ctx;
pub use scenes::{Route, Scenes};
pub use scope::Scope;
pub use stack::Stack;

use crate::gfx::Canvas;
use crate::pack::{KeyOf, SpriteId};

/// What the mouse looks like over a scene.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Cursor {
    /// The system's arrow.
    System,
    /// Nothing.
    Hidden,
    /// What [`Cursor::Sprite`] makes.
    Picture(SpriteId),
}

impl Cursor {
    /// A picture, centred on the pointer.
    #[allow(non_snake_case, reason = "it stands beside the variants")]
    pub const fn Sprite(sprite: impl KeyOf<SpriteId>) -> Self {
        Self::Picture(SpriteId::of(sprite))
    }
}

/// One screen of the game. It has its route's name, or else its type's in snake case.
///
/// ```
/// use game::prelude::scenes::*;
///
/// #[derive(Default)]
/// struct Splash {
///     opacity: f32,
/// }
///
/// impl Scene for Splash {
///     fn create(&mut self, cx: &mut Ctx, scope: &mut Scope<Self>) {
///         scope.tween(cx, 1.0, ease::out, |splash, share| splash.opacity = share);
///         scope.after(cx, 2.0, |_, cx| cx.scenes.pop());
///     }
///
///     fn draw(&self, _: &Ctx, canvas: &mut Canvas, _alpha: f32) {
///         canvas.fill(WHITE.with_alpha(self.opacity));
///     }
/// }
/// ```
#[allow(unused_variables)]
pub trait Scene: Sized + 'static {
    /// True shows the touch buttons, gives the rules the pointer's presses, lets players join,
    /// and opens the pause menu on Pause, blur or an unplugged pad.
    const GAMEPLAY: bool = false;
    /// The mouse's cursor while this scene is on top.
    const CURSOR: Cursor = Cursor::System;

    /// Runs when the scene starts, and again on the same value when it restarts.
    fn create(&mut self, cx: &mut Ctx, scope: &mut Scope<Self>) {}

    /// Runs once a frame on the top scene, paused or not. Menus go here.
    fn frame(&mut self, cx: &mut Ctx, scope: &mut Scope<Self>) {}

    /// Runs once a fixed step, on the top scene and on any that show through under it.
    fn step(&mut self, cx: &mut Ctx, scope: &mut Scope<Self>) {}

    /// Plain macroquad calls work here too, in game pixels and through the camera.
    fn draw(&self, cx: &Ctx, canvas: &mut Canvas, alpha: f32) {}

    /// Runs after `draw`, without the camera or the shake. A score drawn here stays in sight
    /// under the pause menu. Keep to `canvas`, as in `draw_ui`.
    fn draw_hud(&self, cx: &Ctx, canvas: &mut Canvas) {}

    /// Runs last, on the top scene only: a menu drawn here hides under an overlay.
    /// Tests run it without a window to read its texts, so keep to `canvas`.
    fn draw_ui(&self, cx: &Ctx, canvas: &mut Canvas) {}
}
