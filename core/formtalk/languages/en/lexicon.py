"""What a dictionary knows about an English word: its parts of speech, its base form, and whether it is a name."""

import gzip
import re
from functools import cache, lru_cache
from importlib.metadata import distribution

_UNLISTED = frozenset(("both", "all", "many", "such", "despite", "against", "among", "beneath", "upon", "etc"))
"""Common words that the table leaves out, since they never inflect."""
_ENDING = re.compile(r"(?<=\w{4})(?:ation|ate|ure|ion|ing|ity|al|er|or|ic|ly|ed|(?<!c)y|e)$")


@cache
def _entries() -> dict[str, str]:
    """Each word's lines of LemmInflect's table. Its own loader would bring NumPy, and take four times the memory."""
    table = distribution("lemminflect").locate_file("lemminflect/resources/lemma_lu.csv.gz")
    entries: dict[str, str] = {}
    with gzip.open(str(table), "rt", encoding="utf-8") as lines:
        for line in lines:
            word, _, rest = line.partition(",")
            entries[word] = entries.get(word, "") + rest
    return entries


@lru_cache(maxsize=8192)
def _lemmas(word: str) -> dict[str, str]:
    rows = (line.split(",") for line in _entries().get(word, "").split())
    return {row[0]: row[1].split("/")[0].lower() for row in rows}


def parts_of_speech(word: str) -> frozenset[str]:
    """Of noun, verb, aux, adj and adv; none for a word that is not an everyday one."""
    return frozenset(_lemmas(word))


def is_everyday(word: str) -> bool:
    return word in _entries()


def is_proper(word: str) -> bool:
    """Whether the word is also the name of someone or somewhere."""
    return word.capitalize() in _entries()


def is_unusual(word: str) -> bool:
    """Whether a word may be a name even without its capital."""
    return word.isalpha() and not is_everyday(word) and word not in _UNLISTED


def is_inflected_verb(word: str) -> bool:
    return _lemmas(word).get("verb", word) != word and not word.endswith("s")


def singular(word: str) -> str:
    return _lemmas(word).get("noun", word) if word.endswith(("s", "en", "people")) else word


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    """The same for the words of one family: smokes and smoker, allergic and allergies, depart and departure."""
    lemmas = _lemmas(word)
    unlisted = word.removesuffix("s") if len(word) > 4 else word
    base = lemmas.get("verb") or lemmas.get("noun") or (word if lemmas else unlisted)
    return _ENDING.sub("", base, count=1)


def stems(words: str) -> frozenset[str]:
    return frozenset(map(stem, words.split()))


def base_forms(word: str) -> set[str]:
    return set(_lemmas(word).values())
