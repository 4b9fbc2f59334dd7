//! Statuses and penalties.

use crate::read::{THREE, file, forms};

#[test]
fn a_failure_in_any_column_is_no_finish() {
    for (header, finished, failed) in [
        ("Status", "Finished", "DNF"),
        ("Status", "", "Did not finish"),
        ("Status", "done", "forfeit"),
        ("Status", "OK", "DNF: timer stopped"),
        ("Status", "Complete.", "ＤＱ"),
        ("Status", "✓", "✗"),
        ("Outcome", "PB", "died"),
        ("Result", "Win", "ff"),
        ("Result", "2nd", "Abandoned"),
        ("Status", "beendet", "abgebrochen"),
        ("Statut", "Terminé", "Abandon"),
        ("Estado", "completado", "descalificado"),
        ("状態", "完走", "リタイア"),
        ("Place", "2", "DNF"),
        ("Penalty", "", "DNF"),
        ("Penalty", "0", "DNS"),
        ("Strafe", "-", "DSQ"),
        ("DNF", "no", "yes"),
        ("DNF?", "", "x"),
        ("is_dnf", "false", "true"),
        ("DNF (yes or no)", "0", "1"),
        ("DNF", "", "DNF"),
        ("Failed", "N", "Y"),
        ("Finished", "yes", "no"),
        ("Completed?", "1", "0"),
        ("Did you finish?", "Yes", "No (forfeit)"),
        ("Valid", "TRUE", "FALSE"),
        ("Fertig", "ja", "nein"),
        ("Notes", "calm", "DNF"),
        ("Notes", "", "DNF (pop)"),
    ] {
        for time in ["1:05", "", "0:00"] {
            let table = format!(
                "Time,{header}\n4:31,{finished}\n{time},{failed}\n4:12,{finished}\n4:25,{finished}"
            );
            forms(&table)
                .iter()
                .for_each(|form| drop(form.gives(THREE).failed(1)));
        }
    }
}

#[test]
fn a_failure_is_found_far_down_and_without_a_header() {
    let many = "\"14.5\";\"R U\"\n".repeat(500);
    file(format!("{many}\"6.1\";\"F\";\"DNF\"\n"))
        .gives([14.5; 500])
        .failed(1);
}

#[test]
fn spare_rows_of_boxes_that_are_not_ticked_are_no_failures() {
    let table =
        "Run,Time,Finished\n1,4:31,TRUE\n2,,FALSE\n3,4:12,TRUE\n4,4:25,TRUE\n,,FALSE\n,,FALSE";
    forms(table)
        .iter()
        .for_each(|form| drop(form.gives(THREE).failed(1).attempts(4)));
}

#[test]
fn a_reset_with_a_time_is_only_an_attempt() {
    for (header, finished, reset) in [
        ("Status", "finished", "Reset"),
        ("Reset", "no", "yes"),
        ("Note", "", "reset"),
    ] {
        let table = format!(
            "Time,{header}\n4:31,{finished}\n1:05,{reset}\n4:12,{finished}\n4:25,{finished}"
        );
        forms(&table)
            .iter()
            .for_each(|form| drop(form.gives(THREE).failed(0).attempts(4)));
    }
}

#[test]
fn a_penalty_is_added_once() {
    for (header, none, penalty) in [
        ("Penalty", "", "+2"),
        ("Penalty", "OK", "+2s"),
        ("Penalty", "none", "0:02"),
        ("Penalty (s)", "0", "2"),
        ("penalty_ms", "0", "2000"),
        ("Pénalité", "0.00", "+2.00"),
        ("+2", "no", "yes"),
        ("plus_two", "false", "true"),
        ("isPlusTwo", "false", "true"),
        ("Penalty +2 (yes or no)", "", "x"),
        ("Status", "OK", "+2"),
    ] {
        for form in forms(&format!(
            "Time,{header}\n4:31,{none}\n4:10,{penalty}\n4:25,{none}"
        )) {
            form.gives(THREE).planning("plan-penalties-added");
        }
    }
    file("Time,Penalty\n4:31,\n4:12+,+2\n4:25,")
        .gives(THREE)
        .quietly();
    let both = "Time,Penalty,Time with penalty\n4:31,,4:31\n4:10,+2,4:12\n4:25,,4:25";
    file(both).gives(THREE).planning("plan-penalties-added");
    file(both)
        .column("3")
        .gives(THREE)
        .planning("plan-penalties-included");
    file("Final time,Penalty\n4:31,\n4:12,+2\n4:25,")
        .gives(THREE)
        .planning("plan-penalties-included");
    file("Raw,Penalty,Time\n4:31,,4:31\n4:10,+2,4:12\n4:25,,4:25")
        .gives(THREE)
        .planning("plan-penalties-included");
}

#[test]
fn a_status_or_penalty_that_is_not_understood_is_asked_about() {
    for (header, usual, strange, code) in [
        ("Status", "done", "pending", "not-a-status"),
        ("Status", "done", "2", "not-a-status"),
        ("Penalty", "0", "2", "not-a-penalty"),
        ("Penalty", "0", "-1", "not-a-penalty"),
        ("Penalty", "0", "+2000", "not-a-penalty"),
        ("Penalty", "no", "yes", "not-a-penalty"),
        ("DNF", "no", "maybe", "not-a-status"),
        ("DQ code", "", "SW 7.6", "not-a-status"),
        ("Finished", "yes", "", "no-answer"),
    ] {
        file(format!("Time,{header}\n4:31,{usual}\n4:12,{strange}\n"))
            .asks(code)
            .at_line(3);
    }
}

#[test]
fn a_failure_in_an_unknown_column_counts_unasked_only_where_the_time_is_missing() {
    for (usual, failed) in [("", "DNF"), ("finished", "crashed")] {
        let table = |time| {
            format!("Time,Lopputulos\n4:31,{usual}\n{time},{failed}\n4:12,{usual}\n4:25,{usual}")
        };
        file(table("")).gives(THREE).failed(1);
        let asked = file(table("4:20")).asks("stray-status");
        asked
            .answer(&format!("--means Lopputulos={failed}=failed"))
            .gives(THREE)
            .failed(1);
    }
    for word in [
        "C4:1A:07:9E:22:FF",
        "ff12-77",
        "FF skip",
        "DQ-7",
        "Retired Runners",
    ] {
        file(format!("Time,Laite\n4:31,{word}\n4:12,a\n4:25,b"))
            .gives(THREE)
            .failed(0);
    }
}

fn noted(header: &str, time: &str, note: &str) -> String {
    format!("Time;{header}\n4:31;\n{time};{note}\n4:12;\n4:25;\n")
}

#[test]
fn a_note_that_starts_with_a_failure_or_a_reset_is_a_status() {
    for (note, failed) in [
        ("reset at Bowser", 0),
        ("reset because of lag", 0),
        ("Reset after the skip, not good", 0),
        ("reset world 3", 0),
        ("DNF - crashed", 1),
        ("DNF, but a good start", 1),
        ("didn't finish", 1),
        ("did not finish the run", 1),
        ("gave up at Bowser", 1),
        ("リタイア", 1),
    ] {
        for time in ["3:00", "4:20", ""] {
            file(noted("Notes", time, note))
                .gives(THREE)
                .failed(failed)
                .attempts(4)
                .quietly();
        }
    }
    file(noted("Notes", "", "died in the cave"))
        .gives(THREE)
        .failed(1);
    file(noted("Reset at", "4:20", "Castle"))
        .gives(THREE)
        .failed(0)
        .attempts(4);
}

#[test]
fn other_words_never_change_a_result_unasked() {
    let all = [271.0, 260.0, 252.0, 265.0];
    for note in [
        "died",
        "+2",
        "failed",
        "timer DNF",
        "5s penalty",
        "vs Bob (forfeit)",
        "crashed (DNF)",
        "bei km 9 aufgegeben (Hitze)",
        "途中でリタイア",
        "had to reset",
        "PB pace - reset",
        "クッパでリセット",
        "reset twice before",
    ] {
        let asked = file(noted("Notes", "4:20", note))
            .asks("unclear-note")
            .at_line(3);
        asked
            .answer(&format!("--means Notes={note}=nothing"))
            .gives(all);
        asked
            .answer(&format!("--means Notes={note}=failed"))
            .gives(THREE)
            .failed(1);
        file(noted("Notes", "4:20", &format!("finished, {note}"))).gives(all);
        file(noted("Notes", "4:20", &format!("DNF, {note}")))
            .gives(THREE)
            .failed(1);
        file(noted("Notes", "4:20", &format!("reset, {note}")))
            .gives(THREE)
            .attempts(4);
    }
    file("Date,Time,Notes\n2026-03-01,4:31,wrong turn\n,,so was disqualified\n2026-03-02,4:12,")
        .asks("unclear-note");
    file("Time,Status,Notes\n4:31,done,reset at Bowser\n4:12,done,").asks("unclear-note");
    file(noted("Result", "4:20", "keskeytys")).asks("not-a-status");
    for note in [
        "almost a DNF",
        "no reset needed",
        "died once",
        "failed the clip",
        "FF skip",
        "not done yet but close",
    ] {
        file(noted("Notes", "4:20", note)).gives(all).quietly();
    }
}

#[test]
fn a_time_far_under_the_others_is_asked_about_beside_what_they_lack() {
    for (header, note) in [
        ("Notes", "choked"),
        ("Notes", "PB pace"),
        ("Missä", "linna"),
        ("Died at", "3"),
        ("", "*"),
    ] {
        let asked = file(noted(header, "3:00", note))
            .asks("far-under")
            .at_line(3);
        asked
            .answer("--row 3=run")
            .gives([271.0, 180.0, 252.0, 265.0]);
        asked.answer("--row 3=reset").gives(THREE).attempts(4);
        file(noted(header, "4:00", note)).gives([271.0, 240.0, 252.0, 265.0]);
    }
    for text in [
        "4:31\n3:00 choked\n4:12",
        "Time,Notes\n4:31,good\n3:00,castle\n4:12,bad start\n4:25,tired",
        "Time,Läpi\n4:31,kyllä\n3:00,ei\n4:12,kyllä\n4:20,kyllä",
        "Time,Notes\n4:31,\n3:00,castle\n3:05,cave\n4:12,",
        "Time;Notes\n4:31;\n3:00;good, then died\n4:12;",
        "Time;Notes\n4:31;\n3:00;ok, stopped here\n4:12;",
        "Time;Notes\n4:31;\n3:00;finished at world 4\n4:12;",
        "Time,Location\n4:31,\n3:00,Castle\n4:12,",
        "Time,Last split\n4:31,End\n3:00,Castle\n4:12,End",
        "RTA,IGT\n4:31,4:10\n3:00,\n4:12,4:00",
        "Time,World\n4:31,8\n3:00,5\n4:12,8",
        "Cave,Castle,Total\n2:00,2:31,4:31\n2:05,,2:05\n2:00,2:12,4:12",
    ] {
        file(text).asks_something();
    }

    for table in [
        "Time,Notes\n4:31,\n3:00,PB!\n4:12,",
        "Time,Notes\n4:31,\n3:00,new PB 🎉\n4:12,",
        "Time,Notes,Status\n4:31,,done\n3:00,lucky,done\n4:12,,done",
        "Time,Video,Deaths\n4:31,,3\n3:00,http://a/1,\n4:12,,1",
        "Time,Notes\n4:31,R U2 F'\n3:00,B2 D' R\n4:12,L F2 U",
        "Time,Place,Age grade\n4:31,2nd,54.2%\n3:00,1st,61.0%\n4:12,2nd,55.1%",
        "Time,Scramble\n4:31,UR3+ ALL4+\n3:00,UR1- ALL2+\n4:12,UR5+ ALL1-",
        "Time,Alusta\n4:31,PC\n3:00,PC\n4:12,PC",
    ] {
        file(table).gives([271.0, 180.0, 252.0]).quietly();
    }
    // Among times that vary as a cuber's do, a lucky one is not far out.
    let solves = [14.2, 17.9, 11.0, 15.1, 19.3, 12.8, 16.4];
    file("Time,Notes\n14.2,\n17.9,\n11.0,PLL skip\n15.1,\n19.3,\n12.8,\n16.4,").gives(solves);
}

#[test]
fn a_yes_or_no_is_asked_about_if_it_may_say_which_runs_count() {
    for table in [
        "Time,Counted,Shoes\n4:31,yes,a\n4:20,no,b\n4:12,yes,c\n4:25,yes,d",
        "Time,Hyväksytty\n4:31,TRUE\n4:20,FALSE\n4:12,TRUE\n4:25,TRUE",
        "Time,Assisted,Shoes\n4:31,no,a\n3:58,yes,b\n4:12,no,c\n4:25,no,d",
    ] {
        file(table).asks("yes-or-no");
    }
    file("Time,PB?\n4:31,yes\n4:12,yes\n4:25,no").gives(THREE);
    file("Time,Emulated,System\n4:31,false,a\n4:12,false,b\n4:25,true,c").gives(THREE);
}

#[test]
fn a_failure_on_one_clock_is_one_on_the_other() {
    let table = "RTA,IGT\n4:41,4:31\nDNF,\n4:22,4:12\n4:35,4:25";
    file(table).game_time().gives(THREE).failed(1);
    file(table).game_time().column("IGT").gives(THREE).failed(1);
}
