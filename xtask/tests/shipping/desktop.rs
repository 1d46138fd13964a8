use crate::project::Project;
use std::{fs, path::PathBuf};

/// Made by `x86_64-w64-mingw32-gcc -s -nostdlib -e start`, from `void start(void) {}`.
const EMPTY_EXE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/shipping/empty.exe");

/// Runs `desktop`, unzips the result, and gives that folder with the names in the zip.
fn package(project: &Project, flags: &[&str], system: &str) -> (PathBuf, Vec<String>) {
    project.xtask(&[&["desktop"], flags].concat()).unwrap();
    let zip = fs::File::open(project.path(&format!("dist/tiny-{system}.zip"))).unwrap();
    let mut zip = zip::ZipArchive::new(zip).unwrap();
    zip.extract(project.path("unzipped")).unwrap();
    (
        project.path("unzipped"),
        zip.file_names().map(|name| name.unwrap().into()).collect(),
    )
}

/// A project whose toolchain pretends that it can link `program` for `target`.
fn crossing(target: &str, program: &str) -> Project {
    let project = Project::new();
    let rustc = which::which("rustc").unwrap();
    let link = if program.ends_with(".exe") {
        format!("cat {EMPTY_EXE:?}")
    } else {
        "echo linked".into()
    };
    let build =
        format!("mkdir -p target/{target}/release; {link} > target/{target}/release/{program}");
    let build = format!("{build}; echo $CARGO_ENCODED_RUSTFLAGS > rustflags");
    project.fake(
        "cargo",
        &format!(
            r#"if [ "$1" = rustc ]; then {build}; else exec '{}' "$@"; fi"#,
            env!("CARGO")
        ),
    );
    project.fake(
        "rustc",
        &format!(r#"if [ "$2" = target-libdir ]; then pwd; else exec {rustc:?} "$@"; fi"#),
    );
    project
}

fn sides_of_pngs(file: &[u8]) -> Vec<u32> {
    let starts = (0..file.len()).filter(|&at| file[at..].starts_with(b"\x89PNG"));
    starts
        .map(|at| {
            png::Decoder::new(&file[at..])
                .read_info()
                .unwrap()
                .info()
                .width
        })
        .collect()
}

#[cfg(target_os = "linux")]
#[test]
fn linux_gets_a_program_that_runs_its_icon_and_the_notices() {
    let project = Project::new();
    let (folder, names) = package(&project, &[], "linux");
    assert_eq!(names, ["tiny", "THIRD-PARTY-LICENSES.txt", "icon.png"]);
    assert_eq!(
        std::process::Command::new(folder.join("tiny"))
            .output()
            .unwrap()
            .stdout,
        b"playing\n"
    );
    let notices = fs::read_to_string(folder.join(&names[1])).unwrap();
    assert!(
        notices.starts_with("the art's terms\n") && !notices.contains("unlinked"),
        "{notices}"
    );
    for words in [
        "linked v1.0.0 (Zlib)",
        "terms of linked",
        "terms of what linked vendors",
        "the template's terms",
    ] {
        assert!(notices.contains(words), "{notices}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_build_keeps_the_owners_flags_and_does_not_name_their_folders() {
    let project = Project::new();
    project.put(".cargo/config.toml", "build.rustflags = ['--cfg=demo']");
    // Cargo names a file outside the package by its whole path, as it does a downloaded crate's.
    let home = tempfile::tempdir_in(std::env::home_dir().unwrap()).unwrap();
    let far = home.path().join("far.rs");
    fs::write(&far, "const FILE: &str = file!();").unwrap();
    let near = project.path("near.rs");
    let main = "fn main() { print!(\"{} {} {FILE}\", cfg!(demo), file!()); }";
    fs::write(&near, main).unwrap();
    project.put(
        "src/main.rs",
        format!("include!({far:?}); include!({near:?});"),
    );

    let (folder, _) = package(&project, &[], "linux");
    let played = std::process::Command::new(folder.join("tiny")).output();
    let said = String::from_utf8(played.unwrap().stdout).unwrap();
    assert!(said.starts_with("true ./near.rs ~/"), "{said}");
}

#[test]
fn windows_gets_its_icon_its_version_and_its_runtime() {
    let project = crossing("x86_64-pc-windows-msvc", "tiny.exe");
    let (folder, names) = package(&project, &["--target", "x86_64-pc-windows-msvc"], "windows");
    assert_eq!(names, ["tiny.exe", "THIRD-PARTY-LICENSES.txt"]);
    let flags = fs::read_to_string(project.path("rustflags")).unwrap();
    assert!(flags.contains("+crt-static"), "{flags}");
    let exe = fs::read(folder.join("tiny.exe")).unwrap();
    assert_eq!(sides_of_pngs(&exe), [16, 32, 48, 64, 256]);
    for text in ["Кот & <Mouse> \"1/2\"\0", "1.2.3-beta\0"] {
        let wide: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert!(exe.windows(wide.len()).any(|part| part == wide));
    }
}

#[test]
fn macos_gets_a_signed_bundle_named_after_the_title() {
    let project = crossing("aarch64-apple-darwin", "tiny");
    let sign = r#"cd "$4/Contents"; echo signed >> MacOS/tiny; mkdir _CodeSignature; : > _CodeSignature/CodeResources"#;
    project.fake("codesign", sign);
    let (folder, _) = package(&project, &["--target", "aarch64-apple-darwin"], "macos");
    let contents = folder.join("Кот & <Mouse> \"1-2\".app/Contents");
    let plist = fs::read_to_string(contents.join("Info.plist")).unwrap();
    for pair in [
        "CFBundleName</key><string>Кот &amp; &lt;Mouse&gt; &quot;1/2&quot;<",
        "CFBundleExecutable</key><string>tiny<",
        "CFBundleIdentifier</key><string>com.example.tiny-game<",
        "CFBundleVersion</key><string>1.2.3<",
    ] {
        assert!(plist.contains(pair), "{plist}");
    }
    let program = contents.join("MacOS/tiny");
    assert_eq!(fs::read(&program).unwrap(), b"linked\nsigned\n");
    assert!(which::which(program).is_ok(), "it is executable");
    assert!(contents.join("_CodeSignature/CodeResources").exists());
    assert!(contents.join("Resources/THIRD-PARTY-LICENSES.txt").exists());
    assert_eq!(
        sides_of_pngs(&fs::read(contents.join("Resources/icon.icns")).unwrap()),
        [32, 64, 128, 256, 512]
    );
}

#[test]
fn a_failed_build_or_a_wrong_target_makes_no_archive() {
    let project = Project::new();
    assert!(
        project
            .xtask(&["desktop", "--target", "aarch64-linux-android"])
            .unwrap_err()
            .contains("not a target")
    );
    project.put("src/main.rs", "not Rust");
    assert!(
        project
            .xtask(&["desktop"])
            .unwrap_err()
            .contains("`cargo rustc --release` failed")
    );
    assert!(!project.path("dist").exists());
}
