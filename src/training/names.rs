//! The names of lessons and themes, as they are typed.

use deunicode::deunicode;

use crate::catalogue::{Language, Locale, message};

pub(crate) fn local_name(language: Language, name: &str) -> String {
    Locale { language, ..Locale::default() }.say(message!("exercise-name", name))
}

/// Whether `typed` is `name`, in English or in `language`. Letter case and accents do not matter,
/// a space may stand for a hyphen, and the name may be in the plural.
pub(crate) fn is_named(language: Language, name: &str, typed: &str) -> bool {
    let folded = |text: &str| deunicode(text).to_lowercase().replace(' ', "-");
    let typed = folded(typed);
    let fits = |name: &str| typed == name || typed.strip_suffix('s') == Some(name);
    fits(name) || fits(&folded(&local_name(language, name)))
}
