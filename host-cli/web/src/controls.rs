//! The library's inputs, by the controls that they have on the page.

use oddsmith_library::{Input, Message, Side, say};

use crate::form::Form;

/// A control in page/views.
pub struct Control {
    pub id: String,
    pub label: Message,
    /// A better one, which is there only while its runner can be read.
    pub in_answer: Option<String>,
}

/// The control that takes what is wrong with a form as a whole.
pub fn main_control(form: &Form) -> String {
    let input = match form.owner() {
        "guess" => Input::Costs,
        "frog" => Input::Croaks,
        _ => Input::History,
    };
    control(input, None, form).id
}

/// The control that gives `input`, for the runner on this `side` if it describes one.
pub fn control(input: Input, side: Option<Side>, form: &Form) -> Control {
    let own = |name: &str| format!("{}-{name}", form.group(side.unwrap_or(Side::Me)));
    let source = || {
        // A warning about both runners stands with the second.
        let group = form.group(side.unwrap_or(Side::Rival));
        match form.text(&format!("{group}-source")) {
            "same" => format!("{group}-source"),
            "range" => format!("{group}-to"),
            kind => format!("{group}-{kind}"),
        }
    };
    let in_match = |on_match_day: &str, in_advice: &str| {
        String::from(if form.owner() == "match" {
            on_match_day
        } else {
            in_advice
        })
    };
    let (id, label) = match input {
        Input::History | Input::MyFile | Input::RivalFile => (source(), say!("control-history")),
        // These forms lack such a control, so the cure lies in the input itself.
        Input::Select | Input::Unit | Input::Order if form.owner() == "guess" => {
            (source(), say!("control-costs"))
        }
        Input::Best | Input::Adjust if form.owner() == "field" => {
            (source(), say!("control-history"))
        }
        // A runner who is like the first has no best until another source is chosen.
        Input::Best if form.text(&own("source")) == "same" => (own("source"), say!("control-best")),
        Input::Best => (own("best"), say!("control-best")),
        Input::Later => (own("later"), say!("control-later")),
        Input::Split => (
            format!("match-at-{}", form.group(side.unwrap_or(Side::Me))),
            say!("control-split"),
        ),
        Input::Select => (own("select"), say!("control-select")),
        Input::Column => (own("column"), say!("control-column")),
        Input::Unit => (own("unit"), say!("control-unit")),
        Input::Encoding => (own("encoding"), say!("control-encoding")),
        Input::Separator if form.owner() == "guess" => (source(), say!("control-separator")),
        Input::Separator => (own("separator"), say!("control-separator")),
        Input::Order => (own("order"), say!("control-order")),
        // These are set in the sheet's table, which stands under its source.
        Input::Sheet => (source(), say!("control-sheet")),
        Input::Header => (source(), say!("control-header")),
        Input::Cells => (source(), say!("control-cells")),
        Input::Where => (source(), say!("control-where")),
        Input::BestColumn => (source(), say!("control-best-column")),
        Input::Role => (source(), say!("control-role")),
        Input::Means => (source(), say!("control-means")),
        Input::Row => (source(), say!("control-row")),
        Input::Ditto => (source(), say!("control-ditto")),
        Input::Runners => (source(), say!("control-runners")),
        Input::LeaveOut => (source(), say!("control-leave-out")),
        Input::RealClock => (own("clock"), say!("control-real-clock")),
        Input::GameClock => (own("clock"), say!("control-game-clock")),
        Input::Last => (own("last"), say!("control-last")),
        Input::Since => (own("since"), say!("control-since")),
        Input::KeepAll => (own("keep-all"), say!("control-keep-all")),
        Input::Model => (own("model"), say!("control-model")),
        Input::Adjust => (own("adjust"), say!("control-adjust")),

        Input::RivalRealClock => return control(Input::RealClock, Some(Side::Rival), form),
        Input::RivalGameClock => return control(Input::GameClock, Some(Side::Rival), form),
        Input::Least => ("field-least".into(), say!("control-least")),
        Input::Step => (in_match("match-step", "advice-step"), say!("control-step")),
        Input::Declare => ("match-declared-one".into(), say!("control-declare")),
        Input::Against if form.owner() == "advice" => {
            ("habits-against".into(), say!("control-habits"))
        }
        Input::Against => ("match-declared-two".into(), say!("control-against")),
        Input::Ran => ("match-ran-one".into(), say!("control-run")),
        Input::FirstTo if form.owner() == "field" => (own("first-to"), say!("control-first-to")),
        Input::FirstTo => (
            in_match("match-first-to", "series-first-to"),
            say!("control-first-to"),
        ),
        Input::Score => (
            in_match("match-score", "series-score"),
            say!("control-score"),
        ),
        Input::TableStep => ("table-step".into(), say!("control-step")),

        Input::From => ("guess-from".into(), say!("control-from")),
        // The page lets the range choose the solver.
        Input::To | Input::SearchMethod | Input::TableMethod | Input::View(_) => {
            match form.text("guess-source") {
                "range" => (source(), say!("control-to")),
                _ => (source(), say!("control-costs")),
            }
        }
        Input::PayAll => ("guess-pay-all".into(), say!("control-pay-all")),
        Input::Costs => (source(), say!("control-costs")),
        Input::Secret => ("guess-secret".into(), say!("control-secret")),
        Input::Guesses => ("game-guess".into(), say!("control-guess")),

        // The page always traces and locates the frog.
        Input::Croaks | Input::Trace | Input::Path | Input::Track | Input::Locate => {
            ("frog-croaks".into(), say!("control-croaks"))
        }
        Input::Squares => ("frog-squares".into(), say!("control-squares")),
        Input::Marks => ("frog-marks".into(), say!("control-marks")),
        Input::TruthElsewhere => (
            "frog-truth-elsewhere".into(),
            say!("control-truth-elsewhere"),
        ),
        Input::Moves => ("frog-moves".into(), say!("control-moves")),
        Input::Ring => ("frog-ring".into(), say!("control-ring")),
        Input::Start => ("frog-start".into(), say!("control-start")),
        Input::At => ("frog-at".into(), say!("control-at")),
        Input::FrogMethod => ("frog-method".into(), say!("control-method")),
        Input::FixedMethod => ("frog-method".into(), say!("control-fixed")),
        Input::FloatMethod => ("frog-method".into(), say!("control-float")),
        Input::Naive => ("frog-naive".into(), say!("control-naive")),
    };
    let in_answer = (input == Input::LeaveOut).then(|| own("attempts"));
    Control {
        id,
        label,
        in_answer,
    }
}
