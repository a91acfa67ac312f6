//! Alpha-beta search with quiescence. Values are centipawns for the player to move.

use shakmaty::zobrist::Zobrist64;
use shakmaty::{Chess, EnPassantMode, Move, Position};

use super::evaluation::evaluate;
use super::ordering::{DEEPEST, History, loses_material};
use super::table::{Bound, Entry, Table};
use crate::coach::engine::Query;
use crate::coach::mate::is_drawn_by_count;
use crate::coach::material::{after, gain};

/// The value of giving mate now. Each move that it takes to get there counts against it.
pub(super) const MATE: i32 = 30_000;
const NODES_BETWEEN_CLOCK_CHECKS: u64 = 512;
/// However short the time, this many nodes may go into finding a first move.
const FEWEST_NODES: u64 = 4096;

pub(super) fn is_mate(value: i32) -> bool {
    value.abs() >= MATE - DEEPEST
}

/// The values that could still change the choice of move lie strictly between these.
#[derive(Clone, Copy)]
struct Window {
    alpha: i32,
    beta: i32,
}

impl Window {
    /// Only asks whether the value is above `alpha`, which is much quicker than finding it.
    fn probe(alpha: i32) -> Self {
        Self { alpha, beta: alpha + 1 }
    }

    fn is_probe(self) -> bool {
        self.beta == self.alpha + 1
    }

    fn for_opponent(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }
}

/// How far evaluations are put out, to make a level weaker.
#[derive(Clone, Copy)]
pub(super) struct Blur {
    pub(super) centipawns: i32,
    /// Decides the error in each position.
    pub(super) seed: u64,
}

/// A principal variation and its value.
#[derive(Clone)]
pub(super) struct Variation {
    pub(super) moves: Vec<Move>,
    pub(super) value: i32,
}

pub(super) struct Tree<'a> {
    table: &'a mut Table,
    /// The moves to choose from at the root.
    candidates: &'a [Move],
    history: History,
    /// The keys of the game so far and then of the line being searched, the current node last.
    path: Vec<u64>,
    root: usize,
    /// The best line found from the current node at each distance from the root.
    variations: Vec<Vec<Move>>,
    /// Captures are followed no further than this, since a crowded board has no end of them.
    horizon: usize,
    blur: Blur,
    out_of_time: &'a dyn Fn(u64) -> bool,
    nodes: u64,
    stopped: bool,
    best: Option<Variation>,
}

impl<'a> Tree<'a> {
    pub(super) fn new(
        query: &Query,
        candidates: &'a [Move],
        table: &'a mut Table,
        blur: Blur,
        out_of_time: &'a dyn Fn(u64) -> bool,
    ) -> Self {
        let mut position = query.start.clone();
        let mut path = vec![key(&position)];
        for &mv in &query.moves {
            position.play_unchecked(mv);
            path.push(key(&position));
        }
        Self {
            table,
            candidates,
            history: History::new(),
            path,
            root: query.moves.len(),
            variations: vec![Vec::new(); DEEPEST as usize + 2],
            horizon: 0,
            blur,
            out_of_time,
            nodes: 0,
            stopped: false,
            best: None,
        }
    }

    /// The best line and its value. If time runs out it is the best so far, which is safe to use
    /// because the previous best is tried first.
    pub(super) fn search(&mut self, position: &Chess, depth: i32) -> Option<Variation> {
        self.horizon = 3 * depth as usize + 5;
        self.visit(position, depth, Window { alpha: -MATE, beta: MATE });
        self.best.clone()
    }

    pub(super) fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Whether time ran out before every move had been tried.
    pub(super) fn is_unfinished(&self) -> bool {
        self.stopped
    }

    /// Notes that `mv`, and the line just found after it, is the best from the current node.
    fn extend_variation(&mut self, mv: Move) {
        let ply = self.ply();
        if let [here, next, ..] = &mut self.variations[ply..] {
            here.clear();
            here.push(mv);
            here.extend_from_slice(next);
        }
    }

    fn ply(&self) -> usize {
        self.path.len() - 1 - self.root
    }

    fn key(&self) -> u64 {
        self.path[self.path.len() - 1]
    }

    fn must_stop(&mut self) -> bool {
        self.nodes += 1;
        let may_stop = self.best.is_some() || self.nodes >= FEWEST_NODES;
        if may_stop && self.nodes.is_multiple_of(NODES_BETWEEN_CLOCK_CHECKS) {
            self.stopped |= (self.out_of_time)(self.nodes);
        }
        self.stopped
    }

    fn judge(&self, position: &Chess) -> i32 {
        let Blur { centipawns: blur, seed } = self.blur;
        let error = ((self.key() ^ seed) >> 33) as i32 % (2 * blur + 1) - blur;
        evaluate(position) + error
    }

    fn is_drawn(&self, position: &Chess) -> bool {
        let earlier =
            self.path.iter().enumerate().rev().take(position.halfmoves() as usize + 1).skip(1);
        // Within the search one repeat is enough, since it can be repeated again.
        let repeats = earlier.filter(|&(_, &key)| key == self.key());
        repeats.map(|(index, _)| if index >= self.root { 2 } else { 1 }).sum::<u32>() >= 2
            || position.is_insufficient_material()
            || is_drawn_by_count(position)
    }

    /// The value of `next` for the player who has just moved there.
    fn descend(&mut self, next: &Chess, key: u64, depth: i32, window: Window) -> i32 {
        self.path.push(key);
        let ply = self.ply();
        self.variations[ply].clear();
        let value =
            if self.is_drawn(next) { 0 } else { -self.visit(next, depth, window.for_opponent()) };
        self.path.pop();
        value
    }

    fn step(&self, position: &Chess, mv: Move) -> (Chess, u64) {
        let next = after(position, mv);
        let updated = position.update_zobrist_hash(Zobrist64(self.key()), mv, EnPassantMode::Legal);
        let key = updated.map_or_else(|| key(&next), |updated| updated.0);
        (next, key)
    }

    fn visit(&mut self, position: &Chess, depth: i32, window: Window) -> i32 {
        if self.must_stop() || self.ply() >= DEEPEST as usize {
            return self.judge(position);
        }
        let in_check = position.is_check();
        if depth <= 0 && !in_check {
            return self.quiescence(position, window);
        }
        let depth = depth.max(0) + i32::from(in_check);
        let entry = self.table.get(self.key());
        if let Some(value) = entry.and_then(|entry| self.recall(entry, depth, window)) {
            return value;
        }
        // Shortcuts are only taken where an estimate will do.
        let estimate =
            (window.is_probe() && !in_check && !is_mate(window.beta)).then(|| self.judge(position));
        if let Some(value) =
            estimate.and_then(|estimate| self.shortcut(position, depth, window, estimate))
        {
            return value;
        }
        let likeliest = match &self.best {
            Some(best) if self.ply() == 0 => best.moves.first().copied(),
            _ => entry.and_then(|entry| entry.best),
        };
        self.try_moves(position, depth, window, estimate, likeliest)
    }

    fn recall(&self, entry: Entry, depth: i32, window: Window) -> Option<i32> {
        let value = shift_mate(entry.value, -(self.ply() as i32));
        let decides = match entry.bound {
            Bound::Exact => true,
            Bound::AtLeast => value >= window.beta,
            Bound::AtMost => value <= window.alpha,
        };
        (window.is_probe() && i32::from(entry.depth) >= depth && decides).then_some(value)
    }

    /// A position that is good enough even with a margin, or even after passing, needs no search.
    fn shortcut(
        &mut self,
        position: &Chess,
        depth: i32,
        window: Window,
        estimate: i32,
    ) -> Option<i32> {
        let board = position.board();
        // With only pawns left, having to move can be the very thing that loses.
        let has_pieces = (position.us() & !board.pawns() & !board.kings()).any();
        if estimate < window.beta || !has_pieces {
            return None;
        }
        if depth <= 5 && estimate - 90 * depth >= window.beta {
            return Some(estimate);
        }
        let passed = (depth >= 3).then(|| position.clone().swap_turn().ok())??;
        let value = self.descend(&passed, key(&passed), depth - 4 - depth / 5, window);
        (value >= window.beta).then_some(window.beta)
    }

    fn try_moves(
        &mut self,
        position: &Chess,
        depth: i32,
        mut window: Window,
        estimate: Option<i32>,
        likeliest: Option<Move>,
    ) -> i32 {
        let ply = self.ply();
        let in_check = position.is_check();
        let mut moves = position.legal_moves();
        if moves.is_empty() {
            return if in_check { ply as i32 - MATE } else { 0 };
        }
        let is_whole = ply > 0 || self.candidates.len() == moves.len();
        if !is_whole {
            moves.retain(|mv| self.candidates.contains(mv));
        }
        self.history.sort(position, &mut moves, likeliest, ply);
        let mut best = likeliest;
        let mut best_value = -MATE;
        let mut bound = Bound::AtMost;
        for (index, &mv) in moves.iter().enumerate() {
            let (next, key) = self.step(position, mv);
            let quiet = gain(mv) == 0 && !in_check && !next.is_check();
            let hopeless = estimate.is_some_and(|estimate| {
                depth <= 4
                    && (estimate + 60 + 90 * depth <= window.alpha
                        || index as i32 > 6 + 3 * depth * depth)
            });
            if quiet && hopeless && !is_mate(best_value) {
                continue;
            }
            let mut value = window.alpha + 1;
            if index > 0 {
                // Late quiet moves get a shallower look, and a full one only if they surprise.
                let late = quiet && depth >= 3 && index >= 3;
                let cut = if late {
                    (depth.ilog2() * index.ilog2() / 3) as i32 + i32::from(window.is_probe())
                } else {
                    0
                };
                value = self.descend(&next, key, depth - 1 - cut, Window::probe(window.alpha));
                if value > window.alpha && cut > 0 {
                    value = self.descend(&next, key, depth - 1, Window::probe(window.alpha));
                }
            }
            if index == 0 || (value > window.alpha && !window.is_probe()) {
                value = self.descend(&next, key, depth - 1, window);
            }
            if self.stopped {
                return 0;
            }
            best_value = best_value.max(value);
            if value > window.alpha {
                best = Some(mv);
                bound = Bound::Exact;
                window.alpha = value;
                self.extend_variation(mv);
                if ply == 0 {
                    self.best = Some(Variation { moves: self.variations[0].clone(), value });
                }
            }
            if value >= window.beta {
                if gain(mv) == 0 {
                    self.history.reward(position, mv, &moves[..index], ply, depth);
                }
                bound = Bound::AtLeast;
                break;
            }
        }
        // The best of some moves is not the value of the position.
        if is_whole {
            let value = shift_mate(best_value, ply as i32);
            self.table.put(Entry { key: self.key(), best, value, depth: depth as i8, bound });
        }
        best_value
    }

    /// Plays out the captures, so that no position is judged in the middle of an exchange.
    fn quiescence(&mut self, position: &Chess, mut window: Window) -> i32 {
        let estimate = self.judge(position);
        if estimate >= window.beta || self.ply() >= self.horizon {
            return estimate;
        }
        let mut moves = position.legal_moves();
        if moves.is_empty() {
            return 0;
        }
        let matters = |mv: Move| gain(mv) > 0 && estimate + gain(mv) + 250 > window.alpha;
        moves.retain(|mv| matters(*mv) && !loses_material(position, *mv));
        moves.sort_unstable_by_key(|&mv| (-gain(mv), mv.role()));
        let mut best = estimate;
        for mv in moves {
            window.alpha = window.alpha.max(best);
            let (next, key) = self.step(position, mv);
            let value = self.descend(&next, key, 0, window);
            if value > window.alpha {
                self.extend_variation(mv);
            }
            best = best.max(value);
            if best >= window.beta || self.stopped {
                break;
            }
        }
        best
    }
}

fn key(position: &Chess) -> u64 {
    position.zobrist_hash::<Zobrist64>(EnPassantMode::Legal).0
}

/// The table counts a mate from its own position, and the search counts it from the root.
fn shift_mate(value: i32, plies: i32) -> i32 {
    if is_mate(value) { value + value.signum() * plies } else { value }
}
