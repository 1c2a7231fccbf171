import json

from formtalk.exchange.form_files.importing import import_forms
from formtalk.exchange.form_files.json_schema.exporter import form_as_json_schema
from formtalk.forms.rules.scope import Scope
from tests.support.form_files import asks, notes_of, redcap, xlsform
from tests.support.talk import NOW, form_of


def test_an_xlsform_keeps_its_positions_codes_ratings_and_signatures():
    imported = xlsform("""
        type     | name  | label | appearance | parameters      | constraint             | relevant
        geopoint | gps   | Where |            |                 | selected-at(., 3) < 10 |
        barcode  | tag   | Tag   |            |                 | regex(., '[0-9]+')     | ${gps} != ''
        range    | stars | Stars | rating     | start=1 end=5   |                        |
        range    | wide  | Wide  | rating     | start=1 end=50  |                        | ${stars} > 3
        image    | sign  | Sign  | signature  |                 |                        |
        image    | snap  | Snap  |            | max-pixels=1024 |                        |
    """)
    form = imported.form
    assert [field.type for field in form.fields] == ["location", "barcode", "rating", "integer", "signature", "file"]
    assert (form.by_name["tag"].pattern, form.by_name["snap"].photo_size, notes_of(imported)) == ("[0-9]+", 1024, "")
    near, far = ({"latitude": 1.5, "longitude": 2.5, "accuracy": metres} for metres in (5, 50))
    assert [Scope(form, {"gps": one}, NOW.date()).breaks_rule(form.fields[0]) for one in (near, far)] == [False, True]
    assert asks(form, "tag", gps=near) and not asks(form, "tag")
    assert asks(form, "wide", stars=4) and not asks(form, "wide", stars=3)


def test_redcap_gives_a_signature_and_makes_a_short_slider_a_rating():
    form = redcap(
        {"name": "record_id"},
        {"name": "sign", "type": "file", "validation": "signature"},
        {"name": "pain", "type": "slider", "min": "0", "max": "10"},
        {"name": "mood", "type": "slider"},
    ).form
    assert [field.type for field in form.fields[1:]] == ["signature", "rating", "integer"]
    assert form.by_name["pain"].scale == range(11)


def test_they_come_back_from_their_json_schema():
    kinds = ("rating, min: 0, max: 10", "signature", "location", "barcode", "files, max_length: 3")
    form = form_of(*(f"name: f{place}, required: true, type: {kind}" for place, kind in enumerate(kinds)))
    (back,) = import_forms("test.json", json.dumps(form_as_json_schema(form)).encode())
    assert back.form.fields == form.fields and notes_of(back) == ""
