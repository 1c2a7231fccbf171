"""How one form is doing, in charts."""

import streamlit as st

from formtalk.forms.definition import Form
from formtalk.service.desk.insights import FIELDS_AT_FIRST, Insights, Overview, chartable
from pages.widgets import markup, page, visit

_PERIODS = {"Last 7 days": 7, "Last 30 days": 30, "Last 90 days": 90, "Last 12 months": 365, "All time": None}
_FORM = "insights_form"
_SERIES_COLOURS = {"Started": "#8595a8", "Saved": "#0d9488"}


def draw() -> None:
    insights = visit.use(Insights)
    forms = {form.id: form for form in insights.forms()}
    markup.heading("Insights", "Who finishes, where people stumble, and what they answer.")
    if not forms:
        markup.notice("There are no forms for you to review.")
        return
    form = _named(forms)
    left, right = st.columns([2, 1])
    left.selectbox("Form", list(forms), format_func=lambda one: forms[one].title, key=_FORM, on_change=_switch)
    days = _PERIODS[right.selectbox("Period", list(_PERIODS), index=1)]
    with st.spinner("Counting…"):
        overview = insights.overview(form.id, days)
    if not overview.started and not overview.saved:
        markup.notice("Nobody started or saved this form in this period.")
        return
    markup.show("insights/totals", it=overview)
    _timeline(overview)
    markup.show("insights/progress", it=overview)
    _answers(form, days)


def _named(forms: dict[str, Form]) -> Form:
    """The form that the address names, else the one on show, else the busiest."""
    asked = st.query_params.get("form", "")
    if asked and asked not in forms:
        markup.notice("The form in that link doesn't exist, or isn't yours to review.", "warn")
    st.session_state[_FORM] = next(one for one in (asked, st.session_state.get(_FORM), *forms) if one in forms)
    return forms[st.session_state[_FORM]]


def _switch() -> None:
    st.query_params["form"] = st.session_state[_FORM]


def _timeline(overview: Overview) -> None:
    """Bars side by side, since the two counts are often equal and one line would hide the other."""
    points = [
        {"From": point.first_day.isoformat(), "Series": series, "Count": count}
        for point in overview.timeline
        for series, count in (("Started", point.started), ("Saved", point.saved))
    ]
    labels = "%b %Y" if overview.step == "month" else "%-d %b"
    days = {"labelExpr": f"utcFormat(toDate(datum.value), '{labels}')", "labelAngle": 0}
    colours = {"domain": list(_SERIES_COLOURS), "range": list(_SERIES_COLOURS.values())}
    encoding = {
        "x": {"field": "From", "title": None, "axis": days | {"labelOverlap": "greedy", "labelSeparation": 16}},
        "xOffset": {"field": "Series", "sort": list(_SERIES_COLOURS)},
        "y": {"field": "Count", "type": "quantitative", "title": None, "axis": {"tickMinStep": 1, "format": ",d"}},
        "color": {"field": "Series", "scale": colours, "legend": {"title": None, "orient": "top"}},
        "tooltip": [{"field": "From"}, {"field": "Series"}, {"field": "Count"}],
    }
    with st.container(border=True, key="ft-timeline"):
        markup.show("insights/title", title=f"Started and saved each {overview.step}", note="")
        st.vega_lite_chart(points, {"mark": "bar", "encoding": encoding}, height=240)


def _answers(form: Form, days: int | None) -> None:
    paths = list(labels := chartable(form))
    note = "From each record as it is now. Free text is never charted." if paths else "This form has only free text."
    markup.show("insights/title", title="The spread of answers", note=note)
    if len(paths) > FIELDS_AT_FIRST:
        paths = st.multiselect("Fields", paths, paths[:FIELDS_AT_FIRST], labels.__getitem__, key=f"charted {form.id}")
    markup.show("insights/answers", spreads=[visit.use(Insights).spread(form.id, path, days) for path in paths])


page.run(draw)
