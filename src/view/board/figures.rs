//! The pictures in block characters, read from `assets/pieces.txt`.

use std::sync::LazyLock;

use shakmaty::Role;

/// The columns and rows of a square in each set of pictures, from the largest down.
pub(super) const SIZES: [(usize, usize); 4] = [(12, 6), (11, 5), (9, 4), (7, 3)];

/// The rows of all the sets, each split into its pictures.
static ROWS: LazyLock<Vec<Vec<&str>>> = LazyLock::new(|| {
    let rows = include_str!("../../../assets/pieces.txt").lines();
    rows.filter_map(|row| Some(row.strip_prefix('|')?.split_terminator('|').collect())).collect()
});

pub(super) fn piece(role: Role, height: usize) -> Vec<&'static str> {
    picture(role as usize - 1, height)
}

/// What marks an empty destination.
pub(super) fn dot(height: usize) -> Vec<&'static str> {
    picture(Role::ALL.len(), height)
}

fn picture(index: usize, height: usize) -> Vec<&'static str> {
    let above = SIZES.iter().map(|size| size.1).filter(|&rows| rows > height).sum();
    ROWS[above..][..height].iter().map(|row| row[index]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_picture_fills_its_square_and_leaves_a_corner_for_the_name() {
        for (width, height) in SIZES {
            for rows in Role::ALL.map(|role| piece(role, height)).into_iter().chain([dot(height)]) {
                assert!(rows.iter().all(|row| row.chars().count() == width), "{rows:?}");
                assert!(rows[0].starts_with("  "), "{rows:?}");
            }
        }
    }
}
