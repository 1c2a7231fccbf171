"""How many conversations in other languages end right with no chat model: `python -m benchmarks.languages [FOLDER]`.

FOLDER holds `forms/` and a file of cases for each language. Only totals are printed, so that running this does not
spend an unseen set.
"""

import json
import sys
from collections import Counter, defaultdict
from pathlib import Path

from benchmarks.accuracy import counted
from formtalk.dialogue.engine import Engine
from formtalk.service.capture.replay import read_cases, run_case
from formtalk.service.catalog import read_catalog

UNSEEN = Path(__file__).parent / "cases" / "unseen_languages"


def main(folder: Path) -> None:
    catalog = read_catalog(folder / "forms")
    print("| Language | Kind | Conversations | End right | Values right |\n|---|---|---:|---:|---:|")
    for path in sorted(folder.glob("*.jsonl")):
        kinds = [json.loads(line)["kind"] for line in path.read_text(encoding="utf-8").splitlines()]
        by_kind: dict[str, Counter[str]] = defaultdict(Counter)
        for case, kind in zip(read_cases(path, catalog), kinds, strict=True):
            by_kind[kind].update(counted(case, run_case(case, catalog.named(case.form), Engine)))
        for kind, counts in by_kind.items():
            shares = counts["exact"] / counts["cases"], counts["written_right"] / (counts["written"] or 1)
            print(f"| {path.stem} | {kind} | {counts['cases']} | {shares[0]:.1%} | {shares[1]:.1%} |")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else UNSEEN)
