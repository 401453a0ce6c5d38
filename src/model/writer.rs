//! Appends nodes to a [`Spec`] in lent memory, for the Rust and C builders.
//!
//! ```text
//! | nodes -> ... free ... <- operands and numbers of the nodes that are being written |
//! ```
//!
//! A node's operands may be made while it is being written, so they wait on a stack at the far end.
//! When the memory is full the writer goes on counting, so that it can say how much was needed.

use super::spec::{Op, SizeBound, Spec, SpecNode};
use crate::error::narrow;
use crate::{Error, ErrorKind};

pub(crate) struct Writer<'a> {
    words: &'a mut [i32],
    len: usize,
    /// The words on the stack.
    stacked: usize,
    /// The most words that have been in use at once.
    peak: usize,
    nodes: i32,
    compiled: SizeBound,
}

impl<'a> Writer<'a> {
    pub(crate) fn new(words: &'a mut [i32]) -> Self {
        Self { words, len: 0, stacked: 0, peak: 0, nodes: 0, compiled: SizeBound::default() }
    }

    /// Puts an operand or a number on the stack.
    pub(crate) fn push(&mut self, word: i32) {
        self.stacked = self.stacked.saturating_add(1);
        self.peak =
            self.peak.max(self.len.saturating_add(self.stacked).saturating_add(SpecNode::HEADER));
        let (is_full, place) = (self.is_full(), self.words.len().wrapping_sub(self.stacked));
        if !is_full && let Some(slot) = self.words.get_mut(place) {
            *slot = word;
        }
    }

    /// Pushes a name, padded with zeros to whole words, and returns their number.
    pub(crate) fn push_name(&mut self, name: &[u8]) -> usize {
        let (whole, rest) = name.as_chunks();
        let last = core::array::from_fn(|i| rest.get(i).copied().unwrap_or(0));
        let words = whole.iter().chain((!rest.is_empty()).then_some(&last));
        words.map(|&bytes| self.push(i32::from_ne_bytes(bytes))).count()
    }

    /// Makes a node from the top of the stack, and returns its number.
    pub(crate) fn finish(&mut self, op: Op, operands: usize, numbers: usize) -> i32 {
        let (count, start) = (operands.saturating_add(numbers), self.len);
        let top = self.words.len().wrapping_sub(self.stacked);
        self.len = start.saturating_add(SpecNode::HEADER).saturating_add(count);
        self.stacked = self.stacked.saturating_sub(count);
        self.peak = self.peak.max(self.len.saturating_add(self.stacked));
        if !self.is_full() {
            // The stack has them backwards, and never below their new place.
            self.words.get_mut(top..top.wrapping_add(count)).unwrap_or_default().reverse();
            let header = [op as i32, narrow(operands).cast_signed(), narrow(numbers).cast_signed()];
            for i in 0..SpecNode::HEADER + count {
                let word = header
                    .get(i)
                    .or_else(|| self.words.get((top + i).wrapping_sub(SpecNode::HEADER)));
                if let (Some(word), Some(slot)) = (word.copied(), self.words.get_mut(start + i)) {
                    *slot = word;
                }
            }
        }
        self.compiled.add(op, operands, numbers);
        self.nodes = self.nodes.saturating_add(1);
        self.nodes - 1
    }

    const fn is_full(&self) -> bool {
        self.peak > self.words.len()
    }

    /// The words of workspace that the nodes so far need.
    pub(crate) const fn spec_words(&self) -> usize {
        self.peak.div_ceil(2)
    }

    /// The same as [`Spec::compile_words`], even if the nodes have not fitted.
    pub(crate) fn compile_words(&self) -> usize {
        self.compiled.words()
    }

    pub(crate) fn spec(&self) -> Result<Spec<'_>, Error> {
        let template = "the model's nodes need # words of workspace";
        let full = Error::new(ErrorKind::WorkspaceFull, template, [narrow(self.spec_words())]);
        self.words.get(..self.len).filter(|_| !self.is_full()).map(Spec::new).ok_or(full)
    }
}
