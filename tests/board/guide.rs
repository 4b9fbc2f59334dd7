//! Follows docs/reuse.md as it is written, from an empty folder.

use crate::steps::{self, Reader};
use crate::{archive, page};

const PAGE: &str = "docs/reuse.md";

#[test]
fn the_docs_show_what_the_guide_s_programs_print() {
    let guide = page::read(PAGE);
    // The archive's steps are the last, and another test follows them without Rust.
    let (with_rust, _) = guide.split_once(archive::HEADING).unwrap();
    let outputs = Reader::beside_the_checkout("guide").follow(PAGE, &steps::blocks(with_rust));

    let [corridor, wheel, threshold, timer, c_on_host, c_in_qemu] = &outputs[..] else {
        panic!("{outputs:?}")
    };
    assert!(
        corridor.lines().last().unwrap().starts_with("square 15, "),
        "{corridor}"
    );
    // It is found, is lost once it has been moved, and is found again.
    let is_found = |line: &str| {
        let numbers = line.split(|letter: char| !letter.is_ascii_digit());
        let numbers: Vec<u32> = numbers.filter_map(|word| word.parse().ok()).collect();
        matches!(numbers[..], [_, truth, 90..=100, best, _] if truth.abs_diff(best) <= 2)
    };
    let found: Vec<_> = wheel.lines().map(is_found).collect();
    assert!(matches!(found[..], [true, _, false, .., true]), "{wheel}");
    assert_eq!([c_on_host, c_in_qemu], [corridor; 2]);
    assert!(
        threshold.ends_with("it works from 7 up\n") && timer.lines().count() == 3,
        "{threshold}{timer}"
    );
}
