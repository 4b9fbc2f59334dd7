//! `oddsmith guess`.

mod csv;
mod play;
mod report;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use clap::ArgGroup;
use oddsmith_core::Watch;
use oddsmith_library::guess::{Method, Request, View, costs};
use oddsmith_library::history::Reading;
use oddsmith_library::{Encoding, number};

use crate::output::{self, Format};
use crate::plot::{SvgPath, svg_path};
use crate::progress::Progress;
use crate::{flags, input};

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
  oddsmith guess --costs prices.csv";

#[derive(Clone, Copy, clap::ValueEnum)]
enum MethodName {
    /// Fill every interval's cost; up to 20,000 numbers
    Table,
    /// Search with no table; any range, but not --costs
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
    /// The column of --costs to read, by header or number
    #[arg(long, requires = "costs", conflicts_with = "high")]
    column: Option<String>,
    /// The encoding of --costs, such as shift_jis, if it is not UTF-8 and has no byte-order mark
    #[arg(long, value_name = "LABEL", requires = "costs", conflicts_with = "high")]
    encoding: Option<Encoding>,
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
}

impl Args {
    pub fn run(self, format: Format) -> Result<()> {
        if self.csv {
            ensure!(format != Format::Json, "choose one of --csv and --json");
            let listings = [self.openings, self.list, self.table].into_iter().filter(|&asked| asked);
            ensure!(listings.count() == 1, "--csv needs exactly one of --openings, --list and --table");
        }
        if let Some(figure) = &self.plot {
            figure.check(self.costs.as_deref())?;
        }
        let answer = self.request()?.solve(&watcher, |solved| {
            let mut answer = solved.answer()?;
            if let Some((path, svg)) =
                self.plot.as_ref().zip(answer.table_figure.as_ref().or(answer.tree_figure.as_ref()))
            {
                path.save(svg)?;
            }
            if self.play {
                answer.paid = Some(play::play(solved, answer.cost, format)?);
            } else if self.challenge {
                answer.paid = Some(play::challenge(solved, format)?);
            }
            anyhow::Ok(answer)
        })?;
        if self.csv { output::print(|out| csv::write(out, &answer)) } else { format.print(&answer) }
    }

    fn request(&self) -> Result<Request> {
        let mut request = match &self.costs {
            Some(path) => Request::priced(self.prices(path)?).with_context(|| input::name(path))?,
            None => Request::range(self.from, self.high.unwrap_or_default())?,
        };
        match self.method {
            Some(MethodName::Table) => request.set_method(Method::Table)?,
            Some(MethodName::Search) => request.set_method(Method::Search)?,
            None => {}
        }
        if let Some(secret) = self.secret {
            request.set_secret(secret, self.guesses.clone())?;
        }
        let draws = self.plot.is_some();
        for (asked, view, instead) in [
            (self.openings, View::Openings, "try one first guess with --challenge"),
            (self.tree, View::Tree, "follow one branch with --secret or --play"),
            (self.list, View::List, "add them up with --sum"),
            (self.sum, View::Sum, "leave --sum out to get the cost of this one range"),
            (self.table, View::Table, "get its first row with --list"),
            (draws && self.table, View::TableFigure, "get its first row with --list"),
            (draws && !self.table, View::TreeFigure, "use --tree, --secret or --play"),
        ] {
            if asked {
                request.show(view).map_err(|error| anyhow!("{error}; {instead}"))?;
            }
        }
        Ok(request)
    }

    fn prices(&self, path: &Path) -> Result<Vec<u64>> {
        ensure!(
            !((self.play || self.challenge) && input::is_stdin(path)),
            "a game reads standard input, so --costs needs a file"
        );
        let mut reading = Reading::default();
        reading.column = self.column.clone();
        reading.encoding = self.encoding.unwrap_or_default();
        let (prices, notes) =
            costs::read(&input::read(path)?, &reading).with_context(|| input::name(path))?;
        for note in notes {
            output::warn(format_args!("{}: {note}{}", input::name(path), flags::cure(note.cure())));
        }
        Ok(prices)
    }
}

fn watcher(total: u64) -> Box<dyn Watch> {
    Box::new(Progress::new(total))
}
