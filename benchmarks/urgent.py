"""How many urgent messages the built-in patterns catch, and how many others they take for urgent.

Run with `python -m benchmarks.urgent [FOLDER]`. It prints only totals, so that the messages stay unseen. FOLDER has
replay cases, every message of which is taken to be harmless.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from formtalk.languages.urgent_words import plain_words_in

UNSEEN = Path(__file__).parent / "cases" / "unseen" / "urgent.jsonl"


def main(folders: list[str]) -> None:
    cases = list(_lines(UNSEEN))
    print("| Language | Urgent messages caught | False alarms |\n|---|---|---|")
    for language in (*dict.fromkeys(one["language"] for one in cases), "all"):
        own = [one for one in cases if language in ("all", one["language"])]
        caught, false = (_share([one["text"] for one in own if one["urgent"] is kind]) for kind in (True, False))
        print(f"| {language} | {caught} | {false} |")
    for folder in folders:
        said = [text for path in Path(folder).rglob("*.jsonl") for one in _lines(path) for text in one.get("say", ())]
        print(f"\nRaised among the messages of replay cases: {_share(said)}")


def _lines(path: Path) -> Iterator[dict[str, Any]]:
    return (json.loads(line) for line in path.read_text(encoding="utf-8").split("\n") if line.strip())


def _share(texts: list[str]) -> str:
    raised = sum(bool(plain_words_in(text)) for text in texts)
    return f"{raised:,} of {len(texts):,} ({raised / (len(texts) or 1):.0%})"


if __name__ == "__main__":
    main(sys.argv[1:])
