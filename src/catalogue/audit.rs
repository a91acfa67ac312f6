//! Compares a translation with the English. It speaks to translators, in English.

use std::collections::BTreeMap;

use super::Language;
use super::format::FUNCTIONS;
use super::outline::{Outline, outlines};

const PLURAL_KEYS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
/// A page of help has to fit a window of 80 by 24, with the prompt below it.
pub(crate) const PAGE_COLUMNS: usize = 79;
pub(crate) const PAGE_LINES: usize = 23;

#[derive(Debug, Default)]
pub(crate) struct Audit {
    /// What would be said wrongly.
    pub(crate) faults: Vec<String>,
    /// What would be said in English.
    pub(crate) missing: Vec<String>,
}

impl Audit {
    pub(crate) fn of(language: Language) -> Self {
        let mut audit = Self::default();
        let english = Language::english();
        let is_translated = |name: &str| name.ends_with(".ftl") || name.starts_with("help/");
        for file in english.files.iter().filter(|file| is_translated(file.name)) {
            match language.own_file(file.name) {
                None => audit.missing.push(file.name.to_owned()),
                Some(text) if file.name.ends_with(".ftl") => {
                    audit.topic(file.name, file.text(), text)
                }
                Some(text) => audit.page(file.name, text),
            }
        }
        for file in language.files.iter().filter(|file| is_translated(file.name)) {
            if english.own_file(file.name).is_none() {
                audit.faults.push(format!("{}: English has no such file", file.name));
            }
        }
        audit
    }

    pub(crate) fn page(&mut self, name: &str, text: &str) {
        for line in text.lines().filter(|line| line.chars().count() > PAGE_COLUMNS) {
            self.faults.push(format!("{name}: over {PAGE_COLUMNS} columns: {line}"));
        }
        let lines = text.lines().count();
        if lines > PAGE_LINES {
            self.faults.push(format!("{name}: {lines} lines, and only {PAGE_LINES} fit"));
        }
    }

    fn topic(&mut self, name: &str, english: &str, translation: &str) {
        let (originals, _) = outlines(english);
        let (messages, mut faults) = outlines(translation);
        let is_part = |all: &BTreeMap<String, Outline>, id: &String| {
            all.values().any(|outline| outline.included.contains(id))
        };
        for id in originals.keys().filter(|&id| !messages.contains_key(id)) {
            self.missing.push(format!("{name}: {id}"));
        }
        for (id, message) in &messages {
            let mut report = |fault: String| faults.push(format!("{id} {fault}"));
            for part in message.included.iter().filter(|&part| !messages.contains_key(part)) {
                report(format!("includes {part}, which is not in this file"));
            }
            if message.included.contains(id) {
                report("includes itself".to_owned());
            }
            let is_known = |called: &&String| FUNCTIONS.iter().any(|(name, _)| name == called);
            for function in message.functions.iter().filter(|called| !is_known(called)) {
                report(format!("calls {function}, which is no function"));
            }
            match originals.get(id) {
                Some(original) => compare(original, message, &comments(english, id), report),
                None if is_part(&messages, id) => {}
                None => report("is neither an English message nor part of another".to_owned()),
            }
        }
        self.faults.extend(faults.iter().map(|fault| format!("{name}: {fault}")));
    }
}

/// The comments that bear on a message: the file's, its group's and its own.
fn comments(text: &str, id: &str) -> String {
    let before = text.split(&format!("\n{id} =")).next().unwrap_or_default();
    let lines = || before.lines().rev();
    let own = lines().take_while(|line| line.starts_with('#'));
    let is_group = |line: &&str| line.starts_with("## ");
    let group = lines().skip_while(|line| !is_group(line)).take_while(is_group);
    own.chain(group).chain(lines().filter(|line| line.starts_with("###"))).collect()
}

/// An argument that English has no use for is named in a comment.
fn compare(original: &Outline, message: &Outline, comments: &str, mut report: impl FnMut(String)) {
    for variable in message.variables.difference(&original.variables) {
        if !comments.contains(&format!("${variable}")) {
            report(format!("uses ${variable}, which it is not given"));
        }
    }
    for variable in original.shown.difference(&message.variables) {
        report(format!("leaves out ${variable}"));
    }
    for (variable, keys) in &message.keys {
        let mut words = keys.iter().filter(|key| !PLURAL_KEYS.contains(&key.as_str()));
        match original.keys.get(variable) {
            Some(known) if known.contains("other") => {}
            Some(known) => {
                for key in words.filter(|&key| !known.contains(key)) {
                    report(format!("has a variant [{key}] that ${variable} never is"));
                }
                for key in known.difference(keys).filter(|_| !keys.contains("other")) {
                    report(format!("has no variant [{key}] for ${variable}"));
                }
            }
            None if original.shown.contains(variable) && words.next().is_some() => {
                report(format!("selects on ${variable}, which may be a phrase: use FIELD"));
            }
            None => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Audit;

    const ENGLISH: &str = "\
# $count is how many there are.
a-lost = { $side } has lost { $pieces }.
a-wing = { $wing ->
   *[short] short
    [long] long
  }
";

    fn audit(translation: &str) -> Audit {
        let mut audit = Audit::default();
        audit.topic("a.ftl", &format!("\n{ENGLISH}"), translation);
        audit
    }

    #[test]
    fn a_translation_may_be_partial_and_have_parts_of_its_own() {
        let audit = audit("a-lost = { a-who }: { $count } { $pieces }\na-who = { CAPITAL($side) }");
        assert_eq!((audit.faults, audit.missing), (vec![], vec!["a.ftl: a-wing".to_owned()]));
    }

    #[test]
    fn each_kind_of_slip_is_named() {
        for (translation, fault) in [
            ("a-lost = { $side }", "a-lost leaves out $pieces"),
            ("a-lost = { $side } { $pieces } { $piece }", "uses $piece, which it is not given"),
            ("a-lost = { $side } { KASUS($pieces) }", "calls KASUS"),
            ("a-lost = { $side } { $pieces } { word-and }", "includes word-and"),
            ("a-lost = { $side } { $pieces } { a-lost }", "includes itself"),
            ("a-lost = { $side ->\n *[white] { $pieces }\n }", "use FIELD"),
            ("a-wing = { $wing ->\n [lang] b\n *[other] a\n }", "[lang] that $wing never is"),
            ("a-wing = { $wing ->\n *[short] a\n }", "no variant [long]"),
            ("a-wing = a\na-wing = b", "twice"),
            ("a-wings = a", "neither an English message"),
            ("\na-wing = { $wing", "line 2"),
        ] {
            let faults = audit(translation).faults;
            assert!(matches!(&faults[..], [one] if one.contains(fault)), "{fault}: {faults:?}");
        }
    }
}
