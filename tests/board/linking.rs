//! The core links with no panic to reach, however it is optimised.

use crate::images::{M0, cargo, scratch};

const LEVELS: [&str; 3] = ["'s'", "'z'", "3"];
const CHECKS_ON: &str = "overflow-checks=true build-override.overflow-checks=false";
/// What docs/reuse.md advises for a program that has overflow checks.
const EXEMPTIONS: &str =
    "package.oddsmith-core.overflow-checks=false package.libm.overflow-checks=false";

/// Links an example of tests/probes with these settings of its profile, or gives the errors.
fn link(example: &str, features: &str, settings: &str) -> Result<(), String> {
    let mut build = cargo(&format!(
        "build --locked --release --manifest-path tests/probes/Cargo.toml --target {M0} --example {example} \
         --features={features}"
    ));
    build.args(
        settings
            .split_whitespace()
            .map(|setting| format!("--config=profile.release.{setting}")),
    );
    let output = build
        .arg("--target-dir")
        .arg(scratch("linking"))
        .output()
        .unwrap();
    let errors = format!(
        "with {features} {settings}: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    if output.status.success() {
        Ok(())
    } else {
        Err(errors)
    }
}

#[track_caller]
fn assert_links_at_every_level(features: &str, settings: &str) {
    for level in LEVELS {
        link(
            "every_function",
            features,
            &format!("opt-level={level} {settings}"),
        )
        .unwrap_or_else(|errors| panic!("{errors}"));
    }
}

#[test]
fn no_panic_is_reachable_from_the_core() {
    assert_links_at_every_level("", "");
    assert_links_at_every_level("defmt,simd", "");
    assert!(
        link("panics", "", "")
            .unwrap_err()
            .contains("a_panic_is_reachable")
    );
}

#[test]
fn with_overflow_checks_that_holds_where_the_guide_says() {
    assert_links_at_every_level("overflow-checks", CHECKS_ON);
    assert_links_at_every_level("", &format!("{CHECKS_ON} {EXEMPTIONS}"));
    assert!(
        link("every_function", "", CHECKS_ON)
            .unwrap_err()
            .contains("a_panic_is_reachable")
    );
}
