//! The kinds of compiled constraint. Each has one propagator, in the file of the same name.

/// Calls a macro with every kind and its propagator's module.
///
/// The kinds from `Circuit` on are costly, and run only when the others have reached a fixpoint.
/// A change to this list, or to what a kind stores, needs a new [`FORMAT`](super::FORMAT).
macro_rules! for_each_kind {
    ($then:ident) => {
        $then! {
            NotEqual not_equal,
            Linear linear,
            LongLinear long_linear,
            LinearIff linear_iff,
            EqualIff equal_iff,
            Plus plus,
            SmallSum small_sum,
            Count count,
            Member member,
            Lookup lookup,
            Element element,
            Product product,
            Remainder remainder,
            Power power,
            Maximum maximum,
            Distinct distinct,
            WideDistinct wide_distinct,
            Circuit circuit,
            Table table,
            CompactTable compact_table,
            Regular regular,
            SmallRegular small_regular,
            Matching matching,
            Hall hall,
            NoOverlap no_overlap,
            Cumulative cumulative,
        }
    };
}
pub(crate) use for_each_kind;

macro_rules! declare_kinds {
    ($($kind:ident $module:ident,)*) => {
        /// A kind of compiled constraint. Its propagator's module says what it stores.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Kind { $($kind,)* }

        impl Kind {
            /// Every kind, in the order of their numbers.
            pub(crate) const ALL: &[Self] = &[$(Self::$kind,)*];
            pub(crate) const NAMES: &[&str] = &[$(stringify!($module),)*];
        }
    };
}
for_each_kind!(declare_kinds);

impl Kind {
    pub(crate) const fn is_costly(self) -> bool {
        self as u8 >= Self::Circuit as u8
    }
}

/// How a domain has changed. A constraint that waits for one event also wakes at the later ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// It has lost a value.
    Domain,
    /// It has lost its least or its greatest value.
    Bounds,
    /// It has one value left.
    Fixed,
}
