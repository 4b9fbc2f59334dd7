use oddsmith_core::guess::{
    Hint, Method, Opening, Round, Search, Solver, Span, TableBuffer, table_len,
};
use oddsmith_core::number::whole;

use crate::console::Console;
use crate::failure::Failure;

const USAGE: Failure =
    Failure::Refused("give a whole number from 1 to 10^17, or a low and a high one: guess 10");

pub fn cost(console: &mut Console) -> Result<(), Failure> {
    let span = span(console.arguments())?;
    let method = Method::choose(span, Method::TABLE_UP_TO);
    let (Opening { cost, guess, .. }, bisection) = match method {
        Method::Table => by_table(span)?,
        _ => solve(&Search::new(span, &console.watch()))?,
    };
    let method = method.name();
    console.say(format_args!(
        "cost={cost} first_guess={guess} bisection_cost={bisection} method={method}"
    ));
    Ok(())
}

#[inline(never)]
fn by_table(span: Span) -> Result<(Opening, u64), Failure> {
    let mut buffer = TableBuffer::<u16, { table_len(Method::TABLE_UP_TO) }>::new();
    solve(&buffer.solve(span)?)
}

/// The best opening, and the cost of bisection.
fn solve(solver: &dyn Solver) -> Result<(Opening, u64), Failure> {
    Ok((
        solver.best_opening(solver.span())?,
        solver.bisection_cost()?,
    ))
}

/// Always by the search: a table would hold the stack that the games need while this waits.
pub fn play(console: &mut Console) -> Result<(), Failure> {
    let watch = console.watch();
    let search = Search::new(span(console.arguments())?, &watch);
    let mut round = Round::new(&search);
    let mut guess = round.best_guess()?;
    while round.remaining().count() > 1 {
        console.say(format_args!("guess={guess} (higher, lower or yes)"));
        console.read_reply("play> ", |_| false)?;
        let missed = match console.line() {
            "y" | "yes" => break,
            "h" | "higher" => round
                .miss(guess, Hint::Higher)
                .map_err(|_| "no higher number is left"),
            "l" | "lower" => round
                .miss(guess, Hint::Lower)
                .map_err(|_| "no lower number is left"),
            _ => Err("answer higher, lower or yes; quit ends the game"),
        };
        match missed {
            Ok(()) => guess = round.best_guess()?,
            Err(message) => console.complain(message),
        }
    }
    console.say(format_args!("secret={guess} paid={}", round.paid()));
    Ok(())
}

fn span<'a>(arguments: impl Iterator<Item = &'a str>) -> Result<Span, Failure> {
    let mut numbers = arguments.map(number);
    match [numbers.next(), numbers.next(), numbers.next()] {
        [Some(high), None, _] => Ok(Span::new(1, high?)?),
        [Some(low), Some(high), None] => Ok(Span::new(low?, high?)?),
        _ => Err(USAGE),
    }
}

fn number(word: &str) -> Result<u64, Failure> {
    let number = whole(word)
        .ok()
        .filter(|&number| number <= Span::MAX)
        .ok_or(USAGE)?;
    // The reply does not repeat the range, so `1,100` must not be taken for the wrong one.
    match word
        .split_once(',')
        .map(|(low, high)| (whole(low), whole(high)))
    {
        Some((Ok(low), Ok(high))) if low <= high && number < 1_000_000 => Err(Failure::Refused(
            "that could be one number or two; leave out the comma, or put a space",
        )),
        _ => Ok(number),
    }
}
