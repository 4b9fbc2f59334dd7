use heapless::Vec;
use oddsmith_core::frog::{Bounds, Croak, EULER_CROAKS, Frog, Listener};
use oddsmith_core::{Error, Watch};

use crate::console::Console;
use crate::editor::MAX_LINE;
use crate::failure::Failure;
use crate::words::{Decimal, Wide};

const SQUARES: usize = 500;

#[inline(never)]
pub fn chance(console: &mut Console) -> Result<(), Failure> {
    let typed = console
        .arguments()
        .flat_map(str::chars)
        .map(Croak::try_from)
        .collect::<Result<Vec<_, MAX_LINE>, _>>()?;
    let croaks = if typed.is_empty() {
        &EULER_CROAKS[..]
    } else {
        &typed
    };
    let mut frog = Frog::<SQUARES>::new();
    match frog.exact(croaks) {
        Ok(chance) => console.say(format_args!(
            "fraction={}/{}",
            Wide(chance.numerator),
            Wide(chance.denominator)
        )),
        Err(Error::Overflow) => {
            let mut pass = frog.listen()?;
            for &croak in croaks {
                if !console.watch().proceed(1) {
                    return Err(Error::Stopped.into());
                }
                pass.hear(croak)?;
            }
            say_bounds(console, pass.bounds())?;
        }
        Err(error) => return Err(error.into()),
    }
    Ok(())
}

/// Each P or N is answered as it is typed, with no need for Enter.
#[inline(never)]
pub fn listen(console: &mut Console) -> Result<(), Failure> {
    console.no_arguments()?;
    let mut frog = Listener::<SQUARES>::new();
    console.say(format_args!("Type P or N for each croak; quit ends."));
    loop {
        console.read_reply("listen> ", |typed| matches!(typed, "p" | "n"))?;
        match console.line() {
            "" => continue,
            "p" => frog.hear(Croak::P)?,
            "n" => frog.hear(Croak::N)?,
            _ => {
                console.complain("a croak must be P or N, so that line was not heard; quit ends");
                continue;
            }
        }
        let likeliest = frog.likeliest().ok_or(Error::NoPath)?;
        let heard = frog.heard();
        let square = likeliest.square;
        let chance = Decimal::chance(likeliest.chance);
        console.put(format_args!(
            "croaks={heard} square={square} chance={chance} "
        ));
        say_bounds(console, frog.bounds())?;
    }
}

fn say_bounds(console: &mut Console, bounds: Option<Bounds>) -> Result<(), Failure> {
    let bounds = bounds.ok_or(Error::NoPath)?;
    let [lower, upper] = Decimal::enclosing(bounds.log10_lower, bounds.log10_upper);
    console.say(format_args!("log10_lower={lower} log10_upper={upper}"));
    Ok(())
}
