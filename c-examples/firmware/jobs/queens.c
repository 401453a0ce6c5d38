#include "job.h"

enum { N = 8 };

static bool no_queen_attacks_another(const uint8_t columns[N]) {
    for (int row = 0; row < N; row++) {
        for (int above = 0; above < row; above++) {
            int sideways = columns[row] - columns[above];
            if (sideways == 0 || sideways == row - above || sideways == above - row)
                return false;
        }
        if (columns[row] >= N)
            return false;
    }
    return true;
}

static void run(void) {
    uint64_t space[TRYBACK_QUEENS_WORDS(N)];
    tryback_search *search;
    uint8_t columns[N];

    job_workspace(sizeof space);
    JOB_CHECK(JOB_CALL(tryback_queens_init(space, sizeof space, N, &search)) == TRYBACK_OK);
    JOB_CHECK(job_run(search) == TRYBACK_SOLUTION);
    JOB_CHECK(JOB_CALL(tryback_queens_solution(search, columns, N)) == TRYBACK_OK);
    JOB_CHECK(no_queen_attacks_another(columns));
}

const struct job job_queens = {
    .title = "8 queens, first solution",
    .run = run,
    .max_flash = 1430,
    .max_ram = 384,
    .fits_uno = true,
};
