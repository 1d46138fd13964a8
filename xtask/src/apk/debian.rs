//! Debian's tools in place of the SDK and NDK, for arm64 only.
//! The stand-ins are in `xtask/android/debian/`.

use super::abi::ARM64;
use super::machine::Machine;
use super::toolset::{Kind, Missing, Needs, Toolset};
use crate::tools;
use anyhow::{Context, Result};
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

pub const SYMBOLS: &str = "xtask/android/debian/symbols.txt";
/// No one release of Debian has all three.
const BORROWED: [(&str, &str); 3] = [
    ("dalvik-exchange", "bullseye"),
    ("libandroid-23-java", "bullseye"),
    ("android-framework-res", "trixie"),
];

pub fn is_here(machine: &Machine) -> bool {
    let release = fs::read_to_string(machine.root.join("etc/os-release"));
    release.is_ok_and(|release| release.lines().any(|line| line == "ID=debian"))
}

pub fn find(machine: &Machine, needs: &Needs, target: &Path, missing: &mut Missing) -> Toolset {
    if needs.abis != [ARM64] {
        missing.0.push(
            "the Android SDK and NDK, for any processor but arm64: install Android Studio".into(),
        );
    }
    let mut packages = Missing::default();
    let cache = target.join("xtask/debian");
    let apksigner_jar =
        Some(machine.root.join("usr/share/java/apksigner.jar")).filter(|jar| jar.is_file());
    let toolset = Toolset {
        jdk: packages.need(machine.jdk(), "default-jdk-headless"),
        aapt2: packages.need(machine.on_path("aapt2"), "aapt"),
        apksigner_jar: packages.need(apksigner_jar, "apksigner"),
        dexer_jar: cache.join("unpacked/usr/share/java/com.android.dx.jar"),
        platform_jar: cache.join("unpacked/usr/share/java/com.android.android-23.jar"),
        framework_resources: cache
            .join("unpacked/usr/share/android-framework-res/framework-res.apk"),
        adb: if needs.adb {
            packages.need(machine.on_path("adb"), "adb")
        } else {
            "".into()
        },
        dexdump: if needs.dexdump {
            packages.need(machine.on_path("dexdump"), "dexdump")
        } else {
            "".into()
        },
        kind: Kind::Debian { cache },
    };
    if !packages.0.is_empty() {
        missing.0.push(format!(
            "the Android SDK, or Debian's tools: `sudo apt install {}`",
            packages.0.join(" ")
        ));
    }
    toolset
}

/// Unpacks the borrowed packages in `cache`, once. It needs no root and installs nothing.
pub fn fetch(cache: &Path) -> Result<()> {
    let unpacked = cache.join("unpacked");
    if unpacked.is_dir() {
        return Ok(());
    }
    let wanted = BORROWED.map(|(package, release)| format!("{package}/{release}"));
    eprintln!("Fetching {} from your Debian mirror", wanted.join(", "));
    let apt = tools::empty_folder(cache.join("apt"))?;
    download(&apt, &wanted).with_context(|| {
        format!(
            "could not fetch them; unpack those three into {} with `dpkg-deb -x`",
            unpacked.display()
        )
    })?;
    for deb in tools::files_with_extension(&apt, "deb")? {
        tools::run(
            Command::new("dpkg-deb")
                .arg("-x")
                .arg(deb)
                .arg(apt.join("unpacked")),
        )?;
    }
    // Only now, so that an interrupted run is not taken for a finished one.
    fs::rename(apt.join("unpacked"), unpacked)?;
    Ok(fs::remove_dir_all(apt)?)
}

/// Runs apt on lists of its own in `folder`. It checks Debian's signatures as usual.
fn download(folder: &Path, wanted: &[String]) -> Result<()> {
    let mirrors = ["indextargets", "--format", "$(REPO_URI)", "Label: Debian"];
    let mirrors = tools::output(Command::new("apt-get").args(mirrors))?;
    let mirror = mirrors
        .lines()
        .next()
        .context("apt knows no Debian mirror; run `sudo apt update`")?;
    let keyring = "/usr/share/keyrings/debian-archive-keyring.gpg";
    let mut sources = String::new();
    for release in BTreeSet::from(BORROWED.map(|(_, release)| release)) {
        sources += &format!("deb [signed-by={keyring}] {mirror} {release} main\n");
    }
    tools::write(folder.join("sources.list"), sources)?;
    fs::create_dir_all(folder.join("lists/partial"))?;
    let apt = |verb: &str| {
        let mut apt = Command::new("apt-get");
        apt.current_dir(folder).args([
            "-qq",
            "-o",
            "Dir::Etc::SourceParts=-",
            "-o",
            "Dir::State::Status=/dev/null",
        ]);
        for (option, path) in [
            ("Etc::SourceList", "sources.list"),
            ("State::Lists", "lists"),
            ("Cache", ""),
        ] {
            apt.arg("-o")
                .arg(format!("Dir::{option}={}", folder.join(path).display()));
        }
        apt.arg(verb);
        apt
    };
    tools::run(&mut apt("update"))?;
    tools::run(apt("download").args(wanted))
}

/// The phone's libraries and the symbols in them, in one list: a library's name ends in `.so`.
pub fn known_names() -> Result<Vec<String>> {
    let text = tools::read(SYMBOLS)?;
    let lines = text
        .trim_start_matches('\u{feff}')
        .lines()
        .filter(|line| !line.starts_with('#'));
    Ok(lines
        .flat_map(str::split_whitespace)
        .map(String::from)
        .collect())
}

/// Makes stand-ins for the NDK's libraries, and gives the linker and the flags that use them.
/// They are empty: they only get their names into the game, and `elf` checks the
/// symbols afterwards.
pub fn linker(cache: &Path) -> Result<(PathBuf, Vec<String>)> {
    let lld = tools::rust_lld()?;
    let folder = tools::empty_folder(cache.join("lib"))?;
    let mut flags = vec![
        format!("-Lnative={}", folder.display()),
        "-Clink-arg=--no-as-needed".into(),
    ];
    for name in known_names()?.iter().filter(|name| name.ends_with(".so")) {
        let mut link = Command::new(&lld);
        link.args(["-flavor", "gnu", "-m", "aarch64linux"]);
        link.args(["-shared", "/dev/null", "-soname", name, "-o", name]);
        tools::run(link.current_dir(&folder))?;
        flags.push(format!("-Clink-arg=-l:{name}"));
    }
    let mut rustc = Command::new("rustc");
    rustc.args([
        "xtask/android/debian/unwind.rs",
        "--edition=2024",
        "--crate-type=lib",
        "--emit=obj",
        "-Cpanic=abort",
    ]);
    // lld goes by what is in a file, so an object serves as the archive.
    tools::run(
        rustc
            .args(["-O", "--target", ARM64.target, "-o"])
            .arg(folder.join("libunwind.a")),
    )?;
    Ok((lld, flags))
}
