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
MARK = re.compile(r"([⟦⟨][a-z]\||[⟧⟩])")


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


def is_held_out(text: str) -> bool:
    return zlib.crc32(text.encode()) % 16 == 0


def parse(marked: str, source: Source) -> Line | None:
    """The line without its marks, or None if they do not pair up."""
    frame = next((n for n, mark in enumerate(FRAMES, 1) if marked.startswith(mark)), 0)
    marked = marked.removeprefix(FRAMES[frame - 1]).strip().replace("\\n", "\n")
    text = ""
    opened: dict[str, tuple[int, int]] = {}
    spans: dict[str, list[Span]] = {"⟧": [], "⟩": []}
    for part in MARK.split(marked):
        if part in spans:
            if part not in opened:
                return None
            start, label = opened.pop(part)
            spans[part].append(Span(start, len(text), label))
        elif MARK.fullmatch(part):
            closer, letters = ("⟧", CLAUSES) if part[0] == "⟦" else ("⟩", NAMES)
            if closer in opened or part[1] not in letters:
                return None
            opened[closer] = len(text), letters.index(part[1]) + 1
        else:
            text += part
    if opened or not text or re.search("[⟦⟨⟪]", text):
        return None
    return Line(text, source, spans["⟧"], spans["⟩"], frame if source is Source.CHAT else None)


def files(pattern: str) -> Iterator[str]:
    return (path.read_text(encoding="utf-8") for path in sorted(DATA.glob(pattern)))


def chat_lines(chat: str) -> Iterator[Line]:
    playing = announced = False
    for line in filter(None, (parse(row, Source.CHAT) for row in chat.split("\n"))):
        playing = playing and line.frame != BACK
        framed = (playing or announced) and not line.clauses
        yield replace(line, framed=framed, held_out=is_held_out(chat))
        playing, announced = playing or line.frame == PLAY, line.frame == NEXT


def marked_lines() -> list[Line]:
    chats = (chat for text in files("chats-*.txt") for chat in re.split(r"\n\s*\n", text))
    lines = [line for chat in chats for line in chat_lines(chat)]
    for pattern, source in (("messages-*.txt", Source.MESSAGE), ("names-*.txt", Source.NAME)):
        rows = (parse(row, source) for text in files(pattern) for row in text.split("\n"))
        lines += [replace(line, held_out=is_held_out(line.text)) for line in rows if line]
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


def pair_rows() -> list[list[str]]:
    """Rows of base, same, conflicting, compatible and ended."""
    rows = (row.split("|") for text in files("pairs-*.txt") for row in text.split("\n"))
    return [[cell.strip() for cell in row] for row in rows if len(row) == 5 and all(map(str.strip, row))]


def own_statements() -> list[Line]:
    """The pairs' statements that are in the first person."""
    cells = (cell for row in pair_rows() for cell in row[:4] if FIRST_PERSON.match(cell))
    return [Line(cell, Source.OWN, [Span(0, len(cell.rstrip(".。")), 1)]) for cell in cells]
