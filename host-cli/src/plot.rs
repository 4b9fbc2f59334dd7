//! Where `--plot` writes.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use same_file::Handle;
use tempfile::NamedTempFile;

use crate::input;

/// Where to write a figure. Only `.svg` is allowed, so that a slip cannot overwrite a history.
#[derive(Clone)]
pub struct SvgPath(PathBuf);

pub fn svg_path(text: &str) -> Result<SvgPath, String> {
    let path = PathBuf::from(text);
    let is_svg = path
        .extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("svg"));
    if is_svg {
        Ok(SvgPath(path))
    } else {
        Err("figures are SVG; give a file name that ends in .svg".into())
    }
}

impl SvgPath {
    /// Call this before the work: it fails if [`save`](Self::save) would, or would overwrite an input.
    pub fn check<'a>(&self, inputs: impl IntoIterator<Item = &'a Path>) -> Result<()> {
        self.draft().with_context(|| self.cannot_write())?;
        let Ok(figure) = Handle::from_path(&self.0) else {
            return Ok(());
        };
        for path in inputs {
            let is_figure =
                |input: std::io::Result<Handle>| input.is_ok_and(|input| input == figure);
            // Opening a pipe could take its only reader's turn, and a pipe is never the figure.
            let same = if input::is_stdin(path) {
                is_figure(Handle::stdin())
            } else {
                path.is_file() && is_figure(Handle::from_path(path))
            };
            ensure!(
                !same,
                "--plot would overwrite {}, which is an input; give another name",
                input::name(path)
            );
        }
        Ok(())
    }

    /// An old figure is replaced only when the new one is whole.
    pub fn save(&self, svg: &str) -> Result<()> {
        let write = || {
            let (mut draft, target) = self.draft()?;
            draft.write_all(svg.as_bytes())?;
            draft.as_file().sync_all()?;
            draft.persist(target).map_err(|failure| failure.error)?;
            anyhow::Ok(())
        };
        write().with_context(|| self.cannot_write())
    }

    /// A temporary file, and the file beside it that it is to replace: a link's target, not the link.
    fn draft(&self) -> Result<(NamedTempFile, PathBuf)> {
        let target = fs::canonicalize(&self.0).or_else(|_| std::path::absolute(&self.0))?;
        let old = fs::metadata(&target).ok();
        ensure!(
            old.as_ref().is_none_or(|old| old.is_file()),
            "it is not a plain file"
        );
        ensure!(
            old.as_ref().is_none_or(|old| !old.permissions().readonly()),
            "it is read-only"
        );
        let folder = target.parent().context("it has no folder")?;
        // A file made this way has the usual permissions, and not a temporary file's private ones.
        let draft = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
        if let Some(old) = old {
            draft.as_file().set_permissions(old.permissions())?;
        }
        Ok((draft, target))
    }

    fn cannot_write(&self) -> String {
        format!("cannot write {}", input::name(&self.0))
    }
}
