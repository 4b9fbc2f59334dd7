//! The answer of `armageddon advise`, as text.

use std::io::{self, Write};

use oddsmith_library::Message;
use oddsmith_library::armageddon::{Advice, Ruling};
use serde::Serialize;

use crate::flags;
use crate::output::{self, Render, Warned};

#[derive(Serialize)]
pub struct AdviceText {
    /// Who is who.
    pub who: Message,
    #[serde(flatten)]
    pub advice: Warned<Advice>,
    /// Where the match stands, once it has begun.
    #[serde(skip)]
    pub ruling: Option<Ruling>,
}

impl Render for AdviceText {
    fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        let advice = &self.advice.answer;
        writeln!(out, "{}", self.who)?;
        match &self.ruling {
            // Once the game has begun, advice on what to declare would only hide how the match stands.
            Some(Ruling {
                headline,
                reason,
                as_read,
                ..
            }) => {
                paragraph(out, None, advice.on_live())?;
                paragraph(
                    out,
                    None,
                    [headline, reason].into_iter().chain(as_read).cloned(),
                )?;
            }
            None => write_advice(out, advice)?,
        }
        for (name, runner) in ["You:", "Rival:"].into_iter().zip(&advice.runners) {
            writeln!(
                out,
                "{name:7}{}\n{:7}{}",
                runner.on_record(),
                "",
                runner.on_basis()
            )?;
            if let Some(plan) = runner
                .history
                .as_ref()
                .and_then(|history| history.reading.plan.as_ref())
            {
                writeln!(out, "{:7}{}", "", flags::sentence(plan))?;
            }
        }
        writeln!(out, "{}", advice.on_terms())?;
        output::lines(
            out,
            advice
                .notes
                .iter()
                .map(|(side, note)| note.naming(|input| flags::flag(input, Some(*side)))),
        )
    }
}

fn write_advice(out: &mut dyn Write, advice: &Advice) -> io::Result<()> {
    if let Some(draw) = advice.draw {
        let heading = format!(
            "Drawn from the random mix: declare {}.",
            advice.show(draw.declare)
        );
        paragraph(out, Some(heading), advice.on_draw())?;
    }
    let heading = format!(
        "Safest time to declare: {}",
        advice.show(advice.safest.declare)
    );
    paragraph(out, Some(heading), advice.on_safest())?;
    let declarations = advice.on_declarations();
    // The answers to questions take the place of the details, so that all fits one screen.
    let has_room = declarations.is_empty();
    output::lines(out, declarations.into_iter().chain(advice.on_series()))?;

    let offers_draw = advice.mix_helps() && advice.draw.is_none();
    writeln!(
        out,
        "{}{}",
        advice.on_mix(),
        if offers_draw {
            " --draw picks one."
        } else {
            ""
        }
    )?;
    if has_room {
        for play in advice.plays.iter().filter(|_| offers_draw) {
            writeln!(
                out,
                "{:>10}  {}: {}, {}",
                play.on_share(),
                play.aim.name(),
                advice.on_times(play),
                play.on_chance()
            )?;
            writeln!(out, "{:12}{}", "", play.reason())?;
        }
        writeln!(out)?;
        output::lines(out, advice.on_sensitivity())?;
    }
    paragraph(out, None, [advice.on_race()])
}

/// Writes a sentence a line, and then an empty line. It writes nothing if there is nothing to say.
fn paragraph(
    out: &mut dyn Write,
    heading: Option<String>,
    sentences: impl IntoIterator<Item = Message>,
) -> io::Result<()> {
    let lines: Vec<_> = heading
        .into_iter()
        .chain(
            sentences
                .into_iter()
                .map(|sentence| flags::sentence(&sentence)),
        )
        .collect();
    if lines.is_empty() {
        Ok(())
    } else {
        writeln!(out, "{}\n", lines.join("\n"))
    }
}
