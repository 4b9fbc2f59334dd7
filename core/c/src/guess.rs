//! Guess: by the search, which needs no memory, and by a table of the caller's own prices.

use core::ffi::c_void;
use core::ptr::null;

use oddsmith_core::Error;
use oddsmith_core::guess::{self, Search, Solver, Span, priced_table_len};

use crate::pointers::{Handle, Held, Memory, input, inputs, output};
use crate::status::Status;
use crate::watch::Watch;

/// `ODDSMITH_TABLE_SIZE` of this many still fits a 32-bit `isize`.
const MAX_COUNT: u32 = 20_000;
/// What `ODDSMITH_TABLE_SIZE` has beside the prices and the cells.
const TABLE_HEAD: usize = 128;
const _: () = assert!(size_of::<Handle<Table>>() <= TABLE_HEAD);
const _: () = assert!(8 * 100 + 4 * priced_table_len(100) + TABLE_HEAD <= table_size(100));

/// It borrows the memory behind it, which the header asks the caller to keep.
type Table = guess::Table<'static, u32>;

impl Held for Table {
    const KIND: usize = 0x0dd5_7ab1;
}

#[repr(C)]
struct Opening {
    cost: u64,
    guess: u64,
}

#[repr(C)]
struct Prices {
    prices: *const u32,
    count: u32,
    pay_all: i32,
}

/// `ODDSMITH_TABLE_SIZE`.
const fn table_size(count: usize) -> usize {
    4 * count * (count + 6) + TABLE_HEAD
}

impl From<guess::Opening> for Opening {
    fn from(best: guess::Opening) -> Self {
        Self {
            cost: best.cost,
            guess: best.guess,
        }
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn oddsmith_guess(low: u64, high: u64, opening: *mut Opening) -> Status {
    // SAFETY: the crate's contract.
    unsafe { oddsmith_guess_watched(low, high, null(), opening) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn oddsmith_guess_watched(
    low: u64,
    high: u64,
    watch: *const Watch,
    opening: *mut Opening,
) -> Status {
    Status::of(|| {
        // SAFETY: the crate's contract.
        let (watch, opening) = unsafe { (Watch::read(watch)?, output(opening)?) };
        let span = Span::new(low, high)?;
        opening.write(Search::new(span, &watch).best_opening(span)?.into());
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn oddsmith_table_start(
    prices: *const Prices,
    watch: *const Watch,
    memory: *mut c_void,
    size: usize,
    table: *mut *mut Handle<Table>,
) -> Status {
    Status::of(|| {
        // SAFETY: the crate's contract.
        let (given, watch, table) =
            unsafe { (input(prices)?, Watch::read(watch)?, output(table)?) };
        if given.count > MAX_COUNT {
            return Err(Error::TooLarge.into());
        }
        let count = given.count as usize;
        // SAFETY: the crate's contract. The header asks that the memory stay.
        let mut memory = unsafe { Memory::new(memory, size, table_size(count)) }?;
        let (place, prices) = (memory.handle()?, memory.filled(count, 0_u64)?);
        if given.prices.is_null() {
            prices
                .iter_mut()
                .zip(1..u64::MAX)
                .for_each(|(price, value)| *price = value);
        } else {
            // SAFETY: the crate's contract.
            let given = unsafe { inputs(given.prices, count) }?;
            prices
                .iter_mut()
                .zip(given)
                .for_each(|(price, &given)| *price = given.into());
        }
        let solve = if given.pay_all == 0 {
            Table::with_prices
        } else {
            Table::pay_all_with_prices
        };
        let solved = solve(prices, memory.filled(priced_table_len(count), 0)?, &watch)?;
        table.write(Handle::start(place, solved));
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn oddsmith_table_opening(
    table: *mut Handle<Table>,
    low: u64,
    high: u64,
    opening: *mut Opening,
) -> Status {
    Status::of(|| {
        // SAFETY: the crate's contract.
        let (table, opening) = unsafe { (Handle::open(table)?, output(opening)?) };
        opening.write(table.best_opening(Span::new(low, high)?)?.into());
        Ok(())
    })
}
