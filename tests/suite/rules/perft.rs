//! Counts every line of play to a depth, through `Game`.
//! The first two totals are the well-known ones; python-chess worked out those for Chess960.

use hotseat::{Game, Rules, notation};

fn perft(game: &mut Game, depth: u32) -> usize {
    let moves = game.legal_moves();
    if depth == 1 {
        return moves.len();
    }
    let mut total = 0;
    for mv in moves {
        game.play(mv).unwrap();
        total += perft(game, depth - 1);
        game.undo();
    }
    total
}

fn count(fen: &str, rules: Rules, depth: u32) -> usize {
    perft(&mut notation::read_fen(fen, rules).unwrap(), depth)
}

#[test]
fn the_standard_position() {
    assert_eq!(perft(&mut Game::new(), 5), 4_865_609);
}

#[test]
fn kiwipete() {
    let fen = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -";
    assert_eq!(count(fen, Rules::Standard, 4), 4_085_603);
}

#[test]
fn chess960() {
    for (fen, expected) in [
        ("1r3kr1/pp4pp/8/8/8/8/PP4PP/1R3KR1 w KQkq -", 104_586),
        ("rk5r/pp3npp/8/8/8/8/PP3NPP/RK5R w KQkq -", 245_513),
        ("4r1kr/p5pp/2b5/8/8/5B2/P5PP/4R1KR w KQkq -", 481_846),
    ] {
        assert_eq!(count(fen, Rules::Chess960, 4), expected, "{fen}");
    }
}
