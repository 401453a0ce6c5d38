/* Exact cover: the cheapest way to give three jobs to two people, who take one or two each. */
#include <stdio.h>
#include <stdlib.h>
#include <tryback.h>

enum { WASH, COOK, SHOP, ANA, BEN, ITEMS };
enum { OPTIONS = 6, USES = 12 };

static const char *const names[ITEMS] = {"wash", "cook", "shop", "Ana", "Ben"};
static const uint32_t counts[ITEMS][2] = {{1, 1}, {1, 1}, {1, 1}, {1, 2}, {1, 2}};
static const uint32_t items[USES] = {ANA, WASH, ANA, COOK, ANA, SHOP,
                                     BEN, WASH, BEN, COOK, BEN, SHOP};
static const uint32_t ends[OPTIONS] = {2, 4, 6, 8, 10, 12};
static const uint32_t costs[OPTIONS] = {1, 2, 3, 5, 3, 8};

int main(void) {
    const tryback_cover_problem problem = {.primary = ITEMS,
                                           .options = OPTIONS,
                                           .uses = USES,
                                           .items = items,
                                           .ends = ends,
                                           .counts = counts[0],
                                           .costs = costs};
    tryback_search *search;
    uint32_t chosen[OPTIONS];
    size_t words = 0, length = 0;
    int64_t cost = 0;

    puts("Ana and Ben each take one or two of three jobs. To wash, cook and shop, Ana needs\n"
         "1, 2 and 3 hours, and Ben needs 5, 3 and 8. Which plan takes the fewest hours?");

    /* A call with a small workspace reports the size that the problem needs. */
    uint64_t probe[TRYBACK_START_WORDS], *space = NULL;
    tryback_status status =
        tryback_cover_start(probe, sizeof probe, &problem, TRYBACK_WANT_ONE, NULL, &words, &search);
    if (status == TRYBACK_WORKSPACE_FULL && (space = malloc(words * sizeof *space)) != NULL)
        status = tryback_cover_start(space, words * sizeof *space, &problem, TRYBACK_WANT_ONE, NULL,
                                     NULL, &search);

    /* Each solution is cheaper than the one before, and the last is the cheapest of all. */
    while (status == TRYBACK_OK || status == TRYBACK_PAUSED)
        if ((status = tryback_run(search, 1000)) == TRYBACK_SOLUTION)
            status = tryback_solution(search, chosen, OPTIONS, &length);
    if (status == TRYBACK_EXHAUSTED)
        status = tryback_get_cost(search, &cost);
    free(space);
    if (status != TRYBACK_OK) {
        fprintf(stderr, "cover: %s\n", tryback_status_str(status));
        return 1;
    }
    for (size_t i = 0; i < length; i++) {
        const uint32_t *option = &items[ends[chosen[i]] - 2];
        printf("%s will %s.\n", names[option[0]], names[option[1]]);
    }
    printf("That takes %u hours.\n", (unsigned)cost);
    return length == 3 && cost == 7 ? 0 : 1;
}
