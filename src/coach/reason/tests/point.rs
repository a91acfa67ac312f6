//! Where a line is cut, and what is and is not claimed of it.

use crate::coach::engine::SearchResult;
use crate::coach::fixtures::{moves, position};
use crate::coach::reason::{Fact, Point, Reason, read};
use crate::coach::score::Score;

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const LADDER: &str = "7k/8/8/8/8/8/R7/1R4K1 w - -";

/// `line` is read after the moves of `past`.
fn reason(fen: &str, past: &str, line: &str, score: Option<Score>) -> Reason {
    let mut position = position(fen);
    let mut previous = None;
    for mv in moves(&position, past) {
        previous = Some(position.play(mv));
    }
    read(&position, previous, &SearchResult::along(&moves(&position, line), score).unwrap())
}

/// The points won, and the half-moves that it takes.
fn gain(fen: &str, line: &str) -> Option<(i32, usize)> {
    let reason = reason(fen, "", line, None);
    reason.gain().map(|gain| (gain.points, reason.line.len()))
}

fn fact(past: &str, line: &str) -> Option<Fact> {
    match reason(START, past, line, None).point? {
        Point::Fact(fact) => Some(fact),
        point => panic!("{point:?}"),
    }
}

#[test]
fn a_line_is_cut_where_the_gain_is_safe() {
    assert_eq!(gain("4k3/7p/8/3q4/8/2N5/7P/4K3 w", "Nxd5 Kd7 Kd2 Kd6"), Some((9, 1)));
    assert_eq!(gain("4k3/7p/4p3/3q4/8/2N5/7P/4K3 w", "Nxd5 exd5 Kd2 Kd7"), Some((6, 2)));
}

#[test]
fn a_pawn_on_the_way_is_not_the_point() {
    assert_eq!(gain("r3k3/2p4p/8/3N4/8/8/7P/4K3 w", "Nxc7+ Kd7 Nxa8 Kc6"), Some((6, 3)));
}

#[test]
fn nothing_is_won_that_is_about_to_be_taken_back() {
    assert_eq!(gain("4k3/7p/4p3/3n4/8/2N5/7P/4K3 w", "Nxd5"), None);
    assert_eq!(gain("4k3/7p/4p3/3n4/8/2N5/7P/4K3 w", "Nxd5 exd5 Kd2"), None);
    // The pawn is bait: a fork follows.
    assert_eq!(gain("4k3/p7/8/8/3n4/8/8/R3K3 w", "Rxa7 Kd8 Ra1 Nc2+ Kd2 Nxa1 Kc1"), None);
}

#[test]
fn nothing_is_won_by_a_capture_that_stalemates_or_allows_mate() {
    assert_eq!(gain("7k/5n2/8/8/2Q5/8/8/K7 w", "Qxf7"), None);
    assert_eq!(gain("4r1k1/5ppp/8/n7/8/8/5PPP/R5K1 w", "Rxa5"), None);
}

#[test]
fn a_quiet_line_must_be_borne_out_by_its_score() {
    let won = |score| {
        let fen = "4k3/7p/2n5/8/3P4/8/7P/2B1K3 w";
        reason(fen, "", "d5 h6 dxc6", Some(Score::Centipawns(score))).wins()
    };
    assert_eq!((won(400), won(120)), (true, false));
}

#[test]
fn a_recapture_is_no_gain() {
    assert!(matches!(fact("e4 d5 exd5", "Qxd5"), Some(Fact::Recaptures { .. })));
    assert_eq!(reason(START, "e4 e5 Nf3 Nc6 Nxe5", "Nxe5", None).gain().unwrap().points, 3);
}

#[test]
fn a_short_mate_is_proved_even_if_the_line_is_missing() {
    let mate = reason(&format!("{LADDER} 0 80"), "", "Ra7", Some(Score::Mate(2)));
    assert_eq!((mate.mate(), mate.line.len()), (Some(2), 3));
}

#[test]
fn a_mate_that_needs_the_defenders_help_is_not_claimed() {
    assert_eq!(reason(START, "f3", "e5 g4 Qh4#", Some(Score::Mate(2))).mate(), None);
}

#[test]
fn no_mate_is_claimed_that_a_move_count_draw_prevents() {
    let mate = |count: u32| {
        reason(&format!("{LADDER} {count} 80"), "", "Ra7 Kg8 Rb8#", Some(Score::Mate(2))).mate()
    };
    assert_eq!([97, 98, 99, 149].map(mate), [Some(2), None, None, None]);
    assert_eq!(reason("7k/R7/8/8/8/8/8/1R4K1 w - - 149 80", "", "Rb8#", None).mate(), Some(1));
}

#[test]
fn a_move_without_a_tactic_gets_a_plain_fact_or_nothing() {
    assert_eq!(fact("", "e4"), Some(Fact::TakesCentre));
    assert!(matches!(fact("", "Nf3"), Some(Fact::Develops(_))));
    assert_eq!(fact("", "a3"), None);
    assert_eq!(fact("e4 e5 Nf3 Nc6 Bc4 Bc5", "O-O"), Some(Fact::Castles));
    assert_eq!(fact("e4 e5 Bc4 Nc6", "Qh5"), Some(Fact::ThreatensMate));
    assert_eq!(fact("e4 e5 Bc4 Nc6 Qh5", "g6"), Some(Fact::StopsMate));
    assert_eq!(fact("e4 f5 Qh5+", "g6"), Some(Fact::OnlyMove));
    assert!(matches!(fact("e4 e5 Nf3", "Nc6"), Some(Fact::Saves(_))));
    assert!(matches!(fact("e4 Nf6", "e5"), Some(Fact::Saves(_))));
    assert!(matches!(fact("e4 d5 exd5 Qxd5", "Nc3"), Some(Fact::Attacks(_))));
    assert!(matches!(fact("e4 e5 Nf3 Nc6 d4", "exd4 Nxd4"), Some(Fact::Trades { .. })));
}

#[test]
fn a_piece_that_is_put_where_it_can_be_taken_is_not_praised() {
    assert_eq!(fact("e4 e6", "Ba6"), None);
    assert_eq!(fact("e4 Nf6 e5", "Nh5 Qxh5"), None);
}

#[test]
fn a_line_that_stops_before_a_recapture_is_counted_after_it() {
    // Black puts off taking the knight, which has no way out of the corner.
    let fen = "q7/1k5p/1N6/8/8/8/7P/4K3 w";
    assert_eq!(gain(fen, "Nxa8 h5 h4 Kxa8 Kd2"), Some((6, 4)));
    // The line stops where the rook that took back attacks the king and the other bishop.
    assert_eq!(gain("r3q1k1/6pp/8/1B6/4K3/8/6PP/4B3 w", "Bxe8 Rxe8+"), Some((3, 4)));
}

#[test]
fn a_move_is_not_credited_with_what_could_be_taken_anyway() {
    let point = |fen: &str, line: &str| reason(fen, "", line, None).credited().point;
    let loose_pawn = "8/3bk3/n6q/7r/2rN1P2/2P1P2P/3B4/3K4 b";
    assert!(matches!(point(loose_pawn, "Qf6 Kc2 Rxh3"), Some(Point::Fact(Fact::StillHangs(_)))));
    assert!(matches!(point(loose_pawn, "Rxh3"), Some(Point::Gain(_))));
    let loose_knight = "6k1/6pp/8/n7/8/8/6PP/R1R3K1 w";
    assert!(matches!(point(loose_knight, "Rf1 h6 Rxa5"), Some(Point::Fact(_))));
    assert!(matches!(point("r3k3/7p/8/3N4/8/8/7P/4K3 w", "Nc7+ Kd7 Nxa8"), Some(Point::Gain(_))));
}

#[test]
fn a_piece_that_can_be_taken_back_is_not_won_if_the_score_denies_it() {
    let greco = "e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d4 exd4 cxd4 Bb4+ Nc3";
    let claim = reason(START, greco, "Nxe4 O-O Bxc3 d5 Bf6 Re1", Some(Score::Centipawns(60)));
    assert_eq!(claim.gain().map(|gain| gain.points), Some(1));
}
