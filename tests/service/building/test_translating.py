import json

import pytest

from formtalk.errors import BadInput, LimitReached, ModelFailed, NotAllowed, Stale
from formtalk.forms.definition import Form
from formtalk.forms.loading import parse_form
from formtalk.forms.parts import Translatable
from formtalk.forms.texts import left_behind, mismatch, missing, texts
from formtalk.forms.translations import in_language, languages
from formtalk.forms.versions.comparing import differences
from formtalk.forms.versions.reshaping import MoveField, SetKeys, edited
from formtalk.forms.versions.translating import AddLanguage, SetOwnLanguage
from formtalk.languages.naming import SHIPPED, code_of, own_name
from formtalk.model import translator
from formtalk.service.access import OPERATOR
from formtalk.service.building.designing import Designing
from formtalk.service.building.translating import Translating, is_unchecked
from formtalk.service.site import Site
from tests.support.model_server import ModelServer, fails, says

WELL = """
id: well
title: Well
consent: true
notice: Write to help@example.org.
fields:
  - {name: village, question: "Where is it?"}
  - name: state
    type: choice
    question: Does the well in ${village} work?
    choices: [Working, Broken]
checks: [{rule: "village != 'x'", message: Name the village.}]
"""
SPANISH = ["Pozo", "Escriba a help@example.org.", "Pueblo", "¿Dónde está?", "Estado"]
SPANISH += ["¿Funciona el pozo de ${village}?", "Funciona", "Averiado", "Diga el pueblo."]


@pytest.fixture
def model():
    with ModelServer() as server:
        yield server


class Desk:
    def __init__(self, site):
        self.designing, self.translating = Designing(site, OPERATOR), Translating(site, OPERATOR)
        (self.id,) = self.designing.import_file("well.yaml", WELL.encode())
        self.designing.edit(self.id, AddLanguage("Spanish"))

    @property
    def design(self):
        return self.designing.view(self.id).design

    @property
    def spanish(self):
        return [text.translation("es") for text in texts(self.design.form)]

    @property
    def unchecked(self):
        return [text.original for text in texts(self.design.form) if is_unchecked(self.design, "es", text)]

    def write(self, number, words):
        return self.translating.write(self.id, "es", [(texts(self.design.form)[number], words)])

    def draft(self):
        return self.translating.draft(self.id, "es")


@pytest.fixture
def desk(site, model):
    helped = Site(model.settings(database_url=site.settings.database_url, daily_model_calls=4), site.now)
    yield Desk(helped)
    helped.database.close()


def numbered(translations):
    return says("```json\n", json.dumps({str(number): one for number, one in enumerate(translations, 1)}), "\n```")


def test_a_part_that_is_added_to_forms_later_has_its_texts_found_and_translated():
    class Tip(Translatable):
        TEXT_KEYS = ("say",)
        say: str

    class WithTips(Form):
        tips: tuple[Tip, ...] = ()

    form = WithTips(
        id="a", title="A", fields=[{"name": "b"}], tips=[{"say": "Hi", "translations": {"es": {"say": "Hola"}}}]
    )
    assert [(text.role, text.original) for text in texts(form)] == [("title", "A"), ("label", "B"), ("tip say", "Hi")]
    assert in_language(form, "es").tips[0].say == "Hola"


def test_a_language_outlasts_its_last_translation_and_removing_it_leaves_the_form_as_it_was(desk):
    desk.write(6, " Funciona ")
    assert in_language(desk.design.form, "es").by_name["state"].choice_labels["Working"] == "Funciona"
    assert parse_form(desk.designing.view(desk.id).yaml) == desk.design.form
    desk.write(0, "Pozo"), desk.write(0, ""), desk.write(6, "")
    assert (languages(desk.design.form), len(missing(desk.design.form, "es"))) == (("English", "es"), 9)
    desk.write(8, "Diga el pueblo.")
    desk.translating.remove(desk.id, "es")
    assert desk.design.form.digest == parse_form(WELL).digest


@pytest.mark.parametrize("edit", [AddLanguage("español"), AddLanguage("en"), AddLanguage(" "), SetOwnLanguage("ES")])
def test_a_language_cannot_be_had_twice_under_two_names(desk, edit):
    with pytest.raises(BadInput):
        desk.designing.edit(desk.id, edit)


def test_a_translation_never_lands_on_a_text_that_has_taken_its_place(desk):
    village = texts(desk.design.form)[2]
    desk.designing.edit(desk.id, MoveField(("village",), 1))
    with pytest.raises(Stale):
        desk.translating.write(desk.id, "es", [(village, "Pueblo")])


def test_a_model_fills_in_only_what_is_missing_and_it_is_marked_until_it_is_checked(desk, model):
    desk.write(0, "Mi pozo")
    model.on_aside(numbered(SPANISH[1:]))
    assert (desk.draft().count, desk.spanish) == (8, ["Mi pozo", *SPANISH[1:]])
    assert '"Spanish"' in model.sent("user") and '"role": "title"' not in model.sent("user")
    assert len(desk.unchecked) == len(desk.design.notes) == 8
    desk.write(2, "Aldea"), desk.write(3, SPANISH[3])
    assert len(desk.design.notes) == 6 and not {"Well", "Village", "Where is it?"} & {*desk.unchecked}
    desk.translating.remove(desk.id, "es")
    assert desk.design.notes == ()


def test_what_the_author_writes_while_the_model_works_stands(desk, model, monkeypatch):
    def slowly(*given, translate=translator.translate):
        desk.write(2, "Aldea")
        return translate(*given)

    monkeypatch.setattr(translator, "translate", slowly)
    model.on_aside(numbered(SPANISH))
    assert (desk.draft().count, desk.spanish[2]) == (8, "Aldea")


def test_a_draft_that_breaks_a_text_is_asked_for_again_and_then_left_out(desk, model):
    faulty = [
        ["Pozo"],
        "Escriba a ayuda@example.org.",
        "Pueblo " * 40,
        "",
        "Estado",
        "¿Funciona ${pueblo}?",
        "Sí",
        "sí",
    ]
    model.on_aside(numbered(faulty), says(json.dumps({"1": "Pozo", "5": "Otro", "99": "Más", "6": "¿Funciona?"})))
    drafted = desk.draft()
    assert (drafted.count, drafted.left, len(model.requests)) == (3, 6, 2)
    assert desk.spanish == ["Pozo", "", "", "", "Estado", "", "Sí", "", ""]


@pytest.mark.parametrize("reply", [fails(400), says("Lo siento."), says("{[}"), says('{"1": "Pozo"}', finish="length")])
def test_a_failed_draft_changes_nothing(desk, model, reply):
    model.on_aside(reply, reply)
    before = desk.design
    with pytest.raises(ModelFailed):
        desk.draft()
    assert desk.design == before


def test_drafting_needs_a_model_and_keeps_to_the_days_calls(desk, model, site):
    with pytest.raises(NotAllowed, match="No model is set"):
        Translating(site, OPERATOR).draft(desk.id, "es")
    model.on_aside(*[says('{"1": "Pozo"}'), says("{}")] * 2)
    desk.draft()
    with pytest.raises(ModelFailed):
        desk.draft()  # "Pozo" lacks the notice's address
    with pytest.raises(LimitReached):
        desk.draft()


def test_a_reworded_original_is_pointed_out_and_publishing_names_each_translation(desk):
    plain = desk.design.form
    desk.write(3, "¿Dónde está?")
    earlier = desk.design.form
    reworded = edited(earlier, SetKeys(("village",), {"question": "Which village?"}))
    assert left_behind(earlier, reworded, "es") == {((("fields", 0),), "question")}
    assert [(one.subject, one.what, one.after) for one in differences(plain, earlier)] == [
        ("Village", "question in Español", "¿Dónde está?")
    ]


@pytest.mark.parametrize("form_id", ["contact", "clinic_intake"])
def test_a_bundled_form_is_whole_in_every_shipped_language(site, form_id):
    form = site.catalog.form(form_id)
    assert {code_of(name) for name in languages(form)} == set(SHIPPED)
    for language in languages(form)[1:]:
        assert missing(form, language) == []
        assert not any(mismatch(text.original, text.translation(language)) for text in texts(form))


@pytest.mark.parametrize(
    ("name", "own"),
    [
        ("English", "English"),
        ("fr", "Français"),
        ("Spanish (es)", "Español"),
        ("Español (es)", "Español"),
        ("pt-BR", "Português (Brasil)"),
        ("Português (Brasil)", "Português (Brasil)"),
        ("Arabic", "العربية"),
        ("Our valley's tongue", "Our valley's tongue"),
    ],
)
def test_a_language_is_offered_by_its_own_name(name, own):
    assert own_name(name) == own
