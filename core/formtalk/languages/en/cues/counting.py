"""The words around a number that say what it counts, and whether it is the amount itself."""

import re

from formtalk.languages.en import thesaurus
from formtalk.languages.en.vocabulary import (
    AMOUNTS,
    OTHER_PEOPLE,
)
from formtalk.languages.patterns import ending, phrases, word_set

WORKED_ON_BEFORE = ending(r"(?:plus|\+|minus|includes?|including|an extra|each of(?: \w+)?)(?: an?)?")
WORKED_ON_AFTER = phrases(
    r"^(?:\w+ )?(?:each|apiece|a head|per (?:head|person)|later|earlier|"
    r"(?:before|after)(?! (?:tax|that))|from (?:when|that|then))"
)
"""Around a number: the answer has still to be worked out from it."""
BOUND = ending(
    r"(?<!no )(?<!not )(?:(?:more|less|fewer) than|(?<!ticked )over|under|above|below|at least|at most|upwards of)"
)
ADDS_UP = phrases(r"^(?:\S+ ){0,4}?(?:and|plus|\+)(?: \w+){0,5}$|^\w+s$")
"""All that stands between two numbers that are parts of one sum."""
NOT_A_SUM = phrases("each|per|a (?:day|week|head)|x|off|or|but|not|so|of(?! us)|total|in all|altogether|% ")
_SOMEONE = "|".join(sorted(OTHER_PEOPLE | word_set("adult children baby babies infant toddler senior other boy girl")))
ONE_PERSON = phrases(rf"(?:an?|my|our|his|her) (?:\w+ )?(?:{_SOMEONE})(?! 's)|me|myself|i(?= and)")
_SOME = rf"(?:(?:\d+|an?|my|our) (?:\w+ )?(?:{_SOMEONE})s?|me|myself|i(?= and))"
PARTS_OF_A_PARTY = phrases(
    rf"{_SOME}(?: (?:and|plus|with|\+|,) (?:(?:the|our|my) )?{_SOME})+",
    rf"\d+ (?:plus|\+) (?:an? )?(?:{_SOMEONE})s?|(?:me|myself) (?:plus|and)(?: the)? \d+|\d+ (?:{_SOMEONE})s? {_SOME}",
    r"\d+ \w+ (?:and|plus) (?:me|myself)",
)
BEFORE_AN_AGE = ending("(?:i am|he is|she is|who is)(?: just| only| nearly)?")
ALSO_A_PRONOUN = word_set("one ones once now")
ONLY_AN_AMOUNT = re.compile(f"a(?: (?:{'|'.join(sorted(AMOUNTS))}))+")
TIMES = "x"
COMPARING = phrases("than|over|under")
LABELS_A_NUMBER = thesaurus.SPOTS | word_set("number no # flat unit version page step type")
BY_SO_MUCH = ending(r"(?:increase|raise|reduce|lower|decrease|cut|extend|shorten|up|down)(?: \w+){0,4} by")
GAINED_OR_LOST = ending(r"(?:lost|lose|gained|gain|put on|dropped)(?: about| around| like| nearly)?")
MORE_AFTER = word_set("other others more")
MORE_BEFORE = word_set("another add")
"""Around a number that comes on top of another."""
AT = "at"
OF_US = "of us"
ANYONE = word_set("people person")
"""What may be counted for any question: "two people" were hurt."""
DEGREES, IN_DEGREES = "degrees", ("degC", "degF")
