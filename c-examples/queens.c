/* Places eight queens in slices of bounded work, then counts the other solutions. */
#include <stdio.h>
#include <tryback.h>

int main(void) {
    static uint64_t space[TRYBACK_QUEENS_WORDS(8)];
    tryback_search *search;
    uint8_t columns[8] = {0};

    puts("How can eight queens stand on a chessboard so that none attacks another?");
    tryback_status status = tryback_queens_init(space, sizeof space, 8, &search);
    if (status == TRYBACK_OK)
        while ((status = tryback_run(search, 100)) == TRYBACK_PAUSED)
            ; /* Firmware would feed its watchdog here. */
    if (status == TRYBACK_SOLUTION)
        status = tryback_queens_solution(search, columns, 8);
    if (status != TRYBACK_OK) {
        fprintf(stderr, "queens: %s\n", tryback_status_str(status));
        return 1;
    }
    for (int row = 0; row < 8; row++)
        for (int col = 0; col < 8; col++)
            printf("%c%c", col == columns[row] ? 'Q' : '.', col == 7 ? '\n' : ' ');

    int ways = 1;
    while ((status = tryback_run(search, UINT32_MAX)) == TRYBACK_SOLUTION)
        ways++;
    printf("This is one of %d ways.\n", ways);
    return status == TRYBACK_EXHAUSTED ? 0 : 1;
}
