"""Swaps everyday phrases for their synonyms.

Written paraphrases share few words and written conflicts share many, so without near copies the judge takes any swapped
word for a changed value.
"""

import random
import re

SYNONYMS = [
    group.split("/")
    for group in (
        "prefers/wants/likes/favours/would like",
        "I prefer/I want/I like/I'd like",
        "enjoys/loves/is fond of/is keen on",
        "dislikes/hates/does not like/doesn't like/can't stand",
        "lives in/is based in/resides in/is living in",
        "I live in/I'm based in/I am living in",
        "works as a/is employed as a/is working as a",
        "owns/has got",
        "uses/works with/relies on",
        "is learning/is studying/studies",
        "is planning/plans/intends",
        "is writing/is working on",
        "never/do not/don't",
        "rather than/instead of",
        "called/named",
        "every day/daily/each day",
        "usually/normally/typically/generally",
        "currently/at present",
        "children/kids",
        "answers/responses/replies",
        "answer/response/reply",
        "short/brief/concise/succinct",
        "long/lengthy",
        "detailed/thorough/in-depth",
        "direct/blunt/frank",
        "casual/informal/relaxed",
        "simple/plain",
        "bullet points/bullets/bulleted lists",
        "喜欢/偏好/偏爱/喜爱",
        "讨厌/不喜欢/不爱",
        "希望/想要/要求",
        "回答/回复/答复",
        "简短/简洁/简明/精炼",
        "详细/详尽",
        "住在/居住在/定居在",
        "不要/请勿/不许",
        "每天/每日",
        "每周/每星期",
        "正在/目前在",
        "打算/计划/准备",
        "通常/一般/平时",
        "养了/养着/养有",
        "使用/用的是",
    )
]
GROUPS = {phrase.lower(): group for group in SYNONYMS for phrase in group}
# "Wants to row" is not "likes to row", nor "wants a dog" "likes a dog".
PHRASE = re.compile(
    rf"(?<![a-z])(?:{'|'.join(sorted(GROUPS, key=len, reverse=True))})(?![a-z])(?! to | an? )", re.IGNORECASE
)
FRAMES = [(r"^(?:The u|U)ser (?=\w+s )", ""), (r"^(?=[A-Z][a-z]+s )", "User "), (r"^Please |^请", ""), (r"^用户", "")]


def reworded(text: str, rng: random.Random) -> str:
    def swapped(found: re.Match[str]) -> str:
        others = [phrase for phrase in GROUPS[found[0].lower()] if phrase.lower() != found[0].lower()]
        return rng.choice(others) if rng.random() < 0.75 else found[0]

    pattern, frame = rng.choice(FRAMES)
    if match := re.match(pattern, text):
        rest = text[match.end() :]
        text = frame + rest[:1].lower() + rest[1:]
    text = PHRASE.sub(swapped, text)
    return text[:1].upper() + text[1:]
