//! `odds`, `table` and `solve`.

use crate::run::{assert_near, json, number, text};
use serde_json::{Value, json};

#[test]
fn equal_skill_gives_the_closed_forms() {
    let answer = json("armageddon");
    assert_near(&answer["safest"]["declare"], 2_f64.sqrt() - 1.0, 1e-15);
    assert_near(&answer["safest"]["guarantee"], 2_f64.sqrt() - 1.0, 1e-15);
    assert_near(&answer["equilibrium"]["lowest"], 0.287_523_558_274, 1e-12);
    assert_near(&answer["equilibrium"]["median"], 0.433_176_874_212, 1e-12);
    assert_eq!(json("armageddon odds 1/2"), json!({"guarantee": 0.375}));
    assert_near(&json("armageddon odds 50% 0,4")["win_chance"], 0.425, 1e-15);
}

#[test]
fn the_table_and_its_solution_agree() {
    let (table, solved) = (
        json("armageddon table --step 0.05"),
        json("armageddon solve --step 0.05"),
    );
    for column in 0..=20 {
        let win = |share: &Value| {
            let row = (number(&share["declare"]) * 20.0).round() as usize;
            number(&share["probability"]) * number(&table["win_chance"][row][column])
        };
        assert!(
            solved["strategy"]
                .as_array()
                .unwrap()
                .iter()
                .map(win)
                .sum::<f64>()
                >= 0.5 - 1e-9
        );
    }
    assert_eq!(
        text("armageddon table --step 0.5 --csv"),
        "declare,0,0.5,1\n0,0.5,0.375,0\n0.5,0.625,0.5,0.5\n1,1,0.5,0.5\n"
    );
}
