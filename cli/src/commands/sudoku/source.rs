//! Where the puzzles come from: a file, standard input, or the argument itself.

use crate::input;
use crate::readers::{self, sudoku::Puzzle, sudoku::Puzzles, sudoku::Reader};
use anyhow::{Context, Result, bail};
use std::io::{self, Cursor, IsTerminal, Read};
use std::path::{Path, PathBuf};
use tryback::sudoku::Symbols;

#[derive(clap::Args)]
pub struct Input {
    /// A file of puzzles, or the text of one puzzle [default: standard input]
    #[arg(value_name = "FILE | PUZZLE")]
    input: Option<PathBuf>,
}

pub struct Source {
    reader: Reader,
    name: String,
    /// The length of a file.
    pub bytes: Option<u64>,
    /// Whether a person is typing the puzzles.
    pub typed: bool,
    /// How many have been read.
    pub count: u64,
    /// How many warnings the reader has had.
    warnings: usize,
}

impl Input {
    pub fn open(&self) -> Result<Source> {
        let path = input::file(self.input.as_deref());
        let (bytes, name, length): (Box<dyn Read + Send>, _, _) = match path.and_then(written_out) {
            Some(text) => (Box::new(Cursor::new(text.to_owned())), "the argument".into(), Some(0)),
            None => {
                let file = path.unwrap_or(Path::new("/dev/stdin")).metadata().ok();
                let length = file.filter(|file| file.is_file()).map(|file| file.len());
                (input::open(path)?, input::name(path), length)
            }
        };
        let (live, typed) = (length.is_none(), path.is_none() && io::stdin().is_terminal());
        let reader = Reader::new(bytes, live);
        Ok(Source { reader, name, bytes: length, typed, count: 0, warnings: 0 })
    }
}

/// The only grid of a file or an argument. Its digits may clash.
pub fn one_grid(argument: PathBuf) -> Result<(Vec<u8>, Symbols)> {
    let (mut source, mut puzzles) = (Input { input: Some(argument) }.open()?, Puzzles::default());
    while source.count < 2 && source.read(&mut puzzles, 1)? {}
    match puzzles.iter().collect::<Vec<_>>()[..] {
        [Puzzle { cells: Ok(grid), symbols, .. }] => Ok((grid.to_vec(), symbols)),
        [Puzzle { line, cells: Err(cause), .. }, ..] => {
            bail!("{}, line {line}: {cause}", source.name)
        }
        _ => bail!("{} holds more than one grid", source.name),
    }
}

/// The argument as a puzzle, if it names no file and is more like a puzzle than a file's name.
fn written_out(argument: &Path) -> Option<&str> {
    let text = argument.to_str().filter(|_| !argument.exists())?;
    let cells = text.chars().filter(|c| c.is_ascii_digit() || ".,_*-".contains(*c)).count();
    let extension = argument.extension().and_then(|extension| extension.to_str());
    let named =
        extension.is_some_and(|end| end.len() < 12 && end.contains(|c| matches!(c, 'h'..='z')));
    (cells * 3 > text.len() && (!named || text.len() > 80)).then_some(text)
}

impl Source {
    /// Adds up to `most` puzzles, and returns whether more may follow. An input with none is an error.
    pub fn read(&mut self, puzzles: &mut Puzzles, most: usize) -> Result<bool> {
        let before = puzzles.len();
        let more = self.reader.read(puzzles, most);
        self.count += (puzzles.len() - before) as u64;
        let warnings = self.reader.take_warnings();
        readers::warn(&warnings, self.warnings);
        self.warnings += warnings.len();
        let more = more.with_context(|| format!("cannot read {}", self.name))?;
        if !more && self.count == 0 {
            bail!("there is no puzzle in {}", self.name);
        }
        Ok(more)
    }

    /// Like [`read`](Self::read), but waits until it is clear whether there is just one puzzle.
    pub fn read_several(&mut self, puzzles: &mut Puzzles, most: usize) -> Result<bool> {
        while self.read(puzzles, most)? {
            if self.count > 1 || self.typed {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// How many bytes have been read.
    pub fn position(&self) -> u64 {
        self.reader.position()
    }
}
