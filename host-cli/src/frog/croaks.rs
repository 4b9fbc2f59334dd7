use std::io::{BufReader, Read};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use fixedbitset::FixedBitSet;
use oddsmith_core::frog::{Croak, EULER_CROAKS, MAX_CROAKS};

use crate::input::{self, MAX_MIB};
use oddsmith_library::text::quoted;

/// A checked string, a bit a croak. It is read whole so that a bad croak or too much work is
/// refused before any is done.
#[derive(Default)]
pub struct Croaks {
    is_p: FixedBitSet,
}

impl Croaks {
    pub fn read(typed: &[String], file: Option<&Path>) -> Result<Self> {
        let from_file = |path| input::open(path).and_then(Self::parse).with_context(|| input::name(path));
        match (typed, file) {
            (_, Some(path)) => from_file(path),
            ([dash], _) if dash == "-" => from_file(Path::new(dash)),
            ([], _) => Self::parse(String::from_iter(EULER_CROAKS.map(char::from)).as_bytes()),
            _ => Self::parse(typed.join(" ").as_bytes()),
        }
    }

    fn parse(text: impl Read) -> Result<Self> {
        let (mut croaks, mut line) = (Self::default(), 1);
        // Holds a character until all its bytes have come.
        let mut pending = Vec::new();
        for (offset, byte) in (0_u64..).zip(BufReader::new(text).bytes()) {
            ensure!(offset < MAX_MIB << 20, "the file is too large: the limit is {MAX_MIB} MiB");
            pending.push(byte?);
            let Some(letter) = str::from_utf8(&pending).ok().and_then(|text| text.chars().next()) else {
                continue;
            };
            pending.clear();
            match Croak::try_from(letter) {
                Ok(croak) => croaks.push(croak)?,
                Err(_) if letter.is_whitespace() => line += usize::from(letter == '\n'),
                Err(_) => bail!(
                    "line {line}: croak {} is {}; use only the letters P and N, and spaces",
                    croaks.len() + 1,
                    quoted(&letter.to_string())
                ),
            }
        }
        ensure!(croaks.len() > 0, "there are no croaks; give letters P and N, such as PPNPN");
        Ok(croaks)
    }

    fn push(&mut self, croak: Croak) -> Result<()> {
        let index = self.len();
        ensure!(index < MAX_CROAKS, "there are too many croaks: the limit is {MAX_CROAKS}");
        self.is_p.grow(index + 1);
        self.is_p.set(index, croak == Croak::P);
        Ok(())
    }

    pub fn len(&self) -> usize {
        self.is_p.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = Croak> {
        (0..self.len()).map(|index| if self.is_p[index] { Croak::P } else { Croak::N })
    }

    pub fn to_vec(&self) -> Vec<Croak> {
        self.iter().collect()
    }
}
