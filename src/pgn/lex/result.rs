//! A game's result, however it was typed.

use shakmaty::Color;

use crate::rules::Outcome;
use crate::text::typography::{is_dash, is_space, plain};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GameResult {
    Unfinished,
    Draw,
    Win(Color),
}

impl GameResult {
    pub(crate) fn of(outcome: Option<Outcome>) -> Self {
        outcome.map_or(Self::Unfinished, |outcome| outcome.winner.map_or(Self::Draw, Self::Win))
    }

    pub(crate) fn winner(self) -> Option<Color> {
        if let Self::Win(winner) = self { Some(winner) } else { None }
    }

    /// This result, or `other` if this one says nothing.
    pub(crate) fn or(self, other: Self) -> Self {
        if self == Self::Unfinished { other } else { self }
    }
}

/// The result at the start of `text`, and its length: `1-0`, `½–½`, `0 : 1`, `1/2`, `*`.
pub(crate) fn leading(text: &str) -> Option<(GameResult, usize)> {
    if text.starts_with('*') {
        return Some((GameResult::Unfinished, 1));
    }
    let gap = |c: char| c != '\n' && is_space(c);
    let (white, after_white) = half_points(text)?;
    let black = after_white
        .trim_start_matches(gap)
        .strip_prefix(|c| is_dash(c) || c == ':')
        .and_then(|rest| half_points(rest.trim_start_matches(gap)));
    let (result, rest) = match (white, black) {
        (2, Some((0, rest))) => (GameResult::Win(Color::White), rest),
        (0, Some((2, rest))) => (GameResult::Win(Color::Black), rest),
        (1, Some((1, rest))) => (GameResult::Draw, rest),
        (1, None) => (GameResult::Draw, after_white),
        _ => return None,
    };
    let goes_on = rest.starts_with(|c: char| c.is_alphanumeric() || is_dash(c) || c == '/');
    (!goes_on).then_some((result, text.len() - rest.len()))
}

fn half_points(text: &str) -> Option<(u8, &str)> {
    const SPELLINGS: [(&str, u8); 7] =
        [("1/2", 1), ("1⁄2", 1), ("½", 1), ("0.5", 1), ("0,5", 1), ("1", 2), ("0", 0)];
    SPELLINGS.iter().find_map(|&(word, halves)| Some((halves, text.strip_prefix(word)?)))
}

/// A result as tournament programs write a forfeit. Among the moves it looks like castling or an
/// evaluation, so it counts only where the Result tag has it too.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Forfeit {
    spelling: &'static str,
    pub(crate) result: GameResult,
}

impl Forfeit {
    pub(crate) fn from_tag(value: &str) -> Option<Self> {
        const SPELLINGS: [(&str, GameResult); 7] = [
            ("0-0", GameResult::Unfinished),
            ("+/-", GameResult::Win(Color::White)),
            ("+--", GameResult::Win(Color::White)),
            ("+:-", GameResult::Win(Color::White)),
            ("-/+", GameResult::Win(Color::Black)),
            ("--+", GameResult::Win(Color::Black)),
            ("-:+", GameResult::Win(Color::Black)),
        ];
        let (spelling, result) =
            SPELLINGS.into_iter().find(|&(spelling, _)| spelling == plain(value))?;
        Some(Self { spelling, result })
    }

    /// What stands before this result in `word`, if the word ends with it.
    pub(crate) fn strip_from(self, word: &str) -> Option<&str> {
        let (start, _) = word.char_indices().nth_back(self.spelling.len() - 1)?;
        (plain(&word[start..]) == self.spelling).then(|| &word[..start])
    }
}
