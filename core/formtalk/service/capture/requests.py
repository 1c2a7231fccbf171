"""Where every message to a stored draft comes in: it is an answer, or asks for another form or a saved record."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from formtalk.dialogue import leaving
from formtalk.dialogue.actions import Stay
from formtalk.dialogue.offers import open_offer
from formtalk.dialogue.urgent import notices
from formtalk.drafts.vetting import Tool
from formtalk.errors import SignInNeeded
from formtalk.languages.catalogue import N_, _
from formtalk.languages.en.requests import ANY_RECORD
from formtalk.languages.urgent_words import plain_words_in
from formtalk.reading.deciding.picking import agrees, pick_option
from formtalk.reading.requests import RecallRequest, read_request
from formtalk.service.capture.chat import Chat
from formtalk.service.capture.drafting import Drafting, DraftView
from formtalk.service.capture.own_records import Listed
from formtalk.service.capture.recalling import MOST_OFFERED, Recalling
from formtalk.service.checked_text import checked_text
from formtalk.service.people.token_holders import has_scope
from formtalk.text import quoted

_CLOSE = N_("Choose a record that is close in meaning, or try other words.")
_SIGN_IN = N_("You need to sign in for that.")


class StartForm(Tool):
    """Start a form. `message` is what the person has already said for it."""

    name = "start_form"
    form: str
    message: str = ""


class SearchRecords(Tool):
    """Find records that the person may edit, in these forms or in all."""

    name = "search_records"
    words: str
    forms: tuple[str, ...] = ()
    message: str = ""


class LoadRecord(Tool):
    """Load a record into a draft, to edit it. `message` is what the person has already said for it."""

    name = "load_record"
    reference: str
    message: str = ""


class Agree(Tool):
    """Say yes to what a draft offered at that `sequence`."""

    name = "agree"
    draft: str
    sequence: int | None = None


Request = StartForm | SearchRecords | LoadRecord | Agree


@dataclass(frozen=True)
class Option:
    label: str
    call: Request


@dataclass(frozen=True)
class Opened:
    form_id: str
    draft_id: str | None
    """None when the form's notice has to be agreed to first; `message` is then still to be sent."""
    edits_record: bool = False
    message: str = ""


@dataclass(frozen=True)
class Reply:
    text: str
    """Empty if the options answer the draft's own last reply."""
    options: tuple[Option, ...] = ()


@dataclass(frozen=True)
class Requests(Recalling, Chat):
    stays: bool = False
    """The door is bound to its draft, so a request gets a reply in that draft, which says so."""

    def send(
        self, text: str, within: str, seen_revision: int | None = None, offered: Sequence[Option] = ()
    ) -> Opened | Reply | None:
        """None if the message is an answer to the draft `within`. It is then stored, and `answer` replies."""
        if not (routed := self.handle(text, within, offered)):
            self.post(within, text, seen_revision)
        return routed

    def handle(self, text: str, within: str | None = None, offered: Sequence[Option] = ()) -> Opened | Reply | None:
        """None if the message is no such request, and so is for the draft `within`. A draft that is left is kept."""
        text = checked_text(text, "message")
        if not within and (written_in := plain_words_in(text)):
            return Reply(notices.built_in_reply(written_in[0]))
        if within and offered and self._is_urgent(text, within):
            return None
        if picked := _picked(text, offered):
            return self.run(picked[0].call, within) if len(picked) == 1 else Reply(_("Which one?"), tuple(offered))
        request = self._read(text)
        if request is None:
            return None if within else self._described(text)
        routed = self._weighed(text, request, within) if within else self._found(request, None)
        return self.run(routed.call, within) if isinstance(routed, Option) else routed

    def ways_out(self, draft_id: str) -> Reply | None:
        """Where else the words that the draft has on offer may have asked to go."""
        view = Drafting(self.site, self.actor).view(draft_id, 0)
        offer = open_offer(view.stored.draft)
        request = self._read(offer.words) if offer and offer.words and not self.stays else None
        if not (request and (elsewhere := _options(self._found(request, draft_id)))):
            return None
        yes = Option(_("Yes, it's my answer"), Agree(draft=draft_id, sequence=view.stored.sequence))
        return Reply("", (yes, *map(_instead, elsewhere)))

    def run(self, call: Request, within: str | None = None) -> Opened | Reply:
        try:
            match call:
                case StartForm():
                    opened = self._start(call, within)
                case SearchRecords():
                    found = self._search(call, within)
                    return self.run(found.call, within) if isinstance(found, Option) else found
                case LoadRecord():
                    opened = self._load(call, within)
                case Agree():
                    self.act(call.draft, "yes", seen_sequence=call.sequence)
                    return _staying(Drafting(self.site, self.actor).view(call.draft, 0))
        except SignInNeeded:
            return Reply(_(_SIGN_IN))
        if within and self.ways_out(within):
            self.act(within, "no")
        return opened

    def _is_urgent(self, text: str, within: str) -> bool:
        return bool(notices.in_message(text, Drafting(self.site, self.actor).view(within, 0).stored.form))

    def _read(self, text: str) -> leaving.Asked | None:
        catalog = self.site.catalog
        return leaving.request_in(text, list(catalog.forms.values()), list(catalog.listed.values()))

    def _weighed(self, text: str, request: leaving.Asked, within: str) -> Option | Opened | Reply | None:
        """Where to go, or None for an answer. Words that could be either are left to the draft to offer."""
        if not leaving.may_leave(request) or self._is_urgent(text, within):
            return None
        view, found = Drafting(self.site, self.actor).view(within, 0), self._found(request, within)
        draft, options = view.stored.draft, _options(found)
        meant = leaving.weigh(text, request, draft, view.sheet, bool(options), is_new=not view.record)
        match found:
            case Option(call=LoadRecord(reference=named)) if view.record and view.record.reference == named:
                meant = "here" if request.rest and not leaving.takes_a_sentence(draft, view.sheet) else "answer"
        if meant in ("here", "leave") and isinstance(found, Option) and not self.stays:
            return found
        if meant == "answer" or view.stored.conflicts or not draft.is_open:
            return None
        if meant == "here":
            self.post(within, request.rest)
        elif self.stays:
            self.act(within, Stay(text), text)
        else:
            is_a_story = meant == "unsure" and leaving.unread_story(text, draft, view.sheet)
            why = found.text if isinstance(found, Reply) and not (options or is_a_story) else ""
            self.act(within, Stay(text, why), text)
            if options:
                return self.ways_out(within) or Reply(_("Or did you mean to go here?"), options)
        return _staying(view)

    def _found(self, request: leaving.Asked, within: str | None) -> Option | Reply:
        """The one place that a request leads to, or else the choice of several, or why there is none."""
        try:
            if isinstance(request, RecallRequest):
                if not has_scope(self.actor, "read"):
                    raise SignInNeeded(_(_SIGN_IN))
                call = SearchRecords(words=request.words, forms=request.form_ids, message=request.rest)
                return self._search(call, within, loosely=request.firm or not within)
            forms = [self.site.catalog.form(one) for one in request.form_ids]
            options = tuple(Option(form.title, StartForm(form=form.id, message=request.rest)) for form in forms)
            if len(options) != 1:
                return Reply(_("Which form?") if options else _("I found no form by that name."), options)
            Drafting(self.site, self.actor).form(forms[0].id)
        except SignInNeeded:
            return Reply(_(_SIGN_IN))
        return options[0]

    def _start(self, call: StartForm, within: str | None) -> Opened:
        drafting = Drafting(self.site, self.actor)
        form, draft_id = drafting.form(call.form), drafting.in_progress(call.form)
        if draft_id and call.message and drafting.view(draft_id, 0).stored.draft.revision:
            draft_id = None
        if draft_id is None and form.consent:
            return Opened(form.id, None, message=call.message)
        if draft_id is None:
            language = drafting.view(within, 0).stored.draft.language if within else None
            draft_id = drafting.start(form.id, beside=within, language=language)
        if call.message:
            self.post(draft_id, call.message)
        return Opened(form.id, draft_id)

    def _search(self, call: SearchRecords, within: str | None, loosely: bool = True) -> Option | Reply:
        listed = self._with_the_words(call.words, call.forms)
        if len(listed) == 1:
            return _to_load(listed, call.message)[0]
        if loosely and not listed:
            listed = self._close_in_spelling(call.words, call.forms)
            listed = listed or (self._with_the_words(call.words, ()) if call.words and call.forms else [])
            if not listed and (close := self._close_in_meaning(call.words, call.forms, within)):
                return Reply(_(_CLOSE), _to_load(close, call.message))
        if not listed and call.words:
            return Reply(_("I found no record like {words} that you can edit.", words=quoted(call.words)))
        if not listed:
            return Reply(_("I found no record that you can edit."))
        more = [_("These are the newest; add a word or two for older ones.")] if len(listed) > MOST_OFFERED else []
        return Reply(" ".join([_("Which one do you mean?"), *more]), _to_load(listed[:MOST_OFFERED], call.message))

    def _described(self, text: str) -> Reply | None:
        """“Find the forklift accident” names no form, so it counts as a request only if some record is close."""
        request = (
            read_request(ANY_RECORD.format(text.rstrip(".?! ")), []) if self.site.settings.embedding_model else None
        )
        if not (isinstance(request, RecallRequest) and request.words):
            return None
        with suppress(SignInNeeded):
            if close := self._close_in_meaning(request.words, (), None):
                return Reply(_(_CLOSE), _to_load(close))
        return None

    def _load(self, call: LoadRecord, within: str | None) -> Opened:
        drafting = Drafting(self.site, self.actor)
        draft_id = drafting.edit_record(call.reference, by_staff=None, beside=within)
        if call.message:
            self.post(draft_id, call.message)
        return Opened(drafting.view(draft_id, 0).stored.form.id, draft_id, edits_record=True)


def _to_load(listed: Sequence[Listed], message: str = "") -> tuple[Option, ...]:
    calls = (LoadRecord(reference=one.record.reference, message=message) for one in listed)
    return tuple(
        Option(f"{one.headline} ({one.form_title}, {call.reference})", call)
        for one, call in zip(listed, calls, strict=True)
    )


def _picked(text: str, offered: Sequence[Option]) -> Sequence[Option]:
    if offered and isinstance(offered[0].call, Agree) and (yes := agrees(text)) is not None:
        return offered[:1] if yes else offered[1:]
    place = pick_option(text, [option.label for option in offered])
    return () if place is None else [offered[place]]


def _instead(option: Option) -> Option:
    words = N_("No, edit {name}") if isinstance(option.call, LoadRecord) else N_("No, switch to {name}")
    return Option(_(words, name=option.label), option.call)


def _staying(view: DraftView) -> Opened:
    return Opened(view.stored.form.id, view.stored.id, edits_record=view.stored.record_id is not None)


def _options(found: Option | Reply | None) -> tuple[Option, ...]:
    return (found,) if isinstance(found, Option) else found.options if found else ()
