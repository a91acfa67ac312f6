//! Reads the tag pairs at the top of a game's text.

use std::borrow::Cow;
use std::collections::BTreeMap;

use smallvec::SmallVec;

use crate::game::Tags;
use crate::pgn::lex::tag_shapes::{TagPair, known};
use crate::pgn::lex::{Lexer, Token, TokenKind};
use crate::pgn::repair::{self, SalvagedTag};
use crate::pgn::warning::{WarningKind, Warnings};
use crate::text::typography::{excerpt, printable};

/// So many of the other tags are watched for a repeat, which keeps that quick however many there are.
const OTHERS_WATCHED: usize = 64;

/// A tag that means something to this program.
pub(super) struct KnownTag<'a> {
    name: &'static str,
    pub(super) value: Cow<'a, str>,
    pub(super) at: usize,
}

/// What a replay needs of the tags.
#[derive(Default)]
pub(super) struct TagSection<'a> {
    known: Vec<KnownTag<'a>>,
    others: SmallVec<[TagPair<'a>; 12]>,
    /// The first tag that is damaged, and the first that is damaged past repair.
    pub(super) damaged: Option<Token<'a>>,
    pub(super) lost: Option<Token<'a>>,
    /// Where the first token stands that is not a tag, and where the last tag ends.
    pub(super) movetext_start: usize,
    pub(super) end: usize,
}

/// For a token before the moves. There, any words in brackets that start a line are a damaged tag.
pub(super) fn is_meant_as_tag(text: &str, token: Token<'_>) -> bool {
    token.is_tag() || (token.kind == TokenKind::Bracketed && text[..token.at].ends_with('\n'))
}

/// The tokens up to the moves.
fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    let mut after_tag = false;
    let before_moves = Lexer::new(text, 0).take_while(|token| !token.ends_tags());
    before_moves.map(move |mut token| {
        if after_tag && token.kind == TokenKind::Bracketed && is_meant_as_tag(text, token) {
            token.kind = TokenKind::DamagedTag;
        }
        after_tag |= token.is_tag();
        token
    })
}

/// Every tag of a game, with what can be saved of the damaged ones.
#[derive(Default)]
pub(crate) struct TagList(BTreeMap<String, String>);

impl TagList {
    pub(crate) fn read(text: &str) -> Self {
        let mut list = Self::default();
        for token in tokens(text) {
            if let TokenKind::Tag(TagPair { name, value }) = token.kind {
                list.add(name, value);
            } else if token.kind == TokenKind::DamagedTag
                && let Some(SalvagedTag { name, value }) = repair::salvage_tag(token.text)
            {
                list.add(&name, value);
            }
        }
        list
    }

    pub(super) fn add(&mut self, name: &str, value: &str) {
        let name = known(name).map_or_else(|| portable(name), Cow::Borrowed);
        let (has_one_value, value) = (has_one_value(&name), unescape(value));
        let old = self.0.entry(name.into_owned()).or_default();
        if has_one_value || old.is_empty() {
            *old = value.into_owned();
        } else if *old != value && !value.is_empty() {
            old.extend([" ", &value]);
        }
    }

    pub(crate) fn into_tags(self) -> Tags {
        let mut tags = Tags::default();
        self.0.iter().for_each(|(name, value)| tags.set(name, value));
        tags
    }
}

/// Whether the standard or this program defines the tag, so that two values cannot be joined.
fn has_one_value(name: &str) -> bool {
    const DEFINED: &str = "Annotator BlackElo BlackNA BlackTitle BlackType BlackUSCF Board \
        CurrentPosition ECO EventDate EventSponsor Mode NIC Opening Orientation PlyCount Section \
        Stage SubVariation Time UTCDate UTCTime Variation WhiteElo WhiteNA WhiteTitle WhiteType \
        WhiteUSCF";
    known(name).is_some() || DEFINED.split(' ').any(|defined| defined == name)
}

impl<'a> TagSection<'a> {
    pub(super) fn read(text: &'a str, warnings: &mut Warnings) -> Self {
        let mut section = Self { known: Vec::with_capacity(12), ..Self::default() };
        let mut only_tags = true;
        for token in tokens(text) {
            match token.kind {
                TokenKind::Tag(pair) => {
                    let is_known = section.add(pair.name, pair.value, token.at, warnings);
                    if !is_known && section.others.len() < OTHERS_WATCHED {
                        section.others.push(pair);
                    }
                }
                TokenKind::DamagedTag => section.salvage(token, warnings),
                _ => {
                    only_tags = false;
                    continue;
                }
            }
            section.end = token.end();
            if only_tags {
                section.movetext_start = token.end();
            }
        }
        section
    }

    pub(super) fn find(&self, name: &str) -> Option<&KnownTag<'a>> {
        self.known.iter().find(|tag| tag.name == name)
    }

    pub(super) fn get(&self, name: &str) -> Option<&str> {
        Some(&self.find(name)?.value)
    }

    /// Returns whether it is a known tag.
    fn add(&mut self, name: &str, value: &'a str, at: usize, warnings: &mut Warnings) -> bool {
        let Some(name) = known(name) else {
            self.warn_of_other(name, value, at, warnings);
            return false;
        };
        let tag = KnownTag { name, value: unescape(value), at };
        match self.known.iter_mut().find(|old| old.name == name) {
            Some(old) => {
                if old.value != tag.value {
                    warnings.add(at, WarningKind::RepeatedTag(name.to_owned()));
                }
                *old = tag;
            }
            None => self.known.push(tag),
        }
        true
    }

    fn warn_of_other(&self, name: &str, value: &str, at: usize, warnings: &mut Warnings) {
        if let Cow::Owned(new) = portable(name) {
            warnings.add(at, WarningKind::TagName { written: excerpt(name), name: excerpt(&new) });
        }
        if self.others.iter().any(|old| old.name == name && old.value != value) {
            let kind =
                if has_one_value(name) { WarningKind::RepeatedTag } else { WarningKind::JoinedTag };
            warnings.add(at, kind(excerpt(name)));
        }
    }

    #[cold]
    fn salvage(&mut self, token: Token<'a>, warnings: &mut Warnings) {
        self.damaged.get_or_insert(token);
        let Some(SalvagedTag { name, value }) = repair::salvage_tag(token.text) else {
            self.lost.get_or_insert(token);
            return;
        };
        self.add(&name, value, token.at, warnings);
        let written = excerpt(token.text);
        let kind = WarningKind::DamagedTag { written, name: excerpt(&name), value: excerpt(value) };
        warnings.add(token.at, kind);
    }
}

/// The name in the letters, figures and underscores that the standard allows.
fn portable(name: &str) -> Cow<'_, str> {
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || c == '_';
    if name.bytes().all(|byte| byte.is_ascii_alphabetic()) || name.chars().all(is_allowed) {
        return Cow::Borrowed(name);
    }
    let mut plain = deunicode::deunicode(name).replace(|c| !is_allowed(c), "_");
    // It must start like a name, and must not come to mean something.
    if !plain.starts_with(|c: char| c.is_ascii_alphanumeric()) || known(&plain).is_some() {
        plain.insert_str(0, "Tag_");
    }
    Cow::Owned(plain)
}

/// A backslash that escapes nothing is kept, as in a Windows path.
fn unescape(escaped: &str) -> Cow<'_, str> {
    if escaped.bytes().all(|byte| matches!(byte, b' '..=b'~') && byte != b'\\') {
        return Cow::Borrowed(escaped);
    }
    let text = printable(escaped);
    let mut value = String::with_capacity(text.len());
    let mut letters = text.chars().peekable();
    while let Some(c) = letters.next() {
        let is_escaped = |&next: &char| c == '\\' && matches!(next, '\\' | '"');
        value.push(letters.next_if(is_escaped).unwrap_or(c));
    }
    Cow::Owned(value)
}
