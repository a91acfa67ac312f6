//! PGN as people really save and type it.

use crate::support::*;

const GAME: &str = "[Event \"Club\"]\n[White \"Zoë\"]\n\n1. e4 e5 2. Nf3 *\n\n";

#[track_caller]
fn assert_plies(pgn: impl AsRef<[u8]>, expected: &[u64]) {
    let games = check(pgn);
    let plies: Vec<_> = games.iter().map(|game| game["plies"].as_u64()).collect();
    assert_eq!(plies, expected.iter().copied().map(Some).collect::<Vec<_>>(), "{games:?}");
}

#[test]
fn the_table_of_files() {
    for row in table("pgn/expected.tsv") {
        let finished = Home::new()
            .run(&["check", "--json", &project(&format!("tests/data/pgn/{}", row[0]))], "");
        let games = finished.objects();
        let last = games.last().unwrap();
        assert_eq!(games.len().to_string(), row[2], "{}", row[0]);
        if row[1] == "ok" {
            assert_eq!((finished.status, last["fen"].as_str()), (0, Some(&*row[3])), "{}", row[0]);
        } else {
            assert_eq!((finished.status, &last["line"].to_string()), (1, &row[4]), "{}", row[0]);
        }
    }
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn any_usual_encoding_mark_and_line_end_even_joined_in_one_file() {
    let marked = format!("\u{FEFF}{GAME}");
    let files = [
        GAME.replace('\n', "\r").into_bytes(),
        GAME.chars().map(|c| c as u8).collect(),
        format!("{}\u{1A}", marked.replace('\n', "\r\n")).into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(GAME, u16::to_be_bytes),
        GAME.into(),
        utf16(GAME, u16::to_le_bytes),
        marked.into_bytes(),
    ];
    for (bytes, count) in
        files.iter().map(|file| (file.clone(), 1)).chain([(files.concat(), files.len())])
    {
        let games = check(&bytes);
        assert_eq!(games.len(), count, "{games:?}");
        assert!(games.iter().all(|game| game["white"] == "Zoë" && game["plies"] == 3), "{games:?}");
    }
}

#[test]
fn tags_typed_in_any_way() {
    for (tag, white) in [
        ("[White “Ann Lee”]", "Ann Lee"),
        ("[White \"Ann”]", "Ann"),
        ("[White \"Ann”] [Black \"Ben\"]", "Ann"),
        ("[ white\u{A0}\n\"Ann\" ]", "Ann"),
        ("[Event \"x\"][White \"Ann\"] ", "Ann"),
        ("[White \"Ann \"Rook\" Lee\"]", "Ann \"Rook\" Lee"),
        ("[White \"C:\\\"]", "C:\\"),
    ] {
        assert_eq!(check(format!("{tag}1. e4"))[0]["white"], white);
    }
}

#[test]
fn moves_spelt_and_laid_out_in_any_way() {
    for moves in [
        "1\n.\ne4\nd5\n2 exd5",
        "1) e4, d5 2) ed5.",
        "1. e2 - e4 1. … d7 – d5 2. e4 × d5",
        "1. e2 e4 d7 d5 2. e4 d5",
        "1. PE E4 B-PD to D5 2. pawn takes d5",
        "1. E4!! $1$14 D5?! (=) 2. EXD5N ⩲",
    ] {
        assert_eq!(check(moves)[0]["fen"], after("e4; d5; exd5")["fen"], "{moves}");
    }
}

#[test]
fn results_spelt_in_any_way() {
    for (ending, result) in
        [("1 – 0", "1-0"), ("0:1", "0-1"), ("½", "1/2-1/2"), ("* {late} 1-0 1-0", "1-0")]
    {
        assert_eq!(check(format!("1. e4 {ending}"))[0]["result"], result);
    }
    assert_plies("1. f3 e5 2. g4 Qh4#0-1", &[4]);
    assert_plies("1. f3 e5 2. g4 Qh4 #0-1", &[4]);
    assert_eq!(check("1. e4 e5 (0-1)\n")[0]["result"], "0-1");
    assert_plies("1. e4 e5 (0-1) 2. Nf3", &[3]);
}

#[test]
fn games_with_no_tags_no_result_or_no_moves_are_told_apart() {
    assert_plies("1. e4 e5 1-0 1. d4 0-1\nThe third:\n1. c4", &[2, 1, 1]);
    assert_plies("1. e4 e5\n\n1. d4\n", &[2, 1]);
    assert_plies("1. PE E4 PE E5\n\n1. PD D4\n", &[2, 1]);
    assert_plies("1. e4 e5\n1. d4 d5 2. c4\n1. c4\n", &[2, 3, 1]);
    assert_plies("1. e4 e5\n1. Nf3 Nc6\n3. Bb5\n", &[5]);
    assert_plies(format!("[Event \"a\"]\n1. e4\n[Event \"b\"]\n\n{GAME}"), &[1, 0, 3]);
}

#[test]
fn prose_round_the_games_is_skipped_with_a_notice() {
    for prose in ["Hello,\n[picture]\n(see {below\n* * *\n", "1. e4 e5 is how it began.\n"] {
        let finished = Home::new().run(&["check", "-"], format!("{prose}{GAME}Best wishes\n"));
        assert_has(&finished.out, "-:1: note: Skipped text");
        assert_has(&finished.out, "1 game checked, no faults.");
    }
}

#[test]
fn a_title_above_games_without_tags_is_skipped_with_a_notice() {
    let finished = Home::new().run(&["check", "-"], "Club night\nAnn against Ben\n1. e4 e5 1-0\n");
    assert_has(&finished.out, "-:1: note: Skipped text");
    assert_has(&finished.out, "1 game checked, no faults.");
}

#[test]
fn a_brace_may_stand_inside_a_comment() {
    assert_plies("1. e4 {sad :-{ face} e5", &[2]);
}

#[test]
fn what_may_hide_a_missing_move_gets_a_notice() {
    let said = |pgn: &str| Home::new().run(&["check", "-"], pgn).out;
    assert_has(&said("1. e4 e5 3. Nf3"), "numbered 3 is move 2");
    assert_has(&said("1. e4 e5; 2. Nf3 Nc6"), "A semicolon starts a comment");
    assert_has(&said("[Result \"1-0\"] 1. e4 0-1"), "results given for this game differ");
}

#[test]
fn chess960_is_known_by_its_castling_rights_without_a_variant_tag() {
    assert_plies("[FEN \"nrbbqkrn/pppppppp/8/8/8/8/PPPPPPPP/NRBBQKRN w KQkq - 0 1\"] 1. O-O", &[1]);
}

/// Found by fuzzing.
#[test]
fn a_stray_number_among_the_tags_does_not_hide_those_after_it() {
    assert_plies("[Event \"x\"]1\n[Variant \"King-capture\"]\n1. f3 e5 2. g4 Qh4 3. a3 Qxe1", &[6]);
}

/// Found by fuzzing.
#[test]
fn line_breaks_inside_a_comment_do_not_part_two_games() {
    assert_plies("1. e4 e5 {a\n\nb} 1. Nf3", &[3]);
}
