//! The orders in which a search can try variables and values.

/// Which of the unfixed variables to branch on. Ties go to the one that is listed first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum VariableOrder {
    /// dom/wdeg: the fewest values for each failure that its constraints have had. A search that
    /// begins with this order also restarts.
    #[default]
    Weighted,
    /// The first in the list.
    Input,
    /// The one with the fewest values, also called first-fail.
    FewestValues,
    /// The one with the most values.
    MostValues,
    /// The one with the smallest value.
    Smallest,
    /// The one with the largest value.
    Largest,
}

/// Which of a variable's values to try first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ValueOrder {
    /// The solver's choice: the value in the best solution so far, or else the least. This is the
    /// only order that a seed varies.
    #[default]
    Any,
    /// The least.
    Min,
    /// The greatest.
    Max,
    /// The lower half.
    LowerHalf,
    /// The upper half.
    UpperHalf,
    /// The middle one.
    Median,
}

impl VariableOrder {
    /// The order with this number, counting from 0 as they are declared.
    pub fn from_code(code: u32) -> Option<Self> {
        use VariableOrder::*;
        [Weighted, Input, FewestValues, MostValues, Smallest, Largest].get(code as usize).copied()
    }
}

impl ValueOrder {
    /// The order with this number, counting from 0 as they are declared.
    pub fn from_code(code: u32) -> Option<Self> {
        use ValueOrder::*;
        [Any, Min, Max, LowerHalf, UpperHalf, Median].get(code as usize).copied()
    }
}
