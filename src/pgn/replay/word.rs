//! What a word of movetext means where a line stands.

use shakmaty::Move;

use super::line_state::LineState;
use crate::notation::{moves, spelling};
use crate::pgn::lex::nag::{self, Symbols};
use crate::pgn::lex::phrase::{self, Phrase};
use crate::pgn::lex::shapes::{self, LeadingMove};
use crate::pgn::lex::{Lexer, TokenKind, ahead};
use crate::pgn::repair::{self, Repairs};
use crate::rules::{Intent, Mover, Position, Refusal};
use crate::text::typography::{is_space, plain};

pub(super) enum Meaning {
    Move(FoundMove),
    Pass,
    Symbols(Symbols),
    /// A lone `N`, and whether it stands before a square, like a knight's letter.
    Novelty {
        doubtful: bool,
    },
    Refused {
        length: usize,
        refusal: Refusal,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Spelling {
    Standard,
    Loose,
    /// Without the piece, as in `xe5`.
    Short,
}

pub(super) struct FoundMove {
    pub(super) mv: Move,
    /// Of all its words.
    pub(super) length: usize,
    pub(super) spelling: Spelling,
    pub(super) marks_capture: bool,
    /// `None` if they are not understood.
    pub(super) symbols: Option<Symbols>,
}

/// A word in its place.
pub(super) struct Word<'a> {
    pub(super) text: &'a str,
    /// The game's text from the start of the word.
    pub(super) onwards: &'a str,
    pub(super) line: &'a LineState<'a>,
    pub(super) in_variation: bool,
    pub(super) repairs: Repairs,
}

impl Word<'_> {
    pub(super) fn meaning(&self) -> Meaning {
        match self.read(self.text) {
            Ok(mv) => Meaning::Move(self.found(mv, self.text)),
            Err(refusal) => self.unusual_meaning(refusal),
        }
    }

    fn position(&self) -> &Position {
        &self.line.position
    }

    fn read(&self, words: &str) -> Result<Move, Refusal> {
        // Under king-capture rules, moves stay possible on the board after the game has been won.
        if self.position().chess().is_none()
            && let Some(outcome) = self.position().ending()
        {
            return Err(Refusal::GameOver(outcome));
        }
        // A language must account for the whole main line.
        if !self.repairs.letters.is_english()
            && !self.in_variation
            && self.repairs.is_foreign(words)
        {
            return Err(Refusal::Unreadable);
        }
        moves::read(self.position(), &self.repairs.to_english(words))
    }

    /// `alone` is why the word is not a move by itself.
    #[cold]
    fn unusual_meaning(&self, alone: Refusal) -> Meaning {
        let refused = |refusal: Refusal| Meaning::Refused { length: self.text.len(), refusal };
        if let Some(symbols) = nag::symbols(self.text) {
            return Meaning::Symbols(symbols);
        }
        let may_repair = self.repairs.enabled || self.in_variation;
        let is_pass = may_repair && repair::is_pass(self.text, self.rest(self.text.len()));
        if let Some(outcome) = self.position().ending().filter(|end| end.winner.is_some()) {
            let is_move = is_pass || spelling::resembles_move(self.text);
            return refused(if is_move { Refusal::GameOver(outcome) } else { Refusal::Unreadable });
        }
        if is_pass {
            return Meaning::Pass;
        }
        let text = ahead(self.onwards);
        let phrase = phrase::find(text, |words| self.read(words));
        let words = &text[..phrase.length];
        if self.text == "N" && !self.line.after_number && !self.prefers_knight(&phrase, words) {
            let next = Lexer::new(text, 1).next();
            let doubtful = next.is_some_and(|next| {
                next.kind == TokenKind::Word && next.text.starts_with(char::is_lowercase)
            });
            return Meaning::Novelty { doubtful };
        }
        if let Ok(mv) = phrase.parsed
            && words.len() > self.text.len()
            && !self.joins_two_moves(&alone, self.rest(words.len()))
        {
            return Meaning::Move(self.found(mv, words));
        }
        let (bare, symbols) = nag::split(self.text);
        if let Some(novelty) = bare.strip_suffix('N').map(|mv| format!("{mv}{symbols}"))
            && let Ok(mv) = self.read(&novelty)
        {
            let mut found = self.found(mv, &novelty);
            found.symbols.get_or_insert_default().glyphs.push(nag::NOVELTY);
            return Meaning::Move(FoundMove { length: self.text.len(), ..found });
        }
        let english = self.repairs.to_english(self.text);
        if may_repair && let Some(mv) = moves::repaired(self.position(), &english) {
            return Meaning::Move(FoundMove {
                spelling: Spelling::Short,
                ..self.found(mv, self.text)
            });
        }
        match phrase.parsed {
            Err(refusal) if words.len() > self.text.len() => {
                Meaning::Refused { length: words.len(), refusal }
            }
            _ => refused(alone),
        }
    }

    /// Some of the text after the first `length` bytes.
    fn rest(&self, length: usize) -> &str {
        ahead(&self.onwards[length..])
    }

    /// Whether a lone N starts a knight's move, as in `N f3`. In books it marks a novelty.
    fn prefers_knight(&self, phrase: &Phrase, words: &str) -> bool {
        phrase.parsed.is_ok()
            && (self.line.has_spaced_moves || self.read(words[1..].trim()).is_err())
    }

    /// Whether `c3 d5` is more likely an illegal move and its answer than coordinates.
    fn joins_two_moves(&self, alone: &Refusal, rest: &str) -> bool {
        if self.line.has_spaced_moves
            || matches!(alone, Refusal::Unreadable | Refusal::PromotionNeeded(_))
        {
            return false;
        }
        let rest = rest.trim_start_matches(is_space);
        let black_follows = match shapes::leading_move(rest) {
            Some(LeadingMove::Numbered(number)) => number == self.position().move_number(),
            Some(LeadingMove::Bare) => true,
            None => rest.starts_with(char::is_alphabetic),
        };
        self.in_variation || (self.position().mover().is_white() && !black_follows)
    }

    /// Looks at how the legal move `mv` was written.
    fn found(&self, mv: Move, words: &str) -> FoundMove {
        let english = self.repairs.to_english(words);
        let plain = plain(&english);
        let (bare, symbols) = match nag::split(&plain) {
            // The word ends in e.p. or a full stop.
            (bare, _) if bare.ends_with(['.', 'p', 'P']) => {
                plain.split_at(spelling::unmarked(&plain).len())
            }
            parts => parts,
        };
        let is_standard = match spelling::strict(bare.as_bytes()) {
            Some(Intent::Go { mover: Mover::Kind { .. }, .. }) => !mv.is_castle(),
            Some(_) => true,
            None => matches!(bare, "0-0" | "0-0-0"),
        };
        FoundMove {
            mv,
            length: words.len(),
            spelling: if is_standard { Spelling::Standard } else { Spelling::Loose },
            marks_capture: bare.bytes().any(|byte| matches!(byte, b'x' | b'X' | b':')),
            symbols: nag::symbols(symbols.trim_matches([' ', '.'])),
        }
    }
}
