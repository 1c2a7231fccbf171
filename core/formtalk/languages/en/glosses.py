"""The English that bears on how another language's phrases are matched, once it has been put for them."""

import re

from formtalk.languages.en.remarks.asides import INTERJECTIONS
from formtalk.languages.en.vocabulary import AUXILIARIES, FUNCTION_WORDS
from formtalk.languages.patterns import phrases, word_set

OPENERS = INTERJECTIONS | word_set("hi hello ok so please thanks")
"""After these, a sentence has yet to start."""
CLAUSE_OPENERS = word_set("and but because then yes ahead correct perfect")
CLOSERS = word_set("please thanks")
"""Before these, a clause has ended."""
PARTICLE = "de"
"""Stands for any small word inside a name."""
THE, AT, STREET, HOURS = "the", "at", "street", "h"
AT_HOME = "at me"
"""Before an address: "chez moi", "bei mir zu Hause"."""
HELLO = "hello"
DRAWN_OUT = word_set("hello yes no ok thanks")
OPENS_A_NAME = word_set("good new")
AROUND_AN_ECHO = word_set("i we it he she with yet too also")
NO_ECHO = (FUNCTION_WORDS - AUXILIARIES) | word_set("you")
DENIALS = word_set("no not none nothing never without")
AROUND_A_DENIAL = word_set(
    "i we he she they it the that in at of all yet always now is are was do have has had take need want see sorry"
)
BEFORE_A_VERB, AFTER_A_VERB = word_set("i we he she me us has"), word_set("i we you me")
AFTER_AN_ANSWER = word_set("on happened see")
"""As German leaves them: "ich fange als Koch an"."""
AS, IS, WHO = "as", "is", "who"
BEFORE_A_NOUN = word_set("what which that the a your of de for")
PAUSES = re.compile(r"(?:(?:ok|well|sorry|um|,) )*(?:wait|one moment)(?: please)?(?: ,)? (?!.*\b(?:yes|no|not|is)\b)")
ASKS_FOR_A_CHANGE = phrases("change|put|remove|add|wrong|mistake|actually|instead|forgot|undo|cancel")
ENDS_IN_A_NO = re.compile(
    r"(?!.*\b(?:why|how|who|if|or|but|know)\b)(?:\w+ ){0,4}(?:no|(?P<not>not))(?: please| thanks)?"
)
