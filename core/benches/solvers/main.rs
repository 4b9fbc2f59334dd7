//! Times the solvers and their native peers. Each prints `name/size`, its median CPU seconds and
//! its answer. tests/bench/compare.py names the cases, adds the Python peers and checks the answers.

mod peers;

use std::hint::black_box;
use std::num::NonZeroU32;

use oddsmith_core::Error;
use oddsmith_core::armageddon::{Declaration, equal, solve_len};
use oddsmith_core::frog::{self, Board, Croak, Moves, Truth};
use oddsmith_core::guess::{self, Round, Run, Search, Solver, Span, Table};
use rustix::time::{ClockId, clock_gettime};

const DEFAULT_CASES: &str =
    "search/100000000 sum/200000 table/5000 solve/1001 exact/15 float/10000 path/10000";

fn main() -> Result<(), Error> {
    let named: Vec<_> = std::env::args()
        .skip(1)
        .filter(|argument| argument.contains('/'))
        .collect();
    let cases = if named.is_empty() {
        DEFAULT_CASES.into()
    } else {
        named.join(" ")
    };
    for case in cases.split(' ') {
        let parts: Vec<_> = case.split('/').collect();
        let number = |at: usize| {
            parts
                .get(at)
                .map(|part| part.parse().expect("a case is name/size[/squares]"))
        };
        let (seconds, answer) = run(parts[0], number(1).unwrap_or(0), number(2).unwrap_or(500))?;
        println!("{case}\t{seconds:e}\t{answer}");
    }
    Ok(())
}

/// The time that this process has had a core, which other processes do not add to.
fn cpu_seconds() -> f64 {
    let time = clock_gettime(ClockId::ProcessCPUTime);
    time.tv_sec as f64 + time.tv_nsec as f64 / 1e9
}

/// The median over a second of runs, and the answer. Allocation is timed too. With the argument
/// `once` there is one run, so that the whole process can be timed.
fn time(mut work: impl FnMut() -> Result<f64, Error>) -> Result<(f64, f64), Error> {
    /// Quick runs are timed in batches of at least this long, so that the clock's own time is lost in them.
    const LEAST_BATCH: f64 = 1e-4;
    if std::env::args().any(|argument| argument == "once") {
        let (began, answer) = (cpu_seconds(), work()?);
        return Ok((cpu_seconds() - began, answer));
    }
    let (began, mut batch, mut runs, mut answer) = (cpu_seconds(), 1, Vec::new(), 0.0);
    while runs.is_empty() || cpu_seconds() - began < 1.0 {
        let start = cpu_seconds();
        for _ in 0..batch {
            answer = black_box(work()?);
        }
        match cpu_seconds() - start {
            ..LEAST_BATCH => batch *= 2,
            seconds => runs.push(seconds / f64::from(batch)),
        }
    }
    runs.sort_by(f64::total_cmp);
    Ok((runs[runs.len() / 2], answer))
}

fn cost(n: u64) -> Result<f64, Error> {
    let span = Span::new(1, black_box(n))?;
    Ok(Search::new(span, &()).cost(span)? as f64)
}

fn run(name: &str, size: usize, squares: usize) -> Result<(f64, f64), Error> {
    let mut rng = fastrand::Rng::with_seed(1);
    let span = Span::new(1, size as u64)?;
    match name {
        "search" => time(|| cost(span.high())),
        "search-near" => time(|| cost(rng.u64(span.high() / 2..span.high() * 2))),
        "lowest-secret" => {
            time(|| Ok(Round::new(&Search::new(span, &())).find(black_box(1), drop)? as f64))
        }
        "sum" => time(|| {
            Ok(guess::sum_in_runs(span, &mut vec![Run::EMPTY; guess::runs_len(size)], &())? as f64)
        }),
        "list" => time(|| Ok(guess::sum_of_costs(span, &mut vec![0; size], &())? as f64)),
        "openings" => time(|| {
            let mut buffer = vec![0; 2 * size];
            Ok(Search::new(span, &())
                .openings(&mut buffer)?
                .map(|opening| opening.cost)
                .sum::<u64>() as f64)
        }),
        "peer-openings" => time(|| {
            let search = Search::new(span, &());
            let costs = (1..=span.high()).map(|guess| Ok(Round::new(&search).weigh(guess)?.cost));
            Ok(costs.sum::<Result<u64, Error>>()? as f64)
        }),
        "filter" => run_filter(size, squares),
        "table" => time(|| {
            Ok(Table::new(span, &mut vec![0_u16; guess::table_len(size)], &())?.cost(span)? as f64)
        }),
        "peer-table" => time(|| Ok(peers::square_table(size) as f64)),
        "peer-cost" => time(|| Ok(peers::assumed_pattern(size)[size] as f64)),
        "peer-sum" => time(|| Ok(peers::assumed_pattern(size).iter().sum::<u64>() as f64)),
        "solve" => time(|| {
            let (mut rows, mut scratch) =
                (vec![Declaration::EMPTY; size], vec![0.0; solve_len(size)]);
            let steps = NonZeroU32::new(size as u32 - 1).ok_or(Error::OutOfRange)?;
            Ok(equal::game(steps, &mut rows)?
                .solve(&mut scratch, &())?
                .win_chance())
        }),
        _ => run_frog(name, size, squares),
    }
}

/// The same croaks as compare.py makes.
fn croaks(length: usize) -> Vec<Croak> {
    let states = std::iter::successors(Some(1_u64), |state| Some(state * 48_271 % 2_147_483_647));
    states
        .map(|state| {
            if state >> 16 & 1 == 1 {
                Croak::P
            } else {
                Croak::N
            }
        })
        .take(length)
        .collect()
}

/// The same robot as peers.py follows. The answer is the chance of its likeliest square.
fn run_filter(length: usize, squares: usize) -> Result<(f64, f64), Error> {
    let marks: Vec<_> = (0..squares).map(|index| index * index % 7 == 1).collect();
    let truth = Truth::new(9, 10)?.with_elsewhere(Truth::new(4, 5)?)?;
    let (board, croaks) = (
        Board::from_marks(&marks)?.with_truth(truth).in_a_ring(),
        croaks(length),
    );
    time(|| {
        let mut row = vec![[0; 2]; squares];
        let mut filter = frog::Fixed::new(board, &mut row)?;
        for (right, &croak) in (1..10).cycle().zip(&croaks) {
            filter.hear_after(Moves::new(1, 2, right)?, croak)?;
        }
        Ok(filter.likeliest().ok_or(Error::NoPath)?.chance)
    })
}

/// Each answer is the base-10 logarithm of the chance.
fn run_frog(name: &str, length: usize, squares: usize) -> Result<(f64, f64), Error> {
    let mut primes = vec![false; squares];
    Board::new(&mut primes)?;
    let sieved = primes.clone();
    let (mut board, croaks) = (Board::new(&mut primes)?, croaks(length));
    if name.starts_with("ring-") {
        board = board.with_moves(Moves::new(1, 1, 8)?).in_a_ring();
    }
    let denominator = (squares as f64).log10() + length as f64 * 6_f64.log10();
    match name.trim_start_matches("ring-") {
        "exact" => time(|| {
            let chance = frog::exact(&board, black_box(&croaks), &mut vec![0; squares])?;
            Ok((chance.numerator as f64 / chance.denominator as f64).log10())
        }),
        "peer-exact" => time(|| {
            Ok((2.0 * peers::plain_frog(&sieved, black_box(&croaks)) as f64).log10() - denominator)
        }),
        "digits" => time(|| {
            let mut buffer = vec![0; frog::digits_len(squares, Truth::TWO_THIRDS, length)];
            let numerator = num_bigint::BigUint::new(
                frog::exact_digits(&board, &croaks, &mut buffer, &())?.collect(),
            );
            let dropped = numerator.bits().saturating_sub(64);
            let leading = u64::try_from(numerator >> dropped).map_err(|_| Error::Overflow)?;
            Ok((leading as f64).log10() + dropped as f64 * 2_f64.log10() - denominator)
        }),
        "float" => time(|| {
            let mut buffer = vec![0.0; frog::float_len(squares)];
            let mut pass = frog::Float::new(board, &mut buffer)?;
            croaks.iter().try_for_each(|&croak| pass.hear(croak))?;
            pass.log10()?.ok_or(Error::NoPath)
        }),
        "fixed" => time(|| {
            let mut row = vec![[0; 2]; squares];
            let mut pass = frog::Fixed::new(board, &mut row)?;
            croaks.iter().try_for_each(|&croak| pass.hear(croak))?;
            Ok(pass.bounds().ok_or(Error::NoPath)?.log10_lower)
        }),
        "path" => time(|| {
            let mut buffer = vec![0.0; frog::path_len(squares, length)];
            frog::likeliest_path(&board, &croaks, &mut buffer, &mut vec![0; length], &())
        }),
        _ => panic!("no benchmark is named {name}"),
    }
}
