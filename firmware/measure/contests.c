/* Plans the fastest run with diagonals in each maze that contests.py lists, knowing every wall. */
#include "job.h"

struct contest {
    uint8_t side, goal_count;
    uint32_t milliseconds;
    const tryback_mouse_cell *goal;
    const uint8_t *walls;
};
#include "contests.h"

/* Returns the instructions to plan the run and read its moves. */
static uint64_t plan(const struct contest *maze) {
    static uint64_t space[TRYBACK_MOUSE_WORDS(32, 32) + TRYBACK_MOUSE_SPEED_RUN_WORDS(32, 32)];
    static tryback_mouse_move moves[1024];
    const tryback_mouse_pose start = {0, 0, TRYBACK_NORTH};
    tryback_search *mouse;
    tryback_mouse_motion motion;
    uint32_t milliseconds;

    JOB_CHECK(tryback_mouse_init(space, sizeof space, maze->side, maze->side, &mouse) == 0);
    JOB_CHECK(tryback_mouse_set_goal(mouse, maze->goal, maze->goal_count) == 0);
    JOB_CHECK(tryback_mouse_set_walls(mouse, maze->walls, (size_t)maze->side * maze->side) == 0);
    JOB_CHECK(tryback_mouse_default_motion(&motion) == 0);
    JOB_CHECK(tryback_mouse_set_motion(mouse, &motion) == 0);

    uint64_t before = job_cost();
    JOB_CHECK(JOB_CALL(tryback_mouse_plan_speed_run(mouse, &start, NULL, 0)) == 0);
    JOB_CHECK(JOB_CALL(tryback_run(mouse, UINT32_MAX)) == TRYBACK_SOLUTION);
    JOB_CHECK(JOB_CALL(tryback_mouse_speed_run(mouse, moves, 1024, NULL, &milliseconds)) == 0);
    JOB_CHECK(milliseconds == maze->milliseconds);
    return job_cost() - before;
}

static void run(void) {
    if (!job_begin_figures())
        return;
    uint64_t total = 0, worst = 0;
    const size_t count = sizeof contests / sizeof *contests;
    for (size_t i = 0; i < count; i++) {
        uint64_t cost = plan(&contests[i]);
        total += cost;
        worst = cost > worst ? cost : worst;
    }
    job_report("mazes", count, 0);
    job_report("mean", total / count, contests[0].side == 16 ? 125000 : 0);
    job_report("worst", worst, 0);
}

const struct job job_contests = {.title = "Speed runs in contest mazes", .run = run};
