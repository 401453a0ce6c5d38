#include "maze.h"

enum { MOST_CELLS_ON_PATH = 128 };

static void run(void) {
    uint64_t space[TRYBACK_MAZE_ANY_WORDS(SIDE, SIDE)];
    tryback_search *search;
    uint8_t cells[CELLS];
    const tryback_maze maze = draw_maze(cells);
    tryback_cell path[MOST_CELLS_ON_PATH];
    size_t length;

    job_workspace(sizeof space);
    JOB_CHECK(JOB_CALL(tryback_maze_any_init(space, sizeof space, &maze, &search)) == TRYBACK_OK);
    JOB_CHECK(job_run(search) == TRYBACK_SOLUTION);
    JOB_CHECK(JOB_CALL(tryback_maze_any_solution(search, path, MOST_CELLS_ON_PATH, &length)) ==
              TRYBACK_OK);
    JOB_CHECK(joins_the_corners(path, length, 1));
}

const struct job job_maze_any = {
    .title = "Maze 16×16, any path",
    .run = run,
    .max_flash = 2560,
    .max_ram = 640,
    .fits_uno = true,
};
