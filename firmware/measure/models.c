/* Solves a generated model to the end, and checks its count or its optimum. */
#include "job.h"
#include "measured_model.h"

static uint64_t memory[5000];

#ifdef BUILT
enum { PART = sizeof memory / sizeof *memory / 5 };

/* Passes each node to the builder, as a program would that makes them from its own data. */
static void state_model(tryback_search *builder) {
    for (const int32_t *node = nodes; node < nodes + sizeof nodes / sizeof *nodes;
         node += 3 + node[1] + node[2])
        JOB_CHECK(JOB_CALL(tryback_node(builder, (uint32_t)node[0], node + 3, (size_t)node[1],
                                        node + 3 + node[1], (size_t)node[2])) >= 0);
}

/* The least words in which the model compiles, by bisection. These calls are not measured. */
static size_t compile_words(uint64_t *space, size_t enough, tryback_search *builder) {
    tryback_model model;
    for (size_t too_few = 0; too_few + 1 < enough;) {
        size_t words = (too_few + enough) / 2;
        if (tryback_model_compile(space, words * sizeof *space, builder, &model) == TRYBACK_OK)
            enough = words;
        else
            too_few = words;
    }
    return enough;
}

static tryback_search *set_up(void) {
    uint64_t *compiled = memory + 2 * PART;
    tryback_search *builder, *search;
    tryback_model model;
    size_t node_words, least, unused;

    JOB_CHECK(JOB_CALL(tryback_builder_init(memory, 2 * PART * sizeof *memory, &builder)) == 0);
    state_model(builder);
    JOB_CHECK(tryback_builder_words(builder, &node_words, &unused) == 0);
    size_t size = compile_words(compiled, 3 * PART, builder) * sizeof *memory;
    JOB_CHECK(JOB_CALL(tryback_model_compile(compiled, size, builder, &model)) == 0);

    /* The search takes over the builder's workspace. */
    JOB_CHECK(tryback_model_words(&model, NULL, &least, &unused) == 0);
    size_t words = least + TRYBACK_PATH_WORDS(DECISIONS);
    job_workspace(size + (words > node_words ? words : node_words) * sizeof *memory);
    JOB_CHECK(JOB_CALL(tryback_model_solve_init(memory, words * sizeof *memory, &model, &search)) ==
              0);
    job_report("model", model.length * sizeof *model.words, 0);
    return search;
}
#else
static tryback_search *set_up(void) {
    const size_t size = MODEL_SMALL_WORDS(DECISIONS) * sizeof *memory;
    tryback_search *search;
    job_workspace(size);
    JOB_CHECK(JOB_CALL(tryback_model_solve_init(memory, size, &model, &search)) == 0);
    job_report("model", model.length * sizeof *model.words, 0);
    return search;
}
#endif

static void run(void) {
    tryback_search *search = set_up();
    tryback_status status;
    int32_t answer = 0;
    while ((status = job_run(search)) == TRYBACK_SOLUTION) {
#ifdef OPTIMUM
        JOB_CHECK(JOB_CALL(tryback_model_objective(search, &answer)) == 0);
#else
        int32_t values[100];
        JOB_CHECK(JOB_CALL(tryback_model_solution(search, values, 100, NULL)) == 0);
        answer++;
#endif
    }
    JOB_CHECK(status == TRYBACK_EXHAUSTED && answer == ANSWER);
}

const struct job job_models = {.title = TITLE, .run = run};
