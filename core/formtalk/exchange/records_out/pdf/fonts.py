"""Which of the machine's fonts a text needs. A character that none has is written as its code."""

from functools import cache

import regex
import typst
from fontTools.ttLib import TTFont, TTLibError

WHAT_TO_INSTALL = (
    "On Debian or Ubuntu, run: apt-get install fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji\n"
    "On another system, install the Noto Sans fonts of those scripts."
)
SAMPLES = {
    "Latin": "Nguyễn Żółć",
    "Greek": "Ελένη",
    "Cyrillic": "Дмитрий",
    "Arabic": "محمد",
    "Urdu": "ٹیپو نے",
    "Hebrew": "שרה",
    "Devanagari": "लक्ष्मी",
    "Bengali": "রবীন্দ্রনাথ",
    "Tamil": "ஸ்ரீநிவாசன்",
    "Thai": "สมชาย",
    "Ethiopic": "ተስፋዬ",
    "Chinese": "张伟陳",
    "Japanese": "さくら",
    "Korean": "김민준",
    "emoji": "👍",
}

_FOR_LATIN = ("Noto Sans", "Segoe UI", "Arial", "Liberation Sans", "DejaVu Sans", "Libertinus Serif")
"""The first that is there sets all that it can. Typst carries the last one itself."""
_BY_START = ("Noto Sans Arabic", "Noto Sans Devanagari", "Noto Sans CJK SC", "Noto Color Emoji", "Noto Sans", "Noto")
"""Many fonts have a few marks of these scripts, and must not take them from between their letters."""
_ONLY_BOXES = regex.compile(r"(?i)last ?resort|adobe (blank|notdef)")
_SHAPES = ("glyf", "CFF ", "CFF2", "CBDT", "sbix")
"""The tables that Typst can draw from. A font with none would leave a gap."""
_NEEDS_NO_GLYPH = regex.compile(r"[\n\p{Default_Ignorable_Code_Point}]")
_NEVER_DRAWN = regex.compile(r"[\p{Cc}\p{Co}\p{Cn}\p{Cs}]")  # a font's private character would be the wrong one


class Fonts:
    def __init__(self, book: typst.Fonts) -> None:
        self.book = book
        self._all = _upright(book)
        self._needed = {self._all[0].family}
        self._fitted: dict[str, str] = {}

    @property
    def families(self) -> list[str]:
        """Those that are needed so far, in the order to try them."""
        return [font.family for font in self._all if font.family in self._needed]

    @property
    def wrote_codes(self) -> bool:
        return any(letter != fitted for letter, fitted in self._fitted.items())

    def fit(self, text: str) -> str:
        """With `[U+0F40]` in place of each character that cannot be drawn."""
        return "".join(map(self._fit_letter, regex.findall(r"\X", text)))

    def lacking(self) -> list[str]:
        """The widely used scripts that would come out as codes."""
        return [script for script, sample in SAMPLES.items() if self.fit(sample) != sample]

    def _fit_letter(self, letter: str) -> str:
        """A letter and its accents have to come from one font."""
        if letter not in self._fitted:
            drawn = next((letter[:end] for end in range(min(len(letter), 32), 0, -1) if self._find(letter[:end])), "")
            self._fitted[letter] = drawn + "".join(f"[U+{ord(mark):04X}]" for mark in letter[len(drawn) :])
        return self._fitted[letter]

    def _find(self, letter: str) -> bool:
        if _NEVER_DRAWN.search(marks := _NEEDS_NO_GLYPH.sub("", letter)):
            return False
        codes, is_sign = set(map(ord, marks)), regex.match(r"\p{Common}", marks)
        for font in self._all:
            if "Math" in font.family and not is_sign:  # it has some scripts' letters, but cannot join them into words
                continue
            if codes <= _characters(font.path, font.index) if font.path else _carried(font.family, marks):
                self._needed.add(font.family)
                return True
        return False


def _upright(book: typst.Fonts) -> list[typst.FontInfo]:
    """One font of each family, which plain text is set in. The best family comes first."""
    plain = sorted(
        book.fonts(), key=lambda font: (font.style != "normal", abs(font.stretch - 1), abs(font.weight - 400))
    )
    by_family = {font.family: font for font in reversed(plain) if not _ONLY_BOXES.search(font.family)}
    first = by_family.pop(next(family for family in _FOR_LATIN if family in by_family))
    return [first, *sorted(by_family.values(), key=_rank)]


def _rank(font: typst.FontInfo) -> tuple[int, bool, str]:
    places = (place for place, start in enumerate(_BY_START) if font.family.startswith(start))
    return next(places, len(_BY_START)), not font.path or "Mono" in font.family, font.family


@cache
def _characters(path: str, index: int) -> frozenset[int]:
    try:
        with TTFont(path, fontNumber=index, lazy=True) as font:
            font.setGlyphOrder(list(map(str, range(font["maxp"].numGlyphs))))  # its own names are slow to read
            return frozenset(font.getBestCmap() or () if any(table in font for table in _SHAPES) else ())
    except (OSError, KeyError, TTLibError):
        return frozenset()


def _carried(family: str, marks: str) -> bool:
    """Typst's own fonts have no file to look into. But it refuses to make a PDF/A with a missing glyph."""
    page = b"#text(font: sys.inputs.family, fallback: false, sys.inputs.marks)"
    try:
        typst.compile(page, font_paths=_own(), sys_inputs={"family": family, "marks": marks}, pdf_standards="a-2b")
    except typst.TypstError:
        return False
    return True


@cache
def _own() -> typst.Fonts:
    return typst.Fonts(include_system_fonts=False)
