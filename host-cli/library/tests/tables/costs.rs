//! The prices of `guess`.

use oddsmith_library::import::{self, CostList, Options};
use oddsmith_library::{Diagnostic, Input, Result, Setting};

use crate::read::holds;

const PRICES: [u64; 4] = [1500, 0, 7, 2];

fn read(text: &str, settings: &[Setting]) -> Result<CostList> {
    let mut options = Options::default();
    settings
        .iter()
        .try_for_each(|setting| options.set(setting))?;
    import::costs(text.as_bytes(), &options)
}

/// The code of the question, and the prices that each of its answers gives.
pub fn answered(text: &str) -> (&'static str, Vec<Vec<u64>>) {
    let asked = read(text, &[]).unwrap_err();
    let answers = asked.question.iter().flat_map(|question| &question.answers);
    (
        asked.code(),
        answers
            .map(|answer| read(text, &answer.settings).unwrap().prices)
            .collect(),
    )
}

#[test]
fn costs_are_read_as_people_save_them() {
    for (text, warnings) in [
        ("\u{feff}1500\r\n\r\n0\r\n 7 \r\n2", &[][..]),
        ("1500, 0, 7, 2,", &[]),
        ("1500 0 7 2", &[]),
        ("1,500, 0, 7, 2", &[]),
        ("$1,500 $0 $7 $2", &[]),
        ("1,500\n0\n7\n2\n", &[]),
        ("Price\n$1500\n$0\n$7.00\n$2\n", &[]),
        ("Item;Preis\na;1 500,00 €\nb;0 €\nc;7 €\nd;2 €", &[]),
        ("Item,Euros\na,\"€1,500\"\nb,€0\nc,€7\nd,€2", &[]),
        ("[\n1500,\n0, 7,\n2\n]", &[]),
        ("1. 1500\n2. 0\n3. 7\n4. 2\n", &[]),
        ("Preis;Nr\n1 500,00;1\n0;2\n7;3\n2;4\n;\n", &[]),
        ("Item,Cost\napple,1500\npear,0\nplum,7\nfig,2\n", &[]),
        ("My prices\n\n1,500\n0\n7.0\n2\n", &[]),
        (
            "Cost,Note\n1500,\n0,\n7,\n2,\n1509,Total\n",
            &["summary-passed-over"],
        ),
        ("number,cost\n2,0\n4,2\n3,7\n1,1500\n", &[]),
        (
            "number,cost\n1,1500\n2,0\n3,7\n5,2\n",
            &["costs-renumbered"],
        ),
    ] {
        let costs = read(text, &[]).unwrap_or_else(|error| panic!("{text:?}: {error}"));
        assert_eq!(costs.prices, PRICES, "{text:?}");
        assert_eq!(
            Vec::from_iter(costs.warnings.iter().map(Diagnostic::code)),
            warnings,
            "{text:?}"
        );
    }
    for text in [
        "1,500\n2,500\n1,200\n",
        "Cost\n1,500\n2,500\n1,200",
        "$1,500\n$2,500\n$1,200",
    ] {
        assert_eq!(
            read(text, &[]).map(|costs| costs.prices),
            Ok(vec![1500, 2500, 1200]),
            "{text:?}"
        );
    }
}

#[test]
fn the_answer_says_what_was_read() {
    let plan = |text| read(text, &[]).unwrap().plan;
    assert!(holds(&plan("Item,Cost\na,3\nb,4"), "costs-in-column"));
    assert!(holds(&plan("Euros\n3\n4"), "costs-header"));
    assert!(holds(&plan("number,cost\n2,3\n1,4"), "costs-sorted"));
    assert!(!holds(&plan("3\n4"), "costs-header"));
}

#[test]
fn a_column_s_number_does_not_make_a_header_of_a_row_that_holds_it() {
    let second = [Setting::new(Input::Column, 2)];
    for text in ["5,2\n7,9\n1,4", "2,2\n7,9\n1,4", "a;2\nb;9\nc;4"] {
        assert_eq!(read(text, &second).unwrap().prices, [2, 9, 4], "{text:?}");
    }
}

#[test]
fn a_doubt_is_a_question() {
    assert_eq!(
        answered("5,3,8\n2,9,4\n"),
        (
            "which-cost-column",
            vec![vec![5, 2], vec![3, 9], vec![8, 4]]
        )
    );
    assert_eq!(
        answered("1 500\n2 300\n"),
        ("comma-or-columns", vec![vec![1500, 2300], vec![500, 300]])
    );
    assert_eq!(
        answered("A\nCost\n3\n4\n\nB\nCost\n5"),
        ("several-tables", vec![vec![3, 4], vec![5]])
    );
    for first in ["1O0", "l5", "O", "x12", "N/A"] {
        let error = read(&format!("{first}\n3\n4"), &[]).unwrap_err();
        assert!(
            ["cost-or-header", "not-a-cost"].contains(&error.code()),
            "{first}: {error}"
        );
        assert_eq!(error.line(), Some(1));
    }
    assert_eq!(answered("Q1\n3\n4"), ("cost-or-header", vec![vec![3, 4]]));
}

#[test]
fn a_bad_cost_is_refused_with_its_line() {
    for (text, code, line) in [
        ("3\n-1\n", "not-a-cost", Some(2)),
        ("3\n1.000\n", "not-a-cost", Some(2)),
        ("3\n$1.50\n", "not-a-cost", Some(2)),
        ("Item,Cost\na,3\nb,\n", "not-a-cost", Some(3)),
        ("1,000", "cost-split", None),
        (
            "number,cost\n9,3\n1,4\n4,5\n",
            "cost-numbers-unsettled",
            None,
        ),
        ("3,,4", "not-a-cost", None),
        ("3\n99999999999999999999999\n", "cost-too-large", Some(2)),
        ("cost,note\n3,\"open\n4,\n", "open-quote", Some(2)),
    ] {
        let error = read(text, &[]).unwrap_err();
        assert_eq!((error.code(), error.line()), (code, line), "{text:?}");
    }
}
