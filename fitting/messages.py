"""Bring each language's catalogue up to date with the source: `make messages`, or with codes, start new ones too."""

import sys
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from formtalk.languages.naming import FOLDERS, SHIPPED

ROOT = Path(__file__).parents[1]
_METHODS = [("**.py", "python"), ("**.html", "jinja2.ext:babel_extract")]
_KEYWORDS = {"_": None, "N_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}


def in_source() -> Catalog:
    template = Catalog()
    for folder in ("core", "pages"):
        found = extract_from_dir(ROOT / folder, _METHODS, {"**.html": {"silent": "false"}}, _KEYWORDS, ["Translators:"])
        for _file, _line, message, comments, context in found:
            template.add(message, auto_comments=comments, context=context)
    return template


def catalogue_of(code: str) -> Catalog:
    path = FOLDERS / code / "messages.po"
    if not path.exists():
        return Catalog(code, project="Formtalk", fuzzy=False, header_comment="# Formtalk")
    with path.open("rb") as source:
        return read_po(source)


def untranslated(catalogue: Catalog) -> list[Message]:
    return [one for one in catalogue if one.id and (one.fuzzy or not one.string or not all(one.string))]


def write(code: str, catalogue: Catalog) -> None:
    """Sorted and without line numbers, so that a change to the source moves nothing else."""
    with (FOLDERS / code / "messages.po").open("wb") as out:
        write_po(out, catalogue, width=0, no_location=True, sort_output=True, ignore_obsolete=True)


def main(new: list[str]) -> None:
    template = in_source()
    for code in (*SHIPPED[1:], *new):
        catalogue = catalogue_of(code)
        catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
        write(code, catalogue)
        print(f"{code}: {len(untranslated(catalogue))} to translate")


if __name__ == "__main__":
    main(sys.argv[1:])
