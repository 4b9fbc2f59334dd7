use oddsmith_core::armageddon::{Declaration, Matchup, Time};

use super::time_axis::{self, time_of};
use crate::armageddon::advice::Advice;
use crate::armageddon::words::rough_percent;
use crate::figure::{
    Axes, BLUE, Figure, GREY, INK, Label, Layout, NARROW, ORANGE, Point, UNIT, percent_ticks,
};
use crate::{Result, memory};

const POINTS: usize = 400;
/// Only this many of a runner's latest finishes are marked.
const MARKED_FINISHES: usize = 50;
const COLOURS: [&str; 2] = [BLUE, ORANGE];

impl Advice<'_> {
    /// As SVG, three panels over one time axis: both runners' times, the guarantee, and the mix.
    pub fn figure(&self, layout: Layout) -> Result<String> {
        let (declare, guarantee) = (self.show(self.safest.declare), rough_percent(self.safest.guarantee));
        let title = format!("The safest time to declare is {declare}, which guarantees {guarantee}");
        let width = if layout == Layout::Narrow { NARROW } else { 900.0 };
        let (figure, bottom) = Figure::flowing(width, &title, &self.on_race());
        let mut panels = Panels { advice: self, figure, bottom, width, x: time_axis::range(self) };
        panels.next_runs();
        panels.guarantees()?;
        panels.mix();
        Ok(panels.figure.finish())
    }
}

struct Panels<'a> {
    advice: &'a Advice<'a>,
    figure: Figure,
    /// Where the last panel ended.
    bottom: f64,
    width: f64,
    /// In seconds.
    x: (f64, f64),
}

impl Panels<'_> {
    fn next_runs(&mut self) {
        let runners = self.advice.runners;
        let key = |name: &str, at: usize| match runners[at] {
            runner if runner.is_double => (COLOURS[at], format!("{name}, like you")),
            runner => (COLOURS[at], format!("{name}, best {:.2}", runner.best)),
        };
        // The rows of past finishes lie under 0%, where no curve can cross them.
        let axes = self.panel(
            "Chance that the next run finishes within a time",
            &[key("You", 0), key("Rival", 1)],
            (-0.2, 1.0),
            210.0,
        );
        self.figure.line([axes.at(self.x.0, 0.0), axes.at(self.x.1, 0.0)], "#ccc", 1.0);
        for ((runner, colour), (width, row)) in
            runners.into_iter().zip(COLOURS).zip([(3.0, -0.06), (1.8, -0.14)])
        {
            let next = runner.next_run();
            let places =
                (0..=POINTS).map(|point| self.x.0 + (self.x.1 - self.x.0) * point as f64 / POINTS as f64);
            self.figure.line(places.map(|at| axes.at(at, next.chance_within(time_of(at)))), colour, width);
            for &finish in runner.finishes().iter().rev().take(MARKED_FINISHES) {
                let (x, y) = self.place(axes, finish, row);
                if self.shows(finish) {
                    self.figure.line([(x, y - 4.5), (x, y + 4.5)], colour, 1.2);
                } else {
                    self.arrow((x, y), finish, colour);
                }
            }
            if !runner.is_double && self.shows(runner.best) {
                let (x, y) = self.place(axes, runner.best, row);
                self.figure.polygon([(x - 6.0, y), (x, y - 6.5), (x + 6.0, y), (x, y + 6.5)], colour);
            }
        }
        self.close(axes, "Time", UNIT);
        let note = "Strokes are the latest finishes, diamonds the bests, and arrows finishes off the scale.";
        self.bottom = self.figure.paragraph(self.bottom, Label::LEFT.coloured(GREY), note);
    }

    fn guarantees(&mut self) -> Result<()> {
        let (advice, value) = (self.advice, self.advice.mixes.win_chance);
        let mut keys = vec![
            (INK, format!("Safest: {}", advice.show(advice.safest.declare))),
            (GREY, format!("The random mix: {}", rough_percent(value))),
        ];
        keys.extend(
            advice.declared.map(|declared| (BLUE, format!("You declare {}", advice.show(declared.time)))),
        );
        keys.extend(
            advice.reply.map(|reply| (ORANGE, format!("The rival declares {}", advice.show(reply.against)))),
        );
        let axes = self.panel(
            "Win chance that a declaration guarantees",
            &keys,
            (0.0, (1.15 * value).clamp(0.05, 1.0)),
            160.0,
        );
        self.figure.line([axes.at(self.x.0, value), axes.at(self.x.1, value)], GREY, 1.0);
        let curve = self.guarantee_curve()?;
        self.figure.line(curve.into_iter().map(|(time, chance)| axes.at(time.seconds(), chance)), BLUE, 2.5);
        self.figure.pill(axes.at(advice.safest.declare.seconds(), advice.safest.guarantee), (9.0, 9.0), INK);
        self.close(axes, "Time declared", axes.y);
        Ok(())
    }

    fn guarantee_curve(&self) -> Result<Vec<(Time, f64)>> {
        let ([me, rival], step) = (self.advice.runners, self.advice.step);
        let matchup = Matchup::new(me.next_run(), rival.next_run());
        let mut declarations = memory::filled(matchup.game_len(), Declaration::EMPTY)?;
        let game = matchup.game(step, &mut declarations)?;
        let rows = game.guarantees().map(|choice| (choice.declaration.time(), choice.win_chance));
        let mut curve: Vec<_> = rows.filter(|&(time, _)| self.shows(time)).collect();
        if curve.len() > POINTS {
            return Ok(curve.iter().copied().step_by(curve.len().div_ceil(POINTS)).collect());
        }
        // The game lists only the times at which a chance changes. Between them the curve is level.
        let steps = |seconds: f64| seconds / step.seconds();
        let ends = [steps(self.x.0).ceil() as u64, steps(self.x.1).floor() as u64];
        let rows = curve.iter().map(|(time, _)| time.nanos() / step.nanos());
        let beside = rows.flat_map(|row| [row.saturating_sub(1), row + 1]).chain(ends);
        let mut times: Vec<_> =
            beside.map(|row| Time::from_nanos(row.saturating_mul(step.nanos()))).collect();
        times.retain(|&time| self.shows(time) && curve.binary_search_by_key(&time, |row| row.0).is_err());
        curve.extend(times.into_iter().map(|time| (time, game.guarantee(&matchup.declaration(time)))));
        curve.sort_by_key(|&(time, _)| time);
        Ok(curve)
    }

    fn mix(&mut self) {
        let (shown, hidden): (Vec<_>, Vec<_>) =
            self.advice.mixes.strategy.iter().copied().partition(|share| self.shows(share.declare));
        // Whole steps a bar, so that no bar holds more declarations than its neighbour.
        let step = self.advice.step.seconds();
        let steps = ((self.x.1 - self.x.0) / (self.width / 14.0) / step).ceil();
        let bar_of = |declare: Time| ((declare.seconds() / step).round() / steps).floor();
        let bars: Vec<(f64, f64)> = shown
            .chunk_by(|a, b| bar_of(a.declare) == bar_of(b.declare))
            .map(|bar| (bar_of(bar[0].declare), bar.iter().map(|share| share.probability).sum()))
            .collect();
        let tallest = bars.iter().map(|&(_, chance)| chance).fold(0.01, f64::max);
        let axes = self.panel(
            "How often the random mix declares a time",
            &[],
            (0.0, (1.1 * tallest).min(1.0)),
            140.0,
        );
        for (bar, chance) in bars {
            let edges = [0.05, 0.95].map(|edge| ((bar + edge) * steps - 0.5) * step);
            let [left, right] = edges.map(|at| at.clamp(self.x.0, self.x.1));
            self.figure.rect(axes.at(left, 0.0), axes.at(right, chance), BLUE);
        }
        self.close(axes, "Time declared", axes.y);
        let beyond: f64 = hidden.iter().map(|share| share.probability).sum();
        if beyond >= 0.01 {
            let note = format!("Another {} of the mix is off the scale.", rough_percent(beyond));
            self.figure.paragraph(self.bottom, Label::LEFT.coloured(GREY), &note);
        }
    }

    /// Starts a panel under the last, with its name and its legend.
    fn panel(&mut self, name: &str, keys: &[(&str, String)], y: (f64, f64), height: f64) -> Axes {
        let mut top = self.figure.paragraph(self.bottom + 14.0, Label { size: 14.0, ..Label::LEFT }, name);
        if !keys.is_empty() {
            top = self.figure.legend(top, keys);
        }
        Axes { corner: (60.0, top + 12.0), size: (self.width - 88.0, height), x: self.x, y }
    }

    /// Draws a panel's axes, and the declarations that were asked about.
    fn close(&mut self, axes: Axes, x_name: &str, labelled: (f64, f64)) {
        let declared = self.advice.declared.map(|declared| (declared.time, BLUE));
        for (time, colour) in
            declared.into_iter().chain(self.advice.reply.map(|reply| (reply.against, ORANGE)))
        {
            let (top, bottom) = (self.place(axes, time, axes.y.1), self.place(axes, time, axes.y.0));
            if self.shows(time) {
                self.figure.dashed([top, bottom], colour)
            } else {
                self.arrow(top, time, colour)
            }
        }
        let ticks = time_axis::ticks(self.x, axes.size.0 / 80.0);
        axes.draw(&mut self.figure, (x_name, ticks), ("", percent_ticks(labelled)));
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
        self.figure.polygon([(x, y - 4.5), (x + tip, y), (x, y + 4.5)], colour);
    }
}
