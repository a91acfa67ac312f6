//! How hard a puzzle is, from its position and its solution alone.

use shakmaty::{Chess, Move, Position};

use super::material::{after, balance, points_won};

/// The most points that a puzzle of each level but the last may have.
const LEVELS: [usize; 4] = [2, 5, 7, 8];

pub fn level(position: &Chess, solution: &[Move]) -> usize {
    let points = points(position, solution);
    1 + LEVELS.iter().filter(|&&most| points > most).count()
}

/// `docs/contributing/lessons.md` has this as a table.
fn points(start: &Chess, solution: &[Move]) -> usize {
    let is_forcing = |&mv: &Move| mv.is_capture() || after(start, mv).is_check();
    let choices = start.legal_moves().into_iter().filter(is_forcing).count();
    let mut points = (choices / 4).min(2);
    let mut position = start.clone();
    for (ply, &mv) in solution.iter().enumerate() {
        position.play_unchecked(mv);
        if ply % 2 == 0 && ply + 1 < solution.len() {
            points += match (position.is_check(), points_won(mv) > 0) {
                (true, _) => 3,
                (false, true) => 5,
                (false, false) => 6,
            };
        }
    }
    let is_sacrifice = (2..solution.len()).step_by(2).any(|plies| balance(&solution[..plies]) < 0);
    points + 2 * usize::from(is_sacrifice) + 2 * usize::from(!position.is_checkmate())
}
