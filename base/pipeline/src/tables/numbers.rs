//! Reads a number as any country's spreadsheet writes it: `1,234.5`, `1.234,5`, `1 234`, `50%` or `1E+03`.

/// Besides the point and the comma, these may stand between thousands.
const SPACERS: [char; 6] = [' ', '\u{a0}', '\u{202f}', '\u{2009}', '\'', '’'];

#[derive(Clone, Copy)]
pub struct Number {
    /// If it is in doubt, this takes its mark for a decimal one.
    pub value: f64,
    pub is_whole: bool,
    pub mark: Mark,
}

/// What a number shows of the sheet's decimal mark.
#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Nothing,
    Is(char),
    /// `1,234` may be about one, or about a thousand.
    MayBe(char),
}

impl Number {
    pub fn read(cell: &str) -> Option<Self> {
        let (sign, rest) = match cell.strip_prefix(['-', '−']) {
            Some(rest) => (-1.0, rest),
            None => (1.0, cell.strip_prefix('+').unwrap_or(cell)),
        };
        let percentage = rest.strip_suffix('%').map(str::trim_end);
        let rest = percentage.unwrap_or(rest);
        let (digits, mut exponent) = match rest.split_once(['e', 'E']) {
            Some((digits, exponent)) => (digits, Some(exponent.parse::<i16>().ok()?.into())),
            None => (rest, None),
        };
        let (whole, fraction, mut mark) = split(digits);
        if let (Mark::MayBe(decimal), Some(_)) = (mark, exponent) {
            mark = Mark::Is(decimal);
        }
        if percentage.is_some() {
            exponent = Some(exponent.unwrap_or(0_i32) - 2);
        }
        let whole = ungrouped(whole)?;
        let tail = fraction.unwrap_or_default();
        if !are_digits(tail) || whole.len() + tail.len() == 0 {
            return None;
        }
        let value: f64 = format!("0{whole}.{tail}0e{}", exponent.unwrap_or(0))
            .parse()
            .ok()?;
        Some(Self {
            value: sign * value,
            is_whole: fraction.is_none() && exponent.is_none(),
            mark,
        })
    }

    /// What it is in a sheet whose decimal mark is `decimal`. `None` if that is needed and unknown.
    pub fn settled(self, decimal: Option<char>) -> Option<Self> {
        match self.mark {
            Mark::MayBe(mark) if mark != decimal? => {
                let value = (self.value * 1e6).round() / 1e3;
                Some(Self {
                    value,
                    is_whole: value.fract() == 0.0,
                    ..self
                })
            }
            _ => Some(self),
        }
    }
}

/// The mark that all of a sheet's clear numbers agree on, or else the one that its separator goes with.
pub fn decimal_mark(numbers: impl Iterator<Item = Number>, separator: u8) -> Option<char> {
    let [mut has_points, mut has_commas] = [false; 2];
    for number in numbers {
        has_points |= number.mark == Mark::Is('.');
        has_commas |= number.mark == Mark::Is(',');
    }
    match (has_points, has_commas) {
        (true, false) => Some('.'),
        (false, true) => Some(','),
        (true, true) => None,
        (false, false) => usual_mark(separator),
    }
}

/// A spreadsheet uses semicolons just where the comma is taken.
pub fn usual_mark(separator: u8) -> Option<char> {
    match separator {
        b',' => Some('.'),
        b';' => Some(','),
        _ => None,
    }
}

/// What is before the decimal mark, and what is after it.
fn split(digits: &str) -> (&str, Option<&str>, Mark) {
    let Some(at) = digits.rfind(['.', ',']) else {
        return (digits, None, Mark::Nothing);
    };
    let last = char::from(digits.as_bytes()[at]);
    let (before, after) = (&digits[..at], &digits[at + 1..]);
    if before.contains(last) {
        let other = if last == '.' { ',' } else { '.' };
        return (digits, None, Mark::Is(other));
    }
    let may_be_thousands =
        after.len() == 3 && (1..=3).contains(&before.len()) && !before.starts_with('0');
    let mark = if may_be_thousands {
        Mark::MayBe(last)
    } else {
        Mark::Is(last)
    };
    (before, Some(after), mark)
}

/// Its digits, if any groups are of three. In India those before the last are of two.
fn ungrouped(whole: &str) -> Option<String> {
    let groups = Vec::from_iter(whole.split(|c| c == '.' || c == ',' || SPACERS.contains(&c)));
    let is_grouped_right = match groups.as_slice() {
        [first, middle @ .., last] => {
            (1..=3).contains(&first.len())
                && middle.iter().all(|group| (2..=3).contains(&group.len()))
                && last.len() == 3
        }
        _ => true,
    };
    let digits = groups.concat();
    (is_grouped_right && are_digits(&digits)).then_some(digits)
}

fn are_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}
