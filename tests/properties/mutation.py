"""Seeded damage to good input, which reaches deeper into a parser than noise does."""

from collections import Counter
from random import Random

from ledger import LedgerError


def mutated(chance, data, pieces):
    """With a few spans of it cut, doubled, moved, or replaced by one of the `pieces`."""
    for _ in range(chance.choice([1, 1, 2, 5])):
        start = chance.randrange(len(data) + 1)
        end = start + chance.choice([0, 1, 1, 4, 30, 400])
        elsewhere = data[chance.randrange(len(data) + 1) :][:40]
        new = chance.choice([b"", data[start:end] * 2, elsewhere, chance.randbytes(1), *chance.choices(pieces, k=4)])
        data = data[:start] + new + data[end:]
    return data


def outcomes(seed, rounds, make, read):
    """Counts the values and the errors. Anything but a short error with a hint fails, and shows its input."""
    chance, counts = Random(seed), Counter()
    for round in range(rounds):
        data = make(chance)
        try:
            read(data)
            counts["value"] += 1
        except LedgerError as error:
            assert error.hint and 0 < len(error.message) < 10_000, data
            counts["error"] += 1
        except Exception as error:
            error.add_note(f"Round {round} of seed {seed}, on {data!r:.5000}")
            raise
    return counts
