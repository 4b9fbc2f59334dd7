//! The chance of a string of croaks, and where the frog was.
