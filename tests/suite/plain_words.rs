//! Sentences in a newcomer's own words, typed at the program.

use serde_json::{Value, json};

use crate::support::*;

fn is_right(product: &str, what: &str, before: &Value, answer: &Value) -> bool {
    let unchanged = answer["fen"] == before["fen"] && answer["status"] == before["status"];
    let offered = answer["suggestions"].as_array().cloned().unwrap_or_default();
    let mut choices = what.split('|');
    match product {
        "plays" => answer["move"]["uci"] == what,
        "refuses" => unchanged && answer["error"] == what,
        "answers" => {
            let said = text(answer).to_lowercase();
            unchanged && answer["ok"] == true && choices.any(|part| said.contains(part))
        }
        "suggests" => unchanged && offered.len() == 1 && choices.any(|line| offered[0] == line),
        "unknown" => {
            let codes = ["invalid-command", "unknown-piece"];
            offered.is_empty() && codes.iter().any(|code| answer["error"] == *code)
        }
        _ => panic!("{product:?} is nothing that the program does"),
    }
}

#[test]
fn sentences_are_played_refused_answered_or_turned_into_a_suggestion() {
    let mut wrong = Vec::new();
    for row in table("plain-words.tsv") {
        let [moves, typed, product, what] = &row[..] else { panic!("{row:?}") };
        let lines: Vec<&str> =
            ["fen"].into_iter().chain(moves.split_whitespace()).chain([&**typed]).collect();
        let answers = Home::new().play(&["--movetime", "20"], &lines.join("; "));
        let [.., before, answer] = &answers[..] else { panic!("{answers:?}") };
        if !is_right(product, what, before, answer) {
            wrong.push(format!("{typed:?} {product} {what}: {}", text(answer)));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_denial_or_a_question_plays_nothing() {
    for typed in ["don't take the pawn", "can my pawn take the pawn", "what if I play e5"] {
        let answer = after(&format!("e4; d5; {typed}; fen"));
        assert_eq!(answer["fen"], after("e4; d5")["fen"], "{typed}");
    }
}

#[test]
fn a_wish_is_carried_out_only_after_a_yes() {
    let start = after("fen");
    assert_eq!(after("e4; oops; ok")["fen"], start["fen"]);
    assert_eq!(after("e4; oops; nope")["fen"], after("e4")["fen"]);
}

#[test]
fn a_described_move_is_refused_once_the_game_is_over() {
    assert_refused(&after(&format!("{FOOLS_MATE}; move my horse to c3")), "game-over", "over");
}

#[test]
fn a_question_about_one_move_is_answered_for_the_position() {
    for (typed, verdict) in [("can I take the pawn", "Yes"), ("can I castle", "No")] {
        let answer = after(&format!("e4; d5; {typed}"));
        assert!(text(&answer).starts_with(verdict), "{answer}");
        assert_eq!(answer["fen"], after("e4; d5")["fen"], "{typed}");
    }
}

#[test]
fn a_question_whether_a_move_is_good_gets_a_verdict_on_that_move() {
    let lines = "e4; e5; Qh5; Nc6";
    for typed in ["should I take the pawn on f7", "is queen to f7 a good move", "what if Qxf7"] {
        let answer = Home::new().last(&["--movetime", "20"], &format!("{lines}; {typed}"));
        assert_eq!(answer["judgement"]["san"], "Qxf7+", "{typed}");
        assert_eq!(answer["fen"], after(lines)["fen"], "{typed}");
    }
}

#[test]
fn left_is_certain_only_when_the_board_faces_the_mover() {
    assert_eq!(after("e4; left pawn forward")["error"], "ambiguous");
    assert_eq!(after("e4; flip; left pawn forward")["move"]["uci"], "h7h6");
}

#[test]
fn words_that_could_pass_for_notation_are_read_as_words() {
    let start = after("fen");
    for typed in ["knight f3?", "kG to F3?", "e2 to e4?", "pawn takes e4", "PE takes E4"] {
        assert_eq!(after(typed)["fen"], start["fen"], "{typed}");
    }
    for typed in ["Nf3?", "kG F3?", "Nxf3"] {
        assert_eq!(after(typed)["move"]["san"], "Nf3", "{typed}");
    }
    let fen = "r3k3/1P6/8/8/8/8/8/4K3 w";
    assert_refused(&from(fen, "pawn takes a8 rook"), "promotion-needed", "");
    assert_eq!(from(fen, "pawn takes a8 rook; a horse")["move"]["san"], "bxa8=N");
}

#[test]
fn an_untrue_mark_is_pointed_out() {
    assert_says(&after("Nxf3"), "Nxf3 marks a capture, but there is none.");
    assert_says(&after("e4+"), "e4+ marks a check, but there is none.");
    assert_says(&after("e4; f6; Qh5#"), "Qh5# marks a checkmate, but there is none.");
    assert!(!text(&after(FOOLS_MATE)).contains("marks"));
}

#[test]
fn a_doubtful_move_is_shown_and_asked_about() {
    let lines = "e4; e5; Nf3; Qh4; get the queen out";
    assert_says(&after(lines), "Did you mean Q E2?");
    assert_eq!(after(&format!("{lines}; ok"))["move"]["san"], "Qe2");
    assert_eq!(after("e4; e5; actually d4")["suggestions"], json!(["PD D4", "undo"]));
}

#[test]
fn loose_assent_never_accepts_a_draw() {
    for assent in ["ok", "go on", "sure", "I'll take it; ok", "draw?; fine"] {
        let lines = format!("e4 draw; {assent}");
        assert_refused(&after(&lines), "no-question", "type accept");
        assert_ended(&after(&format!("{lines}; yes please")), "agreement", "1/2-1/2");
    }
}

#[test]
fn loose_assent_plays_no_move_that_was_only_mentioned() {
    for lines in ["can my knight go to f3; ok thanks", "kG FF3; turn; ok"] {
        assert_refused(&after(lines), "no-question", "type yes");
        assert_eq!(after(&format!("{lines}; yes"))["move"]["san"], "Nf3");
    }
    assert_eq!(after("kG FF3; ok")["move"]["san"], "Nf3");
}

#[test]
fn castle_alone_gets_the_reason_against_it() {
    assert_refused(&after("castle"), "blocked", "Blocked");
}

#[test]
fn a_suggestion_is_not_far_fetched_and_makes_up_no_file_name() {
    for typed in ["same as her", "sane as her", "same here", "fun", "wine", "that was close"] {
        assert_eq!(after(&format!("e4; {typed}"))["suggestions"], Value::Null, "{typed}");
    }
    assert_eq!(after("e4; svae mine.pgn")["suggestions"], json!(["save mine.pgn"]));
    assert_eq!(after("e4; safe mine.pgn")["suggestions"], json!(["save mine.pgn"]));
}

#[test]
fn a_lessons_own_words_for_a_move_play_it() {
    for (lines, san) in [
        ("learn pawn; PE E3; walk your pawn one more square", "e4"),
        ("learn pawn; skip; Move PD, the pawn in front of your queen, two squares ahead.", "d4"),
        ("learn rook; slide it to the top", "Ra8"),
        ("learn rook; Ra8; Now slide your rook sideways to D8.", "Rd8"),
        ("learn rook; skip; skip; take the one black piece that your rook can reach", "Rxa4"),
        ("learn rook; skip; skip; skip; Rxa5; take the next pawn", "Rxe5"),
        ("learn bishop; skip; skip; move it there", "Bb5"),
        ("learn queen; Qd5; slide your queen on a slant, to G8", "Qg8"),
        ("learn knight; two up and one to the left", "Nf3"),
        ("learn check; skip; skip; put a piece between the black rook and your king", "Be2"),
        ("learn checkmate; give checkmate with your other rook", "Rh8#"),
        ("learn fork; jump your knight so that it attacks the king and the rook", "Ne7+"),
        ("learn pin; pin the queen with your rook", "Re1"),
    ] {
        let answers = Home::new().play(&[], lines);
        let played = answers.iter().any(|answer| answer["move"]["san"] == san);
        assert!(played, "{lines}: {}", text(answers.last().unwrap()));
    }
}

#[test]
fn a_riddle_that_is_typed_back_is_left_to_the_learner() {
    assert_says(&after("learn values; take the one worth more"), "That is the task.");
}

#[test]
fn a_spoken_file_can_be_typed_in_moves_and_commands() {
    assert_eq!(after("eva 4")["move"]["san"], "e4");
    assert_eq!(after("knight foxtrot 3")["move"]["san"], "Nf3");
    assert_eq!(text(&after("moves gustav 1")), text(&after("moves g1")));
}

fn in_language(code: &str, lines: &str) -> Value {
    Home::new().last(&["--language", code], lines)
}

#[test]
fn a_language_has_its_own_command_words_with_or_without_accents() {
    for (code, undo) in [("de", "zurück"), ("de", "ZURUCK"), ("es", "deshacer"), ("fr", "undo")] {
        assert_eq!(in_language(code, &format!("e4; {undo}"))["turn"], 1, "{undo}");
    }
    for (code, yes) in [("de", "ja"), ("es", "sí"), ("es", "si"), ("fr", "oui")] {
        assert_eq!(in_language(code, &format!("kG FF3; {yes}"))["move"]["san"], "Nf3", "{yes}");
    }
    assert_eq!(in_language("de", "hilfe Springer"), in_language("de", "help knight"));
    assert_eq!(in_language("de", "hilfw")["suggestions"], json!(["hilfe"]));
    assert_eq!(after("e4; zurück")["turn"], 2);
}

#[test]
fn a_question_is_answered_in_the_language_as_in_english() {
    let promoting = "setup 4k3/P7/8/8/8/8/8/4K3 w; a8";
    assert_eq!(in_language("fr", &format!("{promoting}; cavalier"))["move"]["san"], "a8=N");
    assert_eq!(in_language("es", "e4 draw; vale")["status"], "ongoing");
    assert_eq!(in_language("es", "e4 draw; sí")["status"], "agreement");
}

#[test]
fn a_call_for_help_in_another_language_offers_that_language() {
    assert_eq!(after("Hilfe; ja; Springer nach f3")["move"]["san"], "Nf3");
}

#[test]
fn a_wish_to_stop_ends_only_the_exercise() {
    assert_eq!(after("learn pawn; I want to stop")["suggestions"][0], "done");
}
