//! Questions, wishes, yes and no, each known by the key terms of a row in a table.

use shakmaty::{Color, Role};

use super::meaning::Meaning;
use super::pieces::{Group, Reader};
use super::setting::Setting;
use super::tokens::Token::{self, Term};
use super::{viewpoint, vocabulary};
use crate::rules::{Position, words};

const TABLE: &str = include_str!("../../assets/words/requests.txt");

/// Terms that say too little to count against a row that starts with `only`.
const SLIGHT: &[&str] = &[
    "moves", "put", "the", "a", "i", "my", "we", "you", "it", "this", "is", "to", "do", "want",
    "and", "ask", "jump", "more", "EXERCISE", "MATCH", "OVER",
];

/// A sentence may have one unknown word for every so many words.
const WORDS_PER_UNKNOWN: usize = 4;

/// Each pattern with its answer, in the order that they are tried.
pub(super) fn rows() -> impl Iterator<Item = (&'static str, &'static str)> {
    vocabulary::rows(TABLE, " = ")
}

pub(super) fn read(
    position: &Position,
    setting: Setting,
    tokens: &[Token],
    word_count: usize,
) -> Option<Meaning> {
    let is_unknown = |token: &&Token| matches!(token, Token::Unknown(_) | Token::OffBoard);
    // After `the` comes what the sentence is about, so that word has to be known.
    let hides_subject =
        |pair: &[Token]| pair[0].is_any(&["the", "a", "my", "their"]) && is_unknown(&&pair[1]);
    if tokens.iter().filter(is_unknown).count() > word_count / WORDS_PER_UNKNOWN
        || tokens.windows(2).any(hides_subject)
    {
        return None;
    }
    let mut tokens = viewpoint::as_mover(tokens);
    // It is not known which is `my left knight` then, so the answer is for both.
    if setting.viewer != position.mover() && first_group(position, &tokens).is_some() {
        tokens.retain(|token| !token.is_any(&["left", "right"]));
    }
    tokens.extend(setting.terms().map(Term));
    let tokens = &tokens;
    let (_, answer) = rows().find(|(pattern, _)| matches(pattern, tokens))?;
    let filled = |line: &str| fill(position, tokens, line);
    match answer.split_once(' ').unwrap_or((answer, "")) {
        ("run", line) => filled(line).map(Meaning::Question),
        ("suggest", lines) => {
            let lines = lines.split(", ").map(filled).collect::<Option<_>>()?;
            Some(Meaning::Wish(if setting.is_exercise { in_exercise(lines) } else { lines }))
        }
        ("captures", _) => Some(Meaning::Captures),
        ("yes", _) => Some(Meaning::Yes),
        ("no", _) => Some(Meaning::No),
        _ => None,
    }
}

/// A wish that is made in an exercise must not end the program, or the game that was set aside.
fn in_exercise(lines: Vec<String>) -> Vec<String> {
    let leaves = |line: &str| matches!(line, "quit" | "new" | "rematch" | "resign");
    let mut lines: Vec<String> = lines
        .into_iter()
        .map(|line| if leaves(&line) { "done".to_owned() } else { line })
        .collect();
    lines.dedup();
    lines
}

/// The terms that a pattern mentions.
pub(super) fn terms(pattern: &str) -> impl Iterator<Item = &str> {
    let parts = pattern.split([' ', '/', '>', '!', '(', ')']);
    parts.filter(|term| !matches!(*term, "" | "only"))
}

fn matches(pattern: &str, tokens: &[Token]) -> bool {
    let is_mentioned = |token: &Token| terms(pattern).any(|term| token.is(term));
    let holds = |part: &str| match part.strip_prefix('!') {
        Some(unwanted) => !has_in_order(unwanted, tokens),
        None if part == "only" => {
            tokens.iter().all(|token| token.is_any(SLIGHT) || is_mentioned(token))
        }
        None => part.starts_with('(') || has_in_order(part, tokens),
    };
    // `not` turns a sentence round, so it fits only the rows that expect it.
    pattern.split_whitespace().all(holds)
        && (!tokens.contains(&Term("not")) || is_mentioned(&Term("not")))
}

fn has_in_order(part: &str, tokens: &[Token]) -> bool {
    let mut rest = tokens.iter();
    part.split('>').all(|choices| rest.any(|token| choices.split('/').any(|term| token.is(term))))
}

/// Puts what the sentence spoke of in the place of a `{slot}`.
fn fill(position: &Position, tokens: &[Token], line: &str) -> Option<String> {
    let Some((command, slot)) = line.split_once('{') else { return Some(line.to_owned()) };
    let first = |term: &str| tokens.iter().find(|token| token.is(term));
    let value = match slot.strip_suffix('}')? {
        "piece" => subject(position, tokens, false)?,
        "whose piece" => subject(position, tokens, true)?,
        "kind" => words::kind(role(position, tokens)?).to_owned(),
        "odds" => odds(position, tokens)?,
        term => match first(term)? {
            Token::Square(square) => square.to_string(),
            Token::File(file) => file.to_string(),
            Token::Number(number) => number.to_string(),
            _ => return None,
        },
    };
    Some(format!("{command}{value}"))
}

/// The first phrase that points out pieces of one kind or one piece, and what follows it.
fn first_group<'a>(
    position: &Position,
    tokens: &'a [Token<'a>],
) -> Option<(Group, &'a [Token<'a>])> {
    for start in 0..tokens.len() {
        let mut rest = &tokens[start..];
        if let Some(group) = Reader::new(position).read(&mut rest)
            && (group.role.is_some() || group.narrowed)
        {
            return Some((group, rest));
        }
    }
    None
}

fn role(position: &Position, tokens: &[Token]) -> Option<Role> {
    let (group, _) = first_group(position, tokens)?;
    group.role.or_else(|| position.board().role_at(group.squares.first()?))
}

/// The side and the name in `play without my queen`. Of two pieces, it is the queen's.
fn odds(position: &Position, tokens: &[Token]) -> Option<String> {
    let side_of = |token: &Token| match token {
        Term("white") => Some(Color::White),
        Term("black") => Some(Color::Black),
        Term("they" | "their") => Some(!position.mover()),
        _ => None,
    };
    let (group, _) = first_group(position, tokens)?;
    let side = tokens.iter().find_map(side_of).unwrap_or(group.side);
    let squares = if side == group.side { group.squares } else { group.squares.flip_vertical() };
    Some(format!("{side} {}", position.name_at(squares.first()?)?.short()))
}

/// The pieces that the sentence is about, as a command takes them. Unless `with_side`, a side is
/// named only if it is the opponent's.
fn subject(position: &Position, tokens: &[Token], with_side: bool) -> Option<String> {
    let (group, rest) = first_group(position, tokens)?;
    if let [Term("on"), Token::Square(square), ..] = rest {
        return Some(square.to_string());
    }
    let Some(role) = group.role else {
        let name = tokens.iter().find_map(|token| match token {
            Token::Name(name) => Some(*name),
            _ => None,
        });
        return match name {
            Some(name) if group.side == position.mover() || name.contains('-') => {
                Some(name.to_owned())
            }
            _ => group.squares.single_square().map(|square| square.to_string()),
        };
    };
    let is_particular = group.narrowed || (group.owned && !with_side);
    if let Some(square) = group.place.or(group.squares.single_square().filter(|_| is_particular)) {
        return Some(square.to_string());
    }
    let kind = words::kind(role);
    if group.owned && (with_side || group.side != position.mover()) {
        return Some(format!("{} {kind}", group.side));
    }
    Some(kind.to_owned())
}
