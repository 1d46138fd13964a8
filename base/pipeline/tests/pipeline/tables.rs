//! Sheets in `assets/tables`, and `assets/tuning.toml`.

use crate::package::{Package, damaged};
use rig::media;

const PATH: &str = "assets/tables/enemies.csv";
const ENEMIES: &str =
    "name,health,speed,flies,motto\nogre,1200,0.5,no,\"Fee, fie\"\nbig bat,-3,1.25,yes,\n";

fn with(sheet: impl AsRef<[u8]>) -> Package {
    Package::with("tables/enemies.csv", sheet)
}

fn code_of(sheet: &str) -> String {
    let package = with(sheet);
    assert_eq!(package.try_build(), Ok(Vec::new()), "{sheet}");
    let methods = package.generated("tables.rs");
    let methods = methods.lines().filter(|line| !line.starts_with("#[doc"));
    methods.collect::<String>() + &package.generated("values.rs")
}

#[test]
fn rows_are_keys_and_columns_are_typed_methods() {
    let package = with(
        "name,health,speed,flies,motto,type:items,look:sprite?,title:string,kills:count,armour?\n\
         ogre,30,0.5,no,Fee,Old Club,enemies/OGRE.png,enemy.ogre,1,\n\
         bat,2,2,yes,,old club,,enemy.ogre,2,4\n",
    );
    package
        .add("tables/items.csv", "Name\nOld club\n")
        .add("sprites/enemies/ogre.png", media::dot())
        .add(
            "lang/en.toml",
            "language.name = 'English'\nenemy.ogre = 'Ogre!'",
        )
        .add(
            "tuning.toml",
            "lives = -3\n[hero]\njumpSpeed = 5.1\nflies = true\nname = 'Ann \"A\"'",
        );
    let printed = package.run(
        "for row in tables::Enemies::ALL {
            let plain: (&str, i32, f32, bool, &str, u32, Option<i32>) =
                (row.name(), row.health(), row.speed(), row.flies(), row.motto(), row.kills(), row.armour());
            println!(\"{row:?} {plain:?} {:?} {:?} {}\", row.r#type(), row.look(), row.title().plain(Lang::En));
        }
        let tuned: (i32, f32, bool, &str) =
            (tuning::lives(), tuning::hero_jump_speed(), tuning::hero_flies(), tuning::hero_name());
        println!(\"{tuned:?}\");",
    );
    assert_eq!(
        printed,
        [
            r#"Ogre ("ogre", 30, 0.5, false, "Fee", 1, None) OldClub Some(EnemiesOgre) Ogre!"#,
            r#"Bat ("bat", 2, 2.0, true, "", 2, Some(4)) OldClub None Ogre!"#,
            r#"(-3, 5.1, true, "Ann \"A\"")"#,
        ]
    );
}

#[test]
fn a_colour_is_opaque_unless_it_says_otherwise() {
    let code = code_of("name,tint:color\nogre,#FF8800\nbat,01020380\n");
    assert!(code.contains("[255, 136, 0, 255]") && code.contains("[1, 2, 3, 128]"));
}

#[test]
fn a_sheet_reads_the_same_however_it_was_saved() {
    let expected = code_of(ENEMIES);
    for sheet in [
        &format!("\u{feff}{}", ENEMIES.replace('\n', "\r\n")),
        "name;health;speed;flies;motto\nogre;1200;0,5;FALSCH;Fee, fie\nbig bat;-3;1,25;WAHR;\n",
        "name;health;speed;flies;motto\nogre;1.200;0,500;FALSE;Fee, fie\nbig bat;−3;1,250;TRUE\n",
        "NAME\tHealth\tSPEED\tFlies?\tMotto\nogre\t1 200\t50%\t\tFee, fie\nbig bat\t-3\t1.25E+00\tYes\t\n",
        "name,health,speed,flies,motto\nogre,\"1,200\",.5,no,\"Fee, fie\"\nbig bat,-3,1.250,yes,\n",
        "sep=,\nEnemies,,,\n,,,\n,name , health,speed,flies,motto,_notes,\n\n, ogre ,1200,0.5,no,\"Fee, fie\",7?\n\
         ,,,,\n,# The small ones,,\n,big bat,-3,1.25,yes,,,\n,,,,",
    ] {
        assert!(code_of(sheet) == expected, "{sheet}");
    }
}

#[test]
fn each_mistake_names_its_row_and_column() {
    for (heading, first, second, cause) in [
        ("a", "10", "1O", "not a number"),
        ("a", "10", "", "is empty"),
        ("a", "10", "\"1,234\"", "fraction or thousands"),
        ("a", "10", "1.2.3", "not a number"),
        ("a", "10", "3000000000", "two billion"),
        ("a", "0.5", "1e99", "too large"),
        ("a:whole", "10", "1.5", "not a whole number"),
        ("a:count", "10", "-1", "a:whole"),
        ("a", "yes", "yse", "not a flag"),
        ("a:color", "#ff8800", "#ff88", "not a colour"),
        ("a:color", "FF880080", "+f8800", "not a colour"),
        ("a:sprite?", "", "ogre", "no Sprite is called \"ogre\""),
        ("a:enemies", "bat", "imp", "no tables::Enemies"),
        ("a:enemies", "bat", "og", "did you mean Ogre?"),
        ("a:string?", "", "score", "placeholders"),
    ] {
        with(format!("name,{heading}\nogre,{first}\nbat,{second}\n"))
            .add(
                "lang/en.toml",
                "language.name = 'English'\nscore = 'Score {points}'",
            )
            .fails(&format!("{PATH}: row 3, column a: "), &[cause]);
    }
    for (sheet, place, cause) in [
        (
            "name;a\nogre;1.234",
            "row 2, column a",
            "fraction or thousands",
        ),
        (
            "name\ta\nogre\t1,234",
            "row 2, column a",
            "fraction or thousands",
        ),
        ("name,a\nogre,1,5", "row 2, column 3", "no heading"),
        ("name,a\n,1", "row 2, column name", "is empty"),
        ("name,a\nogre,1\nOgre,2", "row 3", "Enemies::Ogre already"),
        ("name,a,A\nogre,1,2", "row 1, column A", "column a"),
        ("name,a:float\nogre,1", "column a", "use whole"),
        ("name,a\nogre,\"1", "row 2", "never closed"),
        ("id,a\nogre,1", "no column", "headed name"),
        ("", "no column", "headed name"),
    ] {
        with(sheet).fails(&format!("{PATH}: {place}"), &[cause]);
    }
    with(b"name\nogre\n\xe9p\xe9e").fails(&format!("{PATH}: row 3: "), &["CSV UTF-8"]);
}

#[test]
fn a_table_past_a_limit_is_refused() {
    let rows = |count| String::from_iter((0..count).map(|row| format!("row {row}\n")));
    with(format!("name\n{}", rows(10_000))).build();
    with(format!("name\n{}", rows(10_001))).fails(PATH, &["10000 rows"]);
    with(format!("name,{}", rows(100).replace('\n', ","))).fails(PATH, &["100 columns"]);
    with(vec![b'\n'; (4 << 20) + 1]).fails(PATH, &["4 MB"]);
}

#[test]
fn a_row_is_stored_by_its_name_and_can_be_renamed() {
    let package = with(ENEMIES);
    package
        .add("renamed.toml", "Enemies.Troll = 'Ogre'")
        .build();
    assert!(
        package
            .generated("tables.rs")
            .contains(r#"["Ogre", "BigBat"], [("Troll", "Ogre")]"#)
    );
    assert!(
        package
            .generated("levels.rs")
            .contains("\"Enemies.BigBat\"")
    );
}

#[test]
fn a_tuning_value_that_is_not_one_value_is_named() {
    for (file, cause) in [
        ("a = [1]", "single value"),
        ("a = inf", "not a number"),
        ("a = 3000000000", "3000000000.0"),
    ] {
        Package::with("tuning.toml", file).fails("assets/tuning.toml: a: ", &[cause]);
    }
    Package::with("tuning.toml", "a_b = 1\na.b = 2").fails("assets/tuning.toml: a_b: ", &["a.b"]);
    Package::with("tuning.toml", "\na = 1,5").fails("assets/tuning.toml:2: ", &["with a point"]);
}

#[test]
fn no_damage_panics() {
    let package = Package::new();
    let mut random = oorandom::Rand32::new(1);
    let mut refused = 0;
    for _ in 0..150 {
        package.add(
            "tables/enemies.csv",
            damaged(ENEMIES.as_bytes(), 0, &mut random),
        );
        if let Err(message) = package.try_build() {
            assert!(message.starts_with(PATH), "{message}");
            refused += 1;
        }
    }
    assert!((30..145).contains(&refused), "{refused}");
}
