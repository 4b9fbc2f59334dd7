//! The closed forms and the table for runners of equal skill.

use crate::support::{assert_near, chance, played_out};
use oddsmith_core::armageddon::*;
use std::num::NonZeroU32;

#[test]
fn closed_forms_match_the_rule() {
    let runs: Vec<_> = (1..=20).map(Some).collect();
    for a in 0..=20 {
        let mine = chance(a as f64 / 20.0);
        for b in 0..=20 {
            let win = equal::win_chance(mine, chance(b as f64 / 20.0));
            assert_near(win, played_out([a, b], &runs, &runs), 1e-15);
        }
        let rivals = equal::declarations(NonZeroU32::new(100_000).unwrap());
        let worst = rivals
            .map(|rival| equal::win_chance(mine, rival))
            .fold(1.0, f64::min);
        assert_near(equal::guarantee(mine), worst, 1e-5);
        assert!(equal::guarantee(mine) < equal::guarantee(equal::SAFEST));
    }
}

fn with_table(steps: u32, check: impl FnOnce(Equilibrium)) {
    let count = steps as usize + 1;
    let (mut rows, mut scratch) = (vec![Declaration::EMPTY; count], vec![0.0; solve_len(count)]);
    let game = equal::game(NonZeroU32::new(steps).unwrap(), &mut rows).unwrap();
    check(game.solve(&mut scratch, &()).unwrap());
}

#[test]
fn the_table_s_equilibrium_wins_half_in_every_column() {
    for steps in (1..=40).chain([100, 1000]) {
        with_table(steps, |solved| {
            assert_near(solved.win_chance(), 0.5, 1e-9);
            for b in equal::declarations(NonZeroU32::new(steps).unwrap()) {
                let win: f64 = solved
                    .strategy()
                    .map(|(a, p)| p * equal::win_chance(chance(a.chance()), b))
                    .sum();
                assert!(win >= 0.5 - 1e-9, "{win} against {b:?} with {steps} steps");
            }
        });
    }
}

#[test]
fn the_table_s_equilibrium_converges_on_the_closed_form() {
    for steps in [100, 1000, 20_000] {
        with_table(steps, |solved| {
            // The table's mix favours every other declaration at its low end, so it strays by two.
            for share in (0..=200).map(|index| chance(f64::from(index) / 200.0)) {
                let expected = equal::mix_quantile(share).get();
                let (mut passed, mut found) = (0.0, 0.0);
                for (declaration, probability) in solved.strategy() {
                    found = if passed <= share.get() {
                        declaration.chance()
                    } else {
                        found
                    };
                    passed += probability;
                }
                assert_near(found, expected, 2.0 / f64::from(steps));
            }
        });
    }
}

#[test]
fn the_mix_s_quantile_inverts_its_distribution() {
    for share in (0..=1000).map(|index| f64::from(index) / 1000.0) {
        assert_near(
            equal::mix_distribution(equal::mix_quantile(chance(share))),
            share,
            2e-15,
        );
    }
}
