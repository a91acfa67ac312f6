//! A reason in words that a child can follow.
//!
//! A reason is told as a predicate, such as `forks B-K and B-RA`, so that it can follow `It` or
//! `which` alike.

use shakmaty::Role;

use super::span::Voice;
use crate::coach::{Fact, Gain, Motif, Point, Reason, Tactic};
use crate::notation::san::WrittenMove;
use crate::rules::Name;
use crate::rules::words::kind;

/// The most moves that are spelt out on the way to the point. `why` has the rest.
const LONGEST_LEAD_UP: usize = 4;

/// What the move does, and how that comes about: `forks B-K and B-RA: after K D7, W-kB takes B-RA`.
pub(crate) fn predicate(voice: Voice, reason: &Reason) -> Option<String> {
    match reason.point.as_ref()? {
        Point::Mate(moves) => Some(mate(voice, reason, *moves)),
        Point::Gain(gain) => Some(gain_in_full(voice, reason, gain)),
        Point::Fact(fact) => Some(plain_fact(voice, *fact)),
    }
}

/// Only what comes of the move: `wins B-RA with a fork`.
pub(crate) fn brief_predicate(voice: Voice, reason: &Reason) -> Option<String> {
    match reason.point.as_ref()? {
        Point::Mate(moves) => Some(format!("mates in {}", spelt(*moves))),
        Point::Gain(gain) => Some(summary(voice, reason, gain)),
        Point::Fact(fact) => Some(plain_fact(voice, *fact)),
    }
}

/// A sentence for each tactic, which also says what its name means.
pub(crate) fn lessons(voice: Voice, reason: &Reason) -> Vec<String> {
    let mut sentences = Vec::new();
    for Tactic { ply, motif } in &reason.tactics {
        if let Some(mv) = reason.line.get(*ply) {
            sentences.push(format!("{} {}", voice.mv(mv), lesson(voice, motif)));
        }
    }
    sentences
}

pub(crate) fn spelt(count: u32) -> String {
    let words = ["none", "one", "two", "three", "four", "five", "six"];
    words.get(count as usize).map_or_else(|| count.to_string(), |&word| word.to_owned())
}

fn mate(voice: Voice, reason: &Reason, moves: u32) -> String {
    let mut words = format!("mates in {}", spelt(moves));
    for tactic in &reason.tactics {
        if let Motif::BackRankMate { king } = tactic.motif {
            words += &format!(": {} is shut in on the back rank", voice.piece(king));
        }
    }
    words
}

fn gain_in_full(voice: Voice, reason: &Reason, gain: &Gain) -> String {
    let ply = decisive_ply(reason, gain);
    let summary = summary(voice, reason, gain);
    let opening =
        main_tactic(reason, gain).filter(|tactic| tactic.ply == 0).map(|tactic| &tactic.motif);
    let Some(decisive) = reason.line.get(ply).filter(|_| ply > 0) else {
        let winnings = winnings(voice, reason, gain);
        let is_simple = reason.line.len() == 1 && promotion(reason).is_none();
        return match opening {
            Some(Motif::HangingPiece { .. }) if is_simple => {
                format!("{winnings}, which nothing defends")
            }
            Some(&Motif::PinnedDefender { pinned, behind }) => {
                format!(
                    "{winnings}, because {} is pinned to {}",
                    voice.piece(pinned),
                    voice.piece(behind)
                )
            }
            _ => summary,
        };
    };
    if ply > LONGEST_LEAD_UP {
        return format!("{summary}. That takes {} moves", spelt(ply as u32 / 2 + 1));
    }
    let how = format!("after {}, {}", voice.line(&reason.line[1..ply]), payoff(voice, decisive));
    let costs_piece = gain.given.iter().any(|name| name.role() != Role::Pawn);
    match opening.and_then(|motif| action(voice, motif)) {
        Some(action) if costs_piece => {
            format!("{action}: {how}. That {}", winnings(voice, reason, gain))
        }
        Some(action) => format!("{action}: {how}"),
        None => format!("{summary}: {how}"),
    }
}

/// `wins B-Q for W-kB with a fork`
fn summary(voice: Voice, reason: &Reason, gain: &Gain) -> String {
    let winnings = winnings(voice, reason, gain);
    let means = main_tactic(reason, gain).and_then(|tactic| noun(&tactic.motif));
    match means {
        Some(means) if promotion(reason).is_none() => format!("{winnings} with {means}"),
        _ => winnings,
    }
}

/// The tactic that wins the best prize. A pinned defender only helps, so any other comes first.
fn main_tactic<'a>(reason: &'a Reason, gain: &Gain) -> Option<&'a Tactic> {
    let prize = *gain.won.first()?;
    let tactics = reason.tactics.iter().filter(|tactic| tactic.motif.explains_winning(prize));
    tactics.min_by_key(|tactic| match tactic.motif {
        Motif::PinnedDefender { .. } => 2,
        Motif::DiscoveredAttack { target, .. } if target != prize => 1,
        _ => 0,
    })
}

/// The half-move that takes the best prize, or else the one that promotes.
fn decisive_ply(reason: &Reason, gain: &Gain) -> usize {
    let prize = gain.won.first().copied();
    let takes_prize = |mv: &WrittenMove| prize.is_some() && mv.played.captured == prize;
    let is_small = prize.is_none_or(|prize| prize.role() == Role::Pawn);
    let promotion = promotion(reason).map(|(ply, _)| ply);
    let capture = reason.line.iter().position(takes_prize);
    promotion.filter(|_| is_small).or(capture).unwrap_or(0)
}

fn promotion(reason: &Reason) -> Option<(usize, Role)> {
    reason.tactics.iter().find_map(|tactic| match tactic.motif {
        Motif::Promotion { role, .. } => Some((tactic.ply, role)),
        _ => None,
    })
}

fn payoff(voice: Voice, mv: &WrittenMove) -> String {
    let piece = voice.piece(mv.played.piece).to_string();
    match mv.played.captured {
        Some(victim) => format!("{piece} takes {}", voice.piece(victim)),
        None => format!("{piece} reaches the far side"),
    }
}

/// `wins B-Q for W-kB`, or `makes a new queen`.
fn winnings(voice: Voice, reason: &Reason, gain: &Gain) -> String {
    let mut words = Vec::new();
    let mut given = gain.given.clone();
    let mut promoted = None;
    if let Some((ply, role)) = promotion(reason) {
        // A new queen that is taken again was only a pawn given up.
        let pawn = reason.line.get(ply).map(|mv| mv.played.new_name());
        let is_taken = reason.line.iter().any(|mv| mv.played.captured == pawn);
        match given.iter().position(|&name| Some(name) == pawn) {
            Some(index) => given[index] = reason.line[ply].played.piece,
            None if is_taken && !gain.won.is_empty() => {}
            None => promoted = Some(role),
        }
    }
    if !gain.won.is_empty() {
        words.push(format!("wins {}", voice.pieces(&gain.won, "and")));
    }
    if let Some(role) = promoted {
        words.push(format!("makes a new {}", kind(role)));
    }
    let words = if words.is_empty() { "wins material".to_owned() } else { words.join(" and ") };
    match (given.is_empty(), promoted) {
        (true, _) => words,
        (false, None) => format!("{words} for {}", voice.pieces(&given, "and")),
        (false, Some(_)) => format!("{words}, at the cost of {}", voice.pieces(&given, "and")),
    }
}

fn noun(motif: &Motif) -> Option<&'static str> {
    match motif {
        Motif::Fork { .. } => Some("a fork"),
        Motif::Pin { .. } | Motif::PinnedDefender { .. } => Some("a pin"),
        Motif::Skewer { .. } => Some("a skewer"),
        Motif::DiscoveredAttack { .. } => Some("a discovered attack"),
        Motif::TrappedPiece { .. } => Some("a trap"),
        Motif::HangingPiece { .. } | Motif::BackRankMate { .. } | Motif::Promotion { .. } => None,
    }
}

/// What a move with this motif does to the pieces, if that is a way to win one later.
fn action(voice: Voice, motif: &Motif) -> Option<String> {
    let name = |piece: &Name| voice.piece(*piece);
    Some(match motif {
        Motif::Fork { targets } => format!("forks {}", voice.pieces(targets, "and")),
        Motif::Pin { pinned, behind } => {
            format!("attacks {}, which is pinned to {}", name(pinned), name(behind))
        }
        Motif::Skewer { front, behind } => {
            format!("skewers {}, which has {} behind it", name(front), name(behind))
        }
        Motif::DiscoveredAttack { attacker, target } => {
            format!("opens the way for {} to attack {}", name(attacker), name(target))
        }
        Motif::TrappedPiece { piece } => format!("traps {}", name(piece)),
        Motif::PinnedDefender { .. }
        | Motif::HangingPiece { .. }
        | Motif::BackRankMate { .. }
        | Motif::Promotion { .. } => return None,
    })
}

fn lesson(voice: Voice, motif: &Motif) -> String {
    let name = |piece: &Name| voice.piece(*piece);
    match motif {
        Motif::Fork { targets } => {
            format!("is a fork: it attacks {} at the same time.", voice.pieces(targets, "and"))
        }
        Motif::Pin { pinned, behind } => {
            format!(
                "uses a pin: {} cannot run away without exposing {}.",
                name(pinned),
                name(behind)
            )
        }
        Motif::PinnedDefender { pinned, behind } => {
            format!(
                "uses a pin: {} cannot take it without exposing {}.",
                name(pinned),
                name(behind)
            )
        }
        Motif::Skewer { front, behind } => {
            format!("is a skewer: when {} steps aside, {} can be taken.", name(front), name(behind))
        }
        Motif::DiscoveredAttack { attacker, target } => format!(
            "is a discovered attack: it opens the way from {} to {}.",
            name(attacker),
            name(target)
        ),
        Motif::HangingPiece { piece } => {
            format!("takes a hanging piece: nothing defends {}.", name(piece))
        }
        Motif::TrappedPiece { piece } => {
            format!("leaves {} trapped: it has no safe square to go to.", name(piece))
        }
        Motif::BackRankMate { king } => {
            format!("is a back-rank mate: {} is shut in by its own pieces.", name(king))
        }
        Motif::Promotion { pawn, role } => {
            format!("is a promotion: {} becomes a {}.", name(pawn), kind(*role))
        }
    }
}

fn plain_fact(voice: Voice, fact: Fact) -> String {
    match fact {
        Fact::OnlyMove => "is the only legal move".to_owned(),
        Fact::Stalemates => "draws by stalemate".to_owned(),
        Fact::StopsMate => "stops the threat of mate in one".to_owned(),
        Fact::Recaptures { taken, lost } => {
            format!("takes {}, which has just taken {}", voice.piece(taken), voice.piece(lost))
        }
        Fact::Saves(piece) => format!("saves {}, which was in danger", voice.piece(piece)),
        Fact::Trades { given, taken } => {
            format!("trades {} for {}", voice.piece(given), voice.piece(taken))
        }
        Fact::Castles => "tucks the king away and brings a rook out".to_owned(),
        Fact::ThreatensMate => "threatens mate in one".to_owned(),
        Fact::Attacks(piece) => format!("attacks {}", voice.piece(piece)),
        Fact::Develops(piece) => format!("brings {} into play", voice.piece(piece)),
        Fact::TakesCentre => "puts a pawn in the centre".to_owned(),
    }
}
