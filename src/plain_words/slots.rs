//! Fills the `{slots}` in the table of requests with what a sentence spoke of.

use shakmaty::{Bitboard, Color, Role};

use super::context::Context;
use super::meaning::Invocation;
use super::pieces::{Group, GroupParser, nth_rank};
use super::tokens::Token::{self, Term};
use super::tokens::{find, has};
use crate::game::Computer;
use crate::rules::{Position, words};

/// More words than this are a sentence, and no name.
const LONGEST_NAME: usize = 3;

pub(super) struct Slots<'a> {
    pub(super) position: &'a Position,
    pub(super) context: &'a Context<'a>,
    pub(super) tokens: &'a [Token<'a>],
}

impl Slots<'_> {
    /// The command that a row gives, such as `help {kind}`.
    pub(super) fn fill(&self, command: &'static str) -> Option<Invocation> {
        let mut words = command.split(' ');
        let word = words.next()?;
        let value = |word: &str| match word.strip_prefix('{') {
            Some(slot) => self.value(slot.strip_suffix('}')?),
            None => Some(word.to_owned()),
        };
        let argument = words.map(value).collect::<Option<Vec<_>>>()?.join(" ");
        Some(Invocation { word, argument })
    }

    /// The squares that a query is about.
    pub(super) fn squares(&self, slot: &str) -> Option<Bitboard> {
        let (board, mover) = (self.position.board(), self.position.mover());
        Some(match (slot, self.first(slot.trim_matches(['{', '}']))) {
            ("{king}", _) => board.by_piece(Role::King.of(mover)),
            ("{piece}", _) => self.pieces(false)?,
            ("{any-piece}", _) => self.pieces(true)?,
            (_, Some(Token::Square(square))) => square.into(),
            (_, Some(Token::File(file))) => file.into(),
            (_, Some(Token::Number(rank @ 1..=8))) => nth_rank(rank),
            _ => return None,
        })
    }

    fn value(&self, slot: &str) -> Option<String> {
        let level = self.context.computer.map(|computer| computer.level);
        Some(match slot {
            "kind" => words::kind(self.role()?).to_owned(),
            "odds" => self.odds()?,
            "name" => self.name()?,
            "control" => self.time_control()?,
            "computer" => self.computers_side().to_string(),
            "easier" => (level?.checked_sub(1).filter(|&level| level > 0)?).to_string(),
            "harder" => (level? + 1).min(Computer::TOP_LEVEL).to_string(),
            terms => match self.first(terms)? {
                Token::Number(number) => number.to_string(),
                Term(term) => term.to_owned(),
                _ => return None,
            },
        })
    }

    /// The first token that is one of `a/b/c`.
    fn first(&self, terms: &str) -> Option<Token<'_>> {
        self.tokens.iter().copied().find(|token| terms.split('/').any(|term| token.is(term)))
    }

    /// The first phrase that points out pieces of one kind or one piece, and what follows it.
    fn group(&self) -> Option<(Group, &[Token<'_>])> {
        (0..self.tokens.len()).find_map(|start| {
            let mut rest = &self.tokens[start..];
            let group = GroupParser::new(self.position).read(&mut rest)?;
            (group.role.is_some() || group.narrowed).then_some((group, rest))
        })
    }

    /// Where the sentence names no owner, a kind means the mover's pieces if there are any, or with
    /// `of_both_sides` all of them.
    fn pieces(&self, of_both_sides: bool) -> Option<Bitboard> {
        let (group, rest) = self.group()?;
        if let [Term("on"), Token::Square(square), ..] = rest {
            return Some((*square).into());
        }
        let is_open =
            !group.owned && !group.narrowed && (of_both_sides || group.squares.is_empty());
        Some(match (group.place, group.role) {
            (Some(square), _) => square.into(),
            (None, Some(role)) if is_open => self.position.board().by_role(role),
            _ => group.squares,
        })
    }

    fn role(&self) -> Option<Role> {
        let (group, _) = self.group()?;
        group.role.or_else(|| self.position.board().role_at(group.squares.first()?))
    }

    /// The side that the sentence names, where `they` are the opponents of `speaker`.
    fn side(&self, speaker: Color) -> Option<Color> {
        self.tokens.iter().find_map(|token| match token {
            Term("white") => Some(Color::White),
            Term("black") => Some(Color::Black),
            Term("they" | "their") => Some(!speaker),
            _ => None,
        })
    }

    /// The side and the name in `play without my queen`. Of two pieces, it is the queen's.
    fn odds(&self) -> Option<String> {
        let (group, _) = self.group()?;
        let side = self.side(self.position.mover()).unwrap_or(group.side);
        let squares =
            if side == group.side { group.squares } else { group.squares.flip_vertical() };
        Some(format!("{side} {}", self.position.name_at(squares.first()?)?.short()))
    }

    /// The side and the name in `my name is Mia`.
    fn name(&self) -> Option<String> {
        let text = |token: &Token<'_>| {
            if let Token::Text(word) = token { Some(word.to_string()) } else { None }
        };
        let words: Vec<String> = self.tokens.iter().filter_map(text).collect();
        let side = self.side(self.position.mover()).unwrap_or(self.context.to_name);
        (words.len() <= LONGEST_NAME).then(|| format!("{side} {}", words.join(" ")))
    }

    /// `5` for `five minutes each`, and `3+2` for `3 minutes plus 2 seconds`.
    fn time_control(&self) -> Option<String> {
        let numbers = self.tokens.iter().enumerate().filter_map(|(at, token)| match token {
            Token::Number(number) => Some((*number, self.tokens.get(at + 1))),
            _ => None,
        });
        let is_seconds = |unit: Option<&Token>| unit.is_some_and(|unit| unit.is("seconds"));
        match numbers.collect::<Vec<_>>()[..] {
            [(minutes, unit)] if !is_seconds(unit) => Some(minutes.to_string()),
            [(minutes, unit), (seconds, added)]
                if !is_seconds(unit) && !added.is_some_and(|added| added.is("minutes")) =>
            {
                Some(format!("{minutes}+{seconds}"))
            }
            _ => None,
        }
    }

    /// A colour is the person's in `play black against the computer`, but not in `the computer
    /// plays black`. With none, the computer keeps its side or takes the one that is not to move.
    fn computers_side(&self) -> Color {
        let unsaid =
            self.context.computer.map_or(!self.position.mover(), |computer| computer.colour);
        let Some(at) = find(self.tokens, &["white", "black"]) else { return unsaid };
        let colour = Color::from_white(self.tokens[at].is("white"));
        let before = &self.tokens[..at];
        let after_computer = find(before, &["computer"]).map(|computer| &before[computer..]);
        let is_its_own =
            after_computer.is_some_and(|words| !has(words, &["i"])) && !has(before, &["versus"]);
        if is_its_own { colour } else { !colour }
    }
}
