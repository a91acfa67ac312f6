//! The boards in pictures, and what they fall back to.
//!
//! The README's pictures are true screens. `SNAPSHOTS=overwrite cargo test picture` makes them again.

use std::collections::BTreeMap;
use std::fmt::Write;

use vt100::{Cell, Color, Screen};

use crate::support::*;

const UTF8: &str = "C.UTF-8";
const PROMOTING: &str = "r3k3/1P6/8/8/8/8/8/4K3 w - - 0 1";
const TWO_PAWNS: &str = "4k3/8/8/3p4/4P3/8/8/4K3 w - - 0 1";

fn start(home: &Home, locale: &str, flags: &[&str], columns: u16, rows: u16) -> Pty {
    let mut command = home.command(flags);
    command.env_remove("LC_ALL").env_remove("LC_CTYPE").env("LANG", locale);
    let mut pty = Pty::start(&command, columns, rows);
    pty.prompts_after("Turn 1");
    pty
}

fn first_screen(locale: &str, flags: &[&str], columns: u16, rows: u16) -> String {
    start(&Home::new(), locale, flags, columns, rows).prompts_after("Turn 1")
}

fn cells(screen: &Screen, row: u16) -> Vec<&Cell> {
    (0..screen.size().1.get()).map(|column| screen.cell(row, column).unwrap()).collect()
}

/// Every cell that shows `symbol`, from the top down.
fn showing<'a>(screen: &'a Screen, symbol: &str) -> Vec<&'a Cell> {
    let all = (0..screen.size().0.get()).flat_map(|row| cells(screen, row));
    all.filter(|cell| cell.contents() == symbol).collect()
}

#[test]
fn auto_takes_the_largest_pictures_that_fit() {
    for (columns, rows, board_lines, figure) in [
        (160, 60, 50, "██"),
        (160, 50, 42, "██"),
        (120, 40, 34, "██"),
        (120, 30, 26, "██"),
        (80, 24, 18, "♞"),
    ] {
        let screen = first_screen(UTF8, &[], columns, rows);
        let lines: Vec<&str> = screen.lines().collect();
        let top = lines.iter().position(|line| line.trim_start().starts_with("A  ")).unwrap();
        assert_eq!(lines[top + board_lines - 1], lines[top], "{screen}");
        for part in [figure, "kB", "kG", "PH", "White: Player 1"] {
            assert_has(&screen, part);
        }
    }
}

#[test]
fn every_line_of_a_board_is_equally_wide_whatever_stands_on_it() {
    for (style, width, height) in [("large", 102, 50), ("boxed", 54, 26), ("short", 54, 18)] {
        let home = Home::new();
        let mut pty = start(&home, UTF8, &["--board", style, "--fen", PROMOTING], 160, 250);
        pty.enter("b8=Q", "Turn 2");
        assert_has(&pty.enter("moves RA", "for RA are"), "QPB");
        let screen = pty.parser.screen();
        let painted =
            |row| cells(screen, row).iter().filter(|cell| cell.bgcolor() != Color::Default).count();
        let widths: Vec<usize> = (0..250).map(painted).filter(|&count| count > 0).collect();
        assert_eq!(widths, vec![width; 3 * height], "{style}");
    }
}

#[test]
fn destinations_and_captures_are_marked_by_more_than_colour() {
    for (style, empty, capture) in [
        ("large", "  ▗▄▄▖  ", "PD         *"),
        ("boxed", "  **  ", "*PD"),
        ("short", "  **  ", "*PD"),
    ] {
        let home = Home::new();
        let mut pty = start(&home, UTF8, &["--board", style, "--fen", TWO_PAWNS], 160, 60);
        let before = pty.prompts_after("Turn 1");
        let after = pty.enter("moves PE", "D5, E5");
        assert!(!before.contains(empty) && !before.contains('*'), "{before}");
        assert_has(&after, empty);
        assert_has(&after, capture);
    }
}

#[test]
fn the_small_board_has_solid_pieces_and_underlines_the_white_ones() {
    let home = Home::new();
    let pty = start(&home, UTF8, &["--board", "glyphs"], 80, 24);
    let kings = showing(pty.parser.screen(), "♚");
    let looks: Vec<_> = kings.iter().map(|king| (king.fgcolor(), king.underline())).collect();
    assert_eq!(looks, [(Color::Idx(16), false), (Color::Idx(231), true)]);
}

#[test]
fn names_without_a_side_are_underlined_for_white() {
    for style in ["boxed", "short"] {
        let home = Home::new();
        let pty = start(&home, UTF8, &["--board", style], 80, 40);
        let queens = showing(pty.parser.screen(), "Q");
        let looks: Vec<_> = queens.iter().map(|name| (name.bgcolor(), name.underline())).collect();
        assert_eq!(looks, [(Color::Idx(16), false), (Color::Idx(231), true)], "{style}");
    }
}

#[test]
fn a_pawn_asks_not_to_be_an_emoji_and_has_room_to_spread() {
    for style in ["boxed", "short", "glyphs"] {
        let screen = first_screen(UTF8, &["--board", style], 80, 40);
        assert_eq!(screen.matches("♟\u{FE0E} ").count(), 16, "{screen}");
    }
}

#[test]
fn without_utf8_there_are_names_alone() {
    for (style, rank) in [
        ("auto", "8| B-RA | B-kB |"),
        ("large", "8| B-RA | B-kB |"),
        ("short", "8| B-RA | B-kB |"),
        ("glyphs", "8  RA kB BC Q  K  BF kG RH 8"),
    ] {
        let screen = first_screen("C", &["--board", style], 160, 60);
        assert!(screen.is_ascii(), "{screen}");
        assert_has(&screen, rank);
    }
}

#[test]
fn without_colour_and_in_a_pipe_large_is_the_boxed_board() {
    let home = Home::new();
    let boxed = home.run(&["--board", "boxed"], "").out;
    assert_eq!(home.run(&["--board", "large"], "").out, boxed);
    let screen = first_screen(UTF8, &["--board", "large", "--color", "never"], 160, 60);
    for line in boxed.lines() {
        assert_has(&screen, line);
    }
}

#[test]
fn the_picture_of_a_small_window_is_a_true_screen() {
    let home = Home::new();
    let mut pty = start(&home, UTF8, &[], 80, 24);
    pty.enter("1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4", "Turn 12");
    pty.enter("kG G6", "L shape");
    pty.press("kG");
    pty.wait_until(|screen| screen.ends_with("H6)"));
    assert_picture(&pty, "assets/dialogue.svg");
}

#[test]
fn the_picture_of_the_full_window_is_a_true_screen() {
    let home = Home::new();
    let flags = ["--screen", "--white", "Ann", "--black", "Ben", "--clock", "10d60"];
    let mut pty = Pty::start(home.command(&flags).env("LC_ALL", UTF8), 124, 40);
    pty.shows("resign");
    pty.press("1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. c3 Nf6 5. d4 exd4 6. cxd4 Bb4+ 7. Nc3 Nxe4\r");
    // During the delay the clocks stand still, however slow the machine is.
    pty.press("clock set black 8:36\rclock set white 7:52\r");
    pty.shows("White has 7");
    pty.click(&["c3", "e4", "d1"]);
    pty.press("Q");
    pty.wait_until(|screen| screen.contains("White> Q (") && screen.contains("E2)"));
    assert_picture(&pty, "assets/screen.svg");
}

fn assert_picture(pty: &Pty, name: &str) {
    let drawn = svg(pty.parser.screen());
    if std::env::var_os("SNAPSHOTS").is_some_and(|wish| wish == "overwrite") {
        std::fs::write(project(name), &drawn).unwrap();
    }
    let kept = std::fs::read_to_string(project(name)).unwrap();
    assert!(drawn == kept, "{name} is not this screen:\n{}", pty.parser.screen().contents());
}

/// A cell's width and height in the picture.
const CELL: (usize, usize) = (10, 20);
const GROUND: &str = "#1c1c1c";
const INK: &str = "#e4e4e4";
/// The bits of each one's index are its quarters: top left, top right, bottom left, bottom right.
const BLOCKS: &str = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
const LOWER_BLOCKS: &str = " ▁▂▃▄▅▆▇";

/// Of the 256 colours, only the 6x6x6 cube and the greys are used.
fn hex(colour: Color, default: &str) -> String {
    let Color::Idx(index @ 16..) = colour else { return default.to_owned() };
    let level = |place: u8| match index {
        232.. => 8 + 10 * (index - 232),
        _ => [0, 95, 135, 175, 215, 255][usize::from((index - 16) / place % 6)],
    };
    format!("#{:02x}{:02x}{:02x}", level(36), level(6), level(1))
}

/// Whether a block character fills a half (0 or 1) of an eighth (0 to 7), or `None` for text.
fn fills(cell: &Cell, half: usize, eighth: usize) -> Option<bool> {
    let symbol = cell.contents().chars().next().unwrap_or(' ');
    let quarters = BLOCKS.chars().position(|block| block == symbol);
    let height = LOWER_BLOCKS.chars().position(|block| block == symbol);
    (quarters.map(|quarters| quarters >> (eighth / 4 * 2 + half) & 1 == 1))
        .or(height.map(|height| eighth + height >= 8))
}

/// Grounds and block characters, as one path to a colour. Its unit is half a cell by an eighth.
fn shapes(screen: &Screen) -> String {
    let stripe = |y: u16| -> Vec<String> {
        let colour = |cell: &Cell, half| {
            let is_inked = fills(cell, half, usize::from(y % 8)) == Some(true);
            hex(if is_inked { cell.fgcolor() } else { cell.bgcolor() }, GROUND)
        };
        cells(screen, y / 8).iter().flat_map(|cell| [colour(cell, 0), colour(cell, 1)]).collect()
    };
    let stripes: Vec<_> = (0..8 * screen.size().0.get()).map(stripe).collect();
    let mut paths: BTreeMap<String, String> = BTreeMap::new();
    let mut y = 0;
    for band in stripes.chunk_by(|a, b| a == b) {
        let mut x = 0;
        for run in band[0].chunk_by(|a, b| a == b) {
            let path = paths.entry(run[0].clone()).or_default();
            write!(path, "M{x} {y}h{0}v{1}h-{0}z", run.len(), band.len()).unwrap();
            x += run.len();
        }
        y += band.len();
    }
    paths.remove(GROUND);
    paths.iter().map(|(fill, path)| format!("<path fill=\"{fill}\" d=\"{path}\"/>\n")).collect()
}

/// The text, word by word, so that it keeps to its columns in any font.
fn words(screen: &Screen) -> String {
    let ink = |cell: &Cell| hex(cell.fgcolor(), if cell.dim() { "#8a8a8a" } else { INK });
    let is_text = |cell: &Cell| fills(cell, 0, 0).is_none();
    let mut out = String::new();
    for row in 0..screen.size().0.get() {
        let y = usize::from(row) * CELL.1 + 15;
        let mut x = 0;
        for word in cells(screen, row).chunk_by(|a, b| is_text(a) && is_text(b) && ink(a) == ink(b))
        {
            if is_text(word[0]) {
                let text: String = word.iter().map(|cell| cell.contents()).collect();
                let text = text.replace('>', "&gt;");
                let fill = ink(word[0]);
                let line = if word[0].underline() { r#" text-decoration="underline""# } else { "" };
                writeln!(out, r#"<text x="{x}" y="{y}" fill="{fill}"{line}>{text}</text>"#)
                    .unwrap();
            }
            x += word.len() * CELL.0;
        }
    }
    out
}

fn svg(screen: &Screen) -> String {
    let width = (usize::from(screen.size().1.get()) + 2) * CELL.0;
    let height = (usize::from(screen.size().0.get()) + 1) * CELL.1;
    let margin = CELL.0;
    let half_across = CELL.0 / 2;
    let half_down = CELL.1 / 2;
    let eighth_down = CELL.1 as f64 / 8.0;
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="-{margin} -{half_down} {width} {height}" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="16.6">
<rect x="-{margin}" y="-{half_down}" width="{width}" height="{height}" rx="6" fill="{GROUND}"/>
<g shape-rendering="crispEdges" transform="scale({half_across} {eighth_down})">
{}</g>
{}</svg>
"#,
        shapes(screen),
        words(screen)
    )
}
