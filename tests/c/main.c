/* Interrupts and misuses every function of tryback.h. The Makefile builds it with the sanitizers.
 *
 * Most checks tell one story twice, plainly and in some rough way, and compare the digests. */
#include "session.h"
#include "sizes.h"
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>
#include <valgrind/valgrind.h>

enum { MOST_SOLUTIONS = 12, MOST_STEPS = 20000, THREADS = 4 };

static const tryback_options option_sets[] = {
    {0},
    {.seed = 7},
    {.shard_index = 1, .shard_count = 2},
    {.seed = 9, .shard_count = 3},
    {.flags = TRYBACK_TEXTBOOK},
    {.flags = TRYBACK_MINIMIZE},
    {.flags = TRYBACK_TRACE},
    {.flags = TRYBACK_BOUNDED, .bound = 12},
    {.backend = TRYBACK_BACKEND_PORTABLE},
    {.backend = TRYBACK_BACKEND_AVX2},
    {.backend = TRYBACK_BACKEND_AVX512},
    {.backend = TRYBACK_BACKEND_NEON},
};
enum { OPTION_SETS = sizeof option_sets / sizeof *option_sets };
static const struct setting plainly = {.options = option_sets};

/* Calls whatever reads a result, which must be there just when `status` says so. */
static void read_results(tryback_status status) {
    bool has_reader = false, was_read = false;
    EACH_ROW(row) {
        if (!takes(row, session.kind) || row->role == ANY_TIME || row->role == COLLECTS)
            continue;
        tryback_status got = call(row);
        if (row->role == IF_KNOWN)
            continue;
        bool due = (status == TRYBACK_SOLUTION && row->role != AT_END) ||
                   (status == TRYBACK_EXHAUSTED && row->role != AT_SOLUTION);
        REQUIRE(got == TRYBACK_OUT_OF_ORDER || (due && got == TRYBACK_OK), "%d after %d", got,
                status);
        has_reader |= due;
        was_read |= got == TRYBACK_OK;
    }
    REQUIRE(was_read == has_reader, "there is nothing to read after %d", status);
}

/* Runs the session's search and reads its results. Gives the last status. */
static tryback_status follow(uint32_t slice) {
    tryback_status status = TRYBACK_SOLUTION;
    for (int found = 0; status == TRYBACK_SOLUTION && found < MOST_SOLUTIONS; found++) {
        status = run_sliced(MOST_STEPS / (found + 1), slice);
        tryback_stats spent = stats();
        note(&status, sizeof status);
        note(&spent, sizeof spent);
        read_results(status);
    }
    if (status < 0 || status == TRYBACK_EXHAUSTED)
        REQUIRE(tryback_run(session.search, 1) == status, "it went on after %d", status);
    return status;
}

struct story {
    tryback_status status;
    uint64_t digest;
};

static struct story tell(const struct row *init, struct setting setting, uint32_t slice) {
    begin(setting);
    tryback_status status = start(init);
    if (status == TRYBACK_OK)
        status = follow(slice);
    return (struct story){status, end()};
}

static void pauses_and_garbage(const struct row *init) {
    for (size_t i = 0; i <= OPTION_SETS; i++) {
        struct setting setting = {.options = i ? &option_sets[i - 1] : NULL};
        struct story plain = tell(init, setting, UINT32_MAX);
        REQUIRE(plain.status > 0 || (i > 1 && plain.status == TRYBACK_UNSUPPORTED),
                "error %d with options %zu", plain.status, i);
        for (setting.shift = 0; setting.shift < 8; setting.shift++) {
            setting.garbage = setting.shift;
            REQUIRE(tell(init, setting, setting.shift == 0).digest == plain.digest,
                    "options %zu, garbage %zu", i, setting.shift);
        }
        if (!session.took_options)
            break;
    }
}

/* Under Valgrind, this fails if a search depends on a word that it has not written. */
static void uninitialised(const struct row *init) {
    for (size_t i = 0; i == 0 || (session.took_options && i < OPTION_SETS); i++)
        tell(init, (struct setting){.options = &option_sets[i], .undefined = true}, UINT32_MAX);
}

static void every_size(const struct row *init) {
    uint64_t plain = tell(init, plainly, UINT32_MAX).digest;
    size_t stated = session.stated_size;
    struct setting setting = {.options = option_sets, .garbage = 1, .resized = true};
    /* A _start compares its size once, before it touches the workspace, so samples are enough. */
    for (; setting.size <= stated + 8;
         setting.size += init->kind == SOLVER ? 1 + setting.size / 64 : 1) {
        setting.shift = setting.size % 7;
        struct story story = tell(init, setting, UINT32_MAX);
        REQUIRE(story.status == TRYBACK_WORKSPACE_FULL ? setting.size < stated
                                                       : story.digest == plain,
                "%zu bytes of %zu give %d", setting.size, stated, story.status);
    }
}

/* A workspace on the stack holds what an earlier search left there, with some of it overwritten. */
static void leftovers(const struct row *init) {
    uint64_t plain = tell(init, plainly, UINT32_MAX).digest;
    begin(plainly);
    start(init);
    uint8_t old[64];
    memcpy(old, session.space, sizeof old);
    end();
    struct setting setting = {.options = option_sets, .garbage = 1, .leftover = old};
    for (; setting.leftover_size <= sizeof old; setting.leftover_size++)
        REQUIRE(tell(init, setting, UINT32_MAX).digest == plain, "%zu bytes of an old search",
                setting.leftover_size);
}

/* Brings a search to where `row` may work: its start, its first solution or its end. */
static void prepare(const struct row *init, const struct row *row) {
    begin(plainly);
    if (row->role != INIT)
        start(init);
    if (row->role == AT_SOLUTION || row->role == ONCE_MADE)
        run_sliced(MOST_STEPS, UINT32_MAX);
    if (row->role == AT_END || row->role == IF_KNOWN)
        tryback_run_counting(session.search, UINT32_MAX, UINT64_MAX);
}

/* Makes one bad call and then the good one, which the bad one must not have affected. */
static struct result try_misuse(const struct row *init, const struct row *row, struct misuse how,
                                uint64_t *digest) {
    prepare(init, row);
    struct result result = misuse(row, how);
    if (result.status < 0)
        call(row);
    if (session.search)
        follow(UINT32_MAX);
    *digest = end();
    return result;
}

/* Gives whether the good call works, without which there is nothing to spoil. */
static bool spoil_arguments(const struct row *init, const struct row *row) {
    uint64_t plain, digest;
    struct result good = try_misuse(init, row, (struct misuse){0}, &plain), bad;
    if (good.status < 0)
        return false;
    for (struct misuse how = {.argument = 1}; how.argument <= good.arguments; how.argument++)
        for (how.way = 0; (bad = try_misuse(init, row, how, &digest)).spoiled; how.way++) {
            bool right = bad.expected == SOME_ERROR   ? bad.status < 0
                         : bad.expected == TRYBACK_OK ? bad.status >= 0
                                                      : bad.status == bad.expected;
            REQUIRE(right && (bad.status >= 0 || digest == plain),
                    "%s, argument %u spoiled in way %u: %d, where %d is due, or a later change",
                    row->name, how.argument, how.way, bad.status, bad.expected);
        }
    return true;
}

/* Lowers the capacity to 0. The first that is refused is one less than the length reported. */
static void shorten_outputs(const struct row *init, const struct row *row) {
    prepare(init, row);
    struct result good = misuse(row, (struct misuse){0});
    bool refused = false;
    for (struct misuse how = {.shortfall = 1}; good.status >= 0 && how.shortfall <= good.capacity;
         how.shortfall++) {
        struct result got = misuse(row, how);
        refused |= good.length == SIZE_MAX ? got.status < 0 : got.capacity < good.length;
        REQUIRE(got.status == (refused ? TRYBACK_SHORT_OUTPUT : good.status) &&
                    got.length == good.length,
                "a capacity of %zu gives %d", got.capacity, got.status);
    }
    end();
}

/* Less room gives fewer solutions, until it is less than the length that the first is said to have.
 */
static void shorten_collection(const struct row *init, const struct row *row) {
    struct result got = {.capacity = 1}, last = {.length = SIZE_MAX};
    for (struct misuse how = {0}; got.capacity > 0; how.shortfall++, last = got) {
        prepare(init, row);
        got = misuse(row, how);
        if (how.shortfall == 0 && got.status == TRYBACK_EXHAUSTED) {
            end();
            return;
        }
        bool fewer = got.status == TRYBACK_SOLUTION && got.length > 0 && got.length <= last.length;
        bool refused = got.status == TRYBACK_SHORT_OUTPUT &&
                       got.length == (last.status < 0 ? last.length : last.capacity);
        REQUIRE(fewer || refused, "a capacity of %zu gives %d", got.capacity, got.status);
        end();
    }
}

static void bad_arguments(const struct row *row) {
    bool worked = row->role == INIT && spoil_arguments(row, row);
    EACH_ROW(init) {
        if (init->role != INIT || !(takes(row, init->kind) || (row->kind == NO_HANDLE && !worked)))
            continue;
        worked |= spoil_arguments(init, row);
        (row->role == COLLECTS ? shorten_collection : shorten_outputs)(init, row);
    }
    REQUIRE(worked, "%s never works", row->name);
}

static void wrong_kinds(const struct row *init) {
    uint64_t plain = tell(init, plainly, UINT32_MAX).digest;
    begin(plainly);
    start(init);
    EACH_ROW(row) {
        if (row->role != INIT && row->kind != NO_HANDLE && !takes(row, init->kind))
            REQUIRE(call(row) == TRYBACK_WRONG_KIND, "it took the handle");
    }
    follow(UINT32_MAX);
    REQUIRE(end() == plain, "the search has changed");
}

/* A result is not there before the first step, nor in any pause. */
static void out_of_order(const struct row *init) {
    begin(plainly);
    start(init);
    tryback_status status = TRYBACK_PAUSED;
    for (int step = 0; step < 500 && status > 0; step++) {
        read_results(status);
        status = run_sliced(1, 1);
    }
    end();
}

static _Thread_local int reentries;

static void reenter(void) {
    reentries++;
    EACH_ROW(row) {
        if (row->kind != NO_HANDLE && row->role != INIT)
            REQUIRE(call(row) == TRYBACK_REENTERED, "it was let in");
    }
}

static void reentry(const struct row *init) {
    uint64_t plain = tell(init, plainly, UINT32_MAX).digest;
    struct setting setting = {.options = option_sets, .in_callback = reenter};
    reentries = 0;
    REQUIRE(tell(init, setting, UINT32_MAX).digest == plain, "the search has changed");
    REQUIRE((reentries > 0) == (init->kind == OWN_PROBLEM), "%d callbacks", reentries);
}

struct teller {
    pthread_t thread;
    const struct row *init;
    uint64_t plain;
};

static void *retell(void *argument) {
    const struct teller *teller = argument;
    for (uint64_t round = 0; round < 8; round++) {
        struct setting setting = {.options = option_sets, .garbage = round};
        REQUIRE(tell(teller->init, setting, 1).digest == teller->plain,
                "another thread changed it");
    }
    return NULL;
}

static void threads(const struct row *init) {
    struct teller tellers[THREADS];
    uint64_t plain = tell(init, plainly, UINT32_MAX).digest;
    for (struct teller *teller = tellers; teller < tellers + THREADS; teller++) {
        *teller = (struct teller){.init = init, .plain = plain};
        REQUIRE(pthread_create(&teller->thread, NULL, retell, teller) == 0, "no thread");
    }
    for (struct teller *teller = tellers; teller < tellers + THREADS; teller++)
        pthread_join(teller->thread, NULL);
}

#define CHECK(function, row) (session.check = #function, function(row))

static void check_row(const struct row *row) {
    CHECK(bad_arguments, row);
    if (row->role == INIT) {
        CHECK(pauses_and_garbage, row);
        CHECK(every_size, row);
        CHECK(wrong_kinds, row);
        CHECK(out_of_order, row);
        CHECK(reentry, row);
        CHECK(threads, row);
        CHECK(leftovers, row);
    }
}

/* Each row has a process of its own, so that one failure hides no other. */
static bool passes(const struct row *row) {
    pid_t child = fork();
    if (child == 0) {
        check_row(row);
        _Exit(0);
    }
    int status;
    return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}

int main(int argc, char **argv) {
    if (RUNNING_ON_VALGRIND) {
        EACH_ROW(row) {
            if (row->role == INIT)
                CHECK(uninitialised, row);
        }
        return 0;
    }
    size_t checked = 0, failed = 0;
    EACH_ROW(row) {
        if (argc > 1 && !strstr(row->name, argv[1]))
            continue;
        checked++;
        if (!passes(row)) {
            fprintf(stderr, "the row %s has failed\n", row->name);
            failed++;
        }
    }
    check_sizes_and_names();
    printf("%zu of %zu rows passed\n", checked - failed, checked);
    return checked == 0 || failed > 0;
}
