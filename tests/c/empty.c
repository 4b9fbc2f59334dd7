/* The size test links one more function into this at a time. */
#include "platform.h"

int run(void) { return 0; }
