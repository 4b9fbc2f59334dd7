//! The library's settings, by the names that they have on the page.

use oddsmith_library::Setting;

/// A control in page/views.
pub struct Control {
    pub id: String,
    pub label: &'static str,
}

/// The control for `setting` in the group of `field`: beside `rival-file` it is `rival-column`.
pub fn control_for(setting: Setting, field: &str) -> Option<Control> {
    let group = field.split('-').next()?;
    let (group, name, label) = match setting {
        Setting::Column => (group, "column", "Column"),
        Setting::Select => (group, "select", "Runner or session"),
        Setting::Encoding => (group, "encoding", "Encoding"),
        Setting::RealClock => (group, "clock", "Clock: Real time"),
        Setting::GameClock => (group, "clock", "Clock: Game time"),
        Setting::KeepAll => (group, "keep-all", "Keep all finishes"),
        Setting::Last => (group, "last", "Last finishes"),
        Setting::Since => (group, "since", "Since"),
        Setting::SteadyModel => (group, "model", "Forecast: Steady"),
        Setting::Best => (group, "source-best", "Best"),
        Setting::Step if group == "table" => (group, "step", "Step"),
        Setting::Step => ("advice", "step", "Step"),
        Setting::FloatMethod => ("frog", "method", "Method: Float"),
        Setting::Squares => ("frog", "squares", "Squares"),
        _ => return None,
    };
    Some(Control { id: format!("{group}-{name}"), label })
}
