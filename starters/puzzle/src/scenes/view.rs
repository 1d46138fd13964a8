//! What a world looks like. `SCREEN` is always in sight, and the sky fills the rest of the window.

use crate::logic::layout::{self, BOARD, CELL, LIFT, SLOTS};
use crate::logic::{Cell, Grid, Piece, World};
use crate::prelude::scenes::*;
use std::f32::consts::FRAC_PI_2;

const WELL: Color = Color::from_hex(0x262058);
const IN_THE_TRAY: f32 = 0.6;
const SHADOW: Vec2 = vec2(10.0, 24.0);

pub fn block_of(cell: Cell) -> Sprite {
    match cell {
        Cell::Block(hue) => hue.block(),
        Cell::Star | Cell::Empty => Sprite::BlockStone,
    }
}

pub fn draw_sky(canvas: &mut Canvas) {
    canvas.gradient(
        canvas.edges(),
        Color::from_hex(0x2c2a7a),
        Color::from_hex(0x8a3f8f),
    );
}

/// For the title. The seed is fixed, so each frame has the same pieces.
pub fn draw_falling_pieces(canvas: &mut Canvas, steps: f32) {
    let area = theme::shrunk(canvas.edges(), Vec2::splat(-200.0));
    let mut rng = Rng::new(3);
    for index in 0..14 {
        let piece = Piece::deal(9, &mut rng);
        let scale = 0.35 + index as f32 * 0.035;
        let across = (index as f32 * 0.618).fract();
        let down = (rng.between(0.0, 1.0) + steps * scale / 1500.0).fract();
        let pose = Pose::CENTRE.tint(WHITE.with_alpha(scale));
        let at = area.point() + area.size() * vec2(across, down);
        draw_piece(canvas, piece, at, scale, 0.0, pose);
    }
}

pub fn draw_board(canvas: &mut Canvas, world: &World) {
    let board = world.position.board;
    // While a piece hovers, the board is shown as it would be with the piece put down.
    let preview = match world.hovering() {
        Some((piece, corner)) => board.with(piece, corner),
        None => board,
    };

    canvas.rounded_rect(theme::shrunk(BOARD, Vec2::splat(-18.0)), 40.0, theme::INK);
    for cell in Grid::places() {
        let at = layout::place_of(cell);
        canvas.rounded_rect(
            Rect::new(at.x - 55.0, at.y - 55.0, 110.0, 110.0),
            20.0,
            WELL,
        );
        let Some(contents @ (Cell::Block(_) | Cell::Star)) = preview.get(cell) else {
            continue;
        };
        let pose = if preview.is_in_a_full_line(cell) {
            Pose::CENTRE.scale(1.04).flash(0.35)
        } else if board.get(cell) == Some(Cell::Empty) {
            Pose::CENTRE.tint(WHITE.with_alpha(0.35))
        } else {
            Pose::CENTRE
        };
        canvas.sprite_as(block_of(contents), at, pose);
        if contents == Cell::Star {
            canvas.sprite(Sprite::Star, at - vec2(0.0, 5.0));
        }
    }
}

/// `spins` is how much of each piece's last turn is yet to be shown.
pub fn draw_tray(canvas: &mut Canvas, world: &World, spins: [f32; 3]) {
    let lifted = lifted(world);
    for (slot, piece) in world.position.tray.into_iter().enumerate() {
        let area = theme::shrunk(SLOTS[slot], Vec2::splat(10.0));
        let is_chosen = world.cursor.is_some_and(|cursor| cursor.slot == slot);
        if is_chosen {
            canvas.rounded_rect(SLOTS[slot], 46.0, theme::ACCENT);
            canvas.rounded_rect(area, 36.0, WELL);
        }
        canvas.rounded_rect(area, 36.0, theme::INK.with_alpha(0.35));
        if let Some(piece) = piece
            && lifted.is_none_or(|(own, _)| own != slot)
        {
            let spin = spins[slot];
            draw_piece(
                canvas,
                piece,
                area.center(),
                IN_THE_TRAY,
                spin,
                Pose::CENTRE,
            );
        }
    }
    if let Some((slot, at)) = lifted
        && let Some(piece) = world.position.tray[slot]
    {
        let shadow = Pose::CENTRE.tint(BLACK.with_alpha(0.3));
        draw_piece(canvas, piece, at + SHADOW, 1.0, spins[slot], shadow);
        draw_piece(canvas, piece, at, 1.0, spins[slot], Pose::CENTRE);
    }
}

/// The slot of the piece that is in the air, and where its middle is.
fn lifted(world: &World) -> Option<(usize, Vec2)> {
    if let Some(grip) = world.grip.filter(|grip| grip.is_dragged) {
        return Some((grip.slot, grip.pointer + LIFT));
    }
    let cursor = world.cursor?;
    let middle = world.position.tray[cursor.slot]?.middle() * CELL;
    Some((
        cursor.slot,
        layout::place_of(cursor.corner?) + middle - SHADOW,
    ))
}

fn draw_piece(canvas: &mut Canvas, piece: Piece, centre: Vec2, scale: f32, spin: f32, pose: Pose) {
    let angle = -spin * FRAC_PI_2;
    let turn = Vec2::from_angle(angle) * CELL * scale;
    for cell in piece.cells(IVec2::ZERO) {
        let at = centre + turn.rotate(cell.as_vec2() - piece.middle());
        canvas.sprite_as(piece.hue().block(), at, pose.scale(scale).rotated(angle));
    }
}
