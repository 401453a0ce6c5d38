//! Knuth's DLX text, with the multiplicities of his DLX3 and the costs of his DLX5.
//!
//! ```text
//! | A comment. The first other line has the primary items, a bar, and the secondary items.
//! early late 1:2|ann | van
//! | Each later line is an option. This one gives the van a colour, and costs 7.
//! early ann van:north |7
//! ```

mod syntax;

use super::fields::quoted;
use crate::input;
use anyhow::{Context, Result, anyhow, ensure};
use foldhash::{HashMap, HashMapExt, fast::RandomState};
use indexmap::IndexSet;
use std::{borrow::Cow, cell::OnceCell, fmt::Write, path::Path};
use syntax::Syntax;
use tryback::cover::Spec;

/// The maximum number of items in a file.
const MAX_ITEMS: usize = 1_000_000;
/// The maximum total number of words in the options of a file.
const MAX_WORDS: usize = 10_000_000;
/// The number of lines whose items are looked up together.
const BATCH: usize = 256;

/// The problem in a file, with the names that the file uses.
#[derive(Default)]
pub struct Dlx {
    names: Strings,
    counts: Vec<[u32; 2]>,
    items: Vec<u32>,
    colours: Vec<u32>,
    ends: Vec<u32>,
    costs: Vec<u32>,
    /// The text of each option, with its spacing and letter case normalised.
    options: Strings,
    /// What the reader has skipped or assumed.
    pub warnings: Vec<String>,
}

/// Strings that are stored end to end in one buffer.
#[derive(Default)]
struct Strings {
    text: String,
    ends: Vec<u32>,
}

impl Strings {
    /// Makes a string of what has been added to the text.
    fn end(&mut self) {
        self.ends.push(self.text.len() as u32);
    }

    #[inline]
    fn get(&self, index: usize) -> &str {
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.text[start as usize..self.ends[index] as usize]
    }
}

impl Dlx {
    /// Reads the problem in a file or on standard input, and prints any warnings.
    pub fn load(file: Option<&Path>) -> Result<Self> {
        Self::parse(&input::read(file)?).inspect(|dlx| super::warn(&dlx.warnings, 0))
    }

    /// Reads a whole file. An error names its line.
    pub fn parse(text: &str) -> Result<Self> {
        ensure!(!text.contains('\0'), "this is not a text file");
        let mut lines = (1..).zip(text.split(['\n']));
        let is_items = |&(_, line): &(usize, &str)| Syntax::Mixed.is_data(line);
        let (item_line, items) = lines.find(is_items).context("there is no line of items")?;

        // Counting is much quicker than reading, so a file past the limits is refused at once.
        let syntaxes = Syntax::candidates(items);
        let names = syntaxes[0].words(items).filter(|&it| it != "|").take(MAX_ITEMS + 1).count();
        ensure!(names <= MAX_ITEMS, "there are more than {MAX_ITEMS} items");
        let options = lines.clone().filter(|(_, line)| syntaxes[0].is_data(line));
        let mut uses = options.flat_map(|(_, line)| syntaxes[0].words(line));
        let fits = text.len() / 2 <= MAX_WORDS || uses.nth(MAX_WORDS).is_none();
        ensure!(fits, "the options have more than {MAX_WORDS} words");

        // If no syntax fits, the error is that of the one that has read the most options.
        let (mut failures, mut warning) = (Vec::new(), None);
        for syntax in syntaxes {
            let numbers = IndexSet::with_capacity_and_hasher(names, RandomState::default());
            let mut reader = Reader { syntax, item_line, numbers, ..Reader::default() };
            let Err(error) = reader.read(items, lines.clone()) else {
                reader.dlx.warnings.extend(warning);
                return Ok(reader.dlx);
            };
            let is_table = matches!(syntax, Syntax::Fields(_)) && !reader.latest.is_empty();
            if is_table && reader.dlx.names.text.contains(' ') {
                warning = Some(format!("names are split at spaces, or else {error:#}"));
            }
            failures.push(((reader.dlx.ends.len(), is_table), error));
        }
        Err(failures.into_iter().max_by_key(|it| it.0).expect("some syntax has been tried").1)
    }

    /// The problem as the solver takes it.
    pub fn spec(&self) -> Spec<'_> {
        Spec {
            primary: self.counts.len() as u32,
            secondary: (self.names.ends.len() - self.counts.len()) as u32,
            items: &self.items,
            ends: &self.ends,
            colours: &self.colours,
            counts: &self.counts,
            costs: &self.costs,
        }
    }

    /// The name of an item.
    pub fn item(&self, item: usize) -> &str {
        self.names.get(item)
    }

    /// The line of an option.
    pub fn option(&self, option: usize) -> &str {
        self.options.get(option)
    }
}

type Lines<'a> = std::iter::Zip<std::ops::RangeFrom<usize>, std::str::Split<'a, [char; 1]>>;

#[derive(Default)]
struct Reader<'a> {
    dlx: Dlx,
    syntax: Syntax,
    item_line: usize,
    numbers: IndexSet<&'a str, RandomState>,
    /// The items by their names in lower case, or `None` where that is ambiguous.
    any_case: OnceCell<HashMap<String, Option<usize>>>,
    /// Each item numbers its own colours, since few and low numbers suit the bit set method.
    palettes: HashMap<usize, HashMap<Cow<'a, str>, u32>>,
    /// The latest option that has used each item.
    latest: Vec<u32>,
}

impl<'a> Reader<'a> {
    fn read(&mut self, items: &'a str, lines: Lines<'a>) -> Result<()> {
        let (syntax, item_line) = (self.syntax, self.item_line);
        let declared = self.declare(items);
        declared.map_err(|error| anyhow!("line {item_line}: {error:#}; {}", self.title_hint()))?;
        let mut options = lines.clone().filter(|(_, line)| syntax.is_data(line)).peekable();
        while options.peek().is_some() {
            self.add_options(options.by_ref().take(BATCH))?;
        }
        let comments = lines.filter(|(_, line)| !syntax.is_data(line));
        let like_options = Vec::from_iter(comments.filter(|it| self.is_option_after_cost(it.1)));
        let dlx = &mut self.dlx;
        if let (Some((first, _)), count) = (like_options.first(), like_options.len()) {
            let rule = format!("line {first}: a line that begins with | is a comment");
            let advice = "write a cost after the items";
            dlx.warnings.push(format!("{rule}, but {count} of them look like options; {advice}"));
        }
        for (list, len) in [(&mut dlx.colours, dlx.items.len()), (&mut dlx.costs, dlx.ends.len())] {
            list.resize(if list.is_empty() { 0 } else { len }, 0);
        }
        Ok(())
    }

    /// Whether a comment would be an option if its cost did not come first.
    fn is_option_after_cost(&self, line: &str) -> bool {
        let mut words = self.syntax.words(line).peekable();
        let cost = words.next().and_then(|word| word.strip_prefix('|')?.parse::<u32>().ok());
        let is_item = |word: &str| self.item_named(word.split(':').next().unwrap_or(word)).is_ok();
        cost.is_some() && words.peek().is_some() && words.all(is_item)
    }

    fn declare(&mut self, line: &'a str) -> Result<()> {
        let mut primary = true;
        for word in self.syntax.words(line) {
            ensure!(primary || !word.starts_with('|'), "the line of items has a second bar");
            primary &= !word.starts_with('|');
            let word = word.strip_prefix('|').unwrap_or(word).trim_start();
            if word.is_empty() {
                continue;
            }
            let (count, name) = word.split_once('|').map_or((None, word), |(c, n)| (Some(c), n));
            if primary {
                let count = count.map_or(Ok([1, 1]), multiplicity).with_context(|| quoted(word))?;
                self.dlx.counts.push(count);
            } else {
                ensure!(count.is_none(), "{}: only a primary item has a count", quoted(word));
            }
            let is_name = !name.is_empty() && !name.contains([':', '|']);
            ensure!(is_name, "{} is not a valid name for an item", quoted(word));
            ensure_decoded(name)?;
            ensure!(self.numbers.insert(name), "the item {} is repeated", quoted(name));
            self.dlx.names.text.push_str(name);
            self.dlx.names.end();
        }
        self.latest = vec![u32::MAX; self.numbers.len()];
        Ok(())
    }

    /// Looks up all the words first. In a loop of their own, lookups that miss the cache overlap.
    fn add_options(&mut self, lines: impl Iterator<Item = (usize, &'a str)>) -> Result<()> {
        let (mut all, mut spans) = (Vec::new(), Vec::new());
        for (number, line) in lines {
            let start = all.len();
            all.extend(self.syntax.words(line).map(|word| (word, None)));
            spans.push((number, start..all.len()));
        }
        all.iter_mut().for_each(|(word, item)| *item = self.numbers.get_index_of(*word));
        spans.into_iter().try_for_each(|(number, span)| {
            self.add_option(&all[span]).with_context(|| format!("line {number}"))
        })
    }

    /// Each word comes with its item, if it is just the name of one.
    fn add_option(&mut self, words: &[(&'a str, Option<usize>)]) -> Result<()> {
        let mut cost = None;
        for &(word, known) in words {
            let Some(amount) = word.strip_prefix('|') else {
                self.add_use(word, known)?;
                continue;
            };
            let sum = amount.parse().ok().and_then(|n: u32| n.checked_add(cost.unwrap_or(0)));
            let advice = "write a cost as |7, with a whole number from 0 to 4294967295";
            cost = Some(sum.with_context(|| format!("{}: {advice}", quoted(word)))?);
        }
        let dlx = &mut self.dlx;
        match cost {
            Some(cost) => {
                write!(dlx.options.text, "|{cost}")?;
                put(&mut dlx.costs, dlx.ends.len(), cost);
            }
            None => drop(dlx.options.text.pop()),
        }
        dlx.options.end();
        dlx.ends.push(dlx.items.len() as u32);
        Ok(())
    }

    fn add_use(&mut self, word: &'a str, known: Option<usize>) -> Result<()> {
        let colon = word.bytes().position(|byte| byte == b':');
        let (name, colour) = word.split_at(colon.unwrap_or(word.len()));
        let item = known.map_or_else(|| self.item_named(name), Ok)?;
        let (option, dlx) = (self.dlx.ends.len() as u32, &mut self.dlx);
        let fresh = std::mem::replace(&mut self.latest[item], option) != option;
        ensure!(fresh, "the item {} is repeated", quoted(name));
        if let Some(colour) = colour.strip_prefix(':') {
            ensure!(!colour.is_empty(), "{} lacks its colour", quoted(word));
            let is_secondary = item >= dlx.counts.len();
            ensure!(is_secondary, "the item {} is primary, and cannot have a colour", quoted(name));
            ensure_decoded(colour)?;
            let palette = self.palettes.entry(item).or_default();
            // Case does not matter in a word. Knuth's programs write codes such as `a` and `A`.
            let is_word = colour.chars().nth(2).is_some();
            let is_folded = is_word && colour.contains(char::is_uppercase);
            let key = if is_folded { colour.to_lowercase().into() } else { Cow::from(colour) };
            if !is_word && dlx.warnings.is_empty() && !palette.contains_key(&key) {
                let others = palette.keys().filter(|other| other.eq_ignore_ascii_case(colour));
                let warn = |it| format!("{it:?} and {colour:?} are different colours of {name:?}");
                dlx.warnings.extend(others.map(warn));
            }
            let next = palette.len() as u32 + 1;
            put(&mut dlx.colours, dlx.items.len(), *palette.entry(key).or_insert(next));
        }
        dlx.items.push(item as u32);
        let (name, text) = (dlx.names.get(item), &mut dlx.options.text);
        match word.contains(char::is_whitespace) {
            true => write!(text, "\"{name}{colour}\" ")?,
            false => text.extend([name, colour, " "]),
        }
        Ok(())
    }

    /// Letter case matters only where it tells items apart.
    fn item_named(&self, name: &str) -> Result<usize> {
        if let Some(item) = self.numbers.get_index_of(name) {
            return Ok(item);
        }
        let any_case = self.any_case.get_or_init(|| {
            let mut items = HashMap::new();
            for (item, name) in (0..).zip(&self.numbers) {
                items.entry(folded(name)).and_modify(|i| *i = None).or_insert(Some(item));
            }
            items
        });
        any_case.get(&folded(name)).copied().flatten().with_context(|| match self.dlx.ends[..] {
            [] => format!("unknown item {}; {}", quoted(name), self.title_hint()),
            _ => format!("unknown item {}", quoted(name)),
        })
    }

    fn title_hint(&self) -> String {
        format!("line {} lists the items, so if it is a title, start it with |", self.item_line)
    }
}

/// A name in lower case, with one plain space between its words.
fn folded(name: &str) -> String {
    Vec::from_iter(name.split_whitespace()).join(" ").to_lowercase()
}

/// Adds a value at an index, after zeros. A list to which nothing is added takes no memory.
fn put(list: &mut Vec<u32>, index: usize, value: u32) {
    list.resize(index, 0);
    list.push(value);
}

/// Refuses a name that has lost a letter in decoding, since two names could then pass for one.
fn ensure_decoded(name: &str) -> Result<()> {
    let whole = !name.contains(char::REPLACEMENT_CHARACTER);
    ensure!(whole, "{} is not UTF-8; save the file as UTF-8 or Unicode text", quoted(name));
    Ok(())
}

/// Reads the `2` of `2|x`, or the `2:3` of `2:3|x`.
fn multiplicity(text: &str) -> Result<[u32; 2]> {
    let (min, max) = text.split_once(':').or(text.split_once("..")).unwrap_or((text, text));
    let advice = "write a count as 2|x or 2:3|x, and the bar before secondary items on its own";
    let (min, max) = min.parse().ok().zip(max.parse().ok()).context(advice)?;
    ensure!(min <= max, "the minimum count is above the maximum");
    Ok([min, max])
}
