/* A micromouse explores a small maze until its fastest run is proven, saves its map, and after a
 * reset plans that run. mms/ has a mouse for the mms simulator. */
#include <stdio.h>
#include <stdlib.h>
#include <tryback.h>

enum { WIDTH = 5, HEIGHT = 4 };

static const char *const maze[2 * HEIGHT + 1] = {
    "+-+-+-+-+-+", /* */
    "|       | |", /* */
    "+ +-+-+ + +", /* */
    "| | |  G  |", /* */
    "+ + + +-+ +", /* */
    "|     |   |", /* */
    "+ +-+-+ +-+", /* */
    "|S|       |", /* */
    "+-+-+-+-+-+",
};
static const tryback_mouse_cell goal = {3, 2};
static const int step_x[4] = {0, 1, 0, -1}, step_y[4] = {1, 0, -1, 0};

/* What a sensor sees that is `turns` right turns from straight ahead. */
static uint8_t sensor(tryback_mouse_pose pose, int turns) {
    int way = (pose.heading + turns) % 4;
    char side = maze[2 * (HEIGHT - pose.y) - 1 - step_y[way]][2 * pose.x + 1 + step_x[way]];
    return side == ' ' ? TRYBACK_MOUSE_OPEN : TRYBACK_MOUSE_WALL;
}

static void expect(tryback_status wanted, tryback_status status) {
    if (status != wanted) {
        fprintf(stderr, "mouse: %s\n", tryback_status_str(status));
        exit(1);
    }
}

static tryback_search *power_on(void) {
    static uint64_t
        space[TRYBACK_MOUSE_WORDS(WIDTH, HEIGHT) + TRYBACK_MOUSE_SPEED_RUN_WORDS(WIDTH, HEIGHT)];
    tryback_search *mouse;
    expect(TRYBACK_OK, tryback_mouse_init(space, sizeof space, WIDTH, HEIGHT, &mouse));
    expect(TRYBACK_OK, tryback_mouse_set_goal(mouse, &goal, 1));

    tryback_mouse_motion motion;
    expect(TRYBACK_OK, tryback_mouse_default_motion(&motion));
    motion.top_speed = 2000;
    expect(TRYBACK_OK, tryback_mouse_set_motion(mouse, &motion));
    return mouse;
}

int main(void) {
    const tryback_mouse_pose start = {0, 0, TRYBACK_NORTH};
    tryback_search *mouse = power_on();
    tryback_mouse_pose pose = start;
    tryback_mouse_advice advice;

    puts("A robot mouse explores this maze from S. How many moves is the shortest route to G?");
    for (size_t row = 0; row < sizeof maze / sizeof *maze; row++)
        puts(maze[row]);
    do {
        expect(TRYBACK_OK, tryback_mouse_sense(mouse, &pose, sensor(pose, 3), sensor(pose, 0),
                                               sensor(pose, 1)));
        expect(TRYBACK_SOLUTION, tryback_mouse_explore_fastest(mouse, &pose, &advice));
        pose.heading = advice.heading;
        if (advice.action == TRYBACK_MOUSE_GO) {
            pose.x += step_x[pose.heading];
            pose.y += step_y[pose.heading];
        }
    } while (advice.action != TRYBACK_MOUSE_PROVEN);
    printf("The shortest route has %d moves.\n", advice.moves);

    uint8_t eeprom[TRYBACK_MOUSE_SAVED_BYTES(WIDTH, HEIGHT)];
    expect(TRYBACK_OK, tryback_mouse_save(mouse, eeprom, sizeof eeprom, NULL));
    mouse = power_on();
    expect(TRYBACK_OK, tryback_mouse_load(mouse, eeprom, sizeof eeprom));

    /* A robot that turns on the spot plans by costs. */
    const tryback_mouse_costs costs = {.straight = 1, .turn = 3};
    tryback_mouse_leg legs[WIDTH * HEIGHT];
    size_t count;
    uint32_t cost;
    puts("\nIf a cell costs 1 and a turn costs 3, which known route is the cheapest?");
    expect(TRYBACK_OK, tryback_mouse_plan(mouse, &start, NULL, 0, &costs));
    expect(TRYBACK_SOLUTION, tryback_run(mouse, UINT32_MAX));
    expect(TRYBACK_OK, tryback_mouse_route(mouse, legs, sizeof legs / sizeof *legs, &count, &cost));
    printf("This one, in headings and cells, costs %u:", (unsigned)cost);
    for (size_t i = 0; i < count; i++)
        printf(" %c%d", "NESW"[legs[i].heading], legs[i].cells);
    printf("\n");

    /* A robot that drives smooth turns plans a speed run. */
    tryback_mouse_move moves[2 * WIDTH * HEIGHT];
    uint32_t milliseconds;
    puts("\nWith smooth turns and a top speed of 2 m/s, which run is the fastest?");
    expect(TRYBACK_OK, tryback_mouse_plan_speed_run(mouse, &start, NULL, 0));
    expect(TRYBACK_SOLUTION, tryback_run(mouse, UINT32_MAX));
    expect(TRYBACK_OK, tryback_mouse_speed_run(mouse, moves, sizeof moves / sizeof *moves, &count,
                                               &milliseconds));
    printf("This one takes %u ms:\n", (unsigned)milliseconds);
    for (size_t i = 0; i < count; i++) {
        const char *name = tryback_mouse_move_str(moves[i].kind);
        if (moves[i].turn == 0)
            printf("  go ahead %d steps (the move \"%s\")\n", moves[i].steps, name);
        else
            printf("  turn %s by %d degrees (the move \"%s\")\n",
                   moves[i].turn > 0 ? "right" : "left", 45 * abs(moves[i].turn), name);
    }
    return advice.moves == 5 && cost == 13 && milliseconds == 873 ? 0 : 1;
}
