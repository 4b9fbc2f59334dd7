use std::io::Read;

use crate::run::{assert_refused, command, run};

#[test]
fn bad_arguments_name_their_cause() {
    for (arguments, cause) in [
        ("guess 0", "start at 1"),
        ("guess 5 --from 0", "start at 1"),
        ("guess -5", "negative"),
        ("guess ten", "whole number"),
        ("guess 1.5", "whole number"),
        ("guess 5 --from 9", "reversed"),
        ("guess 100000000000000001", "10^17"),
        ("guess 1e30", "10^17"),
        ("guess 10 --secret 11", "from 1 to 10"),
        ("guess 10 --secret 8 --guesses 5,3", "only 6 to 10"),
        ("guess 10 --secret 8 --guesses 8,9", "after finding 8"),
        ("guess 10 --guesses 5", "--secret"),
        ("guess 1e9 --method table", "--method search"),
        ("guess 1e9 --tree", "--secret"),
        ("guess 1e9 --sum", "up to 100000000"),
        ("guess 5000 --plot @never.svg", "--tree"),
        ("guess 5 --plot mine.lss", ".svg"),
        ("guess 5 --plot no/such/folder.svg", "cannot write"),
        ("guess --costs no-such-file", "no-such-file"),
        ("guess 10 --play --json", "input ended"),
        ("armageddon odds 1.1", "between 0 and 1"),
        ("armageddon odds 0.5 -0.1", "between 0 and 1"),
        ("armageddon odds NaN", "between 0 and 1"),
        ("armageddon table --step 0.3", "divide 1"),
        ("armageddon table --step 0", "divide 1"),
        ("armageddon table --step 1e-5", "too small"),
        ("armageddon solve --step 1e-300", "too small"),
        ("armageddon referee --declared 1:75 60 --ran 60 60", "1:75"),
        (
            "armageddon referee --declared DNF 60 --ran 60 60",
            "not a time",
        ),
        (
            "armageddon advise --times 60 --step 1 --declare 59.5",
            "multiple of the step",
        ),
        ("armageddon advise --times 60 --step 0", "zero"),
        ("armageddon advise - -", "only one"),
        ("armageddon advise", "--pb"),
        (
            "armageddon advise --pb 60 --first-to 2 --score 2-0",
            "already over",
        ),
        ("armageddon advise --pb 60 --score 1-0", "--first-to"),
        ("armageddon advise --pb 60 --adjust 0.02", "with %"),
        ("armageddon runs - --encoding klingon", "not an encoding"),
        ("armageddon advise a b --mine c", "more than two"),
        (
            "armageddon runs --times 60 --since 01/02/2026",
            "year-month-day",
        ),
        ("armageddon backtest --times 60 61", "at least 6"),
        ("frog PPXN", "croak 3 is 'X'"),
        ("frog PPé", "croak 3 is 'é'"),
        ("frog --file -", "no croaks"),
        ("frog --squares 1", "from 2"),
        ("frog --squares 1000001", "to 1000000"),
        ("frog --truth 4/3", "between 0 and 1"),
        ("frog --truth 0.1234567891", "too fine"),
        ("frog --start 501", "1 to 500"),
        ("frog --locate --at 16", "1 to 15"),
        ("frog PNNP --truth 1 --path", "no path fits"),
        ("frog PNNP --truth 1 --locate", "no path fits"),
        ("frog --simulate 0", "from 1"),
    ] {
        assert_refused(arguments, "", cause);
    }
}

#[test]
fn bad_costs_name_their_line() {
    for (file, cause) in [
        ("3\n-1\n", "line 2: '-1'"),
        ("3\n2.5\n", "line 2: '2.5'"),
        ("3\n1.000\n", "line 2: '1.000'"),
        ("1,000", "thousands"),
        ("1 500\n2 300\n", "--separator"),
        ("3,,4", "value 2"),
        ("5,3,8\n2,9,4\n", "--column"),
        ("3\n99999999999999999999999\n", "line 2"),
        (&"18446744073709551615\n".repeat(4), "64 bits"),
        (&"1\n".repeat(20_001), "up to 20000"),
    ] {
        assert_refused("guess --costs -", file, cause);
    }
    assert_refused("guess --costs - --method search", "1 2", "--method table");
}

#[test]
fn too_much_frog_is_refused_before_it_starts() {
    let croaks = "P".repeat(200_000);
    assert_refused("frog - --method exact", &croaks, "--method float");
    assert_refused(
        "frog - --method fixed --squares 200000",
        &croaks,
        "--method float",
    );
    assert_refused("frog - --squares 1e6", &croaks, "fewer squares");
    assert_refused(
        "frog - --method exact --squares 1e6 --truth 0.123456789",
        &croaks[..700],
        "2 GiB",
    );
    assert_refused("frog - --naive", &croaks, "up to 1000");
    assert_refused("frog -", "N".repeat(10_000_001), "too many croaks");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for arguments in [
        "guess 50000 --tree",
        "guess 50000 --tree --json",
        "armageddon table --step 0.002",
    ] {
        let mut child = command(arguments).spawn().unwrap();
        child
            .stdout
            .take()
            .unwrap()
            .read_exact(&mut [0; 10])
            .unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(
            output.status.success() && output.stderr.is_empty(),
            "{arguments}: {output:?}"
        );
    }
}

#[test]
fn a_line_break_in_a_user_s_text_starts_no_line() {
    const FORGED: &str = "x\nwarning: forged\r\u{2028}warning: forged";
    for before in [
        "",
        "guess",
        "guess --costs",
        "frog",
        "armageddon runs",
        "armageddon runs --times",
        "armageddon runs --model",
    ] {
        for text in [FORGED.to_owned(), format!("--{FORGED}")] {
            let stderr =
                String::from_utf8(command(before).arg(text).output().unwrap().stderr).unwrap();
            assert!(stderr.starts_with("error:"), "{stderr}");
            assert!(
                !stderr
                    .split(['\n', '\r', '\u{2028}'])
                    .any(|line| line.starts_with("warning")),
                "{stderr}"
            );
        }
    }
    let stderr = run("armageddon runs -", format!("Time,Note\n\"1{FORGED}\",a\n")).stderr;
    assert!(
        stderr.contains("forged") && !stderr.contains(['\r', '\u{2028}']),
        "{stderr}"
    );
    assert!(
        !stderr.lines().any(|line| line.starts_with("warning")),
        "{stderr}"
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_lack_of_memory_is_one_line_that_says_how_much() {
    let program = r#"exec "$0""#;
    for (script, mebibytes) in [
        (format!("{program} guess 20000 --method table"), 764),
        (
            format!(
                "{program} frog {} --squares 1e6 --method exact",
                "P".repeat(900)
            ),
            458,
        ),
    ] {
        let script = format!("ulimit -v 150000; {script}");
        let mut shell = std::process::Command::new("sh");
        let output = shell
            .args(["-c", &script, env!("CARGO_BIN_EXE_oddsmith")])
            .output()
            .unwrap();
        let stderr = String::from_utf8(output.stderr).unwrap();
        assert_eq!(
            (output.status.code(), stderr.lines().count()),
            (Some(1), 1),
            "{stderr}"
        );
        assert_eq!(
            stderr,
            format!("error: there is not enough memory: this needs {mebibytes} MiB\n")
        );
    }
}
