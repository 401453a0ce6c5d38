#include "model.h"

static void state_model(tryback_search *b) {
    static const int32_t weights[LETTERS] = {1000, 91, -90, 1, -9000, -900, 10, -1};
    tryback_expr x[LETTERS];
    for (int i = 0; i < LETTERS; i++)
        x[i] = tryback_int(b, i == S || i == M, 9);
    tryback_require(b, tryback_node(b, TRYBACK_OP_ALL_DIFFERENT, x, LETTERS, NULL, 0), NULL);
    tryback_expr sum = tryback_node(b, TRYBACK_OP_SUM, x, LETTERS, weights, LETTERS);
    tryback_require(b, tryback_binary_constant(b, sum, TRYBACK_OP_EQ, 0), NULL);
}

static void run(void) {
    /* The search takes over the builder's workspace. */
    uint64_t space[100], compiled[140];
    tryback_search *builder, *search;
    tryback_model model;

    job_workspace(sizeof space + sizeof compiled);
    JOB_CHECK(JOB_CALL(tryback_builder_init(space, sizeof space, &builder)) == TRYBACK_OK);
    job_enter();
    state_model(builder);
    job_leave();
    JOB_CHECK(JOB_CALL(tryback_model_compile(compiled, sizeof compiled, builder, &model)) ==
              TRYBACK_OK);
    JOB_CHECK(JOB_CALL(tryback_model_solve_init(space, sizeof space, &model, &search)) ==
              TRYBACK_OK);
    solve_send_more(search);
}

const struct job job_model_built = {
    .title = "SEND + MORE, a model built on the chip",
    .run = run,
    .max_ram = 12288,
};
