//! The Android SDK and NDK, as Android Studio and `sdkmanager` lay them out.

use super::machine::Machine;
use super::toolset::{Kind, Missing, Needs, Toolset};
use std::fs;
use std::path::{Path, PathBuf};

/// Older ones cannot read recent platforms, or what recent JDKs compile.
const OLDEST_BUILD_TOOLS: u32 = 35;
/// The first to know every attribute in the manifest.
const OLDEST_PLATFORM: u32 = 33;
/// The first with the libunwind that Rust links.
const OLDEST_NDK: u32 = 23;

/// A folder that a variable names counts even if it is not there, so that a typo is reported.
pub fn folder(machine: &Machine) -> Option<PathBuf> {
    let usual = match machine.os {
        "windows" => machine
            .path("LOCALAPPDATA")
            .map(|folder| folder.join("Android/Sdk")),
        "macos" => Some(machine.home.join("Library/Android/sdk")),
        _ => Some(machine.home.join("Android/Sdk")),
    };
    machine
        .path("ANDROID_HOME")
        .or(machine.path("ANDROID_SDK_ROOT"))
        .or(usual.filter(|folder| folder.is_dir()))
}

pub fn find(
    machine: &Machine,
    needs: &Needs,
    sdk: Option<PathBuf>,
    missing: &mut Missing,
) -> Toolset {
    let sdk = match sdk {
        Some(sdk) if !sdk.is_dir() => missing.need(
            None,
            format!("the Android SDK: ANDROID_HOME or ANDROID_SDK_ROOT names {sdk:?}, no folder"),
        ),
        sdk => missing.need(
            sdk,
            "the Android SDK: install Android Studio, or set ANDROID_HOME to the SDK's folder",
        ),
    };
    let how_to_get = |what: &str, package: &str| {
        let place = if sdk.is_dir() {
            format!(" in {}", sdk.display())
        } else {
            String::new()
        };
        format!(
            "{what}{place}: tick it in Android Studio's SDK Manager, \
             or run `sdkmanager \"{package}\"`"
        )
    };

    let build_tools = newest(&sdk.join("build-tools"), OLDEST_BUILD_TOOLS, "lib/d8.jar");
    let advice = how_to_get(
        &format!("Build-Tools {OLDEST_BUILD_TOOLS} or later"),
        "build-tools;36.0.0",
    );
    let build_tools = missing.need(build_tools, advice);

    let platform = newest(&sdk.join("platforms"), OLDEST_PLATFORM, "android.jar");
    let advice = how_to_get(
        &format!("an SDK Platform, API {OLDEST_PLATFORM} or later"),
        "platforms;android-36",
    );
    let platform_jar = missing.need(platform, advice).join("android.jar");

    // Apple silicon uses the x86_64 folder too.
    let host = if machine.os == "macos" {
        "darwin"
    } else {
        machine.os
    };
    let clang = machine.program(
        format!("toolchains/llvm/prebuilt/{host}-x86_64/bin").as_ref(),
        "clang",
    );
    let named = ["ANDROID_NDK_HOME", "ANDROID_NDK_ROOT"]
        .iter()
        .find_map(|&name| Some((name, machine.path(name)?)));
    let ndk = match named {
        Some((name, ndk)) => {
            let advice = format!(
                "the NDK: {name} names {ndk:?}, which has no {}",
                clang.display()
            );
            missing.need(ndk.join(&clang).is_file().then_some(ndk), advice)
        }
        None => {
            let advice = how_to_get(
                &format!("NDK (Side by side) {OLDEST_NDK} or later"),
                "ndk;28.2.13676358",
            );
            missing.need(newest(&sdk.join("ndk"), OLDEST_NDK, &clang), advice)
        }
    };

    let adb = Some(machine.program(&sdk.join("platform-tools"), "adb")).filter(|adb| adb.is_file());
    let adb = adb.or_else(|| machine.on_path("adb"));
    Toolset {
        kind: Kind::Sdk {
            clang: ndk.join(clang),
        },
        jdk: missing.need(
            machine.jdk(),
            "a JDK, 17 or later: install Android Studio, or set JAVA_HOME to one",
        ),
        aapt2: machine.program(&build_tools, "aapt2"),
        apksigner_jar: build_tools.join("lib/apksigner.jar"),
        dexer_jar: build_tools.join("lib/d8.jar"),
        framework_resources: platform_jar.clone(),
        platform_jar,
        adb: if needs.adb {
            missing.need(adb, how_to_get("Platform-Tools, for adb", "platform-tools"))
        } else {
            "".into()
        },
        dexdump: machine.program(&build_tools, "dexdump"),
    }
}

/// The highest version in `parent` that holds `file`.
/// Previews, such as `37.0.0-rc1`, are passed over.
fn newest(parent: &Path, oldest: u32, file: impl AsRef<Path>) -> Option<PathBuf> {
    let versions = fs::read_dir(parent).ok()?.flatten().filter_map(|entry| {
        let name = entry.file_name().into_string().ok()?;
        let numbers = name
            .trim_start_matches("android-")
            .split('.')
            .map(|number| number.parse().ok());
        Some((numbers.collect::<Option<Vec<u32>>>()?, entry.path()))
    });
    let usable =
        versions.filter(|(version, folder)| version[0] >= oldest && folder.join(&file).is_file());
    usable.max().map(|(_, folder)| folder)
}
