#include "mouse_speed.h"

static void run(void) {
    /* It leaves a table of 672 entries, which is enough for any explored contest maze. */
    uint64_t space[344];
    plan_known_maze(space, sizeof space);
    job_report("the whole plan", job_cost(), JOB_ON_CORTEX_M4 ? 125000 : 0);
}

const struct job job_mouse_speed_run = {
    .title = "Mouse, 16×16, planning the fastest run with diagonals",
    .run = run,
    .max_ram = 3264,
};
