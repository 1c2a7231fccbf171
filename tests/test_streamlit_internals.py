"""What an upgrade of Streamlit can break: its markup, and how its script runner wraps the state of a tab."""

import re
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path

import pytest
import streamlit
from streamlit.runtime.scriptrunner import StopException, script_runner
from streamlit.runtime.state import SessionState

from pages.widgets.language.streamlit_words import own_words
from pages.widgets.streamlit_internals import MARKUP, make_runs_take_turns, with_markup
from tests.support.needs import ROOT

NAMES = r"\bst[A-Z]\w+|data-test-[a-z-]+|InputCalendar|InputInstructions"
PRIVATE = rf"{NAMES}|data-testid|data-baseweb|st-emotion|\bst(reamlit)?\.(runtime|web|proto|elements|commands)\b"


def test_streamlit_still_draws_the_markup_that_our_styles_and_scripts_look_for():
    scripts = (file.read_text(encoding="utf-8") for file in Path(streamlit.__file__).parent.glob("static/**/*.js"))
    drawn = {name for script in scripts for name in re.findall(r"(?:st[A-Z]|data-test-|InputInstr)[\w-]+", script)}

    def is_drawn(name, selector):
        in_part = "^=" in selector or "$=" in selector
        return any(name in one for one in drawn) if in_part else name in drawn

    wanted = {ours: re.findall(NAMES, selector) for ours, selector in MARKUP.items()}
    gone = [ours for ours, names in wanted.items() if not names or not all(is_drawn(n, MARKUP[ours]) for n in names)]
    assert not gone, f"Streamlit {streamlit.__version__} no longer draws these parts of MARKUP: {gone}"


def test_streamlit_still_has_the_words_that_are_translated_in_the_browser():
    scripts = "".join(file.read_text("utf-8") for file in Path(streamlit.__file__).parent.glob("static/**/*.js"))
    # Where Streamlit joins them up.
    joints = r"\{\w+\}|(?<=Enter to )|(?<=Upload )(?=a|files)|(?<=drop )|(?<= a file)|(?<=drop files)"
    joints += r"|(?= icon)|(?=, \{)|^1 option| options(?= available)"
    assert [words for words in own_words() if not all(part in scripts for part in re.split(joints, words))] == []


def test_no_other_file_knows_streamlits_markup_or_private_modules():
    kinds = (f"pages/**/*.{ending}" for ending in ("py", "css", "js", "html"))
    files = [file for kind in ("app.py", "core/**/*.py", *kinds) for file in ROOT.glob(kind)]
    knowing = [file.name for file in files if re.search(PRIVATE, file.read_text(encoding="utf-8"))]
    assert knowing == ["streamlit_internals.py"]


def test_every_name_in_a_style_or_script_is_given_its_markup():
    files = [*ROOT.glob("pages/**/*.css"), *ROOT.glob("pages/**/*.js")]
    assert {name for file in files for name in re.findall(r":--([\w-]+)", file.read_text("utf-8"))} == set(MARKUP)
    assert not any(":--" in with_markup(file) for file in files)


def test_only_the_release_of_streamlit_that_is_tested_can_be_installed():
    major, minor, _ = streamlit.__version__.split(".")
    assert f"streamlit>={major}.{minor},<{major}.{int(minor) + 1}\n" in (ROOT / "requirements.txt").read_text()


@pytest.fixture
def run_on(monkeypatch):
    monkeypatch.setattr(script_runner, "SafeSessionState", script_runner.SafeSessionState)  # to be put back
    make_runs_take_turns()
    return lambda state, yield_callback=lambda: None: script_runner.SafeSessionState(state, yield_callback)


def test_a_run_waits_for_the_other_run_of_its_tab_and_for_no_other_tab(run_on):
    tab = SessionState()
    old, new, elsewhere = run_on(tab), run_on(tab), run_on(SessionState())
    with ThreadPoolExecutor() as pool:
        with old.query_params():
            writing = pool.submit(new.__setitem__, "name", "Ada")
            pool.submit(elsewhere.__setitem__, "name", "Grace").result(timeout=30)
            assert wait([writing], timeout=0.2).not_done
        writing.result(timeout=30)
    assert (old["name"], elsewhere["name"]) == ("Ada", "Grace")


def test_a_run_is_stopped_before_its_callbacks_or_after_them_but_not_between(run_on, monkeypatch):
    asked = []

    def stop_if_asked():
        if asked:
            raise StopException

    def callbacks(*arguments, **options):
        asked.append(True)
        run["calls"] = len(asked)

    monkeypatch.setattr(SessionState, "on_script_will_rerun", callbacks)
    tab = SessionState()
    run = run_on(tab, stop_if_asked)
    run.on_script_will_rerun(None)
    with pytest.raises(StopException):
        run["calls"] = 0
    with pytest.raises(StopException):
        run.on_script_will_rerun(None)
    assert (tab["calls"], asked) == (1, [True])
