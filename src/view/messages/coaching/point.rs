//! The point of a move, and the tactics behind it, in words that a child can follow.

use shakmaty::Role;

use super::narrator::{Narrator, number};
use crate::catalogue::{Argument, Message, message, word};
use crate::coach::{Fact, Gain, Motif, Point, Reason, Tactic};
use crate::notation::san::WrittenMove;
use crate::rules::{Name, landing};

/// What a line wins, as it is told.
pub(super) struct Winnings {
    won: Vec<Name>,
    given: Vec<Name>,
    /// What a pawn becomes, if the new piece stays on the board.
    pub(super) promotion: Option<Role>,
    /// The code of the tactic that wins the best prize, or `none`.
    pub(super) tactic: &'static str,
}

impl Winnings {
    pub(super) fn of(reason: &Reason, gain: &Gain) -> Self {
        let (mut won, mut given) = (gain.won.clone(), gain.given.clone());
        let mut promotion = None;
        for (ply, mv) in reason.line.iter().enumerate() {
            let Some(role) = mv.played.mv.promotion() else { continue };
            // A new queen that is taken again was only a pawn.
            let new = mv.played.new_name();
            for name in won.iter_mut().chain(&mut given).filter(|name| **name == new) {
                *name = mv.played.piece;
            }
            let stays = reason.line.iter().all(|later| later.played.captured != Some(new));
            if ply % 2 == 0 && (stays || won.is_empty()) {
                promotion = Some(role);
            }
        }
        for pieces in [&mut won, &mut given] {
            pieces.sort_by_key(|name| std::cmp::Reverse(name.role()));
        }
        let tactic = main_tactic(reason, gain).map_or("none", |tactic| tactic.motif.code());
        Self { won, given, promotion, tactic }
    }

    /// `Black's queen for your knight`
    pub(super) fn haul(&self, narrator: Narrator) -> Argument {
        self.less_given(narrator, narrator.material(&self.won))
    }

    /// For a sentence that does not go on to tell the capture, and so must say which piece is won.
    fn located_haul(&self, narrator: Narrator, reason: &Reason) -> Argument {
        let is_only_one_taken = |prize: Name| {
            let taken = reason.line.iter().step_by(2).filter_map(|mv| mv.played.captured);
            taken.filter(|name| name.role() == prize.role()).count() == 1
        };
        match self.won[..] {
            [prize] if is_only_one_taken(prize) => {
                self.less_given(narrator, narrator.piece_in(&reason.start, prize).into())
            }
            _ => self.haul(narrator),
        }
    }

    fn less_given(&self, narrator: Narrator, won: Argument) -> Argument {
        if self.given.is_empty() {
            return won;
        }
        message!("reason-trade", won, given = narrator.material(&self.given)).into()
    }
}

/// What comes of the move: `It wins Black's rook with a fork.`
pub(super) fn briefly(narrator: Narrator, reason: &Reason) -> Option<Message> {
    Some(match reason.point.as_ref()? {
        &Point::Mate(moves) => message!("reason-mate", moves, number = number(moves)),
        Point::Gain(gain) => summary(narrator, reason, &Winnings::of(reason, gain)),
        Point::Fact(fact) => plain_fact(narrator, reason, *fact),
    })
}

/// What comes of the move and how, with no more than three half-moves of its line.
pub(super) fn in_full(narrator: Narrator, reason: &Reason) -> Vec<Message> {
    let back_rank_king = reason.tactics.iter().find_map(|tactic| match tactic.motif {
        Motif::BackRankMate { king } => Some(narrator.piece(king)),
        _ => None,
    });
    match (&reason.point, back_rank_king) {
        (&Some(Point::Mate(moves)), Some(king)) => {
            vec![message!("reason-back-rank-mate", moves, number = number(moves), king)]
        }
        (Some(Point::Gain(gain)), _) => gain_in_full(narrator, reason, gain),
        _ => briefly(narrator, reason).into_iter().collect(),
    }
}

fn summary(narrator: Narrator, reason: &Reason, winnings: &Winnings) -> Message {
    let haul = winnings.located_haul(narrator, reason);
    let Some(kind) = winnings.promotion else {
        return message!("reason-wins", haul, tactic = winnings.tactic);
    };
    let noun = word::kind(kind);
    match (winnings.won.is_empty(), winnings.given.is_empty()) {
        (true, true) => message!("reason-promotes", kind, noun),
        (true, false) => {
            let given = narrator.material(&winnings.given);
            message!("reason-promotes-at-cost", kind, noun, given)
        }
        (false, _) => message!("reason-wins-and-promotes", haul, kind, noun),
    }
}

fn gain_in_full(narrator: Narrator, reason: &Reason, gain: &Gain) -> Vec<Message> {
    let winnings = Winnings::of(reason, gain);
    let first_motif =
        main_tactic(reason, gain).filter(|tactic| tactic.ply == 0).map(|tactic| &tactic.motif);
    match decisive_ply(reason, gain) {
        0 => vec![at_once(narrator, reason, &winnings, first_motif)],
        2 => with_next_move(narrator, reason, &winnings, first_motif),
        ply => {
            let moves = ply / 2 + 1;
            let delay = message!("reason-takes-time", moves, number = number(moves));
            vec![summary(narrator, reason, &winnings), delay]
        }
    }
}

fn at_once(
    narrator: Narrator,
    reason: &Reason,
    winnings: &Winnings,
    motif: Option<&Motif>,
) -> Message {
    let haul = winnings.located_haul(narrator, reason);
    let piece = |name: &Name| narrator.piece_in(&reason.start, *name);
    match motif.filter(|_| winnings.promotion.is_none()) {
        Some(Motif::HangingPiece { .. }) if reason.line.len() == 1 => {
            message!("reason-wins-unprotected", haul)
        }
        Some(Motif::PinnedDefender { pinned, behind }) => {
            message!("reason-wins-behind-pin", haul, pinned = piece(pinned), behind = piece(behind))
        }
        _ => summary(narrator, reason, winnings),
    }
}

fn with_next_move(
    narrator: Narrator,
    reason: &Reason,
    winnings: &Winnings,
    motif: Option<&Motif>,
) -> Vec<Message> {
    let line = &reason.line;
    let how = if narrator.is_algebraic() {
        narrator.line(&line[1..3], 2)
    } else {
        let reply = narrator.event(&line[1], Some(&line[0]));
        message!("reason-after", reply, payoff = narrator.event(&line[2], Some(&line[1]))).into()
    };
    let (haul, position) = (winnings.haul(narrator), reason.position_after(1));
    let piece = |name: &Name| narrator.piece_in(&position, *name);
    let action = match motif {
        Some(Motif::Fork { targets }) => {
            let targets = Argument::and(narrator.pieces_in(&position, targets));
            message!("reason-forks", targets, how)
        }
        Some(Motif::Pin { pinned, behind }) => {
            message!("reason-attacks-pinned", pinned = piece(pinned), behind = piece(behind), how)
        }
        Some(Motif::Skewer { front, behind }) => {
            message!("reason-skewers", front = piece(front), behind = piece(behind), how)
        }
        Some(Motif::DiscoveredAttack { attacker, target }) => {
            message!("reason-uncovers", attacker = piece(attacker), target = piece(target), how)
        }
        Some(Motif::TrappedPiece { piece: trapped }) => {
            message!("reason-traps", piece = piece(trapped), how)
        }
        _ => {
            return vec![match winnings.promotion.filter(|_| line[2].played.mv.is_promotion()) {
                Some(kind) => message!("reason-promotes-next", kind, noun = word::kind(kind), how),
                None => message!("reason-wins-next", haul, how),
            }];
        }
    };
    let costs_piece = winnings.given.iter().any(|name| name.role() != Role::Pawn);
    [action].into_iter().chain(costs_piece.then(|| message!("reason-in-all", haul))).collect()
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
    let find = |test: &dyn Fn(&WrittenMove) -> bool| {
        reason.line.iter().step_by(2).position(test).map(|index| 2 * index)
    };
    let prize = gain.won.first().copied();
    let capture = prize.and_then(|prize| find(&|mv| mv.played.captured == Some(prize)));
    let is_small = prize.is_none_or(|prize| prize.role() == Role::Pawn);
    find(&|mv| is_small && mv.played.mv.is_promotion()).or(capture).unwrap_or(0)
}

/// What a tactic does here, and what it is called.
pub(super) fn lesson(narrator: Narrator, reason: &Reason, tactic: &Tactic) -> Message {
    let played = reason.line[tactic.ply].played;
    let (square, position) = (landing(played.mv), reason.position_after(tactic.ply + 1));
    let piece = |name: &Name| narrator.piece_in(&position, *name);
    match &tactic.motif {
        Motif::Fork { targets } => {
            let targets = Argument::and(narrator.pieces_in(&position, targets));
            let piece = narrator.piece_on(played.new_name(), square);
            message!("reason-lesson-fork", piece, targets)
        }
        Motif::Pin { pinned, behind } => {
            message!("reason-lesson-pin", pinned = piece(pinned), behind = piece(behind))
        }
        Motif::PinnedDefender { pinned, behind } => {
            let (pinned, behind) = (piece(pinned), piece(behind));
            message!("reason-lesson-pinned-defender", pinned, behind, square)
        }
        Motif::Skewer { front, behind } => {
            message!("reason-lesson-skewer", front = piece(front), behind = piece(behind))
        }
        Motif::DiscoveredAttack { attacker, target } => {
            let (attacker, target) = (piece(attacker), piece(target));
            let piece = narrator.piece(played.piece);
            message!("reason-lesson-discovered-attack", piece, attacker, target)
        }
        Motif::HangingPiece { piece } => {
            let piece = narrator.piece_in(&reason.position_after(tactic.ply), *piece);
            message!("reason-lesson-hanging-piece", piece)
        }
        Motif::TrappedPiece { piece: trapped } => {
            message!("reason-lesson-trapped-piece", piece = piece(trapped))
        }
        Motif::BackRankMate { king } => {
            message!("reason-lesson-back-rank-mate", king = piece(king))
        }
        &Motif::Promotion { pawn, role: kind } => {
            let (pawn, noun) = (narrator.piece(pawn), word::kind(kind));
            message!("reason-lesson-promotion", pawn, kind, noun)
        }
    }
}

fn plain_fact(narrator: Narrator, reason: &Reason, fact: Fact) -> Message {
    let mover = reason.line[0].played.piece;
    // The move itself shows which piece makes it.
    let piece = |name: Name| {
        if name == mover { narrator.piece(name) } else { narrator.piece_in(&reason.start, name) }
    };
    match fact {
        Fact::OnlyMove => message!("reason-only-move"),
        Fact::Stalemates => message!("reason-stalemates"),
        Fact::StopsMate => message!("reason-stops-mate"),
        Fact::Recaptures { taken, lost } => {
            let (taken, lost) = (narrator.piece(taken), narrator.piece(lost));
            message!("reason-recaptures", taken, lost)
        }
        Fact::Saves(saved) => message!("reason-saves", piece = piece(saved)),
        Fact::Trades { given, taken } => {
            message!("reason-trades", given = piece(given), taken = piece(taken))
        }
        Fact::Castles => message!("reason-castles", king = piece(mover)),
        Fact::ThreatensMate => message!("reason-threatens-mate"),
        Fact::Attacks(target) => message!("reason-attacks", piece = piece(target)),
        Fact::Develops(developed) => message!("reason-develops", piece = piece(developed)),
        Fact::TakesCentre => message!("reason-takes-centre"),
        Fact::StillHangs(prize) => message!("reason-still-hangs", piece = piece(prize)),
    }
}
