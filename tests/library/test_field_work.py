from io import StringIO

import pytest
from pydantic import BaseModel, Field

from formtalk import Conversation
from formtalk.cli.terminal import Terminal
from formtalk.errors import BadFile, BadInput
from formtalk.service.access import Actor
from tests.support.pictures import photo
from tests.support.sites import make_site


class Place(BaseModel):
    latitude: float
    longitude: float
    accuracy: float | None = None


class Visit(BaseModel):
    position: Place = Field(json_schema_extra={"formtalk": {"type": "location"}})
    condition: int = Field(ge=0, le=10, json_schema_extra={"formtalk": {"type": "rating"}})
    tag: str = Field(json_schema_extra={"formtalk": {"type": "barcode"}})
    photos: list[str] = Field(max_length=2, json_schema_extra={"formtalk": {"type": "files"}})
    signature: str = Field(json_schema_extra={"formtalk": {"type": "signature"}})


@pytest.fixture
def photos(tmp_path):
    for name in ("a.jpg", "b c.jpg"):
        (tmp_path / name).write_bytes(photo())
    return tmp_path / "a.jpg", tmp_path / "b c.jpg"


def test_a_class_with_every_type_is_filled_in_and_saved(tmp_path, photos):
    chat = Conversation(Visit, database=f"sqlite:///{tmp_path}/own.db")
    assert chat.set({"position": {"lat": 1}}).refusals
    chat.set({"position": Place(latitude=1.5, longitude=2.5), "condition": 0, "tag": "007"})
    with pytest.raises(BadFile, match=r"gone\.jpg"):
        chat.attach("photos", photos[0], tmp_path / "gone.jpg")
    chat.attach("photos", *photos)
    for words in ("Ada Lovelace", "yes", "save"):
        chat.say(words)
    visit = chat.result
    assert (visit.position, visit.condition, visit.tag) == (Place(latitude=1.5, longitude=2.5), 0, "007")
    assert [one.partition("/")[2] for one in (*visit.photos, visit.signature)] == ["a.jpg", "b c.jpg", "Ada Lovelace"]


def test_attaching_with_no_database_says_what_it_needs(photos):
    with pytest.raises(BadInput, match="database"):
        Conversation(Visit).attach("photos", photos[0])


def test_the_terminal_takes_files_by_their_paths(tmp_path, photos, capsys):
    (tmp_path / "v.yaml").write_text("{id: v, title: V, fields: [{name: photos, type: files, required: true}]}")
    lines = [str(tmp_path / "v.yaml"), "it's here", f"{photos[0]} '{photos[1]}'", "save"]
    Terminal(make_site(tmp_path, forms_dir=tmp_path), Actor(), StringIO("\n".join(lines))).run("v")
    said = capsys.readouterr().out
    assert "isn't a photo" in said and "Photos: a.jpg, b c.jpg" in said and "Saved" in said
