#include "../row.h"

/* A plain problem goes to the bit tables, and one with colours, counts and costs to the sets. */
static tryback_cover_problem problem(bool usually_rich) {
    static const uint32_t items[] = {0, 1, 2, 3, 0, 4, 1, 4, 2, 5, 3, 5, 0, 2, 1, 3, 0, 1, 2, 3};
    static const uint32_t ends[] = {2, 4, 6, 8, 10, 12, 14, 16, 17, 18, 19, 20};
    static const uint32_t colours[20] = {[5] = 1, [7] = 1, [9] = 1, [11] = 2};
    static const uint32_t counts[] = {1, 2, 1, 1, 0, 1, 1, 1}, costs[] = {5, 3, 4, 1, 2};
    tryback_cover_problem it = {.primary = any(4), .secondary = any(2), .options = any(12)};
    it.uses = it.options ? ends[(it.options - 1) % 12] : 0;
    it.items = IN(items, it.uses, 0);
    it.ends = IN(ends, it.options, 0);
    if (any(usually_rich) % 2)
        it.colours = IN(colours, it.uses, MAY_BE_NULL | ANY_VALUES);
    if (any(usually_rich) % 2)
        it.counts = IN(counts, 2 * (size_t)it.primary, MAY_BE_NULL | ANY_VALUES);
    if (any(usually_rich) % 2)
        it.costs = IN(costs, it.options, MAY_BE_NULL | ANY_VALUES);
    return it;
}

static size_t words(tryback_cover_problem it) {
    return tryback_cover_words(it.primary + it.secondary, it.options, it.uses);
}

static tryback_status init_with(tryback_cover_problem it) {
    return tryback_cover_init_with(SPACE_WITH(words(it)), IN_ONE(it), options(), new_handle());
}

ROW(cover_init, INIT, .kind = COVER) {
    tryback_cover_problem it = problem(false);
    return tryback_cover_init(SPACE(words(it)), IN_ONE(it), new_handle());
}

ROW(cover_init_with, INIT, .kind = COVER) { return init_with(problem(false)); }

ROW(cover_init_with_costs, INIT, .kind = COVER) { return init_with(problem(true)); }

ROW(cover_solution, AT_SOLUTION, .kind = COVER) {
    return tryback_cover_solution(handle(), OUT_UP_TO(uint32_t, 40), LENGTH,
                                  OUT(uint64_t, 1, MAY_BE_NULL));
}

ROW(cover_solutions, COLLECTS, .kind = COVER) {
    return tryback_cover_solutions(MANY(uint32_t, 40));
}
