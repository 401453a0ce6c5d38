#include "model.h"
#include "send_more.h"

static void run(void) {
    uint64_t space[SEND_MORE_SMALL_WORDS(8)];
    tryback_search *search;

    job_workspace(sizeof space);
    JOB_CHECK(JOB_CALL(tryback_model_solve_init(space, sizeof space, &send_more, &search)) ==
              TRYBACK_OK);
    solve_send_more(search);
}

const struct job job_model_flash = {
    .title = "SEND + MORE, a model in flash",
    .run = run,
    .max_flash = 12400,
    .max_ram = 1360,
};
