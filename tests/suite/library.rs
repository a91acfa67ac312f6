//! The public interface, beyond its examples.

use hotseat::king_capture::{ChessGame, MoveResult, Status};
use hotseat::{Colour, Game, Kind, Move, Square, board, chess, notation};

#[test]
fn the_vocabulary_parses_what_it_displays_and_nothing_else() {
    for letter in ["K", "Q", "R", "B", "N", "P"] {
        assert_eq!(letter.parse::<Kind>().unwrap().to_string(), letter);
    }
    assert_eq!("B".parse::<Colour>().unwrap().to_string(), "B");
    for bad in ["", "k", "KQ", "é", "a9"] {
        assert!(
            bad.parse::<Kind>().is_err()
                && bad.parse::<Colour>().is_err()
                && bad.parse::<Square>().is_err()
        );
    }
}

#[test]
fn the_glyph_board_has_ranks_and_files_on_all_sides() {
    let drawn = board::pretty(&chess::new_game().0);
    let lines: Vec<&str> = drawn.lines().collect();
    assert_eq!((lines.len(), lines[0], lines[9]), (10, "   A  B  C  D  E  F  G  H", lines[0]));
    assert_eq!(lines[8], "1  ♖  ♘  ♗  ♕  ♔  ♗  ♘  ♖  1");
}

#[test]
fn a_refused_move_changes_nothing() {
    let mut game = Game::new();
    let mv = Move::new("e2".parse().unwrap(), "e4".parse().unwrap());
    assert_eq!(game.play(mv.promoting_to(Kind::Queen)).unwrap_err().code(), "invalid-command");
    assert!(!game.undo());
    assert_eq!(
        notation::read_pgn(&b"\n1. e5"[..]).unwrap_err().to_string().split(':').next(),
        Some("line 2")
    );
}

#[test]
fn the_grid_game_takes_any_arrangement() {
    let mut rows = [["wQ"; 8]; 8];
    (rows[0][0], rows[0][7]) = ("bK", "bK");
    let mut game = ChessGame::with_board(rows).unwrap();
    for (from, to) in
        [((1, 1), (1, 2)), ((0, 0), (0, 1)), ((1, 1), (i32::MIN, 0)), ((2, 2), (0, 0))]
    {
        assert_eq!(game.make_move(from, to), MoveResult::Invalid);
    }
    assert_eq!(game.make_move((1, 1), (0, 0)), MoveResult::Won(Colour::White));
    assert_eq!((game.status(), game.current_player()), (Status::Won(Colour::White), Colour::White));
    assert_eq!(game.make_move((1, 7), (0, 7)), MoveResult::Invalid);
}

#[test]
fn a_bad_cell_is_named() {
    let mut rows = [[""; 8]; 8];
    rows[3][5] = "wk";
    assert!(
        ChessGame::with_board(rows).unwrap_err().to_string().starts_with("row 3, column 5: \"wk\"")
    );
}

#[test]
fn a_bare_install_from_git_finds_no_second_package_of_programs() {
    let tracked = std::process::Command::new("git")
        .args(["ls-files", "*/Cargo.toml"])
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .output();
    // A packaged crate has no repository, and no second package.
    let others = tracked.map(|output| output.stdout).unwrap_or_default();
    assert_eq!(String::from_utf8_lossy(&others), "");
}
