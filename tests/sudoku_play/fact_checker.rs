//! Checks a hint's facts and its sentence against the player's position, using only the rules.

use crate::referee::{Pick, Position};
use std::collections::BTreeSet;
use tryback::sudoku::Symbols;
use tryback::sudoku::play::{Action, Candidate, Fact, Hint, Place, Role, Technique};

/// A cell, a house or a digit that a sentence mentions.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Mention {
    Place(Place),
    Digit(u8),
}

/// What a sentence must mention, in order.
type Mentions = Vec<Mention>;

/// Reads the mentions in a text. It counts from 1, and writes the digits above 9 as letters.
fn mentions(text: &str) -> Mentions {
    let mut words = text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|it| !it.is_empty());
    let index = |word: &str| word.parse::<u8>().ok().map(|number| number - 1);
    let mut found = Vec::new();
    while let Some(word) = words.next() {
        let mut number = || index(words.next().unwrap()).unwrap();
        let cell = word.strip_prefix('r').and_then(|rest| rest.split_once('c'));
        let cell = cell.and_then(|(row, col)| index(row).zip(index(col)));
        found.push(match (word, cell) {
            ("row", _) => Mention::Place(Place::Row(number())),
            ("column", _) => Mention::Place(Place::Column(number())),
            ("box", _) => Mention::Place(Place::Box(number())),
            (_, Some((row, col))) => {
                Mention::Place(Place::Cell((u16::from(row), u16::from(col)).into()))
            }
            _ if word.len() == 1 && word != "a" => {
                Mention::Digit(u8::from_str_radix(word, 17).unwrap())
            }
            _ => continue,
        });
    }
    found
}

fn distinct<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut kept = Vec::new();
    for item in items {
        if !kept.contains(&item) {
            kept.push(item);
        }
    }
    kept
}

/// Panics unless each fact is true, the facts are enough for the hint, and the sentence states them.
pub fn check(position: &Position, hint: &Hint) {
    let checker = Checker { position, hint, facts: hint.facts().collect() };
    let (technique, sentence) = (hint.technique(), hint.sentence(Symbols::Standard).to_string());
    checker.struck_marks_are_enough();
    let argument = match technique {
        Technique::Search => Vec::new(),
        Technique::XyWing | Technique::XyzWing => checker.wing(),
        _ if technique.is_chain() => checker.chain(),
        _ if hint.action() == Action::Place => checker.single(),
        _ if hint.digit().is_some() => checker.confined_digit(),
        _ => checker.subset_or_rectangle(),
    };
    let (name, rest) = sentence.split_once(": ").unwrap();
    let (stated, conclusion) = rest.strip_suffix('.').unwrap().split_once(", so ").unwrap();
    assert!(name.eq_ignore_ascii_case(technique.name()), "{sentence}");
    assert_eq!(mentions(stated), argument, "{sentence}");
    assert_eq!(mentions(conclusion), checker.conclusion(), "{sentence}");
    assert_eq!(conclusion.starts_with("write"), hint.action() == Action::Place, "{sentence}");
}

struct Checker<'a> {
    position: &'a Position,
    hint: &'a Hint<'a>,
    facts: Vec<Fact>,
}

impl Checker<'_> {
    fn with_role(&self, role: Role) -> impl Iterator<Item = &Fact> {
        self.facts.iter().filter(move |fact| fact.role == role)
    }

    fn pick(&self, candidate: Option<Candidate>) -> Pick {
        self.position.picks(candidate.into_iter())[0]
    }

    fn candidates(&self, role: Role) -> Vec<Pick> {
        self.with_role(role).map(|fact| self.pick(fact.candidate)).collect()
    }

    fn places(&self, role: Role) -> Vec<Place> {
        self.with_role(role).map(|fact| fact.place.unwrap()).collect()
    }

    fn effects(&self) -> Vec<Pick> {
        self.position.picks(self.hint.effects())
    }

    fn cell(&self, (cell, _): Pick) -> Mention {
        Mention::Place(self.position.places(cell)[0])
    }

    /// Such as `5 in r1c2`, for each pick.
    fn digits_in_cells(&self, picks: Vec<Pick>) -> impl Iterator<Item = Mention> {
        picks.into_iter().flat_map(|pick| [Mention::Digit(pick.1), self.cell(pick)])
    }

    /// The hint must hold for a player who has removed only the marks that it lists as struck.
    fn struck_marks_are_enough(&self) {
        let mut forgetful = self.position.without_marks();
        for pick in self.candidates(Role::Struck) {
            assert!(forgetful.has(pick) && !self.position.has(pick), "{pick:?} {:?}", self.hint);
            forgetful.strike(pick);
        }
        assert!(forgetful.justifies(self.hint), "{:?}", self.hint);
    }

    /// Every rival of the digit is filled, struck, or ruled out by a digit that is in the grid.
    fn single(&self) -> Mentions {
        let [forced] = self.candidates(Role::Forced)[..] else { panic!("{:?}", self.facts) };
        assert_eq!(self.effects(), [forced]);
        let mut causes = Vec::new();
        for fact in self.with_role(Role::Excluded) {
            let cause = self.pick(fact.cause);
            assert_eq!(self.position.grid[cause.0], cause.1, "{fact:?}");
            assert!(self.position.clash(cause, self.pick(fact.candidate)), "{fact:?}");
            causes.push(cause);
        }
        let options = self.position.options(self.places(Role::Forced)[0], forced.1);
        let options = options.filter(|&(cell, _)| self.position.grid[cell] == 0);
        let mut listed =
            [Role::Struck, Role::Excluded, Role::Forced].map(|it| self.candidates(it)).concat();
        listed.sort();
        assert_eq!(listed, Vec::from_iter(options), "{:?}", self.hint);

        let (place, digit) = (self.hint.place().unwrap(), Mention::Digit(forced.1));
        if self.hint.technique() == Technique::FullHouse {
            let house = self.position.options(place, 1);
            assert_eq!(house.filter(|&(cell, _)| self.position.grid[cell] == 0).count(), 1);
            return vec![Mention::Place(place), digit];
        }
        let mut said = Vec::from_iter(self.digits_in_cells(self.candidates(Role::Struck)));
        said.push(Mention::Place(place));
        said.extend(Some(digit).filter(|_| !matches!(place, Place::Cell(_))));
        said.extend(self.digits_in_cells(distinct(causes)));
        said
    }

    /// The digit's marks in the base houses lie in as many cover houses, and the effects are the rest.
    fn confined_digit(&self) -> Mentions {
        let digit = self.hint.digit().unwrap();
        let (bases, covers) = (self.places(Role::Base), self.places(Role::Cover));
        let marks_in = |houses: &[Place]| {
            BTreeSet::from_iter(houses.iter().flat_map(|&it| self.position.members(it, digit)))
        };
        let (confined, covered) = (marks_in(&bases), marks_in(&covers));
        let size = match self.hint.technique() {
            Technique::XWing => 2,
            Technique::Swordfish => 3,
            Technique::Jellyfish => 4,
            _ => 1,
        };
        assert_eq!([distinct(&bases).len(), distinct(&covers).len()], [size; 2], "{:?}", self.hint);
        assert!(confined.is_subset(&covered), "{:?}", self.hint);
        assert!(self.effects().iter().all(|it| covered.contains(it) && !confined.contains(it)));
        let houses = |houses: Vec<Place>| Vec::from_iter(houses.into_iter().map(Mention::Place));
        [houses(bases), vec![Mention::Digit(digit)], houses(covers)].concat()
    }

    /// The referee has checked the reasons, and so only the wording is left.
    fn subset_or_rectangle(&self) -> Mentions {
        let reasons = BTreeSet::from_iter(self.position.picks(self.hint.reasons()));
        let cells = distinct(reasons.iter().map(|&pick| self.cell(pick)));
        let digits = BTreeSet::from_iter(reasons.iter().map(|&(_, digit)| digit));
        let digits = Vec::from_iter(digits.into_iter().map(Mention::Digit));
        let place = self.hint.place().unwrap();
        let is_in_place = |&(cell, _): &Pick| self.position.places(cell).contains(&place);
        assert!(self.effects().iter().all(is_in_place), "{:?}", self.hint);
        let place = vec![Mention::Place(place)];
        match self.hint.technique().name().split(' ').next().unwrap() {
            "naked" => [place, cells, digits],
            "hidden" => [place, digits, cells],
            _ => [cells, digits, place],
        }
        .concat()
    }

    /// Each exclusion has an earlier link as its cause, and each link is the last mark in its place.
    fn chain(&self) -> Mentions {
        let mut links = self.candidates(Role::Supposed);
        assert_eq!(links, self.effects());
        let mut said = vec![self.cell(links[0]), Mention::Digit(links[0].1)];
        let steps = self.facts.iter().skip_while(|fact| fact.role != Role::Supposed).skip(1);
        let steps = Vec::from_iter(steps);
        for step in steps.split_inclusive(|fact| fact.role == Role::Forced) {
            let forced = step.last().filter(|fact| fact.role == Role::Forced);
            let link = forced.map(|fact| self.pick(fact.candidate));
            let place = forced.map_or(self.hint.place(), |fact| fact.place).unwrap();
            let digit = link.map_or(self.hint.digit().unwrap_or(0), |link| link.1);
            let (mut left, mut causes) = (self.position.members(place, digit), Vec::new());
            for fact in step.iter().filter(|fact| fact.role == Role::Excluded) {
                let (rival, cause) = (self.pick(fact.candidate), self.pick(fact.cause));
                assert!(links.contains(&cause) && self.position.clash(cause, rival), "{fact:?}");
                left.retain(|&mark| mark != rival);
                causes.push(cause);
            }
            assert_eq!(left, Vec::from_iter(link), "{:?}", self.hint);

            let is_house = !matches!(place, Place::Cell(_));
            said.extend(link.iter().flat_map(|&it| [self.cell(it), Mention::Digit(digit)]));
            said.extend((is_house || link.is_none()).then_some(Mention::Place(place)));
            said.extend((is_house && link.is_none()).then_some(Mention::Digit(digit)));
            let causes = distinct(causes);
            if causes != links[links.len() - 1..] {
                said.extend(causes.into_iter().map(|cause| self.cell(cause)));
            }
            links.extend(link);
        }
        assert_eq!(self.facts.last().unwrap().role, Role::Excluded);
        assert_eq!(links, self.position.picks(self.hint.reasons()));
        said
    }

    /// Whichever digit the pivot holds, the removed digit is in a cell that the effect sees.
    fn wing(&self) -> Mentions {
        self.chain();
        let (target, position) = (self.effects()[0], self.position);
        let [pivot] = self.places(Role::Pivot)[..] else { panic!("{:?}", self.facts) };
        let mut open = position.members(pivot, 0);
        let mut said = vec![Mention::Place(pivot)];
        said.extend(open.iter().map(|&(_, digit)| Mention::Digit(digit)));
        for pincer in self.places(Role::Pincer) {
            let (removed, other): (Vec<Pick>, Vec<Pick>) =
                position.members(pincer, 0).into_iter().partition(|mark| mark.1 == target.1);
            let (&[removed], &[other]) = (&removed[..], &other[..]) else { panic!("{pincer:?}") };
            assert!(position.clash(removed, target), "{:?}", self.hint);
            open.retain(|&mark| !position.clash(mark, other));
            said.extend([Mention::Digit(other.1), self.cell(other), Mention::Digit(target.1)]);
        }
        assert!(open.iter().all(|&mark| position.clash(mark, target)), "{:?}", self.hint);
        assert_eq!(open.len(), usize::from(self.hint.technique() == Technique::XyzWing));
        said.push(self.cell(target));
        said
    }

    /// Each digit of the effects, followed by its cells.
    fn conclusion(&self) -> Mentions {
        let mut effects = self.effects();
        effects.sort_by_key(|&(_, digit)| digit);
        let of_one_digit = |group: &[Pick]| {
            let cells = group.iter().map(|&pick| self.cell(pick));
            Vec::from_iter([Mention::Digit(group[0].1)].into_iter().chain(cells))
        };
        effects.chunk_by(|a, b| a.1 == b.1).flat_map(of_one_digit).collect()
    }
}
