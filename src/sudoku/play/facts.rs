//! The facts that justify a hint.
//!
//! They are computed on demand, from the hint and the position after it. They therefore take no
//! memory in the search, and no flash in a program that does not read them.

use super::hint::{Action, Area, Candidate, Hint, Place};
use super::layout::{CELL_KIND, COLUMN_KIND, Choice, HOUSE_KINDS, KINDS, Mark, ROW_KIND};
use super::names::named_enum;
use super::sets::below;
use super::technique::Technique::{self, *};

named_enum! {
    /// The part that a [`Fact`] plays in a hint.
    pub enum Role {
        /// No digit in the grid rules out the `candidate`, but the hint relies on its earlier
        /// removal from the pencil marks, by an earlier hint or by the player.
        Struck = c"struck",
        /// A chain starts by supposing the `candidate`.
        Supposed = c"supposed",
        /// The `cause` rules out the `candidate`. For a single, the cause is a digit in the grid.
        /// For a chain, it is an earlier link.
        Excluded = c"excluded",
        /// The `candidate` is the last one left in the `place`: in its cell, or for its digit in a
        /// house.
        Forced = c"forced",
        /// In this `place`, the hint's digit can only go in the cover houses.
        Base = c"base",
        /// The base houses use up the hint's digit in this `place`, so its other cells lose it.
        Cover = c"cover",
        /// The `place` is the cell of a wing that sees both pincers.
        Pivot = c"pivot",
        /// The `place` is a cell of a wing that has two candidates, one of them the digit removed.
        Pincer = c"pincer",
    }
}

/// One thing for a player to look at. Its [`Role`] says which of the other fields are set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fact {
    /// The kind of fact.
    pub role: Role,
    /// The candidate that the fact is about.
    pub candidate: Option<Candidate>,
    /// The digit or link that rules the candidate out.
    pub cause: Option<Candidate>,
    /// The cell or house that the fact is about.
    pub place: Option<Place>,
}

impl Technique {
    pub(super) fn is_single(self) -> bool {
        matches!(self, FullHouse | BoxSingle | LineSingle | NakedSingle)
    }

    fn is_fish(self) -> bool {
        matches!(self, XWing | Swordfish | Jellyfish)
    }
}

/// A choice whose options are ruled out one by one, and the option that is left, if any.
#[derive(Clone, Copy)]
pub(super) struct Inference {
    pub(super) choice: Choice,
    pub(super) left: Option<Mark>,
}

impl<'a> Hint<'a> {
    /// The facts that justify the hint, in the order of its argument. Any
    /// [`Struck`](Role::Struck) candidates come first. The rest depend on the technique:
    ///
    /// | Technique | Facts |
    /// |---|---|
    /// | A single | Each rival `Excluded` by a digit in the grid, and then the digit `Forced` |
    /// | Pointing, claiming or a fish | Each `Base` house, and then each `Cover` house |
    /// | A chain | The candidate `Supposed`; each link `Forced`, after its rivals are `Excluded`; and last, every candidate of the hint's [`place`](Self::place) `Excluded` |
    /// | A wing | The `Pivot` and two `Pincer`s, and then the facts of a chain |
    ///
    /// A subset or a unique rectangle has no other facts: its [`reasons`](Self::reasons) describe it.
    pub fn facts(&self) -> impl Iterator<Item = Fact> + use<'a> {
        let hint = *self;
        let about = move |role, mark| {
            let candidate = Some(Candidate::of(hint.layout, mark));
            Fact { role, candidate, cause: None, place: None }
        };
        let at = move |role, area| {
            let place = hint.place_of(area);
            Fact { role, candidate: None, cause: None, place }
        };
        let struck = hint.struck().map(move |mark| about(Role::Struck, mark));
        let houses = [Role::Base, Role::Cover]
            .into_iter()
            .flat_map(move |role| hint.houses(role).map(move |house| at(role, Area::House(house))));
        let pivot = hint.pivot().map(|cell| at(Role::Pivot, Area::Cell(cell)));
        let pincers = hint.pincers().map(move |link| at(Role::Pincer, Area::Cell(link.cell())));
        let supposed = hint.supposed().map(|mark| about(Role::Supposed, mark));
        let inferences = hint.inferences().flat_map(move |inference| {
            let excluded = hint.exclusions(inference).map(move |(rival, cause)| Fact {
                cause: Some(Candidate::of(hint.layout, cause)),
                ..about(Role::Excluded, rival)
            });
            let place = hint.place_of(inference.choice.into());
            excluded.chain(inference.left.map(|left| Fact { place, ..about(Role::Forced, left) }))
        });
        struck.chain(houses).chain(pivot).chain(pincers).chain(supposed).chain(inferences)
    }

    /// The marks that the grid allows, and whose absence the hint relies on.
    pub(super) fn struck(self) -> impl Iterator<Item = Mark> + use<'a> {
        self.premises().enumerate().flat_map(move |(n, choice)| {
            let is_in =
                move |mark, it| KINDS.into_iter().any(|k| self.layout.choice(mark, k) == it);
            self.options(choice).filter(move |&mark| {
                !self.was_marked(mark)
                    && self.blockers(mark).next().is_none()
                    && !self.premises().take(n).any(|earlier| is_in(mark, earlier))
            })
        })
    }

    /// The choices of which the hint must know every option. Some are repeated.
    fn premises(self) -> impl Iterator<Item = Choice> + use<'a> {
        let bases = self.reason_marks().filter_map(move |reason| {
            self.kind_of(Role::Base).map(|kind| self.layout.choice(reason, kind))
        });
        bases.chain(self.inferences().map(|inference| inference.choice))
    }

    /// The kind of choice that a pattern's reasons fill (its base), or use up (its cover).
    #[inline(never)]
    fn kind_of(&self, role: Role) -> Option<u8> {
        let shared_with_effect = |first: u8| {
            let effect = self.effect_marks().next()?;
            (first..HOUSE_KINDS.end).find(|&kind| {
                let house = self.layout.choice(effect, kind);
                self.reason_marks().any(|reason| self.layout.choice(reason, kind) == house)
            })
        };
        match (self.technique, role, self.focus.area) {
            (fish, Role::Cover, _) if fish.is_fish() => shared_with_effect(ROW_KIND),
            (fish, ..) if fish.is_fish() => match shared_with_effect(ROW_KIND)? {
                ROW_KIND => Some(COLUMN_KIND),
                _ => Some(ROW_KIND),
            },
            (Pointing | Claiming, Role::Cover, _) => shared_with_effect(HOUSE_KINDS.start),
            (NakedPair | NakedTriple | NakedQuad | UniqueRectangle, ..) => Some(CELL_KIND),
            (Pointing | Claiming | HiddenPair | HiddenTriple | HiddenQuad, _, Area::House(it)) => {
                Some(self.layout.kind_of(it))
            }
            _ => None,
        }
    }

    /// The base or cover houses of locked candidates or a fish.
    pub(super) fn houses(self, role: Role) -> impl Iterator<Item = u8> + use<'a> {
        let has_houses = self.technique.is_fish() || matches!(self.technique, Pointing | Claiming);
        let (layout, kind) = (self.layout, self.kind_of(role).filter(|_| has_houses));
        (0..3 * layout.side).filter(move |&house| {
            kind == Some(layout.kind_of(house))
                && self.reason_marks().any(|reason| layout.is_in(reason.cell(), house))
        })
    }

    /// A wing is found as a chain that fills both pincers, and so empties the pivot.
    pub(super) fn pivot(self) -> Option<u8> {
        match (self.technique, self.focus.area) {
            (XyWing | XyzWing, Area::Cell(cell)) => Some(cell),
            _ => None,
        }
    }

    /// Each pincer of a wing, with the digit that it shares with the pivot alone.
    pub(super) fn pincers(self) -> impl Iterator<Item = Mark> + use<'a> {
        self.reason_marks().skip(1).filter(move |_| self.pivot().is_some())
    }

    pub(super) fn supposed(self) -> Option<Mark> {
        self.reason_marks().next().filter(|_| self.technique.is_chain())
    }

    /// The one inference of a single, or each link of a chain and then its end.
    pub(super) fn inferences(self) -> impl Iterator<Item = Inference> + use<'a> {
        let links = if self.technique.is_chain() { self.reasons } else { &[] };
        let links = links.iter().skip(1).map(move |&link| {
            let (mark, kind) = Mark::of_link(link);
            Inference { choice: self.layout.choice(mark, kind), left: Some(mark) }
        });
        links.chain(self.last_inference())
    }

    #[inline(never)]
    fn last_inference(&self) -> Option<Inference> {
        let left = self.reason_marks().next().filter(|_| self.technique.is_single());
        let choice = match (self.focus.area, self.technique) {
            (_, FullHouse) => Choice::Digit { cell: left?.cell() },
            (Area::House(house), _) => Choice::Slot { house, digit: self.focus.digit? },
            (Area::Cell(cell), _) => Choice::Digit { cell },
            (Area::Grid, _) => return None,
        };
        (left.is_some() || self.technique.is_chain()).then_some(Inference { choice, left })
    }

    /// The options that an inference rules out, each with its cause.
    pub(super) fn exclusions(
        self,
        Inference { choice, left }: Inference,
    ) -> impl Iterator<Item = (Mark, Mark)> + use<'a> {
        let rivals = self.options(choice).filter(move |&mark| Some(mark) != left);
        rivals.filter_map(move |rival| Some((rival, self.cause(rival, choice)?)))
    }

    /// The first link that rules out a rival, or else the digit in the grid that is easiest to see:
    /// one in the hint's house, or the one that rules out the most rivals.
    #[inline(never)]
    fn cause(&self, rival: Mark, choice: Choice) -> Option<Mark> {
        let layout = self.layout;
        if self.technique.is_chain() {
            let link = self.reason_marks().find(|&link| layout.clash(link, rival));
            return link.filter(|_| self.was_marked(rival));
        }
        self.blockers(rival).max_by_key(|&blocker| match self.focus.area {
            Area::House(house) if layout.is_in(blocker.cell(), house) => usize::MAX,
            _ => self.options(choice).filter(|&option| layout.clash(blocker, option)).count(),
        })
    }

    /// Every option of a choice in a cell that was blank before the hint, marked or not.
    fn options(self, choice: Choice) -> impl Iterator<Item = Mark> + use<'a> {
        let all = self.layout.marks(choice, below(self.layout.side));
        all.filter(move |mark| self.digit_before(mark.cell()) == 0)
    }

    /// The digits that were in the grid before the hint, and that rule out a mark.
    fn blockers(self, mark: Mark) -> impl Iterator<Item = Mark> + use<'a> {
        self.layout.houses(mark.cell()).into_iter().filter_map(move |house| {
            let holds_it = |&cell: &u8| self.digit_before(cell) == mark.digit() + 1;
            self.layout.cells_in(house).find(holds_it).map(|cell| Mark::new(cell, mark.digit()))
        })
    }

    fn digit_before(&self, cell: u8) -> u8 {
        let is_new = self.action() == Action::Place && item(self.effects, cell) != 0;
        if is_new { 0 } else { item(self.grid, cell) }
    }

    fn was_marked(&self, mark: Mark) -> bool {
        (item(self.marks, mark.cell()) | item(self.effects, mark.cell())) & mark.bit() != 0
    }
}

/// A cell's item in an array that has one for every cell.
fn item<T: Copy + Default>(items: &[T], cell: u8) -> T {
    crate::index::at(items, cell.into()).unwrap_or_default()
}
