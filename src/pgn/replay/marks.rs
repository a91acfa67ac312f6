//! Warns of a move that is spelt loosely, or whose marks are not true.

use shakmaty::Move;

use super::line_state::LineState;
use super::word::{FoundMove, Spelling};
use crate::notation::san;
use crate::pgn::lex::nag::{Sign, Symbols};
use crate::pgn::warning::{Claim, WarningKind};
use crate::rules::{Outcome, Ply, Position, Termination};
use crate::text::typography::excerpt;

/// For a move that is about to be played.
pub(super) fn warn_of_spelling(
    position: &Position,
    written: &str,
    found: &FoundMove,
) -> Option<WarningKind> {
    if found.spelling == Spelling::Standard {
        return None;
    }
    let written = excerpt(written);
    let turn = position.turn();
    let san = san::san(position, found.mv).to_string();
    Some(match found.spelling {
        Spelling::Short => WarningKind::ShortMove { written, turn, san },
        _ => WarningKind::LooseMove { written, turn, san },
    })
}

/// For a move that is about to be played.
pub(super) fn warn_of_capture(
    position: &Position,
    written: &str,
    found: &FoundMove,
) -> Option<WarningKind> {
    (found.marks_capture && !found.mv.is_capture()).then(|| WarningKind::UntrueMark {
        written: excerpt(written),
        move_number: position.move_number().into(),
        claim: Claim::Capture,
    })
}

/// For the symbols after the line's last half-move.
pub(super) fn warn_of_symbols(
    line: &LineState<'_>,
    written: &str,
    symbols: &Symbols,
) -> Option<WarningKind> {
    let position = &line.position;
    let is_mate = |outcome: Outcome| outcome.termination == Termination::Checkmate;
    let took_en_passant = matches!(line.last_ply(), Some(Ply::Move(Move::EnPassant { .. })));
    let claim = match symbols.sign {
        Some(Sign::Check) if position.checkers().is_empty() => Claim::Check,
        Some(Sign::Mate) if !position.ending().is_some_and(is_mate) => Claim::Mate,
        _ if symbols.en_passant && !took_en_passant => Claim::EnPassant,
        _ => return None,
    };
    let turn = position.turn() - u64::from(line.plies > 0);
    Some(WarningKind::UntrueMark {
        written: excerpt(written),
        move_number: turn.div_ceil(2),
        claim,
    })
}
