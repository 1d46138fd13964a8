//! `update` knows an older base by `revision` in `xtask/base.toml`, so that must not be forgotten.

use crate::base::{Base, CHANGELOG};
use flate2::Crc;
use std::path::Path;

/// One for each revision, from 1. Add to the end, and change none that has been published.
const FINGERPRINTS: &[u32] = &[
    0x93f71dc1, 0x9c89136f, 0x6ef05f87, 0x2dfa4d8c, 0xbcb6002a, 0xbaf59fb5,
];

/// Of what it would hurt to go back on unasked: which files there are, and the upgrade steps.
fn fingerprint(base: &Base) -> u32 {
    let mut checksum = Crc::new();
    for (path, contents) in &base.files {
        checksum.update(path.as_bytes());
        if path == CHANGELOG {
            checksum.update(contents);
        }
    }
    checksum.sum()
}

#[test]
fn the_revision_rises_with_the_bases_files_and_its_changelog() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let base = Base::in_folder(root).unwrap();
    let today = fingerprint(&base);
    assert!(
        FINGERPRINTS.last() == Some(&today),
        "the base's files or its changelog have changed: add {today:#010x} to FINGERPRINTS in {}, \
         and raise `revision` in xtask/base.toml",
        file!()
    );
    assert_eq!(
        base.layout.revision,
        FINGERPRINTS.len() as i64,
        "`revision` in xtask/base.toml must be the number of FINGERPRINTS"
    );
}
