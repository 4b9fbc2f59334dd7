//! Runs each solver on the chip and logs its answers with defmt, for QEMU only: semihosting faults
//! on a board with no debugger. The test compares the log with tests/board/self-test.expected.

#![no_std]
#![no_main]
#![expect(
    unsafe_code,
    reason = "both runtimes take their fault handlers by unsafe means"
)]

use core::hint::black_box;
use core::num::NonZeroU32;

use defmt_semihosting as _;
use oddsmith_core::Error;
use oddsmith_core::armageddon::{
    Advisor, Chance, Declaration, Forecast, equal, referee, solve_len,
};
use oddsmith_core::frog::{self, Board, Croak, EULER_CROAKS, Frog, Truth};
use oddsmith_core::guess::{self, Search, Solver, Span, TableBuffer};
#[cfg(target_arch = "arm")]
use {cortex_m as _, cortex_m_rt::entry};
#[cfg(target_arch = "riscv32")]
use {riscv as _, riscv_rt::entry};

#[entry]
fn main() -> ! {
    let result = [guess, armageddon, advice, frog_on_500, frog_on_10]
        .into_iter()
        .try_for_each(|part| black_box(part)());
    defmt::info!("done: {}", result);
    semihosting::process::exit(result.is_err().into())
}

fn guess() -> Result<(), Error> {
    let mut buffer = TableBuffer::<u16, { guess::table_len(100) }>::new();
    let table = buffer.solve(Span::new(1, 100)?)?;
    for high in [8, 10, 100] {
        defmt::info!("table {}: {}", high, table.cost(Span::new(1, high)?));
    }
    let span = Span::new(1, 1_000_000)?;
    defmt::info!("search {}: {}", span, Search::new(span, &()).cost(span));
    defmt::info!(
        "sum 100: {}",
        guess::sum_of_costs(table.span(), &mut [0; 100], &())
    );
    Ok(())
}

fn millionths(value: f64) -> i64 {
    (value * 1e6 + 0.5_f64.copysign(value)) as i64
}

fn armageddon() -> Result<(), Error> {
    let half = Chance::new(black_box(0.5))?;
    defmt::info!(
        "guarantee: {}",
        millionths(equal::guarantee(black_box(equal::SAFEST)))
    );
    defmt::info!(
        "0.5 against 0.4: {}",
        millionths(equal::win_chance(half, Chance::new(0.4)?))
    );
    defmt::info!("median: {}", millionths(equal::mix_quantile(half).get()));
    let mut declarations = [Declaration::EMPTY; 11];
    let mut buffer = [0.0; solve_len(11)];
    let game = equal::game(const { NonZeroU32::new(10).unwrap() }, &mut declarations)?;
    defmt::info!(
        "table's value: {}",
        millionths(game.solve(&mut buffer, &())?.win_chance())
    );
    let (fast, slow) = ("2:14.20".parse()?, "2:20".parse()?);
    defmt::info!("{}", referee([fast, slow], [Some(fast), None]));
    defmt::info!(
        "a second run may be faster: {}",
        Forecast::new(slow).time_for(Chance::new(0.4)?) < slow
    );
    Ok(())
}

/// Between equals on a fine step, a mix keeps nearly half. The safest time keeps a little over √2 − 1,
/// since both may fail.
fn advice() -> Result<(), Error> {
    let mut advisor = <Advisor>::new();
    for run in ["52:10", "55:40", "51:05"] {
        advisor.observe(Some(run.parse()?));
    }
    defmt::info!(
        "safest, in percent: {}",
        millionths(advisor.safest(&())?.guarantee) / 10_000
    );
    defmt::info!(
        "a mix keeps nearly half: {}",
        (0.485..=0.5).contains(&advisor.mix(&())?.guarantee())
    );
    Ok(())
}

fn frog_on_500() -> Result<(), Error> {
    let mut frog = Frog::<500>::new();
    for croaks in [&EULER_CROAKS[..], &[Croak::N; 46], &[Croak::N; 47]] {
        defmt::info!("{} croaks: {}", croaks.len(), frog.exact(croaks));
    }
    let mut pass = frog.listen()?;
    (0..47).try_for_each(|_| pass.hear(Croak::N))?;
    let bounds = pass.bounds().ok_or(Error::NoPath)?;
    defmt::info!(
        "bounds: {} to {}",
        millionths(bounds.log10_lower),
        millionths(bounds.log10_upper)
    );
    Ok(())
}

fn frog_on_10() -> Result<(), Error> {
    let mut primes = [false; 10];
    let mut buffer = [0.0; frog::float_len(10)];
    let mut pass = frog::Float::new(
        Board::new(&mut primes)?.with_truth(Truth::new(3, 4)?),
        &mut buffer,
    )?;
    "PPNNP"
        .chars()
        .try_for_each(|letter| pass.hear(letter.try_into()?))?;
    defmt::info!("float: {}", pass.log10()?.map(millionths));
    Ok(())
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    semihosting::process::exit(2)
}

#[cfg(target_arch = "arm")]
#[cortex_m_rt::exception]
unsafe fn HardFault(_: &cortex_m_rt::ExceptionFrame) -> ! {
    semihosting::process::exit(3)
}

#[cfg(target_arch = "riscv32")]
#[unsafe(export_name = "ExceptionHandler")]
extern "C" fn on_exception(_: &riscv_rt::TrapFrame) -> ! {
    semihosting::process::exit(3)
}
