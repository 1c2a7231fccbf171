"""How a language is written, as far as its glossary cannot say. Each language's folder has one `HABITS`."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Habits:
    numbers: str = ""
    """The language's code in `text_to_num`, if that knows it. If not, the glossary lists the number words."""
    stemmer: str = ""
    """Its name in `snowballstemmer`, if that knows it."""
    accented_numbers: frozenset[str] = frozenset()
    """Parts of number words that `text_to_num` reads only with their accents."""
    spoken_digits: Mapping[str, str] = field(default_factory=dict)
    """Words that stand for a digit only in a phone number."""
    abbreviations: str = "(?!)"
    """A pattern for the words whose full stop ends no sentence."""
    same_letters: Mapping[str, str] = field(default_factory=dict)
    """Other spellings of an accented letter, each with that letter bare: "ue" for "ü"."""
    elided: frozenset[str] = frozenset()
    """Words that join the next one with an apostrophe."""
    endings: Mapping[str, str] = field(default_factory=dict)
    """Last parts of compound nouns, each in English."""
    feminines: Mapping[str, str] = field(default_factory=dict)
    """Endings that the stemmer keeps apart from the masculine one, each with that."""
    after_a_number: str = "(?!)"
    """A pattern for a word that is written on to the end of one: the "einhalb" of "zweieinhalb"."""
    streets: str = ""
    """A pattern for how most streets' names end, where the others begin with a preposition."""
    participles: str = "(?!)"
    """A pattern for those that end a sentence, and so may follow a number that they do not count."""
    diminutives: str = "(?!)"
    """A pattern for their endings."""
    capitalises_nouns: bool = False
    denies_after_verbs: bool = False
    """So the last word of "ça ne me dérange pas" is no answer of its own."""
    puts_verbs_last: bool = False
    hours_as_written: range = range(9, 13)
    """In figures, as in "10:30", these are taken as they stand. Other hours up to 12 may be morning or evening."""
    particles: frozenset[str] = frozenset()
    """Small words that may stand inside a name."""
    second_given_names: frozenset[str] = frozenset()
    """Those that often follow another given name, and are seldom a family's. Without accents."""
    family_names: int = 1
    """How many most people have."""
