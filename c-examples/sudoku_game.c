/* Plays a game of 6 by 6 Sudoku: makes a puzzle, enters a wrong digit, and asks for hints. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tryback.h>

enum { BOX_ROWS = 2, BOX_COLS = 3, SIDE = BOX_ROWS * BOX_COLS, CELLS = SIDE * SIDE };
enum { HINTS_SHOWN = 3 };

/* All that a saved game needs. */
struct game {
    uint8_t clues[CELLS];
    uint8_t grid[CELLS];
    uint16_t marks[CELLS];
};

/* One workspace serves the generator and the hints in turn. */
static uint64_t space[TRYBACK_SUDOKU_SIZED_PLAY_WORDS(BOX_ROWS, BOX_COLS)];

static tryback_status check(tryback_status status) {
    if (status < 0) {
        fprintf(stderr, "sudoku_game: %s\n", tryback_status_str(status));
        exit(1);
    }
    return status;
}

static tryback_status run(tryback_search *search) {
    tryback_status status;
    while ((status = check(tryback_run(search, 100))) == TRYBACK_PAUSED)
        ; /* A handheld would draw a frame here. */
    return status;
}

static void show(const struct game *game) {
    for (int cell = 0; cell < CELLS; cell++)
        printf("%c%c", ".123456"[game->grid[cell]], (cell + 1) % SIDE == 0 ? '\n' : ' ');
}

static void new_game(struct game *game, uint64_t seed, uint8_t solution[CELLS]) {
    tryback_sudoku_recipe recipe = {seed, TRYBACK_SYMMETRY_HALF_TURN, TRYBACK_SUDOKU_HARD};
    tryback_search *search;
    uint32_t reached;

    check(tryback_sudoku_sized_generate_init(space, sizeof space, BOX_ROWS, BOX_COLS, &recipe,
                                             &search));
    run(search);
    check(tryback_sudoku_generate_solution(search, game->clues, solution, CELLS));
    check(tryback_sudoku_generate_solution(search, game->grid, NULL, CELLS));
    check(tryback_sudoku_marks(BOX_ROWS, BOX_COLS, game->grid, CELLS, game->marks));
    check(tryback_sudoku_generate_level(search, &reached));
    show(game);
    printf("Its level is %s.\n", tryback_sudoku_level_str(reached));
}

/* Plays a hint, and prints it if `shown`. Returns 0 when the game is over. */
static int take_hint(struct game *game, int shown) {
    tryback_search *search;
    char sentence[2048];

    check(tryback_sudoku_sized_hints_init(space, sizeof space, BOX_ROWS, BOX_COLS, game->clues,
                                          game->grid, game->marks, CELLS, &search));
    if (run(search) == TRYBACK_EXHAUSTED)
        return 0;
    check(tryback_sudoku_hints_sentence(search, TRYBACK_SYMBOLS_STANDARD, sentence, sizeof sentence,
                                        NULL));
    check(tryback_sudoku_hints_position(search, game->grid, game->marks, CELLS));
    if (shown)
        puts(sentence);
    return 1;
}

int main(void) {
    struct game game;
    uint8_t solution[CELLS];

    puts("Which 6 by 6 Sudoku does the seed 2027 generate?");
    new_game(&game, 2027, solution);

    int blank = 0;
    while (game.grid[blank] != 0)
        blank++;
    game.grid[blank] = solution[blank] % SIDE + 1;
    printf("\nA player guesses %d in row %d, column %d. What do the hints advise?\n",
           game.grid[blank], blank / SIDE + 1, blank % SIDE + 1);

    int hints = 0;
    while (take_hint(&game, hints < HINTS_SHOWN))
        hints++;
    if (memcmp(game.grid, solution, CELLS) != 0)
        return 1;
    printf("%d more hints complete the puzzle.\n", hints - HINTS_SHOWN);
    return 0;
}
