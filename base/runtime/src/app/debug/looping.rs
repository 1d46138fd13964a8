//! F6: marks a stretch of play, and plays it over and over with the same input.

use crate::app::App;
use crate::services::run::{SaveState, Stretch};

#[derive(Default)]
pub(super) enum Looper {
    #[default]
    Off,
    Marking(SaveState),
    Playing(Stretch),
}

impl Looper {
    /// The first press marks the start, the second the end, and the third gives the run back.
    pub fn press(&mut self, game: &mut App) -> Result<(), String> {
        let run = &mut game.cx.run;
        match std::mem::take(self) {
            Self::Off => *self = Self::Marking(run.save_state()),
            Self::Marking(start) => {
                *self = Self::Playing(run.stretch_since(start)?);
                return self.start_over(game);
            }
            Self::Playing(_) => run.end_rehearsal(),
        }
        Ok(())
    }

    /// Call it after each frame.
    pub fn keep_going(&mut self, game: &mut App) -> Result<(), String> {
        let Self::Playing(_) = self else {
            return Ok(());
        };
        let run = &mut game.cx.run;
        if !run.is_rehearsing() || run.is_left {
            run.end_rehearsal();
            *self = Self::Off;
        } else if run.has_rehearsed() {
            return self.start_over(game);
        }
        Ok(())
    }

    /// What the window says meanwhile.
    pub fn note(&self) -> Option<&'static str> {
        match self {
            Self::Off => None,
            Self::Marking(_) => Some("Marking a loop: F6 ends it"),
            Self::Playing(_) => Some("Looping: F6 stops"),
        }
    }

    fn start_over(&mut self, game: &mut App) -> Result<(), String> {
        if let Self::Playing(stretch) = self {
            game.cx
                .run
                .rehearse(stretch)
                .inspect_err(|_| *self = Self::Off)?;
            game.cx.run.carry_over();
            game.cx.scenes.restart_gameplay();
        }
        Ok(())
    }
}
