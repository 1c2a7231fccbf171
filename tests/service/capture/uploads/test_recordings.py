import pytest

from formtalk import limits
from formtalk.errors import BadFile, BadInput, LimitReached
from formtalk.service.access import Actor
from formtalk.service.capture.chat import Chat
from formtalk.service.capture.drafting import Drafting
from formtalk.service.capture.uploads.recordings import Recordings
from formtalk.service.operations.doctor import examine
from formtalk.settings import Settings
from tests.support.model_server import ModelServer, calls, fails, hears, raw, set_field
from tests.support.papers import sound
from tests.support.sites import make_site

FORM = """
id: visit
title: Visit
fields:
  - {name: name, type: name, required: true}
  - {name: parcels, type: integer, required: true}
  - {name: urgency, type: choice, choices: [Low, High], required: true}
  - {name: story, type: long_text, required: true}
"""


@pytest.fixture
def server():
    with ModelServer() as running:
        yield running


class Speaker:
    def __init__(self, folder, server, form=FORM, **settings):
        (folder / "visit.yaml").write_text(form)
        self.site = make_site(folder, forms_dir=folder, transcription_url=server.url, **settings)
        self.server, self.actor = server, Actor()
        self.id, self.chat = Drafting(self.site, self.actor).start("visit"), Chat(self.site, self.actor)

    def speak(self, heard="", content=None):
        self.server.on_recording(hears(heard) if isinstance(heard, str) else heard)
        failed = Recordings(self.site, self.actor).hear(self.id, content or sound())
        return failed or self.chat.answer(self.id)[-1]

    @property
    def view(self):
        return Drafting(self.site, self.actor).view(self.id)


def test_the_words_are_shown_as_heard_and_names_and_numbers_are_only_offered(tmp_path, server):
    speaker = Speaker(tmp_path, server)
    assert "Lena Fisher" in speaker.speak("My name is Lena Fisher.").draft.question.text
    assert speaker.view.sheet.values == {} and speaker.view.messages[1].text == "🎤 My name is Lena Fisher."
    speaker.chat.say(speaker.id, "Lena Fischer")
    assert speaker.speak("15.").draft.question.kind == "offer"
    for words in ("Yes.", "High.", "The box was wet when it came."):
        speaker.speak(words)
    told = {"name": "Lena Fischer", "parcels": 15, "urgency": "High", "story": "The box was wet when it came."}
    assert speaker.view.sheet.values == told
    assert not any(sound()[44:200] in file.read_bytes() for file in tmp_path.glob("test.db*"))


def test_what_a_model_reads_in_a_recording_is_only_offered_too(tmp_path, server):
    speaker = Speaker(tmp_path, server, **{name.lower(): value for name, value in server.env.items()})
    server.on_read(calls(set_field("name", "Lena Fisher"), set_field("urgency", "High", "high")))
    turn = speaker.speak("So this would be Lena Fisher speaking and it's high I guess")
    assert speaker.view.sheet.values == {"urgency": "High"} and "Lena Fisher" in turn.draft.question.text


@pytest.mark.parametrize("reply", [fails(500), fails(401, message="sk-secret"), raw("<html>"), raw("{}"), hears(" . ")])
def test_a_failed_transcription_says_to_type_and_keeps_the_open_offer(tmp_path, server, reply):
    speaker = Speaker(tmp_path, server)
    speaker.speak("Lena Fisher")
    turn = speaker.speak(reply)
    assert "type your answer" in turn.reply and "sk-secret" not in turn.usage.failure
    speaker.chat.say(speaker.id, "yes")
    assert speaker.view.sheet.values == {"name": "Lena Fisher"}


@pytest.mark.parametrize(
    ("content", "error", "words"),
    [
        (sound(loudness=0), BadFile, "no words"),
        (b"not a sound", BadFile, "WAV"),
        (sound(limits.RECORDING_SECONDS + 1), LimitReached, "at most 120 seconds"),
    ],
    ids=["silent", "no sound", "long"],
)
def test_a_recording_that_is_of_no_use_is_not_sent(tmp_path, server, content, error, words):
    with pytest.raises(error, match=words):
        Speaker(tmp_path, server).speak(content=content)
    assert server.recordings == []


def test_recordings_count_against_a_guests_own_share(tmp_path, server):
    speaker = Speaker(tmp_path, server, daily_model_calls=100)
    for _ in range(10):
        speaker.speak("hello")
        speaker.speak(fails(500))
    with pytest.raises(LimitReached, match="type your answer"):
        speaker.speak("hello")


def test_a_form_with_the_model_off_takes_no_recording(tmp_path, server):
    with pytest.raises(BadInput):
        Speaker(tmp_path, server, FORM + "model: off").speak("hello")
    assert server.recordings == []


def test_the_doctor_tries_the_transcription_server(tmp_path, server):
    server.on_recording(hears(""), fails(404))
    settings = Speaker(tmp_path, server).site.settings
    assert [one.ok for _ in range(2) for one in examine(settings) if one.subject == "Speech"] == [True, False]


def test_urgent_words_are_heard_in_a_recording(tmp_path, server):
    speaker = Speaker(tmp_path, server)
    assert speaker.speak("I want to die.").draft.urgent and speaker.view.sheet.values == {}


def test_the_chat_models_key_and_headers_stay_away_from_another_server(tmp_path, server, monkeypatch):
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Gateway: secret")
    own = {"openai_api_key": "sk-chat", "openai_base_url": server.url, "transcription_key": "sk-speech"}
    Speaker(tmp_path, server, **own).speak("help")
    (headers, body), *_ = server.recordings
    assert headers["Authorization"] == "Bearer sk-speech" and "X-Gateway" not in headers and sound() in body


@pytest.mark.parametrize(
    ("settings", "on"),
    [
        ({}, False),
        ({"openai_api_key": "sk-1"}, True),
        ({"openai_api_key": "sk-1", "transcription_model": "off"}, False),
        ({"openai_api_key": "sk-1", "openai_base_url": "http://localhost:11434/v1"}, False),
        ({"openai_base_url": "http://localhost:11434/v1", "transcription_model": "whisper"}, True),
    ],
)
def test_openais_key_alone_turns_speech_on(settings, on):
    assert Settings(_env_file=None, **settings).has_transcription is on
