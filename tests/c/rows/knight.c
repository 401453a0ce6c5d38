#include "../row.h"

enum { LONGEST_TOUR = 1600 };

static uint32_t side(uint32_t usual) { return number(usual, 1, 65535); }

/* The first four arguments of several functions. */
struct start {
    uint32_t rows, cols, row, col;
};
#define START(at) (at).rows, (at).cols, (at).row, (at).col

static struct start start(uint32_t rows, uint32_t cols) {
    struct start at = {.rows = side(rows)};
    at.cols = side(cols);
    at.row = number(0, 0, at.rows - 1);
    at.col = number(0, 0, at.cols - 1);
    return at;
}

static tryback_knight_puzzle puzzle(void) {
    static const tryback_cell played[] = {{0, 0}, {1, 2}, {0, 4}, {2, 3}},
                              blocked[] = {{4, 5}, {4, 4}};
    tryback_knight_puzzle puzzle = {
        .rows = side(5), .cols = side(6), .played_count = any(3), .blocked_count = any(1)};
    puzzle.played = IN(played, puzzle.played_count, 0);
    puzzle.blocked = IN(blocked, puzzle.blocked_count, 0);
    puzzle.finish = number(TRYBACK_KNIGHT_ANYWHERE, 0, TRYBACK_KNIGHT_CLOSED);
    puzzle.end = (tryback_cell){any(0), any(0)};
    return puzzle;
}

ROW(knight_tour, ANY_TIME, .kind = NO_HANDLE) {
    struct start at = start(6, 7);
    return tryback_knight_tour(START(at), any(0), any(0), OUT_UP_TO(tryback_cell, LONGEST_TOUR));
}

ROW(knight_obstacle, ANY_TIME, .kind = NO_HANDLE) {
    struct start at = start(4, 4);
    return tryback_knight_obstacle(START(at), any(0), OUT_ONE(const char *));
}

ROW(knight_tour_init, INIT, .kind = TOUR) {
    struct start at = start(21, 30);
    return tryback_knight_tour_init(SPACE(tryback_knight_tour_words()), START(at), any(1), any(3),
                                    new_handle());
}

ROW(knight_tour_chunk, AT_SOLUTION, .kind = TOUR) {
    return tryback_knight_tour_chunk(handle(), OUT_UP_TO(tryback_cell, TRYBACK_KNIGHT_CHUNK),
                                     LENGTH);
}

ROW(knight_tour_chunks, COLLECTS, .kind = TOUR) {
    return tryback_knight_tour_chunks(MANY(tryback_cell, 2 * TRYBACK_KNIGHT_CHUNK));
}

ROW(knight_init, INIT, .kind = KNIGHT) {
    struct start at = start(5, 5);
    return tryback_knight_init(SPACE(tryback_knight_words(at.rows, at.cols)), START(at),
                               new_handle());
}

ROW(knight_init_with, INIT, .kind = KNIGHT) {
    struct start at = start(3, 7);
    return tryback_knight_init_with(SPACE_WITH(tryback_knight_words(at.rows, at.cols)), START(at),
                                    options(), new_handle());
}

ROW(knight_puzzle_init, INIT, .kind = KNIGHT) {
    tryback_knight_puzzle it = puzzle();
    return tryback_knight_puzzle_init(SPACE(tryback_knight_puzzle_words(it.rows, it.cols)),
                                      IN_ONE(it), new_handle());
}

ROW(knight_puzzle_init_with, INIT, .kind = KNIGHT) {
    tryback_knight_puzzle it = puzzle();
    return tryback_knight_puzzle_init_with(
        SPACE_WITH(tryback_knight_puzzle_words(it.rows, it.cols)), IN_ONE(it), options(),
        new_handle());
}

ROW(knight_solution, AT_SOLUTION, .kind = KNIGHT) {
    return tryback_knight_solution(handle(), OUT_UP_TO(tryback_cell, 100), LENGTH);
}

ROW(knight_solutions, COLLECTS, .kind = KNIGHT) {
    return tryback_knight_solutions(MANY(tryback_cell, 100));
}

ROW(knight_count_init, INIT, .kind = TALLY) {
    tryback_knight_puzzle it = puzzle();
    return tryback_knight_count_init(SPACE(tryback_knight_count_words()), IN_ONE(it), options(),
                                     new_handle());
}

ROW(knight_parse_square, ANY_TIME, .kind = NO_HANDLE) {
    size_t length = any(2);
    return tryback_knight_parse_square(side(8), side(8), IN("e4", length, 0), length,
                                       OUT_ONE(tryback_cell));
}

ROW(knight_name_square, ANY_TIME, .kind = NO_HANDLE) {
    struct start at = start(12, 30);
    return tryback_knight_name_square(START(at), OUT_UP_TO(char, 10));
}
