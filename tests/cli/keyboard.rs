//! Each kind of value, as a Japanese keyboard types it.

use crate::run::{assert_refused, json, json_from};

const ADVISE: &str = "armageddon advise docs/samples/mine.lss docs/samples/rival.lss";
const RUNS: &str = "armageddon runs docs/samples/mine.lss";
const SHEET: &str = "armageddon runs docs/samples/results.csv --select Ada";

#[test]
fn a_value_means_the_same_in_full_width() {
    for (command, japanese, english) in [
        ("guess", "１，０００ --from ３", "1000 --from 3"),
        ("guess", "１０＾３", "1000"),
        (
            "guess 500 --secret ３４５",
            "--guesses ２、３４５",
            "--guesses 2,345",
        ),
        (
            "guess 500 --secret ３４５",
            "--guesses=２，３４５",
            "--guesses 2,345",
        ),
        ("frog", "ＰＰＮ、ｎ", "PPNN"),
        ("frog PN", "--marks 1〜5、９～１１", "--marks 1-5,9-11"),
        ("frog PN", "--truth ３・４", "--truth 3/4"),
        ("frog PN", "--moves １：１：８", "--moves 1:1:8"),
        ("frog PN", "--method ｆｉｘｅｄ", "--method fixed"),
        ("armageddon odds", "０．５ ０。７", "0.5 0.7"),
        ("armageddon table", "--step ５０％", "--step 0.5"),
        (
            ADVISE,
            "--first-to ２ --score １ー０ --adjust ー２％",
            "--first-to 2 --score 1-0 --adjust=-2%",
        ),
        (RUNS, "--since ２０２６ー０１ー１０", "--since 2026-01-10"),
        (
            "armageddon runs --unit min --times",
            "５２。５ ５３",
            "52.5 53",
        ),
        (RUNS, "--leave-out ２、３", "--leave-out 2,3"),
        (SHEET, "--column ３", "--column 3"),
        (SHEET, "--encoding ｕｔｆー８", "--encoding utf-8"),
        (SHEET, "--row ２〜９＝ｎｏーｒｕｎ", "--row 2-9=no-run"),
        (
            "armageddon referee --declared",
            "５２：００。５ ５３：００ --ran ＤＮＦ ー",
            "52:00.5 53:00 --ran DNF -",
        ),
    ] {
        assert_eq!(
            json(&format!("{command} {japanese}")),
            json(&format!("{command} {english}")),
            "{japanese}"
        );
    }
}

#[test]
fn costs_may_be_in_full_width() {
    let expected = json_from("guess --costs -", "2,2,300,100");
    for costs in [
        "2、2、300、100",
        "２　２　３００　１００",
        "２\n２\n３００\n１００",
    ] {
        assert_eq!(json_from("guess --costs -", costs), expected, "{costs}");
    }
}

#[test]
fn a_tilde_is_no_minus_and_a_file_keeps_its_name() {
    assert_refused(&format!("{RUNS} --adjust 〜２％"), "", "not a percentage");
    assert_refused("frog --file ｎｏｎｅ．ｔｘｔ", "", "ｎｏｎｅ．ｔｘｔ");
}
