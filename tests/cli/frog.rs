use serde_json::json;

use crate::run::{assert_near, assert_refused, figure, json, json_from, number, numbers, text};

#[test]
fn each_method_gives_the_reference_values() {
    for line in include_str!("../../core/tests/vectors/frog.tsv")
        .lines()
        .skip(1)
    {
        let [squares, truth, croaks, log10, fraction] = line.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!()
        };
        let repeated = |part: &str| {
            part.split_once('*')
                .map_or(part.into(), |(s, n)| s.repeat(n.parse().unwrap()))
        };
        let (croaks, log10): (String, f64) = (
            croaks.split(' ').map(repeated).collect(),
            log10.parse().unwrap(),
        );
        let by = |method| {
            json_from(
                &format!("frog --file - --squares {squares} --truth {truth} {method}"),
                &croaks,
            )
        };

        let default = by("");
        assert_near(&default["log10"], log10, 1e-9);
        assert_eq!(
            default["method"],
            if croaks.len() < 5000 {
                "exact"
            } else {
                "float"
            }
        );
        assert!(fraction.is_empty() || default["fraction"] == fraction);
        assert_near(&by("--method float")["log10"], log10, 1e-9);
        let bounds = by("--method fixed");
        assert!(
            number(&bounds["log10_lower"]) < log10 + 1e-10
                && log10 - 1e-10 < number(&bounds["log10_upper"])
        );
        assert!(bounds.get("log10").is_none());
    }
}

#[test]
fn the_naive_answer_is_the_well_known_one() {
    assert_eq!(
        json("frog --naive")["naive_fraction"],
        "6146864190777269715907477114280310734534525885000007414638209/\
         793176230249158201524722073600000000000000000000000000000000000000"
    );
}

#[test]
fn croaks_may_be_spaced_in_any_case_and_encoding() {
    let clean = json("frog PPNPN");
    let utf16: Vec<u8> = "\u{feff}PP\u{a0}np\r\nN"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    assert_eq!(
        [json("frog pp N pn"), json_from("frog -", utf16)],
        [clean.clone(), clean]
    );
}

#[test]
fn a_chance_of_zero_has_no_logarithm() {
    assert_eq!(
        json("frog PNNP --truth 1"),
        json!({"method": "exact", "fraction": "0/1", "log10": null})
    );
    assert_eq!(
        json("frog PNNP --truth 1 --method float"),
        json!({"method": "float", "log10": null})
    );
    assert!(json("frog PNNP --truth 1 --method fixed")["log10_lower"].is_null());
    assert_eq!(
        json(&format!("frog {} --truth 1", "PNNP".repeat(50)))["fraction"],
        "0/1"
    );
}

#[test]
fn an_honest_frog_gives_itself_away() {
    // Only 2 and 3 are neighbouring primes, and from 1 the frog must jump to 2.
    let answer = json("frog NPP --truth 1 --squares 10 --locate --at 1 --path");
    assert_eq!(answer["path"], json!([1, 2, 3]));
    assert_near(&answer["path_log10"], 0.05_f64.log10(), 1e-12);
    assert_near(&answer["location"][0], 2.0 / 3.0, 1e-12);
    assert_near(&answer["location"][3], 1.0 / 3.0, 1e-12);
}

#[test]
fn the_trace_shows_where_a_string_becomes_impossible() {
    let trace = &json("frog PPP --truth 1 --squares 4 --start 3 --trace")["trace"];
    assert_eq!(trace[0], json!({"log10": 0.0, "square": 3, "chance": 1.0}));
    assert_near(&trace[2]["log10"], 0.25_f64.log10(), 1e-15);
    let impossible = "frog PP --truth 1 --start 7 --trace";
    assert_eq!(
        json(impossible)["trace"][1],
        json!({"log10": null, "square": null, "chance": null})
    );
    assert!(text(impossible).ends_with("2 P              0              none\n"));
}

#[test]
fn a_misleading_path_says_so() {
    let simulated = format!("frog {} --path", text("frog --simulate 200 --seed 1"));
    assert!(text(&simulated).contains("The frog is unlikely to be where this path ends"));
    assert!(number(&json(&simulated)["path_unlikely"]["chance"]) < 0.01);
    assert!(!text("frog NPP --truth 1 --squares 10 --path").contains("unlikely"));
}

#[test]
fn the_figure_never_replaces_the_croaks() {
    let file = crate::run::scratch("croaks.svg");
    std::fs::write(&file, "PPN").unwrap();
    assert_refused(
        "frog --file @croaks.svg --plot @croaks.svg",
        "",
        "is an input",
    );
    assert_eq!(std::fs::read(file).unwrap(), b"PPN");
}

#[test]
fn a_simulation_repeats_with_its_seed_and_can_be_piped_back() {
    let simulate = "frog --simulate 300 --seed 7 --squares 20 --truth 1 --start 20";
    let frog = json(simulate);
    let squares = numbers(&frog["squares"]);
    assert!(
        squares.len() == 300
            && squares[0] == 20.0
            && squares.windows(2).all(|hop| (hop[0] - hop[1]).abs() == 1.0)
    );
    assert_eq!(frog["croaks"], text(simulate).trim());
    assert!(
        json_from("frog - --squares 20 --truth 1 --start 20", text(simulate))["log10"].is_number()
    );
}

#[test]
fn the_figure_stays_small_on_a_long_string() {
    std::fs::write(
        crate::run::scratch("long.txt"),
        text("frog --simulate 100000 --seed 2"),
    )
    .unwrap();
    for arguments in ["--file @long.txt", "P --squares 2", "--squares 100000"] {
        assert!(figure("frog", &format!("frog {arguments}")).contains("A likeliest path"));
    }
}

#[test]
fn own_marks_and_truths_reach_every_method() {
    // The start is on the mark with chance 1/3: P has 9/10 there, and 1/4 elsewhere.
    let frog = "frog PN --squares 3 --marks 1 --truth 0.9 --truth-elsewhere 3/4";
    let chance = (0.9 * 0.75 + 0.25 * (0.1 + 0.75) / 2.0 + 0.25 * 0.75) / 3.0_f64;
    let exact = json(&format!("{frog} --locate --at 1 --path --naive"));
    assert_eq!(
        (&exact["fraction"], &exact["path"]),
        (&json!("31/96"), &json!([1, 2]))
    );
    assert_near(&exact["location"][0], 0.9 * 0.75 / 3.0 / chance, 1e-12);
    assert_near(
        &exact["naive_log10"],
        (1.4 / 3.0 * (0.1 + 5.0 * 0.75) / 6.0_f64).log10(),
        1e-12,
    );
    assert_near(
        &json(&format!("{frog} --method float"))["log10"],
        chance.log10(),
        1e-12,
    );
    assert_near(
        &json(&format!("{frog} --method fixed"))["log10_lower"],
        chance.log10(),
        1e-8,
    );
    assert!(figure("marks", frog).contains("Marks"));
    assert_eq!(
        json("frog --squares 12 --marks 11;2-3,7,5,5")["fraction"],
        json("frog --squares 12")["fraction"]
    );
    assert_eq!(json("frog PN --marks none")["fraction"], "2/9");
}

#[test]
fn own_moves_and_a_ring_go_by_the_fixed_method() {
    // From square 4, a quarter of the jumps stay, and the rest go right: round to 1, or inward to 3.
    let frog = "frog NP --squares 4 --marks 1,3 --start 4 --truth 1 --moves 0:1:3 --locate --trace";
    for (ring, location) in [("--ring", [1.0, 0.0, 0.0, 0.0]), ("", [0.0, 0.0, 1.0, 0.0])] {
        let answer = json(&format!("{frog} {ring}"));
        assert_eq!(
            (&answer["method"], numbers(&answer["location"])),
            (&json!("fixed"), location.into())
        );
        assert!(
            (number(&answer["log10_lower"])..number(&answer["log10_upper"]))
                .contains(&0.75_f64.log10())
        );
        assert_near(&answer["trace"][1]["log10"], 0.75_f64.log10(), 1e-8);
    }
    assert_eq!(json("frog --moves 5:0:5"), json("frog"));
    assert_eq!(
        json("frog --simulate 4 --squares 3 --start 2 --moves 0:0:1 --ring")["squares"],
        json!([2, 3, 1, 2])
    );
    assert_refused(
        "frog PP --squares 4 --marks 1 --truth 1 --ring --locate",
        "",
        "chance is 0",
    );
}

#[test]
fn own_moves_and_a_ring_have_a_float_chance_a_past_and_a_path() {
    // It starts on 3 and never lies, so it stays there or goes to 4, and is then on 4 and on 1.
    let frog = "frog NNNP --squares 4 --marks 1 --start 3 --truth 1 --moves 0:1:3 --ring";
    let answer = json(&format!("{frog} --method float --locate --at 2 --path"));
    let each_path = 0.25 * 0.75 * 0.75_f64;
    assert_near(&answer["log10"], (2.0 * each_path).log10(), 1e-12);
    assert_near(&answer["path_log10"], each_path.log10(), 1e-12);
    assert_eq!(numbers(&answer["location"]), [0.0, 0.0, 0.5, 0.5]);
    assert!([json!([3, 3, 4, 1]), json!([3, 4, 4, 1])].contains(&answer["path"]));
    assert!(figure("ring", frog).contains("A likeliest path"));

    // With no marks, the frog is as likely anywhere, and five squares back from 1 is 96.
    let blind = json("frog N --squares 100 --marks none --ring --path");
    let caution = &blind["path_unlikely"];
    assert_eq!((&caution["low"], &caution["high"]), (&json!(96), &json!(6)));
    assert_near(&caution["chance"], 0.11, 1e-12);
}

#[test]
fn what_cannot_take_own_moves_or_a_ring_says_so() {
    for (walk, flag) in [("--moves 1:1:1", "--moves"), ("--ring", "--ring")] {
        for part in ["--method exact", "--naive"] {
            assert_refused(&format!("frog {walk} {part}"), "", flag);
        }
    }
}

#[test]
fn bad_marks_and_moves_are_refused_with_their_cause() {
    for (arguments, cause) in [
        ("--marks 3,11 --squares 10", "raise --squares"),
        ("--marks 0", "'0' is not a square"),
        ("--marks 9-4", "'9-4' is not a square"),
        ("--marks 1,050", "write 1050"),
        ("--marks ,", "no marks"),
        ("--moves 0.1:0.1:0.8", "whole-number weights"),
        ("--moves 1:1", "three"),
        ("--moves 0:0:0", "all 0"),
        ("--moves 1:0:1e12", "at most"),
        (
            "--truth 2/3 --truth-elsewhere 0.123456789",
            "common denominator",
        ),
    ] {
        assert_refused(&format!("frog {arguments}"), "", cause);
    }
}

#[test]
fn squares_that_tie_are_all_counted() {
    assert!(text("frog P --locate").contains("Another 87 squares"));
    assert!(!text("frog P --locate --squares 8").contains("just as likely"));
}
