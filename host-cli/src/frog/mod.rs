//! `oddsmith frog`.

mod report;

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use oddsmith_core::frog::{MAX_CROAKS, MAX_SQUARES, Moves, Truth};
use oddsmith_library::Input;
use oddsmith_library::frog::{self, Frog, Limits, Marks, Request};
use oddsmith_library::parse::number;
use oddsmith_library::present::figure::{self, Layout};

use crate::output::Format;
use crate::plot::{SvgPath, svg_path};
use crate::{flags, input, progress};

const EXAMPLES: &str = "\
Examples:
  oddsmith frog --naive
  oddsmith frog PPNPN --squares 30 --truth 3/4 --start 7
  oddsmith frog PPNPN --trace
  oddsmith frog PPNPN --locate --at 3 --path
  oddsmith frog PNPPN --squares 10 --marks 1,2,9 --moves 1:1:8 --ring --locate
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
    #[arg(long, value_name = "N", value_parser = frog::squares, default_value = "500")]
    squares: usize,
    /// The squares on which the frog should croak P, such as 1,4,20-29 [default: the primes]
    #[arg(long, value_name = "LIST", value_parser = frog::marks)]
    marks: Option<Marks>,
    /// The chance that a croak is true
    #[arg(long, value_name = "RATIO", value_parser = frog::truth, default_value = "2/3")]
    truth: Truth,
    /// That chance on the squares that are not marked [default: as --truth]
    #[arg(long, value_name = "RATIO", value_parser = frog::truth)]
    truth_elsewhere: Option<Truth>,
    /// Whole-number weights for a jump left, staying, and a jump right
    #[arg(long, value_name = "L:S:R", value_parser = frog::moves, default_value = "1:0:1")]
    moves: Moves,
    /// Make the two ends neighbours; otherwise a jump off an end goes inward
    #[arg(long)]
    ring: bool,
    /// The first square [default: any, equally likely]
    #[arg(long, value_name = "SQUARE", value_parser = number::up_to::<MAX_SQUARES>)]
    start: Option<usize>,
    /// How to compute the chance [default: exact while that is quick, then float; fixed for --moves and --ring]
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
    /// Follow the chance and the likeliest square croak by croak, for up to 1,000,000 croaks
    #[arg(long)]
    trace: bool,
    /// Make up T croaks of a random frog instead
    #[arg(
        long, value_name = "T", value_parser = number::up_to::<MAX_CROAKS>,
        conflicts_with_all = ["croaks", "file", "method", "naive", "locate", "at", "path", "trace", "plot"],
    )]
    simulate: Option<usize>,
    /// Repeat the same --simulate
    #[arg(long, value_name = "N", value_parser = number::whole)]
    seed: Option<u64>,
    /// Draw where the frog probably was, with its likeliest path
    #[arg(long, value_name = "FILE.svg", value_parser = svg_path)]
    plot: Option<SvgPath>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Method {
    /// The fraction; squares × croaks² up to 1e13. It takes no --moves or --ring
    Exact,
    /// Sure bounds, from integers alone; squares × croaks up to 2e10
    Fixed,
    /// The logarithm to nine digits, fastest; squares × croaks up to 1e11
    Float,
}

impl Args {
    pub fn run(self, format: Format) -> Result<()> {
        let frog = Frog::new(self.squares, self.truth, self.start)?;
        let frog = frog.marked(self.marks.clone(), self.truth_elsewhere);
        let frog = frog
            .map_err(|error| anyhow!(flags::explain(&error)))?
            .moving(self.moves, self.ring);
        if let Some(length) = self.simulate {
            return format
                .print(&frog.simulate(length, self.seed.unwrap_or_else(|| fastrand::u64(..)))?);
        }
        ensure!(self.seed.is_none(), "--seed only goes with --simulate");
        if let Some(plot) = &self.plot {
            plot.check(self.input())?;
        }
        let croaks = match self.input() {
            Some(path) => Some(input::read(path)?),
            None => (!self.croaks.is_empty()).then(|| self.croaks.join(" ").into_bytes()),
        };
        let report = frog::answer(&self.request(&frog, croaks.as_deref()), &progress::watcher);
        let (answer, _) = flags::accept(report, |diagnostic| {
            self.input()
                .filter(|_| diagnostic.input == Some(Input::Croaks))
                .map(input::name)
        })?;
        if let Some((plot, track)) = self.plot.as_ref().zip(answer.track.as_ref()) {
            plot.save(&figure::track(track, Layout::Wide))?;
        }
        format.print(&answer)
    }

    /// The file that holds the croaks, if one does.
    fn input(&self) -> Option<&Path> {
        self.file
            .as_deref()
            .or((self.croaks == ["-"]).then_some(Path::new("-")))
    }

    fn request<'a>(&self, frog: &'a Frog, croaks: Option<&'a [u8]>) -> Request<'a> {
        let Self {
            naive,
            locate,
            at,
            path,
            trace,
            ..
        } = *self;
        let method = self.method.map(|method| match method {
            Method::Exact => frog::Method::Exact,
            Method::Fixed => frog::Method::Fixed,
            Method::Float => frog::Method::Float,
        });
        Request {
            frog,
            croaks,
            method,
            naive,
            locate,
            at,
            path,
            trace,
            track: self.plot.is_some(),
            limits: Limits::MOST,
        }
    }
}
