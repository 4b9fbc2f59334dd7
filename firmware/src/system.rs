/// What the console asks of the board, besides its port. Every method has a default.
pub trait System {
    /// Whether Ctrl-C has come since the last byte read. Long jobs ask often.
    fn stop_requested(&self) -> bool {
        false
    }

    /// A free-running counter, for `stats`.
    fn ticks(&self) -> Option<u32> {
        None
    }

    /// The bytes of stack that were never used, for `stats`.
    fn stack_free(&self) -> Option<usize> {
        None
    }

    /// 32 bits that nobody can foresee, for the `draw=` of `advise trend`.
    fn random(&self) -> Option<u32> {
        None
    }

    /// Causes a fault, for `crash`. Returning means that the board cannot.
    fn crash(&self) {}
}
