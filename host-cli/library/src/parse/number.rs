//! Numbers as people type them.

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

/// A whole number from 1 to `MOST`.
pub fn up_to<const MOST: usize>(text: &str) -> Result<usize> {
    let number = whole(text)
        .ok()
        .and_then(|number| usize::try_from(number).ok());
    number
        .filter(|number| (1..=MOST).contains(number))
        .ok_or_else(|| error!("not-from-to", least = 1_u8, most = MOST))
}

/// A whole number, where the caller judges whether it is in the range. An error names that range.
pub fn meant_for(span: Span, text: &str) -> Result<u64> {
    whole(text).map_err(|_| error!("not-from-to", least = span.low(), most = span.high()))
}

/// `2/3`, `0.75`, `0,75` or `75%`, exactly, as a numerator and a denominator.
pub(crate) fn ratio(text: &str) -> Option<(u64, u64)> {
    let text = &*narrowed(text);
    let digits = |text: &str| {
        Some(text.trim())
            .filter(|text| is_digits(text))?
            .parse::<u64>()
            .ok()
    };
    if let Some((numerator, denominator)) = text.split_once('/') {
        return digits(numerator).zip(digits(denominator));
    }
    let (text, out_of) = text
        .trim()
        .strip_suffix('%')
        .map_or((text, 1), |text| (text, 100));
    let (units, decimals) = text.trim().split_once(['.', ',']).unwrap_or((text, ""));
    let scale = 10_u64
        .checked_pow(decimals.len().try_into().ok()?)?
        .checked_mul(out_of)?;
    Some((digits(&format!("{units}{decimals}"))?, scale))
}

/// `0.41`, `41%` or `2/5`.
pub fn chance(text: &str) -> Result<Chance> {
    let value = narrowed(text)
        .parse()
        .ok()
        .or(ratio(text).map(|(numerator, denominator)| numerator as f64 / denominator as f64));
    let chance = value.and_then(|value| Chance::new(value).ok());
    chance.ok_or_else(|| error!("not-a-chance"))
}

/// Both runners' wins, such as `2-1` or `2:1`.
pub fn score(text: &str) -> Result<(u32, u32)> {
    let wins = |text: &str| {
        Some(text.trim())
            .filter(|text| is_digits(text))?
            .parse()
            .ok()
    };
    let score = narrowed(text)
        .split_once(['-', ':', '対'])
        .and_then(|(mine, rival)| wins(mine).zip(wins(rival)));
    score.ok_or_else(|| error!("not-a-score"))
}
