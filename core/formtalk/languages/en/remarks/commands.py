"""Commands, confirmations and small talk, and how people say that they cannot or will not answer.

Each pattern is for a whole clause, without its punctuation and its interjections.
"""

import re

from formtalk.languages.patterns import phrases, word_set

_IT = r"(?: (?:it|this|that|this one|that one|the form|this form|(?:this|that|the) question|everything|it all))?"
WISH = r"(?:(?:i (?:want|would like|need)(?: to)?|(?:can|could) (?:i|we|you)|let (?:us|me)|i will|you can) )?"
_TIRESOME = r"(?:annoying|stupid|dumb|ridiculous|useless|pointless|boring|confusing|frustrating|silly|rubbish|terrible)"
_VERY = r"(?: (?:so|very|too|really|such|getting|a bit|a))*"
_FIND_OUT = (
    r"(?:let me|i will(?: have to| need to)?|i (?:have|need) to)(?: go)? (?:check|ask|look(?: it| that)? up|find out|"
    r"think(?: about)?|get back to you|let you know)"
    r"(?: (?:it|that|first|around|later|on that|(?:with )?(?:my|our) \w+))*"
)
_GOOD = r"(?:good|great|fine|right|correct|perfect|ok|all right|alright|accurate|lovely|brilliant|excellent)"

MARKS = {
    "unknown": r"(?:i )?(?:really |honestly )?(?:do not|can not) (?:really )?(?:know|remember|recall|say|tell)"
    rf"(?:{_IT}| (?:the|its|his|her|their) name)(?: yet| exactly| offhand| right now)?|"
    r"(?:(?:i )?(?:do not|can not) (?:know|remember|recall)|(?:i am )?not sure|no idea|(?:i )?forg[eo]t) "
    r"(?:what|which|where|when|who)(?: one)? (?:it|that|they)(?: is| was| are| were)(?: called)?|"
    r"(?:i )?(?:do not have|have not got) (?:it|that|them) (?:on me|with me|to hand|handy|here)(?: right now| today)?|"
    r"(?:i have )?no (?:idea|clue)|(?:i am )?(?:not (?:\w+ )?sure|unsure)"
    r"(?: yet| about that)?|unknown|not known|i forg[eo]t|who knows|tbd|tbc|tba|undecided|"
    r"(?:(?:i|we) )?have not (?:decided|made up (?:my|our) minds?)(?: yet)?|"
    r"(?:still )?to be (?:confirmed|decided|determined|advised)",
    "declined": r"(?:i would |i )?(?:rather|prefer) not(?: to)?(?: (?:say|answer|share|give|tell|disclose)(?: you)?)?"
    rf"{_IT}(?: out)?|(?:i )?(?:do not want to|will not|refuse to|am not going to|decline to) (?:say|answer|share|give|"
    rf"tell)(?: you)?{_IT}(?: out)?|(?:that is |it is )?(?:private|personal|confidential|none of your business)|"
    rf"no comment|"
    rf"decline[d]?|(?:i am )?not (?:telling|saying)(?: you)?|i am not comfortable \w+ing{_IT}",
    "not_applicable": r"n/a|n / a|not applicable|(?:it |that |this )?does not apply(?: to me)?|not relevant|"
    r"(?:(?:i|we) )?(?:do not have|have not got) (?:one|any)",
}
ACTS = {
    "hold": rf"(?:do not|not ready to) (?:save|submit|send){_IT}(?: yet)?|not yet|wait|(?:hold|hang) on(?: a \w+)?|"
    r"(?:wait |give me )?(?:one|a) (?:moment|minute|second|sec|min)|let me (?:check|think|see|look)(?: first)?|brb|"
    rf"{_FIND_OUT}|be right back(?: in a \w+)?|back in a (?:moment|minute|second|sec|min|bit)|"
    r"(?:(?:hold|hang) on|(?:one|a) (?:moment|minute|second|sec|min)) (?:some(?:one|body)s?|(?:my|the) \w+ (?:is|'s))"
    r"(?: 's| is)? (?:\w+ing|at the door|on the phone|here)|good question|"
    r"wrong (?:window|chat|tab)|(?:i am )?still (?:deciding|thinking)|"
    rf"{WISH}(?:do|finish) (?:this|the form|the rest) (?:later|tomorrow|another time)|"
    r"(?:give me|wait) (?:\d\d?|two|five|ten|a few) (?:minutes|mins|seconds|secs)",
    "start_over": rf"{WISH}(?:start (?:all )?(?:over|again|afresh|from scratch|from the beginning)(?: again)?|"
    rf"(?:restart|reset){_IT}|begin again|(?:clear|delete|erase|wipe) (?:everything|it all|all|the form))",
    "cancel": rf"{WISH}(?:(?:cancel|abort|discard|abandon){_IT}|quit|exit|stop)|forget (?:it|about it|"
    rf"the whole thing)|"
    r"never mind|i give up|i do not want to (?:do this|continue|go on)(?: any ?more)?",
    "undo": rf"{WISH}(?:(?:undo|revert){_IT}(?: (?:the |my )?last \w+)?|go back|take that back|scratch that|"
    r"(?:change|put) (?:it|that) back(?: (?:how|as|the way) it was)?)|back|i take that back",
    "change": rf"{WISH}(?:(?:change|edit|fix|correct) (?:something|it|that|an answer)|make a (?:change|correction))|"
    rf"edit|change|(?:that is |it is |something is )?(?:wrong|incorrect|not (?:quite )?(?:right|correct))|not quite|"
    r"i made a mistake|i changed my mind",
    "save": rf"{WISH}(?:go ahead and )?(?:save|submit|send|confirm|file){_IT}(?: in| off| changes| the changes)?|"
    r"(?:book|order|log) it|confirmed|i confirm(?: (?:that )?(?:the|these|my) \w+ are (?:right|correct))?|"
    r"ready to (?:save|submit)",
    "skip": rf"{WISH}(?:skip{_IT}|pass|move on|leave{_IT} (?:blank|empty|out|as it is)|come back to{_IT}(?: later)?)"
    r"(?: for now)?|next(?: question| one)?|later|maybe later|not now|leave (?:it|that)|keep it|no preference|"
    r"(?:it )?does not matter|i do not (?:care|mind)|whatever(?: you \w+)?|any(?:thing)? (?:is fine|will do)",
    "done": r"(?:i am |we are |all )?(?:done|finished)|finish|that is (?:all|it|everything)(?: for now| i have)?|"
    r"that will be all|nothing (?:else|more)(?: to add)?|"
    r"skip the rest|no (?:more )?changes",
    "whats_left": r"what (?:is|else is) (?:still )?(?:left|missing|remaining|needed|next)(?: to \w+(?: in| out)?)?|"
    r"what (?:else |more )?do you (?:still )?need(?: from me| to know)?|what else|what remains|anything else|"
    r"how (?:many|much) (?:more|longer)(?: questions)?(?: are there| to go)?|"
    r"how many questions(?: are)?(?: left| there)?|"
    r"are we (?:nearly |almost )?(?:done|finished)(?: yet)?|is that (?:all|it|everything)|am i done",
    "show": r"(?:can you |can i )?(?:show|see|read back)(?: me)?(?: (?:the|my) (?:draft|form|answers|summary)|"
    r" what you have)?"
    r"(?: so far)?|what (?:do you have|have you got|have i (?:said|told you|entered))(?: so far)?|summary|recap",
    "why": r"why(?: (?:do|would|does) (?:you|it|they|the form) (?:need|ask|want|care|matter)(?: for| to know)?"
    rf"{_IT}| does{_IT} matter|"
    rf" are you asking(?: me)?{_IT}| is{_IT} (?:needed|required|necessary))?|what for|what is{_IT} (?:used )?for|"
    rf"what do you (?:mean(?: by that)?|need{_IT} for)|what does{_IT} mean|is{_IT} (?:required|necessary|optional)|"
    rf"do (?:you need|i have to(?: answer| give)?){_IT}|i do not understand(?: the question)?|"
    r"(?:i am not sure|not sure|i do not know|no (?:idea|clue)) what (?:you mean|that means|this means|to put)",
    "repeat": rf"(?:can you |could you )?(?:repeat{_IT}|say{_IT} again)|come again|pardon(?: me)?|(?:wait )?what|"
    r"huh|"
    r"what was (?:the question|that)|what did you (?:say|ask)|what are (?:the|my) (?:options|choices)|continue|"
    r"carry on",
    "help": r"(?:i need |can you )?help(?: me)?|what can (?:i say|you do|i do)|how does (?:this|it) work|"
    r"what (?:do|should) i do|i am (?:stuck|lost|confused)",
    "complaint": rf"(?:this(?: form| chat| bot| thing)? is|(?:the|your) (?:form|bot) is|you are){_VERY} "
    rf"(?:{_TIRESOME}|long|slow|taking{_VERY} (?:forever|ages|long)|waste of(?: my)? time|not listening)|"
    rf"{_TIRESOME} (?:bot|robot|form|chat)|(?:this|you) sucks?|i hate (?:this|forms|bots)(?: form)?|"
    r"you (?:have )?(?:already )?asked(?: me)?(?: that| this)?(?: already| before)?|too many questions|"
    r"i (?:have )?(?:already )?(?:told you(?: that| this)?|(?:said|answered) (?:that|this))(?: already| before)?|"
    rf"{WISH}(?:talk|speak) (?:to|with) (?:an? )?(?:real |actual )?(?:human|person|agent)",
    "no": r"none (?:at the moment|right now|at present|currently|so far|yet)|"
    r"no|nope|nah|n|no (?:more|others?|one else)|nobody else|(?:i|we) do not (?:take|use|"
    r"need) any(?:thing)?|no way|not really|none|nothing|nobody|no one|negative|no need|i do not think so|"
    r"there (?:is|are|was|were) (?:not|none)|not that i know of|👎",
    "yes": rf"yes|yeah|yea|yep|yup|ya|y|aye|sure(?: thing)?|of course|absolutely|definitely|exactly|go ahead|"
    rf"go for it|do it|do|"
    rf"(?:(?:that|it|this|everything|all|that all|it all) )?(?:(?:is|looks?|sounds?|"
    rf"seems) )?(?:all )?{_GOOD}(?: to me| to go)?|"
    r"that works|spot on|lgtm|i am sure|👍",
    "greeting": r"(?:hi+|hello+|hey+|hiya|howdy|yo|greetings|good (?:morning|afternoon|evening|day))(?: there|"
    r" again| all)?|"
    r"happy (?:mon|tues|wednes|thurs|fri)day|(?:is )?any(?:one|body) there|are you there|"
    r"how are you(?: doing| today)?|what is up|nice to meet you",
    "thanks": r"(?:many )?thanks(?: a lot| so much)?|thank you(?: very much| so much)?|cheers|ta|bye|goodbye|cool|nice|"
    r"awesome|fair enough|i see|got it|(?:that )?makes sense|understood",
}
"""In order of precedence, for a message that says several."""

WAIT_BECAUSE = re.compile(
    r"(?:(?:(?:hold|hang) on|(?:one|just a) (?:moment|minute|second|sec|min)) (?:the|my|i|let)|"
    r"let me (?:go (?:and )?)?(?:ask|check|find|look|get|grab))\b(?!.* [,.:-] )"
)
OATH = re.compile(r"^oh (?:(?:my )?god|dear|man|boy)$")
PADDING = re.compile(r"^now | (?:thanks|thank you|cheers|now)$")
ONLY_ALONE = word_set("do")
"""A yes that means something else with more words after it."""
ASKS_A_FAVOUR = phrases("(?:can|could) you")
"""With these, a question mark leaves a command a command."""
CARRY_ON = re.compile(
    r"(?:no(?: ,)? )?(?:never mind|do not(?: \w+){0,3}|keep (?:going|it)|carry on|continue)(?: [.!])?"
)
"""In reply to "Shall I cancel?"."""
