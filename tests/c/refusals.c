/* Bad arguments get their status, and change no answer. It prints each check that fails. */
#include "oddsmith.h"
#include "platform.h"

#define EXPECT(status, call) expect((call) == ODDSMITH_##status, #call " is not " #status "\n")

static ODDSMITH_MEMORY(memory, ODDSMITH_ADVISOR_SIZE + 8);
static int failures;

static void expect(int holds, const char *complaint) {
    if (!holds) put(complaint), failures++;
}

static void *shifted(int bytes) { return (char *)memory + bytes; }

static void guess_and_equal_skill(void) {
    oddsmith_opening opening = {1, 2};
    double chance = 3, zero = 0;
    EXPECT(NULL, oddsmith_guess(1, 10, NULL));
    EXPECT(MISALIGNED, oddsmith_guess(1, 10, (oddsmith_opening *)shifted(1)));
    EXPECT(BAD_SPAN, oddsmith_guess(0, 10, &opening));
    EXPECT(BAD_SPAN, oddsmith_guess(9, 3, &opening));
    EXPECT(TOO_LARGE, oddsmith_guess(1, UINT64_MAX, &opening));
    EXPECT(NULL, oddsmith_equal_guarantee(0.5, NULL));
    EXPECT(BAD_CHANCE, oddsmith_equal_guarantee(1.5, &chance));
    EXPECT(BAD_CHANCE, oddsmith_equal_win_chance(0.5, zero / zero, &chance));
    EXPECT(BAD_CHANCE, oddsmith_equal_draw(-0.1, &chance));
    expect(opening.cost == 1 && opening.guess == 2 && chance == 3, "a refusal wrote an answer\n");
}

static void advice(void) {
    oddsmith_advisor *advisor;
    oddsmith_safest safest;
    oddsmith_mix mix;
    EXPECT(NOT_STARTED, oddsmith_advisor_fail((oddsmith_advisor *)shifted(0), ODDSMITH_ME));
    EXPECT(NULL, oddsmith_advisor_start(NULL, ODDSMITH_ADVISOR_SIZE, &advisor));
    EXPECT(NULL, oddsmith_advisor_start(memory, ODDSMITH_ADVISOR_SIZE, NULL));
    EXPECT(MISALIGNED, oddsmith_advisor_start(shifted(2), ODDSMITH_ADVISOR_SIZE, &advisor));
    EXPECT(SHORT_BUFFER, oddsmith_advisor_start(memory, ODDSMITH_ADVISOR_SIZE - 1, &advisor));
    EXPECT(OK, oddsmith_advisor_start(shifted(ODDSMITH_ALIGNMENT), ODDSMITH_ADVISOR_SIZE, &advisor));
    EXPECT(NULL, oddsmith_advisor_finish(NULL, ODDSMITH_ME, 1000));
    EXPECT(OUT_OF_RANGE, oddsmith_advisor_finish(advisor, 2, 1000));
    EXPECT(BAD_TIME, oddsmith_advisor_finish(advisor, ODDSMITH_ME, 0));
    EXPECT(TOO_LARGE, oddsmith_advisor_finish(advisor, ODDSMITH_ME, UINT64_MAX));
    EXPECT(BAD_TIME, oddsmith_advisor_set_step(advisor, 0));
    EXPECT(NULL, oddsmith_advisor_safest(advisor, NULL));
    EXPECT(NO_FINISH, oddsmith_advisor_safest(advisor, &safest));
    EXPECT(BAD_CHANCE, oddsmith_advisor_mix(advisor, 2, &mix));
    EXPECT(NOT_STARTED, oddsmith_listener_hear((oddsmith_listener *)advisor, 'P'));
}

/* Stops the job when the count that it is given runs out. */
static int count_down(void *left) { return --*(int *)left != 0; }

static void watches(void) {
    static const oddsmith_prices prices = {NULL, 30, 1};
    int left = 3;
    const oddsmith_watch watch = {count_down, &left}, empty = {NULL, NULL};
    oddsmith_opening opening;
    oddsmith_table *table;
    oddsmith_advisor *advisor;
    oddsmith_safest safest;
    oddsmith_mix mix;
    EXPECT(NULL, oddsmith_guess_watched(1, 1000000, &empty, &opening));
    EXPECT(STOPPED, oddsmith_guess_watched(1, 1000000, &watch, &opening));
    expect(left == 0, "the search went on\n");
    left = 3;
    EXPECT(STOPPED, oddsmith_table_start(&prices, &watch, memory, sizeof memory, &table));
    expect(left == 0, "the table went on\n");
    EXPECT(OK, oddsmith_advisor_start(memory, sizeof memory, &advisor));
    EXPECT(OK, oddsmith_advisor_set_best(advisor, ODDSMITH_ME, 60000));
    EXPECT(OK, oddsmith_advisor_set_watch(advisor, &watch));
    left = 1;
    EXPECT(STOPPED, oddsmith_advisor_safest(advisor, &safest));
    left = 100;
    EXPECT(STOPPED, oddsmith_advisor_mix(advisor, 0.5, &mix));
    left = -1;
    EXPECT(OK, oddsmith_advisor_mix(advisor, 0.5, &mix));
    left = 1;
    EXPECT(OK, oddsmith_advisor_set_watch(advisor, NULL));
    EXPECT(OK, oddsmith_advisor_safest(advisor, &safest));
}

static void tables(void) {
    static const uint32_t dear[] = {UINT32_MAX, UINT32_MAX};
    oddsmith_prices prices = {dear, 2, 0};
    oddsmith_table *table;
    oddsmith_opening opening;
    EXPECT(OVERFLOW, oddsmith_table_start(&prices, NULL, memory, sizeof memory, &table));
    prices.prices = NULL, prices.count = 0;
    EXPECT(BAD_SPAN, oddsmith_table_start(&prices, NULL, memory, sizeof memory, &table));
    prices.count = 20001;
    EXPECT(TOO_LARGE, oddsmith_table_start(&prices, NULL, memory, sizeof memory, &table));
    for (prices.count = 1; prices.count <= 40; prices.count++) {
        const size_t size = ODDSMITH_TABLE_SIZE(prices.count);
        EXPECT(SHORT_BUFFER, oddsmith_table_start(&prices, NULL, memory, size - 1, &table));
        EXPECT(OK, oddsmith_table_start(&prices, NULL, memory, size, &table));
    }
    EXPECT(OUT_OF_RANGE, oddsmith_table_opening(table, 1, 41, &opening));
    EXPECT(NOT_STARTED, oddsmith_listener_hear((oddsmith_listener *)table, 'P'));
}

static void outlooks_and_referee(void) {
    static oddsmith_outlook outlook;
    static const uint64_t times[] = {1000, 0};
    double zero = 0;
    uint64_t millis;
    oddsmith_advisor *advisor;
    oddsmith_rating rating;
    oddsmith_verdict verdict;
    EXPECT(OK, oddsmith_advisor_start(memory, sizeof memory, &advisor));
    EXPECT(NO_FINISH, oddsmith_advisor_outlook(advisor, ODDSMITH_ME, &outlook));
    EXPECT(NO_FINISH, oddsmith_advisor_rate(advisor, 1000, &rating));
    EXPECT(BAD_TIME, oddsmith_advisor_rate(advisor, 0, &rating));
    EXPECT(OUT_OF_RANGE, oddsmith_advisor_set_best(advisor, -1, 1000));
    EXPECT(NO_FINISH, oddsmith_outlook_steady(times, 0, &outlook));
    EXPECT(BAD_TIME, oddsmith_outlook_steady(times, 2, &outlook));
    EXPECT(TOO_LARGE, oddsmith_outlook_steady(memory, ODDSMITH_MAX_SAMPLE + 1, &outlook));
    EXPECT(NOT_STARTED, oddsmith_advisor_set_outlook(advisor, ODDSMITH_ME, &outlook));
    EXPECT(NOT_STARTED, oddsmith_outlook_adjust(&outlook, 0.1));
    EXPECT(OK, oddsmith_outlook_steady(times, 1, &outlook));
    EXPECT(OUT_OF_RANGE, oddsmith_outlook_adjust(&outlook, -1));
    EXPECT(OUT_OF_RANGE, oddsmith_outlook_adjust(&outlook, zero / zero));
    EXPECT(BAD_CHANCE, oddsmith_outlook_set_fail_chance(&outlook, 1.1));
    EXPECT(BAD_CHANCE, oddsmith_outlook_time_for(&outlook, -0.1, &millis));
    EXPECT(BAD_TIME, oddsmith_referee(times, times, &verdict));
    EXPECT(NULL, oddsmith_referee(times, NULL, &verdict));
}

static void own_board(void) {
    static const uint8_t marks[] = {1, 0, 0};
    static const oddsmith_moves still = {0, 0, 0}, stay = {0, 1, 0};
    static oddsmith_board board;
    oddsmith_fraction chance;
    oddsmith_listener *listener;
    double chances[3];
    board.marks = marks, board.squares = 3, board.truth_numerator = board.truth_denominator = board.ring = 1;
    EXPECT(RING, oddsmith_frog_exact_on(&board, "PN", 2, memory, sizeof memory, &chance));
    board.ring = 0, board.moves.stay = 1;
    EXPECT(OWN_MOVES, oddsmith_frog_exact_on(&board, "PN", 2, memory, sizeof memory, &chance));
    EXPECT(OK, oddsmith_listener_start_on(&board, memory, sizeof memory, &listener));
    EXPECT(OUT_OF_RANGE, oddsmith_listener_chances(listener, 1, 3, chances));
    EXPECT(BAD_MOVES, oddsmith_listener_jump(listener, &still));
    EXPECT(NULL, oddsmith_listener_hear_after(listener, NULL, 'P'));
    EXPECT(OK, oddsmith_listener_hear_after(listener, &stay, 'P'));
    EXPECT(OUT_OF_RANGE, oddsmith_listener_chances(listener, 0, 1, chances));
    EXPECT(OUT_OF_RANGE, oddsmith_listener_chances(listener, 2, 3, chances));
    EXPECT(OUT_OF_RANGE, oddsmith_listener_chances(listener, 2, SIZE_MAX, chances));
    EXPECT(OK, oddsmith_listener_hear_after(listener, &stay, 'N'));
    EXPECT(NO_PATH, oddsmith_listener_chances(listener, 1, 3, chances));
    board.elsewhere_numerator = 1;
    EXPECT(BAD_CHANCE, oddsmith_listener_start_on(&board, memory, sizeof memory, &listener));
}

static void exact_frog(void) {
    oddsmith_frog frog = {10, 1, 1000000000, 0};
    oddsmith_fraction chance;
    const size_t size = ODDSMITH_EXACT_SIZE(10);
    EXPECT(OK, oddsmith_frog_exact(&frog, "PN", 2, memory, size, &chance));
    EXPECT(OK, oddsmith_frog_exact(&frog, "PN", 2, shifted(ODDSMITH_ALIGNMENT), size, &chance));
    EXPECT(SHORT_BUFFER, oddsmith_frog_exact(&frog, "PN", 2, memory, size - 1, &chance));
    EXPECT(MISALIGNED, oddsmith_frog_exact(&frog, "PN", 2, shifted(1), size, &chance));
    EXPECT(NULL, oddsmith_frog_exact(NULL, "PN", 2, memory, size, &chance));
    EXPECT(NULL, oddsmith_frog_exact(&frog, NULL, 2, memory, size, &chance));
    EXPECT(NULL, oddsmith_frog_exact(&frog, "PN", 2, NULL, size, &chance));
    EXPECT(NULL, oddsmith_frog_exact(&frog, "PN", 2, memory, size, NULL));
    EXPECT(BAD_CROAK, oddsmith_frog_exact(&frog, "P\xd0", 2, memory, size, &chance));
    EXPECT(OUT_OF_RANGE, oddsmith_frog_exact(&frog, "", 0, memory, size, &chance));
    EXPECT(OVERFLOW, oddsmith_frog_exact(&frog, "PPPPP", 5, memory, size, &chance));
    frog.start = 11;
    EXPECT(OUT_OF_RANGE, oddsmith_frog_exact(&frog, "PN", 2, memory, size, &chance));
    frog.squares = 1;
    EXPECT(SMALL_BOARD, oddsmith_frog_exact(&frog, "PN", 2, memory, size, &chance));
    frog.squares = UINT32_MAX;
    EXPECT(TOO_LARGE, oddsmith_frog_exact(&frog, "PN", 2, memory, size, &chance));
}

static void listening_frog(void) {
    oddsmith_frog honest = {10, 1, 1, 2};
    oddsmith_listener *listener;
    oddsmith_heard heard;
    EXPECT(SHORT_BUFFER, oddsmith_listener_start(&honest, memory, ODDSMITH_LISTENER_SIZE(10) - 1, &listener));
    EXPECT(OK, oddsmith_listener_start(&honest, memory, ODDSMITH_LISTENER_SIZE(10), &listener));
    EXPECT(BAD_CROAK, oddsmith_listener_hear(listener, 'X'));
    EXPECT(OK, oddsmith_listener_report(listener, &heard));
    expect(heard.square == 0 && heard.log10_lower == 0, "no croak is not certain\n");
    EXPECT(OK, oddsmith_listener_hear(listener, 'N'));
    EXPECT(NO_PATH, oddsmith_listener_report(listener, &heard));

    for (int word = 0; word < 32; word++) memory[32 + word] = memory[word];
    EXPECT(NOT_STARTED, oddsmith_listener_hear((oddsmith_listener *)(memory + 32), 'P'));
    honest.truth_denominator = 0;
    EXPECT(BAD_CHANCE, oddsmith_listener_start(&honest, memory, sizeof memory, &listener));
    EXPECT(NOT_STARTED, oddsmith_listener_hear(listener, 'P'));
}

static void trackers(void) {
    static const uint8_t kinds[] = {0, 1, 2};
    static const uint16_t some[] = {1, 2, 3}, none[] = {0, 0, 0};
    static const oddsmith_motion ahead = {1, {1}}, weightless = {1, {0}};
    oddsmith_tracker *tracker;
    oddsmith_best best;
    uint16_t chances[3];
    EXPECT(SMALL_BOARD, oddsmith_tracker_ring(1, memory, sizeof memory, &tracker));
    EXPECT(TOO_LARGE, oddsmith_tracker_line(16385, memory, sizeof memory, &tracker));
    EXPECT(SHORT_BUFFER, oddsmith_tracker_ring(3, memory, ODDSMITH_TRACKER_SIZE(3) - 1, &tracker));
    EXPECT(MISALIGNED, oddsmith_tracker_ring(3, shifted(1), ODDSMITH_TRACKER_SIZE(3), &tracker));
    EXPECT(NOT_STARTED, oddsmith_tracker_best((oddsmith_tracker *)memory, &best));
    EXPECT(OK, oddsmith_tracker_ring(3, memory, ODDSMITH_TRACKER_SIZE(3), &tracker));
    EXPECT(OK, oddsmith_tracker_start_at(tracker, 1));

    EXPECT(TOO_LARGE, oddsmith_tracker_set_moved_chance(tracker, 32768));
    EXPECT(OUT_OF_RANGE, oddsmith_tracker_start_at(tracker, 3));
    EXPECT(BAD_CHANCE, oddsmith_tracker_start_with(tracker, none));
    EXPECT(NULL, oddsmith_tracker_start_with(tracker, NULL));
    EXPECT(NULL, oddsmith_tracker_step(tracker, NULL, &ahead, some, 3));
    EXPECT(NULL, oddsmith_tracker_step_by_square(tracker, NULL, some));
    EXPECT(UNKNOWN_KIND, oddsmith_tracker_step(tracker, kinds, &ahead, some, 2));
    /* Twice, since the tracker keeps the last weights. */
    EXPECT(BAD_MOVES, oddsmith_tracker_advance(tracker, &weightless));
    EXPECT(BAD_MOVES, oddsmith_tracker_advance(tracker, &weightless));
    EXPECT(OUT_OF_RANGE, oddsmith_tracker_chances(tracker, 1, 3, chances));
    EXPECT(OUT_OF_RANGE, oddsmith_tracker_chances(tracker, 1, SIZE_MAX, chances));
    EXPECT(OUT_OF_RANGE, oddsmith_tracker_reading_chance(tracker, chances));
    EXPECT(OK, oddsmith_tracker_best(tracker, &best));
    expect(best.index == 1 && best.chance == 65535, "a refusal changed the tracker\n");

    EXPECT(IMPOSSIBLE_READING, oddsmith_tracker_step(tracker, kinds, &ahead, none, 3));
    EXPECT(OK, oddsmith_tracker_best(tracker, &best));
    expect(best.index == 2, "an impossible reading lost its motion\n");
}

int run(void) {
    guess_and_equal_skill(), advice(), exact_frog(), listening_frog();
    watches(), tables(), outlooks_and_referee(), own_board(), trackers();
    for (oddsmith_status status = ODDSMITH_OK; status <= ODDSMITH_IMPOSSIBLE_READING; status++) {
        expect(oddsmith_message(status) != oddsmith_message(-1), "a status has no message\n");
    }
    put(oddsmith_message(ODDSMITH_BAD_CROAK));
    return failures;
}
