//! Every view and both games, against the cubic recurrence.

use fastrand::Rng;
use oddsmith_library::guess::{
    self, Hint, Limits, Method, Numbers, Request, Response, Solution, Solved, View,
};
use oddsmith_library::present::figure;
use oddsmith_library::{Input, Result, say, unwatched};
use serde_json::{Value, json};

use crate::support::{Cure, outcome};

/// A game, with its costs straight from the definition.
struct Case {
    request: Request<'static>,
    low: u64,
    high: u64,
    prices: Vec<u64>,
    /// By the offsets `from..to`.
    costs: Vec<Vec<u64>>,
}

impl Case {
    fn new(request: Request<'static>, low: u64, prices: Vec<u64>) -> Self {
        let count = prices.len();
        let mut costs = vec![vec![0; count + 1]; count + 1];
        for length in 2..=count {
            for from in 0..=count - length {
                let to = from + length;
                costs[from][to] = (from..to)
                    .map(|k| prices[k] + costs[from][k].max(costs[k + 1][to]))
                    .min()
                    .unwrap();
            }
        }
        Self {
            low,
            high: low + count as u64 - 1,
            request,
            prices,
            costs,
        }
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
            Result::<()>::Ok(())
        };
        self.request
            .check()
            .answer
            .unwrap()
            .solve(&unwatched, work)
            .unwrap();
    }
}

/// Ranges near and far by either method, and listed prices with many ties and zeros.
fn cases() -> Vec<Case> {
    let (mut rng, mut cases) = (Rng::with_seed(1), Vec::new());
    for count in (1..=24).chain([57, 130]) {
        for low in [1, rng.u64(2..200), 10_u64.pow(17) - 200] {
            for method in [Method::Table, Method::Search] {
                let request = Request {
                    method: Some(method),
                    ..range(low, low + count - 1)
                };
                cases.push(Case::new(request, low, (low..low + count).collect()));
            }
        }
        let prices: Vec<_> = (0..count).map(|_| rng.u64(..4)).collect();
        cases.push(Case::new(priced(&prices), 1, prices));
    }
    cases
}

fn range(low: u64, high: u64) -> Request<'static> {
    let (numbers, limits) = (Numbers::Range(low, high), Limits::MOST);
    Request {
        numbers,
        pay_all: false,
        method: None,
        secret: None,
        guesses: None,
        views: Vec::new(),
        limits,
    }
}

fn priced(prices: &[u64]) -> Request<'static> {
    let file: String = prices.iter().map(|price| format!("{price}\n")).collect();
    Request {
        numbers: Numbers::Costs(file.leak().as_bytes(), Default::default()),
        ..range(1, 1)
    }
}

fn ask(request: &Request, views: &[View]) -> Result<Solution> {
    outcome(guess::answer(
        &Request {
            views: views.into(),
            ..request.clone()
        },
        &unwatched,
    ))
    .map(|(answer, _)| answer)
}

fn answer(request: &Request, views: &[View]) -> Solution {
    ask(request, views).unwrap()
}

fn json_of(request: &Request, views: &[View]) -> Value {
    serde_json::to_value(answer(request, views)).unwrap()
}

#[test]
fn openings_list_and_table_follow_the_recurrence() {
    for case in cases() {
        let Case { low, high, .. } = case;
        let shown = json_of(&case.request, &[View::Openings, View::List, View::Table]);
        let row = |from| {
            (from..=high)
                .map(|to| case.cost(from, to))
                .collect::<Vec<_>>()
        };
        let openings = (low..=high)
            .map(|guess| json!({"guess": guess, "cost": case.opening(guess, low, high)}));
        let best =
            (low..=high).filter(|&guess| case.opening(guess, low, high) == case.cost(low, high));
        assert_eq!(shown["cost"], case.cost(low, high));
        assert_eq!(shown["openings"], openings.collect::<Value>());
        assert_eq!(shown["best_guesses"], best.collect::<Value>());
        assert_eq!(shown["costs"], json!(row(low)));
        assert_eq!(shown["table"], (low..=high).map(row).collect::<Value>());
        assert_eq!(
            answer(&case.request, &[View::Sum]).sum,
            Some(row(low).into_iter().map(u128::from).sum())
        );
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
        check(
            &case,
            &json_of(&case.request, &[View::Tree])["tree"],
            case.low,
            case.high,
        );
    }
}

#[test]
fn the_openings_say_why_7_and_not_5() {
    let openings = |high| answer(&range(1, high), &[View::Openings]).openings.unwrap();
    let (higher, [five, seven]) = (|| say!("hint-higher"), [5_u8, 7]);
    let left = |low: u8| say!("range", low, high = 10_u8);
    assert_eq!(
        openings(10).summary(),
        [
            say!("why-not-middle", guess = seven, middle = five),
            say!(
                "opening-least",
                guess = seven,
                hint = higher(),
                left = left(8),
                price = seven,
                rest = 9_u8,
                cost = 16_u8
            ),
            say!(
                "opening-dearer",
                guess = five,
                hint = higher(),
                left = left(6),
                price = five,
                rest = 16_u8,
                cost = 21_u8,
                excess = five
            ),
        ]
    );
    assert_eq!(
        openings(4).summary()[0],
        say!(
            "openings-tie",
            guesses = oddsmith_library::message::list([1_u8, 3])
        )
    );
    assert_eq!(openings(1).summary(), [say!("only-number", guess = 1_u8)]);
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
                    game.end().is_none()
                        && game.guess(high + 1).is_err()
                        && game.guess(low - 1).is_err()
                );
                let guess = rng.u64(low..=high);
                let made = game.guess(guess).unwrap().unwrap();
                let (least, worst) = (case.cost(low, high), case.opening(guess, low, high));
                assert_eq!(
                    (made.excess, case.opening(made.best_guess, low, high)),
                    (worst - least, least)
                );
                (low, high) = if made.hint == Hint::Lower {
                    (low, guess - 1)
                } else {
                    (guess + 1, high)
                };
                assert_eq!(case.price(guess) + case.cost(low, high), worst);
                guesses.push(guess);
                assert_eq!(solved.challenge(&guesses).unwrap().moves(), game.moves());
            }
            assert_eq!(game.guess(low), Ok(None));
            let (end, excess) = (
                game.end().unwrap(),
                game.moves().iter().map(|made| made.excess).sum::<u64>(),
            );
            assert_eq!(
                end.paid,
                guesses.iter().map(|&guess| case.price(guess)).sum::<u64>()
            );
            assert_eq!(
                (end.secret, end.paid),
                (low, case.cost(case.low, case.high) + excess)
            );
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
                        std::cmp::Ordering::Less => Response::Lower,
                        std::cmp::Ordering::Equal => Response::Yes,
                        std::cmp::Ordering::Greater => Response::Higher,
                    };
                    game.reply(reply).unwrap();
                    replies.push(reply);
                }
                assert!(
                    game.reply(Response::Higher).is_err() && game.reply(Response::Lower).is_err()
                );
                let end = game.end().unwrap();
                assert_eq!(
                    end.paid,
                    end.guesses
                        .iter()
                        .map(|&guess| case.price(guess))
                        .sum::<u64>()
                );
                assert!(end.secret == secret && end.paid <= case.cost(case.low, case.high));
                assert_eq!(solved.play(&replies).unwrap().end(), Some(end));
            }
        });
    }
}

#[test]
fn each_limit_is_exact() {
    use View::*;
    let Limits {
        openings,
        list,
        sum,
        table,
        tree,
        tree_to_draw,
        ..
    } = Limits::MOST;
    let at_fault = |request: Request| {
        request
            .check()
            .diagnostics
            .first()
            .and_then(|error| error.input)
    };
    for (view, most) in [
        (Openings, openings),
        (List, list),
        (Sum, sum),
        (Table, table),
        (Tree, tree),
        (TreeToDraw, tree_to_draw),
    ] {
        let show = |count| {
            at_fault(Request {
                views: vec![view],
                ..range(5, 4 + count)
            })
        };
        assert_eq!(
            [show(most), show(most + 1)],
            [None, Some(Input::View(view))]
        );
    }
    let cure = |request: Request, method| {
        Request {
            method: Some(method),
            ..request
        }
        .check()
        .diagnostics
        .first()
        .and_then(|error| error.cure())
    };
    assert_eq!(cure(range(1, 20_000), Method::Table), None);
    assert_eq!(
        cure(range(1, 20_001), Method::Table),
        Some(Input::SearchMethod)
    );
    assert_eq!(
        cure(priced(&[1; 20_000]), Method::Search),
        Some(Input::TableMethod)
    );
    assert_eq!(
        [priced(&[1; 20_001]), priced(&[])].map(at_fault),
        [Some(Input::Costs); 2]
    );
    let ranges = [
        range(0, 5),
        range(u64::MAX, 5),
        range(6, 5),
        range(1, u64::MAX),
    ];
    assert_eq!(
        ranges.map(at_fault),
        [Input::From, Input::From, Input::To, Input::To].map(Some)
    );
}

#[test]
fn an_opening_past_64_bits_is_an_error() {
    let request = priced(&[u64::MAX, 1, 1]);
    assert_eq!(answer(&request, &[]).cost, 1);
    assert_eq!(
        ask(&request, &[View::Openings]).unwrap_err().code(),
        "overflow"
    );
}

#[test]
fn figures_show_their_values_and_small_ones_fit_a_phone() {
    let figures = |low, high| {
        let answer = answer(&range(low, high), &[View::TreeToDraw, View::Table]);
        [
            figure::tree(&answer.tree.unwrap(), answer.worst_secret),
            figure::cost_table(&answer.table.unwrap()),
        ]
    };
    for svg in figures(1, 10) {
        assert!(
            svg.contains(">16</text>") && svg.contains(r#"width="360""#),
            "{svg}"
        );
    }
    for (low, high) in [
        (1, 1),
        (1, 2),
        (1, 1000),
        (10_u64.pow(17) - 30, 10_u64.pow(17)),
    ] {
        for svg in figures(low, high) {
            assert!(svg.len() < 1 << 20 && !svg.contains("NaN") && !svg.contains("inf"));
        }
    }
}
