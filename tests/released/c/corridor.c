// corridor.c
#include <math.h>
#include <oddsmith.h>
#include <stdio.h>

static const uint8_t doors[20] = {1, 1, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 0, 1, 0, 0, 0};
static ODDSMITH_MEMORY(memory, ODDSMITH_LISTENER_SIZE(20));

int main(void) {
    const oddsmith_board corridor = {
        .marks = doors, .squares = 20,
        .truth_numerator = 9, .truth_denominator = 10,
        .elsewhere_numerator = 19, .elsewhere_denominator = 20,
    };
    const oddsmith_moves ahead = {0, 1, 9}, back = {9, 1, 0};
    const oddsmith_moves *moves[] = {&ahead, &ahead, &ahead, &ahead, &back};
    const char *seen = "PPNPN"; /* P is a door. */

    oddsmith_listener *filter;
    oddsmith_status status = oddsmith_listener_start_on(&corridor, memory, sizeof memory, &filter);
    for (int step = 0; step < 5 && !status; step++) {
        oddsmith_heard best;
        status = oddsmith_listener_hear_after(filter, moves[step], seen[step]);
        if (!status) status = oddsmith_listener_report(filter, &best);
        if (!status) printf("square %d, %ld%%\n", (int)best.square, lround(100 * best.square_chance));
    }
    if (status) puts(oddsmith_message(status));
    return status;
}
