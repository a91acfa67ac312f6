//! Holds the source and the English messages together.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use shakmaty::{Color, Role, Square};

use super::{Argument, Language, Locale, message};

type Names = BTreeSet<String>;

fn is_name(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

/// Each message's id, with the variables that it uses.
pub(super) fn messages(language: Language) -> BTreeMap<String, Names> {
    let mut messages = BTreeMap::new();
    for file in language.files {
        let Some(topic) = file.name.strip_suffix(".ftl") else { continue };
        if let Err((_, errors)) = fluent_bundle::FluentResource::try_new(file.text.to_owned()) {
            panic!("{}/{}: {errors:?}", language.code, file.name);
        }
        let mut id = "";
        for line in file.text.lines().filter(|line| !line.starts_with('#')) {
            if line.starts_with(|c: char| c.is_ascii_lowercase() || c == '-') {
                id = line.split([' ', '=']).next().unwrap();
                if !id.starts_with('-') {
                    assert_eq!(id.split('-').next(), Some(topic), "{id} is in the wrong file");
                    assert!(messages.insert(id.to_owned(), Names::new()).is_none(), "{id} twice");
                }
            }
            let variables =
                line.split('$').skip(1).filter_map(|rest| rest.split(|c| !is_name(c)).next());
            let variables =
                variables.filter(|&name| name.starts_with(char::is_alphabetic) && name != "case");
            if let Some(used) = messages.get_mut(id) {
                used.extend(variables.map(str::to_owned));
            }
        }
    }
    messages
}

/// Each `message!` in the source, with the names of its arguments.
pub(super) fn uses(folder: &Path) -> Vec<(String, Names)> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            found.extend(uses(&path));
            continue;
        }
        let source = fs::read_to_string(path).unwrap();
        let code: String =
            source.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
        for (at, call) in code.match_indices(concat!("message", "!(")) {
            if let Some(rest) = code[at + call.len()..].trim_start().strip_prefix('"') {
                let (id, rest) = rest.split_once('"').unwrap();
                found.push((id.to_owned(), argument_names(rest)));
            }
        }
    }
    found
}

/// The words that follow the commas of a call, outside any inner brackets and strings.
fn argument_names(call: &str) -> Names {
    let (mut names, mut depth, mut is_quoted) = (Names::new(), 0, false);
    for (at, c) in call.char_indices() {
        match c {
            '"' => is_quoted = !is_quoted,
            _ if is_quoted => {}
            '(' | '[' | '{' => depth += 1,
            ')' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 0 => {
                names.insert(
                    call[at + 1..].trim_start().chars().take_while(|&c| is_name(c)).collect(),
                );
            }
            _ => {}
        }
    }
    names
}

pub(super) fn source() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/src"))
}

#[test]
fn every_message_that_is_named_exists_and_is_given_its_arguments() {
    let english = messages(Language::english());
    let uses = uses(source());
    assert!(!uses.is_empty());
    for (id, given) in uses {
        let needed = english.get(&id).unwrap_or_else(|| panic!("there is no message {id}"));
        assert!(needed.is_subset(&given), "{id} needs {needed:?}, and is given {given:?}");
    }
}

#[test]
fn every_message_is_used() {
    let used: Names = uses(source()).into_iter().map(|(id, _)| id).collect();
    // The table of commands has its own test, and a message may be part of another.
    let text: String = Language::english().files.iter().map(|file| file.text).collect();
    let is_used = |id: &String| {
        used.contains(id) || id.starts_with("command-") || text.contains(&format!("{{ {id} }}"))
    };
    let unused: Vec<_> =
        messages(Language::english()).into_keys().filter(|id| !is_used(id)).collect();
    assert_eq!(unused, [""; 0]);
}

#[test]
fn lists_and_phrases_are_put_into_words() {
    let knight = message!("word-piece", side = Color::White, kind = Role::Knight);
    let list = Argument::or([Square::A3.into(), Argument::either("W-kB", knight), 2.into()]);
    assert_eq!(Locale::default().say(list.clone()), "A3, W-kB or 2");
    assert_eq!(Locale { spoken: true, ..Locale::default() }.say(list), "A3, White knight or 2");
}
