//! A game is never lost.

use crate::support::*;

#[test]
fn an_answered_move_outlives_a_kill() {
    let home = Home::new();
    let mut fen = home.converse(&["--autosave", "--white", "Ann"]).0.ask("e4")["fen"].clone();
    for mv in ["e5", "Nf3", "Nc6"] {
        let (mut game, opening) = home.converse(&["--resume"]);
        assert_eq!(opening["fen"], fen);
        assert_says(&opening, "Resumed game 1: Ann - Player 2.");
        fen = game.ask(mv)["fen"].clone();
    }
    assert_eq!(home.saved_games(), 1);
}

#[test]
fn only_games_with_a_move_are_saved_and_in_a_pipe_only_on_request() {
    let home = Home::new();
    home.play(&[], "e4");
    home.play(&["--autosave"], "board; name white Ann; new; resign");
    assert_eq!(home.saved_games(), 0);
}

#[test]
fn redo_works_after_a_resume() {
    let home = Home::new();
    home.play(&["--autosave"], "e4; e5; Nf3; undo 2");
    assert_eq!(home.converse(&["--resume"]).1["turn"], 2);
    assert_eq!(home.last(&["--resume"], "redo all")["turn"], 4);
}

#[test]
fn resume_takes_the_latest_unfinished_game_or_the_one_numbered() {
    let home = Home::new();
    home.play(&["--autosave"], &format!("e4; new; d4; d5; new; {FOOLS_MATE}"));
    assert_eq!(home.last(&[], "resume")["turn"], 3);
    assert_eq!(home.converse(&["--resume", "--game", "1"]).1["turn"], 2);
    assert_refused(&home.last(&[], "resume 9"), "no-such-game", "no saved game 9");
    let listing = home.run(&["games"], "").out;
    assert_has(&listing, "Player 1 - Player 2  unfinished, turn 3\n   3  ");
    assert_has(&listing, "0-1 by checkmate");
}

#[test]
fn a_finished_game_is_never_rewritten() {
    let home = Home::new();
    let (mut game, _) = home.converse(&["--autosave"]);
    tell(&mut game, FOOLS_MATE);
    let finished = home.read(&Home::game(1));
    tell(&mut game, "undo 2; redo all");
    assert_eq!(home.saved_games(), 1, "looking back leaves no copy");
    tell(&mut game, "undo; Nc6");
    assert_eq!(home.read(&Home::game(1)), finished);
    assert_has(&home.read(&Home::game(2)), "Nc6 (2... Qh4#)");
}

#[test]
fn two_running_programs_never_share_a_file() {
    let home = Home::new();
    let (mut first, _) = home.converse(&["--autosave"]);
    first.ask("e4");
    let (mut second, opening) = home.converse(&["--resume"]);
    assert_says(&opening, "Another running hotseat");
    second.ask("c5");
    first.ask("e5");
    assert_has(&home.read(&Home::game(1)), "1. e4 e5 *");
    assert_has(&home.read(&Home::game(2)), "1. e4 c5 *");
}

#[test]
fn a_game_can_resume_its_own_file() {
    let home = Home::new();
    home.play(&["--autosave"], "e4; resume; e5");
    assert_eq!(home.saved_games(), 1);
}

#[test]
fn a_file_cut_short_anywhere_is_reported_and_left_alone() {
    let home = Home::new();
    home.play(&["--autosave"], "e4; e5");
    let whole = home.read(&Home::game(1));
    for length in (0..whole.trim_end().len()).rev().step_by(3) {
        home.write(&Home::game(2), &whole[..length]);
        let finished = home.run(&["--resume", "--game", "2"], "Nf3");
        assert_eq!(finished.status, 1, "{}", &whole[..length]);
        assert_has(&finished.err, "0002.pgn");
        assert_eq!(home.read(&Home::game(2)), whole[..length]);
    }
    let opening = home.converse(&["--resume"]).1;
    assert_says(&opening, "Resumed game 1");
    assert_says(&opening, "A damaged game was left alone.");
    assert_has(&home.run(&["games"], "").out, "2  Damaged:");
}

#[test]
fn a_name_given_after_the_end_reaches_the_finished_file_even_across_a_takeback() {
    let home = Home::new();
    home.play(&["--autosave"], &format!("{FOOLS_MATE}; undo; name white Ann; redo"));
    assert_eq!(home.saved_games(), 1);
    assert_has(&home.read(&Home::game(1)), "[White \"Ann\"]");
}

#[test]
fn a_file_that_something_else_has_changed_is_left_alone() {
    let home = Home::new();
    let (mut game, _) = home.converse(&["--autosave"]);
    game.ask("e4");
    home.write(&Home::game(1), "1. c4 c5 1-0");
    assert_says(&game.ask("e5"), "now saved as game 2");
    assert_eq!(home.read(&Home::game(1)), "1. c4 c5 1-0");
    assert_has(&home.read(&Home::game(2)), "1. e4 e5 *");
}

#[test]
fn a_game_whose_file_has_gone_is_written_again_on_leaving() {
    for lines in ["e4", FOOLS_MATE] {
        let home = Home::new();
        let (mut game, _) = home.converse(&["--autosave"]);
        tell(&mut game, lines);
        std::fs::remove_file(home.path(&Home::game(1))).unwrap();
        assert_says(&game.ask("quit"), "had gone");
        assert_eq!(home.saved_games(), 1);
    }
}

#[test]
fn autosave_goes_on_where_nothing_can_be_locked() {
    let home = Home::new();
    home.write("data/hotseat/locks", "a file where the folder should be");
    assert_eq!(text(&home.last(&["--autosave"], "e4")), "Moving PE to E4");
    home.play(&["--resume"], "e5");
    assert_has(&home.read(&Home::game(1)), "1. e4 e5 *");
}
