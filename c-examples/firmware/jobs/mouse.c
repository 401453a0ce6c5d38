#include "mouse.h"

/* The longest route there is: one corridor that winds from the corner in to the middle. */
static void wind_spiral(struct maze *maze) {
    tryback_mouse_pose pose = {0, 0, TRYBACK_NORTH};
    for (int y = 0; y < SIDE; y++)
        maze->north[y] = maze->east[y] = UINT16_MAX;
    for (int leg = 0; leg < 2 * SIDE - 1; leg++, pose.heading = (pose.heading + 1) & 3) {
        for (int cells = SIDE - (leg ? (leg + 1) / 2 : 1); cells > 0; cells--) {
            int x = pose.x - (pose.heading == TRYBACK_WEST),
                y = pose.y - (pose.heading == TRYBACK_SOUTH);
            (pose.heading % 2 ? maze->east : maze->north)[y] &= ~(1U << x);
            drive(maze, &pose);
        }
    }
    maze->shortest = SIDE * SIDE - 4;
}

/* A depth-first maze whose walls were flipped at random, keeping each flip that gave the slowest
 * move more to do, until that was slower than in any contest maze. Its frontiers outgrow their
 * list. */
static const struct maze hard = {
    .north = {0x5b29, 0xd52a, 0xbbb2, 0x1f97, 0xf3ed, 0x1621, 0xb533, 0xe458, 0xda89, 0x2acc,
              0x7fbb, 0x3883, 0xb9a1, 0x3966, 0x7fe9, 0xffff},
    .east = {0x9b8a, 0xfbd2, 0xfde4, 0xfe10, 0xe92d, 0xec47, 0xd55a, 0xdef1, 0xb613, 0xd7de, 0xa510,
             0xfc4c, 0xc6bc, 0xd14a, 0xeed2, 0x85ea},
    .shortest = 44,
};

static tryback_mouse_advice at_once(tryback_search *mouse, tryback_mouse_pose pose) {
    tryback_mouse_advice advice;
    JOB_CHECK(JOB_CALL(tryback_mouse_explore(mouse, &pose, &advice)) == TRYBACK_SOLUTION);
    return advice;
}

static void run(void) {
    const uint32_t limit = JOB_ON_UNO ? 80000 : 0; /* 5 ms at 16 MHz */
    job_report("slowest next move", slowest_move(&looped, at_once), limit);
    if (!job_begin_figures())
        return;
    struct maze spiral;
    wind_spiral(&spiral);
    job_report("slowest next move in a spiral of 256 cells", slowest_move(&spiral, at_once), limit);
    job_report("slowest next move in a hard maze", slowest_move(&hard, at_once), limit);
}

const struct job job_mouse = {
    .title = "Mouse, 16×16, exploring until the shortest route is proven",
    .run = run,
    .max_ram = 512,
    .fits_uno = true,
};
