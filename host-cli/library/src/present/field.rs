//! A field of runners, in sentences.

use crate::armageddon::{Field, LeftOut, Underdogs};
use crate::message::mirrored_percent;
use crate::present::rough_percent;
use crate::{Argument, Input, Message, say};

/// A smaller mean gain, in points, rounds to none.
const LEAST_POINTS: f64 = 0.05;
/// More runners than this who are left out are only counted.
const MOST_NAMED: usize = 10;

impl Field {
    /// A cell of one of the tables, in whole percents. It adds up to 100 with its mirror, and is
    /// never 0 or 100, since histories cannot show what is rarer than one in a hundred.
    pub fn cell(chance: f64) -> String {
        mirrored_percent(chance.clamp(0.01, 0.99), 0)
    }

    /// How the knockout is played, and who is likeliest to win it, if one was asked about.
    pub fn on_knockout(&self) -> Vec<Message> {
        let titles = self
            .runners
            .iter()
            .filter_map(|runner| Some((&runner.name, runner.title?.title_chance)));
        // Of equals it takes the last, which is then the better seed.
        let Some((name, chance)) = titles.rev().max_by(|one, other| one.1.total_cmp(&other.1))
        else {
            return Vec::new();
        };
        let mut sentences = vec![
            say!("title-favourite", name, chance = rough_percent(chance)),
            say!("knockout-seeds", wins = self.first_to.unwrap_or(1)),
        ];
        let count = self.runners.len().next_power_of_two() - self.runners.len();
        if count > 0 {
            sentences.push(say!("knockout-byes", count));
        }
        sentences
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
        let (least, setting) = (self.least, Input::Least);
        match self.left_out.len() {
            0 => None,
            1..=MOST_NAMED => {
                let names = self.left_out.iter().map(|runner| named(runner).into());
                let names = Argument::List(names.collect());
                Some(say!("field-left-out", least, names, setting))
            }
            count => Some(say!("field-many-left-out", least, count, setting)),
        }
    }
}
