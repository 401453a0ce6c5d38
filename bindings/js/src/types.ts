// The package's public types.

export type { Batch } from "./batch.js";
export type { Conflict } from "./conflict.js";
export type { BestCover, Cover, CoverMove, CoverOptions } from "./cover/index.js";
export type { FlatProblem, KeyedProblem, Name, Problem, Times, Use } from "./cover/problem.js";
export type { KnightOptions, Square, TourOptions } from "./knight.js";
export type { Status } from "./lifetime.js";
export type { Grid, Layout, MapOptions, Maze } from "./maze/grid.js";
export type { MazeOptions, NewMazeOptions, PathOptions } from "./maze/index.js";
export type { MazeMap, QueryOptions } from "./maze/map.js";
export type { Constraint, Count, Counts, Rows, State, Transition } from "./model/constraints.js";
export type { BoolVariable, Condition, Expression, Value, Variable } from "./model/expression.js";
export type { BranchOptions, Model, Rule, RuleOptions } from "./model/model.js";
export type {
  ModelMove,
  ModelOptions,
  Narrowing,
  OptimizeOptions,
  Range,
} from "./model/questions.js";
export type { Solution, Solved } from "./model/solution.js";
export type { Shape, VariableOptions } from "./model/variables.js";
export type { Mouse } from "./mouse/index.js";
export type {
  Advice,
  Costs,
  Heading,
  Leg,
  Motion,
  MouseOptions,
  Move,
  Place,
  Pose,
  Reading,
  Route,
  SpeedRun,
} from "./mouse/types.js";
export type { MovesProblem, MovesSolution } from "./moves/game.js";
export type { MovesOptions } from "./moves/index.js";
export type { CostOptions, CountOptions, SearchOptions } from "./options.js";
export type { PlaceOptions, QueensOptions } from "./queens.js";
export type { CellMove, TraceEvent } from "./result-sources.js";
export type { Chunk, Search } from "./search.js";
export type { BatchOptions } from "./sudoku/batch.js";
export type { Puzzle } from "./sudoku/grid.js";
export type { SudokuOptions } from "./sudoku/index.js";
export type {
  Candidate,
  Fact,
  Game,
  Grade,
  Hint,
  HintOptions,
  HintsOptions,
  Level,
  NextDigitOptions,
  Recipe,
  Symmetry,
} from "./sudoku/play.js";
export type { Cell } from "./values.js";
export type { Limits, Progress, Stats } from "./watch.js";
