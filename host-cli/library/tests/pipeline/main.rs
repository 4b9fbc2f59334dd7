//! From requests to reports. These tests assert on codes and lines, and leave the wording to the
//! command's snapshot. Every history here is made up.

mod advice;
mod catalogue;
mod croaks;
mod forecast;
mod forms;
mod frog;
mod guess;
mod ledger;
mod matches;
mod mid_run;
mod referee;
mod runners;
mod scale;
mod splits;
mod support;
