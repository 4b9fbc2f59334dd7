//! The released core's rustdoc examples. Each is as it was, less its claims about a forecast's values.

#[test]
fn armageddon_advisor() -> Result<(), oddsmith_core::Error> {
    use oddsmith_core::armageddon::{Advisor, Chance, Time};

    let mut advisor: Advisor = Advisor::new();
    for millis in [61_200, 59_850, 60_400, 58_900] {
        advisor.observe(Some(Time::from_millis(millis)));
    }
    advisor.observe(None); // A run that did not finish.
    advisor.observe_rival(Some("1:00.5".parse()?));

    let safest = advisor.safest(&())?;
    println!("Declare {:.2}, and win at least {:.3}.", safest.time, safest.guarantee);
    let mix = advisor.mix(&())?;
    println!("Or draw {:.2}, and win {:.3}.", mix.draw(Chance::new(0.37)?), mix.guarantee());
    assert!((0.0..=1.0).contains(&mix.guarantee()));
    Ok(())
}

#[test]
fn armageddon_equal() -> Result<(), oddsmith_core::Error> {
    use oddsmith_core::armageddon::{Chance, equal};

    let win = equal::win_chance(Chance::new(0.5)?, Chance::new(0.4)?);
    assert!((win - 0.425).abs() < 1e-15);
    assert!((equal::guarantee(equal::SAFEST) - 0.414_213_562).abs() < 1e-9);
    assert!((equal::mix_quantile(Chance::new(0.5)?).get() - 0.433_176_874).abs() < 1e-9);
    Ok(())
}

#[test]
fn armageddon_forecast_outlook() -> Result<(), oddsmith_core::Error> {
    use oddsmith_core::armageddon::{Chance, Outlook};

    let best = "1:18:30".parse()?;
    let rival = Outlook::from_best(best);
    assert!((0.0..=1.0).contains(&rival.chance_within(best)));
    assert!(rival.adjusted(-0.05).time_for(Chance::new(0.5)?) < rival.time_for(Chance::new(0.5)?));
    Ok(())
}

#[test]
fn armageddon_forecast_sieve() {
    use oddsmith_core::armageddon::{Time, disbelieved};

    let solves = [14_210, 1, 15_930, 13_870, 90, 15_040].map(Time::from_millis);
    assert!(disbelieved(&solves, None).eq([4, 1]));
}

#[test]
fn armageddon_forecast_strays() {
    use oddsmith_core::armageddon::{Time, fast_strays};

    let solves = [90, 13_870, 14_210, 14_660, 15_020].map(Time::from_millis);
    assert_eq!(fast_strays(&solves), [Time::from_millis(90)]);
    assert_eq!(fast_strays(&solves[1..]), []);
}

#[test]
fn armageddon_forecast_trend() -> Result<(), oddsmith_core::Error> {
    use oddsmith_core::armageddon::{Chance, Forecast};

    let mut forecast = Forecast::new("5:10".parse()?);
    for time in ["4:58", "5:01", "4:49", "4:52"] {
        forecast.observe(time.parse()?);
    }
    assert!(forecast.time_for(Chance::new(0.41)?) < "6:00".parse()?);
    Ok(())
}

#[test]
fn armageddon_forecast_trend_2() -> Result<(), oddsmith_core::Error> {
    use oddsmith_core::armageddon::Forecast;

    let runs = [Some("9:40".parse()?), None, Some("9:31".parse()?), Some("10:20".parse()?)];
    let outlook = Forecast::of(runs, Some("9:10".parse()?))?.outlook();
    assert!(outlook.chance_within("9:10".parse()?) < 1.0 && outlook.fail_chance().get() > 0.0);
    Ok(())
}

#[test]
fn armageddon() -> Result<(), oddsmith_core::Error> {
    use oddsmith_core::armageddon::{Declaration, Distribution, Matchup, Outcome, Time, solve_len};

    let seconds = |s: u64| Time::from_millis(1000 * s);
    let mine = [55, 58, 60, 66].map(|s| Outcome::new(seconds(s), 1));
    let rival = [57, 60, 61, 62, 70].map(|s| Outcome::new(seconds(s), 1));
    let matchup = Matchup::new(Distribution::new(&mine, 0)?, Distribution::new(&rival, 0)?);

    // There is at most one declaration for each outcome.
    let mut declarations = [Declaration::EMPTY; 9];
    let game = matchup.game(seconds(1), &mut declarations)?;
    assert_eq!(game.safest().declaration.time(), seconds(60));

    let mut scratch = [0.0; solve_len(9)];
    let equilibrium = game.solve(&mut scratch, &())?;
    assert!(equilibrium.gap() <= 1e-9);
    assert!(equilibrium.win_chance() >= game.safest().win_chance - 1e-9);
    Ok(())
}

#[test]
fn armageddon_referee() -> Result<(), oddsmith_core::Error> {
    use oddsmith_core::armageddon::{Runner, referee};

    let declared = ["2:14.20".parse()?, "2:20".parse()?];
    let verdict = referee(declared, [Some("2:14.20".parse()?), None]);
    assert_eq!(verdict.winner, Some(Runner::One));
    Ok(())
}

#[test]
fn armageddon_series() -> Result<(), oddsmith_core::Error> {
    use oddsmith_core::armageddon::{Chance, series_chance};

    assert!((series_chance(Chance::new(0.6)?, 2, 2)? - 0.648).abs() < 1e-15);
    Ok(())
}

#[test]
fn armageddon_time() -> Result<(), oddsmith_core::Error> {
    use oddsmith_core::armageddon::Time;

    assert_eq!("1:23.45".parse::<Time>()?.seconds(), 83.45);
    assert_eq!("1.02:03:04".parse::<Time>()?.seconds(), 93_784.0);
    assert!("1:75".parse::<Time>().is_err());
    assert_eq!(Time::from_millis(83_450).to_string(), "1:23.45");
    assert_eq!(format!("{:.2}", Time::from_millis(119_996)), "2:00.00");
    Ok(())
}

#[test]
fn frog_board() -> Result<(), oddsmith_core::Error> {
    use oddsmith_core::frog::{Board, Truth};

    let mut primes = [false; 10];
    let board = Board::new(&mut primes)?.with_truth(Truth::new(3, 4)?).starting_on(7)?;
    assert_eq!(board.squares(), 10);
    Ok(())
}

#[test]
fn frog_board_2() -> Result<(), oddsmith_core::Error> {
    use oddsmith_core::frog::{Board, Croak, exact};

    let board = Board::from_marks(&[true, false, false, true, false])?;
    let chance = exact(&board, &[Croak::P], &mut [0; 5])?;
    assert_eq!((chance.numerator, chance.denominator), (7, 15));
    Ok(())
}

#[test]
fn frog_croak() -> Result<(), oddsmith_core::Error> {
    use oddsmith_core::frog::Truth;

    // A sensor sees 9 marks in 10, and takes one bare square in 4 for a mark.
    let sensor = Truth::new(9, 10)?.with_elsewhere(Truth::new(3, 4)?)?;
    assert_eq!(sensor.denominator(), 20);
    Ok(())
}

#[test]
fn frog_digits() -> Result<(), oddsmith_core::Error> {
    use oddsmith_core::frog::{Board, Croak, Truth, digits_len, exact_digits};

    let mut primes = [false; 10];
    let board = Board::new(&mut primes)?;
    let mut buffer = [0; digits_len(10, Truth::TWO_THIRDS, 1)];
    assert_eq!(exact_digits(&board, &[Croak::P], &mut buffer, &())?.next(), Some(28));
    assert_eq!(board.denominator(1), [(10, 1), (6, 1)]);
    Ok(())
}

#[test]
fn frog_exact() -> Result<(), oddsmith_core::Error> {
    use oddsmith_core::frog::{Board, Croak, exact};

    let mut primes = [false; 500];
    let chance = exact(&Board::new(&mut primes)?, &[Croak::P], &mut [0; 500])?;
    assert_eq!((chance.numerator, chance.denominator), (119, 300));
    Ok(())
}

#[test]
fn frog_fixed() -> Result<(), oddsmith_core::Error> {
    use oddsmith_core::frog::{Board, Croak, Fixed};

    let mut primes = [false; 500];
    let mut row = [[0; 2]; 500];
    let mut pass = Fixed::new(Board::new(&mut primes)?, &mut row)?;
    for _ in 0..1500 {
        pass.hear(Croak::P)?;
    }
    let bounds = pass.bounds().unwrap();
    assert!(bounds.log10_lower <= -430.819_500_227 && -430.819_500_228 <= bounds.log10_upper);
    assert_eq!(pass.likeliest_square(), Some(2));
    Ok(())
}

#[test]
fn frog_fixed_2() -> Result<(), oddsmith_core::Error> {
    use oddsmith_core::frog::{Board, Croak, Fixed, Moves, Truth};

    const DOORS: [bool; 8] = [true, true, false, false, false, true, false, false];
    let corridor = Board::from_marks(&DOORS)?.with_truth(Truth::new(9, 10)?).in_a_ring();
    let mut row = [[0; 2]; DOORS.len()];
    let mut robot = Fixed::new(corridor, &mut row)?;
    let (forward, back) = (Moves::new(0, 1, 9)?, Moves::new(9, 1, 0)?);
    for (moves, door) in [(forward, Croak::P), (forward, Croak::P), (forward, Croak::N), (back, Croak::P)] {
        robot.hear_after(moves, door)?;
    }
    assert_eq!(robot.likeliest_square(), Some(2));
    Ok(())
}

#[test]
fn frog_float() -> Result<(), oddsmith_core::Error> {
    use oddsmith_core::frog::{Board, Croak, Float, float_len};

    let (mut primes, mut buffer) = ([false; 500], [0.0; float_len(500)]);
    let mut pass = Float::new(Board::new(&mut primes)?, &mut buffer)?;
    for _ in 0..1500 {
        pass.hear(Croak::P)?;
    }
    assert!((pass.log10()?.unwrap() + 430.819_500_227_6).abs() < 1e-9);
    Ok(())
}

#[test]
fn frog_listener() -> Result<(), oddsmith_core::Error> {
    use oddsmith_core::frog::{Croak, Listener};

    let mut frog = Listener::<500>::new();
    for croak in [Croak::N, Croak::P, Croak::P] {
        frog.hear(croak)?;
    }
    let likeliest = frog.likeliest().unwrap();
    assert_eq!(likeliest.square, 3);
    assert!(likeliest.chance < 0.02 && frog.bounds().unwrap().log10_upper < -1.0);
    Ok(())
}

#[test]
fn frog_listener_2() -> Result<(), oddsmith_core::Error> {
    use oddsmith_core::frog::{Board, Croak, Listener, Moves};

    let mut wheel = Listener::<4>::new();
    wheel.restart_on(Board::from_marks(&[true, false, false, false])?.in_a_ring())?;
    wheel.hear(Croak::P)?;
    wheel.hear_after(Moves::new(0, 0, 1)?, Croak::N)?;
    assert_eq!(wheel.likeliest().unwrap().square, 2);
    Ok(())
}

#[test]
fn frog_locate() -> Result<(), oddsmith_core::Error> {
    use oddsmith_core::frog::{Board, EULER_CROAKS, locate, locate_len};

    let (mut primes, mut buffer) = ([false; 500], [0.0; locate_len(500, 1)]);
    let chances = locate(&Board::new(&mut primes)?, &EULER_CROAKS, &[15], &mut buffer, &())?;
    assert!((chances.iter().sum::<f64>() - 1.0).abs() < 1e-12);
    Ok(())
}

#[test]
fn frog() -> Result<(), oddsmith_core::Error> {
    use oddsmith_core::frog::{EULER_CROAKS, Frog};

    let mut frog = Frog::<500>::new();
    let chance = frog.exact(&EULER_CROAKS)?;
    assert_eq!((chance.numerator, chance.denominator), (199_740_353, 29_386_561_536_000));
    Ok(())
}

#[test]
fn frog_owner() -> Result<(), oddsmith_core::Error> {
    use oddsmith_core::frog::{Croak, Frog, Truth};

    let mut frog = Frog::<10>::new();
    frog.set_truth(Truth::new(1, 1)?);
    frog.set_start(Some(2));
    assert_eq!(frog.exact(&[Croak::P, Croak::P])?.denominator, 2);

    let mut listener = frog.listen()?;
    listener.hear(Croak::N)?;
    assert_eq!(listener.bounds(), None);
    Ok(())
}

#[test]
fn frog_path() -> Result<(), oddsmith_core::Error> {
    use oddsmith_core::frog::{Board, Croak, likeliest_path, path_len};

    let (mut primes, mut buffer, mut path) = ([false; 10], [0.0; path_len(10, 3)], [0; 3]);
    let board = Board::new(&mut primes)?;
    likeliest_path(&board, &[Croak::N, Croak::P, Croak::P], &mut buffer, &mut path, &())?;
    assert_eq!(path, [1, 2, 3]);
    Ok(())
}

#[test]
fn frog_simulate() -> Result<(), oddsmith_core::Error> {
    use oddsmith_core::frog::{Board, simulate};

    let mut primes = [false; 10];
    let mut rng = fastrand::Rng::with_seed(1);
    let frog: Vec<_> = simulate(Board::new(&mut primes)?, |n| rng.u32(..n)).take(2).collect();
    assert_eq!(frog[0].0.abs_diff(frog[1].0), 1);
    Ok(())
}

#[test]
fn guess_method() -> Result<(), oddsmith_core::Error> {
    use oddsmith_core::guess::{Method, Span};

    assert_eq!(Method::choose(Span::new(1, 100)?, 100), Method::Table);
    assert_eq!(Method::choose(Span::new(1, 100)?, 64), Method::Search);
    assert_eq!(Method::choose(Span::new(1, 101)?, 20_000), Method::Search);
    Ok(())
}

#[test]
fn guess() -> Result<(), oddsmith_core::Error> {
    use oddsmith_core::guess::{Round, Search, Solver, Span};

    let span = Span::new(1, 10)?;
    let search = Search::new(span, &());
    let best = search.best_opening(span)?;
    assert_eq!((best.cost, best.guess), (16, 7));

    let mut round = Round::new(&search);
    for guess in [5, 7, 9] {
        round.guess_against(guess, 8)?;
    }
    assert_eq!(round.paid(), 21);
    Ok(())
}

#[test]
fn guess_openings() -> Result<(), oddsmith_core::Error> {
    use oddsmith_core::guess::{Search, Span};

    let search = Search::new(Span::new(1, 6)?, &());
    let costs: Vec<_> = search.openings(&mut [0; 12])?.map(|opening| opening.cost).collect();
    assert_eq!(costs, [9, 10, 8, 9, 9, 12]);
    Ok(())
}

#[test]
fn guess_play() -> Result<(), oddsmith_core::Error> {
    use oddsmith_core::guess::{Hint, Round, Search, Span};

    let search = Search::new(Span::new(1, 10)?, &());
    let five = Round::new(&search).weigh(5)?;
    assert_eq!((five.lower, five.higher, five.cost), (Some(4), Some(16), 21));
    assert_eq!(five.dearest_hint(), Some(Hint::Higher));
    Ok(())
}

#[test]
fn guess_play_2() -> Result<(), oddsmith_core::Error> {
    use oddsmith_core::guess::{Search, Span, worst_path};

    let mut path = Vec::new();
    let secret = worst_path(&Search::new(Span::new(1, 10)?, &()), |guess| path.push(guess))?;
    assert_eq!((path, secret), (vec![7, 9], 10));
    Ok(())
}

#[test]
fn guess_search() -> Result<(), oddsmith_core::Error> {
    use oddsmith_core::guess::{Search, Solver, Span};

    let span = Span::new(1, 1_000_000)?;
    assert_eq!(Search::new(span, &()).cost(span)?, 15_787_026);
    Ok(())
}

#[test]
fn guess_sum() -> Result<(), oddsmith_core::Error> {
    use oddsmith_core::guess::{Span, sum_of_costs};

    assert_eq!(sum_of_costs(Span::new(1, 100)?, &mut [0; 100], &())?, 17_575);
    Ok(())
}

#[test]
fn guess_sum_2() -> Result<(), oddsmith_core::Error> {
    use oddsmith_core::guess::{Run, Span, runs_len, sum_in_runs};

    let mut runs = [Run::EMPTY; runs_len(200_000)];
    assert_eq!(sum_in_runs(Span::new(1, 200_000)?, &mut runs, &())?, 260_511_850_222);
    Ok(())
}

#[test]
fn guess_table() -> Result<(), oddsmith_core::Error> {
    use oddsmith_core::guess::{Solver, Span, Table, table_len};

    let mut buffer = [0_u16; table_len(100)];
    let table = Table::new(Span::new(1, 100)?, &mut buffer, &())?;
    assert_eq!(table.cost(table.span())?, 400);
    assert_eq!(table.cost(Span::new(1, 8)?)?, 12);
    Ok(())
}

#[test]
fn guess_table_2() -> Result<(), oddsmith_core::Error> {
    use oddsmith_core::guess::{Solver, Table, priced_table_len};

    let mut buffer = [0_u32; priced_table_len(4)];
    let table = Table::with_prices(&[9, 0, 7, 2], &mut buffer, &())?;
    assert_eq!(table.cost(table.span())?, 2);
    Ok(())
}

#[test]
fn guess_table_3() -> Result<(), oddsmith_core::Error> {
    use oddsmith_core::guess::{Solver, Table, priced_table_len};

    let mut buffer = [0_u16; priced_table_len(7)];
    let table = Table::pay_all_with_prices(&[2, 2, 2, 30, 2, 2, 2], &mut buffer, &())?;
    assert_eq!(table.cost(table.span())?, 34);
    Ok(())
}

#[test]
fn guess_table_4() -> Result<(), oddsmith_core::Error> {
    use oddsmith_core::guess::{Solver, Span, TableBuffer, table_len};

    let mut buffer = TableBuffer::<u16, { table_len(10) }>::new();
    let span = Span::new(1, 10)?;
    assert_eq!(buffer.solve(span)?.best_guess(span)?, 7);
    Ok(())
}

#[test]
fn guess_tree() -> Result<(), oddsmith_core::Error> {
    use oddsmith_core::guess::{Node, Search, Span, strategy};

    let mut buffer = [Node::EMPTY; 10];
    let nodes = strategy(&Search::new(Span::new(1, 10)?, &()), &mut buffer)?;
    assert_eq!((nodes[0].guess, nodes[0].cost), (7, 16));
    assert_eq!(nodes.iter().map(|node| node.paid).max(), Some(16));
    Ok(())
}

#[test]
fn watch() -> Result<(), oddsmith_core::Error> {
    use oddsmith_core::guess::{Search, Solver, Span};
    use oddsmith_core::{Error, Watch};

    struct ButtonHeld;
    impl Watch for ButtonHeld {
        fn proceed(&self, _work: u64) -> bool {
            false
        }
    }

    let span = Span::new(1, 1_000_000)?;
    assert_eq!(Search::new(span, &ButtonHeld).cost(span), Err(Error::Stopped));
    Ok(())
}

/// The guide's tables name these, and show no example of them.
#[test]
fn what_the_guide_names() -> Result<(), oddsmith_core::Error> {
    use oddsmith_core::Error;
    use oddsmith_core::armageddon::{Advisor, Chance, Forecast, Outlook, Time};
    use oddsmith_core::frog::{Board, Croak, Fixed, Moves};

    let mut marks = [false, true, false, false];
    assert!(matches!(Board::new(&mut marks), Err(Error::MarksInBuffer)));
    let board = Board::from_marks(&marks)?.in_a_ring().starting_on(4)?;
    assert!(board.is_marked(2));
    let mut memory = [[0; 2]; 4];
    let mut filter = Fixed::new(board, &mut memory)?;
    filter.jump(Moves::new(0, 0, 1)?)?;
    filter.hear_after(Moves::new(0, 0, 1)?, Croak::P)?;
    assert_eq!(filter.chances().unwrap().collect::<Vec<_>>(), [0.0, 1.0, 0.0, 0.0]);
    let bounds = filter.bounds().unwrap();
    assert!((bounds.log10_lower..=bounds.log10_upper).contains(&(2.0_f64 / 3.0).log10()));

    let times = [58_900, 59_850, 60_400].map(Time::from_millis);
    let mut small = Advisor::<0>::new();
    small.set_best(times[0]);
    small.set_rival_outlook(Outlook::steady(&times)?.adjusted(0.02).failing(Chance::new(0.1)?));
    assert!(small.safest(&())?.guarantee > 0.0);
    let mut advisor: Advisor = Advisor::new();
    advisor.set_outlook(Forecast::new(times[0]).outlook());
    assert_eq!(advisor.mix(&())?.safest().time, advisor.safest(&())?.time);
    Ok(())
}
