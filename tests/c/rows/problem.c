/* A problem of callbacks: the ways to make a sum from ones, twos and threes. */
#include "../row.h"

enum { SUM = 6 };

struct sum {
    uint32_t total, terms;
};

static int32_t next_move(void *context, uint32_t depth, uint32_t *cursor, uint32_t *move) {
    (void)context, (void)depth;
    in_callback();
    *move = ++*cursor;
    return *move <= 3;
}

static int32_t judge(void *context) {
    const struct sum *sum = context;
    in_callback();
    return sum->total > SUM   ? TRYBACK_NODE_DEAD
           : sum->total < SUM ? TRYBACK_NODE_OPEN
                              : TRYBACK_NODE_SOLVED;
}

static int32_t apply(void *context, uint32_t depth, uint32_t move) {
    struct sum *sum = context;
    *sum = (struct sum){sum->total + move, depth + 1};
    return judge(sum);
}

static void undo(void *context, uint32_t depth, uint32_t move) {
    struct sum *sum = context;
    in_callback();
    *sum = (struct sum){sum->total - move, depth};
}

static uint64_t lower_bound(void *context) {
    in_callback();
    return ((const struct sum *)context)->terms;
}

static const tryback_problem problem = {next_move, apply, undo, judge, lower_bound};
static _Thread_local struct sum sum;

/* An init that is refused leaves the context of the search in progress alone. */
static tryback_status begun(tryback_status status) {
    if (status == TRYBACK_OK)
        sum = (struct sum){0};
    return status;
}

ROW(problem_init, INIT, .kind = OWN_PROBLEM) {
    return begun(tryback_problem_init(SPACE(tryback_problem_words(SUM)), IN_ONE(problem), &sum,
                                      new_handle()));
}

ROW(problem_init_with, INIT, .kind = OWN_PROBLEM) {
    return begun(tryback_problem_init_with(SPACE_WITH(tryback_problem_words(SUM)), IN_ONE(problem),
                                           &sum, options(), new_handle()));
}

ROW(problem_solution, AT_SOLUTION, .kind = OWN_PROBLEM) {
    return tryback_problem_solution(handle(), OUT_UP_TO(uint32_t, SUM), LENGTH);
}

ROW(problem_solutions, COLLECTS, .kind = OWN_PROBLEM) {
    return tryback_problem_solutions(MANY(uint32_t, SUM));
}
