//! Few gates keep two cores busy, so `check` runs some of them beside the others. They share the
//! build folder, and so take turns to compile.

use crate::check::Gate;
use crate::project::Project;
use crate::tools;
use anyhow::Result;
use std::fs::File;
use std::path::PathBuf;
use std::process::{Child, Command};

struct Plan {
    gates: &'static [&'static str],
    /// They start with the first of these.
    beside: &'static [&'static str],
    niceness: &'static str,
}

const PLANS: [Plan; 2] = [
    // Their company listens to sound and counts frames, so they get only the time that it leaves.
    // None of them may wait for anything with a time limit.
    Plan {
        gates: &[
            "blank",
            "physics",
            "scripts",
            "starters",
            "games",
            "update",
            "release",
            "server",
            "online-packages",
        ],
        beside: &[
            "web",
            "apk",
            "deep-window",
            "deep-web",
            "sound",
            "kills",
            "windows",
        ],
        niceness: "19",
    },
    Plan {
        gates: &["gallery", "patches", "online", "install"],
        beside: &["rename", "starters-play"],
        niceness: "0",
    },
];

pub struct SideLanes([Lane; PLANS.len()]);

impl SideLanes {
    /// Takes out of `gates` those that have something to run beside.
    pub fn take_from(gates: &mut Vec<Gate>) -> Self {
        Self(PLANS.map(|plan| Lane::take_from(gates, plan)))
    }

    /// Call it before each of the other gates.
    pub fn start_beside(&mut self, gate: &str, project: &Project) -> Result<()> {
        for lane in &mut self.0 {
            if lane.is_waiting() && lane.plan.beside.contains(&gate) {
                lane.start(project)?;
            }
        }
        Ok(())
    }

    /// Waits, shows what they printed, and gives the gates that did not pass.
    pub fn finish(self) -> Result<Vec<&'static str>> {
        let mut failed = Vec::new();
        for lane in self.0 {
            failed.extend(lane.finish()?);
        }
        Ok(failed)
    }
}

struct Lane {
    plan: Plan,
    gates: Vec<&'static str>,
    /// With the file that it prints to.
    running: Option<(Child, PathBuf)>,
}

impl Lane {
    fn take_from(gates: &mut Vec<Gate>, plan: Plan) -> Self {
        let has_company = gates.iter().any(|(name, _)| plan.beside.contains(name));
        let taken = gates.extract_if(.., |(name, _)| has_company && plan.gates.contains(name));
        Self {
            gates: taken.map(|(name, _)| name).collect(),
            plan,
            running: None,
        }
    }

    fn is_waiting(&self) -> bool {
        !self.gates.is_empty() && self.running.is_none()
    }

    fn start(&mut self, project: &Project) -> Result<()> {
        let folder = project.scratch(&format!("lane-{}", self.gates[0]))?;
        let log = folder.join("log");
        eprintln!("== {} print to {}", self.gates.join(", "), log.display());
        let file = File::create(&log)?;
        let flags = ["-n", self.plan.niceness];
        let mut check = tools::wrap(Command::new("nice"), &flags, &tools::cargo("xtask check"));
        check.args(&self.gates);
        check.stdout(file.try_clone()?).stderr(file);
        self.running = Some((check.spawn()?, log));
        Ok(())
    }

    fn finish(mut self) -> Result<Vec<&'static str>> {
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
