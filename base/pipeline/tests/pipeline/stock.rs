//! Stock assets: what a game inherits from `base/assets`, and how it replaces them.

use crate::package::Package;
use rig::media;

const ENGLISH: &str = r#"
menu.back = "Back"
menu.quit = "Quit"
version = "{title:text}, version {number}"
lives = { one = "{count} life", other = "{count} lives" }
"#;
const SPANISH: &str = r#"
menu.back = "Volver"
menu.quit = "Salir"
"#;

fn file(entries: &str) -> String {
    format!("language.name = 'Name'\n{entries}")
}

/// A game with these language files, on a base that has English and some Spanish.
fn game(languages: &[(&str, &str)]) -> Package {
    let package = Package::with("../base/assets/lang/en.toml", file(ENGLISH));
    package.add("../base/assets/lang/es.toml", file(SPANISH));
    for (code, entries) in languages {
        package.add(&format!("lang/{code}.toml"), file(entries));
    }
    package
}

/// For each language, its code and its Back and Quit.
fn menus(package: &Package) -> Vec<String> {
    package.run(
        r#"for &lang in Lang::ALL {
            let [back, quit] = [Text::MenuBack, Text::MenuQuit].map(|text| text.plain(lang));
            println!("{} {back} {quit}", lang.code());
        }"#,
    )
}

#[test]
fn a_game_has_only_the_languages_that_it_has_files_for() {
    assert_eq!(menus(&game(&[])), ["en Back Quit"]);
}

#[test]
fn a_games_string_replaces_the_stock_one_unless_it_is_a_blank_translation() {
    let package = game(&[
        ("en", "menu.back = 'Return'"),
        ("es", "menu.back = ''\nmenu.quit = 'Adiós'"),
    ]);
    assert_eq!(menus(&package), ["en Return Quit", "es Volver Adiós"]);
}

#[test]
fn any_spelling_of_a_key_replaces_it() {
    let package = game(&[("en", "menu_back = 'Return'"), ("es", "")]);
    assert_eq!(menus(&package), ["en Return Quit", "es Volver Salir"]);
}

#[test]
fn a_stock_string_that_a_language_lacks_is_the_games_english_without_a_warning() {
    let package = game(&[
        ("en", "menu.back = 'Return'"),
        ("en-GB", ""),
        ("fr", "menu.quit = 'Quitter'"),
    ]);
    assert_eq!(package.build(), [""; 0]);
    assert_eq!(
        menus(&package),
        ["en Return Quit", "en-GB Return Quit", "fr Return Quitter"]
    );
}

#[test]
fn a_region_borrows_its_own_stock_file_or_else_its_languages() {
    let package = game(&[("es-AR", ""), ("es-MX", "")]);
    package.add(
        "../base/assets/lang/es-AR.toml",
        file("menu.back = 'Atrás'\nmenu.quit = 'Chau'"),
    );
    assert_eq!(
        menus(&package),
        ["en Back Quit", "es-AR Atrás Chau", "es-MX Volver Salir"]
    );
}

#[test]
fn a_borrowed_plural_follows_the_borrowers_rules() {
    let package = game(&[("pt-PT", "")]);
    let lives = "lives = { one = '{count} vida', other = '{count} vidas' }";
    package.add("../base/assets/lang/pt.toml", file(lives));
    let lines = package.run(
        r#"for count in 0..3 {
            let mut line = String::new();
            Text::Lives { count }.write(Lang::PtPt, &mut line);
            println!("{line}");
        }"#,
    );
    assert_eq!(lines, ["0 vidas", "1 vida", "2 vidas"]);
}

#[test]
fn a_replacement_with_other_placeholders_is_told_which_to_use() {
    game(&[("en", "version = '{name:text} {number}'")]).fails(
        "assets/lang/en.toml: version",
        &["base/assets/lang", "only {title} and {number}", "rename"],
    );
    game(&[("es", "menu.back = 'Volver a {place:text}'")])
        .fails("assets/lang/es.toml: menu.back", &["no placeholders"]);
    game(&[("en", "version = '{title}'")])
        .fails("assets/lang/en.toml: version", &["{number} is left out"]);
}

#[test]
fn a_games_file_replaces_the_stock_one_with_the_same_key() {
    let package = Package::with("../base/assets/sprites/ui/pointer.png", "never read");
    package.add("sprites/ui_pointer.png", media::dot());
    package.add("../base/assets/sprites/ui/lock.png", media::dot());
    package.add("../base/assets/sfx/ui/move.wav", "never read");
    package.add("sfx/ui/move.ogg", include_bytes!("files/22050_mono.ogg"));
    package.add(
        "../base/assets/sfx/ui/back.ogg",
        include_bytes!("files/one_page.ogg"),
    );
    let lines = package.run(
        r#"println!("{:?}", Sprite::ALL);
        for sfx in Sfx::ALL { println!("{}", sfx.clip().source); }"#,
    );
    assert_eq!(
        lines,
        ["[UiLock, UiPointer]", "sfx/ui/back.ogg", "sfx/ui/move.ogg"]
    );
}

#[test]
fn a_broken_stock_file_is_named_by_its_own_path() {
    Package::with("../base/assets/sprites/ui/pointer.png", "broken")
        .fails("base/assets/sprites/ui/pointer.png", &["PNG"]);
}
