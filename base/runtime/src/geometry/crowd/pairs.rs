//! All the pairs in a crowd that touch, in an order that does not depend on how they were found.

use super::index::Index;
use super::sorting::sort_by_key;
use super::{Crowd, make_room};
use macroquad::math::Vec2;
use std::mem::take;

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
    /// The lower and the higher place of each two whose boxes meet.
    candidates: Vec<[u32; 2]>,
    half_sorted: Vec<[u32; 2]>,
    starts: Vec<u32>,
    pairs: Vec<Pair>,
}

impl Crowd {
    /// Each two that overlap, once, ordered by `first` and then by `second`.
    pub fn pairs(&mut self) -> &[Pair] {
        self.pairs.find_candidates(&self.index, self.members.len());
        let mut pairs = take(&mut self.pairs.pairs);
        pairs.clear();
        for &[first, second] in &self.pairs.candidates {
            let [first, second] = [first as usize, second as usize];
            if let Some(overlap) = self.overlap(first, second) {
                pairs.push(Pair {
                    first,
                    second,
                    normal: overlap.normal,
                    depth: overlap.depth,
                });
            }
        }
        self.pairs.pairs = pairs;
        &self.pairs.pairs
    }
}

impl PairFinder {
    pub fn make_room(&mut self, members: usize) {
        let pairs = members * USUAL_PAIRS_A_MEMBER;
        make_room(&mut self.candidates, pairs);
        make_room(&mut self.half_sorted, pairs);
        make_room(&mut self.starts, members + 1);
        make_room(&mut self.pairs, pairs);
    }

    fn find_candidates(&mut self, index: &Index, members: usize) {
        let Self {
            candidates,
            half_sorted,
            starts,
            ..
        } = self;
        let mut count = 0;
        index.neighbours(|entry, near| {
            if candidates.len() < count + near.len() {
                candidates.resize(candidates.capacity().max(count + near.len()), [0; 2]);
            }
            // Each is written, and only those that meet are kept. A branch would often guess wrong.
            for other in near {
                let lower = entry.member.min(other.member);
                let higher = entry.member.max(other.member);
                candidates[count] = [lower, higher];
                count += usize::from(entry.bounds.meets(&other.bounds));
            }
        });
        let higher = |pair: &[u32; 2]| pair[1] as usize;
        sort_by_key(&candidates[..count], members, higher, starts, half_sorted);
        let lower = |pair: &[u32; 2]| pair[0] as usize;
        sort_by_key(half_sorted, members, lower, starts, candidates);
    }
}
