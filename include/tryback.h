/* tryback: backtracking search with no heap, in slices of bounded work.
 *
 * Every solver follows one pattern:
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
 * Memory. You own all of it. A workspace is an array of uint64_t, sized in words by a _WORDS macro
 * or its _words function, and passed with its size in bytes. Init copies its input, and leaves
 * nothing to free. A workspace must stay where it is while in use, and is not a save format.
 *
 * The workspace, inputs and outputs of a call must not overlap. A workspace need not be initialised,
 * and init accepts one in any state, so a search that was abandoned half-way leaves nothing to undo.
 *
 * On a host. Each solver has several methods, and one _start function that chooses among them, as
 * the command line and the bindings do. It takes the question, one of TRYBACK_WANT_*, and options or
 * NULL. It writes the words of workspace that it needs to `words`, which may be NULL, and returns
 * TRYBACK_WORKSPACE_FULL if there are fewer: call it again with that many. TRYBACK_START_WORDS are
 * enough to ask. Read its results with tryback_solution or tryback_solutions. It links all of the
 * solver's methods, so firmware calls one method's _init instead.
 *
 * Results. A negative tryback_status is an error. After a failed init the handle is NULL, and
 * tryback_explain gives the cause and the place. An output that is too short is left as it was,
 * and its `length` says how much is needed; with a capacity of 0 it may be NULL. An output that is
 * named `length` may always be NULL.
 *
 * Many solutions. A _solutions function saves a call for each solution, which matters most from
 * another language. It works for at most `budget` steps, and writes up to `most` solutions one after
 * another into an array of `capacity` items, of which it uses fewer than 2^32. `count` gets their
 * number. `ends` is NULL, or has room for `most` numbers: the index just past each solution. It gives
 * TRYBACK_SOLUTION with any, and else TRYBACK_PAUSED or TRYBACK_EXHAUSTED.
 *
 * If the search is stopped at a solution that no _solutions call has returned, that one is written
 * first. When one does not fit, the search stays there for the next call; if that is the first, it gives
 * TRYBACK_SHORT_OUTPUT, and `count` gets its length.
 *
 * Options. Each _init_with function takes a tryback_options, or NULL for the defaults, and needs
 * TRYBACK_OPTIONS_WORDS more words than its _init. A program that calls none links none of that.
 *
 * Threads. Separate workspaces share nothing. One workspace serves one thread at a time.
 *
 * Link with -Wl,--gc-sections, or on macOS -Wl,-dead_strip, so that solvers you do not call take
 * no space.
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

/* Whether this target has vector kernels, which need larger workspaces. */
#if defined(__x86_64__) || defined(_M_X64) || defined(__aarch64__) || defined(_M_ARM64) || defined(__wasm__)
#define TRYBACK_VECTORS 1
#else
#define TRYBACK_VECTORS 0
#endif

/* The words of a workspace whose solver holds so many pointers and other bytes. */
#define TRYBACK_WORDS(pointers, bytes) ((((pointers) + 2) * sizeof(void *) + (bytes) + 15) / 8)

/**
 * The words that an `_init_with` needs beyond those of its `_init`.
 */
#define TRYBACK_OPTIONS_WORDS 72

/**
 * The fastest back end of this CPU.
 */
#define TRYBACK_BACKEND_AUTO 0

/**
 * Plain code, which gives solutions in the same order everywhere.
 */
#define TRYBACK_BACKEND_PORTABLE 1

/**
 * x86-64 from Haswell on.
 */
#define TRYBACK_BACKEND_AVX2 2

/**
 * x86-64 from Ice Lake and Zen 4 on.
 */
#define TRYBACK_BACKEND_AVX512 3

/**
 * 64-bit Arm.
 */
#define TRYBACK_BACKEND_NEON 4

/**
 * WebAssembly with SIMD.
 */
#define TRYBACK_BACKEND_SIMD128 5

/**
 * A flag: try moves in a textbook's order, with none of the solver's shortcuts.
 */
#define TRYBACK_TEXTBOOK 1

/**
 * A flag: yield only solutions that are cheaper than the last. The last of all is the best. Only
 * exact cover and your own problems have costs; any other search is TRYBACK_UNSUPPORTED.
 */
#define TRYBACK_MINIMIZE 2

/**
 * A flag: choose a method that tryback_trace can follow. An `_init_with` does not need it.
 */
#define TRYBACK_TRACE 4

/**
 * A flag: yield only solutions that cost less than `bound`. Like TRYBACK_MINIMIZE, it needs costs.
 */
#define TRYBACK_BOUNDED 8

/**
 * An event: a move is made.
 */
#define TRYBACK_EVENT_TRY 0

/**
 * An event: the move just made leads nowhere.
 */
#define TRYBACK_EVENT_DEAD_END 1

/**
 * An event: the latest move in play is taken back.
 */
#define TRYBACK_EVENT_UNDO 2

/**
 * An event: the moves in play are a solution.
 */
#define TRYBACK_EVENT_SOLUTION 3

/**
 * What a `_start` wants: one solution, and then TRYBACK_EXHAUSTED. If the question has costs, ever
 * cheaper solutions come first. Either way, the last solution is the answer.
 */
#define TRYBACK_WANT_ONE 0

/**
 * What a `_start` wants: every solution.
 */
#define TRYBACK_WANT_ALL 1

/**
 * What a `_start` wants: the number of solutions, through tryback_run_counting.
 */
#define TRYBACK_WANT_COUNT 2

/**
 * The words of workspace with which a `_start` can report the size that it needs, or an error.
 */
#define TRYBACK_START_WORDS 16

/**
 * The most squares in a chunk of a tour.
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
 * The tour ends one jump from its first square. Unless a move has been played, a cycle and its
 * reverse are one tour.
 */
#define TRYBACK_KNIGHT_CLOSED 2

/**
 * A maze flag: each byte is a sum of TRYBACK_WALL_* and perhaps TRYBACK_CELL_BLOCKED. A wall stands
 * if either of its cells has it. Without this flag, 1 is an open cell and 0 a blocked one.
 */
#define TRYBACK_MAZE_WALLS 1

/**
 * A maze flag: move only right and down.
 */
#define TRYBACK_MAZE_RIGHT_DOWN 2

/**
 * A maze flag: 0 is an open cell and 1 a blocked one. It cannot go with TRYBACK_MAZE_WALLS.
 */
#define TRYBACK_MAZE_OPEN_ZERO 4

/**
 * A maze flag, for tryback_maze_start and maps: also move diagonally, without cutting corners.
 */
#define TRYBACK_MAZE_EIGHT_WAY 8

/**
 * A maze flag, for tryback_maze_start: one path need not be the shortest.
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
 * In a maze of walls, a cell that cannot be entered.
 */
#define TRYBACK_CELL_BLOCKED 16

/**
 * From tryback_maze_inspect: the start is blocked.
 */
#define TRYBACK_SIGN_BLOCKED_START 1

/**
 * From tryback_maze_inspect: the cells on the edge are all open, or all but two, and some inner cell
 * is blocked.
 */
#define TRYBACK_SIGN_OPEN_BORDER 2

/**
 * A heading: towards greater y.
 */
#define TRYBACK_NORTH 0

/**
 * A heading: towards greater x.
 */
#define TRYBACK_EAST 1

/**
 * A heading: towards lesser y.
 */
#define TRYBACK_SOUTH 2

/**
 * A heading: towards lesser x.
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
 * An action: turn to `heading` and drive one cell. That side is known to be open.
 */
#define TRYBACK_MOUSE_GO 0

/**
 * An action: turn to `heading`, read the sensors, and ask again.
 */
#define TRYBACK_MOUSE_LOOK 1

/**
 * An action: none, since the robot is in one of its target cells.
 */
#define TRYBACK_MOUSE_ARRIVED 2

/**
 * An action: none, since known passages lead from start to goal, and no route can be shorter.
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
 * A move: straight along a diagonal, through the middles of the sides of cells.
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
 * In a batch, the count of a puzzle that is bad input. tryback_sudoku_init can say why.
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
 * For the generator, no target difficulty: clues are removed until the puzzle is minimal. This is the
 * fastest choice.
 */
#define TRYBACK_SUDOKU_ANY_LEVEL 0

/**
 * A level: looking at one box at a time is enough.
 */
#define TRYBACK_SUDOKU_EASY 1

/**
 * A level: singles of every kind.
 */
#define TRYBACK_SUDOKU_MEDIUM 2

/**
 * A level: pencil marks, for locked candidates, pairs, triples and simple fish.
 */
#define TRYBACK_SUDOKU_HARD 3

/**
 * A level: wings, quads and chains with one kind of link.
 */
#define TRYBACK_SUDOKU_EXPERT 4

/**
 * A level: mixed and branching chains.
 */
#define TRYBACK_SUDOKU_EXTREME 5

/**
 * No symmetry.
 */
#define TRYBACK_SYMMETRY_NONE 0

/**
 * The clues keep their pattern upside down, as in most newspapers.
 */
#define TRYBACK_SYMMETRY_HALF_TURN 1

/**
 * The clues keep their pattern when turned by a right angle.
 */
#define TRYBACK_SYMMETRY_QUARTER_TURN 2

/**
 * The clues keep their pattern with left and right swapped.
 */
#define TRYBACK_SYMMETRY_MIRROR 3

/**
 * The clues keep their pattern with top and bottom swapped.
 */
#define TRYBACK_SYMMETRY_FLIP 4

/**
 * The clues keep their pattern with rows and columns swapped.
 */
#define TRYBACK_SYMMETRY_DIAGONAL 5

/**
 * The clues have all of these symmetries.
 */
#define TRYBACK_SYMMETRY_FULL 6

/**
 * Some of the player's digits are not the solution's.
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
 * The bytes of the longest address, with its final NUL.
 */
#define TRYBACK_IP_SIZE 16

/**
 * The most addresses that one string of digits has.
 */
#define TRYBACK_IP_MAX_ADDRESSES 19

/**
 * Room for any line that tryback_ip_batch writes.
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
 * A constraint: `a` must hold. Constraints are numbered from 0. The numbers may hold the bytes of
 * a name.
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
 * From a callback: no solution lies beyond this position.
 */
#define TRYBACK_NODE_DEAD 0

/**
 * From a callback: there are moves to choose from.
 */
#define TRYBACK_NODE_OPEN 1

/**
 * From a callback: the moves so far are a solution.
 */
#define TRYBACK_NODE_SOLVED 2

/**
 * From a callback of a problem that has no `next_move`: TRYBACK_NODE_MOVES + n says that there are n
 * moves to choose from. They are the numbers below n, and are tried from the highest down.
 */
#define TRYBACK_NODE_MOVES 16

/**
 * A search that an init function has set up in a workspace.
 */
typedef struct tryback_search tryback_search;

/**
 * An outcome, or if negative an error.
 */
typedef int32_t tryback_status;

/**
 * How much a search has done. Pausing changes none of these.
 */
typedef struct tryback_stats {
  /**
   * Steps of budget spent. A step is one move made or taken back, one vector pass or one tile.
   */
  uint64_t steps;
  /**
   * Moves that failed at once. Methods that do not backtrack leave it at 0.
   */
  uint64_t dead_ends;
  /**
   * Solutions found. When a count is exhausted, this is its answer.
   */
  uint64_t solutions;
} tryback_stats;

/**
 * A place on a board, counted from 0 at the top left.
 */
typedef struct tryback_cell {
  /**
   * Rows from the top.
   */
  uint16_t row;
  /**
   * Columns from the left.
   */
  uint16_t col;
} tryback_cell;

/**
 * Something that a search has done. Only a try and an undo have a cell and a value.
 */
typedef struct tryback_event {
  /**
   * One of TRYBACK_EVENT_*.
   */
  uint32_t kind;
  /**
   * The moves in play, including one that is being made or taken back.
   */
  uint32_t depth;
  /**
   * The square of a queen, a knight, a step in a maze or a Sudoku digit.
   */
  struct tryback_cell cell;
  /**
   * A digit, a field's length, an option's number, or your own move.
   */
  uint32_t value;
} tryback_event;

/**
 * How to search. All zeros are the defaults.
 */
typedef struct tryback_options {
  /**
   * Varies the order of moves, and keeps the set of solutions. 0 is the solver's own order.
   */
  uint64_t seed;
  /**
   * Which of the disjoint shards to search, from 0.
   */
  uint32_t shard_index;
  /**
   * How many shards there are. They are the same on every machine. 0 means 1.
   */
  uint32_t shard_count;
  /**
   * One of TRYBACK_BACKEND_*.
   */
  uint32_t backend;
  /**
   * TRYBACK_TEXTBOOK, TRYBACK_MINIMIZE, TRYBACK_TRACE and TRYBACK_BOUNDED, joined by `|`.
   */
  uint32_t flags;
  /**
   * With TRYBACK_BOUNDED, the cost to beat, such as the best that another shard has found.
   */
  int64_t bound;
} tryback_options;

/**
 * A board in the middle of a game. Zeros after `cols` are an empty board with no conditions.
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
   * The squares that the knight has stood on, from its start to where it is now.
   */
  const struct tryback_cell *played;
  /**
   * How many squares have been played.
   */
  size_t played_count;
  /**
   * Squares that the tour leaves out. The knight may jump over them.
   */
  const struct tryback_cell *blocked;
  /**
   * How many squares are blocked.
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
 * A maze, and the way through it that is wanted. With zeros after `cols`, that is from the top left
 * corner to the bottom right. A start or a goal that is blocked has no path, and is no error.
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
   * Maze flags, joined by `|`.
   */
  uint32_t flags;
  /**
   * The first cell of a path.
   */
  struct tryback_cell start;
  /**
   * A path ends at the first of these that it meets.
   */
  const struct tryback_cell *goals;
  /**
   * 0 stands for one goal, in the bottom right corner.
   */
  size_t goal_count;
} tryback_maze;

/**
 * A cell of a mouse's maze, counted from 0 at the bottom left.
 */
typedef struct tryback_mouse_cell {
  /**
   * Cells to the east.
   */
  uint8_t x;
  /**
   * Cells to the north.
   */
  uint8_t y;
} tryback_mouse_cell;

/**
 * Where a robot is and which way it faces. It also names the side of that cell which lies ahead.
 */
typedef struct tryback_mouse_pose {
  /**
   * Cells to the east.
   */
  uint8_t x;
  /**
   * Cells to the north.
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
   * Which way to go or look. Of ways that are equally short, it is straight ahead.
   */
  uint8_t heading;
  /**
   * The length of the route that is proven.
   */
  uint16_t moves;
} tryback_mouse_advice;

/**
 * A turn on the spot, and then a straight.
 */
typedef struct tryback_mouse_leg {
  /**
   * Quarter turns to the right: -1 or 1, and in the first leg also 0 or 2.
   */
  int8_t turn;
  /**
   * The heading after the turn.
   */
  uint8_t heading;
  /**
   * How far to drive.
   */
  uint8_t cells;
} tryback_mouse_leg;

/**
 * What driving costs, in any one unit, such as milliseconds. No cost may be over 1,000.
 */
typedef struct tryback_mouse_costs {
  /**
   * For each cell driven. It is at least 1.
   */
  uint16_t straight;
  /**
   * For each quarter turn.
   */
  uint16_t turn;
  /**
   * How many cells of a straight pass before the robot is up to speed.
   */
  uint16_t run_up;
  /**
   * For each cell after those, in place of `straight` and at most as much. 0 means the same.
   */
  uint16_t cruise;
} tryback_mouse_costs;

/**
 * How a robot drives a speed run. Start from tryback_mouse_default_motion.
 *
 * Lengths are in mm, speeds in mm/s, accelerations in mm/s^2, and the times of turns in milliseconds,
 * from 1 to 10,000. Every straight begins and ends at `turn_speed`.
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
   * For speeding up and for braking along the grid.
   */
  uint16_t acceleration;
  /**
   * The greatest speed along the grid.
   */
  uint16_t top_speed;
  /**
   * For speeding up and for braking on a diagonal.
   */
  uint16_t diagonal_acceleration;
  /**
   * The greatest speed on a diagonal.
   */
  uint16_t diagonal_top_speed;
  /**
   * For TRYBACK_MOUSE_IN45 and _OUT45.
   */
  uint16_t turn_45;
  /**
   * For TRYBACK_MOUSE_LARGE90.
   */
  uint16_t turn_90;
  /**
   * For TRYBACK_MOUSE_IN135 and _OUT135.
   */
  uint16_t turn_135;
  /**
   * For TRYBACK_MOUSE_TURN180.
   */
  uint16_t turn_180;
  /**
   * For TRYBACK_MOUSE_V90.
   */
  uint16_t turn_v90;
  /**
   * For TRYBACK_MOUSE_SMALL90.
   */
  uint16_t turn_small_90;
  /**
   * For TRYBACK_MOUSE_SPIN, by any angle. This may be 0.
   */
  uint16_t spin;
} tryback_mouse_motion;

/**
 * One move of a speed run. It ends at (x, y), in half cells from the bottom left corner of the maze,
 * so that the centre of the cell (0, 0) is (1, 1).
 */
typedef struct tryback_mouse_move {
  /**
   * From TRYBACK_MOUSE_SPIN to TRYBACK_MOUSE_V90.
   */
  uint8_t kind;
  /**
   * Eighths of a turn to the right, or to the left if negative.
   */
  int8_t turn;
  /**
   * The length of a straight in half cells, or of a diagonal in steps of half a cell's diagonal.
   * It is 0 for a turn.
   */
  uint8_t steps;
  /**
   * Half cells to the east.
   */
  uint8_t x;
  /**
   * Half cells to the north.
   */
  uint8_t y;
  /**
   * The heading at the end, in eighths of a turn clockwise from north.
   */
  uint8_t heading;
  /**
   * How long it takes.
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
 * A solution is a set of options in which each primary item is used exactly once, or as `counts`
 * says, and each secondary item is used at most once, or any number of times in one colour. An
 * option with no primary item is never chosen. There may be up to 2^26 items, options and uses.
 */
typedef struct tryback_cover_problem {
  /**
   * How many items are primary.
   */
  uint32_t primary;
  /**
   * How many items are secondary.
   */
  uint32_t secondary;
  /**
   * How many options there are.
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
   * For each option, where in `items` it ends and the next begins.
   */
  const uint32_t *ends;
  /**
   * For each of `items`, its colour, or 0 for none. NULL if there are no colours.
   */
  const uint32_t *colours;
  /**
   * For each primary item, two numbers: its least and its most uses. NULL if all are 1.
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
 * Your own problem. Each callback gets your context pointer, and `depth`, the number of moves in
 * play before the move in question. A callback may use other searches. A call into its own search
 * is TRYBACK_REENTERED, and it must not pass that search's workspace to an init. If a callback never
 * returns, only an init can use the workspace again.
 */
typedef struct tryback_problem {
  /**
   * Writes the next untried move and gives 1, or gives 0 if there is none. `cursor` is yours to
   * keep your place in: it is 0 at each new choice point, and is restored on the way back. For seeds
   * and shards, this must change nothing else. May be NULL if `root` and `apply` return
   * TRYBACK_NODE_MOVES instead of TRYBACK_NODE_OPEN.
   */
  int32_t (*next_move)(void *context, uint32_t depth, uint32_t *cursor, uint32_t *move);
  /**
   * Makes a move, and gives one of TRYBACK_NODE_*.
   */
  int32_t (*apply)(void *context, uint32_t depth, uint32_t move);
  /**
   * Takes back the latest move. It follows each `apply`, whatever that gave. May be NULL.
   */
  void (*undo)(void *context, uint32_t depth, uint32_t move);
  /**
   * Judges the position before any move, as `apply` does. If NULL, that position is open.
   */
  int32_t (*root)(void *context);
  /**
   * No solution that extends the moves in play costs less than this, and at a solution it is the
   * cost. UINT64_MAX says that there is none. Only TRYBACK_MINIMIZE and TRYBACK_BOUNDED need it.
   */
  uint64_t (*lower_bound)(void *context);
} tryback_problem;

/**
 * The call did what was asked.
 */
#define TRYBACK_OK 0

/**
 * A solution, or the next chunk of a stream, is ready to read. Run again for the next.
 */
#define TRYBACK_SOLUTION 1

/**
 * The budget is spent. Run again to go on.
 */
#define TRYBACK_PAUSED 2

/**
 * There are no more solutions, or the count or batch is complete.
 */
#define TRYBACK_EXHAUSTED 3

/**
 * Bad input: a size, place or setting is outside its range.
 */
#define TRYBACK_OUT_OF_RANGE -1

/**
 * Bad input: a character or value has no meaning there, or the shape is wrong.
 */
#define TRYBACK_MALFORMED -2

/**
 * Bad input: two parts of it contradict each other.
 */
#define TRYBACK_CONFLICT -3

/**
 * The workspace is too small for the job.
 */
#define TRYBACK_WORKSPACE_FULL -4

/**
 * The output is too short for the result.
 */
#define TRYBACK_SHORT_OUTPUT -5

/**
 * The search is not at the point where this call makes sense.
 */
#define TRYBACK_OUT_OF_ORDER -6

/**
 * This machine or this search cannot do what was asked.
 */
#define TRYBACK_UNSUPPORTED -7

/**
 * The search found its own state inconsistent.
 */
#define TRYBACK_INTERNAL -8

/**
 * A pointer is NULL.
 */
#define TRYBACK_NULL -9

/**
 * A pointer is not aligned for its type.
 */
#define TRYBACK_MISALIGNED -10

/**
 * The handle is not a workspace that init has set up at this address.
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
 * Bad input: the puzzle has several solutions, and the question needs it to have one.
 */
#define TRYBACK_AMBIGUOUS -14

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * The version of the linked library, such as "1.2.3", in static memory. It differs from
 * TRYBACK_VERSION if the program was compiled with the header of another release.
 */
const char *tryback_version(void);

/**
 * A few words on a status, in static memory.
 */
const char *tryback_status_str(tryback_status status);

/**
 * Works for at most `budget` steps, and gives TRYBACK_SOLUTION, TRYBACK_PAUSED or
 * TRYBACK_EXHAUSTED. Where a search pauses never changes what it finds.
 */
tryback_status tryback_run(struct tryback_search *search, uint32_t budget);

/**
 * Like tryback_run, but counts solutions without stopping, until the total reaches `limit`. Only
 * then it returns TRYBACK_SOLUTION. From then on it does no work. tryback_get_stats has the count, which in a
 * search from a `_count_init` may pass the limit.
 */
tryback_status tryback_run_counting(struct tryback_search *search,
                                    uint32_t budget,
                                    uint64_t limit);

/**
 * Tells how much a search has done.
 */
tryback_status tryback_get_stats(const struct tryback_search *search, struct tryback_stats *stats);

/**
 * Says why the latest init in `space` failed, as UTF-8 text with a final NUL: "the size is 40, but
 * must be from 1 to 32". `length` may be NULL; it counts the NUL. 160 bytes hold any message.
 *
 * Gives an error if that init succeeded, or could not use the workspace even to keep its cause.
 */
tryback_status tryback_explain(const uint64_t *space, char *text, size_t capacity, size_t *length);

/**
 * Steps a search from an `_init_with`, or from a `_start` with TRYBACK_TRACE, and writes its next
 * events and their number. It takes at most `capacity` steps, so a capacity of 1 goes from event to
 * event. Any other search is TRYBACK_WRONG_KIND.
 *
 * Returns TRYBACK_OK with events, or TRYBACK_SOLUTION if the last of them is a solution, at which it
 * always stops so that the solution can be read. TRYBACK_PAUSED and TRYBACK_EXHAUSTED come with no
 * events. Calls may be mixed with tryback_run, which skips the events of its own steps.
 */
tryback_status tryback_trace(struct tryback_search *search,
                             struct tryback_event *events,
                             size_t capacity,
                             size_t *count);

/**
 * Writes the solution of a search from any `_start`, after TRYBACK_SOLUTION. That function names the
 * type of an item, and `capacity` and `length` count those items.
 */
tryback_status tryback_solution(struct tryback_search *search,
                                void *items,
                                size_t capacity,
                                size_t *length);

/**
 * Runs a search from any `_start`, and writes many solutions, as every `_solutions` function does.
 */
tryback_status tryback_solutions(struct tryback_search *search,
                                 uint32_t budget,
                                 void *items,
                                 size_t capacity,
                                 uint32_t *ends,
                                 size_t most,
                                 size_t *count);

/**
 * Writes the cost of the latest solution of a search from any `_start`. Before the first solution,
 * or without costs, it is TRYBACK_OUT_OF_ORDER.
 */
tryback_status tryback_get_cost(const struct tryback_search *search, int64_t *cost);

/**
 * Writes a cost that no solution can beat, while a search from any `_start` is minimising. If none
 * has been proven yet, it is TRYBACK_OUT_OF_ORDER.
 */
tryback_status tryback_get_proven_bound(const struct tryback_search *search, int64_t *bound);

/**
 * Says why a search from any `_start` has ended with no solution, in the form of tryback_explain:
 * "the start (0,0) is blocked". If no simple reason is known, it is TRYBACK_OUT_OF_ORDER.
 */
tryback_status tryback_get_reason(const struct tryback_search *search,
                                  char *text,
                                  size_t capacity,
                                  size_t *length);

/**
 * Sets up the best method for a question about `n` queens, with `count` of them already placed at
 * `givens`, or up to rotation and reflection if `unique` is not 0. An item of a solution is a
 * uint32_t: the column of each row's queen.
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
 * The words of workspace for tryback_queens_init.
 */
#define TRYBACK_QUEENS_WORDS(n) TRYBACK_WORDS(2, 44 + 16 * ((n) <= 8 ? 8 : (n) <= 16 ? 16 : 32))
size_t tryback_queens_words(uint32_t n);

/**
 * Sets up a search for every way to place `n` queens, from 1 to 32.
 */
tryback_status tryback_queens_init(uint64_t *space,
                                   size_t size,
                                   uint32_t n,
                                   struct tryback_search **search);

/**
 * tryback_queens_init with options. The order of moves is the textbook's already.
 */
tryback_status tryback_queens_init_with(uint64_t *space,
                                        size_t size,
                                        uint32_t n,
                                        const struct tryback_options *options,
                                        struct tryback_search **search);

/**
 * Writes the column of each row's queen, `n` in all, after TRYBACK_SOLUTION from a search that
 * tryback_queens_init or tryback_queens_init_with has set up. The other searches have readers of
 * their own, so that this one takes little flash.
 */
tryback_status tryback_queens_solution(const struct tryback_search *search,
                                       uint8_t *columns,
                                       size_t capacity);

/**
 * Runs a search for all solutions, unique ones or completions, and writes the columns of many. Unlike
 * tryback_queens_solution, it links the readers of all three.
 */
tryback_status tryback_queens_solutions(struct tryback_search *search,
                                        uint32_t budget,
                                        uint8_t *columns,
                                        size_t capacity,
                                        uint32_t *ends,
                                        size_t most,
                                        size_t *count);

/**
 * Writes part of one solution for any `n`, with no search and no workspace: the columns of `count`
 * rows from `first_row` on. Gives TRYBACK_SOLUTION, or TRYBACK_EXHAUSTED when `n` is 2 or 3.
 */
tryback_status tryback_queens_place(uint32_t n,
                                    uint32_t first_row,
                                    uint32_t *columns,
                                    size_t count);

/**
 * The words of workspace for tryback_queens_unique_init.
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
 * tryback_queens_unique_init with options.
 */
tryback_status tryback_queens_unique_init_with(uint64_t *space,
                                               size_t size,
                                               uint32_t n,
                                               const struct tryback_options *options,
                                               struct tryback_search **search);

/**
 * tryback_queens_solution for those searches.
 */
tryback_status tryback_queens_unique_solution(const struct tryback_search *search,
                                              uint8_t *columns,
                                              size_t capacity);

/**
 * The words of workspace for tryback_queens_completion_init.
 */
#define TRYBACK_QUEENS_COMPLETION_WORDS TRYBACK_WORDS(1, 1768)
size_t tryback_queens_completion_words(void);

/**
 * Sets up a search for the solutions that hold the `count` queens in `givens`, for `n` from 1 to 64.
 * Givens that attack each other are TRYBACK_CONFLICT.
 */
tryback_status tryback_queens_completion_init(uint64_t *space,
                                              size_t size,
                                              uint32_t n,
                                              const struct tryback_cell *givens,
                                              size_t count,
                                              struct tryback_search **search);

/**
 * tryback_queens_completion_init with options.
 */
tryback_status tryback_queens_completion_init_with(uint64_t *space,
                                                   size_t size,
                                                   uint32_t n,
                                                   const struct tryback_cell *givens,
                                                   size_t count,
                                                   const struct tryback_options *options,
                                                   struct tryback_search **search);

/**
 * tryback_queens_solution for those searches.
 */
tryback_status tryback_queens_completion_solution(const struct tryback_search *search,
                                                  uint8_t *columns,
                                                  size_t capacity);

/**
 * The words of workspace for tryback_queens_count_init: under 128 KB, or 1 KB without vectors.
 */
#define TRYBACK_QUEENS_COUNT_WORDS TRYBACK_WORDS(8, 800 + TRYBACK_VECTORS * 122880)
size_t tryback_queens_count_words(void);

/**
 * Sets up a count of the solutions for `n` from 1 to 32, up to rotation and reflection if `unique`
 * is not 0. Run it to TRYBACK_EXHAUSTED, then read `solutions` from tryback_get_stats. Of the options,
 * which may be NULL, it uses the shard and the back end, and refuses every flag.
 */
tryback_status tryback_queens_count_init(uint64_t *space,
                                         size_t size,
                                         uint32_t n,
                                         uint32_t unique,
                                         const struct tryback_options *options,
                                         struct tryback_search **search);

/**
 * Writes one knight's tour from (`row`, `col`), `rows * cols` squares in all, in time linear in the
 * squares. A side is from 1 to 65,535. Unless `closed` is 0, the tour ends one jump from its start.
 * Seed 0 chooses the usual tour, and other seeds choose others.
 *
 * Returns TRYBACK_SOLUTION, or TRYBACK_EXHAUSTED if there is no such tour. It takes about 4 KB of
 * call stack; tryback_knight_tour_init does the same work in slices, and needs no room for the path.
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
 * Says why no tour of the whole board starts on (`row`, `col`), as a sentence in static memory, or writes
 * NULL through `reason` if one does.
 */
tryback_status tryback_knight_obstacle(uint32_t rows,
                                       uint32_t cols,
                                       uint32_t row,
                                       uint32_t col,
                                       uint32_t closed,
                                       const char **reason);

/**
 * The words of workspace for tryback_knight_tour_init, whatever the board.
 */
#define TRYBACK_KNIGHT_TOUR_WORDS TRYBACK_WORDS(6, 1752)
size_t tryback_knight_tour_words(void);

/**
 * Sets up the tour of tryback_knight_tour as a stream. Each TRYBACK_SOLUTION is a chunk of it, and
 * TRYBACK_EXHAUSTED before any chunk means that there is no such tour.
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
 * Writes the next squares of a streamed tour, at most TRYBACK_KNIGHT_CHUNK, after TRYBACK_SOLUTION.
 */
tryback_status tryback_knight_tour_chunk(const struct tryback_search *search,
                                         struct tryback_cell *squares,
                                         size_t capacity,
                                         size_t *length);

/**
 * Runs a streamed tour, and writes many chunks of it. Each counts as a solution.
 */
tryback_status tryback_knight_tour_chunks(struct tryback_search *search,
                                          uint32_t budget,
                                          struct tryback_cell *squares,
                                          size_t capacity,
                                          uint32_t *ends,
                                          size_t most,
                                          size_t *count);

/**
 * The words of workspace for tryback_knight_init: two bytes a square, and a little more.
 */
#define TRYBACK_KNIGHT_WORDS(rows, cols) (TRYBACK_WORDS(13, 80) + ((size_t)(rows) * (cols) + 3) / 4)
size_t tryback_knight_words(uint32_t rows,
                            uint32_t cols);

/**
 * Sets up a search for every open tour from (`row`, `col`), in Warnsdorff's order, on a board of at most
 * 2^24 squares. It is the smallest way to get a tour of a chessboard. For one tour of any board in
 * linear time, there is tryback_knight_tour.
 */
tryback_status tryback_knight_init(uint64_t *space,
                                   size_t size,
                                   uint32_t rows,
                                   uint32_t cols,
                                   uint32_t row,
                                   uint32_t col,
                                   struct tryback_search **search);

/**
 * tryback_knight_init with options. The cell of an event is the square that the knight jumps to.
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
 * Writes the squares of the tour in order, each once, after TRYBACK_SOLUTION from a search or a
 * puzzle. Those of a puzzle begin with the squares played, and the next is a good move. `length`
 * may be NULL.
 */
tryback_status tryback_knight_solution(const struct tryback_search *search,
                                       struct tryback_cell *path,
                                       size_t capacity,
                                       size_t *length);

/**
 * Runs a search or a puzzle, and writes many tours.
 */
tryback_status tryback_knight_solutions(struct tryback_search *search,
                                        uint32_t budget,
                                        struct tryback_cell *paths,
                                        size_t capacity,
                                        uint32_t *ends,
                                        size_t most,
                                        size_t *count);

/**
 * Sets up the best method for a puzzle. With no square played, a tour may start on any square. An
 * item of a solution is a tryback_cell: the squares of the tour in order, from those played on.
 */
tryback_status tryback_knight_start(uint64_t *space,
                                    size_t size,
                                    const struct tryback_knight_puzzle *puzzle,
                                    uint32_t wanted,
                                    const struct tryback_options *options,
                                    size_t *words,
                                    struct tryback_search **search);

/**
 * The words of workspace for tryback_knight_puzzle_init: 18 bytes a square, and a little more.
 */
#define TRYBACK_KNIGHT_PUZZLE_WORDS(rows, cols) (TRYBACK_KNIGHT_WORDS(rows, cols) + ((size_t)(rows) * (cols) + 1) / 2 * 4 + 2)
size_t tryback_knight_puzzle_words(uint32_t rows,
                                   uint32_t cols);

/**
 * Sets up a search for every way to finish a puzzle, whose `played` holds at least the start.
 * TRYBACK_EXHAUSTED before any solution means that it can no longer be finished. Read a solution
 * with tryback_knight_solution.
 */
tryback_status tryback_knight_puzzle_init(uint64_t *space,
                                          size_t size,
                                          const struct tryback_knight_puzzle *puzzle,
                                          struct tryback_search **search);

/**
 * tryback_knight_puzzle_init with options.
 */
tryback_status tryback_knight_puzzle_init_with(uint64_t *space,
                                               size_t size,
                                               const struct tryback_knight_puzzle *puzzle,
                                               const struct tryback_options *options,
                                               struct tryback_search **search);

/**
 * The words of workspace for tryback_knight_count_init.
 */
#define TRYBACK_KNIGHT_COUNT_WORDS TRYBACK_WORDS(0, 3856)
size_t tryback_knight_count_words(void);

/**
 * Sets up a count of the ways to finish a puzzle of at most 64 squares. With no square played it
 * counts the directed tours from every square or, if they are to be closed, the undirected cycles.
 * Run it to TRYBACK_EXHAUSTED, and read `solutions` with tryback_get_stats.
 *
 * `options` may be NULL. It chooses the shard; a count has no order of moves to vary, and any flag
 * is TRYBACK_UNSUPPORTED. tryback_knight_start counts on larger boards too.
 */
tryback_status tryback_knight_count_init(uint64_t *space,
                                         size_t size,
                                         const struct tryback_knight_puzzle *puzzle,
                                         const struct tryback_options *options,
                                         struct tryback_search **search);

/**
 * Finds the square with a name such as "e4", in either letter case. Files run from a at the left,
 * through z, to aa and beyond. Ranks run from 1 at the bottom.
 */
tryback_status tryback_knight_parse_square(uint32_t rows,
                                           uint32_t cols,
                                           const char *name,
                                           size_t length,
                                           struct tryback_cell *square);

/**
 * Writes the name of a square, with a final NUL. 10 bytes hold any name.
 */
tryback_status tryback_knight_name_square(uint32_t rows,
                                          uint32_t cols,
                                          uint32_t row,
                                          uint32_t col,
                                          char *name,
                                          size_t capacity);

/**
 * Sets up the best method for a question about a maze. An item of a solution is a tryback_cell.
 *
 * TRYBACK_WANT_ONE is a shortest path, which takes no seed, shard, trace or textbook order unless the
 * maze has TRYBACK_MAZE_ANY. Otherwise the question is about every path that meets no cell twice, and
 * cannot have TRYBACK_MAZE_EIGHT_WAY. The first shard holds all of a count with
 * TRYBACK_MAZE_RIGHT_DOWN, which ends in TRYBACK_OUT_OF_RANGE if it reaches UINT64_MAX.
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
 * for each diagonal one.
 */
tryback_status tryback_maze_length(const struct tryback_cell *path, size_t count, double *length);

/**
 * Writes a path of `length` cells as a matrix of `rows` by `cols` bytes: 1 on the path, 0 elsewhere.
 */
tryback_status tryback_maze_matrix(const struct tryback_cell *path,
                                   size_t length,
                                   uint32_t rows,
                                   uint32_t cols,
                                   uint8_t *matrix,
                                   size_t capacity);

/**
 * The words of workspace for tryback_maze_init and tryback_maze_solve, given the maze's flags. On a
 * large maze that is 2.7 bits a cell for the search, and a copy of the maze: 1 bit, or 3 with walls.
 */
#define TRYBACK_MAZE_WORDS(rows, cols, flags) TRYBACK_WORDS(20, 116 + ((size_t)(rows) + (cols)) / 2 + (((size_t)(rows) + 23) / 8) * ((cols) / 8 + 1) * ((flags) & TRYBACK_MAZE_WALLS ? 45 : 29))
size_t tryback_maze_words(uint32_t rows,
                          uint32_t cols,
                          uint32_t flags);

/**
 * Sets up the search for a shortest path to the nearest goal. It has one solution or none, and no
 * maze can make it need more memory.
 */
tryback_status tryback_maze_init(uint64_t *space,
                                 size_t size,
                                 const struct tryback_maze *maze,
                                 struct tryback_search **search);

/**
 * Asks a search from tryback_maze_init for another path in the same maze, which is much faster than
 * a new init. The arguments are those of tryback_maze, where only TRYBACK_MAZE_RIGHT_DOWN counts
 * among the flags. After an error, the search is as it was.
 */
tryback_status tryback_maze_restart(struct tryback_search *search,
                                    const struct tryback_cell *start,
                                    const struct tryback_cell *goals,
                                    size_t goal_count,
                                    uint32_t flags);

/**
 * Writes the cells of the shortest path, from the start to the goal, after TRYBACK_SOLUTION.
 * `length` may be NULL; it is the number of cells, one more than the moves.
 */
tryback_status tryback_maze_solution(const struct tryback_search *search,
                                     struct tryback_cell *path,
                                     size_t capacity,
                                     size_t *length);

/**
 * Finds a shortest path in one call. Returns TRYBACK_SOLUTION with the path, as tryback_maze_solution
 * writes it, or TRYBACK_EXHAUSTED if there is none.
 */
tryback_status tryback_maze_solve(uint64_t *space,
                                  size_t size,
                                  const struct tryback_maze *maze,
                                  struct tryback_cell *path,
                                  size_t capacity,
                                  size_t *length);

/**
 * The words of workspace for tryback_maze_map_init: about 34 bytes for each cell.
 */
#define TRYBACK_MAZE_MAP_WORDS(rows, cols) TRYBACK_WORDS(40, 1200 + 34 * (size_t)(rows) * (cols) + 112 * ((size_t)(rows) + (cols)))
size_t tryback_maze_map_words(uint32_t rows,
                              uint32_t cols);

/**
 * Packs a maze for many shortest paths, with four or eight moves, and for distance fields. It also
 * begins the search for the maze's own path, as tryback_maze_map_find does. The time of a query
 * depends on the part of the maze that it explores, and no maze can make it need more memory.
 */
tryback_status tryback_maze_map_init(uint64_t *space,
                                     size_t size,
                                     const struct tryback_maze *maze,
                                     struct tryback_search **search);

/**
 * Begins the search for a shortest path to the nearest goal. Call tryback_run, and then
 * tryback_maze_map_path. The arguments are those of tryback_maze, where TRYBACK_MAZE_EIGHT_WAY and
 * TRYBACK_MAZE_RIGHT_DOWN count among the flags. After an error, the map is as it was.
 */
tryback_status tryback_maze_map_find(struct tryback_search *search,
                                     const struct tryback_cell *start,
                                     const struct tryback_cell *goals,
                                     size_t goal_count,
                                     uint32_t flags);

/**
 * Writes the cells of the path, from the start to the goal, after TRYBACK_SOLUTION. `length` may be
 * NULL; it is the number of cells, one more than the moves.
 */
tryback_status tryback_maze_map_path(const struct tryback_search *search,
                                     struct tryback_cell *path,
                                     size_t capacity,
                                     size_t *length);

/**
 * Begins to measure the distance of every cell from the nearest of one or more `sources`. Call
 * tryback_run until TRYBACK_SOLUTION, and then tryback_maze_map_distances. `flags` is 0 or
 * TRYBACK_MAZE_EIGHT_WAY. After an error, the map is as it was.
 */
tryback_status tryback_maze_map_measure(struct tryback_search *search,
                                        const struct tryback_cell *sources,
                                        size_t count,
                                        uint32_t flags);

/**
 * Writes the distance of each cell, row by row, after TRYBACK_SOLUTION. It is INFINITY for a cell
 * that is blocked or cannot be reached.
 */
tryback_status tryback_maze_map_distances(const struct tryback_search *search,
                                          double *distances,
                                          size_t capacity);

/**
 * Changes a cell to a value like those of the maze that was packed, and ends the current query.
 */
tryback_status tryback_maze_map_set(struct tryback_search *search,
                                    const struct tryback_cell *cell,
                                    uint32_t value);

/**
 * Writes the value of a cell.
 */
tryback_status tryback_maze_map_get(struct tryback_search *search,
                                    const struct tryback_cell *cell,
                                    uint8_t *value);

/**
 * Describes the latest error of tryback_maze_map_find, _measure, _set or _get, in the form of
 * tryback_explain. If there has been none, it is TRYBACK_OUT_OF_ORDER.
 */
tryback_status tryback_maze_map_explain(const struct tryback_search *search,
                                        char *text,
                                        size_t capacity,
                                        size_t *length);

/**
 * The words of workspace for tryback_maze_any_init: a byte for each cell.
 */
#define TRYBACK_MAZE_ANY_WORDS(rows, cols) TRYBACK_WORDS(4, 55 + (size_t)(rows) * (cols))
size_t tryback_maze_any_words(uint32_t rows, uint32_t cols);

/**
 * Sets up a backtracking search for one path, which need not be short. It takes the least flash,
 * and at most five steps for each cell.
 */
tryback_status tryback_maze_any_init(uint64_t *space,
                                     size_t size,
                                     const struct tryback_maze *maze,
                                     struct tryback_search **search);

/**
 * tryback_maze_any_init with options. A seed varies the path. TRYBACK_TEXTBOOK forgets dead ends,
 * and so can take exponential time. Shards are for tryback_maze_all_init_with. In a trace, a move's
 * cell is the one that it enters, and its value is its direction: 0 north, 1 east, 2 south, 3 west.
 */
tryback_status tryback_maze_any_init_with(uint64_t *space,
                                          size_t size,
                                          const struct tryback_maze *maze,
                                          const struct tryback_options *options,
                                          struct tryback_search **search);

/**
 * tryback_maze_solution for a search from tryback_maze_any_init.
 */
tryback_status tryback_maze_any_solution(const struct tryback_search *search,
                                         struct tryback_cell *path,
                                         size_t capacity,
                                         size_t *length);

/**
 * The words of workspace for tryback_maze_all_init: nine bytes for each cell.
 */
#define TRYBACK_MAZE_ALL_WORDS(rows, cols) TRYBACK_WORDS(7, 79 + 9 * (size_t)(rows) * (cols))
size_t tryback_maze_all_words(uint32_t rows, uint32_t cols);

/**
 * Sets up a search for every path that meets no cell twice. tryback_run_counting counts them.
 */
tryback_status tryback_maze_all_init(uint64_t *space,
                                     size_t size,
                                     const struct tryback_maze *maze,
                                     struct tryback_search **search);

/**
 * tryback_maze_all_init with options. TRYBACK_TEXTBOOK does not prune the paths that have cut
 * themselves off from the goals.
 */
tryback_status tryback_maze_all_init_with(uint64_t *space,
                                          size_t size,
                                          const struct tryback_maze *maze,
                                          const struct tryback_options *options,
                                          struct tryback_search **search);

/**
 * tryback_maze_solution for a search from tryback_maze_all_init.
 */
tryback_status tryback_maze_all_solution(const struct tryback_search *search,
                                         struct tryback_cell *path,
                                         size_t capacity,
                                         size_t *length);

/**
 * Runs a search from tryback_maze_all_init, and writes many paths.
 */
tryback_status tryback_maze_all_solutions(struct tryback_search *search,
                                          uint32_t budget,
                                          struct tryback_cell *paths,
                                          size_t capacity,
                                          uint32_t *ends,
                                          size_t most,
                                          size_t *count);

/**
 * The words of workspace for tryback_maze_right_down_count_init.
 */
#define TRYBACK_MAZE_RIGHT_DOWN_COUNT_WORDS(rows, cols) TRYBACK_WORDS(5, 39 + ((size_t)(rows) + 8) * (cols))
size_t tryback_maze_right_down_count_words(uint32_t rows,
                                           uint32_t cols);

/**
 * Sets up a count of the paths that go only right and down, in one step for each cell. Run it to
 * TRYBACK_EXHAUSTED, and read tryback_get_stats. A count of UINT64_MAX or more ends in
 * TRYBACK_OUT_OF_RANGE.
 */
tryback_status tryback_maze_right_down_count_init(uint64_t *space,
                                                  size_t size,
                                                  const struct tryback_maze *maze,
                                                  struct tryback_search **search);

/**
 * The words of workspace for tryback_maze_generate_init.
 */
#define TRYBACK_MAZE_GENERATE_WORDS(rows, cols) TRYBACK_WORDS(2, 55 + (size_t)(rows) * (cols))
size_t tryback_maze_generate_words(uint32_t rows, uint32_t cols);

/**
 * Sets up the making of a maze in which every cell can be reached. With `loops` at 0 one path joins
 * any two cells; up to 100, it is the percentage of the remaining inner walls to remove. The same
 * arguments produce the same maze everywhere.
 */
tryback_status tryback_maze_generate_init(uint64_t *space,
                                          size_t size,
                                          uint32_t rows,
                                          uint32_t cols,
                                          uint64_t seed,
                                          uint32_t loops,
                                          struct tryback_search **search);

/**
 * Writes the new maze after TRYBACK_SOLUTION, as the `cells` of a tryback_maze with these `flags`.
 * With TRYBACK_MAZE_WALLS it has the size that was asked for. Without, its walls are blocked cells,
 * so it has `2 * rows - 1` rows of `2 * cols - 1`. `length` may be NULL.
 */
tryback_status tryback_maze_generate_solution(const struct tryback_search *search,
                                              uint32_t flags,
                                              uint8_t *cells,
                                              size_t capacity,
                                              size_t *length);

/**
 * Writes the signs that a maze may have its values for open and blocked exchanged: TRYBACK_SIGN_*
 * joined by `|`, or 0. A program can then suggest TRYBACK_MAZE_OPEN_ZERO to its user.
 */
tryback_status tryback_maze_inspect(const struct tryback_maze *maze, uint32_t *signs);

/**
 * The words of workspace for tryback_mouse_init. For plans, add TRYBACK_MOUSE_PLAN_WORDS, or for
 * speed runs TRYBACK_MOUSE_SPEED_RUN_WORDS.
 */
#define TRYBACK_MOUSE_WORDS(width, height) TRYBACK_WORDS(2, (width) <= 16 && (height) <= 16 ? 356 : 1324)
size_t tryback_mouse_words(uint32_t width,
                           uint32_t height);

/**
 * Sets up a mouse in an unknown maze, each side of which is from 1 to 32 cells. It starts at (0,0),
 * and its goal is the middle one, two or four cells.
 *
 * The robot keeps its own pose. At each cell it calls tryback_mouse_sense, and then
 * tryback_mouse_explore or tryback_mouse_towards.
 */
tryback_status tryback_mouse_init(uint64_t *space,
                                  size_t size,
                                  uint32_t width,
                                  uint32_t height,
                                  struct tryback_search **search);

/**
 * Moves the start, from which tryback_mouse_explore proves the shortest route.
 */
tryback_status tryback_mouse_set_start(struct tryback_search *search,
                                       const struct tryback_mouse_cell *start);

/**
 * Makes these cells, one or more, the goal. If it was another, the mouse has yet to reach it.
 */
tryback_status tryback_mouse_set_goal(struct tryback_search *search,
                                      const struct tryback_mouse_cell *cells,
                                      size_t count);

/**
 * Takes in the readings to the left, ahead and to the right, each as tryback_mouse_see does.
 */
tryback_status tryback_mouse_sense(struct tryback_search *search,
                                   const struct tryback_mouse_pose *pose,
                                   uint8_t left,
                                   uint8_t front,
                                   uint8_t right);

/**
 * Takes in a reading of the side that `pose` faces: TRYBACK_MOUSE_WALL, _OPEN or _UNSURE.
 *
 * One that contradicts the map makes that side unknown again. One that is unsure changes nothing,
 * and nor does one of the outer wall or of a passage that the robot has driven through. It has done
 * so if two readings in a row come from the cells on either side of an open passage.
 *
 * A change to the map withdraws the latest question or plan.
 */
tryback_status tryback_mouse_see(struct tryback_search *search,
                                 const struct tryback_mouse_pose *pose,
                                 uint8_t reading);

/**
 * Records that the robot has driven `cells` cells straight ahead from `pose`. Those passages stay open
 * whatever the sensors say. A robot that takes readings in every cell need not call it.
 */
tryback_status tryback_mouse_drove(struct tryback_search *search,
                                   const struct tryback_mouse_pose *pose,
                                   uint8_t cells);

/**
 * Tells what the map says of the side that `pose` faces. Outside the maze, all is wall.
 */
tryback_status tryback_mouse_side(const struct tryback_search *search,
                                  const struct tryback_mouse_pose *pose,
                                  uint8_t *reading);

/**
 * Writes the whole map, a byte for each cell at `y * width + x`. The bit `1 << heading` marks a
 * wall, and `16 << heading` a side that is unknown. `length` may be NULL.
 */
tryback_status tryback_mouse_walls(const struct tryback_search *search,
                                   uint8_t *cells,
                                   size_t capacity,
                                   size_t *length);

/**
 * Overwrites the whole map from `width * height` bytes like those of tryback_mouse_walls.
 *
 * A side is a wall if either of its cells says so, and otherwise unknown if either says so. The
 * outer wall stays.
 */
tryback_status tryback_mouse_set_walls(struct tryback_search *search,
                                       const uint8_t *cells,
                                       size_t count);

/**
 * Writes the map, and whether the goal has been reached, as bytes with a version and a checksum.
 * They are the same on every machine, and later releases will read them. `length` may be NULL.
 */
#define TRYBACK_MOUSE_SAVED_BYTES(width, height) (10 + ((size_t)(width) * (height) + 1) / 2)
tryback_status tryback_mouse_save(const struct tryback_search *search,
                                  uint8_t *bytes,
                                  size_t capacity,
                                  size_t *length);

/**
 * Restores what tryback_mouse_save wrote. Other bytes may follow it. The start and the goal are
 * not saved, so set them first.
 *
 * Leaves the mouse as it was, and returns TRYBACK_MALFORMED, if the bytes are damaged or are no map;
 * TRYBACK_CONFLICT if the maze had another size; TRYBACK_UNSUPPORTED if the version is unknown.
 */
tryback_status tryback_mouse_load(struct tryback_search *search,
                                  const uint8_t *bytes,
                                  size_t count);

/**
 * Tells what to do next in order to reach the goal, and after that to prove the shortest route.
 *
 * Returns TRYBACK_SOLUTION with the advice, or TRYBACK_EXHAUSTED if the goal cannot be reached.
 * Before it says so, the mouse sends the robot to look four more times at each wall that is in the way.
 */
tryback_status tryback_mouse_explore(struct tryback_search *search,
                                     const struct tryback_mouse_pose *pose,
                                     struct tryback_mouse_advice *advice);

/**
 * Tells what to do next in order to reach any of `targets` in the fewest moves, if unknown sides
 * are open. A `count` of 0 stands for the goal. The outcomes are those of tryback_mouse_explore.
 */
tryback_status tryback_mouse_towards(struct tryback_search *search,
                                     const struct tryback_mouse_pose *pose,
                                     const struct tryback_mouse_cell *targets,
                                     size_t count,
                                     struct tryback_mouse_advice *advice);

/**
 * Starts the work of tryback_mouse_explore without running it. Call tryback_run, then
 * tryback_mouse_solution. A step expands a flood by one cell's distance, and a question takes at most
 * three steps for each cell of the maze.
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
 * Writes the answer to the latest question, after TRYBACK_SOLUTION.
 */
tryback_status tryback_mouse_solution(const struct tryback_search *search,
                                      struct tryback_mouse_advice *advice);

/**
 * Writes the whole known stretch that begins with the latest advice, so that the robot can speed up.
 *
 * It ends at the target, or in the first cell that has an unknown side. It has fewer legs than the
 * maze has cells, and none unless the advice is TRYBACK_MOUSE_GO. Report each leg with
 * tryback_mouse_drove. `length` may be NULL.
 */
tryback_status tryback_mouse_stretch(const struct tryback_search *search,
                                     struct tryback_mouse_leg *legs,
                                     size_t capacity,
                                     size_t *length);

/**
 * Writes each cell's distance in moves to the nearest of `targets`, at `y * width + x`. A `count`
 * of 0 stands for the goal. Unknown sides count as open, or as walls if `known_only` is not 0.
 * `length` may be NULL. This withdraws any question or plan, and takes time linear in the table.
 */
tryback_status tryback_mouse_distances(struct tryback_search *search,
                                       const struct tryback_mouse_cell *targets,
                                       size_t count,
                                       uint32_t known_only,
                                       uint16_t *distances,
                                       size_t capacity,
                                       size_t *length);

/**
 * The words that tryback_mouse_plan needs beyond TRYBACK_MOUSE_WORDS, in the same workspace.
 */
#define TRYBACK_MOUSE_PLAN_WORDS(width, height) ((width) <= 16 && (height) <= 16 ? 64 : 256)
size_t tryback_mouse_plan_words(uint32_t width, uint32_t height);

/**
 * Sets up a search for the cheapest route from `pose` to any of `targets`, through known passages
 * only. A `count` of 0 stands for the goal.
 *
 * tryback_run then takes at most two steps for each cell of the maze, and returns TRYBACK_EXHAUSTED if
 * no known route exists. The plan lasts until the next question or change to the map.
 */
tryback_status tryback_mouse_plan(struct tryback_search *search,
                                  const struct tryback_mouse_pose *pose,
                                  const struct tryback_mouse_cell *targets,
                                  size_t count,
                                  const struct tryback_mouse_costs *costs);

/**
 * Writes the planned route and its cost, after TRYBACK_SOLUTION. It has fewer legs than the maze
 * has cells, and none if the robot is at a target. `length` and `cost` may be NULL.
 */
tryback_status tryback_mouse_route(const struct tryback_search *search,
                                   struct tryback_mouse_leg *legs,
                                   size_t capacity,
                                   size_t *length,
                                   uint32_t *cost);

/**
 * The name of a kind of move, such as "in45", or NULL if there is no such kind.
 */
const char *tryback_mouse_move_str(uint32_t kind);

/**
 * The words that speed runs need beyond TRYBACK_MOUSE_WORDS, in the same workspace. They serve
 * tryback_mouse_plan too.
 *
 * This is enough for any walls and any robot. Most mazes need far less, and a workspace that is too
 * small for one causes TRYBACK_WORKSPACE_FULL. docs/mouse.md has the sizes for contest mazes.
 */
#define TRYBACK_MOUSE_SPEED_RUN_WORDS(width, height) TRYBACK_WORDS(10, ((width) <= 16 && (height) <= 16 ? 1520 : 7024) + (size_t)36 * (width) * (height))
size_t tryback_mouse_speed_run_words(uint32_t width,
                                     uint32_t height);

/**
 * Writes the figures of a half-size contest robot that drives diagonals.
 */
tryback_status tryback_mouse_default_motion(struct tryback_mouse_motion *motion);

/**
 * Sets the robot's figures for tryback_mouse_plan_speed_run and tryback_mouse_explore_fastest, and
 * withdraws any question or plan. Until then, those return TRYBACK_OUT_OF_ORDER.
 *
 * For a bad figure it changes nothing and returns TRYBACK_OUT_OF_RANGE.
 */
tryback_status tryback_mouse_set_motion(struct tryback_search *search,
                                        const struct tryback_mouse_motion *motion);

/**
 * Writes why tryback_mouse_set_motion refuses these figures, as tryback_explain does for an init.
 * Returns TRYBACK_OUT_OF_ORDER if they are good. `length` may be NULL.
 */
tryback_status tryback_mouse_explain_motion(const struct tryback_mouse_motion *motion,
                                            char *text,
                                            size_t capacity,
                                            size_t *length);

/**
 * Like tryback_mouse_explore, but TRYBACK_MOUSE_PROVEN also means that the fastest speed run is known,
 * for a robot that faces north at the start.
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
 * Sets up a search for the run from `pose` to any of `targets` that takes the least time, through
 * known passages only. A `count` of 0 stands for the goal.
 *
 * Each step of tryback_run then follows one straight, and it returns TRYBACK_EXHAUSTED if no known
 * route exists. The plan lasts until the next question or change to the map.
 */
tryback_status tryback_mouse_plan_speed_run(struct tryback_search *search,
                                            const struct tryback_mouse_pose *pose,
                                            const struct tryback_mouse_cell *targets,
                                            size_t count);

/**
 * Writes the moves of the planned speed run and its time, after TRYBACK_SOLUTION. It has none if the
 * robot is at a target. `length` and `milliseconds` may be NULL.
 */
tryback_status tryback_mouse_speed_run(const struct tryback_search *search,
                                       struct tryback_mouse_move *moves,
                                       size_t capacity,
                                       size_t *length,
                                       uint32_t *milliseconds);

/**
 * Sets up the best method for a question about a puzzle of any size up to 16 by 16. The grid is its
 * `length` cells row by row, with 0 for a blank, and is copied. With 0 for both `box_rows` and
 * `box_cols`, `length` decides the size of a box. An item of a solution is a uint8_t: a cell's
 * digit.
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
 * The words of workspace for tryback_sudoku_init.
 */
#define TRYBACK_SUDOKU_WORDS TRYBACK_WORDS(1, TRYBACK_VECTORS ? 26200 : 720)
size_t tryback_sudoku_words(void);

/**
 * Sets up a search for the solutions of a 9 by 9 puzzle. A grid is its 81 cells row by row: a number
 * from 1 to 9, or 0 for a blank. Two equal clues in a row, column or box are TRYBACK_CONFLICT.
 */
tryback_status tryback_sudoku_init(uint64_t *space,
                                   size_t size,
                                   const uint8_t *grid,
                                   size_t length,
                                   struct tryback_search **search);

/**
 * tryback_sudoku_init with options. Each move of a trace writes one digit; the digits that follow
 * from it have no events, except with TRYBACK_TEXTBOOK, where nothing follows.
 *
 * Seeds, shards and traces run on the portable search. Without those options it is as fast as
 * tryback_sudoku_init until the first tryback_trace. If that comes after some steps on a vector back
 * end, the trace starts from the clues, and shows the solutions already found as dead ends.
 */
tryback_status tryback_sudoku_init_with(uint64_t *space,
                                        size_t size,
                                        const uint8_t *grid,
                                        size_t length,
                                        const struct tryback_options *options,
                                        struct tryback_search **search);

/**
 * Writes the full grid, after TRYBACK_SOLUTION from a search of one puzzle of any size.
 */
tryback_status tryback_sudoku_solution(const struct tryback_search *search,
                                       uint8_t *grid,
                                       size_t capacity);

/**
 * Runs a search of one puzzle of any size, and writes many full grids.
 */
tryback_status tryback_sudoku_solutions(struct tryback_search *search,
                                        uint32_t budget,
                                        uint8_t *grids,
                                        size_t capacity,
                                        uint32_t *ends,
                                        size_t most,
                                        size_t *count);

/**
 * Solves a 9 by 9 puzzle in one call, with a workspace's worth of stack. Both arrays have 81 cells,
 * and they may be the same array. Returns TRYBACK_SOLUTION, or TRYBACK_EXHAUSTED if there is none.
 */
tryback_status tryback_sudoku_solve(const uint8_t *grid, uint8_t *solution);

/**
 * Counts the solutions of a 9 by 9 puzzle in one call, and stops at `limit`. With a limit of 2, a
 * count of 1 proves the solution unique.
 */
tryback_status tryback_sudoku_count(const uint8_t *grid, uint64_t limit, uint64_t *count);

/**
 * The words of workspace for tryback_sudoku_sized_init. With 0 for both, they serve every size.
 */
#define TRYBACK_SUDOKU_SIDE(box_rows, box_cols) ((box_rows) == 0 ? 16 : (box_rows) * (box_cols))
#define TRYBACK_SUDOKU_SIZED_WORDS(box_rows, box_cols) TRYBACK_WORDS(4, 120 + (224 + 8 * TRYBACK_SUDOKU_SIDE(box_rows, box_cols)) * TRYBACK_SUDOKU_SIDE(box_rows, box_cols))
size_t tryback_sudoku_sized_words(uint32_t box_rows,
                                  uint32_t box_cols);

/**
 * Sets up a search for a puzzle of any size up to 16 by 16, given by the size of a box. With 0 for
 * both, `length` decides: boxes are square, or as little wider as can be, so 2 by 3 for a side of 6,
 * 3 by 3 for 9 and 3 by 4 for 12. For 9 by 9, tryback_sudoku_init is much faster.
 */
tryback_status tryback_sudoku_sized_init(uint64_t *space,
                                         size_t size,
                                         uint32_t box_rows,
                                         uint32_t box_cols,
                                         const uint8_t *grid,
                                         size_t length,
                                         struct tryback_search **search);

/**
 * tryback_sudoku_sized_init with options.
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
 * The words of workspace for tryback_sudoku_batch_init, however many puzzles there are.
 */
#define TRYBACK_SUDOKU_BATCH_WORDS TRYBACK_WORDS(10, TRYBACK_VECTORS ? 89400 : 768)
size_t tryback_sudoku_batch_words(void);

/**
 * Sets up the fastest way to solve many 9 by 9 puzzles: `count` grids of 81 cells, end to end.
 *
 * At TRYBACK_EXHAUSTED, `counts` has the number of solutions of each, up to `limit`, or
 * TRYBACK_SUDOKU_BAD_INPUT. `solutions`, unless it is NULL, has one solution of each puzzle that has
 * any, in that puzzle's place. Nothing is copied: keep the three arrays in place, and leave them
 * alone, until then. Arrays that overlap are TRYBACK_CONFLICT. `limit` is from 1 to 4,294,967,293.
 * `options` may be NULL, and may choose only a back end.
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
 * Converts the characters of one whole grid to cells, and stores which TRYBACK_SYMBOLS_ it uses.
 * A grid larger than 9x9 uses letters if it has one of `H` to `P` and none of `1` to `9`. It is
 * hexadecimal if it has `0` as well as `.` or `_`, or is a full grid of `0` to `F`. A byte that is not
 * one of the grid's symbols becomes 255, which every solver refuses. The two arrays may be the same.
 */
tryback_status tryback_sudoku_grid_from_text(const char *text,
                                             size_t length,
                                             uint8_t *digits,
                                             uint32_t *symbols);

/**
 * Converts cells to characters in one of the TRYBACK_SYMBOLS_, with `.` for a blank and `?` for a
 * cell above 16. It adds no NUL. The two arrays may be the same.
 */
tryback_status tryback_sudoku_grid_to_text(const uint8_t *digits,
                                           size_t length,
                                           uint32_t symbols,
                                           char *text);

/**
 * Turns any number of characters into cells, one for one: `1` to `9`, then `A` to `G` in either
 * case, and `.`, `0` or `_` for a blank. Any other byte becomes 255, which every solver refuses.
 * The two arrays may be the same.
 */
tryback_status tryback_sudoku_from_text(const char *text, size_t length, uint8_t *digits);

/**
 * The reverse of tryback_sudoku_from_text, with `.` for a blank and `?` for a cell above 16. It adds
 * no NUL. The two arrays may be the same.
 */
tryback_status tryback_sudoku_to_text(const uint8_t *digits,
                                      size_t length,
                                      char *text);

/**
 * The words of workspace for tryback_sudoku_hints_init or tryback_sudoku_generate_init.
 */
#define TRYBACK_SUDOKU_PLAY_WORDS (TRYBACK_SUDOKU_WORDS + 82)
size_t tryback_sudoku_play_words(void);

/**
 * The words of workspace for tryback_sudoku_sized_hints_init or tryback_sudoku_sized_generate_init.
 * If both arguments are 0, the result is enough for every size.
 */
#define TRYBACK_SUDOKU_SIZED_PLAY_WORDS(box_rows, box_cols) ((box_rows) * (box_cols) == 9 || (TRYBACK_VECTORS && (box_rows) == 0) ? TRYBACK_SUDOKU_PLAY_WORDS : TRYBACK_SUDOKU_SIZED_WORDS(box_rows, box_cols) + 44 + 7 * TRYBACK_SUDOKU_SIDE(box_rows, box_cols) * TRYBACK_SUDOKU_SIDE(box_rows, box_cols) / 4)
size_t tryback_sudoku_sized_play_words(uint32_t box_rows,
                                       uint32_t box_cols);

/**
 * The words of workspace for tryback_sudoku_next_digit_init.
 */
#define TRYBACK_SUDOKU_NEXT_DIGIT_WORDS (TRYBACK_SUDOKU_PLAY_WORDS + 66)
size_t tryback_sudoku_next_digit_words(void);

/**
 * The words of workspace for tryback_sudoku_sized_next_digit_init. If both arguments are 0, the
 * result is enough for every size.
 */
#define TRYBACK_SUDOKU_SIZED_NEXT_DIGIT_WORDS(box_rows, box_cols) (TRYBACK_SUDOKU_SIZED_PLAY_WORDS(box_rows, box_cols) + 66)
size_t tryback_sudoku_sized_next_digit_words(uint32_t box_rows,
                                             uint32_t box_cols);

/**
 * The name of a level, such as "hard", in static memory. NULL if the number is unknown.
 */
const char *tryback_sudoku_level_str(uint32_t level);

/**
 * The name of a symmetry, such as "half-turn", in static memory. NULL if the number is unknown.
 */
const char *tryback_sudoku_symmetry_str(uint32_t symmetry);

/**
 * The name of a technique, such as "naked pair", in static memory. NULL if the number is unknown.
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
 * Sets up the search for the IPv4 addresses that `length` digits can be. An item of a solution is a
 * char of the address, which has no final NUL. Traces are as for tryback_ip_init_with.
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
 * The words of workspace for tryback_ip_init.
 */
#define TRYBACK_IP_WORDS TRYBACK_WORDS(1, 76)
size_t tryback_ip_words(void);

/**
 * Sets up a search for the IPv4 addresses that `length` digits can be. They come in order of the
 * length of the last octet, then the third, then the second. Any other character is
 * TRYBACK_MALFORMED.
 */
tryback_status tryback_ip_init(uint64_t *space,
                               size_t size,
                               const char *digits,
                               size_t length,
                               struct tryback_search **search);

/**
 * tryback_ip_init with options. In a trace, a move's row is its octet, its column is where that
 * starts among the digits, and its value is the octet's length.
 */
tryback_status tryback_ip_init_with(uint64_t *space,
                                    size_t size,
                                    const char *digits,
                                    size_t length,
                                    const struct tryback_options *options,
                                    struct tryback_search **search);

/**
 * Writes the address with a final NUL, after TRYBACK_SOLUTION. It takes four bytes more than the
 * digits do, and at most TRYBACK_IP_SIZE.
 */
tryback_status tryback_ip_solution(const struct tryback_search *search,
                                   char *address,
                                   size_t capacity);

/**
 * In one call, writes every address that `length` digits can be, and their number. Gives
 * TRYBACK_SOLUTION, or TRYBACK_EXHAUSTED if there are none.
 */
tryback_status tryback_ip_restore(const char *digits,
                                  size_t length,
                                  char (*addresses)[TRYBACK_IP_SIZE],
                                  size_t capacity,
                                  size_t *count);

/**
 * Restores many strings of digits, one a line. A line ends in LF or CRLF, and the last need not. For
 * each it writes a line: the addresses, if any, with a space between them, or `?` for bad input,
 * where tryback_ip_init can say why. It adds no NUL.
 *
 * `capacity` must be at least TRYBACK_IP_LINE_SIZE, and it goes on while so much is left. `read` and
 * `written` get the bytes that it has taken and made. Gives TRYBACK_EXHAUSTED when it has read all,
 * and else TRYBACK_PAUSED: call it again with the rest.
 */
tryback_status tryback_ip_batch(const char *lines,
                                size_t length,
                                char *text,
                                size_t capacity,
                                size_t *read,
                                size_t *written);

/**
 * Sets up the best method for a question about a problem, which it copies. An item of a solution
 * is a uint32_t: the number of a chosen option. The problem has costs unless `costs` is NULL.
 */
tryback_status tryback_cover_start(uint64_t *space,
                                   size_t size,
                                   const struct tryback_cover_problem *problem,
                                   uint32_t wanted,
                                   const struct tryback_options *options,
                                   size_t *words,
                                   struct tryback_search **search);

/**
 * Sets up a search for the reason why a problem has no solution: a set of items that cannot all be
 * met. An item of a "solution" is a uint32_t, the number of one of those items. Each such set is
 * smaller than the one before, and at TRYBACK_EXHAUSTED the last is minimal. If there is none, the
 * problem has a solution. Costs are ignored. Of the options, it takes a seed and a back end.
 */
tryback_status tryback_cover_conflict_start(uint64_t *space,
                                            size_t size,
                                            const struct tryback_cover_problem *problem,
                                            const struct tryback_options *options,
                                            size_t *words,
                                            struct tryback_search **search);

/**
 * The words of workspace for tryback_cover_init. `items` counts both primary and secondary ones.
 */
#define TRYBACK_COVER_WORDS(items, options, uses) (TRYBACK_WORDS(41, 184) + 9 * (size_t)(items) + 7 * (size_t)(options) + 5 * (size_t)(uses) / 2 + 20)
size_t tryback_cover_words(uint32_t items,
                           uint32_t options,
                           uint32_t uses);

/**
 * Sets up a search for every solution of a problem. If the problem is bad, tryback_explain names
 * the option and the item.
 */
tryback_status tryback_cover_init(uint64_t *space,
                                  size_t size,
                                  const struct tryback_cover_problem *problem,
                                  struct tryback_search **search);

/**
 * tryback_cover_init with options. Solutions come in the same order on every back end, though
 * the options within one may not.
 * TRYBACK_TEXTBOOK branches on the first unfinished item, rather than the one with the fewest moves.
 *
 * In a trace, a move's value is its option. The move that takes no more options for an item has the
 * number of options plus that item.
 */
tryback_status tryback_cover_init_with(uint64_t *space,
                                       size_t size,
                                       const struct tryback_cover_problem *problem,
                                       const struct tryback_options *options,
                                       struct tryback_search **search);

/**
 * Writes the options of the solution, in the order in which the search chose them, after
 * TRYBACK_SOLUTION. `length` gets their number, and `cost` their total cost; either may be NULL.
 */
tryback_status tryback_cover_solution(const struct tryback_search *search,
                                      uint32_t *options,
                                      size_t capacity,
                                      size_t *length,
                                      uint64_t *cost);

/**
 * Runs a search, and writes the options of many solutions.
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
 * words, state the whole model, and call tryback_builder_words.
 */
tryback_status tryback_builder_init(uint64_t *space, size_t size, struct tryback_search **builder);

/**
 * Adds a node of any kind, and returns it. `op` is one of TRYBACK_OP_*, whose comment explains the
 * operands and the numbers. The five calls below are shorthands for this one.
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
 * Reports two workspace sizes, in words, for the model stated so far. `own_words` is what the
 * builder needs to store it. `compile_words` is always enough for tryback_model_compile; most
 * models compile in a fraction of that.
 */
tryback_status tryback_builder_words(const struct tryback_search *builder,
                                     size_t *own_words,
                                     size_t *compile_words);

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
 * cannot all hold. `nodes` is as for tryback_model_compile_nodes, and must stay in place while the
 * search is in use. Constraints that have the same name are kept or dropped together. A single
 * step may compile the whole model.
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
 * The words of workspace for a problem whose longest line of moves is `depth`.
 */
#define TRYBACK_PROBLEM_WORDS(depth) (TRYBACK_WORDS(10, 56) + (depth))
size_t tryback_problem_words(size_t depth);

/**
 * Sets up a search of your own problem. It copies `problem`, and keeps `context`. A line of moves
 * that is too long for the workspace ends the search with TRYBACK_WORKSPACE_FULL, and a verdict that
 * is none of TRYBACK_NODE_* ends it with TRYBACK_MALFORMED.
 */
tryback_status tryback_problem_init(uint64_t *space,
                                    size_t size,
                                    const struct tryback_problem *problem,
                                    void *context,
                                    struct tryback_search **search);

/**
 * tryback_problem_init with options.
 */
tryback_status tryback_problem_init_with(uint64_t *space,
                                         size_t size,
                                         const struct tryback_problem *problem,
                                         void *context,
                                         const struct tryback_options *options,
                                         struct tryback_search **search);

/**
 * Writes the moves of the solution and their number, after TRYBACK_SOLUTION. They are all in play
 * then, so your context holds the solution too.
 */
tryback_status tryback_problem_solution(const struct tryback_search *search,
                                        uint32_t *moves,
                                        size_t capacity,
                                        size_t *length);

/**
 * Runs a search, and writes the moves of many solutions.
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
