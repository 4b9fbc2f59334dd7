/* Uses every function, field, code and macro of the released header. Forecasts may change, so of the
 * advice it checks only what any forecast must give. */
#include <oddsmith.h>
#include <stdio.h>

#define CHECK(claim) \
    if (!(claim)) return printf("line %d: %s\n", __LINE__, #claim), 1
#define TRY(call) CHECK((call) == ODDSMITH_OK)

/* The header lets sizes change, so this leaves room for those of a later library. */
#define ROOM 4
static ODDSMITH_MEMORY(memory, ROOM * (ODDSMITH_ADVISOR_SIZE + ODDSMITH_EXACT_SIZE(500) +
                                       ODDSMITH_LISTENER_SIZE(500) + ODDSMITH_TABLE_SIZE(30)));

static int is_near(double given, double wanted) { return given > wanted - 1e-6 && given < wanted + 1e-6; }
static int is_chance(double given) { return given > 0 && given < 1; }

static int codes(void) {
    static const oddsmith_status in_order[] = {
        ODDSMITH_OK,          ODDSMITH_NULL,      ODDSMITH_MISALIGNED,      ODDSMITH_SHORT_BUFFER,
        ODDSMITH_NOT_STARTED, ODDSMITH_BAD_SPAN,  ODDSMITH_OUT_OF_RANGE,    ODDSMITH_BAD_CHANCE,
        ODDSMITH_BAD_TIME,    ODDSMITH_BAD_CROAK, ODDSMITH_SMALL_BOARD,     ODDSMITH_NO_FINISH,
        ODDSMITH_NO_PATH,     ODDSMITH_TOO_LARGE, ODDSMITH_OVERFLOW,        ODDSMITH_GAP_NOT_REACHED,
        ODDSMITH_INTERNAL,    ODDSMITH_STOPPED,   ODDSMITH_BAD_MOVES,       ODDSMITH_OWN_MOVES,
        ODDSMITH_RING};
    for (int code = 0; code <= 20; code++) CHECK(in_order[code] == code && *oddsmith_message(code));
    CHECK((size_t)memory % ODDSMITH_ALIGNMENT == 0 && ODDSMITH_ME == 0 && ODDSMITH_RIVAL == 1);
    return 0;
}

static int guess(void) {
    oddsmith_opening opening;
    TRY(oddsmith_guess(1, 10, &opening));
    CHECK(opening.cost == 16 && opening.guess == 7);
    CHECK(oddsmith_guess(0, 10, &opening) == ODDSMITH_BAD_SPAN);
    CHECK(oddsmith_guess(1, 10, NULL) == ODDSMITH_NULL);
    return 0;
}

static int equal_skill(void) {
    double guarantee, win_chance, drawn;
    TRY(oddsmith_equal_guarantee(0.5, &guarantee));
    TRY(oddsmith_equal_win_chance(0.5, 0.4, &win_chance));
    TRY(oddsmith_equal_draw(0.5, &drawn));
    CHECK(is_near(oddsmith_equal_safest(), 0.414214) && is_near(drawn, 0.433177));
    CHECK(is_near(guarantee, 0.375) && is_near(win_chance, 0.425));
    CHECK(oddsmith_equal_guarantee(1.5, &guarantee) == ODDSMITH_BAD_CHANCE);
    return 0;
}

static int advice(void) {
    static const uint64_t mine[] = {61200, 59850, 60400, 58900}, rival[] = {60500, 62100, 59700};
    oddsmith_advisor *advisor;
    oddsmith_safest safest;
    oddsmith_mix mix;
    double total = 0;
    int is_drawn_from_a_band = 0;
    CHECK(oddsmith_advisor_start(memory, 8, &advisor) == ODDSMITH_SHORT_BUFFER);
    CHECK(oddsmith_advisor_start((char *)memory + 1, sizeof memory - 1, &advisor) == ODDSMITH_MISALIGNED);
    TRY(oddsmith_advisor_start(memory, sizeof memory, &advisor));
    CHECK(oddsmith_advisor_safest(advisor, &safest) == ODDSMITH_NO_FINISH);
    CHECK(oddsmith_advisor_set_step(advisor, 0) == ODDSMITH_BAD_TIME);
    CHECK(oddsmith_advisor_fail(advisor, 7) == ODDSMITH_OUT_OF_RANGE);
    TRY(oddsmith_advisor_set_step(advisor, 50));
    for (int run = 0; run < 4; run++) TRY(oddsmith_advisor_finish(advisor, ODDSMITH_ME, mine[run]));
    for (int run = 0; run < 3; run++) TRY(oddsmith_advisor_finish(advisor, ODDSMITH_RIVAL, rival[run]));
    TRY(oddsmith_advisor_fail(advisor, ODDSMITH_ME));

    TRY(oddsmith_advisor_safest(advisor, &safest));
    CHECK(safest.millis > 50000 && safest.millis < 70000 && safest.millis % 50 == 0);
    CHECK(is_chance(safest.guarantee) && is_chance(safest.chance) && is_chance(safest.race_chance));

    TRY(oddsmith_advisor_mix(advisor, 0.37, &mix));
    CHECK(is_chance(mix.guarantee) && mix.band_count <= ODDSMITH_MAX_BANDS);
    for (const oddsmith_band *band = mix.bands; band < mix.bands + mix.band_count; band++) {
        total += band->probability;
        is_drawn_from_a_band |= band->first_millis <= mix.draw_millis && mix.draw_millis <= band->last_millis;
    }
    CHECK(is_near(total, 1) && is_drawn_from_a_band);
    return 0;
}

static int frog(void) {
    oddsmith_frog frog = ODDSMITH_PUZZLE_FROG;
    oddsmith_fraction chance;
    oddsmith_listener *listener;
    oddsmith_heard heard;
    TRY(oddsmith_frog_exact(&frog, "PPPPNNPPPNPPNPN", 15, memory, sizeof memory, &chance));
    CHECK(chance.numerator.low == 199740353 && chance.denominator.low == 29386561536000);
    CHECK(chance.numerator.high == 0 && chance.denominator.high == 0);

    /* A frog that starts on 2 and never lies can croak P twice only by jumping to 3. */
    frog.squares = 10, frog.truth_numerator = 1, frog.truth_denominator = 1, frog.start = 2;
    TRY(oddsmith_listener_start(&frog, memory, sizeof memory, &listener));
    CHECK(oddsmith_listener_hear(listener, 'x') == ODDSMITH_BAD_CROAK);
    TRY(oddsmith_listener_hear(listener, 'P'));
    TRY(oddsmith_listener_hear(listener, 'p'));
    TRY(oddsmith_listener_report(listener, &heard));
    CHECK(heard.square == 3 && is_near(heard.square_chance, 1));
    CHECK(is_near(heard.log10_lower, -0.301030) && is_near(heard.log10_upper, -0.301030));
    frog.squares = 1;
    CHECK(oddsmith_listener_start(&frog, memory, sizeof memory, &listener) == ODDSMITH_SMALL_BOARD);
    return 0;
}

static int own_prices(void) {
    static const uint32_t minutes[] = {2, 2, 2, 30, 2, 2, 2};
    oddsmith_prices prices = {.prices = minutes, .count = 7, .pay_all = 0};
    oddsmith_table *table;
    oddsmith_opening opening;
    TRY(oddsmith_table_start(&prices, NULL, memory, sizeof memory, &table));
    TRY(oddsmith_table_opening(table, 1, 7, &opening));
    CHECK(opening.cost == 6);
    prices.pay_all = 1;
    TRY(oddsmith_table_start(&prices, NULL, memory, sizeof memory, &table));
    TRY(oddsmith_table_opening(table, 1, 7, &opening));
    CHECK(opening.cost == 34);
    prices.prices = NULL, prices.count = 10, prices.pay_all = 0;
    TRY(oddsmith_table_start(&prices, NULL, memory, sizeof memory, &table));
    TRY(oddsmith_table_opening(table, 1, 10, &opening));
    CHECK(opening.cost == 16 && opening.guess == 7);
    return 0;
}

static int may_proceed(void *answer) { return *(int *)answer; }

static int watches(void) {
    static const oddsmith_prices prices = {NULL, 30, 0};
    int answer = 0;
    const oddsmith_watch watch = {.proceed = may_proceed, .context = &answer};
    oddsmith_opening opening;
    oddsmith_table *table;
    oddsmith_advisor *advisor;
    oddsmith_safest safest;
    CHECK(oddsmith_guess_watched(1, 1000000, &watch, &opening) == ODDSMITH_STOPPED);
    CHECK(oddsmith_table_start(&prices, &watch, memory, sizeof memory, &table) == ODDSMITH_STOPPED);
    TRY(oddsmith_advisor_start(memory, sizeof memory, &advisor));
    TRY(oddsmith_advisor_set_best(advisor, ODDSMITH_ME, 60000));
    TRY(oddsmith_advisor_set_watch(advisor, &watch));
    CHECK(oddsmith_advisor_safest(advisor, &safest) == ODDSMITH_STOPPED);
    answer = 1;
    TRY(oddsmith_advisor_safest(advisor, &safest));
    TRY(oddsmith_guess_watched(1, 1000000, &watch, &opening));
    CHECK(opening.cost == 15787026);
    return 0;
}

static int outlooks(void) {
    uint64_t sample[ODDSMITH_MAX_SAMPLE], usual, slower;
    oddsmith_advisor *advisor;
    oddsmith_outlook outlook, copy;
    oddsmith_rating rating;
    for (int run = 0; run < ODDSMITH_MAX_SAMPLE; run++) sample[run] = 58000 + 37 * (run * 7 % 100);
    TRY(oddsmith_outlook_steady(sample, ODDSMITH_MAX_SAMPLE, &outlook));
    copy = outlook;
    TRY(oddsmith_outlook_adjust(&copy, 0.02));
    TRY(oddsmith_outlook_time_for(&outlook, 0.5, &usual));
    TRY(oddsmith_outlook_time_for(&copy, 0.5, &slower));
    CHECK(usual > 58000 && usual < 62000 && slower > usual + 1100 && slower < usual + 1300);

    TRY(oddsmith_advisor_start(memory, sizeof memory, &advisor));
    TRY(oddsmith_outlook_set_fail_chance(&outlook, 0.25));
    TRY(oddsmith_advisor_set_outlook(advisor, ODDSMITH_ME, &outlook));
    TRY(oddsmith_advisor_set_best(advisor, ODDSMITH_RIVAL, 57000));
    TRY(oddsmith_advisor_rate(advisor, usual, &rating));
    CHECK(is_chance(rating.guarantee) && rating.chance > 0.37 && rating.chance < 0.38);

    TRY(oddsmith_advisor_outlook(advisor, ODDSMITH_RIVAL, &outlook));
    TRY(oddsmith_outlook_from_best(57000, &copy));
    TRY(oddsmith_outlook_time_for(&outlook, 0.5, &usual));
    TRY(oddsmith_outlook_time_for(&copy, 0.5, &slower));
    CHECK(usual == slower);
    return 0;
}

static int referee(void) {
    static const struct {
        uint64_t declared[2], ran[2];
        oddsmith_verdict verdict;
    } matches[] = {
        {{60, 70}, {61, ODDSMITH_PENDING}, {0, ODDSMITH_NOBODY, ODDSMITH_UNDECIDED}},
        {{60, 70}, {60, ODDSMITH_PENDING}, {0, 0, ODDSMITH_FIRST_MET}},
        {{70, 60}, {70, ODDSMITH_FAILED}, {1, 0, ODDSMITH_SECOND_MET}},
        {{60, 70}, {80, 75}, {0, 1, ODDSMITH_BOTH_MISSED}},
        {{60, 60}, {50, 55}, {ODDSMITH_NOBODY, 0, ODDSMITH_STRAIGHT_RACE}},
    };
    for (int match = 0; match < 5; match++) {
        oddsmith_verdict given, wanted = matches[match].verdict;
        TRY(oddsmith_referee(matches[match].declared, matches[match].ran, &given));
        CHECK(given.first == wanted.first && given.winner == wanted.winner && given.reason == wanted.reason);
    }
    return 0;
}

static int own_board(void) {
    static const uint8_t marks[] = {1, 0, 0, 1, 0};
    static const oddsmith_moves right = {.left = 0, .stay = 0, .right = 1}, none = {0, 0, 0};
    oddsmith_board board = {.marks = marks, .squares = 5, .truth_numerator = 9, .truth_denominator = 10,
                            .elsewhere_numerator = 3, .elsewhere_denominator = 4};
    oddsmith_fraction chance;
    oddsmith_listener *listener;
    double chances[2];
    /* (2 * 9/10 + 3 * 1/4) / 5 */
    TRY(oddsmith_frog_exact_on(&board, "P", 1, memory, sizeof memory, &chance));
    CHECK(chance.numerator.low == 51 && chance.denominator.low == 100);

    /* From square 4, three jumps round the ring end on square 2. */
    board.start = 4, board.moves = right, board.ring = 1;
    TRY(oddsmith_listener_start_on(&board, memory, sizeof memory, &listener));
    TRY(oddsmith_listener_hear(listener, 'P'));
    TRY(oddsmith_listener_hear(listener, 'N'));
    TRY(oddsmith_listener_jump(listener, &right));
    TRY(oddsmith_listener_hear_after(listener, &right, 'N'));
    TRY(oddsmith_listener_chances(listener, 1, 2, chances));
    CHECK(is_near(chances[0], 0) && is_near(chances[1], 1));
    CHECK(oddsmith_listener_jump(listener, &none) == ODDSMITH_BAD_MOVES);
    return 0;
}

int main(void) {
    return codes() || guess() || own_prices() || watches() || equal_skill() || advice() || outlooks() ||
           referee() || frog() || own_board() || puts("all hold") < 0;
}
