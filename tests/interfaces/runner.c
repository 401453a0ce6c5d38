/* Answers the questions of cases.txt through the C library. */
#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tryback.h>

enum { MOST = 2048, WORDS = 1 << 21 };

static char line[MOST];
static uint64_t space[WORDS];
static uint32_t wanted;
static tryback_options options;
static tryback_search *search;

/* The last arguments of every _start. */
#define REQUEST wanted, &options, NULL, &search

/* The numbers of a value, and where each of its innermost lists ends. */
struct value {
    uint32_t count, lists, numbers[MOST], ends[MOST];
    const char *text;
};

static struct value get(const char *key) {
    char pattern[32];
    snprintf(pattern, sizeof pattern, " %s=", key);
    struct value value = {.text = strstr(line, pattern)};
    if (value.text)
        value.text += strlen(pattern);
    for (char *at = (char *)value.text; at && *at > ' ' && *at != '"'; at++)
        if (isdigit((unsigned char)*at)) {
            value.numbers[value.count++] = strtoul(at, &at, 10);
            if (*at == ']')
                value.ends[value.lists++] = value.count;
            at--;
        }
    return value;
}

static uint32_t number(const char *key) { return get(key).numbers[0]; }

static uint32_t flag(const char *key, uint32_t bit) { return get(key).text ? bit : 0; }

static size_t cells(const char *key, tryback_cell *cells) {
    struct value value = get(key);
    for (size_t i = 0; i < value.lists; i++)
        cells[i] = (tryback_cell){value.numbers[2 * i], value.numbers[2 * i + 1]};
    return value.lists;
}

static tryback_status start_queens(void) {
    tryback_cell givens[8];
    size_t count = cells("givens", givens);
    return tryback_queens_start(space, sizeof space, number("n"), givens, count, flag("unique", 1),
                                REQUEST);
}

static tryback_status start_knight(void) {
    tryback_cell start, blocked[8];
    tryback_knight_puzzle puzzle = {.rows = number("rows"), .cols = number("cols")};
    puzzle.played = &start;
    puzzle.played_count = cells("start", &start);
    puzzle.blocked = blocked;
    puzzle.blocked_count = cells("blocked", blocked);
    puzzle.finish =
        cells("end", &puzzle.end) ? TRYBACK_KNIGHT_AT_END : flag("closed", TRYBACK_KNIGHT_CLOSED);
    return tryback_knight_start(space, sizeof space, &puzzle, REQUEST);
}

static tryback_status start_maze(void) {
    struct value table = get("cells");
    uint8_t bytes[MOST];
    for (size_t i = 0; i < table.count; i++)
        bytes[i] = table.numbers[i];
    tryback_cell goal = {table.lists - 1, table.ends[0] - 1};
    tryback_maze maze = {.rows = table.lists, .cols = table.ends[0], .cells = bytes};
    maze.goals = &goal;
    maze.goal_count = 1;
    maze.flags = flag("right_down", TRYBACK_MAZE_RIGHT_DOWN) | flag("any", TRYBACK_MAZE_ANY) |
                 flag("open", TRYBACK_MAZE_OPEN_ZERO) | flag("moves", TRYBACK_MAZE_EIGHT_WAY);
    return tryback_maze_start(space, sizeof space, &maze, REQUEST);
}

static tryback_status start_sudoku(void) {
    const char *text = get("text").text + 1;
    size_t length = strcspn(text, "\"");
    uint8_t grid[MOST];
    tryback_sudoku_from_text(text, length, grid);
    return tryback_sudoku_start(space, sizeof space, 0, 0, grid, length, REQUEST);
}

static tryback_status start_ip(void) {
    const char *text = get("text").text + 1;
    return tryback_ip_start(space, sizeof space, text, strcspn(text, "\""), REQUEST);
}

static tryback_status start_cover(void) {
    struct value items = get("options"), costs = get("costs");
    tryback_cover_problem problem = {.options = items.lists, .uses = items.count};
    problem.items = items.numbers;
    problem.ends = items.ends;
    problem.costs = costs.text ? costs.numbers : NULL;
    for (size_t i = 0; i < items.count; i++)
        if (items.numbers[i] >= problem.primary)
            problem.primary = items.numbers[i] + 1;
    return tryback_cover_start(space, sizeof space, &problem, REQUEST);
}

static tryback_status start_model(void) {
    static uint64_t nodes[MOST], compiled[4 * MOST];
    tryback_search *builder;
    tryback_expr values[MOST];
    size_t n = number("n");
    tryback_builder_init(nodes, sizeof nodes, &builder);
    for (size_t i = 0; i < n; i++)
        values[i] = tryback_int(builder, 0, (int32_t)number("most"));
    tryback_require(builder, tryback_node(builder, TRYBACK_OP_ALL_DIFFERENT, values, n, NULL, 0),
                    NULL);
    tryback_expr sum = tryback_node(builder, TRYBACK_OP_SUM, values, n, NULL, 0);
    int32_t total = (int32_t)number("total");
    tryback_require(builder, tryback_binary_constant(builder, sum, TRYBACK_OP_EQ, total), NULL);
    struct value weights = get("weights");
    if (weights.text) {
        sum = tryback_node(builder, TRYBACK_OP_SUM, values, n, (int32_t *)weights.numbers, n);
        tryback_node(builder, TRYBACK_OP_MAXIMIZE, &sum, 1, NULL, 0);
    }
    tryback_model model;
    tryback_model_compile(compiled, sizeof compiled, builder, &model);
    return tryback_model_start(space, sizeof space, &model, NULL, REQUEST);
}

static const struct solver {
    const char *name;
    tryback_status (*start)(void);
    enum { WORD, CELL, DIGIT, CHARACTER } item;
} solvers[] = {
    {"queens", start_queens, WORD},  {"knight", start_knight, CELL}, {"maze", start_maze, CELL},
    {"sudoku", start_sudoku, DIGIT}, {"ip", start_ip, CHARACTER},    {"cover", start_cover, WORD},
    {"model", start_model, WORD},
};

struct solution {
    size_t length;
    union {
        uint32_t words[MOST];
        tryback_cell cells[MOST];
        uint8_t bytes[MOST];
    } items;
};

static void print(const struct solver *solver, const struct solution *it) {
    printf("[");
    for (size_t i = 0; i < it->length; i++) {
        printf("%s", i ? "," : "");
        if (solver->item == CELL)
            printf("%d,%d", it->items.cells[i].row, it->items.cells[i].col);
        else if (solver->item == WORD)
            printf("%" PRIu32, it->items.words[i]);
        else
            printf("%d", it->items.bytes[i] + (solver->item == DIGIT ? '0' : 0));
    }
    printf("]");
}

static tryback_status print_count(void) {
    uint64_t limit = flag("limit", 1) ? number("limit") : UINT64_MAX;
    tryback_status status;
    while ((status = tryback_run_counting(search, 1000, limit)) == TRYBACK_PAUSED)
        ;
    tryback_stats stats;
    tryback_get_stats(search, &stats);
    printf("%" PRIu64 "\n", stats.solutions < limit ? stats.solutions : limit);
    return status;
}

static tryback_status print_solutions(const struct solver *solver) {
    struct solution solution;
    size_t found = 0;
    tryback_status status;
    printf("[");
    while ((status = tryback_run(search, 1000)) > 0 && status != TRYBACK_EXHAUSTED)
        if (status == TRYBACK_SOLUTION) {
            if (found++ && wanted == TRYBACK_WANT_ALL) {
                print(solver, &solution);
                printf(",");
            }
            tryback_solution(search, &solution.items, MOST, &solution.length);
        }
    if (found)
        print(solver, &solution);
    printf("]\n");
    return status;
}

int main(void) {
    while (fgets(line, sizeof line, stdin)) {
        const struct solver *solver = solvers;
        while (strncmp(line, solver->name, strlen(solver->name)) != 0)
            solver++;
        wanted = strstr(line, " one ")   ? TRYBACK_WANT_ONE
                 : strstr(line, " all ") ? TRYBACK_WANT_ALL
                                         : TRYBACK_WANT_COUNT;
        options = (tryback_options){.seed = number("seed"), .bound = number("bound")};
        options.shard_index = get("shard").numbers[0];
        options.shard_count = get("shard").numbers[1];
        options.flags = flag("textbook", TRYBACK_TEXTBOOK) | flag("bound", TRYBACK_BOUNDED);

        char cause[160];
        if (solver->start() < 0) {
            tryback_explain(space, cause, sizeof cause, NULL);
            printf("refused %s\n", cause);
        } else if ((wanted == TRYBACK_WANT_COUNT ? print_count() : print_solutions(solver)) < 0) {
            return 1;
        }
    }
    return 0;
}
