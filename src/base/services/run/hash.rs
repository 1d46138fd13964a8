//! The fingerprint of a world.

use crate::contract::World;
use crate::kernel::Plain;
use std::hash::Hasher;
use std::io;

/// FNV of the world's JSON, which is the same on every platform. It does not allocate.
pub(super) fn of(world: &World) -> u64 {
    let mut writer = HashWriter(fnv::FnvHasher::default());
    serde_json::to_writer(&mut writer, &Plain(world)).expect("the world must be plain data");
    writer.0.finish()
}

struct HashWriter(fnv::FnvHasher);

impl io::Write for HashWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
