/* Solves a Sudoku in slices of bounded work, and proves that the solution is unique. */
#include <stdio.h>
#include <tryback.h>

static const char PUZZLE[] =
    ".9..4....7..3.56.....9..7.4...8.....1....34......5..68.4...91....67......2...6.73";

static uint64_t space[TRYBACK_SUDOKU_WORDS];

static tryback_status next_solution(tryback_search *search) {
    tryback_status status;
    while ((status = tryback_run(search, 100)) == TRYBACK_PAUSED)
        ; /* Firmware would feed its watchdog here. */
    return status;
}

int main(void) {
    tryback_search *search = NULL;
    uint8_t puzzle[81];
    uint8_t grid[81] = {0};

    puts("What is the solution of the Sudoku on the left, and is it the only one?");
    tryback_status status = tryback_sudoku_from_text(PUZZLE, 81, puzzle);
    if (status == TRYBACK_OK)
        status = tryback_sudoku_init(space, sizeof space, puzzle, 81, &search);
    if (status == TRYBACK_OK)
        status = next_solution(search);
    if (status == TRYBACK_SOLUTION)
        status = tryback_sudoku_solution(search, grid, 81);
    if (status != TRYBACK_OK) {
        fprintf(stderr, "sudoku: %s\n", tryback_status_str(status));
        return 1;
    }
    for (size_t row = 0; row < 9; row++) {
        printf("%.9s   ", &PUZZLE[9 * row]);
        for (size_t col = 0; col < 9; col++)
            printf("%d", grid[9 * row + col]);
        printf("\n");
    }
    if (next_solution(search) != TRYBACK_EXHAUSTED)
        return 1;
    puts("There is no other solution.");
    return 0;
}
