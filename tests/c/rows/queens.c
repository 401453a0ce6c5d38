#include "../row.h"

static const tryback_cell givens[] = {{0, 1}, {3, 7}, {5, 0}, {11, 4}};

ROW(queens_init, INIT, .kind = QUEENS) {
    uint32_t n = number(6, 1, 32);
    return tryback_queens_init(SPACE(tryback_queens_words(n)), n, new_handle());
}

ROW(queens_init_for_32, INIT, .kind = QUEENS) {
    return tryback_queens_init(SPACE(tryback_queens_words(32)), 17, new_handle());
}

ROW(queens_init_with, INIT, .kind = QUEENS) {
    uint32_t n = number(9, 1, 32);
    return tryback_queens_init_with(SPACE_WITH(tryback_queens_words(n)), n, options(),
                                    new_handle());
}

ROW(queens_solution, AT_SOLUTION, .kind = QUEENS) {
    return tryback_queens_solution(handle(), OUT_UP_TO(uint8_t, 32));
}

ROW(queens_solutions, COLLECTS, .kind = QUEENS, .also = {UNIQUE_QUEENS, COMPLETION}) {
    return tryback_queens_solutions(MANY(uint8_t, 32));
}

ROW(queens_place, ANY_TIME, .kind = NO_HANDLE) {
    uint32_t n = number(20, 1, UINT32_MAX), count = any(5);
    return tryback_queens_place(n, number(3, 0, 15), OUT(uint32_t, count, 0), count);
}

ROW(queens_unique_init, INIT, .kind = UNIQUE_QUEENS) {
    return tryback_queens_unique_init(SPACE(tryback_queens_unique_words()), number(7, 1, 32),
                                      new_handle());
}

ROW(queens_unique_init_with, INIT, .kind = UNIQUE_QUEENS) {
    return tryback_queens_unique_init_with(SPACE_WITH(tryback_queens_unique_words()),
                                           number(7, 1, 32), options(), new_handle());
}

ROW(queens_unique_solution, AT_SOLUTION, .kind = UNIQUE_QUEENS) {
    return tryback_queens_unique_solution(handle(), OUT_UP_TO(uint8_t, 32));
}

ROW(queens_completion_init, INIT, .kind = COMPLETION) {
    size_t count = any(2);
    return tryback_queens_completion_init(SPACE(tryback_queens_completion_words()),
                                          number(10, 1, 64), IN(givens, count, 0), count,
                                          new_handle());
}

ROW(queens_completion_init_with, INIT, .kind = COMPLETION) {
    size_t count = any(2);
    return tryback_queens_completion_init_with(SPACE_WITH(tryback_queens_completion_words()),
                                               number(9, 1, 64), IN(givens, count, 0), count,
                                               options(), new_handle());
}

ROW(queens_completion_solution, AT_SOLUTION, .kind = COMPLETION) {
    return tryback_queens_completion_solution(handle(), OUT_UP_TO(uint8_t, 64));
}

ROW(queens_count_init, INIT, .kind = TALLY) {
    return tryback_queens_count_init(SPACE(tryback_queens_count_words()), number(9, 1, 32), any(0),
                                     options(), new_handle());
}
