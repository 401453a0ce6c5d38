#include "job.h"

enum {
    CELLS = 81,
    /* The 99th percentile of so many games is the second slowest. */
    GAMES = 100,
    SLOWEST = GAMES / 100 + 1,
    /* Two seconds at 125 MHz, if an instruction takes 1.6 cycles. */
    MOST_INSTRUCTIONS = 156000000,
};

static void new_game(uint64_t seed, uint32_t level, uint8_t puzzle[CELLS]) {
    const tryback_sudoku_recipe recipe = {seed, TRYBACK_SYMMETRY_HALF_TURN, level};
    uint64_t space[TRYBACK_SUDOKU_PLAY_WORDS];
    tryback_search *search;
    uint32_t reached;

    job_workspace(sizeof space);
    JOB_CHECK(JOB_CALL(tryback_sudoku_generate_init(space, sizeof space, &recipe, &search)) ==
              TRYBACK_OK);
    JOB_CHECK(job_run(search) == TRYBACK_SOLUTION);
    JOB_CHECK(JOB_CALL(tryback_sudoku_generate_solution(search, puzzle, NULL, CELLS)) ==
              TRYBACK_OK);
    JOB_CHECK(JOB_CALL(tryback_sudoku_generate_level(search, &reached)) == TRYBACK_OK);
    JOB_CHECK(reached == level);
}

static uint64_t percentile_99(uint32_t level) {
    uint64_t slowest[SLOWEST] = {0};
    uint8_t puzzle[CELLS];

    for (int seed = 0; seed < GAMES; seed++) {
        uint64_t before = job_cost();
        new_game(seed, level, puzzle);
        uint64_t cost = job_cost() - before;
        for (int rank = 0; rank < SLOWEST; rank++) {
            if (cost > slowest[rank]) {
                uint64_t displaced = slowest[rank];
                slowest[rank] = cost;
                cost = displaced;
            }
        }
    }
    return slowest[SLOWEST - 1];
}

static void run(void) {
    static const char *const labels[] = {
        "easy, 99th percentile",   "medium, 99th percentile",  "hard, 99th percentile",
        "expert, 99th percentile", "extreme, 99th percentile",
    };
    /* A recipe names one puzzle on every machine. This is the one that a desktop makes. */
    static const char expected[] =
        "803200705000843000109000030000000506700109002502000000050000109000614000408005603";
    uint8_t puzzle[CELLS];

    new_game(1, TRYBACK_SUDOKU_MEDIUM, puzzle);
    for (int cell = 0; cell < CELLS; cell++)
        JOB_CHECK(puzzle[cell] == expected[cell] - '0');

    if (!job_begin_figures() || !JOB_ON_CORTEX_M0)
        return;
    for (uint32_t level = TRYBACK_SUDOKU_EASY; level <= TRYBACK_SUDOKU_EXTREME; level++)
        job_report(labels[level - TRYBACK_SUDOKU_EASY], percentile_99(level), MOST_INSTRUCTIONS);
}

const struct job job_sudoku_new_game = {
    .title = "Sudoku, a new medium game",
    .run = run,
    .max_ram = 2048,
};
