//! `Held` as a replay stores it: named tracks of two numbers each. The first player's
//! actions are not among them, as every replay has those already.

use super::held::FULL;
use super::pointer::{FURTHEST, UNZOOMED};
use super::{Contact, Held, Tilt, scheme};
use crate::kernel::Actions;
use macroquad::math::{IVec2, ivec2};

/// The numbers are places in the arrays of `Held`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Track {
    Place { pointer: usize },
    Contact { pointer: usize },
    Corner,
    Zoom,
    Joined { player: usize },
    Actions { player: usize },
    Tilt { player: usize, stick: usize },
    Pull { player: usize, analog: usize },
}

impl Track {
    /// False in a game that declares only actions, whose build then carries no code for tracks.
    pub fn any() -> bool {
        let scheme = scheme();
        scheme.pointers + scheme.sticks.len() + scheme.analog.len() + scheme.players > 1
    }

    /// Those that the game declares. The busiest come first, as they get the shortest codes.
    pub fn all() -> Vec<Self> {
        let mut tracks = Vec::new();
        for pointer in 0..scheme().pointers {
            tracks.push(Self::Place { pointer });
            if pointer == 0 {
                tracks.extend([Self::Corner, Self::Zoom]);
            }
            tracks.push(Self::Contact { pointer });
        }
        for player in 0..scheme().players {
            if player > 0 {
                tracks.extend([Self::Joined { player }, Self::Actions { player }]);
            }
            tracks.extend((0..scheme().sticks.len()).map(|stick| Self::Tilt { player, stick }));
            tracks.extend((0..scheme().analog.len()).map(|analog| Self::Pull { player, analog }));
        }
        tracks
    }

    /// What a replay calls it. People read it too, in an error.
    pub fn name(self) -> String {
        match self {
            Self::Place { pointer } => format!("pointer {} place", pointer + 1),
            Self::Contact { pointer } => format!("pointer {} contact", pointer + 1),
            Self::Corner => "view corner".into(),
            Self::Zoom => "view zoom".into(),
            Self::Joined { player } => format!("player {} joined", player + 1),
            Self::Actions { player } => format!("player {} actions", player + 1),
            Self::Tilt { player, stick } => {
                format!(
                    "player {} stick {}",
                    player + 1,
                    scheme().sticks[stick].name
                )
            }
            Self::Pull { player, analog } => {
                format!(
                    "player {} pull {}",
                    player + 1,
                    scheme().analog[analog].spec().name
                )
            }
        }
    }

    /// Every track is zero in `Held::default()`.
    pub fn read(self, held: &Held) -> IVec2 {
        let only = |number: i32| ivec2(number, 0);
        match self {
            Self::Place { pointer } => held.points[pointer].at,
            Self::Contact { pointer } => only(held.points[pointer].contact as i32),
            Self::Corner => held.view.corner,
            Self::Zoom => only(held.view.zoom - UNZOOMED),
            Self::Joined { player } => {
                let own = &held.players[player];
                ivec2(own.joined.into(), own.left.into())
            }
            Self::Actions { player } => {
                let own = &held.players[player];
                ivec2(own.down.0 as i32, own.again.0 as i32)
            }
            Self::Tilt { player, stick } => held.players[player].tilts[stick].0.as_ivec2(),
            Self::Pull { player, analog } => only(held.players[player].pulls[analog].into()),
        }
    }

    /// Whether the game could have recorded `value`.
    pub fn allows(self, value: IVec2) -> bool {
        let both_in = |least, most| value.min_element() >= least && value.max_element() <= most;
        match self {
            Self::Place { .. } | Self::Corner => both_in(-FURTHEST, FURTHEST),
            Self::Contact { .. } => both_in(0, Contact::Cancelled as i32),
            Self::Zoom => both_in(1 - UNZOOMED, FURTHEST),
            Self::Joined { .. } => both_in(0, 1),
            Self::Actions { .. } => both_in(0, i32::MAX),
            Self::Tilt { .. } => both_in(-FULL, FULL) || value == Tilt::AT_POINTER.0.as_ivec2(),
            Self::Pull { .. } => both_in(0, FULL),
        }
    }

    /// `value` is one that it allows.
    pub fn write(self, held: &mut Held, value: IVec2) {
        match self {
            Self::Place { pointer } => held.points[pointer].at = value,
            Self::Contact { pointer } => {
                held.points[pointer].contact = match value.x {
                    0 => Contact::Up,
                    1 => Contact::Down,
                    _ => Contact::Cancelled,
                };
            }
            Self::Corner => held.view.corner = value,
            Self::Zoom => held.view.zoom = value.x + UNZOOMED,
            Self::Joined { player } => {
                held.players[player].joined = value.x == 1;
                held.players[player].left = value.y == 1;
            }
            Self::Actions { player } => {
                held.players[player].down = Actions(value.x as u32);
                held.players[player].again = Actions(value.y as u32);
            }
            Self::Tilt { player, stick } => {
                held.players[player].tilts[stick] = Tilt(value.as_i16vec2())
            }
            Self::Pull { player, analog } => held.players[player].pulls[analog] = value.x as u8,
        }
    }
}
