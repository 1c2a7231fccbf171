from formtalk.service.capture.drafting import Drafting
from tests.support.calling import Program
from tests.support.model_server import ModelServer, hears
from tests.support.papers import TAXI, pdf, sound
from tests.support.sites import add_user, make_site


def test_a_document_and_a_recording_come_back_as_proposals(tmp_path):
    with ModelServer() as speech:
        site = make_site(tmp_path, transcription_url=speech.url)
        program = Program(site, lena := add_user(site, "lena"))
        draft = f"/drafts/{Drafting(site, lena).start('expense_claim')}"
        speech.on_recording(hears("Lena Fischer"))
        assert program.post(f"{draft}/recordings", content=sound()).json()["proposed"] == {"claimant": "Lena Fischer"}
    program.post(f"{draft}/messages", json={"text": "yes"})
    turn = program.post(f"{draft}/documents?name=taxi.pdf", content=pdf(TAXI) + b" " * 2_000_000).json()
    assert turn["proposed"]["total"] == "32.50" and turn["proposed"]["items"][0]["receipt"].endswith("/taxi.pdf")
    assert program.post(f"{draft}/documents", content=b"plain words").status_code in range(400, 500)
