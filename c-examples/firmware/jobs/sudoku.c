#include "job.h"

/* A random minimal puzzle that cannot be solved without guessing. */
static const char PUZZLE[] =
    "090040000700305600000900704000800000100003400000050068040009100006700000020006073";

static bool every_unit_holds_every_digit(const uint8_t grid[81]) {
    for (int unit = 0; unit < 9; unit++) {
        unsigned row = 0;
        unsigned column = 0;
        unsigned box = 0;
        for (int i = 0; i < 9; i++) {
            row |= 1U << grid[9 * unit + i];
            column |= 1U << grid[9 * i + unit];
            box |= 1U << grid[27 * (unit / 3) + 3 * (unit % 3) + 9 * (i / 3) + i % 3];
        }
        if ((row & column & box) != 0x3fe)
            return false;
    }
    return true;
}

static void run(void) {
    uint64_t space[TRYBACK_SUDOKU_WORDS];
    tryback_search *search;
    uint8_t grid[81];

    for (int cell = 0; cell < 81; cell++)
        grid[cell] = (uint8_t)(PUZZLE[cell] - '0');
    job_workspace(sizeof space);
    JOB_CHECK(JOB_CALL(tryback_sudoku_init(space, sizeof space, grid, 81, &search)) == TRYBACK_OK);
    JOB_CHECK(job_run(search) == TRYBACK_SOLUTION);
    JOB_CHECK(JOB_CALL(tryback_sudoku_solution(search, grid, 81)) == TRYBACK_OK);
    JOB_CHECK(job_run(search) == TRYBACK_EXHAUSTED);

    JOB_CHECK(every_unit_holds_every_digit(grid));
    for (int cell = 0; cell < 81; cell++)
        JOB_CHECK(PUZZLE[cell] == '0' || PUZZLE[cell] == '0' + grid[cell]);
}

const struct job job_sudoku = {
    .title = "Sudoku 9×9, a hard puzzle proven unique",
    .run = run,
    .max_flash = 4650,
    .max_ram = 1024,
    .fits_uno = true,
};
