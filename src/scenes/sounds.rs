//! What a run sounds like.

use crate::logic::{BossLine, Kind};
use crate::prelude::scenes::*;

pub const ROOFTOP_MUSIC: MusicCue = MusicCue::new(Music::Rooftop).fade(0.8);
pub const BOSS_MUSIC: MusicCue = MusicCue::new(Music::Boss).fade(0.8);
/// How loud the music is while the boss speaks.
const UNDER_SPEECH: f32 = 0.4;
/// For what repeats so often that it would tire the ear.
const VARIED: Voicing = Voicing::new().spread(0.05);
/// For what the player must hear, however busy the fight.
const IMPORTANT: Voicing = Voicing::new().priority(1);

pub fn choose_music(cx: &mut Ctx) {
    match cx.run.world() {
        world if world.is_over() => cx.sound.fade_out_music(0.5),
        world if world.waves.has_boss() => cx.sound.cue_music(BOSS_MUSIC),
        _ => cx.sound.cue_music(ROOFTOP_MUSIC),
    }
}

pub fn play_for(cx: &mut Ctx, event: &GameEvent) {
    let (sfx, voicing) = match event {
        GameEvent::BossSpoke(line) => return cx.sound.say_ducking(dialog(line), UNDER_SPEECH),
        GameEvent::BossFired => (Sfx::BossShot, VARIED),
        GameEvent::CoinCollected(_) => (Sfx::Coin, Voicing::new()),
        GameEvent::EnemyDefeated(defeat) if defeat.kind == Kind::Boss => (Sfx::BossDown, IMPORTANT),
        GameEvent::EnemyDefeated(defeat) => (Sfx::Defeat, heard_from(defeat.at)),
        GameEvent::EnemyHit(at) => (Sfx::Hit, heard_from(*at)),
        GameEvent::Fired(at) => (Sfx::Shoot, heard_from(*at)),
        GameEvent::GameOver => (Sfx::GameOver, IMPORTANT),
        GameEvent::Healed(_) => (Sfx::Heal, Voicing::new()),
        GameEvent::HeroHurt(_) => (Sfx::Hurt, IMPORTANT),
        GameEvent::Jumped(at) => (Sfx::Jump, heard_from(*at)),
        GameEvent::Landed(at) => (Sfx::Land, heard_from(*at)),
        GameEvent::PoweredUp(_) => (Sfx::PowerUp, Voicing::new()),
        GameEvent::WaveStarted(_) => (Sfx::Wave, IMPORTANT),
        _ => return,
    };
    cx.sound.play_with(sfx, voicing);
}

/// The screen's edges are only half-way to each side, which is easier on headphones.
fn heard_from(place: Vec2) -> Voicing {
    VARIED.pan(place.x / SCREEN.x - 0.5)
}

fn dialog(line: &BossLine) -> Dialog {
    match line {
        BossLine::Boast => Dialog::BossBoast,
        BossLine::Greeting => Dialog::BossGreeting,
        BossLine::Threat => Dialog::BossThreat,
    }
}
