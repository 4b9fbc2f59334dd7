use anyhow::Result;
use oddsmith_core::armageddon::{Chance, Distribution, Game};

use super::UNIT;
use crate::armageddon::advice::{Advice, time_of};
use oddsmith_library::figure::{
    Axes, BLUE, Figure, GREY, INK, ORANGE, Point, percent_ticks, round_step, ticks_every,
};
use oddsmith_library::history::spelling;

const POINTS: u32 = 800;
const BARS: f64 = 60.0;

/// Three panels over one time axis: both runners' times, the guarantee, and the mix.
pub fn advice(advice: &Advice, game: &Game, runners: [&Distribution; 2]) -> Result<Figure> {
    let (declare, guarantee, value) =
        (advice.safest.declare, advice.safest.guarantee, advice.mixes.win_chance);
    let title = format!(
        "The safest time to declare is {}, which guarantees {}",
        advice.show(declare),
        advice.percent(guarantee)
    );
    let subtitle =
        format!("In a straight race, your win chance would be {}.", advice.percent(advice.race_chance));
    let mut figure = Figure::new(900.0, 840.0, &title, &subtitle);
    let x = time_range(advice, game, runners)?;
    let panel = |top: f64, y| Axes { corner: (70.0, top), size: (780.0, 170.0), x, y };
    let draw = |figure: &mut Figure, axes: Axes, x_name, y_name| {
        let step = clock_step(x);
        let ticks = ticks_every(step, x, |at| spelling::show(time_of(at), spelling::decimals(time_of(step))));
        axes.draw(figure, (x_name, ticks), (y_name, percent_ticks(axes.y)));
    };

    let times = panel(100.0, UNIT);
    draw(&mut figure, times, "Time", "Chance that the next run finishes within it");
    for (next, colour, width) in [(runners[0], BLUE, 3.0), (runners[1], ORANGE, 1.8)] {
        figure.line(curve(times, |at| next.chance_within(time_of(at))), colour, width);
    }
    figure.key((700.0, 85.0), BLUE, "You");
    figure.key((780.0, 85.0), ORANGE, "Rival");

    let guarantees = panel(355.0, (0.0, (1.15 * value).clamp(0.05, 1.0)));
    draw(&mut figure, guarantees, "Time declared", "Guaranteed win chance");
    // Only the times worth declaring are in the game. Any other does no better than the one before.
    let choices =
        game.guarantees().filter(|choice| (x.0..=x.1).contains(&choice.declaration.time().seconds()));
    let points: Vec<_> =
        choices.map(|choice| guarantees.at(choice.declaration.time().seconds(), choice.win_chance)).collect();
    figure.line([guarantees.at(x.0, value), guarantees.at(x.1, value)], GREY, 1.0);
    if points.len() > 60 {
        figure.line(points.iter().copied().step_by(points.len().div_ceil(POINTS as usize)), BLUE, 2.5);
    } else {
        points.into_iter().for_each(|point| figure.pill(point, (7.0, 7.0), BLUE));
    }
    figure.pill(guarantees.at(declare, guarantee), (9.0, 9.0), INK);
    figure.key((410.0, 340.0), BLUE, "One time");
    figure.key((510.0, 340.0), INK, "The safest");
    figure.key((620.0, 340.0), GREY, &format!("The random mix: {}", advice.percent(value)));

    // Whole steps a bar, so that no bar holds more declarations than its neighbour.
    let steps = ((x.1 - x.0) / BARS / advice.step).ceil();
    let width = steps * advice.step;
    let bar_of = |declare: f64| ((declare / advice.step).round() / steps).floor();
    let shares = advice.mixes.strategy.chunk_by(|a, b| bar_of(a.declare) == bar_of(b.declare));
    let bars: Vec<(f64, f64)> = shares
        .map(|bar| {
            (
                bar_of(bar[0].declare) * width - advice.step / 2.0,
                bar.iter().map(|share| share.probability).sum(),
            )
        })
        .collect();
    let mix = panel(610.0, (0.0, (1.1 * bars.iter().map(|bar| bar.1).fold(0.0, f64::max)).min(1.0)));
    for (from, chance) in bars {
        let [left, right] = [from + 0.05 * width, from + 0.95 * width].map(|at| at.clamp(x.0, x.1));
        figure.rect(mix.at(left, 0.0), mix.at(right, chance), BLUE);
    }
    draw(&mut figure, mix, "Time declared", "How often the random mix declares it");
    Ok(figure)
}

fn curve(axes: Axes, value: impl Fn(f64) -> f64) -> impl Iterator<Item = Point> {
    let places = (0..=POINTS)
        .map(move |point| axes.x.0 + (axes.x.1 - axes.x.0) * f64::from(point) / f64::from(POINTS));
    places.map(move |at| axes.at(at, value(at)))
}

/// From the fastest time to the slowest that matters, with a margin.
fn time_range(advice: &Advice, game: &Game, runners: [&Distribution; 2]) -> Result<(f64, f64)> {
    let slowest = game.declarations().next_back().map(|declaration| declaration.time());
    let mut times: Vec<_> =
        advice.mixes.strategy.iter().map(|share| share.declare).chain([advice.safest.declare]).collect();
    for chance in [Chance::new(0.0)?, Chance::new(0.98)?] {
        times.extend(
            runners.iter().filter_map(|next| next.time_for(chance).or(slowest)).map(|time| time.seconds()),
        );
    }
    let (from, to) =
        times.iter().fold((f64::MAX, 0.0_f64), |(from, to), &time| (from.min(time), to.max(time)));
    let margin = (0.04 * (to - from)).max(advice.step).max(1e-3);
    Ok(((from - margin).max(0.0), to + margin))
}

/// A distance between ticks that reads well on a clock.
fn clock_step(range: (f64, f64)) -> f64 {
    let least = (range.1 - range.0) / 8.0;
    let on_clock = [5.0, 10.0, 15.0, 30.0, 60.0, 120.0, 300.0, 600.0, 900.0, 1800.0, 3600.0];
    match on_clock.into_iter().find(|&step| step >= least) {
        _ if least <= 2.0 => round_step(range),
        Some(step) => step,
        None => 3600.0 * round_step((range.0 / 3600.0, range.1 / 3600.0)),
    }
}
