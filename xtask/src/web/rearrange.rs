//! Rearranges the wasm so that LZMA makes it a tenth smaller. `xtask/web/rearrange.js` puts every
//! byte back, whatever the bytes mean, so an instruction that is not known here only packs less well.

use anyhow::Result;
use num_bigint::BigUint;
use wasmparser::{Parser, Payload};

/// Like goes with like, as each kind of number has patterns of its own.
#[derive(Clone, Copy)]
enum Stream {
    BeforeCode,
    AfterCode,
    FunctionSizes,
    Opcodes,
    LocalsRead,
    LocalsWritten,
    Constants,
    Offsets,
    Branches,
    Floats,
}

/// Where each number after an opcode goes.
fn operands(opcode: u8) -> &'static [Stream] {
    match opcode {
        0x02..=0x04 | 0x10 | 0x23 | 0x24 | 0x42 | 0xfc => &[Stream::Opcodes],
        0x0c | 0x0d => &[Stream::Branches],
        0x20 => &[Stream::LocalsRead],
        0x21 | 0x22 => &[Stream::LocalsWritten],
        0x28..=0x3e => &[Stream::Opcodes, Stream::Offsets],
        0x41 => &[Stream::Constants],
        _ => &[],
    }
}

/// How many bytes of a float follow an opcode.
fn float_size(opcode: u8) -> usize {
    match opcode {
        0x43 => 4,
        0x44 => 8,
        _ => 0,
    }
}

/// Gives the place of the blanked table, then each stream after its length. Those numbers have 32 bits.
pub fn wasm(wasm: &[u8]) -> Result<Vec<u8>> {
    let mut wasm = wasm.to_vec();
    let table_at = blank_the_table(&mut wasm);
    let mut rearranged = (table_at as u32).to_le_bytes().to_vec();
    for stream in split(&wasm)? {
        rearranged.extend((stream.len() as u32).to_le_bytes());
        rearranged.extend(stream);
    }
    Ok(rearranged)
}

fn split(wasm: &[u8]) -> Result<[Vec<u8>; 10]> {
    let mut streams: [Vec<u8>; 10] = Default::default();
    let mut done = 0;
    for payload in Parser::new(0).parse_all(wasm) {
        let Payload::CodeSectionEntry(function) = payload? else {
            continue;
        };
        let start = function.range().start as usize;
        if done == 0 {
            // Back to where its size begins, which is after the last byte of another number.
            let before = wasm[..start - 1].iter().rposition(|&byte| byte < 128);
            done = before.map_or(0, |at| at + 1);
            streams[Stream::BeforeCode as usize].extend(&wasm[..done]);
        }
        streams[Stream::FunctionSizes as usize].extend(&wasm[done..start]);
        split_function(function.as_bytes(), &mut streams);
        done = function.range().end as usize;
    }
    streams[Stream::AfterCode as usize].extend(&wasm[done..]);
    Ok(streams)
}

fn split_function(function: &[u8], streams: &mut [Vec<u8>]) {
    let mut bytes = function.iter().copied();
    while let Some(opcode) = bytes.next() {
        streams[Stream::Opcodes as usize].push(opcode);
        streams[Stream::Floats as usize].extend(bytes.by_ref().take(float_size(opcode)));
        for &stream in operands(opcode) {
            let number = take_number(&mut bytes);
            streams[stream as usize].extend(reverse_digits(&number));
        }
    }
}

/// The last byte of a number is the first that is under 128.
fn take_number(bytes: &mut impl Iterator<Item = u8>) -> Vec<u8> {
    let mut number = Vec::new();
    for byte in bytes {
        number.push(byte);
        if byte < 128 {
            break;
        }
    }
    number
}

/// Near numbers share their high digits, so those go first. The bits that mark the end stay put.
fn reverse_digits(number: &[u8]) -> impl Iterator<Item = u8> {
    let pairs = number.iter().zip(number.iter().rev());
    pairs.map(|(mark, digit)| (mark & 128) | (digit & 127))
}

/// Rust parses floats with 10 KB of powers of five, which do not compress, and which the page can
/// work out. Gives their place, or 0 if they are not there.
fn blank_the_table(wasm: &mut [u8]) -> usize {
    let table = powers_of_five();
    let mut places = wasm.windows(table.len());
    let Some(at) = places.position(|bytes| bytes[..64] == table[..64]) else {
        return 0;
    };
    // A few are rounded up, and the difference stays.
    for (byte, expected) in wasm[at..].iter_mut().zip(table) {
        *byte ^= expected;
    }
    at
}

/// The first 128 bits of each, with the high half first.
fn powers_of_five() -> Vec<u8> {
    let mut table = Vec::new();
    let five = BigUint::from(5_u32);
    for count in 0..=650 {
        // From the power -342 on, scaled up so that it is whole.
        let power = (five.pow(count) << 1024_u32) / five.pow(342);
        let first_bits = &power >> (power.bits() - 128);
        for half in first_bits.to_u64_digits().iter().rev() {
            table.extend(half.to_le_bytes());
        }
    }
    table
}
