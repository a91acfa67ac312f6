//! Refusals in words.

use std::fmt::{self, Write};

use super::span::{Span, Voice};
use super::{clocks, exercises, help};
use crate::archive::shown;
use crate::notation::letters::Letters;
use crate::repl::{Problem, Scene, TagProblem};
use crate::rules::Refusal;
use crate::rules::words::{did_you_mean, joined};
use crate::text::lines::LONGEST_LINE;

const INVALID: &str = "Invalid command!";

pub(crate) fn write(
    out: &mut String,
    scene: Scene<'_>,
    problem: &Problem,
    suggestions: &[String],
) -> fmt::Result {
    explain(out, Voice::of(scene.display), problem)?;
    writeln!(out)?;
    match problem {
        Problem::Wish => writeln!(
            out,
            "{}",
            Voice::of(scene.display).say(crate::catalogue::word::did_you_mean(suggestions))
        ),
        _ if !problem.is_unreadable() => Ok(()),
        _ if !suggestions.is_empty() => writeln!(out, "{}", did_you_mean(suggestions)),
        Problem::Usage(about) => writeln!(out, "Usage: {}", help::usage(about)),
        Problem::UnknownTopic
        | Problem::UnknownLesson
        | Problem::CastlingSide
        | Problem::UnknownPlace => Ok(()),
        _ if scene.cursor.outcome.is_some() => writeln!(out, "Type help for the commands."),
        _ => writeln!(out, "Type moves to see your moves, or help for the commands."),
    }
}

fn explain(out: &mut String, voice: Voice, problem: &Problem) -> fmt::Result {
    match problem {
        Problem::Move(refusal) => refusal.explain(out, voice.naming),
        Problem::Replacement(Refusal::PromotionNeeded(_)) => {
            write!(out, "Which piece should the pawn become? Add =Q, =R, =B or =N.")
        }
        Problem::Replacement(refusal) => {
            writeln!(out, "That move cannot take the place of the last one.")?;
            refusal.explain(out, voice.naming)
        }
        Problem::Misused | Problem::Usage(_) => write!(out, "{INVALID}"),
        Problem::Wish => write!(out, "Nothing was changed yet."),
        Problem::UnknownWord(word) => {
            write!(out, "{INVALID}\nThe word \"{}\" is unknown here.", Span::Verbatim(word))
        }
        Problem::UnknownName(word) => write!(
            out,
            "{} is not a valid chess piece.\nType moves to see your pieces and their moves.",
            Span::Verbatim(word)
        ),
        Problem::PgnTag => write!(
            out,
            "{INVALID}\nThat is a PGN tag. To open a PGN file, type load FILE or run hotseat FILE."
        ),
        Problem::ColourCodes => write!(
            out,
            "{INVALID}\nThat line holds a terminal's colour codes. Save the script as plain text."
        ),
        Problem::CastlingSide => {
            write!(out, "{INVALID}\nCastling is typed as castling short or castling long.")
        }
        Problem::UnknownPlace => write!(
            out,
            "{INVALID}\nName a piece or a place: kB, knights, E4, rank 1, file A, diagonal A1 H8."
        ),
        Problem::UnknownTopic => {
            write!(out, "There is no help on that. Type help for the commands and topics.")
        }
        Problem::UnknownLetters(code) => write!(
            out,
            "There are no piece letters for {}. Type one of these, as in letters de:\n{}.",
            Span::Verbatim(code),
            joined(Letters::codes(), ", ")
        ),
        Problem::UnknownMark => write!(
            out,
            "The marks are ! (good), ? (bad), !! (brilliant), ?? (blunder),\n!? (interesting) and ?! (doubtful), as in mark !?"
        ),
        Problem::TooLong => {
            write!(out, "That line is longer than the limit of {} KiB.", LONGEST_LINE >> 10)
        }
        Problem::Fen(error) => write!(out, "That position cannot be set up: {error}."),
        Problem::NoQuestion => write!(out, "There is no question to answer."),
        Problem::NothingToUndo => write!(out, "There is nothing to take back."),
        Problem::NothingToRedo => write!(out, "There is nothing to redo."),
        Problem::NoSuchTurn { first, last } => {
            write!(out, "There is no such turn. This game has turns {first} to {last}.")
        }
        Problem::NoSuchMove { first, last } if last < first => {
            write!(out, "This game has no moves yet.")
        }
        Problem::NoSuchMove { first, last } => {
            let [first, last] = [first, last].map(|&turn| {
                format!("{}{}", turn.div_ceil(2), if turn % 2 == 0 { "..." } else { "" })
            });
            write!(out, "There is no such move. This game runs from goto {first} to goto {last}")
        }
        Problem::EndOfLine => {
            write!(out, "This is the end of the line. Type prev or goto start to go back.")
        }
        Problem::StartOfGame => {
            write!(out, "This is the start of the game. Type next to go forward.")
        }
        Problem::NoMoveYet => write!(out, "No move has led here yet."),
        Problem::SameMove => write!(out, "That is the move that was played."),
        Problem::MainLine => {
            write!(out, "This is the main line, and that only works in a variation.")
        }
        Problem::Variation => {
            write!(out, "This is a variation, and only a move of the main line can be replaced.")
        }
        Problem::Studying => {
            write!(out, "That is for the game itself. Type done to return to it first.")
        }
        Problem::NotStudying => {
            write!(out, "That only works while going through a game. Type study to do so.")
        }
        Problem::Exercising => {
            write!(out, "That is for the game itself. Type done to leave the exercise first.")
        }
        Problem::NotExercising => {
            write!(out, "There is no exercise to skip. Type learn for the lessons.")
        }
        Problem::UnknownLesson => {
            write!(out, "There is no lesson of that name. Type learn for the list.")
        }
        Problem::TryAgain(answer) => exercises::wrong(out, voice, answer),
        Problem::Solved => write!(out, "You have solved this one. {}", exercises::PRESS_ENTER),
        Problem::NoMoreGames => {
            write!(out, "There is no list with more games. Type games or games FILE for one.")
        }
        Problem::Paused => write!(out, "{}", clocks::PAUSED),
        Problem::NoClock => {
            write!(out, "This game has no clock. Before the first move, clock 5+3 sets one.")
        }
        Problem::ClockTooLate => {
            write!(out, "A clock can only be set before the first move. Type new for a new game.")
        }
        Problem::Control(error) => write!(out, "{error}"),
        Problem::BadCorrection => write!(
            out,
            "A correction needs a side, and a time above zero.\nExamples: clock add white 2 (minutes), clock add black 0:30, clock set black 4:30."
        ),
        Problem::Odds(error) => write!(out, "{error}"),
        Problem::OddsTooLate => {
            write!(out, "Odds can only be set before the first move. Type new for a new game.")
        }
        Problem::Tag(TagProblem::BadName(name)) => write!(
            out,
            "\"{}\" cannot be a tag's name, which is one word of letters and digits.\nExample: tag Event Club night",
            Span::Verbatim(name)
        ),
        Problem::Tag(TagProblem::Owned(name)) if name == "Result" => write!(
            out,
            "The Result tag is written from the game itself. To record one, type result 1-0."
        ),
        Problem::Tag(TagProblem::Owned(name)) => {
            write!(out, "The {name:.40} tag is written from the game itself.")
        }
        Problem::Tag(TagProblem::Absent(name)) => {
            write!(out, "There is no {name:.40} tag to remove. Type tags to list them.")
        }
        Problem::Tag(TagProblem::Date(error)) => write!(out, "{error}"),
        Problem::ComputerMakesNoOffer => {
            write!(out, "The computer makes no offers. Type draw to offer it one.")
        }
        Problem::Archive(error) => write!(out, "{error}"),
        Problem::Exists { path, forcing } => {
            write!(
                out,
                "{name} exists already.\nChoose another name, or type {forcing} {name} to replace it.",
                name = shown(path)
            )
        }
        Problem::Faulty { error, typed } => write!(
            out,
            "{error}\nTo open the game as far as it goes, type load! {}",
            Span::Verbatim(typed)
        ),
        Problem::NothingToResume(damaged) => {
            write!(out, "There is no unfinished game to resume.")?;
            damaged
                .iter()
                .try_for_each(|error| write!(out, "\nA damaged game was left alone. {error}"))
        }
        Problem::Coach(error) => write!(out, "{error}"),
        Problem::Computer(error) => {
            write!(out, "{error}\nType the computer's move yourself, or continue to ask it again.")
        }
    }
}
