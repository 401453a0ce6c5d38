/* A user's program that needs no C library's headers. Its exit status is 0 if it works. */
#include <tryback.h>

int main(void) {
    static uint64_t space[TRYBACK_QUEENS_WORDS(8)];
    tryback_search *search;
    int ways = 0;

    if (tryback_queens_init(space, sizeof space, 8, &search) == TRYBACK_OK)
        while (tryback_run(search, UINT32_MAX) == TRYBACK_SOLUTION)
            ways++;
    return ways != 92;
}
