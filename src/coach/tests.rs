//! What the coach does with its time, its watcher and its seed, and how it judges a move.

use std::cell::Cell;
use std::time::Duration;

use super::fixtures::{moves, position};
use super::*;

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const CROWDED: [&str; 2] = [
    "rnbqkbnr/qqqqqqqq/8/8/8/8/QQQQQQQQ/RNBQKBNR w",
    "k7/qqqqqqqq/rrbbnnq1/8/8/RRBBNNQ1/QQQQQQQQ/K7 w",
];
const FOR_EVER: Duration = Duration::from_secs(1 << 30);

/// Presses Ctrl-C once it has been asked so many times.
struct Impatient {
    asks_left: Cell<u64>,
    done: Cell<(usize, usize)>,
}

impl Watcher for Impatient {
    fn progress(&self, done: usize, total: usize) {
        self.done.set((done, total));
    }

    fn interrupted(&self) -> bool {
        self.asks_left.replace(self.asks_left.get().saturating_sub(1)) == 0
    }
}

fn watcher(asks: u64) -> Impatient {
    Impatient { asks_left: Cell::new(asks), done: Cell::default() }
}

fn line(fen: &str, played: &str) -> Line {
    let start = position(fen);
    Line { plies: moves(&start, played).into_iter().map(Ply::Move).collect(), start }
}

fn coach(milliseconds: u64) -> Coach {
    Coach::new(None, Some(Duration::from_millis(milliseconds)), 1).counting_nodes(Some(30))
}

fn judged(fen: &str, played: &str) -> Judgement {
    coach(300).explain_last(&line(fen, played), &watcher(u64::MAX)).unwrap()
}

#[test]
fn the_coach_can_be_sent_to_another_thread() {
    let mut coach = coach(1);
    assert!(std::thread::spawn(move || coach.take_warnings()).join().unwrap().is_empty());
}

#[test]
fn every_kind_of_work_stops_on_ctrl_c_on_a_crowded_board() {
    for fen in CROWDED {
        let mut coach = Coach::new(None, Some(FOR_EVER), 1);
        let mut line = line(fen, "");
        line.plies.push(Ply::Move(line.start.legal_moves()[0]));
        let stopped = |error: Option<Error>| matches!(error, Some(Error::Interrupted));
        assert!(stopped(coach.hint(&line, &watcher(2)).err()));
        assert!(stopped(coach.threats(&line, &watcher(2)).err()));
        assert!(stopped(coach.explain_last(&line, &watcher(2)).err()));
        assert!(stopped(coach.review(&line, &watcher(2)).err()));
    }
}

#[test]
fn with_no_time_at_all_a_crowded_board_still_gets_a_legal_move() {
    for fen in CROWDED {
        let line = line(fen, "");
        // The watcher is asked every few hundred nodes, so this bounds the work without a clock.
        let mv = coach(0).choose(&line, 8, FOR_EVER, &watcher(5)).unwrap();
        assert!(line.start.legal_moves().contains(&mv));
    }
}

#[test]
fn the_seed_decides_the_computers_moves() {
    let openings = |seed| {
        let mut coach = Coach::new(None, Some(FOR_EVER), seed);
        [0; 12].map(|_| coach.choose(&line(START, ""), 1, FOR_EVER, &watcher(u64::MAX)).unwrap())
    };
    assert_eq!(openings(7), openings(7));
    assert_ne!(openings(7), openings(8));
}

#[test]
fn a_finished_position_or_an_empty_line_is_an_error() {
    let patient = watcher(u64::MAX);
    let mated = line(START, "f3 e5 g4 Qh4#");
    assert!(matches!(coach(1).evaluate(&mated, &patient), Err(Error::NoLegalMove)));
    let unplayed = line(START, "");
    assert!(matches!(coach(1).explain_last(&unplayed, &patient), Err(Error::NothingToExplain)));
}

#[test]
fn a_review_steps_over_a_pass_and_reports_all_its_progress() {
    let mut line = line(START, "e4 e5");
    line.plies.push(Ply::Pass);
    line.plies.push(Ply::Move(moves(&line.end(), "Nc6")[0]));
    let patient = watcher(u64::MAX);
    assert_eq!(coach(1).review(&line, &patient).unwrap().scores.len(), 5);
    let (done, total) = patient.done.get();
    assert!(done == total && total >= 5);
}

#[test]
fn any_mate_is_as_good_as_the_best() {
    for mate in ["Ra8#", "Rb8#"] {
        let judgement = judged("6k1/5ppp/8/8/8/8/8/RR2K3 w", mate);
        assert!(judgement.is_good());
        assert_eq!(judgement.reason.mate(), Some(1));
    }
}

#[test]
fn a_missed_mate_in_one_is_a_fault_however_far_ahead() {
    let finding = judged("6k1/5ppp/8/8/8/8/8/RR2K3 w", "Kd2").finding.unwrap();
    assert_eq!(finding.missed.unwrap().mate(), Some(1));
}

#[test]
fn a_dropped_piece_is_a_blunder_however_far_behind() {
    let odds = "1nb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQk - 0 1";
    let finding = judged(odds, "e4 e6 d4 Ba3").finding.unwrap();
    assert_eq!((finding.grade, finding.shifts_chances()), (Grade::Blunder, false));
    assert_eq!(finding.allowed.unwrap().gain().unwrap().points, 3);
}

#[test]
fn a_piece_that_was_lost_already_is_not_dropped() {
    let forked = judged("r3k3/ppN2ppp/8/8/8/8/PPQ2PPP/4K2R b", "Kf8");
    assert!(forked.finding.is_none_or(|finding| finding.grade < Grade::Mistake));
}

#[test]
fn an_even_trade_allows_nothing() {
    let judgement = judged(START, "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6");
    assert!(judgement.finding.is_none_or(|finding| finding.allowed.is_none()));
}

#[test]
fn counting_nodes_gives_the_same_answer_every_time() {
    let scores = || coach(20).review(&line(START, "e4 e5 Nf3"), &watcher(u64::MAX)).unwrap().scores;
    assert_eq!(scores(), scores());
}

#[test]
fn the_best_lines_come_in_order_and_are_scored_for_white() {
    let line = line("3qk3/8/8/8/8/8/PP6/K2R3N b", "");
    let lines = coach(100).best_lines(&line, 3, &watcher(u64::MAX)).unwrap();
    assert_eq!((lines.len(), lines[0].score), (3, Score::Mate(-1)));
    assert!(lines.is_sorted_by_key(|variation| variation.score));
    assert_ne!(lines[1].moves[0], lines[2].moves[0]);
}

#[test]
fn there_are_no_more_lines_than_legal_moves() {
    let line = line("k7/8/8/8/8/8/1r6/K7 w", "");
    assert_eq!(coach(10).best_lines(&line, 5, &watcher(u64::MAX)).unwrap().len(), 1);
}

#[test]
fn the_blunder_check_lets_lesser_faults_pass() {
    let line = line(START, "e4 e5 Qh5 Nc6");
    let is_blunder = |san| {
        let mv = moves(&line.end(), san)[0];
        coach(1).find_blunder(&line, mv, &watcher(u64::MAX)).unwrap().is_some()
    };
    assert_eq!(["Qxf7", "Bc4", "Qd1"].map(is_blunder), [true, false, false]);
}

#[test]
fn background_analysis_reports_only_on_the_latest_position() {
    let mut background = coach(1).background();
    background.analyse(line(START, ""));
    background.analyse(line(START, "f3 e5 g4"));
    let report = std::iter::repeat_with(|| {
        std::thread::sleep(Duration::from_millis(5));
        background.poll()
    });
    let lines = report.flatten().next().unwrap().unwrap();
    assert_eq!((lines.len(), lines[0].score), (3, Score::Mate(-1)));
    background.pause();
    assert!(background.poll().is_none());
}

#[test]
fn a_sacrifice_that_the_game_proves_sound_is_no_fault_however_short_the_search() {
    // Edward Lasker against Thomas, London 1912.
    let start = "rn3rk1/pbppq1pp/1p2pb2/4N2Q/3PN3/3B4/PPP2PPP/R3K2R w KQ - 0 11";
    let hunt = "Qxh7 Kxh7 Nxf6 Kh6 Neg4 Kg5 h4 Kf4 g3 Kf3 Be2 Kg2 Rh2 Kg1 Kd2";
    let review = coach(10).review(&line(start, hunt), &watcher(u64::MAX)).unwrap();
    assert!(matches!(review.scores[0], Some(Score::Mate(1..))), "{:?}", review.scores);
    assert!(review.findings.iter().all(|finding| finding.ply > 2));
}
