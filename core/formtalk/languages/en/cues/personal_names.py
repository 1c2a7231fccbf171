"""The words around a person's name, and those that say whose a value is."""

import re

from formtalk.languages.en.vocabulary import (
    FILLER,
    OTHER_PEOPLE,
)
from formtalk.languages.patterns import ending, phrases, word_set

INTRODUCES_ONESELF = ending(
    r"(?:i am|this is|it is|names?|name (?:is|'s)|under|thanks|thank you|regards|cheers)(?: ,)?"
)
"""Before a first and a last name."""
NAMES_TOO = word_set("will may")
NO_PART_OF_A_NAME = OTHER_PEOPLE | word_set("names boy girl regards bot chatbot robot")
KIN = word_set("son daughter boy girl child kid dad mum mom father mother wife husband grandson granddaughter")
INTRODUCES_KIN = ending(rf"(?:(?:my|our) (?:\w+ )?(?:{'|'.join(sorted(KIN))})(?: is| ,)?|for)")
ONES_OWN = phrases("mine|me|i am|my own")
OWNER = re.compile(rf"\b({'|'.join(sorted(OTHER_PEOPLE))}|his|her|their|he|she)s?\b(?!.*\b(?:my|i|me|mine|our)\b)")
"""Whose a value is, if not the writer's own."""
I_AM_CALLED = ending("i am|this is|name is")
CHILDREN = word_set("son daughter boy girl child kid")
DEPENDANTS = word_set("dog cat pet child kid son daughter")
MY_NAME = ending(
    r"(?:my (?:full )?name(?: is| 's)?(?: spelled| spelt)?|^name(?: is| 's)?|the name(?: is| 's| of)?|call me|go by|"
    r"known as|(?:on|under|in) (?:the )?name(?: of)?|i am called|signed)(?: :)?"
)
I_AM = ending(r"i am|this is|under")
IS_MY_NAME = ("is my name", "is the name", "here", "speaking")
ADJECTIVE_ENDINGS = ("ish", "ese", "ican", "lian", "dian", "ing", "ed", "ic")
""""I'm Irish" and "I'm diabetic" give no name."""
BEFORE_ONES_NAME = FILLER | word_set("it is , ! .")
AND_SOMEONE = re.compile(r" and [A-Z][a-z]+\b")
WHO = "who"
BEFORE_AN_OBJECT = ending(r"to|told|asked|(?:i|we) \S+")
BEFORE_A_PERSON = word_set("by with")
BEFORE_NO_NAME = phrases("have|had|feel|hurts|need|take|not|no|want|would like")
