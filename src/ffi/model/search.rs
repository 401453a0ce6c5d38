//! Searching a compiled model from C.

use crate::ffi::opaque::tryback_search;
use crate::ffi::options::{Mode, read_options, tryback_options};
use crate::ffi::pointers::{copy_out, input, input_one, output_one, reserve};
use crate::ffi::solver::Start;
use crate::ffi::status::{status, tryback_status};
use crate::ffi::workspace::{Kind, Stored, WorkspaceBuilder, downcast, fits, init, words};
use crate::model::kind::Kind as PropagatorKind;
use crate::model::{Branching, Model, ModelSearch, Query, Restriction, ValueOrder, VariableOrder};
use crate::{Error, ErrorKind};
use core::{ffi::c_void, mem::MaybeUninit};

// SAFETY: no other type has this kind.
unsafe impl Stored for ModelSearch<'static> {
    const KIND: Kind = Kind::Model(2);
}

/// The version of the compiled model format. Code from `tryback flatzinc --emit-c` checks it.
pub const TRYBACK_MODEL_FORMAT: u32 = 1;

const _: () = assert!(TRYBACK_MODEL_FORMAT == crate::model::FORMAT);

/// A compiled model, from tryback_model_compile or from `tryback flatzinc --emit-c`. The array
/// `words` is read-only, so it can be in flash, and any number of searches can share it. It can be
/// copied elsewhere, but must not move while a search is using it.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct tryback_model {
    /// The compiled variables and constraints.
    pub words: *const u32,
    /// The length of `words`.
    pub length: usize,
    /// The table of functions that enforce the model's constraints. Do not change it.
    pub propagators: *const c_void,
}

impl tryback_model {
    pub(super) const fn new(model: Model) -> Self {
        let words = model.words();
        Self {
            words: words.as_ptr(),
            length: words.len(),
            propagators: model.propagators.as_ptr().cast(),
        }
    }
}

/// Narrows the domain of one variable for one search.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct tryback_restriction {
    /// The variable's tryback_expr.
    pub variable: i32,
    /// The least value of a range.
    pub least: i32,
    /// The greatest value of the range.
    pub most: i32,
    /// 0 to keep only the values in the range, or 1 to remove them. If a domain spans more than 64
    /// values, a range can be removed only from one of its ends.
    pub remove: u32,
}

const _: () = assert!(size_of::<tryback_restriction>() == size_of::<Restriction>());

/// Adapts a compiled model for one search, so that one model can serve many puzzles. A zeroed
/// struct, like a NULL query, searches the whole model.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct tryback_query {
    /// The domains to narrow before the search.
    pub restrictions: *const tryback_restriction,
    /// The variables to branch on first, ahead of the model's own order. Each is a tryback_expr.
    pub order: *const i32,
    /// The length of `restrictions`.
    pub restriction_count: u32,
    /// The length of `order`.
    pub order_count: u32,
    /// How to choose among the variables in `order`: one of TRYBACK_VARIABLES_*.
    pub variable_order: u32,
    /// Which of their values to try first: one of TRYBACK_VALUES_*.
    pub value_order: u32,
    /// If not 0, the search only propagates, and makes no choice. Unless propagation finds a
    /// contradiction, the search reports one solution, at which you can read the remaining domains.
    pub propagate_only: u32,
}

/// Checks and converts a model.
#[inline(always)]
unsafe fn read_model(model: *const tryback_model) -> Result<Model<'static>, Error> {
    // SAFETY: the caller promises that the struct and its words are valid, and that its propagators
    // are the table that compiling or generated C has put there.
    unsafe {
        let &tryback_model { words, length, propagators } = input_one(model)?;
        let propagators = input(propagators.cast(), PropagatorKind::ALL.len())?;
        Model::with_propagators(input(words, length)?, propagators)
    }
}

/// Checks and converts a model and a query, which may be NULL.
unsafe fn read_query(
    model: *const tryback_model,
    query: *const tryback_query,
) -> Result<Query<'static, 'static>, Error> {
    // SAFETY: the caller promises that both structs and their arrays are valid.
    unsafe {
        let model = read_model(model)?;
        if query.is_null() {
            return Ok(Query::new(model));
        }
        let query = input_one(query)?;
        let unknown = Error::new(ErrorKind::OutOfRange, "the query has an unknown order", []);
        let count = |count: u32| usize::try_from(count).map_err(|_| ErrorKind::OutOfRange);
        Ok(Query {
            model,
            restrictions: input(query.restrictions.cast(), count(query.restriction_count)?)?,
            branching: Branching {
                variables: input(query.order.cast(), count(query.order_count)?)?,
                variable_order: VariableOrder::from_code(query.variable_order).ok_or(unknown)?,
                value_order: ValueOrder::from_code(query.value_order).ok_or(unknown)?,
            },
            propagate_only: query.propagate_only != 0,
        })
    }
}

/// Sets up a search of a model, and chooses the best method for it. `query` may be NULL.
///
/// A solution is an array of int32_t: the value of each variable, in the order in which they were
/// added. With `propagate_only`, it holds instead, for each variable, a count of ranges followed by
/// the least and the greatest value of each range.
///
/// The cost of a solution is the value of the objective. Where the options speak of cheaper
/// solutions, read "better", whether the model minimises or maximises.
///
/// In a trace, a move is a decision such as `x <= 5`. The top four bits of its row are 1 for `==`,
/// 2 for `<=`, 3 for `>=`, or 0 for a decision about a helper variable. The other 12 bits of the
/// row, followed by the 16 of the column, are the variable's tryback_expr. The value is an int32_t.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_model_start(
    space: *mut u64,
    size: usize,
    model: *const tryback_model,
    query: *const tryback_query,
    wanted: u32,
    options: *const tryback_options,
    words: *mut usize,
    search: *mut *mut tryback_search,
) -> tryback_status {
    let start = Start { space, size, wanted, options, words, search };
    // SAFETY: the caller promises that each pointer is valid, and overlaps no other.
    unsafe { start.solve(|| read_query(model, query)) }
}

/// The header's TRYBACK_MODEL_WORDS.
const OWN_WORDS: usize = words(43, 140);

const _: () = assert!(fits::<ModelSearch>(OWN_WORDS));

/// Reports two workspace sizes, in words, for tryback_model_init. With `full` words, the search
/// never runs out of memory and runs at full speed. `least` is the minimum, to which you must add
/// TRYBACK_PATH_WORDS(n) for a search that goes n decisions deep.
///
/// Any size between the two works. The search recomputes the states that it has no room to store,
/// and returns TRYBACK_WORKSPACE_FULL if it gets too deep. Generated C uses these macros:
///
/// #define TRYBACK_MODEL_WORDS TRYBACK_WORDS(43, 140)
/// #define TRYBACK_PATH_WORDS(n) (3 + 7 * (size_t)((n) > 80 ? 2 * (n) - 80 : (n)) / 4)
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_model_words(
    model: *const tryback_model,
    query: *const tryback_query,
    least: *mut usize,
    full: *mut usize,
) -> tryback_status {
    // SAFETY: the caller promises that each pointer is valid, and overlaps no other.
    status(|| unsafe {
        let query = read_query(model, query).map_err(|error| error.kind())?;
        let (least, full) = (output_one(least)?, output_one(full)?);
        *least = query.least_words().saturating_add(OWN_WORDS);
        *full = query.search_words().saturating_add(OWN_WORDS);
        Ok(())
    })
}

/// Sets up a search for every solution of a model. If the model has an objective, each solution is
/// better than the one before, so the last is the best. This call takes the least flash and RAM,
/// because it supports neither a query nor options.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_model_solve_init(
    space: *mut u64,
    size: usize,
    model: *const tryback_model,
    search: *mut *mut tryback_search,
) -> tryback_status {
    // SAFETY: the caller promises that each pointer is valid, and overlaps no other.
    unsafe {
        init(space, size, search, |workspace| {
            let model = read_model(model)?;
            workspace.build(|slot, tail| {
                let search = place(slot, &model);
                search.set_up_to_solve(tail)?;
                Ok(search)
            })
        })
    }
}

/// Sets up a search for every solution of a model, ignoring any objective. `query` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_model_init(
    space: *mut u64,
    size: usize,
    model: *const tryback_model,
    query: *const tryback_query,
    search: *mut *mut tryback_search,
) -> tryback_status {
    // SAFETY: the caller promises that each pointer is valid, and overlaps no other.
    unsafe {
        init(space, size, search, |workspace| set_up(workspace, &read_query(model, query)?, ()))
    }
}

/// Like tryback_model_init, with options. With TRYBACK_MINIMIZE, each solution is better than the
/// one before, whether the model minimises or maximises. tryback_model_start describes the moves in
/// a trace.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_model_init_with(
    space: *mut u64,
    size: usize,
    model: *const tryback_model,
    query: *const tryback_query,
    options: *const tryback_options,
    search: *mut *mut tryback_search,
) -> tryback_status {
    // SAFETY: the caller promises that each pointer is valid, and overlaps no other.
    unsafe {
        init(space, size, search, |workspace| {
            let query = read_query(model, query)?;
            set_up(workspace, &query, query.engine_options(&read_options(options)?)?)
        })
    }
}

#[inline(always)]
fn set_up(
    workspace: &mut WorkspaceBuilder,
    query: &Query<'static, '_>,
    mode: impl Mode,
) -> Result<(), Error> {
    mode.build(workspace, |slot, tail| {
        let search = place(slot, &query.model);
        query.set_up(search, tail).map(|()| search)
    })
}

/// Writes a search that has no memory yet into `slot`, and selects short steps, which suit
/// firmware.
#[inline(never)]
fn place<'a>(
    slot: &'a mut MaybeUninit<ModelSearch<'static>>,
    model: &Model<'static>,
) -> &'a mut ModelSearch<'static> {
    let search = slot.write(ModelSearch::empty(*model));
    search.shorten_steps();
    search
}

/// After TRYBACK_SOLUTION, writes the value of each variable, in the order in which they were
/// added.
///
/// This and the next three functions read a search from one of the model's _init functions. After
/// tryback_model_start, use tryback_solution and tryback_get_cost instead.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_model_solution(
    search: *const tryback_search,
    values: *mut i32,
    capacity: usize,
    length: *mut usize,
) -> tryback_status {
    // SAFETY: the caller promises that the handle and both outputs are valid and distinct.
    status(|| unsafe {
        copy_out(downcast::<ModelSearch>(search)?.values(), values, capacity, length)
    })
}

/// The search behind a handle, if it is at a solution.
unsafe fn solved<'a>(search: *const tryback_search) -> Result<&'a ModelSearch<'static>, ErrorKind> {
    // SAFETY: the caller promises that nothing writes to the workspace meanwhile.
    let search = unsafe { downcast::<ModelSearch>(search)? };
    search.values().map(|_| search).ok_or(ErrorKind::OutOfOrder)
}

/// After TRYBACK_SOLUTION, writes the value of one variable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_model_value(
    search: *const tryback_search,
    variable: i32,
    value: *mut i32,
) -> tryback_status {
    // SAFETY: the caller promises that the handle and the output are valid and distinct.
    status(|| unsafe {
        let (search, value) = (solved(search)?, output_one(value)?);
        *value = search.value(variable.cast_unsigned()).ok_or(ErrorKind::OutOfRange)?;
        Ok(())
    })
}

/// After TRYBACK_SOLUTION, writes the value of the objective. Returns TRYBACK_UNSUPPORTED if the
/// model has none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_model_objective(
    search: *const tryback_search,
    value: *mut i32,
) -> tryback_status {
    // SAFETY: the caller promises that the handle and the output are valid and distinct.
    status(|| unsafe {
        let (search, value) = (solved(search)?, output_one(value)?);
        *value = search.objective().ok_or(ErrorKind::Unsupported)?;
        Ok(())
    })
}

/// After TRYBACK_SOLUTION from a query with `propagate_only`, writes the values that a variable can
/// still take, as ranges. For example, the values 1, 3, 4 and 5 are written as {1, 1, 3, 5}.
/// `capacity` and `length` count integers, not ranges.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_model_domain(
    search: *const tryback_search,
    variable: i32,
    ranges: *mut i32,
    capacity: usize,
    length: *mut usize,
) -> tryback_status {
    // SAFETY: the caller promises that the handle and both outputs are valid and distinct.
    status(|| unsafe {
        let search = solved(search)?;
        let domain = || search.domain(variable.cast_unsigned()).ok_or(ErrorKind::OutOfRange);
        let places = reserve(ranges, capacity, 2 * domain()?.count(), length)?;
        places.iter_mut().zip(domain()?.flatten()).for_each(|(place, value)| *place = value);
        Ok(())
    })
}
