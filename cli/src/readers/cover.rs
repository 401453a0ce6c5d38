//! Knuth's DLX text, with the multiplicities of his DLX3 and the costs of his DLX5.
//!
//! ```text
//! | A comment. The first other line has the primary items, a bar, and the secondary items.
//! early late 1:2|ann | van
//! | Each later line is an option. This one gives the van a colour, and costs 7.
//! early ann van:north |7
//! ```

use anyhow::{Context, Result, anyhow, ensure};
use foldhash::{HashMap, HashMapExt, fast::RandomState};
use indexmap::IndexSet;
use std::cell::OnceCell;
use std::fmt::Write;
use tryback::cover::Spec;

/// The most items of a file.
const MAX_ITEMS: usize = 1_000_000;
/// The most words in all the options of a file together.
const MAX_WORDS: usize = 10_000_000;
/// The lines whose items are looked up together.
const BATCH: usize = 256;

/// The problem in a file, and its own words for it.
#[derive(Default)]
pub struct Dlx {
    names: Strings,
    counts: Vec<[u32; 2]>,
    items: Vec<u32>,
    colours: Vec<u32>,
    ends: Vec<u32>,
    costs: Vec<u32>,
    /// The options as a clean file would have them.
    options: Strings,
}

/// Strings that lie one after another.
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
    /// Reads the problem in a file or on standard input.
    pub fn load(file: Option<&std::path::Path>) -> Result<Self> {
        Self::parse(&crate::input::read(file)?)
    }

    /// Reads a whole file. An error names its line.
    pub fn parse(text: &str) -> Result<Self> {
        ensure!(!text.contains('\0'), "this is not a text file");
        let ending = if text.contains('\n') { '\n' } else { '\r' };
        let mut lines = (1..).zip(text.split([ending])).filter(|(_, line)| !is_remark(line));
        let (item_line, items): (usize, _) = lines.next().context("there is no line of items")?;
        let is_table = is_table(items);

        // Counting is much quicker than reading, so a file past the limits is refused at once.
        let names = words(items, is_table).filter(|&word| word != "|").take(MAX_ITEMS + 1).count();
        ensure!(names <= MAX_ITEMS, "there are more than {MAX_ITEMS} items");
        let mut uses = lines.clone().flat_map(|(_, line)| words(line, is_table));
        let fits = text.len() / 2 <= MAX_WORDS || uses.nth(MAX_WORDS).is_none();
        ensure!(fits, "the options have more than {MAX_WORDS} words");

        if items.contains(char::REPLACEMENT_CHARACTER) {
            words(items, is_table)
                .try_for_each(ensure_decoded)
                .context(format!("line {item_line}"))?;
        }
        let numbers = IndexSet::with_capacity_and_hasher(names, RandomState::default());
        let mut reader = Reader { is_table, item_line, numbers, ..Reader::default() };
        let declared = reader.declare(items);
        declared
            .map_err(|error| anyhow!("line {item_line}: {error:#}; {}", reader.title_hint()))?;
        while let batch @ [_, ..] = &Vec::from_iter(lines.by_ref().take(BATCH))[..] {
            reader.add_options(batch)?;
        }
        let mut dlx = reader.dlx;
        for (list, len) in [(&mut dlx.colours, dlx.items.len()), (&mut dlx.costs, dlx.ends.len())] {
            list.resize(if list.is_empty() { 0 } else { len }, 0);
        }
        Ok(dlx)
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

#[derive(Default)]
struct Reader<'a> {
    dlx: Dlx,
    is_table: bool,
    item_line: usize,
    numbers: IndexSet<&'a str, RandomState>,
    /// The items by their names in lower case, or `None` where that is ambiguous.
    any_case: OnceCell<HashMap<String, Option<u32>>>,
    /// Each item numbers its own colours, since few and low numbers suit the bit set method.
    palettes: HashMap<u32, HashMap<&'a str, u32>>,
    /// The latest option that has used each item.
    latest: Vec<u32>,
}

impl<'a> Reader<'a> {
    fn declare(&mut self, line: &'a str) -> Result<()> {
        let mut primary = true;
        for word in words(line, self.is_table) {
            if word == "|" {
                ensure!(primary, "the line of items has a second bar");
                primary = false;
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
            ensure!(is_name, "{} is no name for an item", quoted(word));
            let fresh = self.numbers.insert(name);
            ensure!(fresh, "the item {} is repeated", quoted(name));
            self.dlx.names.text.push_str(name);
            self.dlx.names.end();
        }
        self.latest = vec![u32::MAX; self.numbers.len()];
        Ok(())
    }

    /// Looks up all the words first. In a loop of their own, lookups that miss the cache overlap.
    fn add_options(&mut self, lines: &[(usize, &'a str)]) -> Result<()> {
        let (mut all, mut spans) = (Vec::new(), Vec::new());
        for &(number, line) in lines {
            let start = all.len();
            all.extend(words(line, self.is_table).map(|word| (word, None)));
            spans.push((number, start..all.len()));
        }
        for (word, item) in &mut all {
            *item = self.number(word);
        }
        spans.into_iter().try_for_each(|(number, span)| {
            self.add_option(&all[span]).with_context(|| format!("line {number}"))
        })
    }

    /// Each word comes with its item, if it is just the name of one.
    fn add_option(&mut self, words: &[(&'a str, Option<u32>)]) -> Result<()> {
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

    fn add_use(&mut self, word: &'a str, known: Option<u32>) -> Result<()> {
        let colon = word.bytes().position(|byte| byte == b':');
        let (name, colour) = word.split_at(colon.unwrap_or(word.len()));
        let item = known.map_or_else(|| self.item_named(name), Ok)?;
        let (option, dlx) = (self.dlx.ends.len() as u32, &mut self.dlx);
        let fresh = std::mem::replace(&mut self.latest[item as usize], option) != option;
        ensure!(fresh, "the item {} is repeated", quoted(name));
        if let Some(colour) = colour.strip_prefix(':') {
            ensure!(!colour.is_empty(), "{} lacks its colour", quoted(word));
            let is_secondary = item as usize >= dlx.counts.len();
            ensure!(is_secondary, "the item {} is primary, and cannot have a colour", quoted(name));
            ensure_decoded(colour)?;
            let palette = self.palettes.entry(item).or_default();
            let next = palette.len() as u32 + 1;
            put(&mut dlx.colours, dlx.items.len(), *palette.entry(colour).or_insert(next));
        }
        dlx.items.push(item);
        let (name, text) = (dlx.names.get(item as usize), &mut dlx.options.text);
        if word.contains(char::is_whitespace) {
            write!(text, "\"{name}{colour}\"")?;
        } else {
            text.push_str(name);
            text.push_str(colour);
        }
        text.push(' ');
        Ok(())
    }

    fn number(&self, name: &str) -> Option<u32> {
        self.numbers.get_index_of(name).map(|item| item as u32)
    }

    /// Letter case matters only where it tells items apart.
    fn item_named(&self, name: &str) -> Result<u32> {
        if let Some(item) = self.number(name) {
            return Ok(item);
        }
        let any_case = self.any_case.get_or_init(|| {
            let mut items = HashMap::new();
            for (item, name) in (0..).zip(&self.numbers) {
                items.entry(name.to_lowercase()).and_modify(|i| *i = None).or_insert(Some(item));
            }
            items
        });
        any_case.get(&name.to_lowercase()).copied().flatten().with_context(|| {
            let unknown = format!("unknown item {}", quoted(name));
            if self.dlx.ends.is_empty() {
                format!("{unknown}; {}", self.title_hint())
            } else {
                unknown
            }
        })
    }

    fn title_hint(&self) -> String {
        format!("line {} lists the items, so if it is a title, start it with |", self.item_line)
    }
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
    ensure!(min <= max, "the least count is above the greatest");
    Ok([min, max])
}

/// What a spreadsheet puts between cells, other than a tab.
const SEPARATORS: [char; 2] = [',', ';'];

/// Whether a line is empty, a comment, or Excel's note of its separator.
fn is_remark(line: &str) -> bool {
    let is_plain =
        line.starts_with(|c: char| c.is_ascii_alphanumeric()) && !line.starts_with("sep=");
    !is_plain && words(line, true).next().is_none_or(|word| word.starts_with('|') || word == "sep=")
}

/// Whether separators part the words of a file. With spaces between the items, as in `0,0 0,1`, a
/// separator inside a name is part of it.
fn is_table(item_line: &str) -> bool {
    if !SEPARATORS.iter().any(|&separator| item_line.contains(separator)) {
        return true;
    }
    let words = || words(item_line, false);
    let has_spaces = words().zip(words().skip(1)).any(|(one, next)| one != "|" && next != "|");
    let has_quoted_cells = ["\",", ",\"", "\";", ";\""].iter().any(|gap| item_line.contains(gap));
    !has_spaces || has_quoted_cells || words().all(|word| !word.contains(SEPARATORS))
}

/// The words of a line. Double quotes hold one together, and separators around one are dropped.
fn words(mut rest: &str, is_table: bool) -> impl Iterator<Item = &str> {
    let is_gap = |c: char| c.is_whitespace() || SEPARATORS.contains(&c);
    let next = move || {
        rest = Some(rest.trim_start_matches(is_gap)).filter(|rest| !rest.is_empty())?;
        if let Some((word, after)) = rest.strip_prefix('"').and_then(|rest| rest.split_once('"')) {
            rest = after;
            return Some(word.trim());
        }
        let end = rest.find(|c: char| if is_table { is_gap(c) } else { c.is_whitespace() });
        let word;
        (word, rest) = rest.split_at(end.unwrap_or(rest.len()));
        Some(word.trim_end_matches(SEPARATORS))
    };
    std::iter::from_fn(next).filter(|word| !word.is_empty())
}

/// A word for a message, cut short if it is long.
fn quoted(word: &str) -> String {
    match word.char_indices().nth(60) {
        Some((end, _)) => format!("{:?}...", &word[..end]),
        None => format!("{word:?}"),
    }
}
