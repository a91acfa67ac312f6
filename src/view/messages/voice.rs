//! How pieces and moves are told: by name or in algebraic notation, to the eye or to the ear.

use shakmaty::{Role, Square};

use crate::catalogue::{Argument, Locale, Squares, message, word};
use crate::game::{NodeId, Tree};
use crate::notation::letters::{ENGLISH, Letters};
use crate::notation::san::{self, WrittenMove, written_move};
use crate::plain_words;
use crate::repl::{DisplayOptions, Notation, Style};
use crate::rules::words::{ByName, Namer};
use crate::rules::{Name, NamedMove, Position};

/// The players' choices that bear on wording.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Voice {
    pub(crate) locale: Locale,
    pub(crate) letters: &'static Letters,
}

impl Voice {
    pub(crate) fn of(display: DisplayOptions) -> Self {
        let spoken = display.style == Style::Words;
        let algebraic = display.notation == Notation::San;
        let locale =
            Locale { language: display.language, spoken, algebraic, squares: display.squares };
        Self { locale, letters: display.letters }
    }

    /// English and algebraic, whatever the players have chosen.
    pub(crate) fn for_files() -> Self {
        let locale = Locale { algebraic: true, ..Locale::default() };
        Self { locale, letters: ENGLISH }
    }

    /// For a place that has room only for `Nf3`.
    pub(crate) fn in_san(self) -> Self {
        let locale =
            Locale { spoken: false, algebraic: true, squares: Squares::Letters, ..self.locale };
        Self { locale, ..self }
    }

    pub(crate) fn say(self, what: impl Into<Argument>) -> String {
        self.locale.say(what)
    }

    /// Appends a message and a line end.
    pub(crate) fn tell(self, out: &mut String, what: impl Into<Argument>) {
        out.extend([&self.say(what), "\n"]);
    }

    /// An English command with its argument, as it is typed in the chosen language.
    pub(crate) fn command(self, line: &str) -> String {
        plain_words::local_line(self.locale.language, line)
    }

    /// Whether the words are for a screen reader.
    pub(crate) fn is_spoken(self) -> bool {
        self.locale.spoken
    }

    /// Whether moves are algebraic, and not by name.
    pub(crate) fn is_algebraic(self) -> bool {
        self.locale.algebraic
    }

    pub(crate) fn spells_san(self) -> bool {
        self.locale.spells_san()
    }

    /// For what is said about one position.
    pub(crate) fn at(self, position: &Position) -> PositionVoice<'_> {
        PositionVoice { voice: self, position }
    }

    /// A move as it can be typed: `kG F3`, `Nf3` or `knight G1 to F3`.
    pub(crate) fn mv(self, mv: &WrittenMove) -> String {
        let played = mv.played;
        if self.spells_san() {
            return self.letters.spell(mv.san);
        }
        if !self.is_algebraic() || played.mv.is_castle() {
            return self.say(played.named());
        }
        let (kind, from, to) = (played.mv.role(), played.from(), played.mv.to());
        let mv = message!("word-move", kind, from, to, captures = played.captured.is_some());
        match played.mv.promotion() {
            Some(kind) => self.say(message!("word-promotion", mv, kind)),
            None => self.say(mv),
        }
    }

    /// `Turn 2: kG F6`, or `1... Nf6`.
    pub(crate) fn numbered(self, mv: &WrittenMove) -> String {
        self.at_turn(mv.turn, self.mv(mv))
    }

    /// The move or pass that leads to `node`.
    pub(crate) fn ply(self, tree: &Tree, node: NodeId) -> String {
        match written_move(tree, node) {
            Some(mv) => self.mv(&mv),
            None if self.spells_san() => san::PASS.to_owned(),
            None => self.say(message!("move-pass")),
        }
    }

    pub(crate) fn numbered_ply(self, tree: &Tree, node: NodeId) -> String {
        self.at_turn(tree.turn_at(node) - 1, self.ply(tree, node))
    }

    /// Puts the number of a turn before its move.
    pub(crate) fn at_turn(self, turn: u64, mv: String) -> String {
        if self.is_algebraic() {
            format!("{} {mv}", san::number(turn))
        } else {
            self.say(message!("move-at-turn", turn, mv))
        }
    }

    /// `PE E4, PE E5, kG F3`, or `1. e4 e5 2. Nf3`.
    pub(crate) fn line(self, moves: &[WrittenMove]) -> String {
        self.sequence(moves.iter().map(|mv| (mv.turn, self.mv(mv))))
    }

    /// Joins moves that follow one another, each given with its turn.
    pub(crate) fn sequence(self, moves: impl Iterator<Item = (u64, String)>) -> String {
        let numbered = moves.enumerate().map(|(index, (turn, mv))| {
            let needs_number = self.spells_san() && (index == 0 || turn % 2 == 1);
            if needs_number { self.at_turn(turn, mv) } else { mv }
        });
        numbered.collect::<Vec<_>>().join(if self.spells_san() { " " } else { ", " })
    }
}

/// Without names, a piece is told by its square and a move depends on the others that are legal.
#[derive(Clone, Copy)]
pub(crate) struct PositionVoice<'a> {
    voice: Voice,
    position: &'a Position,
}

impl PositionVoice<'_> {
    /// Where a piece stands, if that has to be said.
    fn square(self, name: Name) -> Option<Square> {
        let mut pieces = self.position.pieces(self.position.board().by_color(name.colour));
        pieces
            .find(|&(_, other)| self.voice.is_algebraic() && other == name)
            .map(|(square, _)| square)
    }

    /// A line that is offered. If it is a move by name, it is told as any other move would be.
    pub(crate) fn suggestion(self, line: &str) -> Argument {
        let moves = self.position.legal_moves().into_iter().map(|mv| self.position.named(mv));
        let mut same = moves.filter(|named| named.to_string() == line);
        same.next().map_or_else(|| self.voice.command(line).into(), |named| self.mv(named))
    }
}

impl Namer for PositionVoice<'_> {
    fn piece(&self, name: Name) -> Argument {
        self.square(name).map_or_else(|| name.into(), |square| word::placed(name, square).into())
    }

    fn label(&self, name: Name) -> Argument {
        match (self.square(name), name.role()) {
            (None, _) => ByName.label(name),
            (Some(_), _) if !self.voice.spells_san() => self.piece(name),
            (Some(square), Role::Pawn) => square.into(),
            (Some(square), role) => {
                self.voice.letters.spell(format_args!("{}{square}", role.upper_char())).into()
            }
        }
    }

    fn mv(&self, named: NamedMove) -> Argument {
        self.voice.mv(&WrittenMove::new(self.position, named.mv)).into()
    }
}
