//! Answers that list things: moves, pieces and tags.

use shakmaty::{Bitboard, Color, Square};

use super::announce::{ply_sentence, sentence};
use super::voice::Voice;
use crate::catalogue::{Argument, Message, in_reading_order, message, word};
use crate::game::{NodeId, Tree};
use crate::notation::san::{self, WrittenMove};
use crate::repl::{Activity, Scene};
use crate::rules::words::Namer;
use crate::rules::{Name, Position, Reach};
use crate::text::typography::printable;

pub(crate) fn reaches(out: &mut String, voice: Voice, position: &Position, reaches: &[Reach]) {
    let namer = voice.at(position);
    match reaches {
        [] => return voice.tell(out, message!("list-no-such-piece")),
        [reach] => return voice.tell(out, reach.explain(&namer)),
        _ => {}
    }
    for &Reach { piece, squares } in reaches {
        let piece = if voice.is_spoken() { namer.piece(piece) } else { namer.label(piece) };
        if squares.any() {
            voice.tell(out, message!("list-reach", piece, squares));
        } else {
            voice.tell(out, message!("list-reach-none", piece));
        }
    }
}

pub(crate) fn located(position: &Position, squares: Bitboard) -> Message {
    let pieces: Vec<Message> = in_reading_order(squares)
        .filter_map(|square| Some(word::placed(position.name_at(square)?, square)))
        .collect();
    match (pieces.is_empty(), squares.single_square()) {
        (true, Some(square)) => message!("list-empty-square", square),
        (true, None) => message!("list-no-pieces"),
        (false, _) => message!("list-pieces", pieces = Argument::joined(pieces, ", ")),
    }
}

pub(crate) fn attackers(out: &mut String, voice: Voice, position: &Position, squares: Bitboard) {
    if squares.is_empty() {
        return voice.tell(out, message!("list-no-pieces"));
    }
    let by = |square: Square, colour: Color| match &position.attackers(square, colour)[..] {
        [] => message!("list-nothing").into(),
        names => Argument::and(names.iter().map(|&name| voice.at(position).piece(name))),
    };
    for square in in_reading_order(squares) {
        if let Some(name) = position.name_at(square) {
            let [attackers, defenders] = [!name.colour, name.colour].map(|side| by(square, side));
            let piece = word::placed(name, square);
            voice.tell(out, message!("list-attacked", piece, attackers, defenders));
        } else {
            let [white, black] = Color::ALL.map(|side| by(square, side));
            voice.tell(out, message!("list-attacked-empty", square, white, black));
        }
    }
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
pub(crate) fn history(out: &mut String, scene: Scene<'_>) {
    let tree = scene.tree;
    let voice = Voice::of(scene.display);
    let moves = written_moves(tree, scene.cursor.node);
    if moves.is_empty() {
        voice.tell(out, message!("move-none-yet"));
    }
    let cell = |(node, written): &(NodeId, Option<WrittenMove>)| match written {
        _ if voice.is_spoken() => ply_sentence(voice, tree, *node),
        Some(mv) if voice.is_algebraic() => voice.mv(mv),
        Some(mv) => format!("{} ({})", voice.mv(mv), voice.letters.spell(mv.san)),
        None => san::PASS.to_owned(),
    };
    let width = if voice.spells_san() { "Qa1xb2#".len() } else { "castling long (O-O-O)".len() };
    for pair in moves.chunk_by(|one, next| tree.turn_at(one.0) / 2 == tree.turn_at(next.0) / 2) {
        let number = tree.turn_at(pair[0].0) / 2;
        let mut cells: Vec<String> = pair.iter().map(cell).collect();
        if voice.is_spoken() {
            voice.tell(out, message!("list-pair", number, moves = cells.join(" ")));
            continue;
        }
        if tree.turn_at(pair[0].0) % 2 == 1 {
            cells.insert(0, "...".to_owned());
        }
        let line = format!("{number:>3}. {:<width$}  {}", cells[0], cells[1..].concat());
        voice.tell(out, line.trim_end());
    }
    let turns = tree[tree.end_of_line(scene.cursor.node)].ply() - moves.len();
    if turns > 0 && scene.activity == Activity::Playing {
        voice.tell(out, message!("list-taken-back", turns));
    }
}

pub(crate) fn captured(out: &mut String, voice: Voice, position: &Position) {
    let told = |victim: Name| match voice.is_algebraic() {
        true => message!("list-lost-kind", kind = word::kind(victim.role())).into(),
        false => Argument::from(victim),
    };
    for colour in Color::ALL {
        let victims = position.captures().iter().map(|capture| capture.victim);
        let lost: Vec<_> = victims.filter(|victim| victim.colour == colour).map(told).collect();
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

pub(crate) fn letters(voice: Voice) -> Message {
    let entry = |(role, letter)| message!("list-letter", letter, kind = word::kind(role));
    let letters = Argument::joined(voice.letters.table().map(entry), ", ");
    message!("list-letters", language = word::letters(voice.letters.codes[0]), letters)
}

pub(crate) fn tags(out: &mut String, scene: Scene<'_>) {
    let tags = scene.tags();
    for (name, value) in tags.iter().filter(|(name, _)| !name.starts_with("Hotseat")) {
        out.extend([name, ": ", &printable(value), "\n"]);
    }
}

pub(crate) fn captures(out: &mut String, voice: Voice, position: &Position) {
    let moves = position.legal_moves().into_iter().map(|mv| WrittenMove::new(position, mv));
    let captures: Vec<_> = moves.filter_map(|mv| Some((mv, mv.played.captured?))).collect();
    if captures.is_empty() {
        voice.tell(out, message!("list-no-captures", side = word::side(position.mover())));
    }
    for (mv, victim) in captures {
        if voice.is_algebraic() && !voice.spells_san() {
            voice.tell(out, sentence(voice, mv.played));
        } else {
            voice.tell(out, message!("list-capture", mv = voice.mv(&mv), victim));
        }
    }
}
