//! `oddsmith frog`.

mod chance;
mod croaks;
mod fraction;
mod limits;
mod plot;
mod report;
mod track;

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use oddsmith_core::Error;
use oddsmith_core::frog::{self, Board, MAX_CROAKS, MAX_SQUARES, Truth};

use self::chance::Method;
use self::croaks::Croaks;
use self::limits::Job;
use self::report::{Answer, Simulation};
use crate::output::Format;
use crate::plot::{SvgPath, svg_path};
use oddsmith_library::number;

const EXAMPLES: &str = "\
Examples:
  oddsmith frog --naive
  oddsmith frog PPNPN --squares 30 --truth 3/4 --start 7
  oddsmith frog PPNPN --locate --at 3 --path
  oddsmith frog --simulate 200 --seed 1 | oddsmith frog --file - --plot frog.svg";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, allow_negative_numbers = true)]
pub struct Args {
    /// Up to 10,000,000 letters P and N, in any case [default: Project Euler's PPPPNNPPPNPPNPN]
    croaks: Vec<String>,
    /// Read the croaks from a file; - is standard input
    #[arg(long, conflicts_with = "croaks")]
    file: Option<PathBuf>,
    /// The size of the board, from 2 to 1,000,000
    #[arg(long, value_name = "N", value_parser = squares, default_value = "500")]
    squares: usize,
    /// The chance that a croak is true
    #[arg(long, value_name = "RATIO", value_parser = truth, default_value = "2/3")]
    truth: Truth,
    /// The first square [default: any, equally likely]
    #[arg(long, value_name = "SQUARE", value_parser = number::up_to::<MAX_SQUARES>)]
    start: Option<usize>,
    /// How to compute the chance [default: exact while that is quick, then float]
    #[arg(long)]
    method: Option<Method>,
    /// Also show the wrong answer that takes croaks as independent, for up to 1,000 croaks
    #[arg(long)]
    naive: bool,
    /// Show each square's chance, given all the croaks
    #[arg(long)]
    locate: bool,
    /// The croak at which to locate the frog [default: the last]
    #[arg(long, value_name = "K", value_parser = number::up_to::<MAX_CROAKS>, requires = "locate")]
    at: Option<usize>,
    /// Show a likeliest sequence of squares
    #[arg(long)]
    path: bool,
    /// Make up T croaks of a random frog instead
    #[arg(
        long, value_name = "T", value_parser = number::up_to::<MAX_CROAKS>,
        conflicts_with_all = ["croaks", "file", "method", "naive", "locate", "at", "path", "plot"],
    )]
    simulate: Option<usize>,
    /// Repeat the same --simulate
    #[arg(long, value_name = "N", value_parser = number::whole)]
    seed: Option<u64>,
    /// Draw where the frog probably was, with its likeliest path
    #[arg(long, value_name = "FILE.svg", value_parser = svg_path)]
    plot: Option<SvgPath>,
}

fn squares(text: &str) -> Result<usize, String> {
    let squares = number::up_to::<MAX_SQUARES>(text).ok().filter(|&squares| squares >= 2);
    squares.ok_or(format!("a board has from 2 to {MAX_SQUARES} squares"))
}

fn truth(text: &str) -> Result<Truth, String> {
    match number::ratio(text).map(|(numerator, denominator)| Truth::new(numerator, denominator)) {
        Some(Ok(truth)) => Ok(truth),
        Some(Err(Error::TooLarge)) => {
            Err("the ratio is too fine; give at most 9 decimals, or a fraction such as 2/3".into())
        }
        _ => Err("expected a chance between 0 and 1, such as 2/3, 0.75 or 75%".into()),
    }
}

impl Args {
    pub fn run(self, format: Format) -> Result<()> {
        let mut primes = vec![false; self.squares];
        let mut board = Board::new(&mut primes)?.with_truth(self.truth);
        if let Some(start) = self.start {
            let off_board =
                || format!("--start {start} is off the board; give a square from 1 to {}", self.squares);
            board = board.starting_on(start).ok().with_context(off_board)?;
        }
        if let Some(length) = self.simulate {
            let mut rng = self.seed.map_or_else(fastrand::Rng::new, fastrand::Rng::with_seed);
            let hops = frog::simulate(board, |bound| rng.u32(..bound)).take(length);
            let (squares, croaks) = hops.map(|(square, croak)| (square as u32, char::from(croak))).unzip();
            return format.print(&Simulation { croaks, squares });
        }
        ensure!(self.seed.is_none(), "--seed only goes with --simulate");
        let croaks = Croaks::read(&self.croaks, self.file.as_deref())?;
        format.print(&self.answer(&board, &croaks)?)
    }

    fn answer(&self, board: &Board, croaks: &Croaks) -> Result<Answer> {
        let job = Job { squares: self.squares, croaks: croaks.len(), truth: self.truth };
        let method =
            self.method.unwrap_or(if job.is_quick_exactly() { Method::Exact } else { Method::Float });
        let at = self.at.unwrap_or(croaks.len());
        ensure!(at <= croaks.len(), "--at {at} is past the last croak; give one from 1 to {}", croaks.len());
        job.check(method)?;
        if self.naive {
            job.check_naive()?;
        }
        let tracks = self.locate || self.path || self.plot.is_some();
        if tracks {
            job.check(Method::Float)?;
        }

        let chance = chance::compute(method, board, self.truth, croaks)?;
        let mut answer = Answer { job, method, chance, naive: None, location: None, path: None };
        if self.naive {
            answer.naive = Some(chance::naive(board, self.truth, &croaks.to_vec())?);
        }
        if tracks {
            let croaks = croaks.to_vec();
            answer.location = self.locate.then(|| track::location(board, &croaks, at)).transpose()?;
            let path = (self.path || self.plot.is_some()).then(|| track::path(board, &croaks)).transpose()?;
            if let (Some(file), Some(path)) = (&self.plot, &path) {
                file.save(&plot::heat_map(board, &croaks, &path.path)?.finish())?;
            }
            answer.path = path.filter(|_| self.path);
        }
        Ok(answer)
    }
}
