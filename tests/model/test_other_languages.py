from tests.support.model_server import calls, fails, set_field
from tests.support.talk import form_of

FORM = form_of("name: hair, type: choice, choices: [Brown, Red], required: true", "name: age, type: integer")
WORDS = "tengo el pelo castaño"


def test_a_model_reads_another_language_at_once_and_then_it_is_offered(model, chat):
    model.on_read(calls(set_field("hair", "Brown", "castaño")))
    talk = chat(FORM).say(WORDS)
    assert talk.values == {"hair": "Brown"} and talk.reply.endswith("\n\n¿Quiere continuar en español?")
    assert (talk.say("sí").draft.language, talk.asked, talk.values) == ("es", ["age"], {"hair": "Brown"})


def test_a_no_goes_on_to_the_next_question(model, chat):
    model.on_read(calls(set_field("hair", "Brown", "castaño")))
    talk = chat(FORM).say(WORDS, "no")
    assert (talk.draft.language, talk.asked, talk.draft.declined_languages) == (None, ["age"], ("es",))


def test_when_the_model_fails_the_message_waits(model, chat):
    model.on_read(fails(500))
    talk = chat(FORM).say(WORDS)
    assert (talk.values, talk.draft.question.words) == ({}, WORDS)
