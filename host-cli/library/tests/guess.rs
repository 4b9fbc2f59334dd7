//! Every view and both games, against the cubic recurrence.

use fastrand::Rng;
use oddsmith_library::Setting;
use oddsmith_library::guess::{Answer, Hint, Method, Reply, Request, Solved, View, unwatched};
use serde_json::{Value, json};

/// A game, with its costs straight from the definition.
struct Case {
    request: Request,
    low: u64,
    high: u64,
    prices: Vec<u64>,
    /// By the offsets `from..to`.
    costs: Vec<Vec<u64>>,
}

impl Case {
    fn new(request: Request, prices: Vec<u64>) -> Self {
        let count = prices.len();
        let mut costs = vec![vec![0; count + 1]; count + 1];
        for length in 2..=count {
            for from in 0..=count - length {
                let to = from + length;
                costs[from][to] =
                    (from..to).map(|k| prices[k] + costs[from][k].max(costs[k + 1][to])).min().unwrap();
            }
        }
        Self { low: request.span().low(), high: request.span().high(), request, prices, costs }
    }

    fn price(&self, number: u64) -> u64 {
        self.prices[(number - self.low) as usize]
    }

    fn cost(&self, low: u64, high: u64) -> u64 {
        self.costs[(low - self.low) as usize][(high + 1 - self.low) as usize]
    }

    fn opening(&self, guess: u64, low: u64, high: u64) -> u64 {
        if low == high {
            0
        } else {
            self.price(guess) + self.cost(low, guess - 1).max(self.cost(guess + 1, high))
        }
    }

    fn solved(&self, work: impl FnOnce(Solved)) {
        let work = |solved: Solved| {
            work(solved);
            oddsmith_library::Result::<()>::Ok(())
        };
        self.request.solve(&unwatched, work).unwrap();
    }
}

/// Ranges near and far by either method, and listed prices with many ties and zeros.
fn cases() -> Vec<Case> {
    let (mut rng, mut cases) = (Rng::with_seed(1), Vec::new());
    for count in (1..=24).chain([57, 130]) {
        for low in [1, rng.u64(2..200), 10_u64.pow(17) - 200] {
            for method in [Method::Table, Method::Search] {
                let mut request = Request::range(low, low + count - 1).unwrap();
                request.set_method(method).unwrap();
                cases.push(Case::new(request, (low..low + count).collect()));
            }
        }
        let prices: Vec<_> = (0..count).map(|_| rng.u64(..4)).collect();
        cases.push(Case::new(Request::priced(prices.clone()).unwrap(), prices));
    }
    cases
}

fn answer(request: &Request, views: &[View]) -> Answer {
    let mut request = request.clone();
    views.iter().for_each(|&view| request.show(view).unwrap());
    request.solve(&unwatched, |solved| solved.answer()).unwrap()
}

fn json_of(request: &Request, views: &[View]) -> Value {
    serde_json::to_value(answer(request, views)).unwrap()
}

#[test]
fn openings_list_and_table_follow_the_recurrence() {
    for case in cases() {
        let Case { low, high, .. } = case;
        let shown = json_of(&case.request, &[View::Openings, View::List, View::Table]);
        let row = |from| (from..=high).map(|to| case.cost(from, to)).collect::<Vec<_>>();
        let openings =
            (low..=high).map(|guess| json!({"guess": guess, "cost": case.opening(guess, low, high)}));
        let best = (low..=high).filter(|&guess| case.opening(guess, low, high) == case.cost(low, high));
        assert_eq!(shown["cost"], case.cost(low, high));
        assert_eq!(shown["openings"], openings.collect::<Value>());
        assert_eq!(shown["best_guesses"], best.collect::<Value>());
        assert_eq!(shown["costs"], json!(row(low)));
        assert_eq!(shown["table"], (low..=high).map(row).collect::<Value>());
        assert_eq!(answer(&case.request, &[View::Sum]).sum, Some(row(low).into_iter().map(u128::from).sum()));
    }
}

#[test]
fn each_node_of_the_tree_has_the_cost_of_its_range() {
    fn check(case: &Case, node: &Value, low: u64, high: u64) {
        if low > high {
            return assert!(node.is_null());
        }
        let guess = node["guess"].as_u64().unwrap();
        assert_eq!(node["cost"], case.cost(low, high));
        assert_eq!(node["cost"], case.opening(guess, low, high));
        check(case, &node["lower"], low, guess - 1);
        check(case, &node["higher"], guess + 1, high);
    }
    for case in cases() {
        check(&case, &json_of(&case.request, &[View::Tree])["tree"], case.low, case.high);
    }
}

#[test]
fn the_openings_say_why_7_and_not_5() {
    let openings = |high| answer(&Request::range(1, high).unwrap(), &[View::Openings]).openings.unwrap();
    assert_eq!(
        openings(10).summary(),
        [
            "Why 7 and not the middle, 5?",
            "After 7, at worst \"higher\" leaves 8 to 10: 7 + 9 = 16, the least.",
            "After 5, at worst \"higher\" leaves 6 to 10: 5 + 16 = 21, 5 more than the least.",
        ]
    );
    assert_eq!(openings(4).summary()[0], "These first guesses tie for the best: 1, 3.");
    assert_eq!(openings(1).summary(), ["1 is the only number, so it is right and free."]);
    assert_eq!([openings(10).why(0), openings(10).why(11)], [None, None]);
}

#[test]
fn the_opponent_gives_the_dearest_answer_and_accounts_for_the_excess() {
    let mut rng = Rng::with_seed(2);
    for case in cases() {
        case.solved(|solved| {
            let (mut game, mut guesses) = (solved.challenge(&[]).unwrap(), Vec::new());
            let (mut low, mut high) = (case.low, case.high);
            while low < high {
                assert!(
                    game.end().is_none() && game.guess(high + 1).is_err() && game.guess(low - 1).is_err()
                );
                let guess = rng.u64(low..=high);
                let made = game.guess(guess).unwrap().unwrap();
                let (least, worst) = (case.cost(low, high), case.opening(guess, low, high));
                assert_eq!((made.excess, case.opening(made.best_guess, low, high)), (worst - least, least));
                (low, high) = if made.hint == Hint::Lower { (low, guess - 1) } else { (guess + 1, high) };
                assert_eq!(case.price(guess) + case.cost(low, high), worst);
                guesses.push(guess);
                assert_eq!(solved.challenge(&guesses).unwrap().moves(), game.moves());
            }
            assert_eq!(game.guess(low), Ok(None));
            let (end, excess) =
                (game.end().unwrap(), game.moves().iter().map(|made| made.excess).sum::<u64>());
            assert_eq!(end.paid, guesses.iter().map(|&guess| case.price(guess)).sum::<u64>());
            assert_eq!((end.secret, end.paid), (low, case.cost(case.low, case.high) + excess));
        });
    }
}

#[test]
fn play_finds_every_secret_within_the_cost_and_replays() {
    for case in cases() {
        case.solved(|solved| {
            for secret in case.low..=case.high {
                let (mut game, mut replies) = (solved.play(&[]).unwrap(), Vec::new());
                while game.end().is_none() {
                    let reply = match secret.cmp(&game.guess()) {
                        std::cmp::Ordering::Less => Reply::Lower,
                        std::cmp::Ordering::Equal => Reply::Yes,
                        std::cmp::Ordering::Greater => Reply::Higher,
                    };
                    game.reply(reply).unwrap();
                    replies.push(reply);
                }
                assert!(game.reply(Reply::Higher).is_err() && game.reply(Reply::Lower).is_err());
                let end = game.end().unwrap();
                assert_eq!(end.paid, end.guesses.iter().map(|&guess| case.price(guess)).sum::<u64>());
                assert!(end.secret == secret && end.paid <= case.cost(case.low, case.high));
                assert_eq!(solved.play(&replies).unwrap().end(), Some(end));
            }
        });
    }
}

#[test]
fn each_limit_is_exact() {
    use View::*;
    for view in [Openings, List, Sum, Table, TableFigure, Tree, TreeFigure] {
        let show = |count| Request::range(5, 4 + count).unwrap().show(view);
        assert_eq!(show(view.limit()), Ok(()));
        assert!(
            show(view.limit() + 1).unwrap_err().to_string().contains(&format!("up to {} ", view.limit()))
        );
    }
    let cure = |request: oddsmith_library::Result<Request>, method| {
        request.unwrap().set_method(method).err().map(|error| error.cure().unwrap().setting)
    };
    assert_eq!(cure(Request::range(1, 20_000), Method::Table), None);
    assert_eq!(cure(Request::range(1, 20_001), Method::Table), Some(Setting::SearchMethod));
    assert_eq!(cure(Request::priced(vec![1; 20_000]), Method::Search), Some(Setting::TableMethod));
    assert!(Request::priced(vec![1; 20_001]).is_err() && Request::priced(Vec::new()).is_err());
}

#[test]
fn an_opening_past_64_bits_is_an_error() {
    let mut request = Request::priced(vec![u64::MAX, 1, 1]).unwrap();
    assert_eq!(answer(&request, &[]).cost, 1);
    request.show(View::Openings).unwrap();
    let error = request.solve(&unwatched, |solved| solved.answer()).unwrap_err();
    assert!(error.to_string().contains("past 64 bits"));
}

#[test]
fn figures_show_their_values_and_small_ones_fit_a_phone() {
    let figures = |low, high| {
        let answer = answer(&Request::range(low, high).unwrap(), &[View::TreeFigure, View::TableFigure]);
        assert!(answer.tree.is_none() && answer.table.is_none());
        [answer.tree_figure.unwrap(), answer.table_figure.unwrap()]
    };
    for svg in figures(1, 10) {
        assert!(svg.contains(">16</text>") && svg.contains(r#"width="360""#), "{svg}");
    }
    for (low, high) in [(1, 1), (1, 2), (1, 1000), (10_u64.pow(17) - 30, 10_u64.pow(17))] {
        for svg in figures(low, high) {
            assert!(svg.len() < 1 << 20 && !svg.contains("NaN") && !svg.contains("inf"));
        }
    }
}
