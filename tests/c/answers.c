/* Prints an answer of every function, for tests/board/c.rs to compare with Rust's. It is C99 and C++. */
#include "oddsmith.h"
#include "report.h"

/* The solvers take turns in it. */
static ODDSMITH_MEMORY(memory, ODDSMITH_EXACT_SIZE(500));

/* In billionths, so that no C library has to format it. */
static void put_real(double real) { put_number((uint64_t)(real * 1e9 + 0.5)); }

/* Plays for the secret 1. */
static int guess(uint64_t high) {
    oddsmith_opening opening;
    put("\nguess");
    for (; high > 0; high = opening.guess - 1) {
        TRY(oddsmith_guess(1, high, &opening));
        put_number(opening.cost), put_number(opening.guess);
    }
    return 0;
}

static int equal_skill(void) {
    double guarantee, win_chance, drawn;
    TRY(oddsmith_equal_guarantee(0.5, &guarantee));
    TRY(oddsmith_equal_win_chance(0.5, 0.4, &win_chance));
    TRY(oddsmith_equal_draw(0.5, &drawn));
    put("\nequal"), put_real(oddsmith_equal_safest()), put_real(guarantee), put_real(win_chance), put_real(drawn);
    return 0;
}

static int advice(void) {
    static const uint64_t mine[] = {61200, 59850, 60400, 58900}, rival[] = {60500, 62100, 59700};
    oddsmith_advisor *advisor;
    oddsmith_safest safest;
    oddsmith_mix mix;
    TRY(oddsmith_advisor_start(memory, ODDSMITH_ADVISOR_SIZE, &advisor));
    TRY(oddsmith_advisor_set_step(advisor, 50));
    for (int run = 0; run < 4; run++) TRY(oddsmith_advisor_finish(advisor, ODDSMITH_ME, mine[run]));
    for (int run = 0; run < 3; run++) TRY(oddsmith_advisor_finish(advisor, ODDSMITH_RIVAL, rival[run]));
    TRY(oddsmith_advisor_fail(advisor, ODDSMITH_ME));
    TRY(oddsmith_advisor_safest(advisor, &safest));
    put("\nsafest"), put_number(safest.millis);
    put_real(safest.guarantee), put_real(safest.chance), put_real(safest.race_chance);
    TRY(oddsmith_advisor_mix(advisor, 0.37, &mix));
    put("\nmix"), put_number(mix.draw_millis), put_real(mix.guarantee);
    for (const oddsmith_band *band = mix.bands; band < mix.bands + mix.band_count; band++) {
        put_number(band->first_millis), put_number(band->last_millis), put_real(band->probability);
    }
    return 0;
}

static int threshold(int pay_all) {
    static const uint32_t costs[] = {2, 2, 2, 30, 2, 2, 2};
    const oddsmith_prices own = {costs, 7, pay_all}, values = {0, 10, pay_all};
    oddsmith_table *table;
    oddsmith_opening opening;
    put("\ntable");
    TRY(oddsmith_table_start(&own, 0, memory, ODDSMITH_TABLE_SIZE(7), &table));
    TRY(oddsmith_table_opening(table, 1, 7, &opening));
    put_number(opening.cost), put_number(opening.guess);
    TRY(oddsmith_table_start(&values, 0, memory, ODDSMITH_TABLE_SIZE(10), &table));
    TRY(oddsmith_table_opening(table, 2, 10, &opening));
    put_number(opening.cost), put_number(opening.guess);
    return 0;
}

static int outlooks(void) {
    static const uint64_t sample[] = {61200, 58900, 64000, 60400, 58900};
    oddsmith_advisor *advisor;
    oddsmith_outlook outlook, copy;
    oddsmith_rating rating;
    uint64_t millis;
    put("\noutlooks");
    TRY(oddsmith_advisor_start(memory, ODDSMITH_ADVISOR_SIZE, &advisor));
    TRY(oddsmith_advisor_set_best(advisor, ODDSMITH_ME, 58000));
    TRY(oddsmith_advisor_set_best(advisor, ODDSMITH_RIVAL, 57000));
    TRY(oddsmith_advisor_rate(advisor, 60000, &rating));
    put_real(rating.guarantee), put_real(rating.chance);

    TRY(oddsmith_advisor_outlook(advisor, ODDSMITH_RIVAL, &outlook));
    TRY(oddsmith_outlook_adjust(&outlook, 0.02));
    TRY(oddsmith_outlook_set_fail_chance(&outlook, 0.25));
    copy = outlook;
    TRY(oddsmith_advisor_set_outlook(advisor, ODDSMITH_RIVAL, &copy));
    TRY(oddsmith_outlook_steady(sample, 5, &outlook));
    TRY(oddsmith_advisor_set_outlook(advisor, ODDSMITH_ME, &outlook));
    TRY(oddsmith_advisor_rate(advisor, 60000, &rating));
    put_real(rating.guarantee), put_real(rating.chance);

    TRY(oddsmith_outlook_from_best(58000, &outlook));
    TRY(oddsmith_outlook_time_for(&outlook, 0.41, &millis));
    put_number(millis);
    return 0;
}

/* Each verdict is three digits: who runs first and who wins, counted from 1, and why. */
static int referee(void) {
    static const uint64_t matches[][2][2] = {
        {{60, 70}, {60, ODDSMITH_PENDING}}, {{60, 70}, {61, ODDSMITH_PENDING}},
        {{70, 60}, {70, ODDSMITH_FAILED}},  {{60, 70}, {80, 75}},
        {{60, 60}, {50, 55}},               {{60, 60}, {ODDSMITH_FAILED, ODDSMITH_FAILED}},
    };
    oddsmith_verdict verdict;
    put("\nreferee");
    for (int match = 0; match < 6; match++) {
        TRY(oddsmith_referee(matches[match][0], matches[match][1], &verdict));
        put_number((uint64_t)(100 * (verdict.first + 1) + 10 * (verdict.winner + 1) + verdict.reason));
    }
    return 0;
}

static int own_board(void) {
    static const uint8_t marks[] = {1, 255, 0, 0, 0, 1, 0};
    static const oddsmith_board line = {marks, 7, 9, 10, 3, 4, 0, {0, 0, 0}, 0};
    static const oddsmith_board ring = {marks, 7, 9, 10, 3, 4, 6, {1, 2, 7}, 1};
    static const oddsmith_moves back = {8, 1, 0};
    oddsmith_fraction chance;
    oddsmith_listener *listener;
    double chances[7];
    TRY(oddsmith_frog_exact_on(&line, "PPNP", 4, memory, ODDSMITH_EXACT_SIZE(7), &chance));
    put("\nown"), put_number(chance.numerator.low), put_number(chance.denominator.low);
    TRY(oddsmith_listener_start_on(&ring, memory, ODDSMITH_LISTENER_SIZE(7), &listener));
    for (const char *croak = "PNPP"; *croak; croak++) TRY(oddsmith_listener_hear(listener, *croak));
    TRY(oddsmith_listener_jump(listener, &back));
    TRY(oddsmith_listener_hear_after(listener, &back, 'N'));
    TRY(oddsmith_listener_chances(listener, 1, 3, chances));
    TRY(oddsmith_listener_chances(listener, 4, 4, chances + 3));
    for (int square = 0; square < 7; square++) put_real(chances[square]);
    return 0;
}

static int frog(const oddsmith_frog *frog, const char *croaks, size_t count) {
    oddsmith_fraction chance;
    oddsmith_listener *listener;
    oddsmith_heard heard;
    uint32_t square;
    TRY(oddsmith_frog_exact(frog, croaks, count, memory, ODDSMITH_EXACT_SIZE(frog->squares), &chance));
    put("\nexact"), put_number(chance.numerator.high), put_number(chance.numerator.low);
    put_number(chance.denominator.high), put_number(chance.denominator.low);
    TRY(oddsmith_listener_start(frog, memory, ODDSMITH_LISTENER_SIZE(frog->squares), &listener));
    for (size_t at = 0; at < count; at++) TRY(oddsmith_listener_hear(listener, croaks[at]));
    TRY(oddsmith_listener_report(listener, &heard));
    put("\nheard"), put_real(-heard.log10_lower), put_real(-heard.log10_upper);
    put_number(heard.square), put_real(heard.square_chance);
    TRY(oddsmith_listener_best(listener, &square));
    put_number(square);
    return 0;
}

static int put_belief(oddsmith_tracker *tracker) {
    oddsmith_best best;
    uint16_t within, chances[9];
    TRY(oddsmith_tracker_best(tracker, &best));
    TRY(oddsmith_tracker_chance_within(tracker, 1, &within));
    TRY(oddsmith_tracker_chances(tracker, 0, 4, chances));
    TRY(oddsmith_tracker_chances(tracker, 4, 5, chances + 4));
    put("\ntracker"), put_number(best.index), put_number(best.chance), put_number(within);
    for (int square = 0; square < 9; square++) put_number(chances[square]);
    return 0;
}

static int track(int is_ring) {
    static const uint8_t kinds[] = {0, 2, 1, 1, 0, 2, 2, 0, 1};
    static const uint16_t by_kind[] = {50, 900, 7}, by_square[] = {1, 20, 300, 4000, 500, 60, 7, 0, 9};
    static const oddsmith_motion ahead = {-1, {1, 2, 17}}, further = {4, {1, 2, 17}}, wide = {-8, {1, 2, 3, 4, 3, 2, 1}};
    oddsmith_tracker *tracker;
    uint16_t reading_chance;
    TRY((is_ring ? oddsmith_tracker_ring : oddsmith_tracker_line)(9, memory, ODDSMITH_TRACKER_SIZE(9), &tracker));
    TRY(oddsmith_tracker_step(tracker, kinds, &ahead, by_kind, 3));
    TRY(oddsmith_tracker_step_by_square(tracker, &further, by_square));
    TRY(oddsmith_tracker_reading_chance(tracker, &reading_chance));
    put("\nreading"), put_number(reading_chance);
    if (put_belief(tracker)) return 1;
    TRY(oddsmith_tracker_set_moved_chance(tracker, 5000));
    TRY(oddsmith_tracker_start_at(tracker, 7));
    TRY(oddsmith_tracker_advance(tracker, &wide));
    if (put_belief(tracker)) return 1;
    TRY(oddsmith_tracker_start_with(tracker, by_square));
    if (put_belief(tracker)) return 1;
    TRY(oddsmith_tracker_start_anywhere(tracker));
    return put_belief(tracker);
}

int run(void) {
    static const oddsmith_frog puzzle = ODDSMITH_PUZZLE_FROG, other = {31, 9, 10, 7};
    return guess(10) || guess(1000000000000) || equal_skill() || advice() || threshold(0) || threshold(1) ||
           outlooks() || referee() || own_board() || track(0) || track(1) ||
           frog(&puzzle, "PPPPNNPPPNPPNPN", 15) || frog(&other, "pnnpnpnnnppnpnnnnpnpnnpnn", 25);
}
