//! `--csv`. Every cell is a whole number or a fixed word, so none needs quotes.

use std::io::{self, Write};

use oddsmith_library::guess::Solution;

pub fn write(out: &mut dyn Write, answer: &Solution) -> io::Result<()> {
    let numbers = answer.span.low()..=answer.span.high();
    if let Some(openings) = &answer.openings {
        writeln!(out, "guess,cost,best")?;
        for opening in &openings.all {
            writeln!(
                out,
                "{},{},{}",
                opening.guess,
                opening.cost,
                openings.is_best(opening)
            )?;
        }
    }
    if let Some(costs) = &answer.costs {
        writeln!(out, "n,cost")?;
        numbers
            .clone()
            .zip(costs)
            .try_for_each(|(high, cost)| writeln!(out, "{high},{cost}"))?;
    }
    if let Some(table) = &answer.table {
        write!(out, "low")?;
        numbers
            .clone()
            .try_for_each(|high| write!(out, ",{high}"))?;
        for (empty, (low, row)) in numbers.zip(table.rows()).enumerate() {
            write!(out, "\n{low}{}", ",".repeat(empty))?;
            row.iter().try_for_each(|cost| write!(out, ",{cost}"))?;
        }
        writeln!(out)?;
    }
    Ok(())
}
