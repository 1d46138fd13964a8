//! Translations from CSV sheets.

use crate::package::Package;

const SHEET: &str = "\
key,en,fr
hello,\"Hello, {name:text}\",\"Salut, {name}\"
story,\"One
Two\",\"Un
Deux\"
menu.back,Back,Arrière
";

fn sheet(text: &str) -> Package {
    Package::with("lang/strings.csv", text)
}

/// For each language, its code, its name and each of `texts`, a Rust array.
fn said(package: &Package, texts: &str) -> Vec<String> {
    package.run(&format!(
        r#"for &lang in Lang::ALL {{
            let texts = {texts}.map(|text| {{ let mut s = String::new(); text.write(lang, &mut s); s }});
            println!("{{}} {{}}: {{}}", lang.code(), lang.name(), texts.join("|").replace('\n', "/"));
        }}"#
    ))
}

/// The tables of strings, from a build that must give no warning.
#[track_caller]
fn tables(package: &Package) -> String {
    assert_eq!(package.build(), [""; 0]);
    let code = package.with_values("text.rs");
    code.split_once("static LANGS").unwrap().1.into()
}

#[test]
fn each_column_is_a_language() {
    let texts = r#"[Text::Hello { name: "A" }, Text::Story, Text::MenuBack]"#;
    assert_eq!(
        said(&sheet(SHEET), texts),
        [
            "en English: Hello, A|One/Two|Back",
            "fr Français: Salut, A|Un/Deux|Arrière"
        ]
    );
}

#[test]
fn a_sheet_may_translate_some_of_what_the_english_toml_has() {
    let package = Package::with("lang/strings.csv", include_bytes!("files/strings.csv"));
    let english = "language.name = 'English'\nagain = 'Again'\naction.left = 'Left'";
    package.add("lang/en.toml", english);
    assert_eq!(
        package.build(),
        ["assets/lang/strings.csv: column fr: a draft, with 1 left in English, starting at again"]
    );
    assert_eq!(
        said(
            &package,
            "[Text::ActionLeft, Text::ActionRight, Text::Again]"
        ),
        [
            "en English: Left|Right|Again",
            "fr Français: Gauche|Droite|Again"
        ]
    );
}

#[test]
fn how_a_spreadsheet_saved_it_changes_nothing() {
    let clean = tables(&sheet(SHEET));
    let separated = |by: &str| SHEET.replace(',', by).replace(&format!("{by} "), ", ");
    let with_header = |header: &str| SHEET.replace("key,en,fr", header);
    for saved in [
        format!("\u{feff}{SHEET}"),
        SHEET.replace('\n', "\r\n"),
        SHEET.replace('\n', "\r"),
        SHEET.trim_end().into(),
        SHEET.replace('è', "e\u{300}"),
        separated(";"),
        separated("\t"),
        format!("sep=;\n{}", separated(";")),
        format!("\"Strings, in English and French\",,\n,,\n\n{SHEET},,\n\n"),
        SHEET.replace(
            "menu.back",
            "MENUS,,\n# Not yet,Soon,Bientôt\nkey,en,fr\n menu.back ",
        ),
        with_header("Key,EN,FR"),
        with_header(",en,fr"),
        with_header("ID,English,French"),
        with_header("name,English(en),French (fr)"),
        with_header("key,en,Français,Notes (fr),,"),
    ] {
        assert_eq!(tables(&sheet(&saved)), clean, "{saved}");
    }

    let clean = tables(&sheet("key,en,fr\nyes,Yes,Oui"));
    for saved in [
        ",key,,en,fr\n,yes,,Yes,Oui",
        "key, en, fr\nyes, Yes, Oui",
        "en,fr,key\nYes,Oui,yes",
        "No,Key,Id,Shared Comments,English(en),French(fr),French(fr) Comments\n1,yes,7,a,Yes,Oui,b",
        "key,en,_old,fr,Max length,de\nyes,Yes,Ouais,Oui,5,",
    ] {
        assert_eq!(tables(&sheet(saved)), clean, "{saved}");
    }
}

#[test]
fn a_language_is_named_by_a_row_or_its_heading_or_its_code() {
    let package = sheet(
        "key,en,id,pt_pt,es-MX,Portuguese (BR),Cymraeg (cy),de
a,A,B,C,D,E,F,G
language.name,,,,,,,Hochdeutsch",
    );
    assert_eq!(
        said(&package, "[Text::A]"),
        [
            "en English: A",
            "cy Cymraeg: F",
            "de Hochdeutsch: G",
            "es-MX Español (MX): D",
            "id Bahasa Indonesia: B",
            "pt-BR Português (Brasil): E",
            "pt-PT Português (PT): C"
        ]
    );
}

#[test]
fn a_plural_has_a_row_for_each_form() {
    let package = sheet(
        "key,en,id,ru
coins.one,a coin,{count} koin,{count} монета
coins.few,,,{count} монеты
coins.many,,,{count} монет
coins.other,{count} coins,{count} koin,
player.one,P1,P1,И1
player.two,P2,P2,И2",
    );
    let coins = "Text::Coins { count: 1 }, Text::Coins { count: 2 }, Text::Coins { count: 5 }";
    assert_eq!(
        said(&package, &format!("[{coins}, Text::PlayerTwo]")),
        [
            "en English: a coin|2 coins|5 coins|P2",
            "id Bahasa Indonesia: 1 koin|2 koin|5 koin|P2",
            "ru Русский: 1 монета|2 монеты|5 монет|И2"
        ]
    );
}

#[test]
fn sheets_and_toml_files_add_up() {
    let package = sheet("key,en,fr\na,A,Af");
    package.add("lang/more/items.tsv", "key\ten\tfr\nb\tB\t");
    package.add("lang/german.csv", "key;de\na;Ad\nb;Bd");
    package.add("lang/fr.toml", "language.name = 'Québécois'\nb = 'Bf'");
    assert_eq!(package.build(), [""; 0]);
    assert_eq!(
        said(&package, "[Text::A, Text::B]"),
        [
            "en English: A|B",
            "de Deutsch: Ad|Bd",
            "fr Québécois: Af|Bf"
        ]
    );
}

#[test]
fn a_string_given_twice_is_named_by_its_row_and_the_first_stays() {
    let package = sheet(&format!("{SHEET}\nmenu.back,Return,Retour"));
    package.warns(
        "assets/lang/strings.csv: row 6: menu.back",
        &["twice", "row 4"],
    );
    assert!(!package.with_values("text.rs").contains("Retour"));

    let package = sheet(SHEET);
    package.add("lang/fr.toml", "language.name = 'F'\nmenu.back = 'Retour'");
    package.warns(
        "assets/lang/strings.csv: row 4, fr: menu.back",
        &["twice", "fr.toml"],
    );
    assert!(!package.with_values("text.rs").contains("Arrière"));

    let package = sheet(SHEET);
    package.add("lang/z.csv", "key,fr\nmenu.back,Retour");
    package.warns("assets/lang/z.csv: row 2, fr: ", &["strings.csv: row 4"]);
}

#[test]
fn what_cannot_be_used_gets_one_warning() {
    let (before, after) = SHEET.split_once('è').unwrap();
    let legacy = [before.as_bytes(), b"\xe8", after.as_bytes()].concat();
    for (file, words) in [
        (&legacy[..], "row 4: not UTF-8"),
        (b"\xff\xfek\0e\0y\0", "row 1: not UTF-8"),
        (
            b"key,en\na,A\nb,\"B\nc,C\n",
            "row 3: a quote is never closed",
        ),
        (
            b"key,en\na,Hello, you",
            "row 2: has text in a column with no heading",
        ),
        (b"key,en\n,Lost", "row 2: has text but no key"),
        (b"key,en,Frnech\na,A,B", "\"Frnech\" is not a language"),
        (b"name,flies\nogre,no", "not a sheet of translations"),
        (b"", "not a sheet of translations"),
    ] {
        Package::with("lang/a.csv", file).warns("assets/lang/a.csv: ", &[words]);
    }
}

#[test]
fn a_mistake_in_a_string_fails_the_build_and_names_its_cell() {
    for (rows, place, words) in [
        ("a,{n:float},{n}", "row 2, en: a", ":text"),
        ("a,A,A\nb,{n},{m}", "row 3, ru: b", "English has no {m}"),
        ("a,,A", "row 2, ru: a", "not a key"),
        (
            "a.one,A,{count}\na.other,B,B",
            "row 2, ru: a",
            "`many` is missing",
        ),
        ("language.draft,,FALSE\na,A,", "column ru: a", "missing"),
        (
            "language.draft,,perhaps",
            "row 2, ru: language.draft",
            "true or false",
        ),
    ] {
        sheet(&format!("key,en,ru\n{rows}"))
            .fails(&format!("assets/lang/strings.csv: {place}: "), &[words]);
    }
}
