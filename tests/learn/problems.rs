//! Problems over Boolean variables, and the definition of a solution.

use crate::common::workspace;
use tryback::Random;
use tryback::learn::{Builder, Lit, Rows};

/// If the enforcer holds, the weights of the true literals add up to a number in the range.
#[derive(Clone, Debug)]
pub struct Constraint {
    pub terms: Vec<(i64, Lit)>,
    pub range: [i64; 2],
    pub enforcer: Option<Lit>,
}

#[derive(Clone, Debug, Default)]
pub struct Problem {
    pub variables: u32,
    pub constraints: Vec<Constraint>,
    pub objective: Option<(Vec<(i64, Lit)>, i64)>,
}

/// The values of the variables.
pub type Assignment<'a> = &'a dyn Fn(u32) -> bool;

fn total(terms: &[(i64, Lit)], values: Assignment) -> i64 {
    terms.iter().filter(|(_, lit)| values(lit.var()) == lit.is_positive()).map(|it| it.0).sum()
}

impl Constraint {
    pub fn count(lits: impl IntoIterator<Item = Lit>, range: [i64; 2]) -> Self {
        Self { terms: lits.into_iter().map(|lit| (1, lit)).collect(), range, enforcer: None }
    }

    fn holds(&self, values: Assignment) -> bool {
        self.enforcer.is_some_and(|lit| values(lit.var()) != lit.is_positive())
            || (self.range[0]..=self.range[1]).contains(&total(&self.terms, values))
    }
}

impl Problem {
    /// Clauses, counts and sums of every shape, with repeated variables. Weights go up to `scale`.
    pub fn random(random: &mut Random, variables: u32, constraints: u32, scale: i64) -> Self {
        let lit = |random: &mut Random| Lit::new(random.below(variables), random.below(3) > 0);
        let weight = |random: &mut Random| (random.bits() % (2 * scale as u64)) as i64 - scale / 2;
        let terms = |random: &mut Random, len| {
            Vec::from_iter((0..len).map(|_| (weight(random), lit(random))))
        };
        let constraint = |random: &mut Random| {
            let (kind, len) = (random.below(4), 2 + random.below(5));
            let mut terms = terms(random, len);
            if kind < 2 {
                terms.iter_mut().for_each(|term| term.0 = 1);
            }
            let some = terms.iter().filter(|_| random.below(2) == 0).map(|it| it.0).sum();
            let range = match random.below(4) {
                _ if kind == 0 => [1, i64::MAX],
                0 => [i64::MIN, some],
                1 => [some, i64::MAX],
                _ => [some, some + terms[0].0.abs() * i64::from(random.below(3))],
            };
            Constraint { terms, range, enforcer: (kind == 3).then(|| lit(random)) }
        };
        let constraints = (0..constraints).map(|_| constraint(random)).collect();
        let objective = (random.below(3) > 0).then(|| (terms(random, variables), weight(random)));
        Self { variables, constraints, objective }
    }

    /// Puts another problem beside this one, on variables of its own.
    pub fn append(&mut self, other: &Self) {
        let first = self.variables;
        let moved = |lit: Lit| Lit::new(first + lit.var(), lit.is_positive());
        let all_moved =
            |terms: &[(i64, Lit)]| Vec::from_iter(terms.iter().map(|&(w, lit)| (w, moved(lit))));
        self.constraints.extend(other.constraints.iter().map(|it| Constraint {
            terms: all_moved(&it.terms),
            range: it.range,
            enforcer: it.enforcer.map(moved),
        }));
        if let Some((terms, offset)) = &other.objective {
            let objective = self.objective.get_or_insert_default();
            objective.0.extend(all_moved(terms));
            objective.1 += offset;
        }
        self.variables += other.variables;
    }

    /// Each constraint is a group. The workspace is just as large as measuring says.
    pub fn rows(&self) -> Rows<'static> {
        let mut counter = Builder::measuring();
        self.encode(&mut counter);
        let mut builder = Builder::new(&counter.size(), workspace(counter.size().words())).unwrap();
        self.encode(&mut builder);
        builder.finish()
    }

    fn encode(&self, rows: &mut Builder) {
        (0..self.variables).for_each(|var| assert_eq!(rows.variable(), Ok(Lit::positive(var))));
        for (group, Constraint { terms, range, enforcer }) in (0..).zip(&self.constraints) {
            rows.set_group(Some(group));
            rows.sum(terms.iter().copied(), *range, *enforcer).unwrap();
        }
        if let Some((terms, offset)) = &self.objective {
            rows.minimize(terms.iter().copied(), *offset).unwrap();
        }
    }

    /// The cost of a solution, which is 0 without an objective, or `None` for anything else.
    pub fn cost(&self, values: Assignment) -> Option<i64> {
        let cost = || self.objective.as_ref().map_or(0, |it| total(&it.0, values) + it.1);
        self.constraints.iter().all(|constraint| constraint.holds(values)).then(cost)
    }

    /// The least cost, by brute force.
    pub fn optimum(&self) -> Option<i64> {
        (0..1u32 << self.variables).filter_map(|set| self.cost(&|var| set >> var & 1 != 0)).min()
    }
}
