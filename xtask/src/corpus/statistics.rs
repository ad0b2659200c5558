//! Rank correlation and a linear fit.

/// Spearman's rank correlation. Ties share their mean rank.
pub(super) fn spearman(a: &[f64], b: &[f64]) -> f64 {
    let (a, b) = (centred_ranks(a), centred_ranks(b));
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(x, y)| x * y).sum::<f64>();
    dot(&a, &b) / (dot(&a, &a) * dot(&b, &b)).sqrt()
}

fn centred_ranks(values: &[f64]) -> Vec<f64> {
    let rank =
        |value| values.iter().map(|other| f64::from(f64::total_cmp(value, other) as i8)).sum();
    values.iter().map(rank).collect()
}

/// The weights that best turn each row's values into its target, by Gauss-Jordan elimination on
/// the normal equations. A term that never varies gets no weight.
pub(super) fn least_squares(rows: &[(&[f64], f64)]) -> Vec<f64> {
    const RIDGE: f64 = 1e-6;
    let terms = rows.first().map_or(0, |row| row.0.len());
    let entry = |i: usize, j: usize| {
        let products =
            rows.iter().map(|(values, target)| values[i] * values.get(j).unwrap_or(target));
        products.sum::<f64>() + if i == j { RIDGE } else { 0.0 }
    };
    let mut matrix: Vec<Vec<f64>> =
        (0..terms).map(|i| (0..=terms).map(|j| entry(i, j)).collect()).collect();
    for i in 0..terms {
        let pivot: Vec<f64> = matrix[i].iter().map(|entry| entry / matrix[i][i]).collect();
        for row in &mut matrix {
            let share = row[i];
            row.iter_mut().zip(&pivot).for_each(|(entry, pivot)| *entry -= share * pivot);
        }
        matrix[i] = pivot;
    }
    matrix.iter().map(|row| row[terms]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spearman_counts_only_order_and_shares_ties() {
        assert_eq!(spearman(&[1.0, 2.0, 30.0], &[9.0, 5.0, 4.0]), -1.0);
        assert!((spearman(&[1.0, 1.0, 2.0], &[1.0, 2.0, 3.0]) - 0.75f64.sqrt()).abs() < 1e-12);
    }

    #[test]
    fn a_fit_finds_the_line_through_its_points() {
        let weights = least_squares(&[(&[0.0, 1.0], 3.0), (&[1.0, 1.0], 5.0), (&[4.0, 1.0], 11.0)]);
        assert!((weights[0] - 2.0).abs() < 1e-4 && (weights[1] - 3.0).abs() < 1e-4, "{weights:?}");
    }
}
