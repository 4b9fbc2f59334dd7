//! Every public item of the released core.

use std::cell::Cell as Counter;
use std::num::NonZeroU32;

use oddsmith_core::armageddon::{
    self, Chance, Choice, Declaration, Distribution, Equilibrium, Forecast, Game, Matchup, Outcome, Reason,
    Runner, Time, Verdict, equal,
};
use oddsmith_core::frog::{self, Board, Bounds, Croak, EULER_CROAKS, Fixed, Float, Fraction, Frog, Truth};
use oddsmith_core::guess::{self, Hint, Node, Round, Search, Solver, Span, Table, TableBuffer};
use oddsmith_core::{Error, Watch};

type Checked = Result<(), Error>;

#[track_caller]
fn assert_near(value: f64, expected: f64) {
    assert!((value - expected).abs() < 1e-8, "{value} is not {expected}");
}

struct Work(Counter<u64>);

impl Watch for Work {
    fn proceed(&self, work: u64) -> bool {
        self.0.set(self.0.get() + work);
        true
    }
}

#[test]
fn errors() {
    use Error::*;
    let all = [
        BadSpan,
        OutOfRange,
        BadChance,
        BadTime,
        BadCroak,
        SmallBoard,
        Unsorted,
        NoFinish,
        NoPath,
        TooLarge,
        Overflow,
        ShortBuffer,
        GapNotReached,
        Stopped,
    ];
    for (code, error) in all.into_iter().enumerate() {
        let boxed: Box<dyn std::error::Error + Send + Sync> = error.into();
        assert_eq!((error as usize, boxed.to_string().as_str()), (code, error.message()));
    }
}

#[test]
fn guess_solvers() -> Checked {
    fn table_cost<C: guess::Cell + Default>(span: Span) -> Result<u64, Error> {
        Table::<C>::new(span, &mut [C::default(); guess::table_len(10)], &())?.cost(span)
    }
    let span = Span::new(1, 10)?;
    assert_eq!((span.low(), span.high(), span.count(), span.contains(11)), (1, 10, 10, false));
    assert_eq!(Span::new(0, Span::MAX), Err(Error::BadSpan));
    assert_eq!([table_cost::<u16>(span)?, table_cost::<u32>(span)?, table_cost::<u64>(span)?], [16; 3]);
    assert_eq!(TableBuffer::<u16, { guess::table_len(10) }>::new().solve(span)?.best_guess(span)?, 7);
    assert_eq!(TableBuffer::<u16, 3>::default().solve(span).err(), Some(Error::ShortBuffer));
    let mut cells = [0_u32; guess::priced_table_len(3)];
    let priced = Table::with_prices(&[5, 9, 2], &mut cells, &())?;
    assert_eq!((priced.cost(priced.span())?, priced.price(2)?), (7, 9));

    let (wide, work) = (Span::new(1, 1_000_000)?, Work(Counter::new(0)));
    let search = Search::new(wide, &work);
    assert_eq!((search.cost(wide)?, search.bisection_cost()?), (15_787_026, 18_000_007));
    assert!(work.0.get() > 0);
    let mut costs = [0; 100];
    assert_eq!(guess::sum_of_costs(Span::new(1, 100)?, &mut costs, &())?, 17_575);
    assert_eq!((costs[9], costs[99]), (16, 400));
    Ok(())
}

#[test]
fn guess_games() -> Checked {
    let solver: &dyn Solver = &Search::new(Span::new(1, 10)?, &());
    let mut misses = Vec::new();
    assert_eq!((guess::worst_path(solver, |miss| misses.push(miss))?, &misses[..]), (10, &[7, 9][..]));
    let mut round = Round::new(solver);
    round.miss(round.best_guess()?, Hint::Higher)?;
    assert_eq!((round.remaining(), round.guess_against(9, 8)?), (Span::new(8, 10)?, Some(Hint::Lower)));
    assert_eq!((round.find(8, |_| ())?, round.paid()), (16, 16));
    let mut nodes = [Node::EMPTY; 10];
    let Node { span, guess, paid, lower, higher, .. } = guess::strategy(solver, &mut nodes)?[0];
    assert_eq!((span, guess, paid, lower, higher), (solver.span(), 7, 0, Some(1), Some(2)));
    Ok(())
}

#[test]
fn equal_skill() -> Checked {
    let (half, steps) = (Chance::new(0.5)?, NonZeroU32::new(4).unwrap());
    assert_near(equal::win_chance(half, Chance::new(0.4)?), 0.425);
    assert_near(equal::guarantee(equal::SAFEST), equal::SAFEST.get());
    assert_near(equal::mix_distribution(equal::mix_quantile(half)), 0.5);
    assert_eq!(equal::declarations(steps).clone().nth(2), Some(half));
    assert_near(equal::game(steps, &mut [Declaration::EMPTY; 5])?.safest().declaration.chance(), 0.5);
    Ok(())
}

#[test]
fn matches() -> Checked {
    let seconds = |seconds: u64| Time::from_nanos(seconds * 1_000_000_000);
    let time: Time = "1:00".parse()?;
    assert!(time.nanos() == 60_000_000_000 && time.seconds() == 60.0 && time < Time::MAX);
    let mine = [55, 58, 60, 66].map(|time| Outcome::new(seconds(time), 1));
    let rival = [57, 60, 61, 62, 70].map(|time| Outcome::new(seconds(time), 1));
    let mine = Distribution::new(&mine, 0)?;
    assert_eq!((mine.chance_within(time), mine.time_for(Chance::new(0.75)?)), (0.75, Some(time)));

    let matchup = Matchup::new(mine, Distribution::new(&rival, 0)?);
    let mut declarations = vec![Declaration::EMPTY; matchup.game_len()];
    assert_eq!(matchup.game(seconds(0), &mut declarations).err(), Some(Error::BadTime));
    let game: Game = matchup.game(seconds(1), &mut declarations)?;
    let Choice { declaration, win_chance, .. } = game.safest();
    assert_eq!(
        (declaration.time(), game.declarations().rev().len(), game.guarantees().count()),
        (time, 8, 8)
    );
    assert_near(win_chance, 0.65);
    assert_near(game.guarantee(&matchup.declaration(seconds(66))), 0.2);
    assert_near(game.win_chance(&declaration, &declaration), matchup.race_chance());
    assert_near(game.best_reply(&matchup.declaration(seconds(62))).win_chance, 0.8);

    let mut buffer = [0.0; armageddon::solve_len(8)];
    let solved: Equilibrium = game.solve(&mut buffer, &())?;
    assert_near(solved.win_chance() + solved.gap(), 137.0 / 205.0);
    assert_near(solved.strategy().chain(solved.rival_strategy()).map(|(_, share)| share).sum(), 2.0);
    assert_eq!(solved.draw(Chance::new(0.5)?).time(), time);

    let Verdict { first, winner, reason, .. } = armageddon::referee([time, seconds(70)], [None, Some(time)]);
    assert_eq!((first, winner, reason), (Some(Runner::One), Some(Runner::Two), Reason::SecondMet));
    assert!(![Reason::FirstMet, Reason::BothMissed, Reason::StraightRace].contains(&reason));
    Ok(())
}

#[test]
fn forecasts() -> Checked {
    let mut forecast = Forecast::new("5:00".parse()?);
    let copy = forecast;
    forecast.observe("5:02".parse()?);
    let half = Chance::new(0.5)?;
    assert!(
        [copy, forecast].iter().all(|forecast| (270.0..330.0).contains(&forecast.time_for(half).seconds()))
    );
    assert_eq!(forecast.distribution(2, 2, &mut [Outcome::EMPTY; 10])?.chance_within(Time::MAX), 0.5);
    Ok(())
}

#[test]
fn frog_chances() -> Checked {
    let (mut primes, log10) = ([false; 500], (199_740_353.0_f64 / 29_386_561_536_000.0).log10());
    let board = Board::new(&mut primes)?;
    let Fraction { numerator, denominator, .. } = frog::exact(&board, &EULER_CROAKS, &mut [0; 500])?;
    assert_eq!((numerator, denominator), (199_740_353, 29_386_561_536_000));
    let whole: u128 =
        board.denominator(15).iter().map(|&(base, power)| u128::from(base).pow(power)).product();
    let mut buffer = vec![0; frog::digits_len(board.squares(), Truth::TWO_THIRDS, 15)];
    let digits = frog::exact_digits(&board, &EULER_CROAKS, &mut buffer, &())?;
    let unreduced: u128 = digits.enumerate().map(|(place, digit)| u128::from(digit) << (32 * place)).sum();
    assert_eq!(unreduced * denominator, numerator * whole);
    let mut alone = 0;
    frog::each_croak_alone(&board, &EULER_CROAKS, &mut buffer, |_: frog::Digits| alone += 1)?;
    assert_eq!(alone, 15);

    let (mut row, mut floats) = ([[0_u32; 2]; 500], [0.0; frog::float_len(500)]);
    let (mut fixed, mut float) = (Fixed::new(board, &mut row)?, Float::new(board, &mut floats)?);
    EULER_CROAKS.into_iter().try_for_each(|croak| fixed.hear(croak).and(float.hear(croak)))?;
    let Bounds { log10_lower, log10_upper, .. } = fixed.bounds().unwrap();
    assert!((log10_lower..=log10_upper).contains(&log10) && fixed.likeliest_square().is_some());
    assert_near(float.log10()?.unwrap(), log10);
    Ok(())
}

#[test]
fn frog_tracks() -> Checked {
    const { assert!(frog::MAX_SQUARES >= 1_000_000 && frog::MAX_CROAKS >= 10_000_000) };
    let (truth, croaks) = (Truth::new(6, 8)?, [Croak::try_from('P')?, Croak::N]);
    assert_eq!((truth.numerator(), truth.denominator(), Truth::MAX_DENOMINATOR), (3, 4, 1_000_000_000));
    assert_eq!(char::from(Croak::P), 'P');
    let mut primes = [false; 5];
    let board = Board::new(&mut primes)?.with_truth(truth).starting_on(3)?;
    let mut buffer = [0.0; frog::locate_len(5, 1)];
    assert_near(frog::locate(&board, &croaks, &[2], &mut buffer, &())?[3], 0.75);
    let mut path = [0_u32; 2];
    let log10 = frog::likeliest_path(&board, &croaks, &mut [0.0; frog::path_len(5, 2)], &mut path, &())?;
    assert_eq!(path, [3, 4]);
    assert_near(log10, (9.0_f64 / 32.0).log10());
    assert_eq!(frog::simulate(board, |_| 0).next(), Some((3, Croak::P)));

    let mut owner: Frog<5> = Frog::new();
    owner.set_truth(truth);
    owner.set_start(Some(3));
    assert_eq!(owner.exact(&croaks).map(|chance| (chance.numerator, chance.denominator))?, (3, 8));
    assert_eq!(Frog::<5>::default().listen()?.hear(Croak::P), Ok(()));
    Ok(())
}
