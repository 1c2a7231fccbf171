"""A first translation of a form's texts. What does not pass the vetting is asked for once more, then left out."""

import json
from collections.abc import Iterator, Sequence

from formtalk.forms.definition import Form
from formtalk.forms.parts import Choice
from formtalk.forms.texts import Text, mismatch, texts
from formtalk.languages.naming import language_named
from formtalk.model import prompts
from formtalk.model.assistant import Consultation
from formtalk.text import storable

_TRIES = 2
_BATCH_TEXTS, _BATCH_CHARACTERS = 40, 4_000


def translate(
    consultation: Consultation, form: Form, language: str, wanted: Sequence[Text], most_calls: int
) -> list[tuple[Text, str]]:
    """Stops at the model's first failure, and keeps what it had by then."""
    done: list[tuple[Text, str]] = []
    labels = {_among_choices(text, text.translation(language)) for text in texts(form)}
    for batch in _batches(wanted):
        for _ in range(_TRIES):
            if not batch or consultation.failure or consultation.calls >= most_calls:
                break
            for number, words in _ask(consultation, form, language, batch).items():
                label = _among_choices(batch[number], words)
                if _is_sound(batch[number].original, words) and not (label and label in labels):
                    labels.add(label)
                    done.append((batch.pop(number), words))
    return done


def _batches(wanted: Sequence[Text]) -> Iterator[dict[str, Text]]:
    batch: dict[str, Text] = {}
    for number, text in enumerate(wanted, 1):
        length = sum(len(one.original) for one in (*batch.values(), text))
        if batch and (len(batch) == _BATCH_TEXTS or length > _BATCH_CHARACTERS):
            yield batch
            batch = {}
        batch[str(number)] = text
    yield batch


def _ask(consultation: Consultation, form: Form, language: str, batch: dict[str, Text]) -> dict[str, str]:
    shown = {number: {"of": one.owner, "role": one.role, "text": one.original} for number, one in batch.items()}
    names = {"source": _in_english(form.language), "target": _in_english(language)}
    pieces: list[str] = []
    if not consultation.write(prompts.request("translator", title=form.title, texts=shown, **names), pieces.append):
        return {}
    answer = "".join(pieces)
    try:
        given = json.loads(answer[answer.find("{") : answer.rfind("}") + 1], strict=False)
    except (ValueError, RecursionError):
        return {}
    return {number: storable(words).strip() for number in batch if isinstance(words := given.get(number), str)}


def _in_english(name: str) -> str:
    language = language_named(name)
    return (language.code and language.locale.english_name) or name


def _is_sound(original: str, words: str) -> bool:
    return 0 < len(words) <= 4 * len(original) + 40 and not mismatch(original, words)


def _among_choices(text: Text, words: str) -> tuple[object, str] | None:
    """Two choices of one question must not read the same."""
    return (text.way[:-1], words.casefold()) if isinstance(text.part, Choice) else None
