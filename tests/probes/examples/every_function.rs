//! Calls every public function of the core on arguments that the optimiser cannot see. It links
//! only if none of them can panic. It is never run.

#![no_std]
#![no_main]

use core::fmt::Write;

use oddsmith_core::armageddon::{self, Chance, Distribution, Forecast, Matchup, Outcome, Time, equal};
use oddsmith_core::frog::{self, Board, Croak, Fixed, Float, Frog, Truth};
use oddsmith_core::guess::{self, Round, Search, Solver, Span, Table, TableBuffer};
use oddsmith_core::{Error, armageddon::Equilibrium, armageddon::Game};
use probes::{black_box, entry};

/// Any value at all of its type.
fn any<T>() -> T {
    // SAFETY: this never runs.
    unsafe { black_box(core::ptr::dangling::<T>()).read_volatile() }
}

/// Keeps each call and its result.
macro_rules! keep {
    ($($call:expr),* $(,)?) => {$(_ = black_box($call);)*};
}

fn drain(items: impl Iterator) {
    items.for_each(|item| _ = black_box(item));
}

fn solver(solver: &impl Solver) {
    keep![solver.span(), solver.price(any()), solver.cost(any()), solver.best_guess(any())];
    keep![solver.bisection_cost(), solver as &dyn Solver];
}

fn table<C: guess::Cell>() {
    keep![Table::<C>::new(any(), any(), any()), Table::<C>::with_prices(any(), any(), any())];
    keep![TableBuffer::<C, 9>::new(), any::<&mut TableBuffer<C, 9>>().solve(any())];
    solver(&any::<Table<C>>());
}

fn guess() {
    let span: Span = any();
    keep![Span::new(any(), any()), span.low(), span.high(), span.count(), span.contains(any())];
    keep![guess::table_len(any()), guess::priced_table_len(any())];
    keep![table::<u16> as fn(), table::<u32> as fn(), table::<u64> as fn()];
    solver(&Search::new(any(), any()));
    let mut round: Round = any();
    keep![Round::new(any()), round.remaining(), round.paid(), round.best_guess(), round.miss(any(), any())];
    keep![round.guess_against(any(), any()), round.find(any(), any::<fn(u64)>())];
    keep![guess::worst_path(any(), any::<fn(u64)>()), guess::strategy(any(), any())];
    keep![guess::sum_of_costs(any(), any(), any())];
}

fn armageddon() {
    keep![Chance::new(any()), any::<Chance>().get(), armageddon::referee(any(), any())];
    keep![
        any::<&str>().parse::<Time>(),
        Time::from_nanos(any()),
        any::<Time>().nanos(),
        any::<Time>().seconds()
    ];
    keep![equal::win_chance(any(), any()), equal::guarantee(any()), equal::game(any(), any())];
    keep![equal::mix_distribution(any()), equal::mix_quantile(any())];
    drain(equal::declarations(any()));

    let (next, matchup, mut forecast): (Distribution, Matchup, Forecast) = any();
    keep![
        Outcome::new(any(), any()),
        Distribution::new(any(), any()),
        next.chance_within(any()),
        next.time_for(any())
    ];
    keep![Matchup::new(any(), any()), matchup.race_chance(), matchup.declaration(any())];
    keep![matchup.game_len(), matchup.game(any(), any())];
    forecast.observe(any());
    keep![Forecast::new(any()), forecast.time_for(any()), forecast.distribution(any(), any(), any())];

    let (game, solved): (Game, Equilibrium) = any();
    keep![game.win_chance(any(), any()), game.guarantee(any()), game.safest(), game.best_reply(any())];
    keep![armageddon::solve_len(any()), game.solve(any(), any()), solved.win_chance(), solved.gap()];
    keep![solved.draw(any()).time(), solved.draw(any()).chance()];
    drain(game.declarations());
    drain(game.guarantees());
    drain(solved.strategy().chain(solved.rival_strategy()));
}

fn frog() {
    let (truth, board): (Truth, Board) = any();
    keep![Croak::try_from(any::<char>()), char::from(any::<Croak>())];
    keep![Truth::new(any(), any()), truth.numerator(), truth.denominator()];
    keep![
        Board::new(any()),
        board.with_truth(any()),
        board.starting_on(any()),
        board.squares(),
        board.denominator(any())
    ];
    keep![frog::digits_len(any(), any(), any()), frog::float_len(any())];
    keep![frog::locate_len(any(), any()), frog::path_len(any(), any())];
    keep![frog::exact(any(), any(), any()), frog::exact_digits(any(), any(), any(), any()).map(drain)];
    keep![frog::each_croak_alone(any(), any(), any(), |digits| drain(digits))];
    keep![
        frog::locate(any(), any(), any(), any(), any()),
        frog::likeliest_path(any(), any(), any(), any(), any())
    ];
    drain(frog::simulate(any(), any::<fn(u32) -> u32>()).take(any()));

    let (fixed, float, owner): (&mut Fixed, &mut Float, &mut Frog<9>) = any();
    keep![Fixed::new(any(), any()), fixed.hear(any()), fixed.bounds(), fixed.likeliest_square()];
    keep![Float::new(any(), any()), float.hear(any()), float.log10()];
    owner.set_truth(any());
    owner.set_start(any());
    keep![Frog::<9>::new(), owner.exact(any()), owner.listen()];
}

#[entry]
fn main() -> ! {
    probes::measure(|| {
        keep![guess as fn(), armageddon as fn(), frog as fn(), any::<Error>().message()];
        Ok(write!(any::<&mut dyn Write>(), "{}", any::<Error>()))
    })
}
