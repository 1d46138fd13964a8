//! The gates that make games keep about one core busy, so `check` runs some of them beside the
//! others. They share the build folder, and so take turns to compile.

use crate::check::Gate;
use crate::project::Project;
use crate::tools;
use anyhow::Result;
use std::fs::File;
use std::path::PathBuf;
use std::process::Child;

const GATES: [&str; 3] = ["update", "patches", "install"];
/// The gates before these listen to sound and count frames, so they have the machine to themselves.
const BESIDE: [&str; 4] = ["rename", "blank", "starters", "gallery"];

pub struct SideLane {
    gates: Vec<&'static str>,
    /// With the file that it prints to.
    running: Option<(Child, PathBuf)>,
}

impl SideLane {
    /// Takes its gates out of `gates`, if there is anything for them to run beside.
    pub fn take_from(gates: &mut Vec<Gate>) -> Self {
        let has_company = gates.iter().any(|(name, _)| BESIDE.contains(name));
        let taken = gates.extract_if(.., |(name, _)| has_company && GATES.contains(name));
        Self {
            gates: taken.map(|(name, _)| name).collect(),
            running: None,
        }
    }

    /// Call it before each of the other gates.
    pub fn start_if_beside(&mut self, gate: &str, project: &Project) -> Result<()> {
        if self.gates.is_empty() || self.running.is_some() || !BESIDE.contains(&gate) {
            return Ok(());
        }
        let log = project.scratch("side-lane")?.join("log");
        eprintln!("== {} print to {}", self.gates.join(", "), log.display());
        let file = File::create(&log)?;
        let mut check = tools::cargo("xtask check");
        check.args(&self.gates);
        check.stdout(file.try_clone()?).stderr(file);
        self.running = Some((check.spawn()?, log));
        Ok(())
    }

    /// Waits, shows what it printed, and gives the gates that did not pass.
    pub fn finish(mut self) -> Result<Vec<&'static str>> {
        let Some((mut check, log)) = self.running else {
            return Ok(self.gates);
        };
        check.wait()?;
        let printed = String::from_utf8_lossy(&tools::read_bytes(log)?).into_owned();
        eprint!("{printed}");
        let has_passed = |name: &str| printed.contains(&format!("== {name} passed"));
        self.gates.retain(|name| !has_passed(name));
        Ok(self.gates)
    }
}
