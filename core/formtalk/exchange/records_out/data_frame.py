"""An export as a pandas DataFrame. Imported late, since pandas is slow to load."""

from typing import Any

import pandas as pd

from formtalk.exchange import cells
from formtalk.exchange.records_out.exported import Export, Exported, with_file_names
from formtalk.forms.definition import Field
from formtalk.forms.values import type_of

_MOMENT = "datetime64[us, UTC]"
_OWN = {"id": "string", "version": "Int64", "status": "category"} | dict.fromkeys(cells.TIME_COLUMNS, _MOMENT)
_KINDS = {"text": "string", "integer": "Int64", "rating": "Int64", "number": "Float64", "boolean": "boolean"}
_KINDS |= {"date": "datetime64[s]", "datetime": "datetime64[s]"}


def data_frame(export: Export) -> pd.DataFrame:
    fields = [field for form in export.forms for field in form.fields]
    records = list(export.records)
    own = [(one.reference, one.version, one.status, one.created_at, one.updated_at) for one in records]
    frame = pd.DataFrame(own, columns=list(_OWN)).astype(_OWN).rename(columns=lambda n: cells.own_heading(n, fields))
    answers = list(map(_answers, records))
    for name in dict.fromkeys(field.name for field in fields):
        values = pd.Series([one.get(name) for one in answers], dtype=object)
        frame[name] = values.astype(_dtype([field for field in fields if field.name == name], values))
    for name, kind in (("assignee", _KINDS["text"]), ("due_on", _KINDS["date"])) if export.follow_up else ():
        values = pd.Series([getattr(one, name) for one in records], dtype=object)
        frame[cells.own_heading(name, fields)] = values.astype(pd.api.types.pandas_dtype(kind))
    return frame


def _answers(record: Exported) -> dict[str, Any]:
    def native(field: Field, value: Any) -> Any:
        if field.is_list:
            return [{name: native(field.by_name[name], inner) for name, inner in item.items()} for item in value]
        return value if field.type in ("integer", "number", "rating", "location") else type_of(field).native(value)

    values = with_file_names(record.form, record.values)
    return {name: native(record.form.by_name[name], value) for name, value in values.items()}


def _dtype(versions: list[Field], values: "pd.Series[Any]") -> Any:
    """Money stays exact, as `Decimal`s, and a field whose type has changed keeps each value as it was saved."""
    kinds = {
        one.type if one.type in ("list", "integer", "rating", "money") else type_of(one).family for one in versions
    }
    if kinds == {"choice"}:
        listed = [choice.value for one in versions for choice in one.choices]
        return pd.CategoricalDtype(list(dict.fromkeys([*listed, *values.dropna()])))
    return _KINDS.get(kinds.pop(), object) if len(kinds) == 1 else object
