//! The names that pieces get when a game has no history. Scripts rely on these.

use hotseat::{Game, Rules, notation};

fn names(game: &Game, squares: &str) -> String {
    let name = |square: &str| game.name_at(square.parse().unwrap()).unwrap()[2..].to_owned();
    squares.split(' ').map(name).collect::<Vec<_>>().join(" ")
}

fn named(fen: &str, squares: &str) -> String {
    names(&notation::read_fen(fen, Rules::Standard).unwrap(), squares)
}

#[test]
fn a_piece_where_a_name_starts_gets_it_before_a_nearer_one_can() {
    assert_eq!(named("4k3/8/8/8/7R/8/8/4K2R w", "h1 h4"), "RH RA");
}

#[test]
fn others_take_the_free_name_of_the_nearest_file() {
    assert_eq!(named("4k3/8/8/8/2N2N2/8/8/4K3 w", "c4 f4"), "kB kG");
    assert_eq!(named("4k3/8/8/8/8/8/8/3RK3 w", "d1"), "RA");
}

#[test]
fn a_tie_goes_to_the_name_nearer_the_a_file_and_then_the_piece_nearer_home() {
    assert_eq!(named("4k3/8/8/4P3/4P3/8/8/4K3 w", "e4 e5"), "PE PD");
    assert_eq!(named("4k3/8/8/4p3/4p3/8/8/4K3 w", "e5 e4"), "PE PD");
    assert_eq!(named("4k3/8/8/8/8/N1N5/8/4K3 w", "a3 c3"), "kB kG");
}

#[test]
fn a_bishop_takes_the_name_that_starts_on_its_colour() {
    assert_eq!(named("4k3/8/8/8/2B4B/8/8/4K3 w", "c4 h4"), "BF BC");
}

#[test]
fn extra_pieces_are_named_as_promoted_pawns() {
    assert_eq!(named("7k/8/8/8/Q7/8/P7/3QK3 w", "d1 a2 a4"), "Q PA QPB");
    assert_eq!(named("4k3/8/8/8/8/4B3/8/2B1K3 w", "c1 e3"), "BC BPE");
}

#[test]
fn chess960_names_follow_the_starting_files_also_from_a_fen() {
    let game = Game::chess960(0).unwrap();
    let copy = notation::read_fen(&notation::write_fen(&game), Rules::Chess960).unwrap();
    for game in [game, copy] {
        assert_eq!(names(&game, "a1 b1 c1 d1 e1 f1 g1 h1"), "BA BB Q kD kE RF K RH");
    }
}
