"""What the sentence model makes of words that no rule explains. Whatever comes of it is at most offered."""

from collections.abc import Sequence
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from formtalk.forms.definition import Field, Value
from formtalk.languages.en import scales
from formtalk.languages.glossary import cached_by_language
from formtalk.reading.message.classifiers import classifier
from formtalk.reading.message.utterance import Span, Utterance, in_english
from formtalk.reading.reading import SentenceModel

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

_MOST_CHOICES = 60
_MOST_STRETCHES = 24
"""Of one message, so that a long one costs no more than a short one."""
_MOST_KEPT = 8192
_KEPT: "WeakKeyDictionary[SentenceModel, dict[str, NDArray[np.float32]]]" = WeakKeyDictionary()
_CLEAR_POINT = {"quality": 0.5, "degree": 0.4, "frequency": 0.4, "assent": 0.6}
_SCALES = {point: scale for scale, points in scales.ORDERS.items() for point in points} | {"absent": "quality"}


@cached_by_language(4096)
def points_of(field: Field) -> dict[str, Value]:
    """The field's value for each point, if most of its choices lie on one well-known scale."""
    if field.type == "boolean":
        return {"yes": True, "no": False}
    known = [(scales.LABELS.get(in_english(label)), value) for value, label in field.choice_labels.items()]
    families = [_SCALES[point] for point, _ in known if point]
    family = max(families, key=families.count, default="")
    points: dict[str, Value] = {point: value for point, value in reversed(known) if point and _SCALES[point] == family}
    return points if field.type == "choice" and len(points) > 1 and 2 * len(points) > len(known) else {}


class Meaning:
    """For one message."""

    def __init__(self, model: SentenceModel, utterance: Utterance) -> None:
        self._model, self._utterance = model, utterance
        self._vectors: dict[Span, NDArray[np.float32]] = {}

    def likeness(self, span: Span, texts: Sequence[str]) -> list[float]:
        """Between some of its words and each of the form's own texts, up to 1."""
        vector = self._vector(span)
        return [0 if vector is None else float(_of_the_form(self._model, text) @ vector) for text in texts]

    def about(self, span: Span, field: Field) -> float:
        return max(self.likeness(span, list(filter(None, (field.label, field.question, field.description)))))

    def choices(self, span: Span, field: Field) -> list[tuple[float, str]]:
        """The likest first."""
        labels = field.choice_labels if len(field.choices) <= _MOST_CHOICES else {}
        texts = {value: [label, *scales.GLOSSES.get(label.casefold(), ())] for value, label in labels.items()}
        return sorted(((max(self.likeness(span, said)), value) for value, said in texts.items()), reverse=True)

    def on_its_scale(self, span: Span, field: Field) -> Value | None:
        """A point that the field lacks counts for the nearest that it has."""
        points, vector = points_of(field), self._vector(span)
        if not points or vector is None:
            return None
        scale, shares = _SCALES[next(iter(points))], dict.fromkeys(points, 0.0)
        for point, odds in classifier(scale).odds(self._utterance.words[span.start : span.end], vector).items():
            if nearest := _nearest(point, list(points), scales.ORDERS[scale]):
                shares[nearest] += odds
        best = max(shares, key=shares.__getitem__)
        return points[best] if shares[best] >= _CLEAR_POINT[scale] else None

    def _vector(self, span: Span) -> "NDArray[np.float32] | None":
        if span and span not in self._vectors and len(self._vectors) < _MOST_STRETCHES:
            self._vectors[span] = self._model.embed([self._utterance.quote(span)[:400]])[0]
        return self._vectors.get(span)


def _of_the_form(model: SentenceModel, text: str) -> "NDArray[np.float32]":
    """Only the form's texts are kept, never a person's. Nor are the zeros of a model that failed."""
    kept = _KEPT.setdefault(model, {})
    vector: NDArray[np.float32] = kept[text] if text in kept else model.embed([text])[0]
    if vector.any() and len(kept) < _MOST_KEPT:
        kept[text] = vector
    return vector


def _nearest(point: str, among: list[str], order: Sequence[str]) -> str | None:
    if point in among or point not in order:
        return point if point in among else None
    gaps = sorted((abs(order.index(one) - order.index(point)), one) for one in among if one in order)
    return None if not gaps or (gaps[1:] and gaps[0][0] == gaps[1][0]) else gaps[0][1]
