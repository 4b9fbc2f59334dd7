/* Times the tracker and the listener on a ring of 100 made-up marks, in QEMU's micro:bit. For each job it
   prints the steps, their SysTick ticks in all, and the ticks of the worst. */
#include "report.h"

enum { SQUARES = 100, STEPS = 400, FULL_COUNT = 0xffffff };
enum { TRACKER_STEP, LISTENER_STEP, LISTENER_BEST, LISTENER_REPORT, JOBS };

static volatile struct {
    uint32_t control, reload, current;
} *const systick = (void *)0xe000e010;

static ODDSMITH_MEMORY(tracker_memory, ODDSMITH_TRACKER_SIZE(SQUARES));
static ODDSMITH_MEMORY(listener_memory, ODDSMITH_LISTENER_SIZE(SQUARES));
static uint8_t marks[SQUARES];
static uint32_t total[JOBS], worst[JOBS], began;

static uint32_t random_below(uint32_t limit) {
    static uint32_t seed = 1;
    seed = seed * 1664525 + 1013904223;
    return (seed >> 16) * limit >> 16;
}

/* Counts the time since the last call for `job`. */
static void lap(int job) {
    uint32_t ticks = (began - systick->current) & FULL_COUNT;
    total[job] += ticks;
    if (ticks > worst[job]) worst[job] = ticks;
    began = systick->current;
}

int run(void) {
    static const oddsmith_board ring = {marks, SQUARES, 19, 20, 0, 0, 0, {0, 0, 0}, 1};
    static const oddsmith_moves moves = {1, 2, 17};
    static const oddsmith_motion motion = {-1, {1, 2, 17}};
    static const uint16_t sensor[2][2] = {{62000, 3300}, {3300, 62000}};
    oddsmith_tracker *tracker;
    oddsmith_listener *listener;
    uint32_t square = 0;

    for (int index = 0; index < SQUARES; index++) marks[index] = (uint8_t)random_below(2);
    TRY(oddsmith_tracker_ring(SQUARES, tracker_memory, sizeof tracker_memory, &tracker));
    TRY(oddsmith_listener_start_on(&ring, listener_memory, sizeof listener_memory, &listener));
    systick->reload = FULL_COUNT, systick->current = 0, systick->control = 5;

    for (int step = 0; step < STEPS; step++) {
        uint32_t slip = random_below(20), likeliest;
        oddsmith_best best;
        oddsmith_heard heard;
        int reading;
        square = (square + SQUARES - 1 + (slip >= 1) + (slip >= 3)) % SQUARES;
        reading = marks[square] ^ (random_below(20) == 0);

        began = systick->current;
        TRY(oddsmith_tracker_step(tracker, marks, &motion, sensor[reading], 2));
        TRY(oddsmith_tracker_best(tracker, &best));
        lap(TRACKER_STEP);
        TRY(oddsmith_listener_hear_after(listener, &moves, reading ? 'P' : 'N'));
        lap(LISTENER_STEP);
        TRY(oddsmith_listener_best(listener, &likeliest));
        lap(LISTENER_BEST);
        TRY(oddsmith_listener_report(listener, &heard));
        lap(LISTENER_REPORT);
    }
    for (int job = 0; job < JOBS; job++) put_number(STEPS), put_number(total[job]), put_number(worst[job]);
    return 0;
}
