//! The parts of a sentence that mean something: a piece, a square, a move, a user's own text.
//!
//! Sentences are written with these, and each takes its form from the players' choices as it is
//! written. So finished text is never read again to be said another way.

use std::fmt::{self, Display, Formatter};

use shakmaty::Square;

use crate::catalogue::{Argument, Locale};
use crate::game::{NodeId, Tree};
use crate::notation::letters::Letters;
use crate::notation::san::{self, WrittenMove, written_move};
use crate::repl::{DisplayOptions, Notation, Style};
use crate::rules::words::{self, Upper};
use crate::rules::{Name, Naming};
use crate::text::typography::printable;

/// How the players want pieces and moves to be told.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Voice {
    pub(crate) locale: Locale,
    pub(crate) naming: Naming,
    /// Moves are algebraic, and not by name.
    pub(crate) algebraic: bool,
    pub(crate) letters: &'static Letters,
}

#[derive(Clone, Copy)]
pub(crate) enum Span<'a> {
    /// `W-kG`, or `White knight kG`.
    Piece(Naming, Name),
    /// `F3`
    Square(Square),
    /// `kG F3`, or `Nf3`.
    Move(Voice, &'a WrittenMove),
    /// `Turn 2: kG F6`, or `1... Nf6`.
    NumberedMove(Voice, &'a WrittenMove),
    /// A name, a path or a comment, which is told as it is.
    Verbatim(&'a str),
}

impl Display for Span<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Piece(naming, name) => naming.of(name).fmt(f),
            Self::Square(square) => Upper(square).fmt(f),
            Self::Move(voice, mv) if voice.algebraic => f.write_str(&voice.letters.spell(mv.san)),
            Self::Move(_, mv) => mv.played.named().fmt(f),
            Self::NumberedMove(voice, mv) => {
                write!(f, "{} {}", voice.number(mv.turn), Self::Move(voice, mv))
            }
            Self::Verbatim(text) => f.write_str(&printable(text)),
        }
    }
}

impl Voice {
    pub(crate) fn of(display: DisplayOptions) -> Self {
        let naming = if display.style == Style::Words { Naming::Spoken } else { Naming::Written };
        let locale = Locale { language: display.language, spoken: naming == Naming::Spoken };
        Self {
            locale,
            naming,
            algebraic: display.notation == Notation::San,
            letters: display.letters,
        }
    }

    pub(crate) fn say(self, what: impl Into<Argument>) -> String {
        self.locale.say(what)
    }

    /// Appends a message and a line end.
    pub(crate) fn tell(self, out: &mut String, what: impl Into<Argument>) {
        out.extend([&self.say(what), "\n"]);
    }

    /// The move or pass that leads to `node`.
    pub(crate) fn ply(self, tree: &Tree, node: NodeId) -> String {
        match written_move(tree, node) {
            Some(mv) => self.mv(&mv).to_string(),
            None => if self.algebraic { san::PASS } else { "pass" }.to_owned(),
        }
    }

    pub(crate) fn numbered_ply(self, tree: &Tree, node: NodeId) -> String {
        format!("{} {}", self.number(tree.turn_at(node) - 1), self.ply(tree, node))
    }

    fn number(self, turn: u64) -> String {
        if self.algebraic { san::number(turn) } else { format!("Turn {turn}:") }
    }

    /// Whether the words are for a screen reader.
    pub(crate) fn is_spoken(self) -> bool {
        self.naming == Naming::Spoken
    }

    pub(crate) fn piece(self, name: Name) -> Span<'static> {
        Span::Piece(self.naming, name)
    }

    /// `W-Q and W-BF`
    pub(crate) fn pieces(self, names: &[Name], conjunction: &str) -> String {
        self.naming.list(names, conjunction)
    }

    /// `W-kG on F3`
    pub(crate) fn placed(self, square: Square, name: Name) -> String {
        format!("{} on {}", self.piece(name), Span::Square(square))
    }

    pub(crate) fn mv(self, mv: &WrittenMove) -> Span<'_> {
        Span::Move(self, mv)
    }

    pub(crate) fn numbered(self, mv: &WrittenMove) -> Span<'_> {
        Span::NumberedMove(self, mv)
    }

    /// `PE E4, PE E5, kG F3`, or `1. e4 e5 2. Nf3`.
    pub(crate) fn line(self, moves: &[WrittenMove]) -> String {
        if !self.algebraic {
            return words::joined(moves.iter().map(|mv| self.mv(mv)), ", ");
        }
        let spans = moves.iter().enumerate().map(|(index, mv)| {
            let needs_number = index == 0 || mv.played.piece.colour.is_white();
            if needs_number { self.numbered(mv) } else { self.mv(mv) }
        });
        words::joined(spans, " ")
    }
}
