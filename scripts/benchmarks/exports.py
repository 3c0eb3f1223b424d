"""Makes up exports and packages from the project's own fictional text."""

import json
import random
import re
import zipfile
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import TypedDict

MODEL = Path(__file__).resolve().parents[1] / "model"
CHATS_A_SHARD = 1000
SECTIONS = ["identity", "communication", "habits", "projects", "facts", "boundaries"]


class Chat(TypedDict):
    title: str
    date: str
    messages: list[str]


@cache
def task_prompts() -> list[str]:
    """The training messages that say nothing about their writer."""
    lines = (line for path in MODEL.glob("data/messages-*.txt") for line in path.read_text("utf-8").split("\n"))
    return sorted(line.replace("\\n", "\n") for line in lines if line and not re.search("[⟦⟨⟪]", line))


def in_chats(messages: Sequence[str], size: int) -> list[Chat]:
    """Spread over three years."""
    shares = enumerate(list(messages[at : at + size]) for at in range(0, len(messages), size))
    return [
        {"title": f"Chat {n}", "date": f"{2024 + n % 3}-{n % 11 + 1:02}-{n % 28 + 1:02}", "messages": share}
        for n, share in shares
    ]


def task_chats(count: int) -> list[Chat]:
    """Four messages a chat, nearly all different."""
    rng = random.Random(1)
    return in_chats(["\n".join(rng.sample(task_prompts(), rng.randint(2, 5))) for _ in range(4 * count)], 4)


def chatgpt_record(number: int, chat: Chat, rng: random.Random) -> dict[str, object]:
    time = datetime.fromisoformat(chat["date"]).replace(hour=12, tzinfo=UTC).timestamp()
    mapping: dict[str, object] = {"0": {"id": "0", "parent": None, "children": ["1"], "message": None}}
    for text in chat["messages"]:
        for role, words in (("user", text), ("assistant", " ".join(rng.sample(task_prompts(), 16)))):
            node, content = len(mapping), {"content_type": "text", "parts": [words]}
            message = {"id": str(node), "author": {"role": role}, "create_time": time, "content": content}
            children = [str(node + 1)] if node < 2 * len(chat["messages"]) else []
            mapping[str(node)] = {"id": str(node), "parent": str(node - 1), "children": children, "message": message}
    facts = {"id": f"c{number}", "title": chat["title"], "create_time": time, "update_time": time}
    return {**facts, "current_node": str(len(mapping) - 1), "mapping": mapping}


def chatgpt(path: Path, chats: Sequence[Chat], shard_size: int = CHATS_A_SHARD) -> Path:
    rng = random.Random(2)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for start in range(0, len(chats), shard_size):
            records = [chatgpt_record(n, chat, rng) for n, chat in enumerate(chats[start : start + shard_size], start)]
            name = f"conversations-{start // shard_size:03}.json" if len(chats) > shard_size else "conversations.json"
            archive.writestr(name, json.dumps(records))
    return path


def package(path: Path, claims: Iterable[tuple[str, str]]) -> Path:
    """Claims are (section, text), and keep their order."""
    items = "".join(f"## {SECTIONS.index(section) + 1}. {section}\n- {text}\n" for section, text in claims)
    path.write_text(f'---\nhandoff_version: "1.0"\n---\n{items}', encoding="utf-8")
    return path
