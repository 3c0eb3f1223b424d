"""How true the profile and the merge are on the project's own validation cases, which nothing is trained on."""

import json
import re
import unicodedata
from collections.abc import Sequence
from statistics import mean
from typing import Any

from . import exports
from .command import Bench

CASES = exports.MODEL / "validation"
OFFERED = 50


def mentions(text: str, entry: dict[str, Any]) -> bool:
    def has(keyword: str) -> bool:
        edge = r"(?<![a-z0-9])" if keyword[0].isascii() else ""
        return bool(re.search(edge + re.escape(keyword.casefold()), unicodedata.normalize("NFKC", text).casefold()))

    return any(all(map(has, keywords)) for keywords in entry["match"])


def people(bench: Bench, label: str, filler: Sequence[exports.Chat]) -> None:
    for path in sorted(CASES.glob("people/*.json")):
        person = json.loads(path.read_text(encoding="utf-8"))
        export = exports.chatgpt(bench.scratch / "person.zip", [*person["conversations"], *filler])
        claims = bench.json("scan", export, "--allow", "name,city,employer")["claims"]
        ticked = [claim["text"] for claim in claims if claim["selected"]]
        offered = [claim["text"] for claim in claims[:OFFERED]]
        core = [fact for fact in person["facts"] if fact["core"]]

        def found(entries: list[dict[str, Any]], texts: list[str]) -> str:
            return f"{sum(any(mentions(text, entry) for text in texts) for entry in entries)}/{len(entries)}"

        figures = (
            f"ticked {found(core, ticked)}, offered {found(core, offered)}, traps {found(person['traps'], ticked)}"
        )
        print(f"{label}: {person['id']:24} core facts {figures}, of {len(ticked)} claims", flush=True)


def profiles(bench: Bench) -> None:
    people(bench, "alone", [])


def buried(bench: Bench) -> None:
    people(bench, "among 10,000 task prompts", exports.task_chats(2500))


def merges(bench: Bench) -> None:
    rows: list[tuple[str, str, bool]] = []
    for case in json.loads((CASES / "merges.json").read_text(encoding="utf-8")):
        sides = {side: [(it["section"], it["text"]) for it in case[side]] for side in ("mine", "theirs")}
        files = [exports.package(bench.scratch / f"{side}.md", claims) for side, claims in sides.items()]
        held = [claim["text"] for claim in bench.json("validate", files[0])["claims"]]
        for wanted, got in zip(case["theirs"], bench.json("diff", *files)["changes"], strict=True):
            paired = wanted["against"] is None or got["against"] == held[wanted["against"]]
            rows.append((wanted["class"], got["class"], paired))
    right = mean(wanted == got and paired for wanted, got, paired in rows)
    lost = mean(got == "existing" for wanted, got, _ in rows if wanted != "existing")
    print(f"merges: {right:.2f} right, {lost:.3f} of news lost, of {len(rows)} claims")
