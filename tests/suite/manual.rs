//! The README and the docs cannot drift from the program.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use crate::support::*;

fn read(name: &str) -> String {
    fs::read_to_string(project(name)).unwrap().replace("\r\n", "\n")
}

/// A `console` block is a `$ hotseat` command, and then a dialogue without its opening board.
#[test]
fn every_dialogue_shown_is_what_the_program_prints() {
    let (mut waiting, mut pages) = (vec![PathBuf::from(project("docs"))], vec![read("README.md")]);
    while let Some(path) = waiting.pop() {
        match fs::read_dir(&path) {
            Ok(folder) => waiting.extend(folder.map(|entry| entry.unwrap().path())),
            Err(_) => pages.push(read(path.to_str().unwrap())),
        }
    }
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

/// The words in backquotes in the first column of the tables between two places of a page.
fn quoted(page: &str, from: &str, to: &str) -> BTreeSet<String> {
    let page = read(page);
    let section = page.split_once(from).unwrap().1;
    let section = section.split_once(to).map_or(section, |(start, _)| start);
    let first_cells = section.lines().filter_map(|line| line.strip_prefix("| ")?.split('|').next());
    first_cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)).map(str::to_owned).collect()
}

/// Lines that end in a refusal, with each code that a script can get from the program alone.
const REFUSED: &str = "set x|screen|resign; e4|clock 5; e4; pause; e5|?x|kT C3|e4; d5; exd5; PD D4|B-PE E5|kB B9|e4e5|Nd4|PE E2|kB B2|BF D3|PE D3\
|setup 4k3/8/8/8/8/8/r7/4K3 w; Ke2|setup 4k3/8/8/8/8/8/P7/r3K3 w; a3|setup 4k3/8/8/8/8/8/8/r2NK3 w; Nc3\
|setup 4k3/P7/8/8/8/8/8/4K3 w; a8|e4; e5; k e2|setup 4k3/8/8/8/8/8/8/4K2R w -; O-O|setup 4r1k1/8/8/8/8/8/8/4K2R w K; O-O\
|setup 5rk1/8/8/8/8/8/8/4K2R w K; O-O|setup 5kr1/8/8/8/8/8/8/4K2R w K; O-O|yes|undo|redo|next|setup 8|load bad.pgn|clock x\
|pause|e4; clock 5|load none|save none/a|save bad.pgn|resume|review|hint|odds white K|tag FEN|mark x|letters x|done\
|e4; study; delete line|e4; prev; d4; replace c4|warn black; e4; e5; Bc4; Nc6; Qh5; Nf6|learn pawn; e4|puzzle 6";

#[test]
fn the_documented_error_codes_are_those_that_the_program_gives() {
    let home = Home::new();
    home.write("bad.pgn", "[Event \"?\"] 1. e5 *");
    let too_long = "x".repeat(70_000);
    let code = |lines: &str| {
        home.last(&["--engine", "no such engine"], lines)["error"]
            .as_str()
            .unwrap_or(lines)
            .to_owned()
    };
    let mut given: BTreeSet<String> = REFUSED.split('|').chain([&*too_long]).map(code).collect();
    // That one takes Ctrl-C at a terminal.
    given.insert("interrupted".to_owned());
    assert_eq!(given, quoted("docs/scripting.md", "## Error codes", "\n## "));
}

#[test]
fn the_documented_fields_are_those_that_the_program_gives() {
    let script = "clock 5; set; board; 1. e4 d5 2. exd5; kB; kT C6; draw; history; attackers d5; opening; tags; games; moves; pgn; explore; score; lines; \
        hint; why e6; threats; eval; review; study; learn; learn pawn; setup k7/8/8/8/8/8/8/1R5K w - - 100 90; \
        Rb2; resign; score; edit";
    let flags = ["--movetime", "10", "--autosave", "--white", "Ann", "--black", "Ben"];
    let answers = Home::new().play(&flags, script);
    let given: BTreeSet<String> =
        answers.iter().flat_map(|answer| answer.as_object().unwrap().keys().cloned()).collect();
    assert_eq!(given, quoted("docs/scripting.md", "## JSON", "\n## "));
}

#[test]
fn every_field_of_check_is_documented() {
    let manual = read("docs/scripting.md");
    let [sound, faulty] = &check("1. e4 * 1. e5 *")[..] else { panic!("two games were given") };
    assert_eq!((&sound["ok"], &faulty["ok"]), (&true.into(), &false.into()));
    for field in [sound, faulty].iter().flat_map(|game| game.as_object().unwrap().keys()) {
        assert_has(&manual, &format!("`{field}`"));
    }
}

#[test]
fn the_documented_endings_are_those_that_the_program_gives() {
    let there_and_back = "Nf3; Nf6; Ng1; Ng8; ";
    let mut endings = Vec::from(
        [
            FOOLS_MATE,
            "resign",
            "draw; yes",
            "result 1-0",
            "setup 4k3/8/8/1p1p1p1p/1P1P1P1P/8/8/4K3 w; draw",
            "setup k7/8/1Q6/8/8/8/8/K7 b",
            "setup k7/8/8/8/8/8/8/K7 w",
            "setup k7/8/8/8/8/8/8/1R5K w - - 100 90; draw",
            "setup k7/8/8/8/8/8/8/1R5K w - - 149 90; Rb2",
            &(there_and_back.repeat(2) + "draw"),
            &there_and_back.repeat(4),
        ]
        .map(after),
    );
    let home = Home::new();
    endings.push(home.last(&["--rules", "king-capture"], "e4; f6; Qh5; a6; Qxe8"));
    home.write("flag.pgn", "[Termination \"time forfeit\"] 1. e4 1-0");
    endings.push(home.last(&[], "load flag.pgn"));

    let given: BTreeSet<&str> = endings.iter().filter_map(|end| end["status"].as_str()).collect();
    let manual = read("docs/scripting.md");
    let paragraph = manual.split("\n\n").find(|text| text.starts_with("The endings are")).unwrap();
    assert_eq!(given, paragraph.split('`').skip(1).step_by(2).collect());
}

#[test]
fn the_documented_tags_of_our_own_are_those_of_the_saved_files() {
    let files = fs::read_dir(project("tests/data/saved"))
        .unwrap()
        .map(|file| fs::read_to_string(file.unwrap().path()).unwrap());
    let all: String = files.collect();
    let saved: BTreeSet<String> = all
        .split(['[', ' '])
        .filter(|word| word.starts_with("Hotseat"))
        .map(str::to_owned)
        .collect();
    assert_eq!(saved, quoted("docs/reference/saved-format.md", "no tag for", "\n## "));
}
