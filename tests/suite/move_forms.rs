//! The ways to type a move, and the order in which a line is read.

use serde_json::json;

use crate::support::*;

#[track_caller]
fn all_play(fen: &str, san: &str, lines: &[&str]) {
    let answers = Home::new().play(&["--fen", fen], &lines.join("; undo; "));
    for (line, answer) in lines.iter().zip(answers.iter().step_by(2)) {
        assert_eq!(answer["move"]["san"], san, "{line}: {answer}");
    }
}

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

#[test]
fn by_name_by_kind_in_algebraic_notation_or_as_coordinates() {
    all_play(
        START,
        "Nf3",
        &["kG F3", "kg f3", "KG F3", "kGF3", "W-kG F3", "w-kgf3", "kG to F3", "kG-F3"],
    );
    all_play(START, "Nf3", &["knight f3", "Knight to F3", "N f3", "n f3", "k f3", "kf3"]);
    all_play(
        START,
        "Nf3",
        &["Nf3", "nf3", "NF3", "Ng1-f3", "Ng1–f3", "♘f3", "♞\u{FE0E}f3", "Nf3!?", "Nf3+"],
    );
    all_play(START, "Nf3", &["g1f3", "g1 f3", "G1-F3", "g1 to f3", "  kG\u{A0}\tF3  # a comment"]);
    all_play(START, "b4", &["b4", "B4", "PB B4", "pawn b4", "Pb4"]);
}

#[test]
fn captures() {
    let fen = "4k3/8/8/3p4/4P3/8/8/4K3 w";
    all_play(
        fen,
        "exd5",
        &["exd5", "ed5", "e4xd5", "e×d5", "PE D5", "PE takes D5", "PE x D5", "P d5"],
    );
}

#[test]
fn castling() {
    let fen = "4k3/8/8/8/8/8/8/R3K2R w KQ";
    all_play(
        fen,
        "O-O",
        &["castling short", "Castle Kingside", "K G1", "Kg1", "e1g1", "O-O", "0-0", "o–o"],
    );
    all_play(fen, "O-O-O", &["castling long", "castle queen side", "K C1", "O-O-O", "0-0-0!"]);
}

#[test]
fn promotions() {
    let fen = "8/4P3/8/8/8/k7/7P/4K3 w";
    all_play(fen, "e8=Q", &["PE E8 Q", "pe e8 queen", "e8=Q", "e8Q", "e7e8q", "e8(Q)", "e8 = q"]);
    all_play(fen, "e8=N", &["PE E8 k", "PE E8 N", "PE E8 knight", "e8=N"]);
}

#[test]
fn strict_notation_is_read_as_the_standard_reads_it_and_looser_forms_are_not_guessed() {
    let fen = "4k3/8/8/8/2p5/1P6/8/4KB2 w";
    all_play(fen, "bxc4", &["bxc4"]);
    all_play(fen, "Bxc4", &["Bxc4", "Bc4"]);
    let answer = from(fen, "bc4");
    assert_refused(&answer, "ambiguous", "Did you mean BF C4 or PB C4?");
    assert_eq!(answer["suggestions"], json!(["BF C4", "PB C4"]));
}

#[test]
fn a_small_k_may_be_king_or_knight() {
    let fen = "4k3/8/8/8/8/8/P7/4K1N1 w";
    all_play(fen, "Ke2", &["K E2", "Ke2"]);
    all_play(fen, "Kd2", &["k d2"]);
    assert_refused(&from(fen, "k e2"), "ambiguous", "kG E2 or K E2");
}

#[test]
fn a_name_is_not_the_file_that_a_piece_stands_on_now() {
    let swapped = "RA A2; Ke7; RH A1; Ke8; RA D2; Ke7";
    let fen = "4k3/8/8/8/8/6K1/8/R6R w";
    assert_eq!(from(fen, &format!("{swapped}; RA D1"))["move"]["piece"], "W-RA");
    assert_eq!(from(fen, &format!("{swapped}; Rad1"))["move"]["piece"], "W-RH");
    assert_refused(&from(fen, &format!("{swapped}; RAD1")), "ambiguous", "RA D1 or RH D1");
}

#[test]
fn a_name_alone_lists_its_moves() {
    assert_eq!(after("kb")["destinations"], json!(["a3", "c3"]));
    assert_says(&after("q"), "Type quit to leave.");
}

#[test]
fn a_score_sheet_line_plays_its_moves_up_to_the_first_refusal() {
    let answers = Home::new().play(&[], "1. e4 {best} e5! 2.kG F3 Ke6 3. d4");
    let more: Vec<bool> = answers.iter().map(|answer| answer["more"] == true).collect();
    assert_eq!(more, [true, true, true, false]);
    assert_eq!((&answers[3]["error"], &answers[3]["turn"]), (&json!("wrong-shape"), &json!(4)));
}

#[test]
fn coordinates_in_one_letter_case_are_never_a_bishops_move() {
    for typed in ["B1G5", "B1-G5", "b1g5"] {
        assert_eq!(after(&format!("d4; d5; {typed}"))["error"], "wrong-shape", "{typed}");
    }
    assert_eq!(after("d4; d5; B1g5")["move"]["san"], "Bg5");
    assert_eq!(after("d4; d5; B1C3")["move"]["san"], "Nc3");
}
