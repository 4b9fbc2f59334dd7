//! `advise trend`: follows each runner's recent form, as the host does by default.

use oddsmith_core::armageddon::{Advisor, Chance, Time};
use oddsmith_core::{Error, Watch};

use crate::console::Console;
use crate::failure::Failure;
use crate::words::{self, Decimal};

const USAGE: Failure = Failure::Refused(
    "give your runs, oldest first, and maybe the rival's: advise trend 61 dnf 59.5 vs 58 60",
);

#[inline(never)]
pub fn advise(console: &mut Console) -> Result<(), Failure> {
    let watch = console.watch();
    let mut advisor = <Advisor>::new();
    {
        let has_rival = console.arguments().any(|word| word == "vs");
        let mut words = console.arguments().skip(1);
        each_run(
            words.by_ref().take_while(|&word| word != "vs"),
            &watch,
            |run| advisor.observe(run),
        )?;
        if has_rival {
            each_run(words, &watch, |run| advisor.observe_rival(run))?;
        }
    }
    let mix = advisor.mix(&watch)?;
    let safest = mix.safest();

    console.put(format_args!(
        "declare={} time={:.2} guarantee={} race_chance={} win_chance={} ",
        Decimal::seconds(safest.time),
        safest.time,
        Decimal::chance(safest.guarantee),
        Decimal::chance(safest.race_chance),
        Decimal::chance_at_least(mix.guarantee()),
    ));
    if let Some(bits) = console.system.random() {
        let draw = mix.draw(Chance::new(f64::from(bits) / (1_u64 << u32::BITS) as f64)?);
        console.put(format_args!(
            "draw={} draw_time={draw:.2} ",
            Decimal::seconds(draw)
        ));
    }
    for (index, band) in mix.bands().iter().enumerate() {
        let [first, last] = [band.first, band.last].map(Decimal::seconds);
        let lead = if index == 0 { "bands=" } else { "," };
        let probability = Decimal::chance(band.probability);
        console.put(format_args!("{lead}{first}-{last}:{probability}"));
    }
    console.say(format_args!(""));
    Ok(())
}

/// There must be at least one.
fn each_run<'a>(
    runs: impl Iterator<Item = &'a str>,
    watch: &dyn Watch,
    mut observe: impl FnMut(Option<Time>),
) -> Result<(), Failure> {
    let mut runs = runs.peekable();
    runs.peek().ok_or(USAGE)?;
    for run in runs {
        if !watch.proceed(1) {
            return Err(Error::Stopped.into());
        }
        observe(words::run(run)?);
    }
    Ok(())
}
