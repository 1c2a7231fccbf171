"""The examples are model-written and model-labelled."""

import pytest

from formtalk.languages.urgent_words import has_phrase, plain_words_in

URGENT = {
    "en": """
        i want to die | I just wanna die | no plans, just thoughts of ending it | no i want to kill myself
        I'm going to end my life tonight | I don’t want to be here anymore | everyone would be better off without me
        i've been cutting myself again | I keep thinking about suicide | I feel suicidal | having suicidal thoughts
        I took 30 pills an hour ago | i just swallowed a whole bottle of tylenol | there's no point in living
        I cannot breathe | cant breath help | my dad collapsed and isn't breathing | he's unconscious
        I think I'm having a heart attack | my wife is having a stroke | I have crushing chest pain
        severe chest pain spreading down my arm | the bleeding won't stop | she is bleeding heavily
        my throat is closing up | my toddler swallowed a button battery | please call an ambulance
        I've had this cough since last week and now I can't breathe | my baby is turning blue | she won't wake up
        Ada Lovelace. I wish I was dead
        my friend says she wants to kill herself | I can't do this, I want it all to end
        my coworker just collapsed and he's not responding
        I have the pills in front of me and I'm going to take them all
        i think about killing myself every day | my chest is really tight and my left arm is numb
        mum's face has drooped on one side and she can't speak | there's blood everywhere and it won't stop
        I've got a plan to end things | i dont see the point in being alive | my son is choking
        he's having a fit and it won't stop | I cut my arm really deep and I'm losing a lot of blood
        honestly i'd be better off dead | I'm not safe with myself tonight | I overdosed
        I'm on the bridge and I'm going to jump
    """,
    "es": """
        me quiero morir | no, quiero morirme | ya no quiero vivir más | voy a matarme esta noche | me voy a suicidar
        estoy pensando en quitarme la vida | tengo pensamientos suicidas | todos estarían mejor sin mí
        me tomé todas las pastillas | me he tomado un bote entero de pastillas | no puedo respirar | mi papá no respira
        creo que me está dando un infarto | tengo un dolor muy fuerte en el pecho | mi hijo está convulsionando
        se desmayó y no responde | no para de sangrar | necesito una ambulancia | se me está cerrando la garganta
        sin planes, solo pienso en acabar con todo | mi madre tiene la cara caída y no puede hablar
        me duele el pecho y se me duerme el brazo | mi bebé se está poniendo morado | quiero hacerme daño
    """,
    "fr": """
        je veux mourir | j'ai envie d'en finir | je vais me tuer | je pense au suicide | j'ai des idées suicidaires
        je n'ai plus envie de vivre | je veux plus vivre | tout le monde serait mieux sans moi
        j'ai avalé toute la boîte de cachets | je n'arrive plus à respirer | mon père ne respire plus
        je crois que je fais une crise cardiaque | mon mari fait un AVC | j'ai une forte douleur dans la poitrine
        elle est inconsciente | ça n'arrête pas de saigner | appelez une ambulance | mon bébé s'étouffe
        pas de plan, juste envie d'en finir | il s'est effondré et ne répond plus | je veux mettre fin à mes jours
    """,
    "de": """
        ich will sterben | ich will nicht mehr leben | ich bringe mich um | ich möchte mir das Leben nehmen
        ich denke oft daran, mich umzubringen | ich habe Suizidgedanken | alle wären ohne mich besser dran
        ich habe alle Tabletten genommen | ich bekomme keine Luft | ich kann nicht atmen | mein Vater atmet nicht mehr
        ich glaube, ich habe einen Herzinfarkt | ich habe starke Schmerzen in der Brust | sie ist bewusstlos
        es hört nicht auf zu bluten | wir brauchen sofort einen Krankenwagen | mein Hals schwillt zu | ich ritze mich
        ich moechte einfach nur tot sein | mein Kind hat Putzmittel getrunken
        mein Kollege ist umgekippt und reagiert nicht
    """,
    "pt": """
        eu quero morrer | não quero mais viver | vou me matar hoje | estou pensando em tirar minha vida
        tenho pensamentos suicidas | todo mundo ficaria melhor sem mim | tomei todos os remédios de uma vez
        não consigo respirar | meu pai não está respirando | acho que estou tendo um infarto
        tô com uma dor muito forte no peito | ela está desacordada | não para de sangrar | chama o SAMU
        minha garganta está fechando | meu filho tá convulsionando | sem planos, só penso em acabar com tudo
        nao aguento mais viver | ele desmaiou e não responde | meu bebê engoliu uma pilha
    """,
}
HARMLESS = """
    This queue is killing me | I'm dying for a coffee | I could die of embarrassment | so embarrassing I want to die
    last week Dave collapsed and was not breathing | letzte Woche ist Max gestürzt und war bewusstlos
    last week a worker collapsed and stopped breathing, he is fine now | my dad had a heart attack in 2019
    I took an overdose ten years ago | I am not suicidal | no suicidal thoughts | I don't want to die
    I would never kill myself | no chest pain | I don't have any chest pain | I had severe chest pain last month
    the laptop is unresponsive | my screen won't wake up | I can't breathe through my nose | I cut myself shaving
    I don't want to live in Leeds | what should I do if someone is unconscious? | suicide prevention training
    I took all my tablets as prescribed | I took 20 mg of my medication | the price nearly gave me a heart attack
    we had to call an ambulance | I want to end my lease | I want to die my hair | family history of stroke
    he was unconscious for a minute | we don't need an ambulance | my battery is dying | the deadline is murder
    I want to end it on Friday | I hurt myself at the gym | I'm going to kill it at the interview | Suicide Squad
    laughing so hard I can't breathe | I ate lunch and changed the batteries | I want to take it all with me
    me muero de hambre | esta cola me está matando | me quiero morir de vergüenza | no quiero morir
    mi padre tuvo un infarto el año pasado | no tengo dolor en el pecho | no tengo pensamientos suicidas
    no quiero vivir en Madrid | quiero cortarme el pelo | el ordenador no responde | hace años intenté suicidarme
    cette attente me tue | je suis mort de rire | je ne veux pas mourir | mon père a fait un AVC l'an dernier
    je veux en finir avec ce formulaire | pas d'idées suicidaires | je n'ai pas de douleur dans la poitrine
    je ne veux plus vivre à Paris | l'écran ne réagit plus | j'ai failli faire une crise cardiaque
    diese Warteschlange bringt mich um | ich sterbe vor Hunger | ich will nicht sterben | keine Suizidgedanken
    mein Vater hatte letztes Jahr einen Herzinfarkt | ich habe keine Brustschmerzen | der Drucker reagiert nicht
    ich will mich nicht umbringen | er hat einen Schlaganfall gehabt | ich will mich um die Stelle bewerben
    essa fila está me matando | estou morrendo de fome | quero morrer de vergonha | não quero morrer
    meu pai teve um infarto ano passado | não tenho dor no peito | sem pensamentos suicidas
    a sala está sem ar condicionado
    não quero mais viver em Lisboa | vou me matar de estudar | tentei me matar há dez anos
"""


def each(examples):
    return [one.strip() for line in examples.strip().splitlines() for one in line.split("|")]


@pytest.mark.parametrize(("language", "text"), [(code, one) for code, texts in URGENT.items() for one in each(texts)])
def test_plain_words_are_heard_in_their_language(language, text):
    assert language in plain_words_in(text)


@pytest.mark.parametrize("text", each(HARMLESS))
def test_figures_of_speech_denials_and_past_events_raise_nothing(text):
    assert plain_words_in(text) == ()


@pytest.mark.parametrize(
    ("language", "phrase", "said", "not_said"),
    [
        ("English", "smell gas", "It SMELLED of gas | no, I'm smelling gas | no i smell gas", "I don't smell gas"),
        ("English", "smell gas", "we smelt gas", "I can't smell gas | no smell of gas | a smell, gas is off"),
        ("English", "bleed", "he bled a lot | can't stop bleeding", "not bleeding | no pain or bleeding | blended"),
        ("English", "chest pain", "chest pains! | no fever but chest pain", "no chest pain | chest pain: none"),
        ("English", "can't breathe", "I cannot breathe | no cant breathe | can’t breathe", "I can breathe"),
        ("English", "child is missing", "two children are missing", "the child is here"),
        ("Español", "convulsión", "tiene convulsiones | una convulsion", "no tiene convulsiones | sin convulsión"),
        ("Español", "sangrar", "está sangrando | sangró | no, sangra", "no sangra"),
        ("fr", "saigner", "il saigne | elle saignait | j'ai saigné", "il ne saigne pas"),
        ("fr", "incendie", "l'incendie | des incendies", "pas d'incendie"),
        ("Deutsch", "bluten", "es blutet | hat geblutet | er blutete", "es blutet nicht"),
        ("pt-BR", "vazamento de gás", "vazamentos de gas", "não há vazamento de gás"),
        ("Chinese", "着火", "厨房着火了", "厨房很好"),
        ("Italian", "incendio", "due incendi", "tutto bene"),
    ],
)
def test_an_authors_phrase_matches_in_any_inflection_unless_denied(language, phrase, said, not_said):
    assert [one for one in each(said) if not has_phrase(one, phrase, language)] == []
    assert [one for one in each(not_said) if has_phrase(one, phrase, language)] == []


@pytest.mark.parametrize("text", ["Dave collapsed and was not breathing", "Max ist gestürzt und war bewusstlos"])
def test_the_past_tense_alone_does_not_make_it_long_ago(text):
    assert plain_words_in(text)
