//! Problems to test on, and the definition of a solution.

use tryback::{Random, cover::Spec};

/// The arrays of a `Spec`.
#[derive(Clone, Default)]
pub struct Owned {
    pub primary: u32,
    pub secondary: u32,
    pub items: Vec<u32>,
    pub ends: Vec<u32>,
    pub colours: Vec<u32>,
    pub counts: Vec<[u32; 2]>,
    pub costs: Vec<u32>,
}

impl Owned {
    pub fn spec(&self) -> Spec<'_> {
        let Self { primary, secondary, items, ends, colours, counts, costs } = self;
        Spec { primary: *primary, secondary: *secondary, items, ends, colours, counts, costs }
    }

    pub fn add(&mut self, items: impl IntoIterator<Item = u32>) {
        self.items.extend(items);
        self.ends.push(self.items.len() as u32);
    }

    pub fn langford(n: u32) -> Self {
        let mut problem = Self { primary: 3 * n, ..Self::default() };
        for digit in 0..n {
            (n..3 * n - digit - 2).for_each(|slot| problem.add([digit, slot, slot + digit + 2]));
        }
        problem
    }

    pub fn queens(n: u32) -> Self {
        let mut problem = Self { primary: 2 * n, secondary: 4 * n, ..Self::default() };
        for (row, col) in (0..n * n).map(|square| (square / n, square % n)) {
            problem.add([row, n + col, 2 * n + row + col, 5 * n + row - col]);
        }
        problem
    }

    /// Five nurses for each week of three shifts a day. A nurse works four or five shifts, at most one
    /// a day, and costs `raise` more than the nurse before.
    pub fn rota(random: &mut Random, weeks: u32, raise: u32) -> Self {
        let (nurses, days, shifts) = (5 * weeks, 7 * weeks, 21 * weeks);
        let counts = [vec![[1, 1]; shifts as usize], vec![[4, 5]; nurses as usize]].concat();
        let (primary, secondary) = (shifts + nurses, nurses * days);
        let mut problem = Self { primary, secondary, counts, ..Self::default() };
        for (nurse, shift) in (0..nurses * shifts).map(|option| (option / shifts, option % shifts))
        {
            problem.add([shift, shifts + nurse, primary + days * nurse + shift / 3]);
            problem.costs.push(raise * nurse + random.below(20));
        }
        problem
    }

    /// A problem within reach of brute force, with counts and costs if it is `general`.
    pub fn small(random: &mut Random, general: bool) -> Self {
        let (primary, secondary) = (1 + random.below(5), random.below(4));
        let mut problem = Self { primary, secondary, ..Self::default() };
        for _ in 0..4 + random.below(8) {
            problem.add((0..primary + secondary).filter(|_| random.below(3) == 0));
        }
        problem.paint(random, 2);
        if general {
            let count = |_| Some(random.below(3)).map(|min| [min, min + random.below(3)]);
            problem.counts = (0..primary).flat_map(count).collect();
            problem.costs = problem.ends.iter().map(|_| random.below(10)).collect();
        }
        problem
    }

    /// Options from random partitions of the primary items, each with one secondary item.
    pub fn planted(random: &mut Random, primary: u32, options: u32, colours: u32) -> Self {
        let mut problem = Self { primary, secondary: primary / 2, ..Self::default() };
        let mut items = Vec::from_iter(0..primary);
        while problem.ends.len() < options as usize {
            random.shuffle(&mut items);
            for part in items.chunks(3 + primary as usize / 12) {
                problem.add(part.iter().copied().chain([primary + random.below(primary / 2)]));
            }
        }
        problem.paint(random, colours);
        problem
    }

    fn paint(&mut self, random: &mut Random, colours: u32) {
        let colour = |&item: &u32| match random.below(colours + 1) {
            colour @ 1.. if item >= self.primary => 96 + colour,
            _ => 0,
        };
        self.colours = self.items.iter().map(colour).collect();
    }

    /// The items of an option, with their colours.
    fn uses(&self, option: u32) -> impl Iterator<Item = (u32, u32)> {
        let start = option.checked_sub(1).map_or(0, |before| self.ends[before as usize]);
        let colour = |index| self.colours.get(index).copied().unwrap_or(0);
        (start as usize..self.ends[option as usize] as usize)
            .map(move |i| (self.items[i], colour(i)))
    }

    pub fn accepts(&self, options: &[u32]) -> bool {
        self.meets(options, 0..self.primary + self.secondary)
    }

    /// Whether some set of options uses these items as it should, whatever it does with the others.
    pub fn can_meet(&self, items: &[u32]) -> bool {
        self.subsets().any(|options| self.meets(&options, items.iter().copied()))
    }

    fn meets(&self, options: &[u32], mut items: impl Iterator<Item = u32>) -> bool {
        let is_met = |item: u32| {
            let uses = options.iter().flat_map(|&option| self.uses(option));
            let colours = Vec::from_iter(uses.filter(|used| used.0 == item).map(|used| used.1));
            if item >= self.primary {
                return colours.len() <= 1 || colours.iter().all(|&c| c != 0 && c == colours[0]);
            }
            let [min, max] = self.counts.get(item as usize).copied().unwrap_or([1, 1]);
            (min..=max).contains(&(colours.len() as u32))
        };
        options.iter().all(|&option| self.uses(option).any(|(item, _)| item < self.primary))
            && items.all(is_met)
    }

    pub fn cost(&self, options: &[u32]) -> u64 {
        options.iter().map(|&option| u64::from(self.costs[option as usize])).sum()
    }

    /// Every set of options that is a solution, in order.
    pub fn brute_force(&self) -> Vec<Vec<u32>> {
        crate::sorted(self.subsets().filter(|set| self.accepts(set)))
    }

    fn subsets(&self) -> impl Iterator<Item = Vec<u32>> {
        let options = self.ends.len() as u32;
        let members =
            move |set: u32| Vec::from_iter((0..options).filter(|bit| set >> bit & 1 != 0));
        (0..1 << options).map(members)
    }
}
