from dataclasses import dataclass
from itertools import count

from formtalk.dialogue.tapping.likely_days import likely_days
from formtalk.errors import BadFile, TooFast
from pages.capture.filling.filling import Filling
from pages.capture.filling.rows import Sent, row_of
from tests.support.talk import Talk, form_of

IDS = map(str, count())


@dataclass(kw_only=True)
class Rows(Filling):
    talk: Talk
    is_busy: bool = False

    def sheet(self):
        return self.talk.engine.sheet(self.talk.draft)

    def act(self, action):
        if self.is_busy:
            raise TooFast("Wait a moment.")
        return self.talk.act(action).turn

    def use_device(self, sent):
        raise BadFile("That isn't a photo.")

    def row(self, path):
        return row_of(self.sheet().slots[path], self.sheet(), self.troubles)


def rows():
    pets = "name: pets, type: list, fields: [{name: kind}]"
    return Rows("mine", talk=Talk(form_of("name: age, type: integer", "name: photo, type: file", pets)))


def sent(does, path="", text="", draft="mine"):
    return Sent(id=next(IDS), draft=draft, does=does, path=path, text=text, many=["age", "photo"])


def test_what_is_sent_again_acts_once():
    here, add = rows(), sent("add", "pets")
    here.receive([add])
    here.receive([add, sent("write", "age", "7")])
    assert here.talk.values == {"age": 7, "pets": [{}]}


def test_what_could_not_be_stored_is_not_acknowledged_and_is_taken_when_it_comes_again():
    here, age = rows(), sent("write", "age", "7")
    here.is_busy = True
    here.receive([age])
    assert here.received == []
    here.is_busy = False
    here.receive([age])
    assert (here.received, here.talk.values) == ([age.id], {"age": 7})


def test_a_late_tap_of_the_last_persons_does_not_reach_the_next_ones_draft():
    here = rows()
    here.receive([sent("write", "age", "7", draft="theirs")])
    assert here.talk.values == {}


def test_refused_words_stay_in_their_box_and_bar_the_way_until_they_are_mended():
    here = rows()
    here.receive([sent("write", "age", "7")])
    here.receive([sent("write", "age", "old")])
    here.receive([sent("done")])
    assert (here.row("age").text, here.talk.draft.stage) == ("old", "collecting")
    assert here.row("age").trouble.endswith("It still says “7”.")
    here.receive([sent("write", "age", "8"), sent("done")])
    assert (here.row("age").trouble, here.talk.draft.stage) == ("", "reviewing")


def test_a_refusal_is_over_once_the_chat_has_answered_its_row():
    here = rows()
    here.receive([sent("write", "age", "old")])
    here.talk.say("9")
    assert (here.row("age").text, here.row("age").trouble) == ("9", "")


def test_a_refused_file_is_named_under_its_row_and_stops_nothing_behind_it():
    here = rows()
    here.receive([sent("attach", "photo", "a.txt"), sent("write", "age", "7")])
    assert (here.row("photo").trouble, here.talk.values) == ("That isn't a photo.", {"age": 7})


def test_a_week_of_days_is_offered_on_the_side_of_the_tense_and_never_for_a_birthday():
    talk = Talk(form_of("name: due, type: date, tense: future", "name: date_of_birth, type: date, tense: past"))
    due, born = (likely_days(field, talk.engine.context) for field in talk.engine.form.fields)
    assert list(due.items())[:3] == [("2026-07-15", "Today"), ("2026-07-16", "Tomorrow"), ("2026-07-17", "Fri 17")]
    assert born == {}
