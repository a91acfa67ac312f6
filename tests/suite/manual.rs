//! The README and the docs cannot drift from the program.

use std::fs;

use crate::support::*;

fn read(name: &str) -> String {
    fs::read_to_string(project(name)).unwrap().replace("\r\n", "\n")
}

/// A `console` block is a `$ hotseat` command, and then a dialogue without its opening board.
#[test]
fn every_dialogue_shown_is_what_the_program_prints() {
    let pages = fs::read_dir(project("docs"))
        .unwrap()
        .map(|page| format!("docs/{}", page.unwrap().file_name().display()));
    let pages: Vec<String> =
        pages.chain(["README.md".to_owned()]).map(|page| read(&page)).collect();
    let blocks: Vec<&str> =
        pages.iter().flat_map(|page| page.split("```console\n$ hotseat").skip(1)).collect();
    assert!(blocks.len() >= 5);
    for block in blocks {
        let (command, expected) = block.split("```").next().unwrap().split_once('\n').unwrap();
        let arguments: Vec<&str> = command.split_whitespace().collect();
        let script: Vec<&str> =
            expected.lines().filter_map(|line| line.strip_prefix("> ")).collect();
        let mut program = Home::new().command(&arguments);
        program.current_dir(project("")).args((!script.is_empty()).then_some("--echo"));
        let out = finish(program, script.join("\n").as_bytes()).out;
        if arguments.contains(&"--json") {
            assert!(
                out.lines().skip(1).eq(expected.lines().filter(|line| !line.starts_with("> "))),
                "{out}"
            );
        } else {
            assert_eq!(&out[out.find("\n> ").map_or(0, |at| at + 1)..], expected);
        }
    }
}

/// The string literals in the body of a method.
fn literals(file: &str, method: &str) -> Vec<String> {
    let source = read(file);
    let body =
        source.split(&format!("fn {method}(")).nth(1).unwrap().split("\n    }\n").next().unwrap();
    body.split('"').skip(1).step_by(2).map(str::to_owned).collect()
}

#[test]
fn every_error_code_and_status_is_documented() {
    let files = ["rules/refusal", "repl/problem", "archive/error", "coach/error"];
    let mut codes: Vec<String> =
        files.iter().flat_map(|file| literals(&format!("src/{file}.rs"), "code")).collect();
    codes.extend(literals("src/rules/outcome.rs", "spellings").into_iter().step_by(2));
    assert!(codes.len() > 50);
    let manual = read("docs/scripting.md");
    codes.iter().for_each(|code| assert_has(&manual, &format!("`{code}`")));
}

#[test]
fn every_json_field_is_documented() {
    let script = "board; 1. e4 d5 2. exd5; kB; kT C6; setup k7/8/8/8/8/8/8/1R5K w - - 100 90";
    let objects = [Home::new().play(&["--clock", "5"], script), check("1. e4 * 1. e5 *")].concat();
    let manual = read("docs/scripting.md");
    for object in objects
        .iter()
        .flat_map(|object| [object, &object["move"]])
        .filter_map(|object| object.as_object())
    {
        object.keys().for_each(|field| assert_has(&manual, &format!("`{field}`")));
    }
}

#[test]
fn every_tag_of_our_own_is_documented() {
    let (source, manual) = (read("src/pgn/own_tags.rs"), read("docs/saved-games.md"));
    let tags: Vec<&str> = source.split('"').filter(|part| part.starts_with("Hotseat")).collect();
    assert!(!tags.is_empty());
    tags.iter().for_each(|tag| assert_has(&manual, &format!("`{tag}`")));
}
