use heapless::Vec;
use oddsmith_core::frog::{Croak, EULER_CROAKS, Fixed, Frog};
use oddsmith_core::{Error, Watch};

use crate::console::Console;
use crate::editor::MAX_LINE;
use crate::failure::Failure;
use crate::words::Decimal;

const SQUARES: usize = 500;

#[inline(never)]
pub fn chance(console: &mut Console) -> Result<(), Failure> {
    let typed = console
        .arguments()
        .flat_map(str::chars)
        .map(Croak::try_from)
        .collect::<Result<Vec<_, MAX_LINE>, _>>()?;
    let croaks = if typed.is_empty() { &EULER_CROAKS[..] } else { &typed };
    let mut frog = Frog::<SQUARES>::new();
    match frog.exact(croaks) {
        Ok(chance) => console.say(format_args!("fraction={}/{}", chance.numerator, chance.denominator)),
        Err(Error::Overflow) => {
            let mut pass = frog.listen()?;
            for &croak in croaks {
                if !console.watch().proceed(1) {
                    return Err(Error::Stopped.into());
                }
                pass.hear(croak)?;
            }
            say_bounds(console, &pass)?;
        }
        Err(error) => return Err(error.into()),
    }
    Ok(())
}

/// Each P or N is answered as it is typed, with no need for Enter.
#[inline(never)]
pub fn listen(console: &mut Console) -> Result<(), Failure> {
    console.no_arguments()?;
    let mut frog = Frog::<SQUARES>::new();
    let mut pass = frog.listen()?;
    console.say(format_args!("Type P or N for each croak; quit ends."));
    let mut heard = 0_u32;
    loop {
        console.read_reply("listen> ", |typed| matches!(typed, "p" | "n"))?;
        match console.line() {
            "" => continue,
            "p" => pass.hear(Croak::P)?,
            "n" => pass.hear(Croak::N)?,
            _ => {
                console.complain("a croak must be P or N, so that line was not heard; quit ends");
                continue;
            }
        }
        heard += 1;
        console.put(format_args!("croaks={heard} square={} ", pass.likeliest_square().ok_or(Error::NoPath)?));
        say_bounds(console, &pass)?;
    }
}

fn say_bounds(console: &mut Console, pass: &Fixed) -> Result<(), Failure> {
    let bounds = pass.bounds().ok_or(Error::NoPath)?;
    let [lower, upper] = Decimal::enclosing(bounds.log10_lower, bounds.log10_upper);
    console.say(format_args!("log10_lower={lower} log10_upper={upper}"));
    Ok(())
}
