//! A counting sort, whose time is in proportion to what it sorts.

/// Puts `items` into `sorted` by their keys, which are below `keys`. Equals keep their order.
/// Those with the key `k` are then at `starts[k]..starts[k + 1]`.
pub fn sort_by_key<T: Copy + Default>(
    items: &[T],
    keys: usize,
    key: impl Fn(&T) -> usize,
    starts: &mut Vec<u32>,
    sorted: &mut Vec<T>,
) {
    starts.clear();
    starts.resize(keys + 1, 0);
    for item in items {
        starts[key(item)] += 1;
    }
    let mut end = 0;
    for start in starts.iter_mut() {
        end += *start;
        *start = end;
    }
    sorted.resize(items.len(), T::default());
    for item in items.iter().rev() {
        let start = &mut starts[key(item)];
        *start -= 1;
        sorted[*start as usize] = *item;
    }
}
