//! What the user says of how to read a file. Each value parses from its flag's text, and prints as that.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use itertools::Itertools;

use super::decode::Encoding;
use super::grid::address::{Area, sheet_and_rest, sheet_prefix};
use super::grid::cut::Separator;
use super::order::Order;
use super::role::Role;
use super::status::Says;
use crate::message::quoted;
use crate::parse::keyboard::narrowed;
use crate::parse::number;
use crate::parse::unit::Unit;
use crate::parse::words::{comparable, key, spelled_out};
use crate::{Diagnostic, Input, Result, Setting, error};

/// In place of a name, a column or a value, this stands for every one.
pub const EVERY: &str = "*";
/// A cell that holds only a star is written so.
const STAR: &str = "\\*";

/// How to read a file. Whatever is left open here is proposed, or asked.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    /// The encoding of a file that has no byte-order mark.
    pub encoding: Option<Encoding>,
    /// What stands between the cells of a text.
    pub separator: Option<Separator>,
    /// One sheet, or one of the tables that stand under one another.
    pub sheet: Option<String>,
    /// Which row is the header.
    pub header: Option<Header>,
    /// One runner, puzzle or session, where the file holds several, or `*` for all of them.
    pub select: Option<String>,
    /// A table's column of values, by header or number. Other formats have no use for it.
    pub column: Option<String>,
    /// What a table's bare or spoiled times are in. A timer's own file has no use for it.
    pub unit: Option<Unit>,
    /// Which run is the oldest.
    pub order: Option<Order>,
    /// Where a field's runners are named.
    pub runners: Option<RunnersIn>,
    /// The cells that are the runs.
    pub cells: Vec<Area>,
    /// The rows to keep. A row must have one of the values given for each column.
    pub filters: Vec<Filter>,
    /// The other runner's filters of the same file. They hold for the columns that have none here.
    pub shared_filters: Vec<Filter>,
    /// What columns stand for.
    pub roles: Vec<ColumnIs>,
    /// What values mean.
    pub meanings: Vec<ValueMeans>,
    /// What rows are.
    pub rows: Vec<RowsAre>,
    /// Whether a column's empty cells repeat the one above.
    pub dittos: Vec<Ditto>,
}

impl Options {
    /// The options that these settings make, one after another.
    pub fn of(settings: &[Setting]) -> Result<Self> {
        let mut options = Self::default();
        for setting in settings {
            options
                .set(setting)
                .map_err(|error| error.about(setting.input))?;
        }
        Ok(options)
    }

    /// Adds a setting. It takes the place of an earlier one of the same thing.
    pub fn set(&mut self, setting: &Setting) -> Result<()> {
        let value = setting.value.as_str();
        // A name must stay as the file has it.
        let keyword = narrowed(value);
        match setting.input {
            Input::Encoding => self.encoding = Some(keyword.parse()?),
            Input::Separator => self.separator = Some(keyword.parse()?),
            Input::Sheet => self.sheet = Some(value.into()),
            Input::Header => self.header = Some(keyword.parse()?),
            Input::Select => self.select = Some(value.into()),
            Input::Column => self.column = Some(value.into()),
            Input::BestColumn => {
                self.roles.retain(|given| given.role != Role::Best);
                self.roles.push(ColumnIs {
                    column: value.into(),
                    role: Role::Best,
                    unit: None,
                });
            }
            Input::Unit => self.unit = Some(keyword.parse()?),
            Input::Order => self.order = Some(keyword.parse()?),
            Input::Runners => self.runners = Some(keyword.parse()?),
            Input::Cells => self.cells.push(value.parse()?),
            Input::Where => self.filters.push(value.parse()?),
            Input::Role => self.roles.push(value.parse()?),
            Input::Means => self.meanings.push(value.parse()?),
            Input::Row => self.rows.push(value.parse()?),
            Input::Ditto => self.dittos.push(value.parse()?),
            other => return Err(error!("internal", error = format!("{other:?}"))),
        }
        Ok(())
    }

    /// What is set, in a form that [`set`](Self::set) takes.
    pub fn settings(&self) -> Vec<Setting> {
        fn each(input: Input, values: impl IntoIterator<Item = impl ToString>) -> Vec<Setting> {
            values
                .into_iter()
                .map(|value| Setting::new(input, value))
                .collect()
        }
        [
            each(Input::Encoding, self.encoding),
            each(Input::Separator, self.separator),
            each(Input::Sheet, &self.sheet),
            each(Input::Header, self.header),
            each(Input::Select, &self.select),
            each(Input::Cells, &self.cells),
            each(Input::Column, &self.column),
            each(Input::Unit, self.unit),
            each(Input::Role, &self.roles),
            each(Input::Runners, self.runners),
            each(Input::Ditto, &self.dittos),
            each(Input::Where, &self.filters),
            each(Input::Means, &self.meanings),
            each(Input::Row, &self.rows),
            each(Input::Order, self.order),
        ]
        .concat()
    }

    /// These options, and where they leave it open, what `shared` says of every file of a match.
    #[must_use]
    pub fn or_shared(mut self, shared: &Self) -> Self {
        let has_own_times =
            !self.cells.is_empty() || self.roles.iter().any(|given| given.role.is_time());
        if self.column.is_none() && !has_own_times {
            self.column.clone_from(&shared.column);
        }
        self.unit = self.unit.or(shared.unit);
        self.encoding = self.encoding.or(shared.encoding);
        self
    }

    /// These options, with every event of the sheet taken together.
    pub(crate) fn of_every_event(mut self) -> Self {
        self.select = Some(EVERY.into());
        self
    }

    /// These options of a field, for one of its runners by themselves.
    #[must_use]
    pub fn for_runner(mut self, name: &str) -> Self {
        match self.runners.take() {
            Some(RunnersIn::Columns) => {
                self.column = None;
                self.roles.clear();
            }
            Some(RunnersIn::Sheets) => self.sheet = None,
            _ => {}
        }
        // In a field, the cells are the bounds of the table. For one runner they would be the runs.
        self.cells.clear();
        self.select = Some(match self.select {
            Some(event) => format!("{name} / {event}"),
            None => name.into(),
        });
        self
    }

    /// These options for a rival in the same file as the runner who has `first`. What holds for the
    /// whole file is taken over. What picks out the first runner is not, if these pick out another.
    #[must_use]
    pub fn in_the_file_of(&self, first: &Self) -> Self {
        let picks_rows = self.select.is_some() || !self.filters.is_empty();
        let picks_times =
            self.column.is_some() || self.roles.iter().any(|given| given.role.is_time());
        let picks_cells = !self.cells.is_empty();
        let mut both = first.clone();
        if picks_rows || picks_cells {
            both.select = None;
            both.shared_filters = std::mem::take(&mut both.filters);
        }
        if self.select.is_some() {
            both.sheet = None;
        }
        if picks_rows || picks_times || picks_cells {
            both.cells.clear();
        }
        if picks_times || picks_cells {
            both.column = None;
            both.roles.retain(|given| !given.role.is_time());
        }
        if picks_cells {
            both.shared_filters.clear();
            both.roles.clear();
        }
        for setting in self.settings() {
            both.set(&setting)
                .expect("a setting parses from what it prints as");
        }
        both
    }
}

/// The row of a table's headers, by its number. It parses from that, or from `none`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Header(pub(crate) Option<usize>);

impl FromStr for Header {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self> {
        if key(text) == "none" {
            return Ok(Self(None));
        }
        let row = row_number(text).ok_or_else(|| error!("not-a-header", text = quoted(text)))?;
        Ok(Self(Some(row)))
    }
}

impl fmt::Display for Header {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(row) => row.fmt(f),
            None => f.pad("none"),
        }
    }
}

fn row_number(text: &str) -> Option<usize> {
    number::up_to::<{ u32::MAX as usize }>(text).ok()
}

/// Where a field's runners are named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunnersIn {
    /// Each row has its runner's name.
    Rows,
    /// Each column of times is a runner's.
    Columns,
    /// Each sheet or table is a runner's.
    Sheets,
}

impl FromStr for RunnersIn {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self> {
        let mut all = [Self::Rows, Self::Columns, Self::Sheets].into_iter();
        all.find(|own| own.to_string() == key(text))
            .ok_or_else(|| error!("not-runners", text = quoted(text)))
    }
}

impl fmt::Display for RunnersIn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Rows => "rows",
            Self::Columns => "columns",
            Self::Sheets => "sheets",
        })
    }
}

/// A cell's value, or every value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    Every,
    Only(String),
}

impl Value {
    fn parse(text: &str) -> Self {
        match text.trim() {
            EVERY => Self::Every,
            STAR => Self::of(EVERY),
            text => Self::of(text),
        }
    }

    pub fn of(cell: &str) -> Self {
        Self::Only(spelled_out(cell))
    }

    pub fn comparable(&self) -> Option<String> {
        match self {
            Self::Every => None,
            Self::Only(text) => Some(comparable(text)),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Every => EVERY,
            Self::Only(text) if text == EVERY => STAR,
            Self::Only(text) => text,
        })
    }
}

/// The column of `COLUMN=…`, and the rest. `example` shows the form, if the text lacks it.
fn column_and_rest<'t>(text: &'t str, example: &str) -> Result<(String, &'t str)> {
    match text.split_once(['=', '＝']) {
        Some((column, rest)) if !column.trim().is_empty() => Ok((column.trim().into(), rest)),
        _ => Err(not_like(text, example)),
    }
}

fn not_like(text: &str, example: &str) -> Diagnostic {
    error!("not-like", text = quoted(text), example)
}

/// `COLUMN=VALUE`: only the rows with that value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Filter {
    pub(crate) column: String,
    pub(crate) value: Value,
}

impl FromStr for Filter {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self> {
        let (column, value) = column_and_rest(text, "Runner=Ann")?;
        let value = Value::parse(value);
        Ok(Self { column, value })
    }
}

impl fmt::Display for Filter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.column, self.value)
    }
}

/// `COLUMN=ROLE`, or `COLUMN=ROLE:UNIT`. A column of `*` is each one that has no other role given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ColumnIs {
    pub(crate) column: String,
    pub(crate) role: Role,
    pub(crate) unit: Option<Unit>,
}

impl FromStr for ColumnIs {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self> {
        let (column, rest) = column_and_rest(text, "Total=time")?;
        let (role, unit) = match rest.split_once([':', '：']) {
            Some((role, unit)) => (role, Some(unit.parse()?)),
            None => (rest, None),
        };
        let role = role.parse()?;
        Ok(Self { column, role, unit })
    }
}

impl fmt::Display for ColumnIs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.column, self.role)?;
        self.unit.map_or(Ok(()), |unit| write!(f, ":{unit}"))
    }
}

/// `COLUMN=VALUE=MEANING`. A value of `*` is each one that is not otherwise understood.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ValueMeans {
    pub(crate) column: String,
    pub(crate) value: Value,
    pub(crate) says: Says,
}

impl FromStr for ValueMeans {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self> {
        const EXAMPLE: &str = "Status=MP=failed";
        let (column, rest) = column_and_rest(text, EXAMPLE)?;
        let (value, says) = rest
            .rsplit_once(['=', '＝'])
            .ok_or_else(|| not_like(text, EXAMPLE))?;
        Ok(Self {
            column,
            value: Value::parse(value),
            says: says.parse()?,
        })
    }
}

impl fmt::Display for ValueMeans {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}={}", self.column, self.value, self.says)
    }
}

/// What a whole row is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowIs {
    /// A run like the others, with the result that its cells give.
    Run,
    /// A failed run.
    Failed,
    /// A reset.
    Reset,
    /// A summary, a remark or the like.
    NoRun,
}

impl fmt::Display for RowIs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Run => "run",
            Self::Failed => "failed",
            Self::Reset => "reset",
            Self::NoRun => "no-run",
        })
    }
}

/// `7=no-run`, or `Spring!7,9-12=failed`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RowsAre {
    pub(crate) sheet: Option<String>,
    pub(crate) numbers: Vec<RangeInclusive<usize>>,
    pub(crate) are: RowIs,
}

impl RowsAre {
    fn parse(text: &str) -> Option<Self> {
        let (rows, are) = text.rsplit_once(['=', '＝'])?;
        let mut kinds = [RowIs::Run, RowIs::Failed, RowIs::Reset, RowIs::NoRun].into_iter();
        let are = kinds.find(|kind| key(&kind.to_string()) == key(&narrowed(are)))?;
        let (sheet, rows) = sheet_and_rest(rows);
        let mut numbers = Vec::new();
        for part in narrowed(rows).split(',') {
            let (first, last) = part.split_once(['-', ':', '~']).unwrap_or((part, part));
            let (first, last) = (row_number(first)?, row_number(last)?);
            numbers.push(first.min(last)..=first.max(last));
        }
        Some(Self {
            sheet,
            numbers,
            are,
        })
    }
}

impl FromStr for RowsAre {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self> {
        Self::parse(text).ok_or_else(|| error!("not-rows", text = quoted(text)))
    }
}

impl fmt::Display for RowsAre {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spelled = |range: &RangeInclusive<usize>| match (range.start(), range.end()) {
            (first, last) if first == last => first.to_string(),
            (first, last) => format!("{first}-{last}"),
        };
        let numbers = self.numbers.iter().map(spelled).join(",");
        write!(
            f,
            "{}{numbers}={}",
            sheet_prefix(self.sheet.as_deref()),
            self.are
        )
    }
}

/// `COLUMN=yes` if its empty cells repeat the one above, or `COLUMN=no`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ditto {
    pub(crate) column: String,
    pub(crate) repeats: bool,
}

impl FromStr for Ditto {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self> {
        const EXAMPLE: &str = "Runner=yes";
        let (column, answer) = column_and_rest(text, EXAMPLE)?;
        let repeats = super::status::answer(answer).ok_or_else(|| not_like(text, EXAMPLE))?;
        Ok(Self { column, repeats })
    }
}

impl fmt::Display for Ditto {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}={}",
            self.column,
            if self.repeats { "yes" } else { "no" }
        )
    }
}
