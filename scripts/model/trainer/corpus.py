"""Reads the marked training text, whose format data/README.md describes."""

import json
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from pathlib import Path

DATA = Path(__file__).parent.parent / "data"
# Class 0 of each head is "none"; these letters and marks are the classes from 1.
CLAUSES = "ichpfbw"
NAMES = "npceo"
FRAMES = ("⟪play⟫", "⟪next⟫", "⟪back⟫")
PLAY, NEXT, BACK = 1, 2, 3
FIRST_PERSON = re.compile(r"(?i)(i|im|ive|my|we|ich|meine?|soy|tengo|vivo|mi|je|mon|ma|eu|sou)\b|我|私")
BLANK_LINE = r"\n\s*\n"
MARK = re.compile(r"([⟦⟨][a-z](?::[a-z0-9>-]+)?\||[⟧⟩])")


class Source(Enum):
    """Where a line comes from, which says what its missing marks mean."""

    CHAT = auto()
    MESSAGE = auto()
    NAME = auto()
    PROMPT = auto()
    STATEMENT = auto()
    # A first-person statement of no known section.
    OWN = auto()


@dataclass(frozen=True)
class Span:
    start: int
    end: int
    label: int
    # In a history: the fact that it states, and the earlier one that this replaces.
    key: str = ""
    replaces: str = ""


@dataclass(frozen=True)
class Line:
    text: str
    source: Source
    clauses: list[Span] = field(default_factory=list)
    names: list[Span] = field(default_factory=list)
    frame: int | None = None
    # Not the writer's voice, which only an earlier message gives away.
    framed: bool = False
    held_out: bool = False
    file: str = ""


@dataclass(frozen=True)
class Row:
    # Base, same, conflicting, compatible and ended.
    cells: list[str]
    file: str


def is_held_out(text: str) -> bool:
    return zlib.crc32(text.encode()) % 16 == 0


def parse(marked: str, source: Source) -> Line | None:
    """The line without its marks, or None if they do not pair up."""
    frame = next((n for n, mark in enumerate(FRAMES, 1) if marked.startswith(mark)), 0)
    marked = marked.removeprefix(FRAMES[frame - 1]).strip().replace("\\n", "\n")
    text = ""
    opened: dict[str, Span] = {}
    spans: dict[str, list[Span]] = {"⟧": [], "⟩": []}
    for part in MARK.split(marked):
        if part in spans:
            if part not in opened:
                return None
            spans[part].append(replace(opened.pop(part), end=len(text)))
        elif MARK.fullmatch(part):
            closer, letters = ("⟧", CLAUSES) if part[0] == "⟦" else ("⟩", NAMES)
            if closer in opened or part[1] not in letters:
                return None
            key, _, replaces = part[3:-1].partition(">")
            opened[closer] = Span(len(text), len(text), letters.index(part[1]) + 1, key, replaces)
        else:
            text += part
    if opened or not text or re.search("[⟦⟨⟪]", text):
        return None
    return Line(text, source, spans["⟧"], spans["⟩"], frame if source is Source.CHAT else None)


def parts(pattern: str, separator: str) -> Iterator[tuple[str, str]]:
    """The chats, people or rows of the files, each with its file's name."""
    for path in sorted(DATA.glob(pattern)):
        yield from ((path.name, part) for part in re.split(separator, path.read_text(encoding="utf-8")) if part.strip())


def chat_lines(chat: str, held_out: bool, file: str) -> Iterator[Line]:
    playing = announced = False
    for line in filter(None, (parse(row, Source.CHAT) for row in chat.split("\n"))):
        playing = playing and line.frame != BACK
        framed = (playing or announced) and not line.clauses
        yield replace(line, framed=framed, held_out=held_out, file=file)
        playing, announced = playing or line.frame == PLAY, line.frame == NEXT


def lives() -> list[list[Line]]:
    """Each person's messages, oldest first. A person is held out whole."""
    people = ((file, *person.split("\n", 1)) for file, person in parts("lives-*.txt", r"(?m)^# "))
    return [
        [line for chat in re.split(BLANK_LINE, chats) for line in chat_lines(chat, is_held_out(heading), file)]
        for file, heading, chats in people
    ]


def marked_lines() -> list[Line]:
    chats = parts("chats-*.txt", BLANK_LINE)
    lines = [line for file, chat in chats for line in chat_lines(chat, is_held_out(chat), file)]
    lines += [line for life in lives() for line in life]
    for pattern, source in (("messages-*.txt", Source.MESSAGE), ("names-*.txt", Source.NAME)):
        rows = ((file, parse(row, source)) for file, row in parts(pattern, "\n"))
        lines += [replace(line, held_out=is_held_out(line.text), file=file) for file, line in rows if line]
    return lines


def prompt_lines(folder: Path) -> list[Line]:
    """Real task prompts as negatives; those in a file named roleplay-* start role-play."""
    lines = []
    for path in sorted(folder.glob("*.jsonl")):
        frame = PLAY if path.name.startswith("roleplay") else None
        for row in filter(None, path.read_text(encoding="utf-8").split("\n")):
            text = json.loads(row)["text"][:2000]
            lines.append(Line(text, Source.PROMPT, frame=frame, held_out=is_held_out(text)))
    return lines


def is_borrowed_voice(line: Line) -> bool:
    is_marked = line.clauses or line.frame or line.source is Source.PROMPT
    return not is_marked and bool(re.search(r"""[:："“\n].*(?:\b(?:I|[Mm]y|[Ii]ch)\b|我)""", line.text, re.DOTALL))


def worth_lines() -> list[Line]:
    """Lone clauses, each marked whole or not at all."""
    rows = ((row[2:], row[0] == "+") for _, row in parts("worth-*.txt", "\n"))
    return [
        Line(text, Source.OWN, [Span(0, len(text), 1)] * is_worthy, held_out=is_held_out(text))
        for text, is_worthy in rows
    ]


def pair_rows() -> list[Row]:
    rows = (Row([cell.strip() for cell in row.split("|")], file) for file, row in parts("pairs-*.txt", "\n"))
    return [row for row in rows if len(row.cells) == 5 and all(row.cells)]


def own_statements() -> list[Line]:
    """The pairs' statements that are in the first person."""
    cells = (cell for row in pair_rows() for cell in row.cells[:4] if FIRST_PERSON.match(cell))
    return [Line(cell, Source.OWN, [Span(0, len(cell.rstrip(".。")), 1)]) for cell in cells]
