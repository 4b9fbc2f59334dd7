//! `oddsmith guess`.

mod csv;
mod export;
mod play;
mod report;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::ArgGroup;
use oddsmith_library::Input;
use oddsmith_library::guess::{Limits, Method, Numbers, Request, View};
use oddsmith_library::parse::number;
use oddsmith_library::present::figure;

use crate::output::{self, Format};
use crate::plot::{SvgPath, svg_path};
use crate::reading::{Costs, ReadingFlags};
use crate::{flags, input, progress};

const EXAMPLES: &str = "\
Examples:
  oddsmith guess 100
  oddsmith guess 1e17 --from 1e9
  oddsmith guess 10 --openings
  oddsmith guess 10 --challenge
  oddsmith guess 10 --secret 8 --guesses 5,7,9
  oddsmith guess 20 --tree --plot tree.svg
  oddsmith guess 50 --table --csv
  oddsmith guess 200000 --sum
  oddsmith guess --costs prices.csv
  oddsmith guess --costs minutes.csv --pay-all --tree
  oddsmith guess --costs minutes.csv --pay-all --export c > plan.h";

#[derive(Clone, Copy, clap::ValueEnum)]
enum MethodName {
    /// Fill every interval's cost; up to 20,000 numbers
    Table,
    /// Search with no table; any range, but not --costs or --pay-all
    Search,
}

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, allow_negative_numbers = true)]
#[command(group = ArgGroup::new("game").conflicts_with_all(["secret", "tree", "sum", "openings", "list", "table"]))]
pub struct Args {
    /// The highest number, up to 1e17
    #[arg(value_name = "N", value_parser = number::whole, required_unless_present = "costs")]
    high: Option<u64>,
    /// The lowest number
    #[arg(long, value_name = "LOW", value_parser = number::whole, default_value = "1")]
    from: u64,
    /// Number i costs this file's i-th value, for up to 20,000 numbers; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["high", "from"])]
    costs: Option<PathBuf>,
    /// Pay for the right guess too, as for each probe of a real search; up to 20,000 numbers
    #[arg(long)]
    pay_all: bool,
    /// Show what this secret pays
    #[arg(long, value_name = "S", value_parser = number::whole)]
    secret: Option<u64>,
    /// Price this play against --secret, in place of the best one
    #[arg(long, value_name = "A,B,…", value_parser = number::whole, value_delimiter = ',', requires = "secret")]
    guesses: Option<Vec<u64>>,
    /// Show what each first guess costs, and why the best is best; up to 100,000 numbers
    #[arg(long)]
    openings: bool,
    /// Show the whole strategy, with the cost that remains at each guess; up to 100,000 numbers
    #[arg(long)]
    tree: bool,
    /// List the cost of LOW to n, for every n up to N; up to 10,000,000 numbers
    #[arg(long)]
    list: bool,
    /// Add up those costs; up to 100,000,000 numbers
    #[arg(long)]
    sum: bool,
    /// Show the cost of every range as a heat map; up to 2,000 numbers
    #[arg(long)]
    table: bool,
    /// Print one of --openings, --list and --table as CSV
    #[arg(long, conflicts_with_all = ["secret", "tree", "sum", "game"])]
    csv: bool,
    /// Print the plan as source code that needs no library; up to 100,000 numbers
    #[arg(long, value_name = "LANGUAGE")]
    #[arg(conflicts_with_all = ["secret", "openings", "tree", "list", "sum", "table", "csv", "game"])]
    export: Option<export::Language>,
    /// Think of a number, and answer higher, lower or yes
    #[arg(long, group = "game")]
    play: bool,
    /// Do the guessing yourself, against an opponent who always gives the dearest answer
    #[arg(long, group = "game")]
    challenge: bool,
    /// Force one solver
    #[arg(long)]
    method: Option<MethodName>,
    /// Draw the strategy, for up to 1,000 numbers; with --table, draw that instead
    #[arg(long, value_name = "FILE.svg", value_parser = svg_path)]
    plot: Option<SvgPath>,
    #[command(flatten, next_help_heading = "Reading --costs")]
    reading: ReadingFlags<Costs>,
}

impl Args {
    pub fn run(self, format: Format) -> Result<()> {
        if self.csv {
            ensure!(format != Format::Json, "choose one of --csv and --json");
            let listings = [self.openings, self.list, self.table]
                .into_iter()
                .filter(|&asked| asked);
            ensure!(
                listings.count() == 1,
                "--csv needs exactly one of --openings, --list and --table"
            );
        }
        ensure!(
            self.export.is_none() || format != Format::Json,
            "choose one of --export and --json"
        );
        if let Some(figure) = &self.plot {
            figure.check(self.costs.as_deref())?;
        }
        if let Some(setting) = self.reading.options.settings().first() {
            let flag = flags::flag(setting.input, None);
            ensure!(
                self.costs.is_some(),
                "{flag} tells how to read a file, so it needs --costs"
            );
        }
        let is_game = self.play || self.challenge;
        ensure!(
            !(is_game && self.costs.as_deref().is_some_and(input::is_stdin)),
            "a game reads standard input, so --costs needs a file"
        );
        let costs = self.costs.as_deref().map(input::read).transpose()?;
        let (puzzle, _) = flags::accept(self.request(costs.as_deref()).check(), |diagnostic| {
            self.costs
                .as_deref()
                .filter(|_| diagnostic.input == Some(Input::Costs))
                .map(input::name)
        })?;
        let answer = puzzle.solve(&progress::watcher, |solved| {
            let mut answer = solved.answer()?;
            match (&self.plot, &answer.table, &answer.tree) {
                (Some(path), Some(table), _) => path.save(&figure::cost_table(table))?,
                (Some(path), None, Some(tree)) => {
                    path.save(&figure::tree(tree, answer.worst_secret))?
                }
                _ => {}
            }
            // A tree that was only made to be drawn is not printed.
            answer.tree.take_if(|_| !self.tree && self.export.is_none());
            if self.play {
                answer.paid = Some(play::play(solved, answer.cost, format)?);
            } else if self.challenge {
                answer.paid = Some(play::challenge(solved, format)?);
            }
            anyhow::Ok(answer)
        })?;
        if let (Some(language), Some(tree)) = (self.export, &answer.tree) {
            let source = export::source(language, &answer, &tree.nodes);
            output::print(|out| out.write_all(source.as_bytes()))
        } else if self.csv {
            output::print(|out| csv::write(out, &answer))
        } else {
            format.print(&answer)
        }
    }

    fn request<'a>(&self, costs: Option<&'a [u8]>) -> Request<'a> {
        let options = self.reading.options.clone();
        let range = Numbers::Range(self.from, self.high.unwrap_or_default());
        let views = [
            (self.openings, View::Openings),
            (self.tree, View::Tree),
            (self.export.is_some(), View::TreeToExport),
            (self.list, View::List),
            (self.sum, View::Sum),
            (self.table, View::Table),
            (self.plot.is_some() && !self.table, View::TreeToDraw),
        ];
        Request {
            numbers: costs.map_or(range, |bytes| Numbers::Costs(bytes, options.into())),
            method: self.method.map(|method| match method {
                MethodName::Table => Method::Table,
                MethodName::Search => Method::Search,
            }),
            pay_all: self.pay_all,
            secret: self.secret,
            guesses: self.guesses.clone(),
            views: views
                .into_iter()
                .filter_map(|(is_asked, view)| is_asked.then_some(view))
                .collect(),
            limits: Limits::MOST,
        }
    }
}
