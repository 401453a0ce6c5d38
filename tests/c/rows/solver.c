/* The _start functions, and the readers that they share. */
#include "../row.h"

enum { LONGEST = 100 };

ROW(queens_start, INIT, .kind = SOLVER) {
    static const tryback_cell givens[] = {{0, 1}};
    size_t count = any(1);
    return tryback_queens_start(SPACE(400), number(8, 1, 64), IN(givens, count, 0), count, any(0),
                                REQUEST(uint32_t, TRYBACK_WANT_ALL));
}

ROW(queens_start_one, INIT, .kind = SOLVER) {
    return tryback_queens_start(SPACE(400), any(9), NULL, 0, any(0),
                                REQUEST(uint32_t, TRYBACK_WANT_ONE));
}

static tryback_status start_knight(uint32_t rows, uint32_t cols, uint32_t usually_wanted) {
    tryback_knight_puzzle puzzle = {.rows = number(rows, 1, 65535)};
    puzzle.cols = number(cols, 1, 65535);
    return tryback_knight_start(SPACE(1200), IN_ONE(puzzle), REQUEST(tryback_cell, usually_wanted));
}

ROW(knight_start, INIT, .kind = SOLVER) { return start_knight(3, 4, TRYBACK_WANT_ALL); }

ROW(knight_start_one, INIT, .kind = SOLVER) { return start_knight(5, 6, TRYBACK_WANT_ONE); }

ROW(knight_start_count, INIT, .kind = SOLVER) { return start_knight(3, 4, TRYBACK_WANT_COUNT); }

static tryback_status start_maze(uint32_t flags, uint32_t usually_wanted) {
    static const uint8_t cells[] = {1, 1, 1, 1, 1, 0, 1};
    static const tryback_cell goals[] = {{3, 3}};
    tryback_maze maze = {.rows = number(4, 1, 65535), .goal_count = 1};
    maze.cols = number(4, 1, 65535);
    maze.flags = number(flags, 0, 2 * TRYBACK_MAZE_ANY - 1);
    maze.cells = IN(cells, (size_t)maze.rows * maze.cols, 0);
    maze.goals = IN(goals, 1, 0);
    return tryback_maze_start(SPACE(600), IN_ONE(maze), REQUEST(tryback_cell, usually_wanted));
}

ROW(maze_start, INIT, .kind = SOLVER) { return start_maze(0, TRYBACK_WANT_ALL); }

ROW(maze_start_one, INIT, .kind = SOLVER) { return start_maze(0, TRYBACK_WANT_ONE); }

ROW(maze_start_eight_way, INIT, .kind = SOLVER) {
    return start_maze(TRYBACK_MAZE_EIGHT_WAY, TRYBACK_WANT_ONE);
}

ROW(sudoku_start, INIT, .kind = SOLVER) {
    static const uint8_t grid[16] = {1, 2, 0, 0, 3};
    size_t length = exactly(sizeof grid);
    return tryback_sudoku_start(SPACE(600), 2, 2, IN(grid, length, 0), length,
                                REQUEST(uint8_t, TRYBACK_WANT_ALL));
}

ROW(sudoku_start_classic, INIT, .kind = SOLVER) {
    static const uint8_t grid[81] = {1, 2, 3, [40] = 5};
    size_t length = exactly(sizeof grid);
    return tryback_sudoku_start(SPACE(3800), 3, 3, IN(grid, length, 0), length,
                                REQUEST(uint8_t, TRYBACK_WANT_ONE));
}

static tryback_status start_ip(size_t usual_length) {
    static const char digits[] = "1010231255112551";
    size_t length = any(usual_length);
    return tryback_ip_start(SPACE(140), IN(digits, length, 0), length,
                            REQUEST(char, TRYBACK_WANT_ALL));
}

ROW(ip_start, INIT, .kind = SOLVER) { return start_ip(6); }

ROW(ip_start_too_short, INIT, .kind = SOLVER) { return start_ip(3); }

static tryback_status start_cover(uint32_t usually_wanted) {
    static const uint32_t items[] = {0, 1, 2, 0, 1, 2, 0, 1, 2}, ends[] = {2, 3, 4, 6, 9};
    static const uint32_t costs[] = {5, 3, 4, 1, 9};
    tryback_cover_problem it = {.primary = 3, .options = 5, .uses = 9};
    it.items = IN(items, it.uses, 0);
    it.ends = IN(ends, it.options, 0);
    it.costs = IN(costs, it.options, MAY_BE_NULL | ANY_VALUES);
    size_t words = TRYBACK_START_WORDS;
    uint64_t probe[TRYBACK_START_WORDS];
    tryback_search *search;
    const tryback_options best = {.flags = TRYBACK_MINIMIZE};
    const tryback_cover_problem usual = {
        .primary = 3, .options = 5, .uses = 9, .items = items, .ends = ends, .costs = costs};
    tryback_cover_start(probe, sizeof probe, &usual, usually_wanted, &best, &words, &search);
    return tryback_cover_start(SPACE(words), IN_ONE(it), REQUEST(uint32_t, usually_wanted));
}

ROW(cover_start, INIT, .kind = SOLVER) { return start_cover(TRYBACK_WANT_ALL); }

ROW(cover_start_best, INIT, .kind = SOLVER) { return start_cover(TRYBACK_WANT_ONE); }

ROW(cover_conflict_start, INIT, .kind = SOLVER) {
    static const uint32_t items[] = {0, 1, 1, 2, 0, 2, 3}, ends[] = {2, 4, 6, 7};
    const tryback_cover_problem usual = {
        .primary = 4, .options = 4, .uses = 7, .items = items, .ends = ends};
    size_t words = TRYBACK_START_WORDS;
    uint64_t probe[TRYBACK_START_WORDS];
    tryback_search *search;
    tryback_cover_conflict_start(probe, sizeof probe, &usual, NULL, &words, &search);
    tryback_cover_problem it = usual;
    it.items = IN(items, it.uses, 0);
    it.ends = IN(ends, it.options, 0);
    set_item(sizeof(uint32_t), alignof(uint32_t));
    return tryback_cover_conflict_start(SPACE(words), IN_ONE(it), options(), LENGTH, new_handle());
}

ROW(solution, AT_SOLUTION, .kind = SOLVER) {
    return tryback_solution(handle(), out_items(room(LONGEST)), room(LONGEST), LENGTH);
}

ROW(solutions, COLLECTS, .kind = SOLVER) {
    return tryback_solutions(handle(), budget(), out_items(room(LONGEST)), room(LONGEST),
                             OUT(uint32_t, 3, MAY_BE_NULL), 3, OUT(size_t, 1, WRITTEN_ON_ERROR));
}

ROW(get_cost, IF_KNOWN, .kind = SOLVER) { return tryback_get_cost(handle(), OUT_ONE(int64_t)); }

ROW(get_proven_bound, IF_KNOWN, .kind = SOLVER) {
    return tryback_get_proven_bound(handle(), OUT_ONE(int64_t));
}

ROW(get_reason, IF_KNOWN, .kind = SOLVER) {
    return tryback_get_reason(handle(), OUT_UP_TO(char, 160), LENGTH);
}
