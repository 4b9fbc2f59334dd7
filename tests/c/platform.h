/* What a test program needs of its machine: host.c and microbit.c each give it. */
#ifndef PLATFORM_H
#define PLATFORM_H

void put(const char *text);

/* The program. It returns its exit status. */
int run(void);

#endif
