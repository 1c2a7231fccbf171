"""Speaks answers with espeak-ng, sends them through a real transcription server, and counts what becomes of them."""

import argparse
import subprocess
import tempfile
from collections import Counter
from pathlib import Path

from formtalk.dialogue import offers
from formtalk.service.access import Actor
from formtalk.service.capture.chat import Chat
from formtalk.service.capture.drafting import Drafting
from formtalk.service.capture.uploads.recordings import Recordings
from formtalk.service.site import Site
from formtalk.settings import Settings
from formtalk.store.capture.messages import HEARD

_FIELDS = {
    "name": "{name: answer, label: Name, type: name}",
    "code": "{name: answer, label: Asset code}",
    "count": "{name: answer, label: Parcels, type: integer}",
    "money": "{name: answer, label: Amount, type: money, currency: USD}",
    "phone": "{name: answer, label: Phone, type: phone}",
    "choice": "{name: answer, label: Priority, type: choice, choices: [Low, Medium, High]}",
    "yes": "{name: answer, label: 'Was anyone hurt?', type: boolean}",
}
_SAID: list[tuple[str, str, object]] = [
    ("name", "My name is Mary Johnson.", "Mary Johnson"),
    ("name", "My name is Lena Fischer.", "Lena Fischer"),
    ("name", "My name is Priya Nair.", "Priya Nair"),
    ("name", "My name is Stephen Clarke.", "Stephen Clarke"),
    ("code", "The asset code is B 4 7 2.", "B472"),
    ("code", "The asset code is X K 19.", "XK19"),
    ("count", "There were 15 parcels.", 15),
    ("count", "There were 50 parcels.", 50),
    ("count", "There were 312 parcels.", 312),
    ("money", "It was 32 dollars and 50 cents.", "32.50"),
    ("money", "It was 140 dollars.", "140.00"),
    ("phone", "My phone number is 2 0 2, 5 5 5, 0 1 4 3.", "+12025550143"),
    ("choice", "The priority is high.", "High"),
    ("choice", "The priority is medium.", "Medium"),
    ("yes", "No, nobody was hurt.", False),
    ("yes", "Yes, someone was hurt.", True),
]


def _outcome(site: Site, kind: str, meant: object, sound: bytes = b"", typed: str = "") -> tuple[str, str]:
    actor = Actor(operator=True)
    draft_id, chat = Drafting(site, actor).start(kind), Chat(site, actor)
    if typed:
        chat.post(draft_id, typed)
    elif failed := Recordings(site, actor).hear(draft_id, sound):
        raise SystemExit(failed.usage.failure or failed.reply)
    chat.answer(draft_id)
    view = Drafting(site, actor).view(draft_id)
    words = view.messages[1].text.removeprefix(HEARD)
    for fate, values in (("stored", view.sheet.values), ("offered", offers.proposed(view.stored.draft, view.sheet))):
        if "answer" in values:
            return f"{fate} {'right' if values['answer'] == meant else 'wrong'}", words
    return "asked again", words


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("url")
    parser.add_argument("--model")
    given = parser.parse_args()
    spoken, as_typed = Counter[str](), Counter[str]()
    with tempfile.TemporaryDirectory() as folder:
        for kind, field in _FIELDS.items():
            Path(folder, f"{kind}.yaml").write_text(f"{{id: {kind}, title: Sample, fields: [{field}]}}")
        own = {"database_url": f"sqlite:///{folder}/speech.db", "forms_dir": folder, "sentence_model": "off"}
        site = Site(Settings.model_validate(own | {"transcription_url": given.url, "transcription_model": given.model}))
        for kind, sentence, meant in _SAID:
            subprocess.run(["espeak-ng", "-v", "en-us", "-s", "140", "-w", f"{folder}/said.wav", sentence], check=True)
            fate, words = _outcome(site, kind, meant, Path(folder, "said.wav").read_bytes())
            spoken[fate] += 1
            as_typed[_outcome(site, kind, meant, typed=words)[0]] += 1
            print(f"{sentence} | {words} | {fate}", flush=True)
    print(f"As recordings: {dict(spoken)}\nThe same words as if typed: {dict(as_typed)}")


if __name__ == "__main__":
    main()
