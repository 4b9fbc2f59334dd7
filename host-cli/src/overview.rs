//! Bare `oddsmith`: the three headline answers.

use std::io::{self, Write};

use anyhow::Result;
use oddsmith_core::armageddon::equal;
use oddsmith_core::frog::{EULER_CROAKS, Frog};
use oddsmith_core::guess::{Search, Solver, Span};
use serde::Serialize;

use crate::output::{Format, Render};

#[derive(Serialize)]
struct Overview {
    cost: u64,
    first_guess: u64,
    declare: f64,
    fraction: String,
}

pub fn run(format: Format) -> Result<()> {
    let span = Span::new(1, 10)?;
    let search = Search::new(span, &());
    let chance = Frog::<500>::new().exact(&EULER_CROAKS)?;
    format.print(&Overview {
        cost: search.cost(span)?,
        first_guess: search.best_guess(span)?,
        declare: equal::SAFEST.get(),
        fraction: format!("{}/{}", chance.numerator, chance.denominator),
    })
}

impl Render for Overview {
    fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        let Self {
            cost,
            first_guess,
            declare,
            fraction,
        } = self;
        let croaks: String = EULER_CROAKS.into_iter().map(char::from).collect();
        writeln!(
            out,
            "guess       Finding a number from 1 to 10 costs {cost} at worst. Open with {first_guess}.\n\
             \x20           Try: oddsmith guess 100\n\n\
             armageddon  Against an equal rival, declare the time that you meet with chance {declare:.6}.\n\
             \x20           Try: oddsmith armageddon advise --times 58 55 60 57 56 --rival-times 59 57 61 56 58\n\n\
             frog        The croaks {croaks} have the chance {fraction}.\n\
             \x20           Try: oddsmith frog PPNPN --locate"
        )
    }
}
