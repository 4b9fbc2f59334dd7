use oddsmith_core::Error;

/// Why a line got no answer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Failure {
    Refused(&'static str),
    Cancelled,
    Lost,
    Closed,
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Refused(error.message())
    }
}
