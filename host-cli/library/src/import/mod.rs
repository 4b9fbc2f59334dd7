//! From a file's bytes to a runner's history, the costs of a guessing game, or a frog's croaks.

mod cell;
mod costs;
mod croaks;
mod cstimer;
mod cube_timers;
mod decode;
mod file;
mod foreign;
mod grid;
mod heading;
mod json;
mod livesplit;
mod mistyped_bests;
mod options;
mod order;
mod racetime;
mod role;
mod select;
mod split_timer;
mod splits_io;
mod status;
mod table;
mod time_list;
mod workbook;

pub use self::costs::{CostList, costs};
pub use self::croaks::croaks;
pub use self::decode::{Encoding, MAX_FILE_BYTES};
pub use self::file::{File, Histories, typed};
pub use self::grid::address::Area;
pub use self::grid::cut::Separator;
pub use self::options::{ColumnIs, Ditto, Filter, Header, Options, RowsAre, RunnersIn, ValueMeans};
pub use self::order::Order;
pub use self::role::Role;
pub(crate) use self::select::Wanted;
pub use self::table::{Mark, Sheet, SheetCell, SheetColumn, SheetRow};
pub use crate::parse::unit::Unit;
