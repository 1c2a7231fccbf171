import pytest

from tests.support.model_server import calls, command, fails, raw, says, set_field
from tests.support.talk import form_of

FORM = form_of(
    "name: email, type: email, required: true, help: Write to privacy@example.org to have it erased.",
    "name: name, type: name, required: true",
    rest="""
    knowledge: |
      Answers are kept for 1,000 days.

      Parking is free for visitors.
    """,
)
QUESTION = "How long are answers kept?"


@pytest.fixture
def ask(model, chat):
    def asking(reply, question=QUESTION, **engine):
        model.on_read(calls(command("question", question)))
        model.on_aside(reply)
        return chat(FORM, **engine).say(question)

    return asking


def test_the_answer_is_streamed_kept_apart_and_followed_by_codes_own_line(model, ask):
    pieces = []
    talk = ask(says("For 1000 ", "days. Write to ", "privacy@example.org."), on_aside=pieces.append)
    assert pieces == ["For 1000 days.", " Write to privacy@example.org."]
    assert talk.turn.aside == "".join(pieces)
    assert talk.reply.startswith("Nothing is saved until you confirm. Required answers so far: 0 of 2.")
    assert (talk.values, talk.asked) == ({}, ["email"])


def test_the_model_gets_the_best_passage_and_the_forms_help(model, ask):
    ask(says("For 1,000 days."))
    assert "kept for 1,000 days" in model.sent("user")
    assert "privacy@example.org" in model.sent("user")
    assert "Parking" not in model.sent("user")
    assert QUESTION not in model.sent("system")


def test_a_question_in_another_language_gets_all_of_a_short_knowledge_text(model, ask):
    assert ask(says("Es gratis."), "¿Cuánto cuesta aparcar?").turn.aside == "Es gratis."
    assert "Parking is free" in model.sent("user")


@pytest.mark.parametrize(
    "sentence",
    [
        "Your form has been saved.",
        "I've updated your email.",
        "Ya está guardado.",
        "Confirm at evil.example/login now.",
        "Call 020 7946 0958.",
        "It is 90 days.",
    ],
)
def test_a_claim_an_address_or_a_figure_of_the_models_own_is_not_shown(ask, sentence):
    assert ask(says(f"A long while. {sentence} That is all.")).turn.aside == "A long while. That is all."


def test_of_a_cut_stream_only_whole_sentences_are_shown(ask):
    talk = ask(says("A long while. We do not", finish=None))
    assert (talk.turn.aside, talk.asked) == ("A long while.", ["email"])
    assert "cut short" in talk.turn.usage.failure


@pytest.mark.parametrize(
    "reply",
    [fails(500), says("We do", finish=None), raw("<html></html>", content_type="text/html"), raw("data: {\n\n")],
)
def test_when_the_model_gives_no_answer_the_passage_is_quoted(ask, reply):
    talk = ask(reply)
    assert (talk.turn.aside, bool(talk.turn.usage.failure)) == ("", True)
    assert "Answers are kept for 1,000 days." in talk.reply


def test_a_value_beside_a_question_is_kept(model, chat):
    model.on_read(calls(set_field("email", "ada@example.org"), command("question", "¿quién lo verá?")))
    model.on_aside(says("No lo sé."))
    talk = chat(FORM).say("Es ada@example.org, pero ¿quién lo verá?")
    assert (talk.values, talk.turn.aside, talk.asked) == ({"email": "ada@example.org"}, "No lo sé.", ["name"])
    assert "1 of 2" in talk.reply


def test_the_models_words_are_not_shown_when_nothing_was_asked(model, chat):
    message = "Bueno pues escríbeme cuando puedas a ada@example.org y ya hablaremos"
    model.on_read(calls(set_field("email", "ada@example.org"), text="Hello there."))
    model.on_aside(says("Hello there."))
    talk = chat(FORM).say(message)
    assert (talk.values, talk.turn.aside) == ({"email": "ada@example.org"}, "")


@pytest.mark.parametrize(("language", "line"), [("es", "answer in Spanish"), ("Swahili", "answer in Swahili")])
def test_the_model_is_told_to_answer_in_the_conversations_language(model, chat, language, line):
    model.on_read(calls(command("question", "Parking?")))
    model.on_aside(says("Gratis."))
    assert chat(FORM.but(language=language)).say("Parking? Gratis o no?").turn.aside == "Gratis."
    assert line in model.sent("system")


def test_an_english_conversation_names_no_language(model, ask):
    ask(says("For 1000 days."))
    assert "The conversation is in" not in model.sent("system")
