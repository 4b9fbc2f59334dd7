//! A field of runners, in sentences.

use crate::armageddon::{Field, LeftOut, Underdogs};
use crate::{Argument, Input, Message, say};

/// A smaller mean gain, in points, rounds to none.
const LEAST_POINTS: f64 = 0.05;

impl Field {
    /// A cell of one of the two tables, in whole percents. It adds up to 100 with its mirror, and is
    /// never 0 or 100, since histories cannot show what is rarer than one in a hundred.
    pub fn cell(table: &[Vec<f64>], row: usize, column: usize) -> u32 {
        let upper = ((100.0 * table[row.min(column)][row.max(column)]).round() as u32).clamp(1, 99);
        if row <= column { upper } else { 100 - upper }
    }

    /// What the rule does for this field.
    pub fn summary(&self) -> Vec<Message> {
        let Underdogs {
            pairs,
            helped,
            gain,
        } = self.underdogs;
        let points = format!("{:.1}", 100.0 * gain.abs());
        let effect = match 100.0 * gain {
            _ if pairs == 0 => return vec![say!("field-is-even")],
            LEAST_POINTS.. => say!("rule-helps-underdogs", points),
            gain if gain > -LEAST_POINTS => say!("rule-is-neutral"),
            _ => say!("rule-hurts-underdogs", points),
        };
        vec![effect, say!("underdogs-helped", helped, pairs)]
    }

    /// Who was left out, if anyone was.
    pub fn on_left_out(&self) -> Option<Message> {
        let named = |runner: &LeftOut| {
            say!(
                "left-out-runner",
                name = &runner.name,
                count = runner.finishes
            )
        };
        // Each of them looks for their own name, so the list is not abridged.
        let names = Argument::List(
            self.left_out
                .iter()
                .map(|runner| named(runner).into())
                .collect(),
        );
        let least = self.least;
        (!self.left_out.is_empty())
            .then(|| say!("field-left-out", least, names, setting = Input::Least))
    }
}
