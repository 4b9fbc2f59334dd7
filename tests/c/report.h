/* How the test programs print a number or a failure. */
#ifndef REPORT_H
#define REPORT_H

#include "oddsmith.h"
#include "platform.h"

#define TRY(call) \
    do { \
        oddsmith_status status = (call); \
        if (status != ODDSMITH_OK) return put(#call ": "), put(oddsmith_message(status)), 1; \
    } while (0)

static void put_number(uint64_t number) {
    char text[22], *start = text + sizeof text - 1;
    *start = '\0';
    do *--start = (char)('0' + number % 10);
    while (number /= 10);
    *--start = ' ';
    put(start);
}

#endif
