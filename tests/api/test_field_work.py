"""One record with every type for field work, from the upload to its erasing."""

import csv
from io import BytesIO, StringIO

import jsonschema
import pytest
from PIL import Image
from sqlalchemy import select

from formtalk.exchange.form_files.json_schema.exporter import form_as_json_schema
from formtalk.service.access import OPERATOR
from formtalk.service.desk.insights import Insights, chartable
from formtalk.service.desk.restoring_and_erasing import Keeping
from formtalk.service.operations.backup import Backups
from formtalk.store.tables import files
from tests.support import exchanging
from tests.support.calling import Program, refusal, set_calls
from tests.support.pictures import photo
from tests.support.rights import PDF
from tests.support.sites import add_user, make_site

FORM = """
id: visit
title: Visit
fields:
  - {name: tag, type: barcode}
  - {name: position, type: location}
  - {name: condition, type: rating}
  - {name: photos, type: files, min_length: 2, max_length: 3, photo_size: 200}
  - {name: signature, type: signature}
"""
HERE = {"latitude": -33.8568, "longitude": 151.2153, "accuracy": 12}
VALUES = {"tag": "007", "position": HERE, "condition": 4}


@pytest.fixture
def site(tmp_path):
    (tmp_path / "visit.yaml").write_text(FORM)
    return make_site(tmp_path, forms_dir=tmp_path)


@pytest.fixture
def boss(site):
    return add_user(site, "boss", "admin")


@pytest.fixture
def api(site, boss):
    return Program(site, boss)


def upload(api, draft, name, field="photos", content=None):
    return api.put(f"{draft}/files/{field}", params={"name": name}, content=content or photo())


def call(api, draft, **values):
    return api.submit(f"{draft}/calls", calls=set_calls(values)).json()


def saved(api):
    draft = api.start("visit", VALUES)
    for name, field in (("a.jpg", "photos"), ("b.jpg", "photos"), ("mark.jpg", "signature")):
        upload(api, draft, name, field)
    return f"/records/{api.confirm(draft).json()['draft']['record']}"


def test_files_are_added_one_by_one_within_their_limits_and_one_is_removed(api):
    draft = api.start("visit", VALUES)
    assert upload(api, draft, "a.jpg").json()["draft"]["missing"] == ["photos"]
    upload(api, draft, "b.pdf", content=PDF)
    first, second, third = upload(api, draft, "c.jpg").json()["draft"]["values"]["photos"]
    assert refusal(upload(api, draft, "d.jpg")) == (413, "too_large")
    assert call(api, draft, photos=[first, f"{'a' * 32}/other.jpg"])["refusals"]
    assert call(api, draft, photos=[first, third])["draft"]["values"]["photos"] == [first, third]
    api.confirm(draft)
    kept = api.get(f"/files/{third}").content
    assert Image.open(BytesIO(kept)).size == (200, 150) and b"Secret" not in kept
    assert refusal(api.get(f"/files/{second}")) == (404, "not_found")


def test_only_a_picture_or_the_persons_typed_name_signs(api):
    draft = api.start("visit", VALUES)
    assert refusal(upload(api, draft, "a.pdf", "signature", PDF)) == (422, "invalid")
    assert all(call(api, draft, signature=one)["refusals"] for one in ("Ada", f"{'0' * 32}/Ada"))
    api.submit(f"{draft}/messages", text="signature: Ada Lovelace")
    value = api.submit(f"{draft}/messages", text="yes").json()["draft"]["values"]["signature"]
    assert api.get(f"/files/{value}").text == "Ada Lovelace"


@pytest.mark.parametrize(
    "wrong",
    [
        {"latitude": 91, "longitude": 0},
        {"latitude": 1},
        HERE | {"accuracy": -1},
        {"latitude": True, "longitude": 1},
        HERE | {"latitude": 10**400},
        HERE | {"accuracy": 10**400},
        5,
    ],
)
def test_a_wrong_position_is_refused_and_the_old_one_stays(api, wrong):
    turn = call(api, api.start("visit", VALUES), position=wrong)
    assert turn["refusals"] and turn["draft"]["values"]["position"] == HERE


def test_a_record_fits_its_schema_and_can_be_sent_back_changed(site, api):
    record = api.get(path := saved(api)).json()
    jsonschema.validate(values := record["values"], form_as_json_schema(site.catalog.form("visit")))
    changed = values | {"photos": values["photos"][::-1], "position": HERE | {"accuracy": None}}
    reply = api.patch(path, json={"version": 1, "reason": "Order", "values": changed})
    assert reply.json()["values"] == changed
    assert all(api.get(f"/files/{one}").status_code == 200 for one in changed["photos"])


def test_an_export_names_the_files_and_its_other_cells_import_again(site, api):
    saved(api)
    text = api.get("/forms/visit/export", params={"format": "csv"}).content.decode("utf-8-sig")
    (row,) = csv.DictReader(StringIO(text))
    assert (row["photos"], row["signature"]) == ("a.jpg; b.jpg", "mark.jpg")
    assert exchanging.values(site.catalog.form("visit"), text) == [VALUES]


def test_insights_draws_a_bar_for_each_point_of_a_rating(site, boss, api):
    saved(api)
    assert list(chartable(site.catalog.form("visit"))) == ["condition"]
    bars = Insights(site, boss).spread("visit", "condition").bars
    assert [(bar.label, bar.count) for bar in bars] == [("1", 0), ("2", 0), ("3", 0), ("4", 1), ("5", 0)]


def test_the_files_come_back_from_a_backup_and_go_with_erasing(site, api, tmp_path):
    record = api.get(path := saved(api)).json()
    Backups(site, OPERATOR).write(backup := BytesIO())
    (folder := tmp_path / "elsewhere").mkdir()
    other = make_site(folder, forms_dir=tmp_path)
    Backups(other, OPERATOR).restore(BytesIO(backup.getvalue()))
    there, held = Program(other, add_user(other, "second", "admin")), record["values"]
    assert there.get(path).json()["values"] == held
    links = [f"/files/{one}" for one in (*held["photos"], held["signature"])]
    assert [there.get(link).content for link in links] == [api.get(link).content for link in links]
    keeping, references = Keeping(site, OPERATOR), [path.rpartition("/")[2]]
    keeping.move_to_bin(references)
    keeping.erase(references)
    with site.database.reading() as connection:
        assert connection.execute(select(files)).all() == []
