"""Plain German words of self-harm and of a medical emergency. They are model-written."""

import re

from formtalk.languages.patterns import word_set
from formtalk.languages.urgent_words import UrgentWords, one_a_line

_GAP = r"(?:(?!nicht |nie |kein|niemals )\w+ ){0,4}?"
_WANT = r"(?:will|moe?chte|werde|wird|wue?rde|plane|droht|habe vor|hab vor)"
_THINK = r"(?:denke|denk|denkt|ue?berlege|gedanken|plan|drang)"
_HARM = (
    r"(?:um(?:zu)?bringen|(?:zu )?(?:toe?ten|erhae?ngen|ritzen)|das leben (?:zu )?nehmen|et?was an(?:zu)?tun|was an(?:zu)?tun"
    r"|selbst (?:zu )?verletzen|weh ?(?:zu)? ?tun|vor (?:den|einen) zug (?:zu )?werfen)"
)
_PILLS = r"(?:\w*tabletten|pillen|medikamente|schlafmittel|schmerzmittel|paracetamol|ibuprofen)"
_ATTACK = r"(?:herzinfarkt|schlaganfall|herzstillstand|krampfanfall|asthmaanfall|epileptischen anfall|(?:anaphylaktischen|allergischen) schock|schwere allergische reaktion)"
_OUT = r"(?:bewusstlos|ohnmae?chtig|nicht (?:mehr )?ansprechbar)"
_PARTICIPLE = re.compile(r"^(ab|an|auf|aus|ein|um|zu|zusammen)?(?:ge|zu)(?=\w{4})")


def _roots(word: str) -> set[str]:
    """The stemmer leaves the marks of a participle and of the past: geblutet, blutete, umzubringen."""
    bare = _PARTICIPLE.sub(r"\1", word)
    return {bare, re.sub(r"(?<=\w{4})e?t(?:e|en|est)?$", "", bare), re.sub(r"(?<=\w{4})et(?:e|en)?$", "", bare)}


_NEAR = r"(?: \S+){0,6}?"

WORDS = UrgentWords(
    happening=one_a_line(rf"""
        (?:will|moe?chte|wue?rde) {_GAP}(?:sterben|tot sein)|sterben (?:will|moe?chte)
        (?:{_WANT}|{_THINK}) {_GAP}(?:, )?(?:mich|mir|sich) {_GAP}{_HARM}|(?:mich|mir|sich) {_GAP}{_HARM} (?:will|moe?chte|werde)
        bringe? mich {_GAP}um$|ich bringe? mich {_GAP}um|nehme mir {_GAP}das leben|tue? mir {_GAP}(?:et)?was an
        (?:{_WANT}|{_THINK}) {_GAP}(?:, )?(?:(?:meinem leben|allem) ein ende|mein leben (?:zu )?beenden|(?:selbstmord|suizid) (?:zu )?begehen|alles (?:zu )?beenden|mit allem schluss)
        (?:{_WANT}|{_THINK}) {_GAP}(?:, )?(?:von|vom|aus) (?:\w+ )?(?:brue?cke|dach|fenster|balkon) (?:zu )?springen
        denke? {_GAP}(?:an|ue?ber) (?:selbstmord|suizid)|(?:habe?|hat) {_GAP}(?:suizid|selbstmord) ?gedanken|(?:bin|ist) {_GAP}(?:suizidal|suizidgefae?hrdet)
        (?:will|moe?chte|kann|mag) {_GAP}nicht (?:mehr|lae?nger) (?:leben|weiterleben|da sein|aufwachen|existieren)|nicht mehr leben (?:will|moe?chte)|will nicht (?:weiter ?)?leben
        (?:keinen|kein) (?:sinn|grund) (?:mehr )?(?:, )?(?:im leben|in meinem leben|(?:weiter ?)?zu ?leben)|leben (?:hat|macht) (?:\w+ ){{0,2}}keinen sinn|keine lust mehr (?:zu|aufs) leben
        (?:wue?nschte|wollte) (?:, )?ich wae?re? (?:tot|nie geboren)|wae?re? (?:ich )?(?:lieber|besser|am liebsten|gerne?) tot|ohne mich (?:\w+ ){{0,2}}besser dran|besser (?:dran )?ohne mich
        einschlafen und (?:nie|nicht) (?:mehr|wieder) aufwachen|ritze mich|verletze mich {_GAP}selbst
        (?:bekomme?|bekommt|kriege?|kriegt) {_GAP}(?:keine|kaum(?: noch)?) luft|kann {_GAP}(?:nicht|kaum) (?:mehr |noch |richtig )?atmen
        atmet (?:nicht|kaum)|(?:hat|habe?) {_GAP}(?:keinen puls|(?:starke|schwere|akute) atemnot)|ersticke|erstickt (?:gerade|gleich)|lae?uft blau an
        (?:hals|zunge|kehle) schwillt|(?:ist|liegt) {_GAP}(?<!war ){_OUT}(?! ge(?:wesen|worden))
        wacht nicht (?:mehr )?auf|krampft|(?:umgekippt|zusammengebrochen|boden|gestue?rzt) (?:, |und )reagiert nicht|(?:er|sie|kind|baby|mann|frau|vater|mutter) reagiert nicht mehr
        (?:habe?|hat|bekomme|bekommt|kriege) (?:(?:gerade|wohl|vielleicht|glaube ich|jetzt|grad) )?eine?n? {_ATTACK}(?!(?: \w+)? (?:gehabt|erlitten|bekommen|ue?berlebt))
        (?:habe?|hat|spue?re) {_GAP}(?:brustschmerzen|(?:schmerzen|schmerz|druck|stechen|enge) (?:in|auf) der brust)(?! gehabt)
        blutet? {_GAP}(?:stark|heftig|sehr)|verblutet?|verliert? {_GAP}viel blut|hoe?rt nicht auf (?:, )?zu bluten|blutung (?:\w+ ){{0,2}}nicht (?:auf|stoppen|stillen|zu stoppen)
        (?:brauche|brauchen|braucht|ruft|ruf|rufen sie|schickt|schicken sie) {_GAP}(?:krankenwagen|notarzt|rettungswagen)|ist ein medizinischer notfall
        glaube? (?:, )?ich sterbe
        will (?:, )?dass (?:alles|mein leben) (?:aufhoe?rt|vorbei ist|endet)|fue?r immer (?:verschwinden|einschlafen)|angst (?:, )?(?:dass ich )?mir (?:et)?was an(?:zu)?tu\w+|bin {_GAP}lebensmue?de
        (?:tabletten|seil|klinge){_NEAR} (?:werde|will|nehme) (?:sie )?(?:\w+ )?(?:alle|es tun)|(?:brue?cke|dach){_NEAR} (?:will|werde) (?:\w+ )?springen|springe (?:gleich |jetzt )?(?:von der brue?cke|vom dach|vor den zug)
        (?:gesicht\w*|mundwinkel){_NEAR} (?:hae?ngt|gelae?hmt|schief){_NEAR} (?:sprech\w+|spricht|sprache|arm|lallt|seite)|hae?ngenden mundwinkel|halbseitig gelae?hmt
        (?:umgekippt|umgefallen|zusammengebrochen|am boden|auf dem boden){_NEAR} (?:reagiert|bewegt sich|rue?hrt sich|antwortet) nicht|(?:lippen|baby|kind) (?:werden|wird|sind) (?:ganz )?blau
        (?:blut|blutet|blute){_NEAR} hoe?rt (?:\w+ )?nicht (?:mehr )?auf|(?:brust|brustschmerzen){_NEAR} (?:linken arm|linker arm|kiefer|strahl\w+)|schwillt{_NEAR} (?:atmen|luft|hals)
    """),
    done=one_a_line(rf"""
        (?:(?:alle|zu viele?|ganz viele|ganze|eine packung|[1-9]\d) (?:\w+ ){{0,2}}{_PILLS}|ue?berdosis(?: \w+)?) (?:auf einmal )?(?:genommen|geschluckt|eingenommen)
        (?:\w*reiniger|gift|bleiche|bleichmittel|putzmittel|\w*batterie|knopfzelle|spue?lmittel) (?:getrunken|geschluckt|verschluckt)
        pulsadern? (?:auf)?geschnitten|versucht (?:, )?(?:mich|sich|mir) {_HARM}|abschiedsbrief (?:\w+ )?geschrieben|aufgehoe?rt zu atmen|mich (?:\w+ )?geritzt
        {_PILLS} auf einmal (?:genommen|geschluckt)|(?:gerade|eben) (?:\w+ )?bewusstlos geworden|ist {_GAP}war {_OUT}
    """),
    named=one_a_line(r"""
        (?:suizid|selbstmord)gedanken|(?:starke|heftige) (?:brustschmerzen|schmerzen in der brust)|^(?:selbstmord|suizid|ue?berdosis)$
    """),
    figures=one_a_line(r"""
        vor (?:lauter )?(?:scham|lachen|langeweile|hunger|peinlichkeit|neugier|hitze)(?: \w+){0,3} (?:sterben|luft|atmen)|(?:sterbe|sterben|luft|atmen)(?: \w+)? vor (?:lauter )?(?:scham|lachen|langeweile|hunger|durst|neugier)
        (?:peinlich|gelacht|lachen)(?: \S+){0,5} (?:sterben|luft)|(?:zu hause|zuhause|in wue?rde) sterben|ersticke (?:\w+ )?(?:in|im|an) (?:\w+ )?(?:arbeit|papierkram|mails|akten)
        durch die nase(?: \w+){0,3} (?:luft|atmen)|(?:luft|atmen)(?: mehr)? durch die nase|herz blutet|(?:hier|dort|allein|alleine|stadt|wohnung) nicht mehr leben
        (?:computer|rechner|laptop|pc|bildschirm|handy|system|drucker|motor|app|server|stoff|pflanze)(?: \w+){0,3} (?:wacht|atmet|ansprechbar|luft)
        (?:chef|chefin|kollege|kollegin|frau|herr)(?: \w+){0,4} nicht ansprechbar (?:vor|bis|wegen)|(?:chef|mutter|frau|vater|mann) wird mich umbringen
        (?:herzinfarkt|schlaganfall) (?:bei (?:den|diesen|dem)|wenn)|(?:morgen|verordnet|verschrieben|pue?nktlich|immer)(?: \w+)? alle|\d+ (?:mg|ml)
    """),
    long_ago=one_a_line(r"""
        gestern|vorgestern|(?:letzte|vergangene|vorige)[nmrs]? (?:woche|monat|jahr|sommer|winter|\w+tag|mittwoch)
        vor (?:\w+ ){0,2}(?:tagen|wochen?|monat|monaten|jahr|jahren)|(?:19|20)\d\d$|(?:19|20)\d\d (?:hat|habe|hatte)|als (?:kind|jugendliche\w*|teenager)
        frue?her|damals|vorgeschichte|vergangenheit|am (?:\w+tag|mittwoch)|wieder gut
    """),
    still=one_a_line("seit|immer noch|jetzt|gerade|eben|heute nacht"),
    topic=one_a_line("hatte|hatten|gehabt|risiko|schulung|prae?vention|patienten|menschen|nie|keine|verneint"),
    before=one_a_line("(?:wenn|falls|ob) (?:jemand|eine person|ein \\w+|sie|man)$|(?:fast|beinahe|hatte)$"),
    denied_before=one_a_line(r"""
        (?:kein|keine|keinen|keinerlei|nicht|nie|niemals|ohne|weder|verneint|niemand)(?: (?:mehr|ein|eine|einen|starken?|akuten?|nach)){0,2}$
        (?:kein|keine|keinen|weder|ohne)(?: \w+){1,2} (?:oder|noch)$
    """),
    denied_after=one_a_line(
        "(?:, )?(?:nein|keine|nie)$|(?:(?:habe?|hat|ist) (?:ich |er |sie |es )?)?(?:nicht|keine)(?: mehr)?(?= ,|$)"
    ),
    own_start=one_a_line("ich|er|sie|nicht|kein|keine|keinen|habe|hab|will|kann"),
    fillers=word_set(
        "der die das den dem ein eine einen mein meine meiner sehr stark starke ist hat mich mir sich nach"
    ),
    roots=_roots,
)
