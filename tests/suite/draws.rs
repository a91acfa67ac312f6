//! Draw offers and claims, as they are made over the board.

use crate::support::*;

const SHUFFLES: &str = "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1";

#[test]
fn an_offer_goes_with_the_move_and_belongs_to_who_made_it() {
    for mv in ["Nf3 draw", "kG F3, draw", "Nf3 (=)", "1. Nf3 (=)"] {
        let answer = after(mv);
        assert_says(&answer, "Player 1 offers a draw.");
        assert_eq!([&answer["offer"], &answer["move"]["san"]], ["white", "Nf3"]);
    }
}

#[test]
fn only_the_other_side_can_accept() {
    assert_eq!(after("Nf3 draw; draw white")["status"], "ongoing");
    assert_ended(&after("Nf3 draw; draw black"), "agreement", "1/2-1/2");
    assert_ended(&after("Nf3 draw; yes"), "agreement", "1/2-1/2");
}

#[test]
fn a_move_declines() {
    assert_eq!(after("Nf3 draw; Nf6; draw black")["offer"], "black");
}

#[test]
fn the_move_that_makes_a_repetition_can_claim_it() {
    assert_ended(&after(&format!("{SHUFFLES}; Ng8 draw")), "threefold-repetition", "1/2-1/2");
    assert_ended(&after("f3; e5; g4; Qh4 draw"), "checkmate", "0-1");
}

#[test]
fn an_offer_survives_a_kill() {
    let home = Home::new();
    home.converse(&["--autosave"]).0.ask("e4 draw");
    assert_ended(&home.last(&["--resume"], "accept"), "agreement", "1/2-1/2");
}

#[test]
fn the_computer_accepts_only_when_it_stands_badly() {
    let status = |fen: &str, lines: &str| {
        Home::new()
            .play(&["--computer", "black", "--movetime", "50", "--fen", fen], lines)
            .remove(0)["status"]
            .clone()
    };
    for lines in ["draw", "Kd2 draw"] {
        assert_eq!(status("4k3/7p/8/8/8/8/8/Q3K3 w", lines), "agreement");
        assert_eq!(status("q3k3/8/8/8/8/8/7P/4K3 w", lines), "ongoing");
    }
}

#[test]
fn resigning_to_a_bare_king_is_a_draw_but_a_recorded_loss_is_kept() {
    assert_ended(&from("4k3/8/8/8/8/8/8/3QK3 w", "resign white"), "resignation", "1/2-1/2");
    let home = Home::new();
    home.write(
        "lost.pgn",
        r#"[FEN "4k3/8/8/8/8/8/8/3QK3 w - - 0 1"] [HotseatEnding "resignation"] 1. Qd2 0-1"#,
    );
    assert_ended(&home.last(&["lost.pgn"], "last"), "resignation", "0-1");
}

const WALL: &str = "4k3/8/8/1p1p1p1p/1P1P1P1P/8/8/4K3 w";

#[test]
fn behind_a_wall_of_pawns_draw_ends_the_game_and_nobody_can_lose() {
    assert_ended(&from(WALL, "draw"), "dead-position", "1/2-1/2");
    assert_ended(&from(WALL, "Kd2 draw"), "dead-position", "1/2-1/2");
    assert_ended(&from(WALL, "resign white"), "resignation", "1/2-1/2");
    assert_ended(&from(WALL, "draw; save a.pgn; load a.pgn"), "dead-position", "1/2-1/2");
}

#[test]
fn a_wall_with_a_gap_or_a_pawn_that_can_break_it_is_not_dead() {
    for fen in ["4k3/8/8/1p1p1p2/1P1P1P2/8/8/4K3 w", "4k3/8/8/1p1p1p1p/1P1P1P1P/8/2P5/4K3 w"] {
        assert_ended(&from(fen, "resign white"), "resignation", "0-1");
        assert_eq!(from(fen, "draw")["offer"], "white");
    }
}

#[test]
fn an_only_move_that_takes_the_last_piece_leaves_nobody_to_win() {
    assert_ended(&from("8/8/8/8/8/8/5k1K/7r w", "resign white"), "resignation", "1/2-1/2");
    assert_ended(&from("8/8/8/8/8/8/4k2K/7r w", "resign white"), "resignation", "0-1");
}
