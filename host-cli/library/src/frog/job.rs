//! A request, planned as passes that its parts share.

use std::mem;

use oddsmith_core::Watch;
use oddsmith_core::frog::{self, Board, Croak, EULER_CROAKS, Float};

use super::answer::{Chance, Location, Path, Solution, Step, Track};
use super::limits::{MAX_NAIVE_CROAKS, Meter, Pass, Size};
use super::request::{Method, Request};
use super::{chance, track};
use crate::memory::filled;
use crate::{Diagnostic, Input, Report, Result, Watcher, error, import, require};

/// A track has at most this many columns.
const MAX_COLUMNS: usize = 100;
/// A track keeps at most this many chances, so wide boards get fewer columns.
const MAX_CHANCES: usize = 24_000_000;

/// Answers a request, or refuses at once what would be too much work. `watcher` hears of the progress.
pub fn answer(request: &Request, watcher: Watcher) -> Report<Solution> {
    Report::of(|diagnostics| {
        let mut work = || {
            let croaks = request
                .croaks
                .map_or(Ok(EULER_CROAKS.into()), import::croaks)?;
            let job = Job::new(&croaks, *request, diagnostics)?;
            let total = job.size.check(&job.passes(), request.limits)?;
            job.run(&*watcher(total), diagnostics)
        };
        work().map_err(|error| error.about(Input::Croaks))
    })
}

/// A request, with its defaults filled in.
struct Job<'a> {
    size: Size<'a>,
    croaks: &'a [Croak],
    request: Request<'a>,
    method: Method,
    at: usize,
}

impl<'a> Job<'a> {
    /// A part that cannot be had is left out with its error, since the chance stands without it.
    fn new(
        croaks: &'a [Croak],
        mut request: Request<'a>,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Result<Self> {
        let (count, most) = (croaks.len(), request.limits.croaks);
        require!(count <= most, "too-many-croaks", most, count);
        let size = Size {
            frog: request.frog,
            croaks: count,
        };
        let method = request.method.unwrap_or_else(|| size.default_method());
        let mut at = request.at.unwrap_or(count);
        if !(1..=count).contains(&at) {
            diagnostics.push(error!(Input::At, "no-such-croak", at, count));
            at = count;
        }
        if let Some(setting) = request.frog.own_walk() {
            let cure = Input::FixedMethod;
            require!(
                method != Method::Exact,
                Input::FrogMethod,
                "exact-takes-no-walk",
                setting,
                cure
            );
            if mem::take(&mut request.naive) {
                diagnostics.push(error!(Input::Naive, "naive-takes-no-walk", setting));
            }
        }
        if count > MAX_NAIVE_CROAKS && mem::take(&mut request.naive) {
            diagnostics.push(error!(
                Input::Naive,
                "naive-too-long",
                most = MAX_NAIVE_CROAKS,
                count
            ));
        }
        Ok(Self {
            size,
            croaks,
            request,
            method,
            at,
        })
    }

    fn run(&self, watch: &dyn Watch, diagnostics: &mut Vec<Diagnostic>) -> Result<Solution> {
        let Self {
            croaks,
            request: request @ Request { frog, .. },
            method,
            ..
        } = *self;
        let mut marks = Vec::new();
        let board = &frog.board(&mut marks)?;
        let meter = |pass| self.meter(pass, watch);

        // Impossible croaks have a chance and a trace, but no frog to find.
        let (mut path, location, track) = match self.find(board, watch) {
            Err(error) if error == oddsmith_core::Error::NoPath.into() => {
                diagnostics.push(error.about(Input::Locate));
                Default::default()
            }
            found => found?,
        };
        let (log10, trace) = self.listen(board, path.as_mut(), watch)?;
        let chance = match method {
            Method::Exact => chance::exact(board, frog.truth, croaks, &meter(Pass::Exact))?,
            Method::Fixed => chance::fixed(board, croaks, &meter(Pass::Fixed))?,
            Method::Float => Chance::Float { log10 },
        };
        let naive = request
            .naive
            .then(|| chance::naive(board, croaks, &meter(Pass::Naive)))
            .transpose()?;
        Ok(Solution {
            frog: frog.clone(),
            croaks: croaks.len(),
            method,
            chance,
            naive,
            location,
            path,
            trace,
            track,
        })
    }

    fn passes(&self) -> Vec<Pass> {
        let Request {
            naive,
            locate,
            track,
            ..
        } = self.request;
        let passes = [
            (self.method == Method::Exact).then_some(Pass::Exact),
            (self.method == Method::Fixed).then_some(Pass::Fixed),
            self.forward_pass(),
            naive.then_some(Pass::Naive),
            // Forward and back.
            self.needs_path().then_some(Pass::Path),
            self.needs_path().then_some(Pass::Path),
            // One croak's location takes a pass in all, from both ends; a track takes one from each.
            (locate || track).then_some(Pass::Float),
            track.then_some(Pass::Float),
        ];
        passes.into_iter().flatten().collect()
    }

    fn needs_path(&self) -> bool {
        self.request.path || self.request.track
    }

    fn forward_pass(&self) -> Option<Pass> {
        if self.request.trace {
            return Some(Pass::Trace);
        }
        (self.method == Method::Float || self.request.path).then_some(Pass::Float)
    }

    fn meter<'w>(&self, pass: Pass, watch: &'w dyn Watch) -> Meter<'w> {
        Meter {
            watch,
            per_croak: self.size.work_per_croak(pass),
        }
    }

    /// One forward pass gives the logarithm, the trace, and the path's caution.
    fn listen(
        &self,
        board: &Board,
        path: Option<&mut Path>,
        watch: &dyn Watch,
    ) -> Result<(Option<f64>, Option<Vec<Step>>)> {
        let Some(kind) = self.forward_pass() else {
            return Ok((None, None));
        };
        let mut buffer = filled(frog::float_len(board.squares()), 0.0)?;
        let pass = &mut Float::new(*board, &mut buffer)?;
        let meter = &self.meter(kind, watch);
        let trace = if kind == Pass::Trace {
            Some(track::trace(pass, self.croaks, meter)?)
        } else {
            track::listen(pass, self.croaks, meter)?;
            None
        };
        if let Some(path) = path {
            path.elsewhere = track::elsewhere(self.request.frog, &path.squares, pass)?;
        }
        Ok((pass.log10()?, trace))
    }

    /// Finds the path. One pair of passes then gives both the location and the track.
    fn find(
        &self,
        board: &Board,
        watch: &dyn Watch,
    ) -> Result<(Option<Path>, Option<Location>, Option<Track>)> {
        let Self {
            croaks, request, ..
        } = *self;
        let path = self
            .needs_path()
            .then(|| track::path(board, croaks, &self.meter(Pass::Path, watch)))
            .transpose()?;
        let squares = board.squares();
        let at = request.locate.then_some(self.at);
        let count = if request.track {
            croaks.len().min(MAX_COLUMNS).min(MAX_CHANCES / squares)
        } else {
            0
        };
        let columns = (0..count).map(|column| (2 * column + 1) * croaks.len() / (2 * count) + 1);
        let mut moments: Vec<_> = columns.clone().chain(at).collect();
        moments.sort_unstable();
        moments.dedup();
        if moments.is_empty() {
            return Ok((path, None, None));
        }
        let mut buffer = filled(frog::locate_len(squares, moments.len()), 0.0)?;
        let rows = frog::locate(
            board,
            croaks,
            &moments,
            &mut buffer,
            &self.meter(Pass::Float, watch),
        )?;
        let row = |moment| -> Result<_> {
            let mut chances = filled(squares, 0.0)?;
            chances.copy_from_slice(
                &rows[moments.partition_point(|&other| other < moment) * squares..][..squares],
            );
            Ok(chances)
        };
        let location = at
            .map(|at| row(at).map(|chances| Location { at, chances }))
            .transpose()?;
        let columns = columns.map(row).collect::<Result<_>>()?;
        let track = path.as_ref().filter(|_| request.track).map(|path| Track {
            marks: (1..=squares)
                .map(|square| board.is_marked(square))
                .collect(),
            marks_are_primes: request.frog.marks.is_none(),
            moves: request.frog.moves,
            is_ring: request.frog.ring,
            croaks: croaks.into(),
            columns,
            path: path.squares.clone(),
        });
        Ok((path.filter(|_| request.path), location, track))
    }
}
