"""The pruned Unigram vocabulary and its tokeniser; core/src/model/vocabulary.rs is its twin."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

START, PAD, END, UNKNOWN = range(4)
LONGEST_PIECE = 16
LONGEST_SPELLING = 3
UNKNOWN_COST = 3000
PLAIN_QUOTES = str.maketrans("’‘", "''")


class Token(NamedTuple):
    id: int
    start: int
    end: int


class Vocabulary:
    """Pieces with their costs, in hundredths of a nat."""

    def __init__(self, pieces: Sequence[tuple[str, int]]) -> None:
        self.pieces = pieces
        self.lookup = {piece: (n, cost) for n, (piece, cost) in enumerate(pieces) if n > UNKNOWN}
        self.split = lru_cache(maxsize=200_000)(self.cheapest_split)

    @classmethod
    def load(cls, path: Path) -> "Vocabulary":
        rows = (row.split("\t") for row in path.read_text(encoding="utf-8").split("\n") if row)
        return cls([(piece, int(cost)) for piece, cost in rows])

    def save(self, path: Path) -> None:
        path.write_text("".join(f"{piece}\t{cost}\n" for piece, cost in self.pieces), encoding="utf-8")

    def cheapest_split(self, word: str) -> list[Token]:
        best = [(0, UNKNOWN, 0)] + [(1 << 60, UNKNOWN, 0)] * len(word)
        for start in range(len(word)):
            for end in range(start + 1, min(start + LONGEST_PIECE, len(word)) + 1):
                fallback = (UNKNOWN, UNKNOWN_COST) if end == start + 1 else None
                found = self.lookup.get(word[start:end], fallback)
                if found and best[start][0] + found[1] < best[end][0]:
                    best[end] = best[start][0] + found[1], found[0], start
        tokens, end = [], len(word)
        while end:
            _, piece, start = best[end]
            tokens.append(Token(piece, start, end))
            end = start
        return tokens[::-1]

    def tokens(self, text: str) -> list[Token]:
        """Tokens with their character offsets in the text."""
        tokens = []
        for match in re.finditer(r"\S+", text):
            word, spans = "▁", [(match.start(), match.start())]
            for at, char in enumerate(match.group().translate(PLAIN_QUOTES), match.start()):
                plain = unicodedata.normalize("NFKC", char)
                plain = plain if len(plain) <= LONGEST_SPELLING else char
                word += plain
                spans += [(at, at + 1)] * len(plain)
            tokens += [Token(piece, spans[a][0], spans[b - 1][1]) for piece, a, b in self.split(word)]
        return tokens

    def ids(self, text: str, limit: int = 62) -> list[int]:
        return [START, *(token.id for token in self.tokens(text)[:limit]), END]
