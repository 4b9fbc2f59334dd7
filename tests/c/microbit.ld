/* The stack lies under the statics, so that an overflow faults and spoils nothing. */
MEMORY
{
  FLASH : ORIGIN = 0x00000000, LENGTH = 256K
  RAM : ORIGIN = 0x20000000, LENGTH = 16K
}
ENTRY(reset)
SECTIONS
{
  .text : { KEEP(*(.vectors)) *(.text .text.* .rodata .rodata.*) } > FLASH
  .stack (NOLOAD) : { . += 5K; stack_top = .; } > RAM
  .bss (NOLOAD) : { bss_start = .; *(.bss .bss.*) . = ALIGN(4); bss_end = .; } > RAM
  .data : { *(.data .data.*) } > RAM
  ASSERT(SIZEOF(.data) == 0, "start-up does not copy .data")
  /DISCARD/ : { *(.ARM.exidx*) }
}
