//! The lines that a person reads in a reply, without the board and the turn header.

use std::fmt::{self, Write};

use shakmaty::{ByColor, Color};

use super::{announce, coaching, lists, spoken};
use crate::archive::shown;
use crate::game::Game;
use crate::notation::fen;
use crate::notation::typography::excerpt;
use crate::repl::{Answer, Notice, Page, Problem, Reply, Scene, Start, Style, Summary};
use crate::rules::Rules;
use crate::rules::words::{counted, did_you_mean, joined, side};

/// The most turns that `undo` and `redo` name one by one.
const MOST_TURNS_NAMED: usize = 3;

/// Appends the reply's lines, each with its line end.
pub(crate) fn write(out: &mut String, scene: Scene<'_>, reply: &Reply) {
    let start = out.len();
    compose(out, scene, reply).expect("writing to a String cannot fail");
    if scene.look.style == Style::Words && !matches!(reply.body, Ok(Answer::Pgn | Answer::Help(_)))
    {
        let spoken = spoken::expand_names(&out[start..]);
        out.replace_range(start.., &spoken);
    }
}

/// The list of saved games, which needs no game in hand.
pub(crate) fn games(answer: &Answer) -> String {
    let mut out = String::new();
    if let Answer::Games { folder, games } = answer {
        lists::games(&mut out, folder, games).expect("writing to a String cannot fail");
    }
    out
}

fn compose(out: &mut String, scene: Scene<'_>, reply: &Reply) -> fmt::Result {
    if let Some(flag) = &reply.flag {
        writeln!(out, "{}", announce::ending(&flag.players, flag.outcome, flag.mover))?;
    }
    match &reply.body {
        Ok(answer) => write_answer(out, scene, answer)?,
        Err(problem) => write_problem(out, problem, &reply.suggestions)?,
    }
    reply.notices.iter().try_for_each(|notice| write_notice(out, notice))
}

fn write_problem(out: &mut String, problem: &Problem, suggestions: &[String]) -> fmt::Result {
    writeln!(out, "{problem}")?;
    match problem {
        _ if !problem.is_unreadable() => Ok(()),
        _ if !suggestions.is_empty() => writeln!(out, "{}", did_you_mean(suggestions)),
        Problem::Usage(entry) => writeln!(out, "Usage: {}", lists::usage(entry)),
        Problem::UnknownTopic | Problem::CastlingSide | Problem::UnknownPlace => Ok(()),
        _ => writeln!(out, "Type moves to see your moves, or help for the commands."),
    }
}

fn write_answer(out: &mut String, scene: Scene<'_>, answer: &Answer) -> fmt::Result {
    let (record, game) = (scene.record, scene.record.game());
    let spoken = scene.look.style == Style::Words;
    let voice = super::span::Voice {
        naming: if spoken { crate::rules::Naming::Spoken } else { crate::rules::Naming::Written },
        algebraic: false,
        letters: crate::notation::letters::ENGLISH,
    };
    match answer {
        Answer::Started(start) => started(out, scene, start),
        Answer::Moved(played) => {
            if spoken {
                writeln!(out, "{}", announce::sentence(*played))?;
            } else {
                announce::movement(out, *played)?;
            }
            announce::situation(out, record)
        }
        Answer::Stepped { from } => {
            stepped(out, game, *from)?;
            announce::situation(out, record)?;
            announce::pause(out, record)
        }
        Answer::Ended => announce::situation(out, record),
        Answer::DrawOffered(maker) => {
            let (maker, other) = (record.player(*maker), record.player(!*maker));
            writeln!(out, "{maker} offers a draw. {other}, type accept or decline.")
        }
        Answer::DrawDeclined => writeln!(out, "The draw is declined."),
        Answer::WhoResigns => writeln!(out, "Who resigns? Type white or black, or no to play on."),
        Answer::ConfirmDiscard => {
            writeln!(out, "This game is not saved. Drop it? Type yes or no, or save FILE first.")
        }
        Answer::Withdrawn => writeln!(out, "Nothing was changed."),
        Answer::Named(colour) => {
            writeln!(out, "{} plays {}.", record.player(*colour), side(*colour))
        }
        Answer::EarlierBoard { ply } => {
            let (shown, now) = (game.turn_at(*ply), game.position().turn());
            writeln!(out, "This is the board as turn {shown} began. The game is at turn {now}.")
        }
        Answer::Reaches(reaches) => lists::reaches(out, reaches, spoken),
        Answer::Located(squares) => lists::located(out, game.position(), *squares),
        Answer::Last => {
            match game.played().last() {
                Some(played) => writeln!(
                    out,
                    "Turn {}: {}",
                    game.position().turn() - 1,
                    announce::sentence(*played)
                )?,
                None => writeln!(out, "No moves yet.")?,
            }
            announce::situation(out, record)
        }
        Answer::History => lists::history(out, game, spoken),
        Answer::Captured => lists::captured(out, game.position()),
        Answer::Fen => writeln!(out, "{}", fen::write(game.position())),
        Answer::Pgn => writeln!(out, "{}", crate::pgn::write(record, scene.now).trim_end()),
        Answer::Saved(path) => writeln!(out, "Saved to {}.", shown(path)),
        Answer::Games { folder, games } => lists::games(out, folder, games),
        Answer::Clock => announce::clocks(out, scene),
        Answer::Hint(hint) => coaching::hint(out, voice, hint),
        Answer::Threats(threats) => coaching::threats(out, voice, threats),
        Answer::Review(review) => coaching::review(
            out,
            voice,
            review,
            &record.players(),
            coaching::Room { columns: 80, rows: usize::MAX, unicode: false },
        ),
        Answer::Help(page) => {
            lists::help(out, page)?;
            if matches!(page, Page::Topic(_)) && game.position().rules() == Rules::KingCapture {
                writeln!(
                    out,
                    "This game has no check, castling, en passant, promotion or automatic draw."
                )?;
            }
            Ok(())
        }
        Answer::Board | Answer::Nothing | Answer::Quit => Ok(()),
    }
}

fn started(out: &mut String, scene: Scene<'_>, start: &Start) -> fmt::Result {
    let record = scene.record;
    let players = || joined(Color::ALL.map(|colour| excerpt(record.player(colour))), " - ");
    match start {
        Start::First => {}
        Start::New => writeln!(out, "New game: {}.", players())?,
        Start::Resumed(number) => writeln!(out, "Resumed game {number}: {}.", players())?,
        Start::Loaded { path, number, has_more } => {
            let turns = counted(record.game().line().len(), "turn");
            writeln!(out, "Loaded {}, {turns}. Step through it with undo and redo.", players())?;
            if *has_more {
                writeln!(
                    out,
                    "The file holds more games. For the next, type load {} {}",
                    shown(path),
                    number + 1
                )?;
            }
        }
    }
    if record.game().position().rules() == Rules::KingCapture {
        writeln!(out, "King-capture rules: there is no check, and taking the king wins.")?;
    }
    announce::situation(out, record)?;
    announce::pause(out, record)
}

/// Says what `undo` or `redo` has passed over.
fn stepped(out: &mut String, game: &Game, from: usize) -> fmt::Result {
    let (to, moves) = (game.step(), game.line().len());
    let verb = if to < from { "Took back" } else { "Replayed" };
    if let Some(ending) = game.declared().filter(|_| from > moves) {
        writeln!(out, "Took back the ending ({ending} by {}).", ending.termination.phrase())?;
    }
    let plies = from.min(to)..from.max(to).min(moves);
    if plies.len() > MOST_TURNS_NAMED {
        return writeln!(
            out,
            "{verb} turns {} to {}.",
            game.turn_at(plies.start),
            game.turn_at(plies.end - 1)
        );
    }
    let mut plies: Vec<usize> = plies.collect();
    if to < from {
        plies.reverse();
    }
    plies.into_iter().try_for_each(|ply| {
        writeln!(out, "{verb} turn {}: {}", game.turn_at(ply), announce::sentence(game.line()[ply]))
    })
}

fn write_notice(out: &mut String, notice: &Notice) -> fmt::Result {
    match notice {
        Notice::Fen(repair) => writeln!(out, "{repair}"),
        Notice::Pgn(remark) => writeln!(out, "Line {}: {remark}", remark.line),
        Notice::NoResult => {
            writeln!(out, "No result closes the moves, so the file may be cut short.")
        }
        Notice::Damaged(error) => writeln!(out, "A damaged game was left alone. {error}"),
        Notice::Unfinished(Summary { players: ByColor { white, black }, turn, .. }) => {
            writeln!(
                out,
                "Type resume for the unfinished game {white:.12} - {black:.12} (turn {turn})."
            )
        }
        Notice::OpenElsewhere => {
            writeln!(out, "Another running hotseat has this game, so your moves go into a copy.")
        }
        Notice::AutosaveFailed(error) => {
            writeln!(
                out,
                "Autosave failed. {error}\nYou can play on, and keep the game with save FILE."
            )
        }
        Notice::AutosaveRecovered => writeln!(out, "Autosave is working again."),
        Notice::HowToQuit => writeln!(out, "Type quit to leave."),
        Notice::SmallB(order) => {
            writeln!(out, "A small b means the pawn on the b-file. {}", did_you_mean([order]))
        }
        Notice::NameNotSaved => {
            writeln!(out, "A finished game's file is never changed. Keep the name with save FILE.")
        }
    }
}
