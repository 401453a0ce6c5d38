#include "sizes.h"
#include "session.h"
#include <string.h>

#define SAME(macro, function)                                                                      \
    REQUIRE((size_t)(macro) == (function), "%s is %zu, but %s is %zu", #macro, (size_t)(macro),    \
            #function, (size_t)(function))

static void fixed_sizes(void) {
    SAME(TRYBACK_QUEENS_UNIQUE_WORDS, tryback_queens_unique_words());
    SAME(TRYBACK_QUEENS_COMPLETION_WORDS, tryback_queens_completion_words());
    SAME(TRYBACK_QUEENS_COUNT_WORDS, tryback_queens_count_words());
    SAME(TRYBACK_KNIGHT_TOUR_WORDS, tryback_knight_tour_words());
    SAME(TRYBACK_KNIGHT_COUNT_WORDS, tryback_knight_count_words());
    SAME(TRYBACK_SUDOKU_WORDS, tryback_sudoku_words());
    SAME(TRYBACK_SUDOKU_BATCH_WORDS, tryback_sudoku_batch_words());
    SAME(TRYBACK_SUDOKU_PLAY_WORDS, tryback_sudoku_play_words());
    SAME(TRYBACK_SUDOKU_NEXT_DIGIT_WORDS, tryback_sudoku_next_digit_words());
    SAME(TRYBACK_IP_WORDS, tryback_ip_words());
}

/* The sides are `int`s, as a program's literals are. */
static void board_sizes(int a, int b) {
    SAME(TRYBACK_QUEENS_WORDS(a), tryback_queens_words(a));
    SAME(TRYBACK_PROBLEM_WORDS(a), tryback_problem_words(a));
    SAME(TRYBACK_COVER_WORDS(a, b, a + b), tryback_cover_words(a, b, a + b));
    SAME(TRYBACK_MOUSE_WORDS(a, b), tryback_mouse_words(a, b));
    SAME(TRYBACK_MOUSE_PLAN_WORDS(a, b), tryback_mouse_plan_words(a, b));
    if (a <= 32 && b <= 32)
        SAME(TRYBACK_MOUSE_SPEED_RUN_WORDS(a, b), tryback_mouse_speed_run_words(a, b));
    SAME(TRYBACK_MAZE_MAP_WORDS(a, b), tryback_maze_map_words(a, b));
    for (int flags = 0; flags < 4; flags++)
        SAME(TRYBACK_MAZE_WORDS(a, b, flags), tryback_maze_words(a, b, flags));
    SAME(TRYBACK_MAZE_ANY_WORDS(a, b), tryback_maze_any_words(a, b));
    SAME(TRYBACK_MAZE_ALL_WORDS(a, b), tryback_maze_all_words(a, b));
    SAME(TRYBACK_MAZE_RIGHT_DOWN_COUNT_WORDS(a, b), tryback_maze_right_down_count_words(a, b));
    SAME(TRYBACK_MAZE_GENERATE_WORDS(a, b), tryback_maze_generate_words(a, b));
    if ((int64_t)a * b <= 1 << 24) {
        SAME(TRYBACK_KNIGHT_WORDS(a, b), tryback_knight_words(a, b));
        SAME(TRYBACK_KNIGHT_PUZZLE_WORDS(a, b), tryback_knight_puzzle_words(a, b));
    }
}

static void sudoku_sizes(int a, int b) {
    SAME(TRYBACK_SUDOKU_SIZED_WORDS(a, b), tryback_sudoku_sized_words(a, b));
    SAME(TRYBACK_SUDOKU_SIZED_PLAY_WORDS(a, b), tryback_sudoku_sized_play_words(a, b));
    SAME(TRYBACK_SUDOKU_SIZED_NEXT_DIGIT_WORDS(a, b), tryback_sudoku_sized_next_digit_words(a, b));
}

/* Whatever the size, there is room for the cause of its refusal, and no arithmetic overflows. */
static void any_sizes(uint32_t a, uint32_t b) {
    const size_t sizes[] = {
        tryback_queens_words(a),
        tryback_problem_words(a == UINT32_MAX ? SIZE_MAX : a),
        tryback_cover_words(a, b, a ^ b),
        tryback_mouse_words(a, b),
        tryback_maze_words(a, b, b),
        tryback_maze_map_words(a, b),
        tryback_maze_any_words(a, b),
        tryback_maze_all_words(a, b),
        tryback_maze_right_down_count_words(a, b),
        tryback_maze_generate_words(a, b),
        tryback_knight_words(a, b),
        tryback_knight_puzzle_words(a, b),
        tryback_sudoku_sized_words(a, b),
        tryback_sudoku_sized_play_words(a, b),
        tryback_sudoku_sized_next_digit_words(a, b),
    };
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        uint64_t space[32];
        tryback_search *search;
        char text[160];
        tryback_queens_init(space, 8 * (sizes[i] < 32 ? sizes[i] : 32), 0, &search);
        REQUIRE(tryback_explain(space, text, sizeof text, NULL) == TRYBACK_OK,
                "size %zu for %u by %u is %zu words", i, a, b, sizes[i]);
    }
}

static void names(const char *name(uint32_t), uint32_t first, uint32_t last) {
    REQUIRE(!name(first - 1) && !name(last + 1) && !name(first + 256), "there is a name too many");
    for (uint32_t i = first; i <= last; i++)
        for (uint32_t j = first; j < i; j++)
            REQUIRE(strcmp(name(i), name(j)) != 0, "%s names two things", name(i));
}

static const char *status_name(uint32_t index) {
    const char *name = tryback_status_str((tryback_status)(index + TRYBACK_AMBIGUOUS));
    return strcmp(name, tryback_status_str(INT32_MIN)) == 0 ? NULL : name;
}

void check_sizes_and_names(void) {
    fixed_sizes();
    for (int a = 1; a <= 65535; a = a < 70 ? a + 1 : 2 * (a | 127) + 1)
        for (int b = 1; b <= 65535; b = b < 70 ? b + 1 : 2 * (b | 127) + 1)
            board_sizes(a, b);
    for (int a = 2; a <= 8; a++)
        for (int b = 2; a * b <= 16; b++)
            sudoku_sizes(a, b);
    sudoku_sizes(0, 0);

    const uint32_t edges[] = {0, 1, 3, 33, 256, 65535, 65536, 1u << 31, UINT32_MAX};
    for (size_t a = 0; a < sizeof edges / sizeof *edges; a++)
        for (size_t b = 0; b < sizeof edges / sizeof *edges; b++)
            any_sizes(edges[a], edges[b]);

    names(status_name, 0, TRYBACK_EXHAUSTED - TRYBACK_AMBIGUOUS);
    names(tryback_sudoku_level_str, TRYBACK_SUDOKU_EASY, TRYBACK_SUDOKU_EXTREME);
    names(tryback_sudoku_symmetry_str, TRYBACK_SYMMETRY_NONE, TRYBACK_SYMMETRY_FULL);
    names(tryback_sudoku_technique_str, TRYBACK_HINT_WRONG_ENTRIES, TRYBACK_HINT_SEARCH);
    names(tryback_mouse_move_str, TRYBACK_MOUSE_SPIN, TRYBACK_MOUSE_V90);
}
