//! What each feature of a position is worth, in centipawns.
//!
//! The values were fitted together to Stockfish's scores, so one of them says little alone.
//! `docs/reference/coach.md` gives the method.

use std::ops::{Add, AddAssign, Mul};

/// The phase of the starting position: one for a minor piece, two for a rook, four for a queen.
const FULL_PHASE: i32 = 24;

/// A middlegame value and an endgame value.
#[derive(Clone, Copy, Default)]
pub(super) struct Pair(i32, i32);

impl Pair {
    pub(super) fn blend(self, phase: i32) -> i32 {
        let phase = phase.min(FULL_PHASE);
        (self.0 * phase + self.1 * (FULL_PHASE - phase)) / FULL_PHASE
    }

    /// Turns units of danger to a king into centipawns. Each threat makes the others worse.
    pub(super) fn squared(self) -> Self {
        let square = |units: i32| units.clamp(0, 800).pow(2) / 512;
        Self(square(self.0), square(self.1))
    }
}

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

pub(super) const TEMPO: Pair = Pair(20, 20);
/// By kind of piece, from the pawn up, like the other tables of five or six.
pub(super) const MATERIAL: [Pair; 6] =
    [Pair(87, 94), Pair(363, 346), Pair(375, 374), Pair(449, 592), Pair(988, 1086), Pair(0, 0)];
/// From the piece's own back rank.
#[rustfmt::skip]
pub(super) const RANKS: [[Pair; 8]; 6] = [
    [Pair(0, 0), Pair(4, 5), Pair(-4, -10), Pair(3, -10), Pair(16, 6), Pair(33, 27), Pair(30, 35), Pair(0, 0)],
    [Pair(-32, -18), Pair(-18, -19), Pair(-6, 0), Pair(12, 18), Pair(19, 18), Pair(32, -11), Pair(16, -15), Pair(-69, -12)],
    [Pair(-15, -3), Pair(-5, 1), Pair(-3, 8), Pair(6, -4), Pair(16, 5), Pair(16, -1), Pair(-15, -10), Pair(-37, -6)],
    [Pair(-16, -13), Pair(-24, -14), Pair(-17, -12), Pair(-27, 5), Pair(-7, 18), Pair(5, -4), Pair(25, -3), Pair(9, 18)],
    [Pair(-25, -62), Pair(-17, -35), Pair(-20, -3), Pair(-28, 20), Pair(-15, 12), Pair(-9, 9), Pair(-2, 15), Pair(15, -7)],
    [Pair(25, -40), Pair(-11, -8), Pair(-29, -3), Pair(-57, 7), Pair(-56, 27), Pair(-46, 36), Pair(-49, 23), Pair(-48, 5)],
];
/// From the edge to the centre.
#[rustfmt::skip]
pub(super) const FILES: [[Pair; 4]; 6] = [
    [Pair(-14, -3), Pair(13, -8), Pair(3, 0), Pair(4, -11)],
    [Pair(-22, -24), Pair(4, -10), Pair(0, 2), Pair(3, 1)],
    [Pair(-6, -13), Pair(3, -2), Pair(-9, -4), Pair(-2, 5)],
    [Pair(-31, -6), Pair(-26, -9), Pair(-12, -7), Pair(9, -26)],
    [Pair(-11, -18), Pair(-21, -27), Pair(-32, -7), Pair(-27, -13)],
    [Pair(27, -17), Pair(34, -9), Pair(-7, 7), Pair(-30, 10)],
];

/// For each square that a piece can go to, from the knight up, like the other tables of four.
pub(super) const MOBILITY: [Pair; 4] = [Pair(6, 1), Pair(4, 0), Pair(3, 3), Pair(4, -5)];
/// For each square short of four.
pub(super) const CRAMPED: [Pair; 4] = [Pair(-1, -11), Pair(-4, -20), Pair(-3, -14), Pair(-7, -28)];
/// For each step from the piece's own king.
pub(super) const FROM_KING: [Pair; 4] = [Pair(-5, -5), Pair(-1, -6), Pair(0, -2), Pair(-7, -3)];
pub(super) const BISHOP_PAIR: Pair = Pair(38, 62);
/// For each pawn of its own side on the bishop's colour.
pub(super) const BISHOP_PAWN: Pair = Pair(-2, -5);
pub(super) const KNIGHT_OUTPOST: Pair = Pair(15, 11);
pub(super) const HALF_OPEN_FILE: Pair = Pair(10, 22);
pub(super) const OPEN_FILE: Pair = Pair(20, -24);
pub(super) const CASTLING_RIGHT: Pair = Pair(15, 0);

pub(super) const ISOLATED: Pair = Pair(0, -8);
pub(super) const DOUBLED: Pair = Pair(-20, -15);
pub(super) const SUPPORTED: Pair = Pair(11, 15);
/// For each step that a pawn beside another has taken.
pub(super) const PHALANX: Pair = Pair(5, 6);
/// On a half-open file, with no pawn that can support it.
pub(super) const WEAK_PAWN: Pair = Pair(-16, 8);
/// By the steps that the pawn has taken.
pub(super) const PASSED: [Pair; 6] =
    [Pair(-23, 18), Pair(-29, 16), Pair(-3, 17), Pair(22, 16), Pair(27, 44), Pair(80, 85)];
/// These two count for the square of the steps.
pub(super) const PASSED_UNBLOCKED: Pair = Pair(1, 1);
pub(super) const PASSED_SAFE_PATH: Pair = Pair(-3, 6);
/// These two count for the steps times the king's distance.
pub(super) const PASSED_OWN_KING: Pair = Pair(-2, -3);
pub(super) const PASSED_THEIR_KING: Pair = Pair(1, 7);

/// For attacking a piece with a cheaper one: a pawn, a minor piece, a rook.
pub(super) const THREATS: [Pair; 3] = [Pair(61, 63), Pair(40, 29), Pair(57, 12)];
pub(super) const PAWN_PUSH_THREAT: Pair = Pair(21, 23);
pub(super) const HANGING_PAWN: Pair = Pair(24, 41);
pub(super) const HANGING_PIECE: Pair = Pair(26, 42);
pub(super) const PINNED: Pair = Pair(-3, -32);
/// For each square attacked in the opponent's half.
pub(super) const SPACE: Pair = Pair(-2, 0);

/// By the ranks to the nearest pawn on each file by the king. The last is for none within three.
pub(super) const SHELTER: [Pair; 5] =
    [Pair(3, 13), Pair(7, 3), Pair(-4, 3), Pair(5, -18), Pair(-7, -2)];
pub(super) const STORM: [Pair; 5] =
    [Pair(-2, 15), Pair(15, -5), Pair(-24, -5), Pair(-13, 4), Pair(1, -4)];

// The rest are units of danger to a king.

pub(super) const DANGER_BASE: Pair = Pair(17, 22);
pub(super) const DANGER_NO_QUEEN: Pair = Pair(-109, -38);
/// For each piece that attacks a square by the king.
pub(super) const DANGER_ATTACKER: [Pair; 4] =
    [Pair(32, 19), Pair(25, 22), Pair(37, 2), Pair(-5, 25)];
pub(super) const DANGER_ATTACK: Pair = Pair(9, -2);
/// For each such square that only the king or the queen defends.
pub(super) const DANGER_WEAK_SQUARE: Pair = Pair(19, -23);
pub(super) const DANGER_SAFE_CHECK: [Pair; 4] =
    [Pair(110, 31), Pair(23, 58), Pair(89, 43), Pair(54, 83)];
pub(super) const DANGER_UNSAFE_CHECK: Pair = Pair(7, 29);
pub(super) const DANGER_PIN: Pair = Pair(40, 12);
pub(super) const DANGER_OPEN_FILE: Pair = Pair(36, 0);
/// For each square by the king that a minor piece defends.
pub(super) const DANGER_DEFENCE: Pair = Pair(2, 16);
pub(super) const DANGER_FLIGHT: Pair = Pair(-9, 10);
