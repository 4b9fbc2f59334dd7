//! The prices of `guess`.

use oddsmith_library::{Result, import};

fn read(text: &str) -> Result<(Vec<u64>, Vec<String>)> {
    let (costs, notes) = import::costs(text.as_bytes(), &import::Options::default())?;
    Ok((costs, notes.iter().map(ToString::to_string).collect()))
}

#[test]
fn costs_are_read_as_people_save_them() {
    for (text, note) in [
        ("\u{feff}1500\r\n\r\n0\r\n 7 \r\n2", ""),
        ("1500, 0, 7, 2,", ""),
        ("1500 0 7 2", ""),
        ("1,500, 0, 7, 2", ""),
        ("[\n1500,\n0, 7,\n2\n]", ""),
        ("1. 1500\n2. 0\n3. 7\n4. 2\n", ""),
        ("Preis;Nr\n1 500,00;1\n0;2\n7;3\n2;4\n;\n", ""),
        ("Item,Cost\napple,1500\npear,0\nplum,7\nfig,2\n", ""),
        ("My prices\n\n1,500\n0\n7.0\n2\n", ""),
        (
            "Cost,Note\n1500,\n0,\n7,\n2,\n1509,Total\n",
            "line 6: passed over 'Total' as a summary",
        ),
        ("number,cost\n2,0\n4,2\n3,7\n1,1500\n", ""),
        (
            "number,cost\n1,1500\n2,0\n3,7\n5,2\n",
            "the rows' numbers skip or repeat, so the costs are numbered as they stand",
        ),
    ] {
        let (costs, notes) = read(text).unwrap();
        assert_eq!(
            (costs, notes.concat()),
            (vec![1500, 0, 7, 2], note.into()),
            "{text:?}"
        );
    }
}

#[test]
fn a_doubtful_cost_is_refused_with_its_place() {
    for (text, cause) in [
        ("3\n-1\n", "line 2: '-1'"),
        ("3\n1.000\n", "line 2: '1.000'"),
        ("Item,Cost\na,3\nb,\n", "line 3: '' is not a cost"),
        ("1,000", "thousands"),
        ("1 500\n2 300\n", "row number"),
        ("number,cost\n9,3\n1,4\n4,5\n", "do not settle the order"),
        ("3,,4", "value 2"),
        (
            "5,3,8\n2,9,4\n",
            "column 1, column 2, column 3 could each be the cost",
        ),
        (
            "3\n99999999999999999999999\n",
            "line 2: '99999999999999999999999' is too large",
        ),
        ("cost,note\n3,\"open\n4,\n", "line 2: a quotation mark"),
    ] {
        let error = read(text).unwrap_err().to_string();
        assert!(error.contains(cause), "{text:?}: {error}");
    }
}
