//! Models through the C calls.

use std::ptr::{null, null_mut};
use tryback::ffi::model::{builder::*, nodes::*, search::*};
use tryback::ffi::search::tryback_run;
use tryback::ffi::solver::{
    TRYBACK_START_WORDS, TRYBACK_WANT_ONE, tryback_get_cost, tryback_solution,
};
use tryback::ffi::status::*;
use tryback::model::{Op, Spec, ValueOrder, VariableOrder};

const EMPTY: tryback_model = tryback_model { words: null(), length: 0, propagators: null() };

#[test]
fn the_headers_numbers_are_those_of_the_core() {
    let mut ops = 0;
    for line in include_str!("../../src/ffi/model/nodes.rs").lines() {
        let Some((name, code)) =
            line.strip_prefix("pub const TRYBACK_").and_then(|it| it.split_once(": u32 = "))
        else {
            continue;
        };
        let ((family, name), code) =
            (name.split_once('_').unwrap(), code.trim_end_matches(';').parse().unwrap());
        let in_core = match family {
            "OP" => format!("{:?}", Op::from_code(code as i32).unwrap()),
            "VARIABLES" => format!("{:?}", VariableOrder::from_code(code).unwrap()),
            _ => format!("{:?}", ValueOrder::from_code(code).unwrap()),
        };
        assert_eq!(in_core.to_uppercase(), name.replace('_', ""));
        ops += usize::from(family == "OP");
    }
    assert_eq!(ops, (0..256).filter_map(Op::from_code).count());
}

#[test]
#[allow(unsafe_code)]
fn builder_calls_and_an_array_state_the_same_model() {
    let (mut nodes, mut first, mut second) = ([0; 80], [0; 400], [0; 400]);
    let (mut b, mut search, mut built, mut given) = (null_mut(), null_mut(), EMPTY, EMPTY);
    let array = [
        1, 0, 2, 1, 20, 1, 0, 2, 1, 20, 12, 2, 0, 0, 1, 0, 0, 1, 36, 30, 2, 0, 2, 3, 70, 1, 0, 4,
        72, 1, 0, 0,
    ];
    // SAFETY: every pointer is to a live array of the stated size.
    unsafe {
        assert_eq!(
            tryback_builder_init(nodes.as_mut_ptr(), size_of_val(&nodes), &mut b),
            TRYBACK_OK
        );
        let (x, y) = (tryback_int(b, 1, 20), tryback_int(b, 1, 20));
        let area = tryback_binary(b, x, TRYBACK_OP_MULTIPLY, y);
        tryback_require(b, tryback_binary_constant(b, area, TRYBACK_OP_EQ, 36), c"area".as_ptr());
        tryback_node(b, TRYBACK_OP_MAXIMIZE, &x, 1, null(), 0);
        assert_eq!(
            tryback_model_compile(first.as_mut_ptr(), size_of_val(&first), b, &mut built),
            TRYBACK_OK
        );

        let (mut copied, mut length) = ([0; 40], 0);
        assert_eq!(tryback_builder_nodes(b, copied.as_mut_ptr(), 40, &mut length), TRYBACK_OK);
        let spec = Spec::new(&copied[..length]);
        assert_eq!(spec.name(0), Some(&b"area"[..]));
        let built_words = std::slice::from_raw_parts(built.words, built.length);
        assert_eq!(spec.compile(&mut [0; 400]).unwrap().words(), built_words);

        let (mut words, length) = (0, array.len());
        let mut compile = |size| {
            tryback_model_compile_nodes(
                second.as_mut_ptr(),
                size,
                array.as_ptr(),
                length,
                null(),
                0,
                &mut words,
                &mut given,
            )
        };
        assert_eq!(
            (compile(8 * TRYBACK_BUILDER_WORDS), compile(3200)),
            (TRYBACK_WORKSPACE_FULL, TRYBACK_OK)
        );
        let (mut own, mut needed) = (0, 0);
        assert_eq!((tryback_builder_words(b, &mut own, &mut needed), needed), (TRYBACK_OK, words));
        assert_eq!(std::slice::from_raw_parts(given.words, given.length), built_words);

        let mut start = |space: &mut [u64], words| {
            let (size, one) = (size_of_val(space), TRYBACK_WANT_ONE);
            let space = space.as_mut_ptr();
            tryback_model_start(space, size, &given, null(), one, null(), words, &mut search)
        };
        assert_eq!(start(&mut [0; TRYBACK_START_WORDS], &mut words), TRYBACK_WORKSPACE_FULL);
        let (mut space, mut values, mut cost) = (vec![0; words], [0_i32; 2], 0);
        assert_eq!(start(&mut space, null_mut()), TRYBACK_OK);
        while tryback_run(search, u32::MAX) == TRYBACK_SOLUTION {
            tryback_solution(search, values.as_mut_ptr().cast(), 2, null_mut());
        }
        assert_eq!((tryback_get_cost(search, &mut cost), cost, values), (TRYBACK_OK, 18, [18, 2]));

        // An error in one call is reported by the compile.
        assert_eq!(tryback_binary(b, x, 999, y), TRYBACK_OUT_OF_RANGE);
        assert_eq!(
            tryback_model_compile(first.as_mut_ptr(), size_of_val(&first), b, &mut built),
            TRYBACK_OUT_OF_RANGE
        );
    }
}
