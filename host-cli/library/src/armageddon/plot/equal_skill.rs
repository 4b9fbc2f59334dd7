use std::num::NonZeroU32;

use oddsmith_core::armageddon::{Chance, equal};

use crate::Result;
use crate::armageddon::equal::{Headline, Odds};
use crate::armageddon::mix::{Mixes, Share};
use crate::figure::{
    Axes, BLUE, Figure, GREY, INK, Label, Layout, NARROW, ORANGE, Point, UNIT, percent_ticks, unit_ticks,
};

const POINTS: NonZeroU32 = NonZeroU32::new(500).unwrap();

impl Headline {
    /// As SVG, the guarantee of each declaration, beside the random strategy.
    pub fn figure(&self, layout: Layout) -> Result<String> {
        equal_skill(layout, None, None)
    }
}

impl Odds {
    /// The figure of [`Headline`], with my declaration marked.
    pub fn guarantee_figure(&self, layout: Layout) -> Result<String> {
        equal_skill(layout, Some(self.mine), None)
    }
}

impl Mixes<f64> {
    /// The figure of [`Headline`], with this strategy laid over the closed form.
    pub fn figure(&self, layout: Layout) -> Result<String> {
        equal_skill(layout, None, Some(&self.strategy))
    }
}

fn equal_skill(layout: Layout, declared: Option<Chance>, solved: Option<&[Share<f64>]>) -> Result<String> {
    let is_narrow = layout == Layout::Narrow;
    let (mut figure, top) = Figure::flowing(
        if is_narrow { NARROW } else { 940.0 },
        "Against an equal rival, only a random declaration guarantees 50%",
        "A declaration a is your chance of meeting it. The worst rival declares 1, and you win a; \
         or just under a, and you win (1−a²)/2. The lower of the two is your guarantee.",
    );
    let size = if is_narrow { (300.0, 280.0) } else { (380.0, 320.0) };
    let first = Axes { corner: (60.0, top + 40.0), size, x: UNIT, y: (0.0, 0.7) };
    let corner = if is_narrow { (60.0, top + size.1 + 125.0) } else { (535.0, first.corner.1) };
    guarantees(&mut figure, first, declared);
    strategy(&mut figure, Axes { corner, y: UNIT, ..first }, solved)?;
    Ok(figure.finish())
}

fn curve(axes: Axes, value: impl Fn(Chance) -> f64) -> impl Iterator<Item = Point> {
    let points = equal::declarations(POINTS).map(move |a| (a.get(), value(a)));
    points.filter(move |&(_, y)| y <= axes.y.1).map(move |(x, y)| axes.at(x, y))
}

fn guarantees(figure: &mut Figure, axes: Axes, declared: Option<Chance>) {
    axes.draw(figure, ("Declaration a", unit_ticks()), ("Guaranteed win chance", percent_ticks(axes.y)));
    figure.line([axes.at(0.0, 0.5), axes.at(1.0, 0.5)], GREY, 1.0);
    figure.text(axes.at(1.0, 0.522), Label::RIGHT.coloured(GREY), "The random strategy");
    figure.dashed(curve(axes, Chance::get), ORANGE);
    figure.text(axes.at(0.69, 0.655), Label::LEFT.coloured(ORANGE), "a");
    figure
        .dashed(curve(axes, |a| equal::win_chance(a, Chance::new(a.get().next_down()).unwrap_or(a))), ORANGE);
    figure.text(axes.at(0.03, 0.455), Label::LEFT.coloured(ORANGE), "(1−a²)/2");
    figure.line(curve(axes, equal::guarantee), BLUE, 2.5);

    let marks =
        [(equal::SAFEST, INK, 0.11)].into_iter().chain(declared.map(|declared| (declared, BLUE, 0.055)));
    for (a, colour, row) in marks {
        figure.pill(axes.at(a.get(), equal::guarantee(a)), (10.0, 10.0), colour);
        figure.key(
            axes.at(0.19, row),
            colour,
            &format!("{:.4} guarantees {:.2}%", a.get(), 100.0 * equal::guarantee(a)),
        );
    }
}

fn strategy(figure: &mut Figure, axes: Axes, solved: Option<&[Share<f64>]>) -> Result<()> {
    let y_name = "How often the random strategy declares a or less";
    axes.draw(figure, ("Declaration a", unit_ticks()), (y_name, percent_ticks(UNIT)));
    figure.line(curve(axes, equal::mix_distribution), BLUE, 2.5);
    let Some(strategy) = solved else {
        for (share, name) in [(0.0, "Lowest"), (0.5, "Median")] {
            let a = equal::mix_quantile(Chance::new(share)?).get();
            figure.pill(axes.at(a, share), (9.0, 9.0), INK);
            figure.text(axes.at(a + 0.05, share + 0.03), Label::LEFT, &format!("{name}: {a:.4}"));
        }
        return Ok(());
    };
    let (mut passed, mut stairs) = (0.0, vec![axes.at(0.0, 0.0)]);
    for shares in strategy.chunks(strategy.len().div_ceil(POINTS.get() as usize)) {
        stairs.push(axes.at(shares[0].declare, passed));
        passed += shares.iter().map(|share| share.probability).sum::<f64>();
        stairs.push(axes.at(shares[0].declare, passed));
    }
    figure.line(stairs, ORANGE, 1.5);
    figure.key(axes.at(0.52, 0.16), BLUE, "Closed form");
    figure.key(axes.at(0.52, 0.08), ORANGE, "Solved on this table");
    Ok(())
}
