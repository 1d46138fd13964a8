//! The numbers and strings of an Aseprite file. Each is `None` if the bytes end too soon.

pub fn word(bytes: &[u8], at: usize) -> Option<usize> {
    Some(u16::from_le_bytes(*bytes.get(at..)?.first_chunk()?).into())
}

pub fn dword(bytes: &[u8], at: usize) -> Option<usize> {
    Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?) as usize)
}

/// `N` signed numbers from the start of `bytes`, which is moved past them.
pub fn take_longs<const N: usize>(bytes: &mut &[u8]) -> Option<[i32; N]> {
    let mut longs = [0; N];
    for long in &mut longs {
        *long = dword(bytes.split_off(..4)?, 0)? as i32;
    }
    Some(longs)
}

/// The string at `at`, and the bytes after it.
pub fn string(bytes: &[u8], at: usize) -> Option<(String, &[u8])> {
    let (text, rest) = bytes.get(at + 2..)?.split_at_checked(word(bytes, at)?)?;
    Some((String::from_utf8_lossy(text).into(), rest))
}
