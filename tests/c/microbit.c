/* Start-up and semihosting for QEMU's micro:bit, with no C library. */
#include <stdint.h>

#include "platform.h"

enum { SYS_WRITE0 = 0x04, SYS_EXIT = 0x18, APPLICATION_EXIT = 0x20026, RUN_TIME_ERROR = 0x20023 };

extern uint32_t bss_start[], bss_end[], stack_top[];

static void semihost(uintptr_t operation, uintptr_t argument) {
    register uintptr_t r0 __asm__("r0") = operation;
    register uintptr_t r1 __asm__("r1") = argument;
    __asm__ volatile("bkpt 0xab" : "+r"(r0) : "r"(r1) : "memory");
}

void put(const char *text) { semihost(SYS_WRITE0, (uintptr_t)text); }

static void fault(void) { semihost(SYS_EXIT, RUN_TIME_ERROR); }

void reset(void) {
    for (volatile uint32_t *word = bss_start; word < bss_end; word++) *word = 0;
    semihost(SYS_EXIT, run() == 0 ? APPLICATION_EXIT : RUN_TIME_ERROR);
}

__attribute__((section(".vectors"), used)) static const struct {
    uint32_t *stack;
    void (*reset)(void), (*nmi)(void), (*hard_fault)(void);
} vectors = {stack_top, reset, fault, fault};
