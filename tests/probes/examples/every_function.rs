//! Holds every public function of the core, for arguments that the optimiser cannot see. It links
//! only if none of them can panic. It is never run.

#![no_std]
#![no_main]

use core::fmt::Display;
use core::str::FromStr;

use oddsmith_core::armageddon::{
    self, Backtest, Chance, Declaration, Distribution, Equilibrium, Forecast, Game, Matchup, Mix,
    Outcome, Outlook, Time, equal,
};
use oddsmith_core::frog::{self, Board, Croak, Digits, Fixed, Float, Moves, Truth};
use oddsmith_core::guess::{
    self, Method, Prospect, Round, Search, Solver, Span, Table, TableBuffer,
};
use oddsmith_core::tracker::{Motion, TrackerIn};
use oddsmith_core::{Error, Watch};
use probes::{black_box, entry};

type Advisor = armageddon::Advisor<20>;
type Frog = frog::Frog<9>;
type Listener = frog::Listener<9>;
type Tracker = oddsmith_core::tracker::Tracker<9>;

/// Any value at all of its type.
fn any<T>() -> T {
    // SAFETY: this never runs.
    unsafe { black_box(core::ptr::dangling::<T>()).read_volatile() }
}

/// Links each function whole, since anything could be done with its address.
macro_rules! keep {
    ($($function:expr),* $(,)?) => {$(black_box($function as *const ());)*};
}

/// For what takes a closure or returns an iterator, whose code exists only once it is used.
fn drain(items: impl IntoIterator) {
    items.into_iter().for_each(|item| _ = black_box(item));
}

fn solver<S: Solver>() {
    keep![
        <S as Solver>::span,
        <S as Solver>::price,
        <S as Solver>::cost,
        <S as Solver>::bisection_cost
    ];
    keep![
        <S as Solver>::best_guess,
        <S as Solver>::best_opening,
        <S as Solver>::pays_all
    ];
    black_box(&any::<S>() as &dyn Solver);
}

fn table<C: guess::Cell>() {
    keep![
        Table::<C>::new,
        Table::<C>::with_prices,
        <Table<C> as Solver>::span,
        solver::<Table<C>>
    ];
    keep![Table::<C>::pay_all, Table::<C>::pay_all_with_prices];
    keep![
        TableBuffer::<C, 9>::new,
        TableBuffer::<C, 9>::solve,
        <TableBuffer<C, 9> as Default>::default
    ];
}

fn guess() {
    keep![
        Span::new,
        Span::low,
        Span::high,
        Span::count,
        Span::contains,
        Method::choose,
        Method::name
    ];
    keep![
        guess::table_len,
        guess::priced_table_len,
        table::<u16>,
        table::<u32>,
        table::<u64>
    ];
    keep![
        Search::new,
        <Search as Solver>::span,
        solver::<Search>,
        guess::strategy
    ];
    keep![
        Round::new,
        Round::remaining,
        Round::paid,
        Round::best_guess,
        Round::weigh,
        Round::miss
    ];
    keep![
        Round::guess_against,
        Round::hit,
        Round::is_over,
        Prospect::dearest_hint
    ];
    drain(Search::openings(any(), any()).into_iter().flatten());
    drain([
        Round::find(any(), any(), any::<fn(u64)>()),
        guess::worst_path(any(), any::<fn(u64)>()),
    ]);
    keep![guess::sum_of_costs, guess::sum_in_runs, guess::runs_len];
}

fn values() {
    keep![
        Error::message,
        <Error as Display>::fmt,
        <() as Watch>::proceed,
        Chance::new,
        Chance::get
    ];
    keep![
        Time::from_nanos,
        Time::from_millis,
        Time::nanos,
        Time::seconds
    ];
    keep![
        <Time as FromStr>::from_str,
        <Time as Display>::fmt,
        oddsmith_core::number::whole
    ];
}

fn forecasts() {
    keep![
        Forecast::new,
        Forecast::observe,
        Forecast::observe_run,
        Forecast::outlook,
        Forecast::time_for
    ];
    keep![
        Forecast::outlook_with,
        Forecast::new_level,
        Forecast::believes_best,
        armageddon::fast_strays
    ];
    keep![
        Forecast::believing_all,
        Forecast::outlook_of_rest,
        Outlook::after,
        Outlook::steady_believing_all
    ];
    drain([Forecast::of(
        any::<&[Option<Time>]>().iter().copied(),
        any(),
    )]);
    drain(armageddon::disbelieved(any(), any()));
    keep![
        Outlook::from_best,
        Outlook::steady,
        Outlook::time_for,
        Outlook::chance_within,
        Outlook::adjusted
    ];
    keep![
        Outlook::fail_chance,
        Outlook::failing,
        Outlook::distribution,
        Backtest::at::<1>
    ];
    keep![
        Advisor::set_best,
        Advisor::set_rival_best,
        Advisor::set_outlook,
        Advisor::set_rival_outlook
    ];
    keep![Advisor::outlook, Advisor::rival_outlook, Advisor::rate];
    keep![
        Advisor::new,
        <Advisor as Default>::default,
        Advisor::set_step,
        Advisor::observe,
        Advisor::observe_rival
    ];
    keep![
        Advisor::clear,
        Advisor::safest,
        Advisor::mix,
        Mix::guarantee,
        Mix::bands,
        Mix::safest,
        Mix::draw
    ];
}

fn distributions() {
    keep![
        Outcome::new,
        Distribution::new,
        Distribution::empirical,
        Distribution::finish_chance
    ];
    keep![
        Distribution::failed_weight,
        Distribution::finishes,
        Distribution::chance_within,
        Distribution::time_for
    ];
}

fn matches() {
    keep![
        equal::win_chance,
        equal::guarantee,
        equal::game,
        equal::mix_quantile
    ];
    drain(equal::declarations(any()));
    keep![
        armageddon::referee,
        armageddon::referee_so_far,
        armageddon::first_to_run,
        armageddon::series_chance
    ];
    keep![
        Matchup::new,
        Matchup::race_chance,
        Matchup::suited_step,
        Matchup::declaration,
        Matchup::game_len
    ];
    keep![
        Matchup::game,
        Declaration::time,
        Declaration::chance,
        Game::win_chance,
        Game::guarantee
    ];
    keep![Game::safest];
    drain(Game::declarations(any()));
    drain(Game::guarantees(any()));
    keep![
        Game::mix_guarantee,
        Matchup::live_chance,
        armageddon::series_chance_after
    ];
    keep![
        armageddon::solve_len,
        Game::solve,
        Equilibrium::win_chance,
        Equilibrium::gap
    ];
    keep![Game::thinned, Game::value_within];
    drain(armageddon::title_chances(any(), |_, _| any(), any()));
    drain(Equilibrium::strategy(any()).chain(Equilibrium::rival_strategy(any())));
}

fn frog() {
    keep![
        <Croak as TryFrom<char>>::try_from,
        <char as From<Croak>>::from
    ];
    keep![
        Truth::new,
        Truth::numerator,
        Truth::denominator,
        Board::new,
        Board::with_truth,
        Board::starting_on
    ];
    keep![
        Truth::with_elsewhere,
        Moves::new,
        Board::from_marks,
        Board::with_moves,
        Board::in_a_ring
    ];
    keep![
        Board::is_marked,
        Board::squares,
        Moves::weights,
        Board::denominator,
        Board::naive_denominator
    ];
    keep![
        frog::exact,
        frog::digits_len,
        frog::exact_digits,
        <Digits as Iterator>::next,
        <Digits as ExactSizeIterator>::len
    ];
    drain([frog::each_croak_alone(any(), any(), any(), |digits| {
        drain(digits)
    })]);
    keep![frog::locate_len, frog::path_len];
    drain(frog::simulate(any(), any::<fn(u32) -> u32>()).take(any()));
    keep![
        Fixed::new,
        Fixed::hear,
        Fixed::likeliest_square,
        Fixed::likeliest
    ];
    keep![
        Fixed::hear_after,
        Fixed::jump,
        Listener::restart_on,
        Listener::hear_after,
        Listener::jump
    ];
    drain(Fixed::chances(any()).into_iter().flatten());
    keep![
        frog::float_len,
        Float::new,
        Listener::likeliest_square,
        Listener::likeliest
    ];
    keep![
        Frog::new,
        <Frog as Default>::default,
        Frog::set_truth,
        Frog::set_start,
        Frog::exact,
        Frog::listen
    ];
    keep![
        Listener::new,
        <Listener as Default>::default,
        Listener::hear,
        Listener::heard
    ];
    drain(Listener::chances(any()).into_iter().flatten());
}

/// With `guess` and `forecasts`, all that keeps an overflow check where those are on.
fn others_with_overflow_checks() {
    keep![
        equal::mix_distribution,
        Game::safest_with_room,
        Game::best_reply_with_room,
        Game::best_reply_to_any,
        Game::win_chance_against_any
    ];
    drain(Game::guarantees_by_step(any(), any()));
    keep![Game::safest_within_reach, Game::declaration_at];
    keep![
        Fixed::bounds,
        Listener::bounds,
        frog::locate,
        frog::likeliest_path
    ];
    keep![
        Float::hear,
        Float::log10,
        Float::likeliest,
        Float::chance_on
    ];
}

fn tracker<C: AsRef<[u16]> + AsMut<[u16]>>() {
    keep![
        Tracker::ring,
        Tracker::line,
        TrackerIn::<C>::ring_in,
        TrackerIn::<C>::line_in
    ];
    keep![
        Motion::new,
        Motion::shifted,
        TrackerIn::<C>::set_moved_chance
    ];
    keep![
        TrackerIn::<C>::start_anywhere,
        TrackerIn::<C>::start_at,
        TrackerIn::<C>::start_with
    ];
    keep![
        TrackerIn::<C>::step,
        TrackerIn::<C>::step_by_square,
        TrackerIn::<C>::advance
    ];
    keep![
        TrackerIn::<C>::squares,
        TrackerIn::<C>::is_ring,
        TrackerIn::<C>::best,
        TrackerIn::<C>::chance
    ];
    keep![
        TrackerIn::<C>::chance_within,
        TrackerIn::<C>::reading_chance
    ];
    drain(TrackerIn::<C>::chances(any()));
}

#[entry]
fn main() -> ! {
    probes::measure(|| {
        keep![values, distributions, matches, frog];
        if !cfg!(feature = "overflow-checks") {
            keep![guess, forecasts, others_with_overflow_checks];
            keep![tracker::<[u16; 9]>, tracker::<&mut [u16]>];
        }
        #[cfg(feature = "defmt")]
        probes::log_every_type();
        Ok(())
    })
}
