//! `guess --export`: its C and its Rust are compiled, and must find every secret within the cost.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::run::{assert_refused, json, scratch, text};

/// Each follower prints the stated cost, and then the guesses for each secret, a line each.
const IN_C: &str = r#"
#include <stdio.h>
#include "plan.h"

int main(void) {
    if (plan_guess(PLAN_LOW - 1, PLAN_HIGH) || plan_guess(PLAN_LOW, PLAN_HIGH + 1)) return 1;
    printf("%llu\n", (unsigned long long)PLAN_COST);
    for (NUMBER secret = PLAN_LOW; secret <= PLAN_HIGH; secret++) {
        NUMBER low = PLAN_LOW, high = PLAN_HIGH, guess;
        while ((guess = plan_guess(low, high)) != 0) {
            printf("%llu ", (unsigned long long)guess);
            if (guess == secret) break;
            if (secret < guess) high = guess - 1; else low = guess + 1;
        }
        puts("");
    }
    return 0;
}
"#;

const IN_RUST: &str = r#"
mod plan;

fn main() {
    assert_eq!(plan::guess(plan::LOW - 1, plan::HIGH), None);
    assert_eq!(plan::guess(plan::LOW, plan::HIGH + 1), None);
    println!("{}", plan::COST);
    for secret in plan::LOW..=plan::HIGH {
        let (mut low, mut high) = (plan::LOW, plan::HIGH);
        while let Some(guess) = plan::guess(low, high) {
            print!("{guess} ");
            match secret.cmp(&guess) {
                std::cmp::Ordering::Less => high = guess - 1,
                std::cmp::Ordering::Greater => low = guess + 1,
                std::cmp::Ordering::Equal => break,
            }
        }
        println!();
    }
}
"#;

fn succeed(folder: &Path, line: &str) -> String {
    let output = Command::new("sh")
        .args(["-c", line])
        .current_dir(folder)
        .output()
        .unwrap();
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{line}: {errors}");
    String::from_utf8(output.stdout).unwrap()
}

/// What the followers print, which must be the same in both languages.
fn follow(name: &str, game: &str) -> String {
    let folder = scratch(&format!("export-{name}"));
    fs::create_dir_all(&folder).unwrap();
    let header = text(&format!("{game} --export c"));
    let module = text(&format!("{game} --export rust"));
    let is_wide = header.contains("uint64_t plan_guess");
    let in_c = IN_C.replace("NUMBER", if is_wide { "uint64_t" } else { "uint32_t" });
    for (file, source) in [
        ("plan.h", header.as_str()),
        ("main.c", &in_c),
        ("plan.rs", &module),
        ("main.rs", IN_RUST),
    ] {
        fs::write(folder.join(file), source).unwrap();
    }
    let strict = "-Wall -Wextra -Wconversion -Werror -pedantic";
    succeed(
        &folder,
        &format!("c++ {strict} -fsyntax-only -x c++ main.c"),
    );
    let in_c = succeed(&folder, &format!("cc -std=c99 {strict} main.c -o c && ./c"));
    let in_rust = succeed(
        &folder,
        "rustc --edition 2021 -D warnings main.rs -o rust && ./rust",
    );
    assert!(in_c == in_rust, "{game}");
    in_c
}

fn assert_finds_every_secret(name: &str, game: &str, low: u64, prices: &[u64]) {
    let printed = follow(name, game);
    let (cost, searches) = printed.split_once('\n').unwrap();
    let cost: u64 = cost.parse().unwrap();
    assert_eq!(json(game)["cost"], cost);
    assert_eq!(searches.lines().count(), prices.len());

    let mut dearest = 0;
    for (secret, search) in (low..).zip(searches.lines()) {
        let mut guesses: Vec<u64> = search
            .split_whitespace()
            .map(|guess| guess.parse().unwrap())
            .collect();
        assert_eq!(guesses.last(), Some(&secret), "{game}");
        if !game.contains("--pay-all") {
            guesses.pop();
        }
        let paid = guesses.iter().map(|guess| prices[(guess - low) as usize]);
        dearest = dearest.max(paid.sum());
    }
    assert_eq!(dearest, cost, "{game}");
}

#[test]
fn a_plan_for_a_range_finds_every_secret_within_its_cost() {
    // Offsets of one, two and four bytes, and numbers whose successor needs eight.
    for (low, high) in [
        (1, 1),
        (5, 260),
        (1, 65_537),
        (4_294_967_000, 4_294_967_295),
    ] {
        let game = format!("guess {high} --from {low}");
        let prices: Vec<u64> = (low..=high).collect();
        assert_finds_every_secret(&high.to_string(), &game, low, &prices);
    }
}

#[test]
fn a_plan_for_listed_costs_finds_every_secret_within_its_cost() {
    let mut rng = fastrand::Rng::with_seed(1);
    let prices: Vec<u64> = (0..1000)
        .map(|_| rng.u64(..1 << 40) >> rng.u32(..42))
        .collect();
    let lines: Vec<_> = prices.iter().map(u64::to_string).collect();
    fs::write(scratch("export-costs.txt"), lines.join("\n")).unwrap();
    let game = "guess --costs @export-costs.txt --pay-all";
    assert_finds_every_secret("listed", game, 1, &prices);
    let header = text(&format!("{game} --export c"));
    assert!(header.contains("uint16_t plan_offsets[1000]"));
}

#[test]
fn a_plan_is_printed_alone_and_has_a_limit() {
    assert_refused("guess 10 --export c --json", "", "--json");
    assert_refused("guess 10 --export c --tree", "", "--tree");
    assert_refused("guess 10 --export c --play", "", "--play");
    assert_refused("guess 10 --export go", "", "c, rust");
    assert_refused("guess 100001 --export rust", "", "up to 100000");
}
