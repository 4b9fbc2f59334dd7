#include <stdio.h>

#include "platform.h"

void put(const char *text) { fputs(text, stdout); }

int main(void) { return run(); }
