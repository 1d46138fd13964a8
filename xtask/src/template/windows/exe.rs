//! What Explorer would show of the exe, read back by MinGW's `windres`.

use crate::project::Project;
use crate::tools;
use anyhow::{Result, ensure};
use std::path::Path;
use std::process::Command;

pub fn has_icon_and_version(project: &Project, exe: &Path) -> Result<()> {
    let mut windres = Command::new("x86_64-w64-mingw32-windres");
    let script = tools::output(
        windres
            .args(["--input-format=coff", "--output-format=rc"])
            .arg(exe),
    )?;
    let numbers = project.version.replace('.', ", ");
    for words in [
        "Type: group icon".into(),
        format!("FILEVERSION {numbers}, 0"),
        format!(r#"VALUE "ProductVersion", "{}""#, project.version),
        format!(r#"VALUE "FileDescription", "{}""#, project.game.title),
    ] {
        ensure!(script.contains(&words), "the exe's resources lack {words}");
    }
    let icon = ico::IconDir::read(std::io::Cursor::new(crate::icon::ico()?))?;
    let picture = icon.entries()[4].data();
    let bytes = tools::read_bytes(exe)?;
    ensure!(
        bytes.windows(picture.len()).any(|part| part == picture),
        "assets/icon.png is not in the exe"
    );
    Ok(())
}
