/* A constraint model from C: give each signal a pin of its own, using as few 5 V tolerant pins as
 * possible so that those stay free. */
#include <stdio.h>
#include <tryback.h>

enum { SIGNALS = 7, CHOICES = 3 };
enum { PA2, PA5, PA6, PA7, PA9, PB0, PB3, PB5, PB6, PB7, PB8, PB9, PINS };

static const char *const pin_names[PINS] = {"PA2", "PA5", "PA6", "PA7", "PA9", "PB0",
                                            "PB3", "PB5", "PB6", "PB7", "PB8", "PB9"};
static const int32_t is_tolerant[PINS] = {
    [PA9] = 1, [PB3] = 1, [PB6] = 1, [PB7] = 1, [PB8] = 1, [PB9] = 1};

static const struct {
    const char *name;
    size_t count;
    int32_t pins[CHOICES];
} signals[SIGNALS] = {
    {"UART_TX", 3, {PA9, PB6, PA2}}, {"SPI_SCK", 2, {PB3, PA5}}, {"SPI_MOSI", 2, {PA7, PB5}},
    {"I2C_SCL", 2, {PB6, PB8}},      {"I2C_SDA", 2, {PB7, PB9}}, {"PWM", 3, {PB6, PA6, PA7}},
    {"ADC", 3, {PA2, PA5, PB0}},
};

/* No call needs a check: compiling reports the first error. */
static void state_model(tryback_search *b) {
    tryback_expr pin[SIGNALS], cost[SIGNALS];
    for (int i = 0; i < SIGNALS; i++) {
        pin[i] =
            tryback_node(b, TRYBACK_OP_VARIABLE_OF, NULL, 0, signals[i].pins, signals[i].count);
        cost[i] = tryback_node(b, TRYBACK_OP_LOOKUP, &pin[i], 1, is_tolerant, PINS);
    }
    tryback_require(b, tryback_node(b, TRYBACK_OP_ALL_DIFFERENT, pin, SIGNALS, NULL, 0),
                    "one each");
    tryback_expr total = tryback_node(b, TRYBACK_OP_SUM, cost, SIGNALS, NULL, 0);
    tryback_node(b, TRYBACK_OP_MINIMIZE, &total, 1, NULL, 0);
}

int main(void) {
    /* Once the model is compiled, the search takes over the builder's workspace. */
    static uint64_t space[320], compiled[320];
    const tryback_options options = {.flags = TRYBACK_MINIMIZE};
    tryback_search *builder, *search = NULL;
    tryback_model model;
    int32_t best[SIGNALS], tolerant = -1;

    puts("Seven signals each need a pin of their own, from a short list for each signal.\n"
         "Which assignment uses the fewest 5 V tolerant pins?");
    tryback_builder_init(space, sizeof space, &builder);
    state_model(builder);
    tryback_status status = tryback_model_compile(compiled, sizeof compiled, builder, &model);
    if (status == TRYBACK_OK)
        status = tryback_model_init_with(space, sizeof space, &model, NULL, &options, &search);
    /* Each solution is better than the last, and running out proves the last one best. */
    while (status >= 0 && (status = tryback_run(search, 100)) != TRYBACK_EXHAUSTED)
        if (status == TRYBACK_SOLUTION) {
            tryback_model_objective(search, &tolerant);
            status = tryback_model_solution(search, best, SIGNALS, NULL);
        }
    if (status < 0 || tolerant < 0) {
        fprintf(stderr, "pins: %s\n", status < 0 ? tryback_status_str(status) : "no solution");
        return 1;
    }
    for (int i = 0; i < SIGNALS; i++)
        printf("%-8s %s\n", signals[i].name, pin_names[best[i]]);
    printf("It uses %d of them.\n", (int)tolerant);
    return 0;
}
