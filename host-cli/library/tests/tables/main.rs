//! The readers of lists, sheets, cube timers' files, race results and costs. Every file here is made up.

mod blocks;
mod choices;
mod costs;
mod cstimer;
mod cube_timers;
mod fields;
mod layouts;
mod limits;
mod order;
mod outcomes;
mod questions;
mod racetime;
mod read;
mod settings;
mod summaries;
mod units;
mod workbooks;
