"""Days in English. Patterns run on the view that has number words in digits."""

import re

from formtalk.languages.en.vocabulary import FUNCTION_WORDS
from formtalk.languages.patterns import any_of, ending, phrases, table, word_set

MONTHS = "january february march april may june july august september october november december".split()  # noqa: SIM905
WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday".split()  # noqa: SIM905
MONTH_NUMBERS = {name: at for at, full in enumerate(MONTHS, 1) for name in (full, full[:3])} | {"sept": 9}
WEEKDAY_NUMBERS = {name: at for at, full in enumerate(WEEKDAYS) for name in (full, full[:3])}
SHIFTS = table(
    "next: next, following", "last: last, previous", "latest: this past, just gone, gone",
    "coming: this coming, coming, upcoming", "this: this, current",
    "nearest: nearest", "recent: most recent",
)  # fmt: skip
"""The last two are put for words of other languages that some people use for this week's day, and some do not."""
NAMED_DAYS = {"day after tomorrow": 2, "tomorrow": 1, "day before yesterday": -2, "night before last": -2}
NAMED_DAYS |= dict.fromkeys(("yesterday", "last night", "last evening"), -1)
NAMED_DAYS |= dict.fromkeys(("today", "tonight", "this morning", "this afternoon", "this evening"), 0)
HOLIDAYS = {
    "christmas eve": (12, 24),
    "christmas(?: day)?": (12, 25),
    "new year(?: 's|s)? eve": (12, 31),
    "new year(?: 's|s)? day": (1, 1),
    "halloween": (10, 31),
    "valentine(?: 's|s)? day": (2, 14),
}
AFTER_EASTER = {"good friday": -2, "easter": 0, "easter sunday": 0, "easter monday": 1}
BIRTH = re.compile(r"birth|\bborn\b|\bdob\b", re.IGNORECASE)

COUNTS = {"a": 1, "an": 1, "a couple": 2, "a couple of": 2, "half a": 0.5, "half an": 0.5}
COUNTS |= {"quarter of an": 0.25, "a quarter of an": 0.25, "3 quarters of an": 0.75}
MONTHS_IN = {"year": 12, "yr": 12, "month": 1}
DAYS_IN = {"fortnight": 14, "week": 7, "wk": 7, "day": 1}
MINUTES_IN = {"hour": 60, "hr": 60, "h": 60, "minute": 1, "min": 1}
_COUNT = rf"\d{{1,4}}(?:\.\d\d?)?|{any_of(COUNTS)}"
PART_OF_A_LENGTH = phrases(
    rf"(?P<count>{_COUNT})(?P<range> (?:-|to|or) \d+)?(?P<half> and a half)? "
    rf"(?P<unit>{any_of(MONTHS_IN | DAYS_IN | MINUTES_IN)})s?(?P<last_half> and a half)?(?P<last_range> or \d)?"
)


def length_in(units: str) -> str:
    """A `length` of time, of up to three parts: "2 weeks and 3 days". In "for 2 weeks and 3 days ago" it has one."""
    part = rf"(?:{_COUNT})(?: (?:-|to|or) \d+)?(?: and a half)? (?:{units})s?(?: and a half| or \d)?"
    return rf"(?P<length>(?:(?<!for ){part}(?: and| ,(?= .{{1,30}} (?:ago|from now)))? ){{0,2}}{part})"


_NOT_A_COUNT = r"(?! (?:am|pm|o'clock|people|persons|adults|guests|years?|days?|nights?|weeks?|hours?)\b)"
_NOT_A_RATE = r"(?<!for )(?<!days )(?<!nights )(?<!hours )(?<!times )(?<!once )(?<!twice )(?<!per )(?<![\d$£€] )"
_LINK = "-|to|until|till|til|through|thru|or"
_PARTS = {
    "MONTH": rf"(?P<month>{any_of(MONTH_NUMBERS)})",
    "WEEKDAY": rf"(?P<weekday>{any_of(WEEKDAY_NUMBERS)})",
    "DAY": r"(?P<day>\d\d?)(?: ?(?:st|nd|rd|th))?",
    "NTH": r"(?P<day>\d\d?)(?! st \d)(?:(?<!1\d) ?st| ?nd| ?rd| ?th)",
    "YEAR": rf"(?P<year>[12]\d\d\d|(?:19|20) (?:oh \d|\d\d)|' \d\d){_NOT_A_COUNT}",
    "SHORT": rf"(?P<year>\d\d){_NOT_A_COUNT}(?! (?:in the|at night|to|-))",
    "SHIFT": rf"(?P<shift>{any_of(word for word in SHIFTS if not word.endswith('gone'))})",
    "LENGTH": length_in(any_of(MONTHS_IN | DAYS_IN)),
    "WEEKS": rf"{_NOT_A_RATE}(?P<length>(?:\d\d?|a) (?:week|fortnight)s?)",
    "NAMED": r"(?P<named>today|tomorrow|yesterday)",
    "GAP": r"(?: [-/.,])?",
}


def _shape(shape: str) -> re.Pattern[str]:
    return phrases(re.sub(any_of(_PARTS), lambda part: _PARTS[part[0]], shape))


_YEAR_AFTER = "(?:(?: [-/.,]| of| in)? YEAR|(?: ,| of)? SHIFT year)?"
_ONLY = r"(?! (?:\d\d?(?! [ap]m)|commencing|beginning|starting|ending|of|before|after)(?!\S))"
_SHAPES = (
    ("figures", r"\d{4}(?: - \d\d? - |/\d\d?/|\.\d\d?\.| \d\d? )\d\d?"),
    ("figures", r"\d\d?(?: - |[/. ])\d\d?(?: - |[/. ])\d{4}|\d\d?(?: - \d\d? - |/\d\d?/|\.\d\d?\.)\d\d"),
    ("parts", r"(?=\S*(?: \S+)?(?:st|nd|rd|th| of)\b)(?:the )?DAY(?: of)?(?: the)? (?P<month_number>1[012]|0?[1-9])"
     "(?:st|nd|rd|th)?(?: ,| of)? YEAR"),
    ("parts", "YEAR(?: [-/]|/) ?DAY [-/] MONTH"),
    ("parts", "YEARGAP MONTHGAP DAY"),
    ("parts", "(?:the )?DAY [-/] MONTH [-/] SHORT"),
    ("parts", r"(?<![$£€] )(?:the )?DAY(?: of)? MONTH(?: ,)? SHORT(?= [.,!]|$)"),
    ("parts", f"(?:the )?NTH(?: day)?(?: of| in)?GAP MONTH{_YEAR_AFTER}"),
    ("parts", r"(?<!\d )(?<!\d of )MONTH DAY(?: ,)? (?P<year>[3-9]\d)(?= [.,!]|$)"),
    ("parts", rf"(?:(?<!\d )(?<!\d of )|(?<=[$£€] \d\d ))MONTHGAP(?: the)? DAY{_NOT_A_COUNT}{_YEAR_AFTER}"),
    ("parts", f"(?:the )?DAY(?: of| [-/.])? MONTH{_YEAR_AFTER}"),
    ("parts", f"MONTHGAP(?: the)? DAY{_NOT_A_COUNT}{_YEAR_AFTER}"),
    ("vague", "(?:WEEKDAY (?:of )?)?(?:the )?(?:week|weekend|month|year) (?:after next|before last)(?! [a-z]+day)"),
    ("vague", "(?:the )?WEEKDAY (?:after next|before last)"),
    ("of a month", r"(?:the )?DAY (?:day )?(?:of |in )?(?:the )?(?:SHIFT )?month(?<!\d month)"),
    ("of a month", "SHIFT month(?: ,| on)?(?: the)? NTH"),
    ("month's end", "(?:the )?(?:end|last day) of (?:the )?(?:SHIFT )?month"),
    ("last day", "(?:the )?last day of MONTH(?: YEAR)?"),
    ("of a week", "WEEKDAY(?: ,| of| in)?(?: the)? SHIFT week(?:end)?"),
    ("of a week", "SHIFT week(?:end)?(?: ,| on| 's)? WEEKDAY"),
    ("later", "LENGTH (?:later|after that)"),
    ("later", r"(?:the )?same day|(?P<next>the (?:next|following) day|the day after(?! \w))"),
    ("vague", "WEEKS(?: ago)? (?:last|next) WEEKDAY"),
    ("vague", f"(?:last|next) WEEKDAY (?:week|fortnight){_ONLY}"),
    ("counted", "^(?P<unit>week|fortnight) (?:(?:on )?WEEKDAY|NAMED)"),
    ("counted", r"WEEKS(?P<back> ago)?(?: on| this)? WEEKDAY(?! (?:the )?\d+(?:st|nd|rd|th))"),
    ("counted", "WEEKS(?P<back> ago)? NAMED"),
    ("counted", f"(?:this )?(?:WEEKDAY|NAMED) (?P<unit>week|fortnight){_ONLY}"),
    ("counted", "LENGTH (?P<back>ago|back)(?: today)?"),
    ("counted", "LENGTH (?:from|after|(?P<back>before)) (?:now|NAMED)"),
    ("counted", "in LENGTH(?: '| 's)?(?: time)?"),
    ("counted", f"(?:the (?=day|night))?(?P<named>{any_of(NAMED_DAYS)})"),
    ("parts", "(?:the )?NTH"),
    ("parts", rf"WEEKDAY(?: the)? DAY{_NOT_A_COUNT}(?= [.,!?]|$)"),
    ("figures", r"\d\d?/\d\d?"),
    ("easter", rf"(?:SHIFT )?(?P<feast>{any_of(AFTER_EASTER)})(?: (?P<year>[12]\d\d\d))?"),
    ("shifted weekday", "SHIFT WEEKDAY"),
    ("shifted weekday", "WEEKDAY (?P<shift>just gone|gone|last|coming)(?= [.,!?]| at|$)"),
    ("parts", "WEEKDAY"),
    ("parts", "MONTH(?: ,| of)? YEAR"),
    ("parts", "MONTH"),
    ("of a month", "SHIFT month"),
    ("vague", "SHIFT (?:week|weekend|year)"),
    ("holiday", f"(?P<holiday>{'|'.join(HOLIDAYS)})(?: YEAR)?"),
    ("figures", r"\d{8}|\d\d? \d\d? \d\d|(?<!at )\d\d?\.\d\d"),
    ("year", r"(?P<year>(?:19|20)\d\d)"),
    ("now", "(?:right )?now|asap|immediately|right away"),
)  # fmt: skip
SHAPES = [(meaning, _shape(shape)) for meaning, shape in _SHAPES]
"""Each way to give a day, under the name of what it means. An earlier one keeps its words from a later one."""
NOT_DATES = word_set("1/2 1/4 3/4 1/3 2/3 24/7")

OFFSET = ending(rf"{_PARTS['LENGTH']} (?:after|(?P<back>before)|(?P<lasting>from))")
OFFSET_LINKS = word_set("after before from")
LASTING = ending(r"days? from|for (?:\S+ ){2,5}from")
IN_WEEKS = ending("weeks?")
WEEKDAY_BEFORE = ending(rf"(?:(?:this|next|last) )?{_PARTS['WEEKDAY']}(?: [-,(])?")
WEEKDAYS_OR_WORDS = word_set("sat sun wed")
RANGE_LINK = re.compile(rf"(?:{_LINK}|and)(?: the)?")
DAY_AFTER = re.compile(rf"(?:{_LINK}) (?P<day>\d\d?){_NOT_A_COUNT}(?:(?: ,)? (?P<year>\d{{4}}))?(?!\S)")
DAY_BEFORE = ending(rf"(?P<day>\d\d?) (?:{_LINK}|and)")

NAMES_OR_WORDS = word_set("may march mar august april june jan sat sun wed mon")
BEFORE_A_NAME = ending("on|in|by|from|until|till|since|for|of|this|next|last|due|early|late|mid|during")
AFTER_A_NAME = word_set("at morning")
AFTER_A_CLOCK = word_set("am pm")
ENDS_IN_A_VERB = ending("(?<!of )may (?:be|have|not|work)")
AFTER_AN_ORDINAL = word_set("would works work sounds suits onwards morning afternoon evening night") | FUNCTION_WORDS
AFTER_AN_ORDINAL -= word_set("one of")
DEFINITE = word_set("the")
ONLY_COUNTS = ending("on 2nd|wait a 2nd|at 1st")
BEFORE_A_STREET = ending(r"(?:corner|junction|intersection) of(?:(?: \w+){1,3} and)?")
BEFORE_A_RANK = ending(r"(?<!check )(?<!checking )(?<!move )(?<!moving )in|came|finished|placed|ranked")
"""As in "he's in 5th": the ordinal is a day only if one was asked for."""

JOININGS = ("{old} {new}", "{new} {old}", "{old} in the {new}", "{new} of {old}", "{old} at {new}", "{new} at {old}")
"""How a partial answer and the reply that completes it may be put together."""
TYPED_DAY = re.compile(r"(?<![\d/.-])(\d\d?)(?:st|nd|rd|th)?(?![\d/.:-])")
TYPED_MONTH = re.compile("|".join(month[:3] for month in MONTHS), re.IGNORECASE)
BEFORE_A_DAY = "the "
AROUND_A_PART = word_set("in on at by the of around about some time sometime")
"""They add nothing to a day or a time."""
ALL_ON = ending("(?:both|all)(?: on| from)?")
"""Before the day of every item in a list."""
