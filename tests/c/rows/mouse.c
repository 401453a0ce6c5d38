#include "../row.h"

enum { MOST_CELLS = 32 * 32 };

static const tryback_mouse_cell targets[] = {{4, 3}, {3, 4}};

/* The size of the latest maze. */
static _Thread_local uint32_t width = 1, height = 1;

static const tryback_mouse_pose *pose(void) {
    tryback_mouse_pose pose = {small_number(0, 0, width - 1), small_number(0, 0, height - 1),
                               small_number(TRYBACK_NORTH, 0, TRYBACK_WEST)};
    return IN_ONE(pose);
}

static uint8_t reading(uint8_t usual) { return small_number(usual, 0, TRYBACK_MOUSE_WALL); }

ROW(mouse_set_start, ANY_TIME, .kind = MOUSE) {
    return tryback_mouse_set_start(handle(), IN(targets, 1, 0));
}

ROW(mouse_set_goal, ANY_TIME, .kind = MOUSE) {
    size_t count = any(2);
    return tryback_mouse_set_goal(handle(), IN(targets, count, 0), count);
}

ROW(mouse_sense, ANY_TIME, .kind = MOUSE) {
    return tryback_mouse_sense(handle(), pose(), reading(TRYBACK_MOUSE_WALL),
                               reading(TRYBACK_MOUSE_OPEN), reading(TRYBACK_MOUSE_WALL));
}

ROW(mouse_see, ANY_TIME, .kind = MOUSE) {
    return tryback_mouse_see(handle(), pose(), reading(TRYBACK_MOUSE_WALL));
}

ROW(mouse_drove, ANY_TIME, .kind = MOUSE) {
    tryback_mouse_pose home = {0, 0, TRYBACK_NORTH};
    return tryback_mouse_drove(handle(), IN_ONE(home), small_number(1, 0, height - 1));
}

ROW(mouse_side, ANY_TIME, .kind = MOUSE) {
    tryback_mouse_pose anywhere = {any(1), any(255), small_number(TRYBACK_EAST, 0, TRYBACK_WEST)};
    return tryback_mouse_side(handle(), IN_ONE(anywhere), OUT_ONE(uint8_t));
}

ROW(mouse_walls, ANY_TIME, .kind = MOUSE) {
    return tryback_mouse_walls(handle(), OUT_UP_TO(uint8_t, MOST_CELLS), LENGTH);
}

ROW(mouse_set_walls, ANY_TIME, .kind = MOUSE) {
    static const uint8_t cells[] = {0, 1, 0, 0, 2, 0, 0, 16, 0, 0, 0};
    size_t count = exactly((size_t)width * height);
    return tryback_mouse_set_walls(handle(), IN(cells, count, ANY_VALUES), count);
}

ROW(mouse_save, ANY_TIME, .kind = MOUSE) {
    return tryback_mouse_save(handle(),
                              OUT_UP_TO(uint8_t, TRYBACK_MOUSE_SAVED_BYTES(width, height)), LENGTH);
}

ROW(mouse_load, ANY_TIME, .kind = MOUSE) {
    uint64_t space[TRYBACK_MOUSE_WORDS(32, 32)];
    uint8_t saved[TRYBACK_MOUSE_SAVED_BYTES(32, 32)] = {0};
    tryback_search *other;
    tryback_mouse_init(space, sizeof space, width, height, &other);
    tryback_mouse_save(other, saved, sizeof saved, NULL);
    size_t count = TRYBACK_MOUSE_SAVED_BYTES(width, height);
    return tryback_mouse_load(handle(), IN(saved, count, 0), count);
}

ROW(mouse_explore, ANY_TIME, .kind = MOUSE) {
    return tryback_mouse_explore(handle(), pose(), OUT_ONE(tryback_mouse_advice));
}

ROW(mouse_towards, ANY_TIME, .kind = MOUSE) {
    size_t count = any(2);
    return tryback_mouse_towards(handle(), pose(), IN(targets, count, 0), count,
                                 OUT_ONE(tryback_mouse_advice));
}

ROW(mouse_ask_explore, ANY_TIME, .kind = MOUSE) {
    return tryback_mouse_ask_explore(handle(), pose());
}

ROW(mouse_ask_towards, ANY_TIME, .kind = MOUSE) {
    size_t count = any(2);
    return tryback_mouse_ask_towards(handle(), pose(), IN(targets, count, 0), count);
}

ROW(mouse_solution, AT_SOLUTION, .kind = MOUSE) {
    return tryback_mouse_solution(handle(), OUT_ONE(tryback_mouse_advice));
}

ROW(mouse_stretch, AT_SOLUTION, .kind = MOUSE) {
    return tryback_mouse_stretch(handle(), OUT_UP_TO(tryback_mouse_leg, 100), LENGTH);
}

ROW(mouse_distances, ANY_TIME, .kind = MOUSE) {
    size_t count = any(2);
    return tryback_mouse_distances(handle(), IN(targets, count, 0), count, any(0),
                                   OUT_UP_TO(uint16_t, MOST_CELLS), LENGTH);
}

ROW(mouse_plan, ANY_TIME, .kind = MOUSE) {
    size_t count = any(2);
    tryback_mouse_costs costs = {.turn = any(15), .run_up = any(2), .cruise = any(6)};
    costs.straight = 25 * small_number(4, 1, 40);
    return tryback_mouse_plan(handle(), pose(), IN(targets, count, 0), count, IN_ONE(costs));
}

ROW(mouse_route, AT_SOLUTION, .kind = MOUSE) {
    return tryback_mouse_route(handle(), OUT_UP_TO(tryback_mouse_leg, 100), LENGTH,
                               OUT(uint32_t, 1, MAY_BE_NULL));
}

static tryback_mouse_motion usual_motion(void) {
    tryback_mouse_motion motion;
    tryback_mouse_default_motion(&motion);
    return motion;
}

ROW(mouse_default_motion, ANY_TIME, .kind = NO_HANDLE) {
    return tryback_mouse_default_motion(OUT_ONE(tryback_mouse_motion));
}

ROW(mouse_set_motion, ANY_TIME, .kind = MOUSE) {
    tryback_mouse_motion motion = usual_motion();
    motion.diagonals = any(1);
    motion.turn_90 = 40 * small_number(10, 1, 250);
    return tryback_mouse_set_motion(handle(), IN_ONE(motion));
}

ROW(mouse_explain_motion, ANY_TIME, .kind = NO_HANDLE) {
    tryback_mouse_motion motion = usual_motion();
    motion.acceleration = 0;
    return tryback_mouse_explain_motion(IN_ONE(motion), OUT_UP_TO(char, 160), LENGTH);
}

ROW(mouse_explore_fastest, ANY_TIME, .kind = MOUSE) {
    return tryback_mouse_explore_fastest(handle(), pose(), OUT_ONE(tryback_mouse_advice));
}

ROW(mouse_ask_explore_fastest, ANY_TIME, .kind = MOUSE) {
    return tryback_mouse_ask_explore_fastest(handle(), pose());
}

ROW(mouse_plan_speed_run, ANY_TIME, .kind = MOUSE) {
    size_t count = any(2);
    return tryback_mouse_plan_speed_run(handle(), pose(), IN(targets, count, 0), count);
}

ROW(mouse_speed_run, AT_SOLUTION, .kind = MOUSE) {
    return tryback_mouse_speed_run(handle(), OUT_UP_TO(tryback_mouse_move, 100), LENGTH,
                                   OUT(uint32_t, 1, MAY_BE_NULL));
}

static tryback_status init(uint32_t usual_width, uint32_t usual_height) {
    uint32_t x = number(usual_width, 1, 32), y = number(usual_height, 1, 32);
    size_t words = tryback_mouse_words(x, y) + tryback_mouse_speed_run_words(x, y);
    tryback_status status = tryback_mouse_init(SPACE(words), x, y, new_handle());
    if (status == TRYBACK_OK) {
        width = x;
        height = y;
    }
    return status;
}

ROW(mouse_init, INIT, .kind = MOUSE, .then = {mouse_sense, mouse_ask_explore}) {
    return init(16, 16);
}

ROW(mouse_init_wide, INIT, .kind = MOUSE, .then = {mouse_set_walls, mouse_ask_towards}) {
    return init(20, 5);
}

ROW(mouse_init_for_plan, INIT, .kind = MOUSE, .then = {mouse_set_walls, mouse_plan}) {
    return init(6, 7);
}

ROW(mouse_init_tall_for_plan, INIT, .kind = MOUSE, .then = {mouse_set_walls, mouse_plan}) {
    return init(6, 17);
}

ROW(mouse_init_for_speed_run, INIT, .kind = MOUSE,
    .then = {mouse_set_walls, mouse_set_motion, mouse_plan_speed_run}) {
    return init(6, 7);
}

ROW(mouse_init_for_exploring_fastest, INIT, .kind = MOUSE,
    .then = {mouse_set_walls, mouse_set_motion, mouse_ask_explore_fastest}) {
    return init(5, 17);
}
