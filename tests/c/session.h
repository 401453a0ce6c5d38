/* What the checks and the fuzzer see: the table, and one thread's workspace and calls. */
#ifndef SESSION_H
#define SESSION_H

#include "row.h"

extern struct row rows[];
extern size_t row_count;
#define EACH_ROW(it) for (const struct row *it = rows; it < rows + row_count; it++)

/* The circumstances of a session. All zeros are the plainest. */
struct setting {
    /* Seeds what the workspace holds before init. 0 leaves zeros, and 1 sets every bit. */
    uint64_t garbage;
    /* Whether Valgrind is told that the workspace is uninitialised. */
    bool undefined;
    /* Words from a 64-byte boundary to the workspace. */
    size_t shift;
    /* Whether `size` replaces the stated size of the workspace. */
    bool resized;
    size_t size;
    /* These bytes lie over the start of that garbage. */
    const uint8_t *leftover;
    size_t leftover_size;
    const tryback_options *options;
    void (*in_callback)(void);
    /* If not NULL, these bytes choose every argument. */
    const uint8_t *tape, *tape_end;
};

struct session {
    struct setting setting;
    uint64_t *space;
    size_t stated_size;
    tryback_search *search;
    enum kind kind;
    bool took_options;
    /* After a _start, the layout of an item of a solution. */
    size_t item_size, item_align;
    /* A digest of every outcome and output so far. */
    uint64_t digest;
    /* For the report of a failure. */
    const char *check, *init, *call;
};
extern _Thread_local struct session session;

/* How one call goes wrong. All zeros spoil nothing. */
struct misuse {
    /* Which argument to spoil, from 1, and in which of its ways, from 0. */
    unsigned argument, way;
    /* How many items the outputs are short of the most that they could need. */
    size_t shortfall;
};

/* An expected status that stands for every error. */
enum { SOME_ERROR = INT32_MIN };

struct result {
    tryback_status status;
    /* Whether the argument had such a way to be spoiled, and the status that it then calls for. */
    bool spoiled;
    tryback_status expected;
    unsigned arguments;
    /* The capacity of the outputs, and what the call wrote to its `length`, or SIZE_MAX. */
    size_t capacity, length;
};

void begin(struct setting setting);
/* Makes a call, checks the memory around it, and adds what it gave, unless an error, to the digest.
 */
struct result misuse(const struct row *row, struct misuse how);
tryback_status call(const struct row *row);
/* Calls an init, and whatever follows it. */
tryback_status start(const struct row *init);
/* Checks the memory that the search has kept, and gives the digest with that added. */
uint64_t end(void);

/* Runs for `budget` steps, in slices of at most `slice`, or of random sizes if that is 0. */
tryback_status run_sliced(uint32_t budget, uint32_t slice);
tryback_stats stats(void);
bool takes(const struct row *row, enum kind kind);
void note(const void *bytes, size_t size);
/* The next byte of the tape, or 0 past its end. */
uint8_t draw(void);

#define REQUIRE(condition, ...) ((condition) ? (void)0 : fail(__VA_ARGS__))
__attribute__((format(printf, 1, 2))) _Noreturn void fail(const char *format, ...);

#endif
