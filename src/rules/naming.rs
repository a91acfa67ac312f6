//! Gives names to the pieces of a position that has no history.
//!
//! Scripts rely on the result, so the order of choices here is fixed: see `docs/reference/positions.md`.

use shakmaty::{Bitboard, Board, Color, File, Rank, Role, Square};

use super::{Name, Rules};

pub(super) type Names = [Option<Name>; 64];

/// The name of the piece on each square, or the side that has more pieces than there are names.
pub(super) fn name_pieces(board: &Board, rules: Rules) -> Result<Names, Color> {
    let mut names = [None; 64];
    for colour in Color::ALL {
        let mut free_pawns = Bitboard::EMPTY;
        let mut extras = Bitboard::EMPTY;
        for role in Role::ALL {
            let pieces = board.by_piece(role.of(colour));
            let homes = homes(pieces, role, colour, rules);
            let fits = |piece: Square, home: Square| {
                role != Role::Bishop || piece.is_light() == home.is_light()
            };
            let (unnamed, free) = pair_up(pieces, homes, fits, |piece, home| {
                names[piece as usize] = Some(Name::new(colour, role, home.file()));
            });
            extras |= unnamed;
            if role == Role::Pawn {
                free_pawns = free;
            }
        }
        let (unnamed, _) = pair_up(
            extras,
            free_pawns,
            |_, _| true,
            |piece, home| {
                let pawn = Name::new(colour, Role::Pawn, home.file());
                names[piece as usize] = board.role_at(piece).map(|role| pawn.promoted(role));
            },
        );
        if unnamed.any() {
            return Err(colour);
        }
    }
    Ok(names)
}

/// The squares on which the names of one kind start.
fn homes(pieces: Bitboard, role: Role, colour: Color, rules: Rules) -> Bitboard {
    let on = |files: &[File]| -> Bitboard {
        files.iter().map(|&file| Square::from_coords(file, colour.backrank())).collect()
    };
    let usual = match role {
        Role::Pawn => return colour.relative_rank(Rank::Second).into(),
        Role::Knight => on(&[File::B, File::G]),
        Role::Bishop => on(&[File::C, File::F]),
        Role::Rook => on(&[File::A, File::H]),
        Role::Queen => on(&[File::D]),
        Role::King => on(&[File::E]),
    };
    if rules != Rules::Chess960 {
        return usual;
    }
    // Any back-rank square can be a start here. The usual ones make up the number.
    let standing = pieces & colour.backrank();
    let choose = |among: Bitboard| -> Bitboard {
        let candidates = (standing & among).into_iter().chain(usual & among & !standing);
        candidates.take((usual & among).count()).collect()
    };
    match role {
        Role::Bishop => choose(Bitboard::LIGHT_SQUARES) | choose(Bitboard::DARK_SQUARES),
        _ => choose(Bitboard::FULL),
    }
}

/// Pairs pieces with homes, nearest first, and returns the pieces and the homes left over.
fn pair_up(
    mut pieces: Bitboard,
    mut homes: Bitboard,
    fits: impl Fn(Square, Square) -> bool,
    mut pair: impl FnMut(Square, Square),
) -> (Bitboard, Bitboard) {
    let at_home = pieces & homes;
    at_home.for_each(|square| pair(square, square));
    (pieces, homes) = (pieces ^ at_home, homes ^ at_home);
    while let Some((piece, home)) = pieces
        .into_iter()
        .flat_map(|piece| homes.into_iter().map(move |home| (piece, home)))
        .filter(|&(piece, home)| fits(piece, home))
        .min_by_key(|(piece, home)| {
            let (files, ranks) =
                (piece.file().distance(home.file()), piece.rank().distance(home.rank()));
            (files, home.file(), ranks, piece.file())
        })
    {
        pair(piece, home);
        pieces.discard(piece);
        homes.discard(home);
    }
    (pieces, homes)
}
