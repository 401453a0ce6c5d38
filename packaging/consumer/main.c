/* A user's program, for ../check-install. It is both C and C++. */
#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <tryback.h>

/* Rust's own sqrt and fmod set no errno, and must not stand in for the C library's. */
static int maths_sets_errno(void) {
    volatile double minus_one = -1, zero = 0;
    errno = 0;
    if (!isnan(sqrt(minus_one)) || errno != EDOM)
        return 0;
    errno = 0;
    return isnan(fmod(minus_one, zero)) && errno == EDOM;
}

int main(void) {
    static uint64_t space[TRYBACK_QUEENS_WORDS(8)];
    tryback_search *search;
    int ways = 0;

    char version[32];
    snprintf(version, sizeof version, "%d.%d.%d", TRYBACK_VERSION_MAJOR, TRYBACK_VERSION_MINOR,
             TRYBACK_VERSION_PATCH);
    if (strcmp(tryback_version(), TRYBACK_VERSION) != 0 ||
        strncmp(version, TRYBACK_VERSION, strlen(version)) != 0)
        return 1;

    if (tryback_queens_init(space, sizeof space, 8, &search) == TRYBACK_OK)
        while (tryback_run(search, UINT32_MAX) == TRYBACK_SOLUTION)
            ways++;
    printf("%d ways, errno %s\n", ways, maths_sets_errno() ? "set" : "not set");
    return 0;
}
