#include "maze.h"

enum { FEWEST_CELLS = 61 };

/* Init copies the maze, so its bytes can make way for the path. */
union shared {
    uint8_t cells[CELLS];
    tryback_cell path[FEWEST_CELLS];
};

static void run(void) {
    uint64_t space[TRYBACK_MAZE_WORDS(SIDE, SIDE, 0)];
    tryback_search *search;
    union shared io;
    const tryback_maze maze = draw_maze(io.cells);
    size_t length;

    job_workspace(sizeof space);
    JOB_CHECK(JOB_CALL(tryback_maze_init(space, sizeof space, &maze, &search)) == TRYBACK_OK);
    JOB_CHECK(job_run(search) == TRYBACK_SOLUTION);
    JOB_CHECK(JOB_CALL(tryback_maze_solution(search, io.path, FEWEST_CELLS, &length)) ==
              TRYBACK_OK);
    JOB_CHECK(length == FEWEST_CELLS && joins_the_corners(io.path, length, 1));
}

const struct job job_maze_shortest = {
    .title = "Maze 16×16, shortest path",
    .run = run,
    .max_flash = 9000,
    .max_ram = 1300,
};
