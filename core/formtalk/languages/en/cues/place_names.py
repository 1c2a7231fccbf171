"""The words in and around the name of a place or a thing."""

import re

from formtalk.languages.en import thesaurus
from formtalk.languages.en.vocabulary import (
    PREPOSITIONS,
    REQUESTING,
)
from formtalk.languages.patterns import ending, phrases, word_set

LEADS_ON = word_set("in at on as from since for")
"""From a name to something else."""
AS = "as"
IN_OR_AT = word_set("in at")
INSIDE_A_NAME = word_set("of the upon 's vs")
_STREET = f"(?:{'|'.join(sorted(thesaurus.STREETS))})"
ADDRESS = phrases(
    rf"(?:(?:flat|apt|apartment|unit|suite) \w+(?: \w)?(?: ,)? )?\d{{1,6}}(?: [a-z])?(?: (?!(?:at|on|in|to|of|"
    rf"for|and|a|the|from|my|our|with|is|are) )\w+){{1,4}}? "
    rf"{_STREET}(?: {_STREET})?"
)
BEFORE_AN_ADDRESS = word_set(
    "hello please ok yes well so , ! : i we live my our the new address it that is in at to for on"
)
TO_AN_ADDRESS = word_set("at to in on")
PART_OF_A_BUILDING = word_set("flat apt apartment unit suite")
NAME_GOES_ON = re.compile(
    rf"(?:{'|'.join(sorted(thesaurus.STREETS - {'dr', 'st'}))})\b|\w+ (?:instead of|(?:, )?not)\b"
)
"""After a capitalised verb that opens a sentence: "Mill Road", "Spring Farm instead of…"."""
HOUSE_AND_NAME = re.compile(r"(?<![\w.,:/-])\d{1,5}[a-z]? [A-Z][a-z]+ [A-Z][a-z]+\b")
"""An address whose street has no well-known ending: "9 Quarry Hill"."""
LIKE_A_UNIT = word_set("st m")
"""After a house number: "14 St Mary's Road" is no weight."""
ALSO_STATES = word_set("or in")
"""Oregon and Indiana."""
BEFORE_A_TOWN = ending(r"in|from|to|near|around")
AFTER_A_TOWN = PREPOSITIONS | word_set("and please")
NO_PART_OF_A_NAME = REQUESTING - {"new"}
LIVES_IN = ending(r"lives? in")
WITHIN = ending(r"(?:in|within|inside|city of|town of|area of)(?: the)?")
NEAR = ending(r"(?:near|around|outside|close to|nearby)(?: the)?")
AT = ending(r"(?:at|@)(?: the)?")
BESIDE = ending(r"(?:by|on|behind|beside|next to)(?: the)?")
SOMETHING_CALLED = ending(r"(?:an?|the|some) \w+ (?:called|named)")
FROM = "from"
CALLED = ending(r"(?:called|named|titled|entitled|(?:name|call) it)(?: \")?")
