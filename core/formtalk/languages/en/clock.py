"""Times of day in English. Patterns run on the view that has number words in digits."""

import re

from formtalk.languages.en.calendar import DAYS_IN, MINUTES_IN, length_in
from formtalk.languages.en.vocabulary import FUNCTION_WORDS
from formtalk.languages.patterns import any_of, ending, phrases, table, word_set

NAMED_HOURS = {"noon": 12, "midday": 12, "mid day": 12, "midnight": 0, "mid night": 0}
NAMED_MINUTES = {"half": 30, "quarter": 15}
PARTS_OF_THE_DAY = table(
    "am: am, a m, breakfast", "morning: morning", "midday: lunch", "night: night, tonight, midnight",
    "pm: pm, p m, p, noon, afternoon, evening, dinner, supper",
)  # fmt: skip
DAYPARTS = word_set("morning afternoon evening night")
HALVES_OR_MONEY = word_set("p")

_PART = "morning|afternoon|evening|night|tonight"
_LENGTH, _WAIT = length_in(any_of(MINUTES_IN)), length_in(any_of(DAYS_IN | MINUTES_IN))
_LEAD = rf"(?:(?:in the )?(?P<lead>{_PART})(?: ,)? (?:at |around |about )?)?"
_HALF = (
    r"(?P<marked> o'clock| o clock| o ['\"] clock| ish(?= [ap]m))?(?: (?P<half>am|pm|a m|p m|p|noon|midnight))?"
    rf"(?P<roughly> ish)?(?: (?:in the|in|at|of the) (?P<part>{_PART}))?"
)
_HOUR = rf"(?P<hour>\d\d?|{any_of(NAMED_HOURS)})"
_SHAPES = (
    rf"(?<!for ){_LENGTH} (?:after|past|(?P<back>before)) {_HOUR}(?:[:.](?P<minute>[0-5]\d))?",
    rf"(?:an? )?(?P<by>half|quarter|\d\d?) (?:past|after) {_HOUR}",
    rf"(?:an? )?(?P<by>quarter|(?:5|10|20|25)(?= to \d\d?(?! [ap]m))|\d\d?(?= min))(?: minutes?| mins?)? "
    rf"(?P<back>to|till|til|before) {_HOUR}",
    rf"(?P<by>half)(?P<needs_a_cue>) {_HOUR}",
    r"(?P<hour>\d\d?)(?:(?P<colon>:| : )| h | h(?=\d))(?P<minute>\d\d)(?::(?P<second>\d\d))?(?: hrs| hours| h)?",
    r"(?P<hour>[01]\d|2[0-4])(?P<needs_a_cue>\.| oh | |)(?P<minute>[0-5]\d)(?P<military> hrs| hours)",
    r"(?P<hour>\d\d?)(?P<loose>\.| oh | |)(?P<minute>[0-5]\d|(?<=oh )\d)",
    rf"(?:12 )?(?P<hour>{any_of(NAMED_HOURS)})",
    r"(?P<hour>\d\d?)(?P<loose>)(?P<h> h)?",
)
SHAPES = [phrases(f"{_LEAD}{shape}{_HALF}") for shape in _SHAPES]
"""A `loose` one is a mere number unless it is marked as a time. For one that `needs_a_cue`, "at" or a day will do."""
FROM_NOW = (phrases(rf"(?:in )?{_WAIT} (?:(?P<back>ago)|from now)"), phrases(rf"in {_WAIT}(?! (?:after|before))"))
HOUR = "hour"
HOUR_AND_H = re.compile(r"\d ?h\b")
"""As typed, in "11h moins le quart"."""
NOW = phrases("(?:right |just )?now")
VAGUE = phrases(rf"(?:in the |early |late )?(?:{_PART}|lunchtime)")
HINT = phrases(rf"(?<!good )(?:{_PART})|dinner|supper|lunch|breakfast")
BEFORE_A_TIME = ending("at|around|about|by|from|until|till|to|before|after|@")
AFTER_A_TIME = (FUNCTION_WORDS - {"of"}) | word_set("today tomorrow tonight yesterday sharp works next last")
RANGE_LINKS = word_set("- to until till")
LIST_LINKS = word_set("and or")
JOINS_DAY_AND_TIME = re.compile(r"(?:(?:,|at|on|around|about|by|from|@|-|t|morning|afternoon|evening|night) ?){0,3}")
NIGHT = phrases("night|tonight")
