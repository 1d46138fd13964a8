//! Yarn files. `template/arena/tests/talk` plays them.

use crate::package::{Package, damaged};

const PATH: &str = "assets/conversations/inn.yarn";
const INN: &str = "title: Inn
---
Host: Good evening, {$name}! // A comment.
-> A room <<if $gold >= 5 and not $isBanned>>
    <<pay 5>>
    <<give key>>
-> Nothing #line:leave
    <<jump Inn>>
===
";

fn with_body(body: &str) -> Package {
    let file = format!("title: Inn\n---\nHost: Hello.\n{body}\n===\n");
    Package::with("conversations/inn.yarn", file)
}

fn keys(package: &Package) -> Vec<String> {
    package.build();
    let sheet = package.generated("lines.csv");
    let rows = sheet.lines().skip(1);
    rows.map(|row| row.split(',').next().unwrap().into())
        .collect()
}

#[test]
fn each_mistake_names_its_file_and_line() {
    for (body, cause) in [
        ("<<jump Nowhere>>", "no node has the title \"Nowhere\""),
        ("<<jump>>", "no node"),
        ("<<if $a>>", "add <<endif>>"),
        ("<<endif>>", "has no <<if>>"),
        ("<<if $a = 1>>\n<<endif>>", "write =="),
        ("<<if $a >>>\n<<endif>>", "missing"),
        (
            "<<if visited(\"Inn\")>>\n<<endif>>",
            "functions such as visited()",
        ),
        (
            "<<if $a and $a > 1>>\n<<endif>>",
            "$a is true or false, where a number",
        ),
        ("<<if 1 == \"one\">>\n<<endif>>", "is text, where a number"),
        ("<<if $talk>>\n<<endif>>", "rename $talk"),
        ("<<set $a>>", "not an assignment"),
        ("<<give {$thing}>>", "cannot be an argument"),
        ("<<detour Inn>>", "not supported"),
        ("<<open", "end with >>"),
        ("Host: {$a + 1}", "only a variable"),
        ("Host: [wave]Hi", "add {/wave}"),
        ("Host: [Sighs] Hi", "write \\["),
        ("Host: [plural value={$n} one=\"a\"/]", "under <<if>>"),
        ("- > Yes", "not a choice"),
        ("<<Jump Inn>>", "write <<jump>>"),
        ("Host: We are #1", "write \\#"),
        ("Host: Hi #portrait:angry", "portraits/host_angry"),
        ("Host: 日", "no font has"),
        ("-> ", "no words"),
    ] {
        with_body(body).fails(&format!("{PATH}: line 4: "), &[cause]);
    }
    with_body("<<pay 1>>\n<<pay all>>").fails(&format!("{PATH}: line 5: "), &["line 4"]);
    with_body("<<show a b>>\n<<show2 c>>")
        .fails(&format!("{PATH}: line 5: "), &["Show2", "line 4"]);
    with_body("A #line:a\nB #line:a").fails(&format!("{PATH}: line 5: "), &["#line:a"]);
    with_body("<<set $mett to true>>").warns(&format!("{PATH}: line 4: "), &["never read"]);
    for (file, cause) in [
        ("Host: Hi", "no ---"),
        ("title: A\n---\nHi", "add ==="),
        ("---\n===", "no title"),
    ] {
        Package::with("conversations/inn.yarn", file).fails(&format!("{PATH}: line 1: "), &[cause]);
    }
    with_body("")
        .add("conversations/other.yarn", "title: inn\n---\n===")
        .fails("assets/conversations/other.yarn: line 1: ", &[PATH]);
}

#[test]
fn the_trait_has_a_typed_method_for_each_thing_that_the_game_must_answer() {
    let package = Package::with("conversations/inn.yarn", INN);
    package.build();
    let code = package.generated("story.rs");
    for method in [
        "fn r#name(&self) -> String;",
        "fn r#gold(&self) -> i64;",
        "fn r#is_banned(&self) -> bool;",
        "fn r#pay(&mut self, number_1: i64, events",
        "fn r#give(&mut self, word_1: words::Give, events",
    ] {
        assert!(code.contains(method), "{method} is not in {code}");
    }
}

#[test]
fn a_file_as_people_save_it_gives_the_same_game() {
    let strings = |file: String| {
        let package = Package::with("conversations/inn.yarn", file);
        assert_eq!(package.build(), [""; 0]);
        (
            package.generated("values.rs"),
            package.generated("lines.csv"),
        )
    };
    for file in [
        format!("\u{feff}{}", INN.replace('\n', "\r\n")),
        INN.replace('\n', "\r"),
        INN.replace('\n', "  \n\n"),
        INN.replace("    ", "\t"),
        INN.replace("title: Inn", "// Chapter 1\nposition: 3,4\nTitle:Inn"),
        format!("{}\n// The end", INN.trim_end()),
    ] {
        assert!(strings(file.clone()) == strings(INN.into()), "{file:?}");
    }
    let [whole, apart] = ["é", "e\u{301}"].map(|letter| format!("title: A\n---\nCaf{letter}\n==="));
    assert!(strings(apart) == strings(whole));
}

#[test]
fn a_lines_key_outlasts_edits_around_it() {
    assert_eq!(
        keys(&Package::with("conversations/inn.yarn", INN)),
        [
            "speaker.host",
            "talk.inn.good_evening_name",
            "talk.inn.a_room",
            "talk.inn.leave"
        ]
    );
    let odd = with_body("Hello.\n...\nDon't!\nSee https://example.com/map now");
    assert_eq!(
        keys(&odd)[1..].join(" ").replace("talk.inn.", ""),
        "hello hello_2 pause dont see_https_example_com"
    );
}

#[test]
fn a_new_line_never_takes_the_key_of_one_that_begins_alike() {
    let package = with_body("Ann: Ready!\nI do not know why.");
    let before = keys(&package);
    let more = "title: Inn\n---\nHost: Hello.\nAnn: Ready?\nAnn: Ready!\nI do not know how.\nI do not know why.\n===";
    let sheet = package.generated("lines.csv");
    package.add("conversations/inn.yarn", more);
    assert!(!keys(&package).contains(&"talk.inn.ready".into()));

    let with_the_sheet = keys(package.add("lang/lines.csv", sheet));
    assert_eq!(
        [&with_the_sheet[4], &with_the_sheet[6]],
        [&before[3], &before[4]]
    );
}

#[test]
fn speakers_who_differ_only_in_their_signs_keep_their_own_names() {
    let keys = keys(&with_body(
        "Ann?: A\nAnn: B\nann: C\n???: D\n...: E\n{$ann}: F",
    ));
    assert_eq!(
        keys.iter()
            .filter(|key| key.starts_with("speaker."))
            .count(),
        6
    );
}

#[test]
fn cutting_a_speakers_last_line_does_not_fail_the_build() {
    let french = "language.name = 'Français'\nspeaker.host = 'Hôte'\nspeaker.cat = 'Chat'\n\
                  talk.inn.hello = 'Salut'\ntalk.inn.miaow = 'Miaou'";
    with_body("")
        .add("lang/fr.toml", french)
        .warns("assets/lang/fr.toml: talk.inn.miaow: ", &["no line"]);
}

#[test]
fn the_sheet_comes_back_as_a_translation_and_tells_when_it_is_stale() {
    let package = with_body("=1+1 is two, {$name}");
    package.add("lang/fr.toml", "language.name = 'Français'");
    package.fails("assets/lang/fr.toml: speaker.host: ", &["missing"]);
    let sheet = package.generated("lines.csv");
    assert!(
        sheet.contains(",\"{/}=1+1 is two, {name:text}\",,\n"),
        "{sheet}"
    );

    package.add(
        "lang/lines.csv",
        sheet
            .replace("\",,\n", "\",Deux {name},\n")
            .replace(",,\n", ",Mot,\n"),
    );
    assert_eq!(package.build(), [""; 0]);
    assert!(package.with_values("text.rs").contains("Deux"));

    let reword = |words| {
        let file = format!("title: Inn\n---\nHost: {words}\n=1+1 is two, {{$name}}\n===");
        package.add("conversations/inn.yarn", file)
    };
    reword("Hello!").warns(
        "assets/lang/lines.csv: row 3, en: talk.inn.hello: ",
        &["other words"],
    );
    assert!(
        package
            .generated("lines.csv")
            .contains("Hello!,,\"en: Hello.\nfr: Mot\"")
    );
    let report = reword("Welcome.").report(false);
    assert!(
        package
            .generated("lines.csv")
            .contains("#talk.inn.hello,,Hello.,Mot,")
    );
    assert!(report.errors[0].starts_with("assets/lang/fr.toml: talk.inn.welcome: missing"));
    assert!(report.warnings[0].contains("#line:hello"));
    reword("Welcome. #line:hello").warns("assets/lang/lines.csv: row 3, en: ", &["other words"]);
}

#[test]
fn no_damage_panics_and_deep_nesting_is_refused() {
    let package = Package::new();
    let mut random = oorandom::Rand32::new(1);
    let mut refused = 0;
    for _ in 0..150 {
        package.add(
            "conversations/inn.yarn",
            damaged(INN.as_bytes(), 0, &mut random),
        );
        if let Err(message) = package.try_build() {
            assert!(message.starts_with(PATH), "{message}");
            refused += 1;
        }
    }
    assert!((30..140).contains(&refused), "{refused}");
    with_body(&"<<if true>>\n".repeat(100_000)).fails(PATH, &["deep"]);
    with_body(&format!("<<if {}>>", "(".repeat(100_000))).fails(PATH, &["parts"]);
}
