"""Under Streamlit's own test runner, as a developer would test their app. The browser's tests have the rest."""

import json

import pytest
from streamlit.testing.v1 import AppTest

HEAD = """
import enum
from typing import Literal
import streamlit as st
from pydantic import BaseModel, ConfigDict, Field
from formtalk.streamlit import chat_form
"""
SIZES = """
sizes = ("Small", "Large") if st.checkbox("Short of stock") else ("Small", "Medium", "Large")
class Shirt(BaseModel):
    size: Literal[sizes]
    count: int
st.session_state["made"] = chat_form(Shirt)
"""
NESTED = """
class Colour(enum.Enum):
    RED = "red"
    BLUE = "blue"
class Line(BaseModel):
    model_config = ConfigDict(frozen=True)
    colour: Colour
class Order(BaseModel):
    lines: list[Line] = Field(max_length=1)
order = chat_form(Order)
st.session_state["same"] = order == Order(lines=[Line(colour=Colour.BLUE)])
"""


def app(script):
    return AppTest.from_string(HEAD + script, default_timeout=120).run()


def say(running, *messages):
    for message in messages:
        running.chat_input[0].set_value(message).run()
        assert not running.exception


@pytest.mark.parametrize(("first", "again"), [("Large", ()), ("Medium", ("Large",))])
def test_when_the_class_changes_an_answer_is_kept_if_it_fits_and_else_asked_again(first, again):
    running = app(SIZES)
    say(running, first, "2")
    running.checkbox[0].check().run()
    say(running, *again)
    assert running.session_state["made"] is None
    say(running, "save")
    assert running.session_state["made"].model_dump() == {"size": "Large", "count": 2}


def test_a_confirmed_instance_outlasts_a_class_that_would_refuse_it():
    running = app(SIZES)
    say(running, "Medium", "2", "save")
    running.checkbox[0].check().run()
    assert not running.exception and running.session_state["made"].size == "Medium"


def test_on_a_later_run_the_instance_is_of_that_runs_classes_all_the_way_down():
    running = app(NESTED)
    say(running, "blue", "save")
    assert running.run().session_state["same"]


def test_no_message_is_taken_before_the_notice_is_agreed_to():
    keys = json.dumps({"formtalk": {"notice": "We keep it.", "consent": "I agree"}})
    running = app(f"class A(BaseModel, json_schema_extra={keys}):\n    name: str\nchat_form(A)")
    assert not running.exception and not running.chat_input


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("chat_form('contact.yaml')", "takes a pydantic class"),
        ("class A(BaseModel):\n    a: str\nchat_form(A, language='xx')", "This form is in English"),
        ("class A(BaseModel):\n    a: str\nst.text_input('A', key='a')\nchat_form(A, key='a')", "in use for something"),
        ("class A(BaseModel):\n    a: str\nchat_form(A)\nchat_form(A)", "multiple elements with the same `key"),
        (
            "class A(BaseModel):\n    a: str = Field(json_schema_extra={'formtalk': {'type': 'file'}})\nchat_form(A)",
            "no database to keep a file in",
        ),
    ],
)
def test_a_developers_mistake_is_named(script, words):
    assert words in app(script).exception[0].message


def test_a_staff_field_is_neither_drawn_nor_asked():
    staff = 'verdict: str | None = Field(None, json_schema_extra={"formtalk": {"staff": True}})'
    running = app(SIZES.replace("count: int", f"count: int\n    {staff}"))
    say(running, "Large", "2")
    drawn = "".join(str(getattr(one, "proto", "")) for one in running.main)
    assert "Count" in drawn and "erdict" not in drawn
    say(running, "save")
    assert running.session_state["made"].model_dump() == {"size": "Large", "count": 2, "verdict": None}
