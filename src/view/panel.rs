//! What stands beside the board: players, captured pieces, material and the latest moves.

use shakmaty::Color;

use super::wrap::{clip, wrap};
use crate::game::Record;
use crate::rules::words::side;

pub(super) const NARROWEST: usize = 18;
pub(super) const WIDEST: usize = 36;
const LATEST_MOVES: usize = 6;

/// Exactly `height` lines. Each player is at their own side of the board.
pub(super) fn lines(record: &Record, viewer: Color, width: usize, height: usize) -> Vec<String> {
    let (top, mut bottom) = (player(record, !viewer, width), player(record, viewer, width));
    bottom.rotate_left(1);
    let room = height.saturating_sub(top.len() + bottom.len());
    let game = record.game();
    let count = game.ply().min(LATEST_MOVES).min(room.saturating_sub(2));
    let latest = (game.ply() - count..game.ply())
        .map(|ply| format!("{:>3} {}", game.turn_at(ply), game.line()[ply].named()));
    let blank = |lines: usize| std::iter::repeat_n(String::new(), lines);
    let above = (room - count) / 2;
    let middle = blank(above).chain(latest).chain(blank(room - count - above));
    top.into_iter()
        .chain(middle)
        .chain(bottom)
        .take(height)
        .map(|line| clip(&line, width))
        .collect()
}

/// The player's name, then what they have taken.
fn player(record: &Record, colour: Color, width: usize) -> Vec<String> {
    let position = record.game().position();
    let mut lines = vec![format!("{}: {}", side(colour), record.player(colour))];
    let mut taken: Vec<_> = position.captures().iter().map(|capture| capture.victim).collect();
    taken.retain(|victim| victim.colour != colour);
    taken.sort_by_key(|victim| victim.precedence());
    let lead = position.material_balance() * colour.fold_wb(1, -1);
    let mut words: Vec<String> = taken.iter().map(|victim| victim.short().to_string()).collect();
    words.splice(..0, (!taken.is_empty()).then(|| "took".to_owned()));
    words.extend((lead > 0).then(|| format!("(+{lead})")));
    let mut rows: Vec<String> = wrap(&words.join(" "), width).map(str::to_owned).collect();
    rows.retain(|row| !row.is_empty());
    lines.append(&mut rows);
    lines
}
