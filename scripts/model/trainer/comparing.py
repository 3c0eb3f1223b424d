"""Sets of statements with what is known of each pair, from rows of related statements and from people's histories."""

import random
import re
from dataclasses import dataclass
from enum import IntEnum

import torch
from torch import Tensor
from torch.nn import functional

from .augment import TRADITIONAL, WISH, alone, statement
from .base import Base
from .corpus import Line, Row
from .fit import Run
from .network import Encoder, mean, padded
from .rewording import PHRASE, reworded
from .vocabulary import PAD


class Known(IntEnum):
    """What is known of a held statement and an incoming one."""

    NOTHING = 0
    SAME = 1
    CONFLICT = 2
    ENDED = 3
    # About one subject, and both true.
    BESIDE = 4
    UNRELATED = 5
    # A profile needs only one of them, though one may hold a detail more.
    REPEAT = 6
    # Conflict or ended.
    REPLACES = 7


# Held column and incoming column. Columns: base, same, conflicting, compatible, ended.
WITHIN_ROW = {
    Known.SAME: ((0, 1), (1, 0)),
    Known.CONFLICT: ((0, 2), (2, 0), (1, 2), (2, 1)),
    Known.BESIDE: ((0, 3), (3, 0), (1, 3), (3, 1), (3, 4)),
    Known.ENDED: ((0, 4), (1, 4)),
}
ROWS_A_SET = 8
# Rows closer than this may be about one thing, so their statements are not known to be unrelated.
SAME_SUBJECT = 0.55


@dataclass(frozen=True)
class Statements:
    texts: list[str]
    # By held statement, then by incoming one.
    known: Tensor


def restyled(text: str, rng: random.Random) -> str:
    """The same statement as a chat or another assistant might spell it."""
    if rng.random() < 0.25:
        text = re.sub(r"^用户的?", rng.choice(["", "我"]), text)
        text = re.sub(r"^User\b", "The user", text)
    if rng.random() < 0.1:
        text = text.lower()
    if rng.random() < 0.2:
        text = text.rstrip(".。") + ("." if text[-1].isascii() else "。")
    return text


def of_life(life: list[Line], rng: random.Random) -> Statements:
    clauses = [(line, span) for line in life for span in line.clauses if span.key]
    known = torch.zeros(len(clauses), len(clauses), dtype=torch.long)
    replaced: dict[str, set[str]] = {}
    for incoming, (_, later) in enumerate(clauses):
        for old in filter(None, later.replaces.split(">")):
            replaced.setdefault(later.key, set()).update({old}, replaced.get(old, ()))
        for held, (_, earlier) in enumerate(clauses[:incoming]):
            if earlier.key == later.replaces or (
                earlier.key != later.key and earlier.key in replaced.get(later.key, ())
            ):
                known[held, incoming] = Known.REPLACES
            else:
                known[held, incoming] = Known.REPEAT if earlier.key == later.key else Known.UNRELATED
                # Out of order, news of a change could pass for the end of what came after it.
                known[incoming, held] = known[held, incoming] if not earlier.replaces else Known.NOTHING
    worded = (statement if span.label != WISH and rng.random() < 0.1 else alone for _, span in clauses)
    texts = [word(*clause, rng).text.rstrip(".。") for word, clause in zip(worded, clauses, strict=True)]
    return Statements(texts, known)


class Rows:
    def __init__(self, base: Base, rows: list[Row], rng: random.Random) -> None:
        self.rows, self.rng = rows, rng
        encoder, vectors = Encoder(base).eval(), []
        with torch.no_grad():
            for at in range(0, len(rows), 64):
                ids = padded([base.vocabulary.ids(row.cells[0]) for row in rows[at : at + 64]])
                vectors.append(functional.normalize(mean(encoder(ids)[1], (ids != PAD).float())))
        self.similarity = torch.cat(vectors) @ torch.cat(vectors).T

    def statements(self, numbers: list[int]) -> Statements:
        rng, texts = self.rng, []
        is_apart = self.similarity[numbers][:, numbers] < SAME_SUBJECT
        known = (is_apart * int(Known.UNRELATED)).repeat_interleave(5, 0).repeat_interleave(5, 1)
        for n, number in enumerate(numbers):
            share = rng.choice([0, 0, 0, 0, 0, 0, 0.5, 1])
            cells = [reworded(text, rng) if rng.random() < 0.3 else text for text in self.rows[number].cells]
            source = rng.choice(cells[:2])
            if PHRASE.search(source) and rng.random() < 0.6:
                cells[:2] = source, reworded(source, rng)
            row = [restyled(text, rng) for text in cells]
            texts += [TRADITIONAL.convert(text) if rng.random() < share else text for text in row]
            within = known[5 * n : 5 * n + 5, 5 * n : 5 * n + 5]
            for relation, pairs in WITHIN_ROW.items():
                for pair in pairs:
                    within[pair] = relation
            column = rng.randrange(5)
            pair, relation = rng.choice([((column, column), Known.SAME), ((4, 0), Known.CONFLICT)])
            within[pair] = relation
        return Statements(texts, known)

    def sets(self, run: Run) -> list[Statements]:
        """Each row comes with a near neighbour, as retrieval would propose one."""
        free = torch.tensor([self.rng.random() < run.share_of(row.file) for row in self.rows])
        order = []
        for number in self.rng.sample(range(len(self.rows)), len(self.rows)):
            if free[number]:
                free[number] = False
                allowed = free & (self.similarity[number] < SAME_SUBJECT)
                partner = int((self.similarity[number] + 2 * allowed).argmax())
                order += [number, partner] if allowed[partner] else [number]
                free[partner] = False
        return [self.statements(order[at : at + ROWS_A_SET]) for at in range(0, len(order), ROWS_A_SET)]
