//! The smallest fonts that parse. Each has one character: a box half an em wide and three quarters
//! high, an eighth of an em right of the pen, which then moves three quarters of an em.

fn words(values: &[i16]) -> Vec<u8> {
    values
        .iter()
        .flat_map(|value| value.to_be_bytes())
        .collect()
}

pub fn ttf(character: char) -> Vec<u8> {
    let (one_contour, on_curve) = (words(&[1, 10, 0, 50, 60, 3, 0]), vec![1; 4]);
    let glyph = [
        one_contour,
        on_curve,
        words(&[10, 0, 40, 0]),
        words(&[0, 60, 0, -60]),
    ]
    .concat();
    let places = words(&[0, 0, glyph.len() as i16 / 2]);
    font(
        b"\0\x01\0\0",
        character,
        vec![(b"glyf", glyph), (b"loca", places)],
    )
}

pub fn otf(character: char) -> Vec<u8> {
    let number = |value: i16| (value + 139) as u8;
    let (move_to, lines, end) = (21, 6, 14);
    let glyph = [
        number(10),
        number(0),
        move_to,
        number(40),
        number(60),
        number(-40),
        lines,
        end,
    ];
    let (header, name, no_strings_or_routines) = ([1, 0, 4, 1], [0, 1, 1, 1, 2, b'A'], [0; 4]);
    let glyphs_start_at_21 = [0, 1, 1, 1, 3, number(21), 17];
    let glyphs = [0, 2, 1, 1, 2, 2 + glyph.len() as u8, end];
    let table = [
        &header[..],
        &name,
        &glyphs_start_at_21,
        &no_strings_or_routines,
        &glyphs,
        &glyph,
    ]
    .concat();
    font(b"OTTO", character, vec![(b"CFF ", table)])
}

/// 80 units to the em: 70 above the baseline and 20 below.
fn font(kind: &[u8; 4], character: char, mut tables: Vec<(&[u8; 4], Vec<u8>)>) -> Vec<u8> {
    let code = (character as u32).to_be_bytes().to_vec();
    let one_range = words(&[0, 1, 3, 10, 0, 12, 12, 0, 0, 28, 0, 0, 0, 1]);
    tables.extend([
        (
            b"cmap",
            [one_range, code.clone(), code, words(&[0, 1])].concat(),
        ),
        (
            b"head",
            words(&[&[1, 0, 0, 0, 0, 0, 0x5f0f, 0x3cf5, 0, 80][..], &[0; 17]].concat()),
        ),
        (
            b"hhea",
            words(&[&[1, 0, 70, -20][..], &[0; 13], &[2]].concat()),
        ),
        (b"hmtx", words(&[0, 0, 60, 10])),
        (b"maxp", words(&[0, 0x5000, 2])),
    ]);
    tables.sort();
    let mut directory = [kind.to_vec(), words(&[tables.len() as i16, 0, 0, 0])].concat();
    let mut contents = Vec::new();
    for (name, table) in &tables {
        let start = 12 + 16 * tables.len() + contents.len();
        directory.extend(
            [
                name.to_vec(),
                words(&[0, 0, 0, start as i16, 0, table.len() as i16]),
            ]
            .concat(),
        );
        contents.extend(table);
    }
    [directory, contents].concat()
}
