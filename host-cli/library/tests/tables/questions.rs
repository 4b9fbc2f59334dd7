//! Every kind of question, through every answer. The results stand in the order of the answers.

use std::collections::BTreeSet;

use oddsmith_library::import::{self, Options};

use crate::read::{File, THREE, file};

/// What an answer leads to: the finishes, oldest first, then the failures and the resets.
type Outcome<'a> = (&'a [f64], usize, usize);

const TWO: &[f64] = &[271.0, 252.0];
/// What may become of a run of 4:20 between those two.
const KEPT: Outcome = (&[271.0, 260.0, 252.0], 0, 0);
const FAILED: Outcome = (TWO, 1, 0);
const RESET: Outcome = (TWO, 0, 1);
const NO_RUN: Outcome = (TWO, 0, 0);
const TOP: Outcome = (&THREE, 0, 0);
const BOTTOM: Outcome = (&[265.0, 252.0, 271.0], 0, 0);

const fn only(times: &[f64]) -> Outcome<'_> {
    (times, 0, 0)
}

/// The questions that have been taken through their answers.
#[derive(Default)]
struct Taken(BTreeSet<&'static str>);

impl Taken {
    #[track_caller]
    fn runs(&mut self, code: &'static str, file: File, outcomes: &[Outcome]) {
        let asked = file.asks(code);
        let arguments = asked.arguments();
        assert_eq!(arguments.len(), outcomes.len(), "{code}: {arguments:?}");
        for (answer, &(times, failed, resets)) in arguments.iter().zip(outcomes) {
            asked
                .answer(answer)
                .gives(times)
                .failed(failed)
                .attempts(times.len() + failed + resets);
        }
        self.0.insert(code);
    }

    /// Each answer gives these runners, by name.
    #[track_caller]
    fn field(&mut self, code: &'static str, text: &str, names: &[&[&str]]) {
        let asked = file(text).stops_a_field(code);
        let read: Vec<_> = asked
            .arguments()
            .iter()
            .map(|answer| asked.answer(answer).runners())
            .collect();
        assert_eq!(read, names, "{:?}", asked.arguments());
        self.0.insert(code);
    }

    #[track_caller]
    fn costs(&mut self, code: &'static str, text: &str, prices: &[&[u64]]) {
        let error = import::costs(text.as_bytes(), &Options::default()).unwrap_err();
        assert_eq!(error.code(), code);
        let mut read = Vec::new();
        for answer in error.question.unwrap().answers {
            let options = Options::of(&answer.settings).unwrap();
            read.push(import::costs(text.as_bytes(), &options).unwrap().prices);
        }
        assert_eq!(read, prices);
        self.0.insert(code);
    }
}

#[test]
fn every_answer_of_every_kind_of_question_gives_what_it_says() {
    let mut taken = Taken::default();
    for take in [
        which_part,
        which_unit,
        what_it_means,
        which_rows,
        which_order,
        of_workbooks,
        of_others,
    ] {
        take(&mut taken);
    }
    let catalogue = include_str!("../../messages/en/questions.ftl");
    let codes = catalogue
        .lines()
        .filter_map(|line| Some(line.split_once(" =")?.0));
    let codes = codes.filter(|code| !code.starts_with("answer-") && !code.contains(' '));
    assert_eq!(taken.0, codes.collect());
}

fn which_part(taken: &mut Taken) {
    let (both, last) = (only(TWO), only(&[599.0]));
    let tables = "Any%\nRun,Time\n1,4:31\n2,4:12\n\n100%\nRun,Time\n1,9:59";
    taken.runs(
        "several-tables",
        file(tables),
        &[both, last, only(&[271.0, 252.0, 599.0])],
    );
    let sessions = r#"{"session1":[[[0,271000],"R","",1]],"session2":[[[0,252000],"R","",2]]}"#;
    taken.runs(
        "several-histories",
        file(sessions),
        &[only(&[271.0]), only(&[252.0]), both],
    );
    let (of_bo, a_run_each, summed) =
        ([300.0, 310.0], [271.0, 300.0, 252.0, 310.0], [571.0, 562.0]);
    let columns = file("Ann,Bo\n4:31,5:00\n4:12,5:10");
    taken.runs(
        "which-column",
        columns,
        &[both, only(&of_bo), only(&a_run_each), only(&summed)],
    );
    let twins = file("Time,Time\n4:31,5:00\n4:12,5:10").column("Time");
    taken.runs("twin-columns", twins, &[both, only(&of_bo)]);
    let clocks = file("RTA,IGT,LRT\n4:31,4:10,4:20").game_time();
    taken.runs("which-game-time", clocks, &[only(&[250.0]), only(&[260.0])]);
    let all = only(&[271.0, 599.0, 252.0]);
    taken.runs(
        "which-runner",
        file("Runner,Time\nAnn,4:31\nBo,9:59\nAnn,4:12"),
        &[both, last, all],
    );
    taken.runs(
        "which-value",
        file("Category,Time\nAny%,4:31\n100%,9:59\nAny%,4:12"),
        &[both, last, all],
    );
    let splits = file("Split,Time\nCave,1:00\nCastle,2:30\nTower,4:31");
    taken.runs(
        "rows-are-splits",
        splits,
        &[only(&[271.0]), only(&[60.0, 150.0, 271.0])],
    );
    taken.runs(
        "comma-or-columns",
        file("1,71\n2,52\n3,65"),
        &[only(&[71.0, 52.0, 65.0]), only(&[1.71, 2.52, 3.65])],
    );
    taken.runs(
        "comma-in-a-number",
        file("Run,Time\n1,4:31,20\n2,4:12"),
        &[both],
    );
}

fn which_unit(taken: &mut Taken) {
    let (both, hours) = (only(TWO), only(&[16_260.0, 15_120.0]));
    taken.runs(
        "unit-absurd",
        file("Time\n271\n252").unit("days"),
        &[both, hours],
    );
    taken.runs(
        "strange-unit",
        file("Time (jiffies)\n83"),
        &[only(&[83.0]), only(&[4980.0]), only(&[298_800.0])],
    );
    let (minutes, and_seconds) = ([2850.0, 2640.0], [2870.0, 2640.0]);
    taken.runs(
        "title-says-unit",
        file("All times in minutes,\nRun,Time\n1,47.5\n2,44"),
        &[
            only(&minutes),
            only(&and_seconds),
            only(&[171_000.0, 158_400.0]),
            only(&[47.5, 44.0]),
        ],
    );
    taken.runs(
        "large-numbers",
        file("Time\n271000\n252000"),
        &[both, only(&[2710.0, 2520.0]), only(&[271_000.0, 252_000.0])],
    );
    let days = [0.003_136_574, 0.002_916_667];
    taken.runs(
        "fractions-of-a-day",
        file("Time\n0.003136574\n0.002916667"),
        &[both, only(&days)],
    );
    taken.runs(
        "minutes-made-hours",
        file("Time\n4:31:00\n4:12:00\n4:25:00"),
        &[TOP, only(&[16_260.0, 15_120.0, 15_900.0])],
    );
    taken.runs(
        "hours-or-minutes",
        file("Time\n59:30\n58:10\n1:02"),
        &[
            only(&[3570.0, 3490.0, 3720.0]),
            only(&[3570.0, 3490.0, 62.0]),
        ],
    );
    taken.runs(
        "seconds-or-minutes",
        file("Time\n52:10\n53\n52:30"),
        &[
            only(&[3130.0, 3180.0, 3150.0]),
            only(&[3130.0, 53.0, 3150.0]),
        ],
    );
    let parts = (0..15).map(|run| (50 + run % 4, 10 + run * 7 % 50));
    let text: Vec<_> = parts
        .clone()
        .map(|(whole, rest)| format!("{whole}.{rest}"))
        .collect();
    let in_unit = |unit: u32| {
        Vec::from_iter(
            parts
                .clone()
                .map(|(whole, rest)| f64::from(unit * (60 * whole + rest))),
        )
    };
    let as_written: Vec<f64> = text.iter().map(|time| time.parse().unwrap()).collect();
    taken.runs(
        "point-for-a-colon",
        file(format!("Time\n{}", text.join("\n"))),
        &[only(&in_unit(1)), only(&in_unit(60)), only(&as_written)],
    );
    taken.runs(
        "lost-hour",
        file("Time\n58:10.0\n59:30.5\n02:05.0"),
        &[
            only(&[3490.0, 3570.5, 125.0]),
            only(&[3490.0, 3570.5, 3725.0]),
        ],
    );
    let (by_day, first) = (only(&[3130.0, 46_950.0]), &[3130.0][..]);
    taken.runs(
        "time-of-day",
        file("Time\n12:52:10 AM\n1:02:30 PM"),
        &[by_day, by_day, only(first), (first, 1, 0), (first, 0, 1)],
    );
    taken.runs(
        "thousands-beside",
        file("Time\n985.2\n1,284\n990.5"),
        &[only(&[985.2, 1284.0, 990.5]), only(&[985.2, 1.284, 990.5])],
    );
    taken.runs(
        "thousands-or-decimals",
        file("Run;Time\n1;2.142\n2;2.088"),
        &[only(&[2142.0, 2088.0]), only(&[2.142, 2.088])],
    );
}

fn what_it_means(taken: &mut Taken) {
    let beside = |header: &str, usual: &str, odd: &str| {
        file(format!(
            "Time,{header}\n4:31,{usual}\n4:20,{odd}\n4:12,{usual}"
        ))
    };
    taken.runs(
        "what-is-this",
        file("Time\n4:31\n4:72\n4:12"),
        &[NO_RUN, FAILED, RESET],
    );
    taken.runs(
        "not-a-status",
        beside("Status", "ok", "MP"),
        &[FAILED, KEPT, RESET, NO_RUN, KEPT],
    );
    let added = only(&[271.0, 262.0, 252.0]);
    taken.runs(
        "not-a-penalty",
        beside("Penalty", "", "2"),
        &[added, KEPT, KEPT, FAILED, RESET, NO_RUN, KEPT],
    );
    taken.runs(
        "no-answer",
        beside("Finished", "yes", ""),
        &[FAILED, KEPT, RESET, NO_RUN, KEPT],
    );
    taken.runs(
        "unclear-note",
        beside("Notes", "", "died"),
        &[KEPT, FAILED, RESET, NO_RUN],
    );
    taken.runs(
        "stray-status",
        beside("Kind", "", "DNF"),
        &[FAILED, KEPT, RESET, NO_RUN],
    );
    let other = &[260.0][..];
    taken.runs(
        "yes-or-no",
        beside("Hyväksytty", "TRUE", "FALSE"),
        &[
            KEPT,
            NO_RUN,
            FAILED,
            RESET,
            only(other),
            (other, 2, 0),
            (other, 0, 2),
        ],
    );
    let mostly_not =
        file("Time,Finished\n4:31,yes\n1:00,no\n2:00,no\n4:12,yes\n0:30,no\n1:10,no\n1:20,no");
    taken.runs(
        "failed-or-reset",
        mostly_not,
        &[(TWO, 0, 5), (TWO, 5, 0), NO_RUN],
    );
}

fn which_rows(taken: &mut Taken) {
    let last_kept = only(&[271.0, 252.0, 260.0]);
    taken.runs(
        "run-or-summary",
        file("Run,Time\n1,4:31\n2,4:12\nKeskim.,4:20"),
        &[NO_RUN, last_kept],
    );
    taken.runs(
        "run-or-mean",
        file("Run,Time\n1,4:31\n2,4:12\n,4:21.5"),
        &[NO_RUN, only(&[271.0, 252.0, 261.5])],
    );
    taken.runs(
        "time-out-of-place",
        file("Run,Time,Notes\n1,4:31,\n2,,4:20\n3,4:12,"),
        &[NO_RUN, RESET, FAILED],
    );
    let short = [only(&[271.0, 180.0, 252.0]), RESET, FAILED, NO_RUN];
    taken.runs(
        "far-under",
        file("Time,Notes\n4:31,\n3:00,castle\n4:12,"),
        &short,
    );
    taken.runs(
        "far-under-without",
        file("RTA,IGT\n4:31,4:10\n3:00,\n4:12,4:00"),
        &short,
    );
}

fn which_order(taken: &mut Taken) {
    let dated = file("Date,Time\n01/03/2026,4:31\n02/02/2026,4:12\n03/01/2026,4:25");
    taken.runs("dates-unsettled", dated, &[BOTTOM, TOP, TOP, BOTTOM]);
    let numbered = file("Run,Time\n5,4:31\n3,4:12\n5,4:25");
    taken.runs(
        "numbers-unsettled",
        numbered,
        &[TOP, BOTTOM, only(&[252.0, 271.0, 265.0])],
    );
    taken.runs(
        "maybe-reversed",
        file("Kisa,Time\n9,4:31\n7,4:12\n4,4:25"),
        &[BOTTOM, TOP],
    );
    taken.runs(
        "title-says-reversed",
        file("Newest first,\nTime,Notes\n4:31,\n4:12,\n4:25,"),
        &[BOTTOM, TOP],
    );
    let days = file("2026-03-02\n4:12\n4:25\n2026-03-01\n4:31");
    taken.runs(
        "days-newest-first",
        days,
        &[TOP, only(&[271.0, 265.0, 252.0])],
    );
}

fn of_workbooks(taken: &mut Taken) {
    let ends = &[271.0, 265.0][..];
    let unread = [only(ends), (ends, 1, 0), (ends, 0, 1)];
    taken.runs(
        "formula-without-value",
        file(include_bytes!("../seeds/unsolved.xlsx")),
        &unread,
    );
    for book in crate::workbooks::LOOKS {
        let sheet = |name| file(book).with("sheet", name);
        taken.runs(
            "struck-row",
            sheet("Struck"),
            &[TOP, only(&[271.0, 260.0, 252.0, 265.0]), (&THREE, 1, 0)],
        );
        taken.runs(
            "formula-sums-up",
            sheet("Summed"),
            &[TOP, only(&[271.0, 252.0, 265.0, 265.0]), (&THREE, 1, 0)],
        );
        let as_typed = only(&[271.0, 3.002_916_666, 265.0]);
        taken.runs(
            "days-in-a-time",
            sheet("Days"),
            &[&[TOP, as_typed], &unread[..]].concat(),
        );
    }
    let two_sheets = crate::workbooks::two_sheets([271, 252]);
    taken.runs(
        "cells-in-which-sheet",
        file(two_sheets).with("cells", "A1"),
        &[only(&[271.0]), only(&[252.0])],
    );
}

fn of_others(taken: &mut Taken) {
    let (names, clubs) = (&["Ann", "Bo"][..], &["A", "B"][..]);
    taken.field(
        "which-runner-column",
        "Kuka,Seura,Time\nAnn,A,4:31\nBo,A,5:00\nAnn,B,4:12\nBo,B,DNF",
        &[names, clubs],
    );
    taken.field(
        "bests-or-runs",
        "Runner,PB,SB\nAnn,4:10,4:20\nBo,4:50,4:55",
        &[names; 4],
    );
    let unclear = file("Time,PB\n4:31,4:10\n4:12,tbd").with("role", "PB=best");
    taken.runs("not-a-best", unclear, &[only(TWO)]);
    taken.field(
        "which-columns-of-a-field",
        ",Spring,Autumn\nAnn,4:31,4:12\nBo,5:00,5:10",
        &[names, &["Spring", "Autumn"], names, names, names],
    );
    taken.costs(
        "which-cost-column",
        "5,3,8\n2,9,4\n",
        &[&[5, 2], &[3, 9], &[8, 4]],
    );
    taken.costs("cost-or-header", "Q1\n7\n2\n", &[&[7, 2]]);
}
