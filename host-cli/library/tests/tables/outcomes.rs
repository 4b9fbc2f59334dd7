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
        ("Valid", "TRUE", "FALSE"),
        ("Fertig", "ja", "nein"),
        ("Lopputulos", "finished", "crashed"),
        ("Lopputulos", "", "DNF"),
        ("Notes", "calm", "DNF"),
        ("Notes", "", "DNF (pop)"),
    ] {
        for time in ["1:05", "", "0:00"] {
            let table =
                format!("Time,{header}\n4:31,{finished}\n{time},{failed}\n4:12,{finished}\n4:25,{finished}");
            forms(&table).iter().for_each(|form| drop(form.gives(THREE).failed(1)));
        }
    }
}

#[test]
fn a_failure_is_found_far_down_and_without_a_header() {
    let many = "\"14.5\";\"R U\"\n".repeat(500);
    file(format!("{many}\"6.1\";\"F\";\"DNF\"\n")).gives([14.5; 500]).failed(1);
}

#[test]
fn a_reset_with_a_time_is_only_an_attempt() {
    for (header, finished, reset) in
        [("Status", "finished", "Reset"), ("Reset", "no", "yes"), ("Note", "", "reset")]
    {
        let table = format!("Time,{header}\n4:31,{finished}\n1:05,{reset}\n4:12,{finished}\n4:25,{finished}");
        forms(&table).iter().for_each(|form| drop(form.gives(THREE).failed(0).attempts(4)));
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
        ("Penalty +2 (yes or no)", "", "x"),
        ("Status", "OK", "+2"),
        ("Flag", "", "+2"),
    ] {
        for form in forms(&format!("Time,{header}\n4:31,{none}\n4:10,{penalty}\n4:25,{none}")) {
            form.gives(THREE).noting("added the penalty to 1 run");
        }
    }
    file("Time,Penalty\n4:31,\n4:12+,+2\n4:25,").gives(THREE).quietly();
    let both = "Time,Penalty,Time with penalty\n4:31,,4:31\n4:10,+2,4:12\n4:25,,4:25";
    file(both).gives(THREE).noting("added");
    file(both).column("3").gives(THREE).noting("included");
    file("Final time,Penalty\n4:31,\n4:12,+2\n4:25,").gives(THREE).noting("included");
    file("Raw,Penalty,Time\n4:31,,4:31\n4:10,+2,4:12\n4:25,,4:25").gives(THREE).noting("included");
}

#[test]
fn a_status_or_penalty_that_is_not_understood_is_refused() {
    for (header, usual, strange) in [
        ("Status", "done", "pending"),
        ("Status", "done", "2"),
        ("Penalty", "0", "2"),
        ("Penalty", "0", "-1"),
        ("Penalty", "0", "+2000"),
        ("Penalty", "no", "yes"),
        ("DNF", "no", "maybe"),
        ("Finished", "yes", ""),
    ] {
        let error = file(format!("Time,{header}\n4:31,{usual}\n4:12,{strange}\n")).is_refused("line 3: ");
        assert!(error.to_string().contains(&format!("'{header}'")), "{error}");
    }
}

#[test]
fn a_note_that_only_may_be_a_status_is_reported() {
    for (header, note) in [
        ("Notes", "almost a DNF"),
        ("Notes", "died"),
        ("Notes", "+2"),
        ("Clip", "failed"),
        ("Result", "keskeytys"),
    ] {
        file(format!("Time,{header}\n4:31,\n4:12,{note}\n4:25,\n"))
            .gives(THREE)
            .noting(&format!("line 3: the row is read as it stands, though it says '{note}'"));
    }
}

#[test]
fn twisty_timer_s_two_files_are_read() {
    let export = "\"4:31.00\";\"R++ D--\nU'\";\"2026-03-01T18:00:11.250+01:00\"\n\
                  \"6.12\";\"(1,0) / (3,3)\";\"2026-03-01T18:01:11.250+01:00\";\"DNF\"\n\
                  \"4:12.00\";\"(0,2) / (3,0)\";\"2026-03-01T17:30:11.250Z\"\n\
                  \"4:25.00\";\"(1,0) /\";\"2026-03-01T19:03:11.250+01:00\"\n";
    file(export).gives(THREE).failed(1).quietly();

    let row = |category: &str, millis: u32, minute: u64, penalty: u8| {
        let date = 1_772_388_000_000 + 60_000 * minute;
        format!(
            "\"sq1\";\"{category}\";\"{millis}\";\"{date}\";\"(1,0) / (3,3)\";\"{penalty}\";\"ok, fine\"\n"
        )
    };
    let rows = [
        row("OH", 0, 0, 10),
        row("Normal", 271_000, 1, 0),
        row("Normal", 252_000, 2, 1),
        row("Normal", 6120, 3, 2),
        row("Normal", 265_000, 4, 0),
    ];
    let backup =
        format!("Puzzle,Category,Time(millis),Date(millis),Scramble,Penalty,Comment\n{}", rows.concat());
    file(&backup).since("2026-03-01").gives(THREE).failed(1).attempts(4).quietly();
    file(backup.replace("\"2\";", "\"3\";")).is_refused("line 5: '3' under 'Penalty'");
}
