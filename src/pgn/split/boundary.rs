//! Finds where a game's text ends, without a board.

use super::stretch;
use crate::game::tags::ROSTER;
use crate::pgn::lex::shapes::{self, LeadingMove};
use crate::pgn::lex::tag_shapes;
use crate::pgn::lex::{Lexer, Token, TokenKind, ahead};

/// How many tokens after a tag among the moves are looked through for a move number.
const TOKENS_AFTER_TAG: usize = 64;
/// The most bytes of skipped lines that are kept at the end of a game.
const LONGEST_ESCAPE: usize = 64 << 10;

pub(super) struct Boundary {
    /// The length of the game's text.
    pub(super) end: usize,
    /// How far the text was looked at.
    pub(super) seen: usize,
    /// Whether what follows can no longer be trusted, so that only a tag starts the next game.
    pub(super) abandoned: bool,
}

/// What the tokens so far show of the game.
#[derive(Default)]
struct Walk {
    has_tags: bool,
    /// Whether there has been anything but comments and markers.
    begun: bool,
    in_moves: bool,
    roster_seen: [bool; ROSTER.len()],
    depth: usize,
    /// The latest move number of the main line, and the words like moves since then.
    number: Option<u32>,
    moves_since_number: u32,
    moves: usize,
}

/// The end of the game at the start of `text`, or of its first `most_tokens` tokens.
pub(super) fn find(text: &str, most_tokens: usize) -> Boundary {
    let mut walk = Walk::default();
    let mut lexer = Lexer::new(text, 0);
    let mut end = 0;
    let mut obstacle = 0;
    // The text up to here has been looked ahead at, and is known to be of this game.
    let mut confirmed = 0;
    let mut seen = 0;
    for _ in 0..most_tokens {
        let token = lexer.next();
        let gap = &text[end..token.map_or(text.len(), |token| token.at)];
        if let Some(tag) =
            token.filter(|token| token.is_tag() && walk.in_moves && token.at >= confirmed)
        {
            let mut later = Lexer::new(text, tag.at);
            if walk.numbers_go_on(&mut later) {
                confirmed = later.offset;
            }
            seen = later.offset;
        }
        let is_ours = |token: &Token<'_>| {
            token.at < confirmed || !walk.is_of_next_game(*token, gap, &text[token.at..])
        };
        let Some(token) = token.filter(is_ours) else {
            // The last moves may be on lines that start with %, and the replay warns of those.
            end += if gap.len() < LONGEST_ESCAPE && gap.contains('%') { gap.len() } else { 0 };
            break;
        };
        match token.kind {
            TokenKind::UnclosedComment => return abandoned(token.at + 1, token),
            TokenKind::Result(_)
                if walk.has_tags && walk.moves == 0 && shapes::moves_follow(lexer.rest()) =>
            {
                walk.take(token);
            }
            TokenKind::Result(_) if walk.depth == 0 => return after_result(text, token),
            TokenKind::Marker if walk.begun => return after_result(text, token),
            _ => walk.take(token),
        }
        // From here on, the numbers matter only below an empty line.
        if walk.has_tags && walk.moves > 1 && walk.number > Some(1) && lexer.offset > obstacle {
            let stretch = stretch::skip(lexer.rest().as_bytes());
            obstacle = lexer.offset + stretch.obstacle;
            lexer.offset += stretch.length;
        }
        end = lexer.offset;
    }
    Boundary { end, seen: seen.max(lexer.offset), abandoned: false }
}

fn abandoned(end: usize, last: Token<'_>) -> Boundary {
    Boundary { end, seen: last.end(), abandoned: true }
}

fn is_closing_marker(token: Token<'_>) -> bool {
    token.kind == TokenKind::Marker && token.text.starts_with("[/")
}

/// Takes the comments and repeated results that still belong to the game.
fn after_result(text: &str, result: Token<'_>) -> Boundary {
    let mut lexer = Lexer::new(text, result.end());
    let mut end = result.end();
    let mut closed = is_closing_marker(result);
    for token in lexer.by_ref() {
        closed |= is_closing_marker(token);
        match token.kind {
            TokenKind::Comment
            | TokenKind::Result(_)
            | TokenKind::Close
            | TokenKind::StrayCloser => {}
            TokenKind::Marker if is_closing_marker(token) => {}
            TokenKind::UnclosedComment => return abandoned(token.at + 1, token),
            TokenKind::Word | TokenKind::Number { .. } if !closed => {
                let goes_on = match shapes::leading_move(ahead(&text[token.at..])) {
                    Some(LeadingMove::Numbered(number)) => number > 1,
                    Some(LeadingMove::Bare) => !text[result.end()..token.at].contains('\n'),
                    None => false,
                };
                if goes_on {
                    return abandoned(token.end(), token);
                }
                break;
            }
            _ => break,
        }
        end = token.end();
    }
    Boundary { end, seen: lexer.offset, abandoned: false }
}

impl Walk {
    /// `gap` is the space before the token, and `rest` the text from its start.
    fn is_of_next_game(&self, token: Token<'_>, gap: &str, rest: &str) -> bool {
        match token.kind {
            _ if !self.begun => false,
            TokenKind::Tag(_) | TokenKind::DamagedTag if self.in_moves || !self.has_tags => true,
            // A game may have tags and nothing else. Then only a repeated tag shows the next.
            TokenKind::Tag(pair) if pair.name.eq_ignore_ascii_case("Event") => self.roster_seen[0],
            TokenKind::Tag(pair) => {
                gap.len() > 1
                    && shapes::has_blank_line(gap)
                    && tag_shapes::roster_index(pair.name)
                        .is_some_and(|index| self.roster_seen[index])
            }
            TokenKind::Marker => !is_closing_marker(token),
            TokenKind::Number { value: 1, .. } => self.numbering_restarts(gap, ahead(rest)),
            _ => false,
        }
    }

    /// Whether the tags that `lexer` stands at are followed by the next moves of this game.
    fn numbers_go_on(&self, lexer: &mut Lexer<'_>) -> bool {
        let decisive = lexer.take(TOKENS_AFTER_TAG).find(|token| match token.kind {
            TokenKind::Tag(pair) => matches!(tag_shapes::known(pair.name), Some("Event" | "FEN")),
            TokenKind::Word | TokenKind::Glyph(_) | TokenKind::Comment | TokenKind::Open => false,
            _ => true,
        });
        match decisive.map(|token| (token.kind, token.text)) {
            Some((TokenKind::Number { value: 1, .. }, text)) => {
                self.moves == 1 && text.len() > "1.".len()
            }
            Some((TokenKind::Number { value, .. }, _)) => value >= self.number.unwrap_or(1),
            _ => false,
        }
    }

    /// With neither a result nor tags between two games, only the numbers tell them apart.
    fn numbering_restarts(&self, gap: &str, rest: &str) -> bool {
        let due = self.number.unwrap_or(1).saturating_add(self.moves_since_number / 2);
        let dots = rest[1..].split(char::is_alphanumeric).next().unwrap_or_default();
        let is_blacks = dots.contains('…') || dots.matches('.').count() > 1;
        if self.depth > 0 || self.moves < 2 || due < 2 || is_blacks {
            return false;
        }
        // A 1 that is followed by the number after the one that was due is a slip.
        let is_slip = || shapes::next_number(rest) == due.checked_add(1);
        shapes::has_blank_line(gap) || (!self.has_tags && gap.contains('\n') && !is_slip())
    }

    fn take(&mut self, token: Token<'_>) {
        self.has_tags |= token.is_tag();
        self.begun |= !matches!(token.kind, TokenKind::Comment | TokenKind::Marker);
        self.in_moves = self.in_moves || token.ends_tags();
        match token.kind {
            TokenKind::Tag(pair) => {
                if let Some(index) = tag_shapes::roster_index(pair.name) {
                    self.roster_seen[index] = true;
                }
            }
            TokenKind::Open => self.depth += 1,
            TokenKind::Close => self.depth = self.depth.saturating_sub(1),
            TokenKind::Number { value, .. } if self.depth == 0 => {
                // Black's number may repeat White's.
                if self.number != Some(value) {
                    self.moves_since_number = 0;
                }
                self.number = Some(value);
            }
            TokenKind::Word if self.depth == 0 && shapes::is_move_like(token.text) => {
                self.moves += 1;
                self.moves_since_number += 1;
            }
            _ => {}
        }
    }
}
