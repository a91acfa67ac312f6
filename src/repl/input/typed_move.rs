//! Reads a line that is meant as a move.

use shakmaty::{Move, Role};

use crate::catalogue::Language;
use crate::notation::letters::{LANGUAGES, Letters};
use crate::notation::{moves, spelling};
use crate::plain_words;
use crate::repl::action::{Action, Reading};
use crate::repl::commands::arguments::split;
use crate::repl::reply::Notice;
use crate::repl::state::{Mode, State};
use crate::rules::{NamedMove, Outcome, Position, Refusal, Termination};
use crate::text::typography::{excerpt, plain};

pub(crate) fn read(state: &State, line: &str) -> Reading {
    let (text, offers_draw) = without_draw_offer(state.display.language, line);
    let read = read_move(state.position(), text, state.display.letters);
    if text.contains(' ') && is_sentence(text, &read) {
        return Err(Refusal::Unreadable.into());
    }
    let Err(unplayable) = state.ensure_playable() else {
        return Ok(Action::Move { mv: read?, offers_draw });
    };
    match read {
        // A record may go on past an automatic draw, and study can follow it.
        Ok(mv)
            if matches!(state.mode, Mode::Studying(_))
                && state.tree().child_with(state.cursor().node, mv).is_some() =>
        {
            Ok(Action::play(mv))
        }
        // It may be a mistyped command, which would work despite an ending or a pause.
        Err(refusal @ (Refusal::Unreadable | Refusal::UnknownPiece { .. })) => Err(refusal.into()),
        _ => Err(unplayable),
    }
}

/// A move in exact algebraic notation that can be played in the game, with nothing to point out.
/// No other reader would take such a line.
pub(crate) fn exact(state: &State, line: &str) -> Option<Move> {
    let position = state.position();
    let intent = spelling::strict(line.as_bytes())?;
    let is_usual = matches!(state.mode, Mode::Playing) && state.display.letters.is_english();
    let mv = position.resolve(intent).ok().filter(|_| is_usual)?;
    (untrue_mark(position, line, mv).is_none() && state.ensure_playable().is_ok()).then_some(mv)
}

/// Whether words that could pass for notation say something else, and so are for the reader of
/// sentences: `knight f3?`, `pawn takes e5` with nothing there, `pawn takes a8 rook`.
fn is_sentence(text: &str, read: &Result<Move, Refusal>) -> bool {
    let unmarked = spelling::unmarked(text);
    let words = || unmarked.split([' ', '-']);
    let says = |wanted: &str| words().any(|word| word.eq_ignore_ascii_case(wanted));
    let kind = |word: &str| spelling::kind(word).filter(|_| word.len() > 1);
    let mv = match read {
        Ok(mv) => Some(*mv),
        Err(Refusal::PromotionNeeded(choices) | Refusal::NoPromotion(choices)) => {
            choices.first().map(|choice| choice.mv)
        }
        Err(_) => None,
    };
    let is_question = text[unmarked.len()..].contains(['?', '⁇', '⁈', '⁉'])
        && (["to", "takes", "castle", "castles", "castling"].into_iter().any(says)
            || words().any(|word| kind(word).is_some()));
    let last_kind = words().next_back().and_then(kind);
    is_question
        || mv.is_some_and(|mv| {
            (says("takes") && (!mv.is_capture() || last_kind.is_some()))
                || (says("x") && last_kind.is_some() && last_kind == mv.capture())
        })
}

/// The `x`, `+` or `#` in a line that its move does not bear out.
pub(crate) fn untrue_mark(position: &Position, line: &str, mv: Move) -> Option<Notice> {
    let after = || {
        let mut after = position.clone();
        after.play(mv);
        after
    };
    let is_mate = |outcome: Outcome| outcome.termination == Termination::Checkmate;
    // `-+` and `=+` judge the position.
    let mark = match line.bytes().rfind(|byte| !matches!(byte, b'!' | b'?')) {
        _ if !mv.is_capture() && line.contains(['x', 'X', '×']) => "capture",
        Some(b'+')
            if !line.ends_with("-+") && !line.ends_with("=+") && after().checkers().is_empty() =>
        {
            "check"
        }
        Some(b'#') if !after().ending().is_some_and(is_mate) => "checkmate",
        _ => return None,
    };
    Some(Notice::UntrueMark { typed: excerpt(line), mark })
}

/// Splits off the `draw` or `(=)` that may follow a move.
fn without_draw_offer(language: Language, line: &str) -> (&str, bool) {
    let before = |ending: &str| {
        let (mv, rest) = line.split_at_checked(line.len().checked_sub(ending.len())?)?;
        rest.eq_ignore_ascii_case(ending).then(|| mv.trim_end_matches([' ', ',']))
    };
    let before_local_word = || {
        let (mv, last) = line.rsplit_once(' ')?;
        let is_offer = plain_words::command(language, last)?.word == "draw";
        is_offer.then(|| mv.trim_end_matches([' ', ',']))
    };
    let mv = before(" draw")
        .or_else(|| before("(=)"))
        .or_else(|| (!language.is_english()).then(before_local_word)?);
    mv.map_or((line, false), |mv| (mv, true))
}

/// The legal move that `text` means to someone who uses these piece letters.
pub(crate) fn read_move(
    position: &Position,
    text: &str,
    letters: &Letters,
) -> Result<Move, Refusal> {
    if !letters.is_english() {
        return moves::read(position, &translated(position, text, letters));
    }
    let mv = moves::read(position, text)?;
    // `Dxe5` is a loose way to write a pawn's capture, and the only way to write a German queen's.
    if mv.role() == Role::Pawn && text.starts_with(|c| matches!(c, 'A'..='H')) {
        let others = in_other_languages(position, text, None).into_iter().map(|(_, other)| other);
        let mut choices: Vec<NamedMove> = others.filter(|other| other.mv != mv).collect();
        if !choices.is_empty() {
            choices.insert(0, position.named(mv));
            return Err(Refusal::Ambiguous(choices));
        }
    }
    Ok(mv)
}

/// Each legal move that `text` is in other languages' algebraic notation, and the first language
/// in which it is. The `likeliest` letters are tried first.
pub(crate) fn in_other_languages(
    position: &Position,
    text: &str,
    likeliest: Option<&'static Letters>,
) -> Vec<(&'static Letters, NamedMove)> {
    let mut found: Vec<(&'static Letters, NamedMove)> = Vec::new();
    for letters in likeliest.into_iter().chain(&LANGUAGES).filter(|letters| !letters.is_english()) {
        let english = letters.to_english(text);
        let legal: Option<Move> = (english != text && is_algebraic(&english))
            .then(|| moves::read(position, &english).ok())
            .flatten();
        if let Some(mv) = legal.filter(|&mv| found.iter().all(|(_, known)| known.mv != mv)) {
            found.push((letters, position.named(mv)));
        }
    }
    found
}

/// What a pawn is to become, as the answer to that question.
pub(crate) fn promotion(word: &str, letters: &Letters) -> Option<Role> {
    let capital = word.to_uppercase();
    match letters.split_piece(&capital) {
        // Where R is the king, it is no rook.
        Some((Role::King, "")) => moves::promotion(word).filter(|&role| role != Role::Rook),
        Some((role, "")) => Some(role),
        _ => moves::promotion(word),
    }
}

/// The line with English piece letters. The pieces' names are the same in every language.
fn translated(position: &Position, text: &str, letters: &Letters) -> String {
    let (head, rest) = split(text);
    let is_name = |word: &str| moves::named_piece(position, word).is_some();
    if !rest.is_empty()
        && is_name(head)
        && (head.len() > 1 || letters.split_piece(head).is_none_or(|(role, _)| role == Role::King))
    {
        return match text
            .rsplit_once(' ')
            .and_then(|(mv, last)| Some((mv, promotion(last, letters)?)))
        {
            Some((mv, role)) => format!("{mv} {}", role.upper_char()),
            None => text.to_owned(),
        };
    }
    // A small first letter is a piece's too, unless it may be a file.
    let mut characters = text.chars();
    let first = characters.next().filter(|c| !matches!(c, 'a'..='h' | 'k'));
    let capitalised =
        first.map_or(text.to_owned(), |first| first.to_uppercase().chain(characters).collect());
    let english = letters.to_english(&capitalised).into_owned();
    let starts_with_name = text.get(..2).is_some_and(is_name) && !is_algebraic(&english);
    let is_one_move = rest.is_empty() || head.chars().count() == 1;
    if english != capitalised && is_one_move && !starts_with_name {
        english
    } else {
        text.to_owned()
    }
}

fn is_algebraic(text: &str) -> bool {
    spelling::strict(plain(text).as_bytes()).is_some()
}
