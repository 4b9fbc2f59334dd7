//! Files that people give in place of a history. Each is refused as what it is.

use crate::{Result, require};

/// Refuses pictures, videos, documents and archives, by their first bytes.
pub fn refuse(bytes: &[u8]) -> Result<()> {
    let starts = |marks: &[&[u8]]| marks.iter().any(|mark| bytes.starts_with(mark));
    // WebP and AVI start with RIFF, and a phone's HEIC and MP4 have `ftyp` after a length.
    let is_bitmap = bytes.starts_with(b"BM") && bytes.get(6..10) == Some(&[0; 4]);
    let is_media = starts(&[
        b"\x89PNG",
        b"\xff\xd8\xff",
        b"GIF87a",
        b"GIF89a",
        b"II*\0",
        b"MM\0*",
        b"\x1a\x45\xdf\xa3",
    ]) || bytes.starts_with(b"RIFF") && bytes.contains(&0)
        || bytes.starts_with(b"\0") && bytes.get(4..8) == Some(b"ftyp");
    require!(!is_bitmap && !is_media, "a-picture");
    require!(!starts(&[b"%PDF-", b"{\\rtf"]), "a-document");
    require!(
        !starts(&[b"\x1f\x8b", b"7z\xbc\xaf", b"Rar!\x1a"]),
        "an-archive"
    );
    Ok(())
}

/// Refuses the XML of other programs, by the name of its outermost element.
pub fn refuse_root(root: &str) -> Result<()> {
    require!(root != "Layout", "a-layout");
    require!(root != "svg", "a-picture");
    require!(!root.eq_ignore_ascii_case("html"), "a-web-page");
    Ok(())
}
