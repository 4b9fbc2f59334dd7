//! A sentence before it has words: its code in the catalogue, and the values that fill it.

use oddsmith_core::armageddon::Time;

use crate::Input;

/// A longer list loses its middle.
const LONGEST_LIST: usize = 30;
/// Of users' text, a message quotes this many characters.
const LONGEST_QUOTE: usize = 60;

/// A sentence of the catalogue in `messages/`. Make one with [`say!`](crate::say).
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    /// Its name in the catalogue.
    pub code: &'static str,
    /// The values that it takes, by name.
    pub arguments: Vec<(&'static str, Argument)>,
}

/// A value in a [`Message`].
#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    /// A whole number, by which the catalogue can choose a plural.
    Whole(u128),
    /// Text that is the same in every language. It may be users' own.
    Text(String),
    /// A phrase of the catalogue.
    Message(Message),
    /// Values in a row.
    List(Vec<Argument>),
    /// An input, which each frontend shows as its own flag or control.
    Input(Input),
}

/// Makes a [`Message`]: `say!("too-many-lines", limit = MAX_LINES)`. A lone name takes the variable
/// of that name.
#[macro_export]
macro_rules! say {
    ($code:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Message {
            code: $code,
            arguments: vec![$((stringify!($name), $crate::say!(@value $name $(= $value)?).into())),*],
        }
    };
    (@value $name:ident) => { $name };
    (@value $name:ident = $value:expr) => { $value };
}

macro_rules! arguments_from {
    ($($source:ty => |$value:ident| $argument:expr,)*) => {$(
        impl From<$source> for Argument {
            fn from($value: $source) -> Self {
                $argument
            }
        }
    )*};
}

arguments_from! {
    u8 => |number| Self::Whole(number.into()),
    u32 => |number| Self::Whole(number.into()),
    u64 => |number| Self::Whole(number.into()),
    u128 => |number| Self::Whole(number),
    usize => |number| Self::Whole(number as u128),
    f64 => |number| Self::Text(decimal(number)),
    Time => |time| Self::Text(time.to_string()),
    &str => |text| Self::Text(text.into()),
    &String => |text| Self::Text(text.clone()),
    String => |text| Self::Text(text),
    Message => |message| Self::Message(message),
    Input => |input| Self::Input(input),
}

/// A number with all its digits, unless they do not end: a third is `0.3333…`.
fn decimal(number: f64) -> String {
    /// With this many digits, it has used up a float.
    const ENDLESS: usize = 15;
    const SHOWN_DECIMALS: usize = 4;
    let text = number.to_string();
    let digits = text.trim_start_matches(['-', '0', '.']);
    if digits.len() <= ENDLESS || !text.contains('.') {
        return text;
    }
    let first_decimal = text.len() - digits.len() + digits.find('.').map_or(0, |point| point + 1);
    format!(
        "{}…",
        &text[..text.len().min(first_decimal + SHOWN_DECIMALS)]
    )
}

/// Users' text, short and in quotation marks.
pub fn quoted(text: &str) -> Message {
    let mut start: String = text.chars().take(LONGEST_QUOTE).collect();
    if start.len() < text.len() {
        start.push('…');
    }
    say!("quoted", text = start)
}

/// Values in a row, without the middle of a long one.
pub fn list<T: Into<Argument>>(
    items: impl IntoIterator<Item = T, IntoIter: ExactSizeIterator>,
) -> Message {
    let mut items = items.into_iter().map(Into::into);
    match items.len() {
        0 => say!("list-empty"),
        1..=LONGEST_LIST => say!("list", items = Argument::List(items.collect())),
        count => {
            let first = Argument::List(items.by_ref().take(8).collect());
            let last = Argument::List(items.skip(count - 8 - 3).collect());
            say!("list-abridged", first, last, count)
        }
    }
}

/// A chance as a percentage, which shows 0% or 100% only when that is so.
pub fn percent(chance: f64) -> Message {
    match chance {
        ..=1e-9 => say!("percent", value = "0"),
        ..0.001 => say!("percent-under", value = "0.1"),
        ..=0.999 => say!("percent", value = format!("{:.1}", 100.0 * chance)),
        ..0.999_999_999 => say!("percent-over", value = "99.9"),
        _ => say!("percent", value = "100"),
    }
}

/// A chance in percent, with no sign. It is rounded away from 50, so that a chance and its opposite
/// always add up to 100.
pub fn mirrored_percent(chance: f64, decimals: usize) -> String {
    let scale = 10_f64.powi(decimals as i32);
    // The first rounding removes the last bit's noise, which would tip an exact half either way.
    let edge = (((100.0 * chance - 50.0) * scale * 1e6).round() / 1e6).round();
    format!("{:.decimals$}", 50.0 + edge / scale)
}

/// A run's time as runners give it, to the hundredth of a second. A misfire that is shorter keeps its digits.
pub fn hundredths(time: Time) -> String {
    if time.seconds() < 0.01 {
        time.to_string()
    } else {
        format!("{time:.2}")
    }
}

/// Users' text, with anything that could steer a terminal spelled out.
pub fn plain(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for c in text.chars() {
        if steers_a_terminal(c) {
            plain.extend(c.escape_default());
        } else {
            plain.push(c);
        }
    }
    plain
}

/// Whether it is a control, a line break, a change of direction, or no character at all.
pub fn steers_a_terminal(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_endless_decimal_is_cut() {
        assert_eq!(decimal(1.0 / 3.0), "0.3333…");
        assert_eq!(decimal(-200.0 / 3.0), "-66.6666…");
        assert_eq!(decimal(1.0 / 3000.0), "0.0003333…");
        assert_eq!(decimal(3_130.123_456_789), "3130.123456789");
        assert_eq!(decimal(1e17), "100000000000000000");
    }
}
