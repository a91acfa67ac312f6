//! `save`, `load` and `pgn`.

use crate::support::*;

#[test]
fn moves_taken_back_become_a_variation_when_another_is_played() {
    assert_eq!(movetext("e4; e5; Nf3; undo 2"), "1. e4 e5 2. Nf3 *");
    assert_eq!(
        movetext("e4; e5; Nf3; undo 2; c5; undo; e6"),
        "1. e4 e6 (1... e5 2. Nf3) (1... c5) *"
    );
    assert_eq!(movetext("e4; e5; undo; resign"), "1. e4 (1. e4 e5) 1-0");
}

#[test]
fn a_move_that_is_played_again_is_followed_and_not_added() {
    assert_eq!(movetext("e4; undo; d4; undo; e4; undo; d4; undo; e4"), "1. e4 (1. d4) *");
}

#[test]
fn a_file_is_in_export_form_and_ends_with_an_empty_line() {
    let home = Home::new();
    home.write("in.pgn", r#"[Zone "1"] [ECO "A00"] [Zone "2"] [Annotator "A"] 1. e4 (1. g1f3) *"#);
    home.play(&["in.pgn"], "save out.pgn");
    assert!(
        home.read("out.pgn")
            .ends_with("[Annotator \"A\"]\n[ECO \"A00\"]\n[Zone \"1 2\"]\n\n1. e4 (1. Nf3) *\n\n")
    );
}

#[test]
fn a_path_is_told_as_it_is_even_in_words() {
    assert_eq!(text(&Home::new().last(&["--board", "words"], "save W-Q")), "Saved to W-Q.");
}

#[test]
fn tags_comments_glyphs_and_variations_survive() {
    let home = Home::new();
    home.write("in.pgn", "[Annotator \"A \\\"B\\\"\"]\n{first} 1. e4! ± {a\nb} (1. d4?! {c} -- (1. Ke5)) {d} e5 ; e }\n1-0");
    home.play(&["in.pgn"], "save out.pgn");
    let saved = home.read("out.pgn").replace('\n', " ");
    assert_has(&saved, r#"[Result "1-0"] [Annotator "A \"B\""]"#);
    assert_has(
        &saved,
        "{ first } 1. e4 $1 $16 { a b } (1. d4 $6 { c } 1... -- (1. Ke5)) { d } 1... e5 { e ) } 1-0",
    );
}

#[test]
fn save_replaces_only_what_this_game_wrote() {
    let home = Home::new();
    assert_eq!(home.last(&[], "e4; save a.pgn; e5; save a.pgn")["ok"], true);
    assert_refused(&home.last(&[], "d4; save a.pgn"), "file-exists", "save! a.pgn");
    assert_refused(&home.last(&[], "d4; save b.pgn; new; save b.pgn"), "file-exists", "");
    assert_has(&home.read("a.pgn"), "1. e4 e5");
    home.play(&[], "d4; save! a.pgn");
    assert_has(&home.read("a.pgn"), "1. d4");
}

#[test]
fn save_does_not_replace_its_own_file_once_someone_has_edited_it() {
    let home = Home::new();
    let (mut game, _) = home.converse(&[]);
    game.ask("save a.pgn");
    home.write("a.pgn", "1. e4 {my notes} *");
    assert_refused(&game.ask("save a.pgn"), "file-exists", "exists already");
}

#[test]
fn not_even_force_replaces_a_collection_or_an_autosaved_game() {
    let home = Home::new();
    home.write("club.pgn", "1. e4 * 1. d4 *");
    home.write(&Home::game(1), "1. c4 *");
    assert_refused(&home.last(&[], "save! club.pgn"), "file-exists", "several games");
    assert_refused(&home.last(&[], &format!("save! {}", Home::game(1))), "file-exists", "autosave");
}

#[test]
fn paths_may_hold_spaces_quotes_a_tilde_and_a_last_number() {
    let home = Home::new();
    home.write("club", "1. e4 * 1. d4 d5 *");
    home.write("club 1", "1. c4 c5 2. g3 *");
    assert_eq!(home.last(&[], "load club 1")["turn"], 4);
    assert_eq!(home.last(&[], "load \"club\" 2")["turn"], 3);
    assert_says(&home.last(&[], "load ~/club"), "game 1 of 2");
    home.play(&[], "e4; save '~/my game.pgn'");
    assert_has(&home.read("my game.pgn"), "1. e4");
}

#[test]
fn a_failed_load_leaves_the_game_as_it_was() {
    let home = Home::new();
    home.write("bad.pgn", "1. d4 d5\n2. Ke3 *");
    home.write("one.pgn", "1. d4 *");
    let answers = home.play(&[], "e4; load bad.pgn; load none.pgn; load one.pgn 2");
    assert_refused(&answers[1], "bad-pgn", "bad.pgn:2: game 1, move 2. Ke3");
    assert_refused(&answers[2], "cannot-read", "none.pgn");
    assert_refused(&answers[3], "no-such-game", "it holds 1 game");
    assert!(answers.iter().all(|answer| answer["fen"] == answers[0]["fen"]));
}

#[test]
fn playing_on_from_a_loaded_game_drops_its_old_result() {
    let home = Home::new();
    home.write("won.pgn", "[Termination \"Abandoned\"]\n1. e4 e5 1-0");
    assert_ended(&home.last(&["won.pgn"], "last"), "recorded", "1-0");
    let pgn = text(&home.last(&["won.pgn"], "undo; Nf3; pgn"));
    assert!(pgn.ends_with("[Result \"*\"]\n\n1. e4 e5 2. Nf3 *"), "{pgn}");
}

#[test]
fn saving_a_piece_is_no_saving_of_the_game() {
    let home = Home::new();
    assert_eq!(home.last(&[], "e4; save the queen")["ok"], false);
    assert_eq!(home.last(&[], "load the queen")["error"], "cannot-read");
}
