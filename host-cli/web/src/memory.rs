//! Keeps the results of the last request, so that another language or width only words them again.

use std::any::Any;
use std::cell::{Cell, RefCell};

use crate::form::Form;

thread_local! {
    static LAST_FORM: RefCell<Option<Form>> = const { RefCell::new(None) };
    /// The same request calls [`remembered`] in the same order, so these are kept in that order.
    static RESULTS: RefCell<Vec<Box<dyn Any>>> = const { RefCell::new(Vec::new()) };
    static CALLS: Cell<usize> = const { Cell::new(0) };
}

/// Runs `answer`, with the results of the last request at hand if this one asks the same.
pub fn answering<T>(form: Form, answer: impl FnOnce(&Form) -> T) -> T {
    if !LAST_FORM
        .take()
        .is_some_and(|last| last.asks_the_same(&form))
    {
        RESULTS.take();
    }
    CALLS.set(0);
    let reply = answer(&form);
    LAST_FORM.set(Some(form));
    reply
}

/// The result of `work`, which must depend on neither the language nor the layout.
pub fn remembered<T: Clone + 'static>(work: impl FnOnce() -> T) -> T {
    let place = CALLS.replace(CALLS.get() + 1);
    let kept = RESULTS.with_borrow(|results| results.get(place)?.downcast_ref().cloned());
    kept.unwrap_or_else(|| {
        let result = work();
        RESULTS.with_borrow_mut(|results| results.push(Box::new(result.clone())));
        result
    })
}
