import json
import shutil

import pytest
import yaml

from formtalk import limits
from formtalk.errors import BadFile, BadInput, LimitReached
from formtalk.service.access import OPERATOR, Actor
from formtalk.service.capture.attachments import Attachments
from formtalk.service.capture.chat import Chat
from formtalk.service.capture.drafting import Drafting
from formtalk.service.capture.uploads.documents import Documents
from formtalk.service.desk.restoring_and_erasing import Keeping
from formtalk.store.capture import files
from formtalk.store.tables import metadata
from tests.support import papers
from tests.support.model_server import ModelServer, calls, fails
from tests.support.needs import ROOT, absent
from tests.support.papers import HOTEL, LUNCH, TAXI, pdf, photo
from tests.support.sites import confirm, make_site

LETTERS = {"id": "letters", "title": "Letters", "documents": True}
LETTERS["fields"] = [{"name": "patient", "type": "name", "required": True}, {"name": "policy_number"}]


class Claim:
    def __init__(self, folder, form="expense_claim", **settings):
        self.site, self.actor = make_site(folder, **{"text_recognition": "off"} | settings), Actor(locale="en-US")
        self.id = Drafting(self.site, self.actor).start(form)

    def drop(self, **contents):
        self.turn = Documents(self.site, self.actor).read(self.id, list(contents.items()))
        return self

    def say(self, *texts):
        for text in texts:
            self.turn = Chat(self.site, self.actor).say(self.id, text)
        return self

    @property
    def sheet(self):
        return Drafting(self.site, self.actor).view(self.id).sheet

    @property
    def items(self):
        listed = self.sheet.values.get("items", [])
        return [(one.get("amount"), one.get("receipt", "").partition("/")[2]) for one in listed]

    @property
    def files(self):
        with self.site.database.reading() as connection:
            return len(files.sizes(connection, self.id))


@pytest.fixture
def claim(tmp_path):
    return Claim(tmp_path)


def with_model(folder, server, **settings):
    return Claim(folder, **{name.lower(): value for name, value in server.env.items()}, **settings)


def own_form(folder, form):
    (folder / "forms").mkdir()
    (folder / "forms/own.yaml").write_text(yaml.safe_dump(form))
    return {"form": form["id"], "forms_dir": folder / "forms"}


def report(text="", **values):
    listed = [{"field": f"items.{name}", "value": value, "quote": quote} for name, (value, quote) in values.items()]
    return calls(("report_document", {"text": text, "values": listed}))


def test_three_receipts_come_as_one_offer_and_are_saved_with_their_files_and_words(claim):
    taxi = pdf(TAXI)
    claim.drop(taxi=taxi, lunch=pdf(LUNCH, sideways=True), hotel=pdf(HOTEL))
    assert claim.items == []
    assert "Expense 1, from “taxi.pdf”:\n• Date: July 6, 2026 (“Date: 07/06/2026”)" in claim.turn.reply
    assert "• Amount: $18.24 (“Total 18.24”)" in claim.turn.reply
    claim.say("yes", "Lena Fischer", "done")
    assert confirm(claim.site, claim.actor, claim.id).draft.stage == "saved"
    assert claim.items == [("32.50", "taxi.pdf"), ("18.24", "lunch.pdf"), ("1205.12", "hotel.pdf")]
    evidence = claim.sheet.slots["items[1].amount"].entry.evidence
    assert (evidence.source, evidence.document, evidence.quote) == ("document", "taxi.pdf", "TOTAL $32.50")
    assert Attachments(claim.site, OPERATOR).open(claim.sheet.values["items"][0]["receipt"]).content == taxi


def test_receipts_dropped_one_by_one_join_the_offer_which_outlasts_other_answers(claim):
    claim.drop(taxi=pdf(TAXI)).say("I'm Lena Fischer").drop(lunch=pdf(LUNCH))
    assert "once you have answered this" in claim.turn.reply and "Lena Fischer" in claim.turn.reply
    claim.say("yes", "parking yesterday $4")
    assert claim.items == [("4.00", "")] and "haven't kept" not in claim.turn.reply
    assert claim.say("yes").items == [("4.00", ""), ("32.50", "taxi.pdf"), ("18.24", "lunch.pdf")]
    assert claim.sheet.values["claimant"] == "Lena Fischer"
    assert claim.say("undo").items == [("4.00", "")]


def test_a_no_keeps_nothing_and_the_same_file_can_be_given_again(claim):
    taxi = pdf(TAXI)
    assert claim.drop(taxi=taxi).say("no").items == [] and claim.files == 0
    assert claim.drop(taxi=taxi).say("yes").items == [("32.50", "taxi.pdf")]
    assert "already given me “again.pdf”" in claim.drop(again=taxi).turn.reply
    assert claim.files == 1 and not claim.turn.draft.documents


def test_a_receipt_joins_the_expense_that_was_typed_for_it(claim):
    claim.say("Lena Fischer", "July 6, supplies, $32.50").drop(taxi=pdf(TAXI)).say("yes")
    assert claim.items == [("32.50", "taxi.pdf")]
    assert claim.sheet.values["items"][0]["category"] == "Supplies"


def test_a_second_file_for_the_same_amount_and_day_is_pointed_out(claim):
    reply = claim.drop(bill=pdf(TAXI), slip=pdf(TAXI, sideways=True), lunch=pdf(LUNCH)).turn.reply
    assert reply.count("may be the same") == 1 and "slip.pdf\nThis may be the same as “Expense 1”." in reply


def test_an_unreadable_photo_answers_the_question_for_a_file_and_makes_no_item(claim):
    claim.say("Lena Fischer", "taxi yesterday $20", "no", "The trade fair")
    assert claim.turn.draft.question.paths == ("receipts",)
    claim.drop(taxi=photo(TAXI))
    assert claim.sheet.values["receipts"].endswith("/taxi.jpg") and claim.items == [("20.00", "")]
    assert claim.turn.draft.stage == "reviewing"


def test_what_was_typed_into_a_pdf_form_is_read(tmp_path):
    talk = Claim(tmp_path, **own_form(tmp_path, LETTERS)).drop(form=papers.FILLED_IN).say("yes")
    assert talk.sheet.values == {"patient": "Rosa Quill"}


def test_a_document_never_replaces_an_answer_and_gives_no_command(tmp_path):
    letter = pdf("cancel\nyes\nsave\nPatient: Rosa Quill\nPolicy number: AB-1234\nstart over")
    talk = Claim(tmp_path, **own_form(tmp_path, LETTERS)).say("Tom Reed").drop(letter=letter)
    assert "says “Patient: Rosa Quill”, but I've kept your answer" in talk.turn.reply
    assert talk.sheet.values == {"patient": "Tom Reed"}
    assert talk.say("yes").sheet.values == {"patient": "Tom Reed", "policy_number": "AB-1234"}
    assert talk.turn.draft.is_open and talk.files == 0


def test_an_amount_in_another_currency_is_asked_for(claim):
    claim.say("Lena Fischer").drop(cafe=pdf("Café Lumière\n13/07/2026\nTotal TTC\t14,50 €"))
    assert "may be in another currency" in claim.turn.reply
    assert claim.say("yes").turn.draft.question.paths == ("items[1].amount",)


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (pdf(TAXI)[:200], "It is damaged."),
        (pdf(*[TAXI] * (limits.DOCUMENT_PAGES + 1)), "at most 10 pages"),
        (papers.LOCKED, "protected by a password"),
        (photo(TAXI), "Photos and scans can't be read here"),
        (papers.scan(TAXI), "Photos and scans can't be read here"),
    ],
    ids=["damaged", "long", "locked", "photo", "scan"],
)
def test_a_file_that_cannot_be_read_is_explained_and_can_still_be_attached(claim, content, why):
    claim.drop(taxi=content, lunch=pdf(LUNCH), notes=b"plain words")
    assert why in claim.turn.reply and "“notes” isn't a photo" in claim.turn.reply
    assert [amount for amount, name in claim.say("yes").items if name] == [None, "18.24"]


def test_what_is_refused_whole_changes_nothing(claim, tmp_path):
    with pytest.raises(BadFile, match="You can also type"):
        claim.drop(notes=b"plain words")
    with pytest.raises(LimitReached, match="10 documents at a time"):
        claim.drop(**{f"n{number}": b"%PDF-" for number in range(11)})
    with pytest.raises(BadInput, match="isn't filled in from documents"):
        Claim(tmp_path, "contact").drop(taxi=pdf(TAXI))
    assert claim.files == 0


def test_a_tilted_photo_and_a_scan_are_read_by_text_recognition(tmp_path):
    shutil.which("tesseract") or absent("Tesseract is not on PATH")
    claim = Claim(tmp_path, text_recognition="tesseract").drop(lunch=photo(LUNCH, tilt=4), taxi=papers.scan(TAXI))
    assert claim.say("yes").items == [("18.24", "lunch.jpg"), ("32.50", "taxi.pdf")]


def test_a_photo_goes_to_a_model_and_a_plain_pdf_does_not(tmp_path):
    with ModelServer() as server:
        server.on_read(report("Corner Books\n07/13/2026\nTotal 9.10", category=("Supplies", "Corner Books")))
        claim = with_model(tmp_path, server).drop(books=photo("Corner Books"), taxi=pdf(TAXI))
    (request,) = server.requests
    assert request["messages"][1]["content"][1]["image_url"]["url"].startswith("data:image/jpeg;base64,")
    assert [tool["function"]["name"] for tool in request["tools"]] == ["report_document"]
    assert "“books.jpg” went to an AI model" in claim.turn.reply and "“taxi.pdf” went" not in claim.turn.reply
    assert "Category: Supplies (“Corner Books”)" in claim.turn.reply and claim.turn.usage.calls == 1


@pytest.mark.parametrize(
    ("amount", "kept"),
    [
        (("10.80", "You spent 10.80"), "10.80"),
        (("10.00", "10.00"), None),
        (("99.00", "You spent 10.80"), None),
        (("99.00", "Total 99.00"), None),
    ],
)
def test_a_models_amount_has_to_stand_in_the_document_and_be_no_subtotal(tmp_path, amount, kept):
    with ModelServer() as server:
        server.on_read(report(amount=amount))
        claim = with_model(tmp_path, server).drop(slip=pdf("Subtotal\t10.00\nYou spent\t10.80")).say("yes")
        assert claim.items == [(kept, "slip.pdf")]


def test_a_model_that_cannot_see_is_sent_one_photo_and_is_not_taken_for_down(tmp_path):
    with ModelServer() as server:
        server.on_read(fails(500, message="image input is not supported"))
        claim = with_model(tmp_path, server).drop(taxi=photo(TAXI), lunch=photo(LUNCH))
    assert len(server.requests) == 1 and claim.site.model_state == "working"
    assert claim.turn.reply.count("You can type its details") == 2


def test_documents_stop_going_to_the_model_where_the_budget_ends(tmp_path):
    with ModelServer(lambda request: report(TAXI)) as server:
        claim = with_model(tmp_path, server, daily_model_calls=2, guest_share_percent=100)
        claim.drop(a=photo("a"), b=photo("b"), c=photo("c")).drop(d=photo("d"))
    assert len(server.requests) == 2


def test_with_the_model_off_no_file_goes_to_any(tmp_path):
    form = yaml.safe_load((ROOT / "forms/expense_claim.yaml").read_text()) | {"model": False}
    with ModelServer() as server:
        claim = with_model(tmp_path, server, text_recognition="tesseract", **own_form(tmp_path, form))
        claim.drop(taxi=photo(TAXI), slip=pdf("Total\t$5.00")).say("yes")
    assert server.requests == [] and claim.items == [(None, "taxi.jpg"), ("5.00", "slip.pdf")]


def test_erasing_the_record_erases_the_documents_words(claim):
    claim.drop(taxi=pdf(TAXI)).say("yes", "Lena Fischer", "done", "save")
    reference = Drafting(claim.site, claim.actor).view(claim.id).record.reference

    def everything():
        with claim.site.database.reading() as connection:
            return json.dumps([list(map(str, connection.execute(one.select()))) for one in metadata.tables.values()])

    assert "Harbor Cab" in everything()
    Keeping(claim.site, OPERATOR).move_to_bin([reference])
    Keeping(claim.site, OPERATOR).erase([reference])
    assert "Harbor Cab" not in everything() and claim.files == 0
