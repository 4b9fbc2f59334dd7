/* qemu.ld */
ENTRY(_start)
SECTIONS
{
  /* The first stack pointer, and where to start. */
  .text 0x00000000 : { LONG(0x20004000) LONG(_start | 1) *(.text*) KEEP(*(.init)) KEEP(*(.fini)) }
  .rodata : { *(.rodata*) }
  .ARM.exidx : { *(.ARM.exidx*) }
  /* QEMU loads this straight into RAM. On a board, start-up code must copy it there. */
  .data 0x20000000 : { *(.data*) }
  .bss : { __bss_start__ = .; *(.bss* COMMON) __bss_end__ = .; }
  end = .;
  __end__ = .;
}
