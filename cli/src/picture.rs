//! SVG pictures of boards. One unit is one cell, and the origin is the top left corner.

use crate::save::save;
use anyhow::{Result, ensure};
use std::path::Path;
use svg::node::element::{self, Circle, Pattern, Polyline, Rectangle, Text};
use svg::{Document, Node};
use tryback::Cell;

/// The most cells in a picture. Viewers stall well before this.
const MAX_CELLS: u64 = 1 << 24;

pub const PAPER: &str = "#faf7f0";
pub const SHADE: &str = "#e3dac6";
pub const INK: &str = "#26221c";
pub const ACCENT: &str = "#1d64c2";
pub const START: &str = "#1e8a4c";
pub const END: &str = "#c8372d";

pub struct Picture {
    document: Document,
    rows: u32,
    cols: u32,
}

impl Picture {
    /// A blank board.
    pub fn new(rows: u32, cols: u32) -> Result<Self> {
        let cells = u64::from(rows) * u64::from(cols);
        ensure!(cells <= MAX_CELLS, "a picture holds at most {MAX_CELLS} cells, not {cells}");
        let (width, height) = (f64::from(cols) + 0.5, f64::from(rows) + 0.5);
        let pixels = (1000.0 / width.max(height)).clamp(2.0, 56.0);
        let document = Document::new()
            .set("viewBox", (-0.25, -0.25, width, height))
            .set("width", (width * pixels).round())
            .set("height", (height * pixels).round())
            .set("font-family", "system-ui, sans-serif")
            .set("text-anchor", "middle");
        let mut picture = Self { document, rows, cols };
        picture.fill_board(PAPER);
        Ok(picture)
    }

    /// Shades every other square, as on a chessboard.
    pub fn chequer(&mut self) {
        let squares = element::Path::new().set("d", "M1 0h1v1h-1zM0 1h1v1h-1z").set("fill", SHADE);
        let pattern = Pattern::new().set("id", "chequer").set("patternUnits", "userSpaceOnUse");
        self.document.append(pattern.set("width", 2).set("height", 2).add(squares));
        self.fill_board("url(#chequer)");
    }

    fn fill_board(&mut self, fill: &str) {
        let board = Rectangle::new().set("width", self.cols).set("height", self.rows);
        self.document.append(board.set("fill", fill).set("stroke", INK).set("stroke-width", 0.04));
    }

    /// Strokes SVG path data, for walls and rules.
    pub fn lines(&mut self, data: String, width: f64) {
        let path = element::Path::new().set("d", data).set("fill", "none").set("stroke", INK);
        self.document.append(path.set("stroke-width", width).set("stroke-linecap", "square"));
    }

    /// Joins the centres of cells, and marks the first and the last.
    pub fn route(&mut self, cells: &[Cell], width: f64) {
        let (mut points, mut digits) = (String::new(), itoa::Buffer::new());
        for cell in cells {
            points.extend([digits.format(cell.col), ".5,"]);
            points.extend([digits.format(cell.row), ".5 "]);
        }
        let line = Polyline::new().set("points", points).set("fill", "none");
        let line = line.set("stroke", ACCENT).set("stroke-width", width);
        self.document.append(line.set("stroke-linejoin", "round"));
        for (cell, colour) in [(cells.last(), END), (cells.first(), START)] {
            if let Some(&cell) = cell {
                self.dot(cell, colour);
            }
        }
    }

    /// Strokes SVG path data as a route.
    pub fn curve(&mut self, data: String, width: f64) {
        let path = element::Path::new().set("d", data).set("fill", "none").set("stroke", ACCENT);
        self.document.append(path.set("stroke-width", width).set("stroke-linecap", "round"));
    }

    pub fn dot(&mut self, cell: Cell, colour: &str) {
        let (x, y) = (f64::from(cell.col) + 0.5, f64::from(cell.row) + 0.5);
        let dot = Circle::new().set("cx", x).set("cy", y).set("r", 0.22);
        self.document.append(dot.set("fill", colour));
    }

    /// Writes a symbol in the middle of a cell.
    pub fn symbol(&mut self, cell: Cell, symbol: impl Into<String>, colour: &str) {
        // Renderers mangle fonts under a pixel high, so the text is set large and scaled down.
        let place = format!("translate({}.5 {}.5) scale(.01)", cell.col, cell.row);
        let text = Text::new(symbol).set("transform", place).set("y", 24).set("font-size", 68);
        self.document.append(text.set("fill", colour));
    }

    pub fn to_svg(&self) -> String {
        self.document.to_string()
    }

    pub fn save(&self, path: &Path) -> Result<()> {
        save(path, &self.to_svg())
    }
}
