//! The cheapest sure way to find a number.

pub mod costs;
