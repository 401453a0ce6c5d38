//! Stating and compiling a model from C.

use crate::ffi::model::search::tryback_model;
use crate::ffi::opaque::tryback_search;
use crate::ffi::pointers::{input, output_one};
use crate::ffi::status::{status, tryback_status};
use crate::ffi::workspace::{
    DispatchFn, Kind, Stored, WorkspaceBuilder, downcast, downcast_mut, fits, init,
};
use crate::model::writer::Writer;
use crate::model::{Op, Spec, domain::items_mut};
use crate::{Error, ErrorKind};
use core::ffi::c_char;

/// A variable or an expression: the number of its node, or if negative a tryback_status.
///
/// The builder's calls need no checks. After an error the others do no harm, and
/// tryback_model_compile reports it.
pub type tryback_expr = i32;

struct Builder {
    writer: Writer<'static>,
    /// The first error in a call's arguments.
    error: Option<ErrorKind>,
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

/// The words of a builder's or a compiled model's workspace that come before its own.
pub const TRYBACK_BUILDER_WORDS: usize = 16;

const _: () = assert!(fits::<Builder>(TRYBACK_BUILDER_WORDS));

/// Sets up a builder, which writes a model's nodes into its workspace. A node takes 12 bytes, and 4
/// for each operand and number. To learn the sizes, state the model in TRYBACK_BUILDER_WORDS words,
/// and call tryback_builder_words.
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

/// Makes a node of any kind: `op` is one of TRYBACK_OP_*, which says what its operands and numbers
/// mean. The calls below are shorthands for this one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_node(
    builder: *mut tryback_search,
    op: u32,
    operands: *const tryback_expr,
    operand_count: usize,
    numbers: *const i32,
    number_count: usize,
) -> tryback_expr {
    // SAFETY: the caller promises that both arrays are valid for their lengths, and outside the builder.
    unsafe {
        make(builder, |writer| {
            node(writer, op, input(operands, operand_count)?, input(numbers, number_count)?)
        })
    }
}

/// Makes a variable with the values from `least` to `most`. One from 0 to 1 is also a condition.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_int(
    builder: *mut tryback_search,
    least: i32,
    most: i32,
) -> tryback_expr {
    // SAFETY: the caller promises that nothing else uses the builder meanwhile.
    unsafe { make(builder, |writer| node(writer, Op::Variable as u32, &[], &[least, most])) }
}

/// Makes a constant.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tryback_constant(
    builder: *mut tryback_search,
    value: i32,
) -> tryback_expr {
    // SAFETY: the caller promises that nothing else uses the builder meanwhile.
    unsafe { make(builder, |writer| node(writer, Op::Constant as u32, &[], &[value])) }
}

/// Makes `a op b`, for one of TRYBACK_OP_* that takes two operands.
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

/// Makes `a op value`, like tryback_binary with a constant.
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

/// The bytes before a string's NUL. `CStr::from_ptr` would need libc's `strlen`, and the optimiser turns
/// a loop of plain reads into the same call.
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

/// Adds a constraint: `condition` must hold. Constraints are numbered from 0, and errors name them by
/// that number. `name` may be NULL.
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

/// Writes the words of workspace that the builder needs for the nodes so far, and the words that are
/// certain to be enough to compile them. Most models compile in a fraction of those.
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

/// Writes the name of a constraint, which is empty if it has none, in the form of tryback_explain.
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
        let text =
            crate::ffi::pointers::reserve(text.cast::<u8>(), capacity, name.len() + 1, length)?;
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

/// Compiles a builder's model into another workspace, and describes it in `model`. The builder's
/// workspace is then free, for a search for example. If it fails, tryback_explain on `space` names the
/// constraint or the node.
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
            let Builder { writer, error } = downcast(builder)?;
            error.map_or(Ok(()), Err)?;
            store(workspace, &writer.spec()?, model)
        })
    }
}

/// Compiles a model that is given whole, as `length` numbers. Each node is one of TRYBACK_OP_*, its
/// count of operands, its count of numbers, the operands, and the numbers. Nodes are numbered from 0,
/// and an operand is the number of an earlier node.
///
/// `left_out` lists constraints to leave out, in increasing order. `words` may be NULL, and gets a size
/// of workspace that is certain to be enough, even if this call fails for lack of room. Less is often
/// enough, and gives the same model.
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
