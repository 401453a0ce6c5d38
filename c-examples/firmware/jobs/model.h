/* What the two jobs for SEND + MORE = MONEY share. */
#ifndef MODEL_H
#define MODEL_H

#include "job.h"

enum { S, E, N, D, M, O, R, Y, LETTERS };

/* Runs a search to its end, and checks that it has one solution, in which the sum is right. */
static void solve_send_more(tryback_search *search) {
    int32_t x[LETTERS];
    JOB_CHECK(job_run(search) == TRYBACK_SOLUTION);
    JOB_CHECK(JOB_CALL(tryback_model_solution(search, x, LETTERS, NULL)) == TRYBACK_OK);
    int32_t send = 1000 * x[S] + 100 * x[E] + 10 * x[N] + x[D];
    int32_t more = 1000 * x[M] + 100 * x[O] + 10 * x[R] + x[E];
    JOB_CHECK(x[M] > 0 &&
              send + more == 10000 * x[M] + 1000 * x[O] + 100 * x[N] + 10 * x[E] + x[Y]);
    JOB_CHECK(job_run(search) == TRYBACK_EXHAUSTED);
}

#endif
