#include "mouse.h"

static void run(void) {
    uint64_t space[TRYBACK_MOUSE_WORDS(SIDE, SIDE) + TRYBACK_MOUSE_PLAN_WORDS(SIDE, SIDE)];
    tryback_search *mouse;
    const tryback_mouse_costs costs = {.straight = 1, .turn = 3};
    tryback_mouse_pose pose = {0, 0, TRYBACK_NORTH};
    tryback_mouse_leg legs[40];
    size_t count;
    uint32_t cost, driven = 0;

    job_workspace(sizeof space);
    JOB_CHECK(JOB_CALL(tryback_mouse_init(space, sizeof space, SIDE, SIDE, &mouse)) == TRYBACK_OK);
    for (int cell = 0; cell < SIDE * SIDE; cell++)
        sense(mouse, &looped, (tryback_mouse_pose){cell % SIDE, cell / SIDE, TRYBACK_NORTH});

    JOB_CHECK(JOB_CALL(tryback_mouse_plan(mouse, &pose, NULL, 0, &costs)) == TRYBACK_OK);
    JOB_CHECK(job_run(mouse) == TRYBACK_SOLUTION);
    JOB_CHECK(JOB_CALL(tryback_mouse_route(mouse, legs, 40, &count, &cost)) == TRYBACK_OK);

    for (size_t i = 0; i < count; i++) {
        pose.heading = (pose.heading + legs[i].turn) & 3;
        for (int cell = 0; cell < legs[i].cells; cell++)
            drive(&looped, &pose);
        driven += legs[i].cells + costs.turn * (legs[i].turn < 0 ? 1 : legs[i].turn);
    }
    JOB_CHECK((pose.x == 7 || pose.x == 8) && (pose.y == 7 || pose.y == 8));
    JOB_CHECK(cost == driven && cost == looped.fastest);
}

const struct job job_mouse_plan = {
    .title = "Mouse, 16×16, taking in every wall and planning the cheapest route",
    .run = run,
    .max_ram = 1024,
    .fits_uno = true,
};
