//! Numbers as people type them.

use std::str::FromStr;

use oddsmith_core::armageddon::Chance;
use oddsmith_core::guess::Span;
use oddsmith_core::number;

use super::keyboard::narrowed;
use super::words::LONGEST;
use crate::{Result, error};

/// Reads `1000000`, `1,000,000`, `2.5e6` or `10⁶`, as the boards' console does.
pub fn whole(text: &str) -> Result<u64> {
    let text = narrowed(text);
    let text = text.trim();
    number::whole(text).map_err(|cause| match cause {
        oddsmith_core::Error::Overflow => error!("number-too-large"),
        _ if text.starts_with('-') => error!("number-negative"),
        _ => error!("not-a-whole-number"),
    })
}

/// The digits of a whole number whose thousands may be grouped.
pub(crate) fn ungrouped(text: &str) -> Option<String> {
    if text.contains([':', '.']) {
        return None;
    }
    let groups: Vec<_> = text
        .split([',', '_', ' ', '\'', '’', '\u{a0}', '\u{202f}'])
        .collect();
    let (first, rest) = groups.split_first()?;
    let grouped = rest.is_empty()
        || (1..=3).contains(&first.len()) && rest.iter().all(|group| group.len() == 3);
    let digits = groups.concat();
    (grouped && is_digits(&digits)).then_some(digits)
}

/// The digits of a whole amount, which may have a currency's sign, grouped thousands or a spreadsheet's `.00`.
pub(crate) fn whole_amount(text: &str) -> Option<String> {
    if text.len() > LONGEST {
        return None;
    }
    let text = narrowed(text);
    let amount = without_currency(&text);
    match amount.rsplit_once(['.', ',']) {
        Some((units, zeros))
            if zeros.len() != 3 && is_digits(zeros) && zeros.trim_matches('0').is_empty() =>
        {
            ungrouped(units)
        }
        _ => ungrouped(amount),
    }
}

/// An amount of money, without the sign before or after it.
pub(crate) fn without_currency(text: &str) -> &str {
    let is_sign = |c: char| matches!(c, '$' | '¢'..='¥' | '\u{20a0}'..='\u{20cf}' | '＄' | '￠'..='￦' | '円' | '元');
    text.trim_matches(is_sign).trim()
}

pub(crate) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// A number that is written in digits alone, with no sign.
pub(crate) fn digits<T: FromStr>(text: &str) -> Option<T> {
    if !is_digits(text) {
        return None;
    }
    text.parse().ok()
}

/// A whole number from 1 to `MOST`.
pub fn up_to<const MOST: usize>(text: &str) -> Result<usize> {
    match whole(text) {
        Ok(number) if (1..=MOST as u64).contains(&number) => Ok(number as usize),
        _ => Err(error!("not-from-to", least = 1_u8, most = MOST)),
    }
}

/// A whole number, where the caller judges whether it is in the range. An error names that range.
pub fn meant_for(span: Span, text: &str) -> Result<u64> {
    whole(text).map_err(|_| error!("not-from-to", least = span.low(), most = span.high()))
}

/// `2/3`, `0.75`, `0,75` or `75%`, exactly, as a numerator and a denominator.
pub(crate) fn ratio(text: &str) -> Option<(u64, u64)> {
    let text = narrowed(text);
    if let Some((numerator, denominator)) = text.split_once('/') {
        return Some((digits(numerator.trim())?, digits(denominator.trim())?));
    }
    let (text, out_of) = match text.trim().strip_suffix('%') {
        Some(percent) => (percent.trim(), 100),
        None => (text.trim(), 1),
    };
    let (units, decimals) = text.split_once(['.', ',']).unwrap_or((text, ""));
    let scale = 10_u64.checked_pow(decimals.len().try_into().ok()?)?;
    Some((
        digits(&format!("{units}{decimals}"))?,
        scale.checked_mul(out_of)?,
    ))
}

/// `0.41`, `41%` or `2/5`.
pub fn chance(text: &str) -> Result<Chance> {
    let value = match (narrowed(text).parse(), ratio(text)) {
        (Ok(value), _) => value,
        (_, Some((numerator, denominator))) => numerator as f64 / denominator as f64,
        _ => return Err(error!("not-a-chance")),
    };
    Chance::new(value).map_err(|_| error!("not-a-chance"))
}

/// Both runners' wins, such as `2-1` or `2:1`.
pub fn score(text: &str) -> Result<(u32, u32)> {
    if let Some((mine, rival)) = narrowed(text).split_once(['-', ':', '対'])
        && let (Some(mine), Some(rival)) = (digits(mine.trim()), digits(rival.trim()))
    {
        return Ok((mine, rival));
    }
    Err(error!("not-a-score"))
}
