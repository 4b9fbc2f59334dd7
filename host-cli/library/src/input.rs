//! What the user can give.

/// A part of the answer of guess that is only made on request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    /// The cost of every first guess.
    Openings,
    /// The cost from the lowest number to each number.
    List,
    /// The sum of that list.
    Sum,
    /// The cost of every range.
    Table,
    /// The whole strategy.
    Tree,
    /// The same, if it is small enough to be drawn.
    TreeToDraw,
    /// The same, to be written as source code.
    TreeToExport,
}

/// Something that the user gives: a flag in the terminal, or a control on the page.
///
/// Each frontend names these in a match with no wildcard, so a new one does not compile until it has
/// both. Where a cure needs one value of a setting, that value has a variant of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is named after its flag")]
pub enum Input {
    // These describe a runner, and a diagnostic's side says which. Costs take a column and an encoding too.
    /// The file or the typed times.
    History,
    /// The file that is said to be mine.
    MyFile,
    RivalFile,
    /// The runs since the file was saved.
    Later,
    Best,
    /// The split that a run has passed, and its time.
    Split,
    Select,
    Column,
    BestColumn,
    Unit,
    Encoding,
    Separator,
    Sheet,
    Header,
    Cells,
    Where,
    Role,
    Means,
    Row,
    Ditto,
    Order,
    Runners,
    LeaveOut,
    RealClock,
    GameClock,
    Last,
    Since,
    KeepAll,
    Model,
    Adjust,

    // These are the questions about a match.
    /// The rival's own clock, where it is not mine.
    RivalRealClock,
    RivalGameClock,
    Step,
    Declare,
    Against,
    /// The runs made so far.
    Ran,
    FirstTo,
    Score,
    /// The step of the table of equal skill.
    TableStep,
    /// How many finishes a runner of a field needs.
    Least,

    // These belong to guess.
    From,
    To,
    Costs,
    PayAll,
    Secret,
    Guesses,
    SearchMethod,
    TableMethod,
    View(View),

    // These belong to the frog.
    Croaks,
    Squares,
    Marks,
    TruthElsewhere,
    Moves,
    Ring,
    Start,
    At,
    FrogMethod,
    FixedMethod,
    FloatMethod,
    Naive,
    Trace,
    Path,
    Track,
    /// The location, the path and the figure, which need a frog that could have croaked so.
    Locate,
}

/// The inputs that say how to read a file, by their names. An answer sets only these.
const OF_A_READING: [(Input, &str); 20] = [
    (Input::Select, "select"),
    (Input::Column, "column"),
    (Input::BestColumn, "pb-column"),
    (Input::Unit, "unit"),
    (Input::Encoding, "encoding"),
    (Input::Separator, "separator"),
    (Input::Sheet, "sheet"),
    (Input::Header, "header"),
    (Input::Cells, "cells"),
    (Input::Where, "where"),
    (Input::Role, "role"),
    (Input::Means, "means"),
    (Input::Row, "row"),
    (Input::Ditto, "ditto"),
    (Input::Order, "order"),
    (Input::Runners, "runners"),
    (Input::LeaveOut, "leave-out"),
    (Input::Best, "pb"),
    (Input::RealClock, "clock"),
    (Input::GameClock, "clock"),
];

impl Input {
    /// Its name as an option, if it is part of a file's reading.
    pub fn name(self) -> Option<&'static str> {
        OF_A_READING
            .iter()
            .find(|(input, _)| *input == self)
            .map(|&(_, name)| name)
    }

    /// The part of a file's reading that has this name.
    pub fn named(name: &str) -> Option<Self> {
        OF_A_READING
            .iter()
            .find(|(_, own)| *own == name)
            .map(|&(input, _)| input)
    }
}
