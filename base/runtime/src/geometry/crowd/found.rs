//! The members in an area, from the lowest up, with no allocation.

use super::Bounds;
use super::index::Index;
use super::member::Member;

/// When more than this are found, going through all the members in order costs little more.
const ROOM: usize = 256;

pub struct Found<'a> {
    area: Bounds,
    all: &'a [Member],
    sorted: [u32; ROOM],
    /// It may be more than there is room for.
    count: usize,
    /// A place in `sorted`, or in `all` if there was no room.
    next: usize,
}

impl<'a> Found<'a> {
    pub fn in_area(area: Bounds, index: &Index, all: &'a [Member]) -> Self {
        let mut sorted = [0; ROOM];
        let mut count = 0;
        index.search(area, |entries| {
            for entry in entries
                .iter()
                .filter(|entry| entry.disc.bounds().meets(&area))
            {
                if count < ROOM {
                    sorted[count] = entry.member;
                }
                count += 1;
            }
        });
        if count <= ROOM {
            sorted[..count].sort_unstable();
        }
        Self {
            area,
            all,
            sorted,
            count,
            next: 0,
        }
    }
}

impl Iterator for Found<'_> {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        if self.count <= ROOM {
            let member = *self.sorted[..self.count].get(self.next)?;
            self.next += 1;
            return Some(member as usize);
        }
        let mut rest = self.next..self.all.len();
        let member = rest.find(|&member| self.all[member].disc.bounds().meets(&self.area))?;
        self.next = member + 1;
        Some(member)
    }
}
