//! Cuts PGN into tokens. It needs no board and reports no errors.

pub(crate) mod nag;
pub(crate) mod phrase;
pub(crate) mod result;
pub(crate) mod shapes;
pub(crate) mod tag_shapes;

use self::result::GameResult;
use self::shapes::Number;
use self::tag_shapes::{TagPair, starts_with_tag};
use crate::text::typography::is_space;

/// Enough text to recognise any token but a comment or a tag.
pub(crate) const LOOKAHEAD: usize = 512;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TokenKind<'a> {
    Tag(TagPair<'a>),
    DamagedTag,
    /// `[pgn]` or `[/pgn]`.
    Marker,
    /// Any other text in square brackets.
    Bracketed,
    Number {
        value: u32,
        dotted: bool,
    },
    Word,
    Glyph(u16),
    /// In braces, or after a semicolon.
    Comment,
    /// It reaches as far as its end was looked for.
    UnclosedComment,
    DrawOffer,
    Open,
    Close,
    /// `}` or `]`.
    StrayCloser,
    Result(GameResult),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Token<'a> {
    pub(crate) kind: TokenKind<'a>,
    pub(crate) at: usize,
    pub(crate) text: &'a str,
}

impl Token<'_> {
    pub(crate) fn end(&self) -> usize {
        self.at + self.text.len()
    }

    pub(crate) fn is_tag(&self) -> bool {
        matches!(self.kind, TokenKind::Tag(_) | TokenKind::DamagedTag)
    }

    /// Whether it has no place among the moves.
    pub(crate) fn is_stray(&self) -> bool {
        use TokenKind::{Bracketed, Marker, StrayCloser, UnclosedComment};
        self.is_tag() || matches!(self.kind, Marker | Bracketed | UnclosedComment | StrayCloser)
    }

    /// Whether no tag after this can belong to the same game.
    pub(crate) fn ends_tags(&self) -> bool {
        match self.kind {
            TokenKind::Number { dotted, .. } => dotted,
            TokenKind::Word => shapes::is_move_like(self.text) || nag::symbols(self.text).is_some(),
            TokenKind::Open | TokenKind::Result(_) => true,
            _ => false,
        }
    }
}

#[derive(Clone)]
pub(crate) struct Lexer<'a> {
    text: &'a str,
    /// Where the next token is looked for.
    pub(crate) offset: usize,
}

/// The start of `text`, as much as it takes to tell what is there.
pub(crate) fn ahead(text: &str) -> &str {
    &text[..text.floor_char_boundary(LOOKAHEAD)]
}

impl<'a> Lexer<'a> {
    pub(crate) fn new(text: &'a str, offset: usize) -> Self {
        Self { text, offset }
    }

    pub(crate) fn rest(&self) -> &'a str {
        &self.text[self.offset..]
    }

    /// The tokens of the variation whose `(` has just been read, with its `)`. Each comes with the
    /// number of brackets that are open after it.
    pub(crate) fn variation(&mut self) -> impl Iterator<Item = (Token<'a>, usize)> {
        let mut open = 1;
        std::iter::from_fn(move || {
            let token = (open > 0).then(|| self.next())??;
            open += usize::from(token.kind == TokenKind::Open);
            open -= usize::from(token.kind == TokenKind::Close);
            Some((token, open))
        })
    }

    /// Moves past that variation, and returns whether it is closed.
    pub(crate) fn skip_variation(&mut self) -> bool {
        self.variation().any(|(_, open)| open == 0)
    }

    fn any_token(&mut self) -> Option<Token<'a>> {
        let starts_line = self.skip_gap();
        let rest = self.rest();
        let (kind, length) = match rest.as_bytes().first()? {
            b'[' => square_bracket(rest),
            b'{' => comment(rest),
            b';' => (TokenKind::Comment, line_length(rest)),
            b'(' => round_bracket(ahead(rest)),
            b')' => (TokenKind::Close, 1),
            b'}' | b']' => (TokenKind::StrayCloser, 1),
            b'$' => {
                let length = 1 + rest[1..].bytes().take_while(u8::is_ascii_digit).count();
                (rest[1..length].parse().map_or(TokenKind::Word, TokenKind::Glyph), length)
            }
            b'a'..=b'z' | b'A'..=b'Z' if starts_line && starts_with_tag(ahead(rest)) => {
                (TokenKind::DamagedTag, tag_shapes::damaged_length(rest))
            }
            b'a'..=b'z' | b'A'..=b'Z' => (TokenKind::Word, shapes::word_length(rest)),
            _ => figures(rest),
        };
        let token = Token { kind, at: self.offset, text: &rest[..length] };
        self.offset += length;
        Some(token)
    }

    /// Moves past space, stray dots and commas, and lines that start with `%`. Returns whether the
    /// next token is the first of its line.
    fn skip_gap(&mut self) -> bool {
        let bytes = self.text.as_bytes();
        let mut starts_line = self.offset == 0;
        loop {
            self.offset += match bytes.get(self.offset) {
                Some(b' ' | b'\t' | b'.' | b',' | 0x0B | 0x0C) => 1,
                Some(b'\n') => {
                    starts_line = true;
                    1
                }
                Some(b'%') if bytes[..self.offset].ends_with(b"\n") => line_length(self.rest()),
                Some(0x80..) => match self.rest().chars().next() {
                    Some(c) if is_space(c) || c == '…' => c.len_utf8(),
                    _ => return starts_line,
                },
                _ => return starts_line,
            };
        }
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Token<'a>;

    /// Most tokens that are lexed are exported tags, because plain moves take the fast path.
    #[inline]
    fn next(&mut self) -> Option<Token<'a>> {
        if let Some(rest) = self.rest().strip_prefix('\n').filter(|rest| rest.starts_with('['))
            && let Some((pair, length)) = tag_shapes::exported_tag(rest)
        {
            let at = self.offset + 1;
            self.offset = at + length;
            return Some(Token { kind: TokenKind::Tag(pair), at, text: &rest[..length] });
        }
        self.any_token()
    }
}

fn line_length(text: &str) -> usize {
    memchr::memchr(b'\n', text.as_bytes()).unwrap_or(text.len())
}

fn figures(text: &str) -> (TokenKind<'_>, usize) {
    let number = shapes::number(text);
    if !number.is_some_and(|number| number.dotted)
        && let Some((result, length)) = result::leading(text)
    {
        return (TokenKind::Result(result), length);
    }
    match number {
        Some(Number { value, length, dotted }) => (TokenKind::Number { value, dotted }, length),
        None => (TokenKind::Word, shapes::word_length(text)),
    }
}

fn round_bracket(text: &str) -> (TokenKind<'_>, usize) {
    if let Some(length) = shapes::draw_offer(text) {
        (TokenKind::DrawOffer, length)
    } else if let Some((result, length)) = shapes::bracketed_result(text) {
        (TokenKind::Result(result), length)
    } else {
        (TokenKind::Open, 1)
    }
}

fn square_bracket(text: &str) -> (TokenKind<'_>, usize) {
    if let Some((pair, length)) = tag_shapes::tag(text) {
        return (TokenKind::Tag(pair), length);
    }
    if starts_with_tag(ahead(text)) {
        return (TokenKind::DamagedTag, tag_shapes::damaged_length(text));
    }
    match memchr::memchr2(b']', b'\n', text.as_bytes()) {
        Some(end) if text.as_bytes()[end] == b'\n' => (TokenKind::Bracketed, end),
        Some(end) if shapes::starts_with_marker(text) => (TokenKind::Marker, end + 1),
        Some(end) => (TokenKind::Bracketed, end + 1),
        None => (TokenKind::Bracketed, text.len()),
    }
}

/// A comment may hold a `{`, but one below a line of tags belongs to a later game.
fn comment(text: &str) -> (TokenKind<'_>, usize) {
    let is_tag_line = |line: &str| line.trim_start().starts_with('[') && starts_with_tag(line);
    let mut from = 1;
    while let Some(distance) = memchr::memchr2(b'}', b'{', &text.as_bytes()[from..]) {
        let brace = from + distance;
        if text.as_bytes()[brace] == b'}' {
            return (TokenKind::Comment, brace + 1);
        }
        if text[from..brace].lines().skip(1).any(is_tag_line) {
            return (TokenKind::UnclosedComment, brace);
        }
        from = brace + 1;
    }
    (TokenKind::UnclosedComment, text.len())
}
