"""Answers that name none of a field's values: "just me", "the second one", "all but Friday"."""

import re

from formtalk.languages.en.vocabulary import (
    PUNCTUATION,
)
from formtalk.languages.patterns import ending, phrases, word_set

PARTS_OF_THE_WEEK = {
    phrases("week ?days?|during the week"): ("monday", "tuesday", "wednesday", "thursday", "friday"),
    phrases("week ?ends?"): ("saturday", "sunday"),
}
OTHER = re.compile(r"others?(?: \(.*\))?|something else")
PLACE_IN_A_LIST = re.compile(
    r"(?:(?:i would like|i want|i will take|i pick|it is|the|option|number|choice|#) )*"
    r"(?:(?P<number>\d\d?)(?:st|nd|rd|th)?|(?P<word>first|second|third|last|former|latter))(?: one| 1| option| choice)?"
)
PLACES = {"first": 0, "former": 0, "second": 1, "third": 2, "last": -1, "latter": -1}
ONLY_ME = re.compile(
    r"^(?:it is |it will be )?(?:(?:just|only) (?:for )?(?:me|myself)|(?:me|myself) (?:only|alone))(?: [.!])?$"
)
ONLY_THIS = re.compile(r"(?:just|only)(?: the| some| an?| my| his| her)? (?P<word>\w+)(?: \w+)?")
ONLY_ONE = re.compile(r"(?:(?:just|only) (?:the|a single)|a single) one")
_HAVING = r"(?:(?:i|we|he|she|it|there|do|does|did|have|has|had|is|are|was|were) )*"
HAS_NONE_OF = re.compile(rf"(?:no , )?{_HAVING}(?:no|not|without)(?: (?:have|has|had|is|was|were|any|no|an?|use|got))*")
HAS_ONE = re.compile(rf"{_HAVING}(?:(?:just|only) )?an?")
ALL_IS_WELL = re.compile(
    r"(?:every(?:one|body)|we|they) (?:is|are|was|were|'s) (?:all )?(?:fine|ok|safe)(?!.* (?:but|except|apart)\b)"
)
SO_FAR = re.compile(r"for (?P<length>\w+ (?:days?|weeks?))(?: now)?")
AGO = r"\g<length> ago"
RANK = phrases(r"(\d\d?)(?:st|nd|rd|th)(?! of| time| one)")
EDGES = PUNCTUATION | word_set("please thanks ok")
BARE_NO = word_set("no nope")
STALLING = word_set("ok right sure")
GIVES_LEAVE = ("no problem", "no worries")
NAMES_AN_OPTION = word_set("option one choice")
ALL_OF = "all"
ALL = re.compile(
    r"(?:i (?:want|need|would like|can|have|take) |the |in |on |at |to |with |for )?"
    r"(?:all|both|(?:every|each)(?:thing| (?!other)\w+))"
    r"(?: that| of (?:them|those|these|the above)|(?: the)? (?:two|three|four|five|\d)|"
    r"(?: of)?(?: the)? (?P<noun>(?!except|but|bar|apart)\w+))?"
    r"(?:$|(?: ,)? (?=except|but|bar|apart))"
    r"|any(?:thing| \w+) (?=except|but|bar|apart)"
)
_NUMBER = r"[$£€]?(\d[\d,]*(?:\.\d+)?)"
BAND_BETWEEN = re.compile(rf"(?:between )?{_NUMBER} ?(?:-|–|to|and) ?{_NUMBER}(?: [a-z]+)?")
BAND_ABOVE = re.compile(
    rf"(?:(?:more than|over|above|>) ?{_NUMBER}|{_NUMBER} ?(?:\+|or more|(?:or|and) (?:over|older|above)))(?: [a-z]+)?"
)
BAND_BELOW = re.compile(
    rf"(?:(?:less than|fewer than|under|below|<) ?{_NUMBER}|(?:up to )?{_NUMBER} or (?:less|fewer|under))(?: [a-z]+)?"
)
"""The bands are labels of choices: "11-50", "65+", "under 18"."""
ADJECTIVE_ENDING = re.compile(r"(?<=\w{5})(?:atic|tic|ics?)$")
SHORT_FORMS = {"small": "s", "medium": "m", "large": "l", "usa": "us"}
THROUGH = ("to", "-", "through", "until", "at", "to the", "at the")
BEFORE_A_SIDE = ending("the|my|his|her|on|sorry|left(?: , no| no)?")
ALSO_A_SIDE = "right"
