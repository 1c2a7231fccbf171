"""Going on in another language, and offering one to a person who writes it. Their message waits in the question."""

from dataclasses import replace
from typing import TYPE_CHECKING

from formtalk.dialogue import offers, queries, wording
from formtalk.dialogue.actions import Action, Pick, Stay
from formtalk.dialogue.asking import questions
from formtalk.dialogue.turn import Turn
from formtalk.drafts.draft import Draft, Message, Question
from formtalk.drafts.sheet import Sheet
from formtalk.forms.translations import in_language, language_for, spoken_in
from formtalk.languages.catalogue import _, speaking, spoken
from formtalk.languages.naming import SHIPPED, written_in
from formtalk.languages.patterns import unaccented
from formtalk.reading.deciding.picking import agrees

if TYPE_CHECKING:
    from formtalk.dialogue.engine import Engine

_IN_ANY_LANGUAGE = ("email", "phone", "url")


def wanted(draft: Draft, sheet: Sheet, message: Message) -> str | None:
    """The one to offer. None to a reviewer's query, or in a language with no folder, which may pass for another."""
    code, asked = written_in(message.text), draft.question
    if code in (None, spoken().folder, *draft.declined_languages) or spoken().locale.language not in SHIPPED:
        return None
    if asked and (asked.is_query or _plain(message.text) in map(_plain, _answers_on_show(asked, sheet))):
        return None
    return code


def offer(engine: "Engine", draft: Draft, message: Message, code: str) -> Turn:
    """A model reads any language, so its reading stands. Otherwise the message waits."""
    turn = engine.read_again(draft, message)
    if not turn.usage.read:
        return _keep_waiting(engine, draft, message, code, turn)
    due = turn.draft.question
    if due is None or due.kind not in ("field", "another_item", "review") or turn.refusals:
        return turn
    question = _question(code, due)
    return replace(
        turn, draft=turn.draft.but(question=question), reply=turn.reply.removesuffix(due.text) + question.text
    )


def _keep_waiting(engine: "Engine", draft: Draft, message: Message, code: str, misread: Turn) -> Turn:
    """An address or a phone number reads the same in any language, so a first one is stored at once."""
    before = engine.sheet(draft)
    changes = () if offers.open_offer(draft) else misread.changes
    fresh = (one for one in changes if one.before is None and one.path in before.slots)
    taken = tuple(one for one in fresh if before.slots[one.path].field.type in _IN_ANY_LANGUAGE)
    draft = engine.resume(draft.changed(taken)).draft.but(told=draft.told, section=draft.section) if taken else draft
    question = _question(code, draft.question).but(words=message.text, message_id=message.id)
    noted = "\n".join(wording.changes_in_words(taken, before, engine.sheet(draft)))
    reply = "\n\n".join(filter(None, (noted, question.text)))
    return Turn(draft.but(question=question), reply, taken, usage=misread.usage)


def _question(code: str, otherwise: Question | None) -> Question:
    # Translators: name your own language in these three, in place of English.
    stay = _("No, stay in English")
    with speaking(code):
        text, go = _("Would you like to go on in English?"), _("Yes, in English")
    paths = otherwise.paths if otherwise and otherwise.kind == "field" else ()  # which can still be answered
    return Question(kind="language", text=text, paths=paths, options=(go, stay), otherwise=otherwise, language=code)


def open_offer(draft: Draft) -> Question | None:
    return draft.question if draft.question and draft.question.kind == "language" else None


def answer(engine: "Engine", draft: Draft, asked: Question, message: Message) -> Turn:
    """More words in that language are as good as a yes, and are read with the first."""
    if (yes := _agrees(message.text, asked)) is not None:
        return act(engine, draft, asked, "yes" if yes else "no")
    if written_in(message.text) == asked.language:
        more = asked.but(words=f"{asked.words}\n{message.text}".strip(), message_id=message.id)
        return act(engine, draft.but(question=more), more, "yes")
    return after_passing_over(asked, engine.say(draft.but(question=asked.otherwise), message))


def act(engine: "Engine", draft: Draft, asked: Question, action: Action) -> Turn:
    if action in ("yes", Pick(0)):
        return switch(engine, draft, language_for(engine.as_written, asked.language))
    draft = draft.but(question=asked.otherwise)
    if action not in ("no", Pick(1)):
        return after_passing_over(asked, engine.act(draft, action))
    draft = draft.but(declined_languages=(*draft.declined_languages, asked.language))
    if not asked.words:
        return engine.remark(draft, "")
    turn = engine.act(draft, Stay(asked.words, ""))  # read as another language, they are only offered
    is_offered = turn.draft.question and turn.draft.question.words == asked.words
    return turn if is_offered else after_passing_over(asked, turn)


def switch(engine: "Engine", draft: Draft, language: str | None) -> Turn:
    """The open question is asked again in that language, or the message that was waiting is read in it."""
    waiting = open_offer(draft)
    draft = draft.but(question=waiting.otherwise) if waiting else draft
    asked, draft = draft.question, queries.kept_open(draft).but(language=language, told=(), section="")
    with speaking(spoken_in(engine.as_written, language)):
        draft = engine.reworded(draft)
        intro = "" if draft.revision else in_language(engine.as_written, language).intro
        turn = engine.resume(draft, intro)
        if again := _again(asked, turn.draft.question, engine.sheet(draft)):
            turn = engine.remark(draft.but(question=again), intro)
    if not (waiting and waiting.words):
        return turn
    unsaid = turn.draft.but(told=(), section="", stage=draft.stage)  # that turn's reply is never shown
    return engine.read_again(unsaid, _waiting(waiting))


def _again(asked: Question | None, due: Question | None, sheet: Sheet) -> Question | None:
    """What was asked out of the form's order, which would not come up again by itself."""
    if asked is None or due is None:
        return None
    if asked.is_query:
        return asked if asked.kind == "replace" else None
    if asked.kind == "offer" and asked.proposed != due.proposed:
        return offers.ask(asked.proposed, sheet, None).but(words=asked.words)
    slot = sheet.slots.get(asked.paths[0]) if asked.kind in ("field", "follow_up") else None
    return questions.ask_for(slot) if slot and (asked.paths != due.paths or due.kind == "another_item") else None


def _waiting(asked: Question) -> Message:
    return Message(role="person", text=asked.words, id=asked.message_id)


def after_passing_over(asked: Question, turn: Turn) -> Turn:
    if not (asked.words and turn.draft.is_open):
        return turn
    return replace(turn, reply=f"{wording.unused([asked.words])}\n\n{turn.reply}")


def _agrees(text: str, asked: Question) -> bool | None:
    """In either language, or by an option's words or number."""
    for language in (asked.language, spoken().code):
        with speaking(language):
            for place, words in enumerate(zip(questions.yes_or_no(), asked.options, ("1", "2"), strict=True)):
                if _plain(text) in map(_plain, words):
                    return place == 0
            if (yes := agrees(text)) is not None:
                return yes
    return None


def _answers_on_show(asked: Question, sheet: Sheet) -> list[str]:
    """A form with no translation shows its choices in its own language."""
    fields = (sheet.slots[path].field for path in asked.paths if path in sheet.slots)
    return [*asked.options, *(label for field in fields for label in field.choice_labels.values())]


def _plain(text: str) -> str:
    return "".join(filter(str.isalnum, unaccented(text.casefold())))
