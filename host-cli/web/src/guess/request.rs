//! The range, or the listed costs, that both of Guess's forms are about.

use oddsmith_library::guess::{Request, costs};
use oddsmith_library::history::{Note, Reading};
use oddsmith_library::number;

use crate::form::Form;
use crate::reply::{Blame, Problem};

/// Lower than the library's limit, since each move of a game fills the table again.
const MAX_COSTS: usize = 5000;

/// A game, and how it was given.
pub struct Given {
    pub request: Request,
    /// The field that its problems stand beside.
    pub field: &'static str,
    /// What the reader of costs passed over.
    pub notes: Vec<Note>,
}

/// `None` while the highest number, or the costs, are missing.
pub fn given(form: &Form) -> Result<Option<Given>, Problem> {
    if form.text("guess-source") == "costs" {
        let field = "guess-costs";
        let Some(text) = form.pasted(field) else { return Ok(None) };
        let mut reading = Reading::default();
        reading.column = form.owned("guess-column");
        let (prices, notes) = costs::read(text.as_bytes(), &reading).blame(field)?;
        if prices.len() > MAX_COSTS {
            return Err(format!("the page takes up to {MAX_COSTS} costs, not {}", prices.len())).blame(field);
        }
        return Ok(Some(Given { request: Request::priced(prices).blame(field)?, field, notes }));
    }
    let (field, low) = ("guess-to", form.parse("guess-from", number::whole)?.unwrap_or(1));
    Request::range(low, low).blame("guess-from")?;
    let Some(high) = form.parse(field, number::whole)? else { return Ok(None) };
    Ok(Some(Given { request: Request::range(low, high).blame(field)?, field, notes: Vec::new() }))
}
