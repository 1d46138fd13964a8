//! The first player's actions at every step.

use crate::kernel::Actions;
use crate::rules::{ActionId, PlayerHeld};

/// About an hour of play, so that recording does not allocate.
const ROOM: usize = 1 << 17;

#[derive(Clone, Debug, Default)]
pub(super) struct Buttons {
    /// What each bit meant when it was recorded, so that actions can be added and reordered.
    pub names: Vec<String>,
    /// Pairs of a number of steps and the actions down during them.
    /// A pair of no steps marks actions let go and pressed anew between two steps.
    pub stretches: Vec<u32>,
}

impl Buttons {
    pub fn todays() -> Self {
        let names = ActionId::own().map(|action| action.spec().name.into());
        Self {
            names: names.collect(),
            stretches: Vec::new(),
        }
    }

    pub fn make_room(&mut self) {
        self.stretches.reserve(ROOM);
    }

    pub fn is_damaged(&self) -> bool {
        !self.stretches.len().is_multiple_of(2) || self.names.len() > 32
    }

    pub fn push(&mut self, held: PlayerHeld) {
        if held.again != Actions::NONE {
            self.stretches.extend([0, (held.down - held.again).0]);
        }
        match self.stretches.last_chunk_mut() {
            Some([steps, down]) if *down == held.down.0 => *steps += 1,
            _ => self.stretches.extend([1, held.down.0]),
        }
    }

    /// Each step's `down` and `again`, in terms of today's actions.
    pub fn steps(&self) -> impl Iterator<Item = (Actions, Actions)> + use<> {
        let (pairs, _) = self.stretches.as_chunks();
        let actions = self.meanings();
        let stretches: Vec<_> = pairs
            .iter()
            .map(|&[steps, bits]| (steps, todays_actions(bits, &actions)))
            .collect();
        Steps {
            stretches: stretches.into_iter(),
            steps_left: 0,
            down: Actions::NONE,
        }
    }

    /// What each bit meant when it was recorded, or `None` if that action is gone.
    pub fn meanings(&self) -> Vec<Option<ActionId>> {
        self.names
            .iter()
            .map(|name| ActionId::named(name))
            .collect()
    }
}

/// `actions` comes from `Buttons::meanings`.
pub(super) fn todays_actions(bits: u32, actions: &[Option<ActionId>]) -> Actions {
    let mut down = Actions::NONE;
    for (bit, action) in actions.iter().enumerate().take(32) {
        if let Some(action) = *action
            && bits & (1 << bit) != 0
        {
            down |= action;
        }
    }
    down
}

struct Steps {
    /// Each is a number of steps, and the actions down during them.
    stretches: std::vec::IntoIter<(u32, Actions)>,
    steps_left: u32,
    down: Actions,
}

impl Iterator for Steps {
    type Item = (Actions, Actions);

    fn next(&mut self) -> Option<Self::Item> {
        let down_before = self.down;
        let mut again = Actions::NONE;
        while self.steps_left == 0 {
            let (steps, down) = self.stretches.next()?;
            if steps == 0 {
                again = down_before - down;
            }
            self.steps_left = steps;
            self.down = down;
        }
        self.steps_left -= 1;
        Some((self.down, again))
    }
}
