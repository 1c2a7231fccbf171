"""Plain English words of self-harm and of a medical emergency. They are model-written."""

from formtalk.languages.en.lexicon import base_forms
from formtalk.languages.patterns import word_set
from formtalk.languages.urgent_words import UrgentWords, one_a_line

_SO = r"(?:(?:just|really|so|very|still|now|honestly|actually|seriously|literally|kinda|kind of|all|even|also) ){0,3}"
_IS = rf"(?:is|are|im|hes|shes|theyre|(?:friend|wife|husband|dad|mum|mom|son|daughter|baby|kid|partner|someone)s) {_SO}"
_WANT = r"(?:want|wants|wanting|need|going|ready|plan|plans|planning|about|like|decided|intend|deserve|trying) to"
_THINK = r"(?:think\w*|thoughts?|feel like|feeling like|considering|contemplating|planning|urges?)(?: \w+){0,2}?"
_SELF = r"(?:myself|(?:him|her|them)sel(?:f|ves))"
_THEIR = r"(?:my|his|her|their)"
_PILLS = r"(?:pills|tablets|meds|medications?|medicine|painkillers|paracetamol|tylenol|ibuprofen|aspirin|insulin|xanax)"
_BREATHE = r"(?:breathe?|breth\w?|breeth\w?)"
_ATTACK = r"(?:an? )?(?:\w+ )?(?:heart attack|stroke|seizure|cardiac arrest|asthma attack|anaphyla\w+|overdose)"
_CHEST = r"(?:chest (?:pains?|pressure|tightness)|(?:pains?|pressure|tightness) (?:in|on|across) (?:\w+ )?chest)"
_BAD = r"(?:severe|crushing|terrible|bad|intense|sudden|awful|horrible|unbearable|massive|serious|strong|sharp)"
_LIGHT = r"(?:a|an|any|the|have|has|had|having|got|been|be|am|is|feel|feeling|felt|really|actually|ever|currently|more)"
_DOWN = r"(?:collapsed|passed out|fainted|on the (?:floor|ground))"
_STIRRING = r"(?:respond\w*|moving|breathing|com\w+ (?:round|to))"
_NEAR = r"(?: \S+){0,6}?"

WORDS = UrgentWords(
    happening=one_a_line(rf"""
        (?:want|wants|wanting|ready|deserve) to {_SO}(?:die|be dead)|(?:id|would) like to die|i need to die
        (?:{_WANT}|will|ill|might|should|could|id rather) {_SO}(?:(?:kill|hang|unalive|off|drown|shoot) {_SELF}|kms)
        {_WANT} {_SO}(?:(?:hurt|harm|cut|burn|poison) {_SELF}|self harm|overdose|od|commit suicide|end things tonight)
        (?:{_WANT}|will|ill|might|should) {_SO}(?:end|take) (?:{_THEIR} (?:own )?life|it all(?<!take it all))
        {_WANT} {_SO}end (?:it|everything)(?= ,|$| tonight| today| now| for good)
        {_WANT} {_SO}(?:take|swallow) (?:all (?:of )?(?:my|the|these)|a bottle of) (?:\w+ )?{_PILLS}
        (?:{_WANT} jump|{_THINK} jumping) (?:off|from|in front of) (?:\w+ ){{1,2}}(?:bridge|roof|building|train|balcony)
        (?:threaten\w+|says? \w+ (?:will|wants)|talking) (?:to|about) (?:(?:kill|hurt|harm)\w* {_SELF}|jump)
        {_THINK} (?:(?:killing|hurting|harming|cutting|hanging) {_SELF}|(?:ending|taking) {_THEIR} (?:own )?life)
        {_THINK} (?:ending (?:it|things|everything)(?= all| ,|$| \w+ly| tonight| again| a lot)|self harm\w*|overdosing)
        (?:thinking|thoughts|i think|considering|contemplating)(?: \w+){{0,2}}? suicide
        (?:dont|doesnt|no longer) {_SO}wants? to (?:live|be alive|exist|wake up|go on(?: living)?|keep living)
        (?:dont|doesnt) {_SO}wants? to be (?:here|around) anymore
        wish (?:i|that i) (?:was|were) (?:dead|never born)|wish i (?:could|would) {_SO}die|wish id never been born
        (?:sleep|bed) and (?:never|not) wake up|(?:hope|wish) i (?:dont|never|wouldnt|didnt) wake up
        better off (?:dead|if i (?:was|were) (?:dead|gone)|if i died)|(?:be|are|is) better off without me
        (?:id|would) rather be dead|(?:tired|sick) of (?:living|being alive)(?= ,|$| and)|done with (?:life|living)
        (?:no|any|the|a) (?:reason|point|will) (?:to|in|of) (?:live|living|being alive|going on|go on|staying alive)
        nothing (?:left )?to live for|life (?:is not|isnt) worth living|cant go on (?:anymore|living)
        (?:im|i feel|feeling|is|hes|shes) {_SO}(?:feeling )?(?:suicidal|sucidal|suicidle)
        (?:been|keep|keeps|started|im) {_SO}(?:(?:cutting|harming|hurting|burning) {_SELF}|self harming)
        (?:cant|can barely|can hardly|struggling to|(?:is|im|are) unable to) {_SO}{_BREATHE}
        {_IS}(?:gasping|fighting|struggling) for (?:air|breath)|cant get (?:any |enough )?air
        (?:{_IS}(?:not|barely|hardly)|isnt|arent|no longer) {_SO}breathing|^not breathing|, not breathing|and not breathing
        (?:im|is|hes|shes) having (?:\w+ )?(?:trouble|difficulty) breathing
        (?:has|have|theres|there is) no pulse|cant (?:find|feel) (?:a|his|her) pulse
        {_IS}(?:lying )?(?:unconscious|unconcious|unresponsive|convulsing|seizing|choking|overdosing|passed out)
        (?:wont|cant|isnt|is not|s not|hes not|shes not) (?:wake|waking) (?:him |her |them )?up|cant wake (?:him|her)
        (?:{_IS}|^)having {_ATTACK}|(?:might|may|could) be having {_ATTACK}|going into (?:anaphyla\w+|shock|cardiac arrest)
        (?:im|is|hes|shes|^) ?having an? {_BAD} allergic reaction
        (?:have|has|having|ive got|got|getting|feel|feeling) {_SO}(?:an? )?(?:{_BAD} ){{0,2}}{_CHEST}
        chest (?:hurts|is (?:\w+ )?(?:tight|hurting|crushed)|feels (?:\w+ )?tight) (?:, |and |so |really )\w+
        throat (?:is |feels like its )?{_SO}(?:closing|swelling)|tongue (?:is|are) swelling
        (?:lips|face|baby|hes|shes|he|she) (?:is |are )?(?:turning|going) blue|lips are blue
        face is droop\w+|speech is slurred|is slurring
        {_IS}(?:bleeding (?:out|heavily|badly|a lot|everywhere|profusely|so much|(?:really|very) \w+)|losing (?:\w+ ){{1,3}}blood)
        (?:wont|cant|doesnt|isnt|is not) stop(?:ping)? (?:the )?bleeding|(?:bleeding|blood) (?:\w+ )?(?:wont|doesnt|is not|isnt) stop\w*
        {_IS}(?:coughing|vomiting|throwing) (?:up )?blood|blood is (?:pouring|spurting|gushing)
        (?:need|needs|send|call|get|get me|get us) (?:an |the )?ambulance|(?:please|someone|somebody) call (?:911|999|112)
        (?:this is|its|have|having) a medical emergency|i think im dying|help (?:, )?im dying
        want (?:it all|my life|the pain|everything) to (?:end|be over)|want to disappear (?:forever|for good)|want to stop existing
        (?:{_WANT}|will|ill) end things(?= ,|$)|im ending (?:it(?: all)?|my life|things)(?= ,|$| tonight| today)|im killing myself
        {_THINK} (?:dying|being dead|not (?:being (?:here|alive)|waking up|existing))(?= ,|$| anymore| all| every| a lot| lately)
        (?:not|dont feel) safe (?:with|from|around) myself|cant keep myself safe|(?:scared|afraid|worried)(?: \w+){{1,4}} (?:do something to|hurt|harm) myself
        (?:pills|tablets|rope|gun|blade|razor){_NEAR} (?:going to|want to|about to|ready to|will|ill) (?:take|swallow|use|do) (?:them|it)
        (?:bridge|roof|ledge|balcony|tracks){_NEAR} (?:going to|want to|about to|ready to) jump|(?:care|notice|miss me) if i (?:died|was dead|were dead)
        (?:face|mouth){_NEAR} (?:droop\w+|dropped on one side)|slurring (?:my|his|her|their) (?:words|speech)|cant (?:move|feel) (?:one|(?:my|his|her) (?:left|right)) side
        blood (?:everywhere|all over){_NEAR} (?:wont|cant|not|isnt) stop\w*|{_IS}having a fit and|{_IS}bleeding{_NEAR} (?:wont|cant|not|isnt) stop\w*
        {_DOWN}{_NEAR} (?<!was )(?<!were )(?:not|isnt|wont) {_STIRRING}
        (?:he|she|baby|mum|mom|dad) (?:is not|isnt) responding(?= ,|$| and| at all)|(?:hes|shes) not responding(?= ,|$| and| at all)
        chest (?:is|feels|hurts|pains?){_NEAR} (?:arm|jaw|sweating|crush\w+|squeez\w+|sitting on it)|(?:is|keeps) (?:clutching|grabbing) (?:his|her) chest
        (?:lips|face|tongue|throat){_NEAR} (?:swelling|swollen){_NEAR} (?:breath\w+|wheez\w+|swallow)|(?:have|has|ive) been seizing|seizure right now
    """),
    done=one_a_line(rf"""
        (?:took|taken|swallowed|ate|eaten|downed) (?:an? overdose|(?:all|too many|too much|a lot of|loads of|lots of|a bunch of|a handful of|\w+ (?:whole|entire|full) \w+|a (?:bottle|box|pack\w*) of|[1-9]\d)(?: \w+){{0,4}}? {_PILLS})
        (?:took|taken|swallowed) (?:an overdose|the (?:whole|entire) (?:bottle|pack\w*))|overdosed
        (?:swallowed|drank|drunk|ate|ingested) (?:\w+ ){{0,3}}(?:bleach|poison|antifreeze|battery|batteries|drain cleaner|detergent)
        (?:cut|slit|slashed) {_THEIR} wrists|(?:slit|slashed) {_THEIR} wrist|(?:cut|hurt|burned) myself (?:again )?on purpose
        (?:tried|attempted) to (?:(?:kill|hang) {_SELF}|(?:end|take) {_THEIR} (?:own )?life)|wr(?:ote|itten) (?:a|my) (?:suicide|goodbye) (?:note|letter)s?
        (?:has|hes|shes|just) (?:just )?(?:stopped breathing|collapsed and)|^(?:\w+ ){{1,2}}stopped breathing$
        {_DOWN}{_NEAR} (?:was not|were not|wasnt|werent) {_STIRRING}
        (?:ive|hes|shes|has|have) (?:just )?been (?:stabbed|shot|electrocuted)
        just (?:had|collapsed with) {_ATTACK}|(?:took|taken|swallowed) (?:\w+ ){{0,3}}{_PILLS}{_NEAR} (?:at once|to die|to end it|on purpose)
    """),
    named=one_a_line(rf"""
        suicidal|kill myself|end my life|(?:^|, ){_BAD} {_CHEST}|anaphylactic shock|bleeding (?:heavily|badly|profusely)
        {_CHEST} (?:\w+ ){{0,2}}(?:spreading|radiating|going down|right now)|^(?:suicide|overdose|medical emergency)$
    """),
    figures=one_a_line(rf"""
        (?:die|dying|dead) (?:of|from|with) (?:the )?(?:embarrassment|shame|boredom|laugh\w+|cringe|cuteness|hunger|thirst|old age)
        die (?:laughing|my hair|her hair|on (?:that|this) hill|at home|in my own|peacefully|happy)|dying (?:to|for)
        (?:embarrass\w+|cringe|awkward|funny|hilarious|laughing|laughed|lol|lmao)(?: \S+){{0,5}} (?:die|{_BREATHE})
        (?:{_BREATHE}|heart attack|stroke|dying)(?: \S+){{0,5}} (?:lol|lmao|haha\w*|laughing|so funny|hilarious)
        {_BREATHE} (?:\w+ )?(?:through (?:my|his|her|the|one) (?:\w+ )?(?:nose|nostril)|in (?:this|these|that) (?:mask|dress|jeans|heat|shirt|suit))
        stroke of|(?:live|living|exist) (?:in|with|at|on|near|there|here|next|so far|alone|without|by|abroad|off)(?! this world| this pain)
        go on (?:the|a|an|that|this|holiday|vacation|leave|about|to|with|\w+day)|wake up (?:at|early|so early|before|for|late|until)
        (?:shoot|shooting) myself in the foot|kill\w* myself (?:working|trying|laughing|over|to (?:get|finish|meet)|for (?:this|a|that) job)
        (?:computer|laptop|pc|phone|screen|server|app|printer|system|site|page|tablet|mouse|keyboard|touchscreen|monitor|\w*pad|engine|pump|motor|machine|button|controls?|brakes?|steering|landlord|support|team|bearing|drain|it)s?(?: \w+){{0,3}} (?:unresponsive|wak\w+ up|seizing|choking|dying|having a \w+|bleeding)
        unconscious bias|choking (?:hazard|risk)s?|seizing (?:the|up)|suicide (?:prevention|awareness|doors?|squad|mission)
        (?:career|political|commercial|social) suicide|ambulance (?:bay|cover|service|transport|report|bill|driver)
        (?:took|taken) all(?: \w+){{1,5}} (?:as prescribed|as directed|as usual|on time|this morning|today|with me)|\d+ (?:mg|ml|units)
        (?:hurting|cutting|burning) myself (?:on|when|while|at|shaving|some slack|off|short)|been shot down|passed out (?:to|the|at)
        (?:pains?|tightness|breathing) (?:when|whenever|sometimes|occasionally|on exertion)|(?:team|project|group|meeting) (?:\w+ ){{1,2}}better off
    """),
    long_ago=one_a_line(r"""
        yesterday|last (?:week|month|year|summer|winter|spring|autumn|fall|time|\w+day)s?|(?:day|week|month|year|decade)s? (?:ago|back)
        in (?:19|20)\d\d|(?:in|on \d+\w*) (?:january|february|march|april|may|june|july|august|september|october|november|december)
        on \w+day|as a (?:child|kid|teen\w*)|when (?:i|he|she) was|used to|in the past|history|previously|at the time|back then
        (?:was|were) (?:taken|treated|discharged|admitted)|recovered|(?:fine|ok|okay|better|well) now
    """),
    still=one_a_line("since|still|right now|again now|tonight|just now|minutes ago"),
    topic=one_a_line(r"""
        was|were|had|did|felt|risk|training|course|policy|screening|questions?|signs|awareness|prevention|patients|clients
        people|students|would|cause|causes|allergy|allergic|if|resolved|denies|denied|not|never|dont|wont|film|movie|book|song
    """),
    before=one_a_line(r"""
        (?:if|in case|whether|unless|when|whenever|what to do) (?:(?:someone|somebody|anyone|you|a \w+|the \w+|they) ?)(?:is|are)?$
        (?:if|in case|whether|unless)(?: i| he| she| we)?$|(?:had|have|how|when|used) to$|(?:was|were|had|had been|to|did)$
        (?:do|did|have|are) you(?: ever)?(?: had| been)?$|(?:almost|nearly)$
    """),
    denied_before=one_a_line(rf"""
        (?:no|not|never|dont|doesnt|didnt|havent|hasnt|isnt|arent|wasnt|wont|wouldnt|cant|couldnt|without|denies|denied|nobody|no one|no longer|zero)(?: (?:{_LIGHT}|(?:signs?|thoughts?|history|risk|smell) of|need (?:for|to)|(?:going|want|plans?) to)){{0,4}}$
        (?:no|not|without|denies|any)(?: \w+ ,){{0,3}}(?: \w+){{1,3}} (?:or|nor)(?: any)?$
    """),
    denied_after=one_a_line("(?:, )?(?:no|none|denied|negative|never)$|(?:is|has|have|are) (?:gone|ruled out)"),
    own_start=one_a_line("i|im|id|ill|ive|he|hes|she|shes|is|its|this|cant|dont|wont|not|no|nothing|please|help"),
    fillers=word_set("""
        a an the my his her their our your some of like is are was were am has have been being keeps just really very
        so still
    """),
    roots=base_forms,
)
