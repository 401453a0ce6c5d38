/* What the mouse's jobs share: a maze, and a robot with three sensors. */
#include "job.h"

/* A job may define it as 32. */
#ifndef SIDE
#define SIDE 16
#endif

#if SIDE == 16
typedef uint16_t maze_row;
#else
typedef uint32_t maze_row;
#endif

/* Bit x of row y is a wall on that side of (x, y). */
struct maze {
    maze_row north[SIDE], east[SIDE];
    /* From (0,0) to the middle: the fewest moves, the least cost if a turn costs 3, and the least
     * time with diagonals. */
    uint16_t shortest, fastest, milliseconds;
};

/* A random depth-first maze, with some more walls knocked out to make loops. */
static const struct maze looped = {
#if SIDE == 16
    .north = {0x76c8, 0x0e67, 0x3779, 0x43e0, 0x3238, 0x0b4e, 0x75ba, 0xb210, 0x590c, 0x5a12,
              0x27e8, 0x1e37, 0x38e2, 0x1572, 0x223c, 0xffff},
    .east = {0x8815, 0xd1aa, 0xe88a, 0xcc06, 0xcea7, 0xf453, 0x9668, 0xc545, 0xa6e7, 0xc6f1, 0xb0af,
             0xe84a, 0xe3cc, 0xe50d, 0xed42, 0xc881},
    .shortest = 34,
    .fastest = 109,
    .milliseconds = 5904,
#else
    .north = {0x6850f034, 0x1c82714a, 0x3a0486ac, 0x202755de, 0x1898c3c8, 0x47b1f1b4, 0xade2496c,
              0x4e8fd2d8, 0x83938fd4, 0x5e4d5e2a, 0x2ca05311, 0x43089cca, 0xa465a612, 0x43131f6d,
              0x683d8bfa, 0x30d8724c, 0x45a8113e, 0xca4dcca2, 0x361cb905, 0x888f0150, 0x593566e2,
              0x32820830, 0x6d692403, 0x1f15c01a, 0xe02281a0, 0x15951b56, 0x08cc95f9, 0x6fd80a3e,
              0x1c84340e, 0x2d1e11ca, 0x1b7568bc, 0xffffffff},
    .east = {0x82800485, 0xea7c8769, 0xe2b6c2da, 0xc529a930, 0xefe80c12, 0xeb050e57, 0xa82c8e49,
             0xd08a3293, 0xba342a2b, 0xb482b095, 0xd1a544ee, 0xaaff0576, 0x9c9b0955, 0x8b6234ca,
             0x92c24812, 0xc7235485, 0xcb17ce51, 0x9513b744, 0xa8b0237a, 0xd9e16ad7, 0xb350594a,
             0xe5629ca5, 0xc6dcfbee, 0xd1535ff4, 0xace53f6c, 0xab6af62a, 0xfa252415, 0xd2136a42,
             0xd133d5f0, 0xe960e698, 0xb2d1d331, 0x84044481},
    .milliseconds = 8529,
#endif
};

static const int8_t step_x[4] = {0, 1, 0, -1}, step_y[4] = {1, 0, -1, 0};

static inline bool is_wall(const struct maze *maze, tryback_mouse_pose pose, int quarters) {
    int heading = (pose.heading + quarters) & 3;
    int x = pose.x - (heading == TRYBACK_WEST), y = pose.y - (heading == TRYBACK_SOUTH);
    return x < 0 || y < 0 || ((heading % 2 ? maze->east : maze->north)[y] >> x & 1);
}

static inline uint8_t reading(const struct maze *maze, tryback_mouse_pose pose, int quarters) {
    return is_wall(maze, pose, quarters) ? TRYBACK_MOUSE_WALL : TRYBACK_MOUSE_OPEN;
}

static inline void sense(tryback_search *mouse, const struct maze *maze, tryback_mouse_pose pose) {
    uint8_t left = reading(maze, pose, 3), front = reading(maze, pose, 0),
            right = reading(maze, pose, 1);
    JOB_CHECK(JOB_CALL(tryback_mouse_sense(mouse, &pose, left, front, right)) == TRYBACK_OK);
}

static inline void drive(const struct maze *maze, tryback_mouse_pose *pose) {
    JOB_CHECK(!is_wall(maze, *pose, 0));
    pose->x += step_x[pose->heading];
    pose->y += step_y[pose->heading];
}

/* Asks for the next move. */
typedef tryback_mouse_advice adviser(tryback_search *mouse, tryback_mouse_pose pose);

/* Follows the advice until the route is proven. Returns the cost of the slowest next move. */
static inline uint32_t explore(tryback_search *mouse, const struct maze *maze, adviser *advise) {
    tryback_mouse_pose pose = {0, 0, TRYBACK_NORTH};
    tryback_mouse_advice advice;
    uint32_t slowest = 0;

    for (;;) {
        uint64_t before = job_cost();
        sense(mouse, maze, pose);
        advice = advise(mouse, pose);
        uint32_t cost = (uint32_t)(job_cost() - before);
        slowest = cost > slowest ? cost : slowest;
        if (advice.action == TRYBACK_MOUSE_PROVEN)
            break;
        pose.heading = advice.heading;
        if (advice.action == TRYBACK_MOUSE_GO)
            drive(maze, &pose);
    }
    JOB_CHECK(advice.moves == maze->shortest);
    return slowest;
}

/* The same with a new mouse that has no memory for plans. */
static inline uint32_t slowest_move(const struct maze *maze, adviser *advise) {
    uint64_t space[TRYBACK_MOUSE_WORDS(SIDE, SIDE)];
    tryback_search *mouse;
    job_workspace(sizeof space);
    JOB_CHECK(JOB_CALL(tryback_mouse_init(space, sizeof space, SIDE, SIDE, &mouse)) == TRYBACK_OK);
    return explore(mouse, maze, advise);
}
