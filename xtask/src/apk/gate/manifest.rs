//! Reads a package's manifest and label back with aapt2.

use crate::apk::android::{ACTIVITY, MIN_API, TARGET_API};
use crate::apk::manifest::Manifest;
use crate::apk::toolset::Toolset;
use crate::tools;
use anyhow::{Result, ensure};
use std::path::Path;
use std::process::Command;

pub fn check(toolset: &Toolset, apk: &Path, manifest: &Manifest) -> Result<()> {
    let dump =
        |what: &[&str]| tools::output(Command::new(&toolset.aapt2).arg("dump").args(what).arg(apk));
    let tree = dump(&["xmltree", "--file", "AndroidManifest.xml"])?;
    check_manifest(&tree, manifest)?;
    check_config_changes(&tree, &dump(&["resources"])?)?;
    check_label(&dump(&["badging"])?, &manifest.title)
}

pub fn check_permissions(toolset: &Toolset, apk: &Path, is_online: bool) -> Result<()> {
    let mut aapt2 = Command::new(&toolset.aapt2);
    let dump = tools::output(aapt2.args(["dump", "permissions"]).arg(apk))?;
    let asked = dump
        .lines()
        .filter(|line| line.starts_with("uses-permission"));
    let needed = is_online.then_some("uses-permission: name='android.permission.INTERNET'");
    ensure!(
        asked.eq(needed),
        "the manifest's permissions are not those that the game needs; if you mean it, drop this check:\n{dump}"
    );
    Ok(())
}

/// The name and value in a line of aapt2's dump like `A: …android:exported(0x01010010)=true`.
fn attribute(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.trim().strip_prefix("A: ")?.split_once('=')?;
    let name = name.rsplit(':').next()?.split('(').next()?;
    let value = value.split(' ').next()?;
    Some((name, value))
}

/// `tree` is aapt2's dump.
fn check_manifest(tree: &str, manifest: &Manifest) -> Result<()> {
    let attributes: Vec<_> = tree.lines().filter_map(attribute).collect();
    let orientation = manifest.orientation.1;
    let single_task = 2;
    for (name, wanted) in [
        ("package", format!("{:?}", manifest.id)),
        ("versionName", format!("{:?}", manifest.version)),
        ("versionCode", manifest.version_code.to_string()),
        ("minSdkVersion", MIN_API.to_string()),
        ("targetSdkVersion", TARGET_API.to_string()),
        ("name", format!("{ACTIVITY:?}")),
        ("name", "\"android.intent.category.LAUNCHER\"".into()),
        ("exported", "true".into()),
        ("launchMode", single_task.to_string()),
        ("screenOrientation", orientation.to_string()),
        ("enableOnBackInvokedCallback", "false".into()),
        // The library is compressed, so it cannot be loaded in place.
        ("extractNativeLibs", "true".into()),
    ] {
        ensure!(
            attributes.contains(&(name, &wanted)),
            "the manifest lacks {name}={wanted}"
        );
    }
    Ok(())
}

fn check_config_changes(tree: &str, resources: &str) -> Result<()> {
    const ORIENTATION_AND_SIZES: u32 = 0x0080 | 0x0100 | 0x0400 | 0x0800;
    const ASSETS_PATHS: u32 = 0x8000_0000;

    let handled = config_changes(tree, resources).unwrap_or(0);
    for (change, flags) in [
        ("a rotation", ORIENTATION_AND_SIZES),
        ("a new wallpaper", ASSETS_PATHS),
    ] {
        ensure!(
            handled & flags == flags,
            "the manifest's configChanges would let {change} end the game"
        );
    }
    Ok(())
}

/// aapt2 lists a resource as `resource 0x7f010000 integer/name`, and then `() 0xd000ffff`.
fn config_changes(tree: &str, resources: &str) -> Option<u32> {
    let mut attributes = tree.lines().filter_map(attribute);
    let (_, mut value) = attributes.find(|(name, _)| *name == "configChanges")?;
    if let Some(id) = value.strip_prefix('@') {
        let (_, listing) = resources.split_once(&format!("resource {id} "))?;
        value = listing.lines().nth(1)?.trim().strip_prefix("() ")?;
    }
    u32::from_str_radix(value.strip_prefix("0x")?, 16).ok()
}

fn check_label(badging: &str, title: &str) -> Result<()> {
    let title = title
        .replace('\\', "\\\\")
        .replace('"', "\\\"")
        .replace('\n', "\\n");
    let wanted = format!("application: label='{title}' icon='res/");
    ensure!(
        badging.contains(&wanted),
        "aapt2 does not say {wanted}…:\n{badging}"
    );
    Ok(())
}
