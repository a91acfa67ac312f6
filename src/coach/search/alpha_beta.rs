//! Principal variation search with quiescence, to one depth at a time.

use shakmaty::{Chess, Move, Position};
use smallvec::SmallVec;

use super::evaluation::evaluate;
use super::node::Node;
use super::ordering::{History, MovePicker, loses_more_than};
use super::path::Path;
use super::table::{Bound, Entry, MoveId, Table};
use super::value::{MATE, MAX_PLY, Window, is_mate, mated_at, shift_mate};
use crate::coach::engine::Query;
use crate::coach::material::{after, gain};

const NODES_BETWEEN_CLOCK_CHECKS: u64 = 256;
/// However short the time, this many nodes may go into finding a first move.
const FEWEST_NODES: u64 = 4096;

/// What one search leaves for the next.
pub(super) struct Memory {
    table: Table,
    history: History,
}

impl Memory {
    pub(super) fn new() -> Self {
        Self { table: Table::new(), history: History::new() }
    }
}

/// How far evaluations are put out, to make a level weaker.
#[derive(Clone, Copy)]
pub(super) struct Noise {
    pub(super) centipawns: i32,
    /// Decides the error in each position.
    pub(super) seed: u64,
}

#[derive(Clone)]
pub(super) struct PrincipalVariation {
    pub(super) moves: Vec<Move>,
    pub(super) value: i32,
}

/// What is kept for each distance from the root.
#[derive(Clone, Default)]
struct Frame {
    /// The best line found from the current node.
    variation: Vec<Move>,
    /// The last quiet move that refuted something.
    killer: MoveId,
    /// `None` in check.
    estimate: Option<i32>,
}

pub(super) struct AlphaBeta<'a> {
    memory: &'a mut Memory,
    /// The moves to choose from at the root.
    candidates: &'a [Move],
    path: Path,
    frames: Vec<Frame>,
    /// Nothing is extended past this ply, since a crowded board has no end of captures and checks.
    horizon: usize,
    noise: Noise,
    /// Is given the number of nodes so far.
    out_of_time: &'a dyn Fn(u64) -> bool,
    pub(super) nodes: u64,
    /// Whether time ran out before every move had been tried.
    pub(super) is_stopped: bool,
    best: Option<PrincipalVariation>,
}

impl<'a> AlphaBeta<'a> {
    pub(super) fn new(
        query: &Query,
        candidates: &'a [Move],
        memory: &'a mut Memory,
        noise: Noise,
        out_of_time: &'a dyn Fn(u64) -> bool,
    ) -> Self {
        Self {
            memory,
            candidates,
            path: Path::to_root(query),
            frames: vec![Frame::default(); MAX_PLY + 2],
            horizon: 0,
            noise,
            out_of_time,
            nodes: 0,
            is_stopped: false,
            best: None,
        }
    }

    /// If time runs out this is the best so far, which is safe to use because the previous best is
    /// tried first.
    pub(super) fn search(&mut self, position: &Chess, depth: i32) -> Option<PrincipalVariation> {
        self.horizon = MAX_PLY.min(3 * depth as usize + 5);
        self.visit(position, depth, Window::FULL);
        self.best.clone()
    }

    fn must_stop(&mut self) -> bool {
        self.nodes += 1;
        let may_stop = self.best.is_some() || self.nodes >= FEWEST_NODES;
        if may_stop && self.nodes.is_multiple_of(NODES_BETWEEN_CLOCK_CHECKS) {
            self.is_stopped |= (self.out_of_time)(self.nodes);
        }
        self.is_stopped
    }

    fn estimate(&self, position: &Chess) -> i32 {
        let Noise { centipawns, seed } = self.noise;
        let error = ((self.path.key() ^ seed) >> 33) as i32 % (2 * centipawns + 1) - centipawns;
        evaluate(position) + error
    }

    /// The value of `next` for the player who has moved there, or passed.
    fn descend(
        &mut self,
        from: &Chess,
        mv: Option<Move>,
        next: &Chess,
        depth: i32,
        window: Window,
    ) -> i32 {
        self.path.push(from, mv, next);
        self.frames[self.path.ply()].variation.clear();
        let is_drawn = self.path.is_drawn(next);
        let value = if is_drawn { 0 } else { -self.visit(next, depth, window.for_opponent()) };
        self.path.pop();
        value
    }

    fn visit(&mut self, position: &Chess, depth: i32, window: Window) -> i32 {
        let ply = self.path.ply();
        if self.must_stop() || ply >= self.horizon {
            return if position.is_checkmate() { mated_at(ply) } else { self.estimate(position) };
        }
        // No mate from here can be quicker than one that is known.
        if window.alpha >= -mated_at(ply + 1) {
            return window.alpha;
        }
        let in_check = position.is_check();
        let depth = depth.max(0) + i32::from(in_check && depth > 0);
        let entry = self.look_up();
        if let Some(entry) = entry.filter(|entry| settles(entry, depth, window)) {
            return entry.value;
        }
        let estimate = entry.map_or_else(|| self.estimate(position), |entry| entry.estimate);
        self.frames[ply].estimate = (!in_check).then_some(estimate);
        let earlier = ply.checked_sub(2).and_then(|ply| self.frames[ply].estimate);
        let is_improving = !in_check && earlier.is_none_or(|earlier| estimate > earlier);
        let likeliest = match &self.best {
            Some(best) if ply == 0 => MoveId::of(best.moves[0]),
            _ => entry.map_or(MoveId::NONE, |entry| entry.best),
        };
        let excluded = MoveId::NONE;
        let mut node =
            Node { position, depth, window, in_check, estimate, is_improving, likeliest, excluded };
        if depth == 0 {
            return self.quiescence(node);
        }
        if let Some(value) = self.cut_off(&node) {
            return value;
        }
        // A position that no shallower search has found a move in is unlikely to matter.
        node.depth -= i32::from(depth >= 4 && likeliest == MoveId::NONE);
        let is_singular = ply > 0 && entry.is_some_and(|entry| self.is_singular(&node, &entry));
        self.try_moves(node, is_singular)
    }

    fn look_up(&self) -> Option<Entry> {
        let entry = self.memory.table.get(self.path.key())?;
        Some(Entry { value: shift_mate(entry.value, -(self.path.ply() as i32)), ..entry })
    }

    fn store(&mut self, node: &Node, best: MoveId, value: i32) {
        let bound = match value {
            _ if value >= node.window.beta => Bound::AtLeast,
            _ if value <= node.window.alpha => Bound::AtMost,
            _ => Bound::Exact,
        };
        let value = shift_mate(value, self.path.ply() as i32);
        let entry = Entry { best, value, estimate: node.estimate, depth: node.depth, bound };
        self.memory.table.put(self.path.key(), entry);
    }

    /// A position that is good enough even with a margin, or even after passing, needs no search.
    fn cut_off(&mut self, node: &Node) -> Option<i32> {
        if !node.allows_estimate() {
            return None;
        }
        if node.is_far_ahead() {
            return Some(node.estimate);
        }
        let has_just_passed = self.path.context(node.position).earlier[0].is_none();
        let depth = node.null_move_depth().filter(|_| !has_just_passed)?;
        let passed = node.position.clone().swap_turn().ok()?;
        let value = self.descend(node.position, None, &passed, depth, node.window);
        (value >= node.window.beta).then_some(if is_mate(value) { node.window.beta } else { value })
    }

    /// Whether the likeliest move is so much better than the others that it deserves a deeper look.
    fn is_singular(&mut self, node: &Node, entry: &Entry) -> bool {
        let is_trusted = entry.depth >= node.depth - 3 && entry.bound != Bound::AtMost;
        if node.depth < 6
            || !is_trusted
            || is_mate(entry.value)
            || 2 * self.path.ply() > self.horizon
        {
            return false;
        }
        let window = Window::null(entry.value - 3 * node.depth);
        let others = Node { depth: (node.depth - 1) / 2, window, excluded: entry.best, ..*node };
        self.try_moves(others, false) <= window.alpha
    }

    fn try_moves(&mut self, node: Node, is_singular: bool) -> i32 {
        let Node { position, mut window, .. } = node;
        let ply = self.path.ply();
        let mut moves = position.legal_moves();
        let count = moves.len();
        if count == 0 {
            return if node.in_check { mated_at(ply) } else { 0 };
        }
        if ply == 0 {
            moves.retain(|mv| self.candidates.contains(mv));
        } else if node.excluded != MoveId::NONE {
            moves.retain(|mv| MoveId::of(*mv) != node.excluded);
        }
        let context = self.path.context(position);
        let history = |mv| self.memory.history.score(context, mv);
        let killer = self.frames[ply].killer;
        let mut picker = MovePicker::new(position, &moves, node.likeliest, killer, history);
        let mut failed = SmallVec::<[Move; 32]>::new();
        let (mut best, mut best_value, mut tried) = (node.likeliest, -MATE, 0);
        while let Some(mv) = picker.next() {
            let next = after(position, mv);
            let gives_check = next.is_check();
            tried += 1;
            // Until some move escapes mate, every move must be tried.
            if !is_mate(best_value) {
                if node.has_tried_enough(tried) {
                    picker.skip_quiet_moves();
                }
                if !gives_check && node.is_futile(mv) {
                    continue;
                }
            }
            let depth = node.depth - 1 + i32::from(is_singular && tried == 1);
            let mut value = window.alpha + 1;
            if tried > 1 {
                let history = self.memory.history.score(context, mv);
                let reduction =
                    if gain(mv) > 0 { 0 } else { node.reduction(tried, history, gives_check) };
                let null = Window::null(window.alpha);
                value = self.descend(position, Some(mv), &next, depth - reduction, null);
                if value > window.alpha && reduction > 0 {
                    value = self.descend(position, Some(mv), &next, depth, null);
                }
            }
            if tried == 1 || (value > window.alpha && !node.window.is_null()) {
                value = self.descend(position, Some(mv), &next, depth, window);
            }
            if self.is_stopped {
                return 0;
            }
            best_value = best_value.max(value);
            if value > window.alpha {
                (best, window.alpha) = (MoveId::of(mv), value);
                self.extend_variation(mv, value);
            }
            if value >= window.beta {
                if gain(mv) == 0 {
                    self.frames[ply].killer = best;
                    self.memory.history.reward(context, mv, &failed, node.depth);
                }
                break;
            }
            failed.extend((gain(mv) == 0).then_some(mv));
        }
        // The best of some moves is not the value of the position.
        if moves.len() == count {
            self.store(&node, best, best_value);
        }
        best_value
    }

    /// Plays out captures and answers checks, so that no position is judged in mid-exchange.
    fn quiescence(&mut self, node: Node) -> i32 {
        let Node { position, mut window, in_check, estimate, .. } = node;
        let mut best_value = if in_check { mated_at(self.path.ply()) } else { estimate };
        if best_value >= window.beta {
            return best_value;
        }
        let mut moves = position.legal_moves();
        if !in_check {
            if moves.is_empty() {
                return 0;
            }
            let matters = |mv| gain(mv) > 0 && estimate + 3 * gain(mv) / 2 + 200 > window.alpha;
            moves.retain(|mv| matters(*mv) && !loses_more_than(position, *mv, 0));
        }
        moves.sort_unstable_by_key(|&mv| (-gain(mv), mv.role()));
        let mut best = node.likeliest;
        for &mv in &moves {
            if gain(mv) == 0 && !is_mate(best_value) {
                break;
            }
            window.alpha = window.alpha.max(best_value);
            let value = self.descend(position, Some(mv), &after(position, mv), 0, window);
            if self.is_stopped {
                return 0;
            }
            best_value = best_value.max(value);
            if value > window.alpha {
                best = MoveId::of(mv);
                self.extend_variation(mv, value);
            }
            if value >= window.beta {
                break;
            }
        }
        self.store(&node, best, best_value);
        best_value
    }

    /// Notes that `mv`, and the line just found after it, is the best from the current node.
    fn extend_variation(&mut self, mv: Move, value: i32) {
        let ply = self.path.ply();
        let [here, next, ..] = &mut self.frames[ply..] else { return };
        here.variation.clear();
        here.variation.push(mv);
        here.variation.extend_from_slice(&next.variation);
        if ply == 0 {
            self.best = Some(PrincipalVariation { moves: here.variation.clone(), value });
        }
    }
}

/// Whether an entry makes a search needless. The principal variation is always searched, so that
/// its moves can be shown.
fn settles(entry: &Entry, depth: i32, window: Window) -> bool {
    let decides = match entry.bound {
        Bound::Exact => true,
        Bound::AtLeast => entry.value >= window.beta,
        Bound::AtMost => entry.value <= window.alpha,
    };
    window.is_null() && entry.depth >= depth && decides
}
