//! Which values of a record are puzzles, in JSON, in XML, and under the header of a table.

/// What the name of a key, attribute or column says about its value.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// It must be a puzzle.
    Puzzle,
    Solution,
    /// It is free text, even if it looks like a puzzle.
    Label,
    /// It is a puzzle if it looks like one.
    Other,
}

impl Role {
    pub fn of(name: &str) -> Self {
        let name = name.trim_end_matches(|c: char| !c.is_alphabetic()).to_lowercase();
        let has = |words: &[&str]| words.iter().any(|word| name.contains(word));
        let labels = ["name", "title", "label", "comment", "note", "descr", "author"];
        match name.trim_end_matches('s') {
            "puzzle" | "quiz" | "quizze" | "grid" | "board" | "sudoku" | "data" => Self::Puzzle,
            "id" | "uuid" => Self::Label,
            _ if has(&["solution", "solved", "answer"]) => Self::Solution,
            _ if has(&labels) => Self::Label,
            _ => Self::Other,
        }
    }
}
