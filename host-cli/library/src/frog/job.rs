//! A request, planned as passes that its parts share.

use oddsmith_core::Watch;
use oddsmith_core::frog::{self, Board, Croak, Float};

use super::answer::{Answer, Chance, Location, Path, Step};
use super::limits::{Pass, Size};
use super::meter::Meter;
use super::request::{Frog, Method, Request};
use super::{Croaks, chance, heat_map, track};
use crate::Result;
use crate::error::require;
use crate::memory::filled;

/// A request that is within the limits.
#[derive(Clone, Copy, Debug)]
pub struct Job<'a> {
    size: Size,
    croaks: &'a [Croak],
    request: Request,
    method: Method,
    at: usize,
    work: u64,
}

impl<'a> Job<'a> {
    /// Refuses at once what would be too much work.
    pub fn new(frog: Frog, croaks: &'a Croaks, request: Request) -> Result<Self> {
        let croaks = croaks.as_slice();
        let size = Size { frog, croaks: croaks.len() };
        let at = request.at.unwrap_or(croaks.len());
        require!(
            (1..=croaks.len()).contains(&at),
            "there is no croak {at}; give one from 1 to {}",
            croaks.len()
        );
        let method = request.method.unwrap_or_else(|| size.default_method());
        let job = Self { size, croaks, request, method, at, work: 0 };
        Ok(Self { work: size.check(&job.passes())?, ..job })
    }

    /// The work that [`run`](Self::run) reports, at most. A desktop does about 3·10⁹ a second, and
    /// the limit is 10¹².
    pub fn work(&self) -> u64 {
        self.work
    }

    /// Does the work, and tells `watch` of it.
    pub fn run(&self, watch: &dyn Watch) -> Result<Answer> {
        let Self { size: Size { frog, .. }, croaks, request, method, .. } = *self;
        let mut primes = filled(frog.squares, false)?;
        let board = &frog.board(&mut primes)?;
        let meter = |pass| self.meter(pass, watch);

        let mut path =
            self.needs_path().then(|| track::path(board, croaks, &meter(Pass::Path))).transpose()?;
        let (location, figure) = self.locate(board, path.as_ref(), watch)?;
        path = path.filter(|_| request.path);
        let (log10, trace) = self.listen(board, path.as_mut(), watch)?;
        let chance = match method {
            Method::Exact => chance::exact(board, frog.truth, croaks, &meter(Pass::Exact))?,
            Method::Fixed => chance::fixed(board, croaks, &meter(Pass::Fixed))?,
            Method::Float => Chance::Float { log10 },
        };
        let naive = request.naive.then(|| chance::naive(board, croaks, &meter(Pass::Naive))).transpose()?;
        Ok(Answer { frog, croaks: croaks.len(), method, chance, naive, location, path, trace, figure })
    }

    fn passes(&self) -> Vec<Pass> {
        let Request { naive, locate, figure, .. } = self.request;
        let passes = [
            (self.method == Method::Exact).then_some(Pass::Exact),
            (self.method == Method::Fixed).then_some(Pass::Fixed),
            self.forward_pass(),
            naive.then_some(Pass::Naive),
            // Forward and back.
            self.needs_path().then_some(Pass::Path),
            self.needs_path().then_some(Pass::Path),
            // One croak's location takes a pass in all, from both ends; a figure takes one from each.
            (locate || figure).then_some(Pass::Float),
            figure.then_some(Pass::Float),
        ];
        passes.into_iter().flatten().collect()
    }

    fn needs_path(&self) -> bool {
        self.request.path || self.request.figure
    }

    fn forward_pass(&self) -> Option<Pass> {
        if self.request.trace {
            return Some(Pass::Trace);
        }
        (self.method == Method::Float || self.request.path).then_some(Pass::Float)
    }

    fn meter<'w>(&self, pass: Pass, watch: &'w dyn Watch) -> Meter<'w> {
        Meter { watch, per_croak: self.size.work_per_croak(pass) }
    }

    /// One forward pass gives the logarithm, the trace, and the path's caution.
    fn listen(
        &self,
        board: &Board,
        path: Option<&mut Path>,
        watch: &dyn Watch,
    ) -> Result<(Option<f64>, Option<Vec<Step>>)> {
        let Some(kind) = self.forward_pass() else { return Ok((None, None)) };
        let mut buffer = filled(frog::float_len(board.squares()), 0.0)?;
        let (pass, meter) = (&mut Float::new(*board, &mut buffer)?, &self.meter(kind, watch));
        let trace = if kind == Pass::Trace {
            Some(track::trace(pass, self.croaks, meter)?)
        } else {
            track::listen(pass, self.croaks, meter)?;
            None
        };
        if let Some(path) = path {
            path.elsewhere = track::elsewhere(board, &path.squares, pass)?;
        }
        Ok((pass.log10()?, trace))
    }

    /// One pair of passes gives the location and the figure.
    fn locate(
        &self,
        board: &Board,
        path: Option<&Path>,
        watch: &dyn Watch,
    ) -> Result<(Option<Location>, Option<String>)> {
        let (squares, at) = (board.squares(), self.request.locate.then_some(self.at));
        let path = path.filter(|_| self.request.figure);
        let columns = path.map_or(Vec::new(), |_| heat_map::moments(squares, self.croaks.len()));
        let mut moments: Vec<_> = columns.iter().copied().chain(at).collect();
        moments.sort_unstable();
        moments.dedup();
        if moments.is_empty() {
            return Ok((None, None));
        }
        let mut buffer = filled(frog::locate_len(squares, moments.len()), 0.0)?;
        let rows = frog::locate(board, self.croaks, &moments, &mut buffer, &self.meter(Pass::Float, watch))?;
        let row = |moment| &rows[moments.partition_point(|&other| other < moment) * squares..][..squares];

        let figure = path.map(|path| {
            let columns: Vec<_> = columns.into_iter().map(row).collect();
            heat_map::draw(board, self.croaks, &columns, &path.squares, self.request.layout)
        });
        let Some(at) = at else { return Ok((None, figure)) };
        let mut chances = filled(squares, 0.0)?;
        chances.copy_from_slice(row(at));
        Ok((Some(Location { at, chances }), figure))
    }
}
