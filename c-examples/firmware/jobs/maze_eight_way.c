#include "maze.h"

/* Four moves take 61 cells. Diagonals save two in each of the first three rooms. */
enum { FEWEST_CELLS = 55 };

static void run(void) {
    uint64_t space[TRYBACK_MAZE_MAP_WORDS(SIDE, SIDE)];
    tryback_search *search;
    uint8_t cells[CELLS];
    tryback_maze maze = draw_maze(cells);
    tryback_cell path[FEWEST_CELLS];
    size_t length;

    maze.flags = TRYBACK_MAZE_EIGHT_WAY;
    job_workspace(sizeof space);
    JOB_CHECK(JOB_CALL(tryback_maze_map_init(space, sizeof space, &maze, &search)) == TRYBACK_OK);
    JOB_CHECK(job_run(search) == TRYBACK_SOLUTION);
    JOB_CHECK(JOB_CALL(tryback_maze_map_path(search, path, FEWEST_CELLS, &length)) == TRYBACK_OK);
    JOB_CHECK(length == FEWEST_CELLS && joins_the_corners(path, length, 2));
}

const struct job job_maze_eight_way = {
    .title = "Maze 16×16, shortest eight-way path",
    .run = run,
    .max_flash = 19400,
    .max_ram = 15000,
};
