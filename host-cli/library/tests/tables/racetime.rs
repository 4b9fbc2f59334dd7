//! racetime.gg's pages.

use crate::read::{THREE, file};
use oddsmith_library::{armageddon::Origin, import};
use serde_json::{Value, json};

fn entrant(name: &str, status: &str, time: Option<&str>) -> Value {
    let user = json!({"id": format!("id-{name}"), "full_name": format!("{name}#1234"), "name": name, "avatar": null});
    json!({"user": user, "team": null, "status": {"value": status, "verbose_value": "…"}, "finish_time": time})
}

fn race(day: u32, goal: &str, entrants: &[Value]) -> Value {
    json!({
        "name": format!("mt/made-up-{day}"), "status": {"value": "finished"}, "goal": {"name": goal, "custom": false},
        "started_at": format!("2026-03-{day:02}T19:00:00.123Z"), "entrants": entrants,
        "category": {"name": "Made-up Tower", "short_name": "MT", "slug": "mt"},
    })
}

/// Ann's, newest first.
fn races() -> Vec<Value> {
    let done = |name, time| entrant(name, "done", Some(time));
    vec![
        race(
            9,
            "Any%",
            &[
                done("bob", "P0DT00H04M01S"),
                done("ann", "P0DT00H04M25.000000S"),
            ],
        ),
        race(
            7,
            "Any%",
            &[
                entrant("ann", "dq", Some("P0DT00H01M00S")),
                json!({"user": null, "status": {"value": "dnf"}}),
            ],
        ),
        race(
            5,
            "Any%",
            &[done("ann", "P0DT00H04M12S"), entrant("bob", "dnf", None)],
        ),
        race(2, "Any%", &[done("cy", "broken"), done("ann", "PT4M31S")]),
    ]
}

fn page(races: &[Value], count: usize) -> String {
    json!({"count": count, "num_pages": count.div_ceil(10), "races": races}).to_string()
}

#[test]
fn a_racetime_page_is_of_the_entrant_in_every_race() {
    let text = page(&races(), 4);
    file(&text).gives(THREE).failed(1).warning("only-entrant");
    file(&text)
        .select("Ann")
        .since("2026-03-05")
        .gives(&THREE[1..])
        .quietly();
    file(&text).select("bob#1234").gives([241.0]).failed(1);
    file(&text).select("cy").is_refused("not-a-time");
    file(page(&races()[..1], 1))
        .asks("several-histories")
        .offering(&["bob#1234", "ann#1234", "*"]);

    let history = import::File::new(text.clone().into())
        .history(&Default::default())
        .unwrap();
    assert_eq!(
        (
            history.origin == Origin::Races,
            &*history.game,
            &*history.category
        ),
        (true, "Made-up Tower", "Any%")
    );
}

#[test]
fn a_racetime_goal_is_selected_too() {
    let mut races = races();
    races.push(race(
        1,
        "100%",
        &[
            entrant("ann", "done", Some("PT1H")),
            entrant("bob", "done", Some("PT2H")),
        ],
    ));
    let text = page(&races, 5);
    file(&text)
        .asks("several-histories")
        .offering(&["100%", "Any%", "*"]);
    file(&text).select("mt").asks("several-histories");
    file(&text).select("any%").gives(THREE);
    file(&text).select("bob / 100%").gives([7200.0]);
}

#[test]
fn racetime_s_pages_may_be_joined_in_any_order() {
    let races = races();
    let (first, second) = (page(&races[..3], 4), page(&races[2..], 4));
    file(&first).gives(&THREE[1..]).warning("more-pages");
    for text in [format!("{first}\n{second}"), format!("[{second}, {first}]")] {
        file(text).select("ann").gives(THREE).attempts(4).quietly();
    }
}

#[test]
fn a_racetime_page_without_entrants_says_how_to_get_them() {
    file(r#"{"count": 1, "races": [{"name": "mt/a", "entrants_count": 2}]}"#)
        .is_refused("no-entrants");
    file(page(&[], 0)).is_refused("no-races");
}

#[test]
fn team_races_are_left_out() {
    let mut races = races();
    races[2]["entrants"][0]["team"] = json!({"name": "Red"});
    file(page(&races, 4))
        .gives([271.0, 265.0])
        .warning("team-races");
    file(page(&races[2..3], 1)).is_refused("only-team-races");
}

#[test]
fn a_goal_with_the_name_of_its_game_can_be_chosen() {
    let run = |time| [entrant("ann", "done", Some(time))];
    let races = [
        race(9, "Made-up Tower", &run("PT4M1S")),
        race(7, "Any%", &run("PT5M1S")),
    ];
    let text = page(&races, 2);
    let whole_name = "ann#1234 / Made-up Tower / Made-up Tower";
    file(&text)
        .asks("several-histories")
        .offering(&["Any%", whole_name, "*"]);
    file(&text).select(whole_name).gives([241.0]);
    file(&text).select("Any%").gives([301.0]);
}
