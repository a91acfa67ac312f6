//! The command line.

use std::ffi::OsString;
use std::num::NonZeroU32;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{
    ArgGroup, Args, ColorChoice, CommandFactory, FromArgMatches, Parser, ValueHint, value_parser,
};
use shakmaty::Color;

use super::setting_flags::SettingFlags;
use crate::catalogue::Language;
use crate::game::Computer;
use crate::game::TimeControl;
use crate::game::Warned;
use crate::notation::time;
use crate::rules::{CHESS960_POSITIONS, Rules};

const EXAMPLES: &str = "\
HOTSEAT_BOARD, HOTSEAT_NOTATION, HOTSEAT_LETTERS, HOTSEAT_LANGUAGE and
HOTSEAT_ENGINE give the defaults of those flags.

Examples:
  hotseat                          Play; then type PE E4, or help
  hotseat --screen                 Play with the mouse, in the whole window
  hotseat --clock 5+3 --flip       Blitz, with the board turning to the mover
  hotseat --computer black         Play alone
  hotseat --board words            For a screen reader
  hotseat --resume                 Continue the last unfinished game
  hotseat --json < moves.txt       Run a script";

/// An hour, in seconds.
const LONGEST_WAIT: u64 = 3600;

/// Chess for two people at one terminal
#[derive(Parser)]
#[command(name = "hotseat", version, after_help = EXAMPLES)]
#[command(args_override_self = true, disable_help_subcommand = true)]
#[command(group = saved_game())]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub(super) subcommand: Option<Subcommand>,
    /// A PGN file to open
    #[arg(value_hint = ValueHint::FilePath)]
    pub(super) file: Option<PathBuf>,
    #[command(flatten, next_help_heading = "Game")]
    pub(super) game: GameFlags,
    #[command(flatten, next_help_heading = "Saved games")]
    pub(super) saving: SavingFlags,
    #[command(flatten, next_help_heading = "Display")]
    pub(super) display: DisplayFlags,
    #[command(flatten, next_help_heading = "Settings (at the prompt: set NAME VALUE)")]
    pub(super) settings: SettingFlags,
    #[command(flatten, next_help_heading = "Computer")]
    pub(super) computer: ComputerFlags,
    #[command(flatten)]
    pub(super) coach: CoachFlags,
    #[command(flatten, next_help_heading = "Scripts")]
    pub(super) script: ScriptFlags,
}

impl Arguments {
    pub(super) fn read() -> Result<Self, clap::Error> {
        let words: Vec<OsString> = std::env::args_os().collect();
        // Help is printed before the flag would be looked at.
        let asks_for = |when: &str| {
            let joined = format!("--color={when}");
            words.iter().any(|word| word == joined.as_str())
                || words.windows(2).any(|pair| pair == ["--color", when])
        };
        let choice = [ColorChoice::Never, ColorChoice::Always]
            .into_iter()
            .find(|choice| asks_for(&choice.to_string()));
        Self::from_arg_matches(
            &Self::command().color(choice.unwrap_or_default()).try_get_matches_from(&words)?,
        )
    }

    /// The flag that was probably meant by `hotseat help` or `hotseat resume`.
    pub(super) fn flag_taken_for_file(&self) -> Option<&'static str> {
        let file = self.file.as_ref()?;
        ["help", "resume", "version"].into_iter().find(|&flag| file.as_os_str() == flag)
    }
}

#[derive(clap::Subcommand)]
pub(super) enum Subcommand {
    /// Replay PGN files and report each fault
    Check {
        /// PGN files, or - for standard input
        #[arg(required = true, value_name = "FILE", value_hint = ValueHint::FilePath)]
        files: Vec<PathBuf>,
        /// Print one JSON object per game
        #[arg(long)]
        json: bool,
    },
    /// List the autosaved games, or those of a file
    Games {
        /// A PGN file
        #[arg(value_hint = ValueHint::FilePath)]
        file: Option<PathBuf>,
        /// Only the games with these words in their tags
        #[arg(long, value_name = "WORDS")]
        find: Vec<String>,
        /// Print one JSON object per game
        #[arg(long)]
        json: bool,
    },
    /// Find where a game was won and lost
    Review {
        #[command(flatten)]
        flags: ReviewFlags,
        #[command(flatten)]
        settings: SettingFlags,
        #[command(flatten)]
        coach: CoachFlags,
    },
    /// Compare a translation with the English
    #[command(hide = true)]
    CheckLanguage {
        #[arg(value_parser = |code: &str| Language::named(code).ok_or("no folder has that name"))]
        language: Language,
    },
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub(super) struct ReviewFlags {
    /// A PGN file
    #[arg(value_hint = ValueHint::FilePath)]
    pub(super) file: PathBuf,
    /// Which game of the file
    #[arg(long, value_name = "N", default_value = "1")]
    pub(super) game: NonZeroU32,
    /// Every game of the file
    #[arg(long, conflicts_with = "game")]
    pub(super) all: bool,
    /// Write the games, annotated, to a new file
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub(super) output: Option<PathBuf>,
    /// Print one JSON object per game
    #[arg(long)]
    pub(super) json: bool,
}

#[derive(Args)]
pub(super) struct GameFlags {
    /// White's name
    #[arg(long, value_name = "NAME")]
    pub(super) white: Option<String>,
    /// Black's name
    #[arg(long, value_name = "NAME")]
    pub(super) black: Option<String>,
    /// 10, 5+3, 25d5, 10+5/3+2 or 40/90+30,30+30
    #[arg(long, value_name = "CONTROL", value_parser = time::read_control)]
    #[arg(allow_hyphen_values = true)]
    pub(super) clock: Option<TimeControl>,
    /// standard, chess960 or king-capture
    #[arg(long, value_parser = rules(), hide_possible_values = true)]
    pub(super) rules: Option<Rules>,
    /// Chess960 position, 0 to 959 [default: random]
    #[arg(long, value_name = "N", conflicts_with = "fen")]
    #[arg(value_parser = value_parser!(u32).range(0..i64::from(CHESS960_POSITIONS)))]
    pub(super) start: Option<u32>,
    /// Start from a position
    #[arg(long)]
    pub(super) fen: Option<String>,
    /// Pieces to do without, such as "black Q RA"
    #[arg(long)]
    pub(super) odds: Option<String>,
    /// Make the same random choices every time
    #[arg(long, value_name = "N")]
    pub(super) seed: Option<u64>,
}

#[derive(Args)]
pub(super) struct SavingFlags {
    /// Continue the latest unfinished game
    #[arg(long)]
    pub(super) resume: bool,
    /// Game N of FILE, or with --resume of `hotseat games`
    #[arg(long, value_name = "N", requires = "saved")]
    pub(super) game: Option<NonZeroU32>,
    /// Save every move, even from a pipe
    #[arg(long, overrides_with = "no_autosave")]
    pub(super) autosave: bool,
    /// Save nothing unasked, even at a terminal
    #[arg(long)]
    pub(super) no_autosave: bool,
    /// Of text that is not Unicode, such as windows-1251
    #[arg(long, value_name = "NAME", value_parser = encoding, global = true)]
    pub(super) encoding: Option<&'static encoding_rs::Encoding>,
}

#[derive(Args)]
pub(super) struct DisplayFlags {
    /// Turn the board to the player to move
    #[arg(long)]
    pub(super) flip: bool,
    /// auto, always or never
    #[arg(long, value_name = "WHEN", hide_possible_values = true, global = true)]
    pub(super) color: Option<ColorChoice>,
}

#[derive(Args)]
pub(super) struct ComputerFlags {
    /// Let the computer play white or black
    #[arg(long, value_name = "SIDE", value_parser = colour(), hide_possible_values = true)]
    pub(super) computer: Option<Color>,
    /// Its strength, 1 to 8 [default: 3]
    #[arg(long, value_name = "N", requires = "computer")]
    #[arg(value_parser = value_parser!(u8).range(1..=i64::from(Computer::TOP_LEVEL)))]
    pub(super) level: Option<u8>,
    /// Hold back blunders: white, black or both
    #[arg(long, value_name = "SIDE", ignore_case = true, hide_possible_values = true)]
    #[arg(value_parser = PossibleValuesParser::new(Warned::NAMES).map(|name| Warned::named(&name).unwrap_or_default()))]
    pub(super) warn: Option<Warned>,
}

#[derive(Args)]
pub(super) struct CoachFlags {
    /// An argument for the engine
    #[arg(long, value_name = "ARG", allow_hyphen_values = true)]
    pub(super) engine_arg: Vec<String>,
    /// A UCI option for the engine
    #[arg(long, value_name = "NAME=VALUE", value_parser = engine_option)]
    pub(super) engine_option: Vec<(String, String)>,
    /// How long the engine may take to start
    #[arg(long, value_name = "SECONDS", value_parser = value_parser!(u64).range(1..=LONGEST_WAIT))]
    pub(super) engine_wait: Option<u64>,
}

impl CoachFlags {
    /// These flags from after a subcommand, together with those from `before` it.
    pub(super) fn or(self, before: Self) -> Self {
        Self {
            engine_wait: self.engine_wait.or(before.engine_wait),
            engine_arg: [before.engine_arg, self.engine_arg].concat(),
            engine_option: [before.engine_option, self.engine_option].concat(),
        }
    }
}

#[derive(Args, Clone, Copy)]
pub(super) struct ScriptFlags {
    /// Print each command before its answer
    #[arg(long)]
    pub(super) echo: bool,
    /// Stop at the first refusal, with exit status 1
    #[arg(long)]
    pub(super) strict: bool,
    /// Answer with one JSON object per line
    #[arg(long)]
    pub(super) json: bool,
}

/// A saved game brings its own setup.
fn saved_game() -> ArgGroup {
    let setup = ["rules", "start", "fen", "clock", "white", "black", "odds"];
    ArgGroup::new("saved").args(["file", "resume"]).conflicts_with_all(setup)
}

fn rules() -> impl TypedValueParser<Value = Rules> {
    PossibleValuesParser::new(["standard", "chess960", "king-capture"]).map(|name| match &*name {
        "chess960" => Rules::Chess960,
        "king-capture" => Rules::KingCapture,
        _ => Rules::Standard,
    })
}

#[derive(Debug, thiserror::Error)]
#[error("no encoding has that name; examples are windows-1250, windows-1251 and koi8-r")]
struct EncodingError;

fn encoding(name: &str) -> Result<&'static encoding_rs::Encoding, EncodingError> {
    encoding_rs::Encoding::for_label_no_replacement(name.as_bytes()).ok_or(EncodingError)
}

fn colour() -> impl TypedValueParser<Value = Color> {
    PossibleValuesParser::new(["white", "black"]).map(|name| Color::from_white(name == "white"))
}

#[derive(Debug, thiserror::Error)]
#[error("an option is written NAME=VALUE, such as Threads=2")]
struct OptionError;

fn engine_option(text: &str) -> Result<(String, String), OptionError> {
    let (name, value) =
        text.split_once('=').filter(|(name, _)| !name.trim().is_empty()).ok_or(OptionError)?;
    Ok((name.trim().to_owned(), value.trim().to_owned()))
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::Arguments;

    #[test]
    fn the_manual_has_every_flag_and_subcommand() {
        let (manual, program) = (include_str!("../../docs/commands.md"), Arguments::command());
        let subcommands =
            program.get_subcommands().map(|command| format!("`hotseat {}", command.get_name()));
        let arguments =
            program.get_subcommands().chain([&program]).flat_map(clap::Command::get_arguments);
        let flags = arguments.filter_map(|argument| Some(format!("--{}", argument.get_long()?)));
        for name in subcommands.chain(flags) {
            let listed = [" ", "`"].iter().any(|end| manual.contains(&format!("{name}{end}")));
            assert!(listed, "{name} is missing from docs/commands.md");
        }
    }
}
