//! Holds the source and the English messages together.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use shakmaty::{Color, Role, Square};

use super::outline::{Names, Outline, outlines};
use super::{Argument, Language, Locale, Message, Piece, Squares, message, word};

fn is_name(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

fn english() -> BTreeMap<String, Outline> {
    let mut all = BTreeMap::new();
    for file in Language::english().files {
        let Some(topic) = file.name.strip_suffix(".ftl") else { continue };
        for (id, outline) in outlines(file.text()).0 {
            let is_term = id.starts_with('-');
            assert!(is_term || id.split('-').next() == Some(topic), "{id} is in the wrong file");
            all.insert(id, outline);
        }
    }
    all
}

/// Each `message!` in the source, with the names of its arguments.
fn uses(folder: &Path) -> Vec<(String, Names)> {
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

fn source() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/src"))
}

#[test]
fn every_message_that_is_named_exists_and_is_given_its_arguments() {
    let english = english();
    let uses = uses(source());
    assert!(!uses.is_empty());
    for (id, given) in uses {
        let outline = english.get(&id).unwrap_or_else(|| panic!("there is no message {id}"));
        let needed = &outline.variables;
        assert!(needed.is_subset(&given), "{id} needs {needed:?}, and is given {given:?}");
    }
}

#[test]
fn every_message_is_used() {
    let english = english();
    let mut used: Names = uses(source()).into_iter().map(|(id, _)| id).collect();
    used.extend(english.values().flat_map(|outline| outline.included.clone()));
    // The table of commands and the lessons have their own tests.
    let is_unused = |id: &&String| {
        !used.contains(*id) && !id.starts_with("command-") && !id.starts_with("lesson-")
    };
    assert_eq!(english.keys().filter(is_unused).collect::<Vec<_>>(), [""; 0]);
}

/// With the arguments that the source gives it. Formatting asserts that nothing goes wrong.
#[test]
fn every_message_can_be_said_in_every_language() {
    let values = [1.into(), 2.into(), knight(), Argument::and([knight(), knight()])];
    let locales = |language| {
        [(false, false), (false, true), (true, false), (true, true)]
            .map(|(spoken, algebraic)| Locale { language, spoken, algebraic, ..Locale::default() })
    };
    for (id, names) in uses(source()).into_iter().collect::<BTreeMap<_, _>>() {
        let names: Vec<&'static str> = names.into_iter().map(|name| &*name.leak()).collect();
        for locales in Language::all().map(locales) {
            for (locale, value) in locales.into_iter().zip(&values) {
                let arguments = names.iter().map(|&name| (name, value.clone())).collect();
                let text = locale.say(Message { id: id.clone().into(), arguments });
                assert!(!text.is_empty() && !text.contains("{$"), "{id} in {locale:?}: {text}");
            }
        }
    }
}

fn knight() -> Argument {
    let (name, label) = ("W-kB".to_owned(), Some("kB".to_owned()));
    Argument::Piece(Piece { side: Color::White, kind: Role::Knight, name, label })
}

#[test]
fn a_translation_declines_its_phrases_and_falls_back_to_english() {
    let words = r#"
word-piece-owned = { $case ->
    [dative] dem Springer
   *[nominative] der Springer
  }
word-placed = { CASE($piece, $case) } auf { $square }
word-did-you-mean = { CAPITAL($choices) }, mit { CASE($choices, "dative") }: { FIELD($choices, "kind") } { FIELD($choices, "count") }
"#;
    let language = Language::new("de".into(), vec![("word.ftl".into(), words.into())]);
    let locale = Locale { language, algebraic: true, ..Locale::default() };
    assert_eq!(
        locale.say(word::did_you_mean([word::placed(knight(), Square::F3)])),
        "Der Springer auf f3, mit dem Springer auf f3: knight 1"
    );
    assert_eq!(locale.say(word::did_you_mean(["bxc4"])), "bxc4, mit bxc4:  1");
    assert_eq!(
        locale.say(message!("list-capture", mv = "Bxf3", victim = knight())),
        "Bxf3 takes White's knight."
    );
}

#[test]
fn squares_are_said_as_chosen() {
    let say = |squares| Locale { squares, ..Locale::default() }.say(Square::E4);
    assert_eq!(
        [Squares::Letters, Squares::Anna, Squares::Nato].map(say),
        ["E4", "Eva 4", "Echo 4"]
    );
}

#[test]
fn lists_and_phrases_are_put_into_words() {
    let knight = message!("word-piece", side = Color::White, kind = Role::Knight);
    let list = Argument::or([Square::A3.into(), Argument::either("W-kB", knight), 2.into()]);
    assert_eq!(Locale::default().say(list.clone()), "A3, W-kB or 2");
    assert_eq!(Locale { spoken: true, ..Locale::default() }.say(list), "A3, White knight or 2");
}
