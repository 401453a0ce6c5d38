/* The maze of the maze jobs. */
#ifndef JOBS_MAZE_H
#define JOBS_MAZE_H

#include "job.h"

enum { SIDE = 16, CELLS = SIDE * SIDE };

/* Three barriers, with a gap at the right, the left and the right, and rooms between them. */
static inline bool is_open(unsigned row, unsigned col) {
    return row % 4 != 3 || row == SIDE - 1 || col == (row % 8 == 3 ? SIDE - 1 : 0);
}

static inline tryback_maze draw_maze(uint8_t cells[CELLS]) {
    for (unsigned i = 0; i < CELLS; i++)
        cells[i] = is_open(i / SIDE, i % SIDE);
    return (tryback_maze){.cells = cells, .rows = SIDE, .cols = SIDE};
}

/* The square of a move's length is at most `longest`: 1 for four moves, and 2 for eight. */
static inline bool joins_the_corners(const tryback_cell *path, size_t length, int longest) {
    for (size_t i = 1; i < length; i++) {
        int down = path[i].row - path[i - 1].row;
        int across = path[i].col - path[i - 1].col;
        int square = down * down + across * across;
        bool cuts_no_corner =
            is_open(path[i - 1].row, path[i].col) && is_open(path[i].row, path[i - 1].col);
        if (square < 1 || square > longest || !cuts_no_corner || !is_open(path[i].row, path[i].col))
            return false;
    }
    tryback_cell last = path[length - 1];
    return path[0].row == 0 && path[0].col == 0 && last.row == SIDE - 1 && last.col == SIDE - 1;
}

#endif
