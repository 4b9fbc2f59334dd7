//! Which time to declare under the Armageddon rule.

pub mod model;
