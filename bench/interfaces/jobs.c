/* The jobs of bench/run through the C library. That program describes the arguments. */
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <tryback.h>

/* Room for the largest case. Pages that a job does not touch cost it nothing. */
enum { MOST = 1 << 26 };
static char text[MOST];
static uint64_t space[2L * MOST], compiled[MOST / 4];
static double distances[MOST / 16];
static uint8_t cells[MOST], results[MOST];
static uint32_t numbers[MOST / 2], items[MOST / 16], ends[MOST / 16], costs[MOST / 16];
static tryback_cell path[MOST / 2];

static const char *job;
static uint32_t n;
/* Lines in the text, and bytes in its first, with the line's end. */
static size_t lines, stride, length;
static tryback_search *search;

#define SPACE space, sizeof space
#define INTO(array) (array), sizeof(array) / sizeof *(array)

static int is(const char *prefix) { return strncmp(job, prefix, strlen(prefix)) == 0; }

static tryback_status check(tryback_status status) {
    if (status < 0) {
        fprintf(stderr, "%s: %s\n", job, tryback_status_str(status));
        exit(1);
    }
    return status;
}

static int next(void) {
    tryback_status status;
    while ((status = check(tryback_run(search, UINT32_MAX))) == TRYBACK_PAUSED)
        ;
    return status == TRYBACK_SOLUTION;
}

static uint64_t count(tryback_status init, uint64_t limit) {
    tryback_stats stats;
    check(init);
    while (check(tryback_run_counting(search, UINT32_MAX, limit)) == TRYBACK_PAUSED)
        ;
    check(tryback_get_stats(search, &stats));
    return stats.solutions;
}

typedef tryback_status read_board(const tryback_search *, uint8_t *, size_t);
typedef tryback_status read_path(const tryback_search *, tryback_cell *, size_t, size_t *);

static uint64_t boards(tryback_status init, read_board *read) {
    uint64_t total = 0;
    for (check(init); next(); total += (uint64_t)results[0] * results[1])
        check(read(search, results, n));
    return total;
}

static uint64_t paths(tryback_status init, read_path *read, uint64_t most) {
    uint64_t total = 0;
    for (check(init); most-- && next(); total += length + path[length / 2].col)
        check(read(search, INTO(path), &length));
    return total;
}

/* Adds up the items of the last solution of a search from a `_start` function. */
static uint64_t last_solution(tryback_status start) {
    uint64_t total = 0;
    for (check(start), length = 0; next();)
        check(tryback_solution(search, INTO(numbers), &length));
    for (size_t i = 0; i < length; i++)
        total += numbers[i];
    return total;
}

static uint64_t least_cost(tryback_status start) {
    int64_t cost;
    last_solution(start);
    check(tryback_get_cost(search, &cost));
    return cost;
}

static uint64_t queens(void) {
    if (is("queens-place"))
        return check(tryback_queens_place(n, 0, numbers, n)), numbers[n - 1];
    if (is("queens-all"))
        return boards(tryback_queens_init(SPACE, n, &search), tryback_queens_solution);
    if (is("queens-unique"))
        return boards(tryback_queens_unique_init(SPACE, n, &search),
                      tryback_queens_unique_solution);
    if (is("queens-given"))
        return count(tryback_queens_completion_init(SPACE, n, &(tryback_cell){0, 3}, 1, &search),
                     UINT64_MAX);
    const tryback_options shard = {.seed = 7, .shard_index = 1, .shard_count = 3};
    if (is("queens-shard"))
        return count(tryback_queens_completion_init_with(SPACE, n, &(tryback_cell){0, 3}, 1, &shard,
                                                         &search),
                     UINT64_MAX);
    if (is("queens-count"))
        return count(tryback_queens_count_init(SPACE, n, 0, NULL, &search), UINT64_MAX);
    uint64_t events = 0;
    tryback_event chunk[256];
    size_t length;
    check(tryback_queens_init_with(SPACE, n, &(tryback_options){0}, &search));
    while (check(tryback_trace(search, chunk, 256, &length)) != TRYBACK_EXHAUSTED)
        events += length;
    return events;
}

static uint64_t knight(void) {
    static const tryback_cell played[] = {{0, 0}, {1, 2}, {3, 3}};
    const tryback_knight_puzzle board = {.rows = 6, .cols = n},
                                game = {.rows = n,
                                        .cols = n,
                                        .played = played,
                                        .played_count = 3,
                                        .finish = TRYBACK_KNIGHT_CLOSED};
    if (is("knight-tour"))
        return check(tryback_knight_tour(n, n, 0, 0, 0, 0, INTO(path))), path[n * n - 1].col;
    if (is("knight-stream")) {
        for (check(tryback_knight_tour_init(SPACE, n, n, 0, 0, 0, 0, &search)); next();)
            check(tryback_knight_tour_chunk(search, INTO(path), &length));
        return path[length - 1].col;
    }
    if (is("knight-all"))
        return paths(tryback_knight_init(SPACE, 5, n, 0, 0, &search), tryback_knight_solution,
                     UINT64_MAX);
    if (is("knight-game"))
        return paths(tryback_knight_puzzle_init(SPACE, &game, &search), tryback_knight_solution, 1);
    return count(tryback_knight_count_init(SPACE, &board, NULL, &search), UINT64_MAX);
}

static uint64_t map(const tryback_maze *grid) {
    double total = 0;
    check(tryback_maze_map_init(SPACE, grid, &search));
    if (is("maze-eight-way"))
        return paths(tryback_maze_map_find(search, &grid->start, NULL, 0, TRYBACK_MAZE_EIGHT_WAY),
                     tryback_maze_map_path, 1);
    check(tryback_maze_map_measure(search, &(tryback_cell){0, 0}, 1, 0));
    next();
    check(tryback_maze_map_distances(search, INTO(distances)));
    for (size_t col = 0; col < lines; col++)
        total += isfinite(distances[col]) ? distances[col] : 0;
    return (uint64_t)total;
}

static uint64_t maze(void) {
    const uint32_t flags = is("maze-right-down") ? TRYBACK_MAZE_RIGHT_DOWN : 0;
    const tryback_maze grid = {.cells = cells, .rows = lines, .cols = lines, .flags = flags};
    if (is("maze-shortest"))
        return paths(tryback_maze_init(SPACE, &grid, &search), tryback_maze_solution, 1);
    if (is("maze-eight-way") || is("maze-distances"))
        return map(&grid);
    if (is("maze-any"))
        return paths(tryback_maze_any_init(SPACE, &grid, &search), tryback_maze_any_solution, 1);
    if (is("maze-all"))
        return paths(tryback_maze_all_init(SPACE, &grid, &search), tryback_maze_all_solution, n);
    if (flags)
        return count(tryback_maze_right_down_count_init(SPACE, &grid, &search), UINT64_MAX);
    if (is("maze-count"))
        return count(tryback_maze_all_init(SPACE, &grid, &search), n);
    uint64_t open = 0;
    count(tryback_maze_generate_init(SPACE, n, n, 1, 10, &search), 1);
    check(tryback_maze_generate_solution(search, 0, INTO(results), NULL));
    for (uint32_t side = 2 * n - 1, col = 0; col < side; col++)
        open += results[(n - 1) * side + col];
    return open;
}

static const int step_x[4] = {0, 1, 0, -1}, step_y[4] = {1, 0, -1, 0};

static uint8_t sensor(tryback_mouse_pose pose, int turns) {
    int way = (pose.heading + turns) % 4;
    size_t row = 2 * (n - pose.y) - 1 - step_y[way], col = 4 * pose.x + 2 + 2 * step_x[way];
    return text[row * stride + col] == ' ' ? TRYBACK_MOUSE_OPEN : TRYBACK_MOUSE_WALL;
}

static uint64_t mouse(void) {
    const tryback_mouse_pose start = {0, 0, TRYBACK_NORTH};
    tryback_mouse_pose pose = start;
    tryback_mouse_advice advice;
    check(tryback_mouse_init(SPACE, n, n, &search));
    const int fastest = is("mouse-speed-run");
    if (fastest) {
        tryback_mouse_motion motion;
        check(tryback_mouse_default_motion(&motion));
        check(tryback_mouse_set_motion(search, &motion));
    }
    do {
        check(
            tryback_mouse_sense(search, &pose, sensor(pose, 3), sensor(pose, 0), sensor(pose, 1)));
        if (check((fastest ? tryback_mouse_explore_fastest
                           : tryback_mouse_explore)(search, &pose, &advice)) != TRYBACK_SOLUTION)
            return 0;
        pose.heading = advice.heading;
        if (advice.action == TRYBACK_MOUSE_GO) {
            pose.x += step_x[pose.heading];
            pose.y += step_y[pose.heading];
        }
    } while (advice.action != TRYBACK_MOUSE_PROVEN);

    tryback_mouse_leg legs[32 * 32];
    tryback_mouse_move moves[32 * 32];
    uint32_t cost;
    if (fastest) {
        check(tryback_mouse_plan_speed_run(search, &start, NULL, 0));
        next();
        check(tryback_mouse_speed_run(search, INTO(moves), &length, &cost));
        return cost;
    }
    check(tryback_mouse_plan(search, &start, NULL, 0,
                             &(tryback_mouse_costs){.straight = 1, .turn = 3}));
    next();
    check(tryback_mouse_route(search, INTO(legs), &length, &cost));
    return advice.moves + cost;
}

static uint64_t solve(const uint8_t *puzzle, size_t size, uint64_t most) {
    uint64_t total = 0;
    check(size == 81 ? tryback_sudoku_init(SPACE, puzzle, size, &search)
                     : tryback_sudoku_sized_init(SPACE, 4, 4, puzzle, size, &search));
    for (; most-- && next(); total += results[0])
        check(tryback_sudoku_solution(search, results, size));
    return total;
}

static uint64_t play(const uint8_t *puzzle, int hints) {
    tryback_sudoku_candidate effects[9 * 81];
    tryback_sudoku_grade grade;
    uint64_t total = 0;
    check(tryback_sudoku_hints_init(SPACE, puzzle, NULL, NULL, 81, &search));
    for (; hints && next(); total += length)
        check(tryback_sudoku_hints_effects(search, INTO(effects), &length));
    count(TRYBACK_OK, UINT64_MAX);
    check(tryback_sudoku_hints_grade(search, &grade));
    return hints ? total : grade.tenths;
}

static uint64_t generate(void) {
    uint64_t blanks = 0;
    char *at = text;
    for (size_t line = 0; line < lines; line++) {
        const tryback_sudoku_recipe recipe = {.seed = strtoull(at, &at, 10)};
        count(tryback_sudoku_generate_init(SPACE, &recipe, &search), 1);
        check(tryback_sudoku_generate_solution(search, results, NULL, 81));
        for (int cell = 0; cell < 81; cell++)
            blanks += results[cell] == 0;
    }
    return blanks;
}

static uint64_t sudoku(void) {
    const int batch = is("sudoku-batch"), all = is("sudoku-all"), counts = is("sudoku-count"),
              hints = is("sudoku-hints"), grade = is("sudoku-grade");
    uint64_t total = 0;
    if (batch)
        count(tryback_sudoku_batch_init(SPACE, cells, lines, 2, numbers, results, NULL, &search),
              UINT64_MAX);
    for (size_t size = stride - 1, at = 0; at < lines * size; at += size) {
        if (batch)
            total += results[at];
        else if (counts)
            total += count(tryback_sudoku_init(SPACE, cells + at, size, &search), UINT64_MAX);
        else if (hints || grade)
            total += play(cells + at, hints);
        else
            total += solve(cells + at, size, all ? UINT64_MAX : 1);
    }
    return total;
}

static uint64_t ip(void) {
    char addresses[TRYBACK_IP_MAX_ADDRESSES][TRYBACK_IP_SIZE];
    uint64_t total = 0;
    for (const char *line = text, *end; (end = strchr(line, '\n')); line = end + 1, total += length)
        check(tryback_ip_restore(line, end - line, INTO(addresses), &length));
    return total;
}

static uint64_t ip_batch(void) {
    uint64_t dots = 0;
    for (size_t at = 0, size = strlen(text), read; at < size; at += read) {
        check(tryback_ip_batch(text + at, size - at, (char *)results, 1 << 16, &read, &length));
        for (size_t i = 0; i < length; i++)
            dots += results[i] == '.';
    }
    return dots / 3;
}

/* The orders of `n` numbers in which no two neighbours differ by 1. The context has those in use.
 */
static int32_t next_number(void *used, uint32_t depth, uint32_t *from, uint32_t *number) {
    (void)depth;
    while (*from < n && *(uint32_t *)used >> *from & 1)
        ++*from;
    return (*number = (*from)++) < n;
}

static void toggle_number(void *used, uint32_t depth, uint32_t number) {
    *(uint32_t *)used ^= 1u << number;
    numbers[depth] = number;
}

static int32_t place_number(void *used, uint32_t depth, uint32_t number) {
    toggle_number(used, depth, number);
    if (depth > 0 && abs((int)numbers[depth - 1] - (int)number) == 1)
        return TRYBACK_NODE_DEAD;
    return depth + 1 == n ? TRYBACK_NODE_SOLVED : TRYBACK_NODE_OPEN;
}

static uint64_t own(void) {
    const tryback_problem problem = {
        .next_move = next_number, .apply = place_number, .undo = toggle_number};
    uint32_t used = 0;
    return count(tryback_problem_init(SPACE, &problem, &used, &search), UINT64_MAX);
}

static uint64_t cover(void) {
    const int cheapest = is("cover-cheapest");
    const tryback_cover_problem problem = {.primary = 6 * n,
                                           .options = lines - 1,
                                           .uses = 2 * (lines - 1),
                                           .items = items,
                                           .ends = ends,
                                           .costs = cheapest ? costs : NULL};
    if (is("cover-conflict"))
        return last_solution(tryback_cover_conflict_start(SPACE, &problem, NULL, NULL, &search));
    const uint32_t wanted = is("cover-all")     ? TRYBACK_WANT_ALL
                            : is("cover-count") ? TRYBACK_WANT_COUNT
                                                : TRYBACK_WANT_ONE;
    const tryback_status start = tryback_cover_start(SPACE, &problem, wanted, NULL, NULL, &search);
    if (wanted == TRYBACK_WANT_COUNT)
        return count(start, UINT64_MAX);
    if (wanted == TRYBACK_WANT_ONE)
        return cheapest ? least_cost(start) : last_solution(start);
    uint64_t total = 0;
    for (check(start); next();) {
        check(tryback_solution(search, INTO(numbers), &length));
        for (size_t i = 0; i < length; i++)
            total += numbers[i];
    }
    return total;
}

/* Gives each cell one of three colours, so that the two cells of each pair differ. */
static uint64_t colouring(void) {
    static tryback_expr colours[MOST / 64];
    static int32_t weights[MOST / 64];
    tryback_search *b;
    tryback_model model;
    check(tryback_builder_init(SPACE, &b));
    for (uint32_t cell = 0; cell < 6 * n; cell++) {
        colours[cell] = tryback_int(b, 0, 2);
        weights[cell] = (int32_t)(cell % 7 + 1);
    }
    for (const uint32_t *pair = items; pair < items + 2 * (lines - 1); pair += 2)
        tryback_require(b, tryback_binary(b, colours[pair[0]], TRYBACK_OP_NE, colours[pair[1]]),
                        NULL);
    if (is("model-best")) {
        const size_t terms = (size_t)6 * n;
        const tryback_expr cost = tryback_node(b, TRYBACK_OP_SUM, colours, terms, weights, terms);
        tryback_node(b, TRYBACK_OP_MINIMIZE, &cost, 1, NULL, 0);
    }
    size_t own_words;
    check(tryback_builder_words(b, &own_words, &length));
    check(tryback_model_compile(compiled, 8 * length, b, &model));
    const uint32_t wanted = is("model-count") ? TRYBACK_WANT_COUNT : TRYBACK_WANT_ONE;
    const tryback_status start =
        tryback_model_start(SPACE, &model, NULL, wanted, NULL, NULL, &search);
    if (wanted == TRYBACK_WANT_COUNT)
        return count(start, UINT64_MAX);
    return is("model-best") ? least_cost(start) : last_solution(start);
}

static void read_input(void) {
    const char *const end = text + fread(text, 1, sizeof text - 1, stdin);
    const int is_grid = is("maze") || is("sudoku"), has_pairs = is("cover") || is("model");
    uint8_t *cell = cells;
    stride = strcspn(text, "\n") + 1;
    for (char *line = text; line < end; line += length + 1, lines++) {
        length = strcspn(line, "\n");
        if (is_grid) {
            check(tryback_sudoku_from_text(line, length, cell));
            cell += length;
        } else if (has_pairs && lines > 0) {
            char *at = line;
            items[2 * lines - 2] = strtoul(at, &at, 10);
            items[2 * lines - 1] = strtoul(at, &at, 10);
            ends[lines - 1] = 2 * lines;
            costs[lines - 1] = *at == ' ' ? strtoul(at + 2, NULL, 10) : 0;
        }
    }
}

static double now(void) {
    struct timespec time;
    timespec_get(&time, TIME_UTC);
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

int main(int argc, char **argv) {
    static const struct {
        const char *prefix;
        uint64_t (*answer)(void);
    } solvers[] = {{"queens", queens},
                   {"knight", knight},
                   {"maze", maze},
                   {"mouse", mouse},
                   {"sudoku-generate", generate},
                   {"sudoku", sudoku},
                   {"cover", cover},
                   {"model", colouring},
                   {"own", own},
                   {"ip-batch", ip_batch},
                   {"", ip}};
    if (argc != 4)
        return fputs("run bench/run, which runs this program\n", stderr), 2;
    job = argv[1];
    n = strtoul(argv[2], NULL, 10);
    read_input();

    int solver = 0, runs = 0;
    while (!is(solvers[solver].prefix))
        solver++;
    const double seconds = strtod(argv[3], NULL), began = now();
    uint64_t answer;
    double took;
    do {
        answer = solvers[solver].answer();
        runs++;
    } while ((took = now() - began) < seconds);
    printf("%g %" PRIu64 "\n", took / runs, answer);
    return 0;
}
