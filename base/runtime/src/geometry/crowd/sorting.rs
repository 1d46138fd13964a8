//! A counting sort, whose time is in proportion to what it sorts.

/// Puts `items` into `sorted` by their keys, which are below `keys`. Equals keep their order.
/// Those with the key `k` are then at `starts[k]..starts[k + 1]`.
pub fn sort_by_key<T: Copy + Default>(
    items: impl DoubleEndedIterator<Item = T> + Clone,
    keys: usize,
    key: impl Fn(&T) -> u32,
    starts: &mut Vec<u32>,
    sorted: &mut Vec<T>,
) {
    starts.clear();
    starts.resize(keys + 1, 0);
    for item in items.clone() {
        starts[key(&item) as usize] += 1;
    }
    let mut end = 0;
    for start in starts.iter_mut() {
        end += *start;
        *start = end;
    }
    sorted.resize(end as usize, T::default());
    for item in items.rev() {
        let start = &mut starts[key(&item) as usize];
        *start -= 1;
        sorted[*start as usize] = item;
    }
}
