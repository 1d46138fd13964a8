//! Pictures of the world, shared by play and the title's demo. Nothing here changes the
//! rules' state.

mod actors;
mod effects;
mod hud;
mod stage;

pub use actors::{draw_actors, hero_art};
pub use effects::Effects;
pub use hud::{Hud, draw_footer};
pub use stage::draw_stage;
