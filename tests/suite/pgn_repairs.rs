//! What is repaired or assumed in a file, the game that comes of it, and the note that says so.

use hotseat::notation;

use crate::support::*;

/// The text that a game is saved as, single-spaced.
pub fn rewritten(pgn: impl AsRef<[u8]>) -> String {
    let saved = notation::write_pgn(&notation::read_pgn(pgn.as_ref()).unwrap());
    saved.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// An empty `note` means that there must be none.
#[track_caller]
pub fn assert_read(pgn: &str, movetext: &str, note: &str) {
    let saved = rewritten(pgn);
    assert_eq!(saved.rsplit_once("\"] ").unwrap().1, movetext);
    assert_eq!(rewritten(&saved), saved);
    let said = Home::new().run(&["check", "-"], pgn).out;
    assert_has(&said, "no faults");
    assert_has(&said, note);
    assert_eq!(said.contains(": note: "), !note.is_empty(), "{said}");
}

#[test]
fn the_table_of_files_from_real_collections() {
    for row in table("wild/expected.tsv") {
        let [file, plies, result, fen, note, saved] = &row[..] else { panic!("{row:?}") };
        let path = project(&format!("tests/data/wild/{file}"));
        let finished = Home::new().run(&["check", "--json", &path], "");
        let [verdict] = &finished.objects()[..] else { panic!("{file}: {}", finished.out) };
        assert_eq!(&verdict["plies"].to_string(), plies, "{file}");
        assert!(verdict["result"] == **result && verdict["fen"] == **fen, "{file}: {verdict}");
        assert!(note != "yes" || finished.err.contains("note:"), "{file}");
        let copy = rewritten(std::fs::read(path).unwrap());
        assert_has(&copy, saved);
        assert!(copy.ends_with(result), "{copy}");
        assert_eq!(&notation::write_fen(&notation::read_pgn(copy.as_bytes()).unwrap()), fen);
    }
}

#[test]
fn a_sound_game_gets_no_note() {
    let moves =
        "1. e4 d5 2. e5 f5 3. exf6 Nc6 4. fxg7 Be6 5. gxh8=Q Qd7 6. Qh5+ Bf7 7. Be2 O-O-O *";
    assert_read(moves, moves, "");
    assert_read(&moves.replace("O-O-O", "0-0-0").replace("exf6", "exf6 e.p."), moves, "");
}

#[test]
fn a_forfeit_is_the_result_only_where_the_tag_has_it_too() {
    for (forfeit, result) in [("+/-", "1-0"), ("+--", "1-0"), ("-/+", "0-1"), ("--+", "0-1")] {
        for gap in [" ", ""] {
            let pgn = format!("[Result \"{forfeit}\"] 1. e4{gap}{forfeit}");
            assert_read(&pgn, &format!("1. e4 {result}"), "");
        }
    }
    assert_read("[Result \"+/-\"] 1. e4 +/- e5 +/- {late}", "1. e4 $16 e5 { late } 1-0", "");
    assert_read("1. e4 +--", "1. e4 $20 *", "");
    let opening = "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4.";
    assert_read(&format!("{opening} 0-0 0-0"), &format!("{opening} O-O O-O *"), "");
    let both_lost = format!("[Result \"0-0\"] {opening} 0-0 0-0");
    assert_read(&both_lost, &format!("{opening} O-O *"), "both players lost");
}

#[test]
fn a_result_may_be_joined_to_the_last_move() {
    for (joined, result) in
        [("1-0", "1-0"), ("0–1", "0-1"), ("1/2-1/2", "1/2-1/2"), ("½-½", "1/2-1/2")]
    {
        assert_read(&format!("1. Nc3{joined}"), &format!("1. Nc3 {result}"), "joined");
    }
}

#[test]
fn a_brace_in_a_comment_stays_unless_the_saved_game_could_be_misread() {
    let analysis = "1. e4 c6 { Or 1... c5 2. Nf3 {sharp } 2. d4 *";
    assert_read(analysis, analysis, "");
    assert_read("1. e4 { or e5 {sic } 1... c5 *", "1. e4 { or e5 (sic } 1... c5 *", "");
    assert_read(
        "[HotseatClock \"5\"] 1. e4 { or e5 [%clk 0:05:00] {sic } *",
        "1. e4 { [%clk 0:05:00] } { or e5 (sic } *",
        "",
    );
}

#[test]
fn stray_closers_and_markers_are_skipped() {
    assert_read("1. e4 e5) 2. d4 *", "1. e4 e5 2. d4 *", "Skipped a ) that closes nothing");
    assert_read("1. e4 {a}} e5 *", "1. e4 { a } 1... e5 *", "Skipped a } that");
    assert_read("See: [PGN]1. e4 e5[/PGN] d4 was next", "1. e4 e5 *", "Skipped the marker [PGN]");
    assert_has(&rewritten("[pgn][White \"Ann\"]\n1. e4 1-0[/pgn]"), "[White \"Ann\"]");
}

#[test]
fn a_damaged_tag_keeps_its_value() {
    for (damaged, mended) in [
        ("[White \"Ann]", "[White \"Ann\"]"),
        ("[White \"Ann\"", "[White \"Ann\"]"),
        ("White \"Ann\"]", "[White \"Ann\"]"),
        ("[White Ann]", "[White \"Ann\"]"),
        ("[White \"Ann\nLee\"]", "[White \"Ann Lee\"]"),
        ("[ECO B20]", "[ECO \"B20\"]"),
        ("[White Elo \"2000\"]", "[WhiteElo \"2000\"]"),
    ] {
        let pgn = format!("[Event \"Club\"]\n{damaged}\n[Black \"Ben\"]\n\n1. e4 *");
        assert_read(&pgn, "1. e4 *", "-:2: note: The tag");
        assert_has(&rewritten(&pgn), mended);
    }
}

#[test]
fn a_tag_gets_a_name_that_other_programs_accept() {
    for (name, portable) in [("Time-Left", "Time_Left"), ("Équipe", "Equipe"), ("FÉN", "Tag_FEN")]
    {
        let pgn = format!("[{name} \"x\"] 1. e4 *");
        assert_read(&pgn, "1. e4 *", portable);
        assert_has(&rewritten(&pgn), &format!("[{portable} \"x\"]"));
    }
}

#[test]
fn of_a_repeated_tag_the_later_counts() {
    for name in ["White", "Annotator"] {
        let pgn = format!("[{name} \"Ann\"]\n[{name} \"Ben\"]\n1. e4 *");
        assert_read(&pgn, "1. e4 *", &format!("The {name} tag is given twice"));
        assert!(!rewritten(&pgn).contains("Ann\""));
    }
}

#[test]
fn other_names_of_a_variant() {
    for (alias, usual) in
        [("Regular", "Standard"), ("wild/fr", "Chess960"), ("Chess 960", "Chess960")]
    {
        let saved = rewritten(format!("[Variant \"{alias}\"] 1. e4 *"));
        assert_has(&saved, &format!("[Variant \"{usual}\"]"));
    }
}

#[test]
fn moves_numbered_from_zero() {
    assert_read("0. e4 e5\n\n1. d4 *", "1. e4 e5 2. d4 *", "numbered from 0");
}

#[test]
fn a_pass_in_the_main_line() {
    for pass in ["--", "Z0", "0000", "–"] {
        assert_read(&format!("1. e4 {pass} 2. d4 *"), "1. e4 -- 2. d4 *", "has a pass, 1... --");
    }
    assert_eq!(after("--")["ok"], false);
}

#[test]
fn a_shortened_capture_that_one_move_fits() {
    for short in ["xd5", "ed", "exd", ":d5"] {
        assert_read(&format!("1. e4 d5 2. {short} *"), "1. e4 d5 2. exd5 *", "Only 2. exd5 fits");
    }
    assert_read("1. h4 a6 2. h5 g5 3. g6 *", "1. h4 a6 2. h5 g5 3. hxg6 *", "Only 3. hxg6 fits");
    let promoting = "[FEN \"1r5k/P7/8/8/8/8/8/7K w - - 0 1\"] 1. ab=Q+ *";
    assert_read(promoting, "1. axb8=Q+ *", "Only 1. axb8=Q+ fits");
}

#[test]
fn symbols_become_glyphs_and_a_draw_offer_a_comment() {
    assert_read("1. e4!?±→ e5 ?!+-∞ *", "1. e4 $5 $16 $40 e5 $6 $18 $13 *", "");
    assert_read("1. e4 f5 2. Qh5+!+- RR g6 TN *", "1. e4 f5 2. Qh5+ $1 $18 $145 g6 $146 *", "");
    assert_read("1. Nf3N!? *", "1. Nf3 $5 $146 *", "");
    assert_read("1. e4 (=) *", "1. e4 { (=) } *", "");
}

#[test]
fn a_glyph_before_the_first_move_is_kept_with_or_without_braces() {
    let saved = rewritten("[Date \"?\"] $18 $7 1. e4 *");
    assert_has(&saved, "$18 $7");
    assert_eq!(rewritten("[Date \"?\"] { $18 $7 } 1. e4 *"), saved);
}

#[test]
fn an_untrue_mark_is_pointed_out() {
    for (written, claim) in [
        ("Qxh5", "a capture"),
        ("Qh5+", "a check"),
        ("Qh5 +", "a check"),
        ("Qh5#", "a checkmate"),
        ("Qh5 e.p.", "a capture en passant"),
    ] {
        let note = format!("at move 2 marks {claim}, but");
        assert_read(&format!("1. e4 e5 2. {written} Nc6 *"), "1. e4 e5 2. Qh5 Nc6 *", &note);
    }
    assert_read("1. e4 f5 2. Qh5# *", "1. e4 f5 2. Qh5+ *", "marks a checkmate");
}

#[test]
fn a_loose_or_dropped_word_is_pointed_out() {
    assert_read("1. d4 B6 *", "1. d4 b6 *", "B6 is not standard notation. It is read as 1... b6.");
    let opening = "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4.";
    assert_read(&format!("{opening} Kg1 *"), &format!("{opening} O-O *"), "read as 4. O-O");
    assert_read("1. e4 N,c6 *", "1. e4 $146 c6 *", "not as a knight");
    assert_read("1. e4/ *", "1. e4 *", "unknown symbols in e4/");
    assert_read("1. e4; e5 2. d4\n*", "1. e4 { e5 2. d4 } *", "A semicolon starts a comment");
    assert_read("1. e4; the best\n*", "1. e4 { the best } *", "");
}

#[test]
fn the_piece_letters_of_each_language() {
    let english = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. Kf1 Qe7 5. Rg1 (5. Qe2 Kf8) *";
    for (language, letters) in [
        ("German", "K D T L S"),
        ("Dutch", "K D T L P"),
        ("French", "R D T F C"),
        ("Spanish", "R D T A C"),
        ("Portuguese", "R D T B C"),
        ("Polish", "K H W G S"),
        ("Czech", "K D V S J"),
        ("Russian", "Кр Ф Л С К"),
    ] {
        let spell = |c: char| match "KQRBN".find(c) {
            Some(index) => letters.split(' ').nth(index).unwrap().to_owned(),
            None => c.to_string(),
        };
        let pgn: String = english.chars().map(spell).collect();
        assert_read(&pgn, english, &format!("letters are read as {language}"));
    }
}

#[test]
fn a_letter_that_english_would_misread_goes_with_the_rest_of_the_game() {
    let start = "[FEN \"7k/8/8/8/8/8/P7/R3K2N w - - 0 1\"]";
    assert_read(&format!("{start} 1. Rd1 Rg8 2. Cg3 *"), "1. Kd1 Kg8 2. Ng3 *", "French");
    assert_read(&format!("{start} 1. Rd1 *"), "1. Rd1 *", "");
    assert_read("1. d4 e5 2. Dxe5 Nc6 *", "1. d4 e5 2. dxe5 Nc6 *", "read as 2. dxe5");
}
