//! Whole numbers as people write them.

use oddsmith_core::{Error, number};

#[test]
fn every_spelling_gives_the_same_number() {
    for (number, spellings) in [
        (
            2_500_000,
            "2500000|2,500,000|2_500_000|2 500 000|2'500'000|2.5e6|2.50E+06|25e5|2,500e3|0.25e7",
        ),
        (
            2_500_000,
            "2.5×10⁶|2.5x10^6|2.5*10**6|2.5000000000000000000000000e6",
        ),
        (
            100_000_000_000_000_000,
            "1e+17|10¹⁷|10^17|10**17|1.0E17|1.e17",
        ),
        (1_048_576, "2²⁰|2^20|1.048576e6"),
        (0, "0|0e0|0e4000000000"),
        (u64::MAX, "18446744073709551615|1.8446744073709551615e19"),
    ] {
        spellings
            .split('|')
            .for_each(|text| assert_eq!(number::whole(text), Ok(number), "{text}"));
    }
}

#[test]
fn anything_else_is_refused_by_its_cause() {
    let bad = "|-1|ten|1.5|1.000|1,00|1000,000|1,0000|1,|,100|2,5e6|1.25e1|1e-3|e3|1e|1e+|10^|^2|2.5^2|10¹7|10^¹|\
               2^3^4|2x3|2x2^3|2x10|1e2e3|0x10|1 e3";
    bad.split('|')
        .for_each(|text| assert_eq!(number::whole(text), Err(Error::BadNumber), "{text}"));
    for text in [
        "18446744073709551616",
        "2^64",
        "2⁶⁴",
        "1e20",
        "1.9e19",
        "1e99999999999",
        "2×10¹⁹",
    ] {
        assert_eq!(number::whole(text), Err(Error::Overflow), "{text}");
    }
}

#[test]
fn it_reads_what_rust_writes() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..1000 {
        let number = rng.u64(..) >> rng.u32(..64);
        assert_eq!(number::whole(&format!("{number:e}")), Ok(number));
    }
}
