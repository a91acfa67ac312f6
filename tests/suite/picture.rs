//! The README's picture is a true screen. `SNAPSHOTS=overwrite cargo test picture` makes it again.

use std::fmt::Write;
use std::path::Path;

use vt100::{Color, Screen};

use crate::support::*;

const CELL: (u16, u16) = (9, 19);
const GROUND: &str = "#1c1c1c";
const INK: &str = "#e4e4e4";

#[test]
fn the_picture_shows_what_the_program_draws() {
    let home = Home::new();
    let mut pty = Pty::start(&home.command(&[]), 80, 24);
    pty.prompts_after("Turn 1");
    pty.enter("1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4", "Turn 12");
    pty.enter("kG G6", "L shape");
    pty.press("kG");
    pty.wait_until(|screen| screen.ends_with("H6)"));
    let path = project("assets/screen.svg");
    snapbox::assert_data_eq!(
        svg(pty.parser.screen()),
        snapbox::Data::read_from(Path::new(&path), Some(snapbox::data::DataFormat::Text)).raw()
    );
}

/// The board only uses the 6x6x6 cube of the 256 colours.
fn hex(colour: Color, default: &str) -> String {
    let Color::Idx(index @ 16..=231) = colour else { return default.to_owned() };
    let level = |place: u8| [0, 95, 135, 175, 215, 255][usize::from((index - 16) / place % 6)];
    format!("#{:02x}{:02x}{:02x}", level(36), level(6), level(1))
}

fn svg(screen: &Screen) -> String {
    let (rows, columns) = (screen.size().0.get(), screen.size().1.get());
    let (width, height) = ((columns + 2) * CELL.0, (rows + 1) * CELL.1);
    let (mut grounds, mut letters) = (String::new(), String::new());
    for row in 0..rows {
        let cells: Vec<_> =
            (0..columns).map(|column| (column, screen.cell(row, column).unwrap())).collect();
        let y = row * CELL.1 + CELL.1 / 2;
        let x = |column: u16| (column + 1) * CELL.0;
        for run in cells
            .chunk_by(|a, b| a.1.bgcolor() == b.1.bgcolor())
            .filter(|run| run[0].1.bgcolor() != Color::Default)
        {
            let (fill, width) = (hex(run[0].1.bgcolor(), GROUND), run.len() as u16 * CELL.0);
            writeln!(
                grounds,
                r#"<rect x="{}" y="{y}" width="{width}" height="{}" fill="{fill}"/>"#,
                x(run[0].0),
                CELL.1
            )
            .unwrap();
        }
        let ink =
            |cell: &vt100::Cell| hex(cell.fgcolor(), if cell.dim() { "#8a8a8a" } else { INK });
        let seen = |cell: &vt100::Cell| {
            !cell.contents().trim().is_empty() && ink(cell) != hex(cell.bgcolor(), GROUND)
        };
        for word in cells
            .chunk_by(|a, b| seen(a.1) && seen(b.1) && ink(a.1) == ink(b.1))
            .filter(|word| seen(word[0].1))
        {
            let text = word
                .iter()
                .map(|(_, cell)| cell.contents())
                .collect::<String>()
                .replace('>', "&gt;");
            writeln!(
                letters,
                r#"<text x="{}" y="{}" fill="{}">{text}</text>"#,
                x(word[0].0),
                y + 14,
                ink(word[0].1)
            )
            .unwrap();
        }
    }
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15">
<rect width="{width}" height="{height}" rx="6" fill="{GROUND}"/>
<g shape-rendering="crispEdges">
{grounds}</g>
{letters}</svg>
"#
    )
}
