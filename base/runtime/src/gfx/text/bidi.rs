//! Unicode's bidirectional algorithm, annex 9, whose rules the comments name. The crate for it
//! allocates, and a score is ordered again whenever it changes. An embedding counts as an isolate,
//! and there are no overrides.

use super::placing::Placed;
use crate::pack::Direction::{self, *};
use crate::pack::{Mark, direction_of, has_scripts, mirror_of};

const DEEPEST: u8 = 125;
const MOST_OPEN_BRACKETS: usize = 63;

/// What the algorithm knows of one cluster.
#[derive(Clone, Copy)]
pub(super) struct Order {
    class: Direction,
    /// An odd one is read from the right. It is `None` until it is settled.
    level: Option<u8>,
    /// For an opening bracket, how many clusters later its closing one is.
    span: usize,
}

impl Order {
    pub const UNKNOWN: Self = Self {
        class: Neutral,
        level: None,
        span: 0,
    };

    pub fn is_right_to_left(self) -> bool {
        self.level() % 2 == 1
    }

    fn level(self) -> u8 {
        self.level.unwrap_or(0)
    }
}

/// Gives each cluster its level. `in_a_right_to_left_language` makes that the direction of any
/// paragraph with such a letter in it, though it begins with a Latin name.
pub(super) fn resolve(text: &mut [Placed], in_a_right_to_left_language: bool) {
    for placed in text.iter_mut() {
        placed.order.class = direction_of(placed.cluster.letter);
    }
    for paragraph in text.split_mut(|placed| placed.cluster.letter == '\n') {
        let mut letters = strong_letters(paragraph).peekable();
        let is_right_to_left = if in_a_right_to_left_language {
            letters.peek().is_none() || letters.any(|letter| letter == Right)
        } else {
            letters.next() == Some(Right)
        };
        drop(letters);
        resolve_run(paragraph, is_right_to_left.into());
    }
}

/// L2: puts a line's clusters in their order from the left.
pub(super) fn reorder(line: &mut [Placed]) {
    let highest = line.iter().map(|placed| placed.order.level()).max();
    for level in (1..=highest.unwrap_or(0)).rev() {
        for run in line.split_mut(|placed| placed.order.level() < level) {
            run.reverse();
        }
    }
}

/// Whether a value is read from the right, so that the next letter typed would go on its left.
pub(crate) fn ends_on_the_left(marked: &str) -> bool {
    let letters = marked.chars().filter(|&letter| Mark::of(letter).is_none());
    let mut strong = letters
        .map(direction_of)
        .filter(|class| matches!(class, Left | Right | ArabicLetter));
    has_scripts() && strong.next().is_some_and(|class| class != Left)
}

/// P2: `Left` or `Right` for each letter that is in no isolate.
fn strong_letters(run: &[Placed]) -> impl Iterator<Item = Direction> {
    let mut depth = 0_usize;
    run.iter().filter_map(move |placed| {
        match placed.order.class {
            LeftIsolate | RightIsolate | FirstStrongIsolate => depth += 1,
            PopIsolate => depth = depth.saturating_sub(1),
            Left if depth == 0 => return Some(Left),
            Right | ArabicLetter if depth == 0 => return Some(Right),
            _ => {}
        }
        None
    })
}

/// `run` is a paragraph, or the inside of an isolate.
fn resolve_run(run: &mut [Placed], level: u8) {
    let own = if level % 2 == 1 { Right } else { Left };
    resolve_isolates(run, level);
    resolve_numbers(run, own);
    pair_brackets(run);
    resolve_brackets(run, own);
    resolve_neutrals(run, own);
    // I1 and I2.
    for Placed { order, .. } in run {
        let rise = match order.class {
            class if class == own => 0,
            EuropeanNumber | ArabicNumber if own == Left => 2,
            _ => 1,
        };
        order.level.get_or_insert(level + rise);
        order.class = Neutral;
    }
}

/// X5 and X6: each isolate is settled by itself, and is neutral to what is around it.
fn resolve_isolates(run: &mut [Placed], level: u8) {
    for start in 0..run.len() {
        let class = run[start].order.class;
        if matches!(class, LeftIsolate | RightIsolate | FirstStrongIsolate) && level < DEEPEST {
            let inside = &mut run[start + 1..];
            let length = length_of_isolate(inside);
            let inside = &mut inside[..length];
            let is_right_to_left = match class {
                FirstStrongIsolate => strong_letters(inside).next() == Some(Right),
                _ => class == RightIsolate,
            };
            let keeps_direction = is_right_to_left == (level % 2 == 1);
            resolve_run(inside, level + 1 + u8::from(keeps_direction));
        }
        if matches!(
            class,
            LeftIsolate | RightIsolate | FirstStrongIsolate | PopIsolate
        ) {
            run[start].order.class = Neutral;
        }
    }
}

fn length_of_isolate(rest: &[Placed]) -> usize {
    let mut depth = 0;
    for (index, placed) in rest.iter().enumerate() {
        match placed.order.class {
            LeftIsolate | RightIsolate | FirstStrongIsolate => depth += 1,
            PopIsolate if depth == 0 => return index,
            PopIsolate => depth -= 1,
            _ => {}
        }
    }
    rest.len()
}

/// W1 to W7.
fn resolve_numbers(run: &mut [Placed], own: Direction) {
    let mut previous = own;
    let mut strong = own;
    for Placed { order, .. } in run.iter_mut() {
        if order.class == NonspacingMark {
            order.class = if is_neutral(previous) {
                Neutral
            } else {
                previous
            };
        }
        previous = order.class;
        match order.class {
            Left | Right | ArabicLetter => strong = order.class,
            EuropeanNumber if strong == ArabicLetter => order.class = ArabicNumber,
            _ => {}
        }
        if order.class == ArabicLetter {
            order.class = Right;
        }
    }
    for middle in 1..run.len().saturating_sub(1) {
        let classes = [middle - 1, middle, middle + 1].map(|index| run[index].order.class);
        if let [
            EuropeanNumber,
            EuropeanSeparator | CommonSeparator,
            EuropeanNumber,
        ]
        | [ArabicNumber, CommonSeparator, ArabicNumber] = classes
        {
            run[middle].order.class = classes[0];
        }
    }
    let ends_a_figure =
        |placed: &Placed| !matches!(placed.order.class, EuropeanNumber | EuropeanTerminator);
    for figure in run.split_mut(ends_a_figure) {
        if figure
            .iter()
            .any(|placed| placed.order.class == EuropeanNumber)
        {
            set_class(figure, EuropeanNumber);
        }
    }
    let mut strong = own;
    for Placed { order, .. } in run {
        match order.class {
            Left | Right => strong = order.class,
            EuropeanNumber if strong == Left => order.class = Left,
            EuropeanSeparator | EuropeanTerminator | CommonSeparator => order.class = Neutral,
            _ => {}
        }
    }
}

/// BD16.
fn pair_brackets(run: &mut [Placed]) {
    let mut open = [0; MOST_OPEN_BRACKETS];
    let mut depth = 0;
    for index in 0..run.len() {
        match run[index].order.class {
            OpeningBracket if depth == MOST_OPEN_BRACKETS => return,
            OpeningBracket => {
                open[depth] = index;
                depth += 1;
            }
            ClosingBracket => {
                let partner = mirror_of(run[index].cluster.letter);
                let is_partner = |&start: &usize| Some(run[start].cluster.letter) == partner;
                if let Some(found) = open[..depth].iter().rposition(is_partner) {
                    depth = found;
                    run[open[found]].order.span = index - open[found];
                }
            }
            _ => {}
        }
    }
}

/// N0: a pair of brackets goes with what is inside it.
fn resolve_brackets(run: &mut [Placed], own: Direction) {
    for start in 0..run.len() {
        let end = start + std::mem::take(&mut run[start].order.span);
        let mut inside = run[start..end].iter().skip(1).filter_map(pull).peekable();
        if inside.peek().is_none() {
            continue;
        }
        let direction = if inside.any(|direction| direction == own) {
            own
        } else {
            run[..start].iter().rev().find_map(pull).unwrap_or(own)
        };
        run[start].order.class = direction;
        run[end].order.class = direction;
    }
}

/// N1 and N2: spaces and punctuation go with what is on both sides of them.
fn resolve_neutrals(run: &mut [Placed], own: Direction) {
    let mut before = own;
    let mut start = 0;
    for end in 0..=run.len() {
        let Some(after) = run.get(end).map_or(Some(own), pull) else {
            continue;
        };
        set_class(
            &mut run[start..end],
            if before == after { after } else { own },
        );
        before = after;
        start = end + 1;
    }
}

/// Which way it draws the neutral characters beside it.
fn pull(placed: &Placed) -> Option<Direction> {
    match placed.order.class {
        Left => Some(Left),
        class if is_neutral(class) => None,
        _ => Some(Right),
    }
}

fn is_neutral(class: Direction) -> bool {
    matches!(class, Neutral | OpeningBracket | ClosingBracket)
}

fn set_class(run: &mut [Placed], class: Direction) {
    for placed in run {
        placed.order.class = class;
    }
}
