//! The transposition table: what is already known of positions met before.

use shakmaty::Move;

/// 16 bytes each, 8 MiB in all.
const SLOTS: usize = 1 << 19;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    Exact,
    AtLeast,
    AtMost,
}

/// Enough to tell a move from the others of its position.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct MoveId(u16);

impl MoveId {
    pub(super) const NONE: Self = Self(0);

    pub(super) fn of(mv: Move) -> Self {
        let from = mv.from().map_or(0, |square| square as u16);
        let promotion = mv.promotion().map_or(0, |role| role as u16);
        Self(promotion << 12 | from << 6 | mv.to() as u16)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) best: MoveId,
    pub(super) value: i32,
    /// The static evaluation, which is slower to work out than to look up.
    pub(super) estimate: i32,
    pub(super) depth: i32,
    pub(super) bound: Bound,
}

/// A key and an [`Entry`]. A table of plain zeros costs no time or memory until it is used.
type Slot = (u64, u16, i16, i16, i8, u8);

pub(super) struct Table(Vec<Slot>);

impl Table {
    pub(super) fn new() -> Self {
        Self(vec![Slot::default(); SLOTS])
    }

    pub(super) fn get(&self, key: u64) -> Option<Entry> {
        let (stored, best, value, estimate, depth, bound) = self.0[key as usize % SLOTS];
        (stored == key).then(|| Entry {
            best: MoveId(best),
            value: value.into(),
            estimate: estimate.into(),
            depth: depth.into(),
            bound: [Bound::Exact, Bound::AtLeast, Bound::AtMost][usize::from(bound)],
        })
    }

    /// Replaces whatever is in the slot, except a much deeper entry for the same position.
    pub(super) fn put(&mut self, key: u64, entry: Entry) {
        let Entry { best, value, estimate, depth, bound } = entry;
        if bound == Bound::Exact || self.get(key).is_none_or(|old| old.depth < depth + 4) {
            self.0[key as usize % SLOTS] =
                (key, best.0, value as i16, estimate as i16, depth as i8, bound as u8);
        }
    }
}
