"""Yes, no and not: the words that affirm something or deny it."""

import re

from formtalk.languages.en.remarks.asides import INTERJECTION
from formtalk.languages.en.vocabulary import HEDGES
from formtalk.languages.patterns import any_of, ending, phrases, word_set

SIDES = {True: "yes", False: "no"}
A_BARE_NO = word_set("no nope")
DENYING = word_set("not no nobody")
TAKES_IT_BACK = phrases("but|not|no|wait|except|actually|instead|^ok so")
"""After a yes."""

_LEAD = rf"(?:(?:{INTERJECTION}|god|ok(?= ,? ?(?:yes|no))|,) ){{0,4}}"
_SUBJECT = "(?:i|we|it|they|he|she|there)"
_VERB = "(?:do|does|did|am|is|are|was|were|have|has|will|would|can)"
_ENDS = r"(?= [.,!;\n]| (?:thanks|please|thank|just|but|and|i|we)\b|$)"
NO = re.compile(
    rf"{_LEAD}(?:(?:absolutely|definitely|certainly|of course|afraid|i am afraid|thankfully|luckily|sadly) not|"
    rf"no(?= one)(?: one)|"
    rf"(?:please )?do not$|(?:(?:i|we) )?(?:can|will) not (?:make it|come|be there)|"
    rf"(?:i would )?rather you did not|(?:i )?(?:quit(?= \w)|gave (?:it )?up|used to(?! be))|i (?:quit|stopped)|"
    rf"(?:i )?do not (?:think|believe) so|yeah (?:no|nah)(?! (?:problem|worries|idea|clue)\b)|"
    rf"not (?:since|really|at all|any ?more|yet|now|currently|this time|today|needed|necessary|required)|no need|"
    rf"not (?:at the (?:moment|minute)|right now|at present)|"
    rf"no(?! (?:idea|clue|comment|problem|worries|yeah)\b)|"
    rf"nope|nah|naw|never(?! (?:thought|considered|mind)\b)|negative|false|nobody|none|👎|"
    rf"(?:n|{_SUBJECT} {_VERB} not|i disagree|i decline){_ENDS})(?!\S)"
)
YES = re.compile(
    rf"{_LEAD}(?:yes|yeah|yea|yep|yup|ya|aye|yessir|affirmative|👍|"
    r"(?:sure|absolutely|definitely|of course)(?! (?:not|no|if|you)\b)|"
    r"(?:y|ok|sure|true|correct|right|of course|absolutely|"
    rf"definitely|certainly|indeed|please|please do|go ahead|that is right|(?:i )?(?:agree|accept|consent|confirm)|"
    rf"that would be (?:great|good|lovely|helpful)|agreed|"
    rf"(?:i|we) will be there|count me in|(?:already )?(?:did|done|tried) (?:it|that)|fine|that is fine|"
    rf"no yeah|i (?:think|believe) so|(?:i am )?afraid so|sounds good|why not|{_SUBJECT} {_VERB}){_ENDS})(?!\S)"
)
UNSURE = phrases(
    "not (?:at all )?sure|no idea|do not know|rather not|prefer not|and no|or no|maybe|perhaps|depends",
    "can not (?:say|remember)",
)
SECOND_HAND = phrases("if i|said|says")
NONE = re.compile(
    r"(?:(?:no|nope|i have|we have|i had|there (?:are|were|is|was)|,) ){0,3}"
    r"(?:none|nothing|nil|zero|no|nope|nobody|no one|neither|not any|(?:i|we) do not have any|not that i know of)"
    r"(?: (?:at all|of (?:them|those|these|the above)|that i know of|known|so far|really|thanks|thank you|[,.!]))*"
)
DENIAL = phrases(
    "not(?! forget)|no|never|nobody|none|neither|nor|without|non|nothing|almost|nearly|quit|stopped|gave up|ex|former",
    "used to|zero|0|(?:scrap|cancel|skip) the",
)
NOT_THIS = ending(
    r"(?:not|no(?! the\b)|never|without|except|nor|neither|non|instead of|rather(?: \w+){0,3} than|"
    r"other than|apart from|(?:any|every)\w*(?: \w+)? (?:but|bar)|"
    r"negative for|far from|hates?|dislikes?|can not stand|"
    r"not (?:think|believe|sure|say)(?: that)?(?: (?:it|that|he|she) (?:is|was))?|not call it|"
    r"(?:nobody|no one|none of \w+) (?:is|'s|are|was|were|has)|"
    r"(?:could|might|would) have been|(?:no|not any) (?:signs?|evidence|history|trace) of|(?<!not )forget|"
    r"(?:not|except|instead of|than|apart from)(?: in| on| for)? (?:my|our|his|her|their)|(?<!a )scratch(?= the)|"
    r"scrap|no longer|remove|delete|drop|take off|take out|get rid of)"
    r"(?: (?:a|an|the|any|on|in|at|to|from|for|by|be|want|need|like|have|take|use|do|make|really|very|too|that|"
    r"super|so|all|quite|exactly|particularly|especially|terribly|overly|call|ring|text|keen|into|"
    r"see|seen|had|found|noticed|allergic|interested|going|leaving|available|free|actually))*",
    r"(?:do not (?:change|set|make|put)|last time(?: i| we))(?: \w+){0,4}",
)
"""Before a value that is not meant."""
NO_THE = ending("no the")
"""As in "no the 5th", which affirms it."""
ALSO = ending(r"(?:or|nor)(?: the| a| an| to)?")
"""Carries a denial on to the next value."""
DENIED_AFTER = re.compile(
    r"(?:(?:is|was|do|does|will|would) not (?:work|good|right|ok|possible|suit|needed|correct)|"
    r"(?:is|are) (?:wrong|no good|bad|impossible)|not(?= [,.;!]| but|$))\b"
)
UNSPECIFIC = (
    "need want require request has have offer allow include anyone any flag boolean person current status use wish get "
    "option service serve good available like ever receive recent find"
)
"""Words of a yes/no field's name that do not say what it is about."""
HAS_NONE = ending(r"(?:no|without|not have any|not got any|not have|not on any|not take any)(?: known| other)?")
NONE_AFTER = re.compile(r"(?:[:=-] |is |are )?(?:none|nil|nothing|to (?:any|no)thing)\b")
NO_AFTER = re.compile(
    r"(?:answer )?(?:(?:is|are|was|were|to|(?:should|needs to) be|:|-|=|\?) )?(?:not|no|false|unnecessary)"
    r"(?: needed| required| necessary| allowed| thanks| [,.]|$)|free"
)
INDIFFERENT = re.compile(r"not (?:care|matter|mind)|with or without|or not")
CATCH_ALL = re.compile(r"(?:other|none|not |no |prefer not|do not|don't|unknown|n/a)", re.IGNORECASE)
"""The label of a choice that stands for whatever the others do not."""
OTHER = "other"
READS_AS_A_REPLY = re.compile(r"(?i)(?:yes|no|not|none|never|ok|okay)\b")
"""The label of a choice that could be taken for the reply to an offer."""

DOUBTING = phrases(any_of(HEDGES), "if|(?<!^)(?:whether|could)")
NO_OF_ITS_OWN = re.compile(r"^no (?=(?:i|we|it|please|make)\b)")
"""As in "no I smoke": it denies nothing that follows."""
ANYTHING, NOT = phrases(r"(?:\S+ )?anything"), ending("not")
"""Around a field's name: "not allergic to anything"."""
NO_MORE_THAN = re.compile(r"(?:more|less|worse|better) than\b")
NO_THANKS = re.compile("no thank")
WORTH_A_NONE = "allergy intolerance medication medicine condition symptom diet restriction"
"""What a field is about when "none" is an answer to keep."""
