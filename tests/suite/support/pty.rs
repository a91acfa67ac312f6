//! The program in a pseudo-terminal. The benchmarks use it too.

use std::fs::File;
use std::io::{Read, Write};
use std::process::Command;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use rexpect::process::PtyProcess;
use rustix::termios::{
    LocalModes, OptionalActions, Winsize, tcgetattr, tcgetpgrp, tcsetattr, tcsetwinsize,
};

const PATIENCE: Duration = Duration::from_secs(20);

pub struct Pty {
    _process: PtyProcess,
    /// The left and the top of the board, and the width and the height of a square.
    board: Option<(usize, usize, usize, usize)>,
    pub device: File,
    output: Receiver<Vec<u8>>,
    pub parser: vt100::Parser,
    pub bytes: Vec<u8>,
}

impl Pty {
    /// When the program ends, its exit status is printed as `[exit 0]`.
    pub fn start(program: &Command, columns: u16, rows: u16) -> Self {
        // The shell waits until the window has its size.
        let mut shell = Command::new("sh");
        shell.args(["-c", r#"trap : INT; read go; "$@"; echo "[exit $?]"; read end"#, "sh"]);
        shell.arg(program.get_program()).args(program.get_args());
        shell.current_dir(program.get_current_dir().unwrap());
        for (name, value) in program.get_envs() {
            match value {
                Some(value) => shell.env(name, value),
                None => shell.env_remove(name),
            };
        }
        let mut process = PtyProcess::new(shell).unwrap();
        process.set_kill_timeout(Some(100));
        let device = process.get_file_handle().unwrap();
        let (mut reader, (sender, output)) = (device.try_clone().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut chunk = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut chunk) {
                sender.send(chunk[..count].to_vec()).ok();
            }
        });
        let parser = vt100::Parser::default();
        let mut pty =
            Self { _process: process, board: None, device, output, parser, bytes: Vec::new() };
        pty.resize(columns, rows);
        pty.turn_echo_on();
        pty.press("\n");
        pty
    }

    /// rexpect turns it off, and a real terminal has it on.
    fn turn_echo_on(&self) {
        let began = Instant::now();
        let mut modes = tcgetattr(&self.device).unwrap();
        while modes.local_modes.contains(LocalModes::ECHO) && began.elapsed() < PATIENCE {
            std::thread::yield_now();
            modes = tcgetattr(&self.device).unwrap();
        }
        modes.local_modes |= LocalModes::ECHO;
        tcsetattr(&self.device, OptionalActions::Now, &modes).unwrap();
    }

    pub fn resize(&mut self, columns: u16, rows: u16) {
        let size = Winsize { ws_row: rows, ws_col: columns, ws_xpixel: 0, ws_ypixel: 0 };
        tcsetwinsize(&self.device, size).unwrap();
        self.parser.screen_mut().set_size(rows.try_into().unwrap(), columns.try_into().unwrap());
    }

    pub fn press(&mut self, keys: &str) {
        self.device.write_all(keys.as_bytes()).unwrap();
    }

    /// Types a line, and returns the screen once it shows `expected` with a prompt after it.
    pub fn enter(&mut self, line: &str, expected: &str) -> String {
        self.press(&format!("{line}\r"));
        self.prompts_after(expected)
    }

    /// Clicks squares of the full-window screen, all in one burst. The first time, the rooks must be
    /// at home, and White at the bottom.
    pub fn click(&mut self, squares: &[&str]) {
        let (left, top, width, height) = *self.board.get_or_insert_with(|| {
            let text = self.parser.screen().contents();
            let back_rank = |(y, row): (usize, &str)| {
                let column = |name| Some(row[..row.find(name)?].chars().count());
                Some((y, column("RA")?, column("RH")?))
            };
            let ranks: Vec<_> = text.lines().enumerate().filter_map(back_rank).collect();
            let [(top, left, right), (bottom, ..)] = ranks[..] else { panic!("{text}") };
            (left, top, (right - left) / 7, (bottom - top) / 7)
        });
        let reports = squares.iter().map(|square| {
            let x = 1 + left + width * usize::from(square.as_bytes()[0] - b'a');
            let y = 1 + top + height * usize::from(b'8' - square.as_bytes()[1]);
            format!("\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m")
        });
        self.press(&reports.collect::<String>());
    }

    /// The shell's child.
    pub fn program(&self) -> rustix::process::Pid {
        let shell = tcgetpgrp(&self.device).unwrap().as_raw_nonzero().to_string();
        let found = Command::new("ps").args(["-A", "-o", "ppid=", "-o", "pid="]).output().unwrap();
        let listing = String::from_utf8(found.stdout).unwrap();
        let mut pairs = listing.lines().filter_map(|line| line.trim().split_once(' '));
        let (_, child) = pairs.find(|(parent, _)| *parent == shell).unwrap();
        rustix::process::Pid::from_raw(child.trim().parse().unwrap()).unwrap()
    }

    pub fn shows(&mut self, part: &str) -> String {
        self.wait_until(|screen| screen.contains(part))
    }

    pub fn prompts_after(&mut self, expected: &str) -> String {
        self.wait_until(|screen| screen.contains(expected) && screen.trim_end().ends_with('>'))
    }

    pub fn wait_until(&mut self, holds: impl Fn(&str) -> bool) -> String {
        let deadline = Instant::now() + PATIENCE;
        loop {
            let screen = self.parser.screen().contents();
            if holds(&screen) {
                return screen;
            }
            let chunk =
                self.output.recv_timeout(deadline.saturating_duration_since(Instant::now()));
            let chunk = chunk.unwrap_or_else(|_| panic!("the screen stayed as:\n{screen}"));
            self.parser.process(&chunk);
            self.bytes.extend(chunk);
        }
    }
}
