//! `cargo xtask check apk`: builds the package, then reads it back for what would stop
//! a phone running it.

use super::abi::ARM64;
use super::android::{ACTIVITY, MIN_API, TARGET_API};
use super::library::PAGE;
use super::machine::Machine;
use super::manifest::Manifest;
use super::sign::Key;
use super::toolset::Needs;
use super::{elf, package, search};
use crate::project::Project;
use crate::{notices, tools};
use anyhow::{Context, Result, ensure};
use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use std::process::Command;
use zip::{CompressionMethod, ZipArchive};

pub fn run(project: &Project) -> Result<()> {
    let manifest = Manifest::new(project)?;
    let machine = Machine::this();
    let needs = Needs {
        dexdump: true,
        ..Needs::default()
    };
    let toolset = search::prepare(project, &machine, &needs)?;
    // Imported symbols are checked in every build.
    let key = Key::debug(&machine);
    let apk = package::build(project, &manifest, &toolset, &needs.abis, &key)?;

    let report = tools::output(toolset.apksigner("verify").arg("--verbose").arg(&apk))?;
    // Android 6 reads only the first kind, and Android 11 refuses a package without the second.
    for scheme in [
        "v1 scheme (JAR signing): true",
        "v2 scheme (APK Signature Scheme v2): true",
    ] {
        ensure!(
            report.contains(scheme),
            "apksigner does not say {scheme:?}:\n{report}"
        );
    }

    let dump = |what: &[&str]| {
        tools::output(
            Command::new(&toolset.aapt2)
                .arg("dump")
                .args(what)
                .arg(&apk),
        )
    };
    check_manifest(
        &dump(&["xmltree", "--file", "AndroidManifest.xml"])?,
        &manifest,
    )?;
    check_label(&dump(&["badging"])?, &manifest.title)?;

    check_zip_alignment(&apk)?;
    ensure!(
        !read(&apk, &format!("assets/{}", notices::FILE))?.is_empty(),
        "the licence notices are empty"
    );
    let library = elf::Library::read(&read(&apk, &ARM64.path_in_apk())?)?;
    ensure!(
        library.alignment >= PAGE,
        "the library is laid out for pages of {} bytes, not {PAGE}",
        library.alignment
    );

    let dex = apk.with_file_name("packed.dex");
    tools::write(&dex, read(&apk, "classes.dex")?)?;
    check_jni(
        &tools::output(Command::new(&toolset.dexdump).arg(dex))?,
        &library.exports,
    )?;

    let kb = fs::metadata(&apk)?.len().div_ceil(1000);
    let budget = project.game.apk_budget_kb;
    ensure!(
        kb <= budget,
        "the APK is {kb} KB; shrink its assets or raise apk-budget-kb ({budget}) in Cargo.toml"
    );
    eprintln!(
        "{kb} KB of {budget}, with {} imports",
        library.imports.len()
    );
    Ok(())
}

fn read(apk: &Path, path: &str) -> Result<Vec<u8>> {
    let mut zip = ZipArchive::new(File::open(apk)?)?;
    let mut bytes = Vec::new();
    zip.by_name(path)
        .with_context(|| format!("the APK has no {path}"))?
        .read_to_end(&mut bytes)?;
    Ok(bytes)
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
    let changes = attributes.iter().find(|(name, _)| *name == "configChanges");
    let changes =
        changes.and_then(|(_, bits)| u32::from_str_radix(bits.trim_start_matches("0x"), 16).ok());
    const ORIENTATION_AND_SIZES: u32 = 0x0080 | 0x0100 | 0x0400 | 0x0800;
    ensure!(
        changes.unwrap_or(0) & ORIENTATION_AND_SIZES == ORIENTATION_AND_SIZES,
        "the manifest's configChanges would let a rotation end the game"
    );
    ensure!(
        !tree.contains("E: uses-permission"),
        "the manifest asks for a permission; if you mean it, drop this check"
    );
    Ok(())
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

fn check_zip_alignment(apk: &Path) -> Result<()> {
    let mut zip = ZipArchive::new(File::open(apk)?)?;
    for index in 0..zip.len() {
        let file = zip.by_index(index)?;
        let name = file.name()?;
        let stored = file.compression() == CompressionMethod::Stored;
        ensure!(
            stored || name != "resources.arsc",
            "{name} is compressed, which Android 11 refuses"
        );
        ensure!(
            !stored || file.data_start().is_some_and(|start| start % 4 == 0),
            "{name} is not aligned to 4 bytes"
        );
    }
    Ok(())
}

/// `dump` is dexdump's, where each member has the lines `#0 :
/// (in Lsome/Class;)`, `name : 'x'` and `access : …`.
pub(super) fn check_jni(dump: &str, exports: &[String]) -> Result<()> {
    let activity = format!("'L{};'", ACTIVITY.replace('.', "/"));
    let defines_activity =
        |line: &str| line.contains("Class descriptor") && line.ends_with(&activity);
    ensure!(
        dump.lines().any(defines_activity),
        "the dex has no {ACTIVITY}"
    );

    let mangle = |name: &str| {
        name.replace('_', "_1")
            .replace('/', "_")
            .replace('$', "_00024")
    };
    let natives = dump.split("(in L").filter_map(|member| {
        let field = |name| {
            member
                .lines()
                .find(|line| line.trim_start().starts_with(name))
        };
        let class = member.split(';').next()?;
        let method = field("name ")?.split('\'').nth(1)?;
        if !field("access ")?.contains("NATIVE") {
            return None;
        }
        Some(format!("Java_{}_{}", mangle(class), mangle(method)))
    });
    let wanted: BTreeSet<_> = natives.chain(["JNI_OnLoad".into()]).collect();
    let found: BTreeSet<_> = exports
        .iter()
        .filter(|name| name.starts_with("Java_") || *name == "JNI_OnLoad")
        .cloned()
        .collect();
    let absent: Vec<_> = wanted.difference(&found).collect();
    let unused: Vec<_> = found.difference(&wanted).collect();
    ensure!(
        absent.is_empty(),
        "Java calls {absent:?}, which the library does not export"
    );
    ensure!(
        unused.is_empty(),
        "the library exports {unused:?}, which the dex does not declare"
    );
    Ok(())
}
