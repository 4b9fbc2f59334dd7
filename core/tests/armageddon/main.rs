//! The Armageddon solvers against the rule played out, run by run.

mod backtest;
mod choice;
mod equal_skill;
mod games;
mod live;
#[path = "../armageddon_oracle/mod.rs"]
mod oracle;
mod series;
mod support;
mod time;
mod whole_seconds;
