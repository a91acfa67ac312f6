//! FEN as people paste it.

use std::num::NonZeroU32;

use shakmaty::fen::Fen;
use shakmaty::{Board, CastlingSide, Color, File, Piece, Position as _, Rank, Setup, Square};

use super::spelling::{colour, square};
use crate::catalogue::{Localise, Message, display_in_english, message};
use crate::rules::{Position, Rules, SetupError};
use crate::text::typography::{excerpt, is_quote, plain};

/// Keeps every later count far from overflow.
const LARGEST_COUNTER: u32 = 999_999_999;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Error {
    RankCount(usize),
    RankLength { rank: Rank, squares: usize },
    PieceLetter(String),
    Side(String),
    Field(String),
    Setup(SetupError),
}

/// Something that was assumed or dropped to make a position of the text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Repair {
    NoSide,
    NoCastling,
    DroppedCastling(String),
    DroppedEnPassant,
    Ignored(String),
}

display_in_english!(Error, Repair);

impl std::error::Error for Error {}

impl Localise for Error {
    fn message(&self) -> Message {
        match self {
            &Self::RankCount(ranks) => message!("notation-rank-count", ranks),
            &Self::RankLength { rank, squares } => {
                message!("notation-rank-length", rank = rank.to_string(), squares)
            }
            Self::PieceLetter(text) => message!("notation-piece-letter", text),
            Self::Side(text) => message!("notation-side", text),
            Self::Field(text) => message!("notation-field", text),
            Self::Setup(error) => error.message(),
        }
    }
}

impl Localise for Repair {
    fn message(&self) -> Message {
        match self {
            Self::NoSide => message!("notation-no-side"),
            Self::NoCastling => message!("notation-no-castling"),
            Self::DroppedCastling(rights) => message!("notation-dropped-castling", rights),
            Self::DroppedEnPassant => message!("notation-dropped-en-passant"),
            Self::Ignored(text) => message!("notation-ignored", text),
        }
    }
}

pub(crate) struct Parsed {
    pub(crate) position: Position,
    pub(crate) repairs: Vec<Repair>,
}

pub(crate) fn write(position: &Position) -> String {
    Fen::try_from_setup(position.to_setup()).unwrap_or_else(|lossy| lossy.ignore()).to_string()
}

pub(crate) fn read(text: &str, rules: Rules) -> Result<Parsed, Error> {
    let text = tidy(text);
    let mut words = text.split_whitespace();
    let board = read_board(words.next().unwrap_or_default())?;
    let mut words: Vec<_> = words.collect();
    let [halfmoves, fullmoves] = ["hmvc", "fmvn"].map(|name| take_epd_counter(&mut words, name));
    let fields = Fields::sort(words.into_iter())?;
    let fullmoves = fullmoves.or(fields.counters.get(1).copied());
    let rook = |letter: char| castling_rook(&board, letter, rules);
    let letters = fields.castling.unwrap_or_default().replace('-', "");
    let setup = Setup {
        board: board.clone(),
        turn: fields.side.unwrap_or(Color::White),
        castling_rights: letters.chars().filter_map(rook).collect(),
        ep_square: fields.en_passant,
        halfmoves: halfmoves.or(fields.counters.first().copied()).unwrap_or(0),
        fullmoves: fullmoves.and_then(NonZeroU32::new).unwrap_or(NonZeroU32::MIN),
        ..Setup::empty()
    };
    let position = Position::set_up(setup, rules).map_err(Error::Setup)?;

    let kept = position.chess().map(|chess| chess.castles().castling_rights()).unwrap_or_default();
    let dropped: String = letters
        .chars()
        .filter(|&letter| !rook(letter).is_some_and(|at| kept.contains(at)))
        .collect();
    let simplified = rules == Rules::KingCapture;
    let repairs = [
        fields.side.is_none().then_some(Repair::NoSide),
        (fields.castling.is_none() && !simplified).then_some(Repair::NoCastling),
        (!dropped.is_empty()).then(|| Repair::DroppedCastling(excerpt(&dropped))),
        (fields.en_passant.is_some() && simplified).then_some(Repair::DroppedEnPassant),
        (!fields.rest.is_empty()).then(|| Repair::Ignored(excerpt(&fields.rest.join(" ")))),
    ];
    Ok(Parsed { position, repairs: repairs.into_iter().flatten().collect() })
}

fn counter(word: &str) -> Option<u32> {
    word.parse().ok().filter(|&count| count <= LARGEST_COUNTER)
}

/// EPD gives its counters as operations: `hmvc 7; fmvn 31;`.
fn take_epd_counter(words: &mut Vec<&str>, name: &str) -> Option<u32> {
    let at = words.iter().position(|&word| word == name)?;
    let count = counter(words.get(at + 1)?)?;
    words.drain(at..at + 2);
    Some(count)
}

/// Some programs print a dot for each empty square. Other dots are punctuation.
fn dots_as_squares(text: &str) -> String {
    let last_rank = text.match_indices('/').take(7).last().map_or(0, |(at, _)| at + 1);
    let after = text[last_rank..]
        .trim_start()
        .trim_start_matches(|c: char| c.is_alphanumeric() || c == '.');
    let (board, fields) = text.split_at(text.len() - after.len());
    let is_dotted =
        |rank: &str| rank.len() == 8 && rank.contains('.') && !rank.contains(char::is_numeric);
    if board.split(['/', ' ']).any(is_dotted) {
        board.replace('.', "1") + fields
    } else {
        text.to_owned()
    }
}

/// Strips a tag, label, quotes or web address from round the FEN, and evens out its spacing.
fn tidy(text: &str) -> String {
    let text =
        plain(text).replace("%20", " ").replace("%2F", "/").replace("%2f", "/").replace('\\', "/");
    let mut text = text.trim_start_matches(|c: char| c.is_whitespace() || c == '[');
    if is_web_address(text) {
        text = in_web_address(text);
    } else if let Some((label, rest)) = text.split_at_checked(3)
        && label.eq_ignore_ascii_case("fen")
    {
        text = rest.trim_start_matches([' ', ':', '=']);
    }
    let gap = |c: char| is_quote(c) || matches!(c, '_' | '+' | ',' | ';' | '.' | '`' | ']');
    let spaced = dots_as_squares(text).replace(gap, " ").replace("--", " - - ");
    let ranks: Vec<&str> =
        spaced.split('/').map(str::trim).filter(|rank| !rank.is_empty()).collect();
    match ranks.split_at_checked(8) {
        // A slash after the last rank comes before the other fields.
        Some((board, [fields]))
            if colour(fields.split(' ').next().unwrap_or_default()).is_some() =>
        {
            format!("{} {fields}", board.join("/"))
        }
        _ => ranks.join("/"),
    }
}

/// Whether it starts with a scheme, or with a site's name such as `example.org/`.
fn is_web_address(text: &str) -> bool {
    let text = text.trim_start_matches(|c| is_quote(c) || c == '<');
    let site = text.split('/').next().unwrap_or_default();
    let has_domain = site.rsplit_once('.').is_some_and(|(name, ending)| {
        !name.contains(' ') && matches!(ending, "org" | "com" | "net")
    });
    text.starts_with("http") || has_domain
}

/// The FEN in a web address, whether in its path, in its query or in its fragment.
fn in_web_address(address: &str) -> &str {
    let candidates: Vec<&str> =
        address.split(['?', '&', '#', '>']).filter_map(from_board).collect();
    let has_board =
        |text: &&&str| read_board(text.split(['_', '+', ' ']).next().unwrap_or_default()).is_ok();
    candidates.iter().find(has_board).or(candidates.last()).copied().unwrap_or(address)
}

/// The text from the start of its last eight ranks.
fn from_board(text: &str) -> Option<&str> {
    let text = text.trim_end_matches('/');
    let last_rank = text.rfind('/')?;
    let mut starts = text[..last_rank].rmatch_indices(['/', '=']);
    starts.nth(5)?;
    Some(starts.next().map_or(text, |(at, _)| &text[at + 1..]))
}

fn read_board(text: &str) -> Result<Board, Error> {
    let rows: Vec<&str> = text.split_terminator('/').collect();
    if rows.len() != 8 {
        return Err(Error::RankCount(rows.len()));
    }
    let mut board = Board::empty();
    for (row, rank) in rows.into_iter().zip(Rank::ALL.into_iter().rev()) {
        let mut squares = 0;
        for letter in row.chars() {
            if let Some(empty) = letter.to_digit(10) {
                squares += empty as usize;
                continue;
            }
            let piece = Piece::from_char(letter).filter(|_| letter.is_ascii_alphabetic());
            let piece = piece.ok_or_else(|| Error::PieceLetter(excerpt(&letter.to_string())))?;
            if let Some(&file) = File::ALL.get(squares) {
                board.set_piece_at(Square::from_coords(file, rank), piece);
            }
            squares += 1;
        }
        if squares != 8 {
            return Err(Error::RankLength { rank, squares });
        }
    }
    Ok(board)
}

/// The fields after the board. Each has its own look, so their order does not matter.
#[derive(Default)]
struct Fields<'a> {
    side: Option<Color>,
    castling: Option<&'a str>,
    en_passant: Option<Square>,
    counters: Vec<u32>,
    rest: Vec<&'a str>,
}

impl<'a> Fields<'a> {
    fn sort(words: impl Iterator<Item = &'a str>) -> Result<Self, Error> {
        let mut fields = Self::default();
        for (index, word) in words.enumerate() {
            let is_rights = word.chars().all(|c| "KQkqABCDEFGHabcdefgh-".contains(c));
            if !fields.rest.is_empty() || fields.counters.len() == 2 {
                fields.rest.push(word);
            } else if let (None, Some(side)) = (fields.side, colour(word)) {
                fields.side = Some(side);
            } else if let (None, Some(square)) = (fields.en_passant, square(word)) {
                fields.en_passant = Some(square);
            } else if word == "-" || (is_rights && fields.castling.is_none()) {
                fields.castling.get_or_insert(word);
            } else if let Some(count) = counter(word) {
                fields.counters.push(count);
            } else if fields.side.is_none() {
                return Err(Error::Side(excerpt(word)));
            } else if index < 3 {
                return Err(Error::Field(excerpt(word)));
            } else {
                fields.rest.push(word);
            }
        }
        Ok(fields)
    }
}

/// The square of the rook that a castling letter stands for, in FEN, X-FEN or Shredder-FEN.
fn castling_rook(board: &Board, letter: char, rules: Rules) -> Option<Square> {
    let colour = Color::from_white(letter.is_ascii_uppercase());
    let on = |file: File| Square::from_coords(file, colour.backrank());
    let side = match letter.to_ascii_lowercase() {
        'k' => CastlingSide::KingSide,
        'q' => CastlingSide::QueenSide,
        file => return File::from_char(file).map(on),
    };
    let (rooks, king) = (board.by_piece(colour.rook()) & colour.backrank(), board.king_of(colour)?);
    match (rules, side) {
        (Rules::Chess960, CastlingSide::KingSide) => rooks.last().filter(|&rook| rook > king),
        (Rules::Chess960, CastlingSide::QueenSide) => rooks.first().filter(|&rook| rook < king),
        (_, CastlingSide::KingSide) => Some(on(File::H)),
        (_, CastlingSide::QueenSide) => Some(on(File::A)),
    }
}
