//! Every solver under every option and pair of options. A new solver adds a module here.

mod cross;

mod cover;
mod ip;
mod knight;
mod maze;
mod model;
mod queens;
mod sudoku;

/// The solutions of the cover oracle, in order.
fn sorted(solutions: impl IntoIterator<Item = Vec<u32>>) -> Vec<Vec<u32>> {
    std::collections::BTreeSet::from_iter(solutions).into_iter().collect()
}
