//! Looks through games for positions that may hold a tactic, and has Stockfish try them.

use std::cmp::Reverse;
use std::collections::HashMap;

use fastrand::Rng;
use shakmaty::fen::Fen;
use shakmaty::{CastlingMode, Chess, EnPassantMode, Move, Position, Role, attacks};

use super::material::{after, lead, points_won, tactic};
use super::stockfish::Stockfish;
use super::{self_play, solution};

/// In points, beyond what the opponent's last move took.
const LEAST_GAIN: i32 = 2;
/// In points. With a greater lead too many moves win, and with a greater deficit none does.
const GREATEST_LEAD: i32 = 1;
const GREATEST_DEFICIT: i32 = 4;
/// Puzzles from nearby moves look alike, so a stretch of so many half-moves gives one at most.
const STRETCH: usize = 6;
const TRIES_IN_A_STRETCH: usize = 5;
/// Beside the move that was played, so many others are tried in each position.
const SLIPS: usize = 15;
/// After so many of those, tactics of three moves are looked for as well as shorter ones.
const DEEP_SLIPS: usize = 6;
/// Tactics of one move are everywhere, so only one stretch in so many may offer them.
const SHORT_RARITY: u32 = 14;

/// What a tactic's first move looks like.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Shape {
    role: Role,
    checks: bool,
    takes: bool,
    reaches_last_rank: bool,
    /// It attacks a piece that has another behind it.
    lines_up: bool,
    /// It lets another piece attack one.
    uncovers: bool,
    moves: u32,
}

impl Shape {
    /// A first move that is no check is as hard to see as one more move.
    fn depth(self) -> u32 {
        self.moves + u32::from(!self.checks)
    }

    fn of(position: &Chess, mv: Move, moves: u32) -> Self {
        let next = after(position, mv);
        let (board, mover) = (next.board(), position.turn());
        let targets = next.us() & !board.pawns();
        let direct = board.attacks_from(mv.to());
        let through =
            attacks::attacks(mv.to(), mv.role().of(mover), board.occupied() & !(direct & targets));
        let gains_target =
            |at| (board.attacks_from(at) & !position.board().attacks_from(at) & targets).any();
        Self {
            role: mv.role(),
            checks: next.is_check(),
            takes: mv.is_capture(),
            reaches_last_rank: mv.to().rank() == (!mover).backrank(),
            lines_up: (through & !direct & targets).any(),
            uncovers: next.them().without(mv.to()).into_iter().any(gains_target),
            moves,
        }
    }
}

struct Candidate<'a> {
    ply: usize,
    before: &'a Chess,
    blunder: Move,
    shape: Shape,
}

pub struct Finder {
    stockfish: Stockfish,
    /// How much each shape has had of Stockfish. The rarest is tried first, for variety.
    effort: HashMap<Shape, u32>,
    /// Hard puzzles are rare, so some runs look for nothing else.
    only_hard: bool,
}

impl Finder {
    pub fn new(only_hard: bool) -> Self {
        Self { stockfish: Stockfish::start(), effort: HashMap::new(), only_hard }
    }

    /// Prints the puzzles of one game as `id,FEN,moves`. The first move is the opponent's.
    pub fn search_game(&mut self, seed: u64) {
        self.stockfish.new_game();
        let mut random = Rng::with_seed(seed);
        let game: Vec<_> =
            self_play::play(seed).into_iter().enumerate().skip(2 * STRETCH).collect();
        // A tactic often stays on the board for many moves.
        let mut used = Vec::new();
        for stretch in game.chunks(STRETCH) {
            let mut candidates = Vec::new();
            for (ply, (before, played)) in stretch {
                for (index, mv) in blunders(before, *played, &mut random).into_iter().enumerate() {
                    let longest = if index < DEEP_SLIPS || self.only_hard { 3 } else { 2 };
                    candidates.extend(Candidate::after(*ply, before, mv, longest));
                }
            }
            let takes_short = random.u32(..SHORT_RARITY) == 0 && !self.only_hard;
            candidates.retain(|Candidate { shape, .. }| {
                (shape.moves == 1) == takes_short && !used.contains(shape)
            });
            candidates.retain(|Candidate { shape, .. }| !self.only_hard || shape.depth() >= 3);
            candidates.sort_by_key(|Candidate { shape, .. }| {
                (Reverse(shape.depth()), self.effort.get(shape))
            });
            candidates.dedup_by_key(|candidate| candidate.shape);
            let mut tries = candidates
                .iter()
                .take(TRIES_IN_A_STRETCH)
                .inspect(|candidate| used.push(candidate.shape));
            if let Some(row) = tries.find_map(|candidate| self.confirm(candidate)) {
                println!("{seed}-{row}");
            }
        }
    }

    fn confirm(&mut self, candidate: &Candidate<'_>) -> Option<String> {
        let &Candidate { ply, before, blunder, shape } = candidate;
        let wanted = LEAST_GAIN + points_won(blunder);
        let line = solution::solve(&mut self.stockfish, &after(before, blunder), wanted);
        *self.effort.entry(shape).or_default() += if line.is_some() { 2 } else { 1 };
        let uci = |mv: Move| mv.to_uci(CastlingMode::Standard).to_string();
        let moves: Vec<String> = [blunder].into_iter().chain(line?).map(uci).collect();
        let fen = Fen::from_position(before, EnPassantMode::Legal);
        Some(format!("{ply},{fen},{}", moves.join(" ")))
    }
}

/// The move that was played, and some that a weaker level might have slipped into.
fn blunders(position: &Chess, played: Move, random: &mut Rng) -> Vec<Move> {
    let mut moves = position.legal_moves().to_vec();
    random.shuffle(&mut moves);
    moves.sort_by_key(|&mv| mv != played);
    moves.truncate(1 + SLIPS);
    moves.retain(|&mv| {
        lead(&after(position, mv)) <= GREATEST_LEAD && lead(position) <= GREATEST_DEFICIT
    });
    moves
}

impl<'a> Candidate<'a> {
    fn after(ply: usize, before: &'a Chess, blunder: Move, longest: u32) -> Option<Self> {
        let position = after(before, blunder);
        let (mv, moves) = tactic(&position, LEAST_GAIN + points_won(blunder), longest)?;
        let shape = Shape::of(&position, mv, moves);
        // A piece that is simply put where it can be taken makes no puzzle.
        let is_gift = moves == 1 && mv.to() == blunder.to();
        (!is_gift).then_some(Self { ply, before, blunder, shape })
    }
}
