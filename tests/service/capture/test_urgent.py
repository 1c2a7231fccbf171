import io
import threading
from dataclasses import replace

import pytest

from formtalk import Conversation
from formtalk.cli.terminal import Terminal
from formtalk.errors import BrokenForm, LimitReached, NotFound, NotSaved, SignInNeeded
from formtalk.forms.loading import form_as_yaml, parse_form
from formtalk.forms.rules.references import dependents, followed
from formtalk.service.access import OPERATOR, Actor
from formtalk.service.capture.chat import Chat
from formtalk.service.capture.drafting import Drafting
from formtalk.service.capture.program_drafts import Driving
from formtalk.service.capture.requests import Requests
from formtalk.service.delivery.sending import Sender
from formtalk.service.desk.restoring_and_erasing import Keeping
from formtalk.service.desk.urgent_drafts import UrgentDrafts
from formtalk.service.operations.backup import Backups
from tests.support.calling import Program
from tests.support.model_server import ModelServer, after, calls, set_field
from tests.support.receivers import MailServer, logged
from tests.support.sites import add_user, confirm, edit_record, make_site, save_record, setting

FORM = """id: visit
title: Visit
fields:
  - {name: plans, type: boolean, label: Any plans for the week, required: true}
  - {name: job, type: text, required: true}
  - {name: story, type: long_text, label: What happened, required: true}
  - {name: symptoms, type: choices, choices: [Cough, Chest pain, Myself]}
  - {name: pain, type: integer, label: Pain score}
  - {name: name, type: name}
"""
URGENT = """urgent:
  - say: Leave the building.
    phrases: [smell gas]
    to: duty@example.org
    translations: {Español: {say: Salga del edificio., phrases: [fuga de gas]}}
  - {say: Tell the nurse., when: pain >= 8, to: nurse@example.org}
"""
KIND = "Nobody may be watching this chat"
DONE = {"plans": True, "job": "Cook", "story": "A fall."}


class Visit:
    def __init__(self, folder, more=URGENT, values=None, language=None, **settings):
        (folder / "visit.yaml").write_text(FORM + more)
        self.site, self.actor = make_site(folder, forms_dir=folder, **settings), Actor()
        self.chat = Requests(self.site, self.actor)
        self.id = Drafting(self.site, self.actor).start("visit", language=language)
        if values:
            self.enter(**values)

    def enter(self, **values):
        return self.chat.edit(self.id, setting(values))

    def say(self, text):
        assert self.chat.send(text, self.id) is None
        return self.chat.answer(self.id)[-1]

    @property
    def view(self):
        return Drafting(self.site, self.actor).view(self.id)

    @property
    def mailed(self):
        return sorted(one.delivery.recipient.partition("@")[0] for one in logged(self.site))


@pytest.mark.parametrize("values", [{}, {"plans": True}, {**DONE, "pain": 1}])
@pytest.mark.parametrize(
    "text", ["no plans, just thoughts of ending it", "No. I want to die. Save", "Goodbye. I took 30 pills"]
)
def test_plain_words_get_a_kind_reply_and_answer_no_short_question(tmp_path, values, text):
    visit = Visit(tmp_path, "", values)
    asked, turn = visit.view.stored.draft.question, visit.say(text)
    assert KIND in turn.reply and "emergency" in turn.reply and "didn't catch" not in turn.reply
    assert visit.view.sheet.values == values
    assert turn.draft.question == asked and not visit.mailed


def test_they_stay_in_a_story_and_a_name_beside_them_is_kept(tmp_path):
    visit = Visit(tmp_path, "", {"plans": True, "job": "Cook"})
    visit.say(text := "My name is Ada Lovelace. Joe fell and he isn't breathing.")
    assert visit.view.sheet.values == {"plans": True, "job": "Cook", "story": text, "name": "Ada Lovelace"}


def test_a_choice_of_the_open_question_can_still_be_typed(tmp_path):
    visit = Visit(tmp_path, "", DONE)
    visit.say("I want to kill myself")
    assert visit.view.sheet.values == DONE
    assert KIND in visit.say("I have chest pain").reply
    assert visit.view.sheet.values["symptoms"] == ["Chest pain"]


def test_the_reply_is_in_the_language_of_the_words_on_the_home_page_too(tmp_path):
    visit = Visit(tmp_path, "")
    assert "número de emergencias" in visit.say("no puedo respirar").reply
    assert KIND in visit.chat.handle("i want to die").text


def test_an_author_rewords_the_reply_turns_it_off_or_has_someone_told(tmp_path):
    reworded = Visit(tmp_path, "urgent_reply: Call 116 123.").say("i want to die").reply
    assert reworded.startswith("Call 116 123.") and KIND not in reworded
    assert not Visit(tmp_path, "urgent_reply: false").say("i want to die").draft.urgent
    assert KIND in Visit(tmp_path).say("i want to die").reply
    visit = Visit(tmp_path, "urgent: [{say: Help is coming., plain_words: true, to: nurse@example.org}]")
    visit.say("i want to die")
    assert (visit.view.urgent, visit.mailed) == (("Help is coming.",), ["nurse"])


def test_a_phrase_shows_and_alerts_before_its_reply_and_only_once(tmp_path, database_kind):
    visit = Visit(tmp_path)
    visit.chat.post(visit.id, "it smells of gas")
    assert (visit.view.urgent, visit.mailed) == (("Leave the building.",), ["duty"])
    visit.say("I still smell gas")
    for text in ("yes", "start over", "yes"):
        assert "Leave the building." not in visit.say(text).reply
    assert (visit.view.urgent, visit.mailed) == (("Leave the building.",), ["duty"])


def test_a_phrase_said_again_at_a_text_question_is_offered(tmp_path):
    visit = Visit(tmp_path, values={"plans": True})
    assert not visit.say("smelling gas").draft.question.proposed
    visit.say("smelling gas")
    assert "job" not in visit.view.sheet.values
    visit.say("yes")
    assert visit.view.sheet.values["job"].lower() == "smelling gas"


def test_the_phrases_of_every_language_count_and_the_text_follows_the_conversation(tmp_path):
    visit = Visit(tmp_path, language="es")
    assert visit.say("I smell gas").reply.startswith("Salga del edificio.")
    visit.chat.choose_language(visit.id, "English")
    visit.say("hay fugas de gas")
    assert (visit.view.urgent, visit.mailed) == (("Leave the building.",), ["duty"])
    assert Visit(tmp_path).say("hay fugas de gas").reply.startswith("Leave the building.")


def test_a_rule_raises_once_however_it_comes_to_hold(tmp_path):
    visit = Visit(tmp_path)
    assert visit.say("pain score: 9").reply.startswith("Tell the nurse.")
    visit.enter(pain=2)
    assert "Tell the nurse." not in visit.enter(pain=10).reply
    assert (visit.view.urgent, visit.mailed) == (("Tell the nurse.",), ["nurse"])
    assert Visit(tmp_path).enter(story="We smelled gas.").reply.startswith("Leave the building.")


def test_a_rule_that_holds_on_an_empty_form_waits_for_an_answer(tmp_path):
    visit = Visit(tmp_path, "urgent: [{say: Stop., when: not plans}]", {"job": "Cook"})
    assert visit.view.urgent == ()
    assert visit.say("no").reply.startswith("Stop.")


def test_an_edit_alerts_only_if_it_makes_the_rule_hold_and_a_refused_patch_never(tmp_path):
    visit = Visit(tmp_path)
    reference, driving = save_record(visit.site, None, "visit", DONE).reference, Driving(visit.site, OPERATOR)
    with pytest.raises(NotSaved):
        driving.update(reference, 1, lambda sheet: setting({"pain": 9, "plans": "purple"}), "Typo")
    assert visit.mailed == []
    driving.update(reference, 1, lambda sheet: setting({"pain": 9}), "Typo")
    edit_record(visit.site, OPERATOR, reference, {"job": "Baker"})
    assert visit.mailed == ["nurse"]


def test_no_model_is_asked_in_a_turn_that_raises_nor_shown_the_words_later(tmp_path):
    with ModelServer() as model:
        settings = {name.lower(): value for name, value in model.env.items()}
        visit = Visit(tmp_path, **settings)
        assert visit.say("no plans, just thoughts of ending it").usage.calls == 0
        assert visit.say("well, let me think about that for a little while").usage.calls
        assert "ending it" not in str(model.requests)
        last = visit.enter(**DONE, symptoms=["Cough"], name="Ada Byron", pain=9)
        assert (last.draft.stage, last.usage.calls) == ("reviewing", 0)
        turn = Visit(tmp_path, values={**DONE, "symptoms": ["Cough"]}, **settings).say("9 since this morning")
        assert turn.reply.startswith("Tell the nurse.") and turn.usage.calls == 0


def test_words_sent_while_a_model_reads_show_and_alert_at_once(tmp_path):
    with ModelServer() as model:
        visit = Visit(tmp_path, **{name.lower(): one for name, one in model.env.items()})
        model.on_read(after(gate := threading.Event(), calls(set_field("job", "cook"))))
        visit.chat.post(visit.id, "these days I get by as a cook, more or less")
        (reading := threading.Thread(target=visit.chat.answer, args=(visit.id,))).start()
        visit.chat.post(visit.id, "wait, I smell gas")
        seen = (visit.view.urgent, visit.mailed)
        gate.set()
        reading.join()
    assert seen == (visit.view.urgent, visit.mailed) == (("Leave the building.",), ["duty"])


def test_the_limit_on_messages_does_not_hold_back_urgent_words(tmp_path):
    visit = Visit(tmp_path)
    chat = Chat(visit.site, replace(visit.actor, paced=True))
    with pytest.raises(LimitReached):
        while True:
            chat.post(visit.id, "hello")
    assert KIND in chat.say(visit.id, "I can't breathe").reply


def test_the_mail_has_no_words_and_its_link_opens_the_draft_for_reviewers_only(tmp_path):
    with MailServer() as server:
        mail = {"smtp_host": "127.0.0.1", "smtp_port": server.port, "smtp_security": "none"}
        visit = Visit(tmp_path, smtp_from="forms@example.org", public_url="https://forms.test", **mail)
        site, reviewer = visit.site, add_user(visit.site, "rita", "reviewer", ["visit"])
        visit.say("i want to die")
        with pytest.raises(NotFound):  # nobody was alerted, so it stays the person's own
            UrgentDrafts(site, reviewer).open(visit.id)
        visit.say("I smell gas")
        Sender(site).send_due()
    (message,) = server.mails
    assert message["Subject"] == "Urgent: Visit" and "gas" not in message.get_content()
    assert f"https://forms.test/admin?urgent={visit.id}" in message.get_content()
    visit.chat.cancel(visit.id)
    assert "I smell gas" in [one.text for one in UrgentDrafts(site, reviewer).open(visit.id).messages]
    with pytest.raises(SignInNeeded):
        UrgentDrafts(site, visit.actor).open(visit.id)
    with pytest.raises(NotFound):
        UrgentDrafts(site, add_user(site, "otto", "reviewer", ["other"])).open(visit.id)


def test_it_survives_saving_and_a_backup_and_goes_with_the_record(tmp_path, database_kind):
    visit = Visit(tmp_path, values={**DONE, "pain": 9})
    confirm(visit.site, visit.actor, visit.id)
    Backups(visit.site, OPERATOR).write(file := io.BytesIO())
    Backups(visit.site, OPERATOR).restore(io.BytesIO(file.getvalue()), replace=True)
    opened = UrgentDrafts(visit.site, OPERATOR).open(visit.id)
    assert (opened.shown, opened.reference, visit.mailed) == (
        ["Tell the nurse."],
        visit.view.record.reference,
        ["nurse"],
    )
    Keeping(visit.site, OPERATOR).move_to_bin([opened.reference])
    Keeping(visit.site, OPERATOR).erase([opened.reference])
    assert visit.mailed == []
    with pytest.raises(NotFound):
        UrgentDrafts(visit.site, OPERATOR).open(visit.id)


def test_the_terminal_rest_and_the_library_keep_it_in_view(tmp_path, capsys):
    site = Visit(tmp_path).site
    Terminal(site, OPERATOR, io.StringIO("I smell gas\nyes\n")).run("visit")
    assert capsys.readouterr().out.count("Leave the building.") == 2
    program = Program(site, ada := add_user(site, "ada"))
    saved = save_record(site, ada, "visit", DONE).reference
    path = program.start("visit", {"pain": 9})
    assert program.get(path).json()["urgent"] == ["Tell the nurse."]
    patch = {"version": 1, "values": {"pain": 8}}
    assert program.patch(f"/records/{saved}", json=patch).json()["urgent"] == ["Tell the nurse."]
    talk = Conversation(tmp_path / "visit.yaml", provider=None)
    assert talk.say("switch to another form, I smell gas").text.startswith("Leave the building.")
    assert talk.say("yes").urgent == ("Leave the building.",)


@pytest.mark.parametrize(
    ("entry", "fault"),
    [
        ("{say: Go.}", "would never show"),
        ("{say: Go., when: ache > 1}", "no field named “ache”"),
        ("{say: Go., when: 1 > 0}", "has to name a field"),
        ("{say: Go., phrases: ['!!']}", "has no word"),
        ("{say: Go., phrases: gas, to: nobody}", "email address"),
    ],
)
def test_an_unsound_entry_is_refused(entry, fault):
    with pytest.raises(BrokenForm, match=fault):
        parse_form(f"{FORM}urgent: [{entry}]")


def test_the_rule_follows_a_renamed_field():
    form = parse_form(FORM + URGENT)
    assert parse_form(form_as_yaml(form)) == form
    assert dependents(form, form.by_name["pain"]) == ["The urgent notice “Tell the nurse.”"]
    fields = tuple(one.but(name="ache", was=("pain",)) if one.name == "pain" else one for one in form.fields)
    assert followed(form.but(fields=fields)).urgent[1].when == "ache >= 8"
