//! The core links with no panic to reach.

use std::fs;

use crate::images::{self, probe};

#[test]
fn no_panic_is_reachable_from_the_core() {
    probe("every_function").unwrap_or_else(|errors| panic!("{errors}"));
    assert!(probe("panics").unwrap_err().contains("a_panic_is_reachable"));
}

#[test]
fn the_panic_probe_names_every_public_function() {
    let calls = fs::read_to_string(images::root().join("tests/probes/examples/every_function.rs")).unwrap();
    let mut checked = 0;
    for folder in ["", "guess", "armageddon", "frog"] {
        let files = fs::read_dir(images::root().join("core/src").join(folder)).unwrap();
        for source in files.filter_map(|file| fs::read_to_string(file.unwrap().path()).ok()) {
            let signatures =
                source.lines().filter_map(|line| line.trim().strip_prefix("pub ")?.split_once("fn "));
            for name in signatures.filter_map(|(_, rest)| rest.split(['(', '<']).next()) {
                let is_called = [".", "::"].iter().any(|lead| calls.contains(&format!("{lead}{name}(")));
                assert!(is_called, "add {name} to every_function.rs");
                checked += 1;
            }
        }
    }
    assert!(checked > 60);
}
