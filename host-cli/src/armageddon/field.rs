//! `armageddon field`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use oddsmith_library::armageddon::{self, Field, FieldRequest, Model};
use oddsmith_library::import::File;
use oddsmith_library::message::{hundredths, plain};
use oddsmith_library::parse::number;
use oddsmith_library::present::figure::{self, Layout};
use oddsmith_library::present::rough_percent;

use super::runner::{ReadingArgs, models};
use crate::output::{self, Format, Render, Warned};
use crate::plot::{SvgPath, svg_path};
use crate::{flags, input, progress, reading};

const EXAMPLES: &str = "\
Examples:
  oddsmith armageddon field results.csv --plot field.svg
  oddsmith armageddon field results.xlsx --select 'Any%' --least 10
  oddsmith armageddon field results.csv --knockout --first-to 2
  oddsmith armageddon field entrants.csv --pb-column PB";

/// The tables of a larger field would wrap in a terminal.
const MOST_IN_TABLES: usize = 24;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A sheet of results of up to 256 runners, with their names; - is standard input
    file: PathBuf,
    /// Leave out the runners who have fewer finishes than this, and no best [default: 3]
    #[arg(long, value_name = "N", value_parser = armageddon::last)]
    least: Option<usize>,
    /// Show every pair's chance in a series that the first to N wins takes, for N up to 100
    #[arg(long, value_name = "N", value_parser = number::whole)]
    first_to: Option<u64>,
    /// Show each runner's chance of winning a knockout that the ranking seeds
    #[arg(long)]
    knockout: bool,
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
            first_to: self.first_to,
            knockout: self.knockout,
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
            let [rule, race] = [runner.strength, runner.race_strength].map(Field::cell);
            let [best, typical] = [runner.best, runner.typical].map(hundredths);
            let (finishes, name) = (runner.finishes, plain(&runner.name));
            writeln!(
                out,
                "{rank:4}  {rule:>3}%  {race:>3}%  {finishes:8}  {best:>11}  {typical:>11}  {name}"
            )?;
        }
        write_knockout(out, field)?;
        if field.runners.len() <= MOST_IN_TABLES {
            write_table(out, "under the rule", &field.win_chance)?;
            write_table(out, "in a straight race", &field.race_chance)?;
            if let Some((wins, table)) = field.first_to.zip(field.series_chance.as_ref()) {
                write_table(out, &format!("first to {wins} under the rule"), table)?;
            }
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

fn write_knockout(out: &mut dyn Write, field: &Field) -> io::Result<()> {
    let sentences = field.on_knockout();
    if sentences.is_empty() {
        return Ok(());
    }
    writeln!(out, "\nEach runner's chance of the title:\n")?;
    writeln!(out, "Seed      Rule      Race  Runner")?;
    for (seed, runner) in (1..).zip(&field.runners) {
        let Some(title) = runner.title else { continue };
        let [rule, race] = [title.title_chance, title.race_title_chance]
            .map(|chance| rough_percent(chance).to_string());
        writeln!(
            out,
            "{seed:4}  {rule:>8}  {race:>8}  {}",
            plain(&runner.name)
        )?;
    }
    writeln!(out)?;
    output::lines(out, sentences.iter().map(flags::sentence))
}

fn write_table(out: &mut dyn Write, terms: &str, table: &[Vec<f64>]) -> io::Result<()> {
    write!(
        out,
        "\nThe row's win chance in % against the column, {terms}:\n\nRank"
    )?;
    (1..=table.len()).try_for_each(|rank| write!(out, "{rank:3}"))?;
    for (row, chances) in table.iter().enumerate() {
        write!(out, "\n{:4}", row + 1)?;
        for (column, &chance) in chances.iter().enumerate() {
            if row == column {
                write!(out, "  -")?;
            } else {
                write!(out, "{:>3}", Field::cell(chance))?;
            }
        }
    }
    writeln!(out)
}
