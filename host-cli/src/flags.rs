//! The library's settings, by the names that they have here.

use oddsmith_library::{Cure, Setting};

/// The end of a message, such as "; choose one with --column".
pub fn cure(cure: Option<Cure>) -> String {
    let words = |cure: Cure| Some(format!("; {} with {}", cure.action, flag(cure.setting)?));
    cure.and_then(words).unwrap_or_default()
}

fn flag(setting: Setting) -> Option<&'static str> {
    Some(match setting {
        Setting::Column => "--column",
        Setting::Select => "--select",
        Setting::Encoding => "--encoding",
        Setting::RealClock => "--clock real",
        Setting::GameClock => "--clock game",
        Setting::KeepAll => "--keep-all",
        Setting::Last => "--last",
        Setting::Since => "--since",
        Setting::SteadyModel => "--model steady",
        Setting::Best => "--pb",
        Setting::Step => "--step",
        Setting::SearchMethod => "--method search",
        Setting::TableMethod => "--method table",
        Setting::FloatMethod => "--method float",
        Setting::Squares => "--squares",
        Setting::Depth => "--depth",
        _ => return None,
    })
}
