//! The words round the board.

use crate::logic::layout::{BOARD, UNDO};
use crate::logic::{Haul, Position, World};
use crate::prelude::scenes::*;

const MIDDLE: f32 = SCREEN.x / 2.0;

pub fn draw_status(cx: &Ctx, canvas: &mut Canvas, daily: Option<u64>) {
    let position = &cx.run.world().position;
    // On a tall phone, half-way up into the extra room.
    let top = 60.0 + cx.safe_area().y / 2.0;
    let (board, boards) = (position.board_number, Position::BOARDS);
    let heading = match daily {
        Some(_) => Text::HudDailyBoard { board, boards },
        None => Text::HudBoard { board, boards },
    };
    canvas.text(heading, vec2(MIDDLE, top), caption(theme::QUIET));
    let is_the_best = position.score > 0 && position.score >= cx.save.load().best(daily);
    let large = Style {
        scale: 1.3,
        color: if is_the_best {
            theme::ACCENT
        } else {
            theme::TEXT
        },
        ..theme::HEADING
    };
    canvas.text(
        Text::Number(position.score),
        vec2(MIDDLE, top + 55.0),
        large,
    );
    canvas.sprite(Sprite::Star, vec2(100.0, top + 130.0));
    let stars = Style {
        align: Align::Left,
        scale: 0.8,
        ..theme::HEADING
    };
    let count = Text::Number(position.stars_left());
    canvas.text(count, vec2(160.0, top + 85.0), stars);
}

/// Under the board: what the last move was worth, or else what to do.
pub fn draw_advice(cx: &Ctx, canvas: &mut Canvas, haul: Option<Haul>) {
    let world = cx.run.world();
    let at = vec2(MIDDLE, BOARD.bottom() + 45.0);
    if world.is_solved() {
        draw_solved(canvas, world);
    }
    if let Some(haul) = haul {
        canvas.text(worth(haul), at, caption(theme::ACCENT));
    } else if world.position.score == 0 && !world.is_stuck {
        canvas.text(hint(cx, world), at, caption(theme::TEXT));
    }
}

pub fn draw_undo(cx: &Ctx, canvas: &mut Canvas) {
    let world = cx.run.world();
    if world.is_stuck {
        return;
    }
    let color = WHITE.with_alpha(if world.can_undo() { 1.0 } else { 0.35 });
    let dent = if world.is_pressing_undo { 8.0 } else { 0.0 };
    let area = theme::shrunk(UNDO, Vec2::splat(dent));
    canvas.rounded_rect(area, UNDO.h / 2.0, theme::INK.with_alpha(0.5));
    let icon = Pose::CENTRE.scale(0.8).tint(color);
    canvas.sprite_as(Sprite::Undo, UNDO.center() - vec2(175.0, 0.0), icon);
    let left = world.undos_left;
    let at = UNDO.center() + vec2(35.0, -32.0);
    canvas.text(Text::HudUndo { left }, at, caption(color));
    if is_steered(cx) {
        let at = vec2(UNDO.right() + 140.0, at.y);
        canvas.text(Text::HudUndoKey, at, caption(color));
    }
}

fn draw_solved(canvas: &mut Canvas, world: &World) {
    let middle = BOARD.center();
    let band = Rect::new(BOARD.x, middle.y - 150.0, BOARD.w, 300.0);
    canvas.rounded_rect(band, 40.0, theme::INK.with_alpha(0.85));
    let title = if world.is_won {
        Text::ResultWon
    } else {
        Text::HudSolved
    };
    theme::logo(
        canvas,
        title,
        Rect::new(band.x + 40.0, band.y + 30.0, band.w - 80.0, 140.0),
    );
    let points = world.undo_points();
    let at = middle + vec2(0.0, 50.0);
    canvas.text(Text::HudUndosLeft { points }, at, caption(theme::TEXT));
}

fn worth(haul: Haul) -> Text<'static> {
    let (lines, points) = (haul.lines, haul.line_points());
    match haul.stars {
        0 => Text::HudLines { lines, points },
        stars => Text::HudLinesAndStars {
            lines,
            points,
            stars,
            bonus: haul.star_points(),
        },
    }
}

fn hint(cx: &Ctx, world: &World) -> Text<'static> {
    let is_carried = world.cursor.is_some_and(|cursor| cursor.corner.is_some());
    if is_carried {
        Text::HintCarry
    } else if world.can_undo() {
        Text::HintGoal
    } else if is_steered(cx) {
        Text::HintTake
    } else {
        Text::HintDrag
    }
}

/// The mouse counts as a keyboard, so there only the cursor tells.
fn is_steered(cx: &Ctx) -> bool {
    cx.run.world().cursor.is_some() || cx.input.device() == Device::Pad
}

fn caption(color: Color) -> Style {
    Style {
        color,
        align: Align::Centre,
        scale: 0.8,
        ..theme::BODY
    }
}
