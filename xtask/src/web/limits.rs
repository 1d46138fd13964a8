//! What a build must meet: itch.io's limits, and the size budget.

use crate::archive::Entry;
use anyhow::{Result, ensure};
use flate2::{Compression, write::GzEncoder};
use std::io::Write;

const MOST_FILES: usize = 1000;
const LONGEST_PATH: usize = 240;
const LARGEST_FILE_MB: u64 = 200;
const LARGEST_TOTAL_MB: u64 = 500;
const MB: u64 = 1_000_000;

/// Takes each file's path and size.
pub fn check_itch(files: &[(&str, u64)]) -> Result<()> {
    ensure!(
        files.len() <= MOST_FILES,
        "itch.io takes {MOST_FILES} files, and the build has {}",
        files.len()
    );
    for &(path, bytes) in files {
        ensure!(
            path.chars().count() <= LONGEST_PATH,
            "{path}: itch.io takes names of {LONGEST_PATH} characters"
        );
        ensure!(
            bytes <= LARGEST_FILE_MB * MB,
            "{path}: itch.io takes files of up to {LARGEST_FILE_MB} MB"
        );
    }
    let total = files
        .iter()
        .map(|(_, bytes)| bytes)
        .sum::<u64>()
        .div_ceil(MB);
    ensure!(
        total <= LARGEST_TOTAL_MB,
        "itch.io takes {LARGEST_TOTAL_MB} MB in all, and the build has {total} MB"
    );
    Ok(())
}

/// At gzip's default level, as a server would send them.
pub fn gzipped_kb(files: &[Entry]) -> Result<u64> {
    let mut total = 0;
    for file in files {
        let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
        gzip.write_all(&file.bytes)?;
        total += gzip.finish()?.len() as u64;
    }
    Ok(total.div_ceil(1024))
}

pub fn check_budget(first_load: &[Entry], budget_kb: u64) -> Result<()> {
    let kb = gzipped_kb(first_load)?;
    ensure!(
        kb <= budget_kb,
        "{kb} KB is fetched before the title, and web-budget-kb in Cargo.toml allows {budget_kb}"
    );
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_of_itchs_limits_is_exact() {
        let name = "n".repeat(LONGEST_PATH + 1);
        let large = ("a", 200 * MB);
        let within_and_past: [(&[_], &[_]); 4] = [
            (&[("a", 1); 1000], &[("a", 1); 1001]),
            (&[(&name[1..], 1)], &[(&name, 1)]),
            (&[large], &[("a", 200 * MB + 1)]),
            (
                &[large, large, ("b", 100 * MB)],
                &[large, large, ("b", 100 * MB + 1)],
            ),
        ];
        for (within, past) in within_and_past {
            assert!(
                check_itch(within).is_ok() && check_itch(past).is_err(),
                "{:?}",
                past.last()
            );
        }
    }

    #[test]
    fn the_budget_counts_gzipped_bytes() {
        let files = [Entry::new("zeros", vec![0; 100_000])];
        assert!(check_budget(&files, 1).is_ok());
        assert!(
            check_budget(&files, 0)
                .unwrap_err()
                .to_string()
                .contains("web-budget-kb")
        );
    }
}
