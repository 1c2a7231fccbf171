"""Reads made-up receipts in five languages as PDFs and as photos, and counts the totals and days that come out."""

import random
from collections import Counter
from collections.abc import Callable
from datetime import date, datetime
from io import BytesIO

import numpy as np
from babel.dates import format_date
from babel.numbers import format_currency
from PIL import Image, ImageFilter

from formtalk.forms.loading import parse_form
from formtalk.service.capture.uploads.document_reading import DocumentReader
from tests.support.papers import pdf, photo

_EACH = 4
_TILLS = {
    ("en_US", "USD"): "Blue Door Cafe|Lunch|Subtotal|Sales tax|Total|Cash|Change",
    ("es_ES", "EUR"): "Restaurante El Olivo|Menú|Base imponible|IVA|Total a pagar|Entregado|Cambio",
    ("fr_FR", "EUR"): "Brasserie du Quai|Formule|Total HT|TVA|Total TTC|Espèces|Rendu",
    ("de_DE", "EUR"): "Gasthaus am Markt|Mittagstisch|Netto|MwSt|Summe|Bar|Rückgeld",
    ("pt_BR", "BRL"): "Padaria Aurora|Almoço|Subtotal|ICMS|Valor total|Dinheiro|Troco",
}
_FORM = "{id: r, title: R, fields: [{name: day, type: date}, {name: amount, type: money, currency: %s}]}"


def _poor_photo(text: str) -> bytes:
    """Tilted, half the size, blurred, grainy, and in shadow on one side."""
    picture = Image.open(BytesIO(photo(text, tilt=random.uniform(-6, 6)))).convert("L").reduce(2)
    grey = np.asarray(picture.filter(ImageFilter.GaussianBlur(0.9))) * np.linspace(0.45, 0.95, picture.width)
    grey += np.random.default_rng(0).normal(0, 6, grey.shape)
    Image.fromarray(grey.clip(0, 255).astype(np.uint8)).save(written := BytesIO(), "JPEG", quality=50)
    return written.getvalue()


def _receipt(locale: str, currency: str, words: str) -> tuple[str, dict[str, str]]:
    net, day = random.randrange(500, 40_000), date(2026, random.randint(1, 6), random.randint(1, 28))
    total = net + net // 10
    cents = (net, net, total - net, total, 50_000, 50_000 - total)
    shop, *labels = words.split("|")
    rows = [f"{one}\t{format_currency(n / 100, currency, locale=locale)}" for one, n in zip(labels, cents, strict=True)]
    text = "\n".join([shop, format_date(day, random.choice(["short", "long"]), locale), *rows]).replace("\xa0", " ")
    return text, {"amount": f"{total / 100:.2f}", "day": day.isoformat()}


def main() -> None:
    random.seed(1)
    receipts = [(till[1], *_receipt(*till, words)) for till, words in _TILLS.items() for _ in range(_EACH)]
    kinds: dict[str, Callable[[str], bytes]] = {"PDF": pdf, "Sharp photo": photo, "Poor photo": _poor_photo}
    for kind, make in kinds.items():
        tally = Counter[str]()
        for currency, text, meant in receipts:
            form = parse_form(_FORM % currency)
            reader = DocumentReader(form, form.context(datetime(2026, 7, 15)), recogniser="tesseract")
            finds = reader.read("receipt", make(text), "application/pdf" if kind == "PDF" else "image/jpeg")
            got = {one.field: one.value for one in finds}
            for name, value in meant.items():
                tally[f"{name} {'left out' if name not in got else 'right' if got[name] == value else 'wrong'}"] += 1
        print(kind, dict(sorted(tally.items())), flush=True)


if __name__ == "__main__":
    main()
