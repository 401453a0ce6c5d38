/* A mouse for the mms simulator (github.com/mackorone/mms), which it talks to through standard
 * output and input. It proves the shortest route, drives home, and makes a speed run. The reset
 * button puts it back at the start, with its map.
 *
 * The goal is the middle of the maze, or the cells given as arguments: `mms-mouse 3,4 3,5`.
 */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tryback.h>

enum { MAX_SIDE = 32, MAX_CELLS = MAX_SIDE * MAX_SIDE };

static const tryback_mouse_pose start = {0, 0, TRYBACK_NORTH};
static tryback_mouse_pose pose;
static tryback_search *mouse;
static tryback_mouse_leg legs[MAX_CELLS];

static void fail(const char *cause) {
    fprintf(stderr, "mouse: %s\n", cause);
    exit(1);
}

static tryback_status check(tryback_status status) {
    if (status < 0)
        fail(tryback_status_str(status));
    if (status == TRYBACK_EXHAUSTED)
        fail("the goal cannot be reached");
    return status;
}

/* Sends a command, and returns its response. */
static const char *ask(const char *command) {
    static char response[32];
    if (puts(command) < 0 || fflush(stdout) != 0 || scanf("%31s", response) != 1)
        fail("the simulator has gone");
    return response;
}

static bool is_true(const char *command) { return strcmp(ask(command), "true") == 0; }

/* Reads the sensor that is `turns` right turns from straight ahead, and draws any wall. */
static uint8_t sensor(const char *command, int turns) {
    if (!is_true(command))
        return TRYBACK_MOUSE_OPEN;
    printf("setWall %d %d %c\n", pose.x, pose.y, "nesw"[(pose.heading + turns) % 4]);
    return TRYBACK_MOUSE_WALL;
}

static void turn_to(uint8_t heading) {
    while (pose.heading != heading) {
        bool left = (pose.heading + 3) % 4 == heading;
        ask(left ? "turnLeft" : "turnRight");
        pose.heading = (pose.heading + (left ? 3 : 1)) % 4;
    }
}

static void forward(int cells) {
    char command[32];
    snprintf(command, sizeof command, "moveForward %d", cells);
    if (strcmp(ask(command), "ack") != 0)
        fail("crashed into a wall");
    check(tryback_mouse_drove(mouse, &pose, (uint8_t)cells));
    pose.x += cells * ((pose.heading == TRYBACK_EAST) - (pose.heading == TRYBACK_WEST));
    pose.y += cells * ((pose.heading == TRYBACK_NORTH) - (pose.heading == TRYBACK_SOUTH));
}

static bool was_reset(void) {
    if (!is_true("wasReset"))
        return false;
    ask("ackReset");
    pose = start;
    return true;
}

/* Drives the first `count` legs, unless a reset comes first. Returns whether it drove them all. */
static bool drive_legs(size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (was_reset())
            return false;
        turn_to(legs[i].heading);
        forward(legs[i].cells);
    }
    return true;
}

/* Follows the advice on the way to `target`, or with NULL on exploring, to its end. */
static tryback_mouse_advice follow(const tryback_mouse_cell *target) {
    for (;;) {
        was_reset();
        uint8_t left = sensor("wallLeft", 3);
        uint8_t front = sensor("wallFront", 0);
        uint8_t right = sensor("wallRight", 1);
        check(tryback_mouse_sense(mouse, &pose, left, front, right));

        tryback_mouse_advice advice;
        check(target ? tryback_mouse_towards(mouse, &pose, target, 1, &advice)
                     : tryback_mouse_explore(mouse, &pose, &advice));
        if (advice.action == TRYBACK_MOUSE_ARRIVED || advice.action == TRYBACK_MOUSE_PROVEN)
            return advice;
        turn_to(advice.heading);
        size_t count;
        check(tryback_mouse_stretch(mouse, legs, MAX_CELLS, &count));
        drive_legs(count);
    }
}

/* Returns whether the run got to the goal without a reset. */
static bool speed_run(void) {
    /* The simulator scores 1 for a turn. It measures a straight in half steps, of which the first
     * two score 1 each and the others a half. So the first cell scores 2, and each later one 1. */
    const tryback_mouse_costs costs = {.straight = 2, .turn = 1, .run_up = 1, .cruise = 1};
    size_t count;
    check(tryback_mouse_plan(mouse, &pose, NULL, 0, &costs));
    check(tryback_run(mouse, UINT32_MAX));
    check(tryback_mouse_route(mouse, legs, MAX_CELLS, &count, NULL));
    return drive_legs(count);
}

static void set_goal(char **arguments, int count) {
    static tryback_mouse_cell cells[MAX_CELLS];
    for (int i = 0; i < count; i++) {
        unsigned x, y;
        char more;
        if (i == MAX_CELLS || sscanf(arguments[i], "%2u,%2u%c", &x, &y, &more) != 2)
            fail("write each cell of the goal as X,Y");
        cells[i] = (tryback_mouse_cell){(uint8_t)x, (uint8_t)y};
    }
    if (count > 0 && tryback_mouse_set_goal(mouse, cells, (size_t)count) != TRYBACK_OK)
        fail("the goal is outside the maze");
}

int main(int argc, char **argv) {
    static uint64_t space[TRYBACK_MOUSE_WORDS(MAX_SIDE, MAX_SIDE) +
                          TRYBACK_MOUSE_PLAN_WORDS(MAX_SIDE, MAX_SIDE)];
    uint32_t width = (uint32_t)strtoul(ask("mazeWidth"), NULL, 10);
    uint32_t height = (uint32_t)strtoul(ask("mazeHeight"), NULL, 10);
    if (tryback_mouse_init(space, sizeof space, width, height, &mouse) != TRYBACK_OK) {
        char cause[160];
        check(tryback_explain(space, cause, sizeof cause, NULL));
        fail(cause);
    }
    set_goal(argv + 1, argc - 1);

    pose = start;
    fprintf(stderr, "the shortest route has %d moves\n", follow(NULL).moves);
    follow(&(tryback_mouse_cell){start.x, start.y});
    while (!speed_run())
        ;
    return 0;
}
