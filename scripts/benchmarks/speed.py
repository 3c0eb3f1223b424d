"""Time and memory on large and on hostile files."""

import html
import itertools
import os
import random
import struct
import subprocess
import sys
import zipfile
import zlib
from collections.abc import Iterable
from pathlib import Path

from . import exports
from .command import Bench

PARSE = "import sys,json,zipfile; z=zipfile.ZipFile(sys.argv[1]); [len(json.loads(z.read(n))) for n in z.namelist()]"
MEGABYTE = 1 << 20


def export(bench: Bench) -> None:
    path = exports.chatgpt(bench.scratch / "export.zip", exports.task_chats(10_000))
    bench.time("40,000 messages: Python unzips and parses", sys.executable, "-c", PARSE, path)
    bench.time("40,000 messages: handoff read", bench.handoff, "read", path)
    bench.time("40,000 messages: handoff scan", bench.handoff, "scan", path, "--json")


def window(bench: Bench) -> None:
    """Needs the packages that scripts/test installs."""
    path = exports.chatgpt(bench.scratch / "export.zip", exports.task_chats(10_000))
    files = {"HANDOFF_APP": str(bench.handoff.with_name("handoff-app")), "HANDOFF_EXPORT": str(path)}
    command = ["npm", "--prefix", str(exports.MODEL.parents[1] / "ui"), "run", "--silent", "e2e", "timing"]
    subprocess.run(command, env=os.environ | files, check=True)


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


def write_wrapped(path: Path, entries: Iterable[tuple[str, bytes]]) -> None:
    """A ZIP whose offsets wrap round at 4 GiB, as some vendors write it."""
    directory = []
    with path.open("wb") as file:
        for name, content in entries:
            sizes = struct.pack("<5H3I2H", 20, 0, 0, 0, 33, zlib.crc32(content), *[len(content)] * 2, len(name), 0)
            place = struct.pack("<3H2I", 0, 0, 0, 0, file.tell() % (1 << 32))
            directory.append(b"PK\1\2\24\0" + sizes + place + name.encode())
            file.write(b"PK\3\4" + sizes + name.encode() + content)
        start, listed = file.tell() % (1 << 32), b"".join(directory)
        file.write(listed + b"PK\5\6" + struct.pack("<4H2IH", 0, 0, *[len(directory)] * 2, len(listed), start, 0))


def media(bench: Bench) -> None:
    path = exports.chatgpt(bench.scratch / "media.zip", exports.task_chats(10_000))
    picture = random.Random(4).randbytes(4 * MEGABYTE)
    with zipfile.ZipFile(path, "a") as archive:
        for n in range(1100):
            archive.writestr(f"file-{n}.dat", picture)
    bench.time("4.3 GiB ZIP, mostly media: handoff read", bench.handoff, "read", path)
    chats = exports.chatgpt(bench.scratch / "chats.zip", exports.task_chats(10_000))
    with zipfile.ZipFile(chats) as shards:
        pictures = ((f"file-{n}.dat", picture) for n in range(1100))
        write_wrapped(path, itertools.chain(pictures, ((name, shards.read(name)) for name in shards.namelist())))
    bench.time("the same without ZIP64, chats last: handoff read", bench.handoff, "read", path)
    assert bench.lines("read", path) == 40_000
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
