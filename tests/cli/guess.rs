use serde_json::{Value, json};

use crate::run::{assert_refused, figure, json, json_from, number, numbers, run, text};

#[test]
fn both_methods_give_the_known_costs() {
    for method in ["", "--method table", "--method search"] {
        for (n, cost, bisection, sum) in [
            (1, 0, 0, 0),
            (8, 12, 17, 43),
            (10, 16, 22, 73),
            (100, 400, 503, 17_575),
        ] {
            let answer = json(&format!("guess {n} --sum {method}"));
            assert_eq!(
                [&answer["cost"], &answer["bisection_cost"], &answer["sum"]],
                [cost, bisection, sum]
            );
            assert_eq!(
                numbers(&answer["worst_path"]).iter().sum::<f64>(),
                f64::from(cost)
            );
            assert_eq!(answer["first_guess"].is_null(), n == 1);
        }
    }
    assert_eq!(json("guess 200,000 --sum")["sum"], 260_511_850_222_u64);
}

#[test]
fn table_and_search_agree_in_every_cell_width() {
    for range in [
        "4000",
        "90000 --from 89000",
        "1e17 --from 99999999999999000",
    ] {
        assert_eq!(
            json(&format!("guess {range} --method table"))["cost"],
            json(&format!("guess {range}"))["cost"]
        );
    }
}

#[test]
fn costs_past_the_range_of_a_float_stay_exact() {
    let answer = json("guess 10^17 --secret 31415926535897932");
    let total = |key: &str| {
        answer[key]
            .as_array()
            .unwrap()
            .iter()
            .map(|guess| guess.as_u64().unwrap())
            .sum::<u64>()
    };
    assert_eq!(
        [&answer["cost"], &answer["paid"]],
        [total("worst_path"), total("guesses")]
    );
    assert!(total("guesses") <= total("worst_path"));
    // The three costs are 0, then low, then low + 1.
    assert_eq!(
        json("guess 1e17 --from 99999999999999998 --sum")["sum"],
        199_999_999_999_999_997_u64
    );
    let sum = run("guess 1e17 --from 99999999999999000 --sum", "").stdout;
    assert!(
        sum.split_whitespace()
            .nth(1)
            .unwrap()
            .parse::<u128>()
            .unwrap()
            > u64::MAX.into()
    );
}

#[test]
fn every_secret_pays_what_the_tree_says() {
    let answer = json("guess 30 --from 4 --tree");
    let mut worst = 0.0;
    for secret in (4..=30).map(f64::from) {
        let (mut node, mut guesses): (&Value, _) = (&answer["tree"], Vec::new());
        while number(&node["guess"]) != secret {
            guesses.push(number(&node["guess"]));
            node = &node[if secret < number(&node["guess"]) {
                "lower"
            } else {
                "higher"
            }];
        }
        let played = json(&format!("guess 30 --from 4 --secret {secret}"));
        assert_eq!(
            (number(&played["paid"]), numbers(&played["guesses"])),
            (guesses.iter().sum(), guesses)
        );
        worst = number(&played["paid"]).max(worst);
    }
    assert_eq!(number(&answer["cost"]), worst);
}

#[test]
fn a_given_play_is_priced_with_or_without_its_right_guess() {
    for play in ["5,7,9", "5,7,9,8"] {
        let answer = json(&format!("guess 10 --secret 8 --guesses {play}"));
        assert_eq!(
            (&answer["paid"], &answer["guesses"]),
            (&json!(21), &json!([5, 7, 9]))
        );
    }
}

#[test]
fn play_asks_again_after_a_bad_answer() {
    let answer = json_from("guess 10 --play", "what\n L\r\nlower\nlower\nHigher\n");
    assert_eq!([&answer["secret"], &answer["paid"]], [2, 11]);
    assert!(run("guess 10 --play", "yes\n").stdout.contains("Paid: 0"));
}

#[test]
fn costs_are_read_as_people_save_them() {
    let clean = json_from("guess --costs -", "1500\n0\n7\n2\n40\n");
    assert_eq!(
        (&clean["cost"], &clean["worst_path"]),
        (&json!(2), &json!([2, 4]))
    );
    for file in [
        "\u{feff}1500\r\n\r\n0\r\n 7 \r\n2\r\n40",
        "1500, 0, 7, 2, 40,",
        "1500 0 7 2 40",
        "[\n1500,\n0, 7, 2,\n40\n]",
        "My prices\n\n1,500\n0\n7.0\n2\n40\n",
        "number,cost\n1,1500\n2,0\n3,7\n4,2\n5,40\n",
        "1\t1500\n2\t0\n3\t7\n4\t2\n5\t40\n",
        "Preis;Nr\n1 500,00;1\n0;2\n7;3\n2;4\n40;5\n;\n",
        "cost\n1500\n0\n7\n2\n40\n",
    ] {
        let mut read = json_from("guess --costs -", file);
        let said = read["costs_read"].take();
        assert!(
            said.as_str().unwrap().contains("1500, 0, 7, 2, 40"),
            "{said}"
        );
        read["costs_read"] = clean["costs_read"].clone();
        assert_eq!(read, clean, "{file:?}");
        assert_eq!(
            json_from("guess --costs - --secret 2 --guesses 1", file)["paid"],
            1500,
            "{file:?}"
        );
    }
}

#[test]
fn the_tree_s_figure_shows_every_number() {
    let svg = figure("tree", "guess 130 --from 100");
    assert!((100..=130).all(|number| svg.contains(&format!(">{number}</text>"))));
    figure("one", "guess 1");
}

#[test]
fn the_challenge_compares_the_total_with_the_best() {
    let ran = run("guess 10 --challenge", "five\n5\n3\n 7\r\n9\n");
    for line in [
        "whole number",
        "Guessing 7 would have saved 5",
        "only 6 to 10",
        "21, which is 5 more than the best, 16",
    ] {
        assert!(ran.stdout.contains(line), "{}", ran.stdout);
    }
    let answer = json_from("guess 10 --challenge", "7\n9\n");
    assert_eq!(
        [&answer["secret"], &answer["paid"], &answer["cost"]],
        [10, 16, 16]
    );
    assert_refused("guess 10 --challenge --json", "7\n", "input ended");
    assert_refused("guess 10 --challenge --play", "", "cannot be used with");
}

#[test]
fn the_listings_print_as_text_and_as_csv() {
    assert_eq!(
        text("guess 5 --from 2 --list --csv"),
        "n,cost\n2,0\n3,2\n4,3\n5,6\n"
    );
    assert_eq!(
        text("guess 4 --from 2 --table --csv"),
        "low,2,3,4\n2,0,2,3\n3,,0,3\n4,,,0\n"
    );
    assert_eq!(
        text("guess 4 --openings --csv"),
        "guess,cost,best\n1,4,true\n2,5,false\n3,4,true\n4,6,false\n"
    );
    assert_eq!(text("guess 4 --openings").matches("  best\n").count(), 2);
    assert!(text("guess 4 --from 2 --table").ends_with("  2 3 4\n2 0 2 3\n3   0 3\n4     0\n"));
    assert!(text("guess 10 --tree").contains("guess 7 (at most 16 to pay)"));
    assert!(figure("costs", "guess 2000 --table --csv").contains("every range"));
    assert_refused("guess 4 --csv", "", "exactly one");
    assert_refused("guess 4 --list --table --csv", "", "exactly one");
    assert_refused("guess 4 --list --csv --json", "", "--csv and --json");
    assert_refused("guess 2001 --table", "", "up to 2000");
}

#[test]
fn paying_for_every_guess_holds_in_each_view_and_game() {
    let (game, prices) = (
        "guess --costs docs/samples/tests.txt --pay-all",
        [2.0, 2.0, 2.0, 30.0, 2.0, 2.0, 2.0],
    );
    let price = |guesses: &Value| {
        numbers(guesses)
            .iter()
            .map(|&guess| prices[guess as usize - 1])
            .sum::<f64>()
    };
    let answer = json(&format!("{game} --tree --openings --list --table"));
    assert_eq!(
        [
            &answer["cost"],
            &answer["tree"]["cost"],
            &answer["bisection_cost"]
        ],
        [34; 3]
    );
    assert_eq!(
        (price(&answer["worst_path"]), &answer["table"][3][0]),
        (34.0, &json!(30))
    );
    assert_eq!(answer["costs"], json!([2, 4, 4, 32, 34, 34, 34]));
    assert_eq!(answer["openings"][0], json!({"guess": 1, "cost": 36}));
    for secret in 1..=7 {
        let found = json(&format!("{game} --secret {secret}"));
        let guesses = numbers(&found["guesses"]);
        assert_eq!(
            (number(&found["paid"]), guesses.last()),
            (price(&found["guesses"]), Some(&secret.into()))
        );
        let reply = |guess: &f64| {
            ["higher\n", "yes\n", "lower\n"][(guess.total_cmp(&secret.into()) as i8 + 1) as usize]
        };
        let played = json_from(
            &format!("{game} --play"),
            guesses.iter().map(reply).collect::<String>(),
        );
        assert_eq!(
            [&played["paid"], &played["guesses"]],
            [&found["paid"], &found["guesses"]]
        );
    }
    // The dearest answers keep the fourth number to the end.
    let challenged = json_from(&format!("{game} --challenge"), "1\n2\n3\n5\n");
    assert_eq!(
        (&challenged["paid"], &challenged["guesses"]),
        (&json!(38), &json!([1, 2, 3, 5, 4]))
    );
    for guesses in ["5,7,9", "5,7,9,8"] {
        assert_eq!(
            json(&format!(
                "guess 10 --pay-all --secret 8 --guesses {guesses}"
            ))["paid"],
            29
        );
    }
}

#[test]
fn paying_for_every_guess_goes_by_the_table() {
    assert_eq!(json("guess 70000 --from 70000 --pay-all")["cost"], 70_000);
    assert_eq!(json("guess 40001 --from 40000 --pay-all")["cost"], 80_001);
    assert_eq!(json("guess 1 --pay-all --challenge")["paid"], 1);
    assert_eq!(json("guess 300 --pay-all")["method"], "table");
    assert_refused(
        "guess 20001 --pay-all",
        "",
        "--pay-all takes up to 20000 numbers",
    );
    assert_refused("guess 10 --pay-all --method search", "", "--method table");
}

/// docs/guess.md says so.
#[test]
fn a_full_block_is_best_up_to_123() {
    let above = |n: u32| {
        numbers(&json(&format!("guess {n} --openings"))["best_guesses"])
            .into_iter()
            .map(move |guess| n - guess as u32)
    };
    assert!((1..=123).all(|n| above(n).any(|count| (count + 1).is_power_of_two())));
    assert!(above(124).eq([23, 19]));
}
