"""Files built to pass the limits, or to stay just inside them at the greatest cost."""

import io
import itertools
import json
import struct
import zipfile
from collections.abc import Callable, Iterable, Iterator

from .command import Bench

CAP_MEBIBYTES = 1024
MEGABYTE = 1 << 20
PACKAGE = b'---\nhandoff_version: "1.0"\n---\n## 5. Facts\n'
TABLE = b"Conversation,Time,Author,Message\n"
TRANSCRIPT = b"<td>Conversation with Meta AI\n"
CARD = b'<div class="outer-cell"><div class="header-cell">Gemini</div><div class="content-cell">'
TURN = b'{"type":"user","message":{"content":"hi @"}}\n'
SECOND_FORMAT = '---\nhandoff_version: "2.0"\n---\n\n## 事实\n'.encode()
SOURCED = "- (源: 2025-01-01) ".encode()

Chunks = Iterable[bytes]


def filled(start: bytes, filler: bytes, megabytes: float, end: bytes = b"") -> Iterator[bytes]:
    yield start
    yield from itertools.repeat(filler * (MEGABYTE // 8 // len(filler)), int(8 * megabytes))
    yield end


def numbered(start: bytes, template: bytes, count: int, end: bytes = b"") -> Iterator[bytes]:
    """Each copy has its own number for every `@`, so that none is dropped as a repeat."""
    yield start
    for first in range(0, count, 1000):
        yield b"".join(template.replace(b"@", b"%d" % n) for n in range(first, min(first + 1000, count)))
    yield end


def chat(text: str, name: str = "@") -> bytes:
    message = {"author": {"role": "user"}, "content": {"content_type": "text", "parts": [text]}}
    return json.dumps({"id": name, "current_node": "a", "mapping": {"a": {"message": message}}}).encode() + b","


def deep_chat(depth: int) -> Iterator[bytes]:
    said = b'"message":{"author":{"role":"user"},"content":{"content_type":"text","parts":["I am %d"]}}'
    yield b'[{"id":"a","current_node":"%d","mapping":{"0":{"parent":"%d"}' % (depth, depth)
    yield from (b',"%d":{"parent":"%d",%s}' % (n, n - 1, said % n) for n in range(1, depth + 1))
    yield b"}}]"


def workbook(sheet: Chunks) -> Iterator[bytes]:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b"".join(sheet))
    yield packed.getvalue()


def long_directory(count: int) -> Iterator[bytes]:
    """Millions of names for one empty entry."""
    fields = struct.pack("<5H3I2H", 20, 0, 0, 0, 33, 0, 0, 0, 7, 0)
    entry, listed = b"PK\3\4" + fields + b"1000000", b"PK\1\2\24\0" + fields + bytes(14)
    size = count * (len(listed) + 7)
    yield entry
    yield from (listed + b"%d" % (1_000_000 + n) for n in range(count))
    yield b"PK\6\6" + struct.pack("<Q2H2I4Q", 44, 45, 45, 0, 0, count, count, size, len(entry))
    yield b"PK\6\7" + struct.pack("<IQI", 0, len(entry) + size, 1)
    yield b"PK\5\6" + struct.pack("<4H2IH", 0, 0, 0xFFFF, 0xFFFF, 0xFFFFFFFF, 0xFFFFFFFF, 0)


# A name that starts with / is dropped bare; the others are dropped inside a ZIP.
FILES: dict[str, tuple[str, Callable[[], Chunks]]] = {
    "endless string": ("c.json", lambda: filled(b'[{"mapping":"', b"a", 1000)),
    "endless brackets": ("c.json", lambda: filled(b'[{"mapping":', b"[", 200)),
    "tiny objects": ("c.json", lambda: filled(b'{"label_values":[', b'{"a":1},', 5.6, b"0]}")),
    "two million keys": ("c.json", lambda: numbered(b'{"label_values":0,', b'"@":"a",', 1_990_000, b'"a":0}')),
    "a cycle 100,000 deep": ("c.json", lambda: deep_chat(100_000)),
    "two million chats": ("c.json", lambda: numbered(b"[", chat("I am a vet with @ cats"), 2_000_000, b"{}]")),
    "endless chat ids": ("c.json", lambda: numbered(b"[", chat("I keep @ bees", "@" + "a" * 250_000), 900, b"{}]")),
    "one endless word a message": ("c.json", lambda: numbered(b"[", chat("I am @" + "字" * 30_000), 1000, b"{}]")),
    "memories of tiny sentences": (
        "memories.json",
        lambda: numbered(b'{"a":[', b'"' + b"Is @ ok. " * 1000 + b'",', 3000, b"0]}"),
    ),
    "JSON inside JSON strings": (
        "memories.json",
        lambda: filled(b'{"a":"{\\"b\\":[', b'{\\"a\\":1},', 55, b'0]}"}'),
    ),
    "a memory of endless lines": ("memories.json", lambda: filled(b'{"a":"', b"a b\\n", 55, b'"}')),
    "an endless heading": ("/a.txt", lambda: numbered(b"## " + b"a" * 3_000_000, b"\n- Has @ hens", 19_000)),
    "endless page": ("a.html", lambda: filled(b'<div class="outer-cell">', b"a", 200)),
    "transcript of empty turns": ("a.html", lambda: filled(TRANSCRIPT, b"You: \n", 60, b"</td>")),
    "transcript of tiny turns": ("a.html", lambda: numbered(TRANSCRIPT, b"You: I am @\n", 3_500_000, b"</td>")),
    "endless cell": ("a.csv", lambda: filled(TABLE + b'"', b"a", 200)),
    "endless commas": ("a.csv", lambda: filled(TABLE, b",", 200)),
    "six million rows": ("a.csv", lambda: numbered(TABLE, b"@,,Human,hi\n", 6_000_000)),
    "workbook of empty rows": ("user-data.xlsx", lambda: workbook(filled(b"<sst>", b"<si>", 100))),
    "directory of five million names": ("/a.zip", lambda: long_directory(5_000_000)),
    "endless package": ("a.md", lambda: filled(PACKAGE, b"- a\n", 50)),
    "package of nested quotes": ("a.md", lambda: filled(PACKAGE, b">", 0.9)),
    "package of nested brackets": ("a.md", lambda: filled(PACKAGE + b"- ", b"[*(", 0.9)),
    "package of one endless claim": ("a.md", lambda: numbered(PACKAGE + b"- ", b"pw Kit@ at @ Elm St ", 35_000)),
    "package of many claims": ("a.md", lambda: numbered(PACKAGE, b"- Knows Kit@\n", 19_000)),
    "one fact in a million chats": ("c.json", lambda: numbered(b"[", chat("I am a vet"), 1_000_000, b"{}]")),
    "letters that stand for phrases": (
        "a.md",
        lambda: numbered(PACKAGE, ("- @ " + "\ufdfa" * 2700 + "\n").encode(), 20),
    ),
    "an endless label": ("a.md", lambda: numbered(PACKAGE + b"Never " * 50_000 + b":\n", b"- @\n", 19_000)),
    "an endlessly styled item": ("a.md", lambda: filled(SECOND_FORMAT + b"- ", b"*_", 3.9)),
    "endless struck values": ("a.md", lambda: filled(SOURCED + b"word " * 100_000, b"~~a~~", 3)),
    "transcript of endless breaks": ("a.html", lambda: filled(TRANSCRIPT + b"<td>" + b" " * MEGABYTE, b"<br>", 20)),
    "card of endless links": ("a.html", lambda: filled(CARD + b" " * MEGABYTE, b"<a>", 20)),
    "an endless memory path": (
        "memories.json",
        lambda: numbered(
            b'{"memory_files":[{"path":"' + b"a/" * MEGABYTE + b'","content":"', b"- a @\\n", 19_000, b'"}]}'
        ),
    ),
    "an endless session id": (
        "a.jsonl",
        lambda: numbered(b'{"sessionId":"' + b"s" * MEGABYTE + b'",' + TURN[1:], TURN, 100_000),
    ),
    "endless contradictions": (
        "memory-store.json",
        lambda: [
            *numbered(b'{"schema":"portable-ai-memory","relations":[', b'{"type":"contradicts","to":"@"},', 50_000),
            *numbered(b'{}],"memories":[', b'{"id":"a@","content":"a"},', 50_000, b"{}]}"),
        ],
    ),
    "YAML aliases": ("a.md", lambda: numbered(b"---\nhandoff_version: &a 1\n", b"k@: &a [*a,*a]\n", 3000, b"---\n")),
}


def all_files(bench: Bench) -> None:
    """Fails if a file makes the command crash, hang or pass the memory cap."""
    failed = []
    for label, (name, chunks) in FILES.items():
        path = bench.scratch / (name[1:] if name.startswith("/") else "hostile.zip")
        if name.startswith("/"):
            with path.open("wb") as bare:
                bare.writelines(chunks())
        else:
            with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive, archive.open(name, "w") as entry:
                entry.writelines(chunks())
        timing = bench.time(label, bench.handoff, "scan", path)
        if timing.status not in (0, 1, 2) or timing.mebibytes > CAP_MEBIBYTES:
            failed.append(label)
    if failed:
        raise SystemExit(f"Crashed, hung or passed {CAP_MEBIBYTES} MiB: {', '.join(failed)}")
