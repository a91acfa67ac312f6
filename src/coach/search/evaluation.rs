//! What a quiet position is worth, in centipawns.
//!
//! Each term has a middlegame and an endgame value, blended by the material that is left.

use std::ops::{Add, AddAssign, Mul};

use shakmaty::{Bitboard, Board, Chess, Color, File, Position, Role, Square, attacks};

/// The phase of the starting position: one for a minor piece, two for a rook, four for a queen.
const FULL_PHASE: i32 = 24;
const TEMPO: i32 = 12;

/// A middlegame value and an endgame value.
#[derive(Clone, Copy, Default)]
struct Pair(i32, i32);

impl Add for Pair {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl AddAssign for Pair {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul<i32> for Pair {
    type Output = Self;

    fn mul(self, times: i32) -> Self {
        Self(self.0 * times, self.1 * times)
    }
}

/// For the player to move.
pub(super) fn evaluate(position: &Chess) -> i32 {
    let board = position.board();
    let us = position.turn();
    let Pair(middle, end) = Side::new(board, us).worth() + Side::new(board, !us).worth() * -1;
    let phase = phase(board, Bitboard::FULL).min(FULL_PHASE);
    let lead = (middle * phase + end * (FULL_PHASE - phase)) / FULL_PHASE;
    let leader = if lead > 0 { us } else { !us };
    // Fading towards the 50-move draw makes the leader push on.
    let fade = 200 - position.halfmoves().min(100) as i32;
    lead * fade / 200 / scale_factor(board, leader) + TEMPO
}

fn phase(board: &Board, squares: Bitboard) -> i32 {
    let minors = board.knights() | board.bishops();
    count(minors & squares)
        + 2 * count(board.rooks() & squares)
        + 4 * count(board.queens() & squares)
}

/// By how much a lead is to be divided because it is hard to turn into mate.
fn scale_factor(board: &Board, leader: Color) -> i32 {
    let ours = board.by_color(leader);
    let theirs = board.by_color(!leader);
    if (ours & board.pawns()).any() {
        return 1;
    }
    let only_knights = (ours & !board.kings()).is_subset(board.knights()) && ours.count() <= 3;
    if only_knights || phase(board, ours) - phase(board, theirs) <= 1 { 6 } else { 1 }
}

fn count(squares: Bitboard) -> i32 {
    squares.count() as i32
}

/// From 0 in a corner to 6 on the four centre squares.
fn centrality(square: Square) -> i32 {
    let inward = |line: i32| line.min(7 - line);
    inward(square.file().into()) + inward(square.rank().into())
}

/// A file and its neighbours.
fn files_around(file: File) -> Bitboard {
    let neighbour = |step: i32| file.offset(step).map_or(Bitboard::EMPTY, Bitboard::from);
    neighbour(-1) | file | neighbour(1)
}

struct Side<'a> {
    board: &'a Board,
    colour: Color,
    pawns: Bitboard,
    their_pawns: Bitboard,
    king: Square,
    their_king: Square,
}

impl<'a> Side<'a> {
    fn new(board: &'a Board, colour: Color) -> Self {
        let king = |colour: Color| board.king_of(colour).unwrap_or(Square::E4);
        let pawns = board.by_piece(colour.pawn());
        let their_pawns = board.by_piece((!colour).pawn());
        Self { board, colour, pawns, their_pawns, king: king(colour), their_king: king(!colour) }
    }

    fn worth(&self) -> Pair {
        let pawns =
            self.pawns.into_iter().fold(Pair::default(), |sum, square| sum + self.pawn(square));
        pawns + self.pieces() + self.king()
    }

    /// From 0 on this side's back rank to 7 on the other's.
    fn advance(&self, square: Square) -> i32 {
        self.colour.relative_rank(square.rank()).into()
    }

    /// The ranks in front of `square`.
    fn ahead(&self, square: Square) -> Bitboard {
        let passed = 8 * (self.advance(square) as u32 + 1);
        let ahead = self.colour.fold_wb(u64::MAX.checked_shl(passed), u64::MAX.checked_shr(passed));
        Bitboard(ahead.unwrap_or(0))
    }

    fn pawn(&self, square: Square) -> Pair {
        let file = square.file();
        let steps = self.advance(square) - 1;
        let central = (i32::from(file).min(7 - i32::from(file)) - 1).max(0);
        let mut worth = Pair(80 + 6 * central * steps.min(2) + 2 * central, 100 + 3 * steps);
        if (self.pawns & files_around(file) & !Bitboard::from(file)).is_empty() {
            worth += Pair(-10, -12);
        } else if (attacks::pawn_attacks(!self.colour, square) & self.pawns).any() {
            worth += Pair(7, 6);
        }
        let path = self.ahead(square) & file;
        if (self.pawns & path).any() {
            worth += Pair(-10, -20);
        } else if (self.their_pawns & files_around(file) & self.ahead(square)).is_empty() {
            let next = square.offset(self.colour.fold_wb(8, -8)).unwrap_or(square);
            let escort =
                2 * self.their_king.distance(next) as i32 - self.king.distance(next) as i32;
            let freedom = if (path & self.board.occupied()).is_empty() { 5 } else { 3 };
            worth += Pair(3 * steps * steps, 8 + freedom * steps * steps + 2 * escort * steps);
        }
        worth
    }

    fn pieces(&self) -> Pair {
        let board = self.board;
        let ours = board.by_color(self.colour);
        let theirs = board.by_color(!self.colour);
        let guarded = self.their_pawns.into_iter().fold(Bitboard::EMPTY, |guarded, pawn| {
            guarded | attacks::pawn_attacks(!self.colour, pawn)
        });
        let king_zone = attacks::king_attacks(self.their_king);
        let mut worth = Pair::default();
        let mut attackers = 0;
        let mut pressure = 0;
        for role in [Role::Knight, Role::Bishop, Role::Rook, Role::Queen] {
            for square in ours & board.by_role(role) {
                let reach = attacks::attacks(square, role.of(self.colour), board.occupied());
                worth += self.piece(role, square, count(reach & !ours & !guarded));
                if guarded.contains(square) {
                    worth += Pair(-35, -25);
                }
                if role < Role::Rook {
                    worth += Pair(25, 20) * count(reach & theirs & board.rooks_and_queens());
                }
                if (reach & king_zone).any() {
                    attackers += 1;
                    pressure += count(reach & king_zone) + if role == Role::Queen { 3 } else { 1 };
                }
            }
        }
        if (ours & board.bishops()).more_than_one() {
            worth += Pair(28, 48);
        }
        // One attacker is a nuisance. Several, with a queen behind them, are a danger.
        let danger = (3 * pressure + (attackers - 1) * pressure * pressure / 2).min(450);
        worth + Pair(if (ours & board.queens()).any() { danger } else { danger / 3 }, 0)
    }

    fn piece(&self, role: Role, square: Square, mobility: i32) -> Pair {
        let central = centrality(square) - 3;
        let undeveloped = Pair(-12, 0) * i32::from(self.advance(square) == 0);
        match role {
            Role::Knight => {
                Pair(325, 310) + Pair(7, 6) * central + Pair(5, 4) * (mobility - 4) + undeveloped
            }
            Role::Bishop => {
                Pair(335, 325) + Pair(2, 3) * central + Pair(5, 4) * (mobility - 6) + undeveloped
            }
            Role::Rook => {
                let clear = |pawns: Bitboard| i32::from((pawns & square.file()).is_empty());
                let open = Pair(14, 6) * (clear(self.pawns) + clear(self.board.pawns()));
                let seventh = Pair(12, 18) * i32::from(self.advance(square) == 6);
                Pair(465, 545) + Pair(3, 4) * (mobility - 6) + open + seventh
            }
            _ => Pair(980, 1000) + Pair(0, 5) * central + Pair(1, 3) * (mobility - 12),
        }
    }

    fn king(&self) -> Pair {
        let file = self.king.file();
        let advance = self.advance(self.king);
        let corner = [20, 32, 16, -12, -4, -8, 32, 20][usize::from(file)];
        let front = files_around(file) & self.ahead(self.king);
        let shield = count(self.pawns & front & attacks::king_attacks(self.king));
        let bare_files = (-1..=1).filter_map(|step| file.offset(step));
        let bare_files =
            bare_files.filter(|&file| (self.pawns & front & file).is_empty()).count() as i32;
        let shelter = corner - 24 * advance.min(4) + 9 * shield - 18 * bare_files;
        Pair(shelter, 9 * centrality(self.king)) + self.hunt()
    }

    /// A bare king is mated at the edge, with the other king close by.
    fn hunt(&self) -> Pair {
        if self.board.by_color(!self.colour).more_than_one() {
            return Pair::default();
        }
        let ours = self.king;
        let theirs = self.their_king;
        let gap = ours.file().distance(theirs.file()) + ours.rank().distance(theirs.rank());
        Pair(1, 1) * (14 * (6 - centrality(theirs)) + 10 * (14 - gap as i32))
    }
}
