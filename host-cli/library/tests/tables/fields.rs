//! The results of several runners, however an organiser lays them out.

use crate::read::{Entrant, file, forms};

const BOTH: [Entrant; 2] = [("Ann", &[271.0, 252.0], 0), ("Bo", &[300.0], 1)];

#[test]
fn each_layout_gives_each_runner_s_history() {
    for table in [
        "Race,Runner,Seconds\n2,Ann,252\n2,Bo,DNF\n1,ann,271\n1,Bo,300",
        "<Name>,Time\nAnn,4:31\nBo,5:00\nAnn,4:12\nBo,DNF",
        "Kuka,Time\nAnn,4:31\nBo,5:00\nAnn,4:12\nBo,DNF",
        "Runner,Time\nAnn,4:31\n,4:12\nBo,5:00\n,DNF",
        // A column for each runner.
        "Date,Ann,Bo\n2026-03-01,4:31,5:00\n2026-03-02,4:12,DNF",
        "Runner,Ann,Bo\nRace 1,4:31,5:00\nRace 2,4:12,DNF",
        "Event,Ann,Bo,Total\nSpring,4:31,5:00,9:31\nAutumn,4:12,DNF,4:12",
        "Ann,Status,Bo,Status\n4:31,done,5:00,done\n4:12,done,1:00,DNF",
        "Ann,,Bo,\nRun,Time,Run,Time\n2,4:12,1,5:00\n1,4:31,2,DNF",
        // A column for each race.
        "Runner,Race 1,Race 2,Total\nAnn,4:31,4:12,8:43\nBo,5:00,DNF,",
        "Runner,Race 1,Race 2,Race 3,Best\nAnn,4:31,,4:12,4:12\nBo,,5:00,DNF,5:00",
        "Runner,2026-03-08,2026-03-01\nAnn,4:12,4:31\nBo,DNF,5:00\nCy,,",
        "Runner,1,2\nAnn,4:31,4:12\nBo,5:00,DNF",
        ",1 Mar 2026,8 Mar 2026\nAnn,4:31,4:12\nBo,5:00,DNF",
        // A table for each runner.
        "Ann\nRun,Time\n1,4:31\n2,4:12\n\nBo\nRun,Time\n1,5:00\n2,DNF",
    ] {
        file(table).gives_field(&BOTH);
        file(table.replace(',', "\t")).gives_field(&BOTH);
    }
    file("Ann,Cy,Bo\n4:31,DNF,5:00\n4:12,DNF,DNF").gives_field(&[BOTH[0], ("Cy", &[], 2), BOTH[1]]);
}

#[test]
fn it_asks_if_it_cannot_tell_which_are_the_runners() {
    let table = ",Spring,Autumn\nAnn,4:31,4:12\nBo,5:00,DNF";
    let asked = file(table).stops_a_field("which-columns-of-a-field");
    let times = "--role Spring=time --role Autumn=time";
    asked
        .answer(&format!("{times} --runners rows --role 1=runner"))
        .gives_field(&BOTH);
    let races: [Entrant; 2] = [("Spring", &[271.0, 300.0], 0), ("Autumn", &[252.0], 1)];
    asked
        .answer(&format!("{times} --runners columns"))
        .gives_field(&races);
    file(table).with("runners", "columns").gives_field(&races);

    let table = "Kuka,Seura,Time\nAnn,A,4:31\nBo,A,5:00\nAnn,B,4:12\nBo,B,DNF";
    file(table)
        .stops_a_field("which-runner-column")
        .answer("--role Kuka=runner")
        .gives_field(&BOTH);
    file("Date,Time\n2026-03-01,4:31").stops_a_field("no-runners");
}

#[test]
fn an_event_is_chosen_and_an_age_group_is_not() {
    let events =
        "Event,Runner,Time\nMile,Ann,4:31\nMile,Bo,5:00\n5k,Bo,20:00\nMile,Ann,4:12\nMile,Bo,DNF";
    file(events)
        .stops_a_field("which-value")
        .answer("--where Event=Mile")
        .gives_field(&BOTH);
    file(events).select("mile").gives_field(&BOTH);
    file("Category,Runner,Time\nV40,Ann,4:31\nSen,Bo,5:00\nV40,Ann,4:12\nSen,Bo,DNF")
        .gives_field(&BOTH);
    file("Category,Runner,Time\nAny%,Ann,4:31\nLow%,Ann,4:40\nAny%,Bo,5:00")
        .stops_a_field("which-value");
}

#[test]
fn two_runners_may_share_a_first_name() {
    for form in forms("Name,Surname,Time\nAnn,Lee,4:31\nAnn,Ray,5:00")
        .into_iter()
        .skip(3)
        .take(4)
    {
        form.gives_field(&[("Ann Lee", &[271.0], 0), ("Ann Ray", &[300.0], 0)]);
    }
}

#[test]
fn the_cells_that_are_named_are_the_whole_table() {
    let table = "Cup,9:59,,\n,Runner,Guess,Time\n,Ann,1:00,4:31\n,Bo,1:00,5:00\n,Ann,1:00,4:12\n,Bo,1:00,DNF\n,Record,,1:00";
    file(table).with("cells", "B2:D6").gives_field(&BOTH);
    file(table)
        .with("cells", "B3:B6")
        .with("cells", "D3:D6")
        .gives_field(&BOTH);
}

#[test]
fn a_year_and_a_link_are_no_runners_and_no_events() {
    let table =
        "Vuosi,Us,Them,Replay\n1960,41,90,http://a/1\n1964,45,95,http://a/2\n1968,50,99,http://a/3";
    file(table).gives_field(&[
        ("Us", &[41.0, 45.0, 50.0], 0),
        ("Them", &[90.0, 95.0, 99.0], 0),
    ]);
}

#[test]
fn a_name_beside_a_first_name_is_the_surname() {
    let table = "Nom,Prénom,Temps\nLee,Ann,4:31\nRay,Ann,5:00";
    file(table).gives_field(&[("Lee Ann", &[271.0], 0), ("Ray Ann", &[300.0], 0)]);
}

const ONLY_BESTS: [(Entrant, f64); 2] = [(("Ann", &[], 0), 250.0), (("Bo", &[], 0), 290.0)];

#[test]
fn a_sheet_of_bests_is_never_taken_for_runs() {
    for table in [
        "Runner,PB\nAnn,4:10\nBo,4:50",
        "Name,Any% PB,Country\nAnn,4:10,SE\nBo,4:50,FI",
        "Seed,Player,Personal best,PB date\n1,Ann,4:10,2026-01-01\n2,Bo,4:50,2025-01-01",
        "Rank,Runner,Best time\n1,Ann,4:10\n2,Bo,4:50",
        "Runner,PR,Elo\nAnn,4:10,200\nBo,4:50,150",
        "Kuka,Paras\nAnn,4:10\nBo,4:50",
        "走者,自己ベスト\nAnn,4:10\nBo,4:50",
    ] {
        file(table).gives_bests(&ONLY_BESTS);
    }
    for (table, answer) in [
        (
            "Runner,PB,SB\nAnn,4:10,4:20\nBo,4:50,4:55",
            "--role PB=best",
        ),
        (
            "Runner,Best\nAnn,4:20\nBo,4:50\nAnn,4:10",
            "--role Best=best",
        ),
        (
            "Runner,PB,Elo\nAnn,250,1500\nBo,290,1400",
            "--role PB=best --role Elo=ignored",
        ),
    ] {
        file(table)
            .stops_a_field("bests-or-runs")
            .answer(answer)
            .gives_bests(&ONLY_BESTS);
    }
    file("Runner,Best\nAnn,4:31\nBo,5:00\nAnn,4:12\nBo,DNF")
        .stops_a_field("bests-or-runs")
        .answer("--column Best")
        .gives_field(&BOTH);
}

#[test]
fn a_column_of_bests_may_stand_beside_the_results() {
    let both = [(BOTH[0], 250.0), (BOTH[1], 290.0)];
    for table in [
        "Runner,Time,PB\nAnn,4:31,4:15\nBo,5:00,4:50\nAnn,4:12,4:10\nBo,DNF,",
        "Runner,PB,Race 1,Race 2\nAnn,4:10,4:31,4:12\nBo,4:50,5:00,DNF",
        "Runner,Time (ms),PB\nAnn,271000,250000\nBo,300000,290000\nAnn,252000,\nBo,DNF,-",
    ] {
        file(table).with("pb-column", "PB").gives_bests(&both);
        file(table).gives_field(&BOTH);
    }
    file("Runner,Time,PB\nAnn,4:31,4:10\nBo,5:00,4;5x\nAnn,4:12,\nBo,DNF,4:50")
        .with("pb-column", "PB")
        .stops_a_field("not-a-best")
        .answer("--means PB=4;5x=no-run")
        .gives_bests(&both);
    file("Ann,Bo,PB\n4:31,5:00,4:10")
        .with("pb-column", "PB")
        .stops_a_field("bests-need-rows");
}
