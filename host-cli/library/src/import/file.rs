//! A file or a pasted text. Its contents decide the format, so that renamed files and pipes work.

use std::cell::RefCell;
use std::rc::Rc;

use super::decode::Encoding;
use super::grid::cut::{self, Separator};
use super::grid::{Grid, MadeFrom, list};
use super::options::Options;
use super::table::propose::{self, Proposal};
use super::table::{self, Reading, Sheet};
use super::{
    cstimer, cube_timers, foreign, json, livesplit, racetime, select, splits_io, workbook,
};
use crate::history::{History, HowRead, Origin};
use crate::{Diagnostic, Input, Result, error, require};

/// A file's bytes.
#[derive(Debug)]
pub struct File {
    bytes: Vec<u8>,
    is_pasted: bool,
    remembers: bool,
    /// Its grid, and how that was cut.
    grid: RefCell<Option<(Cut, Rc<Grid>)>>,
    /// Both runners may come from one file, so it keeps two readings.
    reads: RefCell<Vec<(ReadAs, Rc<Histories>)>>,
}

/// What came of reading a file.
#[derive(Debug)]
pub struct Histories {
    /// Each runner's name and history, or the question that is open. Outside a field there is one, without a name.
    pub runners: Result<Vec<(String, Rc<History>)>>,
    /// Its rows and columns, if it has any to show.
    pub sheet: Option<Sheet>,
}

#[derive(Clone, Debug, PartialEq)]
struct ReadAs {
    options: Options,
    is_field: bool,
}

/// All that decides how a file is cut into a grid.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Cut {
    encoding: Encoding,
    separator: Option<Separator>,
    /// Whether the user named a column beyond the first.
    has_columns: bool,
    /// Whether the rows and columns must be those that a spreadsheet would show.
    is_as_saved: bool,
}

enum Contents {
    Grid(Rc<Grid>),
    /// A timer's or a site's own format.
    History(Box<History>),
}

impl File {
    /// Nothing is read yet.
    pub fn new(bytes: Vec<u8>) -> Self {
        Self {
            bytes,
            is_pasted: false,
            remembers: false,
            grid: RefCell::default(),
            reads: RefCell::default(),
        }
    }

    /// Times that were typed or pasted as one text, which may have been copied from a sheet.
    pub fn pasted(text: &str) -> Self {
        Self {
            is_pasted: true,
            ..Self::new(text.into())
        }
    }

    /// Makes it keep its grid and what it was last read as, so that the page does not parse megabytes
    /// again at each keystroke.
    #[must_use]
    pub fn remembering(self) -> Self {
        Self {
            remembers: true,
            ..self
        }
    }

    /// The bytes that it was made of.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Whether it is a pasted text, and no file.
    pub fn is_pasted(&self) -> bool {
        self.is_pasted
    }

    /// Reads it as one runner's history.
    pub fn history(&self, options: &Options) -> Result<Rc<History>> {
        only(&self.read(options, false).runners.clone()?)
    }

    /// Reads it as one runner's history, or as the results of a field.
    pub fn read(&self, options: &Options, is_field: bool) -> Rc<Histories> {
        if !self.remembers {
            return Rc::new(self.read_anew(options, is_field));
        }
        let request = ReadAs {
            options: options.clone(),
            is_field,
        };
        let mut reads = self.reads.borrow_mut();
        let read = match reads.iter().position(|(known, _)| *known == request) {
            Some(place) => reads.remove(place).1,
            None => Rc::new(self.read_anew(options, is_field)),
        };
        reads.truncate(1);
        reads.insert(0, (request, read.clone()));
        read
    }

    fn read_anew(&self, options: &Options, is_field: bool) -> Histories {
        let runners = match self.contents(options, is_field) {
            Ok(Contents::Grid(grid)) => return read_grid(grid, options, is_field, self.is_pasted),
            Ok(Contents::History(history)) => Ok(vec![(String::new(), history.into())]),
            Err(error) => Err(error),
        };
        Histories {
            runners,
            sheet: None,
        }
    }

    fn contents(&self, options: &Options, is_field: bool) -> Result<Contents> {
        let names_cells = !options.cells.is_empty();
        let how = Cut {
            encoding: options
                .encoding
                .filter(|_| !self.is_pasted)
                .unwrap_or_default(),
            separator: options.separator,
            has_columns: options.column.is_some()
                || options.cells.iter().any(|area| area.columns() != [0]),
            is_as_saved: is_field
                || names_cells
                || options.column.is_some()
                || options.separator.is_some()
                || options.header.is_some(),
        };
        if let Some((_, grid)) = self
            .grid
            .borrow()
            .as_ref()
            .filter(|(known, grid)| *known == how || grid.made_from == MadeFrom::Workbook)
        {
            return Ok(Contents::Grid(grid.clone()));
        }

        foreign::refuse(&self.bytes)?;
        let grid = match workbook::grid(&self.bytes)? {
            Some(grid) => grid,
            None => {
                let text = how.encoding.decode(&self.bytes)?;
                if is_xml(&text) || json::begins(&text) {
                    require!(!is_field, "no-runners");
                    return Ok(Contents::History(own_format(&text, options)?.into()));
                }
                self.cut(&text, how)?
            }
        };
        let grid = Rc::new(grid);
        self.grid
            .replace(self.remembers.then(|| (how, grid.clone())));
        Ok(Contents::Grid(grid))
    }

    fn cut(&self, text: &str, how: Cut) -> Result<Grid> {
        if !how.is_as_saved {
            if let Some(grid) =
                cube_timers::cut(text)?.filter(|grid| cube_timers::known(grid).is_some())
            {
                return Ok(grid);
            }
            if let Some(grid) = list::along_lines(text, self.is_pasted).map_err(offering_cells)? {
                return Ok(grid);
            }
        }
        match how.separator {
            Some(separator) => cut::grid(text, separator),
            None => cut::grid(text, cut::separator(text, how.has_columns)?),
        }
    }
}

/// Reads times that were typed one by one, oldest first.
pub fn typed(items: &[String], options: &Options) -> Result<Rc<History>> {
    let grid = list::of_items(items.iter().map(String::as_str), MadeFrom::Typed)?;
    let options = Options {
        unit: options.unit,
        meanings: options.meanings.clone(),
        ..Options::default()
    };
    only(&read_grid(Rc::new(grid), &options, false, true).runners?)
}

fn only(runners: &[(String, Rc<History>)]) -> Result<Rc<History>> {
    runners
        .first()
        .map(|(_, history)| history.clone())
        .ok_or(error!("no-times"))
}

fn read_grid(grid: Rc<Grid>, options: &Options, is_field: bool, is_typed: bool) -> Histories {
    let (reading, mut runners) = histories(&grid, options, is_field);
    if let Ok(runners) = &mut runners {
        check_settings(runners, &grid, options, is_field);
    }
    let shared = |(name, history): (String, History)| {
        let is_typed = is_typed && !is_field && history.origin == Origin::Table;
        (
            name,
            Rc::new(if is_typed { as_typed(history) } else { history }),
        )
    };
    Histories {
        runners: runners.map(|runners| runners.into_iter().map(shared).collect()),
        sheet: grid.is_as_saved().then_some(Sheet { grid, reading }),
    }
}

/// The reading, as far as it was decided, and each runner's name and history by it.
fn histories(
    grid: &Grid,
    options: &Options,
    is_field: bool,
) -> (Reading, Result<Vec<(String, History)>>) {
    let cropped = match crop(grid, options, is_field) {
        Ok(cropped) => cropped,
        Err(error) => return (Reading::default(), Err(error)),
    };
    let own = cropped.as_ref().unwrap_or(grid);
    let Proposal { reading, open } = propose::propose(own, options, is_field);
    let runners = match open {
        Some(open) if grid.is_as_saved() && options.cells.is_empty() => Err(offering_cells(open)),
        Some(open) => Err(open),
        None => table::apply(own, &reading, options),
    };
    (reading, runners)
}

/// A ragged sheet can have a reading that no settings spell out, such as other roles in each of its
/// tables. Then the user's own are what reads it so again. Only a small sheet is read twice to find out.
fn check_settings(runners: &mut [(String, History)], grid: &Grid, given: &Options, is_field: bool) {
    const SMALL: usize = 2000;
    let Some((_, first)) = runners.first().filter(|_| grid.len() <= SMALL) else {
        return;
    };
    let again = Options::of(&first.reading.settings)
        .and_then(|options| histories(grid, &options, is_field).1);
    let is_the_same = again.is_ok_and(|again| {
        let theirs = again
            .iter()
            .map(|(name, history)| (name, &history.attempts));
        theirs.eq(runners
            .iter()
            .map(|(name, history)| (name, &history.attempts)))
    });
    if !is_the_same {
        let reading = Rc::new(HowRead {
            plan: first.reading.plan.clone(),
            settings: given.settings(),
        });
        for (_, history) in runners {
            history.reading = reading.clone();
        }
    }
}

/// A field needs its names, so the cells that are named are the whole of its table.
fn crop(grid: &Grid, options: &Options, is_field: bool) -> Result<Option<Grid>> {
    if !is_field || options.cells.is_empty() {
        return Ok(None);
    }
    let mut areas = Vec::new();
    for area in &options.cells {
        let (from, to) = (area.from.column, area.to.column);
        areas.push((
            propose::places(grid, area, options)?,
            from.min(to)..=from.max(to),
        ));
    }
    let cropped = grid.cropped(|row, column| {
        areas
            .iter()
            .any(|(places, columns)| places.contains(&row.place) && columns.contains(&column))
    });
    Ok(Some(cropped))
}

fn offering_cells(refusal: Diagnostic) -> Diagnostic {
    Diagnostic {
        way_round: Some(Input::Cells),
        ..refusal
    }
}

/// Typed times that name no clock are on whichever one the match is on.
fn as_typed(mut history: History) -> History {
    history.put_on_both_clocks();
    History {
        origin: Origin::Typed,
        ..history
    }
}

/// A table's first header may start with `<` too.
fn is_xml(text: &str) -> bool {
    let text = text.trim();
    ["<?", "<!", "<Run ", "<Run>"]
        .iter()
        .any(|start| text.starts_with(start))
        || text.starts_with('<') && text.ends_with('>')
}

/// A history in XML or JSON, of which only the encoding and the selection can be set.
fn own_format(text: &str, options: &Options) -> Result<History> {
    let select = options.select.as_deref();
    let history = if is_xml(text) {
        select::sole(livesplit::read(text)?, select)
    } else {
        match json::first_key(text, JsonFormat::of_key)? {
            Some(JsonFormat::Racetime) => racetime::read(text, select)?,
            Some(JsonFormat::CsTimer) => cstimer::read(text, select)?,
            Some(JsonFormat::SplitsIo) => select::sole(splits_io::read(text)?, select),
            Some(JsonFormat::Layout) => return Err(error!("a-layout")),
            None => return Err(error!("unknown-json")),
        }
    };
    let used = Options {
        encoding: options.encoding,
        select: options.select.clone(),
        ..Options::default()
    };
    let reading = Rc::new(HowRead {
        plan: None,
        settings: used.settings(),
    });
    Ok(History { reading, ..history })
}

enum JsonFormat {
    Racetime,
    CsTimer,
    SplitsIo,
    /// LiveSplit One's .ls1l.
    Layout,
}

impl JsonFormat {
    /// The format that has this key at its top.
    fn of_key(key: &str) -> Option<Self> {
        match key {
            "components" => Some(Self::Layout),
            "races" => Some(Self::Racetime),
            "attempts" | "segments" | "_schemaVersion" => Some(Self::SplitsIo),
            _ => cstimer::session_number(key).map(|_| Self::CsTimer),
        }
    }
}
