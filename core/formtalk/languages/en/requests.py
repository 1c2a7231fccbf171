"""How people ask for another form or a saved record, and pick one of several options."""

import re

from formtalk.languages.en.vocabulary import SMALL_WORDS
from formtalk.languages.patterns import phrases, word_set

_WISH = (
    r"(?:(?:hi|hello|hey|ok|now|actually|also|and|please|[,!.]) )*(?:(?:i (?:want|need|have|would like) to|"
    r"i (?:want|need|would like)|(?:can|could|may) (?:i|we|you)|let us|let me|help me) )?(?:please )?"
)
STARTS = re.compile(
    rf"{_WISH}(?:(?P<switch>switch to)|go to|start|begin|open|fill (?:in|out)|complete|create|new|add|log|file|submit|"
    r"report|record|make|do|raise|register|book|request|claim|enter)(?!\S)"
)
RECALLS = re.compile(
    rf"{_WISH}(?P<verb>(?P<loads>edit|reopen|load|open|(?:pull|bring|look) up)|"
    r"update|change|amend|modify|correct|fix|revise|(?P<marks>mark)|set(?! up)|find|show(?: me)?)(?!\S)"
)
"""A verb that `loads` takes a record, where the others may as well take a field. One that `marks` needs no "as"."""
SWITCHES_FORM = re.compile(rf"{_WISH}switch to (?:(?:.* )?form(?: ,)?(?: please)?(?: [.!?])*|(?:the )?form (?!-).*)")
VERB_LAST = re.compile(
    rf"{_WISH}(?P<object>.+?) (?P<verb>switch to|start|open|fill in|report|edit|change|find|show)(?: [.!?])*"
)
"""For a language that says the verb after its object."""
SAVED_ALREADY = phrases("my|last")
"""Tells "open my claim" from "open a claim"."""

FORM = word_set("form")
A_FRESH_FORM = FORM | word_set("new")
AFTER_A_TITLE = FORM | word_set("us")
INSIDE_A_TITLE = word_set("of the and at to for in de")
NEVER_IN_A_TITLE = SMALL_WORDS - word_set("contact")
RECORD = word_set("record records entry entries submission")
ANY_RECORD = "{} record"
"""Makes a request for a record of one that names none: "find the forklift accident"."""
PADDING = A_FRESH_FORM | word_set("last latest recent previous saved earlier existing called named titled")
BEFORE_THE_REST = word_set("for about to that called named titled , - of please instead")

SETTING = word_set("to")
MARKING = word_set("as")
GOING_ON = word_set("and then , ; - !")
BELONGING = word_set("of on for in")
THE_RECORD = "it"

ONESELF = word_set("mine my me myself own")
PICKING = word_set("mine am")
"""Small words that can tell one option from another."""
WHOSE = "'s"
