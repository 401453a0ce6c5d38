#define SIDE 32
#include "mouse_speed.h"

static void run(void) {
    uint64_t space[1400];
    plan_known_maze(space, sizeof space);
}

const struct job job_mouse_speed_run_32 = {
    .title = "Mouse, 32×32, planning the fastest run with diagonals",
    .run = run,
};
