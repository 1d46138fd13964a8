//! One descent. Only the hero's room moves, and the others stay as they were left. The same
//! `Start`, inputs and orders always give the same `World`.

use super::{Hero, Item, Room, room};
use crate::prelude::rules::*;

/// From the hero's middle, to talk, to open or to pick up.
const REACH: f32 = 22.0;
const MAGNET: f32 = 34.0;

/// Everything that a run depends on besides its inputs. Replays store it.
#[derive(Default, Serialize, Deserialize)]
pub struct Start {
    pub seed: u64,
}

/// What serde writes here is what Continue stores, what replays hash and what the status line shows.
#[derive(Serialize, Deserialize)]
pub struct World {
    pub hero: Hero,
    pub room: Room,
    pub other_rooms: Vec<Room>,
    pub talk: Talk,
    pub is_shopping: bool,
    pub is_sun_free: bool,
    pub is_won: bool,
    pub defeated: u32,
    pub steps: u32,
    pub(super) rng: Rng,
    /// These three are worked out from the rest.
    #[serde(skip)]
    pub(super) field: FlowField,
    #[serde(skip)]
    pub(super) field_goal: Option<(Level, IVec2)>,
    #[serde(skip)]
    pub(super) crowd: Crowd,
}

impl World {
    pub fn new(start: &Start) -> Self {
        let mut rng = Rng::new(start.seed);
        let mut rooms = Vec::from_iter(Level::ALL.iter().map(|&level| Room::new(level, &mut rng)));
        let entrance_of = |room: &Room| entities::Entrance::all_in(room.level).first();
        let first = rooms.iter().position(|room| entrance_of(room).is_some());
        let room = rooms.remove(first.expect("a level needs an Entrance"));
        let mut world = Self {
            hero: Hero::new(entrance_of(&room).map_or(Vec2::ZERO, |it| it.place.at)),
            room,
            other_rooms: rooms,
            talk: Talk::default(),
            is_shopping: false,
            is_sun_free: false,
            is_won: false,
            defeated: 0,
            steps: 0,
            rng,
            field: FlowField::default(),
            field_goal: None,
            crowd: Crowd::default(),
        };
        world.rebuild();
        world
    }

    /// Works out what serde does not store, and makes room so that stepping never allocates.
    pub fn rebuild(&mut self) {
        self.crowd = Crowd::with_capacity(128);
        self.hero.bag.reserve(32);
        self.room.make_room();
        for other in &mut self.other_rooms {
            other.make_room();
            self.field.aim(&other.grid().costs(room::cost), &[]);
        }
        self.aim_the_field();
    }

    pub fn step(&mut self, input: StepInput, events: &mut Vec<GameEvent>) {
        self.steps += 1;
        self.hero
            .walk(input.stick(Stick::Move), &self.room.obstacles());
        self.cross_any_edge(events);
        self.aim_the_field();
        if self.can_talk() {
            if input.pressed(Action::Strike) {
                self.converse(Conversation::Wick, events);
            }
        } else if input.down(Action::Strike) && self.hero.swing_left == 0 {
            self.swing(events);
        }
        self.move_enemies(events);
        self.move_shots(events);
        self.gather_coins(events);
        self.open_things(events);
        if self.is_over() {
            events.push(GameEvent::GameOver);
        }
    }

    pub fn is_over(&self) -> bool {
        self.is_won || self.hero.hearts == 0
    }

    pub fn can_talk(&self) -> bool {
        let mut keepers = entities::Keeper::all_in(self.room.level).iter();
        keepers.any(|keeper| self.reaches(keeper.place.at))
    }

    pub fn is_at_a_locked_door(&self) -> bool {
        let mut doors = self.room.locked_doors().iter();
        doors.any(|door| self.reaches(door.place.area.center()))
    }

    /// What F1 shows.
    pub fn overlay(&self, overlay: &mut Overlay) {
        overlay.walls(&self.room.obstacles());
        overlay.flow(&self.field);
    }

    fn reaches(&self, place: Vec2) -> bool {
        self.hero.body.position.distance(place) < REACH
    }

    fn cross_any_edge(&mut self, events: &mut Vec<GameEvent>) {
        let Some((level, there)) = self.room.level.neighbour_at(self.hero.body.position) else {
            return;
        };
        if self.other_rooms.iter().all(|room| room.level != level) {
            // A patch has added it since this run began.
            self.other_rooms.push(Room::new(level, &mut self.rng));
        }
        if let Some(next) = self.other_rooms.iter_mut().find(|room| room.level == level) {
            std::mem::swap(&mut self.room, next);
        }
        self.room.shots.clear();
        self.hero.body.jump_to(there);
        events.push(GameEvent::Entered);
    }

    fn gather_coins(&mut self, events: &mut Vec<GameEvent>) {
        let hero = self.hero.body.position;
        let obstacles = self.room.obstacles();
        for coin in &mut self.room.coins {
            coin.velocity *= 0.88;
            if coin.position.distance(hero) < MAGNET {
                coin.velocity += (hero - coin.position).normalize_or_zero() * 0.35;
            }
            coin.slide(Shape::circle(Vec2::ZERO, 2.0), &obstacles);
        }
        let is_taken = |coin: &mut Moving| coin.position.distance(hero) < 7.0;
        for coin in self.room.coins.extract_if(.., is_taken) {
            self.hero.coins += 1;
            events.push(GameEvent::CoinTaken(coin.position));
        }
    }

    fn open_things(&mut self, events: &mut Vec<GameEvent>) {
        let level = self.room.level;
        let chests = entities::Chest::all_in(level);
        if !self.room.are_chests_open && chests.iter().any(|chest| self.reaches(chest.place.at)) {
            self.room.are_chests_open = true;
            for item in chests.iter().map(room::item_in) {
                self.hero.take(item);
                events.push(GameEvent::Found(item));
            }
        }
        if self.is_at_a_locked_door() && self.hero.give_up(Item::Key) {
            self.room.is_unlocked = true;
            events.push(GameEvent::Unlocked(self.hero.body.position));
        }
        let mut suns = entities::Sun::all_in(level).iter();
        self.is_won = self.is_sun_free && suns.any(|sun| self.reaches(sun.place.at));
    }
}
