//! Every attempt of a history, newest first, with a button that leaves it out.

use maud::{Markup, html};
use oddsmith_library::armageddon::{History, Ledger, Listed, Reason};
use oddsmith_library::message::hundredths;
use oddsmith_library::parse::time::Run;
use oddsmith_library::{Input, Setting, say};

use crate::form::Form;
use crate::reading::as_list;

const PAGE: usize = 100;

/// The card's `skipped` field says how many newer attempts stand before this page.
pub fn attempts(history: &History, ledger: &Ledger, group: &str, form: &Form) -> Markup {
    let count = ledger.attempts();
    let asked: usize = form.text(&format!("{group}-skipped")).parse().unwrap_or(0);
    let skipped = asked.min(count.saturating_sub(1));
    let shown: Vec<_> = ledger.listing().rev().skip(skipped).take(PAGE).collect();
    html! {
        .scroll.attempts id={ (group) "-attempts" } role="group" aria-label=(say!("the-attempts")) tabindex="0" {
            table {
                thead { tr {
                    th scope="col" { (say!("heading-attempt")) }
                    th scope="col" { (say!("heading-result")) }
                    th scope="col" { (say!("heading-counts")) }
                    th scope="col" { span.unseen { (say!("control-leave-out")) } }
                } }
                tbody {
                    @for attempt in &shown {
                        tr.out[attempt.left_out.is_some()] {
                            th scope="row" {
                                (attempt.number)
                                @if let Some(day) = history.day_of(attempt.number) { " " small { (day) } }
                            }
                            (outcome(attempt))
                            td { (switch(attempt, group)) }
                        }
                    }
                }
            }
        }
        @if count > PAGE {
            .pager {
                button.quiet type="button" id={ (group) "-newer" } disabled[skipped == 0]
                    data-skip=(skipped.saturating_sub(PAGE)) { (say!("newer-attempts")) }
                button.quiet type="button" id={ (group) "-older" } disabled[skipped + PAGE >= count]
                    data-skip=(skipped + PAGE) { (say!("older-attempts")) }
            }
        }
    }
}

fn outcome(attempt: &Listed) -> Markup {
    html! {
        td {
            @match attempt.run {
                Run::Finished(time) => (hundredths(time)),
                Run::Failed => (say!("mark-failed")),
                Run::Reset => (say!("mark-reset")),
            }
        }
        td.why {
            @match attempt.left_out {
                Some(reason) => (say!("does-not-count", reason = reason.message())),
                None if attempt.is_only_kept => (say!("only-kept")),
                None if attempt.counts() => (say!("does-count")),
                None => (say!("counts-as-attempt")),
            }
        }
    }
}

fn switch(attempt: &Listed, group: &str) -> Markup {
    let number = attempt.number;
    let id = format!("{group}-attempt-{number}");
    let setting = as_list(&[Setting::new(Input::LeaveOut, number)]);
    html! {
        @if attempt.left_out == Some(Reason::LeftOut) {
            button.quiet type="button" id=(id) data-unset=(setting) aria-label=(say!("put-back-attempt", number)) { (say!("put-back")) }
        } @else {
            button.quiet type="button" id=(id) data-set=(setting) aria-label=(say!("leave-out-attempt", number)) { (say!("control-leave-out")) }
        }
    }
}
