//! Seeded random models, with negative values, holes, wide domains and repeated variables.

use tryback::Random;
use tryback::model::Op;

pub const FUNCTIONS: [Op; 13] = {
    use Op::*;
    [
        Sum,
        Subtract,
        Multiply,
        Divide,
        Remainder,
        FloorDivide,
        Modulo,
        Power,
        Abs,
        Min,
        Max,
        Element,
        Lookup,
    ]
};
pub const CONDITIONS: [Op; 11] = {
    use Op::*;
    [Eq, Ne, Lt, Le, Gt, Ge, In, Not, And, Or, Implies]
};
pub const GLOBALS: [Op; 8] = {
    use Op::*;
    [AllDifferent, AllDifferentStrong, Table, Regular, Circuit, Cardinality, Cumulative, NoOverlap]
};

pub struct Generator {
    random: Random,
    words: Vec<i32>,
    count: i32,
    variables: Vec<i32>,
    /// The expressions so far, which later ones may share.
    numbers: Vec<i32>,
    conditions: Vec<i32>,
}

/// A model with a constraint that uses `op`, and up to two others.
pub fn model(op: Op, seed: u64) -> Vec<i32> {
    let mut it = Generator::new(seed * 100 + op as u64);
    // Every fourth model of three ops has a pattern that the compiler looks for.
    let pattern = Some(op).filter(|_| seed % 4 == 1);
    it.declare_variables(match pattern {
        Some(Op::Eq) => 6,
        _ if GLOBALS.contains(&op) => 3000,
        _ => 1000,
    });
    let main = match pattern {
        Some(Op::Sum) => it.cage(),
        Some(Op::Ne) => it.star(),
        Some(Op::Eq) => it.tallies(),
        _ => it.constraint(op),
    };
    it.node(Op::Require, &[main], &[]);
    for _ in 0..it.between(0, 2) {
        let op = it.pick(&CONDITIONS);
        let condition = it.condition(op, 1);
        it.node(Op::Require, &[condition], &[]);
    }
    if it.one_in(2) {
        let (objective, direction) = (it.number(1), it.pick(&[Op::Minimize, Op::Maximize]));
        it.node(direction, &[objective], &[]);
    }
    // Branching on a hidden variable would repeat solutions.
    if it.one_in(2) && !tryback::model::Spec::new(&it.words).nodes().any(|n| n.op == Op::Hidden) {
        let (items, orders) =
            (it.several(1, 4, |it| it.number(0)), [it.between(0, 5), it.between(0, 5)]);
        it.node(Op::Branch, &items, &orders);
    }
    it.words
}

impl Generator {
    fn new(seed: u64) -> Self {
        let (words, variables, numbers, conditions) = Default::default();
        Self { random: Random::new(seed), words, count: 0, variables, numbers, conditions }
    }

    fn between(&mut self, lo: i32, hi: i32) -> i32 {
        lo + self.random.below((hi - lo + 1) as u32) as i32
    }

    fn one_in(&mut self, n: u32) -> bool {
        self.random.below(n) == 0
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.random.below(items.len() as u32) as usize]
    }

    fn several(
        &mut self,
        least: i32,
        most: i32,
        mut item: impl FnMut(&mut Self) -> i32,
    ) -> Vec<i32> {
        (0..self.between(least, most)).map(|_| item(self)).collect()
    }

    fn node(&mut self, op: Op, operands: &[i32], numbers: &[i32]) -> i32 {
        self.words.extend([op as i32, operands.len() as i32, numbers.len() as i32]);
        self.words.extend(operands.iter().chain(numbers));
        self.count += 1;
        self.count - 1
    }

    fn declare_variables(&mut self, mut assignments: i32) {
        while assignments > 2 && self.variables.len() < 9 {
            let lo = if self.one_in(3) { self.between(-4, 2) } else { 0 };
            let (op, numbers, size) = match self.between(0, 11) {
                0 if assignments > 200 => (Op::Variable, vec![-20, 46], 67),
                1 | 2 => {
                    let far = if self.one_in(2) { self.pick(&[-70, 64, 90, 3000]) } else { 5 };
                    (Op::VariableOf, vec![far, lo, 2, self.between(0, 4)], 4)
                }
                3 => (Op::Hidden, vec![lo, lo + 2], 3),
                4..=6 => (Op::Variable, vec![0, 1], 2),
                _ => {
                    let size = self.between(1, 6);
                    (Op::Variable, vec![lo, lo + size - 1], size)
                }
            };
            let variable = self.node(op, &[], &numbers);
            self.variables.push(variable);
            if numbers == [0, 1] {
                self.conditions.push(variable);
            }
            assignments /= size;
        }
    }

    fn constant(&mut self, lo: i32, hi: i32) -> i32 {
        let value = self.between(lo, hi);
        self.node(Op::Constant, &[], &[value])
    }

    fn variable(&mut self) -> i32 {
        self.pick(&self.variables.clone())
    }

    fn number(&mut self, depth: u32) -> i32 {
        match self.between(0, 11) {
            0 => self.constant(-2, 5),
            1 if !self.numbers.is_empty() => self.pick(&self.numbers.clone()),
            2 => {
                let operands = [self.variable(), self.constant(-2, 2)];
                self.node(Op::Sum, &operands, &[])
            }
            3..=5 if depth > 0 => {
                let op = if self.one_in(2) { Op::Sum } else { self.pick(&FUNCTIONS) };
                self.function(op, depth - 1)
            }
            6 if depth > 0 => self.any_condition(depth - 1),
            _ => self.variable(),
        }
    }

    fn function(&mut self, op: Op, depth: u32) -> i32 {
        let (least, most) = match op {
            Op::Sum if self.one_in(12) => (60, 90),
            Op::Sum => (0, 9),
            Op::Abs | Op::Lookup => (1, 1),
            Op::Min | Op::Max | Op::Element => (1, 5),
            _ => (2, 2),
        };
        let counts = op == Op::Sum && self.one_in(3);
        let depth = if least > 2 { 0 } else { depth };
        let operands = self
            .several(least, most, |it| if counts { it.any_condition(0) } else { it.number(depth) });
        let numbers = match op {
            Op::Sum if self.one_in(2) => operands.iter().map(|_| self.between(-4, 4)).collect(),
            Op::Lookup => {
                let (length, most) = (self.pick(&[5, 5, 50]), self.pick(&[4, 99]));
                self.several(length, length, |it| it.between(-2, most))
            }
            _ => Vec::new(),
        };
        let node = self.node(op, &operands, &numbers);
        self.numbers.push(node);
        node
    }

    fn any_condition(&mut self, depth: u32) -> i32 {
        if self.one_in(4) && !self.conditions.is_empty() {
            return self.pick(&self.conditions.clone());
        }
        let op = self.pick(&CONDITIONS[..if depth == 0 { 7 } else { 11 }]);
        self.condition(op, depth)
    }

    fn condition(&mut self, op: Op, depth: u32) -> i32 {
        let inner = |it: &mut Self| it.any_condition(depth.saturating_sub(1));
        let (operands, numbers) = match op {
            Op::In => (vec![self.number(depth)], self.several(6, 6, |it| it.between(-4, 8))),
            Op::Not => (vec![inner(self)], Vec::new()),
            Op::Implies => (self.several(2, 2, inner), Vec::new()),
            Op::And => (self.several(0, 3, inner), Vec::new()),
            Op::Or => (self.several(1, 8, inner), Vec::new()),
            _ if self.one_in(3) => (vec![self.number(depth), self.constant(-1, 4)], Vec::new()),
            _ => (self.several(2, 2, |it| it.number(depth)), Vec::new()),
        };
        let node = self.node(op, &operands, &numbers);
        self.conditions.push(node);
        node
    }

    /// Two to six different variables.
    fn some_variables(&mut self) -> Vec<i32> {
        let mut items = self.variables.clone();
        self.random.shuffle(&mut items);
        items.truncate(self.between(2, 6) as usize);
        items
    }

    /// Some variables add up to a constant, as in a cage of a killer Sudoku.
    fn cage(&mut self) -> i32 {
        let (items, sign) = (self.some_variables(), self.pick(&[1, -1]));
        let sum = self.node(Op::Sum, &items, &vec![sign; items.len()]);
        let total = sign * self.between(0, 7);
        let sides = [sum, self.constant(total, total)];
        self.node(Op::Eq, &sides, &[])
    }

    /// One variable differs from several others, each plus a constant.
    fn star(&mut self) -> i32 {
        let centre = self.variables[0];
        let edges = self.several(2, 5, |it| {
            let shifted = [it.variable(), it.constant(-2, 2)];
            let other = it.node(Op::Sum, &shifted, &[]);
            it.node(Op::Ne, &[centre, other], &[])
        });
        self.node(Op::And, &edges, &[])
    }

    /// How often each value occurs, as separate sums. They may overlap, or leave a value out.
    fn tallies(&mut self) -> i32 {
        let last = self.between(2, 3);
        let items = self.several(last + 1, 4, |it| it.node(Op::Variable, &[], &[0, last]));
        let counts = Vec::from_iter((0..=last).map(|value| {
            let value = if self.one_in(8) { self.between(0, 4) } else { value };
            let value = self.constant(value, value);
            let hits = Vec::from_iter(items.iter().map(|&it| self.node(Op::Eq, &[it, value], &[])));
            let mut sides = [self.node(Op::Sum, &hits, &[]), self.pick(&items)];
            if self.one_in(4) {
                let shifted = [sides[1], self.constant(-1, 1)];
                sides[1] = self.node(Op::Sum, &shifted, &[]);
            }
            self.random.shuffle(&mut sides);
            self.node(Op::Eq, &sides, &[])
        }));
        self.node(Op::And, &counts, &[])
    }

    fn constraint(&mut self, op: Op) -> i32 {
        if GLOBALS.contains(&op) {
            return self.global(op);
        }
        let main =
            if FUNCTIONS.contains(&op) { self.function(op, 1) } else { self.condition(op, 1) };
        if CONDITIONS.contains(&op) && self.one_in(2) {
            return main;
        }
        let (sides, comparison) =
            ([main, self.number(1)], self.pick(&[Op::Eq, Op::Eq, Op::Ne, Op::Le, Op::Gt]));
        self.node(comparison, &sides, &[])
    }

    fn global(&mut self, op: Op) -> i32 {
        // Usually different variables, since a repeated one turns off some shortcuts.
        let mut items = self.variables.clone();
        self.random.shuffle(&mut items);
        items.truncate(self.between(1, 5) as usize);
        if self.one_in(3) {
            items.push(self.number(0));
        }
        let n = items.len() as i32;
        let small = |it: &mut Self| if it.one_in(5) { it.variable() } else { it.constant(0, 3) };
        let numbers = match op {
            Op::Table => {
                let cells = n * self.pick(&[2, 9, 60, 400]);
                self.several(cells, cells, |it| if it.one_in(20) { 90 } else { it.between(-1, 3) })
            }
            Op::Regular => {
                let (states, symbols) = (self.pick(&[2, 5, 64, 70]), self.between(2, 5));
                let head = vec![states, symbols, self.between(-1, 0), self.between(0, states - 1)];
                let next = self
                    .several(states * symbols, states * symbols, |it| it.between(-1, states - 1));
                [head, next, self.several(states / 2, states, |it| it.between(0, states - 1))]
                    .concat()
            }
            Op::Circuit => self.several(0, 1, |it| it.between(-1, 0)),
            Op::Cardinality => self.several(0, 3, |it| it.between(-1, 3)),
            _ => Vec::new(),
        };
        match op {
            Op::Cardinality => items.extend(numbers.iter().map(|_| self.number(0))),
            Op::Cumulative => {
                items.extend([self.several(2 * n, 2 * n, small), vec![self.number(0)]].concat())
            }
            Op::NoOverlap => items.extend(self.several(n, n, small)),
            _ => {}
        }
        self.node(op, &items, &numbers)
    }
}
