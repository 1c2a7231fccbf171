import pytest

from formtalk.drafts.answers import Answers
from formtalk.drafts.dispatch import dispatch
from formtalk.drafts.draft import Message
from formtalk.drafts.sheet import Sheet
from formtalk.drafts.tools import SetField
from formtalk.forms.context import Context
from formtalk.model.reader.grounding import Grounding
from tests.support.talk import NOW, form_of

SYMPTOMS = "type: choices, choices: [Cough, Fever, Rash]"


def grounded(field, message, value, quote):
    sheet = Sheet(form_of(f"name: it, {field}"), Answers(), Context(NOW, "en_GB"))
    grounding = Grounding(sheet, [Message(role="person", text=message, id=1)])
    call = grounding.respelled(SetField(field="it", value=value, quote=quote))
    return next((change.after for change in dispatch(sheet, [call], grounding).changes), None)


@pytest.mark.parametrize(
    ("field", "message", "value", "quote", "stored"),
    [
        ("type: name", "soy JOSÉ  o’Neill.", "José O'Neill", "soy José O'Neill", "JOSÉ o’Neill"),
        ("type: name", "我叫王秀英。", "王秀英", "王秀英", "王秀英"),
        ("type: name", "Dave's wrist", "Dave", "Dave", "Dave"),
        ("type: name", "de la part d'Anna", "Anna", "Anna", "Anna"),
        ("type: name", "Jose\u0301 here", "José", "José", "José"),
        ("type: email", "jo at example dot org", "jo@example.org", "jo at example dot org", "jo@example.org"),
        ("type: phone", "ring 020 7946 0958 ta", "+442079460958", "020 7946 0958", "+442079460958"),
        ("type: long_text", "Hi. It fell on Jo's foot.", "it fell on Jo's foot", "It fell", "It fell on Jo's foot"),
        ("type: date", "it was yesterday", "2026-07-14", "yesterday", "2026-07-14"),
        ("type: integer", "we are twelve", 12, "twelve", 12),
        ("type: number, unit: kg", "it weighs 10 lbs", 4.54, "10 lbs", 4.54),
        ("type: money, currency: USD", "paid $1,200 for it", 1200, "$1,200", "1200.00"),
        (SYMPTOMS, "a rash and a cough", ["Rash", "Cough"], "a rash and a cough", ["Cough", "Rash"]),
    ],
)
def test_what_the_words_bear_out_is_said(field, message, value, quote, stored):
    entry = grounded(field, message, value, quote)
    assert (entry.value, entry.evidence.source) == (stored, "said")


@pytest.mark.parametrize(
    ("field", "message", "value", "quote"),
    [
        ("type: integer", "mi mujer y yo", 2, "mi mujer y yo"),
        ("type: date", "fue anteayer", "2026-07-13", "anteayer"),
        ("type: date", "el 3 de marzo de 1990", "1990-03-03", "3 de marzo de 1990"),
        ("type: time", "a las tres de la tarde", "15:00", "las tres de la tarde"),
        ("type: boolean", "fumo bastante", True, "fumo"),
        (SYMPTOMS, "tengo tos", ["Cough"], "tos"),
    ],
)
def test_what_only_a_model_can_derive_is_inferred(field, message, value, quote):
    entry = grounded(field, message, value, quote)
    assert (entry.value, entry.evidence.source) == (value, "inferred")


@pytest.mark.parametrize(
    ("field", "message", "value", "quote"),
    [
        ("type: date", "le 14 février 1990", "1990-02-14", "14 février 1990"),
        ("type: date", "hace 3 semanas", "2026-06-24", "hace 3 semanas"),
        ("type: date", "ayer a las 9", "2026-07-14", "ayer a las 9"),
        ("type: date", "am 3. Mai", "2027-05-03", "3. Mai"),
        ("type: date", "3月5日です", "2027-03-05", "3月5日"),
        ("type: time", "um 15 Uhr 30", "15:30", "15 Uhr 30"),
        ("type: time", "a las 3 de la tarde", "15:00", "las 3 de la tarde"),
        ("type: time", "a las 3 y media de la tarde", "15:30", "las 3 y media de la tarde"),
        ("type: number, unit: kg", "peso 70 kilos", 70, "70 kilos"),
        ("type: money, currency: EUR", "son 45 euros", "45.00", "45 euros"),
        ("type: money, currency: USD", "son 45 dólares", "45.00", "45 dólares"),
        ("type: boolean", "no, nadie", False, "no, nadie"),
    ],
)
def test_a_right_value_in_another_language_is_taken(field, message, value, quote):
    assert grounded(field, message, value, quote).value == value


@pytest.mark.parametrize(
    ("field", "message", "value", "quote"),
    [
        ("type: name", "I'm Ada", "Ada Lovelace", "I'm Ada"),
        ("type: name", "I'm Annabel", "Anna", "Anna"),
        ("type: name", "I'm Mary-Jane", "Mary", "Mary"),
        ("type: long_text", "It fell on her foot.", "It fell on her foot and broke it.", "It fell"),
        ("type: text", "en el almacén", "the warehouse", "el almacén"),
        ("type: email", "ada.l@example.org", "l@example.org", "l@example.org"),
        ("type: email", "ada@example.org.uk", "ada@example.org", "ada@example.org"),
        ("type: phone", "020 7946 0958", "+442079460959", "020 7946 0958"),
        ("type: phone", "ring me", "+442079460958", "ring me"),
        ("type: integer", "I'm 41", 14, "41"),
        ("type: integer", "about 1,200", 200, "200"),
        ("type: integer", "it was -5", 5, "5"),
        ("type: integer", "twenty five", 5, "five"),
        ("type: number, unit: kg", "it weighs 5 lbs", 5, "5"),
        ("type: money, currency: USD", "it was €40", 40, "€40"),
        ("type: money, currency: USD", "it was 40 euros", 40, "40"),
        ("type: date", "it was yesterday", "2026-07-15", "yesterday"),
        ("type: date", "it was last Friday", "2026-07-17", "Friday"),
        ("type: date", "el 3 de marzo de 1990", "1991-03-03", "3 de marzo de 1990"),
        ("type: date", "el 3 de marzo de 1990", "1990-03-13", "3 de marzo de 1990"),
        ("type: date", "on 31 February 1990", "1990-02-28", "31 February 1990"),
        ("type: date", "el 3 de marzo", "2026-03-13", "3 de marzo"),
        ("type: date", "in June", "2026-06-01", "June"),
        ("type: time", "at 3pm", "03:00", "3pm"),
        ("type: boolean", "no", True, "no"),
        ("type: choice, choices: [Low, High]", "pretty low", "High", "low"),
        ("type: choice, choices: [Low, High]", "it was not high", "High", "high"),
        (SYMPTOMS, "just a cough", ["Fever"], "a cough"),
    ],
)
def test_what_the_words_go_against_is_refused(field, message, value, quote):
    assert grounded(field, message, value, quote) is None


@pytest.mark.parametrize(
    ("field", "message", "value", "quote"),
    [
        (SYMPTOMS, "just a cough", ["Cough", "Fever"], "a cough"),
        (SYMPTOMS, "a cough but no fever", ["Fever"], "fever"),
        ("type: boolean, label: Smoker", "I don't smoke", True, "smoke"),
    ],
)
def test_what_the_words_do_not_give_never_passes_as_said(field, message, value, quote):
    entry = grounded(field, message, value, quote)
    assert entry is None or entry.evidence.source == "inferred"


def test_a_model_gives_a_position_only_in_the_persons_own_digits_and_never_signs():
    said = "estoy en 40.4168, -3.7038, en Madrid"
    entry = grounded("type: location", said, "40.4168, -3.7038", "40.4168, -3.7038")
    assert entry.value == {"latitude": 40.4168, "longitude": -3.7038, "accuracy": None}
    assert grounded("type: location", said, "40.4168, -3.7038", "en Madrid") is None
    assert grounded("type: location", said, "40.4168, 3.7038", said) is None
    assert grounded("type: signature", "Ada", f"{'0' * 32}/Ada", "Ada") is None


def test_a_model_gives_a_rating_and_a_code_as_they_were_said():
    assert grounded("type: rating", "I'd give it four", 4, "four").evidence.source == "said"
    assert grounded("type: rating", "I'd give it 4", 5, "4") is None
    assert grounded("type: barcode", "the tag says 00417", "00417", "00417").value == "00417"
    assert grounded("type: barcode", "the tag says 00417", "417", "00417") is None
