//! What the messages of a Fluent file depend on, read from their syntax.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use fluent_syntax::parser;

pub(super) type Names = BTreeSet<String>;

/// What one message uses, itself or through the messages that it includes.
#[derive(Default)]
pub(super) struct Outline {
    /// The variables that are put into the text.
    pub(super) shown: Names,
    /// The variables that are selected on directly, with the keys of their variants.
    pub(super) keys: BTreeMap<String, Names>,
    /// All variables.
    pub(super) variables: Names,
    pub(super) functions: Names,
    pub(super) included: Names,
}

/// The messages of a file, and what is wrong with its syntax.
pub(super) fn outlines(text: &str) -> (BTreeMap<String, Outline>, Vec<String>) {
    let (resource, errors) = parser::parse(text).map_or_else(|both| both, |all| (all, Vec::new()));
    let line = |at: usize| text.bytes().take(at).filter(|&byte| byte == b'\n').count() + 1;
    let mut faults: Vec<_> =
        errors.iter().map(|error| format!("line {}: {error}", line(error.pos.start))).collect();
    let mut patterns = BTreeMap::new();
    for entry in &resource.body {
        let (id, pattern) = match entry {
            Entry::Message(message) => (message.id.name.to_owned(), message.value.as_ref()),
            Entry::Term(term) => (format!("-{}", term.id.name), Some(&term.value)),
            _ => continue,
        };
        if pattern.is_none_or(|pattern| patterns.insert(id.clone(), pattern).is_some()) {
            faults.push(format!("{id} is empty, or is there twice"));
        }
    }
    let outline = |(id, pattern): (&String, &&Pattern<&str>)| {
        let mut reader = Reader { patterns: &patterns, outline: Outline::default() };
        reader.pattern(pattern);
        (id.clone(), reader.outline)
    };
    (patterns.iter().map(outline).collect(), faults)
}

struct Reader<'a> {
    patterns: &'a BTreeMap<String, &'a Pattern<&'a str>>,
    outline: Outline,
}

impl Reader<'_> {
    fn pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.expression(expression);
            }
        }
    }

    fn expression(&mut self, expression: &Expression<&str>) {
        let (selector, variants) = match expression {
            Expression::Inline(inline) => return self.inline(inline, true),
            Expression::Select { selector, variants } => (selector, variants),
        };
        self.inline(selector, false);
        variants.iter().for_each(|variant| self.pattern(&variant.value));
        if let InlineExpression::VariableReference { id } = selector {
            let words = variants.iter().filter_map(|variant| match variant.key {
                VariantKey::Identifier { name } => Some(name.to_owned()),
                VariantKey::NumberLiteral { .. } => None,
            });
            self.outline.keys.entry(id.name.to_owned()).or_default().extend(words);
        }
    }

    fn inline(&mut self, inline: &InlineExpression<&str>, is_shown: bool) {
        match inline {
            // The locale gives it to every message.
            InlineExpression::VariableReference { id } if id.name == "case" => {}
            InlineExpression::VariableReference { id } => {
                self.outline.variables.insert(id.name.to_owned());
                self.outline.shown.extend(is_shown.then(|| id.name.to_owned()));
            }
            InlineExpression::FunctionReference { id, arguments } => {
                self.outline.functions.insert(id.name.to_owned());
                arguments.positional.iter().for_each(|argument| self.inline(argument, is_shown));
            }
            InlineExpression::MessageReference { id, .. } => {
                if self.outline.included.insert(id.name.to_owned())
                    && let Some(pattern) = self.patterns.get(id.name)
                {
                    self.pattern(pattern);
                }
            }
            // A term sees only the arguments that it is given.
            InlineExpression::TermReference { id, .. } => {
                self.outline.included.insert(format!("-{}", id.name));
            }
            InlineExpression::Placeable { expression } => self.expression(expression),
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
        }
    }
}
