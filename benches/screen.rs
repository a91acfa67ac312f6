//! The full-window screen at 200x60, in a pseudo-terminal: latency, idle processor time and memory.
//!
//! `cargo bench --bench screen`. It needs Linux. The peer is the scrolling dialogue, which draws the
//! same board for the same moves. Each time includes the terminal's reading of the frame.

#[cfg(target_os = "linux")]
#[allow(dead_code)]
#[path = "../tests/suite/support/pty.rs"]
mod pty;

fn main() {
    #[cfg(target_os = "linux")]
    linux::run();
}

#[cfg(target_os = "linux")]
mod linux {
    use std::process::Command;
    use std::time::{Duration, Instant};

    use hotseat::{Game, notation};

    use super::pty::Pty;

    const PLIES: usize = 200;
    const IDLE: Duration = Duration::from_secs(10);

    pub fn run() {
        let home = tempfile::tempdir().expect("a scratch folder");
        let start = |flags: &[&str]| {
            let mut command = Command::new(env!("CARGO_BIN_EXE_hotseat"));
            command
                .arg("--no-autosave")
                .args(flags)
                .current_dir(home.path())
                .env_remove("NO_COLOR");
            command.envs([("XDG_DATA_HOME", home.path()), ("XDG_CONFIG_HOME", home.path())]);
            let mut pty =
                Pty::start(command.envs([("TERM", "xterm"), ("LC_ALL", "C.UTF-8")]), 200, 60);
            pty.shows("Turn 1 ");
            pty
        };
        let moves = long_game();
        let shows_turn = |pty: &mut Pty, ply: usize| drop(pty.shows(&format!("Turn {} ", ply + 2)));

        println!(
            "To the finished frame at 200x60, over {PLIES} half-moves (median, 99th percentile):"
        );
        let mut screen = start(&["--screen"]);
        time("two clicks that move", &moves, |ply, (_, squares)| {
            screen.click(&[&squares[0], &squares[1]]);
            shows_turn(&mut screen, ply);
        });
        time("a key", &moves, |ply, _| {
            screen.press(if ply % 2 == 0 { "~" } else { "\x7f" });
            screen.wait_until(|text| text.contains('~') == (ply % 2 == 0));
        });
        for (label, flags) in
            [("a typed move", &["--screen"][..]), ("the same in the dialogue", &[])]
        {
            let mut pty = start(flags);
            time(label, &moves, |ply, (san, _)| {
                pty.press(&format!("{san}\r"));
                shows_turn(&mut pty, ply);
            });
        }

        let mut timed = start(&["--screen", "--clock", "5"]);
        timed.press("e4\r");
        shows_turn(&mut timed, 0);
        std::thread::sleep(Duration::from_secs(1));
        let before = [&screen, &timed].map(processor_milliseconds);
        std::thread::sleep(IDLE);
        let after = [&screen, &timed].map(processor_milliseconds);
        println!("\nProcessor time in {IDLE:?} while nobody moves:");
        println!(
            "  {:.1} ms, and {:.1} ms with a running clock",
            after[0] - before[0],
            after[1] - before[1]
        );
        println!("\nPeak memory: {:.1} MiB", number(&screen, "status", "VmHWM:") / 1024.0);
    }

    /// Each move in algebraic notation and as two squares. None is a promotion, which asks a question.
    fn long_game() -> Vec<(String, [String; 2])> {
        let mut random = fastrand::Rng::with_seed(1);
        loop {
            let (mut game, mut moves) = (Game::new(), Vec::new());
            while let Some(mv) = random.choice(game.legal_moves()) {
                let san = notation::write_move(&game, mv).expect("a legal move");
                if san.contains('=') {
                    break;
                } else if moves.len() == PLIES {
                    return moves;
                }
                moves.push((san, [mv.from().to_string(), mv.to().to_string()]));
                game.play(mv).expect("a legal move");
            }
        }
    }

    fn time<T>(label: &str, steps: &[T], mut step: impl FnMut(usize, &T)) {
        let timed = |(index, item)| {
            let began = Instant::now();
            step(index, item);
            began.elapsed()
        };
        let mut times: Vec<Duration> = steps.iter().enumerate().map(timed).collect();
        times.sort();
        println!(
            "  {label}: {:.1?}, {:.1?}",
            times[times.len() / 2],
            times[times.len() * 99 / 100]
        );
    }

    /// Of the thread that reads input and draws. The others wait.
    fn processor_milliseconds(pty: &Pty) -> f64 {
        number(pty, "schedstat", "") / 1e6
    }

    /// The first number after `label` in one of the kernel's files on the program.
    fn number(pty: &Pty, file: &str, label: &str) -> f64 {
        let path = format!("/proc/{}/{file}", pty.program().as_raw_nonzero());
        let text = std::fs::read_to_string(path).expect("the program runs");
        let word = text.split_once(label).and_then(|(_, rest)| rest.split_whitespace().next());
        word.and_then(|word| word.parse().ok()).expect("a number")
    }
}
