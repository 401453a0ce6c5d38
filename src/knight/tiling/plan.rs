//! How a board is cut into blocks.
//!
//! A spine runs from the root block along one axis, and from each block of the spine an arm runs
//! each way across it:
//!
//! ```text
//! o-o-o-o-o
//!     |
//! o-o-R-o-o
//!     |
//! o-o-o-o-o
//! ```
//!
//! A child block is 10 lines deep, or 8 or 6 near the edge of the board, so it has an even number
//! of squares. A board three squares wide has only a spine, in blocks 4 deep. So does a board four
//! squares wide, in blocks 3 deep, but there a tour covers two disjoint sets of squares, called
//! *lanes*, one after the other. Each block then has a tile for each lane, and the second lane
//! takes the place of the root's arms.

use super::tile::{GROUP, Side, Tile};
use super::tiles;
use crate::knight::board::Board;
use crate::{Cell, ErrorKind, error::or_internal_error};

/// The position of a block relative to the root.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct BlockIndex {
    spine: i16,
    arm: i16,
}

impl BlockIndex {
    pub(super) const ROOT: Self = Self { spine: 0, arm: 0 };

    #[inline(always)]
    pub(super) fn child(self, side: Side) -> Self {
        let Self { spine, arm } = self;
        match side {
            Side::Onward if arm != 0 => Self { spine, arm: arm + arm.signum() },
            Side::Onward if spine >= 0 => Self { spine: spine + 1, arm },
            Side::Onward | Side::Back => Self { spine: spine - 1, arm },
            Side::Right => Self { spine, arm: 1 },
            Side::Left => Self { spine, arm: -1 },
        }
    }

    /// The parent, and the side of it to which this block is attached.
    #[inline(always)]
    pub(super) fn parent(self) -> Option<(Self, Side)> {
        let Self { spine, arm } = self;
        Some(match (spine, arm) {
            (0, 0) => return None,
            (-1, 0) => (Self::ROOT, Side::Back),
            (_, 0) => (Self { spine: spine - spine.signum(), arm }, Side::Onward),
            (_, 1) => (Self { spine, arm: 0 }, Side::Right),
            (_, -1) => (Self { spine, arm: 0 }, Side::Left),
            _ => (Self { spine, arm: arm - arm.signum() }, Side::Onward),
        })
    }
}

/// A run of adjacent rows or columns, starting with the one nearest the root.
#[derive(Clone, Copy)]
struct Span {
    first: u16,
    /// 1, or -1 in wrapping arithmetic.
    step: u16,
    len: u16,
}

impl Span {
    fn reversed(self) -> Self {
        Self { first: self.line(self.len - 1), step: self.step.wrapping_neg(), len: self.len }
    }

    #[inline(always)]
    fn line(self, index: u16) -> u16 {
        self.first.wrapping_add(self.step.wrapping_mul(index))
    }
}

/// How one axis of the board is divided into blocks.
#[derive(Clone, Copy)]
struct Axis {
    root: Span,
    /// The start's line in the root.
    start: u16,
    /// The depths of the smallest block and of the usual one.
    depths: (u16, u16),
    /// Before the root and after it: the number of blocks, and of their lines.
    blocks: [(u16, u16); 2],
}

impl Axis {
    /// Cuts `len` lines, on a board that has `breadth` lines the other way.
    fn new(len: u16, breadth: u16, start: u16, roomy: bool) -> Result<Self, ErrorKind> {
        let ((before, size), depths) = match breadth {
            3 if len > 12 => (strip::<4>(len, start, 9), (4, 4)),
            4 if len > 9 => (strip::<3>(len, start, 7), (3, 3)),
            5.. if len > 11 => (or_internal_error(wide(len, start, roomy))?, (6, 10)),
            _ => ((0, len), (1, 1)),
        };
        let blocks =
            [before, len - before - size].map(|lines| (lines.div_ceil(depths.1.max(1)), lines));
        let root = Span { first: before, step: 1, len: size };
        Ok(Self { root, start: start - before, depths, blocks })
    }

    /// Puts the start in the root's far half, away from the corners that have splices.
    fn facing_start(self) -> Self {
        let (mirrored, [before, after]) = (self.root.len - 1 - self.start, self.blocks);
        if mirrored <= self.start {
            return self;
        }
        Self { root: self.root.reversed(), start: mirrored, blocks: [after, before], ..self }
    }

    #[inline(always)]
    fn has(&self, index: i16) -> bool {
        index.unsigned_abs() <= self.blocks[usize::from(index > 0)].0
    }

    /// The lines of a block, and whether there is another beyond it.
    #[inline(always)]
    fn span(&self, index: i16) -> (Span, bool) {
        if index == 0 {
            return (self.root, self.has(1));
        }
        let ((count, lines), (least, usual)) = (self.blocks[usize::from(index > 0)], self.depths);
        // The lines in the nearest `blocks` blocks, which leave enough for those beyond.
        let depth_of = |blocks: u16| (blocks * usual).min(lines - (count - blocks) * least);
        let (near, far) = (depth_of(index.unsigned_abs() - 1), depth_of(index.unsigned_abs()));
        let root = if index > 0 { self.root } else { self.root.reversed() };
        (Span { first: root.line(root.len + near), step: root.step, len: far - near }, far < lines)
    }
}

/// Returns the number of lines before the root, and the root's size, for a root of at least `least`
/// lines with the start near its middle.
fn strip<const STRIDE: u16>(len: u16, start: u16, least: u16) -> (u16, u16) {
    let size = least + (len - least) % STRIDE;
    let before = start.saturating_sub((size - STRIDE) / 2) / STRIDE * STRIDE;
    (before.min(len - size), size)
}

/// Like `strip`, for a wide board. Chooses the smallest root, or the largest if `roomy`, that
/// leaves an even number of lines on each side: 0, or at least 6.
fn wide(len: u16, start: u16, roomy: bool) -> Option<(u16, u16)> {
    let tileable = |lines: u16| lines == 0 || (lines >= 6 && lines.is_multiple_of(2));
    let sizes = if roomy { [10, 8, 6] } else { [6, 8, 10] };
    sizes.into_iter().map(|size| size + len % 2).find_map(|size| {
        let mut befores = start.saturating_sub(size - 1)..start.min(len - size) + 1;
        let before = befores.find(|&before| tileable(before) && tileable(len - size - before))?;
        Some((before, size))
    })
}

/// Where a tile's rows and columns lie on the board.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    rows: Span,
    cols: Span,
    /// Whether the tile's rows are the board's columns.
    turned: bool,
}

impl Frame {
    /// Writes the board's cells for these squares of a tile. The loops compile to vector code,
    /// with no remainder, as long as the function is not inlined.
    #[inline(never)]
    pub(super) fn place(self, squares: &[[u8; GROUP]], cells: &mut [[Cell; GROUP]]) {
        let Self { rows, cols, turned } = self;
        let pairs = cells.as_flattened_mut().iter_mut().zip(squares.as_flattened());
        let lines =
            |square: u8| (rows.line(u16::from(square) >> 4), cols.line(u16::from(square) & 15));
        if turned {
            pairs.for_each(|(cell, &square)| (cell.col, cell.row) = lines(square));
        } else {
            pairs.for_each(|(cell, &square)| (cell.row, cell.col) = lines(square));
        }
    }
}

pub(super) struct Block<'a> {
    pub(super) tile: &'a Tile,
    pub(super) frame: Frame,
    /// A bit for each side that has a child.
    pub(super) splices: u8,
}

#[derive(Clone, Copy)]
pub(super) struct Plan {
    along: Axis,
    across: Axis,
    /// Whether the spine runs along a row.
    turned: bool,
}

impl Plan {
    /// A small root is quickest to search, and a `roomy` one has more tours to choose from.
    pub(super) fn new(board: Board, start: Cell, roomy: bool) -> Result<Self, ErrorKind> {
        let down = Axis::new(board.rows, board.cols, start.row, roomy)?;
        let right = Axis::new(board.cols, board.rows, start.col, roomy)?;
        if (down.root.len, right.root.len) == (board.rows, board.cols) {
            return Ok(Self { along: down, across: right, turned: false });
        }
        let turned = board.rows < 5;
        let (along, across) = if turned { (right, down) } else { (down, right) };
        Ok(Self { along: along.facing_start(), across: across.facing_start(), turned })
    }

    /// The root block, and the start's place in it.
    pub(super) fn root(&self) -> (Board, Cell) {
        let board = Board { rows: self.along.root.len, cols: self.across.root.len };
        (board, Cell::new(self.along.start, self.across.start))
    }

    fn has_lanes(&self) -> bool {
        self.across.root.len == 4
    }

    /// The sides of the root that have a child.
    pub(super) fn root_splices(&self) -> u8 {
        let arms = if self.has_lanes() { &self.along } else { &self.across };
        splices([self.along.has(1), self.along.has(-1), arms.has(1), arms.has(-1)])
    }

    #[inline(always)]
    pub(super) fn block<'a>(
        &self,
        place: BlockIndex,
        root: &'a Tile,
    ) -> Result<Block<'a>, ErrorKind> {
        let BlockIndex { spine, arm } = place;
        let (tile, rows, cols, splices) = if place == BlockIndex::ROOT {
            (root, self.along.root, self.across.root, self.root_splices())
        } else if self.has_lanes() {
            let ((rows, more), cols) = (self.along.span(spine + arm), self.across.root);
            let mirrored = ((spine + arm) % 2 == 0) == (arm == 0);
            (&tiles::LANE, rows, if mirrored { cols.reversed() } else { cols }, more.into())
        } else if arm == 0 {
            let ((rows, more), cols) = (self.along.span(spine), self.across.root);
            let splices = splices([more, false, self.across.has(1), self.across.has(-1)]);
            (tiles::of_size(rows.len, cols.len)?, rows, cols, splices)
        } else {
            let ((rows, more), (cols, _)) = (self.across.span(arm), self.along.span(spine));
            (tiles::of_size(rows.len, cols.len)?, rows, cols, more.into())
        };
        let turned = self.turned != (arm != 0 && !self.has_lanes());
        Ok(Block { tile, frame: Frame { rows, cols, turned }, splices })
    }
}

/// The set of sides, given in the order of [`Side::ALL`].
fn splices(open: [bool; 4]) -> u8 {
    open.into_iter().rev().fold(0, |set, open| set << 1 | u8::from(open))
}
