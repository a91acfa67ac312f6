use serde_json::{Value, json};

use crate::support::*;

fn shuffled(fen: &str, lines: &str) -> Value {
    Home::new().last(&["--rules", "chess960", "--fen", fen], lines)
}

#[test]
fn position_518_is_the_usual_one() {
    assert_eq!(
        Home::new().last(&["--rules", "chess960", "--start", "518"], "fen")["fen"],
        after("fen")["fen"]
    );
}

#[test]
fn the_king_castles_by_moving_onto_its_rook() {
    let answer = shuffled("4k3/8/8/8/8/8/8/5KR1 w G", "K G1");
    assert_eq!(
        answer["move"],
        json!({"piece": "W-K", "from": "f1", "to": "g1", "san": "O-O", "uci": "f1g1"})
    );
    assert_eq!(answer["fen"], "4k3/8/8/8/8/8/8/5RK1 b - - 1 1");
}

#[test]
fn one_step_to_the_castling_square_is_a_plain_move() {
    let fen = "4k3/8/8/8/8/8/8/5K1R w K";
    assert_eq!(shuffled(fen, "K G1")["move"]["san"], "Kg1");
    assert_eq!(shuffled(fen, "K H1")["move"]["san"], "O-O");
}

#[test]
fn the_rook_may_not_leave_the_king_exposed() {
    assert_refused(&shuffled("4k3/8/8/8/8/8/8/qRK5 w Q", "O-O-O"), "castling-into-check", "B-Q");
}

#[test]
fn an_inner_rook_is_written_by_its_file() {
    assert_eq!(
        shuffled("4k3/8/8/8/8/8/8/4KR1R w F", "fen")["fen"],
        "4k3/8/8/8/8/8/8/4KR1R w F - 0 1"
    );
}
