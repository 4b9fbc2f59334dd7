//! The reader of croaks, on typed, saved and damaged files.

use fastrand::Rng;
use oddsmith_core::frog::Croak;
use oddsmith_library::{Result, import};

fn read(bytes: impl AsRef<[u8]>) -> Result<String> {
    Ok(import::croaks(bytes.as_ref())?
        .into_iter()
        .map(char::from)
        .collect())
}

#[test]
fn croaks_are_read_as_people_type_and_save_them() {
    for text in [
        "pp N pn",
        "\u{feff}PPN\r\n\r\nPN\r\n",
        "P,P,N,P,N",
        "\"P\";\"P\"\nN\tP|N",
        "['P', 'P', 'N', 'P', 'N']",
    ] {
        assert_eq!(read(text).unwrap(), "PPNPN", "{text}");
    }
    let utf16: Vec<u8> = "\u{feff}PP\u{a0}np\r\nN"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    assert_eq!(read(utf16).unwrap(), "PPNPN");
    for (text, code, line) in [
        (&b""[..], "no-croaks", None),
        (b" ,\n", "no-croaks", None),
        (b"PP\nN3", "not-a-croak", Some(2)),
        (b"Croaks\nPPN", "not-a-croak", Some(1)),
        (b"PPN\xe2\x82", "not-a-croak", Some(1)),
    ] {
        let error = read(text).unwrap_err();
        assert_eq!((error.code(), error.line()), (code, line), "{text:?}");
    }
}

/// Random bytes are refused in one line, or give exactly their letters.
fn fuzz(rng: &mut Rng) {
    const PIECES: [&str; 14] = [
        "P", "N", "p", "n", "PN", " ", "\n", "\r\n", ",", "\"", "\u{a0}", "\u{2028}", "[", "\t",
    ];
    let text: String = (0..rng.usize(..40))
        .map(|_| rng.choice(PIECES).unwrap())
        .collect();
    let letters: String = text.to_ascii_uppercase().matches(['P', 'N']).collect();
    let marked = || "\u{feff}".encode_utf16().chain(text.encode_utf16());
    let mut bytes: Vec<u8> = match rng.u8(..4) {
        0 => marked().flat_map(u16::to_le_bytes).collect(),
        1 => marked().flat_map(u16::to_be_bytes).collect(),
        _ => text.clone().into(),
    };
    assert_eq!(
        read(&bytes).ok(),
        Some(letters).filter(|letters| !letters.is_empty()),
        "{bytes:?}"
    );

    for _ in 0..rng.usize(1..4) {
        let at = rng.usize(..=bytes.len());
        bytes.splice(
            at..bytes.len().min(at + rng.usize(..3)),
            rng.bool().then(|| rng.u8(..)),
        );
    }
    match import::croaks(&bytes) {
        Ok(croaks) => {
            let letters = bytes
                .iter()
                .filter_map(|&byte| Croak::try_from(char::from(byte)).ok());
            assert!(letters.eq(croaks), "{bytes:?}");
        }
        Err(error) => assert!(!error.to_string().contains(char::is_control), "{bytes:?}"),
    }
}

#[test]
fn damaged_files_are_refused_or_read_right() {
    let mut rng = Rng::with_seed(4);
    (0..20_000).for_each(|_| fuzz(&mut rng));
}

#[test]
#[ignore = "takes ten minutes"]
fn damaged_files_for_ten_minutes() {
    let (mut rng, began) = (Rng::with_seed(5), std::time::Instant::now());
    while began.elapsed().as_secs() < 600 {
        fuzz(&mut rng);
    }
}
