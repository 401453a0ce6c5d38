/* Finds the shortest way through a maze in one call, makes a maze and backtracks through it, and
 * finds eight-way paths in a map that changes. */
#include <stdio.h>
#include <tryback.h>

enum { ROWS = 4, COLS = 4, CELLS = ROWS * COLS };

static int failed(tryback_status status) {
    fprintf(stderr, "maze: %s\n", tryback_status_str(status));
    return 1;
}

static tryback_status finish(tryback_search *search) {
    tryback_status status;
    while ((status = tryback_run(search, 100)) == TRYBACK_PAUSED)
        ; /* Firmware would feed its watchdog here. */
    return status;
}

static int shortest_path(void) {
    static const uint8_t cells[CELLS] = {
        1, 0, 0, 0, /* 1 is open */
        1, 1, 1, 1, /**/
        0, 0, 1, 0, /**/
        0, 1, 1, 1,
    };
    static uint64_t space[TRYBACK_MAZE_WORDS(ROWS, COLS, 0)];
    const tryback_maze maze = {.cells = cells, .rows = ROWS, .cols = COLS};
    tryback_cell path[CELLS];
    uint8_t matrix[CELLS] = {0};
    size_t length = 0;

    puts("What is the shortest path from the top left to the bottom right, if # is a wall?");
    tryback_status status = tryback_maze_solve(space, sizeof space, &maze, path, CELLS, &length);
    if (status == TRYBACK_SOLUTION)
        status = tryback_maze_matrix(path, length, ROWS, COLS, matrix, sizeof matrix);
    if (status != TRYBACK_OK)
        return failed(status);
    for (int i = 0; i < CELLS; i++)
        printf("%c%c", matrix[i] ? '*' : "#."[cells[i]], i % COLS == COLS - 1 ? '\n' : ' ');
    printf("The path, marked *, has %u cells.\n", (unsigned)length);
    return length == 7 ? 0 : 1;
}

static int any_path_in_a_new_maze(void) {
    static uint64_t digging[TRYBACK_MAZE_GENERATE_WORDS(ROWS, COLS)];
    static uint64_t space[TRYBACK_MAZE_ANY_WORDS(ROWS, COLS)];
    uint8_t walls[CELLS];
    const tryback_maze maze = {
        .cells = walls, .rows = ROWS, .cols = COLS, .flags = TRYBACK_MAZE_WALLS};
    tryback_search *search;
    tryback_cell path[CELLS];
    size_t length;

    puts("\nWhich cells, as (row,column), lead through a newly generated 4 by 4 maze?");
    tryback_status status =
        tryback_maze_generate_init(digging, sizeof digging, ROWS, COLS, 2027, 0, &search);
    if (status == TRYBACK_OK && (status = finish(search)) == TRYBACK_SOLUTION)
        status = tryback_maze_generate_solution(search, maze.flags, walls, sizeof walls, NULL);
    if (status == TRYBACK_OK)
        status = tryback_maze_any_init(space, sizeof space, &maze, &search);
    if (status != TRYBACK_OK || (status = finish(search)) != TRYBACK_SOLUTION)
        return failed(status);
    status = tryback_maze_any_solution(search, path, CELLS, &length);
    if (status != TRYBACK_OK)
        return failed(status);
    for (size_t i = 0; i < length; i++)
        printf("(%d,%d)%c", path[i].row, path[i].col, i + 1 == length ? '\n' : ' ');
    return path[length - 1].row == ROWS - 1 && path[length - 1].col == COLS - 1 ? 0 : 1;
}

static tryback_status length_across(tryback_search *map, double *length) {
    const tryback_cell start = {0, 0}, goal = {ROWS - 1, COLS - 1};
    tryback_cell path[CELLS];
    size_t count = 0;

    tryback_status status = tryback_maze_map_find(map, &start, &goal, 1, TRYBACK_MAZE_EIGHT_WAY);
    if (status == TRYBACK_OK && (status = finish(map)) == TRYBACK_SOLUTION)
        status = tryback_maze_map_path(map, path, CELLS, &count);
    return status == TRYBACK_OK ? tryback_maze_length(path, count, length) : status;
}

static int eight_way_paths(void) {
    static const uint8_t cells[CELLS] = {0};
    static uint64_t space[TRYBACK_MAZE_MAP_WORDS(ROWS, COLS)];
    const tryback_maze maze = {
        .cells = cells, .rows = ROWS, .cols = COLS, .flags = TRYBACK_MAZE_OPEN_ZERO};
    const tryback_cell obstacle = {1, 1};
    tryback_search *map;
    double before = 0, after = 0;

    puts("\nWith diagonal moves, how far apart are the corners of a 4 by 4 room?");
    tryback_status status = tryback_maze_map_init(space, sizeof space, &maze, &map);
    if (status == TRYBACK_OK)
        status = length_across(map, &before);
    if (status == TRYBACK_OK)
        status = tryback_maze_map_set(map, &obstacle, 1);
    if (status == TRYBACK_OK)
        status = length_across(map, &after);
    if (status != TRYBACK_OK)
        return failed(status);
    printf("The distance is %.3f, or %.3f once an obstacle is in the way.\n", before, after);
    return before < after ? 0 : 1;
}

int main(void) { return shortest_path() || any_path_in_a_new_maze() || eight_way_paths(); }
