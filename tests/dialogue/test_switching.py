import pytest

from formtalk.dialogue import switching
from formtalk.dialogue.actions import Pick
from formtalk.dialogue.tapping.taps import for_question
from formtalk.drafts.tools import SetField
from tests.support.talk import Talk, form_of

FORM = form_of(
    "name: story, type: long_text, required: true, label: Complaint, translations: {Español: {label: Molestia}}",
    "name: age, type: integer, required: true, translations: {Español: {label: Edad}}",
    rest="warn: [{rule: age < 100, message: That is old., translations: {Español: {message: Es mucha edad.}}}]",
)
STORY = "Tengo un dolor muy fuerte en el pecho al subir las escaleras"


def tap(talk, action):
    talk._took(talk.engine.act(talk.draft, action))
    return talk


def switch(talk, language):
    talk._took(switching.switch(talk.engine, talk.draft, language))
    return talk


@pytest.mark.parametrize(
    ("text", "question", "yes"),
    [
        (STORY, "¿Quiere continuar en español?", "Sí, en español"),
        ("Bonjour, je suis tombé dans la rue", "Souhaitez-vous continuer en français\u00a0?", "Oui, en français"),
        ("Ich habe seit gestern Husten und Fieber", "Möchten Sie auf Deutsch weitermachen?", "Ja, auf Deutsch"),
        ("Olá, eu tenho uma dor no joelho", "Quer continuar em português?", "Sim, em português"),
    ],
)
def test_someone_who_writes_another_language_is_offered_it_and_nothing_is_stored(text, question, yes):
    talk = Talk(FORM).say(text)
    assert (talk.reply, talk.draft.question.options, talk.values) == (question, (yes, "No, stay in English"), {})


@pytest.mark.parametrize("reply", ["sí", "Si!", "yes", "Sí, en español", Pick(0)])
def test_after_a_yes_the_message_is_read_in_that_language(reply):
    talk = Talk(FORM).say(STORY)
    talk = talk.say(reply) if isinstance(reply, str) else tap(talk, reply)
    assert (talk.draft.language, talk.values) == ("Español", {"story": STORY})
    assert talk.draft.answers.entries["story"].evidence.message_id == 1
    assert talk.reply.endswith("¿Edad? (un número)")


def test_more_words_in_that_language_are_read_with_the_first():
    talk = Talk(FORM).say(STORY, "Y por las noches tengo fiebre y el cuerpo frío")
    assert talk.draft.language == "Español"
    assert STORY in talk.values["story"] and "fiebre" in talk.values["story"]


def test_after_a_no_the_words_are_only_offered_and_the_language_never_again():
    talk = Talk(FORM).say(STORY, "no")
    assert (talk.draft.language, talk.values, talk.proposed) == (None, {}, {"story": STORY})
    assert talk.say("yes", "Hola, tengo una pregunta").draft.question.kind != "language"


def test_an_offer_that_is_passed_over_says_which_words_were_not_used():
    talk = Talk(FORM).say(STORY).edit(SetField(field="story", value="Chest pain"))
    assert talk.reply.startswith("I didn't use “Tengo un dolor") and talk.asked == ["age"]


def test_english_is_offered_on_a_spanish_form_but_not_for_its_own_choice():
    form = form_of("name: seen, type: choice, choices: [I have not, I have]", rest="language: es")
    assert Talk(form).say("hello, what is this").reply == "Would you like to go on in English?"
    assert Talk(form).say("I have not").values == {"seen": "I have not"}


def test_a_switch_keeps_an_open_offer():
    talk = switch(Talk(FORM).say(STORY, "no"), "Español")
    assert talk.reply.startswith("¿Pongo «Tengo") and tap(talk, Pick(0)).values == {"story": STORY}


def test_a_switch_rewords_a_warning_and_keeps_one_that_was_accepted():
    talk = Talk(FORM).edit(SetField(field="story", value="Cough"), SetField(field="age", value=104))
    assert switch(talk, "Español").reply == "Es mucha edad. ¿Está bien así?"
    assert switch(tap(talk, Pick(0)), None).draft.question.kind == "review"


def test_an_email_address_is_stored_at_once_and_the_rest_waits_for_the_language():
    fields = ("name: name, type: name, required: true", "name: email, type: email, required: true")
    talk = Talk(form_of(*fields)).say("Hola, soy Ana Ruiz y mi correo es ana@example.org")
    assert (talk.values, talk.draft.question.kind) == ({"email": "ana@example.org"}, "language")
    assert [tap.label for tap in for_question(talk.draft.question, talk.engine.sheet(talk.draft))] == [
        "Sí, en español",
        "No, stay in English",
    ]
    assert talk.say("sí").values == {"name": "Ana Ruiz", "email": "ana@example.org"}
