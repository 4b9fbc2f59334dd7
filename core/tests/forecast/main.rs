//! The forecasts' promises, on seeded made-up histories.

mod calibration;
mod outlook;
mod progress;
mod strays;
mod support;
