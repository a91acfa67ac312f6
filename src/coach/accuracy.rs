//! A player's accuracy over a game, by Lichess's method.

/// Of the moves given as their place in the game and their loss in points of winning chance.
/// `chances` are White's, before each half-move and after the last.
pub(super) fn accuracy(losses: &[(usize, f64)], chances: &[f64]) -> Option<f64> {
    let (mut weighted, mut weights, mut reciprocals) = (0.0, 0.0, 0.0);
    for &(ply, loss) in losses {
        let (accuracy, weight) = (move_accuracy(loss), volatility(chances, ply));
        weighted += weight * accuracy;
        weights += weight;
        reciprocals += accuracy.max(1.0).recip();
    }
    // The harmonic mean keeps many easy moves from hiding a few blunders.
    let harmonic_mean = losses.len() as f64 / reciprocals;
    (!losses.is_empty()).then(|| f64::midpoint(weighted / weights, harmonic_mean).min(100.0))
}

fn move_accuracy(loss: f64) -> f64 {
    const ALLOWANCE_FOR_THE_ENGINE: f64 = 1.0;
    (103.1668 * (-0.04354 * loss).exp() - 3.1669 + ALLOWANCE_FOR_THE_ENGINE).clamp(0.0, 100.0)
}

/// The standard deviation of the chances over the few positions up to the one after `ply`.
fn volatility(chances: &[f64], ply: usize) -> f64 {
    let length = ((chances.len() - 1) / 10).clamp(2, 8);
    let window = &chances[(ply + 2).saturating_sub(length)..][..length];
    let mean = window.iter().sum::<f64>() / length as f64;
    let variance = window.iter().map(|chance| (chance - mean).powi(2)).sum::<f64>() / length as f64;
    variance.sqrt().clamp(0.5, 12.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_player_who_loses_nothing_is_perfect_and_one_who_has_not_moved_has_no_accuracy() {
        assert_eq!(accuracy(&[(0, 0.0)], &[50.0, 50.0]).map(f64::round), Some(100.0));
        assert_eq!(accuracy(&[], &[50.0, 50.0]), None);
    }

    #[test]
    fn a_blunder_counts_for_more_than_the_quiet_move_before_it() {
        // The moves score 100 and 25.8, with weights of 0.5 and 12: means of 28.7 and 41.0.
        let accuracy = accuracy(&[(0, 0.0), (2, 30.0)], &[50.0, 50.0, 50.0, 20.0]).unwrap();
        assert_eq!(format!("{accuracy:.1}"), "34.9");
    }
}
