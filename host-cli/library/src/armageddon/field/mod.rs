//! A field of runners from one sheet, and how each would do against each.

mod entrants;
mod pairs;
mod ranking;
mod request;

use crate::{Input, Report, Watcher};
use entrants::Entrants;
pub use entrants::LeftOut;
pub use ranking::{Entrant, Field, Title, Underdogs};
pub use request::FieldRequest;

/// Ranks the runners of one sheet, each read as [`advise`](super::advise) would read them.
pub fn field(request: &FieldRequest, watcher: Watcher) -> Report<Field> {
    let report = Report::of(|warnings| {
        let first_to = request.wins_of_series()?;
        let mut field = Field::new(Entrants::read(request, warnings)?, watcher)?;
        if let Some(wins) = first_to {
            field.add_series(wins)?;
        }
        if request.knockout {
            field.add_knockout()?;
        }
        Ok(field)
    });
    report.blaming(|diagnostic| diagnostic.about(Input::History))
}
