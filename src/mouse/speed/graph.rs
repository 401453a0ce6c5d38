//! The passages of a maze, and their numbers.

use crate::mouse::knowledge::Knowledge;
use crate::mouse::packed_grid::{GOAL, PackedGrid};
use crate::mouse::{Heading, Index, Place, Target, Through};

/// A way through one cell: the heading into it, and the heading out of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Passage<const N: usize> {
    /// `y * N + x`.
    pub(super) cell: usize,
    pub(super) entry: Heading,
    pub(super) exit: Heading,
}

/// The index of the adjacent cell in that direction.
#[inline(always)]
pub(super) fn beyond<const N: usize>(cell: usize, heading: Heading) -> usize {
    // `% 4` changes nothing, but without it the compiler may keep a bounds check, which can panic.
    (cell + const { &[N, 1, N * N - N, N * N - 1] }[heading as usize % 4]) % (N * N)
}

impl<const N: usize> Passage<N> {
    /// The width of [`pack`](Self::pack) in the largest maze.
    pub(super) const BITS: u32 = 14;

    #[inline(always)]
    pub(super) const fn straight(cell: usize, heading: Heading) -> Self {
        Self { cell, entry: heading, exit: heading }
    }

    #[inline(always)]
    pub(super) fn is_bent(self) -> bool {
        self.entry != self.exit
    }

    /// 1 if it bends to the right, -1 if to the left, and otherwise 0.
    #[inline(always)]
    pub(super) fn bend(self) -> i8 {
        self.entry.turn_to(self.exit)
    }

    /// The passage with this bend that follows.
    #[inline(always)]
    pub(super) fn next(self, bend: i8) -> Self {
        let cell = beyond::<N>(self.cell, self.exit);
        Self { cell, entry: self.exit, exit: self.exit.turned(bend as u8) }
    }

    /// The passage with this bend that leads here.
    #[inline(always)]
    pub(super) fn previous(self, bend: i8) -> Self {
        let cell = beyond::<N>(self.cell, self.entry.opposite());
        Self { cell, entry: self.entry.turned(-bend as u8), exit: self.entry }
    }

    #[inline(always)]
    pub(super) fn place(self) -> Place {
        Place::new((self.cell % N) as u8, (self.cell / N) as u8)
    }

    /// `| cell | entry | exit |`, with two bits for each heading.
    #[inline(always)]
    pub(super) fn pack(self) -> u32 {
        (self.cell as u32) << 4 | (self.entry as u32) << 2 | self.exit as u32
    }

    /// The reverse of [`pack`](Self::pack). Higher bits are ignored.
    #[inline(always)]
    pub(super) fn unpack(bits: u32) -> Self {
        let heading = |bits| Heading::from_turns(bits as u8);
        Self {
            cell: (bits >> 4) as usize % (N * N),
            entry: heading(bits >> 2),
            exit: heading(bits),
        }
    }
}

/// How the passages of a cell are numbered, for each set of open sides.
struct Numbering {
    counts: [u8; 16],
    /// A passage's number within its cell, indexed by `4 * entry + exit`.
    numbers: [[u8; 16]; 16],
    /// The inverse of `numbers`: `4 * entry + exit`, indexed by the passage's number.
    headings: [[u8; 12]; 16],
}

static NUMBERING: Numbering = {
    let mut all = Numbering { counts: [0; _], numbers: [[0; _]; _], headings: [[0; _]; _] };
    let mut i = 0;
    while i < 256 {
        let (sides, headings) = (i / 16, i % 16);
        let (from, to, count) = ((headings / 4) ^ 2, headings % 4, all.counts[sides]);
        if from != to && (sides >> from) & (sides >> to) & 1 != 0 {
            all.numbers[sides][headings] = count;
            all.headings[sides][count as usize] = headings as u8;
            all.counts[sides] += 1;
        }
        i += 1;
    }
    all
};

/// One cell of a [`Graph`]. Every cell has an even number of passages.
///
/// ```text
/// | 5 and up                          | 4    | 3    2     1    0     |
/// | half the slot of its first passage | goal | west south east north |
/// ```
///
/// A run ends in the first goal that it enters, so a goal has no open sides of its own.
#[derive(Clone, Copy)]
pub(super) struct Node(u32);

impl Node {
    const SIDES: u32 = 0b1111;
    const GOAL: u32 = 1 << 4;

    #[inline(always)]
    fn sides(self) -> usize {
        (self.0 & Self::SIDES) as usize
    }

    #[inline(always)]
    fn first_slot(self) -> u32 {
        (self.0 >> 5) * 2
    }

    #[inline(always)]
    pub(super) fn is_goal(self) -> bool {
        self.0 & Self::GOAL != 0
    }

    #[inline(always)]
    pub(super) fn is_open(self, heading: Heading) -> bool {
        (self.0 >> heading as u8) & 1 != 0
    }

    /// The index in the table of times for a passage through this cell.
    #[inline(always)]
    pub(super) fn slot(self, entry: Heading, exit: Heading) -> u32 {
        // `% 16` only removes a bounds check, as in `beyond`.
        let number = NUMBERING.numbers[self.sides()][(4 * entry as usize + exit as usize) % 16];
        self.first_slot() + u32::from(number)
    }
}

/// A copy of the walls, in the form that the search needs.
#[derive(Clone, Debug)]
pub(super) struct Graph<I: Index, const N: usize>([[I::Double; N]; N]);

impl<I: Index, const N: usize> Graph<I, N> {
    #[inline(always)]
    pub(super) fn blank() -> Self {
        Self([[Default::default(); N]; N])
    }

    /// Copies the walls for a run from `start` to a checked target. Returns the number of passages.
    pub(super) fn build(
        &mut self,
        knowledge: &Knowledge<N>,
        through: Through,
        start: usize,
        target: Target,
    ) -> u32 {
        let grid = &knowledge.map.grid;
        let (goal_bit, places) = match target {
            Target::Goal => (GOAL, &[][..]),
            Target::Start => (0, core::slice::from_ref(&knowledge.start)),
            Target::Cells(places) => (0, places),
        };
        self.copy_sides(grid, through, goal_bit);
        places.iter().for_each(|place| self.put(place.index(N as u8), Node::GOAL));
        (0..N * N).for_each(|cell| self.close_dead_end(cell, start));
        self.number_passages()
    }

    fn copy_sides(&mut self, grid: &PackedGrid<N>, through: Through, goal_bit: u8) {
        for (cell, node) in self.0.as_flattened_mut().iter_mut().enumerate() {
            let at = I::wrap(cell);
            let bit = |way: Heading| if grid.passes(at, way, through) { way.bit() } else { 0 };
            let [north, east, south, west] = Heading::ALL;
            let sides = bit(north) | bit(east) | bit(south) | bit(west);
            let is_goal = grid.get(at) & goal_bit != 0;
            *node = I::wrap_double(if is_goal { Node::GOAL } else { sides.into() });
        }
    }

    /// Closes a dead end, and the corridor that leads to it. A run cannot turn back, so it never
    /// enters one.
    #[inline(always)]
    fn close_dead_end(&mut self, mut cell: usize, start: usize) {
        // The constant has a bit for each of the four sets that contain exactly one side.
        let is_dead_end = |node: Node| (0b1_0001_0110 >> node.sides()) & 1 != 0;
        while is_dead_end(self.node(cell)) && cell != start {
            let way_out = Heading::from_turns(self.node(cell).0.trailing_zeros() as u8);
            self.put(cell, 0);
            cell = beyond::<N>(cell, way_out);
            self.put(cell, self.node(cell).0 & !u32::from(way_out.opposite().bit()));
        }
    }

    fn number_passages(&mut self) -> u32 {
        let mut count = 0;
        for word in self.0.as_flattened_mut() {
            let node = Node((*word).into());
            *word = I::wrap_double(node.0 | count << 4);
            count += u32::from(NUMBERING.counts[node.sides()]);
        }
        count
    }

    #[inline(always)]
    fn put(&mut self, cell: usize, bits: u32) {
        self.0.as_flattened_mut()[cell % (N * N)] = I::wrap_double(bits);
    }

    #[inline(always)]
    pub(super) fn node(&self, cell: usize) -> Node {
        Node(self.0.as_flattened()[cell % (N * N)].into())
    }

    /// The slot of a passage, if the maze has it.
    #[inline(always)]
    pub(super) fn slot(&self, Passage { cell, entry, exit }: Passage<N>) -> Option<u32> {
        let node = self.node(cell);
        (node.is_open(entry.opposite()) && node.is_open(exit)).then(|| node.slot(entry, exit))
    }

    /// The slots of a cell's passages, each with its passage in packed form.
    #[inline(always)]
    pub(super) fn passages(&self, cell: usize) -> impl Iterator<Item = (u32, u32)> + use<I, N> {
        let node = self.node(cell);
        let headings = NUMBERING.headings[node.sides()].iter();
        let packed = headings.map(move |&headings| (cell as u32) << 4 | u32::from(headings));
        let slots =
            node.first_slot()..node.first_slot() + u32::from(NUMBERING.counts[node.sides()]);
        slots.zip(packed)
    }
}
