//! Tells which kind of key signed an APK, without Android's tools. It does not verify the
//! signature.

use std::io::{Cursor, Read};
use zip::ZipArchive;

/// The common name in the certificate of every debug key, ours or Android Studio's.
const DEBUG_NAME: &[u8] = b"Android Debug";
const BLOCK_MAGIC: &[u8] = b"APK Sig Block 42";

pub enum Signer {
    Debug,
    Other,
}

/// `None` if the file is not a signed APK.
pub fn signer(apk: &[u8]) -> Option<Signer> {
    let mut archive = ZipArchive::new(Cursor::new(apk)).ok()?;
    let directory_start = usize::try_from(archive.central_directory_start()).ok()?;
    let signature = match signing_block(apk.get(..directory_start)?) {
        Some(block) => block.to_vec(),
        None => jar_signature(&mut archive)?,
    };
    let mut stretches = signature.windows(DEBUG_NAME.len());
    if stretches.any(|stretch| stretch == DEBUG_NAME) {
        Some(Signer::Debug)
    } else {
        Some(Signer::Other)
    }
}

/// Signature schemes 2 and later keep their certificates just before the zip's directory, in a
/// block that ends with its size and the magic words.
fn signing_block(before_directory: &[u8]) -> Option<&[u8]> {
    let size = before_directory.strip_suffix(BLOCK_MAGIC)?.last_chunk()?;
    let size = usize::try_from(u64::from_le_bytes(*size)).ok()?;
    before_directory.get(before_directory.len().checked_sub(size)?..)
}

/// Scheme 1 keeps its certificate in a file.
fn jar_signature(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Option<Vec<u8>> {
    for index in 0..archive.len() {
        let mut entry = archive.by_index(index).ok()?;
        let path = entry.enclosed_name().unwrap_or_default();
        let kind = path.extension().unwrap_or_default();
        if path.starts_with("META-INF") && ["RSA", "DSA", "EC"].iter().any(|key| kind == *key) {
            let mut signature = Vec::new();
            entry.read_to_end(&mut signature).ok()?;
            return Some(signature);
        }
    }
    None
}
