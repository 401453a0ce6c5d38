//! Building and compiling a model from C.

use crate::ffi::model::search::tryback_model;
use crate::ffi::opaque::tryback_search;
use crate::ffi::pointers::{copy_out, input, output_one, reserve};
use crate::ffi::status::{status, tryback_status};
use crate::ffi::workspace::{
    DispatchFn, Kind, Stored, WorkspaceBuilder, downcast, downcast_mut, fits, init,
};
use crate::model::writer::Writer;
use crate::model::{Op, Spec, domain::items_mut};
use crate::{Error, ErrorKind};
use core::ffi::c_char;

/// Identifies a variable or an expression in a model: it is the number of the node that defines it.
/// A negative value is a tryback_status.
///
/// You need not check the result of each builder call. After an error, later calls are harmless,
/// and tryback_model_compile reports the first error.
pub type tryback_expr = i32;

struct Builder {
    writer: Writer<'static>,
    /// The first error in a call's arguments.
    error: Option<ErrorKind>,
}

impl Builder {
    /// The model built so far, or the first error.
    fn spec(&self) -> Result<Spec<'_>, Error> {
        self.error.map_or(Ok(()), Err)?;
        self.writer.spec()
    }
}

// SAFETY: no other type has this kind.
unsafe impl Stored for Builder {
    const KIND: Kind = Kind::Model(0);
}

/// Marks a workspace that holds a compiled model.
struct Compiled;

// SAFETY: no other type has this kind.
unsafe impl Stored for Compiled {
    const KIND: Kind = Kind::Model(1);
}

/// Neither a builder nor a compiled model can be run.
const NO_SEARCH: DispatchFn = |_, _, _| Err(ErrorKind::WrongKind);

/// The fixed overhead, in words, of the workspace of a builder or of a compiled model.
pub const TRYBACK_BUILDER_WORDS: usize = 16;

const _: () = assert!(fits::<Builder>(TRYBACK_BUILDER_WORDS));

/// Sets up a builder, which stores a model in its workspace as a list of nodes. A node takes 12
/// bytes, plus 4 for each operand and each number.
///
/// To find the workspace sizes that a model needs, give the builder only TRYBACK_BUILDER_WORDS
/// words, build the whole model, and call tryback_builder_words.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_builder_init(
    space: *mut u64,
    size: usize,
    builder: *mut *mut tryback_search,
) -> tryback_status {
    // SAFETY: the caller promises that the workspace and the output are valid and distinct.
    unsafe {
        init(space, size, builder, |workspace| {
            workspace.emplace(NO_SEARCH, false, |slot, tail| {
                Ok(slot.write(Builder { writer: Writer::new(items_mut(tail)), error: None }))
            })
        })
    }
}

/// The body of every call that makes a node. `write` pushes its words and finishes it.
unsafe fn make(
    builder: *mut tryback_search,
    write: impl FnOnce(&mut Writer) -> Result<i32, ErrorKind>,
) -> tryback_expr {
    status(|| {
        // SAFETY: the caller promises that nothing else uses the builder meanwhile.
        let Builder { writer, error } = unsafe { downcast_mut(builder)? };
        write(writer).inspect_err(|&kind| *error = error.or(Some(kind)))
    })
}

fn node(writer: &mut Writer, op: u32, operands: &[i32], numbers: &[i32]) -> Result<i32, ErrorKind> {
    let op = Op::from_code(op.cast_signed()).ok_or(ErrorKind::OutOfRange)?;
    operands.iter().chain(numbers).for_each(|&word| writer.push(word));
    Ok(writer.finish(op, operands.len(), numbers.len()))
}

/// Adds a node of any kind, and returns it. `op` is one of TRYBACK_OP_*, whose comment explains the
/// operands and the numbers. tryback_int, tryback_constant, tryback_binary, tryback_binary_constant
/// and tryback_require are shorthands for this call.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_node(
    builder: *mut tryback_search,
    op: u32,
    operands: *const tryback_expr,
    operand_count: usize,
    numbers: *const i32,
    number_count: usize,
) -> tryback_expr {
    // SAFETY: the caller promises that both arrays are valid for their lengths, and outside the
    // builder.
    unsafe {
        make(builder, |writer| {
            node(writer, op, input(operands, operand_count)?, input(numbers, number_count)?)
        })
    }
}

/// Adds a variable whose values are `least` to `most`, inclusive. A variable from 0 to 1 can also
/// be used as a condition.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_int(
    builder: *mut tryback_search,
    least: i32,
    most: i32,
) -> tryback_expr {
    // SAFETY: the caller promises that nothing else uses the builder meanwhile.
    unsafe { make(builder, |writer| node(writer, Op::Variable as u32, &[], &[least, most])) }
}

/// Adds a constant.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_constant(
    builder: *mut tryback_search,
    value: i32,
) -> tryback_expr {
    // SAFETY: the caller promises that nothing else uses the builder meanwhile.
    unsafe { make(builder, |writer| node(writer, Op::Constant as u32, &[], &[value])) }
}

/// Adds the expression `a op b`, where `op` is one of TRYBACK_OP_* that takes two operands.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_binary(
    builder: *mut tryback_search,
    a: tryback_expr,
    op: u32,
    b: tryback_expr,
) -> tryback_expr {
    // SAFETY: the caller promises that nothing else uses the builder meanwhile.
    unsafe { make(builder, |writer| node(writer, op, &[a, b], &[])) }
}

/// Adds the expression `a op value`. It is tryback_binary with a constant on the right.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_binary_constant(
    builder: *mut tryback_search,
    a: tryback_expr,
    op: u32,
    value: i32,
) -> tryback_expr {
    // SAFETY: the caller's promise is the same for both calls.
    unsafe { tryback_binary(builder, a, op, tryback_constant(builder, value)) }
}

/// The bytes before a string's NUL. `CStr::from_ptr` would need libc's `strlen`, and the optimiser
/// turns a loop of plain reads into the same call.
unsafe fn c_string<'a>(text: *const c_char) -> &'a [u8] {
    let mut length = 0;
    // SAFETY: the caller promises a string that ends with a NUL, and no read goes past that.
    unsafe {
        while text.add(length).read_volatile() != 0 {
            length += 1;
        }
        core::slice::from_raw_parts(text.cast(), length)
    }
}

/// Adds a constraint: `condition` must hold. Constraints are numbered from 0 in the order of these
/// calls, and error messages refer to them by number. `name` is copied, and may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_require(
    builder: *mut tryback_search,
    condition: tryback_expr,
    name: *const c_char,
) -> tryback_expr {
    // SAFETY: the caller promises that a name ends with a NUL, and is outside the builder.
    unsafe {
        make(builder, |writer| {
            writer.push(condition);
            let words = if name.is_null() { 0 } else { writer.push_name(c_string(name)) };
            Ok(writer.finish(Op::Require, 1, words))
        })
    }
}

/// Reports two workspace sizes, in words, for the model built so far. `own_words` is what the
/// builder needs to store it. `compile_words` is always enough for tryback_model_compile; most
/// models compile in a fraction of that.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_builder_words(
    builder: *const tryback_search,
    own_words: *mut usize,
    compile_words: *mut usize,
) -> tryback_status {
    // SAFETY: the caller promises that the builder and both outputs are valid and distinct.
    status(|| unsafe {
        let writer = &downcast::<Builder>(builder)?.writer;
        let (own_words, compile_words) = (output_one(own_words)?, output_one(compile_words)?);
        *own_words = writer.spec_words().saturating_add(TRYBACK_BUILDER_WORDS);
        *compile_words = writer.compile_words().saturating_add(TRYBACK_BUILDER_WORDS);
        Ok(())
    })
}

/// Copies the nodes of the model built so far, in the form that tryback_model_compile_nodes and
/// tryback_model_conflict_start take. Returns the builder's first error, if it has had one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_builder_nodes(
    builder: *const tryback_search,
    nodes: *mut i32,
    capacity: usize,
    length: *mut usize,
) -> tryback_status {
    // SAFETY: the caller promises that the builder and both outputs are valid and distinct.
    status(|| unsafe {
        let spec = downcast::<Builder>(builder)?.spec().map_err(|error| error.kind())?;
        copy_out(Some(spec.words.iter().copied()), nodes, capacity, length)
    })
}

/// Writes the name of a constraint, or an empty string if it has none. The last three arguments
/// work as they do in tryback_explain.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_builder_name(
    builder: *const tryback_search,
    constraint: u32,
    text: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> tryback_status {
    // SAFETY: the caller promises that the builder and both outputs are valid and distinct.
    status(|| unsafe {
        let spec = downcast::<Builder>(builder)?.writer.spec().map_err(|error| error.kind())?;
        let name = spec.name(constraint).ok_or(ErrorKind::OutOfRange)?;
        let text = reserve(text.cast::<u8>(), capacity, name.len() + 1, length)?;
        text.iter_mut().zip(name.iter().chain(&[0])).for_each(|(place, &byte)| *place = byte);
        Ok(())
    })
}

/// The body of both calls that compile.
unsafe fn compile(
    space: *mut u64,
    size: usize,
    model: *mut tryback_model,
    compile: impl FnOnce(&mut WorkspaceBuilder, &mut tryback_model) -> Result<(), Error>,
) -> tryback_status {
    let mut handle = core::ptr::null_mut();
    // SAFETY: the caller promises that the workspace and the output are valid and distinct.
    unsafe {
        init(space, size, &raw mut handle, |workspace| compile(workspace, output_one(model)?))
    }
}

fn store(
    workspace: &mut WorkspaceBuilder,
    spec: &Spec,
    model: &mut tryback_model,
) -> Result<(), Error> {
    workspace.emplace(NO_SEARCH, false, |slot, tail| {
        *model = tryback_model::new(spec.compile(tail)?);
        Ok(slot.write(Compiled))
    })
}

/// Compiles a builder's model into a second workspace, `space`, and fills in `model`. The builder's
/// workspace is then free to be reused, for example by the search.
///
/// If compiling fails, call tryback_explain on `space` for a message that names the constraint or
/// node.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_model_compile(
    space: *mut u64,
    size: usize,
    builder: *const tryback_search,
    model: *mut tryback_model,
) -> tryback_status {
    // SAFETY: the caller promises that the builder is outside the workspace and the output.
    unsafe {
        compile(space, size, model, |workspace, model| {
            store(workspace, &downcast::<Builder>(builder)?.spec()?, model)
        })
    }
}

/// Compiles a model from an array of `length` integers, without a builder. The array holds the
/// nodes one after another. Each node is: one of TRYBACK_OP_*, the count of operands, the count of
/// numbers, the operands, and the numbers. Nodes are numbered from 0, and an operand is the number
/// of an earlier node.
///
/// `left_out` lists, in increasing order, the numbers of constraints to ignore. Unless `words` is
/// NULL, it receives a workspace size that is always enough, even if this call fails for lack of
/// room. A smaller workspace is often enough, and produces the same model.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_model_compile_nodes(
    space: *mut u64,
    size: usize,
    nodes: *const i32,
    length: usize,
    left_out: *const u32,
    left_out_count: usize,
    words: *mut usize,
    model: *mut tryback_model,
) -> tryback_status {
    // SAFETY: the caller promises that each pointer is valid for its length, and overlaps no other.
    unsafe {
        compile(space, size, model, |workspace, model| {
            let spec =
                Spec { words: input(nodes, length)?, left_out: input(left_out, left_out_count)? };
            if !words.is_null() {
                *output_one(words)? = spec.compile_words().saturating_add(TRYBACK_BUILDER_WORDS);
            }
            store(workspace, &spec, model)
        })
    }
}
