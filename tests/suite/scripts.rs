//! What a script can rely on.

use std::io::Write;
use std::process::Stdio;

use serde_json::json;

use crate::support::*;

#[test]
fn scripts_are_decoded_like_pgn_files() {
    let script = "# café\n\nPF F3 # é\nPE\u{A0}E5\n2.g4 Qh4# 0-1";
    let utf16 = format!("\u{FEFF}{}", script.replace('\n', "\r\n"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let latin1 = script.chars().map(|c| c as u8).collect();
    for bytes in [script.replace('\n', "\r").into_bytes(), utf16, latin1] {
        let finished = Home::new().run(&["--json", "--strict"], bytes);
        let last = finished.objects().pop().unwrap();
        assert_eq!(
            (finished.status, &last["line"], &last["result"]),
            (0, &json!(5), &json!("0-1"))
        );
    }
}

#[test]
fn strict_stops_at_the_first_refusal() {
    let finished = Home::new().run(&["--strict"], "e4\n\nBF C5\ne5\n");
    assert_eq!(
        (finished.status, &*finished.err),
        (1, "line 3: Attempted move is not possible!\nBlocked by B-PE!\n")
    );
    assert!(!finished.out.contains("Turn 3"));
    assert_eq!(Home::new().run(&[], "BF C5").status, 0);
}

#[test]
fn a_move_in_json() {
    let expected = json!({
        "line": 3, "ok": true, "text": ["W-PE is capturing B-PD!", "B-PD was captured!"],
        "fen": "rnbqkbnr/ppp1pppp/8/3P4/8/8/PPPP1PPP/RNBQKBNR b KQkq - 0 2",
        "turn": 4, "to_move": "black", "check": false, "status": "ongoing", "result": "*",
        "move": {"piece": "W-PE", "from": "e4", "to": "d5", "san": "exd5", "uci": "e4d5", "captured": "B-PD"},
    });
    assert_eq!(after("e4; d5; exd5"), expected);
}

#[test]
fn a_closed_output_ends_the_program_quietly() {
    let home = Home::new();
    let mut child = home
        .command(&[])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let mut input = child.stdin.take().unwrap();
    while input.write_all(b"board\n").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn a_pgn_tag_is_refused_with_how_to_load_the_file() {
    assert_refused(&after("[Event \"Club\"]"), "invalid-command", "load FILE");
}

#[test]
fn control_characters_never_reach_the_output() {
    let home = Home::new();
    home.write("in.pgn", "[White \"a\x1b[2J\"]\n1. e4 {\x07\u{9B}} (\x1b) *");
    home.write("bad.pgn", "1. e4 \x1b[2J");
    let script = "k\x1b[2J C3\nname black \u{202E}x\x08\nload in.pgn\npgn\nload bad.pgn\nload \x1b\nsetup \x1b\n";
    let runs = [
        home.run(&["--echo", "--white", "\x1b[2J\n"], script),
        home.run(&["--rules", "\u{9B}\x07"], ""),
        home.run(&["\x1b"], ""),
    ];
    for Finished { out, err, .. } in runs {
        let all = out + &err;
        assert!(all.contains('\u{FFFD}') || all.contains("invalid value"), "{all:?}");
        assert!(
            !all.contains(|c: char| (c.is_control() && c != '\n') || c == '\u{202E}'),
            "{all:?}"
        );
    }
}

#[test]
fn a_hash_in_quotes_starts_no_comment() {
    let home = Home::new();
    home.play(&[], "e4; save \"game #2.pgn\" # for Ann");
    assert_has(&home.read("game #2.pgn"), "1. e4");
}
