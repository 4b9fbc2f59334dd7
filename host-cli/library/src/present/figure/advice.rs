//! The figure of the advice.

use oddsmith_core::armageddon::{Stretch, Time};

use super::svg::{
    Axes, BLUE, Figure, GREY, INK, Label, Layout, NARROW, ORANGE, Point, Ticks, UNIT,
    percent_ticks, round_step, ticks_every,
};
use crate::armageddon::Advice;
use crate::message::hundredths;
use crate::parse::time::{SECOND, decimals};
use crate::{Message, say};

const POINTS: usize = 400;
/// Only this many of a runner's latest finishes are marked.
const MARKED_FINISHES: usize = 50;
const COLOURS: [&str; 2] = [BLUE, ORANGE];
/// How far the tails may stretch the axis on each side, as a share of the part that matters.
const TAIL_ROOM: f64 = 0.7;
/// The same for a declaration that the user asked about.
const ASKED_ROOM: f64 = 2.0;

/// Draws three panels over one time axis: both runners' times, the guarantee, and the mix.
pub fn advice(advice: &Advice, layout: Layout) -> String {
    advice_with_caveat(advice, layout, None)
}

/// The same, with a sentence under its title that must not be lost when the figure is passed on.
pub fn advice_with_caveat(advice: &Advice, layout: Layout, caveat: Option<Message>) -> String {
    let (time, chance) = (
        advice.show(advice.safest.declare),
        advice.percent(advice.safest.guarantee),
    );
    let width = if layout == Layout::Narrow {
        NARROW
    } else {
        900.0
    };
    let (mut figure, mut bottom) =
        Figure::flowing(width, say!("figure-advice", time, chance), advice.on_race());
    if let Some(caveat) = caveat {
        bottom = figure.paragraph(bottom, Label::LEFT, caveat);
    }
    let mut panels = Panels {
        advice,
        figure,
        bottom,
        width,
        x: time_range(advice),
    };
    panels.next_runs();
    panels.guarantees();
    panels.mix();
    panels.figure.finish()
}

struct Panels<'a> {
    advice: &'a Advice,
    figure: Figure,
    /// Where the last panel ended.
    bottom: f64,
    width: f64,
    /// The ends of the time axis, in seconds.
    x: (f64, f64),
}

impl Panels<'_> {
    fn next_runs(&mut self) {
        let runners @ [me, rival] = &self.advice.runners;
        let mine = say!("key-me", best = hundredths(me.best));
        let theirs = if rival.is_stand_in {
            say!("key-stand-in")
        } else {
            say!("key-rival", best = hundredths(rival.best))
        };
        // The rows of past finishes lie under 0%, where no curve can cross them.
        let axes = self.panel(
            say!("panel-next-run"),
            &[(BLUE, mine), (ORANGE, theirs)],
            (-0.2, 1.0),
            210.0,
        );
        self.figure.line(
            [axes.at(self.x.0, 0.0), axes.at(self.x.1, 0.0)],
            "#ccc",
            1.0,
        );
        for ((runner, colour), (width, row)) in runners
            .iter()
            .zip(COLOURS)
            .zip([(3.0, -0.06), (1.8, -0.14)])
        {
            let next = runner.next_run();
            let places = (0..=POINTS)
                .map(|point| self.x.0 + (self.x.1 - self.x.0) * point as f64 / POINTS as f64);
            self.figure.line(
                places.map(|at| axes.at(at, next.chance_within(time_of(at)))),
                colour,
                width,
            );
            for finish in runner.finishes().rev().take(MARKED_FINISHES) {
                let (x, y) = self.place(axes, finish, row);
                if self.shows(finish) {
                    self.figure.line([(x, y - 4.5), (x, y + 4.5)], colour, 1.2);
                } else {
                    self.arrow((x, y), finish, colour);
                }
            }
            if !runner.is_stand_in && self.shows(runner.best) {
                let (x, y) = self.place(axes, runner.best, row);
                self.figure.polygon(
                    [(x - 6.0, y), (x, y - 6.5), (x + 6.0, y), (x, y + 6.5)],
                    colour,
                );
            }
        }
        self.close(axes, say!("axis-time"), UNIT);
        let note = say!("key-marks");
        self.bottom = self
            .figure
            .paragraph(self.bottom, Label::LEFT.coloured(GREY), note);
    }

    fn guarantees(&mut self) {
        let (advice, value) = (self.advice, self.advice.mixes.win_chance);
        let mut keys = vec![
            (
                INK,
                say!("key-safest", time = advice.show(advice.safest.declare)),
            ),
            (GREY, say!("key-mix", chance = advice.percent(value))),
        ];
        keys.extend(advice.declared.map(|declared| {
            (
                BLUE,
                say!("key-declared", time = advice.show(declared.time)),
            )
        }));
        keys.extend(
            advice
                .reply
                .as_ref()
                .map(|reply| (ORANGE, say!("key-against", time = advice.on_habits(reply)))),
        );
        let axes = self.panel(
            say!("panel-guarantee"),
            &keys,
            (0.0, (1.15 * value).clamp(0.05, 1.0)),
            160.0,
        );
        self.figure.line(
            [axes.at(self.x.0, value), axes.at(self.x.1, value)],
            GREY,
            1.0,
        );
        let curve = self.guarantee_curve();
        self.figure.line(
            curve
                .into_iter()
                .map(|(time, chance)| axes.at(time, chance)),
            BLUE,
            2.5,
        );
        self.figure.pill(
            axes.at(advice.safest.declare.seconds(), advice.safest.guarantee),
            (9.0, 9.0),
            INK,
        );
        self.close(axes, say!("axis-declared"), axes.y);
    }

    /// The guarantee over the seconds that are shown. It is level along each stretch.
    fn guarantee_curve(&self) -> Vec<(f64, f64)> {
        let guarantees = &self.advice.guarantees;
        let span =
            |stretch: &Stretch| [stretch.first.declaration.time(), stretch.last].map(Time::seconds);
        let is_shown =
            |stretch: &&Stretch| span(stretch)[0] <= self.x.1 && span(stretch)[1] >= self.x.0;
        let shown: Vec<_> = guarantees.iter().filter(is_shown).collect();
        // A time that I never meet guarantees nothing.
        let hopeless = guarantees
            .first()
            .map(|first| span(first)[0] - self.advice.step.seconds());
        let start = hopeless
            .filter(|&time| time > self.x.0)
            .into_iter()
            .flat_map(|time| [(self.x.0, 0.0), (time, 0.0)]);
        let stride = shown.len().div_ceil(2 * POINTS).max(1);
        let thinned = shown.iter().rev().step_by(stride).rev();
        let ends = |stretch: &&Stretch| {
            span(stretch).map(|time| (time.clamp(self.x.0, self.x.1), stretch.first.win_chance))
        };
        start.chain(thinned.flat_map(ends)).collect()
    }

    fn mix(&mut self) {
        let (shown, hidden): (Vec<_>, Vec<_>) = self
            .advice
            .mixes
            .strategy
            .iter()
            .copied()
            .partition(|share| self.shows(share.declare));
        // Whole steps a bar, so that no bar holds more declarations than its neighbour.
        let step = self.advice.step.seconds();
        let steps = ((self.x.1 - self.x.0) / (self.width / 14.0) / step).ceil();
        let bar_of = |declare: Time| ((declare.seconds() / step).round() / steps).floor();
        let bars: Vec<(f64, f64)> = shown
            .chunk_by(|a, b| bar_of(a.declare) == bar_of(b.declare))
            .map(|bar| {
                (
                    bar_of(bar[0].declare),
                    bar.iter().map(|share| share.probability).sum(),
                )
            })
            .collect();
        let tallest = bars.iter().map(|&(_, chance)| chance).fold(0.01, f64::max);
        let axes = self.panel(
            say!("panel-mix"),
            &[],
            (0.0, (1.1 * tallest).min(1.0)),
            140.0,
        );
        for (bar, chance) in bars {
            let edges = [0.05, 0.95].map(|edge| ((bar + edge) * steps - 0.5) * step);
            let [left, right] = edges.map(|at| at.clamp(self.x.0, self.x.1));
            self.figure
                .rect(axes.at(left, 0.0), axes.at(right, chance), BLUE);
        }
        self.close(axes, say!("axis-declared"), axes.y);
        let beyond: f64 = hidden.iter().map(|share| share.probability).sum();
        if beyond >= 0.01 {
            let note = say!("mix-off-scale", share = self.advice.percent(beyond));
            self.figure
                .paragraph(self.bottom, Label::LEFT.coloured(GREY), note);
        }
    }

    /// Starts a panel under the last, with its name and its legend.
    fn panel(
        &mut self,
        name: Message,
        keys: &[(&str, Message)],
        y: (f64, f64),
        height: f64,
    ) -> Axes {
        let mut top = self.figure.paragraph(
            self.bottom + 14.0,
            Label {
                size: 14.0,
                ..Label::LEFT
            },
            name,
        );
        if !keys.is_empty() {
            top = self.figure.legend(top, keys);
        }
        Axes {
            corner: (60.0, top + 12.0),
            size: (self.width - 88.0, height),
            x: self.x,
            y,
        }
    }

    /// Draws a panel's axes, and the declarations that were asked about.
    fn close(&mut self, axes: Axes, x_name: Message, labelled: (f64, f64)) {
        let declared = self.advice.declared.map(|declared| (declared.time, BLUE));
        for (time, colour) in declared
            .into_iter()
            .chain(against(self.advice).iter().map(|&time| (time, ORANGE)))
        {
            let (top, bottom) = (
                self.place(axes, time, axes.y.1),
                self.place(axes, time, axes.y.0),
            );
            if self.shows(time) {
                self.figure.dashed([top, bottom], colour)
            } else {
                self.arrow(top, time, colour)
            }
        }
        let ticks = time_ticks(self.x, axes.size.0 / 80.0);
        axes.draw(
            &mut self.figure,
            (x_name, ticks),
            ("", percent_ticks(labelled)),
        );
        self.bottom = axes.corner.1 + axes.size.1 + 46.0;
    }

    fn shows(&self, time: Time) -> bool {
        (self.x.0..=self.x.1).contains(&time.seconds())
    }

    /// A time off the scale goes to the nearer edge.
    fn place(&self, axes: Axes, time: Time, y: f64) -> Point {
        axes.at(time.seconds().clamp(self.x.0, self.x.1), y)
    }

    /// Points from the edge to a time that is off the scale.
    fn arrow(&mut self, (x, y): Point, time: Time, colour: &str) {
        let tip = if time.seconds() < self.x.0 { -8.0 } else { 8.0 };
        self.figure
            .polygon([(x, y - 4.5), (x + tip, y), (x, y + 4.5)], colour);
    }
}

fn time_of(seconds: f64) -> Time {
    Time::from_nanos((seconds * SECOND as f64).round() as u64)
}

/// The seconds to show: the safest time and the bulk of both runners' finishes, and as much of the
/// rest as does not squeeze those.
fn time_range(advice: &Advice) -> (f64, f64) {
    let quantiles = |shares: [f64; 2]| {
        advice
            .runners
            .iter()
            .flat_map(move |runner| shares.map(|share| runner.finish_quantile(share)))
    };
    let safest = advice.safest.declare.seconds();
    let widen = |(from, to): (f64, f64), time: f64| (from.min(time), to.max(time));
    let (from, to) = quantiles([0.1, 0.7])
        .map(Time::seconds)
        .fold((safest, safest), widen);
    let bulk = (to - from).max(0.01 * safest);
    let within =
        |room: f64| move |time: Time| time.seconds().clamp(from - room * bulk, to + room * bulk);

    let mix = advice.mixes.strategy.iter().map(|share| share.declare);
    let tails = quantiles([0.01, 0.99])
        .chain(advice.runners.iter().map(|runner| runner.best))
        .chain(mix);
    let asked = advice
        .declared
        .map(|declared| declared.time)
        .into_iter()
        .chain(against(advice).iter().copied());
    let (from, to) = tails
        .map(within(TAIL_ROOM))
        .chain(asked.map(within(ASKED_ROOM)))
        .fold((from, to), widen);
    let margin = (0.04 * (to - from)).max(advice.step.seconds()).max(1e-3);
    ((from - margin).max(0.0), to + margin)
}

/// At most `most` ticks, at a distance that reads well on a clock.
fn time_ticks(range: (f64, f64), most: f64) -> Ticks {
    let least = (range.1 - range.0) / most;
    let on_clock = [
        5.0, 10.0, 15.0, 30.0, 60.0, 120.0, 300.0, 600.0, 900.0, 1800.0, 3600.0,
    ];
    let round_at_least = |least: f64| round_step((0.0, 7.0 * least));
    let step = match on_clock.into_iter().find(|&step| step >= least) {
        _ if least <= 2.0 => round_at_least(least),
        Some(step) => step,
        None => 3600.0 * round_at_least(least / 3600.0),
    };
    ticks_every(step, range, |at| {
        format!("{:.*}", decimals(time_of(step)) as usize, time_of(at))
    })
}

/// The rival's declarations that were asked about.
fn against(advice: &Advice) -> &[Time] {
    advice.reply.as_ref().map_or(&[], |reply| &reply.against)
}
