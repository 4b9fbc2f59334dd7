//! The library's inputs by their flags, and its diagnostics as lines.

use anyhow::{Result, bail};
use oddsmith_library::guess::View;
use oddsmith_library::{Diagnostic, Input, Message, Report, Side};

use crate::output;
use crate::reading::{Mine, Whose};
use crate::refusal::{Naming, Refusal};

/// The flag that gives `input`, for the runner on this `side` if it describes one.
pub fn flag(input: Input, side: Option<Side>) -> String {
    let own = |name| {
        format!(
            "--{}{name}",
            if side == Some(Side::Rival) {
                "rival-"
            } else {
                ""
            }
        )
    };
    match input {
        Input::History | Input::Later => own("times"),
        Input::MyFile => "--mine".into(),
        Input::RivalFile => "--rival".into(),
        Input::Split => own("split"),
        Input::Best => own("pb"),
        Input::Select
        | Input::Column
        | Input::BestColumn
        | Input::Unit
        | Input::Encoding
        | Input::Separator
        | Input::Sheet
        | Input::Header
        | Input::Cells
        | Input::Where
        | Input::Role
        | Input::Means
        | Input::Row
        | Input::Ditto
        | Input::Order
        | Input::Runners
        | Input::LeaveOut => own(input.name().unwrap_or_default()),
        Input::RealClock => "--clock real".into(),
        Input::GameClock => "--clock game".into(),
        Input::Last => own("last"),
        Input::Since => own("since"),
        Input::KeepAll => own("keep-all"),
        Input::Model => own("model"),
        Input::Adjust => own("adjust"),

        Input::RivalRealClock => "--rival-clock real".into(),
        Input::RivalGameClock => "--rival-clock game".into(),
        Input::Step | Input::TableStep => "--step".into(),
        Input::Least => "--least".into(),
        Input::Declare => "--declare".into(),
        Input::Against => "--against".into(),
        Input::Ran => "--ran".into(),
        Input::FirstTo => "--first-to".into(),
        Input::Score => "--score".into(),

        Input::From => "--from".into(),
        Input::To => "N".into(),
        Input::Costs => "--costs".into(),
        Input::PayAll => "--pay-all".into(),
        Input::Secret => "--secret".into(),
        Input::Guesses => "--guesses".into(),
        Input::SearchMethod => "--method search".into(),
        Input::TableMethod => "--method table".into(),
        Input::View(View::Openings) => "--openings".into(),
        Input::View(View::List) => "--list".into(),
        Input::View(View::Sum) => "--sum".into(),
        Input::View(View::Table) => "--table".into(),
        Input::View(View::Tree) => "--tree".into(),
        Input::View(View::TreeToDraw) => "--plot".into(),
        Input::View(View::TreeToExport) => "--export".into(),

        Input::Croaks => "CROAKS".into(),
        Input::Squares => "--squares".into(),
        Input::Marks => "--marks".into(),
        Input::TruthElsewhere => "--truth-elsewhere".into(),
        Input::Moves => "--moves".into(),
        Input::Ring => "--ring".into(),
        Input::Start => "--start".into(),
        Input::At => "--at".into(),
        Input::FrogMethod => "--method".into(),
        Input::FixedMethod => "--method fixed".into(),
        Input::FloatMethod => "--method float".into(),
        Input::Naive => "--naive".into(),
        Input::Trace => "--trace".into(),
        Input::Path => "--path".into(),
        Input::Track => "--plot".into(),
        Input::Locate => "--locate".into(),
    }
}

/// A sentence of an answer, with the flags that it names.
pub fn sentence(message: &Message) -> String {
    message.naming(|input| flag(input, None))
}

/// The same for a runner whose rival has runs of their own, which the shared flags must not reach.
pub fn flag_alone(input: Input, side: Option<Side>) -> String {
    let shared = flag(input, side);
    let has_own = Mine::has(input) || matches!(input, Input::Last | Input::Since);
    if has_own && side == Some(Side::Me) {
        shared.replacen("--", &format!("--{}", Mine::PREFIX), 1)
    } else {
        shared
    }
}

/// An error or a warning, with the flags that it names.
pub fn explain(diagnostic: &Diagnostic) -> String {
    diagnostic
        .sentence()
        .naming(|input| flag(input, diagnostic.side))
}

/// A report's answer and its warnings, which also go to standard error. Any error refuses it all.
///
/// `source` gives the name of the file, if any, that a diagnostic is about.
pub fn accept<T>(
    report: Report<T>,
    source: impl Fn(&Diagnostic) -> Option<String>,
) -> Result<(T, Vec<String>)> {
    accept_naming(report, source, flag)
}

/// The same, where `flag` gives the flags.
pub fn accept_naming<T>(
    report: Report<T>,
    source: impl Fn(&Diagnostic) -> Option<String>,
    flag: Naming,
) -> Result<(T, Vec<String>)> {
    let line = |diagnostic: &Diagnostic| {
        let source = source(diagnostic)
            .map(|name| format!("{name}: "))
            .unwrap_or_default();
        let sentence = diagnostic
            .sentence()
            .naming(|input| flag(input, diagnostic.side));
        format!("{source}{sentence}{}", instead(diagnostic))
    };
    match (
        report
            .diagnostics
            .iter()
            .find(|diagnostic| diagnostic.is_error()),
        report.answer,
    ) {
        (None, Some(answer)) => {
            let warnings: Vec<_> = report.diagnostics.iter().map(line).collect();
            warnings.iter().for_each(output::warn);
            Ok((answer, warnings))
        }
        (Some(error), _) => bail!(Refusal {
            text: line(error),
            diagnostic: error.clone(),
            flag
        }),
        (None, None) => bail!("there is no answer"),
    }
}

/// What the command offers in place of a view that is too large.
fn instead(diagnostic: &Diagnostic) -> &'static str {
    let Some(Input::View(view)) = diagnostic.input else {
        return "";
    };
    match view {
        View::Openings => "; try one first guess with --challenge",
        View::Tree => "; follow one branch with --secret or --play",
        View::List => "; add them up with --sum",
        View::Sum => "; leave --sum out to get the cost of this one range",
        View::Table => "; get its first row with --list",
        View::TreeToDraw => "; use --tree, --secret or --play",
        View::TreeToExport => "; the core's search follows any range with no plan",
    }
}
