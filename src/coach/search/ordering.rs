//! Puts the likeliest moves first, which is what lets alpha-beta skip most of the others.

use shakmaty::{Chess, Color, Move, Position, Role};
use smallvec::SmallVec;

use super::table::MoveId;
use crate::coach::material::{gain, worth};

/// Each history score stays within this, and the kinds of move are ranked in multiples of it.
const BAND: i32 = 1 << 14;
/// Sides, times kinds of piece, times squares.
const ARRIVALS: usize = 2 * 6 * 64;

/// A kind of piece arriving on a square, as an index.
pub(super) fn arrival(side: Color, mv: Move) -> usize {
    (side as usize * 6 + mv.role() as usize - 1) * 64 + mv.to() as usize
}

/// Whose move it is, and the [`arrival`]s of the last two half-moves.
#[derive(Clone, Copy)]
pub(super) struct Context {
    pub(super) side: Color,
    pub(super) earlier: [Option<usize>; 2],
}

/// How often quiet moves have refuted something: anywhere, and after each earlier move.
pub(super) struct History(Vec<i16>);

impl History {
    pub(super) fn new() -> Self {
        Self(vec![0; (ARRIVALS + 2) * ARRIVALS])
    }

    /// A row for the move alone and a row for each earlier move, with a spare one for a pass.
    fn cells(context: Context, mv: Move) -> [usize; 3] {
        let column = arrival(context.side, mv);
        let cell = |row: Option<usize>| row.unwrap_or(ARRIVALS) * ARRIVALS + column;
        [cell(Some(ARRIVALS + 1)), cell(context.earlier[0]), cell(context.earlier[1])]
    }

    pub(super) fn score(&self, context: Context, mv: Move) -> i32 {
        let [alone, after_theirs, after_ours] = Self::cells(context, mv);
        i32::from(self.0[alone]) + i32::from(self.0[after_theirs]) + i32::from(self.0[after_ours])
    }

    /// Notes that `best` refuted the last move, after the moves in `tried` had not.
    pub(super) fn reward(&mut self, context: Context, best: Move, tried: &[Move], depth: i32) {
        let bonus = (250 * depth - 150).clamp(100, BAND / 8);
        for (mv, change) in tried.iter().map(|&mv| (mv, -bonus)).chain([(best, bonus)]) {
            for cell in Self::cells(context, mv) {
                self.0[cell] += (change - i32::from(self.0[cell]) * bonus / BAND) as i16;
            }
        }
    }
}

/// Gives moves best first. It sorts as it goes, since the first move often decides.
pub(super) struct MovePicker(SmallVec<[(i32, Move); 64]>);

impl MovePicker {
    /// `likeliest`, then captures that lose nothing, `killer`, other quiet moves, and the rest.
    pub(super) fn new(
        position: &Chess,
        moves: &[Move],
        likeliest: MoveId,
        killer: MoveId,
        history: impl Fn(Move) -> i32,
    ) -> Self {
        let rank = |mv| match (MoveId::of(mv), gain(mv)) {
            (id, _) if id == likeliest => 16 * BAND,
            (id, 0) if id == killer => 4 * BAND,
            (_, 0) => history(mv),
            (_, gain) => {
                let band = if loses_more_than(position, mv, 0) { -2 } else { 6 };
                band * BAND + 8 * gain - mv.role() as i32
            }
        };
        Self(moves.iter().map(|&mv| (rank(mv), mv)).collect())
    }

    pub(super) fn skip_quiet_moves(&mut self) {
        self.0.retain(|&mut (_, mv)| gain(mv) > 0);
    }
}

impl Iterator for MovePicker {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        let (best, _) = self.0.iter().enumerate().max_by_key(|(_, (rank, _))| *rank)?;
        Some(self.0.swap_remove(best).1)
    }
}

/// Static exchange evaluation: whether the captures that follow on the move's square, cheapest
/// piece first, cost the mover more than `margin` centipawns. Pins are ignored for speed.
pub(super) fn loses_more_than(position: &Chess, mv: Move, margin: i32) -> bool {
    if mv.role() == Role::King {
        return false;
    }
    let board = position.board();
    let square = mv.to();
    let mut occupied = board.occupied().without(mv.from().unwrap_or(square));
    let mut balance = gain(mv) + margin;
    let mut at_stake = worth(mv.promotion().unwrap_or(mv.role()));
    let mut side = !position.turn();
    loop {
        let ours = side == position.turn();
        // Whoever is content with the balance stops taking.
        if ours == (balance >= 0) || (!ours && balance >= at_stake) {
            return balance < 0;
        }
        let attackers = board.attacks_to(square, side, occupied) & occupied;
        let cheapest = Role::ALL
            .into_iter()
            .find_map(|role| Some((role, (attackers & board.by_role(role)).first()?)));
        let Some((role, from)) = cheapest else { return balance < 0 };
        balance += if ours { at_stake } else { -at_stake };
        at_stake = worth(role);
        side = !side;
        occupied.discard(from);
    }
}
