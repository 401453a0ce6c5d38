#include "../row.h"

enum { CELLS = 81, MOST_CELLS = 256 };

/* Cells of a regular pattern: enough of them, if `dense`, to leave one solution. */
static void fill(uint8_t *grid, uint32_t box_rows, uint32_t box_cols, bool dense) {
    uint32_t side = box_rows * box_cols;
    for (uint32_t i = 0; box_rows <= 16 && box_cols <= 16 && side <= 16 && i < side * side; i++) {
        uint32_t row = i / side,
                 digit = (row % box_rows * box_cols + row / box_rows + i) % side + 1;
        grid[i] = (i * i + 3 * row) % 7 < (dense ? 5 : 2) ? digit : 0;
    }
}

static const uint8_t *grid(uint32_t box_rows, uint32_t box_cols, size_t length, bool dense,
                           int allows) {
    uint8_t cells[MOST_CELLS] = {0};
    fill(cells, box_rows, box_cols, dense);
    return IN(cells, length, allows);
}

static const uint8_t *classic(size_t length) { return grid(3, 3, length, false, 0); }

struct boxes {
    uint32_t rows, cols;
    size_t length;
};

static struct boxes boxes(uint32_t rows, uint32_t cols) {
    struct boxes it = {number(rows, 2, 8), number(cols, 2, 8), 0};
    size_t side = (size_t)it.rows * it.cols;
    it.length = side <= 16 ? side * side : CELLS;
    return it;
}

ROW(sudoku_init, INIT, .kind = SUDOKU) {
    size_t length = exactly(CELLS);
    return tryback_sudoku_init(SPACE(tryback_sudoku_words()), classic(length), length,
                               new_handle());
}

ROW(sudoku_init_with, INIT, .kind = SUDOKU) {
    size_t length = exactly(CELLS);
    return tryback_sudoku_init_with(SPACE_WITH(tryback_sudoku_words()), classic(length), length,
                                    options(), new_handle());
}

ROW(sudoku_sized_init, INIT, .kind = SUDOKU) {
    struct boxes it = boxes(3, 4);
    size_t length = exactly(it.length);
    return tryback_sudoku_sized_init(SPACE(tryback_sudoku_sized_words(it.rows, it.cols)), it.rows,
                                     it.cols, grid(it.rows, it.cols, length, false, 0), length,
                                     new_handle());
}

ROW(sudoku_sized_init_with, INIT, .kind = SUDOKU) {
    struct boxes it = boxes(2, 3);
    size_t length = exactly(it.length);
    return tryback_sudoku_sized_init_with(
        SPACE_WITH(tryback_sudoku_sized_words(it.rows, it.cols)), it.rows, it.cols,
        grid(it.rows, it.cols, length, false, 0), length, options(), new_handle());
}

ROW(sudoku_solution, AT_SOLUTION, .kind = SUDOKU) {
    return tryback_sudoku_solution(handle(), OUT_UP_TO(uint8_t, MOST_CELLS));
}

ROW(sudoku_solutions, COLLECTS, .kind = SUDOKU) {
    return tryback_sudoku_solutions(MANY(uint8_t, MOST_CELLS));
}

ROW(sudoku_solve, ANY_TIME, .kind = NO_HANDLE) {
    return tryback_sudoku_solve(classic(CELLS), OUT(uint8_t, CELLS, 0));
}

ROW(sudoku_count, ANY_TIME, .kind = NO_HANDLE) {
    return tryback_sudoku_count(classic(CELLS), any(2), OUT_ONE(uint64_t));
}

ROW(sudoku_batch_init, INIT, .kind = TALLY) {
    uint8_t puzzles[3 * CELLS] = {[2 * CELLS] = 1, 1};
    fill(puzzles, 3, 3, true);
    fill(puzzles + CELLS, 3, 3, false);
    size_t count = any(37);
    return tryback_sudoku_batch_init(
        SPACE(tryback_sudoku_batch_words()), IN(puzzles, count * CELLS, ANY_VALUES | KEPT_BY_INIT),
        count, number(2, 1, TRYBACK_SUDOKU_BAD_INPUT - 1), OUT(uint32_t, count, KEPT_BY_INIT),
        OUT(uint8_t, count * CELLS, MAY_BE_NULL | KEPT_BY_INIT), options(), new_handle());
}

ROW(sudoku_from_text, ANY_TIME, .kind = NO_HANDLE) {
    size_t length = any(100);
    return tryback_sudoku_from_text(IN("1.9_aG?", length, ANY_VALUES), length,
                                    OUT(uint8_t, length, 0));
}

ROW(sudoku_to_text, ANY_TIME, .kind = NO_HANDLE) {
    size_t length = any(100);
    return tryback_sudoku_to_text(grid(4, 4, length, true, ANY_VALUES), length,
                                  OUT(char, length, 0));
}

ROW(sudoku_marks, ANY_TIME, .kind = NO_HANDLE) {
    struct boxes it = boxes(2, 3);
    size_t length = exactly(it.length);
    return tryback_sudoku_marks(it.rows, it.cols, grid(it.rows, it.cols, length, true, 0), length,
                                OUT(uint16_t, length, 0));
}

static const uint8_t no_entries[] = {0};
static const uint16_t marks[] = {0, 0, 3, 0, 0, 12, 0};

static const uint8_t *extreme_game(size_t length) {
    /* Made by `tryback sudoku generate --level extreme --seed 1`. */
    static const char text[] =
        "2.9...37..3...4.....1.........9.5....9...8..57..1....41.....9.2.....3.1.95....4.7";
    uint8_t clues[CELLS];
    tryback_sudoku_from_text(text, CELLS, clues);
    return IN(clues, length, 0);
}

ROW(sudoku_hints_init, INIT, .kind = HINTS) {
    size_t length = exactly(CELLS);
    return tryback_sudoku_hints_init(SPACE(tryback_sudoku_play_words()), extreme_game(length),
                                     IN(no_entries, length, MAY_BE_NULL),
                                     IN(marks, length, MAY_BE_NULL | ANY_VALUES), length,
                                     new_handle());
}

ROW(sudoku_sized_hints_init, INIT, .kind = HINTS) {
    struct boxes it = boxes(2, 3);
    size_t length = exactly(it.length);
    return tryback_sudoku_sized_hints_init(
        SPACE(tryback_sudoku_sized_play_words(it.rows, it.cols)), it.rows, it.cols,
        grid(it.rows, it.cols, length, true, 0), IN(no_entries, length, MAY_BE_NULL),
        IN(marks, length, MAY_BE_NULL | ANY_VALUES), length, new_handle());
}

ROW(sudoku_next_digit_init, INIT, .kind = HINTS) {
    size_t length = exactly(CELLS);
    return tryback_sudoku_next_digit_init(SPACE(tryback_sudoku_next_digit_words()),
                                          extreme_game(length), IN(no_entries, length, MAY_BE_NULL),
                                          length, new_handle());
}

ROW(sudoku_sized_next_digit_init, INIT, .kind = HINTS) {
    struct boxes it = boxes(2, 3);
    size_t length = exactly(it.length);
    return tryback_sudoku_sized_next_digit_init(
        SPACE(tryback_sudoku_sized_next_digit_words(it.rows, it.cols)), it.rows, it.cols,
        grid(it.rows, it.cols, length, true, 0), IN(no_entries, length, MAY_BE_NULL), length,
        new_handle());
}

ROW(sudoku_hints_solution, AT_SOLUTION, .kind = HINTS) {
    return tryback_sudoku_hints_solution(handle(), OUT_ONE(tryback_sudoku_hint));
}

ROW(sudoku_hints_effects, AT_SOLUTION, .kind = HINTS) {
    return tryback_sudoku_hints_effects(handle(), OUT_UP_TO(tryback_sudoku_candidate, MOST_CELLS),
                                        LENGTH);
}

ROW(sudoku_hints_reasons, AT_SOLUTION, .kind = HINTS) {
    return tryback_sudoku_hints_reasons(handle(), OUT_UP_TO(tryback_sudoku_candidate, MOST_CELLS),
                                        LENGTH);
}

ROW(sudoku_hints_sentence, AT_SOLUTION, .kind = HINTS) {
    return tryback_sudoku_hints_sentence(handle(),
                                         number(TRYBACK_SYMBOLS_HEX, 0, TRYBACK_SYMBOLS_LETTERS),
                                         OUT_UP_TO(char, 4096), LENGTH);
}

ROW(sudoku_hints_facts, AT_SOLUTION, .kind = HINTS) {
    return tryback_sudoku_hints_facts(handle(), OUT_UP_TO(tryback_sudoku_fact, MOST_CELLS), LENGTH);
}

ROW(sudoku_hints_position, ANY_TIME, .kind = HINTS) {
    size_t capacity = room(MOST_CELLS);
    return tryback_sudoku_hints_position(handle(), OUT(uint8_t, capacity, MAY_BE_NULL),
                                         OUT(uint16_t, capacity, MAY_BE_NULL), capacity);
}

ROW(sudoku_hints_grade, AT_END, .kind = HINTS) {
    return tryback_sudoku_hints_grade(handle(), OUT_ONE(tryback_sudoku_grade));
}

static const tryback_sudoku_recipe *recipe(uint32_t level) {
    tryback_sudoku_recipe recipe = {any(1),
                                    number(TRYBACK_SYMMETRY_HALF_TURN, 0, TRYBACK_SYMMETRY_FULL),
                                    number(level, 0, TRYBACK_SUDOKU_EXTREME)};
    return IN_ONE(recipe);
}

ROW(sudoku_generate_init, INIT, .kind = NEW_SUDOKU) {
    return tryback_sudoku_generate_init(SPACE(tryback_sudoku_play_words()),
                                        recipe(TRYBACK_SUDOKU_MEDIUM), new_handle());
}

ROW(sudoku_sized_generate_init, INIT, .kind = NEW_SUDOKU) {
    struct boxes it = boxes(3, 2);
    return tryback_sudoku_sized_generate_init(
        SPACE(tryback_sudoku_sized_play_words(it.rows, it.cols)), it.rows, it.cols,
        recipe(TRYBACK_SUDOKU_ANY_LEVEL), new_handle());
}

ROW(sudoku_generate_solution, ONCE_MADE, .kind = NEW_SUDOKU) {
    size_t capacity = room(MOST_CELLS);
    return tryback_sudoku_generate_solution(handle(), OUT(uint8_t, capacity, MAY_BE_NULL),
                                            OUT(uint8_t, capacity, MAY_BE_NULL), capacity);
}

ROW(sudoku_generate_level, ONCE_MADE, .kind = NEW_SUDOKU) {
    return tryback_sudoku_generate_level(handle(), OUT_ONE(uint32_t));
}
