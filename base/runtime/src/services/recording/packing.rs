//! Numbers as short text. Each letter holds five bits, lowest first, and a letter from the
//! second half of the alphabet says that another follows.

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const BITS: u32 = 5;
const MORE: u32 = 1 << BITS;

pub(super) fn push(text: &mut String, mut number: u32) {
    while number >= MORE {
        text.push(ALPHABET[(MORE + number % MORE) as usize].into());
        number /= MORE;
    }
    text.push(ALPHABET[number as usize].into());
}

/// Takes a number from the front of `text`. `None` if there is no whole one.
pub(super) fn take(text: &mut &[u8]) -> Option<u32> {
    let mut number = 0_u64;
    for shift in (0..u32::BITS).step_by(BITS as usize) {
        let letter = text.split_off_first()?;
        let digit = ALPHABET.iter().position(|known| known == letter)? as u32;
        number |= u64::from(digit % MORE) << shift;
        if digit < MORE {
            return number.try_into().ok();
        }
    }
    None
}

/// 0, -1, 1, -2… are stored as 0, 1, 2, 3…, so that a small change is short either way.
pub(super) fn push_signed(text: &mut String, number: i32) {
    let doubled = number.unsigned_abs().wrapping_mul(2);
    push(text, doubled.wrapping_sub((number < 0).into()));
}

pub(super) fn take_signed(text: &mut &[u8]) -> Option<i32> {
    let stored = take(text)?;
    let half = (stored / 2) as i32;
    Some(if stored % 2 == 0 { half } else { -half - 1 })
}
