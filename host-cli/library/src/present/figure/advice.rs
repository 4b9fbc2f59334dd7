//! The figure of the advice.

use oddsmith_core::armageddon::{Stretch, Time};

use super::svg::{
    Axes, BLUE, Figure, GREY, INK, Label, Layout, NARROW, ORANGE, Point, Ticks, UNIT,
    percent_ticks, round_step, ticks_every,
};
use crate::armageddon::{Advice, Profile};
use crate::message::hundredths;
use crate::parse::time::{SECOND, decimals};
use crate::{Message, say};

const POINTS: usize = 400;
/// Only this many of a runner's latest finishes are marked.
const MARKED_FINISHES: usize = 50;
/// Mine, and the rival's. The wider curve lies under the other, so both show where they agree.
const PENS: [Pen; 2] = [
    Pen {
        colour: BLUE,
        width: 3.0,
        row: -0.06,
    },
    Pen {
        colour: ORANGE,
        width: 1.8,
        row: -0.14,
    },
];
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
    let time = advice.show(advice.safest.declare);
    let chance = advice.percent(advice.safest.guarantee);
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

/// How a runner is drawn.
#[derive(Clone, Copy)]
struct Pen {
    colour: &'static str,
    width: f64,
    /// The height of their past finishes, on the axis of chances.
    row: f64,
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
        for (runner, pen) in runners.iter().zip(PENS) {
            self.next_run(axes, runner, pen);
        }
        self.close(axes, say!("axis-time"), UNIT);
        let note = say!("key-marks");
        self.bottom = self
            .figure
            .paragraph(self.bottom, Label::LEFT.coloured(GREY), note);
    }

    /// A runner's curve, and under it their finishes and their best.
    fn next_run(&mut self, axes: Axes, runner: &Profile, pen: Pen) {
        let Pen { colour, width, row } = pen;
        let (from, to) = self.x;
        let next = runner.next_run();
        let mut curve = Vec::new();
        for point in 0..=POINTS {
            let seconds = from + (to - from) * point as f64 / POINTS as f64;
            curve.push(axes.at(seconds, next.chance_within(time_of(seconds))));
        }
        self.figure.line(curve, colour, width);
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
            let diamond = [(x - 6.0, y), (x, y - 6.5), (x + 6.0, y), (x, y + 6.5)];
            self.figure.polygon(diamond, colour);
        }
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
        if let Some(declared) = advice.declared {
            keys.push((
                BLUE,
                say!("key-declared", time = advice.show(declared.time)),
            ));
        }
        if let Some(reply) = &advice.reply {
            keys.push((ORANGE, say!("key-against", time = advice.on_habits(reply))));
        }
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
        let (from, to) = self.x;
        let ends = |stretch: &Stretch| {
            (
                stretch.first.declaration.time().seconds(),
                stretch.last.seconds(),
            )
        };
        let mut curve = Vec::new();
        // A time that I never meet guarantees nothing.
        if let Some(fastest) = self.advice.guarantees.first() {
            let (first, _) = ends(fastest);
            let hopeless = first - self.advice.step.seconds();
            if hopeless > from {
                curve.extend([(from, 0.0), (hopeless, 0.0)]);
            }
        }
        let mut shown: Vec<_> = self.advice.guarantees.iter().collect();
        shown.retain(|stretch| {
            let (first, last) = ends(stretch);
            first <= to && last >= from
        });
        // They are thinned from the end, so that the last one stays.
        let stride = shown.len().div_ceil(2 * POINTS).max(1);
        for stretch in shown.iter().rev().step_by(stride).rev() {
            let (first, last) = ends(stretch);
            curve.push((first.clamp(from, to), stretch.first.win_chance));
            curve.push((last.clamp(from, to), stretch.first.win_chance));
        }
        curve
    }

    fn mix(&mut self) {
        // Whole steps a bar, so that no bar holds more declarations than its neighbour.
        let step = self.advice.step.seconds();
        let steps = ((self.x.1 - self.x.0) / (self.width / 14.0) / step).ceil();
        let mut bars: Vec<(f64, f64)> = Vec::new();
        let mut beyond = 0.0;
        for share in &self.advice.mixes.strategy {
            if !self.shows(share.declare) {
                beyond += share.probability;
                continue;
            }
            let bar = ((share.declare.seconds() / step).round() / steps).floor();
            match bars.last_mut() {
                Some((last, chance)) if *last == bar => *chance += share.probability,
                _ => bars.push((bar, share.probability)),
            }
        }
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
        for (time, colour) in asked(self.advice) {
            let top = self.place(axes, time, axes.y.1);
            let bottom = self.place(axes, time, axes.y.0);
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
    let safest = advice.safest.declare.seconds();
    let (mut low, mut high) = (safest, safest);
    for runner in &advice.runners {
        low = low.min(runner.finish_quantile(0.1).seconds());
        high = high.max(runner.finish_quantile(0.7).seconds());
    }
    let bulk = (high - low).max(0.01 * safest);

    let (mut from, mut to) = (low, high);
    let mut reach_for = |time: Time, room: f64| {
        let seconds = time.seconds().clamp(low - room * bulk, high + room * bulk);
        from = from.min(seconds);
        to = to.max(seconds);
    };
    for runner in &advice.runners {
        reach_for(runner.finish_quantile(0.01), TAIL_ROOM);
        reach_for(runner.finish_quantile(0.99), TAIL_ROOM);
        reach_for(runner.best, TAIL_ROOM);
    }
    for share in &advice.mixes.strategy {
        reach_for(share.declare, TAIL_ROOM);
    }
    for (time, _) in asked(advice) {
        reach_for(time, ASKED_ROOM);
    }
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
    let step = if least <= 2.0 {
        round_at_least(least)
    } else if let Some(step) = on_clock.into_iter().find(|&step| step >= least) {
        step
    } else {
        3600.0 * round_at_least(least / 3600.0)
    };
    ticks_every(step, range, |at| {
        format!("{:.*}", decimals(time_of(step)) as usize, time_of(at))
    })
}

/// The declarations that were asked about, each in its runner's colour.
fn asked(advice: &Advice) -> Vec<(Time, &'static str)> {
    let mut asked = Vec::new();
    if let Some(declared) = advice.declared {
        asked.push((declared.time, BLUE));
    }
    if let Some(reply) = &advice.reply {
        asked.extend(reply.against.iter().map(|&time| (time, ORANGE)));
    }
    asked
}
