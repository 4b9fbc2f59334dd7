//! Where the frog was.

use anyhow::Result;
use oddsmith_core::frog::{self, Board, Croak};
use serde::Serialize;

use crate::progress::Progress;

#[derive(Serialize)]
pub struct Location {
    #[serde(skip)]
    pub at: usize,
    pub location: Vec<f64>,
}

#[derive(Serialize)]
pub struct Path {
    pub path: Vec<u32>,
    pub path_log10: f64,
}

pub fn location(board: &Board, croaks: &[Croak], at: usize) -> Result<Location> {
    let mut buffer = vec![0.0; frog::locate_len(board.squares(), 1)];
    let chances = frog::locate(board, croaks, &[at], &mut buffer, &Progress::new(croaks.len() as u64))?;
    Ok(Location { at, location: chances.to_vec() })
}

pub fn path(board: &Board, croaks: &[Croak]) -> Result<Path> {
    let (mut buffer, mut path) =
        (vec![0.0; frog::path_len(board.squares(), croaks.len())], vec![0; croaks.len()]);
    let progress = Progress::new(2 * croaks.len() as u64);
    let path_log10 = frog::likeliest_path(board, croaks, &mut buffer, &mut path, &progress)?;
    Ok(Path { path, path_log10 })
}
