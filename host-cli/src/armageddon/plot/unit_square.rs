use oddsmith_core::armageddon::{Chance, equal};

use super::{UNIT, unit_ticks};
use oddsmith_library::figure::{Axes, BLUE, Figure, INK, Label, ORANGE, PALE_BLUE, PALE_ORANGE};

/// Every pair of runs, coloured by who wins and why. The blue area is the win chance.
pub fn unit_square(mine: Chance, rival: Chance) -> Figure {
    let (a, b) = (mine.get(), rival.get());
    let title =
        format!("Declaring {a:.3} against {b:.3} wins {:.2}%", 100.0 * equal::win_chance(mine, rival));
    let mut figure = Figure::new(
        800.0,
        630.0,
        &title,
        "Each point is a pair of runs, so the blue area is your win chance.",
    );
    let axes = Axes { corner: (70.0, 100.0), size: (470.0, 470.0), x: UNIT, y: UNIT };
    figure.polygon([axes.at(0.0, 0.0), axes.at(1.0, 1.0), axes.at(0.0, 1.0)], PALE_BLUE);
    figure.polygon([axes.at(0.0, 0.0), axes.at(1.0, 1.0), axes.at(1.0, 0.0)], PALE_ORANGE);
    let mut keys = vec![(PALE_BLUE, "You win: faster run"), (PALE_ORANGE, "Rival wins: faster run")];
    if a != b {
        // Whoever runs first is painted last, over the other.
        let mut strips = [(axes.at(a, 1.0), BLUE), (axes.at(1.0, b), ORANGE)];
        strips.rotate_left(usize::from(a < b));
        strips.into_iter().for_each(|(corner, colour)| figure.rect(axes.at(0.0, 0.0), corner, colour));
        keys.extend([(BLUE, "You win: met your time"), (ORANGE, "Rival wins: met their time")]);
    }
    figure.line([axes.at(a, 0.0), axes.at(a, 1.0)], INK, 1.0);
    figure.line([axes.at(0.0, b), axes.at(1.0, b)], INK, 1.0);
    let y_name = "The rival's run, from fastest (0) to slowest (1)";
    axes.draw(
        &mut figure,
        ("Your run, from fastest (0) to slowest (1)", unit_ticks()),
        (y_name, unit_ticks()),
    );
    for (row, (colour, meaning)) in (0..).zip(keys) {
        figure.key((570.0, 110.0 + 26.0 * f64::from(row)), colour, meaning);
    }
    let order = if a < b {
        "You run first."
    } else if a > b {
        "The rival runs first."
    } else {
        "It is a straight race."
    };
    figure.text((570.0, 230.0), Label::LEFT, order);
    figure.text((570.0, 252.0), Label::LEFT, "Black lines are the declarations.");
    figure
}
