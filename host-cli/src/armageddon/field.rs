//! `armageddon field`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use oddsmith_library::armageddon::{self, Field, FieldRequest, Model};
use oddsmith_library::import::File;
use oddsmith_library::message::{hundredths, plain};
use oddsmith_library::present::figure::{self, Layout};

use super::runner::{ReadingArgs, models};
use crate::output::{self, Format, Render, Warned};
use crate::plot::{SvgPath, svg_path};
use crate::{flags, input, progress, reading};

const EXAMPLES: &str = "\
Examples:
  oddsmith armageddon field results.csv --plot field.svg
  oddsmith armageddon field results.xlsx --select 'Any%' --least 10";

/// The tables of a larger field would wrap in a terminal.
const MOST_IN_TABLES: usize = 24;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A sheet of results of up to 256 runners, with their names; - is standard input
    file: PathBuf,
    /// Leave out the runners who have fewer finishes than this [default: 3]
    #[arg(long, value_name = "N", value_parser = armageddon::last)]
    least: Option<usize>,
    /// How to forecast each runner [default: trend]
    #[arg(long, value_parser = models())]
    model: Option<Model>,
    /// Draw every pair's chance, and what the rule does for the underdogs
    #[arg(long, value_name = "FILE.svg", value_parser = svg_path)]
    plot: Option<SvgPath>,
    #[command(flatten)]
    pub reading: ReadingArgs<reading::Field>,
}

impl Args {
    pub fn run(&self, format: Format) -> Result<()> {
        if let Some(file) = &self.plot {
            file.check([self.file.as_path()])?;
        }
        let file = File::new(input::read(&self.file)?);
        let request = FieldRequest {
            sheet: &file,
            choices: self.reading.choices(self.model),
            least: self.least,
        };
        let report = armageddon::field(&request, &progress::watcher);
        let (answer, warnings) = flags::accept(report, |_| Some(input::name(&self.file)))?;
        if let Some(file) = &self.plot {
            file.save(&figure::field(&answer, Layout::Wide))?;
        }
        format.print(&Warned { answer, warnings })
    }
}

impl Render for Warned<Field> {
    fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        let field = &self.answer;
        if let Some(plan) = &field.reading.plan {
            writeln!(out, "{}\n", flags::sentence(plan))?;
        }
        writeln!(
            out,
            "Each runner's win chance against a random other one:\n"
        )?;
        writeln!(
            out,
            "Rank  Rule  Race  Finishes         Best      Typical  Runner"
        )?;
        for (rank, runner) in (1..).zip(&field.runners) {
            let [rule, race] = [runner.strength, runner.race_strength]
                .map(|chance| (100.0 * chance).clamp(1.0, 99.0));
            let [best, typical] = [runner.best, runner.typical].map(hundredths);
            let (finishes, name) = (runner.finishes, plain(&runner.name));
            writeln!(
                out,
                "{rank:4}  {rule:3.0}%  {race:3.0}%  {finishes:8}  {best:>11}  {typical:>11}  {name}"
            )?;
        }
        if field.runners.len() <= MOST_IN_TABLES {
            write_table(out, "under the rule", &field.win_chance)?;
            write_table(out, "in a straight race", &field.race_chance)?;
        } else {
            writeln!(
                out,
                "\nThe pairs are too many to show here; --json and --plot have them."
            )?;
        }
        writeln!(out)?;
        output::lines(
            out,
            field
                .summary()
                .iter()
                .chain(&field.on_left_out())
                .map(flags::sentence),
        )
    }
}

fn write_table(out: &mut dyn Write, terms: &str, table: &[Vec<f64>]) -> io::Result<()> {
    write!(
        out,
        "\nThe row's win chance in % against the column, {terms}:\n\nRank"
    )?;
    (1..=table.len()).try_for_each(|rank| write!(out, "{rank:3}"))?;
    for row in 0..table.len() {
        write!(out, "\n{:4}", row + 1)?;
        for column in 0..table.len() {
            if row == column {
                write!(out, "  -")
            } else {
                write!(out, "{:3}", Field::cell(table, row, column))
            }?;
        }
    }
    writeln!(out)
}
