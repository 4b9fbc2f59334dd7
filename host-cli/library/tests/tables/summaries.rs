//! Rows that are no runs.

use crate::read::{THREE, file, forms};

const LABELS: &str = "Total|TOTAL:|Grand total|Sum of best|Best possible time|Average|Average time|Avg.|Mean|Median|Std dev|PB|\
                      Personal best|Best|Worst|Fastest|Max|Ao5|Mo3|Goal|Ø|Mittelwert|Moyenne|Promedio|Média|Среднее|平均|合計";

#[test]
fn a_summary_is_passed_over_wherever_its_label_stands() {
    for label in LABELS.split('|') {
        for table in [
            format!("Run,Time\n1,4:31\n2,4:12\n3,4:25\n{label},4:22"),
            format!("Date,Time\n2026-03-01,4:31\n2026-03-02,4:12\n2026-03-03,4:25\n{label},4:22"),
            format!("Time,Note\n4:31,\n4:12,good\n4:25,\n4:22,{label}"),
            format!(",Time\n,4:31\n,4:12\n,4:25\n{label},4:12"),
            format!("Run,Time,Note\n1,4:31,\n2,4:12,\n3,4:25,\n,4:22,{label}"),
        ] {
            forms(&table).iter().for_each(|form| {
                drop(form.gives(THREE).attempts(3).warning("summary-passed-over"))
            });
        }
        file(format!("4:31\n4:12\n4:25\n{label} 4:22\n"))
            .gives(THREE)
            .warning("summary-passed-over");
    }
}

#[test]
fn a_last_row_that_may_be_a_run_or_a_summary_is_asked_about() {
    file("Time,Note\n4:31,\n4:12,\n4:25,\n4:15,average").asks("run-or-summary");
    file("Run,Time\n1,4:31\n2,4:12\n3,4:25\nKeskim.,4:20").asks("run-or-summary");
    for last in ["4:20", "4:10", "2"] {
        file(format!("Run,Time\n1,4:30\n2,4:10\n,{last}")).asks("run-or-mean");
    }
    for text in [
        "4:31\n4:12\n3:59 is the goal by summer",
        "1. 4:31\n2. 4:12\n3. 4:25\n= 4:25.5",
        "Road to sub 4:00\n4:31\n4:12",
        ",Time\n,4:31\nPB,4:12\n,4:25",
        "Run,Time\n1,4:31\nBo's 2025 time,4:12",
        "Date,Time\n2026-03-01,4:31\n# bad run,4:12",
    ] {
        file(text).asks("run-or-summary");
    }
    file("Run,Time\n1,4:30\n2,4:10\n3,4:20").gives([270.0, 250.0, 260.0]);
}

#[test]
fn a_box_of_totals_beside_the_table_changes_nothing() {
    file("Run,Time,,,\n1,4:31,,Best,4:12\n2,4:12,,DNF,0\n3,4:25,,,")
        .gives(THREE)
        .failed(0)
        .quietly();
    file("Time,,Best,4:12\n4:31,,Average,4:22\n4:12,,Total,13:08\n4:25,,,")
        .gives(THREE)
        .quietly();
}

#[test]
fn summaries_between_and_above_the_runs_are_passed_over() {
    for table in [
        "Run,Time\nPB,4:12\nAverage,4:22\n1,4:31\n2,4:12\n3,4:25",
        "Run,Time\n1,4:31\n2,4:12\nWeek 1 total,8:43\n3,4:25",
        "Time,Note\n4:31,\n4:12,\n8:43,Subtotal\n4:25,",
        "Runner,Time\nAnna,4:31\nAnna,4:12\nAnna,4:25\nAverage,4:22\nBest,4:12",
    ] {
        forms(table)
            .iter()
            .for_each(|form| drop(form.gives(THREE).warning("summary-passed-over")));
    }
}

#[test]
fn a_row_of_another_shape_is_passed_over() {
    for last in ["St. deviation,9.7", ",13:08"] {
        for form in forms(&format!("Run,Time\n1,4:31\n2,4:12\n3,4:25\n{last}")) {
            form.gives(THREE).warning("summary-passed-over");
        }
    }
}

#[test]
fn so_is_the_sum_of_three_runs_or_more() {
    file("Time,Note\n4:31,\n4:12,\n4:25,\n13:08,Összesen")
        .gives(THREE)
        .warning("summary-passed-over");
}

#[test]
fn a_run_is_never_dropped_for_its_time_alone() {
    file("1 hr 2\n58 min 40\n45 min\n50 min")
        .gives([3720.0, 3520.0, 2700.0, 3000.0])
        .quietly();
    file("4:31\n4:12\n8:43\n")
        .gives([271.0, 252.0, 523.0])
        .quietly();
    file("Time,Note\n4:31,average\n4:25,best\n4:28,\n4:12,PB")
        .gives([271.0, 265.0, 268.0, 252.0])
        .quietly();
    file("Date,Time\n2026-03-01,4:30\n,4:20\n,4:25").gives([270.0, 260.0, 265.0]);
    for number in ["", "n/a", "?", "2b", "#REF!", "today"] {
        file(format!("Run,Time\n1,4:31\n2,4:12\n{number},4:25")).gives(THREE);
    }
    file("Run,Time,Note\n-,-,\n1,4:31,\n,,new route\n2,4:12,\n3,4:25,")
        .gives(THREE)
        .attempts(3);
    file("Notes,Time\nPB,4:31\n#blessed,4:12\naverage run,4:25\n,4:20")
        .gives([271.0, 252.0, 265.0, 260.0]);
    file("Time,Notes\n14.21,\n14.89,\n15.00,best so far").gives([14.21, 14.89, 15.0]);
    file("Run,Time,Note\n1,4:31,\n2,4:12,goal\n3,4:25,").gives(THREE);
}

#[test]
fn only_a_time_that_is_passed_over_gets_a_warning() {
    let read = file("Week 1\nrun;time\n1;60\n2;\nrun;time\n# tired\n3;-\nTotal;60\n")
        .gives([60.0])
        .attempts(3);
    let warnings: Vec<_> = read
        .warnings()
        .iter()
        .map(|warning| (warning.code(), warning.line()))
        .collect();
    assert_eq!(warnings, [("summary-passed-over", Some(8))]);
}

#[test]
fn a_row_of_totals_may_add_up_the_numbers_of_the_runs() {
    file("Venue,Run,Time\nPark,1,4:31\nPark,2,4:12\nPark,3,4:25\nTotal,6,13:08")
        .gives(THREE)
        .attempts(3);
}
