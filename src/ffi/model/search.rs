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

/// The version of a compiled model's form, which generated C checks.
pub const TRYBACK_MODEL_FORMAT: u32 = 1;

const _: () = assert!(TRYBACK_MODEL_FORMAT == crate::model::FORMAT);

/// A compiled model, from a compile call or from `tryback flatzinc --emit-c`. Its words are read-only,
/// and may be copied or shared by any number of searches. They must stay in place while one is in use.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct tryback_model {
    /// The model.
    pub words: *const u32,
    /// The number of its words.
    pub length: usize,
    /// The propagators that it may use.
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

/// Narrows one variable for one search.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct tryback_restriction {
    /// The variable's tryback_expr.
    pub variable: i32,
    /// The least value of a range.
    pub least: i32,
    /// The greatest value of the range.
    pub most: i32,
    /// 0 to keep only the range, or 1 to remove it. A domain that spans more than 64 values cannot lose
    /// a range from its inside.
    pub remove: u32,
}

const _: () = assert!(size_of::<tryback_restriction>() == size_of::<Restriction>());

/// A question about a model, so that one model serves many puzzles. All zeros ask about the whole model.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct tryback_query {
    /// What to narrow before the search.
    pub restrictions: *const tryback_restriction,
    /// The tryback_expr of each variable to branch on before the model's own order.
    pub order: *const i32,
    /// The length of `restrictions`.
    pub restriction_count: u32,
    /// The length of `order`.
    pub order_count: u32,
    /// For `order`, one of TRYBACK_VARIABLES_*.
    pub variable_order: u32,
    /// For `order`, one of TRYBACK_VALUES_*.
    pub value_order: u32,
    /// If not 0, the search stops before its first choice. Unless propagation fails, it has one
    /// solution, at which the domains that are left can be read.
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

/// Sets up the best method for a query, which may be NULL. An item of a solution is an int32_t: the
/// value of each variable, in the order of their creation. If the query only propagates, it is instead,
/// for each variable, a count of ranges and then each one's least and greatest value.
///
/// A cost is the objective's value, and "cheaper" means better, whichever its direction. In a trace, the
/// top four bits of a move's row are 1 for `==`, 2 for `<=`, 3 for `>=`, or 0 for a helper variable. The
/// other 28 bits of the row and the column are the variable's tryback_expr, and the value is an int32_t.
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

/// Writes two sizes of workspace for tryback_model_init, in words. With `full` the search never runs
/// out, and runs at full speed. `least` leaves no room for the path, which takes 18 bytes a decision.
///
/// Any size between them works. The search then recomputes what it has no room to remember, and a path
/// that gets too deep ends it with TRYBACK_WORKSPACE_FULL. Generated C adds up its sizes from these:
///
/// #define TRYBACK_MODEL_WORDS TRYBACK_WORDS(43, 140)
/// #define TRYBACK_PATH_WORDS(n) (3 + 9 * (size_t)((n) > 80 ? 2 * (n) - 80 : (n)) / 4)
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

/// Sets up a search for every solution of a model or, if it has an objective, for ever better ones, of
/// which the last is the best. It takes the least flash and RAM, since it has no query and no options.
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

/// tryback_model_init with options. With TRYBACK_MINIMIZE each solution is better than the last,
/// whichever the direction of the objective. Traces are as for tryback_model_start.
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

/// Writes a search with no memory yet, and with steps that suit firmware.
#[inline(never)]
fn place<'a>(
    slot: &'a mut MaybeUninit<ModelSearch<'static>>,
    model: &Model<'static>,
) -> &'a mut ModelSearch<'static> {
    let search = slot.write(ModelSearch::empty(*model));
    search.shorten_steps();
    search
}

/// Writes the value of each variable, in the order of their creation, after TRYBACK_SOLUTION.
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

/// Writes the value of one variable, after TRYBACK_SOLUTION.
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

/// Writes the objective's value, after TRYBACK_SOLUTION. Without one it is TRYBACK_UNSUPPORTED.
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

/// Writes what is left of a variable's domain, after TRYBACK_SOLUTION from a query that only propagates:
/// the least and the greatest value of each range. `capacity` and `length` count those values.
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
