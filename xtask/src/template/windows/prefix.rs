//! A Wine prefix of the gate's own, so that nobody's `~/.wine` is touched.

use crate::project::Project;
use crate::tools;
use anyhow::Result;
use std::path::PathBuf;
use std::process::{Command, Stdio};

/// Rust asks this library for random numbers. Windows 10 has it, and Wine 8 does not.
const MISSING_LIBRARY: &str = "LIBRARY bcryptprimitives
EXPORTS
ProcessPrng = advapi32.SystemFunction036
";

/// Or Wine would offer to fetch .NET and a browser, add to the desktop's menus, and complain of ALSA.
const LEFT_OUT: &str = "mscoree=;mshtml=;winemenubuilder.exe=;winealsa.drv=";

pub struct Prefix(PathBuf);

impl Prefix {
    pub fn make(project: &Project) -> Result<Self> {
        let how = "on Debian, apt install wine wine64 gcc-mingw-w64-x86-64-win32";
        tools::require("wine", how)?;
        let gcc = tools::require("x86_64-w64-mingw32-gcc", how)?;

        let prefix = Self(project.scratch("wine")?);
        let mut boot = prefix.around(Command::new("wine").args(["wineboot", "--init"]));
        tools::run(boot.stderr(Stdio::null()))?;

        // Through RandR, Wine would not see the monitors that a test splits the display into.
        let mut setting = Command::new("wine");
        setting.args(["reg", "add", r"HKCU\Software\Wine\X11 Driver"]);
        setting.args(["/v", "UseXRandR", "/d", "N", "/f"]);
        tools::output(&mut prefix.around(&setting))?;

        let library = prefix
            .0
            .join("drive_c/windows/system32/bcryptprimitives.dll");
        if !library.exists() {
            let exports = prefix.0.join("exports.def");
            tools::write(&exports, MISSING_LIBRARY)?;
            tools::run(
                Command::new(gcc)
                    .args(["-shared", "-o"])
                    .args([library, exports]),
            )?;
        }
        Ok(prefix)
    }

    /// `command`, so that any Wine which it starts uses this prefix.
    pub fn around(&self, command: &Command) -> Command {
        // Now and then Linux would put the heap where Wine needs Windows' shared data.
        let flags = ["--addr-no-randomize"];
        let mut wrapped = tools::wrap(Command::new("setarch"), &flags, command);
        wrapped.env("WINEPREFIX", &self.0);
        wrapped.env("WINEDEBUG", "-all");
        wrapped.env("WINEDLLOVERRIDES", LEFT_OUT);
        wrapped
    }
}

impl Drop for Prefix {
    fn drop(&mut self) {
        let mut stop = self.around(Command::new("wineserver").arg("--kill"));
        stop.status().ok();
    }
}
