//! The readers of lists, sheets, cube timers' files, race results and costs. Every file here is made up.

mod blocks;
mod choices;
mod costs;
mod fields;
mod json;
mod layouts;
mod limits;
mod order;
mod outcomes;
mod questions;
mod read;
mod settings;
mod summaries;
mod units;
mod workbooks;
