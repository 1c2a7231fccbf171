"""The state machine. It does no I/O and keeps no state: a draft goes in, and a turn comes out."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import wraps
from typing import Concatenate, ParamSpec, Self, TypeVar

from formtalk.dialogue import documents, offers, queries, switching, wording
from formtalk.dialogue.actions import Action, Cancel, Confirm, Enter, Fill, Finish, Hand, Pick, Stay
from formtalk.dialogue.acts import Move, cancelled
from formtalk.dialogue.asking import questions, remembering, signposts, suggesting
from formtalk.dialogue.consulting import Interpreter, Understanding
from formtalk.dialogue.critique import critique_loop, points
from formtalk.dialogue.knowledge import Ranker, WordRanker
from formtalk.dialogue.known_wording import known_in_words
from formtalk.dialogue.leaving import unread_story
from formtalk.dialogue.responding import respond
from formtalk.dialogue.together import cards, filling
from formtalk.dialogue.turn import Turn, Usage
from formtalk.drafts.answers import Change
from formtalk.drafts.dispatch import dispatch, fresh_answers
from formtalk.drafts.draft import Draft, Message, Question
from formtalk.drafts.known_answers import NOTHING_KNOWN, Known
from formtalk.drafts.outcomes import Call, Trusted, Witnessed
from formtalk.drafts.sheet import Sheet
from formtalk.drafts.tools import SetField
from formtalk.forms.context import Context
from formtalk.forms.definition import Form, Values
from formtalk.forms.translations import context_in, in_language, spoken_in
from formtalk.languages.catalogue import N_, _, speaking
from formtalk.model.assistant import Assistant, Consultation
from formtalk.model.briefing import TRANSCRIPT_MESSAGES
from formtalk.model.reader.lookups import Lookup
from formtalk.reading.deciding.acts import split_reply
from formtalk.reading.deciding.values import read_answer
from formtalk.reading.reader import read
from formtalk.reading.reading import Reading, SentenceModel, Situation
from formtalk.text import listing

NO_REVISION = -1
"""What a message names when its sender may not confirm. It is stored, so it holds whoever answers the message."""

_NOT_THEIRS = N_("Not saved: that was sent with a token that can't confirm.")
_CHANGED_SINCE = N_("The draft has changed since you saw it, so I haven't saved it.")


_Given = ParamSpec("_Given")
_Result = TypeVar("_Result")
_Engine = TypeVar("_Engine", bound="Engine")
_Step = Callable[Concatenate[_Engine, Draft, _Given], _Result]


def in_its_language(step: _Step[_Engine, _Given, _Result]) -> _Step[_Engine, _Given, _Result]:
    """The step is taken in the draft's language, by an engine that has the form in that language."""

    @wraps(step)
    def spoken_step(engine: _Engine, draft: Draft, /, *given: _Given.args, **named: _Given.kwargs) -> _Result:
        with speaking(spoken_in(engine.form, draft.language)):
            return step(engine._speaking(draft.language), draft, *given, **named)

    return spoken_step


@dataclass(frozen=True)
class Engine:
    form: Form
    """As its author wrote it. Within a step it is in the draft's language."""
    context: Context
    transcript: Callable[[int], Sequence[Message]] = lambda most: ()
    """The draft's last so many messages before this turn, oldest first."""
    own_records: Callable[[], Sequence[tuple[str, Values]]] = lambda: ()
    """The reference and values of the person's recent records on this form."""
    assistant: Assistant | None = None
    max_rounds: int | None = None
    """How often a model's critic may read one draft, in place of the form's own `max_rounds`."""
    on_aside: Callable[[str], None] | None = None
    """Receives a model's answer to a side question as it streams."""
    tools: Sequence[Lookup] = ()
    """The form's own read-only tools, which a model may call."""
    ranker: Ranker = field(default_factory=WordRanker)
    """Finds the passages of the form's `knowledge` that answer a side question."""
    sentences: SentenceModel | None = None
    """None while it is loading, missing or turned off."""
    _latest: list[Sheet] = field(default_factory=list, init=False, repr=False, compare=False)
    _written: Form | None = field(default=None, repr=False)
    _language: str | None = None

    @property
    def as_written(self) -> Form:
        return self._written or self.form

    def _speaking(self, language: str | None) -> Self:
        written = self.as_written
        context = context_in(self.context, written, language)
        if (language, context) == (self._language, self.context):
            return self
        return replace(self, form=in_language(written, language), context=context, _written=written, _language=language)

    @in_its_language
    def sheet(self, draft: Draft) -> Sheet:
        """A turn asks for the same one several times, and laying out a long form is most of its work."""
        known = next((sheet for sheet in self._latest if sheet.answers is draft.answers), None)
        self._latest[:] = [sheet := known or Sheet(self.form, draft.answers, self.context)]
        return sheet

    def start(
        self,
        carried: Sequence[Change] = (),
        remembered: Sequence[Change] = (),
        language: str | None = None,
        known: Known = NOTHING_KNOWN,
    ) -> Turn:
        """`carried` comes from the form before this one, and is filled in; `remembered` is only offered."""
        answers = fresh_answers(self.form, self.context).changed(known.changes)
        blank = Draft(answers=answers, remembered=tuple(remembered), language=language, link=known.link)
        return self._greet(blank.changed(carried), carried, known)

    @in_its_language
    def _greet(self, draft: Draft, carried: Sequence[Change], known: Known) -> Turn:
        intro = self.form.intro or _("Let's fill in “{form}”. Answer in your own words.", form=self.form.title)
        taken = [slot for slot in self.sheet(draft).slots.values() if any(one.path == slot.path for one in carried)]
        labels = listing(slot.in_words for slot in taken)
        filled = known_in_words(known, self.sheet(draft))
        return self.resume(draft, _lines(intro, *filled, labels and _("I've carried over {label}.", label=labels)))

    @in_its_language
    def resume(self, draft: Draft, note: str = "") -> Turn:
        """Say `note`, then ask whatever comes next. No model is called."""
        return self._settle(self._with_question(Move(draft, note)))

    @in_its_language
    def remark(self, draft: Draft, note: str) -> Turn:
        """Say `note`, and ask the open question again."""
        return self._settle(Move(draft, note, draft.question))

    @in_its_language
    def say(self, draft: Draft, message: Message, seen_revision: int | None = None) -> Turn:
        """Answer a message. `seen_revision` is the revision that was before the person as they wrote it."""
        if not draft.is_open:
            return _closed(draft)
        if asked := switching.open_offer(draft):
            return switching.answer(self, draft, asked, message)
        if code := switching.wanted(draft, self.sheet(draft), message):
            return switching.offer(self, draft, message, code)
        if offer := offers.open_offer(draft):
            return self._answer_offer(offer, draft, message)
        return self._answer(draft, message, draft.revision if seen_revision is None else seen_revision)

    @in_its_language
    def read_again(self, draft: Draft, message: Message) -> Turn:
        """With no offer of a language. It saves nothing."""
        offer = offers.open_offer(draft)
        return self._answer_offer(offer, draft, message) if offer else self._answer(draft, message, None)

    @in_its_language
    def reworded(self, draft: Draft) -> Draft:
        """With code's points of its critique in the draft's language."""
        critique = draft.critique and points.reworded(draft.critique, self.sheet(draft), self.own_records())
        return draft.but(critique=critique)

    def _answer_offer(self, offer: Question, draft: Draft, message: Message) -> Turn:
        """Anything but a yes or a no lets it lapse. Nothing that is said to an offer saves the record."""
        act, rest = split_reply(message.text)
        if act and not rest:
            return self.act(draft, act)
        before, taken = self.sheet(draft), offer.proposed if act == "yes" else ()
        draft = offers.taken(draft, offer) if taken else offers.declined(draft, offer) if act else draft
        about = None if taken else offers.instead(offer, before)
        following = self._with_question(Move(draft.but(remembered=(), documents=()))).question or questions.review()
        following = following.otherwise or following  # an offer that is not yet shown cannot be answered
        question = about if about and (act or not offers.is_passed_by(rest, before, about, following)) else following
        noted = wording.changes_in_words(taken, before, self.sheet(draft))
        turn = self._answer(draft.but(question=question), message.but(text=rest), None, offer)
        noted += [] if act else [offers.lapsed(offer, before, turn.changes, turn.draft.question)]
        return replace(turn, reply=_lines(*noted, turn.reply), changes=(*taken, *turn.changes))

    def _answer(self, draft: Draft, message: Message, may_confirm: int | None, after: Question | None = None) -> Turn:
        sentences = self.sentences if self.form.model else None
        situation = Situation(self.sheet(draft), draft.question, draft.last_changes, sentences, draft.declined, after)
        reading = cards.read_for_all(message.text, draft, situation.sheet) or read(message.text, situation)
        if may_confirm is not None and _is_plain_confirmation(reading, draft):
            return self.confirm(draft, may_confirm)
        consultation = self._consultation()
        interpreter = Interpreter(consultation, self.transcript, self.on_aside, self.tools, self.ranker)
        understood = interpreter.understand(situation, message, reading)
        return self._respond(draft, situation.sheet, understood, consultation, message)

    @in_its_language
    def edit(self, draft: Draft, calls: Iterable[Call | Witnessed]) -> Turn:
        """Apply what the person entered by hand."""
        if not draft.is_open:
            return _closed(draft)
        if asked := switching.open_offer(draft):
            return switching.after_passing_over(asked, self.edit(draft.but(question=asked.otherwise), calls))
        sheet = self.sheet(draft)
        if offer := offers.open_offer(draft):  # it lapses, since it was made for the draft as it stood
            draft = draft.but(question=offers.instead(offer, sheet))
        outcome = dispatch(sheet, calls, Trusted("typed"))
        idle = not (outcome.changes or outcome.refusals or outcome.repeated or outcome.start_over)
        understood = Understanding(Reading(act="repeat" if idle else None), outcome)
        return self._respond(draft, sheet, understood, self._consultation())

    @in_its_language
    def act(self, draft: Draft, action: Action) -> Turn:
        """Do what a button says."""
        if not draft.is_open:
            return _closed(draft)
        if asked := switching.open_offer(draft):
            return switching.act(self, draft, asked, action)
        match action:
            case Enter():
                return self.edit(draft, action.calls)
            case Fill():
                return self._fill(draft, action)
            case Confirm():
                return self.confirm(queries.kept_open(draft), action.revision)
            case Finish():
                return self._finish(draft, action.revision)
            case Cancel():
                return self._settle(cancelled(draft))
            case Pick():
                return self._pick(draft, action.place)
            case Hand():
                return self._hand(draft, action)
            case Stay():
                return self._stay(draft, action.words, action.why)
        return self._take(draft, Reading(act=action))

    def _fill(self, draft: Draft, action: Fill) -> Turn:
        sheet, consultation = self.sheet(draft), self._consultation()
        move, refusals = filling.fill(draft, sheet, action.steps)
        move = self._with_question(move)
        if self._needs_critique(move, changed=bool(move.changes)):
            move = self._critiqued(move, consultation, ())
        turn = replace(self._settle(move), refusals=refusals, usage=usage_of(consultation))
        return replace(turn, reply="") if filling.goes_unsaid(draft, sheet, turn, self.sheet(turn.draft)) else turn

    def _finish(self, draft: Draft, revision: int) -> Turn:
        if revision != draft.revision:
            return self.confirm(draft, revision)
        turn = self._take(draft, Reading(act="done"))
        after = turn.draft
        is_as_seen = (after.revision, after.told) == (revision, draft.told)
        is_clear = after.question == questions.review() and not (after.critique and after.critique.open_points)
        return replace(self.confirm(after, revision), usage=turn.usage) if is_as_seen and is_clear else turn

    def _take(self, draft: Draft, reading: Reading, *said: Message) -> Turn:
        sheet = self.sheet(draft)
        outcome = dispatch(sheet, [reading.witnessed(call, None) for call in reading.calls], Trusted("said"))
        return self._respond(draft, sheet, Understanding(reading, outcome), self._consultation(), *said)

    def _pick(self, draft: Draft, place: int) -> Turn:
        situation = Situation(self.sheet(draft), draft.question)
        match draft.question:
            case Question(kind="check", paths=paths):
                return self._take(draft, Reading(act="change", about=paths[place]))
            case Question(kind="which_field", paths=paths, words=words):
                return self._take(draft, read_answer(words, paths[place], situation))
            case Question(kind="follow_up", options=options):  # each is a value, or the rest of one
                return self._take(draft, read(options[place], situation))
            case Question(kind="replace", is_query=True, options=options):
                return self._take(draft, Reading(), Message(role="person", text=options[place]))
        return self._take(draft, Reading(act="no" if place else "yes"))

    def _hand(self, draft: Draft, handed: Hand) -> Turn:
        calls, waiting, lines = documents.received(draft, self.sheet(draft), handed.documents)
        draft = draft.but(documents=tuple(waiting))
        turn = self.edit(draft, calls) if calls else self._settle(self._with_question(Move(draft, "", draft.question)))
        note = _lines(handed.note, *lines, documents.held_back(turn.draft))
        # Beside the last question, since above a long offer it would be off the screen.
        *before, last = turn.reply.rsplit("\n\n", 1)
        return replace(turn, reply="\n\n".join(filter(None, (*before, note, last))))

    def _stay(self, draft: Draft, words: str, why: str | None) -> Turn:
        why = _("I can't switch to another form or open a saved record here.") if why is None else why
        sheet, offer = self.sheet(draft), offers.open_offer(draft)
        asked = offers.instead(offer, sheet) if offer else draft.question
        story = unread_story(words, draft, sheet)
        calls = [SetField(field=story.path, value=words)] if story else read(words, Situation(sheet, asked)).calls
        outcome = dispatch(sheet, calls, Trusted("said"))
        if changes := (*outcome.changes, *outcome.proposed):
            asked = offers.ask(changes, sheet, asked).but(
                words=words, otherwise=asked if asked and asked.paths else None
            )
        return self._settle(self._with_question(Move(draft, why, asked)))

    @in_its_language
    def confirm(self, draft: Draft, revision: int) -> Turn:
        """The only way to the stage `saved`. The caller then writes the record."""
        if not draft.is_open:
            return _closed(draft)
        if revision != draft.revision:
            return self.resume(draft, _(_NOT_THEIRS if revision == NO_REVISION else _CHANGED_SINCE))
        sheet = self.sheet(draft)
        if not sheet.complete:
            return self.act(draft, "save")
        sheet.validated()
        saved = draft.but(
            stage="saved", question=None, steps=(), declined=(), documents=(), answers=sheet.kept_answers()
        )
        return Turn(saved, _("Saved."))

    def _consultation(self) -> Consultation | None:
        return Consultation(self.assistant) if self.assistant and self.form.model else None

    def _unwritten(self, draft: Draft) -> tuple[str, ...]:
        return critique_loop.unwritten(self.form, draft) if self.assistant and self.form.model else ()

    def _own_part(self, draft: Draft, sheet: Sheet) -> Sheet:
        """The sheet on which nothing is missing that a model is going to write."""
        names = self._unwritten(draft)
        return Sheet(critique_loop.without_need_of(self.form, names), draft.answers, self.context) if names else sheet

    def _respond(
        self, draft: Draft, sheet: Sheet, understood: Understanding, consultation: Consultation | None, *said: Message
    ) -> Turn:
        reading, outcome = understood.reading, points.with_detail_added(draft, sheet, understood.outcome)
        words = said[0].text if said else ""
        draft = queries.with_reply(draft, reading, words)
        move = (
            queries.answer(draft, sheet, reading, outcome, words)
            or points.answer(draft, sheet, reading, outcome)
            or respond(draft, self._own_part(draft, sheet), reading, outcome)
        )
        move = replace(
            move,
            draft=move.draft.but(language=draft.language, link=draft.link),
            note=_lines(move.note, understood.note),
        )
        move = self._with_question(move)
        if self._needs_critique(move, changed=move.draft.revision != draft.revision):
            move = self._critiqued(move, consultation, said)
        turn = self._settle(move)
        return replace(turn, refusals=tuple(outcome.refusals), aside=understood.aside, usage=usage_of(consultation))

    def _with_question(self, move: Move) -> Move:
        """With the next thing to ask the person, short of the critique and the review."""
        draft, question = move.draft, move.question
        if not draft.is_open:
            return move
        sheet = self._own_part(draft, self.sheet(draft))
        if question and question.kind in ("review", "point") and not sheet.complete:
            question = None
        draft, question = documents.with_offer(draft, self.sheet(draft), question)
        while question is None and draft.agenda:
            first, draft = draft.agenda[0], draft.but(agenda=draft.agenda[1:])
            question = first if all(path in sheet.slots for path in first.paths) else None
        if question is None:
            due = questions.next_question(draft.but(passed=(*draft.passed, *self._unwritten(draft))), sheet)
            question = suggesting.with_suggestion(remembering.instead_of(due, draft, sheet), draft, sheet)
        return replace(move, draft=draft, question=question)

    def _needs_critique(self, move: Move, changed: bool) -> bool:
        if move.draft.stage == "reviewing":
            return changed and self._own_part(move.draft, self.sheet(move.draft)).complete
        return move.draft.is_open and _is_review(move.question)

    def _critiqued(self, move: Move, consultation: Consultation | None, said: Sequence[Message]) -> Move:
        def transcript() -> list[Message]:
            return [*self.transcript(TRANSCRIPT_MESSAGES), *said]

        rounds = self.form.max_rounds if self.max_rounds is None else self.max_rounds
        loop = critique_loop.CritiqueLoop(self.form, self.context, transcript, self.own_records, consultation, rounds)
        checked = loop.run(move.draft)
        question = None if _is_review(move.question) else move.question
        return Move(checked.draft, _lines(move.note, checked.note), question, (*move.changes, *checked.changes))

    def _settle(self, move: Move) -> Turn:
        draft = move.draft
        if not draft.is_open:
            return Turn(draft.but(question=None), move.note)
        sheet = self.sheet(draft)
        question = (
            move.question or questions.next_question(draft, sheet) or points.next_question(draft) or questions.review()
        )
        draft, signs = signposts.on_the_way(draft, sheet, question)
        arrived = _is_review(question) and draft.stage != "reviewing"
        reviewing = _is_review(question) or (draft.stage == "reviewing" and sheet.complete)
        stage = "reviewing" if reviewing else "collecting"
        draft = draft.but(question=question, stage=stage, finishing=draft.finishing or reviewing)
        draft = cards.with_optional(draft, sheet)
        ask = " ".join([_(wording.ARRIVED), question.text]) if arrived else question.text
        return Turn(draft, "\n\n".join(filter(None, (move.note, *signs, ask))), move.changes)


def _is_review(question: Question | None) -> bool:
    return question is None or question.kind in ("review", "point")


def _is_plain_confirmation(reading: Reading, draft: Draft) -> bool:
    """A "yes" answers whatever was asked, so it saves only when that was the review."""
    kind = draft.question.kind if draft.question else None
    words = ("yes", "save") if kind == "review" else ("save",) if kind in ("point", "field") else ()
    plain = reading.whole and not (reading.calls or reading.follow_up)
    return plain and reading.act in words and (kind == "review" or draft.stage == "reviewing")


def _closed(draft: Draft) -> Turn:
    return Turn(draft, _("This is already saved.") if draft.stage == "saved" else _("This form was cancelled."))


def _lines(*notes: str) -> str:
    return "\n".join(filter(None, notes))


def usage_of(spent: Consultation | None) -> Usage:
    if spent is None:
        return Usage()
    return Usage(
        calls=spent.calls,
        input_tokens=spent.input_tokens,
        output_tokens=spent.output_tokens,
        milliseconds=round(spent.seconds * 1000),
        failure=spent.failure,
        read=spent.read,
    )
