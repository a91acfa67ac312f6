//! Words that point out pieces: `my left rook`, `the pawn in front of the king`, `his queen`.

use shakmaty::{Bitboard, CastlingSide, Color, File, Rank, Role, Square, attacks};

use super::tokens::Token::{self, Kind, Term};
use crate::notation::spelling;
use crate::rules::{Name, Position, Refusal};

/// The pieces that a phrase could mean.
#[derive(Clone, Debug)]
pub(super) struct Group {
    pub(super) side: Color,
    /// Whether the phrase said whose they are.
    pub(super) owned: bool,
    pub(super) role: Option<Role>,
    pub(super) squares: Bitboard,
    /// The square that the phrase said the piece stands on.
    pub(super) place: Option<Square>,
    /// Whether the phrase said more than a side and a kind.
    pub(super) narrowed: bool,
    /// Why the piece that was named is not on the board.
    pub(super) lost: Option<Refusal>,
}

impl Group {
    /// The mover's pawns on a file, as in `e takes d6`. The letter b may also be the bishop's.
    pub(super) fn of_letter(position: &Position, file: File) -> Self {
        let board = position.board();
        let bishops = if file == File::B { board.bishops() } else { Bitboard::EMPTY };
        Self {
            side: position.mover(),
            owned: false,
            role: Some(Role::Pawn),
            squares: position.own_pieces() & (board.pawns() & Bitboard::from(file) | bishops),
            place: None,
            narrowed: true,
            lost: None,
        }
    }
}

/// Something that tells a piece from the others of its kind.
#[derive(Clone, Copy)]
enum Mark {
    Among(Bitboard),
    On(Square),
    File(File),
    Wing(CastlingSide),
    /// So many pieces in from the mover's left or right, where 0 is the furthest.
    Left(usize),
    Right(usize),
    /// The `queen's` in `queen's knight`.
    Of(Role),
}

/// Reads the phrases that point out pieces.
#[derive(Clone, Copy)]
pub(super) struct GroupParser<'a> {
    pub(super) position: &'a Position,
    /// Whose piece is meant if the phrase does not say.
    pub(super) side: Color,
    /// The pawns among which one is `the left pawn`.
    pub(super) pawns: Bitboard,
}

impl<'a> GroupParser<'a> {
    pub(super) fn new(position: &'a Position) -> Self {
        Self { position, side: position.mover(), pawns: Bitboard::FULL }
    }

    pub(super) fn of_side(self, side: Color) -> Self {
        Self { side, ..self }
    }

    /// Takes a phrase off the front of `tokens`, or leaves them as they are.
    pub(super) fn read(self, tokens: &mut &[Token]) -> Option<Group> {
        let is_named = |tokens: &[Token]| tokens.first().is_some_and(|first| first.is("NAME"));
        let starts_with_name = is_named(tokens);
        let mut group = self.read_one(tokens)?;
        // `your knight kB`, `PD, the pawn in front of your queen`
        let mut rest = *tokens;
        if starts_with_name != is_named(rest)
            && let Some(same) = self.of_side(group.side).read_one(&mut rest)
            && same.squares.intersects(group.squares)
        {
            group.squares &= same.squares;
            group.narrowed = true;
            *tokens = rest;
        }
        Some(group)
    }

    /// The squares of a phrase that points out a place: by its pieces, by name, or `the middle`.
    pub(super) fn read_place(self, tokens: &mut &[Token]) -> Option<Bitboard> {
        if let Some(group) = self.read(tokens) {
            return Some(group.squares);
        }
        let mut rest = *tokens;
        self.owner(&mut rest);
        let (squares, rest) = match rest {
            [Token::Square(square), rest @ ..] => (Bitboard::from(*square), rest),
            [Term("middle"), rest @ ..] => (Bitboard::CENTER, rest),
            [Term("corner"), rest @ ..] => (Bitboard::CORNERS, rest),
            _ => return None,
        };
        *tokens = rest;
        Some(squares)
    }

    fn read_one(self, tokens: &mut &[Token]) -> Option<Group> {
        let mut rest: &[Token] = tokens;
        let owner = self.owner(&mut rest);
        let mut marks = Vec::new();
        let mut ordinal = None;
        if let [Term("nth"), Token::Number(number), after @ ..] = rest {
            ordinal = usize::from(*number).checked_sub(1);
            rest = after;
        }
        while let Some(mark) = mark_before(rest) {
            marks.push(mark);
            rest = &rest[1..];
        }
        let (head, mut rest) = rest.split_first()?;
        let mut group = self.head(head, owner)?;
        while let Some(mark) = self.mark_after(&group, &mut rest) {
            marks.push(mark);
        }
        if let Some(skipped) = ordinal {
            // `the second pawn` does not say from which end.
            match marks.last_mut()? {
                Mark::Left(count) | Mark::Right(count) => *count = skipped,
                _ => return None,
            }
        }
        for mark in marks {
            self.narrow(&mut group, mark);
        }
        *tokens = rest;
        Some(group)
    }

    fn owner(self, tokens: &mut &[Token]) -> Option<Color> {
        let mut owner = None;
        while let [Term(term), rest @ ..] = *tokens {
            owner = match *term {
                "the" | "a" => owner,
                "my" => Some(self.position.mover()),
                "their" => Some(!self.position.mover()),
                "white" => Some(Color::White),
                "black" => Some(Color::Black),
                _ => break,
            };
            *tokens = rest;
        }
        owner
    }

    fn head(self, head: &Token, mut owner: Option<Color>) -> Option<Group> {
        let mut found = None;
        let role = match *head {
            Kind(role) => Some(role),
            Term("castle") => Some(Role::Rook),
            Term("piece") => None,
            Token::Name(word) => {
                let (side, name) = spelling::side_and_name(word);
                owner = side.or(owner);
                found = Some(self.position.locate(Some(owner.unwrap_or(self.side)), name)?);
                None
            }
            _ => return None,
        };
        let side = owner.unwrap_or(self.side);
        let squares = match (&found, role) {
            (Some(Ok(square)), _) => Bitboard::from(*square),
            (Some(Err(_)), _) => Bitboard::EMPTY,
            (None, Some(role)) => self.position.board().by_piece(role.of(side)),
            (None, None) => self.position.board().by_color(side),
        };
        let narrowed = found.is_some();
        let lost = found.and_then(Result::err);
        Some(Group { side, owned: owner.is_some(), role, squares, place: None, narrowed, lost })
    }

    fn mark_after(self, group: &Group, tokens: &mut &[Token]) -> Option<Mark> {
        let is_linked = matches!(tokens, [Term("on" | "from" | "of"), ..]);
        let mut rest = &tokens[usize::from(is_linked)..];
        if let [Term("the" | "my"), after @ ..] = rest {
            rest = after;
        }
        // With nothing after it, `next to the king` tells where the mover's piece is to go.
        let tells_which = |rest: &[Token]| !rest.is_empty() || group.side != self.position.mover();
        let (mark, rest) = match rest {
            // Where no such piece stands, `on` tells where it is to go.
            [Token::Square(square), rest @ ..] if is_linked && group.squares.contains(*square) => {
                (Mark::On(*square), rest)
            }
            [Token::File(file), Term("file"), rest @ ..]
            | [Term("file"), Token::File(file), rest @ ..]
            | [Token::File(file), rest @ ..] => (Mark::File(*file), rest),
            [Term("front"), rest @ ..] => {
                let mut rest = rest;
                let behind = self.of_side(group.side).read(&mut rest)?;
                let is_pawn = group.role == Some(Role::Pawn);
                ((is_pawn || tells_which(rest)).then_some(Mark::Among(ahead_of(&behind)))?, rest)
            }
            [Term("beside" | "by"), rest @ ..] => {
                let mut rest = rest;
                let neighbours = around(self.read_place(&mut rest)?);
                (tells_which(rest).then_some(Mark::Among(neighbours))?, rest)
            }
            [Term("checking"), rest @ ..] => (Mark::Among(self.position.checkers()), rest),
            // `rook 1 to d4`
            [Token::Number(rank @ 1..=8), rest @ ..]
                if group.role.is_some_and(|role| role != Role::Pawn)
                    && matches!(rest, [Term("to" | "take") | Token::Square(_), ..])
                    && group.squares.intersects(nth_rank(*rank)) =>
            {
                (Mark::Among(nth_rank(*rank)), rest)
            }
            [Term(term), rest @ ..] if is_linked => (adjective(term)?, rest),
            _ => return None,
        };
        *tokens = rest;
        Some(mark)
    }

    fn narrow(self, group: &mut Group, mark: Mark) {
        let is_pawn = group.role == Some(Role::Pawn);
        let kept = match mark {
            Mark::Among(squares) => squares,
            Mark::On(square) => {
                group.place = Some(square);
                square.into()
            }
            Mark::File(file) => self.of_files(group, file.into()),
            Mark::Of(role) if is_pawn => self.of_files(group, home_files(role)),
            Mark::Of(role) => {
                self.started_on(group, wing(CastlingSide::from_king_side(role == Role::King)))
            }
            Mark::Wing(side) if is_pawn => wing(side),
            Mark::Wing(side) => self.started_on(group, wing(side)),
            Mark::Left(skipped) | Mark::Right(skipped) => {
                let among = if is_pawn && skipped == 0 { self.pawns } else { Bitboard::FULL };
                let mut files: Vec<File> =
                    (group.squares & among).into_iter().map(Square::file).collect();
                files.sort();
                if matches!(mark, Mark::Left(_)) != self.position.mover().is_white() {
                    files.reverse();
                }
                files.get(skipped).copied().map_or(Bitboard::EMPTY, Bitboard::from)
            }
        };
        group.squares &= kept;
        group.narrowed = true;
    }

    /// Those that stand on `files`, or failing that, those that started there.
    fn of_files(self, group: &Group, files: Bitboard) -> Bitboard {
        if group.squares.intersects(files) { files } else { self.started_on(group, files) }
    }

    fn started_on(self, group: &Group, files: Bitboard) -> Bitboard {
        let mut kept = Bitboard::EMPTY;
        for (square, name) in self.position.pieces(group.squares) {
            if files.intersects(first_file(name).unwrap_or(square.file())) {
                kept.add(square);
            }
        }
        kept
    }
}

fn mark_before(tokens: &[Token]) -> Option<Mark> {
    match *tokens {
        [Token::Square(square), ..] => Some(Mark::On(square)),
        [Token::File(file), ..] => Some(Mark::File(file)),
        [Kind(role), Kind(Role::Pawn), ..] if role != Role::Pawn => Some(Mark::Of(role)),
        [Kind(role @ (Role::King | Role::Queen)), next, ..]
            if next.is_any(&["rook", "castle", "knight", "bishop"]) =>
        {
            Some(match tokens.get(2) {
                Some(Kind(Role::Pawn)) => {
                    Mark::Wing(CastlingSide::from_king_side(role == Role::King))
                }
                _ => Mark::Of(role),
            })
        }
        [Term(term), ..] => adjective(term),
        _ => None,
    }
}

fn adjective(term: &str) -> Option<Mark> {
    Some(match term {
        "left" => Mark::Left(0),
        "right" => Mark::Right(0),
        "kingside" => Mark::Wing(CastlingSide::KingSide),
        "queenside" => Mark::Wing(CastlingSide::QueenSide),
        "middle" => Mark::Among(files(&[File::D, File::E])),
        "light" => Mark::Among(Bitboard::LIGHT_SQUARES),
        "dark" => Mark::Among(Bitboard::DARK_SQUARES),
        _ => return None,
    })
}

/// The file in a name, which the king and the queen go without.
fn first_file(name: Name) -> Option<File> {
    File::from_char(name.letters().last()?.to_ascii_lowercase())
}

/// The rank with a number from 1 to 8.
pub(super) fn nth_rank(number: u8) -> Bitboard {
    Rank::new(u32::from(number - 1)).into()
}

/// The squares that touch `squares`.
pub(super) fn around(squares: Bitboard) -> Bitboard {
    squares.into_iter().flat_map(attacks::king_attacks).collect()
}

pub(super) fn ahead_of(group: &Group) -> Bitboard {
    let mut ahead = Bitboard::EMPTY;
    for from in group.squares {
        for square in Bitboard::from(from.file()) {
            if group.side.fold_wb(square > from, square < from) {
                ahead.add(square);
            }
        }
    }
    ahead
}

fn home_files(role: Role) -> Bitboard {
    match role {
        Role::Rook => files(&[File::A, File::H]),
        Role::Knight => files(&[File::B, File::G]),
        Role::Bishop => files(&[File::C, File::F]),
        Role::Queen => File::D.into(),
        Role::King => File::E.into(),
        Role::Pawn => Bitboard::FULL,
    }
}

fn wing(side: CastlingSide) -> Bitboard {
    let queenside = files(&[File::A, File::B, File::C, File::D]);
    if side.is_queen_side() { queenside } else { !queenside }
}

fn files(files: &[File]) -> Bitboard {
    files.iter().flat_map(|&file| Bitboard::from(file)).collect()
}
