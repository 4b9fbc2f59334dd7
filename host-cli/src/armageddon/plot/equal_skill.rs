use std::num::NonZeroU32;

use anyhow::Result;
use oddsmith_core::armageddon::{Chance, equal};

use super::{UNIT, unit_ticks};
use crate::armageddon::mix::Share;
use oddsmith_library::figure::{Axes, BLUE, Figure, GREY, INK, Label, ORANGE, percent_ticks};

const POINTS: NonZeroU32 = NonZeroU32::new(500).unwrap();

/// The guarantee of each declaration, beside the random strategy. It marks `declared`, and lays a
/// `solved` strategy over the closed form.
pub fn equal_skill(declared: Option<Chance>, solved: Option<&[Share]>) -> Result<Figure> {
    let subtitle = "A declaration is given as your chance of meeting it.";
    let mut figure = Figure::new(
        940.0,
        480.0,
        "Against an equal rival, only a random declaration guarantees 50%",
        subtitle,
    );
    let curve = |axes: Axes, value: fn(Chance) -> f64| {
        equal::declarations(POINTS).map(move |a| axes.at(a.get(), value(a)))
    };

    let left = Axes { corner: (70.0, 100.0), size: (380.0, 320.0), x: UNIT, y: (0.0, 0.6) };
    left.draw(&mut figure, ("Declaration", unit_ticks()), ("Guaranteed win chance", percent_ticks(left.y)));
    figure.line([left.at(0.0, 0.5), left.at(1.0, 0.5)], GREY, 1.0);
    figure.text(left.at(1.0, 0.52), Label::RIGHT.coloured(GREY), "The random strategy");
    figure.line(curve(left, equal::guarantee), BLUE, 2.5);
    let describe = |a: Chance| format!("{:.4} guarantees {:.2}%", a.get(), 100.0 * equal::guarantee(a));
    figure.pill(left.at(equal::SAFEST.get(), equal::guarantee(equal::SAFEST)), (9.0, 9.0), INK);
    figure.text(
        left.at(equal::SAFEST.get(), 0.445),
        Label::MIDDLE,
        &format!("Safest: {}", describe(equal::SAFEST)),
    );
    if let Some(declared) = declared {
        figure.pill(left.at(declared.get(), equal::guarantee(declared)), (9.0, 9.0), ORANGE);
        figure.key(left.at(0.04, 0.57), ORANGE, &describe(declared));
    }

    let right = Axes { corner: (535.0, 100.0), y: UNIT, ..left };
    let y_name = "The random strategy: how often it declares this or less";
    right.draw(&mut figure, ("Declaration", unit_ticks()), (y_name, percent_ticks(UNIT)));
    figure.line(curve(right, equal::mix_distribution), BLUE, 2.5);
    if let Some(strategy) = solved {
        let (mut passed, mut stairs) = (0.0, vec![right.at(0.0, 0.0)]);
        for shares in strategy.chunks(strategy.len().div_ceil(POINTS.get() as usize)) {
            stairs.push(right.at(shares[0].declare, passed));
            passed += shares.iter().map(|share| share.probability).sum::<f64>();
            stairs.push(right.at(shares[0].declare, passed));
        }
        figure.line(stairs, ORANGE, 1.5);
        figure.key(right.at(0.04, 0.95), BLUE, "Closed form");
        figure.key(right.at(0.04, 0.88), ORANGE, "Solved on this table");
    } else {
        for (share, name) in [(0.0, "Lowest"), (0.5, "Median")] {
            let a = equal::mix_quantile(Chance::new(share)?).get();
            figure.pill(right.at(a, share), (9.0, 9.0), INK);
            figure.text(right.at(a + 0.05, share + 0.03), Label::LEFT, &format!("{name}: {a:.4}"));
        }
    }
    Ok(figure)
}
