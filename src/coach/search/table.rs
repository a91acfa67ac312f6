//! The transposition table: what is already known of positions met before.

use shakmaty::Move;

/// 24 bytes each, 12 MiB in all.
const SLOTS: usize = 1 << 19;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    Exact,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) key: u64,
    pub(super) best: Option<Move>,
    pub(super) value: i32,
    pub(super) depth: i8,
    pub(super) bound: Bound,
}

pub(super) struct Table(Vec<Option<Entry>>);

impl Table {
    pub(super) fn new() -> Self {
        Self(vec![None; SLOTS])
    }

    pub(super) fn clear(&mut self) {
        self.0.fill(None);
    }

    pub(super) fn get(&self, key: u64) -> Option<Entry> {
        self.0[key as usize % SLOTS].filter(|entry| entry.key == key)
    }

    pub(super) fn put(&mut self, entry: Entry) {
        self.0[entry.key as usize % SLOTS] = Some(entry);
    }
}
