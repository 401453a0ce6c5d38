//! A macro for solvers that wrap a search on the engine in a type of their own.

/// Implements `Search` and `Backtrack` for a type by passing each call to one of its fields.
macro_rules! wraps_search {
    (impl[$($generics:tt)*] $outer:ty => $field:tt, Move = $move:ty) => {
        impl<$($generics)*> $crate::Search for $outer {
            fn run(&mut self, budget: u32) -> Result<$crate::Outcome, $crate::ErrorKind> {
                $crate::Search::run(&mut self.$field, budget)
            }

            fn stats(&self) -> $crate::Stats {
                $crate::Search::stats(&self.$field)
            }
        }

        impl<$($generics)*> $crate::engine::Backtrack for $outer {
            type Move = $move;

            fn run_with(
                &mut self,
                driver: &mut impl $crate::engine::Driver<$move>,
                budget: u32,
            ) -> Result<$crate::Outcome, $crate::ErrorKind> {
                $crate::engine::Backtrack::run_with(&mut self.$field, driver, budget)
            }
        }
    };
}
pub(crate) use wraps_search;
