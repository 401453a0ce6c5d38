#include "job.h"

enum { CELLS = 81 };

/* Arto Inkala's puzzle of 2012. Every technique is tried on it in vain. */
static const char hardest[] =
    "800000000003600000070090200050007000000045700000100030001000068008500010090000400";

/* An expert game from the generator. */
static const char expert[] =
    "000140006080000050007005029021000000030000000500370100040800000052460090000000080";

/* Asks for one hint as a game would, from a fresh start, and plays it. */
static tryback_status take_hint(const uint8_t clues[CELLS], uint8_t grid[CELLS],
                                uint16_t marks[CELLS]) {
    uint64_t space[TRYBACK_SUDOKU_PLAY_WORDS];
    tryback_search *search;
    tryback_sudoku_hint hint;
    tryback_sudoku_candidate cells[CELLS];
    size_t count;

    job_workspace(sizeof space);
    JOB_CHECK(JOB_CALL(tryback_sudoku_hints_init(space, sizeof space, clues, grid, marks, CELLS,
                                                 &search)) == TRYBACK_OK);
    tryback_status status = job_run(search);
    if (status != TRYBACK_SOLUTION)
        return status;
    JOB_CHECK(JOB_CALL(tryback_sudoku_hints_solution(search, &hint)) == TRYBACK_OK);
    JOB_CHECK(hint.action == TRYBACK_ACTION_PLACE || hint.action == TRYBACK_ACTION_ELIMINATE);
    JOB_CHECK(JOB_CALL(tryback_sudoku_hints_reasons(search, cells, CELLS, &count)) == TRYBACK_OK);
    JOB_CHECK(JOB_CALL(tryback_sudoku_hints_effects(search, cells, CELLS, &count)) == TRYBACK_OK);
    JOB_CHECK(count > 0);
    JOB_CHECK(JOB_CALL(tryback_sudoku_hints_position(search, grid, marks, CELLS)) == TRYBACK_OK);
    return status;
}

/* Plays a whole game by hints, and gives the cost of the slowest. */
static uint64_t play(const char *puzzle) {
    uint8_t clues[CELLS], grid[CELLS] = {0};
    uint16_t marks[CELLS] = {0};
    uint64_t slowest = 0;
    tryback_status status;

    for (int cell = 0; cell < CELLS; cell++)
        clues[cell] = puzzle[cell] - '0';
    do {
        uint64_t before = job_cost();
        status = take_hint(clues, grid, marks);
        if (job_cost() - before > slowest)
            slowest = job_cost() - before;
    } while (status == TRYBACK_SOLUTION);

    /* The last call found no blank, and no digit that differs from the solution. */
    JOB_CHECK(status == TRYBACK_EXHAUSTED);
    for (int cell = 0; cell < CELLS; cell++)
        JOB_CHECK(grid[cell] != 0);
    return slowest;
}

static void run(void) {
    uint64_t slowest = play(expert);

    if (!job_begin_figures() || !JOB_ON_CORTEX_M0)
        return;
    job_report("the slowest of those hints", slowest, 0);
    job_report("the slowest hint in Inkala's puzzle", play(hardest), 0);
}

const struct job job_sudoku_hint = {
    .title = "Sudoku, every hint of an expert game",
    .run = run,
    .max_ram = 2048,
};
