"""What a field is about, by the words of its name. Each string is for `Profile.is_about`."""

import re

from formtalk.languages.en import thesaurus
from formtalk.languages.en.vocabulary import (
    OTHER_PEOPLE,
)
from formtalk.languages.patterns import phrases, word_set

LIMITS = "budget max maximum min minimum limit most least"
CODES = "number no id ref reference code tag serial registration plate postcode account policy flight badge licence"
"""Words of a text field's name that say that it holds an identifier."""
OWN_NAME = "name forename"
PARENT = "parent guardian"
CHILD = "child student pupil"
OF_A_TYPE = {
    "date": "date day", "time": "time", "datetime": "date time day", "email": "email address", "url": "website address",
    "phone": "phone number", "name": "name", "integer": "number count", "number": "number", "money": "amount",
}  # fmt: skip
"""What a field of each type may be called, whatever its label is."""
SAYS_NOTHING = word_set("full legal preferred desired enter provide select specify describe tell many much ever")
STARTS = word_set("start starting begin from origin source checkin outbound onward since")
ENDS = word_set("end ending finish to until destination checkout return inbound recipient")
LEGS = word_set("departure depart leave leaving arrival arrive pickup dropoff")
"""Each may start a period or end it."""
INDOORS = "room"
FORENAME, SURNAME = "forename", "surname"
NAME_PARTS = {"forename": "forename", "surname": "surname", "middle": "middle"}
"""Each part of a name, with the thesaurus's word for it."""
INJURY = "hurt"
SOMEONE_ELSE = " ".join([thesaurus.THIRD_PARTIES, *sorted(OTHER_PEOPLE - {"client"})])
CONTACT = "contact"
ANY_NAME = "name forename surname middle"
PROSE = "reason description detail note comment purpose"
ASKS_WHERE = word_set("where from to")
"""As the first or the last word of a label."""
PERSON = f"{thesaurus.PEOPLE} emergency"
NAME, PART_OF_A_NAME = "name", "forename surname"
NAMED_PERSON = f"{thesaurus.PEOPLE} patient employee customer student participant applicant guest child parent"
"""A person only beside `NAME`: "Patient name", but not "Patient"."""
SPLIT_COMPOUND = re.compile(r"\b(check|pick|drop)[ -](?=in|out|up|off)")
ONLY_IN_A_SHORT_LABEL = word_set("to from since")
FIRST_DAY = re.compile(r"\bfirst (?:day|night|date)")
LAST_DAY = re.compile(r"\blast (?:working )?(?:day|night|date)")
DROP_OFF = "dropoff"
ASKS_LEAVE = re.compile(r"(?:may|can|could) (?:we|i)\b|is it (?:ok|okay|all right)\b")
RANK = "grade floor level rank place position"
MEDICINES = "medication allergy"
THE_PAST = "old previous former prior last past history original before"
"""Words of a field that asks for just such a value."""
PERSONAL = "age weight height smoke allergy address salary job blood"
RELATIONS = " ".join(sorted(OTHER_PEOPLE))
ASKS_FOR_THINGS = phrases(r"(?:need|hire|rent|borrow|request|order)\w*\??")
MEETINGS = "visit appointment interview meeting call delivery collection viewing"
ALLERGY = "allergy intolerance"
ASKS_ABOUT_ANYONE = re.compile("any")
PART_OF_A_PARTY = "adult child"
CHANGES = "loss lose gain change"
TO_AVOID = "allergy intolerance avoid exclude dislike history family"
WEIGHT = "weight"
INCOME = "income"
QUANTITY = "quantity"
AGE = "age"
COMPANY = "company"
SELLER = "company supplier vendor"
ADDRESS = "address"
TAKES_QUESTIONS = "message question enquiry inquiry query comment feedback request help suggestion"
TOLD = (
    "reason description detail note comment purpose problem issue fault injury symptom complaint action cause message "
    "feedback request requirement need question summary subject title task goal experience history other instruction"
)
ASKS_OPENLY = re.compile(r"\b(?:how|why|describe|explain|tell|happened|anything)\b")
JOB = "job"
LOOKS_AHEAD = "goal aim hope expectation plan action outcome recommendation"
