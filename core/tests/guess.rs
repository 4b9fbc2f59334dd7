//! The guess solvers against the cubic recurrence, each other, and the game played out.

use fastrand::Rng;
use oddsmith_core::Error;
use oddsmith_core::guess::*;

fn span(low: u64, high: u64) -> Span {
    Span::new(low, high).unwrap()
}

fn search(low: u64, high: u64) -> Search<'static> {
    Search::new(span(low, high), &())
}

/// `costs[from][to]` for the offsets `from..to`, straight from the definition.
fn cubic(prices: &[u64], pay_all: bool) -> Vec<Vec<u64>> {
    let count = prices.len();
    let mut costs = vec![vec![0; count + 1]; count + 1];
    for length in if pay_all { 1 } else { 2 }..=count {
        for from in 0..=count - length {
            let to = from + length;
            costs[from][to] = (from..to)
                .map(|k| prices[k] + costs[from][k].max(costs[k + 1][to]))
                .min()
                .unwrap();
        }
    }
    costs
}

fn bisection(prices: &[u64], pay_all: bool) -> u64 {
    let middle = prices.len().saturating_sub(1) / 2;
    match prices.len() {
        0 => 0,
        1 if !pay_all => 0,
        _ => {
            prices[middle]
                + bisection(&prices[..middle], pay_all)
                    .max(bisection(&prices[middle + 1..], pay_all))
        }
    }
}

/// Checks that the worst path is a legal play that pays the cost, and returns the cost.
fn check_worst_path(solver: &dyn Solver) -> u64 {
    let mut path = Vec::new();
    let secret = worst_path(solver, |guess| path.push(guess)).unwrap();
    let mut round = Round::new(solver);
    for guess in path {
        assert!(round.guess_against(guess, secret).unwrap().is_some());
    }
    assert_eq!(
        (round.remaining(), round.is_over()),
        (span(secret, secret), !solver.pays_all())
    );
    assert_eq!([round.hit(secret), round.hit(secret)], [Ok(()); 2]);
    assert!(round.is_over());
    assert_eq!(Ok(round.paid()), solver.cost(solver.span()));
    round.paid()
}

/// Checks every interval, every secret and the whole tree.
fn check_everything(solver: &dyn Solver, prices: &[u64], pay_all: bool) {
    let (low, costs) = (solver.span().low(), cubic(prices, pay_all));
    for (from, row) in costs.iter().enumerate() {
        for (to, &cost) in row.iter().enumerate().skip(from + 1) {
            let interval = span(low + from as u64, low + to as u64 - 1);
            assert_eq!(
                solver.cost(interval),
                Ok(cost),
                "{interval:?} of {prices:?}"
            );
            let k = (solver.best_guess(interval).unwrap() - low) as usize;
            assert!(to == from + 1 || prices[k] + row[k].max(costs[k + 1][to]) == cost);
            let best = solver.best_opening(interval).unwrap();
            assert_eq!((best.guess, best.cost), (low + k as u64, cost));
        }
    }
    let count = prices.len();
    for (k, guess) in (low..=solver.span().high()).enumerate() {
        let prospect = Round::new(solver).weigh(guess).unwrap();
        let (lower, higher) = (costs[0][k], costs[k + 1][count]);
        assert_eq!(
            (prospect.lower, prospect.higher),
            ((k > 0).then_some(lower), (k + 1 < count).then_some(higher))
        );
        assert_eq!(
            prospect.cost,
            if count == 1 && !pay_all {
                0
            } else {
                prices[k] + lower.max(higher)
            }
        );
    }
    let cost = check_worst_path(solver);
    let mut nodes = vec![Node::EMPTY; prices.len()];
    let nodes = strategy(solver, &mut nodes).unwrap();
    for secret in low..=solver.span().high() {
        let (mut node, mut paid) = (nodes[0], 0);
        while node.guess != secret {
            paid += prices[(node.guess - low) as usize];
            node = nodes[if secret < node.guess {
                node.lower
            } else {
                node.higher
            }
            .unwrap()];
        }
        paid += if pay_all {
            prices[(secret - low) as usize]
        } else {
            0
        };
        assert_eq!(
            (node.paid, Round::new(solver).find(secret, |_| ())),
            (paid, Ok(paid))
        );
    }
    assert_eq!(nodes.iter().map(|node| node.paid).max(), Some(cost));
    assert_eq!(solver.bisection_cost(), Ok(bisection(prices, pay_all)));
}

/// A number whose every magnitude is as likely.
fn any_size(rng: &mut Rng, most: u64) -> u64 {
    (rng.u64(..most) >> rng.u32(..=most.ilog2())) + 1
}

#[test]
fn both_solvers_match_the_cubic_recurrence() {
    let mut rng = Rng::with_seed(1);
    for case in 0..150 {
        let low = if case < 60 {
            1
        } else {
            any_size(&mut rng, Span::MAX - 60)
        };
        let high = low + case % 60;
        let prices: Vec<_> = (low..=high).collect();
        let mut buffer = vec![u64::MAX; table_len(prices.len())];
        check_everything(
            &Table::new(span(low, high), &mut buffer, &()).unwrap(),
            &prices,
            false,
        );
        check_everything(
            &Table::pay_all(span(low, high), &mut buffer, &()).unwrap(),
            &prices,
            true,
        );
        check_everything(&search(low, high), &prices, false);
    }
}

#[test]
fn any_prices_match_the_cubic_recurrence() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..400 {
        let most = any_size(&mut rng, 100_000);
        let prices: Vec<_> = (0..rng.usize(1..40))
            .map(|_| any_size(&mut rng, most) - 1)
            .collect();
        let mut buffer = vec![7_u32; priced_table_len(prices.len())];
        check_everything(
            &Table::with_prices(&prices, &mut buffer, &()).unwrap(),
            &prices,
            false,
        );
        check_everything(
            &Table::pay_all_with_prices(&prices, &mut buffer, &()).unwrap(),
            &prices,
            true,
        );
    }
}

#[test]
fn all_openings_at_once_equal_each_alone() {
    let mut rng = Rng::with_seed(8);
    let mut spans = vec![
        span(1, 1),
        span(1, 2),
        span(7, 9),
        span(1, 1024),
        span(1, 1025),
        span(1, 9000),
    ];
    for _ in 0..60 {
        let count = any_size(&mut rng, 2000);
        let low = any_size(
            &mut rng,
            if count.is_multiple_of(2) {
                40 * count
            } else {
                Span::MAX - count
            },
        );
        spans.push(span(low, low + count - 1));
    }
    for whole in spans {
        let (search, mut buffer) = (Search::new(whole, &()), vec![7; 2 * whole.count() as usize]);
        let alone =
            (whole.low()..=whole.high()).map(|guess| Round::new(&search).weigh(guess).unwrap());
        assert!(search.openings(&mut buffer).unwrap().eq(alone), "{whole:?}");
        assert_eq!(
            search.openings(&mut buffer[1..]).err(),
            Some(Error::ShortBuffer)
        );
    }
}

#[test]
fn search_and_sum_equal_the_table_to_3000_near_and_far() {
    let mut rng = Rng::with_seed(3);
    let mut buffer = vec![0_u64; table_len(3000)];
    for low in [
        1,
        2,
        90,
        700,
        2500,
        6000,
        15_000,
        31_000,
        1_000_000,
        Span::MAX - 2999,
    ] {
        let whole = span(low, low + 2999);
        let (table, search) = (
            Table::new(whole, &mut buffer, &()).unwrap(),
            Search::new(whole, &()),
        );
        let mut costs = [0; 3000];
        let sum = sum_of_costs(whole, &mut costs, &());
        assert_eq!(sum, Ok(costs.iter().map(|&cost| u128::from(cost)).sum()));
        for (high, cost) in (low..).zip(costs) {
            assert_eq!(table.cost(span(low, high)), Ok(cost));
            for interval in [span(low, high), span(rng.u64(low..=high), high)] {
                assert_eq!(search.cost(interval), table.cost(interval), "{interval:?}");
            }
        }
    }
}

#[test]
fn the_sum_s_costs_equal_the_search() {
    let mut rng = Rng::with_seed(4);
    for low in [1, 5000, 80_000] {
        let mut costs = vec![0; 300_000];
        sum_of_costs(span(low, low + 299_999), &mut costs, &()).unwrap();
        for _ in 0..1000 {
            let high = low + rng.u64(..300_000);
            assert_eq!(
                search(low, high).cost(span(low, high)),
                Ok(costs[(high - low) as usize])
            );
        }
    }
}

#[test]
fn the_sum_in_runs_equals_the_list_s_in_any_buffer() {
    let mut rng = Rng::with_seed(7);
    for _ in 0..200 {
        let count = any_size(&mut rng, 200_000);
        let low = if rng.bool() {
            any_size(&mut rng, 40 * count)
        } else {
            any_size(&mut rng, Span::MAX - count)
        };
        let (whole, mut costs) = (span(low, low + count - 1), vec![0; count as usize]);
        let sum = sum_of_costs(whole, &mut costs, &());
        assert_eq!(sum, Ok(costs.iter().map(|&cost| u128::from(cost)).sum()));
        assert_eq!(Search::new(whole, &()).cost(whole).ok(), costs.pop());
        let len = if count < 1000 {
            rng.usize(..8)
        } else {
            runs_len(count as usize)
        };
        assert_eq!(
            sum_in_runs(whole, &mut vec![Run::EMPTY; len], &()),
            sum,
            "{whole:?} in {len}"
        );
    }
}

#[test]
fn huge_sums_grow_by_what_the_search_finds() {
    let mut runs = vec![Run::EMPTY; runs_len(100_000_000)];
    let mut sum = |high| sum_in_runs(span(1, high), &mut runs, &()).unwrap();
    let last_costs =
        (99_999_901..=100_000_000).map(|high| search(1, high).cost(span(1, high)).unwrap());
    assert_eq!(
        sum(100_000_000) - sum(99_999_900),
        last_costs.map(u128::from).sum()
    );
}

#[test]
fn reference_values_hold() {
    for line in include_str!("vectors/guess.tsv").lines().skip(1) {
        let fields: Vec<u64> = line
            .split('\t')
            .map(|field| field.parse().unwrap())
            .collect();
        let [n, cost, sum] = fields[..] else {
            panic!("{line}")
        };
        assert_eq!(check_worst_path(&search(1, n)), cost);
        assert_eq!(
            sum_of_costs(span(1, n), &mut vec![0; n as usize], &()),
            Ok(sum.into())
        );
    }
}

#[test]
fn huge_strategies_keep_to_their_cost() {
    let mut rng = Rng::with_seed(5);
    for high in [10_u64.pow(12), Span::MAX] {
        let search = search(1, high);
        let cost = check_worst_path(&search);
        for secret in [high, high / 100]
            .into_iter()
            .chain((0..6).map(|_| rng.u64(1..high)))
        {
            let mut total = 0;
            let paid = Round::new(&search)
                .find(secret, |guess| total += guess)
                .unwrap();
            assert!(paid == total && paid <= cost, "{secret} pays {paid}");
        }
    }
}

#[test]
fn no_first_guess_beats_the_search_on_huge_spans() {
    let mut rng = Rng::with_seed(6);
    for _ in 0..150 {
        let high = any_size(&mut rng, Span::MAX - 2) + 2;
        let low = any_size(&mut rng, high - 2);
        let search = search(low, high);
        let cost = check_worst_path(&search);
        let part = |low, high| Span::new(low, high).map_or(0, |span| search.cost(span).unwrap());
        let opening = |guess: u64| guess + part(low, guess - 1).max(part(guess + 1, high));
        let best = search.best_guess(search.span()).unwrap();
        assert_eq!(opening(best), cost);
        for other in [
            best - any_size(&mut rng, best),
            best + any_size(&mut rng, best),
        ] {
            assert!(opening(other.clamp(low, high)) >= cost);
        }
    }
}

#[test]
fn bad_input_is_an_error() {
    assert_eq!(Span::new(0, 5), Err(Error::BadSpan));
    assert_eq!(Span::new(6, 5), Err(Error::BadSpan));
    assert_eq!(Span::new(1, Span::MAX + 1), Err(Error::TooLarge));
    assert_eq!(search(3, 9).cost(span(2, 9)), Err(Error::OutOfRange));

    let error = |low, high, len| Table::new(span(low, high), &mut vec![0_u16; len], &()).err();
    assert_eq!(error(1, 10, table_len(10) - 1), Some(Error::ShortBuffer));
    assert_eq!(error(40_000, 40_003, table_len(4)), Some(Error::Overflow));
    assert_eq!(error(70_000, 70_001, table_len(2)), Some(Error::Overflow));
    assert_eq!(error(1, Span::MAX, 0), Some(Error::TooLarge));
    let mut buffer = [0_u64; priced_table_len(4)];
    assert_eq!(
        Table::with_prices(&[u64::MAX / 2 + 1; 4], &mut buffer, &()).err(),
        Some(Error::Overflow)
    );
    assert_eq!(
        Table::pay_all_with_prices(&[u64::MAX], &mut buffer, &()).err(),
        Some(Error::Overflow)
    );
    assert_eq!(
        Table::with_prices(&[], &mut buffer, &()).err(),
        Some(Error::BadSpan)
    );
    assert_eq!(
        sum_of_costs(span(1, 5), &mut [0; 4], &()),
        Err(Error::ShortBuffer)
    );

    let search = search(1, 10);
    let mut round = Round::new(&search);
    assert_eq!(round.miss(10, Hint::Higher), Err(Error::OutOfRange));
    assert_eq!(round.miss(5, Hint::Higher), Ok(()));
    assert_eq!(round.weigh(5), Err(Error::OutOfRange));
    assert_eq!(round.hit(5), Err(Error::OutOfRange));
    assert_eq!(round.guess_against(3, 8), Err(Error::OutOfRange));
    assert_eq!((round.remaining(), round.paid()), (span(6, 10), 5));
}
