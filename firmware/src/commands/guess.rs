use oddsmith_core::guess::{Hint, Round, Search, Solver, Span, TableBuffer, table_len};

use crate::console::Console;
use crate::failure::Failure;

const TABLE_UP_TO: usize = 100;
const USAGE: Failure =
    Failure::Refused("give a whole number from 1 to 10^17, or a low and a high one: guess 10");

type Job = fn(&mut Console, &dyn Solver, &str) -> Result<(), Failure>;

pub fn cost(console: &mut Console) -> Result<(), Failure> {
    solve(console, |console, solver, method| {
        let span = solver.span();
        let (cost, first, bisection) =
            (solver.cost(span)?, solver.best_guess(span)?, solver.bisection_cost()?);
        console
            .say(format_args!("cost={cost} first_guess={first} bisection_cost={bisection} method={method}"));
        Ok(())
    })
}

pub fn play(console: &mut Console) -> Result<(), Failure> {
    solve(console, |console, solver, _| {
        let mut round = Round::new(solver);
        let mut guess = round.best_guess()?;
        while round.remaining().count() > 1 {
            console.say(format_args!("guess={guess} (higher, lower or yes)"));
            console.read_reply("play> ", |_| false)?;
            let missed = match console.line() {
                "y" | "yes" => break,
                "h" | "higher" => round.miss(guess, Hint::Higher).map_err(|_| "no higher number is left"),
                "l" | "lower" => round.miss(guess, Hint::Lower).map_err(|_| "no lower number is left"),
                _ => Err("answer higher, lower or yes; quit ends the game"),
            };
            match missed {
                Ok(()) => guess = round.best_guess()?,
                Err(message) => console.complain(message),
            }
        }
        console.say(format_args!("secret={guess} paid={}", round.paid()));
        Ok(())
    })
}

fn solve(console: &mut Console, job: Job) -> Result<(), Failure> {
    let span = span(console.arguments())?;
    if span.high() <= TABLE_UP_TO as u64 {
        return with_table(console, span, job);
    }
    let watch = console.watch();
    job(console, &Search::new(span, &watch), "search")
}

#[inline(never)]
fn with_table(console: &mut Console, span: Span, job: Job) -> Result<(), Failure> {
    let mut buffer = TableBuffer::<u16, { table_len(TABLE_UP_TO) }>::new();
    job(console, &buffer.solve(span)?, "table")
}

fn span<'a>(words: impl Iterator<Item = &'a str>) -> Result<Span, Failure> {
    let mut numbers = words.map(|word| word.parse().ok().filter(|&number| number <= Span::MAX));
    match [numbers.next(), numbers.next(), numbers.next()] {
        [Some(Some(high)), None, _] => Ok(Span::new(1, high)?),
        [Some(Some(low)), Some(Some(high)), None] => Ok(Span::new(low, high)?),
        _ => Err(USAGE),
    }
}
