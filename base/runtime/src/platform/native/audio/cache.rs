//! Keeps the most recently used values, up to a number of bytes.

use std::collections::VecDeque;

pub struct Cache<K, V> {
    /// Each with its bytes. The last was used last.
    entries: VecDeque<(K, V, usize)>,
    most_bytes: usize,
}

impl<K: PartialEq, V: Clone> Cache<K, V> {
    pub fn new(most_bytes: usize) -> Self {
        Self {
            entries: VecDeque::new(),
            most_bytes,
        }
    }

    pub fn get(&mut self, key: &K) -> Option<V> {
        let place = self.entries.iter().position(|entry| entry.0 == *key)?;
        let entry = self.entries.remove(place)?;
        let value = entry.1.clone();
        self.entries.push_back(entry);
        Some(value)
    }

    /// A value that is too large for the whole cache is not kept.
    pub fn insert(&mut self, key: K, value: V, bytes: usize) {
        if bytes > self.most_bytes {
            return;
        }
        self.entries.push_back((key, value, bytes));
        let mut total: usize = self.entries.iter().map(|entry| entry.2).sum();
        while total > self.most_bytes
            && let Some((_, _, freed)) = self.entries.pop_front()
        {
            total -= freed;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_has_gone_unused_the_longest_makes_room() {
        let mut cache = Cache::new(10);
        cache.insert('a', 1, 4);
        cache.insert('b', 2, 4);
        assert_eq!(cache.get(&'a'), Some(1));
        cache.insert('c', 3, 4);
        cache.insert('d', 4, 11);
        let kept = ['a', 'b', 'c', 'd'].map(|key| cache.get(&key));
        assert_eq!(kept, [Some(1), None, Some(3), None]);
    }
}
