//! What `Cargo.toml` and the icon become in the package.

use super::android::{Format, MIN_API, TARGET_API, check_id};
use super::toolset::Toolset;
use super::version_code::version_code;
use crate::project::Project;
use crate::{icon, tools};
use anyhow::{Context, Result, bail};
use std::path::{Path, PathBuf};
use std::process::Command;

/// A launcher icon is 48 dp wide.
const ICON_SIDES: [(&str, usize); 5] = [
    ("mdpi", 48),
    ("hdpi", 72),
    ("xhdpi", 96),
    ("xxhdpi", 144),
    ("xxxhdpi", 192),
];
/// The 72 dp of an adaptive icon that show, at the highest density.
const PICTURE_SIDE: usize = 288;

const INTERNET: &str = r#"<uses-permission android:name="android.permission.INTERNET" />"#;

pub struct Manifest {
    pub id: String,
    pub title: String,
    pub version: String,
    pub version_code: u32,
    /// Android's name for it, and the number that aapt2 turns that into.
    pub orientation: (&'static str, u32),
}

impl Manifest {
    pub fn new(project: &Project) -> Result<Self> {
        let game = &project.game;
        check_id(&game.id).context("Cargo.toml: id")?;
        let orientation = match game.orientation.to_lowercase().as_str() {
            "landscape" => ("sensorLandscape", 6),
            "portrait" => ("sensorPortrait", 7),
            "any" => ("fullUser", 13),
            other => bail!(
                "Cargo.toml: orientation is {other:?}; write \"landscape\", \"portrait\" or \"any\""
            ),
        };
        let version_code = version_code(&project.version)?;
        Ok(Self {
            id: game.id.clone(),
            title: game.title.clone(),
            version: project.version.clone(),
            version_code,
            orientation,
        })
    }

    /// Writes the manifest and compiles the resources, for `link`.
    pub fn compile(&self, toolset: &Toolset, work: &Path, is_online: bool) -> Result<()> {
        let xml = tools::read("xtask/android/AndroidManifest.xml")?;
        let xml = xml
            .replace(
                "<!-- permissions -->",
                if is_online { INTERNET } else { "" },
            )
            .replace("{id}", &self.id)
            .replace("{orientation}", self.orientation.0);
        tools::write(work.join("AndroidManifest.xml"), xml)?;
        let res = work.join("res");
        let title = format!(
            "<resources><string name=\"title\">{}</string></resources>",
            resource_text(&self.title)
        );
        tools::write(res.join("values/strings.xml"), title)?;
        tools::write(
            res.join("values/config-changes.xml"),
            tools::read("xtask/android/config-changes.xml")?,
        )?;
        for (density, side) in ICON_SIDES {
            tools::write(
                res.join(format!("mipmap-{density}/icon.png")),
                icon::png(side)?,
            )?;
        }
        tools::write(
            res.join("mipmap-xxxhdpi/picture.png"),
            icon::png(PICTURE_SIDE)?,
        )?;
        tools::write(
            res.join("mipmap-anydpi-v26/icon.xml"),
            tools::read("xtask/android/adaptive-icon.xml")?,
        )?;

        tools::run(
            Command::new(&toolset.aapt2)
                .current_dir(work)
                .args(["compile", "--dir", "res", "-o", "res.zip"]),
        )
    }

    /// Makes a zip that holds the manifest and the resources.
    pub fn link(&self, toolset: &Toolset, format: Format, work: &Path) -> Result<PathBuf> {
        tools::run(self.link_command(toolset, format).current_dir(work))?;
        Ok(work.join("resources.apk"))
    }

    pub fn link_command(&self, toolset: &Toolset, format: Format) -> Command {
        let mut aapt2 = Command::new(&toolset.aapt2);
        aapt2.args(["link", "-I"]).arg(&toolset.framework_resources);
        if format == Format::Bundle {
            aapt2.arg("--proto-format");
        }
        aapt2.args(["--min-sdk-version", &MIN_API.to_string()]);
        aapt2.args(["--target-sdk-version", &TARGET_API.to_string()]);
        aapt2.args(["--version-code", &self.version_code.to_string()]);
        aapt2.args(["--version-name", &self.version]);
        aapt2.args(["--manifest", "AndroidManifest.xml"]);
        aapt2.args(["-o", "resources.apk", "res.zip"]);
        aapt2
    }
}

/// Besides XML's own, aapt2 gives a meaning to `@ ? % \ ' "` and runs of spaces.
fn resource_text(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        if c.is_ascii() && !c.is_ascii_alphanumeric() {
            escaped += &format!("\\u{:04x}", u32::from(c));
        } else {
            escaped.push(c);
        }
    }
    format!("\"{escaped}\"")
}
