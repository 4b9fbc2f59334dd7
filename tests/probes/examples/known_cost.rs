//! Takes a known flash, stack and number of instructions, against which the measurements are checked.

#![no_std]
#![no_main]

use core::mem::MaybeUninit;

use probes::{black_box, entry, measure, spin};

static IN_FLASH: [u8; 70_000] = [1; 70_000];

#[entry]
fn main() -> ! {
    measure(|| {
        let mut on_stack = [MaybeUninit::<u32>::uninit(); 1000];
        on_stack[0].write(0);
        black_box((&IN_FLASH, &on_stack));
        spin();
        Ok(())
    })
}
