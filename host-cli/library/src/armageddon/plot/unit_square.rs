use std::cmp::Ordering;

use crate::armageddon::equal::Odds;
use crate::figure::{
    Axes, BLUE, Figure, INK, Layout, NARROW, ORANGE, PALE_BLUE, PALE_ORANGE, UNIT, unit_ticks,
};

impl Odds {
    /// As SVG, every pair of runs, coloured by who wins and why; `None` without the rival's
    /// declaration. The blue area is the win chance.
    pub fn unit_square(&self, layout: Layout) -> Option<String> {
        let (a, b) = (self.mine.get(), self.rival?.get());
        let title = format!("Declaring {a:.3} against {b:.3} wins {:.2}%", 100.0 * self.win_chance?);
        let order = match a.total_cmp(&b) {
            Ordering::Less => "You run first.",
            Ordering::Greater => "The rival runs first.",
            Ordering::Equal => "It is a straight race.",
        };
        let subtitle = format!(
            "{order} Each point is a pair of runs, so the blue area is your win chance. The two lines are the declarations."
        );
        let width = if layout == Layout::Narrow { NARROW } else { 520.0 };
        let (mut figure, top) = Figure::flowing(width, &title, &subtitle);
        let axes = Axes { corner: (56.0, top + 40.0), size: (width - 80.0, width - 80.0), x: UNIT, y: UNIT };
        figure.polygon([axes.at(0.0, 0.0), axes.at(1.0, 1.0), axes.at(0.0, 1.0)], PALE_BLUE);
        figure.polygon([axes.at(0.0, 0.0), axes.at(1.0, 1.0), axes.at(1.0, 0.0)], PALE_ORANGE);
        let mut keys =
            vec![(PALE_BLUE, "You win: faster run".into()), (PALE_ORANGE, "Rival wins: faster run".into())];
        if a != b {
            // Whoever runs first is painted last, over the other.
            let mut strips = [(axes.at(a, 1.0), BLUE), (axes.at(1.0, b), ORANGE)];
            strips.rotate_left(usize::from(a < b));
            strips.into_iter().for_each(|(corner, colour)| figure.rect(axes.at(0.0, 0.0), corner, colour));
            keys.extend([
                (BLUE, "You win: met your time".into()),
                (ORANGE, "Rival wins: met their time".into()),
            ]);
        }
        figure.line([axes.at(a, 0.0), axes.at(a, 1.0)], INK, 1.0);
        figure.line([axes.at(0.0, b), axes.at(1.0, b)], INK, 1.0);
        axes.draw(
            &mut figure,
            ("Your run, from fastest (0) to slowest (1)", unit_ticks()),
            ("The rival's run, from fastest (0) to slowest (1)", unit_ticks()),
        );
        figure.legend(axes.at(0.0, 0.0).1 + 54.0, &keys);
        Some(figure.finish())
    }
}
