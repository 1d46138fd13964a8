//! What a world looks like. `SCREEN` is always in sight, and the sky fills the rest of the window.

use crate::logic::layout::{self, BOARD, CELL, LIFT, SLOTS, UNDO};
use crate::logic::{Board, Cell, Hue, Piece, Position, World};
use crate::prelude::scenes::*;

const WELL: Color = Color::from_hex(0x262058);
const IN_THE_TRAY: f32 = 0.6;

pub fn block_of(cell: Cell) -> Sprite {
    match cell {
        Cell::Block(Hue::Amber) => Sprite::BlockAmber,
        Cell::Block(Hue::Coral) => Sprite::BlockCoral,
        Cell::Block(Hue::Mint) => Sprite::BlockMint,
        Cell::Block(Hue::Sky) => Sprite::BlockSky,
        Cell::Block(Hue::Violet) => Sprite::BlockViolet,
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
        let piece = Piece::deal(2, &mut rng);
        let scale = 0.35 + index as f32 * 0.035;
        let across = (index as f32 * 0.618).fract();
        let down = (rng.between(0.0, 1.0) + steps * scale / 1500.0).fract();
        let pose = Pose::CENTRE.tint(WHITE.with_alpha(scale));
        draw_piece(
            canvas,
            piece,
            area.point() + area.size() * vec2(across, down),
            scale,
            pose,
        );
    }
}

pub fn draw_board(canvas: &mut Canvas, world: &World) {
    let board = world.position.board;
    // While a piece hovers, the board is shown as it would be with the piece put down.
    let mut preview = board;
    if let Some(grip) = world.grip
        && let Some(corner) = world.landing(grip)
        && grip.is_dragged
    {
        preview = board.with(grip.piece, corner);
    }

    canvas.rounded_rect(theme::shrunk(BOARD, Vec2::splat(-18.0)), 40.0, theme::INK);
    for cell in Board::places() {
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

pub fn draw_tray(canvas: &mut Canvas, world: &World) {
    let dragged = world.grip.filter(|grip| grip.is_dragged);
    for (slot, piece) in world.position.tray.into_iter().enumerate() {
        let area = theme::shrunk(SLOTS[slot], Vec2::splat(10.0));
        canvas.rounded_rect(area, 36.0, theme::INK.with_alpha(0.35));
        if let Some(piece) = piece
            && dragged.is_none_or(|grip| grip.slot != slot)
        {
            draw_piece(canvas, piece, area.center(), IN_THE_TRAY, Pose::CENTRE);
        }
    }
    if let Some(grip) = dragged {
        let shadow = Pose::CENTRE.tint(BLACK.with_alpha(0.3));
        draw_piece(
            canvas,
            grip.piece,
            grip.pointer + LIFT + vec2(8.0, 20.0),
            1.0,
            shadow,
        );
        draw_piece(canvas, grip.piece, grip.pointer + LIFT, 1.0, Pose::CENTRE);
    }
}

fn draw_piece(canvas: &mut Canvas, piece: Piece, centre: Vec2, scale: f32, pose: Pose) {
    for cell in piece.cells(Default::default()) {
        let at = centre + (cell.as_vec2() - piece.middle()) * CELL * scale;
        canvas.sprite_as(block_of(Cell::Block(piece.hue())), at, pose.scale(scale));
    }
}

pub fn draw_status(cx: &Ctx, canvas: &mut Canvas) {
    let position = &cx.run.world().position;
    // On a tall phone, half-way up into the extra room.
    let top = 60.0 + cx.safe_area().y / 2.0;
    let board = Text::HudBoard {
        board: position.board_number,
        boards: Position::BOARDS,
    };
    let large = Style {
        scale: 1.3,
        color: theme::TEXT,
        ..theme::HEADING
    };
    canvas.text(board, vec2(SCREEN.x / 2.0, top), caption(theme::QUIET));
    canvas.text(
        Text::Number(position.score),
        vec2(SCREEN.x / 2.0, top + 55.0),
        large,
    );
    canvas.sprite(Sprite::Star, vec2(100.0, top + 130.0));
    let stars = Style {
        align: Align::Left,
        scale: 0.8,
        ..theme::HEADING
    };
    canvas.text(
        Text::Number(position.stars_left()),
        vec2(160.0, top + 85.0),
        stars,
    );
}

pub fn draw_controls(canvas: &mut Canvas, world: &World) {
    let at = vec2(SCREEN.x / 2.0, BOARD.bottom() + 45.0);
    if world.is_stuck {
        canvas.text(Text::HudStuck, at, caption(theme::ACCENT));
    } else if world.position.score == 0 {
        let hint = if world.can_undo() {
            Text::HudGoal
        } else {
            Text::HudHint
        };
        canvas.text(hint, at, caption(theme::TEXT));
    }

    let color = WHITE.with_alpha(if world.can_undo() { 1.0 } else { 0.35 });
    let back = if world.is_stuck {
        theme::SHADOW
    } else {
        theme::INK.with_alpha(0.5)
    };
    let middle = UNDO.center();
    let dent = if world.is_pressing_undo { 8.0 } else { 0.0 };
    canvas.rounded_rect(theme::shrunk(UNDO, Vec2::splat(dent)), UNDO.h / 2.0, back);
    canvas.sprite_as(
        Sprite::Undo,
        middle - vec2(175.0, 0.0),
        Pose::CENTRE.scale(0.8).tint(color),
    );
    canvas.text(
        Text::HudUndo {
            left: world.undos_left,
        },
        middle + vec2(35.0, -32.0),
        caption(color),
    );
}

fn caption(color: Color) -> Style {
    Style {
        color,
        align: Align::Centre,
        scale: 0.8,
        ..theme::BODY
    }
}
