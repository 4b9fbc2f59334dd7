/* oddsmith: exact answers to three decision problems, and a position tracker. For C99 and C++.
 *
 * A release's oddsmith-c.tar.gz has the library ready to link. Or build it in a checkout with
 *
 *     core/c/build [TARGET]
 *
 * and link target/oddsmith-c/TARGET/liboddsmith.a, where TARGET is `host` if you gave none. With
 * --gc-sections a program pays only for what it calls. docs/reuse.md has the targets, and examples.
 *
 * - The library defines no symbol but oddsmith_*, so your own libm and C library stay in use.
 * - The library has no allocator and no state of its own. You own all memory.
 * - A function that can fail returns a status, and writes its answer only on ODDSMITH_OK.
 * - Null, short and misaligned memory is an error. What you pass in one call must not overlap.
 * - A call takes under 5 KiB of stack.
 * - A table, an advisor, a listener or a tracker is for one thread at a time.
 * - Functions, structures and codes stay as they are. Sizes may change, so build with the header
 *   of the library that you link.
 *
 * SPDX-License-Identifier: MIT OR Apache-2.0
 */
#ifndef ODDSMITH_H
#define ODDSMITH_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Statuses and memory ---- */

typedef int32_t oddsmith_status;

enum {
    ODDSMITH_OK = 0,
    ODDSMITH_NULL = 1,            /* A pointer is null. */
    ODDSMITH_MISALIGNED = 2,      /* A pointer is not aligned. */
    ODDSMITH_SHORT_BUFFER = 3,    /* Memory is smaller than its size macro asks. */
    ODDSMITH_NOT_STARTED = 4,     /* A handle or an outlook was never made, or a handle has moved. */
    ODDSMITH_BAD_SPAN = 5,        /* A range starts at 0, or ends before it starts. */
    ODDSMITH_OUT_OF_RANGE = 6,    /* There is no such square or runner, or no croak or reading. */
    ODDSMITH_BAD_CHANCE = 7,      /* A chance is not from 0 to 1. */
    ODDSMITH_BAD_TIME = 8,        /* A time or a step is 0. */
    ODDSMITH_BAD_CROAK = 9,       /* A letter is neither P nor N. */
    ODDSMITH_SMALL_BOARD = 10,    /* A board has fewer than 2 squares. */
    ODDSMITH_NO_FINISH = 11,      /* A runner has no finish yet. */
    ODDSMITH_NO_PATH = 12,        /* The croaks have chance 0. */
    ODDSMITH_TOO_LARGE = 13,      /* An input is past a stated limit. */
    ODDSMITH_OVERFLOW = 14,       /* The answer does not fit its type. */
    ODDSMITH_GAP_NOT_REACHED = 15, /* No mix passed its check. */
    ODDSMITH_INTERNAL = 16,       /* A bug in the library. */
    ODDSMITH_STOPPED = 17,        /* Your watch stopped the job. */
    ODDSMITH_BAD_MOVES = 18,      /* The weights of the moves are all 0. */
    ODDSMITH_OWN_MOVES = 19,      /* Only a listener takes other moves than the puzzle's. */
    ODDSMITH_RING = 20,           /* Only a listener takes a ring. */
    ODDSMITH_UNKNOWN_KIND = 21,   /* A square is of a kind that has no likelihood. */
    ODDSMITH_IMPOSSIBLE_READING = 22 /* No square could give the reading. The tracker goes on. */
};

/* A status in English. The text is constant, and never null. */
const char *oddsmith_message(oddsmith_status status);

/* Memory must start at a multiple of this, as that of ODDSMITH_MEMORY does. That of malloc may not:
 * ESP-IDF's, for one, aligns to 4 bytes. On a heap, use aligned_alloc or your SDK's like of it. */
#define ODDSMITH_ALIGNMENT 8

/* Declares aligned memory of `size` bytes: static ODDSMITH_MEMORY(memory, ODDSMITH_ADVISOR_SIZE); */
#define ODDSMITH_MEMORY(name, size) uint64_t name[((size) + 7) / 8]

/* Follows a long job. `proceed` is called again and again with your `context`: feed a watchdog there.
 * Return 0 to end the job with ODDSMITH_STOPPED; it can be asked again. `proceed` must not use the job's
 * own handle or memory. Wherever a watch is asked for, NULL means none. */
typedef struct oddsmith_watch {
    int (*proceed)(void *context);
    void *context;
} oddsmith_watch;

/* ---- Guess: find a number, when a wrong guess costs its value ---- */

typedef struct oddsmith_opening {
    uint64_t cost;  /* The least budget that always suffices. */
    uint64_t guess; /* A next guess that keeps to it. There may be others. */
} oddsmith_opening;

/* Solves the numbers from `low` to `high`, from 1 up to 10^17. To play, ask again after each wrong
 * guess, for the numbers that are left. */
oddsmith_status oddsmith_guess(uint64_t low, uint64_t high, oddsmith_opening *opening);

/* The same with a watch, for ranges that take seconds on a small chip. */
oddsmith_status oddsmith_guess_watched(uint64_t low, uint64_t high, const oddsmith_watch *watch,
                                       oddsmith_opening *opening);

/* ---- Guess with your own prices: plan a search whose probes cost unequal amounts ---- */

typedef struct oddsmith_table oddsmith_table;

typedef struct oddsmith_prices {
    const uint32_t *prices; /* What a guess of 1, 2, ... costs. They are copied. NULL: its own value. */
    uint32_t count;         /* How many numbers there are, from 1 to 20,000. */
    int32_t pay_all;        /* If not 0, the right guess is paid for too, even when it is the last left. */
} oddsmith_prices;

#define ODDSMITH_TABLE_SIZE(count) (4 * (size_t)(count) * ((size_t)(count) + 6) + 128)

/* Solves every range of the numbers. The table lives in `memory`, which must stay in place and
 * untouched while it is used. A budget of 2^32 - 1 or more is ODDSMITH_OVERFLOW. */
oddsmith_status oddsmith_table_start(const oddsmith_prices *prices, const oddsmith_watch *watch, void *memory,
                                     size_t size, oddsmith_table **table);

/* The budget for the numbers from `low` to `high`, and what to guess next. */
oddsmith_status oddsmith_table_opening(oddsmith_table *table, uint64_t low, uint64_t high,
                                       oddsmith_opening *opening);

/* ---- Armageddon for runners of equal skill: a declaration is its chance of being met ---- */

/* The declaration with the best guarantee: the square root of 2, less 1. */
double oddsmith_equal_safest(void);

/* What declaring `mine` wins, whatever the rival declares. */
oddsmith_status oddsmith_equal_guarantee(double mine, double *guarantee);

/* What declaring `mine` wins against `rival`. */
oddsmith_status oddsmith_equal_win_chance(double mine, double rival, double *win_chance);

/* A declaration from the random strategy that guarantees 50%, by a uniform number from 0 to 1. */
oddsmith_status oddsmith_equal_draw(double uniform, double *declaration);

/* ---- Armageddon for real runners: times are milliseconds, from 1 up to 1,000 days ---- */

typedef struct oddsmith_advisor oddsmith_advisor;

#define ODDSMITH_ADVISOR_SIZE 7680
#define ODDSMITH_MAX_BANDS 20

/* Whose run it is. A rival with no runs is as good as you are. */
enum { ODDSMITH_ME = 0, ODDSMITH_RIVAL = 1 };

typedef struct oddsmith_safest {
    uint64_t millis;    /* The single declaration with the best guarantee. */
    double guarantee;   /* What it wins, whatever the rival declares. */
    double chance;      /* How often you meet it. */
    double race_chance; /* What you would win in a straight race. */
} oddsmith_safest;

/* The multiples of the step from `first_millis` to `last_millis`, each as likely as the others. */
typedef struct oddsmith_band {
    uint64_t first_millis;
    uint64_t last_millis;
    double probability;
} oddsmith_band;

typedef struct oddsmith_mix {
    uint64_t draw_millis; /* One declaration, drawn from the bands. */
    double guarantee;     /* A lower bound on what drawing wins, whatever the rival declares. */
    uint32_t band_count;
    oddsmith_band bands[ODDSMITH_MAX_BANDS]; /* Fastest first. */
} oddsmith_mix;

/* Makes an advisor that knows no runs, and declares multiples of 10 ms. It lives in `memory`, which
 * must stay in place and untouched while it is used. Start again to forget the runs. */
oddsmith_status oddsmith_advisor_start(void *memory, size_t size, oddsmith_advisor **advisor);

/* Declares multiples of `millis` from here on. */
oddsmith_status oddsmith_advisor_set_step(oddsmith_advisor *advisor, uint64_t millis);

/* Gives the watch, which is copied, to each later call of oddsmith_advisor_safest and _mix. */
oddsmith_status oddsmith_advisor_set_watch(oddsmith_advisor *advisor, const oddsmith_watch *watch);

/* Gives a runner's personal best. It is enough by itself, and may stand beside their runs. */
oddsmith_status oddsmith_advisor_set_best(oddsmith_advisor *advisor, int32_t runner, uint64_t millis);

/* Adds a runner's next run, oldest first: one that finished, or one that did not. The latest 64
 * finishes, with the failures among and after them, give the same advice as all of a runner's runs. */
oddsmith_status oddsmith_advisor_finish(oddsmith_advisor *advisor, int32_t runner, uint64_t millis);
oddsmith_status oddsmith_advisor_fail(oddsmith_advisor *advisor, int32_t runner);

/* The best single declaration, by a forecast of both runners' next runs. */
oddsmith_status oddsmith_advisor_safest(oddsmith_advisor *advisor, oddsmith_safest *safest);

/* The best random declaration, which takes about fifteen times as long to find. `uniform` is a secret
 * random number from 0 to 1. */
oddsmith_status oddsmith_advisor_mix(oddsmith_advisor *advisor, double uniform, oddsmith_mix *mix);

typedef struct oddsmith_rating {
    double guarantee; /* What the declaration wins, whichever multiple of the step the rival declares. */
    double chance;    /* How often you meet it. */
} oddsmith_rating;

/* Rates a declaration of your own. */
oddsmith_status oddsmith_advisor_rate(oddsmith_advisor *advisor, uint64_t millis, oddsmith_rating *rating);

/* ---- An outlook: the forecast of one runner's next run, to read, change, and give to an advisor ---- */

/* Make it with one of the next three functions. You may copy it, but not look inside. */
typedef struct oddsmith_outlook {
    uint64_t opaque[24];
} oddsmith_outlook;

#define ODDSMITH_MAX_SAMPLE 128

/* What an advisor expects of a runner. */
oddsmith_status oddsmith_advisor_outlook(oddsmith_advisor *advisor, int32_t runner, oddsmith_outlook *outlook);

/* For an established runner of whom only the personal best is known. */
oddsmith_status oddsmith_outlook_from_best(uint64_t millis, oddsmith_outlook *outlook);

/* For a runner who is not improving, from up to ODDSMITH_MAX_SAMPLE finishes in any order. */
oddsmith_status oddsmith_outlook_steady(const uint64_t *millis, size_t count, oddsmith_outlook *outlook);

/* Makes every time slower by `fraction` of itself: -0.02 is 2% faster. It must be above -1. */
oddsmith_status oddsmith_outlook_adjust(oddsmith_outlook *outlook, double fraction);

/* Sets the chance that the run does not finish. */
oddsmith_status oddsmith_outlook_set_fail_chance(oddsmith_outlook *outlook, double chance);

/* The time, rounded up, that a finish meets with `chance`. */
oddsmith_status oddsmith_outlook_time_for(const oddsmith_outlook *outlook, double chance, uint64_t *millis);

/* The outlook stands in for that runner's runs and best, later ones too, until the advisor starts again. */
oddsmith_status oddsmith_advisor_set_outlook(oddsmith_advisor *advisor, int32_t runner,
                                             const oddsmith_outlook *outlook);

/* ---- The referee of one match ---- */

/* What stands in place of a run's time. */
#define ODDSMITH_PENDING 0
#define ODDSMITH_FAILED UINT64_MAX

enum { ODDSMITH_NOBODY = -1 };

enum {
    ODDSMITH_UNDECIDED = 0,    /* A pending run could still change the result. */
    ODDSMITH_FIRST_MET = 1,    /* The runner who went first met their declaration. */
    ODDSMITH_SECOND_MET = 2,   /* The first missed, and the second met theirs. */
    ODDSMITH_BOTH_MISSED = 3,  /* So the faster run wins. */
    ODDSMITH_STRAIGHT_RACE = 4 /* The declarations were equal, so the faster run wins. */
};

typedef struct oddsmith_verdict {
    int32_t first;  /* Who runs first: 0 or 1, or ODDSMITH_NOBODY in a straight race. */
    int32_t winner; /* 0 or 1, or ODDSMITH_NOBODY while it is undecided and for half a win each. */
    int32_t reason;
} oddsmith_verdict;

/* Decides a match from both runners' declarations and their runs so far, in milliseconds. */
oddsmith_status oddsmith_referee(const uint64_t declared[2], const uint64_t ran[2], oddsmith_verdict *verdict);

/* ---- Frog: it hops over squares, and croaks P on a prime and N elsewhere, but not always ---- */

typedef struct oddsmith_frog {
    uint32_t squares;           /* From 2 to 1,000,000. */
    uint32_t truth_numerator;   /* A croak is true with chance numerator / denominator. */
    uint32_t truth_denominator; /* At most 10^9, in lowest terms. */
    uint32_t start;             /* The first square, from 1; or 0 for any, equally likely. */
} oddsmith_frog;

/* The puzzle's frog: oddsmith_frog frog = ODDSMITH_PUZZLE_FROG; */
#define ODDSMITH_PUZZLE_FROG {500, 2, 3, 0}

/* The number high * 2^64 + low. */
typedef struct oddsmith_u128 {
    uint64_t low;
    uint64_t high;
} oddsmith_u128;

/* In lowest terms. */
typedef struct oddsmith_fraction {
    oddsmith_u128 numerator;
    oddsmith_u128 denominator;
} oddsmith_fraction;

#define ODDSMITH_EXACT_SIZE(squares) (17 * (size_t)(squares) + 8)

/* The exact chance of `count` croaks, each P or N in either case. `memory` is free again afterwards.
 * Past 46 croaks of the puzzle's frog this is ODDSMITH_OVERFLOW, and a listener takes over. */
oddsmith_status oddsmith_frog_exact(const oddsmith_frog *frog, const char *croaks, size_t count,
                                    void *memory, size_t size, oddsmith_fraction *chance);

typedef struct oddsmith_listener oddsmith_listener;

#define ODDSMITH_LISTENER_SIZE(squares) (9 * (size_t)(squares) + 128)

typedef struct oddsmith_heard {
    double log10_lower; /* The base-10 logarithm of the croaks' chance lies between these two. */
    double log10_upper;
    double square_chance; /* The chance that the frog is on `square`, given the croaks. */
    uint32_t square;      /* The likeliest square at the last croak; 0 before the first. */
} oddsmith_heard;

/* Makes a listener, which takes up to 10^7 croaks one at a time. It lives in `memory`, which must
 * stay in place and untouched while it is used. */
oddsmith_status oddsmith_listener_start(const oddsmith_frog *frog, void *memory, size_t size,
                                        oddsmith_listener **listener);

/* Takes the next croak: P or N, in either case. */
oddsmith_status oddsmith_listener_hear(oddsmith_listener *listener, char croak);

/* What the croaks so far tell; ODDSMITH_NO_PATH if their chance is 0. */
oddsmith_status oddsmith_listener_report(oddsmith_listener *listener, oddsmith_heard *heard);

/* The likeliest square alone, for a small part of a report's work and with no floating point. It is 0
 * before the first croak, and if the croaks have chance 0. */
oddsmith_status oddsmith_listener_best(oddsmith_listener *listener, uint32_t *square);

/* Writes the chances of `count` squares from `first` on, given the croaks so far. Squares count from 1.
 * Before the first croak or jump this is ODDSMITH_OUT_OF_RANGE. */
oddsmith_status oddsmith_listener_chances(oddsmith_listener *listener, uint32_t first, size_t count,
                                          double *chances);

/* ---- The frog on your own board, with sure bounds. To follow a machine, see the tracker below ---- */

/* Whole-number weights for a jump to the square before, staying, and a jump to the next square. Their
 * sum is at most 10^9. A jump off an end goes inward instead. */
typedef struct oddsmith_moves {
    uint32_t left;
    uint32_t stay;
    uint32_t right;
} oddsmith_moves;

/* A croak P says "marked", and N "not marked". Only `squares` and the truth must be set: what is left 0
 * is as in the puzzle. */
typedef struct oddsmith_board {
    const uint8_t *marks;           /* Not 0 for each marked square. They are copied. NULL: the primes. */
    uint32_t squares;               /* From 2 to 1,000,000. */
    uint32_t truth_numerator;       /* On a marked square a croak is true with this chance, */
    uint32_t truth_denominator;
    uint32_t elsewhere_numerator;   /* and on the others with this. 0/0: the same. The two fractions' */
    uint32_t elsewhere_denominator; /* common denominator is at most 10^9. */
    uint32_t start;                 /* The first square, from 1; or 0 for any, equally likely. */
    oddsmith_moves moves;           /* The jump between two calls of oddsmith_listener_hear. 0,0,0: 1,0,1. */
    int32_t ring;                   /* If not 0, the two ends are neighbours. */
} oddsmith_board;

/* As oddsmith_frog_exact. It takes neither a ring nor other moves than the puzzle's. */
oddsmith_status oddsmith_frog_exact_on(const oddsmith_board *board, const char *croaks, size_t count,
                                       void *memory, size_t size, oddsmith_fraction *chance);

/* As oddsmith_listener_start. */
oddsmith_status oddsmith_listener_start_on(const oddsmith_board *board, void *memory, size_t size,
                                           oddsmith_listener **listener);

/* One step of a discrete Bayes filter: a jump by `moves`, which may differ each time as odometry does,
 * and then a croak. The jump comes even before a first croak. */
oddsmith_status oddsmith_listener_hear_after(oddsmith_listener *listener, const oddsmith_moves *moves,
                                             char croak);

/* A jump with no croak: a reading was missed, or several squares lie between two readings. */
oddsmith_status oddsmith_listener_jump(oddsmith_listener *listener, const oddsmith_moves *moves);

/* ---- Tracker: where a machine is, from its odometry and a noisy sensor ----
 *
 * A discrete Bayes filter in 16-bit integers. It runs for ever, finds a machine again that was picked
 * up and moved, and needs no floating point. Squares count from 0, and chances are in 65,535ths. */

typedef struct oddsmith_tracker oddsmith_tracker;

#define ODDSMITH_TRACKER_SIZE(squares) (2 * (size_t)(squares) + 104)
#define ODDSMITH_MAX_WEIGHTS 7

/* The weights of moving by `shift` squares, by `shift` + 1, and so on. Only their ratios matter, and the
 * rest may be left 0. One square ahead that slips once in ten: oddsmith_motion ahead = {0, {1, 9}};
 * A step is quickest with up to three weights, and with the same ones as at the last step. */
typedef struct oddsmith_motion {
    int32_t shift;
    uint16_t weights[ODDSMITH_MAX_WEIGHTS];
} oddsmith_motion;

typedef struct oddsmith_best {
    uint32_t index;
    uint16_t chance;
} oddsmith_best;

/* Makes a tracker of 2 to 16,384 squares, each as likely. A ring's last square is next to its first. On
 * a line, a move that would pass a wall ends on the square beside it. The tracker lives in `memory`,
 * which must stay in place and untouched while it is used. */
oddsmith_status oddsmith_tracker_ring(uint32_t squares, void *memory, size_t size, oddsmith_tracker **tracker);
oddsmith_status oddsmith_tracker_line(uint32_t squares, void *memory, size_t size, oddsmith_tracker **tracker);

/* Sets the chance, at each step, that the machine is picked up and put on any square: from 0 to 32,767.
 * It starts as 66, about 1 in 1,000. */
oddsmith_status oddsmith_tracker_set_moved_chance(oddsmith_tracker *tracker, uint16_t chance);

/* Each forgets all steps. Then every square is as likely; or the machine is on one; or each square is as
 * likely as its weight says, and they are not all 0. */
oddsmith_status oddsmith_tracker_start_anywhere(oddsmith_tracker *tracker);
oddsmith_status oddsmith_tracker_start_at(oddsmith_tracker *tracker, uint32_t index);
oddsmith_status oddsmith_tracker_start_with(oddsmith_tracker *tracker, const uint16_t *weights);

/* Takes a motion, and then a reading. `kinds` says what kind each square is, from 0. `likelihoods` says
 * how likely this reading is on each of `kind_count` kinds, and only their ratios matter.
 *
 * After ODDSMITH_IMPOSSIBLE_READING the motion has been taken, and you can go on. Any other error
 * changes nothing. */
oddsmith_status oddsmith_tracker_step(oddsmith_tracker *tracker, const uint8_t *kinds, const oddsmith_motion *motion,
                                      const uint16_t *likelihoods, size_t kind_count);

/* The same with a likelihood for each square, as from an analogue sensor. */
oddsmith_status oddsmith_tracker_step_by_square(oddsmith_tracker *tracker, const oddsmith_motion *motion,
                                                const uint16_t *likelihoods);

/* Takes a motion with no reading. */
oddsmith_status oddsmith_tracker_advance(oddsmith_tracker *tracker, const oddsmith_motion *motion);

/* The likeliest square, or one of them in a tie. The step has found it already. */
oddsmith_status oddsmith_tracker_best(oddsmith_tracker *tracker, oddsmith_best *best);

/* Writes the chances of `count` squares from `first` on. */
oddsmith_status oddsmith_tracker_chances(oddsmith_tracker *tracker, uint32_t first, size_t count, uint16_t *chances);

/* The chance that the machine is at most `distance` squares from the best one. */
oddsmith_status oddsmith_tracker_chance_within(oddsmith_tracker *tracker, uint32_t distance, uint16_t *chance);

/* How likely the last reading was, given all before it, in the unit of its likelihoods: the lower, the
 * greater the surprise. It is ODDSMITH_OUT_OF_RANGE if the last step had no reading. */
oddsmith_status oddsmith_tracker_reading_chance(oddsmith_tracker *tracker, uint16_t *chance);

#ifdef __cplusplus
}
#endif

#endif
