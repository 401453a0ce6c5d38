"""Which invoices add up to a payment? A search written as moves."""

from collections.abc import Sequence

from tryback import moves


class SubsetSum:
    """A move is the index of an amount. Amounts are positive, and are taken in order."""

    def __init__(self, amounts: Sequence[int], target: int) -> None:
        self.amounts, self.left = amounts, target
        self.taken = [-1]

    def choices(self) -> range:
        return range(self.taken[-1] + 1, len(self.amounts))

    def apply(self, index: int) -> bool:
        self.taken.append(index)
        self.left -= self.amounts[index]
        return self.left >= 0

    def undo(self, index: int) -> None:
        self.taken.pop()
        self.left += self.amounts[index]

    def is_solution(self) -> bool:
        return self.left == 0


INVOICES = [1250, 399, 875, 2600, 150, 1725, 980, 445, 3100, 560, 1120, 725]
PAYMENT = 5200

if __name__ == "__main__":
    for indexes in moves.solutions(SubsetSum(INVOICES, PAYMENT)):
        print(*(INVOICES[index] for index in indexes), sep=" + ")
