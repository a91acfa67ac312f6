//! The grammar of a move, which turns tokens into a description.

mod places;

use shakmaty::{Bitboard, Move, Role, Square};

use super::description::Description;
use super::effect::Effect;
use super::pieces::{Group, GroupParser, ahead_of, around};
use super::tokens::Token::{self, Kind, Term};
use super::tokens::has;
use crate::rules::movement::origin;
use crate::rules::{Position, Refusal};

/// `None` unless every token has its place in one move.
pub(super) fn read(
    position: &Position,
    last_move: Option<Move>,
    tokens: &[Token],
) -> Option<Description> {
    let mut groups = GroupParser::new(position);
    if has(tokens, &["take"]) {
        groups.pawns = squares_of_captures(position);
    }
    let said = Description::default();
    let mut parser = Parser { position, groups, last_move, rest: tokens, said, has_victim: false };
    while !parser.rest.is_empty() {
        parser.clause()?;
    }
    let mut said = parser.said;
    // `give check` and `check with the bishop` ask for one, but `check e5` asks to look.
    let is_check = |effect: &Effect| matches!(effect, Effect::Check | Effect::Checkmate);
    let is_order = has(tokens, &["do", "with", "so"]) || (said.has_mover() && said.to.is_some());
    if said.effects.iter().any(is_check) && !is_order {
        return None;
    }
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
    } else if said.has_mover() || said.to.is_some() || said.area.is_some() || said.en_passant {
        true
    } else {
        // `get going` and `take it back` are no captures, and `block` alone is no order.
        let has_effect = (said.promotes || !said.effects.is_empty()) && tokens.len() > 1;
        (parser.has_victim || has_effect) && !said.course.is_said()
    };
    (is_complete && said.course.is_clear()).then_some(said)
}

fn squares_of_captures(position: &Position) -> Bitboard {
    let captures = position.legal_moves().into_iter().filter(|mv| mv.is_capture());
    captures.flat_map(|mv| [origin(mv), mv.to()]).collect()
}

struct Parser<'a> {
    position: &'a Position,
    groups: GroupParser<'a>,
    last_move: Option<Move>,
    rest: &'a [Token<'a>],
    said: Description,
    /// Whether `take` had an object.
    has_victim: bool,
}

impl Parser<'_> {
    fn clause(&mut self) -> Option<()> {
        let is_becoming = self.said.promotes && !self.next_is(&["my", "the", "pawn"]);
        // After `take`, only `with` brings in the mover.
        if self.said.mover.is_none()
            && !(is_becoming || self.ends_in_promotion() || self.said.victims.is_some())
            && let Some(group) = self.groups.read(&mut self.rest)
        {
            self.said.mover = Some(group);
            return Some(());
        }
        let (&token, rest) = self.rest.split_first()?;
        self.rest = rest;
        let mover = self.position.mover();
        match token {
            Term("move" | "put" | "do" | "push" | "step" | "the" | "a" | "so") => {}
            Term("moves") if self.said.has_mover() => {}
            Term("it") if self.said.has_mover() || self.said.promotes => {}
            Term("it") if self.next_is(&["to", "on", "with", "towards", "beside"]) => {}
            Term("adverb") if !self.next_is(&["SQUARE", "PIECE", "the", "my"]) => {}
            Term("again") if self.said.goes_somewhere() => {}
            Term("white") if mover.is_white() => {}
            Term("black") if mover.is_black() => {}
            Term("and" | "then") => self.conjunction(token)?,
            Term("check") => self.claim(Effect::Check),
            Term("checkmate") => self.claim(Effect::Checkmate),
            Term("block") if self.position.checkers().any() => {
                self.said.effects.push(Effect::Block)
            }
            Term("safety") => self.said.effects.push(Effect::Safety),
            Term("attack" | "fork") => self.attack(Effect::Attack)?,
            Term("pin" | "skewer") => self.attack(Effect::Pin)?,
            Term("towards") => {
                let goals = self.place()?;
                self.said.effects.push(Effect::Approach(goals));
            }
            Term("by") if self.next_is(&["NUMBER"]) => {}
            Term("beside" | "by") => {
                let neighbours = around(self.place()?);
                set_once(&mut self.said.area, neighbours)?;
            }
            Term("front") => {
                let behind = self.groups.read(&mut self.rest)?;
                set_once(&mut self.said.area, ahead_of(&behind))?;
            }
            Term("between") => self.between()?,
            Term("take") => self.capture()?,
            Term("recapture") => self.recapture()?,
            Term("with") => self.instrument()?,
            Term("from") => {
                let from = self.square()?;
                set_once(&mut self.said.from, from)?;
            }
            Term("to") => self.destination()?,
            Term("on") if self.next_is(&["SQUARE"]) => {}
            Term("on") => {
                let area = self.area()?;
                set_once(&mut self.said.area, area)?;
            }
            Term("en-passant") => self.said.en_passant = true,
            Term("promote") => self.said.promotes = true,
            Token::File(file) if self.next_is(&["take"]) => {
                set_once(&mut self.said.mover, Group::of_letter(self.position, file))?;
            }
            Token::Square(square) => self.loose_square(square)?,
            Token::OffBoard if self.said.has_mover() => {
                self.said.fault = Some(Refusal::OutOfBounds)
            }
            Kind(role) => self.becomes(role)?,
            Term("castle") => self.becomes(Role::Rook)?,
            // `one rook left` counts pieces.
            Token::Number(_) if self.next_is(&["KIND", "castle", "piece"]) => return None,
            _ => self.said.course.add(token).then_some(())?,
        }
        Some(())
    }

    fn next_is(&self, terms: &[&str]) -> bool {
        self.rest.first().is_some_and(|next| next.is_any(terms))
    }

    /// Passes over the next token if it is one of the terms.
    fn skip(&mut self, terms: &[&str]) -> bool {
        let is_next = self.next_is(terms);
        self.rest = &self.rest[usize::from(is_next)..];
        is_next
    }

    /// `and` and `then` may join the parts of one move, but never two moves.
    fn conjunction(&mut self, word: Token) -> Option<()> {
        let said = &self.said;
        let is_outcome = self.next_is(&["promote", "check", "checkmate", "KIND"])
            || matches!(self.rest, [Term("do"), Term("check" | "checkmate"), ..]);
        let is_leg = self.next_is(&["NUMBER", "forward", "back", "left", "right", "sideways"]);
        let is_joined = if !said.goes_somewhere() {
            self.next_is(&["move", "push", "take", "attack"]) || is_outcome
        } else if is_leg && said.course.is_said() {
            word.is("and") || self.said.course.add(word)
        } else {
            is_outcome || (said.to.is_some() && word.is("and") && self.next_is(&["take"]))
        };
        is_joined.then_some(())
    }

    /// Whether what is left is the new kind, as in `a7 to a8 queen`.
    fn ends_in_promotion(&self) -> bool {
        match *self.rest.strip_suffix(&[Term("check")]).unwrap_or(self.rest) {
            [Token::Square(to), Kind(_)] => {
                self.is_far_side(to) && !self.position.own_pieces().contains(to)
            }
            [Kind(_)] => self.said.to.is_some_and(|to| self.is_far_side(to)),
            _ => false,
        }
    }

    fn is_far_side(&self, square: Square) -> bool {
        square.rank() == (!self.position.mover()).backrank()
    }

    fn may_be_pawn(&self) -> bool {
        let movers = self.said.mover.as_ref().map_or(Bitboard::FULL, |group| group.squares);
        let from = self.said.from.map_or(Bitboard::FULL, Bitboard::from);
        (movers & from).intersects(self.position.board().pawns())
    }

    fn capture(&mut self) -> Option<()> {
        let (board, opponent) = (self.position.board(), !self.position.mover());
        if self.skip(&["recapture"]) {
            self.recapture()?;
        }
        let length = self.rest.len();
        if matches!(self.rest, [Term("on"), Token::Square(_), ..]) {
            self.skip(&["on"]);
        }
        let mut victims = board.by_color(opponent);
        if let Some(group) = self.groups.of_side(opponent).read(&mut self.rest) {
            if group.side != opponent {
                return None;
            }
            // In `pawn takes a8 queen` the kind is never the promotion, so that is asked for.
            let is_pawn = self.said.has_mover() && self.may_be_pawn();
            let promoting = group.place.filter(|&to| is_pawn && self.is_far_side(to));
            victims = promoting.map_or(group.squares, Bitboard::from);
            self.said.fault = self.said.fault.take().or(group.lost);
        } else if let [Token::Square(square), rest @ ..] = self.rest {
            victims = Bitboard::from(*square);
            self.rest = rest;
        } else if let [Token::File(file), rest @ ..] = self.rest {
            victims &= board.pawns() & Bitboard::from(*file);
            self.rest = rest;
        } else {
            self.skip(&["it", "their"]);
        }
        self.has_victim |= self.rest.len() < length;
        set_once(&mut self.said.victims, victims)
    }

    /// The capture is of the piece that has just captured.
    fn recapture(&mut self) -> Option<()> {
        self.has_victim = true;
        match self.last_move {
            Some(last) => {
                set_once(&mut self.said.area, last.is_capture().then_some(last.to())?.into())
            }
            None => Some(()),
        }
    }

    /// `attack the king and the rook`, `guard my knight`, `pin the queen to her king`.
    fn attack(&mut self, effect: fn(Bitboard) -> Effect) -> Option<()> {
        let mover = self.position.mover();
        let side = if self.skip(&["own"]) { mover } else { !mover };
        let groups = self.groups.of_side(side);
        let targets = groups.read_place(&mut self.rest).or_else(|| {
            self.skip(&["it", "their"]).then(|| self.position.board().by_color(side))
        })?;
        self.said.effects.push(effect(targets));
        if let [Term(link @ ("and" | "to")), rest @ ..] = self.rest
            && let mut rest = rest
            && let Some(more) = groups.read(&mut rest)
        {
            self.said.effects.extend((*link == "and").then(|| effect(more.squares)));
            self.rest = rest;
        }
        Some(())
    }

    /// `check`, perhaps `to the black king`.
    fn claim(&mut self, effect: Effect) {
        if self.said.goes_somewhere() {
            self.said.claim = Some(effect);
        } else {
            self.said.effects.push(effect);
        }
        let mut rest = self.rest.strip_prefix(&[Term("to")]).unwrap_or(self.rest);
        let opponent = !self.position.mover();
        let group = self.groups.of_side(opponent).read(&mut rest);
        if group.is_some_and(|group| group.side == opponent && group.role == Some(Role::King)) {
            self.rest = rest;
        }
    }

    /// The piece after `with`.
    fn instrument(&mut self) -> Option<()> {
        if let Some(group) = self.groups.read(&mut self.rest) {
            return set_once(&mut self.said.mover, group);
        }
        match self.square() {
            Some(from) => set_once(&mut self.said.from, from),
            None => self.next_is(&["check", "checkmate"]).then_some(()),
        }
    }

    fn becomes(&mut self, role: Role) -> Option<()> {
        if !self.may_be_pawn() || role == Role::Pawn || !self.said.goes_somewhere() {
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
