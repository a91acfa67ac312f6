//! The grammar of a move: who goes, from where, which way or to where, taking what, becoming what.

use shakmaty::{Bitboard, Rank, Role, Square};

use super::course::Course;
use super::pieces::{Group, Reader};
use super::tokens::Token::{self, Kind, Term};
use super::tokens::has;
use crate::rules::movement::origin;
use crate::rules::{Position, Refusal};

/// All that a sentence said of a move.
#[derive(Debug, Default)]
pub(super) struct Description {
    pub(super) mover: Option<Group>,
    pub(super) from: Option<Square>,
    pub(super) to: Option<Square>,
    /// The rank or file that the move ends on.
    pub(super) line: Option<Bitboard>,
    /// Whether the square came without `to`. With no piece said, that is a pawn's move.
    pub(super) bare: bool,
    pub(super) course: Course,
    /// The squares of the pieces that may be taken, if the move is a capture.
    pub(super) victims: Option<Bitboard>,
    pub(super) en_passant: bool,
    /// Whether the move was picked out by its check, as in `check with the bishop`.
    pub(super) checks: bool,
    /// Whether the move is to stand in the way of a check.
    pub(super) blocks: bool,
    pub(super) promotes: bool,
    pub(super) promotion: Option<Role>,
    /// A reason that the words give by themselves, such as a square off the board.
    pub(super) fault: Option<Refusal>,
}

impl Description {
    /// Whether the end of the move was said, other than by a course.
    pub(super) fn has_goal(&self) -> bool {
        self.to.is_some() || self.line.is_some() || self.victims.is_some() || self.en_passant
    }

    pub(super) fn goes_somewhere(&self) -> bool {
        let has_effect = self.promotes || self.checks || self.blocks;
        self.has_goal() || self.course.is_said() || has_effect || self.fault.is_some()
    }

    fn has_mover(&self) -> bool {
        self.mover.is_some() || self.from.is_some()
    }
}

/// `None` unless every token has its place in one move.
pub(super) fn read(position: &Position, tokens: &[Token]) -> Option<Description> {
    let mut reader = Reader::new(position);
    if has(tokens, &["take"]) {
        reader.pawns = squares_of_captures(position);
    }
    let mut parser =
        Parser { reader, rest: tokens, said: Description::default(), has_victim: false };
    while !parser.rest.is_empty() {
        parser.clause()?;
    }
    let mut said = parser.said;
    if has(tokens, &["push"]) && !said.has_goal() && !said.course.is_said() {
        said.course.add(Term("forward"));
    }
    // `put my knight back` wishes a move undone, and by then it is the other side's turn.
    if has(tokens, &["put"]) && !said.has_goal() && !has(tokens, &["forward", "NUMBER"]) {
        return None;
    }
    let is_complete = if !said.goes_somewhere() {
        // `move kB` is as likely a slip for `moves kB`.
        said.has_mover() && matches!(tokens, [Term("move"), _, _, ..])
    } else if said.has_mover() || said.to.is_some() || said.line.is_some() || said.en_passant {
        true
    } else {
        // `get going` and `take it back` are no captures.
        (parser.has_victim || (said.promotes && tokens.len() > 1)) && !said.course.is_said()
    };
    (is_complete && said.course.is_clear()).then_some(said)
}

fn squares_of_captures(position: &Position) -> Bitboard {
    let captures = position.legal_moves().into_iter().filter(|mv| mv.is_capture());
    captures.flat_map(|mv| [origin(mv), mv.to()]).collect()
}

struct Parser<'a> {
    reader: Reader<'a>,
    rest: &'a [Token<'a>],
    said: Description,
    /// Whether `take` had an object.
    has_victim: bool,
}

impl Parser<'_> {
    fn clause(&mut self) -> Option<()> {
        let is_becoming = self.said.promotes && !self.next_is(&["my", "the", "pawn"]);
        if self.said.mover.is_none()
            && !(is_becoming || self.ends_in_promotion())
            && let Some(group) = self.reader.read(&mut self.rest)
        {
            self.said.mover = Some(group);
            return Some(());
        }
        let (&token, rest) = self.rest.split_first()?;
        self.rest = rest;
        match token {
            Term("move" | "put" | "do" | "push" | "step" | "the" | "a") => {}
            Term("moves") if self.said.has_mover() => {}
            Term("it") if self.said.has_mover() || self.said.promotes => {}
            Term("white") if self.reader.side.is_white() => {}
            Term("black") if self.reader.side.is_black() => {}
            // The position says whether it is check, as it does for a plus sign.
            Term("check" | "checkmate") if self.said.goes_somewhere() => {}
            Term("check") if self.next_is(&["with"]) => self.said.checks = true,
            Term("block") if self.reader.position.checkers().any() => self.said.blocks = true,
            Term("take") => self.capture()?,
            Term("with") => self.instrument()?,
            Term("from") => {
                let from = self.square()?;
                set_once(&mut self.said.from, from)?;
            }
            Term("to") => self.destination()?,
            Term("on") if self.next_is(&["SQUARE"]) => {}
            Term("en-passant") => self.said.en_passant = true,
            Term("promote") => self.said.promotes = true,
            Token::Square(square) => self.loose_square(square)?,
            Token::OffBoard if self.said.has_mover() => {
                self.said.fault = Some(Refusal::OutOfBounds)
            }
            Kind(role) => self.becomes(role)?,
            Term("castle") => self.becomes(Role::Rook)?,
            _ => self.said.course.add(token).then_some(())?,
        }
        Some(())
    }

    fn next_is(&self, terms: &[&str]) -> bool {
        self.rest.first().is_some_and(|next| next.is_any(terms))
    }

    fn square(&mut self) -> Option<Square> {
        while self.next_is(&["the", "step"]) {
            self.rest = &self.rest[1..];
        }
        let [Token::Square(square), rest @ ..] = self.rest else { return None };
        self.rest = rest;
        Some(*square)
    }

    /// `row 4`, `the fourth row` or `the d file`.
    fn line(&mut self) -> Option<Bitboard> {
        let rank = |number: u8| Bitboard::from(Rank::new(u32::from(number - 1)));
        let (line, rest) = match self.rest {
            [Term("rank"), Token::Number(number @ 1..=8), rest @ ..] => (rank(*number), rest),
            [Term("nth"), Token::Number(number @ 1..=8), Term("rank"), rest @ ..] => {
                // Black may count from either side.
                let own = self.reader.side.fold_wb(*number, 9 - number);
                (rank(*number) | rank(own), rest)
            }
            [Token::File(file), Term("file"), rest @ ..]
            | [Term("file"), Token::File(file), rest @ ..] => (Bitboard::from(*file), rest),
            _ => return None,
        };
        self.rest = rest;
        Some(line)
    }

    /// Whether what is left is the new kind, as in `a7 to a8 queen`.
    fn ends_in_promotion(&self) -> bool {
        let position = self.reader.position;
        let own = position.own_pieces();
        let is_last = |square: Square| square.rank() == (!position.mover()).backrank();
        match *self.rest {
            [Token::Square(to), Kind(_)] => is_last(to) && !own.contains(to),
            [Kind(_)] => self.said.to.is_some_and(is_last),
            _ => false,
        }
    }

    fn destination(&mut self) -> Option<()> {
        if let Some(to) = self.square() {
            return set_once(&mut self.said.to, to);
        }
        if let Some(line) = self.line() {
            return set_once(&mut self.said.line, line);
        }
        match self.rest {
            [Token::OffBoard, rest @ ..] => {
                self.said.fault = Some(Refusal::OutOfBounds);
                self.rest = rest;
            }
            [Term("my"), rest @ ..] if matches!(rest, [Term("left" | "right"), ..]) => {
                self.rest = rest;
            }
            [Kind(_), ..] | [Term("a"), Kind(_), ..] if self.said.has_goal() => {
                self.said.promotes = true;
            }
            // `rook to 3` may mean a rank or a distance.
            [Token::Number(_), ..] => return None,
            // `knight to queen` says neither a square nor a capture.
            [] | [Kind(_), ..] if !self.said.promotes => return None,
            _ => {}
        }
        Some(())
    }

    /// A square with no word before it to say whether the move starts or ends there.
    fn loose_square(&mut self, square: Square) -> Option<()> {
        let onward = [
            "to", "SQUARE", "take", "NUMBER", "forward", "back", "left", "right", "diagonal",
            "edge",
        ];
        let next_to_kind = matches!(self.rest, [Term("to"), Kind(_) | Term("a"), ..]);
        let goes_on = has(self.rest, &onward);
        let is_own = self.reader.position.own_pieces().contains(square);
        let holds_mover = match &self.said.mover {
            Some(group) => group.squares.contains(square) && !self.rest.is_empty(),
            None => is_own,
        };
        let starts = (goes_on && !next_to_kind && !self.said.promotes) || holds_mover;
        if starts && self.said.from.is_none() && !self.said.has_goal() {
            self.said.from = Some(square);
            return Some(());
        }
        self.said.bare = true;
        set_once(&mut self.said.to, square)
    }

    fn capture(&mut self) -> Option<()> {
        let position = self.reader.position;
        // `take my knight to f3` takes nothing.
        if self.next_is(&["my"]) {
            let goes_to = |pair: &[Token]| matches!(pair, [Term("to"), Token::Square(_)]);
            return self.rest.windows(2).any(goes_to).then_some(());
        }
        let length = self.rest.len();
        let mut victims = position.board().by_color(!position.mover());
        if let Some(group) =
            (Reader { side: !position.mover(), ..self.reader }).read(&mut self.rest)
        {
            if group.side == position.mover() {
                return None;
            }
            victims = group.squares;
            self.said.fault = self.said.fault.take().or(group.lost);
        } else if let [Term("on"), Token::Square(square), rest @ ..]
        | [Token::Square(square), rest @ ..] = self.rest
        {
            victims = Bitboard::from(*square);
            self.rest = rest;
        } else if self.next_is(&["it"]) {
            self.rest = &self.rest[1..];
        }
        self.has_victim = self.rest.len() < length;
        set_once(&mut self.said.victims, victims)
    }

    /// The piece after `with`.
    fn instrument(&mut self) -> Option<()> {
        if let Some(group) = self.reader.read(&mut self.rest) {
            return set_once(&mut self.said.mover, group);
        }
        match self.square() {
            Some(from) => set_once(&mut self.said.from, from),
            None => self.next_is(&["check", "checkmate"]).then_some(()),
        }
    }

    fn becomes(&mut self, role: Role) -> Option<()> {
        let is_pawn = self
            .said
            .mover
            .as_ref()
            .is_none_or(|group| group.squares.intersects(self.reader.position.board().pawns()));
        if !is_pawn || role == Role::Pawn || !self.said.goes_somewhere() {
            return None;
        }
        self.said.promotes = true;
        set_once(&mut self.said.promotion, role)
    }
}

/// `None` if the sentence has already said this part.
fn set_once<T>(part: &mut Option<T>, value: T) -> Option<()> {
    part.replace(value).is_none().then_some(())
}
