//! Answers that list things: moves, pieces and tags.

use std::fmt::{self, Write};

use shakmaty::{Bitboard, Color, Square};

use super::announce::ply_sentence;
use super::span::{Span, Voice};
use crate::catalogue::{Argument, message, word};
use crate::game::{NodeId, Tree};
use crate::notation::san::{self, WrittenMove};
use crate::pgn;
use crate::repl::{Activity, Scene};
use crate::rules::words::{self, counted};
use crate::rules::{Name, Position, Reach};

pub(crate) fn reaches(out: &mut String, voice: Voice, reaches: &[Reach]) -> fmt::Result {
    match reaches {
        [] => return writeln!(out, "You have no such piece."),
        [reach] => return writeln!(out, "{reach}"),
        _ => {}
    }
    for &Reach { piece, squares } in reaches {
        let squares =
            if squares.any() { words::squares(squares) } else { "no legal move".to_owned() };
        if voice.is_spoken() {
            writeln!(out, "{}: {squares}", voice.piece(piece))?;
        } else {
            writeln!(out, "{}: {squares}", piece.short())?;
        }
    }
    Ok(())
}

pub(crate) fn located(
    out: &mut String,
    voice: Voice,
    position: &Position,
    squares: Bitboard,
) -> fmt::Result {
    let pieces: Vec<String> = words::in_reading_order(squares)
        .filter_map(|at| Some(voice.placed(at, position.name_at(at)?)))
        .collect();
    match (pieces.is_empty(), squares.single_square()) {
        (true, Some(square)) => writeln!(out, "{} is empty.", Span::Square(square)),
        (true, None) => writeln!(out, "No pieces."),
        (false, _) => writeln!(out, "{}.", pieces.join(", ")),
    }
}

pub(crate) fn attackers(
    out: &mut String,
    voice: Voice,
    position: &Position,
    squares: Bitboard,
) -> fmt::Result {
    if squares.is_empty() {
        return writeln!(out, "No pieces.");
    }
    let by = |square: Square, colour: Color| {
        let names = position.attackers(square, colour);
        if names.is_empty() { "nothing".to_owned() } else { voice.pieces(&names, "and") }
    };
    for square in words::in_reading_order(squares) {
        match position.name_at(square) {
            Some(name) => writeln!(
                out,
                "{} is attacked by {}, and defended by {}.",
                voice.placed(square, name),
                by(square, !name.colour),
                by(square, name.colour)
            )?,
            None => writeln!(
                out,
                "{} is empty. White attacks it with {}, and Black with {}.",
                Span::Square(square),
                by(square, Color::White),
                by(square, Color::Black)
            )?,
        }
    }
    Ok(())
}

/// The moves that lead to `node`, with `None` for a pass.
pub(crate) fn written_moves(tree: &Tree, node: NodeId) -> Vec<(NodeId, Option<WrittenMove>)> {
    let mut position = tree.start().clone();
    let write = |node: NodeId| {
        let written = tree[node].played().map(|played| WrittenMove::new(&position, played.mv));
        tree.advance(&mut position, node);
        (node, written)
    };
    tree.path(node).into_iter().map(write).collect()
}

/// A line for each pair of moves.
pub(crate) fn history(out: &mut String, scene: Scene<'_>) -> fmt::Result {
    let tree = scene.tree;
    let voice = Voice::of(scene.display);
    let moves = written_moves(tree, scene.cursor.node);
    if moves.is_empty() {
        writeln!(out, "No moves yet.")?;
    }
    let cell = |(node, written): &(NodeId, Option<WrittenMove>)| match written {
        _ if voice.is_spoken() && !voice.algebraic => ply_sentence(voice, tree, *node),
        Some(mv) if voice.algebraic => voice.mv(mv).to_string(),
        Some(mv) => format!("{} ({})", voice.mv(mv), voice.letters.spell(mv.san)),
        None => san::PASS.to_owned(),
    };
    let number = |node: NodeId| tree.turn_at(node) / 2;
    let width = if voice.algebraic { "Qa1xb2#".len() } else { "castling long (O-O-O)".len() };
    for pair in moves.chunk_by(|one, next| number(one.0) == number(next.0)) {
        let mut cells: Vec<String> = pair.iter().map(cell).collect();
        if voice.is_spoken() {
            writeln!(out, "Move {}: {}", number(pair[0].0), cells.join(" "))?;
            continue;
        }
        if tree.turn_at(pair[0].0) % 2 == 1 {
            cells.insert(0, "...".to_owned());
        }
        let line = format!(
            "{:>3}. {:<width$}  {}",
            number(pair[0].0),
            cells[0],
            cells.get(1).map_or("", String::as_str)
        );
        writeln!(out, "{}", line.trim_end())?;
    }
    match tree[tree.end_of_line(scene.cursor.node)].ply() - moves.len() {
        undone @ 1.. if scene.activity == Activity::Playing => {
            writeln!(out, "Taken back: {}. Type redo to go forward.", counted(undone, "turn"))
        }
        _ => Ok(()),
    }
}

pub(crate) fn captured(out: &mut String, voice: Voice, position: &Position) {
    for colour in Color::ALL {
        let victims = position.captures().iter().map(|capture| capture.victim);
        let lost: Vec<Name> = victims.filter(|victim| victim.colour == colour).collect();
        let side = word::side(colour);
        if lost.is_empty() {
            voice.tell(out, message!("list-lost-nothing", side));
        } else {
            voice.tell(out, message!("list-lost", side, pieces = Argument::and(lost)));
        }
    }
    let balance = match position.material_balance() {
        0 => message!("list-material-even"),
        lead => {
            let side = word::side(Color::from_white(lead > 0));
            message!("list-material-lead", side, points = lead.unsigned_abs())
        }
    };
    voice.tell(out, balance);
}

pub(crate) fn tags(out: &mut String, scene: Scene<'_>) -> fmt::Result {
    for (name, value) in pgn::export_tags(scene.record, scene.now)
        .iter()
        .filter(|(name, _)| !name.starts_with("Hotseat"))
    {
        writeln!(out, "{name}: {}", Span::Verbatim(value))?;
    }
    Ok(())
}

pub(crate) fn captures(out: &mut String, voice: Voice, position: &Position) -> fmt::Result {
    let mut moves: Vec<WrittenMove> =
        position.legal_moves().into_iter().map(|mv| WrittenMove::new(position, mv)).collect();
    moves.retain(|mv| mv.played.captured.is_some());
    if moves.is_empty() {
        return writeln!(out, "{} can take nothing now.", words::side(position.mover()));
    }
    for mv in &moves {
        if let Some(victim) = mv.played.captured {
            writeln!(out, "{} takes {}.", voice.mv(mv), voice.piece(victim))?;
        }
    }
    Ok(())
}
