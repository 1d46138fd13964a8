//! Gives a linked exe its icon and its version, which Explorer and Task Manager show. Linking them
//! in would need `rc.exe` or `windres`, and a user may have neither.

use crate::icon;
use crate::project::Project;
use anyhow::Result;
use editpe::types::{FixedFileInfo, VersionU16, VersionU32};
use editpe::{Image, VersionInfo, VersionStringTable};
use semver::Version;

/// The texts count as US English, in UTF-16.
const LANGUAGE: u16 = 0x0409;
const CODE_PAGE: u16 = 1200;

pub fn add_to(exe: Vec<u8>, project: &Project) -> Result<Vec<u8>> {
    let mut exe = Image::parse(exe)?;
    let mut resources = exe.resource_directory().cloned().unwrap_or_default();
    resources.set_main_icon(icon::ico()?)?;
    resources.set_version_info(&version_info(project)?)?;
    exe.set_resource_directory(resources)?;
    let mut bytes = exe.data().to_vec();
    rename_the_section(&mut bytes);
    Ok(bytes)
}

/// editpe calls a new section `.pedata`, but tools that read resources look for `.rsrc`.
fn rename_the_section(exe: &mut [u8]) {
    if let Some(at) = exe.windows(8).position(|name| name == b".pedata\0") {
        exe[at..at + 8].copy_from_slice(b".rsrc\0\0\0");
    }
}

fn version_info(project: &Project) -> Result<VersionInfo> {
    let texts = [
        ("FileDescription", &project.game.title),
        ("FileVersion", &project.version),
        ("OriginalFilename", &format!("{}.exe", project.name)),
        ("ProductName", &project.game.title),
        ("ProductVersion", &project.version),
    ];
    let numbers = numbers(&project.version.parse()?);
    Ok(VersionInfo {
        info: FixedFileInfo {
            file_version: numbers,
            product_version: numbers,
            ..FixedFileInfo::default()
        },
        strings: vec![VersionStringTable {
            key: format!("{LANGUAGE:04x}{CODE_PAGE:04x}"),
            strings: texts
                .map(|(key, text)| (key.into(), text.clone()))
                .into_iter()
                .collect(),
        }],
        vars: vec![VersionU16 {
            major: LANGUAGE,
            minor: CODE_PAGE,
        }],
    })
}

/// Each number has 16 bits. The texts keep a larger one whole.
fn numbers(version: &Version) -> VersionU32 {
    let part = |number: u64| number.min(u16::MAX.into()) as u32;
    VersionU32 {
        major: part(version.major) << 16 | part(version.minor),
        minor: part(version.patch) << 16,
    }
}
