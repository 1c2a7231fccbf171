"""Links that fill in an answer, and the sheets of codes that carry them."""

import pytest

from formtalk.errors import BadInput, BrokenForm
from formtalk.forms.loading import parse_form
from formtalk.service.access import OPERATOR
from formtalk.service.capture.chat import Chat
from formtalk.service.capture.drafting import Drafting
from formtalk.service.inviting.code_sheets import CodeSheets
from tests.support.sites import add_user, confirm, setting

pytestmark = pytest.mark.sqlite


@pytest.fixture
def drafting(site):
    return Drafting(site, add_user(site, "ada"))


def behind(drafting, **link):
    return drafting.view(drafting.start("visit", link=link))


def test_a_links_values_are_shown_and_marked_and_other_fields_are_ignored(site, drafting):
    view = behind(drafting, room=["lab 2"], kit=["boots", "Mask"], people=[" 3 "], name=["Mallory"], nothing=["x"])
    assert view.sheet.values == {"room": "lab", "people": 3, "kit": ["Mask", "Boots"]}
    assert "From the link:\n• Room: Lab 2\n• People: 3\n• Kit: Mask, Boots\n" in view.messages[0].text
    Chat(site, drafting.actor).edit(view.stored.id, setting({"name": "Ada Lovelace", "verdict": "Fine", "people": 4}))
    saved = confirm(site, drafting.actor, view.stored.id).draft.answers.entries
    assert (saved["room"].evidence.source, saved["people"].evidence.source) == ("link", "typed")


@pytest.mark.parametrize(
    ("link", "label", "kept"),
    [
        ({"room": ["Call 555-0100"]}, "Room", {}),
        ({"room": ["lab", "hall"]}, "Room", {}),
        ({"people": ["21"], "room": ["hall"]}, "People", {"room": "hall"}),
        ({"room": ["lab"], "building": ["South"]}, "Room", {"building": "South"}),
    ],
)
def test_a_value_that_does_not_fit_is_dropped_with_a_word_that_does_not_repeat_it(drafting, link, label, kept):
    view = behind(drafting, **link)
    assert {path: entry.value for path, entry in view.stored.draft.answers.entries.items()} == kept
    assert f"The link's answer for “{label}” doesn't fit" in view.messages[0].text
    assert "555" not in view.messages[0].text


def test_a_printed_code_outlives_its_fields_renaming(drafting):
    assert behind(drafting, place=["hall"]).sheet.values == {"room": "hall"}


def test_a_code_carries_on_only_with_its_own_draft(site, drafting):
    lab, hall = {"room": ["lab"]}, {"room": ["hall"]}
    first = drafting.start("visit", link=lab)
    assert [drafting.in_progress("visit", link) for link in (lab, hall, None)] == [first, None, None]
    Chat(site, drafting.actor).edit(first, setting({"room": "hall"}))
    assert [drafting.in_progress("visit", link) for link in (lab, hall, None)] == [first, None, first]
    assert "The one that you began earlier is kept" in behind(drafting, **hall).messages[0].text
    Chat(site, drafting.actor).act(first, "start_over")
    Chat(site, drafting.actor).act(first, "yes")
    assert drafting.in_progress("visit", lab) == first


@pytest.mark.parametrize(
    "field",
    [
        "{name: a, type: list, fields: [{name: b, prefill: true}]}",
        "{name: a, type: file, prefill: true}",
        "{name: a, type: integer, compute: 1 + 1, prefill: true}",
    ],
)
def test_a_field_that_no_link_could_fill_in_cannot_have_prefill(field):
    with pytest.raises(BrokenForm, match="prefill"):
        parse_form(f"{{id: a, title: A, fields: [{field}]}}")


def test_a_sheet_has_a_code_for_each_good_line_and_names_the_bad_ones(site):
    sheet = CodeSheets(site, OPERATOR).from_lines("visit", "room", "Lab 2\n\n attic \nhall\n")
    assert [code.parameters for code in sheet.codes] == [[("set.room", "lab")], [("set.room", "hall")]]
    assert sheet.refusals == ["Line 3: “attic” isn't one of the options for Room: Lab 2 or Hall."]
    with pytest.raises(BadInput, match="can't fill in"):
        CodeSheets(site, OPERATOR).from_lines("visit", "name", "Ada")


def test_each_code_from_a_file_opens_with_its_rows_values(site, drafting):
    data = b"Doors\n\nRoom;Kit;Name;Caption\nLab 2;Mask, Boots;Ada Lovelace;Door 4\n;;Bo Peep;\n"
    sheet = CodeSheets(site, OPERATOR).from_file("visit", data, "doors.csv")
    (code,), link = sheet.codes, {}
    for name, text in code.parameters:
        link.setdefault(name.removeprefix("set."), []).append(text)
    assert behind(drafting, **link).sheet.values == {"room": "lab", "kit": ["Mask", "Boots"]}
    assert (code.caption, sheet.refusals) == ("Door 4", ["Row 5: It gives a link nothing to fill in."])
    assert sheet.notes[-1] == "Left out, because a link can't fill them in: “Name”."
