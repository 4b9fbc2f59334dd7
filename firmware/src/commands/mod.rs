//! The console's commands.
//!
//! Each solver's buffers are locals of a function that is never inlined, so they all share the
//! stack as one work area.

mod armageddon;
mod empirical;
mod frog;
mod guess;
mod trend;

use crate::console::Console;
use crate::failure::Failure;

const HELP: &str = "\
guess [LOW] HIGH           the least budget that finds a number, up to 10^17\r
play [LOW] HIGH            it guesses; you answer higher, lower or yes\r
armageddon [A [B]]         equal skill: the safest declaration, or the odds of A\r
advise trend T.. [vs T..]  what to declare, by recent form; oldest run first\r
advise T.. vs T..          the same, if every run is as likely; DNF is allowed\r
frog [CROAKS]              the chance of letters P and N, on 500 squares\r
listen                     type croaks, and see where the frog probably is\r
stats                      the last command's ticks, and the stack never used\r
crash                      cause a fault, to see the restart\r
Ctrl-C stops a job, and leaves play and listen.";

const NO_STEADY: Failure = Failure::Refused(
    "the console has no steady model; use advise trend, or --model steady on a computer",
);

type Handler = fn(&mut Console) -> Result<(), Failure>;

pub fn run(console: &mut Console) -> Result<(), Failure> {
    let handler: Handler = match console.line().split(' ').next().unwrap_or_default() {
        "" => return Ok(()),
        "guess" => guess::cost,
        "play" => guess::play,
        "armageddon" => armageddon::equal_skill,
        "advise" => match console.arguments().next() {
            Some("trend") => trend::advise,
            Some("steady") => return Err(NO_STEADY),
            _ => empirical::advise,
        },
        "frog" => frog::chance,
        "listen" => frog::listen,
        "help" | "?" => help,
        "stats" => stats,
        "crash" => crash,
        _ => return Err(Failure::Refused("unknown command; type help")),
    };
    handler(console)
}

fn help(console: &mut Console) -> Result<(), Failure> {
    console.say(format_args!("{HELP}"));
    Ok(())
}

fn stats(console: &mut Console) -> Result<(), Failure> {
    console.no_arguments()?;
    let measured = console.system.ticks().and(console.system.stack_free());
    let ticks = console.last_ticks.unwrap_or(0);
    let stack_free = measured.ok_or(Failure::Refused("this board has no stats"))?;
    console.say(format_args!("ticks={ticks} stack_free={stack_free}"));
    Ok(())
}

fn crash(console: &mut Console) -> Result<(), Failure> {
    console.no_arguments()?;
    console.system.crash();
    Err(Failure::Refused("this board cannot crash on request"))
}
