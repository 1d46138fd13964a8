//! All the pairs in a crowd that touch, in an order that does not depend on how they were found.

use super::index::Index;
use super::sorting::sort_by_key;
use super::{Crowd, Overlap, make_room};
use macroquad::math::Vec2;

/// Circles that are packed tight have three, so this leaves room for a crush.
const USUAL_PAIRS_A_MEMBER: usize = 16;

/// Two members of a [`Crowd`] that overlap.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pair {
    /// The lower of their places.
    pub first: usize,
    /// The higher.
    pub second: usize,
    /// The way to move `first`, away from `second`.
    pub normal: Vec2,
    /// How far they must move, between them, to part.
    pub depth: f32,
}

/// Memory that is used again.
#[derive(Default)]
pub struct PairFinder {
    /// The lower and the higher place of each two whose discs meet.
    candidates: Vec<[u32; 2]>,
    half_sorted: Vec<[u32; 2]>,
    starts: Vec<u32>,
}

impl Crowd {
    /// Each two that overlap, once, ordered by `first` and then by `second`.
    pub fn pairs(&mut self) -> impl Iterator<Item = Pair> {
        self.find_candidates();
        self.found_pairs()
    }

    pub(super) fn find_candidates(&mut self) {
        self.pairs.find_candidates(&self.index, self.members.len());
    }

    pub(super) fn found_pairs(&self) -> impl Iterator<Item = Pair> {
        self.pairs.candidates.iter().filter_map(|&[first, second]| {
            let [first, second] = [first as usize, second as usize];
            let Overlap { normal, depth } = self.overlap(first, second)?;
            Some(Pair {
                first,
                second,
                normal,
                depth,
            })
        })
    }
}

impl PairFinder {
    pub fn make_room(&mut self, members: usize) {
        let pairs = members * USUAL_PAIRS_A_MEMBER;
        make_room(&mut self.candidates, pairs);
        make_room(&mut self.half_sorted, pairs);
        make_room(&mut self.starts, members + 1);
    }

    fn find_candidates(&mut self, index: &Index, members: usize) {
        let Self {
            candidates,
            half_sorted,
            starts,
        } = self;
        let mut count = 0;
        index.neighbours(|entry, near| {
            if candidates.len() < count + near.len() {
                candidates.resize(count + near.len(), [0; 2]);
            }
            // Each is written, and only those that meet are kept. A branch would often guess wrong.
            for other in near {
                let lower = entry.member.min(other.member);
                let higher = entry.member.max(other.member);
                candidates[count] = [lower, higher];
                count += usize::from(entry.disc.meets(&other.disc));
            }
        });
        let found = candidates[..count].iter().copied();
        sort_by_key(found, members, |pair| pair[1], starts, half_sorted);
        let found = half_sorted.iter().copied();
        sort_by_key(found, members, |pair| pair[0], starts, candidates);
    }
}
