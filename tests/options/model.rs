#[path = "../model/generate.rs"]
#[allow(dead_code, reason = "it is shared with the tests of models")]
mod generate;
#[path = "../model/oracle.rs"]
#[allow(dead_code, reason = "it is shared with the tests of models")]
mod oracle;

use crate::cross::{Oracle, Setting, cross};
use tryback::model::{Builder, Op, Query, Spec};
use tryback::{Random, solver::Wanted};

/// The solutions of a model by brute force, each with the least value of its objective.
struct Known(oracle::Solutions);

impl Oracle<i32> for Known {
    fn costs(&self) -> Vec<i64> {
        self.0.values().map(|&[least, _]| least).collect()
    }

    fn check(&self, values: &mut [i32], _: Wanted) -> i64 {
        self.0[&*values][0]
    }

    fn refuses(&self, _: Wanted, setting: &Setting) -> bool {
        setting.options.textbook
    }
}

fn cross_model(spec: Spec, round: u64) {
    let mut space = vec![0; spec.compile_words()];
    cross(&Query::new(spec.compile(&mut space).unwrap()), &Known(oracle::solutions(spec)), round);
}

#[test]
fn heavy_permutations_with_weak_constraints() {
    let mut random = Random::new(1);
    for round in 0..6 {
        let mut nodes = [0; 1000];
        let builder = Builder::new(&mut nodes);
        let values = builder.ints::<6>(0..=5);
        let mut weighted = || builder.sum(values.map(|x| (random.below(9) as i32 - 4) * x));
        builder.add(builder.all_different(values));
        builder.add((weighted() % 3).eq(0) | (values[0] * values[1]).gt(12));
        builder.add(builder.all_different((0..).zip(values).map(|(row, x)| x + row)));
        if round % 2 == 1 {
            builder.minimize(weighted());
        }
        builder.with_spec(|spec| cross_model(spec, round)).unwrap();
    }
}

#[test]
fn heavy_global_constraints() {
    for (round, op) in (0..).zip(generate::GLOBALS.into_iter().cycle().take(64)) {
        let words = generate::model(op, round);
        let spec = Spec::new(&words);
        // The oracle's costs are those of a model that minimises over its visible variables.
        if spec.nodes().all(|node| ![Op::Maximize, Op::Hidden].contains(&node.op)) {
            cross_model(spec, round);
        }
    }
}
