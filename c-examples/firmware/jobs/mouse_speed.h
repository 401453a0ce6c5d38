/* What the jobs for speed runs share. */
#include "mouse.h"

static inline tryback_search *start_robot(uint64_t *space, size_t size) {
    tryback_search *mouse;
    tryback_mouse_motion motion;
    job_workspace(size);
    JOB_CHECK(tryback_mouse_init(space, size, SIDE, SIDE, &mouse) == TRYBACK_OK);
    JOB_CHECK(tryback_mouse_default_motion(&motion) == TRYBACK_OK);
    JOB_CHECK(tryback_mouse_set_motion(mouse, &motion) == TRYBACK_OK);
    return mouse;
}

/* Plans the fastest run and reads its moves. Only these calls count towards the job's cost. */
static inline void plan_speed_run(tryback_search *mouse, const struct maze *maze) {
    const tryback_mouse_pose start = {0, 0, TRYBACK_NORTH};
    tryback_mouse_move moves[4 * SIDE];
    size_t count;
    uint32_t milliseconds, total = 0;
    JOB_CHECK(JOB_CALL(tryback_mouse_plan_speed_run(mouse, &start, NULL, 0)) == TRYBACK_OK);
    JOB_CHECK(job_run(mouse) == TRYBACK_SOLUTION);
    JOB_CHECK(JOB_CALL(tryback_mouse_speed_run(mouse, moves, sizeof moves / sizeof *moves, &count,
                                               &milliseconds)) == TRYBACK_OK);
    for (size_t i = 0; i < count; i++)
        total += moves[i].milliseconds;
    JOB_CHECK(milliseconds == total && milliseconds == maze->milliseconds);
}

/* Takes in every wall, and plans in a workspace of this size. */
static inline void plan_known_maze(uint64_t *space, size_t size) {
    tryback_search *mouse = start_robot(space, size);
    for (int cell = 0; cell < SIDE * SIDE; cell++) {
        tryback_mouse_pose pose = {cell % SIDE, cell / SIDE, TRYBACK_NORTH};
        JOB_CHECK(tryback_mouse_sense(mouse, &pose, reading(&looped, pose, 3),
                                      reading(&looped, pose, 0),
                                      reading(&looped, pose, 1)) == TRYBACK_OK);
    }
    plan_speed_run(mouse, &looped);
}
