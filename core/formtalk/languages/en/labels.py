"""How English labels are built. These patterns run on a label in lower case, as its author wrote it."""

import re

from formtalk.languages.patterns import phrases, word_set

_INSTRUCTING = "please|tell|describe|explain|enter|give|provide|specify|select|choose|confirm|indicate|attach"

INSTRUCTION = phrases(_INSTRUCTING, "(?:list|state|name|rate|type|write|record|add|upload) (?:the|your|an?|any|all)")
OPENS_A_SENTENCE = phrases("i|we|is|are|was|were|do|does|did|have|has|can|how|why|when|where|who|which")
NEEDS_NO_ARTICLE = phrases("your|my|our|their|the|an?|any|anyone|anything|what")

OWNED = re.compile(r"^(?:your|the) ")
OF_SOMETHING = re.compile(r" of (?:the |your )?")
"""What follows leaves the head as it is: a "date of birth" is a date."""
NAMES_A_VALUE = word_set(
    "name surname title address email e-mail number code postcode id reference url website city town country "
    "date time deadline amount price cost total budget value quantity weight height reason purpose subject"
)
"""Heads of a label that "What's the …?" always suits."""
NAMES_A_PHONE = word_set("phone mobile telephone cell")
COUNT_OF = re.compile(r"number of (?!(?:the|your|an?|this) )(?=\S)")
NOT_COUNTED = re.compile(r"ings$")
"""Plurals such as "savings", which are an amount."""
BORN = re.compile(r"(?:(?:what is |what's )?your |\w+'s )?(?:date of birth|birth ?date|dob)\W*")
ASKS_WHETHER = re.compile(
    r"(?:^|[.,:?)]\s+)(?:am|is|are|was|were|do|does|did|has|have|had|can|could|may|will|would|shall|should|any)\b"
)
SAYS_WHETHER = re.compile(r"(?:yes|no|not|none|nothing|never|nil|n/?a|0)\b")
"""Runs on an answer."""
