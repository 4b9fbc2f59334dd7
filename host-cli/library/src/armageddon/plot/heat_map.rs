use oddsmith_core::armageddon::{Chance, equal};

use crate::armageddon::equal::Table;
use crate::error::require;
use crate::figure::{
    Axes, BLUE, Figure, GREY, INK, Label, Layout, NARROW, ORANGE, PALE_BLUE, Point, hex, shade,
};
use crate::{Result, Setting};

const MAX_STEPS: usize = 200;
/// Each of these beats the next, and the last beats the first. They stand around the cycle's top.
const CYCLE: [(f64, Point); 3] = [(0.4, (0.0, 70.0)), (0.7, (110.0, 270.0)), (1.0, (-110.0, 270.0))];

impl Table {
    /// As SVG, a heat map beside a cycle of declarations that beat each other. For up to 200 steps.
    pub fn figure(&self, layout: Layout) -> Result<String> {
        require!(
            self.declarations.len() <= MAX_STEPS + 1,
            cure: Setting::Step.to("give a larger one"),
            "the step is too small for a figure: the limit is 1/{MAX_STEPS}"
        );
        let (width, side) = if layout == Layout::Narrow { (NARROW, 310.0) } else { (1000.0, 500.0) };
        let subtitle = "Your win chance in %, against an equal rival. A declaration is given as the chance of meeting it.";
        let (mut figure, top) = Figure::flowing(width, "Every declaration loses to another", subtitle);
        let top = figure
            .legend(top + 4.0, &[(BLUE, "You are ahead".into()), (ORANGE, "You are behind".into())])
            + 36.0;
        self.cells(&mut figure, (60.0, top), side);
        cycle(
            &mut figure,
            if layout == Layout::Narrow { (width / 2.0, top + side + 76.0) } else { (790.0, top + 60.0) },
        )?;
        Ok(figure.finish())
    }

    fn cells(&self, figure: &mut Figure, corner: Point, side: f64) {
        let (count, decimals) = (self.declarations.len(), self.decimals());
        let (half, cell) = (0.5 / (count - 1) as f64, side / count as f64);
        let axes = Axes { corner, size: (side, side), x: (-half, 1.0 + half), y: (1.0 + half, -half) };
        for (&mine, row) in self.declarations.iter().zip(&self.win_chance) {
            for (&rival, &chance) in self.declarations.iter().zip(row) {
                let strength = Self::advantage(chance);
                figure.rect(
                    axes.at(rival - half, mine - half),
                    axes.at(rival + half, mine + half),
                    &hex(shade(strength)),
                );
                if cell >= 24.0 {
                    let colour = if strength.abs() > 0.7 { "#fff" } else { INK };
                    let shown = format!("{:.*}", usize::from(cell >= 31.0), 100.0 * chance);
                    figure.text(
                        axes.at(rival, mine),
                        Label { size: 12.0, ..Label::MIDDLE.coloured(colour) },
                        &shown,
                    );
                }
            }
        }
        let labelled = self.declarations.iter().step_by((count - 1).div_ceil(side as usize / 50));
        let ticks: Vec<_> = labelled.map(|&value| (value, format!("{value:.decimals$}"))).collect();
        axes.draw(figure, ("The rival's declaration", ticks.clone()), ("Your declaration", ticks));
    }
}

fn cycle(figure: &mut Figure, top: Point) -> Result<()> {
    figure.text(top, Label::MIDDLE, "A cycle, as in rock, paper, scissors");
    let nodes = CYCLE.map(|(declaration, (x, y))| (declaration, (top.0 + x, top.1 + y)));
    for ((winner, from), (loser, to)) in nodes.into_iter().zip(nodes.into_iter().cycle().skip(1)) {
        let chance = equal::win_chance(Chance::new(winner)?, Chance::new(loser)?);
        arrow(figure, from, to, &format!("wins {:.1}%", 100.0 * chance));
        figure.pill(from, (60.0, 60.0), PALE_BLUE);
        figure.text(from, Label { size: 18.0, ..Label::MIDDLE }, &format!("{winner:.1}"));
        figure.reach(from.1 + 34.0);
    }
    Ok(())
}

fn arrow(figure: &mut Figure, from: Point, to: Point, label: &str) {
    let length = (to.0 - from.0).hypot(to.1 - from.1);
    let (x, y) = ((to.0 - from.0) / length, (to.1 - from.1) / length);
    let at = |along: f64, aside: f64| (from.0 + along * x + aside * y, from.1 + along * y - aside * x);
    figure.line([at(36.0, 0.0), at(length - 46.0, 0.0)], GREY, 2.0);
    figure.polygon([at(length - 34.0, 0.0), at(length - 48.0, 6.0), at(length - 48.0, -6.0)], GREY);
    figure.text(at(length / 2.0, 18.0 + 36.0 * y.abs()), Label::MIDDLE, label);
}
