//! What was skipped, assumed or repaired in a text that was read all the same.

use std::mem::discriminant;

use shakmaty::Color;

use super::error::numbered;
use super::game_text::GameText;
use crate::catalogue::{Localise, Message, display_in_english, message};
use crate::notation::letters::Letters;
use crate::notation::{fen, san};

/// Its message leaves out the line, which is shown with the file's name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Warning {
    pub(crate) line: u64,
    pub(super) kind: WarningKind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum WarningKind {
    Prose,
    Encoding(&'static str),
    Marker(String),
    DamagedTag { written: String, name: String, value: String },
    TagName { written: String, name: String },
    RepeatedTag(String),
    JoinedTag(String),
    LateTag(String),
    Fen(fen::Repair),
    Letters(&'static Letters),
    NumberedFromZero(u32),
    Numbering { written: u32, counted: u32 },
    Semicolon,
    Percent,
    StrayCloser(String),
    Pass(u64),
    LooseMove { written: String, turn: u64, san: String },
    ShortMove { written: String, turn: u64, san: String },
    UntrueMark { written: String, move_number: u64, claim: Claim },
    UnknownSymbols(String),
    LoneN,
    UnreadVariation { turn: u64, word: String },
    Aside,
    JoinedResult,
    EarlyResult,
    DoubleForfeit,
    Results(&'static str),
}

/// What a mark on a move says of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Claim {
    Capture,
    Check,
    Mate,
    EnPassant,
}

display_in_english!(Warning);

impl Localise for Warning {
    fn message(&self) -> Message {
        use WarningKind as Kind;
        match &self.kind {
            Kind::Prose => message!("pgn-prose"),
            &Kind::Encoding(name) => message!("pgn-encoding", name),
            Kind::Marker(text) => message!("pgn-marker", text),
            Kind::DamagedTag { written, name, value } => {
                message!("pgn-damaged-tag", written, name, value)
            }
            Kind::TagName { written, name } => message!("pgn-tag-name", written, name),
            Kind::RepeatedTag(name) => message!("pgn-repeated-tag", name),
            Kind::JoinedTag(name) => message!("pgn-joined-tag", name),
            Kind::LateTag(text) => message!("pgn-late-tag", text),
            Kind::Fen(repair) => repair.message(),
            &Kind::Letters(language) => message!("pgn-letters", language),
            &Kind::NumberedFromZero(counted) => message!("pgn-numbered-from-zero", counted),
            &Kind::Numbering { written, counted } => message!("pgn-numbering", written, counted),
            Kind::Semicolon => message!("pgn-semicolon"),
            Kind::Percent => message!("pgn-percent"),
            Kind::StrayCloser(text) => message!("pgn-stray-closer", text),
            &Kind::Pass(turn) => message!("pgn-pass", mv = numbered(turn, san::PASS)),
            Kind::LooseMove { written, turn, san } => {
                message!("pgn-loose-move", written, mv = numbered(*turn, san))
            }
            Kind::ShortMove { written, turn, san } => {
                message!("pgn-short-move", written, mv = numbered(*turn, san))
            }
            Kind::UntrueMark { written, move_number, claim } => {
                let claim = match claim {
                    Claim::Capture => "capture",
                    Claim::Check => "check",
                    Claim::Mate => "mate",
                    Claim::EnPassant => "en-passant",
                };
                message!("pgn-untrue-mark", written, number = *move_number, claim)
            }
            Kind::UnknownSymbols(text) => message!("pgn-unknown-symbols", text),
            Kind::LoneN => message!("pgn-lone-n"),
            Kind::UnreadVariation { turn, word } => {
                let (side, number) = (Color::from_white(turn % 2 == 1), turn.div_ceil(2));
                message!("pgn-unread-variation", written = word, side, number)
            }
            Kind::Aside => message!("pgn-aside"),
            Kind::JoinedResult => message!("pgn-joined-result"),
            Kind::EarlyResult => message!("pgn-early-result"),
            Kind::DoubleForfeit => message!("pgn-double-forfeit"),
            &Kind::Results(result) => message!("pgn-results", result),
        }
    }
}

impl WarningKind {
    /// How many of its kind one game gets. Most are given once, and none without limit.
    fn allowance(&self) -> usize {
        match self {
            Self::DamagedTag { .. }
            | Self::Fen(_)
            | Self::Semicolon
            | Self::Percent
            | Self::StrayCloser(_)
            | Self::ShortMove { .. }
            | Self::UntrueMark { .. }
            | Self::UnreadVariation { .. } => 10,
            Self::LooseMove { .. } | Self::LoneN => 3,
            _ => 1,
        }
    }
}

/// The warnings on one game, each with its place in the game's text.
#[derive(Default)]
pub(super) struct Warnings(Vec<(usize, WarningKind)>);

impl Warnings {
    pub(super) fn add(&mut self, at: usize, kind: WarningKind) {
        let alike = |(_, other): &&(usize, WarningKind)| discriminant(other) == discriminant(&kind);
        if self.0.iter().filter(alike).count() < kind.allowance() {
            self.0.push((at, kind));
        }
    }

    pub(super) fn on_lines_of(self, game: &GameText) -> Vec<Warning> {
        self.0.into_iter().map(|(at, kind)| Warning { line: game.line_at(at), kind }).collect()
    }
}
