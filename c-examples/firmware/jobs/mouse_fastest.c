#include "mouse_speed.h"

static tryback_mouse_advice at_once(tryback_search *mouse, tryback_mouse_pose pose) {
    tryback_mouse_advice advice;
    JOB_CHECK(JOB_CALL(tryback_mouse_explore_fastest(mouse, &pose, &advice)) == TRYBACK_SOLUTION);
    return advice;
}

static void run(void) {
    uint64_t space[TRYBACK_MOUSE_WORDS(SIDE, SIDE) + TRYBACK_MOUSE_SPEED_RUN_WORDS(SIDE, SIDE)];
    tryback_search *mouse = start_robot(space, sizeof space);
    uint32_t slowest = explore(mouse, &looped, at_once);
    plan_speed_run(mouse, &looped);
    job_report("slowest next move", slowest, 0);
}

const struct job job_mouse_fastest = {
    .title = "Mouse, 16×16, exploring until the fastest run is proven",
    .run = run,
};
