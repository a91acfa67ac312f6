//! Finds games by the words in their tags.

use deunicode::deunicode;

use crate::game::Tags;

/// Words that must each occur in some tag's value, letter case and accents apart.
#[derive(Clone, Debug, Default)]
pub(crate) struct Search(Vec<String>);

impl Search {
    pub(crate) fn new(words: &str) -> Self {
        Self(words.split_whitespace().map(folded).collect())
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn matches(&self, tags: &Tags) -> bool {
        if self.is_empty() {
            return true;
        }
        let values: Vec<String> = tags.iter().map(|(_, value)| folded(value)).collect();
        self.0.iter().all(|word| values.iter().any(|value| value.contains(word)))
    }
}

fn folded(text: &str) -> String {
    if text.is_ascii() {
        text.to_ascii_lowercase()
    } else {
        deunicode(&text.to_lowercase()).to_ascii_lowercase()
    }
}
