use anyhow::Result;
use oddsmith_core::armageddon::{Chance, equal};

use crate::armageddon::table::Table;
use oddsmith_library::figure::{Axes, BLUE, Figure, GREY, INK, Label, ORANGE, PALE_BLUE, Point, hex, shade};

/// Each of these beats the next, and the last beats the first.
const CYCLE: [(f64, Point); 3] = [(0.4, (810.0, 190.0)), (0.7, (920.0, 390.0)), (1.0, (700.0, 390.0))];

/// From -1 to 1, with small edges made visible.
pub fn advantage(win_chance: f64) -> f64 {
    let edge = 2.0 * win_chance - 1.0;
    edge.abs().sqrt().copysign(edge)
}

pub fn heat_map(table: &Table) -> Result<Figure> {
    let subtitle =
        "Your win chance in %, against an equal rival. A declaration is given as the chance of meeting it.";
    let mut figure = Figure::new(1000.0, 660.0, "Every declaration loses to another", subtitle);
    let (count, decimals) = (table.declarations.len(), table.decimals());
    let half = 0.5 / (count - 1) as f64;
    let axes =
        Axes { corner: (80.0, 100.0), size: (500.0, 500.0), x: (-half, 1.0 + half), y: (1.0 + half, -half) };
    for (&mine, row) in table.declarations.iter().zip(&table.win_chance) {
        for (&rival, &chance) in table.declarations.iter().zip(row) {
            let strength = advantage(chance);
            figure.rect(
                axes.at(rival - half, mine - half),
                axes.at(rival + half, mine + half),
                &hex(shade(strength)),
            );
            if count <= 16 {
                let label = Label {
                    size: 12.0,
                    ..Label::MIDDLE.coloured(if strength.abs() > 0.7 { "#fff" } else { INK })
                };
                figure.text(axes.at(rival, mine), label, &format!("{:.1}", 100.0 * chance));
            }
        }
    }
    let labelled = table.declarations.iter().step_by((count - 1).div_ceil(10));
    let ticks: Vec<_> = labelled.map(|&value| (value, format!("{value:.decimals$}"))).collect();
    axes.draw(&mut figure, ("The rival's declaration", ticks.clone()), ("Your declaration", ticks));
    figure.key((650.0, 560.0), BLUE, "You are ahead");
    figure.key((650.0, 586.0), ORANGE, "You are behind");

    figure.text((810.0, 120.0), Label::MIDDLE, "A cycle, as in rock, paper, scissors");
    for ((winner, from), (loser, to)) in CYCLE.into_iter().zip(CYCLE.into_iter().cycle().skip(1)) {
        let chance = equal::win_chance(Chance::new(winner)?, Chance::new(loser)?);
        arrow(&mut figure, from, to, &format!("wins {:.1}%", 100.0 * chance));
        figure.pill(from, (60.0, 60.0), PALE_BLUE);
        figure.text(from, Label { size: 18.0, ..Label::MIDDLE }, &format!("{winner:.1}"));
    }
    Ok(figure)
}

fn arrow(figure: &mut Figure, from: Point, to: Point, label: &str) {
    let length = (to.0 - from.0).hypot(to.1 - from.1);
    let (x, y) = ((to.0 - from.0) / length, (to.1 - from.1) / length);
    let at = |along: f64, aside: f64| (from.0 + along * x + aside * y, from.1 + along * y - aside * x);
    figure.line([at(36.0, 0.0), at(length - 46.0, 0.0)], GREY, 2.0);
    figure.polygon([at(length - 34.0, 0.0), at(length - 48.0, 6.0), at(length - 48.0, -6.0)], GREY);
    figure.text(at(length / 2.0, 18.0 + 36.0 * y.abs()), Label::MIDDLE, label);
}
