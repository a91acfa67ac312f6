//! Choosing a language, what it leaves alone, and squares by ear.

use crate::support::*;

const ESPERANTO: [(&str, &str); 5] = [
    ("word.ftl", "word-player = Ludanto { $number }"),
    ("move.ftl", "move-header = Vico { $turn } - { $player }\nmove-plain = { $label } al { $to }"),
    ("help.ftl", "help-topic = { $topic ->\n [knight] ĉevalo\n *[other] { $topic }\n }"),
    ("help/knight.txt", "\u{feff}La ĉevalo saltas.\r\n"),
    ("commands.txt", "undo: malfaru"),
];

/// Runs the program with a language that is only a folder.
fn with_draft(files: &[(&str, &str)], arguments: &[&str], lines: &str) -> Finished {
    let home = Home::new();
    files.iter().for_each(|(name, text)| home.write(&format!("drafts/eo/{name}"), text));
    let mut command = home.command(arguments);
    command.env("HOTSEAT_LANGUAGES", "drafts");
    finish(command, lines.replace("; ", "\n").as_bytes())
}

fn in_esperanto(lines: &str) -> String {
    with_draft(&ESPERANTO, &["--language", "eo"], lines).out
}

#[test]
fn a_folder_is_a_language_and_what_it_lacks_is_said_in_english() {
    let out = in_esperanto("e4; redo; help pawn");
    assert_has(&out, "PE al E4\nVico 2 - Ludanto 2\nThere is nothing to redo.\nA pawn");
}

#[test]
fn an_unnamed_player_is_translated_only_where_shown() {
    assert_has(&in_esperanto("pgn"), "[White \"Player 1\"]");
}

#[test]
fn help_shows_the_words_that_can_be_typed() {
    assert_has(&in_esperanto("help"), "malfaru, redo");
    assert_has(&in_esperanto("help cevalo; help knight"), &"La ĉevalo saltas.\n".repeat(2));
    assert_has(&in_esperanto("help undo"), "malfaru [N|all]");
}

#[test]
fn a_translator_is_told_what_is_missing_and_what_is_wrong() {
    let sound = with_draft(&ESPERANTO, &["check-language", "eo"], "");
    assert_eq!(sound.status, 0, "{}", sound.out);
    assert_has(&sound.out, "missing: move.ftl: move-capture\n");
    let faulty = with_draft(&[("move.ftl", "move-header = Vico")], &["check-language", "eo"], "");
    assert_eq!(faulty.status, 1);
    assert_has(&faulty.out, "fault: move.ftl: move-header leaves out $turn\n");
}

#[test]
fn a_pipe_takes_the_flag_or_the_variable_but_not_the_systems_language() {
    let language = |arguments: &[&str], variable: &str| {
        let home = Home::new();
        let mut command = home.command(&[&["--json"], arguments].concat());
        command.env("LANGUAGE", "fr").env("HOTSEAT_LANGUAGE", variable);
        finish(command, b"set").objects()[1]["settings"]["language"].clone()
    };
    assert_eq!(language(&[], ""), "en");
    assert_eq!(language(&[], "de"), "de");
    assert_eq!(language(&["--language", "es"], "de"), "es");
}

#[test]
fn choosing_a_language_leaves_the_piece_letters_and_says_how_to_change_them() {
    let answers = Home::new().play(&[], "set language fr; Nf3");
    assert_says(&answers[0], "lettres fr");
    assert_eq!(answers[1]["move"]["uci"], "g1f3");
    assert!(!text(&after("letters fr; set language fr")).contains("lettres fr"));
    assert_refused(&after("set language xx"), "bad-setting", "de, en, es");
}

#[test]
fn spoken_squares_are_in_every_answer() {
    let lines = "e4; d5; kG F4; kG FF3; where kB; attackers D5; moves; history; last; board; undo";
    let out =
        Home::new().run(&["--board", "words", "--squares", "nato"], lines.replace("; ", "\n"));
    assert_has(&out.out, "White pawn PE moves from Echo 2 to Echo 4.");
    assert_has(&out.out, "Did you mean kG Foxtrot 3?");
    let is_square = |word: &str| matches!(word.as_bytes(), [b'A'..=b'H', b'1'..=b'8']);
    assert!(!out.out.split(|c: char| !c.is_alphanumeric()).any(is_square), "{}", out.out);
}

#[test]
fn a_phrase_may_stand_for_a_command_with_its_argument() {
    let files = [("commands.txt", "clock off: senhorloĝe\ncancel: nuligu\nquit: ĝis")];
    let say = |lines| with_draft(&files, &["--language", "eo", "--json"], lines).objects();
    assert!(say("clock 5; senhorloge").last().unwrap().get("clock").is_none());
    assert!(say("edit; nuligu").last().unwrap().get("editing").is_none());
    assert_says(&say("help ĝis")[1], "Also typed as quit or exit.");
}

#[test]
fn a_suggestion_is_shown_in_the_language_and_stays_english_in_json() {
    let files = [("commands.txt", "quit: ĝis")];
    let answer = &with_draft(&files, &["--language", "eo", "--json"], "quot").objects()[1];
    assert_says(answer, "Did you mean ĝis?");
    assert_eq!(answer["suggestions"][0], "quit");
}

#[test]
fn a_translated_command_that_is_misused_gets_its_usage() {
    assert_has(&in_esperanto("malfaru banano"), "malfaru [N|all]");
}

#[test]
fn a_lesson_and_a_theme_go_by_their_translated_names() {
    let names = "exercise-name = { $name ->\n [fork] forko\n *[other] { $name }\n }";
    let out = with_draft(
        &[("exercise.ftl", names)],
        &["--language", "eo"],
        "learn; learn forko; puzzle forko",
    )
    .out;
    assert_has(&out, "17 forko");
    assert_has(&out, "The fork, 1 of");
    assert_has(&out, "Win material with a fork.");
}

#[test]
fn a_draw_is_offered_with_a_move_in_each_language() {
    for (language, line) in [("de", "Nf3 remis"), ("es", "Nf3 tablas"), ("fr", "Nf3 nulle")] {
        assert_eq!(Home::new().last(&["--language", language], line)["offer"], "white");
    }
}

#[test]
fn a_name_goes_en_a_square_in_french() {
    assert_eq!(Home::new().last(&["--language", "fr"], "kG en F3")["move"]["uci"], "g1f3");
}

#[test]
fn what_is_suggested_in_a_language_can_be_typed_in_it() {
    let cases = [
        ("de", "make the board bigger", "Meinst du großes brett?"),
        ("de", "play against the computer", "Meinst du computer schwarz?"),
        ("es", "play against the computer", "máquina negras?"),
        ("fr", "play against the computer", "ordinateur noirs"),
    ];
    for (language, wish, offer) in cases {
        assert_says(&Home::new().last(&["--language", language], wish), offer);
        let line = offer.trim_start_matches("Meinst du ").trim_end_matches('?');
        assert_eq!(Home::new().last(&["--language", language], line)["ok"], true, "{line}");
    }
}
