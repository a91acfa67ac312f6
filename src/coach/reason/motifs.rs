//! The named tactics. Each function looks at the first move of a line, and names its motif only
//! if the rest of the line makes use of it.

use shakmaty::{Bitboard, Board, Move, Position as _, Role, Square, attacks};

use super::step::Step;
use crate::coach::material::{after, is_defended, points, points_on, winning_attackers};
use crate::rules::Name;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Motif {
    Fork {
        targets: Vec<Name>,
    },
    /// The pinned piece is attacked and cannot get away.
    Pin {
        pinned: Name,
        behind: Name,
    },
    /// The pinned piece looks at the square that is moved to, but may not take there.
    PinnedDefender {
        pinned: Name,
        behind: Name,
    },
    Skewer {
        front: Name,
        behind: Name,
    },
    DiscoveredAttack {
        attacker: Name,
        target: Name,
    },
    HangingPiece {
        piece: Name,
    },
    TrappedPiece {
        piece: Name,
    },
    BackRankMate {
        king: Name,
    },
    Promotion {
        pawn: Name,
        role: Role,
    },
}

impl Motif {
    pub(crate) fn code(&self) -> &'static str {
        match self {
            Self::Fork { .. } => "fork",
            Self::Pin { .. } | Self::PinnedDefender { .. } => "pin",
            Self::Skewer { .. } => "skewer",
            Self::DiscoveredAttack { .. } => "discovered-attack",
            Self::HangingPiece { .. } => "hanging-piece",
            Self::TrappedPiece { .. } => "trapped-piece",
            Self::BackRankMate { .. } => "back-rank-mate",
            Self::Promotion { .. } => "promotion",
        }
    }

    /// Whether winning this piece is what the motif is about.
    pub(crate) fn explains_winning(&self, prize: Name) -> bool {
        match self {
            Self::Fork { targets } => targets.contains(&prize),
            Self::Pin { pinned, behind } => [*pinned, *behind].contains(&prize),
            Self::Skewer { behind: piece, .. }
            | Self::HangingPiece { piece }
            | Self::TrappedPiece { piece } => *piece == prize,
            Self::DiscoveredAttack { target, .. } => {
                *target == prize || target.role() == Role::King
            }
            Self::PinnedDefender { .. } => true,
            Self::BackRankMate { .. } | Self::Promotion { .. } => false,
        }
    }
}

/// A motif, and the half-move of the line that shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tactic {
    pub(crate) ply: usize,
    pub(crate) motif: Motif,
}

type Finder = fn(&[Step]) -> Option<Motif>;

/// The tactics of a line that ends where it has won material.
pub(super) fn of_gain(steps: &[Step]) -> Vec<Tactic> {
    let finders = [fork, skewer, discovered_attack, pin, pinned_defender, trapped_piece, promotion];
    let mut tactics = find(steps, &finders);
    tactics.extend(hanging_piece(steps).map(|motif| Tactic { ply: 0, motif }));
    tactics.sort_by_key(|tactic| tactic.ply);
    tactics
}

/// The tactics of a line that ends in mate, where it does not matter what is taken on the way.
pub(super) fn of_mate(steps: &[Step]) -> Vec<Tactic> {
    find(steps, &[back_rank_mate, discovered_attack, pinned_defender, promotion])
}

/// The first of each kind among the first mover's moves.
fn find(steps: &[Step], finders: &[Finder]) -> Vec<Tactic> {
    let mut tactics = Vec::new();
    for ply in (0..steps.len()).step_by(2) {
        for motif in finders.iter().filter_map(|finder| finder(&steps[ply..])) {
            if tactics.iter().all(|known: &Tactic| known.motif.code() != motif.code()) {
                tactics.push(Tactic { ply, motif });
            }
        }
    }
    tactics
}

/// One piece attacks two that are worth taking, and takes one.
pub(super) fn fork(steps: &[Step]) -> Option<Motif> {
    let step = steps.first()?;
    let board = step.board();
    let forker = step.name_at(step.to())?;
    let mut targets = Bitboard::EMPTY;
    let mut is_used = false;
    for square in board.attacks_from(step.to()) & step.enemies() {
        let target = step.name_at(square)?;
        // A target that cannot get away may sell itself for the forker.
        let is_sold =
            steps.get(1).is_some_and(|reply| reply.piece() == target && reply.takes_mover_of(step));
        let is_won = winning_capture(steps, target).is_some_and(|capture| {
            is_sold || (capture.piece() == forker && capture.to() == square)
        });
        let is_prey = points(target.role()) > points(forker.role()) || !is_defended(board, square);
        // A pawn is always there to be attacked, so it only counts when it is the prize.
        let counts = match target.role() {
            Role::Pawn => is_won && is_prey && is_best_capture(steps, target),
            _ => is_won || is_prey,
        };
        targets.set(square, counts);
        is_used |= counts && is_won;
    }
    (is_used && targets.more_than_one()).then(|| Motif::Fork { targets: step.names_on(targets) })
}

/// A piece is attacked that cannot move without giving up a better one, and one of them is won.
pub(super) fn pin(steps: &[Step]) -> Option<Motif> {
    let step = steps.first()?;
    let attacked = step.board().attacks_from(step.to());
    for pin in pins(step).filter(|pin| attacked.contains(pin.front)) {
        let pinned = step.name_at(pin.front)?;
        let behind = step.name_at(pin.behind)?;
        let takes_pinned = winning_capture(steps, pinned).is_some()
            && (pinned.role() != Role::Pawn || is_best_capture(steps, pinned));
        let is_pinner = pin.slider == step.to();
        // If the attacker is simply taken, it was no attack on the pinned piece.
        let is_traded = steps.get(1).is_some_and(|reply| {
            reply.takes_mover_of(step) && !(is_pinner && reply.piece() == pinned)
        });
        if !is_traded && (takes_pinned || takes_behind(steps, pin)) {
            return Some(Motif::Pin { pinned, behind });
        }
    }
    None
}

/// A piece goes where it would be lost, if the piece that guards the square were not pinned.
pub(super) fn pinned_defender(steps: &[Step]) -> Option<Motif> {
    let step = steps.first()?;
    let board = step.board();
    let at_stake = points_on(board, step.to()) - step.mv().capture().map_or(0, points);
    let ends_in_mate = steps.last()?.after.is_checkmate();
    for pin in pins(step) {
        let guards = board.attacks_from(pin.front).contains(step.to())
            && !attacks::aligned(pin.slider, pin.front, step.to());
        let price = if is_defended(board, step.to()) { points_on(board, pin.front) } else { 0 };
        let is_absolute = board.kings().contains(pin.behind);
        let matters = match steps.get(1).filter(|reply| reply.takes_mover_of(step)) {
            Some(reply) if reply.from() == pin.front => takes_behind(steps, pin),
            // A better piece has to take in its place, and is lost.
            Some(reply) => {
                points(reply.piece().role()) > points_on(board, pin.front)
                    && winning_capture(steps, reply.piece()).is_some()
            }
            None if ends_in_mate => is_absolute && step.after.is_check(),
            None => at_stake >= price && step.is_forcing() && (is_absolute || steps.len() <= 2),
        };
        if guards && matters {
            let pinned = step.name_at(pin.front)?;
            return Some(Motif::PinnedDefender { pinned, behind: step.name_at(pin.behind)? });
        }
    }
    None
}

/// A piece is attacked and steps aside, and a lesser one behind it is taken.
pub(super) fn skewer(steps: &[Step]) -> Option<Motif> {
    let step = steps.first()?;
    let board = step.board();
    let skewer = alignments(board, step.to()).find(|&row| {
        let is_prize = |name: Name| name.role() != Role::Pawn || is_best_capture(steps, name);
        points_on(board, row.front) > points_on(board, row.behind)
            && takes_behind(steps, row)
            && step.name_at(row.behind).is_some_and(is_prize)
    })?;
    Some(Motif::Skewer { front: step.name_at(skewer.front)?, behind: step.name_at(skewer.behind)? })
}

/// A piece steps out of another's way, which then gives check or wins what it has come to attack.
pub(super) fn discovered_attack(steps: &[Step]) -> Option<Motif> {
    let step = steps.first()?;
    for (slider, square) in uncovered(step) {
        let attacker = step.name_at(slider)?;
        let target = step.name_at(square)?;
        let is_won = winning_capture(steps, target)
            .is_some_and(|capture| capture.piece() == attacker && capture.to() == square);
        if is_won || target.role() == Role::King {
            return Some(Motif::DiscoveredAttack { attacker, target });
        }
    }
    None
}

/// The prize is taken at once, and nothing defended it.
pub(super) fn hanging_piece(steps: &[Step]) -> Option<Motif> {
    let step = steps.first()?;
    let piece = step.captured()?;
    let board = step.board();
    let is_free = board.attacks_to(step.to(), !step.side(), board.occupied()).is_empty()
        && !is_defended(step.before.board(), step.to());
    (is_free && is_best_capture(steps, piece)).then_some(Motif::HangingPiece { piece })
}

/// A piece is attacked, has no safe square to go to, and is won.
pub(super) fn trapped_piece(steps: &[Step]) -> Option<Motif> {
    let step = steps.first()?;
    let board = step.board();
    if step.after.is_check() {
        return None;
    }
    for square in step.enemies() & !board.pawns() & !board.kings() {
        let piece = step.name_at(square)?;
        let is_pinned = pins(step).any(|pin| pin.front == square);
        let is_lost =
            winning_attackers(&step.after, square).any() && winning_capture(steps, piece).is_some();
        let escapes = |mv: &Move| {
            mv.from() == Some(square)
                && (mv.capture().map_or(0, points) >= points(piece.role())
                    || winning_attackers(&after(&step.after, *mv), mv.to()).is_empty())
        };
        if is_lost && !is_pinned && !step.after.legal_moves().iter().any(escapes) {
            return Some(Motif::TrappedPiece { piece });
        }
    }
    None
}

/// Mate along the back rank, with the king's own pieces on every square in front of it.
pub(super) fn back_rank_mate(steps: &[Step]) -> Option<Motif> {
    let step = steps.first()?;
    let loser = !step.side();
    let king = step.board().king_of(loser)?;
    let rank = loser.backrank();
    let exits = attacks::king_attacks(king) & !Bitboard::from(rank);
    let is_mate = step.after.is_checkmate()
        && king.rank() == rank
        && (step.after.checkers() & rank).any()
        && exits.is_subset(step.enemies());
    is_mate.then_some(Motif::BackRankMate { king: step.name_at(king)? })
}

pub(super) fn promotion(steps: &[Step]) -> Option<Motif> {
    let step = steps.first()?;
    Some(Motif::Promotion { pawn: step.piece(), role: step.mv().promotion()? })
}

/// The first mover's next move, or the one after, if it takes `victim` and is no even trade.
fn winning_capture(steps: &[Step], victim: Name) -> Option<&Step> {
    let ply: usize = [2, 4]
        .into_iter()
        .find(|&ply| steps.get(ply).is_some_and(|step| step.captured() == Some(victim)))?;
    let capture = &steps[ply];
    let mut price = 0;
    let previous = &steps[ply - 1];
    if previous.piece() == victim {
        price += previous.mv().capture().map_or(0, points);
    }
    if steps.get(ply + 1).is_some_and(|reply| reply.takes_mover_of(capture)) {
        let is_retaken =
            steps.get(ply + 2).is_some_and(|next| next.takes_mover_of(&steps[ply + 1]));
        price += points(capture.piece().role());
        price -= if is_retaken { points(steps[ply + 1].piece().role()) } else { 0 };
    }
    (points(victim.role()) > price).then_some(capture)
}

/// Whether the first mover takes nothing better than `victim` in the whole line.
fn is_best_capture(steps: &[Step], victim: Name) -> bool {
    let mut taken = steps.iter().step_by(2).filter_map(Step::captured);
    taken.all(|other| points(other.role()) <= points(victim.role()))
}

/// Whether the front piece moves, and the slider then wins the piece behind it.
fn takes_behind(steps: &[Step], row: Alignment) -> bool {
    let [step, reply, capture, ..] = steps else { return false };
    reply.from() == row.front
        && capture.from() == row.slider
        && capture.to() == row.behind
        && step.name_at(row.behind).is_some_and(|name| winning_capture(steps, name).is_some())
}

/// A bishop, rook or queen, an enemy piece that it attacks, and the next enemy piece on that line.
#[derive(Clone, Copy)]
struct Alignment {
    slider: Square,
    front: Square,
    behind: Square,
}

fn alignments(board: &Board, slider: Square) -> impl Iterator<Item = Alignment> {
    let direct = board.attacks_from(slider);
    (direct & board.occupied()).into_iter().filter_map(move |front| {
        let piece = board.piece_at(slider)?;
        let enemies = board.by_color(!piece.color);
        let through = attacks::attacks(slider, piece, board.occupied().without(front));
        let behind = (through & !direct & enemies).first()?;
        enemies.contains(front).then_some(Alignment { slider, front, behind })
    })
}

/// The mover's pins after the move: each has a better piece behind, which is worth taking.
fn pins(step: &Step) -> impl Iterator<Item = Alignment> {
    let board = step.board();
    let sliders = board.sliders() & board.by_color(step.side());
    let rows = sliders.into_iter().flat_map(|slider| alignments(board, slider));
    rows.filter(|row| {
        let prize = points_on(board, row.behind);
        prize > points_on(board, row.front)
            && (prize > points_on(board, row.slider) || !is_defended(board, row.behind))
    })
}

/// Each of the mover's pieces that attacks an enemy through the square just left, and that enemy.
fn uncovered(step: &Step) -> Vec<(Square, Square)> {
    let board = step.board();
    let mut attacks = Vec::new();
    if step.mv().is_castle() {
        return attacks;
    }
    for slider in (board.sliders() & board.by_color(step.side())).without(step.to()) {
        for target in board.attacks_from(slider) & step.enemies() {
            if attacks::between(slider, target).contains(step.from()) {
                attacks.push((slider, target));
            }
        }
    }
    attacks
}
