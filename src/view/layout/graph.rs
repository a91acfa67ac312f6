//! White's winning chances through a game, as a drawing or as a list.

/// The width of `100% |`.
const MARGIN: usize = 6;
const MOST_COLUMNS_A_TURN: usize = 3;
const COLUMNS_A_LABEL: usize = 10;
const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
/// The shift in chances that is worth a line of the list.
const NOTABLE_SHIFT: f64 = 10.0;

pub(crate) struct Graph<'a> {
    /// From 0 to 100, as each turn began.
    pub(crate) chances: &'a [f64],
    pub(crate) first_turn: u64,
    /// The axis shows move numbers, and not turns.
    pub(crate) by_move: bool,
}

impl Graph<'_> {
    /// The number and the percentage of the first turn, and of each later one at which the chances
    /// have shifted since the last one listed.
    pub(crate) fn shifts(&self) -> Vec<(u64, u32)> {
        let mut shifts = Vec::new();
        let mut listed = f64::INFINITY;
        for (ply, &chance) in self.chances.iter().enumerate().rev().skip(1).rev() {
            if (chance - listed).abs() >= NOTABLE_SHIFT {
                shifts.push((self.number(ply), chance.round() as u32));
                listed = chance;
            }
        }
        shifts
    }

    /// The percentage at the end.
    pub(crate) fn last(&self) -> u32 {
        self.chances.last().map_or(50, |chance| chance.round() as u32)
    }

    /// Draws `reach` rows on either side of the 50% row, and a line of turns below them.
    pub(crate) fn draw(&self, columns: usize, reach: i32, unicode: bool) -> String {
        let mut out = String::new();
        let plies = self.plies(columns.saturating_sub(MARGIN));
        for row in (-reach..=reach).rev() {
            let cell: fn(f64, i32, i32) -> char = if unicode { block } else { bar };
            let cells: String =
                plies.iter().map(|&ply| cell(self.chances[ply], row, reach)).collect();
            let label = match row {
                0 => "50%",
                _ if row == reach => "100%",
                _ if row == -reach => "0%",
                _ => "",
            };
            out += &format!("{label:>4} |{}\n", cells.trim_end());
        }
        let mut turns = String::new();
        for &ply in plies.iter().step_by(COLUMNS_A_LABEL) {
            let turn = self.number(ply).to_string();
            if MARGIN + turns.len() + turn.len() <= columns {
                turns += &format!("{turn:<COLUMNS_A_LABEL$}");
            }
        }
        out + &format!("{:MARGIN$}{}\n", "", turns.trim_end())
    }

    fn number(&self, ply: usize) -> u64 {
        let turn = self.first_turn + ply as u64;
        if self.by_move { turn.div_ceil(2) } else { turn }
    }

    /// The position that each column shows.
    fn plies(&self, columns: usize) -> Vec<usize> {
        let count = self.chances.len();
        let width = match columns.checked_div(count) {
            None => 0,
            Some(0) => columns,
            Some(each) => count * each.min(MOST_COLUMNS_A_TURN),
        };
        (1..=width).map(|column| (column * count - 1) / width).collect()
    }
}

/// Bars rise from the middle line when White is better, and hang from it when Black is.
fn bar(chance: f64, row: i32, reach: i32) -> char {
    let height = ((chance - 50.0) / 50.0 * f64::from(reach)).round() as i32;
    match row {
        0 => '-',
        _ if height * row.signum() >= row.abs() => '#',
        _ => ' ',
    }
}

/// Blocks only come in eighths from the bottom of a cell, so this is filled from 0% up.
fn block(chance: f64, row: i32, reach: i32) -> char {
    let height = (chance / 100.0 * f64::from(8 * (2 * reach + 1))).round() as i32;
    match (height - 8 * (row + reach)).clamp(0, 8) {
        0 if row == 0 => '─',
        filled => EIGHTHS[filled as usize],
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawn(chances: &[f64], columns: usize, unicode: bool) -> String {
        Graph { chances, first_turn: 1, by_move: false }.draw(columns, 1, unicode)
    }

    #[test]
    fn blocks_show_what_bars_round_away() {
        let chances = [50.0, 60.0, 100.0, 5.0];
        assert_eq!(drawn(&chances, 10, false), "100% |  #\n 50% |----\n  0% |   #\n      1\n");
        assert_eq!(drawn(&chances, 10, true), "100% |  █\n 50% |▄▆█─\n  0% |███▁\n      1\n");
    }

    #[test]
    fn a_long_game_fits_any_width() {
        for columns in [6, 7, 17, 40, 80] {
            let graph = drawn(&[90.0; 3000], columns, true);
            assert!(graph.lines().all(|line| line.chars().count() <= columns), "{graph}");
        }
    }
}
