"""Time and memory on large and on hostile files."""

import html
import itertools
import random
import sys
import zipfile
from collections.abc import Iterable

from . import exports
from .command import Bench

PARSE = "import sys,json,zipfile; z=zipfile.ZipFile(sys.argv[1]); [len(json.loads(z.read(n))) for n in z.namelist()]"
MEGABYTE = 1 << 20


def export(bench: Bench) -> None:
    path = exports.chatgpt(bench.scratch / "export.zip", exports.task_chats(10_000))
    bench.time("40,000 messages: Python unzips and parses", sys.executable, "-c", PARSE, path)
    bench.time("40,000 messages: handoff read", bench.handoff, "read", path)
    bench.time("40,000 messages: handoff scan", bench.handoff, "scan", path, "--json")


def rivals(bench: Bench) -> None:
    """They read neither shards nor archives, so all three get the same chats as one bare file."""
    with zipfile.ZipFile(exports.chatgpt(bench.scratch / "one.zip", exports.task_chats(10_000), 10_000)) as archive:
        path = archive.extract("conversations.json", bench.scratch)
    bench.time("one file: handoff read", bench.handoff, "read", path)
    bench.time("one file: pam convert", "pam", "convert", path, "-o", bench.scratch / "pam")
    bench.time("one file: mem ingest", "mem", "ingest", "--from", "openai", path, "--out", bench.scratch / "out.mem")


def gemini(bench: Bench) -> None:
    rng, path = random.Random(3), bench.scratch / "MyActivity.html"
    with path.open("wb") as page:
        for n in itertools.takewhile(lambda _: page.tell() < 140_000_000, itertools.count()):
            prompt, *answer = map(html.escape, rng.sample(exports.task_prompts(), 30))
            time = f"Jul {n % 28 + 1}, 2026, 9:{n // 60 % 60:02}:{n % 60:02} AM CDT"
            card = (
                '<div class="outer-cell"><div class="header-cell"><p>Gemini Apps</p></div><div class="content-cell">'
                f"Prompted {prompt}<br>{time}<br><p>{'</p><p>'.join(answer)}</p></div>"
                f'<div class="content-cell"><a href="https://gemini.google.com/app/{n // 4:x}">chat</a></div></div>'
            )
            page.write(card.encode())
    bench.time("140 MB Gemini page: handoff read", bench.handoff, "read", path)
    path.unlink()


def media(bench: Bench) -> None:
    path = exports.chatgpt(bench.scratch / "media.zip", exports.task_chats(10_000))
    picture = random.Random(4).randbytes(4 * MEGABYTE)
    with zipfile.ZipFile(path, "a") as archive:
        for n in range(1100):
            archive.writestr(f"file-{n}.dat", picture)
    bench.time("4.3 GiB ZIP, mostly media: handoff read", bench.handoff, "read", path)
    path.unlink()


def merge(bench: Bench) -> None:
    rows = (row for path in sorted(exports.MODEL.glob("data/pairs-*.txt")) for row in path.read_text().splitlines())
    cells = [[cell.strip() for cell in row.split("|")] for row in rows if row.count("|") == 4]
    held = list(dict.fromkeys(("facts", row[column]) for column in (0, 3, 2) for row in cells))[:5000]
    bench.time(
        "5,000 claims into nothing",
        bench.handoff,
        "merge",
        exports.package(bench.scratch / "held.md", held),
        "--accept",
        "new",
    )
    incoming = exports.package(bench.scratch / "incoming.md", (("facts", row[1]) for row in cells[::7][:300]))
    bench.time("300 claims into 5,000", bench.handoff, "merge", incoming, "--accept", "new")


def hostile(bench: Bench) -> None:
    def attempt(label: str, name: str, start: bytes, filler: bytes, megabytes: int, end: bytes = b"") -> None:
        chunks: Iterable[bytes] = [start, *[filler * (MEGABYTE // len(filler))] * megabytes, end]
        path = bench.scratch / "hostile.zip"
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive, archive.open(name, "w") as entry:
            for chunk in chunks:
                entry.write(chunk)
        bench.time(label, bench.handoff, "scan", path)

    package = b'---\nhandoff_version: "1.0"\n---\n## 5. Facts\n'
    attempt("endless string", "c.json", b'[{"mapping":"', b"a", 1000)
    attempt("endless brackets", "c.json", b'[{"mapping":', b"[", 200)
    attempt("a million tiny objects", "c.json", b'{"label_values":[', b'{"a":1},', 7, b"0]}")
    attempt("endless page", "a.html", b'<div class="outer-cell">', b"a", 200)
    attempt("endless cell", "a.csv", b'Conversation,Time,Author,Message\n"', b"a", 200)
    attempt("endless package", "a.md", package, b"- a\n", 50)
    attempt("package of nested quotes", "a.md", package, b">", 3)
    attempt("package of tiny claims", "a.md", package, b"- a\n", 3)
