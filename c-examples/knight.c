/* Finds a knight's tour of a chessboard, asks for a move in a game, and streams a large tour. */
#include <stdio.h>
#include <tryback.h>

static tryback_status print_a_tour(void) {
    static uint64_t space[TRYBACK_KNIGHT_WORDS(8, 8)];
    tryback_search *search;
    tryback_cell path[64] = {{0, 0}};
    int places[8][8] = {{0}};

    puts("In what order can a knight that starts on b1 visit every square once?");
    tryback_status status = tryback_knight_init(space, sizeof space, 8, 8, 7, 1, &search);
    if (status == TRYBACK_OK)
        while ((status = tryback_run(search, 10)) == TRYBACK_PAUSED)
            ; /* Firmware would feed its watchdog here. */
    if (status == TRYBACK_SOLUTION)
        status = tryback_knight_solution(search, path, 64, NULL);
    if (status != TRYBACK_OK)
        return status;
    for (int i = 0; i < 64; i++)
        places[path[i].row][path[i].col] = i + 1;
    for (int row = 0; row < 8; row++)
        for (int col = 0; col < 8; col++)
            printf("%2d%c", places[row][col], col == 7 ? '\n' : ' ');
    return TRYBACK_OK;
}

static tryback_status suggest_a_move(void) {
    static uint64_t space[TRYBACK_KNIGHT_PUZZLE_WORDS(8, 8)];
    const tryback_cell played[] = {{7, 1}, {5, 2}, {3, 3}};
    const tryback_knight_puzzle game = {
        .rows = 8, .cols = 8, .played = played, .played_count = 3, .finish = TRYBACK_KNIGHT_CLOSED};
    tryback_search *search;
    tryback_cell path[64] = {{0, 0}};
    char name[10];

    puts("\nAfter b1, c3 and d5, which move still leads to a tour that returns to b1?");
    tryback_status status = tryback_knight_puzzle_init(space, sizeof space, &game, &search);
    if (status == TRYBACK_OK && (status = tryback_run(search, UINT32_MAX)) == TRYBACK_SOLUTION)
        status = tryback_knight_solution(search, path, 64, NULL);
    if (status == TRYBACK_OK)
        status = tryback_knight_name_square(8, 8, path[3].row, path[3].col, name, sizeof name);
    if (status == TRYBACK_OK)
        printf("The move to %s does.\n", name);
    return status;
}

static tryback_status stream_a_large_tour(void) {
    static uint64_t space[TRYBACK_KNIGHT_TOUR_WORDS];
    tryback_search *search;
    tryback_cell chunk[TRYBACK_KNIGHT_CHUNK];
    size_t length;
    unsigned long squares = 0;

    puts("\nHow much memory does a tour of a 1000 by 1000 board need?");
    tryback_status status =
        tryback_knight_tour_init(space, sizeof space, 1000, 1000, 12, 34, 0, 0, &search);
    while (status == TRYBACK_OK && (status = tryback_run(search, UINT32_MAX)) == TRYBACK_SOLUTION) {
        status = tryback_knight_tour_chunk(search, chunk, TRYBACK_KNIGHT_CHUNK, &length);
        squares += length;
    }
    printf("All %lu squares came from a workspace of %u bytes.\n", squares, (unsigned)sizeof space);
    return status == TRYBACK_EXHAUSTED && squares == 1000000 ? TRYBACK_OK : status;
}

int main(void) {
    tryback_status status = print_a_tour();
    if (status == TRYBACK_OK)
        status = suggest_a_move();
    if (status == TRYBACK_OK)
        status = stream_a_large_tour();
    if (status != TRYBACK_OK)
        fprintf(stderr, "knight: %s\n", tryback_status_str(status));
    return status != TRYBACK_OK;
}
