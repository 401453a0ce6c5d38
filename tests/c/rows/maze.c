#include "../row.h"

enum {
    LONGEST_PATH = 200,
    BASIC_FLAGS = TRYBACK_MAZE_WALLS | TRYBACK_MAZE_RIGHT_DOWN | TRYBACK_MAZE_OPEN_ZERO,
    MAP_FLAGS = BASIC_FLAGS | TRYBACK_MAZE_EIGHT_WAY,
};

static const tryback_cell goals[] = {{4, 8}, {3, 9}};

static uint32_t side(uint32_t usual) { return number(usual, 1, 65535); }

static tryback_maze maze_without_goals(uint32_t flags, uint32_t allowed) {
    /* These are open and blocked cells, or cells with and without a wall above. */
    static const uint8_t cells[] = {1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 1, 0};
    tryback_maze maze = {.rows = side(5), .cols = side(11), .flags = number(flags, 0, allowed)};
    maze.cells = IN(cells, (size_t)maze.rows * maze.cols, 0);
    maze.start = (tryback_cell){any(0), any(0)};
    return maze;
}

static tryback_maze maze_taking(uint32_t flags, uint32_t allowed) {
    tryback_maze maze = maze_without_goals(flags, allowed);
    maze.goal_count = any(2);
    maze.goals = IN(goals, maze.goal_count, 0);
    return maze;
}

static tryback_maze maze(uint32_t flags) { return maze_taking(flags, BASIC_FLAGS); }

ROW(maze_restart, ANY_TIME, .kind = SHORTEST_PATH) {
    static const tryback_cell start[] = {{1, 0}};
    size_t count = any(1);
    return tryback_maze_restart(handle(), IN(start, 1, 0), IN(goals, count, 0), count,
                                number(0, 0, BASIC_FLAGS));
}

ROW(maze_init, INIT, .kind = SHORTEST_PATH) {
    tryback_maze it = maze(0);
    return tryback_maze_init(SPACE(tryback_maze_words(it.rows, it.cols, it.flags)), IN_ONE(it),
                             new_handle());
}

ROW(maze_init_with_walls, INIT, .kind = SHORTEST_PATH, .then = {maze_restart}) {
    tryback_maze it = maze(TRYBACK_MAZE_WALLS);
    return tryback_maze_init(SPACE(tryback_maze_words(it.rows, it.cols, it.flags)), IN_ONE(it),
                             new_handle());
}

ROW(maze_solution, AT_SOLUTION, .kind = SHORTEST_PATH) {
    return tryback_maze_solution(handle(), OUT_UP_TO(tryback_cell, LONGEST_PATH), LENGTH);
}

ROW(maze_solve, ANY_TIME, .kind = NO_HANDLE) {
    tryback_maze it = maze(0);
    return tryback_maze_solve(SPACE(tryback_maze_words(it.rows, it.cols, it.flags)), IN_ONE(it),
                              OUT_UP_TO(tryback_cell, LONGEST_PATH), LENGTH);
}

ROW(maze_matrix, ANY_TIME, .kind = NO_HANDLE) {
    size_t length = any(2);
    return tryback_maze_matrix(IN(goals, length, 0), length, side(5), side(11),
                               OUT_UP_TO(uint8_t, 200));
}

ROW(maze_length, ANY_TIME, .kind = NO_HANDLE) {
    size_t count = any(2);
    return tryback_maze_length(IN(goals, count, ANY_VALUES), count, OUT_ONE(double));
}

ROW(maze_inspect, ANY_TIME, .kind = NO_HANDLE) {
    /* The signs do not depend on the goals, so it accepts goals outside the maze. */
    tryback_maze it = maze_without_goals(0, MAP_FLAGS | TRYBACK_MAZE_ANY);
    it.goal_count = any(2);
    it.goals = IN(goals, it.goal_count, ANY_VALUES);
    return tryback_maze_inspect(IN_ONE(it), OUT_ONE(uint32_t));
}

ROW(maze_map_find, ANY_TIME, .kind = MAZE_MAP) {
    static const tryback_cell start[] = {{1, 0}};
    size_t count = any(1);
    return tryback_maze_map_find(handle(), IN(start, 1, 0), IN(goals, count, 0), count,
                                 number(0, 0, MAP_FLAGS));
}

ROW(maze_map_measure, ANY_TIME, .kind = MAZE_MAP) {
    size_t count = any(2);
    return tryback_maze_map_measure(handle(), IN(goals, count, 0), count,
                                    any(TRYBACK_MAZE_EIGHT_WAY));
}

ROW(maze_map_set, ANY_TIME, .kind = MAZE_MAP) {
    static const tryback_cell cell[] = {{2, 5}};
    tryback_search *search = handle();
    tryback_status status = tryback_maze_map_set(search, IN(cell, 1, 0), any(0));
    /* A change ends the query, and the checks go on to run one. */
    return status == TRYBACK_OK ? tryback_maze_map_measure(search, cell, 1, 0) : status;
}

ROW(maze_map_get, ANY_TIME, .kind = MAZE_MAP) {
    return tryback_maze_map_get(handle(), IN(goals, 1, 0), OUT_ONE(uint8_t));
}

ROW(maze_map_explain, ANY_TIME, .kind = MAZE_MAP) {
    tryback_search *search = handle();
    tryback_maze_map_set(search, NULL, 0);
    return tryback_maze_map_explain(search, OUT_UP_TO(char, 100), LENGTH);
}

static tryback_status map_init(uint32_t flags) {
    tryback_maze it = maze_taking(flags, MAP_FLAGS);
    return tryback_maze_map_init(SPACE(tryback_maze_map_words(it.rows, it.cols)), IN_ONE(it),
                                 new_handle());
}

ROW(maze_map_init, INIT, .kind = MAZE_MAP) { return map_init(TRYBACK_MAZE_EIGHT_WAY); }

ROW(maze_map_init_to_change, INIT, .kind = MAZE_MAP, .then = {maze_map_set, maze_map_find}) {
    return map_init(TRYBACK_MAZE_WALLS);
}

ROW(maze_map_init_to_measure, INIT, .kind = MAZE_MAP, .then = {maze_map_measure}) {
    return map_init(TRYBACK_MAZE_OPEN_ZERO);
}

ROW(maze_map_path, AT_SOLUTION, .kind = MAZE_MAP) {
    return tryback_maze_map_path(handle(), OUT_UP_TO(tryback_cell, LONGEST_PATH), LENGTH);
}

ROW(maze_map_distances, AT_SOLUTION, .kind = MAZE_MAP) {
    return tryback_maze_map_distances(handle(), OUT_UP_TO(double, 200));
}

ROW(maze_any_init, INIT, .kind = ANY_PATH) {
    tryback_maze it = maze(0);
    return tryback_maze_any_init(SPACE(tryback_maze_any_words(it.rows, it.cols)), IN_ONE(it),
                                 new_handle());
}

ROW(maze_any_init_with, INIT, .kind = ANY_PATH) {
    tryback_maze it = maze(TRYBACK_MAZE_WALLS);
    return tryback_maze_any_init_with(SPACE_WITH(tryback_maze_any_words(it.rows, it.cols)),
                                      IN_ONE(it), options(), new_handle());
}

ROW(maze_any_solution, AT_SOLUTION, .kind = ANY_PATH) {
    return tryback_maze_any_solution(handle(), OUT_UP_TO(tryback_cell, LONGEST_PATH), LENGTH);
}

ROW(maze_all_init, INIT, .kind = ALL_PATHS) {
    tryback_maze it = maze(0);
    return tryback_maze_all_init(SPACE(tryback_maze_all_words(it.rows, it.cols)), IN_ONE(it),
                                 new_handle());
}

ROW(maze_all_init_with, INIT, .kind = ALL_PATHS) {
    tryback_maze it = maze(TRYBACK_MAZE_RIGHT_DOWN);
    return tryback_maze_all_init_with(SPACE_WITH(tryback_maze_all_words(it.rows, it.cols)),
                                      IN_ONE(it), options(), new_handle());
}

ROW(maze_all_solution, AT_SOLUTION, .kind = ALL_PATHS) {
    return tryback_maze_all_solution(handle(), OUT_UP_TO(tryback_cell, LONGEST_PATH), LENGTH);
}

ROW(maze_all_solutions, COLLECTS, .kind = ALL_PATHS) {
    return tryback_maze_all_solutions(MANY(tryback_cell, LONGEST_PATH));
}

ROW(maze_right_down_count_init, INIT, .kind = TALLY) {
    tryback_maze it = maze(0);
    return tryback_maze_right_down_count_init(
        SPACE(tryback_maze_right_down_count_words(it.rows, it.cols)), IN_ONE(it), new_handle());
}

ROW(maze_generate_init, INIT, .kind = NEW_MAZE) {
    uint32_t rows = side(6), cols = side(7);
    return tryback_maze_generate_init(SPACE(tryback_maze_generate_words(rows, cols)), rows, cols,
                                      any(1), number(20, 0, 100), new_handle());
}

ROW(maze_generate_solution, ONCE_MADE, .kind = NEW_MAZE) {
    return tryback_maze_generate_solution(handle(), number(0, 0, TRYBACK_MAZE_WALLS),
                                          OUT_UP_TO(uint8_t, 400), LENGTH);
}
