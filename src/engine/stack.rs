//! The stack that holds the moves on the current path.

use crate::ErrorKind;
use heapless::VecView;

/// A move on the current path, and the choice point to return to when it is undone.
#[derive(Clone, Copy, Debug)]
pub struct StackEntry<F, M> {
    /// The choice point, without this move.
    pub frame: F,
    /// The move.
    pub mv: M,
}

/// A stack of entries.
///
/// The implementations hold any item that converts to and from a [`StackEntry`], so a problem can
/// pack its entry into a byte.
pub trait Stack<F, M> {
    /// Adds an entry, if there is room.
    fn push(&mut self, entry: StackEntry<F, M>) -> Result<(), ErrorKind>;
    /// Removes the newest entry.
    fn pop(&mut self) -> Option<StackEntry<F, M>>;
}

impl<F, M, T: From<StackEntry<F, M>> + Into<StackEntry<F, M>>> Stack<F, M> for VecView<T> {
    #[inline(always)]
    fn push(&mut self, entry: StackEntry<F, M>) -> Result<(), ErrorKind> {
        VecView::push(self, entry.into()).map_err(|_| ErrorKind::WorkspaceFull)
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<StackEntry<F, M>> {
        VecView::pop(self).map(T::into)
    }
}
