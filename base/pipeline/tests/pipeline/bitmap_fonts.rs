//! BMFont files.

use crate::fonts::{glyph, inked};
use crate::package::Package;
use crate::sheets::{drawn, levels};
use crate::smooth::smooth_game;
use rig::media::{png, rgba};

const TEXT: &str = r#"info face="Two = Pages" size=-4 charset="" unicode=1
common lineHeight=5 base=4 pages=2
page id=0 file="a 0.png"
page id=1 file="art\A1.PNG"
chars count=99
char id=65 x=1 y=0 width=2 height=1 xoffset=-1 yoffset=2 xadvance=3 page=0 chnl=15
char id=66 letter=""" x=0 y=0 width=1 height=2 xoffset=0 yoffset=0 xadvance=2.0 page=1 chnl=15
char id=-1 x=0 y=0 width=1 height=1 xoffset=0 yoffset=0 xadvance=2 page=0 chnl=15
kerning first=65 second=66 amount=-1
"#;

const XML: &str = r#"<?xml version="1.0"?><font>
<info size="-4"/><common lineHeight="5" base="4"/>
<pages><page id="0" file="a 0.png"/><page id="1" file="art/a1.png"/></pages>
<chars>
  <char id="65" x="1" y="0" width="2" height="1" xoffset="-1" yoffset="2" xadvance="3" page="0"/>
  <char id="66" x="0" y="0" width="1" height="2" xoffset="0" yoffset="0" xadvance="2" page="1"/>
</chars>
<kernings><kerning first="65" second="66" amount="-1"/></kernings></font>"#;

const PRINT_SPACING: &str = r#"let font = FontId::of(Font::A);
    println!("{} {:.0} {}", font.line_height(), font.kerning('A', 'B'), font.kerning('B', 'A'));"#;

fn binary() -> Vec<u8> {
    let words = |words: &[i16]| Vec::from_iter(words.iter().flat_map(|word| word.to_le_bytes()));
    let blocks = [
        [words(&[-4, 0, 0, 0, 0, 0, 0]), b"face\0".into()].concat(),
        [words(&[5, 4, 3, 2, 2]), vec![0; 5]].concat(),
        b"a 0.png\0art/a1.png\0".into(),
        words(
            &[
                [65, 0, 1, 0, 2, 1, -1, 2, 3, 0x0f00],
                [66, 0, 0, 0, 1, 2, 0, 0, 2, 0x0f01],
            ]
            .concat(),
        ),
        words(&[65, 0, 66, 0, -1]),
    ];
    let mut file = b"BMF\x03".to_vec();
    for (kind, block) in (1..).zip(blocks) {
        file.push(kind);
        file.extend((block.len() as u32).to_le_bytes());
        file.extend(block);
    }
    file
}

fn with_pages(package: Package, name: &str, description: impl AsRef<[u8]>) -> Package {
    package
        .add(&format!("fonts/{name}"), description)
        .add("fonts/a 0.png", drawn("123"))
        .add("fonts/art/a1.png", drawn("4 5"));
    package
}

#[test]
fn a_bitmap_font_has_a_key_and_borrows_what_it_lacks() {
    let package = Package::with("fonts/blocks.fnt", include_bytes!("files/blocks.fnt"));
    package.add("fonts/blocks_0.png", include_bytes!("files/blocks_0.png"));
    assert_eq!(package.build(), [""; 0]);
    let block = [200, 60, 60, 255].repeat(64);
    assert_eq!(
        glyph(&package, "Font::Blocks", 'A'),
        (block, "0 0 9".into())
    );
    assert_eq!(
        glyph(&package, "Font::Blocks", 'C'),
        glyph(&package, "Font::Body", 'C')
    );
}

#[test]
fn every_form_gives_its_pages_offsets_and_kerning() {
    let package = with_pages(Package::new(), "a.fnt", TEXT);
    assert_eq!(package.build(), [""; 0]);
    assert_eq!(
        glyph(&package, "Font::A", 'A'),
        (levels("23"), "-1 2 3".into())
    );
    assert_eq!(
        glyph(&package, "Font::A", 'B'),
        (levels("4 5"), "0 0 2".into())
    );
    assert_eq!(package.run(PRINT_SPACING), ["5 -1 0"]);

    let from_windows = format!("\u{feff}{}", TEXT.replace('\n', "\r\n"));
    for form in [from_windows.as_bytes(), XML.as_bytes(), &binary()] {
        assert!(with_pages(Package::new(), "a.fnt", form).output() == package.output());
    }
    assert_eq!(
        with_pages(Package::new(), "a.XML", XML).run(PRINT_SPACING),
        ["5 -1 0"]
    );
}

#[test]
fn its_letters_may_be_in_any_channel() {
    let two = |pixels: [[u8; 4]; 2]| rgba(2, 1, pixels.as_flattened());
    let faint = [[255; 4], [255, 255, 255, 64]].concat();
    let outlined = [[255; 4], [0, 0, 0, 128]].concat();
    for (outline, common, channel, page, expected) in [
        (0, "", 15, png((2, 1), 0, 8, &[], &[255, 64]), &faint),
        (0, "alphaChnl=1", 15, two([[255; 4], [64; 4]]), &faint),
        (
            0,
            "redChnl=3",
            15,
            two([[0, 0, 0, 255], [0, 0, 0, 64]]),
            &faint,
        ),
        (
            0,
            "packed=1",
            1,
            two([[1, 2, 255, 3], [1, 2, 64, 3]]),
            &faint,
        ),
        (
            0,
            "packed=1",
            2,
            two([[1, 255, 2, 3], [1, 64, 2, 3]]),
            &faint,
        ),
        (
            0,
            "packed=1",
            4,
            two([[255, 1, 2, 3], [64, 1, 2, 3]]),
            &faint,
        ),
        (
            0,
            "packed=1",
            8,
            two([[1, 2, 3, 255], [1, 2, 3, 64]]),
            &faint,
        ),
        (
            1,
            "packed=1 alphaChnl=2",
            4,
            two([[255, 1, 2, 3], [64, 1, 2, 3]]),
            &outlined,
        ),
        (1, "alphaChnl=1", 15, rgba(2, 1, &outlined), &outlined),
    ] {
        let description = format!(
            "info outline={outline}\ncommon lineHeight=1 {common}\npage file=a.png\n\
             char id=65 x=0 y=0 width=2 height=1 xadvance=2 chnl={channel}"
        );
        let package = Package::with("fonts/a.fnt", description);
        package.add("fonts/a.png", page);
        assert_eq!(
            &glyph(&package, "Font::A", 'A').0,
            expected,
            "{common} {channel}"
        );
    }
}

#[test]
fn in_a_smooth_game_it_stays_pictures_and_borrows_at_its_own_size() {
    let description = TEXT.replace("lineHeight=5 base=4", "lineHeight=30 base=24");
    let package = with_pages(smooth_game(), "a.fnt", description);
    assert_eq!(
        glyph(&package, "Font::A", 'A'),
        (levels("23"), "-1 2 3".into())
    );
    assert_eq!(package.run(PRINT_SPACING), ["30 -1 0"]);
    let lines = package.run(
        r#"let [own, body] = [Font::A, Font::Body].map(FontId::of);
        println!("{} {} {:.2}", own.is_field(), body.is_field(), own.advance('H') / body.advance('H'));"#,
    );
    assert_eq!(lines, ["false true 0.50"]);
    // A field has faint pixels all round its letter, and a picture has clear ones.
    let (pixels, _) = glyph(&package, "Font::A", 'H');
    let count = |level| pixels.chunks(4).filter(|pixel| pixel[3] == level).count();
    assert!(count(255) > 30 && count(0) > pixels.len() / 8, "{pixels:?}");
}

#[test]
fn a_smooth_font_borrows_from_a_bitmap_font_at_its_own_size() {
    let package = smooth_game();
    package
        .add("lang/en.toml", "language.name = '日'")
        .add("fonts/a.png", rgba(2, 2, &inked("## ##")))
        .add("fonts/a.fnt", "common lineHeight=4 base=3\npage file=a.png\nchar id=26085 x=0 y=0 width=2 height=2 xadvance=2");
    let lines = package.run(r#"println!("{:.0}", FontId::of(Font::Body).advance('日'))"#);
    assert_eq!(lines, ["30"]);
}

#[test]
fn what_is_wrong_with_it_is_named() {
    let edited = |from, to| TEXT.replace(from, to).into_bytes();
    for (description, words) in [
        (b"not that".to_vec(), "no line height"),
        (binary()[..50].to_vec(), "cut short"),
        (XML[..99].into(), "BMFont"),
        (edited("x=1 ", "x=one "), "no usable x"),
        (edited("x=1 ", "x=2 "), "'A' is not within a 0.png"),
        (edited("page=1", "page=7"), "page 7"),
        (edited("a 0.png", "gone.png"), "needs assets/fonts/gone.png"),
        (edited("width=2", "width=99999"), "2048"),
        (edited("yoffset=2", "yoffset=99999"), "2048"),
        (edited("chars count", "distanceField range"), "TTF"),
        (
            TEXT.replace("\"\" unicode=1", "RUSSIAN")
                .replace("id=66", "id=200")
                .into(),
            "Unicode",
        ),
    ] {
        let package = with_pages(Package::new(), "a.fnt", description);
        let mut warnings = package.build();
        warnings.retain(|warning| warning.starts_with("assets/fonts/a.fnt: "));
        assert!(
            matches!(&warnings[..], [only] if only.contains(words)),
            "{words}: {warnings:?}"
        );
        assert!(!package.generated("keys.rs").contains("Font::A,"));
    }
    with_pages(Package::new(), "a@8.fnt", TEXT).warns("assets/fonts/a@8.fnt: ", &["scale"]);
}
