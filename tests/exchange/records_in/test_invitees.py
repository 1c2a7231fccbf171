"""A list of people is read as records are, but needs no answer."""

from datetime import UTC, datetime

import pytest

from formtalk.errors import BadFile
from formtalk.exchange.records_in.invitees import read_invitees
from formtalk.forms.loading import parse_form
from tests.support.inviting import VISIT

MANAGED = "{id: a, title: A, fields: [{name: manager_email, type: email}, {name: link, type: url}]}"


def read(text, form=VISIT):
    form = parse_form(form)
    context = form.context(datetime(2026, 7, 15, tzinfo=UTC))
    return read_invitees(form, text.encode(), "people.csv", context, locale_given=False)


def test_a_list_as_people_save_it():
    found = read(
        "Guests, July\r\n\r\nE-Mail;NAME;Day;People\r\n Ada <ada@Example.org> ;Ada Lovelace;1 July 2026;n/a\r\n"
    )
    (ada,) = found.people
    assert (ada.address, ada.row.values) == ("ada@example.org", {"name": "Ada Lovelace", "day": "2026-07-01"})


def test_addresses_alone_are_a_list_though_the_form_has_no_such_field():
    assert [one.address for one in read("Email\nada@example.org\nbo@bücher.example\n").people] == [
        "ada@example.org",
        "bo@xn--bcher-kva.example",
    ]
    with pytest.raises(BadFile, match="no header"):
        read("ada@example.org\nbo@example.org\n")


def test_someone_elses_address_never_gets_the_link():
    found = read("manager_email,link\nboss@example.org,https://example.org\n", MANAGED)
    assert found.people[0].address is None and "can be downloaded but not mailed" in found.file.notes[0]
    assert found.file.headings == ["manager_email", "link"]


@pytest.mark.parametrize(
    ("row", "column", "cause"),
    [
        ("ada@example,,,,,,", "email", "isn't one email address"),
        ('"a@example.org, b@example.org",,,,,,', "email", "isn't one email address"),
        ('"a@example.org\nBcc: b@example.org",,,,,,', "email", "isn't one email address"),
        (",21,,,,,", "people", "20"),
        (",,2027-01-01,,,,", "day", "future"),
        (",,,South,Lab 2,,", "room", "given the other answers"),
        (",,,,,no,Bo Peep", "escort", "given the other answers"),
    ],
)
def test_a_bad_row_is_refused_with_its_column_and_cause(row, column, cause):
    found = read(f"email,people,day,building,room,escorted,escort\n{row}\nbo@example.org,,,,,,\n")
    (refusal,) = found.file.refusals
    assert (refusal.row, refusal.column) == (2, column) and cause in refusal.cause
    assert [one.address for one in found.people] == ["bo@example.org"]


def test_an_answer_may_be_known_before_the_one_that_it_hangs_on():
    assert read("escort\nBo Peep\n").people[0].row.values == {"escort": "Bo Peep"}


def test_a_language_is_a_code_or_a_name_and_one_that_cannot_be_had_is_told():
    found = read("name,Language\nAda Lovelace,spanish\nBo Peep,DE\nCy Young,Polish\nDi Young,\n")
    assert [one.language for one in found.people] == ["Español", "de", None, None]
    assert "can't be had in “Polish”, so 1 row will get English." in found.file.notes[1]


def test_the_items_of_a_list_may_be_known():
    form = "{id: a, title: A, fields: [{name: pets, type: list, fields: [{name: age, type: integer}, {name: kind}]}]}"
    found = read('pets\n"[{""age"": ""3""}]"\n"[{""age"": ""old""}]"\n', form)
    assert found.people[0].row.values == {"pets": [{"age": 3}]} and found.file.refused_rows == 1
