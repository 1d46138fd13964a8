//! Fonts, and the glyphs that the languages need.

use crate::font_file::{otf, ttf};
use crate::package::{MANIFEST, Package};
use crate::sprites::{PRINT_REGION, page, parse_region, pixels};

fn saying(words: &str) -> Package {
    Package::with(
        "lang/en.toml",
        format!("language.name = 'English'\nhello = '{words}'"),
    )
}

#[test]
fn ttf_and_otf_are_baked_at_the_size_in_their_name() {
    let package = saying("日");
    package
        .add("fonts/True Type@8.TTF", ttf('日'))
        .add("fonts/open@16.otf", otf('日'));
    let lines = package.run(&format!(
        r#"for font in [Font::TrueType, Font::Open] {{
            let Glyph {{ region: r, left, top, advance }} = font.glyph('日').unwrap();
            println!("{{}} {{left}} {{top}} {{advance}}", font.line_height());
            {PRINT_REGION}
        }}"#
    ));
    for (lines, metrics, size) in [
        (&lines[..2], "9 1 1 6", [4, 6]),
        (&lines[2..], "18 2 2 12", [8, 12]),
    ] {
        let region = parse_region(&lines[1]);
        assert_eq!((&lines[0][..], &region[3..]), (metrics, &size[..]));
        assert!(
            pixels(&page(&package, 0), region)
                .iter()
                .all(|&value| value >= 254)
        );
    }
}

#[test]
fn fonts_lend_each_other_glyphs_and_only_the_needed_are_baked() {
    let package = saying("日я");
    package.add("fonts/body@8.ttf", ttf('日'));
    let lines = package.run(
        r#"for font in Font::ALL {
            println!("{font:?} {} {:?}", font.line_height(), ['日', 'я', '~', 'ю'].map(|c| font.glyph(c).is_some()));
        }"#,
    );
    assert_eq!(
        lines,
        [
            "Body 9 [true, true, true, false]",
            "Heading 13 [true, true, true, false]"
        ]
    );
}

#[test]
fn the_stock_fonts_write_european_languages_and_typed_punctuation() {
    let text =
        "¿ñ¡ ßü çœ€ łż čř őű ğış șț åø āņ ŵ ёъ їє ђџ άς «a» “b” „c“ ‘d’ – — … • \u{a0}\u{202f}";
    assert_eq!(saying(text).build(), [""; 0]);
}

#[test]
fn the_stock_digits_are_all_one_width() {
    let widths = "for font in Font::ALL { for c in '0'..='9' { print!(\"{}\", font.glyph(c).unwrap().advance) } }";
    assert_eq!(Package::new().run(widths), ["66666666667777777777"]);
}

#[test]
fn a_missing_glyph_names_its_file_and_key() {
    saying("日").fails(
        "assets/lang/en.toml: hello: ",
        &["'日'", "U+65E5", "assets/fonts"],
    );
    saying("日")
        .add("fonts/other.ttf", ttf('月'))
        .fails("assets/lang/en.toml: hello: ", &["'日'"]);
    // This one is the generated tables' mark for an argument.
    let marked = r#"language.name = "English"
        hello = "\u000199""#;
    Package::with("lang/en.toml", marked).fails("assets/lang/en.toml: hello: ", &["U+0001"]);
    let draft = "[language]\nname = '日'\ndraft = true";
    Package::with("lang/ja.toml", draft).fails("assets/lang/ja.toml: language.name: ", &["'日'"]);
}

#[test]
fn a_title_that_cannot_be_drawn_is_only_a_warning() {
    let warnings = Package::with("../Cargo.toml", MANIFEST.replace("Demo", "日")).build();
    assert!(
        matches!(&warnings[..], [only] if only.contains("title's '日'")),
        "{warnings:?}"
    );
}

#[test]
fn a_broken_font_or_size_is_named() {
    for file in [&[], &ttf('a')[..100], b"wOF2 under another name"] {
        Package::with("fonts/bad.ttf", file).fails("assets/fonts/bad.ttf: ", &["TTF or OTF"]);
    }
    for name in ["a@0.ttf", "a@256.ttf", "a@big.ttf"] {
        Package::with(&format!("fonts/{name}"), ttf('a'))
            .fails(&format!("assets/fonts/{name}: "), &["4 to 255"]);
    }
    let twice = Package::with("fonts/a@8.ttf", ttf('a'));
    twice
        .add("fonts/a@9.ttf", ttf('a'))
        .fails("assets/fonts/a@9.ttf: ", &["Font::A", "a@8.ttf"]);
}
