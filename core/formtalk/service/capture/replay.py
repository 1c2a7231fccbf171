"""Conversation tests: cases run through the same engine as the app, with no database."""

from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import pydantic
from pydantic import BaseModel, ValidationError

from formtalk.dialogue import offers
from formtalk.dialogue.asking import questions
from formtalk.dialogue.engine import Engine
from formtalk.dialogue.turn import Turn
from formtalk.drafts.answers import Answers, Evidence
from formtalk.drafts.draft import Draft, Stage
from formtalk.errors import BadFile, FormtalkError, InvalidValue
from formtalk.forms.context import Context
from formtalk.forms.definition import Field, Form, Values
from formtalk.forms.translations import required_language, spoken_in
from formtalk.forms.values import clean
from formtalk.languages.catalogue import speaking
from formtalk.service.capture.engines import engine_for
from formtalk.service.capture.unstored_chat import Unstored
from formtalk.service.catalog import Catalog


class Case(BaseModel):
    id: str | int
    form: str
    say: list[str]
    language: str | None = None
    now: datetime | None = None
    timezone: ZoneInfo | None = None
    draft: Values = {}
    asked: list[str] | None = None
    expect: Values | None = None
    also_accept: dict[str, list[object]] = {}
    ignore: list[str] = []
    expect_stage: Stage | None = None

    def clock(self) -> datetime:
        now = self.now or datetime.now().astimezone()
        if self.timezone is None:
            return now
        return now.astimezone(self.timezone) if now.tzinfo else now.replace(tzinfo=self.timezone)


class CaseResult(BaseModel):
    id: str | int
    values: Values
    stage: Stage
    asked: list[str]
    replies: list[str]
    model_calls: int
    proposed: Values = {}
    model_failures: list[str] = pydantic.Field([], exclude=True)


def read_cases(path: Path, catalog: Catalog) -> list[Case]:
    try:
        lines = path.read_text(encoding="utf-8-sig").split("\n")
    except (OSError, UnicodeDecodeError) as error:
        raise BadFile(f"{path} cannot be read as UTF-8 text: {error}") from None
    return list(_cases(lines, path.name, catalog))


def _cases(lines: list[str], source: str, catalog: Catalog) -> Iterator[Case]:
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            case = Case.model_validate_json(line)
            form = catalog.named(case.form)
            _opening(case, engine_for(form, _context(case, form)))
        except ValidationError as error:
            problems = "; ".join(": ".join([*map(str, detail["loc"]), detail["msg"]]) for detail in error.errors())
            raise BadFile(f"{source}, line {number}: {problems}") from None
        except FormtalkError as error:
            raise BadFile(f"{source}, line {number}: {error}") from None
        yield case


def run_case(
    case: Case, form: Form, make_engine: Callable[[Form, Context], Engine] = engine_for, forms: Sequence[Form] = ()
) -> CaseResult:
    """`forms` are the others that a message may ask for."""
    engine = make_engine(form, _context(case, form))
    draft, turns = _opening(case, engine), []
    talk = Unstored(Turn(draft, draft.question.text if draft.question else ""))
    for text in case.say:
        talk = talk.say(engine, text, forms)
        turns.append(talk.last)
    draft = talk.last.draft
    asked = list(draft.question.paths) if draft.question else []
    sheet = engine.sheet(draft)
    return CaseResult(
        id=case.id,
        values=sheet.values,
        stage=draft.stage,
        asked=asked,
        replies=["\n\n".join(filter(None, (turn.aside, turn.reply))) for turn in turns],
        model_calls=sum(turn.usage.calls for turn in turns),
        proposed=offers.proposed(draft, sheet),
        model_failures=[turn.usage.failure for turn in turns if turn.usage.failure],
    )


def is_met(case: Case, result: CaseResult) -> bool:
    if case.expect_stage not in (None, result.stage):
        return False
    names = (result.values | (case.expect or {})).keys() - {*case.ignore}
    return case.expect is None or all(is_right(case, name, result.values.get(name)) for name in names)


def is_right(case: Case, name: str, value: object) -> bool:
    accepted = ((case.expect or {}).get(name), *case.also_accept.get(name, []))
    return any(same_value(value, right) for right in accepted)


def same_value(got: object, wanted: object) -> bool:
    """Letter case, outer punctuation, a leading "the" and the spelling of a number make no difference."""
    if isinstance(got, list) and isinstance(wanted, list):
        return len(got) == len(wanted) and all(map(same_value, got, wanted))
    if isinstance(got, dict) and isinstance(wanted, dict):
        return got.keys() == wanted.keys() and all(same_value(got[key], wanted[key]) for key in got)
    if isinstance(got, str) and isinstance(wanted, str):
        first, second = (
            " ".join(text.casefold().split()).strip(" .,!?").removeprefix("the ") for text in (got, wanted)
        )
        return first == second
    if isinstance(got, str) and type(wanted) in (int, float):
        try:
            return float(got) == wanted
        except ValueError:
            return False
    return got == wanted and isinstance(got, bool) == isinstance(wanted, bool)


def _context(case: Case, form: Form) -> Context:
    return form.context(case.clock())


def _opening(case: Case, engine: Engine) -> Draft:
    language = required_language(engine.form, case.language)
    with speaking(spoken_in(engine.form, language)):
        return _as_given(case, engine, engine.start(language=language).draft)


def _as_given(case: Case, engine: Engine, blank: Draft) -> Draft:
    form, context = engine.form, engine.sheet(blank).context
    given = Answers.from_values(form, _cleaned(form, case.draft, context), Evidence(source="said"))
    draft = Draft(answers=given.but(entries=blank.answers.entries | given.entries), language=blank.language)
    sheet = engine.sheet(draft)
    if case.asked is None:
        return engine.resume(draft).draft
    if unknown := [path for path in case.asked if path not in sheet.slots]:
        raise InvalidValue(f"`asked` names {unknown[0]}, which is not a field that applies.")
    if case.asked:
        text = " ".join(questions.ask_for(sheet.slots[path]).text for path in case.asked)
        return draft.but(question=questions.ask_for(sheet.slots[case.asked[0]]).but(paths=tuple(case.asked), text=text))
    return draft.but(stage="reviewing", question=questions.review(), finishing=True) if sheet.complete else draft


def _cleaned(owner: Form | Field, values: Values, context: Context) -> Values:
    cleaned: Values = {}
    for name, value in values.items():
        if (field := owner.by_name.get(name)) is None:
            raise InvalidValue(f"`draft` names {name}, which is not a field.")
        if field.is_list and not (isinstance(value, list) and all(isinstance(item, dict) for item in value)):
            raise InvalidValue(f"`draft` needs a list of objects for {name}.")
        if value is not None:
            items = [_cleaned(field, item, context) for item in value] if field.is_list else None
            cleaned[name] = clean(field, value, context) if items is None else items
    return cleaned
