/* One model, many questions: the dividers of a PLL that make the fastest system clock and exactly
 * 48 MHz for USB, for each of several crystals. Frequencies are in kHz.
 *
 *     crystal / m * n = vco,   vco / p = system clock,   vco / q = USB clock
 */
#include <stdio.h>
#include <tryback.h>

struct pll {
    tryback_expr crystal, m, n, p, q, system;
};

static void require_product(tryback_search *b, tryback_expr x, tryback_expr y,
                            tryback_expr product) {
    tryback_expr left = tryback_binary(b, x, TRYBACK_OP_MULTIPLY, y);
    tryback_require(b, tryback_binary(b, left, TRYBACK_OP_EQ, product), NULL);
}

static struct pll state_model(tryback_search *b) {
    static const int32_t even[] = {2, 4, 6, 8};
    struct pll pll;
    pll.crystal = tryback_int(b, 4000, 26000);
    pll.m = tryback_int(b, 2, 63);
    pll.n = tryback_int(b, 50, 432);
    pll.p = tryback_node(b, TRYBACK_OP_VARIABLE_OF, NULL, 0, even, 4);
    pll.q = tryback_int(b, 2, 15);
    pll.system = tryback_int(b, 24000, 180000);
    tryback_expr input = tryback_int(b, 1000, 2000), vco = tryback_int(b, 100000, 432000);
    require_product(b, input, pll.m, pll.crystal);
    require_product(b, input, pll.n, vco);
    require_product(b, pll.system, pll.p, vco);
    require_product(b, tryback_constant(b, 48000), pll.q, vco);
    tryback_node(b, TRYBACK_OP_MAXIMIZE, &pll.system, 1, NULL, 0);
    return pll;
}

static uint64_t space[500], compiled[300];

static tryback_status print_best(const tryback_model *model, struct pll pll, int32_t crystal) {
    const tryback_restriction fixed = {.variable = pll.crystal, .least = crystal, .most = crystal};
    const tryback_query query = {.restrictions = &fixed, .restriction_count = 1};
    const tryback_options options = {.flags = TRYBACK_MINIMIZE};
    const tryback_expr shown[] = {pll.m, pll.n, pll.p, pll.q, pll.system};
    int32_t values[5] = {0};
    tryback_search *search;

    tryback_status status =
        tryback_model_init_with(space, sizeof space, model, &query, &options, &search);
    while (status >= 0 && (status = tryback_run(search, 100)) != TRYBACK_EXHAUSTED)
        for (int i = 0; i < 5 && status == TRYBACK_SOLUTION; i++)
            tryback_model_value(search, shown[i], &values[i]);
    if (status >= 0 && values[0] == 0)
        printf("%5d kHz: this crystal is proven unable to make exactly 48 MHz\n", (int)crystal);
    else if (status >= 0)
        printf("%5d kHz: M=%d N=%d P=%d Q=%d, system clock %d kHz\n", (int)crystal, (int)values[0],
               (int)values[1], (int)values[2], (int)values[3], (int)values[4]);
    return status;
}

int main(void) {
    static const int32_t crystals[] = {8000, 12288, 25000, 14746};
    tryback_search *builder;
    tryback_model model;

    puts("For each crystal, which PLL dividers make 48 MHz for USB and the fastest system clock?");
    tryback_builder_init(space, sizeof space, &builder);
    struct pll pll = state_model(builder);
    tryback_status status = tryback_model_compile(compiled, sizeof compiled, builder, &model);
    for (int i = 0; i < 4 && status >= 0; i++)
        status = print_best(&model, pll, crystals[i]);
    if (status < 0)
        fprintf(stderr, "pll: %s\n", tryback_status_str(status));
    return status < 0;
}
