//! The coach's phrases for pieces, moves and lines, in the players' notation.

use shakmaty::san::{San, Suffix};
use shakmaty::{Color, Role, Square};

use crate::catalogue::{Argument, Message, message, word};
use crate::coach::square_of;
use crate::notation::san::WrittenMove;
use crate::rules::{Name, Position, landing};
use crate::view::messages::voice::Voice;

#[derive(Clone, Copy)]
pub(crate) struct Narrator {
    pub(super) voice: Voice,
    /// The side whose pieces are "your" pieces.
    listener: Option<Color>,
}

/// The values of `$owner` in `coach.ftl` that do not name a side.
pub(super) const KNOWN: &str = "known";
const SAME: &str = "same";
const SOME: &str = "some";

impl Narrator {
    pub(crate) fn to(listener: Color, voice: Voice) -> Self {
        Self { voice, listener: Some(listener) }
    }

    pub(super) fn neutral(voice: Voice) -> Self {
        Self { voice, listener: None }
    }

    /// Whether moves are written in algebraic notation. A screen reader gets words in any case.
    pub(crate) fn is_algebraic(self) -> bool {
        self.voice.spells_san()
    }

    pub(super) fn owner(self, side: Color) -> &'static str {
        if self.listener == Some(side) { "you" } else { side.fold_wb("white", "black") }
    }

    /// Appends sentences as one line.
    pub(super) fn tell(self, out: &mut String, sentences: impl IntoIterator<Item = Message>) {
        self.voice.tell(out, Argument::joined(sentences, " "));
    }

    /// `your knight`
    pub(super) fn piece(self, name: Name) -> Message {
        phrase(self.owner(name.colour), name, None)
    }

    /// `your knight on F3`
    pub(super) fn piece_on(self, name: Name, square: Square) -> Message {
        phrase(self.owner(name.colour), name, Some(square))
    }

    /// With its square if its side has another of that kind.
    pub(super) fn piece_in(self, position: &Position, name: Name) -> Message {
        phrase(self.owner(name.colour), name, telling_square(position, name))
    }

    /// Pieces of one side: `Black's king`, `rook on A8`.
    pub(super) fn pieces_in(self, position: &Position, names: &[Name]) -> Vec<Message> {
        let item = |(index, &name): (usize, &Name)| {
            let owner = if index == 0 { self.owner(name.colour) } else { SAME };
            phrase(owner, name, telling_square(position, name))
        };
        names.iter().enumerate().map(item).collect()
    }

    /// Pieces of one side, sorted by kind, as an amount: `Black's rook and two pawns`.
    pub(super) fn material(self, names: &[Name]) -> Argument {
        let item = |(index, alike): (usize, &[Name])| {
            let (side, kind, count) = (alike[0].colour, alike[0].role(), alike.len());
            let owner = match kind {
                Role::Pawn => SOME,
                _ if index > 0 => SAME,
                _ => self.owner(side),
            };
            if count == 1 {
                return phrase(owner, alike[0], None);
            }
            let noun = message!("coach-kinds", kind);
            message!("coach-pieces", owner, side, kind, noun, count, number = number(count))
        };
        Argument::and(names.chunk_by(|a, b| a.role() == b.role()).enumerate().map(item))
    }

    /// A move that can be played now: `kG F3`, `2. Nf3`, or `moving your knight to F3`.
    pub(super) fn playable(self, mv: &WrittenMove) -> Argument {
        if self.voice.is_spoken() || self.is_algebraic() {
            return self.described(mv);
        }
        match wing(mv) {
            Some(_) => mv.played.named().into(),
            None => self.voice.mv(mv).into(),
        }
    }

    /// A move that is not to be typed: `moving White's knight to F3`, or `2. Nf3`.
    pub(super) fn described(self, mv: &WrittenMove) -> Argument {
        if self.is_algebraic() {
            return self.voice.numbered(mv).into();
        }
        let (piece, to) = (self.mover(mv), landing(mv.played.mv));
        Argument::from(match (wing(mv), mv.played.mv.promotion(), mv.played.captured) {
            (Some(wing), ..) => message!("coach-move-castles", wing),
            (_, Some(kind), _) => {
                message!("coach-move-promotes", piece, to, kind, noun = word::kind(kind))
            }
            (.., Some(victim)) => {
                message!("coach-move-takes", piece, victim = self.victim(mv, victim))
            }
            _ => message!("coach-move-goes", piece, to),
        })
    }

    /// A move of the game, at the start of a sentence: `Turn 3: moving White's knight to F3`.
    pub(super) fn at_turn(self, mv: &WrittenMove) -> Argument {
        match self.described(mv) {
            notation if self.is_algebraic() => notation,
            described if self.voice.is_algebraic() => {
                message!("coach-move-at-number", number = mv.turn.div_ceil(2), mv = described)
                    .into()
            }
            described => message!("coach-move-at-turn", turn = mv.turn, mv = described).into(),
        }
    }

    /// `White's knight goes to F3`
    pub(crate) fn event(self, mv: &WrittenMove, previous: Option<&WrittenMove>) -> Message {
        let (piece, to) = (self.mover(mv), landing(mv.played.mv));
        let is_in_check = previous.is_some_and(|previous| previous.san.suffix.is_some());
        let effect = match mv.san.suffix {
            _ if mv.played.mv.is_en_passant() => "en-passant",
            // A mate in one is named by the sentence around it.
            Some(Suffix::Checkmate) if previous.is_some() => "mate",
            Some(Suffix::Check) => "check",
            None if is_in_check && mv.played.piece.role() != Role::King => "block",
            _ => "none",
        };
        let victim = mv.played.captured.map(|victim| self.victim(mv, victim));
        match (wing(mv), mv.played.mv.promotion().map(|kind| (kind, word::kind(kind))), victim) {
            (Some(wing), ..) => message!("coach-event-castles", piece, wing),
            (_, Some((kind, noun)), Some(victim)) => {
                message!("coach-event-takes-and-promotes", piece, victim, kind, noun)
            }
            (_, Some((kind, noun)), None) => {
                message!("coach-event-promotes", piece, to, kind, noun)
            }
            (.., Some(victim)) => message!("coach-event-takes", piece, victim, effect),
            _ => message!("coach-event-goes", piece, to, effect),
        }
    }

    /// A clause for each move of a line.
    pub(super) fn events(self, line: &[WrittenMove]) -> Vec<Message> {
        let previous = |ply: usize| line.get(ply.checked_sub(1)?);
        line.iter().enumerate().map(|(ply, mv)| self.event(mv, previous(ply))).collect()
    }

    /// A line inside a sentence. In words, only its first move is told if it has more than `most`.
    pub(super) fn line(self, line: &[WrittenMove], most: usize) -> Argument {
        if self.is_algebraic() {
            return self.voice.line(line).into();
        }
        let mut events = self.events(line);
        if events.len() > most {
            return message!("coach-events-start", event = events.swap_remove(0)).into();
        }
        in_turn(events)
    }

    /// With its square if another piece of its kind could make the move.
    fn mover(self, mv: &WrittenMove) -> Message {
        let is_ambiguous = matches!(mv.san.san, San::Normal { file, rank, .. } if file.is_some() || rank.is_some());
        let piece = mv.played.piece;
        phrase(self.owner(piece.colour), piece, is_ambiguous.then(|| mv.played.from()))
    }

    fn victim(self, mv: &WrittenMove, victim: Name) -> Message {
        let (from, to) = (mv.played.from(), mv.played.mv.to());
        let rank = if mv.played.mv.is_en_passant() { from.rank() } else { to.rank() };
        let owner = if self.listener == Some(victim.colour) { "you" } else { KNOWN };
        phrase(owner, victim, Some(Square::from_coords(to.file(), rank)))
    }
}

/// `a, b, and then c`
pub(super) fn in_turn(mut events: Vec<Message>) -> Argument {
    match events.pop() {
        Some(last) if !events.is_empty() => {
            message!("coach-events", earlier = Argument::joined(events, ", "), last).into()
        }
        only => Argument::joined(only, ""),
    }
}

/// A move at the start of a sentence. Notation keeps its small letters.
pub(super) fn capitalised(mv: Argument) -> Argument {
    match mv {
        typed @ Argument::Text(_) => typed,
        phrase => message!("coach-capitalised", phrase).into(),
    }
}

/// `two`
pub(super) fn number(count: impl Into<Argument>) -> Message {
    message!("coach-number", count = count.into())
}

pub(super) fn phrase(owner: &'static str, name: Name, square: Option<Square>) -> Message {
    let (side, kind, noun) = (name.colour, name.role(), word::kind(name.role()));
    match square {
        Some(square) => message!("coach-piece-on", owner, side, kind, noun, square),
        None => message!("coach-piece", owner, side, kind, noun),
    }
}

/// The piece's square, if that is needed to tell it from another.
fn telling_square(position: &Position, name: Name) -> Option<Square> {
    let alike = position.board().by_piece(name.role().of(name.colour));
    square_of(position, name).filter(|_| alike.more_than_one() || name.role() == Role::Pawn)
}

fn wing(mv: &WrittenMove) -> Option<&'static str> {
    let side = mv.played.mv.castling_side()?;
    Some(if side.is_king_side() { "short" } else { "long" })
}
