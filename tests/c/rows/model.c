#include "../row.h"

/* x + y == 9 for digits x and y, with x as large as possible. */
static const int32_t nodes[] = {TRYBACK_OP_VARIABLE,
                                0,
                                2,
                                0,
                                9,
                                TRYBACK_OP_VARIABLE,
                                0,
                                2,
                                0,
                                9,
                                TRYBACK_OP_SUM,
                                2,
                                0,
                                0,
                                1,
                                TRYBACK_OP_CONSTANT,
                                0,
                                1,
                                9,
                                TRYBACK_OP_EQ,
                                2,
                                0,
                                2,
                                3,
                                TRYBACK_OP_REQUIRE,
                                1,
                                0,
                                4,
                                TRYBACK_OP_MAXIMIZE,
                                1,
                                0,
                                0};
enum { NODE_WORDS = sizeof nodes / sizeof *nodes };

/* A compiled model is the library's own output, so the checks spoil only the struct around it. */
static tryback_model sample_model(void) {
    static _Thread_local uint64_t space[200];
    static _Thread_local tryback_model model;
    if (!model.words)
        tryback_model_compile_nodes(space, sizeof space, nodes, NODE_WORDS, NULL, 0, NULL, &model);
    return model;
}

/* The least workspace, to which a path adds. */
static size_t least_words(tryback_model model) {
    size_t least = TRYBACK_MODEL_WORDS, full;
    tryback_model_words(&model, NULL, &least, &full);
    return least;
}

static tryback_status outcome(tryback_expr expr) { return expr < 0 ? expr : TRYBACK_OK; }

ROW(model_init, INIT, .kind = MODEL) {
    tryback_model model = sample_model();
    return tryback_model_init(SPACE(least_words(model) + TRYBACK_PATH_WORDS(32)), IN_ONE(model),
                              NULL, new_handle());
}

ROW(model_solve_init, INIT, .kind = MODEL) {
    tryback_model model = sample_model();
    return tryback_model_solve_init(SPACE(least_words(model) + TRYBACK_PATH_WORDS(32)),
                                    IN_ONE(model), new_handle());
}

ROW(model_init_with, INIT, .kind = MODEL) {
    tryback_model model = sample_model();
    return tryback_model_init_with(SPACE_WITH(least_words(model) + TRYBACK_PATH_WORDS(32)),
                                   IN_ONE(model), NULL, options(), new_handle());
}

ROW(model_start, INIT, .kind = SOLVER) {
    tryback_model model = sample_model();
    size_t words = TRYBACK_START_WORDS;
    uint64_t probe[TRYBACK_START_WORDS];
    tryback_search *search;
    /* Minimising needs the most memory. */
    const tryback_options best = {.flags = TRYBACK_MINIMIZE};
    tryback_model_start(probe, sizeof probe, &model, NULL, TRYBACK_WANT_ALL, &best, &words,
                        &search);
    return tryback_model_start(SPACE(words), IN_ONE(model), NULL,
                               REQUEST(int32_t, TRYBACK_WANT_ALL));
}

ROW(model_words, ANY_TIME, .kind = NO_HANDLE) {
    static const tryback_restriction restrictions[] = {{0, 2, 5, 0}, {1, 4, 4, 1}};
    tryback_model model = sample_model();
    tryback_query query = {.restriction_count = any(2), .variable_order = number(0, 0, 5)};
    query.restrictions = IN(restrictions, query.restriction_count, ANY_VALUES);
    return tryback_model_words(IN_ONE(model), &query, OUT_ONE(size_t), OUT_ONE(size_t));
}

ROW(model_solution, AT_SOLUTION, .kind = MODEL) {
    return tryback_model_solution(handle(), OUT_UP_TO(int32_t, 2), LENGTH);
}

ROW(model_value, AT_SOLUTION, .kind = MODEL) {
    return tryback_model_value(handle(), (int32_t)number(1, 0, 1), OUT_ONE(int32_t));
}

ROW(model_objective, AT_SOLUTION, .kind = MODEL) {
    return tryback_model_objective(handle(), OUT_ONE(int32_t));
}

ROW(model_domain, AT_SOLUTION, .kind = MODEL) {
    return tryback_model_domain(handle(), (int32_t)number(1, 0, 1), OUT_UP_TO(int32_t, 10), LENGTH);
}

/* A builder is no search, so each of these rows sets up one of its own. */
static tryback_search *new_builder(void) {
    static _Thread_local uint64_t space[100];
    tryback_search *builder;
    tryback_builder_init(space, sizeof space, &builder);
    tryback_expr x = tryback_int(builder, 0, 9), nine = tryback_constant(builder, 9);
    tryback_require(builder, tryback_binary(builder, x, TRYBACK_OP_LT, nine), "below nine");
    tryback_require(builder, tryback_binary_constant(builder, x, TRYBACK_OP_NE, 4), NULL);
    return builder;
}

ROW(node, ANY_TIME, .kind = NO_HANDLE) {
    static const int32_t operands[] = {0, 1}, numbers[] = {2, 3};
    size_t count = any(2);
    return outcome(tryback_node(new_builder(), TRYBACK_OP_SUM, IN(operands, count, ANY_VALUES),
                                count, IN(numbers, count, ANY_VALUES), count));
}

ROW(builder_words, ANY_TIME, .kind = NO_HANDLE) {
    return tryback_builder_words(new_builder(), OUT_ONE(size_t), OUT_ONE(size_t));
}

ROW(builder_nodes, ANY_TIME, .kind = NO_HANDLE) {
    return tryback_builder_nodes(new_builder(), OUT_UP_TO(int32_t, 60), LENGTH);
}

ROW(builder_name, ANY_TIME, .kind = NO_HANDLE) {
    return tryback_builder_name(new_builder(), number(0, 0, 1), OUT_UP_TO(char, 20), LENGTH);
}

ROW(model_compile, ANY_TIME, .kind = NO_HANDLE) {
    static _Thread_local uint64_t space[200];
    return tryback_model_compile(space, sizeof space, new_builder(), OUT_ONE(tryback_model));
}

ROW(model_compile_nodes, ANY_TIME, .kind = NO_HANDLE) {
    static _Thread_local uint64_t space[400];
    return tryback_model_compile_nodes(space, sizeof space, IN(nodes, NODE_WORDS, 0), NODE_WORDS,
                                       NULL, 0, LENGTH, OUT_ONE(tryback_model));
}
