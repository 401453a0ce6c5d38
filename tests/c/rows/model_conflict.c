#include "../row.h"

/* A digit x, with x < 3 and x > 3. */
static const int32_t nodes[] = {
    TRYBACK_OP_VARIABLE, 0, 2, 0, 9, TRYBACK_OP_CONSTANT, 0, 1, 3, TRYBACK_OP_LT,      2, 0, 0, 1,
    TRYBACK_OP_GT,       2, 0, 0, 1, TRYBACK_OP_REQUIRE,  1, 0, 2, TRYBACK_OP_REQUIRE, 1, 0, 3};
enum { NODE_WORDS = sizeof nodes / sizeof *nodes };

ROW(model_conflict_start, INIT, .kind = SOLVER) {
    size_t words = TRYBACK_START_WORDS;
    uint64_t probe[TRYBACK_START_WORDS];
    tryback_search *search;
    tryback_model_conflict_start(probe, sizeof probe, nodes, NODE_WORDS, NULL, &words, &search);
    set_item(sizeof(uint32_t), alignof(uint32_t));
    return tryback_model_conflict_start(SPACE(words), IN(nodes, NODE_WORDS, KEPT_BY_INIT),
                                        NODE_WORDS, options(), LENGTH, new_handle());
}
