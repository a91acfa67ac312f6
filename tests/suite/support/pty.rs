//! The program in a pseudo-terminal. The benchmarks use it too.

use std::fs::File;
use std::io::{Read, Write};
use std::process::Command;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use rexpect::process::PtyProcess;
use rustix::termios::{LocalModes, OptionalActions, Winsize, tcgetattr, tcsetattr, tcsetwinsize};

const PATIENCE: Duration = Duration::from_secs(20);

pub struct Pty {
    _process: PtyProcess,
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
        let mut pty = Self { _process: process, device, output, parser, bytes: Vec::new() };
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
