#include "knight.h"

static void run(void) {
    uint64_t space[TRYBACK_KNIGHT_WORDS(8, 8)];
    tryback_search *search;
    tryback_cell path[64];

    job_workspace(sizeof space);
    JOB_CHECK(JOB_CALL(tryback_knight_init(space, sizeof space, 8, 8, 7, 1, &search)) ==
              TRYBACK_OK);
    JOB_CHECK(job_run(search) == TRYBACK_SOLUTION);
    JOB_CHECK(JOB_CALL(tryback_knight_solution(search, path, 64, NULL)) == TRYBACK_OK);
    JOB_CHECK(path[0].row == 7 && path[0].col == 1 && is_a_tour(path));
}

const struct job job_knight = {
    .title = "Knight 8×8 from b1, by search",
    .run = run,
    .max_flash = 2816,
    .max_ram = 768,
    .fits_uno = true,
};
