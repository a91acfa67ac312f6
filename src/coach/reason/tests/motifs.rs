//! Each motif on a diagram, and beside it a near miss.

use crate::coach::fixtures::{diagram, moves};
use crate::coach::reason::motifs::*;
use crate::coach::reason::step::{Step, walk};
use crate::rules::{Name, Position};

/// The pieces that the motif names, if it is found.
fn found(finder: fn(&[Step]) -> Option<Motif>, position: &Position, line: &str) -> Option<String> {
    let pieces = match finder(&walk(position, &moves(position, line)))? {
        Motif::Fork { targets } => targets,
        Motif::Pin { pinned: first, behind: second }
        | Motif::PinnedDefender { pinned: first, behind: second }
        | Motif::Skewer { front: first, behind: second }
        | Motif::DiscoveredAttack { attacker: first, target: second } => vec![first, second],
        Motif::HangingPiece { piece }
        | Motif::TrappedPiece { piece }
        | Motif::BackRankMate { king: piece }
        | Motif::Promotion { pawn: piece, .. } => vec![piece],
    };
    Some(pieces.iter().map(Name::to_string).collect::<Vec<_>>().join(" "))
}

#[test]
#[rustfmt::skip]
fn a_fork_attacks_two_pieces_and_takes_one() {
    let position = diagram([
        "r . . . k . . .",
        ". . . . . . . p",
        ". . . . . . . .",
        ". . . N . . . .",
        ". . . . . . . .",
        ". . . . . . . .",
        ". . . . . . . P",
        ". . . . K . . .",
    ]);
    assert_eq!(found(fork, &position, "Nc7+ Kd7 Nxa8").unwrap(), "B-K B-RA");

    // A plain check is no fork.
    assert_eq!(found(fork, &position, "Nf6+ Ke7 Ne4"), None);

    // Nor is a double attack that is not followed up.
    assert_eq!(found(fork, &position, "Nc7+ Kd7 Nb5"), None);
}

#[test]
#[rustfmt::skip]
fn a_pinned_piece_is_attacked_and_cannot_leave() {
    let position = diagram([
        ". . . . k . . .",
        ". . . . . . . p",
        ". . . . . . . .",
        ". . . . n . . .",
        ". . . . . . . .",
        ". . . . . . . .",
        ". . . . . P . P",
        ". . . . R K . .",
    ]);
    assert_eq!(found(pin, &position, "f4 Kd7 fxe5").unwrap(), "B-kG B-K");

    // With the king one file over, the knight was free to go.
    let position = diagram([
        ". . . k . . . .",
        ". . . . . . . p",
        ". . . . . . . .",
        ". . . . n . . .",
        ". . . . . . . .",
        ". . . . . . . .",
        ". . . . . P . P",
        ". . . . R K . .",
    ]);
    assert_eq!(found(pin, &position, "f4 Kd7 fxe5"), None);
}

#[test]
#[rustfmt::skip]
fn a_pinned_piece_does_not_defend() {
    let position = diagram([
        ". . . . . . k .",
        ". . . . . . p .",
        ". . . . . . . n",
        ". . . . . . . .",
        ". . . . . . . .",
        ". . . . . . . .",
        ". . . Q . . . P",
        ". . . . . . R K",
    ]);
    assert_eq!(found(pinned_defender, &position, "Qxh6").unwrap(), "B-PG B-K");

    // The rook is on the wrong file.
    let position = diagram([
        ". . . . . . k .",
        ". . . . . . p .",
        ". . . . . . . n",
        ". . . . . . . .",
        ". . . . . . . .",
        ". . . . . . . .",
        ". . . Q . . . P",
        ". . . . . R . K",
    ]);
    assert_eq!(found(pinned_defender, &position, "Qxh6"), None);
}

#[test]
#[rustfmt::skip]
fn a_skewer_takes_the_piece_behind() {
    let position = diagram([
        ". . . . . . . .",
        ". . . . . . . .",
        ". . . . . . . .",
        ". q . . k . . .",
        ". . . . . . . .",
        ". . . . . . . .",
        ". . . . . . . .",
        ". . . . K . . R",
    ]);
    assert_eq!(found(skewer, &position, "Rh5+ Kd6 Rxb5").unwrap(), "B-K B-Q");

    // With the lesser piece in front it is a pin.
    let position = diagram([
        ". . . . . . . .",
        ". . . . . . . .",
        ". . . . . . . .",
        ". q . . n . . .",
        ". . . . . . . .",
        "k . . . . . . .",
        ". . . . . . . .",
        ". . . . K . . R",
    ]);
    assert_eq!(found(skewer, &position, "Rh5 Nf7 Rxb5"), None);
}

#[test]
#[rustfmt::skip]
fn a_discovered_attack_opens_a_line() {
    let position = diagram([
        ". . . q . . k .",
        ". . . . . p p p",
        ". . . . . . . .",
        ". . . . . . . .",
        ". . . . . . . .",
        ". . . B . . . .",
        ". . . . . P P P",
        ". . . R . . K .",
    ]);
    assert_eq!(found(discovered_attack, &position, "Bxh7+ Kxh7 Rxd8").unwrap(), "W-RA B-Q");

    // Here the line was open already.
    let position = diagram([
        ". . . q . . k .",
        ". . . . . p p p",
        ". . . . . . . .",
        ". . . . . . . .",
        ". . . . . . . .",
        ". . . . . . . .",
        ". . B . . P P P",
        ". . . R . . K .",
    ]);
    assert_eq!(found(discovered_attack, &position, "Bxh7+ Kxh7 Rxd8"), None);
}

#[test]
#[rustfmt::skip]
fn a_hanging_piece_has_no_defender() {
    let position = diagram([
        ". . . . k . . .",
        ". . . . . . . p",
        ". . . . . . . .",
        ". . . q . . . .",
        ". . . . . . . .",
        ". . N . . . . .",
        ". . . . . . . P",
        ". . . . K . . .",
    ]);
    assert_eq!(found(hanging_piece, &position, "Nxd5").unwrap(), "B-Q");

    // A pawn defends the queen.
    let position = diagram([
        ". . . . k . . .",
        ". . . . . . . p",
        ". . . . p . . .",
        ". . . q . . . .",
        ". . . . . . . .",
        ". . N . . . . .",
        ". . . . . . . P",
        ". . . . K . . .",
    ]);
    assert_eq!(found(hanging_piece, &position, "Nxd5 exd5"), None);
}

#[test]
#[rustfmt::skip]
fn a_trapped_piece_has_no_safe_square() {
    let position = diagram([
        ". . . . k . . .",
        ". . . . . . . .",
        ". . . . . . . .",
        ". . . . . . . .",
        ". . . . . . . .",
        ". . . . . . P .",
        ". . . . . P . b",
        ". . . . . K . .",
    ]);
    assert_eq!(found(trapped_piece, &position, "Kg2 Bxg3 fxg3").unwrap(), "B-BF");

    // Without the pawn in its way, the bishop could have left.
    let position = diagram([
        ". . . . k . . .",
        ". . . . . . . .",
        ". . . . . . . .",
        ". . . . . . . .",
        ". . . . . . . .",
        ". . . . . . . .",
        ". . . . . P . b",
        ". . . . . K . .",
    ]);
    assert_eq!(found(trapped_piece, &position, "Kg2 Bg3 fxg3"), None);
}

#[test]
#[rustfmt::skip]
fn a_back_rank_mate_needs_the_kings_own_pieces_in_front() {
    let position = diagram([
        ". . . . . . k .",
        ". . . . . p p p",
        ". . . . . . . .",
        ". . . . . . . .",
        ". . . . . . . .",
        ". . . . . . . .",
        ". . . . . . . .",
        "R . . . K . . .",
    ]);
    assert_eq!(found(back_rank_mate, &position, "Ra8#").unwrap(), "B-K");

    // Here it is the other king that shuts it in.
    let position = diagram([
        ". . . . . . k .",
        ". . . . . . . .",
        ". . . . . . K .",
        ". . . . . . . .",
        ". . . . . . . .",
        ". . . . . . . .",
        ". . . . . . . .",
        "R . . . . . . .",
    ]);
    assert_eq!(found(back_rank_mate, &position, "Ra8#"), None);

    // And here it has a way out.
    let position = diagram([
        ". . . . . . k .",
        ". . . . . p p .",
        ". . . . . . . p",
        ". . . . . . . .",
        ". . . . . . . .",
        ". . . . . . . .",
        ". . . . . . . .",
        "R . . . K . . .",
    ]);
    assert_eq!(found(back_rank_mate, &position, "Ra8+"), None);
}

#[test]
#[rustfmt::skip]
fn a_promotion_is_the_last_step_of_a_pawn() {
    let position = diagram([
        ". . . . . . . .",
        "P . . . . . . .",
        ". . . . . . . .",
        ". . . . . . . .",
        ". . . . . . . .",
        ". . . . . . . k",
        ". . . . . . . .",
        ". . . . K . . .",
    ]);
    assert_eq!(found(promotion, &position, "a8=Q").unwrap(), "W-PA");

    // One step short.
    let position = diagram([
        ". . . . . . . .",
        ". . . . . . . .",
        "P . . . . . . .",
        ". . . . . . . .",
        ". . . . . . . .",
        ". . . . . . . k",
        ". . . . . . . .",
        ". . . . K . . .",
    ]);
    assert_eq!(found(promotion, &position, "a7"), None);
}
