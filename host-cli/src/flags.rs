//! The library's settings, by the names that they have here.

use oddsmith_library::{Cure, Setting};

/// Whose setting a cure means.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Whose {
    Mine,
    Rival,
}

/// The end of a message, such as "; choose one with --column".
pub fn cure(cures: impl IntoIterator<Item = Cure>) -> String {
    Whose::Mine.cure(cures)
}

impl Whose {
    /// The same, with this runner's own flags.
    pub fn cure(self, cures: impl IntoIterator<Item = Cure>) -> String {
        let words = |cure: Cure| Some(format!("{} with {}", cure.action, self.flag(cure.setting)?));
        let cures: Vec<_> = cures.into_iter().filter_map(words).collect();
        if cures.is_empty() { String::new() } else { format!("; {}", cures.join(", or ")) }
    }

    fn flag(self, setting: Setting) -> Option<String> {
        let own = if self == Self::Rival { "--rival-" } else { "--" };
        let (prefix, name) = match setting {
            Setting::Column => (own, "column"),
            Setting::Select => (own, "select"),
            Setting::Last => (own, "last"),
            Setting::Since => (own, "since"),
            Setting::SteadyModel => (own, "model steady"),
            Setting::Best => (own, "pb"),
            Setting::Encoding => (own, "encoding"),
            Setting::RealClock => ("--", "clock real"),
            Setting::GameClock => ("--", "clock game"),
            Setting::KeepAll => (own, "keep-all"),
            Setting::Step => ("--", "step"),
            Setting::SearchMethod => ("--", "method search"),
            Setting::TableMethod => ("--", "method table"),
            Setting::FloatMethod => ("--", "method float"),
            Setting::Squares => ("--", "squares"),
            _ => return None,
        };
        Some(format!("{prefix}{name}"))
    }
}
