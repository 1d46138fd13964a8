//! The tags of rich text.

use crate::package::Package;
use rig::media;

fn saying(words: &str) -> Package {
    Package::with(
        "lang/en.toml",
        format!("language.name = 'English'\nshop.hello = '{words}'"),
    )
}

#[test]
fn bad_markup_names_its_file_and_key() {
    for (words, cause) in [
        ("{#wave}Hi", "add {/wave}"),
        ("Hi{/b}", "closes nothing"),
        ("{#b}Hi{/i}", "closes nothing"),
        ("{#blink}Hi{/blink}", "not a tag"),
        ("{#color}Hi{/color}", "needs a value"),
        ("{#color mauve}Hi{/color}", "not a colour"),
        ("{#color +12345}Hi{/color}", "not a colour"),
        ("{#wave 3}Hi{/wave}", "takes no value"),
        ("{#sprite cion}", "no sprite cion"),
        ("{#}", "not a tag"),
    ] {
        saying(words).fails("assets/lang/en.toml: shop.hello: ", &[cause]);
    }
    saying("Hi")
        .add(
            "lang/fr.toml",
            "language.name = 'F'\nshop.hello = '{#b}Salut'",
        )
        .fails("assets/lang/fr.toml: shop.hello: ", &["add {/b}"]);
}

#[test]
fn a_string_has_its_words_without_its_tags_and_brackets_are_no_tags() {
    let package = saying("[E] {#color=#FF8800}{#b}Hi{/color} {#sprite items/coin}there{/} {{#b}}");
    package.add("sprites/items/coin.png", media::dot());
    let lines = package.run(
        r#"let mut written = String::new();
        Text::ShopHello.write(Lang::En, &mut written);
        println!("{written}|{}", Text::ShopHello.plain(Lang::En));"#,
    );
    assert_eq!(lines, ["[E] Hi there {#b}|[E] Hi there {#b}"]);
}

#[test]
fn the_compiler_is_told_which_string_has_each_prompt() {
    let package = saying("{#prompt menu_up}");
    package.build();
    let check = package.generated("prompts.rs");
    assert!(check.contains("prompted(\"menuup\")"), "{check}");
    assert!(
        check.contains("assets/lang/en.toml: shop.hello: no action"),
        "{check}"
    );
}

#[test]
fn a_script_that_needs_shaping_names_its_string_and_the_feature() {
    for letter in ['م', 'ש', 'क', 'ก'] {
        saying(&letter.to_string())
            .add("fonts/a.ttf", crate::font_file::ttf(letter))
            .fails("assets/lang/en.toml: shop.hello: ", &["\"shaping\""]);
    }
}

#[test]
fn characters_that_only_steer_need_no_font() {
    assert_eq!(saying("a\u{200b}b\u{2060}c\u{200e}").build(), [""; 0]);
}
