import io

from formtalk import Conversation
from formtalk.api import shapes
from formtalk.cli.terminal import Terminal
from formtalk.dialogue.actions import Pick
from formtalk.service.capture.chat import Chat
from formtalk.service.capture.drafting import Drafting
from formtalk.service.capture.own_records import OwnRecords
from formtalk.service.desk.record_details import Inspecting
from tests.support.needs import ROOT
from tests.support.sites import CONTACT, add_user, confirm, edit_record, setting

WORDS = "Hola, necesito ayuda con mi factura porque el importe es muy alto"


def saved_in(site, actor, language):
    draft_id = Drafting(site, actor).start("contact", consent=True, language=language)
    Chat(site, actor).edit(draft_id, setting(CONTACT))
    confirm(site, actor, draft_id)
    return Drafting(site, actor).view(draft_id).record


def test_a_record_notes_its_language_and_an_admins_edit_leaves_it(site):
    ana, admin = add_user(site, "ana"), add_user(site, "root", "admin")
    record = saved_in(site, ana, "Español")
    edit_record(site, admin, record.reference, {"name": "Ada King"})
    own = OwnRecords(site, ana).open(record.reference)
    assert (own.record.version, shapes.Record.in_full(own.record, own.sheet).language) == (2, "es")
    assert Inspecting(site, admin).open(record.reference).language == "Spanish"
    assert record.values == CONTACT


def test_a_respondent_edits_their_record_in_its_language(site):
    ana = add_user(site, "ana")
    drafting = Drafting(site, ana)
    view = drafting.view(drafting.edit_record(saved_in(site, ana, "de").reference))
    assert view.messages[-1].text.startswith("Hier ist der Eintrag")


def test_a_message_that_waits_for_a_language_is_read_when_the_picker_is_used_instead(site):
    ana = add_user(site, "ana")
    chat, drafting = Chat(site, ana), Drafting(site, ana)
    replies = []
    for switch in (lambda one: chat.act(one, Pick(0)), lambda one: chat.choose_language(one, "es")):
        draft_id = drafting.start("contact", consent=True)
        chat.edit(draft_id, setting({"name": "Ana Ruiz", "email": "ana@example.org", "phone": "+442079460318"}))
        assert chat.say(draft_id, WORDS).draft.question.kind == "language"
        replies.append(switch(draft_id).reply)
        assert drafting.view(draft_id).sheet.values["message"].endswith("el importe es muy alto")
    assert replies[0] == replies[1] and replies[0].startswith("Anotado.")


def test_the_terminal_offers_the_language_and_goes_on_in_it(site, capsys):
    Terminal(site, add_user(site, "ana"), io.StringIO(f"{WORDS}\nsí\n")).run("contact")
    said = capsys.readouterr().out
    assert "¿Quiere continuar en español?" in said and "No se ha guardado: la entrada terminó" in said


def test_the_library_talks_in_the_language_that_it_is_given():
    conversation = Conversation(ROOT / "forms/contact.yaml", language="Spanish", provider=None)
    assert conversation.say("me llamo Ana Ruiz").text.startswith("Anotado. Nombre: Ana Ruiz")
