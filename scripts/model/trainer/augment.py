"""Variations on marked lines, so that the tagger learns the sense and not one writer's habits."""

import random
import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace

from opencc import OpenCC

from .corpus import CLAUSES, Line, Source, Span

TRADITIONAL = OpenCC("s2tw")
WISH = CLAUSES.index("w") + 1
FORMAL = ((r"(?i)\bi'?m\b", ("I am", "I'm")), (r"(?i)\bi'?ve\b", ("I have", "I've")), (r"\bi\b", ("I",)))
THIRD_PERSON = (
    (r"(?i)^(i am|i'm|im)\b", "{} is"),
    (r"(?i)^(i have|i've|ive)\b", "{} has"),
    (r"(?i)^i ((?:always |never |only |usually )?[a-z]*[^\Wsdtny])\b", r"{} \1s"),
    (r"(?i)^i\b", "{}"),
    (r"(?i)\bmy\b", "their"),
    (r"(?i)\bme\b", "them"),
    (r"我(?!们)", "用户"),
)


def script(text: str) -> str:
    if re.search("[\u3040-\u30ff]", text):
        return "kana"
    return "han" if re.search("[\u4e00-\u9fff]", text) else "latin"


def splice(line: Line, start: int, end: int, text: str) -> Line:
    """Replaces a stretch that no span's edge lies inside."""
    grown = len(text) - (end - start)

    def moved(spans: list[Span]) -> list[Span]:
        return [Span(s.start + grown * (s.start >= end), s.end + grown * (s.end > start), s.label) for s in spans]

    spliced = line.text[:start] + text + line.text[end:]
    return replace(line, text=spliced, clauses=moved(line.clauses), names=moved(line.names))


def joined(first: Line, joint: str, second: Line, like: Line | None = None) -> Line:
    start = first.text + (" " if first.text[-1] in ".?!。？！" else joint)
    moved = splice(second, 0, 0, start)
    return replace(
        like or first, text=moved.text, clauses=first.clauses + moved.clauses, names=first.names + moved.names
    )


def is_lasting(line: Line) -> bool:
    return any(span.label != WISH for span in line.clauses)


def respelled(line: Line, respell: Callable[[str], str]) -> Line:
    text = respell(line.text)
    return replace(line, text=text) if len(text) == len(line.text) else line


def unpunctuated(line: Line) -> Line:
    for match in reversed(list(re.finditer(r"(?<=[^\W\d])[,.?](?= |$)|(?<=[A-Za-z])'(?=[a-z])", line.text))):
        line = splice(line, match.start(), match.end(), "")
    return respelled(line, str.lower)


def statement(line: Line, clause: Span, rng: random.Random) -> Line:
    """A clause alone, worded as an assistant would save it, for sorting into sections."""
    text, subject = line.text[clause.start : clause.end], rng.choice(["User", "The user", ""])
    for pattern, replacement in THIRD_PERSON:
        text = re.sub(pattern, replacement.format(subject), text).strip()
    text = text[:1].upper() + text[1:] + rng.choice(["", "."])
    return Line(text, Source.STATEMENT, [Span(0, len(text), clause.label)])


def alone(line: Line, clause: Span, rng: random.Random) -> Line:
    """A clause as a tidy sentence of its own. In the text, nearly all such sentences are role-play."""
    text = line.text[clause.start : clause.end]
    for pattern, formal in FORMAL:
        text = re.sub(pattern, rng.choice(formal), text)
    text = text[:1].upper() + text[1:]
    ending = rng.choice(["", "." if script(text) == "latin" else "。"])
    return Line(text + ending, Source.MESSAGE, [Span(0, len(text), clause.label)])


class Augmenter:
    def __init__(self, lines: Sequence[Line], rng: random.Random) -> None:
        self.rng = rng
        self.names: dict[tuple[int, str], list[str]] = defaultdict(list)
        self.asides: dict[str, list[str]] = defaultdict(list)
        self.facts: dict[str, list[Line]] = defaultdict(list)
        for line in lines:
            for span in line.names:
                name = line.text[span.start : span.end]
                self.names[self.name_pool(span, name)].append(name)
            if line.source is Source.CHAT and is_lasting(line) and not line.frame and len(line.text) < 130:
                self.facts[script(line.text)].append(line)
            is_plain = line.source is Source.CHAT and not (line.clauses or line.names or line.frame or line.framed)
            if is_plain and len(line.text) < 90 and not re.search(r"(?i)\b(i|im|my)\b|我|[:：\"“]", line.text):
                self.asides[script(line.text)].append(line.text)

    @staticmethod
    def name_pool(span: Span, name: str) -> tuple[int, str]:
        # The writer and other people share a pool, as do employers and other organisations.
        return {2: 1, 5: 4}.get(span.label, span.label), script(name)

    def lengthened(self, line: Line, written_in: str) -> Line:
        """Most long messages in the text are pasted ones, and length alone must not come to mean that."""
        rng = self.rng
        joint = rng.choice([" ", ". ", ". "] if written_in == "latin" else [" ", "，", "。"])
        for _ in range(rng.choice([0, 0, 0, 0, 0, 0, 1, 1, 2, 3])):
            aside = Line(rng.choice(self.asides[written_in]), line.source)
            other = rng.choice(self.facts[written_in]) if rng.random() < 0.3 else aside
            line = joined(line, joint, other) if rng.random() < 0.5 else joined(other, joint, line, line)
        return line

    def vary(self, line: Line) -> Line:
        rng, written_in = self.rng, script(line.text)
        for n in range(len(line.names)):
            span = line.names[n]
            pool = self.names[self.name_pool(span, line.text[span.start : span.end])]
            if rng.random() < 0.4:
                line = splice(line, span.start, span.end, rng.choice(pool))
        if is_lasting(line) and not line.frame:
            line = self.lengthened(line, written_in)
        if written_in == "han" and rng.random() < 0.15:
            line = respelled(line, TRADITIONAL.convert)
        if written_in == "han" and rng.random() < 0.15:
            line = respelled(line, lambda text: re.sub("[，。]", " ", text))
        if written_in == "latin" and rng.random() < 0.15:
            line = unpunctuated(line)
        return line
