//! No hint passes over an easier one. The techniques skip many looks; these searches skip none.

use crate::referee::generated;
use std::collections::BTreeSet;
use tryback::Search;
use tryback::sudoku::play::Technique::{self, *};
use tryback::sudoku::play::{Hints, Level, Symmetry};

/// The box, the row and the column of a cell of the 9×9 grid, numbered from 0 to 26.
fn houses(cell: usize) -> [usize; 3] {
    [cell / 27 * 3 + cell % 9 / 3, 9 + cell / 9, 18 + cell % 9]
}

fn cells_in(house: usize) -> Vec<usize> {
    (0..81).filter(|&cell| houses(cell).contains(&house)).collect()
}

fn sees(a: usize, b: usize) -> bool {
    a != b && houses(a).iter().any(|house| houses(b).contains(house))
}

struct Marks<'a>(&'a [u16]);

impl Marks<'_> {
    fn has(&self, cell: usize, digit: usize) -> bool {
        self.0[cell] >> digit & 1 == 1
    }

    /// Where in a house a digit is marked, as a set.
    fn slots(&self, house: usize, digit: usize) -> u16 {
        let cells = cells_in(house).into_iter().enumerate();
        cells.map(|(slot, cell)| u16::from(self.has(cell, digit)) << slot).sum()
    }

    /// Whether the digit is marked in a cell that sees both of these.
    fn caught_between(&self, a: usize, b: usize, digit: usize) -> bool {
        (0..81).any(|cell| self.has(cell, digit) && sees(cell, a) && sees(cell, b))
    }

    /// `None` for a technique that has no search here.
    fn offer(&self, technique: Technique) -> Option<bool> {
        let naked = |size| {
            (0..27).any(|house| subset(cells_in(house).iter().map(|&cell| self.0[cell]), size))
        };
        let hidden = |size| (0..27).any(|house| subset((0..9).map(|d| self.slots(house, d)), size));
        let fish = |size| {
            let lines = |first, digit| (first..first + 9).map(move |line| self.slots(line, digit));
            (0..9).any(|digit| subset(lines(9, digit), size) || subset(lines(18, digit), size))
        };
        Some(match technique {
            Pointing => (0..9).any(|house| self.locks(house)),
            Claiming => (9..27).any(|house| self.locks(house)),
            NakedPair => naked(2),
            NakedTriple => naked(3),
            NakedQuad => naked(4),
            HiddenPair => hidden(2),
            HiddenTriple => hidden(3),
            HiddenQuad => hidden(4),
            XWing => fish(2),
            Swordfish => fish(3),
            Jellyfish => fish(4),
            TurbotFish => (0..9).any(|digit| self.turbot_fish(digit)),
            XyWing => (0..81).any(|pivot| self.xy_wing(pivot)),
            _ => return None,
        })
    }

    fn marked_in(&self, house: usize, digit: usize) -> BTreeSet<usize> {
        cells_in(house).into_iter().filter(|&cell| self.has(cell, digit)).collect()
    }

    fn locks(&self, house: usize) -> bool {
        (0..9).any(|digit| {
            let here = self.marked_in(house, digit);
            let mut others = here.iter().flat_map(|&cell| houses(cell));
            others.any(|other| {
                let there = self.marked_in(other, digit);
                here.is_subset(&there) && here != there
            })
        })
    }

    fn turbot_fish(&self, digit: usize) -> bool {
        let pairs = (0..27).map(|house| Vec::from_iter(self.marked_in(house, digit)));
        let pairs = pairs.filter(|cells| cells.len() == 2);
        let links = Vec::from_iter(pairs.flat_map(|it| [(it[0], it[1]), (it[1], it[0])]));
        links.iter().any(|&(a, b)| {
            links.iter().any(|&(c, d)| sees(b, c) && self.caught_between(a, d, digit))
        })
    }

    fn xy_wing(&self, pivot: usize) -> bool {
        let is_pair = |cell: usize| self.0[cell].count_ones() == 2;
        let wings = || (0..81).filter(|&cell| is_pair(pivot) && is_pair(cell) && sees(cell, pivot));
        wings().any(|a| {
            let mut partners = wings().filter(|&b| self.0[a] ^ self.0[b] == self.0[pivot]);
            partners.any(|b| {
                self.caught_between(a, b, (self.0[a] & self.0[b]).trailing_zeros() as usize)
            })
        })
    }
}

/// Whether `size` of the sets have as many members between them, and another set has one of those.
fn subset(sets: impl Iterator<Item = u16>, size: u32) -> bool {
    let sets = Vec::from_iter(sets.filter(|&set| set != 0));
    let union = |chosen: u32| {
        (0..sets.len()).filter(|n| chosen >> n & 1 == 1).fold(0, |union, n| union | sets[n])
    };
    (0..1 << sets.len()).any(|chosen: u32| {
        chosen.count_ones() == size
            && union(chosen).count_ones() == size
            && union(chosen) & union(!chosen) != 0
    })
}

#[test]
fn heavy_a_hint_is_the_easiest_that_a_plain_search_finds() {
    let mut confirmed = BTreeSet::new();
    for (seed, level) in (0..60).zip([Level::Expert, Level::Extreme].into_iter().cycle()) {
        let mut hints = Hints::<3, 3>::new();
        let generator = generated::<3, 3>(seed, Symmetry::None, Some(level));
        hints.load(generator.puzzle().unwrap()).unwrap();
        hints.next_solution().unwrap();
        let mut before = hints.marks().to_vec();
        while hints.next_solution().unwrap() {
            let used = hints.hint().unwrap().technique();
            for technique in Technique::ALL.into_iter().filter(|&it| it <= used) {
                if let Some(offered) = Marks(&before).offer(technique) {
                    assert_eq!(offered, technique == used, "{technique:?} in {before:?}");
                    confirmed.extend(offered.then_some(used));
                }
            }
            before = hints.marks().to_vec();
        }
    }
    assert!(
        [Claiming, HiddenPair, XWing, TurbotFish, XyWing].iter().all(|it| confirmed.contains(it))
    );
}
