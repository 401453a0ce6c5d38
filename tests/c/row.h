/* One row for each function of tryback.h, which calls it once with good arguments.
 *
 * A row gets its arguments from the makers below. So a check can spoil any one of them, a fuzzer
 * can vary them all, and each check is written once for the whole library. */
#ifndef ROW_H
#define ROW_H

#include <stdalign.h>
#include <stdbool.h>
#include <tryback.h>

/* What a handle holds. */
enum kind {
    NO_HANDLE,
    ANY_KIND,
    QUEENS,
    UNIQUE_QUEENS,
    COMPLETION,
    KNIGHT,
    TOUR,
    SHORTEST_PATH,
    ANY_PATH,
    ALL_PATHS,
    NEW_MAZE,
    MAZE_MAP,
    MOUSE,
    SUDOKU,
    HINTS,
    NEW_SUDOKU,
    ADDRESSES,
    COVER,
    OWN_PROBLEM,
    MODEL,
    /* From a _start. */
    SOLVER,
    /* A count or a batch, which has no functions of its own. */
    TALLY,
};

enum role {
    INIT,
    /* Works only after TRYBACK_SOLUTION. */
    AT_SOLUTION,
    /* Works from the search's one TRYBACK_SOLUTION on. */
    ONCE_MADE,
    /* Works only after TRYBACK_EXHAUSTED. */
    AT_END,
    ANY_TIME,
    /* Works only if the search has such a result, as some have at their end. */
    IF_KNOWN,
    /* Runs the search, and writes many solutions. */
    COLLECTS,
};

struct row {
    const char *name;
    tryback_status (*call)(void);
    enum role role;
    enum kind kind;
    /* Other kinds that it takes. */
    enum kind also[2];
    /* After an init, the calls that give its search something to do. */
    tryback_status (*then[3])(void);
};

/* Defines a row, whose body follows, and adds it to the table. */
#define ROW(function, ...)                                                                         \
    static tryback_status function(void);                                                          \
    __attribute__((constructor)) static void add_##function(void) {                                \
        add_row((struct row){.name = #function, .call = function, .role = __VA_ARGS__});           \
    }                                                                                              \
    static tryback_status function(void)
void add_row(struct row row);

/* What an array allows. */
enum { MAY_BE_NULL = 1, ANY_VALUES = 2, KEPT_BY_INIT = 4, WRITTEN_ON_ERROR = 8 };

/* A value that must be from `least` to `most`. */
uint32_t number(uint32_t usual, uint32_t least, uint32_t most);
uint8_t small_number(uint8_t usual, uint8_t least, uint8_t most);
/* A value, or the length of an array, that no range confines. */
uint32_t any(uint32_t usual);
/* Steps enough for a first solution, or few in a fuzzer. */
uint32_t budget(void);
/* The length of an array, which must be this one. */
size_t exactly(size_t length);
/* An option that only some searches take is TRYBACK_UNSUPPORTED in the others. */
const tryback_options *options(void);
tryback_search *handle(void);
/* A workspace in which an init has failed. */
const uint64_t *failed_workspace(void);
/* Lets a check call the library from inside a callback. */
void in_callback(void);

/* `count` items, which repeat those of `sample`. */
#define IN(sample, count, allows)                                                                  \
    input(sample, sizeof(sample), (count) * sizeof *(sample), alignof(__typeof__(*(sample))),      \
          allows)
#define IN_ONE(value) input_struct(&(value), sizeof(value), alignof(__typeof__(value)))
#define OUT(type, count, allows) (type *)output((count) * sizeof(type), alignof(type), allows)
#define OUT_ONE(type) OUT(type, 1, 0)
/* Two arguments: an output, and its capacity, which a check may lower. */
#define OUT_UP_TO(type, most) OUT(type, room(most), 0), room(most)
#define LENGTH OUT(size_t, 1, MAY_BE_NULL | WRITTEN_ON_ERROR)
/* The arguments of a _solutions function, for solutions of at most `longest` items. */
#define MANY(type, longest)                                                                        \
    handle(), budget(), OUT_UP_TO(type, 2 * (size_t)(longest)), OUT(uint32_t, 3, MAY_BE_NULL), 3,  \
        OUT(size_t, 1, WRITTEN_ON_ERROR)
/* Two arguments: a workspace and its size. */
#define SPACE(words) workspace(words), workspace_size(words)
#define SPACE_WITH(words) SPACE((words) + TRYBACK_OPTIONS_WORDS)
/* The last four arguments of a _start, whose solutions are lists of `type`. */
#define REQUEST(type, usually_wanted)                                                              \
    (set_item(sizeof(type), alignof(type)), number(usually_wanted, 0, TRYBACK_WANT_COUNT)),        \
        options(), LENGTH, new_handle()

/* Says what the solutions of a search from a _start are lists of. */
void set_item(size_t size, size_t align);
/* Room for `count` items of the solution of a search from a _start. */
void *out_items(size_t count);
const void *input(const void *sample, size_t sample_size, size_t size, size_t align, int allows);
const void *input_struct(const void *value, size_t size, size_t align);
void *output(size_t size, size_t align, int allows);
size_t room(size_t most);
uint64_t *workspace(size_t words);
size_t workspace_size(size_t words);
tryback_search **new_handle(void);

#endif
