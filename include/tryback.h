/* tryback: backtracking search with no heap, in slices of bounded work.
 *
 * Most solvers are used like this one, which solves the eight queens puzzle:
 *
 *     static uint64_t space[TRYBACK_QUEENS_WORDS(8)];
 *     tryback_search *search;
 *     uint8_t columns[8];
 *
 *     tryback_status status = tryback_queens_init(space, sizeof space, 8, &search);
 *     if (status == TRYBACK_OK)
 *         while ((status = tryback_run(search, 1000)) == TRYBACK_PAUSED)
 *             feed_watchdog();
 *     if (status == TRYBACK_SOLUTION)
 *         tryback_queens_solution(search, columns, 8);
 *
 * Running
 * -------
 * An init function sets up a search in a workspace, and writes a handle to its last argument.
 * tryback_run then advances the search by at most a given number of steps, its budget. When it
 * returns TRYBACK_SOLUTION, read the solution with the solver's _solution function, and call
 * tryback_run again if you want the next one.
 *
 * Memory
 * ------
 * The library never allocates. A workspace is an array of uint64_t that you provide, and a "word"
 * is one element of it. A _WORDS macro, or the matching _words function, returns the length that
 * the array needs. The `size` argument of an init function is in bytes, not words.
 *
 * Init copies its input, unless the function's comment says otherwise, and there is nothing to
 * free. A workspace must not move while it is in use, and cannot be saved and restored. It need not
 * be zeroed: init accepts a workspace in any state, so you can abandon a search at any time and
 * reuse its memory.
 *
 * The workspace, the inputs and the outputs of a call must not overlap.
 *
 * Letting the library choose a method
 * -----------------------------------
 * Most solvers have several methods, each with its own _init function, and one _start function that
 * chooses among them, as the command line and the language bindings do. A _start function takes the
 * problem, one of TRYBACK_WANT_*, and a tryback_options or NULL.
 *
 * It writes the workspace size that it needs, in words, to `words`, which may be NULL. If the
 * workspace is smaller, it returns TRYBACK_WORKSPACE_FULL: call it again with one of that size. A
 * workspace of TRYBACK_START_WORDS is enough for the first call. Read the results with
 * tryback_solution or tryback_solutions.
 *
 * A _start function links all of its solver's methods. To save flash, firmware should call the
 * _init function of one method instead.
 *
 * Errors and outputs
 * ------------------
 * A negative tryback_status is an error. After a failed init, the handle is NULL, and
 * tryback_explain describes what was wrong and where.
 *
 * `capacity` is the number of elements in an output array. If the array is too small, the call
 * leaves it unchanged, returns TRYBACK_SHORT_OUTPUT, and writes the capacity that it needs to
 * `length`. An array with a capacity of 0 may be NULL. A `size_t *length` argument may always be
 * NULL.
 *
 * Reading many solutions
 * ----------------------
 * A _solutions function runs a search and copies out several solutions in one call, which matters
 * most where calls are slow, as from another language. It runs for at most `budget` steps, and
 * writes up to `most` solutions, one after another, into an array of `capacity` elements. It uses
 * fewer than 2^32 of those elements.
 *
 * `count` receives the number of solutions written. Unless `ends` is NULL, it must have room for
 * `most` numbers, and receives the index just past each solution. The function returns
 * TRYBACK_SOLUTION if it wrote any, and otherwise TRYBACK_PAUSED or TRYBACK_EXHAUSTED.
 *
 * If the search is stopped at a solution that no _solutions call has returned, that one is written
 * first. A solution that does not fit is kept for the next call. If not even the first one fits,
 * the function returns TRYBACK_SHORT_OUTPUT, and `count` receives the length of that solution.
 *
 * Options
 * -------
 * An _init_with function is like the matching _init, but also takes a tryback_options, or NULL for
 * the defaults. Its workspace needs TRYBACK_OPTIONS_WORDS more words. A program that uses only
 * plain _init functions does not link the code for options.
 *
 * Threads
 * -------
 * Separate workspaces share no state, so they can be used on different threads. Only one thread at
 * a time may use a given workspace.
 *
 * Linking
 * -------
 * Link with -Wl,--gc-sections, or on macOS -Wl,-dead_strip, so that the solvers that you do not
 * call take no space.
 *
 * SPDX-License-Identifier: MIT OR Apache-2.0
 */

#ifndef TRYBACK_H
#define TRYBACK_H

/* Written by cbindgen from src/ffi. `make header` refreshes it. */

#include <stddef.h>
#include <stdint.h>

/* The version of this header. tryback_version returns that of the library. */
#define TRYBACK_VERSION "0.2.0"
#define TRYBACK_VERSION_MAJOR 0
#define TRYBACK_VERSION_MINOR 2
#define TRYBACK_VERSION_PATCH 0

/* Whether this target has vector (SIMD) kernels, which need larger workspaces. */
#if defined(__x86_64__) || defined(_M_X64) || defined(__aarch64__) || defined(_M_ARM64) || defined(__wasm__)
#define TRYBACK_VECTORS 1
#else
#define TRYBACK_VECTORS 0
#endif

/* Used by the _WORDS macros: the workspace size, in words, for a solver whose state consists of
 * `pointers` pointers and `bytes` other bytes. */
#define TRYBACK_WORDS(pointers, bytes) ((((pointers) + 2) * sizeof(void *) + (bytes) + 15) / 8)

/**
 * The number of words of workspace that an `_init_with` function needs in addition to those of the
 * matching `_init`.
 */
#define TRYBACK_OPTIONS_WORDS 72

/**
 * A back end: the fastest one that this CPU supports.
 */
#define TRYBACK_BACKEND_AUTO 0

/**
 * A back end: no SIMD. It finds solutions in the same order on every machine.
 */
#define TRYBACK_BACKEND_PORTABLE 1

/**
 * A back end: AVX2, for x86-64 from Haswell on.
 */
#define TRYBACK_BACKEND_AVX2 2

/**
 * A back end: AVX-512, for x86-64 from Ice Lake and Zen 4 on.
 */
#define TRYBACK_BACKEND_AVX512 3

/**
 * A back end: NEON, for 64-bit Arm.
 */
#define TRYBACK_BACKEND_NEON 4

/**
 * A back end: WebAssembly SIMD.
 */
#define TRYBACK_BACKEND_SIMD128 5

/**
 * An option flag: use plain textbook backtracking, without the solver's heuristics and shortcuts.
 */
#define TRYBACK_TEXTBOOK 1

/**
 * An option flag: report only solutions that cost less than the previous one, so that the last is
 * optimal. Only exact cover, models with an objective, and your own problems have costs. Any other
 * search returns TRYBACK_UNSUPPORTED.
 */
#define TRYBACK_MINIMIZE 2

/**
 * An option flag: make a `_start` function choose a method that supports tryback_trace. A search
 * from an `_init_with` function can be traced without this flag.
 */
#define TRYBACK_TRACE 4

/**
 * An option flag: report only solutions that cost less than `bound`. Like TRYBACK_MINIMIZE, it
 * requires a problem with costs.
 */
#define TRYBACK_BOUNDED 8

/**
 * An event: a move is made.
 */
#define TRYBACK_EVENT_TRY 0

/**
 * An event: the move just made is a dead end.
 */
#define TRYBACK_EVENT_DEAD_END 1

/**
 * An event: the latest move is undone.
 */
#define TRYBACK_EVENT_UNDO 2

/**
 * An event: the moves made so far are a solution.
 */
#define TRYBACK_EVENT_SOLUTION 3

/**
 * For the `wanted` argument of a `_start` function: find one solution, then return
 * TRYBACK_EXHAUSTED. If the problem has costs, the search reports successively cheaper solutions
 * until it has proven one optimal. In both cases, the last solution reported is the answer.
 */
#define TRYBACK_WANT_ONE 0

/**
 * For the `wanted` argument of a `_start` function: find every solution.
 */
#define TRYBACK_WANT_ALL 1

/**
 * For the `wanted` argument of a `_start` function: count the solutions. Run the search with
 * tryback_run_counting.
 */
#define TRYBACK_WANT_COUNT 2

/**
 * A workspace of this many words is enough for a `_start` function to report the size that it
 * needs, or to store an error for tryback_explain.
 */
#define TRYBACK_START_WORDS 16

/**
 * The maximum number of squares in one chunk of a streamed tour.
 */
#define TRYBACK_KNIGHT_CHUNK 256

/**
 * The tour may end on any square.
 */
#define TRYBACK_KNIGHT_ANYWHERE 0

/**
 * The tour ends on the square `end`.
 */
#define TRYBACK_KNIGHT_AT_END 1

/**
 * The tour ends one jump from its first square. A cycle and its reverse count as one tour, unless
 * `played` already includes a move.
 */
#define TRYBACK_KNIGHT_CLOSED 2

/**
 * A maze flag: each cell is a bitwise OR of TRYBACK_WALL_* and, optionally, TRYBACK_CELL_BLOCKED.
 * There is a wall between two cells if either of them has it. Without this flag, 1 is an open cell
 * and 0 a blocked one.
 */
#define TRYBACK_MAZE_WALLS 1

/**
 * A maze flag: move only right and down.
 */
#define TRYBACK_MAZE_RIGHT_DOWN 2

/**
 * A maze flag: 0 is an open cell and 1 a blocked one. It cannot be combined with
 * TRYBACK_MAZE_WALLS.
 */
#define TRYBACK_MAZE_OPEN_ZERO 4

/**
 * A maze flag, for tryback_maze_start and maps: also move diagonally, without cutting corners.
 */
#define TRYBACK_MAZE_EIGHT_WAY 8

/**
 * A maze flag, for tryback_maze_start: with TRYBACK_WANT_ONE, accept any path, not only a shortest
 * one.
 */
#define TRYBACK_MAZE_ANY 16

/**
 * A wall above a cell.
 */
#define TRYBACK_WALL_NORTH 1

/**
 * A wall to the right of a cell.
 */
#define TRYBACK_WALL_EAST 2

/**
 * A wall below a cell.
 */
#define TRYBACK_WALL_SOUTH 4

/**
 * A wall to the left of a cell.
 */
#define TRYBACK_WALL_WEST 8

/**
 * With TRYBACK_MAZE_WALLS, a cell that cannot be entered.
 */
#define TRYBACK_CELL_BLOCKED 16

/**
 * From tryback_maze_inspect: the start is blocked.
 */
#define TRYBACK_SIGN_BLOCKED_START 1

/**
 * From tryback_maze_inspect: at most two cells on the border are blocked, and at least one inner
 * cell is blocked.
 */
#define TRYBACK_SIGN_OPEN_BORDER 2

/**
 * A heading: towards increasing y.
 */
#define TRYBACK_NORTH 0

/**
 * A heading: towards increasing x.
 */
#define TRYBACK_EAST 1

/**
 * A heading: towards decreasing y.
 */
#define TRYBACK_SOUTH 2

/**
 * A heading: towards decreasing x.
 */
#define TRYBACK_WEST 3

/**
 * A reading: the sensor cannot tell, or the map does not know.
 */
#define TRYBACK_MOUSE_UNSURE 0

/**
 * A reading: there is a passage.
 */
#define TRYBACK_MOUSE_OPEN 1

/**
 * A reading: there is a wall.
 */
#define TRYBACK_MOUSE_WALL 2

/**
 * An action: turn to `heading` and drive forward one cell. That side is known to be open.
 */
#define TRYBACK_MOUSE_GO 0

/**
 * An action: turn to `heading`, read the sensors, and ask again.
 */
#define TRYBACK_MOUSE_LOOK 1

/**
 * An action: none, because the robot is in one of its target cells.
 */
#define TRYBACK_MOUSE_ARRIVED 2

/**
 * An action: none, because exploration is complete. Known passages lead from the start to the
 * goal, and no unexplored route can be shorter.
 */
#define TRYBACK_MOUSE_PROVEN 3

/**
 * The distance of a cell from which no target can be reached.
 */
#define TRYBACK_MOUSE_UNREACHED 65535

/**
 * A move: a turn on the spot. Only the first move can be one.
 */
#define TRYBACK_MOUSE_SPIN 0

/**
 * A move: straight along the grid.
 */
#define TRYBACK_MOUSE_STRAIGHT 1

/**
 * A move: straight along a diagonal, through the midpoints of the cells' sides.
 */
#define TRYBACK_MOUSE_DIAGONAL 2

/**
 * A move: 90 degrees from one side of a cell to the next.
 */
#define TRYBACK_MOUSE_SMALL90 3

/**
 * A move: 90 degrees from the centre of a cell to the centre of the one diagonally ahead.
 */
#define TRYBACK_MOUSE_LARGE90 4

/**
 * A move: 180 degrees from the centre of a cell, through the two ahead, to the one beside it.
 */
#define TRYBACK_MOUSE_TURN180 5

/**
 * A move: 45 degrees from the centre of a cell into a diagonal.
 */
#define TRYBACK_MOUSE_IN45 6

/**
 * A move: 45 degrees from a diagonal to the centre of a cell.
 */
#define TRYBACK_MOUSE_OUT45 7

/**
 * A move: 135 degrees from the centre of a cell into a diagonal.
 */
#define TRYBACK_MOUSE_IN135 8

/**
 * A move: 135 degrees from a diagonal to the centre of a cell.
 */
#define TRYBACK_MOUSE_OUT135 9

/**
 * A move: 90 degrees round a post, from one diagonal to another.
 */
#define TRYBACK_MOUSE_V90 10

/**
 * The count that a batch reports for an invalid puzzle. To find out what is wrong, pass that
 * puzzle to tryback_sudoku_init.
 */
#define TRYBACK_SUDOKU_BAD_INPUT 4294967295

/**
 * The digits are `1` to `9`, then `A` to `G`.
 */
#define TRYBACK_SYMBOLS_STANDARD 0

/**
 * The digits are `0` to `9`, then `A` to `F`.
 */
#define TRYBACK_SYMBOLS_HEX 1

/**
 * The digits are `A` to `P`.
 */
#define TRYBACK_SYMBOLS_LETTERS 2

/**
 * For the generator, no target difficulty: clues are removed until the puzzle is minimal. This is
 * the fastest choice.
 */
#define TRYBACK_SUDOKU_ANY_LEVEL 0

/**
 * A level: solvable by looking at one box at a time.
 */
#define TRYBACK_SUDOKU_EASY 1

/**
 * A level: needs singles of any kind.
 */
#define TRYBACK_SUDOKU_MEDIUM 2

/**
 * A level: needs pencil marks, for locked candidates, pairs, triples and simple fish.
 */
#define TRYBACK_SUDOKU_HARD 3

/**
 * A level: needs wings, quads or chains with one kind of link.
 */
#define TRYBACK_SUDOKU_EXPERT 4

/**
 * A level: needs mixed or branching chains.
 */
#define TRYBACK_SUDOKU_EXTREME 5

/**
 * No symmetry.
 */
#define TRYBACK_SYMMETRY_NONE 0

/**
 * The pattern of clues is unchanged by a 180-degree rotation, as in most newspapers.
 */
#define TRYBACK_SYMMETRY_HALF_TURN 1

/**
 * The pattern of clues is unchanged by a 90-degree rotation.
 */
#define TRYBACK_SYMMETRY_QUARTER_TURN 2

/**
 * The pattern of clues is unchanged when left and right are swapped.
 */
#define TRYBACK_SYMMETRY_MIRROR 3

/**
 * The pattern of clues is unchanged when top and bottom are swapped.
 */
#define TRYBACK_SYMMETRY_FLIP 4

/**
 * The pattern of clues is unchanged when rows and columns are swapped.
 */
#define TRYBACK_SYMMETRY_DIAGONAL 5

/**
 * The clues have all of these symmetries.
 */
#define TRYBACK_SYMMETRY_FULL 6

/**
 * Some of the player's digits differ from the solution.
 */
#define TRYBACK_HINT_WRONG_ENTRIES 0

/**
 * The player has removed the correct digit from the pencil marks of some cells.
 */
#define TRYBACK_HINT_WRONG_MARKS 1

/**
 * A house (a row, a column or a box) has one blank cell.
 */
#define TRYBACK_HINT_FULL_HOUSE 2

/**
 * A digit has one place in a box.
 */
#define TRYBACK_HINT_BOX_SINGLE 3

/**
 * A digit has one place in a row or column.
 */
#define TRYBACK_HINT_LINE_SINGLE 4

/**
 * A cell has one candidate.
 */
#define TRYBACK_HINT_NAKED_SINGLE 5

/**
 * In a box, a digit is confined to one line, so it is removed from the rest of that line.
 */
#define TRYBACK_HINT_POINTING 6

/**
 * In a line, a digit is confined to one box, so it is removed from the rest of that box.
 */
#define TRYBACK_HINT_CLAIMING 7

/**
 * Two cells of a house can only hold two digits, which are removed from its other cells.
 */
#define TRYBACK_HINT_NAKED_PAIR 8

/**
 * In two rows a digit is confined to two columns, or the other way round.
 */
#define TRYBACK_HINT_X_WING 9

/**
 * Two digits can only go in two cells of a house, so those cells lose their other candidates.
 */
#define TRYBACK_HINT_HIDDEN_PAIR 10

/**
 * Like a naked pair, with three cells and three digits.
 */
#define TRYBACK_HINT_NAKED_TRIPLE 11

/**
 * Like an X-wing, with three rows and three columns.
 */
#define TRYBACK_HINT_SWORDFISH 12

/**
 * Like a hidden pair, with three digits and three cells.
 */
#define TRYBACK_HINT_HIDDEN_TRIPLE 13

/**
 * The shortest X-chain: for example, a skyscraper or a two-string kite.
 */
#define TRYBACK_HINT_TURBOT_FISH 14

/**
 * The shortest XY-chain, of three cells.
 */
#define TRYBACK_HINT_XY_WING 15

/**
 * Like an XY-wing, but the pivot also has the removed digit as a third candidate.
 */
#define TRYBACK_HINT_XYZ_WING 16

/**
 * Four cells in two boxes cannot all be limited to the same two digits, which could then swap.
 */
#define TRYBACK_HINT_UNIQUE_RECTANGLE 17

/**
 * Like a naked pair, with four cells and four digits.
 */
#define TRYBACK_HINT_NAKED_QUAD 18

/**
 * Like an X-wing, with four rows and four columns.
 */
#define TRYBACK_HINT_JELLYFISH 19

/**
 * Like a hidden pair, with four digits and four cells.
 */
#define TRYBACK_HINT_HIDDEN_QUAD 20

/**
 * A chain of houses in which one digit has two places.
 */
#define TRYBACK_HINT_X_CHAIN 21

/**
 * A chain of cells with two candidates.
 */
#define TRYBACK_HINT_XY_CHAIN 22

/**
 * A chain with both kinds of link.
 */
#define TRYBACK_HINT_ALTERNATING_CHAIN 23

/**
 * Several chains from a candidate, which together empty a cell or leave a digit no place.
 */
#define TRYBACK_HINT_FORCING_CHAIN 24

/**
 * A candidate leads to a contradiction by singles of any kind.
 */
#define TRYBACK_HINT_FORCING_NET 25

/**
 * No other technique applies. The digit comes from the solution, and has no reasons.
 */
#define TRYBACK_HINT_SEARCH 26

/**
 * An action: write the digit in the cell.
 */
#define TRYBACK_ACTION_PLACE 0

/**
 * An action: remove the digits from the pencil marks.
 */
#define TRYBACK_ACTION_ELIMINATE 1

/**
 * An action: erase the player's wrong entries.
 */
#define TRYBACK_ACTION_ERASE 2

/**
 * An action: put the digits back in the pencil marks.
 */
#define TRYBACK_ACTION_RESTORE 3

/**
 * A place: there is none.
 */
#define TRYBACK_PLACE_NONE 0

/**
 * A place: a cell, numbered by its index in the grid.
 */
#define TRYBACK_PLACE_CELL 1

/**
 * A place: a row.
 */
#define TRYBACK_PLACE_ROW 2

/**
 * A place: a column.
 */
#define TRYBACK_PLACE_COLUMN 3

/**
 * A place: a box, numbered in reading order.
 */
#define TRYBACK_PLACE_BOX 4

/**
 * A role: no digit in the grid rules out the candidate, but the hint relies on its earlier
 * removal from the pencil marks.
 */
#define TRYBACK_ROLE_STRUCK 0

/**
 * A role: a chain starts by supposing the candidate.
 */
#define TRYBACK_ROLE_SUPPOSED 1

/**
 * A role: the cause rules out the candidate. For a single, the cause is a digit in the grid. For a
 * chain, it is an earlier link.
 */
#define TRYBACK_ROLE_EXCLUDED 2

/**
 * A role: the candidate is the last one left in the place: in its cell, or for its digit in a house.
 */
#define TRYBACK_ROLE_FORCED 3

/**
 * A role: in this place, the hint's digit can only go in the cover houses.
 */
#define TRYBACK_ROLE_BASE 4

/**
 * A role: the base houses use up the hint's digit in this place, so its other cells lose it.
 */
#define TRYBACK_ROLE_COVER 5

/**
 * A role: the place is the cell of a wing that sees both pincers.
 */
#define TRYBACK_ROLE_PIVOT 6

/**
 * A role: the place is a cell of a wing that has two candidates, one of them the digit removed.
 */
#define TRYBACK_ROLE_PINCER 7

/**
 * The size in bytes of the longest address, including its final NUL.
 */
#define TRYBACK_IP_SIZE 16

/**
 * The maximum number of addresses that can be made from one string of digits.
 */
#define TRYBACK_IP_MAX_ADDRESSES 19

/**
 * The size in bytes of the longest line that tryback_ip_batch writes.
 */
#define TRYBACK_IP_LINE_SIZE 304

/**
 * The TRYBACK_OP_* constants are the kinds of node in a model. A node has operands, which are
 * earlier nodes, and numbers, which are plain integers. Below, `a` and `b` are the first two
 * operands.
 *
 * This op is a constant. Its one number is the value.
 */
#define TRYBACK_OP_CONSTANT 0

/**
 * A variable. Its two numbers are the least and the greatest value.
 */
#define TRYBACK_OP_VARIABLE 1

/**
 * A variable. Its numbers list the values that it can take.
 */
#define TRYBACK_OP_VARIABLE_OF 2

/**
 * A variable like TRYBACK_OP_VARIABLE, but left out of solutions. Solutions that differ only in
 * hidden variables count as one.
 */
#define TRYBACK_OP_HIDDEN 3

/**
 * A list of numbers that several nodes can share. To use it, give a TRYBACK_OP_LOOKUP,
 * TRYBACK_OP_TABLE or TRYBACK_OP_REGULAR no numbers of its own, and pass this node as its last
 * operand.
 */
#define TRYBACK_OP_DATA 4

/**
 * The sum of the operands. If there are numbers, each is the coefficient of one operand.
 */
#define TRYBACK_OP_SUM 10

/**
 * `a - b`.
 */
#define TRYBACK_OP_SUBTRACT 11

/**
 * `a * b`.
 */
#define TRYBACK_OP_MULTIPLY 12

/**
 * `a / b`, rounded towards zero. Every kind of division constrains `b` not to be 0.
 */
#define TRYBACK_OP_DIVIDE 13

/**
 * The remainder of TRYBACK_OP_DIVIDE. It has the sign of `a`.
 */
#define TRYBACK_OP_REMAINDER 14

/**
 * `a / b`, rounded down.
 */
#define TRYBACK_OP_FLOOR_DIVIDE 15

/**
 * The remainder of TRYBACK_OP_FLOOR_DIVIDE. It has the sign of `b`.
 */
#define TRYBACK_OP_MODULO 16

/**
 * `a` to the power `b`. For a negative `b` it is `1 / a^-b`, rounded towards zero.
 */
#define TRYBACK_OP_POWER 17

/**
 * The absolute value of `a`.
 */
#define TRYBACK_OP_ABS 18

/**
 * The least of the operands.
 */
#define TRYBACK_OP_MIN 19

/**
 * The greatest of the operands.
 */
#define TRYBACK_OP_MAX 20

/**
 * `items[a]`, where the items are the operands after `a`. The index counts from 0, and is
 * constrained to be in range.
 */
#define TRYBACK_OP_ELEMENT 21

/**
 * `numbers[a]`. The index counts from 0, and is constrained to be in range.
 */
#define TRYBACK_OP_LOOKUP 22

/**
 * `a == b`. Like every condition, it has the value 1 if it holds and 0 if not.
 */
#define TRYBACK_OP_EQ 30

/**
 * `a != b`.
 */
#define TRYBACK_OP_NE 31

/**
 * `a < b`.
 */
#define TRYBACK_OP_LT 32

/**
 * `a <= b`.
 */
#define TRYBACK_OP_LE 33

/**
 * `a > b`.
 */
#define TRYBACK_OP_GT 34

/**
 * `a >= b`.
 */
#define TRYBACK_OP_GE 35

/**
 * `a` is in one of several ranges. The numbers are pairs of a least and a greatest value.
 */
#define TRYBACK_OP_IN 36

/**
 * `a` does not hold. The operands of this and the next three ops must be 0 or 1.
 */
#define TRYBACK_OP_NOT 37

/**
 * Every operand holds.
 */
#define TRYBACK_OP_AND 38

/**
 * At least one operand holds.
 */
#define TRYBACK_OP_OR 39

/**
 * If `a` holds, so does `b`.
 */
#define TRYBACK_OP_IMPLIES 40

/**
 * No two operands are equal. This and the next seven ops are global constraints, which can be
 * required but not negated or counted.
 */
#define TRYBACK_OP_ALL_DIFFERENT 50

/**
 * Like TRYBACK_OP_ALL_DIFFERENT, with slower propagation that removes more values.
 */
#define TRYBACK_OP_ALL_DIFFERENT_STRONG 51

/**
 * The operands equal one row of a table. The numbers list the rows, one after another.
 */
#define TRYBACK_OP_TABLE 52

/**
 * A finite automaton accepts the sequence of operands. The numbers are: the count of states, the
 * count of symbols, the first symbol, the start state, the next state (or -1) for each state and
 * symbol, and the accepting states. States count from 0.
 */
#define TRYBACK_OP_REGULAR 53

/**
 * The operands form one cycle through all positions: operand i is the position that follows
 * position i. If there is a number, positions count from it, and otherwise from 0.
 */
#define TRYBACK_OP_CIRCUIT 54

/**
 * Counts values. The numbers are n values, and the last n operands say how many of the other
 * operands take each of those values.
 */
#define TRYBACK_OP_CARDINALITY 55

/**
 * Tasks share a resource. The operands are n start times, n durations, n demands and a capacity.
 * The tasks that run at any one time demand at most the capacity. Durations and demands are
 * constrained not to be negative.
 */
#define TRYBACK_OP_CUMULATIVE 56

/**
 * No two tasks run at the same time. The operands are n start times and n durations.
 */
#define TRYBACK_OP_NO_OVERLAP 57

/**
 * A constraint: `a` must hold. Constraints are numbered from 0. The numbers may hold a name: four
 * bytes to a number, as memcpy would store them, with zeros to fill the last number.
 */
#define TRYBACK_OP_REQUIRE 70

/**
 * The objective: make `a` as small as possible.
 */
#define TRYBACK_OP_MINIMIZE 71

/**
 * The objective: make `a` as large as possible.
 */
#define TRYBACK_OP_MAXIMIZE 72

/**
 * Makes the search branch on the operands, after those of earlier TRYBACK_OP_BRANCH nodes. The two
 * numbers are one of TRYBACK_VARIABLES_* and one of TRYBACK_VALUES_*.
 */
#define TRYBACK_OP_BRANCH 73

/**
 * Branch on the variable with the fewest values relative to how often its constraints have failed
 * (dom/wdeg). A search that begins with this order also restarts.
 */
#define TRYBACK_VARIABLES_WEIGHTED 0

/**
 * Branch on the first variable in the list that is not yet fixed.
 */
#define TRYBACK_VARIABLES_INPUT 1

/**
 * Branch on the variable with the fewest values (first-fail).
 */
#define TRYBACK_VARIABLES_FEWEST_VALUES 2

/**
 * Branch on the variable with the most values.
 */
#define TRYBACK_VARIABLES_MOST_VALUES 3

/**
 * Branch on the variable that can take the smallest value.
 */
#define TRYBACK_VARIABLES_SMALLEST 4

/**
 * Branch on the variable that can take the largest value.
 */
#define TRYBACK_VARIABLES_LARGEST 5

/**
 * Let the solver choose the value to try first. It tries the variable's value in the best solution
 * so far, or else the least. This is the only value order that a seed varies.
 */
#define TRYBACK_VALUES_ANY 0

/**
 * Try the least value first.
 */
#define TRYBACK_VALUES_MIN 1

/**
 * Try the greatest value first.
 */
#define TRYBACK_VALUES_MAX 2

/**
 * Try the lower half of the values first.
 */
#define TRYBACK_VALUES_LOWER_HALF 3

/**
 * Try the upper half of the values first.
 */
#define TRYBACK_VALUES_UPPER_HALF 4

/**
 * Try the middle value first.
 */
#define TRYBACK_VALUES_MEDIAN 5

/**
 * The fixed overhead, in words, of the workspace of a builder or of a compiled model.
 */
#define TRYBACK_BUILDER_WORDS 16

/**
 * The version of the compiled model format. Code from `tryback flatzinc --emit-c` checks it.
 */
#define TRYBACK_MODEL_FORMAT 1

/**
 * Returned by a callback: this position is a dead end.
 */
#define TRYBACK_NODE_DEAD 0

/**
 * Returned by a callback: this position has moves to try, which `next_move` lists.
 */
#define TRYBACK_NODE_OPEN 1

/**
 * Returned by a callback: the moves made so far are a solution.
 */
#define TRYBACK_NODE_SOLVED 2

/**
 * Returned by a callback of a problem that has no `next_move`: TRYBACK_NODE_MOVES + n means that
 * the position has n moves. They are numbered 0 to n - 1, and are tried from the highest down.
 */
#define TRYBACK_NODE_MOVES 16

/**
 * An opaque handle to a search. An init or start function sets up the search in a workspace, and
 * returns this handle.
 */
typedef struct tryback_search tryback_search;

/**
 * The result of a call. Negative values are errors.
 */
typedef int32_t tryback_status;

/**
 * Counters of the work that a search has done. They do not depend on where the search was paused.
 */
typedef struct tryback_stats {
  /**
   * The number of steps taken, in the unit of the budget. A step is one move made or undone, one
   * pass of a vector kernel, or one tile.
   */
  uint64_t steps;
  /**
   * The number of moves that failed immediately. It stays 0 for methods that do not backtrack.
   */
  uint64_t dead_ends;
  /**
   * The number of solutions found. When a counting search is exhausted, this is the total.
   */
  uint64_t solutions;
} tryback_stats;

/**
 * A position on a board, counted from 0 at the top left.
 */
typedef struct tryback_cell {
  /**
   * The row, from 0 at the top.
   */
  uint16_t row;
  /**
   * The column, from 0 at the left.
   */
  uint16_t col;
} tryback_cell;

/**
 * One event in the trace of a search. `cell` and `value` are set only when a move is made or
 * undone.
 */
typedef struct tryback_event {
  /**
   * One of TRYBACK_EVENT_*.
   */
  uint32_t kind;
  /**
   * The number of moves on the current path, including one that is being made or undone.
   */
  uint32_t depth;
  /**
   * The cell of the move: where a queen or a Sudoku digit is placed, or where a knight or a maze
   * path goes.
   */
  struct tryback_cell cell;
  /**
   * The value of the move: a digit, a field's length, an option's number, or a move of your own
   * problem.
   */
  uint32_t value;
} tryback_event;

/**
 * Options for a search. A zeroed struct selects the defaults.
 */
typedef struct tryback_options {
  /**
   * Shuffles the order in which moves are tried, without changing the set of solutions. 0 keeps
   * the solver's default order.
   */
  uint64_t seed;
  /**
   * The shard to search, from 0 to `shard_count - 1`.
   */
  uint32_t shard_index;
  /**
   * The number of shards: disjoint parts of the search, which can run on separate threads or
   * machines. The division is the same on every machine. 0 means 1.
   */
  uint32_t shard_count;
  /**
   * One of TRYBACK_BACKEND_*.
   */
  uint32_t backend;
  /**
   * A bitwise OR of TRYBACK_TEXTBOOK, TRYBACK_MINIMIZE, TRYBACK_TRACE and TRYBACK_BOUNDED.
   */
  uint32_t flags;
  /**
   * With TRYBACK_BOUNDED, the cost to beat, such as the best that another shard has found.
   * Without that flag, it must be 0.
   */
  int64_t bound;
} tryback_options;

/**
 * A board with a partly played tour. If every field after `cols` is zero, the board is empty and
 * the tour may end anywhere.
 */
typedef struct tryback_knight_puzzle {
  /**
   * From 1 to 65,535.
   */
  uint32_t rows;
  /**
   * From 1 to 65,535.
   */
  uint32_t cols;
  /**
   * The squares that the knight has visited, in order, from its start to its current square.
   */
  const struct tryback_cell *played;
  /**
   * The length of `played`.
   */
  size_t played_count;
  /**
   * Squares that the tour leaves out. The knight may jump over them.
   */
  const struct tryback_cell *blocked;
  /**
   * The length of `blocked`.
   */
  size_t blocked_count;
  /**
   * TRYBACK_KNIGHT_ANYWHERE, TRYBACK_KNIGHT_AT_END or TRYBACK_KNIGHT_CLOSED.
   */
  uint32_t finish;
  /**
   * The last square, for TRYBACK_KNIGHT_AT_END.
   */
  struct tryback_cell end;
} tryback_knight_puzzle;

/**
 * A maze, with the start and the goals of a path through it. If every field after `cols` is zero,
 * the path runs from the top left corner to the bottom right. A blocked start or goal is not an
 * error: there is just no path from or to it.
 */
typedef struct tryback_maze {
  /**
   * One byte for each cell, row by row.
   */
  const uint8_t *cells;
  /**
   * From 1 to 65535.
   */
  uint32_t rows;
  /**
   * From 1 to 65535.
   */
  uint32_t cols;
  /**
   * A bitwise OR of maze flags.
   */
  uint32_t flags;
  /**
   * The first cell of a path.
   */
  struct tryback_cell start;
  /**
   * The goal cells. A path ends at the first goal that it reaches.
   */
  const struct tryback_cell *goals;
  /**
   * The length of `goals`. If it is 0, the only goal is the bottom right corner.
   */
  size_t goal_count;
} tryback_maze;

/**
 * A cell of a mouse's maze, counted from 0 at the bottom left.
 */
typedef struct tryback_mouse_cell {
  /**
   * The column, increasing to the east.
   */
  uint8_t x;
  /**
   * The row, increasing to the north.
   */
  uint8_t y;
} tryback_mouse_cell;

/**
 * A robot's cell and heading. A pose also identifies one side of a cell: the side that the robot
 * faces.
 */
typedef struct tryback_mouse_pose {
  /**
   * The column, increasing to the east.
   */
  uint8_t x;
  /**
   * The row, increasing to the north.
   */
  uint8_t y;
  /**
   * TRYBACK_NORTH, TRYBACK_EAST, TRYBACK_SOUTH or TRYBACK_WEST. A right turn adds 1, modulo 4.
   */
  uint8_t heading;
} tryback_mouse_pose;

/**
 * What a robot should do next. Fields that its action does not use are 0.
 */
typedef struct tryback_mouse_advice {
  /**
   * TRYBACK_MOUSE_GO, _LOOK, _ARRIVED or _PROVEN.
   */
  uint8_t action;
  /**
   * The direction in which to drive or look. If several are equally short, straight ahead is
   * preferred.
   */
  uint8_t heading;
  /**
   * For TRYBACK_MOUSE_PROVEN, the length of the shortest route, in moves.
   */
  uint16_t moves;
} tryback_mouse_advice;

/**
 * One leg of a route: a turn on the spot, followed by a straight.
 */
typedef struct tryback_mouse_leg {
  /**
   * The number of quarter turns to the right: 1, or -1 for a left turn. In the first leg it can
   * also be 0 or 2.
   */
  int8_t turn;
  /**
   * The heading after the turn.
   */
  uint8_t heading;
  /**
   * The number of cells to drive.
   */
  uint8_t cells;
} tryback_mouse_leg;

/**
 * The costs of driving, all in one unit of your choice, such as milliseconds. Each is at most
 * 1,000.
 */
typedef struct tryback_mouse_costs {
  /**
   * The cost of driving one cell. At least 1.
   */
  uint16_t straight;
  /**
   * The cost of a quarter turn.
   */
  uint16_t turn;
  /**
   * The number of cells that the robot needs, on a straight, to reach cruising speed.
   */
  uint16_t run_up;
  /**
   * The cost of each cell after the run-up, in place of `straight`. At most `straight`; 0 means
   * equal to it.
   */
  uint16_t cruise;
} tryback_mouse_costs;

/**
 * The motion parameters of a robot in a speed run. Fill it with tryback_mouse_default_motion, then
 * change what differs for your robot.
 *
 * Lengths are in mm, speeds in mm/s, accelerations in mm/s^2, and the times of turns in
 * milliseconds, from 1 to 10,000. Every straight begins and ends at `turn_speed`.
 */
typedef struct tryback_mouse_motion {
  /**
   * 1 for a robot that drives diagonals and never makes the small 90-degree turn. 0 for one that
   * makes only the two 90-degree turns and the 180-degree turn.
   */
  uint16_t diagonals;
  /**
   * The side of a cell, up to 1,000: 90 in a half-size maze and 180 in a classic one.
   */
  uint16_t cell_size;
  /**
   * The speed in every turn.
   */
  uint16_t turn_speed;
  /**
   * The acceleration and deceleration parallel to the walls.
   */
  uint16_t acceleration;
  /**
   * The maximum speed parallel to the walls.
   */
  uint16_t top_speed;
  /**
   * The acceleration and deceleration on a diagonal.
   */
  uint16_t diagonal_acceleration;
  /**
   * The maximum speed on a diagonal.
   */
  uint16_t diagonal_top_speed;
  /**
   * The time of TRYBACK_MOUSE_IN45 and _OUT45.
   */
  uint16_t turn_45;
  /**
   * The time of TRYBACK_MOUSE_LARGE90.
   */
  uint16_t turn_90;
  /**
   * The time of TRYBACK_MOUSE_IN135 and _OUT135.
   */
  uint16_t turn_135;
  /**
   * The time of TRYBACK_MOUSE_TURN180.
   */
  uint16_t turn_180;
  /**
   * The time of TRYBACK_MOUSE_V90.
   */
  uint16_t turn_v90;
  /**
   * The time of TRYBACK_MOUSE_SMALL90.
   */
  uint16_t turn_small_90;
  /**
   * The time of TRYBACK_MOUSE_SPIN, whatever the angle. This may be 0.
   */
  uint16_t spin;
} tryback_mouse_motion;

/**
 * One move of a speed run. It ends at (x, y), in half cells from the bottom left corner of the
 * maze, so that the centre of the cell (0, 0) is (1, 1).
 */
typedef struct tryback_mouse_move {
  /**
   * From TRYBACK_MOUSE_SPIN to TRYBACK_MOUSE_V90.
   */
  uint8_t kind;
  /**
   * The angle, in units of 45 degrees: positive to the right, negative to the left.
   */
  int8_t turn;
  /**
   * The length of a straight in half cells, or of a diagonal in steps of half a cell's diagonal.
   * It is 0 for a turn.
   */
  uint8_t steps;
  /**
   * The x of the end point, in half cells to the east.
   */
  uint8_t x;
  /**
   * The y of the end point, in half cells to the north.
   */
  uint8_t y;
  /**
   * The heading at the end, in units of 45 degrees clockwise from north.
   */
  uint8_t heading;
  /**
   * The duration of the move.
   */
  uint16_t milliseconds;
} tryback_mouse_move;

/**
 * The difficulty of a hint, or of a puzzle. A puzzle has the grade of its hardest hint.
 */
typedef struct tryback_sudoku_grade {
  /**
   * Ten times the score: from 10 to 100, or 0 for a hint about a mistake.
   */
  uint8_t tenths;
  /**
   * From TRYBACK_SUDOKU_EASY to TRYBACK_SUDOKU_EXTREME.
   */
  uint8_t level;
  /**
   * One of TRYBACK_HINT_*. They are in order of difficulty.
   */
  uint8_t technique;
} tryback_sudoku_grade;

/**
 * One step towards the solution. tryback_sudoku_hints_effects lists what it changes, and
 * tryback_sudoku_hints_sentence and tryback_sudoku_hints_facts explain it.
 */
typedef struct tryback_sudoku_hint {
  /**
   * The technique and its difficulty.
   */
  struct tryback_sudoku_grade grade;
  /**
   * One of TRYBACK_ACTION_*: what to do with its effects.
   */
  uint8_t action;
  /**
   * One of TRYBACK_PLACE_*: where the pattern is, or where a chain ends.
   */
  uint8_t place;
  /**
   * The number of that place, from 0.
   */
  uint8_t place_number;
  /**
   * The digit that the hint is about, or 0 if there is no single one.
   */
  uint8_t digit;
  /**
   * 1 for a chain. If its first reason were true, each of the others would follow in turn, and
   * then the place would have no candidate left, or no room for the digit.
   */
  uint8_t is_chain;
} tryback_sudoku_hint;

/**
 * A digit in a cell.
 */
typedef struct tryback_sudoku_candidate {
  /**
   * The row, counted from 0 at the top.
   */
  uint8_t row;
  /**
   * The column, counted from 0 at the left.
   */
  uint8_t col;
  /**
   * The digit, from 1.
   */
  uint8_t digit;
} tryback_sudoku_candidate;

/**
 * One thing for a player to look at. A field that its role does not use is all zeros.
 */
typedef struct tryback_sudoku_fact {
  /**
   * One of TRYBACK_ROLE_*.
   */
  uint8_t role;
  /**
   * One of TRYBACK_PLACE_*.
   */
  uint8_t place;
  /**
   * The number of that place, from 0.
   */
  uint8_t place_number;
  /**
   * The candidate that the fact is about.
   */
  struct tryback_sudoku_candidate candidate;
  /**
   * The digit or link that rules the candidate out.
   */
  struct tryback_sudoku_candidate cause;
} tryback_sudoku_fact;

/**
 * Identifies a puzzle. A recipe produces the same puzzle on every machine and in every release. One
 * seed at two levels may produce puzzles with the same solution.
 */
typedef struct tryback_sudoku_recipe {
  /**
   * Any number. Neighbouring seeds produce unrelated puzzles.
   */
  uint64_t seed;
  /**
   * One of TRYBACK_SYMMETRY_*.
   */
  uint32_t symmetry;
  /**
   * From TRYBACK_SUDOKU_EASY to TRYBACK_SUDOKU_EXTREME, or TRYBACK_SUDOKU_ANY_LEVEL.
   */
  uint32_t level;
} tryback_sudoku_recipe;

/**
 * An exact cover problem. Items and options are numbered from 0, the primary items first.
 *
 * A solution is a set of options that uses each primary item exactly once, or as often as `counts`
 * allows. Each secondary item is used at most once, or any number of times if all of its uses have
 * the same colour. An option with no primary item is never chosen. `options`, `uses` and the
 * number of items may each be up to 2^26.
 */
typedef struct tryback_cover_problem {
  /**
   * The number of primary items.
   */
  uint32_t primary;
  /**
   * The number of secondary items.
   */
  uint32_t secondary;
  /**
   * The number of options.
   */
  uint32_t options;
  /**
   * The length of `items`.
   */
  uint32_t uses;
  /**
   * The items of every option, one option after another.
   */
  const uint32_t *items;
  /**
   * For each option, the index in `items` just past its last item.
   */
  const uint32_t *ends;
  /**
   * For each element of `items`, its colour, or 0 for none. NULL if there are no colours.
   */
  const uint32_t *colours;
  /**
   * For each primary item, two numbers: the minimum and the maximum number of times that it is
   * used. NULL if each is used exactly once.
   */
  const uint32_t *counts;
  /**
   * For each option, its cost, for TRYBACK_MINIMIZE. NULL if all are 0.
   */
  const uint32_t *costs;
} tryback_cover_problem;

/**
 * Identifies a variable or an expression in a model: it is the number of the node that defines it.
 * A negative value is a tryback_status.
 *
 * You need not check the result of each builder call. After an error, later calls are harmless,
 * and tryback_model_compile reports the first error.
 */
typedef int32_t tryback_expr;

/**
 * A compiled model, from tryback_model_compile or from `tryback flatzinc --emit-c`. The array
 * `words` is read-only, so it can be in flash, and any number of searches can share it. It can be
 * copied elsewhere, but must not move while a search is using it.
 */
typedef struct tryback_model {
  /**
   * The compiled variables and constraints.
   */
  const uint32_t *words;
  /**
   * The length of `words`.
   */
  size_t length;
  /**
   * The table of functions that enforce the model's constraints. Do not change it.
   */
  const void *propagators;
} tryback_model;

/**
 * Narrows the domain of one variable for one search.
 */
typedef struct tryback_restriction {
  /**
   * The variable's tryback_expr.
   */
  int32_t variable;
  /**
   * The least value of a range.
   */
  int32_t least;
  /**
   * The greatest value of the range.
   */
  int32_t most;
  /**
   * 0 to keep only the values in the range, or 1 to remove them. If a domain spans more than 64
   * values, a range can be removed only from one of its ends.
   */
  uint32_t remove;
} tryback_restriction;

/**
 * Adapts a compiled model for one search, so that one model can serve many puzzles. A zeroed
 * struct, like a NULL query, searches the whole model.
 */
typedef struct tryback_query {
  /**
   * The domains to narrow before the search.
   */
  const struct tryback_restriction *restrictions;
  /**
   * The variables to branch on first, ahead of the model's own order. Each is a tryback_expr.
   */
  const int32_t *order;
  /**
   * The length of `restrictions`.
   */
  uint32_t restriction_count;
  /**
   * The length of `order`.
   */
  uint32_t order_count;
  /**
   * How to choose among the variables in `order`: one of TRYBACK_VARIABLES_*.
   */
  uint32_t variable_order;
  /**
   * Which of their values to try first: one of TRYBACK_VALUES_*.
   */
  uint32_t value_order;
  /**
   * If not 0, the search only propagates, and makes no choice. Unless propagation finds a
   * contradiction, the search reports one solution, at which you can read the remaining domains.
   */
  uint32_t propagate_only;
} tryback_query;

/**
 * A problem of your own, defined by callbacks. Each callback receives your context pointer.
 * `depth` is the number of moves that were made before the move in question.
 *
 * A callback may use other searches, but a call on its own search returns TRYBACK_REENTERED, and
 * it must not pass its own search's workspace to an init function. If a callback never returns
 * (after a longjmp, for example), the workspace is unusable until it is initialised again.
 */
typedef struct tryback_problem {
  /**
   * Writes the next untried move and returns 1, or returns 0 if there is none. Use `cursor` to
   * remember which moves you have listed: it is 0 at each new choice point, and is restored when
   * the search backtracks. If you use a seed or shards, this callback must change no other
   * state. May be NULL if `root` and `apply` return TRYBACK_NODE_MOVES + n instead of
   * TRYBACK_NODE_OPEN.
   */
  int32_t (*next_move)(void *context, uint32_t depth, uint32_t *cursor, uint32_t *move);
  /**
   * Makes a move, and returns one of TRYBACK_NODE_* to describe the new position.
   */
  int32_t (*apply)(void *context, uint32_t depth, uint32_t move);
  /**
   * Undoes the latest move. It is called on backtracking from any `apply`, even one that
   * returned TRYBACK_NODE_DEAD. May be NULL.
   */
  void (*undo)(void *context, uint32_t depth, uint32_t move);
  /**
   * Returns one of TRYBACK_NODE_* for the initial position. If NULL, that position is
   * TRYBACK_NODE_OPEN.
   */
  int32_t (*root)(void *context);
  /**
   * Returns a lower bound on the cost of any solution that extends the moves made so far, or
   * UINT64_MAX if there is no such solution. At a solution, it must return the exact cost. May
   * be NULL unless you use TRYBACK_MINIMIZE or TRYBACK_BOUNDED.
   */
  uint64_t (*lower_bound)(void *context);
} tryback_problem;

/**
 * The call succeeded.
 */
#define TRYBACK_OK 0

/**
 * A solution, or the next chunk of a stream, is ready to read. Run again for the next.
 */
#define TRYBACK_SOLUTION 1

/**
 * The step budget ran out. Run again to continue.
 */
#define TRYBACK_PAUSED 2

/**
 * There are no more solutions, or the count or batch is complete.
 */
#define TRYBACK_EXHAUSTED 3

/**
 * Invalid input: a size, position or setting is out of range.
 */
#define TRYBACK_OUT_OF_RANGE -1

/**
 * Invalid input: a character or value is not allowed, or the input has the wrong shape.
 */
#define TRYBACK_MALFORMED -2

/**
 * Invalid input: two parts of it contradict each other.
 */
#define TRYBACK_CONFLICT -3

/**
 * The workspace is too small.
 */
#define TRYBACK_WORKSPACE_FULL -4

/**
 * The output buffer is too small for the result.
 */
#define TRYBACK_SHORT_OUTPUT -5

/**
 * The call is not valid in the search's current state: for example, reading a solution before one
 * has been found.
 */
#define TRYBACK_OUT_OF_ORDER -6

/**
 * This CPU or this kind of search does not support the request.
 */
#define TRYBACK_UNSUPPORTED -7

/**
 * Internal error: the search found its own state inconsistent.
 */
#define TRYBACK_INTERNAL -8

/**
 * A required pointer is NULL.
 */
#define TRYBACK_NULL -9

/**
 * A pointer is not aligned for its type.
 */
#define TRYBACK_MISALIGNED -10

/**
 * The handle does not point to an initialised workspace, or the workspace has moved.
 */
#define TRYBACK_BAD_HANDLE -11

/**
 * The handle belongs to another kind of search.
 */
#define TRYBACK_WRONG_KIND -12

/**
 * A callback has called into its own search.
 */
#define TRYBACK_REENTERED -13

/**
 * Invalid input: the puzzle has several solutions, but the call requires exactly one.
 */
#define TRYBACK_AMBIGUOUS -14

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Returns the version of the linked library, such as "1.2.3", in static memory. It differs from
 * TRYBACK_VERSION if the program was compiled with the header of another release.
 */
const char *tryback_version(void);

/**
 * Returns a short description of a status, in static memory.
 */
const char *tryback_status_str(tryback_status status);

/**
 * Runs a search for at most `budget` steps. Returns TRYBACK_SOLUTION if it stopped at a solution,
 * TRYBACK_PAUSED if the budget ran out, TRYBACK_EXHAUSTED if there are no more solutions, or an
 * error. The budget never affects which solutions are found, or their order.
 */
tryback_status tryback_run(struct tryback_search *search, uint32_t budget);

/**
 * Like tryback_run, but counts solutions without stopping at each. It returns TRYBACK_SOLUTION
 * only when the total reaches `limit`, and further calls with that limit do no work. Read the
 * count with tryback_get_stats. For a search from a `_count_init` function, the count may exceed
 * the limit.
 */
tryback_status tryback_run_counting(struct tryback_search *search, uint32_t budget, uint64_t limit);

/**
 * Writes the numbers of steps, dead ends and solutions of a search so far.
 */
tryback_status tryback_get_stats(const struct tryback_search *search, struct tryback_stats *stats);

/**
 * Writes a message that explains why the latest init in `space` failed, such as "the size is 40,
 * but must be from 1 to 32". The text is UTF-8 with a final NUL, and 160 bytes are enough for any
 * message. `length`, which may be NULL, receives the size including the NUL.
 *
 * Returns an error if that init succeeded, or if the workspace was invalid or too small to store
 * the message.
 */
tryback_status tryback_explain(const uint64_t *space, char *text, size_t capacity, size_t *length);

/**
 * Runs a search and writes its next events, and their number to `count`. It takes at most
 * `capacity` steps, so a capacity of 1 advances one event at a time. The search must come from an
 * `_init_with` function, or from a `_start` function with TRYBACK_TRACE. For any other search, it
 * returns TRYBACK_WRONG_KIND.
 *
 * Returns TRYBACK_OK if it wrote events, or TRYBACK_SOLUTION if the last of them is a solution. It
 * always stops at a solution, so that you can read it. TRYBACK_PAUSED and TRYBACK_EXHAUSTED mean
 * that no events were written. You may mix calls with tryback_run, whose steps produce no events.
 */
tryback_status tryback_trace(struct tryback_search *search,
                             struct tryback_event *events,
                             size_t capacity,
                             size_t *count);

/**
 * After TRYBACK_SOLUTION, writes the solution of a search from any `_start` function. The comment
 * on that function states the element type of `items`. `capacity` and `length` count elements, not
 * bytes.
 */
tryback_status tryback_solution(struct tryback_search *search,
                                void *items,
                                size_t capacity,
                                size_t *length);

/**
 * Runs a search from any `_start` function and writes several solutions. See "Reading many
 * solutions".
 */
tryback_status tryback_solutions(struct tryback_search *search,
                                 uint32_t budget,
                                 void *items,
                                 size_t capacity,
                                 uint32_t *ends,
                                 size_t most,
                                 size_t *count);

/**
 * Writes the cost of the latest solution of a search from any `_start` function. Returns
 * TRYBACK_OUT_OF_ORDER before the first solution, or if the problem has no costs.
 */
tryback_status tryback_get_cost(const struct tryback_search *search, int64_t *cost);

/**
 * Writes a proven bound on the optimum, for a search from any `_start` function that is
 * minimising: no solution has a better cost. Returns TRYBACK_OUT_OF_ORDER if no bound has been
 * proven yet.
 */
tryback_status tryback_get_proven_bound(const struct tryback_search *search, int64_t *bound);

/**
 * Writes a message that explains why a search from any `_start` function ended without a solution,
 * such as "the start (0,0) is blocked". The last three arguments work as they do in
 * tryback_explain. Returns TRYBACK_OUT_OF_ORDER if no simple reason is known.
 */
tryback_status tryback_get_reason(const struct tryback_search *search,
                                  char *text,
                                  size_t capacity,
                                  size_t *length);

/**
 * Sets up a search for ways to place `n` queens, and chooses the best method for it. `givens`
 * lists `count` queens that are already placed. Alternatively, if `unique` is not 0, solutions
 * that differ only by rotation or reflection count as one. A solution is an array of uint32_t: the
 * column of the queen in each row.
 */
tryback_status tryback_queens_start(uint64_t *space,
                                    size_t size,
                                    uint32_t n,
                                    const struct tryback_cell *givens,
                                    size_t count,
                                    uint32_t unique,
                                    uint32_t wanted,
                                    const struct tryback_options *options,
                                    size_t *words,
                                    struct tryback_search **search);

/**
 * Returns the workspace size, in words, for tryback_queens_init.
 */
#define TRYBACK_QUEENS_WORDS(n) TRYBACK_WORDS(2, 44 + 16 * ((n) <= 8 ? 8 : (n) <= 16 ? 16 : 32))
size_t tryback_queens_words(uint32_t n);

/**
 * Sets up a search for every way to place `n` queens, for `n` from 1 to 32.
 */
tryback_status tryback_queens_init(uint64_t *space,
                                   size_t size,
                                   uint32_t n,
                                   struct tryback_search **search);

/**
 * Like tryback_queens_init, with options. TRYBACK_TEXTBOOK has no effect, because this search
 * already uses the textbook order.
 */
tryback_status tryback_queens_init_with(uint64_t *space,
                                        size_t size,
                                        uint32_t n,
                                        const struct tryback_options *options,
                                        struct tryback_search **search);

/**
 * After TRYBACK_SOLUTION, writes `n` columns: that of the queen in each row. The search must come
 * from tryback_queens_init or tryback_queens_init_with. The other queens searches have their own
 * `_solution` functions, which keeps this one small in flash.
 */
tryback_status tryback_queens_solution(const struct tryback_search *search,
                                       uint8_t *columns,
                                       size_t capacity);

/**
 * Runs the search and writes several solutions, each as its columns. See "Reading many solutions".
 * Unlike tryback_queens_solution, this also accepts searches for unique solutions and for
 * completions, and so links the code that reads all three.
 */
tryback_status tryback_queens_solutions(struct tryback_search *search,
                                        uint32_t budget,
                                        uint8_t *columns,
                                        size_t capacity,
                                        uint32_t *ends,
                                        size_t most,
                                        size_t *count);

/**
 * Computes part of one solution for any `n` by a formula, with no search and no workspace. It
 * writes the queens' columns for `count` rows, starting at `first_row`. Returns TRYBACK_SOLUTION,
 * or TRYBACK_EXHAUSTED if `n` is 2 or 3, which have no solution.
 */
tryback_status tryback_queens_place(uint32_t n,
                                    uint32_t first_row,
                                    uint32_t *columns,
                                    size_t count);

/**
 * Returns the workspace size, in words, for tryback_queens_unique_init.
 */
#define TRYBACK_QUEENS_UNIQUE_WORDS TRYBACK_WORDS(2, 608)
size_t tryback_queens_unique_words(void);

/**
 * Sets up a search for the solutions up to rotation and reflection, for `n` from 1 to 32.
 */
tryback_status tryback_queens_unique_init(uint64_t *space,
                                          size_t size,
                                          uint32_t n,
                                          struct tryback_search **search);

/**
 * Like tryback_queens_unique_init, with options.
 */
tryback_status tryback_queens_unique_init_with(uint64_t *space,
                                               size_t size,
                                               uint32_t n,
                                               const struct tryback_options *options,
                                               struct tryback_search **search);

/**
 * Like tryback_queens_solution, for a search from tryback_queens_unique_init or its `_with` form.
 */
tryback_status tryback_queens_unique_solution(const struct tryback_search *search,
                                              uint8_t *columns,
                                              size_t capacity);

/**
 * Returns the workspace size, in words, for tryback_queens_completion_init.
 */
#define TRYBACK_QUEENS_COMPLETION_WORDS TRYBACK_WORDS(1, 1768)
size_t tryback_queens_completion_words(void);

/**
 * Sets up a search for the solutions that include the `count` queens in `givens`, for `n` from 1
 * to 64. Returns TRYBACK_CONFLICT if two of the given queens attack each other.
 */
tryback_status tryback_queens_completion_init(uint64_t *space,
                                              size_t size,
                                              uint32_t n,
                                              const struct tryback_cell *givens,
                                              size_t count,
                                              struct tryback_search **search);

/**
 * Like tryback_queens_completion_init, with options.
 */
tryback_status tryback_queens_completion_init_with(uint64_t *space,
                                                   size_t size,
                                                   uint32_t n,
                                                   const struct tryback_cell *givens,
                                                   size_t count,
                                                   const struct tryback_options *options,
                                                   struct tryback_search **search);

/**
 * Like tryback_queens_solution, for a search from tryback_queens_completion_init or its `_with`
 * form.
 */
tryback_status tryback_queens_completion_solution(const struct tryback_search *search,
                                                  uint8_t *columns,
                                                  size_t capacity);

/**
 * Returns the workspace size, in words, for tryback_queens_count_init: under 64 KB, or under 1 KB
 * where TRYBACK_VECTORS is 0.
 */
#define TRYBACK_QUEENS_COUNT_WORDS TRYBACK_WORDS(8, 800 + TRYBACK_VECTORS * 61440)
size_t tryback_queens_count_words(void);

/**
 * Sets up a search that counts the solutions, for `n` from 1 to 32. If `unique` is not 0,
 * solutions that differ only by rotation or reflection count as one. Run it until
 * TRYBACK_EXHAUSTED, then read `solutions` from tryback_get_stats.
 *
 * `options` may be NULL, or may select a shard and a back end. Any flag causes
 * TRYBACK_UNSUPPORTED.
 */
tryback_status tryback_queens_count_init(uint64_t *space,
                                         size_t size,
                                         uint32_t n,
                                         uint32_t unique,
                                         const struct tryback_options *options,
                                         struct tryback_search **search);

/**
 * Writes one knight's tour from (`row`, `col`) to `path`, which needs room for `rows * cols`
 * squares. The time is linear in the number of squares. `rows` and `cols` are from 1 to 65,535. If
 * `closed` is not 0, the tour ends one jump from its start. Seed 0 selects the default tour, and
 * other seeds vary it.
 *
 * Returns TRYBACK_SOLUTION, or TRYBACK_EXHAUSTED if there is no such tour. The call uses about 4
 * KB of stack. tryback_knight_tour_init produces the same tour in chunks, with a step budget, and
 * needs no array for the whole path.
 */
tryback_status tryback_knight_tour(uint32_t rows,
                                   uint32_t cols,
                                   uint32_t row,
                                   uint32_t col,
                                   uint32_t closed,
                                   uint64_t seed,
                                   struct tryback_cell *path,
                                   size_t capacity);

/**
 * Explains why no tour of the whole board starts on (`row`, `col`). `reason` receives a sentence
 * in static memory, or NULL if such a tour exists.
 */
tryback_status tryback_knight_obstacle(uint32_t rows,
                                       uint32_t cols,
                                       uint32_t row,
                                       uint32_t col,
                                       uint32_t closed,
                                       const char **reason);

/**
 * Returns the workspace size, in words, for tryback_knight_tour_init. It is the same for every
 * board.
 */
#define TRYBACK_KNIGHT_TOUR_WORDS TRYBACK_WORDS(6, 1752)
size_t tryback_knight_tour_words(void);

/**
 * Sets up a search that streams the same tour as tryback_knight_tour. Each TRYBACK_SOLUTION from
 * tryback_run means that a chunk is ready for tryback_knight_tour_chunk. TRYBACK_EXHAUSTED before
 * the first chunk means that there is no such tour.
 */
tryback_status tryback_knight_tour_init(uint64_t *space,
                                        size_t size,
                                        uint32_t rows,
                                        uint32_t cols,
                                        uint32_t row,
                                        uint32_t col,
                                        uint32_t closed,
                                        uint64_t seed,
                                        struct tryback_search **search);

/**
 * After TRYBACK_SOLUTION, writes the current chunk of a streamed tour: at most
 * TRYBACK_KNIGHT_CHUNK squares.
 */
tryback_status tryback_knight_tour_chunk(const struct tryback_search *search,
                                         struct tryback_cell *squares,
                                         size_t capacity,
                                         size_t *length);

/**
 * Runs a streamed tour and writes several chunks, each of which counts as one solution. See
 * "Reading many solutions".
 */
tryback_status tryback_knight_tour_chunks(struct tryback_search *search,
                                          uint32_t budget,
                                          struct tryback_cell *squares,
                                          size_t capacity,
                                          uint32_t *ends,
                                          size_t most,
                                          size_t *count);

/**
 * Returns the workspace size, in words, for tryback_knight_init: two bytes per square, plus a
 * small overhead.
 */
#define TRYBACK_KNIGHT_WORDS(rows, cols) (TRYBACK_WORDS(13, 80) + ((size_t)(rows) * (cols) + 3) / 4)
size_t tryback_knight_words(uint32_t rows,
                            uint32_t cols);

/**
 * Sets up a search for every open tour from (`row`, `col`), on a board of at most 2^24 squares.
 * Moves are ordered by Warnsdorff's rule. This is the way to find a tour of a chessboard with the
 * smallest footprint. To get one tour of any board in linear time, use tryback_knight_tour.
 */
tryback_status tryback_knight_init(uint64_t *space,
                                   size_t size,
                                   uint32_t rows,
                                   uint32_t cols,
                                   uint32_t row,
                                   uint32_t col,
                                   struct tryback_search **search);

/**
 * Like tryback_knight_init, with options. In a trace, a move's cell is the square that the knight
 * jumps to.
 */
tryback_status tryback_knight_init_with(uint64_t *space,
                                        size_t size,
                                        uint32_t rows,
                                        uint32_t cols,
                                        uint32_t row,
                                        uint32_t col,
                                        const struct tryback_options *options,
                                        struct tryback_search **search);

/**
 * After TRYBACK_SOLUTION, writes the squares of the tour in order, each once. The search must come
 * from tryback_knight_init, tryback_knight_puzzle_init or their `_with` forms. For a puzzle, the
 * tour begins with the squares played, so the square after those can serve as a hint. `length` may
 * be NULL.
 */
tryback_status tryback_knight_solution(const struct tryback_search *search,
                                       struct tryback_cell *path,
                                       size_t capacity,
                                       size_t *length);

/**
 * Runs a search that tryback_knight_solution can read, and writes several tours. See "Reading many
 * solutions".
 */
tryback_status tryback_knight_solutions(struct tryback_search *search,
                                        uint32_t budget,
                                        struct tryback_cell *paths,
                                        size_t capacity,
                                        uint32_t *ends,
                                        size_t most,
                                        size_t *count);

/**
 * Sets up a search for the tours of a puzzle, and chooses the best method for it. If no square has
 * been played, a tour may start on any square. A solution is an array of tryback_cell: the squares
 * of the tour in order, beginning with those played.
 */
tryback_status tryback_knight_start(uint64_t *space,
                                    size_t size,
                                    const struct tryback_knight_puzzle *puzzle,
                                    uint32_t wanted,
                                    const struct tryback_options *options,
                                    size_t *words,
                                    struct tryback_search **search);

/**
 * Returns the workspace size, in words, for tryback_knight_puzzle_init: 18 bytes per square, plus
 * a small overhead.
 */
#define TRYBACK_KNIGHT_PUZZLE_WORDS(rows, cols) (TRYBACK_KNIGHT_WORDS(rows, cols) + ((size_t)(rows) * (cols) + 1) / 2 * 4 + 2)
size_t tryback_knight_puzzle_words(uint32_t rows,
                                   uint32_t cols);

/**
 * Sets up a search for every way to complete a puzzle. `played` must hold at least the starting
 * square. If tryback_run returns TRYBACK_EXHAUSTED before any solution, the tour can no longer be
 * completed. Read a solution with tryback_knight_solution.
 */
tryback_status tryback_knight_puzzle_init(uint64_t *space,
                                          size_t size,
                                          const struct tryback_knight_puzzle *puzzle,
                                          struct tryback_search **search);

/**
 * Like tryback_knight_puzzle_init, with options.
 */
tryback_status tryback_knight_puzzle_init_with(uint64_t *space,
                                               size_t size,
                                               const struct tryback_knight_puzzle *puzzle,
                                               const struct tryback_options *options,
                                               struct tryback_search **search);

/**
 * Returns the workspace size, in words, for tryback_knight_count_init.
 */
#define TRYBACK_KNIGHT_COUNT_WORDS TRYBACK_WORDS(0, 3856)
size_t tryback_knight_count_words(void);

/**
 * Sets up a search that counts the ways to complete a puzzle of at most 64 squares. If no square
 * has been played, it counts the directed tours from every square or, with TRYBACK_KNIGHT_CLOSED,
 * the undirected cycles. Run it until TRYBACK_EXHAUSTED, then read `solutions` from
 * tryback_get_stats.
 *
 * `options` may be NULL, or may select a shard. A seed has no effect, and any flag causes
 * TRYBACK_UNSUPPORTED. To count on a larger board, use tryback_knight_start.
 */
tryback_status tryback_knight_count_init(uint64_t *space,
                                         size_t size,
                                         const struct tryback_knight_puzzle *puzzle,
                                         const struct tryback_options *options,
                                         struct tryback_search **search);

/**
 * Parses the name of a square, such as "e4", in upper or lower case. Files are lettered from the
 * left: a to z, then aa, and so on. Ranks are numbered from 1 at the bottom.
 */
tryback_status tryback_knight_parse_square(uint32_t rows,
                                           uint32_t cols,
                                           const char *name,
                                           size_t length,
                                           struct tryback_cell *square);

/**
 * Writes the name of a square, with a final NUL. 10 bytes are enough for any name.
 */
tryback_status tryback_knight_name_square(uint32_t rows,
                                          uint32_t cols,
                                          uint32_t row,
                                          uint32_t col,
                                          char *name,
                                          size_t capacity);

/**
 * Sets up a search of a maze, and chooses the best method for it. A solution is an array of
 * tryback_cell: the cells of a path.
 *
 * TRYBACK_WANT_ONE finds a shortest path. It accepts a seed, a shard, TRYBACK_TRACE or
 * TRYBACK_TEXTBOOK only if the maze has the flag TRYBACK_MAZE_ANY.
 *
 * TRYBACK_WANT_ALL and TRYBACK_WANT_COUNT cover every path that visits no cell twice, and do not
 * support TRYBACK_MAZE_EIGHT_WAY. A count with TRYBACK_MAZE_RIGHT_DOWN is not divided among
 * shards: shard 0 reports all of it. Such a count fails with TRYBACK_OUT_OF_RANGE if it reaches
 * UINT64_MAX.
 */
tryback_status tryback_maze_start(uint64_t *space,
                                  size_t size,
                                  const struct tryback_maze *maze,
                                  uint32_t wanted,
                                  const struct tryback_options *options,
                                  size_t *words,
                                  struct tryback_search **search);

/**
 * Writes the length of a path of `count` cells: 1 for each straight move, and the square root of 2
 * for each diagonal one. Here, `length` must not be NULL.
 */
tryback_status tryback_maze_length(const struct tryback_cell *path, size_t count, double *length);

/**
 * Writes a path of `length` cells as a matrix of `rows` by `cols` bytes: 1 on the path, 0
 * elsewhere.
 */
tryback_status tryback_maze_matrix(const struct tryback_cell *path,
                                   size_t length,
                                   uint32_t rows,
                                   uint32_t cols,
                                   uint8_t *matrix,
                                   size_t capacity);

/**
 * Returns the workspace size, in words, for tryback_maze_init and tryback_maze_solve. `flags` are
 * the maze's flags. A large maze needs 2.7 bits per cell for the search, plus 1 bit per cell for a
 * copy of the maze, or 3 with TRYBACK_MAZE_WALLS.
 */
#define TRYBACK_MAZE_WORDS(rows, cols, flags) TRYBACK_WORDS(20, 116 + ((size_t)(rows) + (cols)) / 2 + (((size_t)(rows) + 23) / 8) * ((cols) / 8 + 1) * ((flags) & TRYBACK_MAZE_WALLS ? 45 : 29))
size_t tryback_maze_words(uint32_t rows,
                          uint32_t cols,
                          uint32_t flags);

/**
 * Sets up a search for a shortest path to the nearest goal. The search reports at most one
 * solution. The workspace is enough for any maze of that size.
 */
tryback_status tryback_maze_init(uint64_t *space,
                                 size_t size,
                                 const struct tryback_maze *maze,
                                 struct tryback_search **search);

/**
 * Restarts a search from tryback_maze_init with a new start and new goals in the same maze. This
 * is much faster than a new init. The arguments mean the same as the fields of tryback_maze, but
 * only the flag TRYBACK_MAZE_RIGHT_DOWN has an effect. On error, the search is unchanged.
 */
tryback_status tryback_maze_restart(struct tryback_search *search,
                                    const struct tryback_cell *start,
                                    const struct tryback_cell *goals,
                                    size_t goal_count,
                                    uint32_t flags);

/**
 * After TRYBACK_SOLUTION, writes the cells of the shortest path, from the start to the goal.
 * `length`, which may be NULL, receives the number of cells: one more than the number of moves.
 */
tryback_status tryback_maze_solution(const struct tryback_search *search,
                                     struct tryback_cell *path,
                                     size_t capacity,
                                     size_t *length);

/**
 * Finds a shortest path in one call, and writes it as tryback_maze_solution does. Returns
 * TRYBACK_SOLUTION, or TRYBACK_EXHAUSTED if there is no path.
 */
tryback_status tryback_maze_solve(uint64_t *space,
                                  size_t size,
                                  const struct tryback_maze *maze,
                                  struct tryback_cell *path,
                                  size_t capacity,
                                  size_t *length);

/**
 * Returns the workspace size, in words, for tryback_maze_map_init: about 34 bytes per cell.
 */
#define TRYBACK_MAZE_MAP_WORDS(rows, cols) TRYBACK_WORDS(40, 1200 + 34 * (size_t)(rows) * (cols) + 112 * ((size_t)(rows) + (cols)))
size_t tryback_maze_map_words(uint32_t rows,
                              uint32_t cols);

/**
 * Sets up a map: a preprocessed copy of a maze that answers many queries for shortest paths, with
 * four-way or eight-way moves, and for distance fields. It also starts a first query, from the
 * start and goals in `maze`, as tryback_maze_map_find would.
 *
 * The time of a query depends on how much of the maze it explores. The workspace is enough for any
 * maze of that size.
 */
tryback_status tryback_maze_map_init(uint64_t *space,
                                     size_t size,
                                     const struct tryback_maze *maze,
                                     struct tryback_search **search);

/**
 * Starts a query for a shortest path to the nearest goal. Call tryback_run, then
 * tryback_maze_map_path. The arguments mean the same as the fields of tryback_maze, but only the
 * flags TRYBACK_MAZE_EIGHT_WAY and TRYBACK_MAZE_RIGHT_DOWN have an effect. On error, the map is
 * unchanged.
 */
tryback_status tryback_maze_map_find(struct tryback_search *search,
                                     const struct tryback_cell *start,
                                     const struct tryback_cell *goals,
                                     size_t goal_count,
                                     uint32_t flags);

/**
 * After TRYBACK_SOLUTION, writes the cells of the path, from the start to the goal. `length`,
 * which may be NULL, receives the number of cells: one more than the number of moves.
 */
tryback_status tryback_maze_map_path(const struct tryback_search *search,
                                     struct tryback_cell *path,
                                     size_t capacity,
                                     size_t *length);

/**
 * Starts a query for the distance from every cell to the nearest of one or more `sources`. Call
 * tryback_run until TRYBACK_SOLUTION, then tryback_maze_map_distances. `flags` is 0 or
 * TRYBACK_MAZE_EIGHT_WAY. On error, the map is unchanged.
 */
tryback_status tryback_maze_map_measure(struct tryback_search *search,
                                        const struct tryback_cell *sources,
                                        size_t count,
                                        uint32_t flags);

/**
 * After TRYBACK_SOLUTION, writes the distance of each cell, row by row. A cell that is blocked or
 * unreachable has the distance INFINITY.
 */
tryback_status tryback_maze_map_distances(const struct tryback_search *search,
                                          double *distances,
                                          size_t capacity);

/**
 * Changes one cell of the map, and cancels the current query. `value` has the same format as the
 * cells that were passed to tryback_maze_map_init.
 */
tryback_status tryback_maze_map_set(struct tryback_search *search,
                                    const struct tryback_cell *cell,
                                    uint32_t value);

/**
 * Reads one cell of the map into `value`.
 */
tryback_status tryback_maze_map_get(struct tryback_search *search,
                                    const struct tryback_cell *cell,
                                    uint8_t *value);

/**
 * Writes a message for the latest error of tryback_maze_map_find, _measure, _set or _get. The last
 * three arguments work as they do in tryback_explain. Returns TRYBACK_OUT_OF_ORDER if there has
 * been no error.
 */
tryback_status tryback_maze_map_explain(const struct tryback_search *search,
                                        char *text,
                                        size_t capacity,
                                        size_t *length);

/**
 * Returns the workspace size, in words, for tryback_maze_any_init: about one byte per cell.
 */
#define TRYBACK_MAZE_ANY_WORDS(rows, cols) TRYBACK_WORDS(4, 55 + (size_t)(rows) * (cols))
size_t tryback_maze_any_words(uint32_t rows, uint32_t cols);

/**
 * Sets up a backtracking search for one path, which need not be the shortest. Of the maze
 * searches, this one takes the least flash. It takes at most five steps per cell.
 */
tryback_status tryback_maze_any_init(uint64_t *space,
                                     size_t size,
                                     const struct tryback_maze *maze,
                                     struct tryback_search **search);

/**
 * Like tryback_maze_any_init, with options. A seed varies the path. With TRYBACK_TEXTBOOK, the
 * search does not remember dead ends, and so can take exponential time. Shards are not supported;
 * use tryback_maze_all_init_with for those.
 *
 * In a trace, a move's cell is the one that it enters, and its value is its direction: 0 north, 1
 * east, 2 south, 3 west.
 */
tryback_status tryback_maze_any_init_with(uint64_t *space,
                                          size_t size,
                                          const struct tryback_maze *maze,
                                          const struct tryback_options *options,
                                          struct tryback_search **search);

/**
 * Like tryback_maze_solution, for a search from tryback_maze_any_init.
 */
tryback_status tryback_maze_any_solution(const struct tryback_search *search,
                                         struct tryback_cell *path,
                                         size_t capacity,
                                         size_t *length);

/**
 * Returns the workspace size, in words, for tryback_maze_all_init: about nine bytes per cell.
 */
#define TRYBACK_MAZE_ALL_WORDS(rows, cols) TRYBACK_WORDS(7, 79 + 9 * (size_t)(rows) * (cols))
size_t tryback_maze_all_words(uint32_t rows, uint32_t cols);

/**
 * Sets up a search for every path that visits no cell twice. To count the paths, use
 * tryback_run_counting.
 */
tryback_status tryback_maze_all_init(uint64_t *space,
                                     size_t size,
                                     const struct tryback_maze *maze,
                                     struct tryback_search **search);

/**
 * Like tryback_maze_all_init, with options. With TRYBACK_TEXTBOOK, the search does not prune a
 * path that has cut itself off from the goals.
 */
tryback_status tryback_maze_all_init_with(uint64_t *space,
                                          size_t size,
                                          const struct tryback_maze *maze,
                                          const struct tryback_options *options,
                                          struct tryback_search **search);

/**
 * Like tryback_maze_solution, for a search from tryback_maze_all_init.
 */
tryback_status tryback_maze_all_solution(const struct tryback_search *search,
                                         struct tryback_cell *path,
                                         size_t capacity,
                                         size_t *length);

/**
 * Runs a search from tryback_maze_all_init and writes several paths. See "Reading many solutions".
 */
tryback_status tryback_maze_all_solutions(struct tryback_search *search,
                                          uint32_t budget,
                                          struct tryback_cell *paths,
                                          size_t capacity,
                                          uint32_t *ends,
                                          size_t most,
                                          size_t *count);

/**
 * Returns the workspace size, in words, for tryback_maze_right_down_count_init.
 */
#define TRYBACK_MAZE_RIGHT_DOWN_COUNT_WORDS(rows, cols) TRYBACK_WORDS(5, 39 + ((size_t)(rows) + 8) * (cols))
size_t tryback_maze_right_down_count_words(uint32_t rows,
                                           uint32_t cols);

/**
 * Sets up a search that counts the paths that move only right and down, in one step per cell. Run
 * it until TRYBACK_EXHAUSTED, then read `solutions` from tryback_get_stats. The search fails with
 * TRYBACK_OUT_OF_RANGE if the count is UINT64_MAX or more.
 */
tryback_status tryback_maze_right_down_count_init(uint64_t *space,
                                                  size_t size,
                                                  const struct tryback_maze *maze,
                                                  struct tryback_search **search);

/**
 * Returns the workspace size, in words, for tryback_maze_generate_init.
 */
#define TRYBACK_MAZE_GENERATE_WORDS(rows, cols) TRYBACK_WORDS(2, 55 + (size_t)(rows) * (cols))
size_t tryback_maze_generate_words(uint32_t rows, uint32_t cols);

/**
 * Sets up a search that generates a maze in which every cell is reachable. If `loops` is 0, the
 * maze is perfect: exactly one path joins any two cells. Otherwise, each remaining inner wall is
 * removed with a probability of `loops` percent, up to 100. The same arguments produce the same
 * maze on every machine.
 */
tryback_status tryback_maze_generate_init(uint64_t *space,
                                          size_t size,
                                          uint32_t rows,
                                          uint32_t cols,
                                          uint64_t seed,
                                          uint32_t loops,
                                          struct tryback_search **search);

/**
 * After TRYBACK_SOLUTION, writes the new maze in the format of the `cells` of a tryback_maze.
 * `flags` is TRYBACK_MAZE_WALLS or 0. With TRYBACK_MAZE_WALLS, the maze has the size that was
 * requested. With 0, walls are written as blocked cells, so it has `2 * rows - 1` rows and
 * `2 * cols - 1` columns. `length` may be NULL.
 */
tryback_status tryback_maze_generate_solution(const struct tryback_search *search,
                                              uint32_t flags,
                                              uint8_t *cells,
                                              size_t capacity,
                                              size_t *length);

/**
 * Checks a maze for signs that its values for open and blocked cells are swapped. `signs` receives
 * a bitwise OR of TRYBACK_SIGN_*, or 0. A program can use this to suggest TRYBACK_MAZE_OPEN_ZERO
 * to its user.
 */
tryback_status tryback_maze_inspect(const struct tryback_maze *maze, uint32_t *signs);

/**
 * Returns the workspace size, in words, for tryback_mouse_init. To plan routes, add
 * TRYBACK_MOUSE_PLAN_WORDS. To plan speed runs, add TRYBACK_MOUSE_SPEED_RUN_WORDS instead.
 */
#define TRYBACK_MOUSE_WORDS(width, height) TRYBACK_WORDS(2, (width) <= 16 && (height) <= 16 ? 356 : 1324)
size_t tryback_mouse_words(uint32_t width,
                           uint32_t height);

/**
 * Sets up a micromouse solver for an unknown maze. `width` and `height` are from 1 to 32 cells.
 * The start is (0,0), and the goal is the one, two or four cells in the centre.
 *
 * Your program tracks the robot's pose. At each cell, call tryback_mouse_sense with the sensor
 * readings, then tryback_mouse_explore or tryback_mouse_towards for the next action.
 */
tryback_status tryback_mouse_init(uint64_t *space,
                                  size_t size,
                                  uint32_t width,
                                  uint32_t height,
                                  struct tryback_search **search);

/**
 * Sets the start cell, from which tryback_mouse_explore proves the shortest route.
 */
tryback_status tryback_mouse_set_start(struct tryback_search *search,
                                       const struct tryback_mouse_cell *start);

/**
 * Sets the goal to one or more cells. If they differ from the previous goal, the goal counts as
 * not yet reached.
 */
tryback_status tryback_mouse_set_goal(struct tryback_search *search,
                                      const struct tryback_mouse_cell *cells,
                                      size_t count);

/**
 * Records the sensor readings to the left, ahead and to the right. Each is handled as in
 * tryback_mouse_see.
 */
tryback_status tryback_mouse_sense(struct tryback_search *search,
                                   const struct tryback_mouse_pose *pose,
                                   uint8_t left,
                                   uint8_t front,
                                   uint8_t right);

/**
 * Records a sensor reading of the side that `pose` faces: TRYBACK_MOUSE_WALL, _OPEN or _UNSURE.
 *
 * A reading that contradicts the map makes that side unknown again. A reading is ignored if it is
 * TRYBACK_MOUSE_UNSURE, or if the side is the outer wall or a passage that the robot has driven
 * through. An open passage counts as driven through when two consecutive readings come from the
 * cells on either side of it.
 *
 * Any change to the map cancels the current query or plan.
 */
tryback_status tryback_mouse_see(struct tryback_search *search,
                                 const struct tryback_mouse_pose *pose,
                                 uint8_t reading);

/**
 * Records that the robot has driven `cells` cells straight ahead from `pose`. Those passages stay
 * open whatever the sensors say. A robot that takes readings in every cell need not call it.
 */
tryback_status tryback_mouse_drove(struct tryback_search *search,
                                   const struct tryback_mouse_pose *pose,
                                   uint8_t cells);

/**
 * Writes what the map holds for the side that `pose` faces: TRYBACK_MOUSE_WALL, _OPEN or _UNSURE.
 * Every side outside the maze is a wall.
 */
tryback_status tryback_mouse_side(const struct tryback_search *search,
                                  const struct tryback_mouse_pose *pose,
                                  uint8_t *reading);

/**
 * Writes the whole map, one byte per cell, with cell (x, y) at index `y * width + x`. The bit
 * `1 << heading` marks a wall, and `16 << heading` an unknown side. `length` may be NULL.
 */
tryback_status tryback_mouse_walls(const struct tryback_search *search,
                                   uint8_t *cells,
                                   size_t capacity,
                                   size_t *length);

/**
 * Replaces the whole map with `width * height` bytes in the format of tryback_mouse_walls.
 *
 * A side is a wall if either of its two cells marks it as one. Otherwise it is unknown if either
 * cell marks it as unknown. The outer wall cannot be removed.
 */
tryback_status tryback_mouse_set_walls(struct tryback_search *search,
                                       const uint8_t *cells,
                                       size_t count);

/**
 * Saves the map, and whether the goal has been reached, as bytes that include a version and a
 * checksum. The format is the same on every machine, and later releases will read it. `length` may
 * be NULL.
 */
#define TRYBACK_MOUSE_SAVED_BYTES(width, height) (10 + ((size_t)(width) * (height) + 1) / 2)
tryback_status tryback_mouse_save(const struct tryback_search *search,
                                  uint8_t *bytes,
                                  size_t capacity,
                                  size_t *length);

/**
 * Restores the state that tryback_mouse_save wrote. Trailing bytes are ignored. The start and the
 * goal are not part of the saved state, so set them before this call.
 *
 * On error, the mouse is unchanged. Returns TRYBACK_MALFORMED if the bytes are damaged or are not
 * a saved map, TRYBACK_CONFLICT if the saved maze has a different size, and TRYBACK_UNSUPPORTED if
 * the version is unknown.
 */
tryback_status tryback_mouse_load(struct tryback_search *search,
                                  const uint8_t *bytes,
                                  size_t count);

/**
 * Computes the robot's next action while exploring. The advice first leads to the goal, and then
 * to the cells that must be seen to prove which route is the shortest.
 *
 * Returns TRYBACK_SOLUTION and fills in `advice`, or TRYBACK_EXHAUSTED if the goal is unreachable.
 * In case a sensor was wrong, the robot is first sent to check each wall that blocks the way four
 * more times.
 */
tryback_status tryback_mouse_explore(struct tryback_search *search,
                                     const struct tryback_mouse_pose *pose,
                                     struct tryback_mouse_advice *advice);

/**
 * Computes the robot's next action towards the nearest of `targets`, assuming that unknown sides
 * are open. If `count` is 0, the target is the goal. The return values are those of
 * tryback_mouse_explore.
 */
tryback_status tryback_mouse_towards(struct tryback_search *search,
                                     const struct tryback_mouse_pose *pose,
                                     const struct tryback_mouse_cell *targets,
                                     size_t count,
                                     struct tryback_mouse_advice *advice);

/**
 * Starts the work of tryback_mouse_explore without running it. Call tryback_run, then
 * tryback_mouse_solution. One step advances a flood fill by a distance of one cell, and the whole
 * query takes at most three steps per cell of the maze.
 */
tryback_status tryback_mouse_ask_explore(struct tryback_search *search,
                                         const struct tryback_mouse_pose *pose);

/**
 * Starts the work of tryback_mouse_towards without running it. Call tryback_run, then
 * tryback_mouse_solution.
 */
tryback_status tryback_mouse_ask_towards(struct tryback_search *search,
                                         const struct tryback_mouse_pose *pose,
                                         const struct tryback_mouse_cell *targets,
                                         size_t count);

/**
 * After TRYBACK_SOLUTION, writes the advice from the latest query.
 */
tryback_status tryback_mouse_solution(const struct tryback_search *search,
                                      struct tryback_mouse_advice *advice);

/**
 * Extends the latest advice into a list of legs through known cells, so that the robot can drive
 * them at speed without asking at each cell.
 *
 * The list ends at the target, or in the first cell that has an unknown side. It has fewer legs
 * than the maze has cells, and is empty unless the advice is TRYBACK_MOUSE_GO. After driving each
 * leg, report it with tryback_mouse_drove. `length` may be NULL.
 */
tryback_status tryback_mouse_stretch(const struct tryback_search *search,
                                     struct tryback_mouse_leg *legs,
                                     size_t capacity,
                                     size_t *length);

/**
 * Writes each cell's distance, in moves, to the nearest of `targets`. Cell (x, y) is at index
 * `y * width + x`. If `count` is 0, the target is the goal. Unknown sides count as open, or as
 * walls if `known_only` is not 0. `length` may be NULL. The call cancels any current query or
 * plan, and takes time linear in the number of cells.
 */
tryback_status tryback_mouse_distances(struct tryback_search *search,
                                       const struct tryback_mouse_cell *targets,
                                       size_t count,
                                       uint32_t known_only,
                                       uint16_t *distances,
                                       size_t capacity,
                                       size_t *length);

/**
 * Returns the number of words to add to TRYBACK_MOUSE_WORDS in order to use tryback_mouse_plan.
 */
#define TRYBACK_MOUSE_PLAN_WORDS(width, height) ((width) <= 16 && (height) <= 16 ? 64 : 256)
size_t tryback_mouse_plan_words(uint32_t width, uint32_t height);

/**
 * Sets up a search for the cheapest route from `pose` to any of `targets`, through known passages
 * only. If `count` is 0, the target is the goal.
 *
 * Call tryback_run, then tryback_mouse_route. The search takes at most two steps per cell of the
 * maze, and returns TRYBACK_EXHAUSTED if no known route exists. The plan is valid until the next
 * query or change to the map.
 */
tryback_status tryback_mouse_plan(struct tryback_search *search,
                                  const struct tryback_mouse_pose *pose,
                                  const struct tryback_mouse_cell *targets,
                                  size_t count,
                                  const struct tryback_mouse_costs *costs);

/**
 * After TRYBACK_SOLUTION, writes the planned route and its cost. The route has fewer legs than the
 * maze has cells, and is empty if the robot is already at a target. `length` and `cost` may be
 * NULL.
 */
tryback_status tryback_mouse_route(const struct tryback_search *search,
                                   struct tryback_mouse_leg *legs,
                                   size_t capacity,
                                   size_t *length,
                                   uint32_t *cost);

/**
 * Returns the name of a kind of move, such as "in45", or NULL if there is no such kind.
 */
const char *tryback_mouse_move_str(uint32_t kind);

/**
 * Returns the number of words to add to TRYBACK_MOUSE_WORDS in order to plan speed runs. They are
 * also enough for tryback_mouse_plan.
 *
 * This size is enough for any walls and any robot, but most mazes need far less. If a smaller
 * workspace turns out to be too small, planning fails with TRYBACK_WORKSPACE_FULL. docs/mouse.md
 * lists the sizes for contest mazes.
 */
#define TRYBACK_MOUSE_SPEED_RUN_WORDS(width, height) TRYBACK_WORDS(10, ((width) <= 16 && (height) <= 16 ? 1520 : 7024) + (size_t)36 * (width) * (height))
size_t tryback_mouse_speed_run_words(uint32_t width,
                                     uint32_t height);

/**
 * Fills in `motion` with the parameters of a half-size contest robot that drives diagonals.
 */
tryback_status tryback_mouse_default_motion(struct tryback_mouse_motion *motion);

/**
 * Sets the robot's motion parameters, and cancels any current query or plan.
 * tryback_mouse_plan_speed_run and tryback_mouse_explore_fastest return TRYBACK_OUT_OF_ORDER until
 * this has been called.
 *
 * If a parameter is invalid, it changes nothing and returns TRYBACK_OUT_OF_RANGE.
 */
tryback_status tryback_mouse_set_motion(struct tryback_search *search,
                                        const struct tryback_mouse_motion *motion);

/**
 * Writes a message that explains why tryback_mouse_set_motion rejects these parameters. The last
 * three arguments work as they do in tryback_explain. Returns TRYBACK_OUT_OF_ORDER if the
 * parameters are valid.
 */
tryback_status tryback_mouse_explain_motion(const struct tryback_mouse_motion *motion,
                                            char *text,
                                            size_t capacity,
                                            size_t *length);

/**
 * Like tryback_mouse_explore, but TRYBACK_MOUSE_PROVEN also means that the fastest speed run is
 * known, for a robot that faces north at the start.
 */
tryback_status tryback_mouse_explore_fastest(struct tryback_search *search,
                                             const struct tryback_mouse_pose *pose,
                                             struct tryback_mouse_advice *advice);

/**
 * Starts the work of tryback_mouse_explore_fastest without running it. Call tryback_run, then
 * tryback_mouse_solution.
 */
tryback_status tryback_mouse_ask_explore_fastest(struct tryback_search *search,
                                                 const struct tryback_mouse_pose *pose);

/**
 * Sets up a search for the fastest run from `pose` to any of `targets`, through known passages
 * only. If `count` is 0, the target is the goal.
 *
 * Call tryback_run, then tryback_mouse_speed_run. Each step follows one straight, and the search
 * returns TRYBACK_EXHAUSTED if no known route exists. The plan is valid until the next query or
 * change to the map.
 */
tryback_status tryback_mouse_plan_speed_run(struct tryback_search *search,
                                            const struct tryback_mouse_pose *pose,
                                            const struct tryback_mouse_cell *targets,
                                            size_t count);

/**
 * After TRYBACK_SOLUTION, writes the moves of the planned speed run, and its total time. There are
 * no moves if the robot is already at a target. `length` and `milliseconds` may be NULL.
 */
tryback_status tryback_mouse_speed_run(const struct tryback_search *search,
                                       struct tryback_mouse_move *moves,
                                       size_t capacity,
                                       size_t *length,
                                       uint32_t *milliseconds);

/**
 * Sets up a search of a puzzle of any size up to 16 by 16, and chooses the best method for it.
 * `grid` holds `length` cells, row by row, with 0 for a blank, and is copied. If `box_rows` and
 * `box_cols` are both 0, `length` determines the size of a box. A solution is an array of uint8_t:
 * the digit in each cell.
 */
tryback_status tryback_sudoku_start(uint64_t *space,
                                    size_t size,
                                    uint32_t box_rows,
                                    uint32_t box_cols,
                                    const uint8_t *grid,
                                    size_t length,
                                    uint32_t wanted,
                                    const struct tryback_options *options,
                                    size_t *words,
                                    struct tryback_search **search);

/**
 * Returns the workspace size, in words, for tryback_sudoku_init.
 */
#define TRYBACK_SUDOKU_WORDS TRYBACK_WORDS(1, TRYBACK_VECTORS ? 26200 : 720)
size_t tryback_sudoku_words(void);

/**
 * Sets up a search for the solutions of a 9 by 9 puzzle. `grid` holds 81 cells, row by row, each a
 * number from 1 to 9, or 0 for a blank. Returns TRYBACK_CONFLICT if a row, column or box has two
 * equal clues.
 */
tryback_status tryback_sudoku_init(uint64_t *space,
                                   size_t size,
                                   const uint8_t *grid,
                                   size_t length,
                                   struct tryback_search **search);

/**
 * Like tryback_sudoku_init, with options. In a trace, each move places one digit. Digits that
 * propagation then deduces produce no events. With TRYBACK_TEXTBOOK there is no propagation, so
 * every digit is a move.
 *
 * Seeds, shards and traces use the portable back end. Without those options, the search is as fast
 * as one from tryback_sudoku_init until the first call of tryback_trace. If the search has already
 * run on a vector back end by then, the trace restarts from the clues, and shows the solutions
 * that were already found as dead ends.
 */
tryback_status tryback_sudoku_init_with(uint64_t *space,
                                        size_t size,
                                        const uint8_t *grid,
                                        size_t length,
                                        const struct tryback_options *options,
                                        struct tryback_search **search);

/**
 * After TRYBACK_SOLUTION, writes the solved grid. The search must come from tryback_sudoku_init,
 * tryback_sudoku_sized_init or their `_with` forms.
 */
tryback_status tryback_sudoku_solution(const struct tryback_search *search,
                                       uint8_t *grid,
                                       size_t capacity);

/**
 * Runs a search that tryback_sudoku_solution can read, and writes several solved grids. See
 * "Reading many solutions".
 */
tryback_status tryback_sudoku_solutions(struct tryback_search *search,
                                        uint32_t budget,
                                        uint8_t *grids,
                                        size_t capacity,
                                        uint32_t *ends,
                                        size_t most,
                                        size_t *count);

/**
 * Solves a 9 by 9 puzzle in one call. It needs no workspace, but uses about TRYBACK_SUDOKU_WORDS
 * words of stack instead. Both arrays have 81 cells, and they may be the same array. Returns
 * TRYBACK_SOLUTION, or TRYBACK_EXHAUSTED if there is no solution.
 */
tryback_status tryback_sudoku_solve(const uint8_t *grid, uint8_t *solution);

/**
 * Counts the solutions of a 9 by 9 puzzle in one call, and stops at `limit`. With a limit of 2, a
 * count of 1 proves the solution unique.
 */
tryback_status tryback_sudoku_count(const uint8_t *grid, uint64_t limit, uint64_t *count);

/**
 * Returns the workspace size, in words, for tryback_sudoku_sized_init. If both arguments are 0,
 * the result is enough for every size.
 */
#define TRYBACK_SUDOKU_SIDE(box_rows, box_cols) ((box_rows) == 0 ? 16 : (box_rows) * (box_cols))
#define TRYBACK_SUDOKU_SIZED_WORDS(box_rows, box_cols) TRYBACK_WORDS(4, 120 + (224 + 8 * TRYBACK_SUDOKU_SIDE(box_rows, box_cols)) * TRYBACK_SUDOKU_SIDE(box_rows, box_cols))
size_t tryback_sudoku_sized_words(uint32_t box_rows,
                                  uint32_t box_cols);

/**
 * Sets up a search for the solutions of a puzzle of any size up to 16 by 16, whose boxes are
 * `box_rows` by `box_cols`. If both are 0, `length` determines the size, and boxes are as nearly
 * square as possible and never taller than wide: 2 by 3 for a side of 6, 3 by 3 for 9, and 3 by 4
 * for 12. For 9 by 9, tryback_sudoku_init is much faster.
 */
tryback_status tryback_sudoku_sized_init(uint64_t *space,
                                         size_t size,
                                         uint32_t box_rows,
                                         uint32_t box_cols,
                                         const uint8_t *grid,
                                         size_t length,
                                         struct tryback_search **search);

/**
 * Like tryback_sudoku_sized_init, with options.
 */
tryback_status tryback_sudoku_sized_init_with(uint64_t *space,
                                              size_t size,
                                              uint32_t box_rows,
                                              uint32_t box_cols,
                                              const uint8_t *grid,
                                              size_t length,
                                              const struct tryback_options *options,
                                              struct tryback_search **search);

/**
 * Returns the workspace size, in words, for tryback_sudoku_batch_init. It does not depend on the
 * number of puzzles.
 */
#define TRYBACK_SUDOKU_BATCH_WORDS TRYBACK_WORDS(10, TRYBACK_VECTORS ? 89400 : 768)
size_t tryback_sudoku_batch_words(void);

/**
 * Sets up a search that solves many 9 by 9 puzzles, which is the fastest way to do so. `puzzles`
 * holds `count` grids of 81 cells, one after another. `limit` is from 1 to 4,294,967,293.
 * `options` may be NULL, and may select only a back end.
 *
 * When tryback_run returns TRYBACK_EXHAUSTED, `counts[i]` is the number of solutions of puzzle i,
 * capped at `limit`, or TRYBACK_SUDOKU_BAD_INPUT. Unless `solutions` is NULL, its grid i holds one
 * solution of puzzle i, if there is any.
 *
 * The three arrays are not copied, so do not move or use them until the search ends. Returns
 * TRYBACK_CONFLICT if they overlap.
 */
tryback_status tryback_sudoku_batch_init(uint64_t *space,
                                         size_t size,
                                         const uint8_t *puzzles,
                                         size_t count,
                                         uint32_t limit,
                                         uint32_t *counts,
                                         uint8_t *solutions,
                                         const struct tryback_options *options,
                                         struct tryback_search **search);

/**
 * Converts the text of one whole grid to cells, detecting its symbols. `symbols` receives one of
 * TRYBACK_SYMBOLS_*. A byte that is not one of those symbols or a blank becomes 255, which every
 * solver rejects. The two arrays may be the same.
 *
 * A grid larger than 9x9 is read as letters if it contains any of `H` to `P` and none of `1` to
 * `9`. It is read as hexadecimal if it contains `0` as well as `.` or `_`, or is a full grid of
 * `0` to `F`.
 */
tryback_status tryback_sudoku_grid_from_text(const char *text,
                                             size_t length,
                                             uint8_t *digits,
                                             uint32_t *symbols);

/**
 * Converts cells to characters. `symbols` is one of TRYBACK_SYMBOLS_*. A blank becomes `.`, and a
 * cell above 16 becomes `?`. No NUL is added. The two arrays may be the same.
 */
tryback_status tryback_sudoku_grid_to_text(const uint8_t *digits,
                                           size_t length,
                                           uint32_t symbols,
                                           char *text);

/**
 * Converts `length` characters to as many cells. The digits are `1` to `9`, then `A` to `G` in
 * upper or lower case, and a blank is `.`, `0` or `_`. Any other byte becomes 255, which every
 * solver rejects. The two arrays may be the same.
 */
tryback_status tryback_sudoku_from_text(const char *text, size_t length, uint8_t *digits);

/**
 * The inverse of tryback_sudoku_from_text. A blank becomes `.`, and a cell above 16 becomes `?`.
 * No NUL is added. The two arrays may be the same.
 */
tryback_status tryback_sudoku_to_text(const uint8_t *digits, size_t length, char *text);

/**
 * Returns the workspace size, in words, for tryback_sudoku_hints_init or
 * tryback_sudoku_generate_init.
 */
#define TRYBACK_SUDOKU_PLAY_WORDS (TRYBACK_SUDOKU_WORDS + 82)
size_t tryback_sudoku_play_words(void);

/**
 * Returns the workspace size, in words, for tryback_sudoku_sized_hints_init or
 * tryback_sudoku_sized_generate_init. If both arguments are 0, the result is enough for every
 * size.
 */
#define TRYBACK_SUDOKU_SIZED_PLAY_WORDS(box_rows, box_cols) ((box_rows) * (box_cols) == 9 || (TRYBACK_VECTORS && (box_rows) == 0) ? TRYBACK_SUDOKU_PLAY_WORDS : TRYBACK_SUDOKU_SIZED_WORDS(box_rows, box_cols) + 44 + 7 * TRYBACK_SUDOKU_SIDE(box_rows, box_cols) * TRYBACK_SUDOKU_SIDE(box_rows, box_cols) / 4)
size_t tryback_sudoku_sized_play_words(uint32_t box_rows,
                                       uint32_t box_cols);

/**
 * Returns the workspace size, in words, for tryback_sudoku_next_digit_init.
 */
#define TRYBACK_SUDOKU_NEXT_DIGIT_WORDS (TRYBACK_SUDOKU_PLAY_WORDS + 66)
size_t tryback_sudoku_next_digit_words(void);

/**
 * Returns the workspace size, in words, for tryback_sudoku_sized_next_digit_init. If both
 * arguments are 0, the result is enough for every size.
 */
#define TRYBACK_SUDOKU_SIZED_NEXT_DIGIT_WORDS(box_rows, box_cols) (TRYBACK_SUDOKU_SIZED_PLAY_WORDS(box_rows, box_cols) + 66)
size_t tryback_sudoku_sized_next_digit_words(uint32_t box_rows,
                                             uint32_t box_cols);

/**
 * Returns the name of a level, such as "hard", in static memory, or NULL if the number is unknown.
 */
const char *tryback_sudoku_level_str(uint32_t level);

/**
 * Returns the name of a symmetry, such as "half-turn", in static memory, or NULL if the number is
 * unknown.
 */
const char *tryback_sudoku_symmetry_str(uint32_t symmetry);

/**
 * Returns the name of a technique, such as "naked pair", in static memory, or NULL if the number
 * is unknown.
 */
const char *tryback_sudoku_technique_str(uint32_t technique);

/**
 * Writes each cell's pencil marks: bit `d - 1` is set if digit `d` is not in the cell's row, column
 * or box. A filled cell has no marks. Both arrays have `length` cells, and the grid may contain
 * clashing digits. If `box_rows` and `box_cols` are both 0, `length` determines the size.
 */
tryback_status tryback_sudoku_marks(uint32_t box_rows,
                                    uint32_t box_cols,
                                    const uint8_t *grid,
                                    size_t length,
                                    uint16_t *marks);

/**
 * Sets up the hints for a position in a 9 by 9 puzzle. Each array has `length` cells, which is 81.
 *
 * `entries` holds the player's digits, right or wrong, and may repeat the clues. `marks` holds the
 * player's pencil marks. A blank cell with no marks is treated as having all of them, and a mark
 * that a digit in the grid rules out is ignored. `entries` and `marks` may each be NULL. For a
 * player who keeps no marks, use tryback_sudoku_next_digit_init.
 *
 * tryback_run returns TRYBACK_SOLUTION for each hint: first the player's mistakes, and then always
 * the easiest step. It applies each hint to its own copy of the position, and returns
 * TRYBACK_EXHAUSTED when the grid is full. It returns TRYBACK_CONFLICT if the clues have no
 * solution, and TRYBACK_AMBIGUOUS if they have several.
 */
tryback_status tryback_sudoku_hints_init(uint64_t *space,
                                         size_t size,
                                         const uint8_t *clues,
                                         const uint8_t *entries,
                                         const uint16_t *marks,
                                         size_t length,
                                         struct tryback_search **search);

/**
 * Like tryback_sudoku_hints_init, for a side of 4, 6, 9, 12 or 16. If `box_rows` and `box_cols` are
 * both 0, `length` determines the size.
 */
tryback_status tryback_sudoku_sized_hints_init(uint64_t *space,
                                               size_t size,
                                               uint32_t box_rows,
                                               uint32_t box_cols,
                                               const uint8_t *clues,
                                               const uint8_t *entries,
                                               const uint16_t *marks,
                                               size_t length,
                                               struct tryback_search **search);

/**
 * Describes the hint, after TRYBACK_SOLUTION.
 */
tryback_status tryback_sudoku_hints_solution(const struct tryback_search *search,
                                             struct tryback_sudoku_hint *hint);

/**
 * Writes the candidates that the hint changes, in reading order. A placement has one effect. Only
 * TRYBACK_ACTION_RESTORE can have more effects than the grid has cells.
 */
tryback_status tryback_sudoku_hints_effects(const struct tryback_search *search,
                                            struct tryback_sudoku_candidate *effects,
                                            size_t capacity,
                                            size_t *length);

/**
 * Writes the candidates that make up the hint's pattern, or the links of a chain in order. There
 * are never more reasons than the grid has cells.
 */
tryback_status tryback_sudoku_hints_reasons(const struct tryback_search *search,
                                            struct tryback_sudoku_candidate *reasons,
                                            size_t capacity,
                                            size_t *length);

/**
 * Writes the grid and the marks after applying all hints so far. Each array has room for
 * `capacity` cells, and either may be NULL.
 */
tryback_status tryback_sudoku_hints_position(const struct tryback_search *search,
                                             uint8_t *grid,
                                             uint16_t *marks,
                                             size_t capacity);

/**
 * Writes the grade of the hardest hint, after TRYBACK_EXHAUSTED. To grade a puzzle, set up hints
 * for its clues alone, and call `tryback_run_counting(search, budget, UINT64_MAX)` until it no
 * longer returns TRYBACK_PAUSED.
 */
tryback_status tryback_sudoku_hints_grade(const struct tryback_search *search,
                                          struct tryback_sudoku_grade *grade);

/**
 * Sets up the hints that lead to the next digit of a 9 by 9 puzzle, for a player who keeps no
 * pencil marks. The arguments are those of tryback_sudoku_hints_init, without the marks, and the
 * same tryback_sudoku_hints_* functions read each hint.
 *
 * tryback_run returns TRYBACK_SOLUTION for the player's wrong entries if there are any, then for
 * each elimination that the digit depends on, and last for the hint that places the digit. After
 * that, or at once if the grid is full, it returns TRYBACK_EXHAUSTED.
 */
tryback_status tryback_sudoku_next_digit_init(uint64_t *space,
                                              size_t size,
                                              const uint8_t *clues,
                                              const uint8_t *entries,
                                              size_t length,
                                              struct tryback_search **search);

/**
 * Like tryback_sudoku_next_digit_init, for a side of 4, 6, 9, 12 or 16. If `box_rows` and
 * `box_cols` are both 0, `length` determines the size.
 */
tryback_status tryback_sudoku_sized_next_digit_init(uint64_t *space,
                                                    size_t size,
                                                    uint32_t box_rows,
                                                    uint32_t box_cols,
                                                    const uint8_t *clues,
                                                    const uint8_t *entries,
                                                    size_t length,
                                                    struct tryback_search **search);

/**
 * Writes the hint as one English sentence, after TRYBACK_SOLUTION. For example: "Pointing: in box
 * 1, the digit 5 can only go in row 2, so remove 5 from r2c7." Rows, columns and boxes count from
 * 1, as players count them, and r2c7 is row 2, column 7. `symbols` is one of TRYBACK_SYMBOLS_*.
 *
 * The text is ASCII with a final NUL, which `length` includes. A long chain can need thousands of
 * bytes. If the result is TRYBACK_SHORT_OUTPUT, `length` holds the capacity that is needed.
 */
tryback_status tryback_sudoku_hints_sentence(const struct tryback_search *search,
                                             uint32_t symbols,
                                             char *text,
                                             size_t capacity,
                                             size_t *length);

/**
 * Writes the facts that justify the hint, for a game to highlight, after TRYBACK_SOLUTION. They are
 * the digits that force a single, the houses of locked candidates or a fish, the pivot and pincers
 * of a wing, or the links of a chain, in the order of the argument. If the result is
 * TRYBACK_SHORT_OUTPUT, `length` holds the capacity that is needed.
 */
tryback_status tryback_sudoku_hints_facts(const struct tryback_search *search,
                                          struct tryback_sudoku_fact *facts,
                                          size_t capacity,
                                          size_t *length);

/**
 * Sets up a search that generates a 9 by 9 puzzle with exactly one solution. tryback_run returns
 * TRYBACK_SOLUTION when the puzzle is ready.
 *
 * If 1,024 attempts all fall short of the recipe's level, the result is the hardest of them.
 * tryback_sudoku_generate_level reports the level that was reached.
 */
tryback_status tryback_sudoku_generate_init(uint64_t *space,
                                            size_t size,
                                            const struct tryback_sudoku_recipe *recipe,
                                            struct tryback_search **search);

/**
 * Like tryback_sudoku_generate_init, for a side of 4, 6, 9, 12 or 16.
 */
tryback_status tryback_sudoku_sized_generate_init(uint64_t *space,
                                                  size_t size,
                                                  uint32_t box_rows,
                                                  uint32_t box_cols,
                                                  const struct tryback_sudoku_recipe *recipe,
                                                  struct tryback_search **search);

/**
 * Writes the new puzzle and its solution, after TRYBACK_SOLUTION. Each array has room for
 * `capacity` cells, and either may be NULL.
 */
tryback_status tryback_sudoku_generate_solution(const struct tryback_search *search,
                                                uint8_t *puzzle,
                                                uint8_t *solution,
                                                size_t capacity);

/**
 * Writes the level of the new puzzle, after TRYBACK_SOLUTION. It is never above the recipe's level.
 * If the recipe has TRYBACK_SUDOKU_ANY_LEVEL, the puzzle is not graded and that value is written.
 */
tryback_status tryback_sudoku_generate_level(const struct tryback_search *search, uint32_t *level);

/**
 * Sets up a search for the IPv4 addresses that can be made by inserting dots into a string of
 * `length` digits. A solution is an array of char: the address, without a final NUL.
 * tryback_ip_init_with describes the moves in a trace.
 */
tryback_status tryback_ip_start(uint64_t *space,
                                size_t size,
                                const char *digits,
                                size_t length,
                                uint32_t wanted,
                                const struct tryback_options *options,
                                size_t *words,
                                struct tryback_search **search);

/**
 * Returns the workspace size, in words, for tryback_ip_init.
 */
#define TRYBACK_IP_WORDS TRYBACK_WORDS(1, 76)
size_t tryback_ip_words(void);

/**
 * Sets up a search for the IPv4 addresses that can be made by inserting dots into a string of
 * `length` digits. Addresses are ordered by the length of the last octet, then of the third, then
 * of the second. Returns TRYBACK_MALFORMED if the string has a character that is not a digit.
 */
tryback_status tryback_ip_init(uint64_t *space,
                               size_t size,
                               const char *digits,
                               size_t length,
                               struct tryback_search **search);

/**
 * Like tryback_ip_init, with options. In a trace, a move's row is the index of an octet, its
 * column is the offset of that octet in the digits, and its value is the octet's length.
 */
tryback_status tryback_ip_init_with(uint64_t *space,
                                    size_t size,
                                    const char *digits,
                                    size_t length,
                                    const struct tryback_options *options,
                                    struct tryback_search **search);

/**
 * After TRYBACK_SOLUTION, writes the address with a final NUL. This needs four bytes more than the
 * number of digits, and so at most TRYBACK_IP_SIZE.
 */
tryback_status tryback_ip_solution(const struct tryback_search *search,
                                   char *address,
                                   size_t capacity);

/**
 * Writes every address that can be made from a string of `length` digits, and their number to
 * `count`, in one call and with no workspace. Returns TRYBACK_SOLUTION, or TRYBACK_EXHAUSTED if
 * there are none.
 */
tryback_status tryback_ip_restore(const char *digits,
                                  size_t length,
                                  char (*addresses)[TRYBACK_IP_SIZE],
                                  size_t capacity,
                                  size_t *count);

/**
 * Restores the addresses of many strings of digits, one string per line. Lines end in LF or CRLF,
 * which is optional on the last line. For each input line it writes one line to `text`: the
 * addresses, if any, separated by spaces, or `?` if the input is invalid (tryback_ip_init reports
 * why). No NUL is added.
 *
 * `capacity` must be at least TRYBACK_IP_LINE_SIZE, and the call stops when less than that is
 * left. `read` and `written` receive the numbers of bytes consumed and produced. Returns
 * TRYBACK_EXHAUSTED if all the input was consumed. Otherwise it returns TRYBACK_PAUSED: call it
 * again with the rest of the input.
 */
tryback_status tryback_ip_batch(const char *lines,
                                size_t length,
                                char *text,
                                size_t capacity,
                                size_t *read,
                                size_t *written);

/**
 * Sets up a search of an exact cover problem, and chooses the best method for it. The problem is
 * copied. A solution is an array of uint32_t: the numbers of the chosen options. Solutions have
 * costs unless `costs` is NULL.
 */
tryback_status tryback_cover_start(uint64_t *space,
                                   size_t size,
                                   const struct tryback_cover_problem *problem,
                                   uint32_t wanted,
                                   const struct tryback_options *options,
                                   size_t *words,
                                   struct tryback_search **search);

/**
 * Sets up a search that explains why a problem has no solution, by finding a set of items whose
 * requirements cannot all be met.
 *
 * Each "solution" of this search is such a set, as an array of uint32_t item numbers, and is
 * smaller than the one before. At TRYBACK_EXHAUSTED the last set is minimal. If the search reports
 * no set, the problem has a solution. Costs are ignored. `options` may set a seed and a back end.
 */
tryback_status tryback_cover_conflict_start(uint64_t *space,
                                            size_t size,
                                            const struct tryback_cover_problem *problem,
                                            const struct tryback_options *options,
                                            size_t *words,
                                            struct tryback_search **search);

/**
 * Returns the workspace size, in words, for tryback_cover_init. `items` counts both primary and
 * secondary items.
 */
#define TRYBACK_COVER_WORDS(items, options, uses) (TRYBACK_WORDS(41, 184) + 9 * (size_t)(items) + 7 * (size_t)(options) + 5 * (size_t)(uses) / 2 + 20)
size_t tryback_cover_words(uint32_t items,
                           uint32_t options,
                           uint32_t uses);

/**
 * Sets up a search for every solution of a problem. If the problem is invalid, tryback_explain
 * names the option and the item at fault.
 */
tryback_status tryback_cover_init(uint64_t *space,
                                  size_t size,
                                  const struct tryback_cover_problem *problem,
                                  struct tryback_search **search);

/**
 * Like tryback_cover_init, with options. Solutions come in the same order on every back end, but
 * the order of the options within a solution may differ. With TRYBACK_TEXTBOOK, the search
 * branches on the first item that still needs covering, rather than on the one with the fewest
 * moves.
 *
 * In a trace, a move's value is the number of the option chosen. A move can also decide to choose
 * no more options for an item. Its value is then the problem's `options` plus the item's number.
 */
tryback_status tryback_cover_init_with(uint64_t *space,
                                       size_t size,
                                       const struct tryback_cover_problem *problem,
                                       const struct tryback_options *options,
                                       struct tryback_search **search);

/**
 * After TRYBACK_SOLUTION, writes the options of the solution, in the order in which the search
 * chose them. `length` receives their number, and `cost` their total cost; either may be NULL.
 */
tryback_status tryback_cover_solution(const struct tryback_search *search,
                                      uint32_t *options,
                                      size_t capacity,
                                      size_t *length,
                                      uint64_t *cost);

/**
 * Runs the search and writes several solutions, each as its options. See "Reading many solutions".
 */
tryback_status tryback_cover_solutions(struct tryback_search *search,
                                       uint32_t budget,
                                       uint32_t *options,
                                       size_t capacity,
                                       uint32_t *ends,
                                       size_t most,
                                       size_t *count);

/**
 * Sets up a builder, which stores a model in its workspace as a list of nodes. A node takes 12
 * bytes, plus 4 for each operand and each number.
 *
 * To find the workspace sizes that a model needs, give the builder only TRYBACK_BUILDER_WORDS
 * words, build the whole model, and call tryback_builder_words.
 */
tryback_status tryback_builder_init(uint64_t *space, size_t size, struct tryback_search **builder);

/**
 * Adds a node of any kind, and returns it. `op` is one of TRYBACK_OP_*, whose comment explains the
 * operands and the numbers. tryback_int, tryback_constant, tryback_binary, tryback_binary_constant
 * and tryback_require are shorthands for this call.
 */
tryback_expr tryback_node(struct tryback_search *builder,
                          uint32_t op,
                          const tryback_expr *operands,
                          size_t operand_count,
                          const int32_t *numbers,
                          size_t number_count);

/**
 * Adds a variable whose values are `least` to `most`, inclusive. A variable from 0 to 1 can also
 * be used as a condition.
 */
tryback_expr tryback_int(struct tryback_search *builder, int32_t least, int32_t most);

/**
 * Adds a constant.
 */
tryback_expr tryback_constant(struct tryback_search *builder, int32_t value);

/**
 * Adds the expression `a op b`, where `op` is one of TRYBACK_OP_* that takes two operands.
 */
tryback_expr tryback_binary(struct tryback_search *builder,
                            tryback_expr a,
                            uint32_t op,
                            tryback_expr b);

/**
 * Adds the expression `a op value`. It is tryback_binary with a constant on the right.
 */
tryback_expr tryback_binary_constant(struct tryback_search *builder,
                                     tryback_expr a,
                                     uint32_t op,
                                     int32_t value);

/**
 * Adds a constraint: `condition` must hold. Constraints are numbered from 0 in the order of these
 * calls, and error messages refer to them by number. `name` is copied, and may be NULL.
 */
tryback_expr tryback_require(struct tryback_search *builder,
                             tryback_expr condition,
                             const char *name);

/**
 * Reports two workspace sizes, in words, for the model built so far. `own_words` is what the
 * builder needs to store it. `compile_words` is always enough for tryback_model_compile; most
 * models compile in a fraction of that.
 */
tryback_status tryback_builder_words(const struct tryback_search *builder,
                                     size_t *own_words,
                                     size_t *compile_words);

/**
 * Copies the nodes of the model built so far, in the form that tryback_model_compile_nodes and
 * tryback_model_conflict_start take. Returns the builder's first error, if it has had one.
 */
tryback_status tryback_builder_nodes(const struct tryback_search *builder,
                                     int32_t *nodes,
                                     size_t capacity,
                                     size_t *length);

/**
 * Writes the name of a constraint, or an empty string if it has none. The last three arguments
 * work as they do in tryback_explain.
 */
tryback_status tryback_builder_name(const struct tryback_search *builder,
                                    uint32_t constraint,
                                    char *text,
                                    size_t capacity,
                                    size_t *length);

/**
 * Compiles a builder's model into a second workspace, `space`, and fills in `model`. The builder's
 * workspace is then free to be reused, for example by the search.
 *
 * If compiling fails, call tryback_explain on `space` for a message that names the constraint or
 * node.
 */
tryback_status tryback_model_compile(uint64_t *space,
                                     size_t size,
                                     const struct tryback_search *builder,
                                     struct tryback_model *model);

/**
 * Compiles a model from an array of `length` integers, without a builder. The array holds the
 * nodes one after another. Each node is: one of TRYBACK_OP_*, the count of operands, the count of
 * numbers, the operands, and the numbers. Nodes are numbered from 0, and an operand is the number
 * of an earlier node.
 *
 * `left_out` lists, in increasing order, the numbers of constraints to ignore. Unless `words` is
 * NULL, it receives a workspace size that is always enough, even if this call fails for lack of
 * room. A smaller workspace is often enough, and produces the same model.
 */
tryback_status tryback_model_compile_nodes(uint64_t *space,
                                           size_t size,
                                           const int32_t *nodes,
                                           size_t length,
                                           const uint32_t *left_out,
                                           size_t left_out_count,
                                           size_t *words,
                                           struct tryback_model *model);

/**
 * Sets up a search of a model, and chooses the best method for it. `query` may be NULL.
 *
 * A solution is an array of int32_t: the value of each variable, in the order in which they were
 * added. With `propagate_only`, it holds instead, for each variable, a count of ranges followed by
 * the least and the greatest value of each range.
 *
 * The cost of a solution is the value of the objective. Where the options speak of cheaper
 * solutions, read "better", whether the model minimises or maximises.
 *
 * In a trace, a move is a decision such as `x <= 5`. The top four bits of its row are 1 for `==`,
 * 2 for `<=`, 3 for `>=`, or 0 for a decision about a helper variable. The other 12 bits of the
 * row, followed by the 16 of the column, are the variable's tryback_expr. The value is an int32_t.
 */
tryback_status tryback_model_start(uint64_t *space,
                                   size_t size,
                                   const struct tryback_model *model,
                                   const struct tryback_query *query,
                                   uint32_t wanted,
                                   const struct tryback_options *options,
                                   size_t *words,
                                   struct tryback_search **search);

/**
 * Reports two workspace sizes, in words, for tryback_model_init. With `full` words, the search
 * never runs out of memory and runs at full speed. `least` is the minimum, to which you must add
 * TRYBACK_PATH_WORDS(n) for a search that goes n decisions deep.
 *
 * Any size between the two works. The search recomputes the states that it has no room to store,
 * and returns TRYBACK_WORKSPACE_FULL if it gets too deep. Generated C uses these macros:
 */
#define TRYBACK_MODEL_WORDS TRYBACK_WORDS(43, 140)
#define TRYBACK_PATH_WORDS(n) (3 + 7 * (size_t)((n) > 80 ? 2 * (n) - 80 : (n)) / 4)
tryback_status tryback_model_words(const struct tryback_model *model,
                                   const struct tryback_query *query,
                                   size_t *least,
                                   size_t *full);

/**
 * Sets up a search for every solution of a model. If the model has an objective, each solution is
 * better than the one before, so the last is the best. This call takes the least flash and RAM,
 * because it supports neither a query nor options.
 */
tryback_status tryback_model_solve_init(uint64_t *space,
                                        size_t size,
                                        const struct tryback_model *model,
                                        struct tryback_search **search);

/**
 * Sets up a search for every solution of a model, ignoring any objective. `query` may be NULL.
 */
tryback_status tryback_model_init(uint64_t *space,
                                  size_t size,
                                  const struct tryback_model *model,
                                  const struct tryback_query *query,
                                  struct tryback_search **search);

/**
 * Like tryback_model_init, with options. With TRYBACK_MINIMIZE, each solution is better than the
 * one before, whether the model minimises or maximises. tryback_model_start describes the moves in
 * a trace.
 */
tryback_status tryback_model_init_with(uint64_t *space,
                                       size_t size,
                                       const struct tryback_model *model,
                                       const struct tryback_query *query,
                                       const struct tryback_options *options,
                                       struct tryback_search **search);

/**
 * After TRYBACK_SOLUTION, writes the value of each variable, in the order in which they were
 * added.
 *
 * This and the next three functions read a search from one of the model's _init functions. After
 * tryback_model_start, use tryback_solution and tryback_get_cost instead.
 */
tryback_status tryback_model_solution(const struct tryback_search *search,
                                      int32_t *values,
                                      size_t capacity,
                                      size_t *length);

/**
 * After TRYBACK_SOLUTION, writes the value of one variable.
 */
tryback_status tryback_model_value(const struct tryback_search *search,
                                   int32_t variable,
                                   int32_t *value);

/**
 * After TRYBACK_SOLUTION, writes the value of the objective. Returns TRYBACK_UNSUPPORTED if the
 * model has none.
 */
tryback_status tryback_model_objective(const struct tryback_search *search, int32_t *value);

/**
 * After TRYBACK_SOLUTION from a query with `propagate_only`, writes the values that a variable can
 * still take, as ranges. For example, the values 1, 3, 4 and 5 are written as {1, 1, 3, 5}.
 * `capacity` and `length` count integers, not ranges.
 */
tryback_status tryback_model_domain(const struct tryback_search *search,
                                    int32_t variable,
                                    int32_t *ranges,
                                    size_t capacity,
                                    size_t *length);

/**
 * Sets up a search that explains why a model has no solution, by finding a set of constraints that
 * cannot all hold. `nodes` is as for tryback_model_compile_nodes, or from tryback_builder_nodes,
 * and must stay in place while the search is in use. Constraints that have the same name are kept
 * or dropped together. A single step may compile the whole model, and the workspace usually takes
 * megabytes.
 *
 * Each "solution" of this search is such a set, as an array of uint32_t constraint numbers, and is
 * smaller than the one before. At TRYBACK_EXHAUSTED the last set is minimal. If the search reports
 * no set, the model has a solution. An objective is not optimised, and the only option accepted is
 * the seed.
 */
tryback_status tryback_model_conflict_start(uint64_t *space,
                                            size_t size,
                                            const int32_t *nodes,
                                            size_t length,
                                            const struct tryback_options *options,
                                            size_t *words,
                                            struct tryback_search **search);

/**
 * Returns the workspace size, in words, for a problem whose search goes at most `depth` moves
 * deep.
 */
#define TRYBACK_PROBLEM_WORDS(depth) (TRYBACK_WORDS(10, 56) + (depth))
size_t tryback_problem_words(size_t depth);

/**
 * Sets up a search of your own problem. `problem` is copied, and `context` is passed to each
 * callback. tryback_run returns TRYBACK_WORKSPACE_FULL if the search goes deeper than the
 * workspace allows, and TRYBACK_MALFORMED if `root` or `apply` returns an invalid value.
 */
tryback_status tryback_problem_init(uint64_t *space,
                                    size_t size,
                                    const struct tryback_problem *problem,
                                    void *context,
                                    struct tryback_search **search);

/**
 * Like tryback_problem_init, with options.
 */
tryback_status tryback_problem_init_with(uint64_t *space,
                                         size_t size,
                                         const struct tryback_problem *problem,
                                         void *context,
                                         const struct tryback_options *options,
                                         struct tryback_search **search);

/**
 * After TRYBACK_SOLUTION, writes the moves of the solution, and their number to `length`. None of
 * these moves has been undone yet, so you can also read the solution from your context.
 */
tryback_status tryback_problem_solution(const struct tryback_search *search,
                                        uint32_t *moves,
                                        size_t capacity,
                                        size_t *length);

/**
 * Runs the search and writes several solutions, each as its moves. See "Reading many solutions".
 */
tryback_status tryback_problem_solutions(struct tryback_search *search,
                                         uint32_t budget,
                                         uint32_t *moves,
                                         size_t capacity,
                                         uint32_t *ends,
                                         size_t most,
                                         size_t *count);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* TRYBACK_H */
