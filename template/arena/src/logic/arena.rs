//! One run. Every kind of input leaves a mark in the world, so that its hash shows a lost one.

use crate::prelude::rules::*;

pub const SHOP_EVERY: u32 = 600;
const SIZE: Vec2 = vec2(640.0, 180.0);
const CRATE_REACH: f32 = 12.0;

#[derive(Debug, Serialize, Deserialize)]
pub enum Order {
    Speed { player: usize },
    Undo,
    Leave,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Ship {
    pub playing: bool,
    pub at: Vec2,
    pub aim: Vec2,
    pub shots: u32,
    pub swaps: u32,
    pub upgrades: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Arena {
    pub ships: [Ship; PLAYERS],
    pub target: Vec2,
    pub hits: u32,
    pub crate_at: Vec2,
    /// The pointer that is dragging the crate.
    pub dragged_by: Option<usize>,
    pub taps: u32,
    pub cancels: u32,
    pub shopping: bool,
    /// Who got the upgrade that Undo would take back.
    last_buyer: Option<usize>,
    /// Mixes in each place that a pointer has been.
    trail: Vec2,
    steps: u32,
    rng: Rng,
}

impl Arena {
    pub(crate) fn new() -> Self {
        let ship = |player| Ship {
            at: vec2(100.0, 60.0 + 20.0 * player as f32),
            ..Ship::default()
        };
        Self {
            ships: std::array::from_fn(ship),
            target: vec2(200.0, 60.0),
            hits: 0,
            crate_at: vec2(60.0, 140.0),
            dragged_by: None,
            taps: 0,
            cancels: 0,
            shopping: false,
            last_buyer: None,
            trail: Vec2::ZERO,
            steps: 0,
            rng: Rng::new(1),
        }
    }

    pub fn step(&mut self, input: StepInput, events: &mut Vec<GameEvent>) {
        for player in input.players() {
            self.fly(player, events);
        }
        for (player, ship) in self.ships.iter_mut().enumerate() {
            if input.player(player).just_left() {
                ship.playing = false;
            }
        }
        for pointer in input.pointers() {
            self.drag(pointer);
        }
        self.trail = self.trail * 0.99 + input.pointer().world();
        self.steps += 1;
        if self.steps.is_multiple_of(SHOP_EVERY) {
            self.shopping = true;
            events.push(GameEvent::ShopOpened);
        }
    }

    pub fn on_command(&mut self, order: Order, _: &mut Vec<GameEvent>) {
        match order {
            Order::Speed { player } if player < PLAYERS => {
                self.ships[player].upgrades += 1;
                self.last_buyer = Some(player);
            }
            Order::Speed { .. } => {}
            Order::Undo => {
                if let Some(player) = self.last_buyer.take() {
                    self.ships[player].upgrades -= 1;
                }
            }
            Order::Leave => {
                self.last_buyer = None;
                self.shopping = false;
            }
        }
    }

    /// The view follows the first ship to the right.
    pub fn corner(&self) -> Vec2 {
        vec2((self.ships[0].at.x - 160.0).clamp(0.0, 320.0).round(), 0.0)
    }

    pub fn bot(&self) -> Held {
        let pilot = |ship: Ship| {
            let way = self.target - ship.at;
            let held = Held::default()
                .tilt(Stick::Move, way / 80.0)
                .tilt(Stick::Aim, way);
            held.hold(Actions::NONE.with(Action::Fire, self.steps.is_multiple_of(20)))
        };
        pilot(self.ships[0])
            .pull(Action::Boost, 0.5)
            .point(self.target, self.steps % 60 < 30)
            .with_player(1, pilot(self.ships[1]))
    }

    pub fn bot_order(&self) -> Option<Order> {
        match self.last_buyer {
            _ if !self.shopping => None,
            None => Some(Order::Speed { player: 0 }),
            Some(_) => Some(Order::Leave),
        }
    }

    fn fly(&mut self, player: PlayerInput, events: &mut Vec<GameEvent>) {
        let ship = &mut self.ships[player.index()];
        let speed = 1.0 + player.pull(Action::Boost) + ship.upgrades as f32 * 0.1;
        ship.playing = true;
        ship.at = (ship.at + player.stick(Stick::Move) * speed).clamp(Vec2::ZERO, SIZE);
        ship.aim = player.aim(Stick::Aim, ship.at);
        ship.swaps += u32::from(player.pressed(Action::Swap));
        if !player.pressed(Action::Fire) {
            return;
        }
        ship.shots += 1;
        if ship.aim.dot((self.target - ship.at).normalize_or_zero()) > 0.95 {
            self.hits += 1;
            self.target = vec2(self.rng.between(20.0, 300.0), self.rng.between(20.0, 160.0));
            events.push(GameEvent::Hit(player.index()));
        }
    }

    fn drag(&mut self, pointer: Pointer) {
        self.trail += pointer.drag();
        self.taps += u32::from(pointer.released());
        self.cancels += u32::from(pointer.cancelled());
        if pointer.pressed() && pointer.world().distance(self.crate_at) < CRATE_REACH {
            self.dragged_by = Some(pointer.id());
        }
        if self.dragged_by != Some(pointer.id()) {
            return;
        }
        self.crate_at = if pointer.cancelled() {
            pointer.pressed_at()
        } else {
            pointer.world()
        };
        if !pointer.down() {
            self.dragged_by = None;
        }
    }
}
