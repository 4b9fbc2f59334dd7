//! The stable codes, and their messages.

use core::ffi::c_char;

use oddsmith_core::Error;

/// `oddsmith_status`. The header names the codes.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub struct Status(i32);

impl Status {
    const OK: Self = Self(0);
    pub const NULL: Self = Self(1);
    pub const MISALIGNED: Self = Self(2);
    pub const NOT_STARTED: Self = Self(4);
    const INTERNAL: Self = Self(16);

    /// Runs the body of a function, in which `?` returns a status.
    pub fn of(body: impl FnOnce() -> Result<(), Self>) -> Self {
        body().err().unwrap_or(Self::OK)
    }
}

/// Gives each of the core's errors its code, and lends the code the error's message.
macro_rules! codes {
    ($($code:literal => $error:ident,)*) => {
        impl From<Error> for Status {
            fn from(error: Error) -> Self {
                match error {
                    $(Error::$error => Self($code),)*
                    _ => Self::INTERNAL,
                }
            }
        }

        fn message_of_core(status: Status) -> Option<&'static [u8]> {
            match status.0 {
                $($code => Some(&const { terminated::<{ Error::$error.message().len() + 1 }>(Error::$error.message()) }),)*
                _ => None,
            }
        }
    };
}

codes! {
    3 => ShortBuffer,
    5 => BadSpan,
    6 => OutOfRange,
    7 => BadChance,
    8 => BadTime,
    9 => BadCroak,
    10 => SmallBoard,
    11 => NoFinish,
    12 => NoPath,
    13 => TooLarge,
    14 => Overflow,
    15 => GapNotReached,
    16 => Internal,
    17 => Stopped,
    18 => BadMoves,
    19 => OwnMoves,
    20 => Ring,
    21 => UnknownKind,
    22 => ImpossibleReading,
}

/// The text with a NUL after it. It runs only at compile time.
const fn terminated<const LEN: usize>(text: &str) -> [u8; LEN] {
    let mut bytes = [0; LEN];
    bytes
        .split_at_mut(text.len())
        .0
        .copy_from_slice(text.as_bytes());
    bytes
}

#[unsafe(no_mangle)]
extern "C" fn oddsmith_message(status: Status) -> *const c_char {
    match status {
        Status::OK => c"no error".as_ptr(),
        Status::NULL => c"a pointer is null".as_ptr(),
        Status::MISALIGNED => c"a pointer is not aligned".as_ptr(),
        Status::NOT_STARTED => {
            c"the handle or outlook was never made, or the handle has moved".as_ptr()
        }
        _ => {
            message_of_core(status).map_or(c"no such status".as_ptr(), |text| text.as_ptr().cast())
        }
    }
}
