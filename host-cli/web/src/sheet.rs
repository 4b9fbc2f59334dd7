//! A sheet as a table, with its reading marked on it. page/script/sheet.js makes its cells selectable.

use std::ops::Range;

use maud::{Markup, html};
use oddsmith_library::import::{Mark, Role, Sheet, SheetColumn, SheetRow};
use oddsmith_library::message::plain;
use oddsmith_library::{Message, Question, say};

use crate::form::Form;

/// A long sheet is shown a page at a time, and a wide one has shorter pages.
const ROWS: Range<usize> = 5..40;
const CELLS: usize = 2000;
/// This many rows stand above the one that a page is opened for.
const CONTEXT: usize = 3;

/// The rows that are on show.
struct Page<'s> {
    sheet: &'s Sheet,
    group: &'s str,
    /// The places of all the rows of their sheet.
    whole: Range<usize>,
    places: Range<usize>,
    columns: Vec<SheetColumn>,
    question: Option<&'s Question>,
}

/// The table of a card's sheet, unless that is empty.
pub fn table(
    sheet: &Sheet,
    question: Option<&Question>,
    group: &str,
    form: &Form,
) -> Option<Markup> {
    let page = Page::new(sheet, question, group, form)?;
    Some(html! {
        .sheet data-from=(page.places.start) data-prefix=(sheet.prefix(page.places.start)) {
            (page.tabs())
            .scroll id={ (group) "-cells" } {
                table role="grid" aria-label=(say!("the-sheet")) aria-multiselectable="true" {
                    thead { tr { th scope="col" { span.unseen { (say!("heading-row")) } } (page.roles()) } }
                    tbody { @for place in page.places.clone() { (page.row(&sheet.row(place, page.columns.len()))) } }
                }
            }
            (page.pager())
            p.legend aria-hidden="true" {
                @for mark in [Mark::Time, Mark::Failed, Mark::Reset] {
                    @let (class, name) = look(mark);
                    span class=(class) { (name) } " "
                }
                span.out { (say!("mark-left-out")) }
            }
            (tools(group))
        }
    })
}

impl<'s> Page<'s> {
    /// The card's `page` field may hold a row's place, and after a space the number to go to in its sheet.
    fn new(
        sheet: &'s Sheet,
        question: Option<&'s Question>,
        group: &'s str,
        form: &Form,
    ) -> Option<Self> {
        let asked: Vec<usize> = form
            .text(&format!("{group}-page"))
            .split(' ')
            .map_while(|number| number.parse().ok())
            .collect();
        let pointed_at = question.and_then(|question| question.row);
        let anchor = asked
            .first()
            .copied()
            .or(pointed_at)
            .unwrap_or(sheet.start());
        let sheets = sheet.sheets();
        let own = sheets.iter().find(|(_, places)| places.contains(&anchor));
        let whole = own.or(sheets.first())?.1.clone();
        let start = match asked[..] {
            [_, number] => sheet.place_of(whole.start, number),
            [place] => place,
            _ => anchor.saturating_sub(CONTEXT),
        };
        let start = start.clamp(whole.start, whole.end - 1);
        let columns = sheet.columns(start..whole.end.min(start + ROWS.end));
        let places = start..whole.end.min(start + page_length(&columns));
        Some(Self {
            sheet,
            group,
            whole,
            places,
            columns,
            question,
        })
    }

    /// A workbook's sheets, to look at.
    fn tabs(&self) -> Markup {
        let sheets = self.sheet.sheets();
        html! {
            @if sheets.len() > 1 {
                .actions {
                    select id={ (self.group) "-tab" } aria-label=(say!("sheet-on-show")) data-waits data-turns {
                        @for (name, places) in &sheets {
                            option value=(places.start) selected[*places == self.whole] data-name=(name) { (plain(name)) }
                        }
                    }
                    button type="button" id={ (self.group) "-read-sheet" } data-tool="sheet" { (say!("read-this-sheet")) }
                }
            }
        }
    }

    fn roles(&self) -> Markup {
        let asked = self
            .question
            .filter(|question| question.row.is_none())
            .and_then(|question| question.column);
        html! {
            @for (index, column) in self.columns.iter().enumerate() {
                th.asked[asked == Some(index)] scope="col" data-letters=(column.letters) data-column=(column.name) {
                    span.letter { (column.letters) } " " bdi { (plain(&column.header)) }
                    select.unread[column.role == Role::Ignored] id={ (self.group) "-role-" (index) } data-waits data-role
                        aria-label=(say!("role-of-column", letters = &column.letters)) {
                        @for (role, name) in Role::ALL {
                            option value=(name) selected[role == column.role] { (role.label()) }
                        }
                    }
                }
            }
        }
    }

    fn row(&self, row: &SheetRow) -> Markup {
        let is_asked = self
            .question
            .is_some_and(|question| question.row == Some(row.place));
        let is_out = !row.is_kept && !row.is_header;
        html! {
            tr.header[row.is_header].out[is_out].asked[is_asked] data-number=(row.number) {
                th scope="row" title=[is_out.then(|| say!("mark-left-out"))] { (row.number) }
                @for (index, cell) in row.cells.iter().enumerate() {
                    @let (class, name) = cell.mark.map(look).unzip();
                    td id={ (self.group) "-cell-" (row.place) "-" (index) } class=[class] title=[name]
                        tabindex="-1" data-value=(Sheet::spelled(cell.text)) { (plain(cell.text)) }
                }
            }
        }
    }

    fn pager(&self) -> Markup {
        let (group, Range { start, end }) = (self.group, self.places.clone());
        let earlier = start.saturating_sub(page_length(&self.columns));
        html! {
            @if self.places != self.whole {
                .pager {
                    button.quiet type="button" id={ (group) "-earlier" } disabled[start == self.whole.start]
                        data-turn=(earlier.max(self.whole.start)) { (say!("earlier-rows")) }
                    input id={ (group) "-go-to" } inputmode="numeric" aria-label=(say!("go-to-row")) data-waits data-go-to
                        placeholder=(say!("row-up-to", last = self.sheet.last_number(start)));
                    button.quiet type="button" id={ (group) "-later" } disabled[end == self.whole.end]
                        data-turn=(end) { (say!("later-rows")) }
                }
            }
        }
    }
}

/// How many rows a full page of these columns has.
fn page_length(columns: &[SheetColumn]) -> usize {
    (CELLS / columns.len().max(1)).clamp(ROWS.start, ROWS.end)
}

/// A mark's class and its name.
fn look(mark: Mark) -> (&'static str, Message) {
    match mark {
        Mark::Time => ("time", say!("mark-time")),
        Mark::Failed => ("failed", say!("mark-failed")),
        Mark::Reset => ("reset", say!("mark-reset")),
        Mark::Unclear => ("unclear", say!("mark-unclear")),
    }
}

/// What can be done with the selected cells. They show once there are some.
fn tools(group: &str) -> Markup {
    let buttons = [
        ("where", say!("only-these-rows")),
        ("cells", say!("read-these-cells")),
        ("down", say!("read-from-here-down")),
        ("more", say!("add-these-cells")),
    ];
    let marks = [
        ("row no-run", say!("rows-are-no-runs")),
        ("row failed", say!("rows-are-failed")),
        ("row reset", say!("rows-are-resets")),
        ("row run", say!("rows-are-runs")),
        ("header", say!("row-is-the-header")),
        ("means failed", say!("value-means-failed")),
        ("means reset", say!("value-means-reset")),
        ("means finished", say!("value-means-finished")),
        ("ditto yes", say!("blanks-are-dittos")),
        ("ditto no", say!("blanks-are-no-dittos")),
    ];
    html! {
        p.hint.until-selected { (say!("sheet-hint")) }
        .tools role="group" aria-label=(say!("selected-cells")) {
            p {
                output {} " "
                button.quiet type="button" data-tool="extend" aria-pressed="false" { (say!("extend-selection")) }
            }
            @for (tool, label) in buttons {
                button type="button" data-tool=(tool) { (label) }
            }
            .actions {
                select aria-label=(say!("mark-as")) id={ (group) "-mark" } data-waits {
                    @for (value, label) in marks { option value=(value) { (label) } }
                }
                button type="button" data-tool="mark" { (say!("apply-mark")) }
            }
        }
    }
}
