#include "../row.h"

ROW(sudoku_grid_from_text, ANY_TIME, .kind = NO_HANDLE) {
    size_t length = any(300);
    return tryback_sudoku_grid_from_text(IN("0.9_aP?", length, ANY_VALUES), length,
                                         OUT(uint8_t, length, 0), OUT_ONE(uint32_t));
}

ROW(sudoku_grid_to_text, ANY_TIME, .kind = NO_HANDLE) {
    size_t length = any(300);
    return tryback_sudoku_grid_to_text(
        IN("\x01\x10\x11", length, ANY_VALUES), length,
        number(TRYBACK_SYMBOLS_HEX, TRYBACK_SYMBOLS_STANDARD, TRYBACK_SYMBOLS_LETTERS),
        OUT(char, length, 0));
}
