/* Restores the dots of an IPv4 address in one call, then explains why another string is refused. */
#include <stdio.h>
#include <string.h>
#include <tryback.h>

int main(void) {
    const char *digits = "25525511135";
    char addresses[TRYBACK_IP_MAX_ADDRESSES][TRYBACK_IP_SIZE];
    size_t count;

    printf("Which IPv4 addresses become %s when their dots are removed?\n", digits);
    if (tryback_ip_restore(digits, strlen(digits), addresses, TRYBACK_IP_MAX_ADDRESSES, &count) !=
        TRYBACK_SOLUTION)
        return 1;
    for (size_t i = 0; i < count; i++)
        puts(addresses[i]);

    static uint64_t space[TRYBACK_IP_WORDS];
    tryback_search *search;
    char why[160];

    puts("\nHow does the library explain that 12a45 cannot be an address?");
    if (tryback_ip_init(space, sizeof space, "12a45", 5, &search) != TRYBACK_MALFORMED ||
        tryback_explain(space, why, sizeof why, NULL) != TRYBACK_OK)
        return 1;
    printf("It says \"%s\".\n", why);
    return 0;
}
