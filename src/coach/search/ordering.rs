//! Puts the likeliest moves first, which is what lets alpha-beta skip most of the others.

use shakmaty::{Chess, Move, MoveList, Position, Role};

use crate::coach::material::{gain, worth};

/// The most half-moves that the search looks ahead.
pub(super) const DEEPEST: i32 = 96;
/// History scores stay within this, and the kinds of move are ranked in multiples of it.
const BAND: i32 = 1 << 14;

/// What the search has learnt about quiet moves.
pub(super) struct History {
    /// The last two quiet moves that refuted something, at each distance from the root.
    killers: [[Option<Move>; 2]; DEEPEST as usize + 1],
    /// By side, kind and destination.
    history: [[[i32; 64]; 7]; 2],
}

impl History {
    pub(super) fn new() -> Self {
        Self { killers: [[None; 2]; DEEPEST as usize + 1], history: [[[0; 64]; 7]; 2] }
    }

    /// Notes that `mv` refuted the last move, after the moves in `tried` had not.
    pub(super) fn reward(
        &mut self,
        position: &Chess,
        mv: Move,
        tried: &[Move],
        ply: usize,
        depth: i32,
    ) {
        if self.killers[ply][0] != Some(mv) {
            self.killers[ply] = [Some(mv), self.killers[ply][0]];
        }
        let bonus = (16 * depth * depth).min(BAND / 8);
        let failures = tried.iter().filter(|&&mv| gain(mv) == 0).map(|&mv| (mv, -bonus));
        for (mv, change) in failures.chain([(mv, bonus)]) {
            let score =
                &mut self.history[position.turn() as usize][mv.role() as usize][mv.to() as usize];
            *score += change - *score * bonus / BAND;
        }
    }

    pub(super) fn sort(
        &self,
        position: &Chess,
        moves: &mut MoveList,
        best: Option<Move>,
        ply: usize,
    ) {
        moves.sort_by_cached_key(|&mv| -self.promise(position, mv, best, ply));
    }

    fn promise(&self, position: &Chess, mv: Move, best: Option<Move>, ply: usize) -> i32 {
        if Some(mv) == best {
            8 * BAND
        } else if gain(mv) > 0 {
            let band = if loses_material(position, mv) { -3 } else { 4 };
            band * BAND + 8 * gain(mv) - mv.role() as i32
        } else if self.killers[ply].contains(&Some(mv)) {
            2 * BAND
        } else {
            self.history[position.turn() as usize][mv.role() as usize][mv.to() as usize]
        }
    }
}

/// Whether the captures that follow on the move's square, cheapest piece first, leave the mover
/// worse off. Pins are ignored for speed.
pub(super) fn loses_material(position: &Chess, mv: Move) -> bool {
    let board = position.board();
    let square = mv.to();
    let mut occupied = board.occupied().without(mv.from().unwrap_or(square));
    let mut balance = gain(mv);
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
