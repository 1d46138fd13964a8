//! Translations: what they produce, and each mistake that fails the build.

use crate::package::Package;

const ENGLISH: &str = r#"
coins = { one = "a coin", other = "{count} coins" }
hello = "Hello, {name:text}"
menu.back = "Back"
"#;
const RUSSIAN: &str = r#"
coins = { one = "{count} монета", few = "{count} монеты", many = "{count} монет" }
hello = "{name}, привет"
menu.back = "Назад"
"#;

fn file(entries: &str) -> String {
    format!("language.name = 'Name'\n{entries}")
}

fn english(entries: &str) -> Package {
    Package::with("lang/en.toml", file(entries))
}

fn with_russian(entries: &str) -> Package {
    let package = english(ENGLISH);
    package.add("lang/ru.toml", file(entries));
    package
}

/// Code that prints each of `texts`, a Rust array, in `lang`.
fn say(lang: &str, texts: &str) -> String {
    format!(
        r#"for text in {texts} {{ let mut s = String::new(); text.write(Lang::{lang}, &mut s); println!("{{s}}") }}"#
    )
}

#[test]
fn plurals_follow_each_language() {
    let coins = "[0, 1, 2, 5, 11, 21, 112, 1001, u32::MAX].map(|count| Text::Coins { count })";
    let lines = with_russian(RUSSIAN).run(&(say("Ru", coins) + &say("En", coins)));
    assert_eq!(
        lines.join(", "),
        "0 монет, 1 монета, 2 монеты, 5 монет, 11 монет, 21 монета, 112 монет, 1001 монета, 4294967295 монет, \
         0 coins, a coin, 2 coins, 5 coins, 11 coins, 21 coins, 112 coins, 1001 coins, 4294967295 coins"
    );
}

#[test]
fn a_count_may_only_choose_the_form() {
    let package = english("coins = { one = 'coin', other = 'coins' }");
    package.add("lang/id.toml", file("coins = 'koin'"));
    let coins = "[1, 2].map(|count| Text::Coins { count })";
    assert_eq!(
        package.run(&(say("En", coins) + &say("Id", coins))),
        ["coin", "coins", "koin", "koin"]
    );
}

#[test]
fn placeholders_are_typed_arguments_and_what_fills_them_stays_text() {
    let package = english(r#"line = '{who:text} {{at}} {minute:02} "{type:signed}" \ {who}'"#);
    let line = r#"[Text::Line { who: "{minute}\u{1}00", minute: 7, r#type: -3 }]"#;
    assert_eq!(
        package.run(&say("En", line)),
        ["{minute}\u{1}00 {at} 07 \"-3\" \\ {minute}\u{1}00"]
    );
    let complaint = package
        .try_run("Text::Line { who: 1, minute: 7, r#type: 0 };")
        .unwrap_err();
    assert!(complaint.contains("mismatched types"), "{complaint}");
}

#[test]
fn a_draft_falls_back_to_english_with_one_warning() {
    let package = with_russian("language.draft = true\nhello = '{name}, привет'\nmenu.back = ''");
    assert_eq!(
        package.build(),
        ["assets/lang/ru.toml: a draft, with 2 left in English, starting at coins"]
    );
    // 21 is "one" in Russian, but English words need English's rule.
    let texts = r#"[Text::Hello { name: "A" }, Text::MenuBack, Text::Coins { count: 21 }]"#;
    assert_eq!(
        package.run(&say("Ru", texts)),
        ["A, привет", "Back", "21 coins"]
    );
}

#[test]
fn a_mistake_in_a_translation_names_its_file_and_key() {
    for (from, to, key, words) in [
        ("menu.back = \"Назад\"", "", "menu.back", "draft = true"),
        ("\"Назад\"", "\" \"", "menu.back", "draft = true"),
        (
            "menu.back",
            "menu.bakc",
            "menu.bakc",
            "not a key in assets/lang/en.toml",
        ),
        ("\"Назад\"", "5", "menu.back", "quotes"),
        (
            "\"Назад\"",
            "{ one = 'a', few = 'b', many = 'c' }",
            "menu.back",
            "{count}",
        ),
        ("{name}", "{nmae}", "hello", "English has no {nmae}"),
        ("{name}", "{имя}", "hello", "{имя}"),
        ("{name}", "", "hello", "{name} is left out"),
        ("{name}", "{name", "hello", "brace"),
        ("{name}", "{name:signed}", "hello", "two types"),
        ("few = \"{count} монеты\",", "", "coins", "`few` is missing"),
        ("few", "two", "coins", "`two` is not a plural form"),
        (
            RUSSIAN.trim().lines().next().unwrap(),
            "coins = '{count}'",
            "coins",
            "is a plural",
        ),
        // "One" is also 21 and 101 in Russian, so the number cannot be spelled out.
        ("{count} монета", "одна монета", "coins", "{count}"),
    ] {
        with_russian(&RUSSIAN.replace(from, to))
            .fails(&format!("assets/lang/ru.toml: {key}: "), &[words]);
    }
}

#[test]
fn a_draft_is_still_held_to_english() {
    with_russian("language.draft = true\nextra = 'a'").fails("assets/lang/ru.toml: extra: ", &[]);
    with_russian("language.draft = true\nhello = '{who}'")
        .fails("assets/lang/ru.toml: hello: ", &["{who}"]);
}

#[test]
fn a_mistake_in_english_names_its_key() {
    for (entries, key, words) in [
        ("a = '{n:float}'", "a", ":text, :signed, :02"),
        ("a = '{}'", "a", "{best_score}"),
        ("a = '{self}'", "a", "{best_score}"),
        (
            "a = '{a}{b}{c}{d}{e}{f}{g}{h}{i}{j}{k}'",
            "a",
            "more than 10",
        ),
        (
            "a = { one = '{count:text}', other = '{count}' }",
            "a",
            "plain {count}",
        ),
        ("a.b = ''\na_b = ''", "a_b", "Text::AB"),
        ("number = ''", "number", "built-in"),
        ("language.author = ''", "language.author", "name and draft"),
    ] {
        english(entries).fails(&format!("assets/lang/en.toml: {key}: "), &[words]);
    }
}

#[test]
fn a_file_that_is_no_language_is_named() {
    for (name, contents, words) in [
        ("spanish.toml", file("").into_bytes(), "fr.toml"),
        ("es.toml", Vec::new(), "language.name"),
        (
            "es.toml",
            file("language.draft = 'yes'").into_bytes(),
            "true or false",
        ),
        (
            "es.toml",
            file("a = 'b'\na = 'c'").into_bytes(),
            "es.toml:3: ",
        ),
        ("es.toml", b"language.name = 'Espa\xf1ol'".to_vec(), "UTF-8"),
        ("es.toml.txt", Vec::new(), "take .txt off"),
        ("es.po", Vec::new(), ".toml"),
    ] {
        Package::with(&format!("lang/{name}"), contents)
            .fails(&format!("assets/lang/{name}:"), &[words]);
    }
}

#[test]
fn how_a_file_was_saved_changes_nothing() {
    let text = file("story = '''\nOne\nTwo'''\n");
    let clean = Package::with("lang/en.toml", &text).output();
    for saved in [format!("\u{feff}{text}"), text.replace('\n', "\r\n")] {
        assert!(Package::with("lang/en.toml", saved).output() == clean);
    }
}

#[test]
fn a_system_locale_finds_the_nearest_language() {
    let package = Package::new();
    for code in [
        "es", "es-ES", "es-MX", "PT_br", "pt-PT", "zh-Hans", "zh-Hant",
    ] {
        package.add(&format!("lang/{code}.toml"), file(""));
    }
    let codes = package.run(
        r#"for locale in ["es_MX.UTF-8", "es-AR", "pt-pt", "pt", "zh-Hant-TW", "en_GB", "de", "C", ""] {
            println!("{}", Lang::matching(locale).map_or("none", Lang::code));
        }"#,
    );
    assert_eq!(
        codes,
        [
            "es-MX", "es", "pt-PT", "pt-BR", "zh-Hant", "en", "none", "none", "none"
        ]
    );
}
