//! The figures for runners of equal skill.

use std::cmp::Ordering;

use super::svg::{
    Axes, BLUE, Figure, GREY, INK, Label, Layout, NARROW, ORANGE, PALE_BLUE, PALE_ORANGE, Point,
    UNIT, hex, percent_ticks, shade, unit_ticks,
};
use crate::armageddon::Share;
use crate::armageddon::equal::{CurvePoint, Headline, Odds, WinTable};
use crate::message::mirrored_percent;
use crate::{Input, Message, Result, require, say};

/// A solved strategy is drawn in at most this many stairs.
const MAX_STAIRS: usize = 500;
/// The heat map takes up to this many steps.
const MAX_STEPS: usize = 200;
/// Where the declarations of the cycle stand, from its top.
const CYCLE_PLACES: [Point; 3] = [(0.0, 70.0), (110.0, 270.0), (-110.0, 270.0)];

/// Draws the guarantee of each declaration, beside the random strategy. It marks a `declared` one,
/// and lays a `solved` strategy over the closed form.
pub fn equal_skill(
    headline: &Headline,
    declared: Option<&Odds>,
    solved: Option<&[Share<f64>]>,
    layout: Layout,
) -> String {
    let is_narrow = layout == Layout::Narrow;
    let (mut figure, top) = Figure::flowing(
        if is_narrow { NARROW } else { 940.0 },
        say!("figure-equal"),
        say!("figure-equal-subtitle"),
    );
    let size = if is_narrow {
        (300.0, 280.0)
    } else {
        (380.0, 320.0)
    };
    let first = Axes {
        corner: (60.0, top + 40.0),
        size,
        x: UNIT,
        y: (0.0, 0.7),
    };
    let corner = if is_narrow {
        (60.0, top + size.1 + 125.0)
    } else {
        (535.0, first.corner.1)
    };
    guarantees(&mut figure, first, headline, declared);
    strategy(
        &mut figure,
        Axes {
            corner,
            y: UNIT,
            ..first
        },
        headline,
        solved,
    );
    figure.finish()
}

fn curve(
    axes: Axes,
    headline: &Headline,
    value: fn(&CurvePoint) -> f64,
) -> impl Iterator<Item = Point> {
    let points = headline
        .curves
        .iter()
        .map(move |point| (point.declare, value(point)));
    points
        .filter(move |&(_, y)| y <= axes.y.1)
        .map(move |(x, y)| axes.at(x, y))
}

fn guarantees(figure: &mut Figure, axes: Axes, headline: &Headline, declared: Option<&Odds>) {
    axes.draw(
        figure,
        (say!("axis-declaration"), unit_ticks()),
        (say!("axis-guarantee"), percent_ticks(axes.y)),
    );
    figure.line([axes.at(0.0, 0.5), axes.at(1.0, 0.5)], GREY, 1.0);
    figure.text(
        axes.at(1.0, 0.522),
        Label::RIGHT.coloured(GREY),
        say!("key-random-strategy"),
    );
    figure.dashed(curve(axes, headline, |point| point.declare), ORANGE);
    figure.text(axes.at(0.69, 0.655), Label::LEFT.coloured(ORANGE), "a");
    figure.dashed(curve(axes, headline, |point| point.undercut), ORANGE);
    figure.text(
        axes.at(0.03, 0.455),
        Label::LEFT.coloured(ORANGE),
        "(1−a²)/2",
    );
    figure.line(curve(axes, headline, |point| point.guarantee), BLUE, 2.5);

    let safest = (
        headline.safest.declare,
        headline.safest.guarantee,
        INK,
        0.11,
    );
    let declared = declared.map(|odds| (odds.mine.get(), odds.guarantee, BLUE, 0.055));
    for (a, guarantee, colour, row) in [safest].into_iter().chain(declared) {
        figure.pill(axes.at(a, guarantee), (10.0, 10.0), colour);
        let declare = format!("{a:.4}");
        let percent = format!("{:.2}", 100.0 * guarantee);
        figure.key(
            axes.at(0.19, row),
            colour,
            say!("key-guarantees", declare, percent),
        );
    }
}

fn strategy(figure: &mut Figure, axes: Axes, headline: &Headline, solved: Option<&[Share<f64>]>) {
    let y_name = say!("axis-strategy");
    axes.draw(
        figure,
        (say!("axis-declaration"), unit_ticks()),
        (y_name, percent_ticks(UNIT)),
    );
    figure.line(curve(axes, headline, |point| point.share), BLUE, 2.5);
    let Some(strategy) = solved else {
        let lowest = headline.equilibrium.lowest;
        let median = headline.equilibrium.median;
        for (a, share, name) in [
            (
                lowest,
                0.0,
                say!("key-lowest", declare = format!("{lowest:.4}")),
            ),
            (
                median,
                0.5,
                say!("key-median", declare = format!("{median:.4}")),
            ),
        ] {
            figure.pill(axes.at(a, share), (9.0, 9.0), INK);
            figure.text(axes.at(a + 0.05, share + 0.03), Label::LEFT, name);
        }
        return;
    };
    let (mut passed, mut stairs) = (0.0, vec![axes.at(0.0, 0.0)]);
    for shares in strategy.chunks(strategy.len().div_ceil(MAX_STAIRS)) {
        stairs.push(axes.at(shares[0].declare, passed));
        passed += shares.iter().map(|share| share.probability).sum::<f64>();
        stairs.push(axes.at(shares[0].declare, passed));
    }
    figure.line(stairs, ORANGE, 1.5);
    figure.key(axes.at(0.52, 0.16), BLUE, say!("key-closed-form"));
    figure.key(axes.at(0.52, 0.08), ORANGE, say!("key-solved"));
}

/// Draws every pair of runs, coloured by who wins and why, so that the blue area is the win chance.
/// There is no such figure without the rival's declaration.
pub fn unit_square(odds: &Odds, layout: Layout) -> Option<String> {
    let (a, b) = (odds.mine.get(), odds.rival?.get());
    let percent = format!("{:.2}", 100.0 * odds.win_chance?);
    let title = say!(
        "figure-square",
        mine = format!("{a:.3}"),
        rival = format!("{b:.3}"),
        percent
    );
    let order = match a.total_cmp(&b) {
        Ordering::Less => say!("square-me-first"),
        Ordering::Greater => say!("square-rival-first"),
        Ordering::Equal => say!("square-race"),
    };
    let subtitle = say!("sentences", first = order, second = say!("square-areas"));
    let width = if layout == Layout::Narrow {
        NARROW
    } else {
        520.0
    };
    let (mut figure, top) = Figure::flowing(width, title, subtitle);
    let axes = Axes {
        corner: (56.0, top + 40.0),
        size: (width - 80.0, width - 80.0),
        x: UNIT,
        y: UNIT,
    };
    figure.polygon(
        [axes.at(0.0, 0.0), axes.at(1.0, 1.0), axes.at(0.0, 1.0)],
        PALE_BLUE,
    );
    figure.polygon(
        [axes.at(0.0, 0.0), axes.at(1.0, 1.0), axes.at(1.0, 0.0)],
        PALE_ORANGE,
    );
    let mut keys = vec![
        (PALE_BLUE, say!("key-me-faster")),
        (PALE_ORANGE, say!("key-rival-faster")),
    ];
    if a != b {
        // Whoever runs first is painted last, over the other.
        let mut strips = [(axes.at(a, 1.0), BLUE), (axes.at(1.0, b), ORANGE)];
        strips.rotate_left(usize::from(a < b));
        for (corner, colour) in strips {
            figure.rect(axes.at(0.0, 0.0), corner, colour);
        }
        keys.extend([(BLUE, say!("key-me-met")), (ORANGE, say!("key-rival-met"))]);
    }
    figure.line([axes.at(a, 0.0), axes.at(a, 1.0)], INK, 1.0);
    figure.line([axes.at(0.0, b), axes.at(1.0, b)], INK, 1.0);
    axes.draw(
        &mut figure,
        (say!("axis-my-run"), unit_ticks()),
        (say!("axis-rival-run"), unit_ticks()),
    );
    figure.legend(axes.at(0.0, 0.0).1 + 54.0, &keys);
    Some(figure.finish())
}

/// Refuses a table of more steps than [`pairs`] can draw.
pub fn check_pairs(steps: usize) -> Result<()> {
    let setting = Input::TableStep;
    require!(
        steps <= MAX_STEPS,
        setting,
        "step-too-small-to-draw",
        most = MAX_STEPS,
        setting
    );
    Ok(())
}

/// Draws the table as a heat map, beside a cycle of declarations that beat each other.
pub fn pairs(table: &WinTable, layout: Layout) -> Result<String> {
    check_pairs(table.declarations.len() - 1)?;
    let (width, side) = if layout == Layout::Narrow {
        (NARROW, 310.0)
    } else {
        (1000.0, 500.0)
    };
    let (mut figure, top) =
        Figure::flowing(width, say!("figure-pairs"), say!("figure-pairs-subtitle"));
    let top = figure.legend(
        top + 4.0,
        &[(BLUE, say!("key-ahead")), (ORANGE, say!("key-behind"))],
    ) + 36.0;
    cells(&mut figure, table, (60.0, top), side);
    cycle(
        &mut figure,
        table,
        if layout == Layout::Narrow {
            (width / 2.0, top + side + 76.0)
        } else {
            (790.0, top + 60.0)
        },
    );
    Ok(figure.finish())
}

fn cells(figure: &mut Figure, table: &WinTable, corner: Point, side: f64) {
    let (count, decimals) = (table.declarations.len(), table.decimals());
    let (half, cell) = (0.5 / (count - 1) as f64, side / count as f64);
    let axes = Axes {
        corner,
        size: (side, side),
        x: (-half, 1.0 + half),
        y: (1.0 + half, -half),
    };
    for (&mine, row) in table.declarations.iter().zip(&table.win_chance) {
        for (&rival, &chance) in table.declarations.iter().zip(row) {
            let strength = WinTable::advantage(chance);
            figure.rect(
                axes.at(rival - half, mine - half),
                axes.at(rival + half, mine + half),
                &hex(shade(strength)),
            );
            if cell >= 24.0 {
                let colour = if strength.abs() > 0.7 { "#fff" } else { INK };
                let shown = mirrored_percent(chance, usize::from(cell >= 31.0));
                figure.text(
                    axes.at(rival, mine),
                    Label {
                        size: 12.0,
                        ..Label::MIDDLE.coloured(colour)
                    },
                    shown,
                );
            }
        }
    }
    let labelled = table
        .declarations
        .iter()
        .step_by((count - 1).div_ceil(side as usize / 50));
    let ticks: Vec<_> = labelled
        .map(|&value| (value, format!("{value:.decimals$}")))
        .collect();
    axes.draw(
        figure,
        (say!("axis-rival-declaration"), ticks.clone()),
        (say!("axis-my-declaration"), ticks),
    );
}

fn cycle(figure: &mut Figure, table: &WinTable, top: Point) {
    figure.text(top, Label::MIDDLE, say!("cycle"));
    let places = CYCLE_PLACES.map(|(x, y)| (top.0 + x, top.1 + y));
    for (&(winner, chance), (from, to)) in table
        .cycle
        .iter()
        .zip(places.into_iter().zip(places.into_iter().cycle().skip(1)))
    {
        arrow(
            figure,
            from,
            to,
            say!("cycle-wins", percent = format!("{:.1}", 100.0 * chance)),
        );
        figure.pill(from, (60.0, 60.0), PALE_BLUE);
        figure.text(
            from,
            Label {
                size: 18.0,
                ..Label::MIDDLE
            },
            format!("{winner:.1}"),
        );
        figure.reach(from.1 + 34.0);
    }
}

fn arrow(figure: &mut Figure, from: Point, to: Point, label: Message) {
    let length = (to.0 - from.0).hypot(to.1 - from.1);
    let (x, y) = ((to.0 - from.0) / length, (to.1 - from.1) / length);
    let at = |along: f64, aside: f64| {
        (
            from.0 + along * x + aside * y,
            from.1 + along * y - aside * x,
        )
    };
    figure.line([at(36.0, 0.0), at(length - 46.0, 0.0)], GREY, 2.0);
    figure.polygon(
        [
            at(length - 34.0, 0.0),
            at(length - 48.0, 6.0),
            at(length - 48.0, -6.0),
        ],
        GREY,
    );
    figure.text(
        at(length / 2.0, 18.0 + 36.0 * y.abs()),
        Label::MIDDLE,
        label,
    );
}
