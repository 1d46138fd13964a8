//! `cargo xtask desktop`: a release build, its icon and the licence notices in `dist/NAME-OS.zip`.

use crate::archive::{self, Entry};
use crate::project::Project;
use crate::tools::{self, escape_markup};
use crate::{icon, notices};
use anyhow::{Result, bail};
use lexopt::{Arg, Parser, ValueExt};
use std::ffi::OsString;
use std::process::Command;

pub fn run(project: &Project, mut arguments: Parser) -> Result<()> {
    let mut target = tools::output(Command::new("rustc").args(["--print", "host-tuple"]))?
        .trim()
        .to_owned();
    while let Some(argument) = arguments.next()? {
        match argument {
            Arg::Long("target") => target = arguments.value()?.string()?,
            _ => return Err(argument.unexpected().into()),
        }
    }
    let system = system_of(&target)?;
    tools::require_target(&target)?;

    let program = build(project, &target)?;
    let notices = Entry::new(notices::FILE, notices::text(project, &target)?);
    let entries = match system {
        "linux" => vec![program, notices, Entry::new("icon.png", icon::png(256)?)],
        "windows" => vec![program, notices],
        _ => app_bundle(project, program, notices)?,
    };
    let zip = project.dist(&format!("{}-{system}.zip", project.name))?;
    archive::zip(&zip, &entries)?;
    println!("{}", zip.display());
    Ok(())
}

/// The name that the zip gets.
fn system_of(target: &str) -> Result<&'static str> {
    if target.contains("-linux-gnu") {
        Ok("linux")
    } else if target.contains("-windows-") {
        Ok("windows")
    } else if target.contains("-apple-darwin") {
        Ok("macos")
    } else {
        bail!("{target} is not a target for Linux with glibc, Windows or macOS")
    }
}

fn build(project: &Project, target: &str) -> Result<Entry> {
    let mut cargo = tools::cargo("rustc --release --bin");
    cargo.args([&project.name, "--target", target]);
    if target.ends_with("-msvc") {
        let resources = project.scratch("icon")?.join("icon.res");
        tools::write(&resources, icon::windows_resources()?)?;
        let mut link_icon = OsString::from("-Clink-arg=");
        link_icon.push(resources);
        // With the C runtime built in, players need no Visual C++ Redistributable.
        let runtime = format!("target.{target}.rustflags=['-Ctarget-feature=+crt-static']");
        cargo.args(["--config", &runtime, "--"]).arg(link_icon);
    } else if target.contains("-windows-") {
        eprintln!("warning: the .exe file gets its icon only from an -msvc target");
    }
    tools::run(&mut cargo)?;
    let mut name = project.name.clone();
    if target.contains("-windows-") {
        name += ".exe";
    }
    let bytes = tools::read_bytes(project.target.join(target).join("release").join(&name))?;
    Ok(Entry {
        path: name,
        bytes,
        executable: true,
    })
}

fn app_bundle(project: &Project, program: Entry, notices: Entry) -> Result<Vec<Entry>> {
    // Finder shows the folder's name, so that is the title, less what a file name cannot hold.
    let title = project.game.title.replace(
        |letter: char| letter.is_control() || "/\\:".contains(letter),
        "-",
    );
    let app = format!("{}.app", title.trim_start_matches('.'));
    let mut entries = vec![
        Entry::new(format!("{app}/Contents/Info.plist"), info_plist(project)),
        Entry {
            path: format!("{app}/Contents/MacOS/{}", program.path),
            ..program
        },
        Entry::new(format!("{app}/Contents/Resources/icon.icns"), icon::icns()?),
        Entry {
            path: format!("{app}/Contents/Resources/{}", notices.path),
            ..notices
        },
    ];
    let Ok(codesign) = which::which("codesign") else {
        eprintln!(
            "warning: there is no codesign here, and macOS calls an unsigned download damaged"
        );
        return Ok(entries);
    };
    let folder = project.scratch("bundle")?;
    for entry in &entries {
        tools::write(folder.join(&entry.path), &entry.bytes)?;
    }
    // The identity "-" seals the bundle without a developer account.
    tools::run(
        Command::new(codesign)
            .args(["--force", "--sign", "-"])
            .arg(folder.join(&app)),
    )?;
    entries.push(Entry::new(
        format!("{app}/Contents/_CodeSignature/CodeResources"),
        [],
    ));
    for entry in &mut entries {
        entry.bytes = tools::read_bytes(folder.join(&entry.path))?;
    }
    Ok(entries)
}

fn info_plist(project: &Project) -> String {
    // macOS takes numbers and dots only.
    let version = project.version.split(['-', '+']).next().unwrap_or_default();
    let texts = [
        ("CFBundleDisplayName", project.game.title.as_str()),
        ("CFBundleExecutable", &project.name),
        ("CFBundleIconFile", "icon.icns"),
        ("CFBundleIdentifier", &project.game.id.replace('_', "-")),
        ("CFBundleInfoDictionaryVersion", "6.0"),
        ("CFBundleName", &project.game.title),
        ("CFBundlePackageType", "APPL"),
        ("CFBundleShortVersionString", version),
        ("CFBundleVersion", version),
        ("LSApplicationCategoryType", "public.app-category.games"),
    ];
    let texts = texts.map(|(key, text)| {
        format!(
            "  <key>{key}</key><string>{}</string>\n",
            escape_markup(text)
        )
    });
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<plist version=\"1.0\"><dict>\n{}  \
         <key>NSHighResolutionCapable</key><true/>\n</dict></plist>\n",
        texts.concat()
    )
}
