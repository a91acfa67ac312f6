//! Turns messages into text, and gives translators the means to decline a phrase.
//!
//! | In a message | Gives |
//! |---|---|
//! | `CASE($piece, "dative")` | The phrase or list, whose own messages see that `$case` |
//! | `FIELD($piece, "kind")` | One of the phrase's arguments, to select on |
//! | `CAPITAL($piece)` | The phrase with a capital first letter |

use std::borrow::Cow;

use fluent_bundle::types::FluentType;
use fluent_bundle::{FluentArgs, FluentValue};
use intl_memoizer::{IntlLangMemoizer, concurrent};

use super::argument::Join;
use super::{Argument, Language, Message, Piece, Squares, message};

const PLAIN_CASE: &str = "nominative";

/// How messages are put into words.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Locale {
    pub(crate) language: Language,
    /// The words are for a screen reader.
    pub(crate) spoken: bool,
    /// Pieces go without their names, and written squares are in lower case.
    pub(crate) algebraic: bool,
    pub(crate) squares: Squares,
}

impl Default for Locale {
    fn default() -> Self {
        let language = Language::english();
        Self { language, spoken: false, algebraic: false, squares: Squares::Letters }
    }
}

impl Locale {
    pub(crate) fn is_default(self) -> bool {
        self.language.is_english()
            && !self.spoken
            && !self.algebraic
            && self.squares == Squares::Letters
    }

    /// Whether squares and moves are spelt as in a book: `Nf3`.
    pub(crate) fn spells_san(self) -> bool {
        self.algebraic && !self.spoken && self.squares == Squares::Letters
    }

    pub(crate) fn say(self, what: impl Into<Argument>) -> String {
        self.decline(&what.into(), PLAIN_CASE)
    }

    fn decline(self, argument: &Argument, case: &str) -> String {
        match argument {
            Argument::Text(text) => text.clone(),
            Argument::Number(number) => number.to_string(),
            Argument::Square(square) if self.spells_san() => square.to_string(),
            Argument::Square(square) => self.squares.say(*square),
            Argument::Piece(piece) => self.piece(piece, case),
            Argument::Message(message) => self.format(message, case),
            Argument::Either { spoken, .. } if self.spoken => self.decline(spoken, case),
            Argument::Either { written, .. } => self.decline(written, case),
            Argument::OneLine(lines) => self.decline(lines, case).replace('\n', " "),
            Argument::List(items, join) => self.list(items, *join, case),
        }
    }

    /// Screen readers say neither letter case nor punctuation, so a name alone tells them little.
    fn piece(self, piece: &Piece, case: &str) -> String {
        let (side, kind) = (piece.side, piece.kind);
        let phrase = match (self.spoken, self.algebraic, &piece.label) {
            (false, false, _) => message!("word-piece-name", name = &piece.name, side, kind),
            (false, true, _) => message!("word-piece-owned", side, kind),
            (true, false, Some(label)) => message!("word-piece-labelled", side, kind, label),
            (true, ..) => message!("word-piece", side, kind),
        };
        self.format(&phrase, case)
    }

    fn list(self, items: &[Argument], join: Join, case: &str) -> String {
        let items: Vec<String> = items.iter().map(|item| self.decline(item, case)).collect();
        match (join, items.as_slice()) {
            (Join::With(separator), _) => items.join(separator),
            (_, [] | [_]) => items.concat(),
            (Join::And, [rest @ .., last]) => {
                self.say(message!("word-and", rest = rest.join(", "), last))
            }
            (Join::Or, [rest @ .., last]) => {
                self.say(message!("word-or", rest = rest.join(", "), last))
            }
        }
    }

    /// What the language lacks is said in English.
    fn format(self, message: &Message, case: &str) -> String {
        let topic = message.id.split('-').next().unwrap_or_default();
        let find = |language: Language| {
            let bundle = language.topic(topic)?;
            Some((bundle, bundle.get_message(&message.id)?.value()?, Self { language, ..self }))
        };
        let found = find(self.language).or_else(|| find(Language::english()));
        debug_assert!(found.is_some(), "there is no message {}", message.id);
        let Some((bundle, pattern, locale)) = found else { return message.id.to_string() };
        let mut arguments = FluentArgs::with_capacity(message.arguments.len() + 1);
        arguments.set("case", case);
        for (name, argument) in &message.arguments {
            arguments.set(*name, locale.value(argument));
        }
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{}: {errors:?}", message.id);
        text.into_owned()
    }

    fn value<'a>(self, argument: &Argument) -> FluentValue<'a> {
        match argument {
            Argument::Text(text) => text.clone().into(),
            Argument::Number(number) => (*number).into(),
            _ => FluentValue::Custom(Box::new(Phrase { argument: argument.clone(), locale: self })),
        }
    }
}

/// An argument that is put into words only once its case is known.
#[derive(Clone, Debug, PartialEq)]
struct Phrase {
    argument: Argument,
    locale: Locale,
}

impl Phrase {
    fn of<'a>(value: &'a FluentValue<'_>) -> Option<&'a Self> {
        let FluentValue::Custom(custom) = value else { return None };
        custom.as_ref().as_any().downcast_ref()
    }

    fn text(&self) -> Cow<'static, str> {
        self.locale.decline(&self.argument, PLAIN_CASE).into()
    }
}

impl FluentType for Phrase {
    fn duplicate(&self) -> Box<dyn FluentType + Send> {
        Box::new(self.clone())
    }

    fn as_string(&self, _: &IntlLangMemoizer) -> Cow<'static, str> {
        self.text()
    }

    fn as_string_threadsafe(&self, _: &concurrent::IntlLangMemoizer) -> Cow<'static, str> {
        self.text()
    }
}

pub(super) const FUNCTIONS: [(&str, Function); 3] =
    [("CASE", case), ("FIELD", field), ("CAPITAL", capital)];

pub(super) type Function = for<'a> fn(&[FluentValue<'a>], &FluentArgs<'_>) -> FluentValue<'a>;

fn case<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs<'_>) -> FluentValue<'a> {
    let [value, FluentValue::String(case)] = arguments else { return FluentValue::Error };
    match Phrase::of(value) {
        Some(phrase) => phrase.locale.decline(&phrase.argument, case).into(),
        None => value.clone(),
    }
}

fn field<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs<'_>) -> FluentValue<'a> {
    let [value, FluentValue::String(name)] = arguments else { return FluentValue::Error };
    let Some(phrase) = Phrase::of(value) else { return value.clone() };
    find_field(&phrase.argument, name, phrase.locale).unwrap_or(FluentValue::None)
}

/// A list has the field `count`. Any other that a list or a phrase lacks is its first part's.
fn find_field<'a>(argument: &Argument, wanted: &str, locale: Locale) -> Option<FluentValue<'a>> {
    match argument {
        Argument::Message(message) => {
            match message.arguments.iter().find(|(name, _)| *name == wanted) {
                Some((_, field @ (Argument::Text(_) | Argument::Number(_)))) => {
                    Some(locale.value(field))
                }
                Some((_, phrase)) => find_field(phrase, wanted, locale),
                None => find_field(&message.arguments.first()?.1, wanted, locale),
            }
        }
        Argument::Piece(piece) if wanted == "side" => Some(locale.value(&piece.side.into())),
        Argument::Piece(piece) if wanted == "kind" => Some(locale.value(&piece.kind.into())),
        Argument::Either { spoken, .. } => find_field(spoken, wanted, locale),
        Argument::List(items, _) if wanted == "count" => Some(items.len().into()),
        Argument::List(items, _) => find_field(items.first()?, wanted, locale),
        _ => None,
    }
}

fn capital<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs<'_>) -> FluentValue<'a> {
    let text = match arguments {
        [FluentValue::String(text)] => text.clone(),
        [number @ FluentValue::Number(_)] => return number.clone(),
        [value] => Phrase::of(value).map(Phrase::text).unwrap_or_default(),
        _ => return FluentValue::Error,
    };
    // In a name or a move, such as `kG` or `bxc4`, a capital would change the meaning.
    let mut first_word = text.chars().skip(1).take_while(|&c| c.is_alphanumeric());
    if first_word.any(|c| c.is_ascii_digit() || c.is_ascii_uppercase()) {
        return text.into_owned().into();
    }
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect::<String>().into()
}
