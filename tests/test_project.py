"""What keeps the layers, the packaging and the manual true."""

import ast
import re
import subprocess
import sys
import tomllib

import pytest
from typer.main import get_command

from formtalk.cli.main import app
from formtalk.forms.definition import Field, Form
from formtalk.forms.field_types import FIELD_TYPES
from formtalk.forms.loading import parse_form
from formtalk.settings import Settings
from tests.support.needs import ROOT

LAYERS = [
    "languages",
    "forms",
    "drafts",
    "reading",
    "documents",
    "model",
    "dialogue",
    "exchange",
    "store",
    "service",
    "library",
    "api",
    "drawing",
    "streamlit",
    "cli",
]
WITH_STREAMLIT = ("drawing", "streamlit", "cli")
PACKAGE = ROOT / "core/formtalk"
PAGES = {file: file.read_text(encoding="utf-8") for file in [ROOT / "README.md", *ROOT.glob("docs/**/*.md")]}


def imported_by(file):
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def commands(group, prefix="formtalk"):
    for name, command in group.commands.items():
        yield from commands(command, f"{prefix} {name}") if hasattr(command, "commands") else [f"{prefix} {name}"]


def test_every_folder_of_the_package_is_a_layer():
    assert {file.parent.name for file in PACKAGE.glob("*/__init__.py")} <= set(LAYERS)


@pytest.mark.parametrize("layer", LAYERS)
def test_a_layer_imports_only_from_those_above_it(layer):
    below = tuple(f"formtalk.{name}." for name in LAYERS[LAYERS.index(layer) + 1 :])
    forbidden = (*below, "pages.") if layer in WITH_STREAMLIT else (*below, "pages.", "streamlit")
    files = (PACKAGE / layer).rglob("*.py")
    assert [(file.name, name) for file in files for name in imported_by(file) if name.startswith(forbidden)] == []


def test_the_web_app_imports_nothing_from_another_door():
    files = [ROOT / "app.py", *ROOT.glob("pages/**/*.py")]
    doors = ("formtalk.cli", "formtalk.api", "formtalk.library", "formtalk.streamlit")
    assert [(file.name, name) for file in files for name in imported_by(file) if name.startswith(doors)] == []


def test_every_public_name_and_a_whole_conversation_load_no_streamlit():
    script = (
        "import sys, formtalk.api.app, formtalk.cli.main; from formtalk import *\n"
        f"Conversation({str(ROOT / 'forms/contact.yaml')!r}).say('Ada Lovelace')\n"
        "sys.exit('streamlit' in sys.modules)"
    )
    environment = {"PYTHONPATH": str(ROOT / "core"), "FORMTALK_SENTENCE_MODEL": "off"}
    subprocess.run([sys.executable, "-c", script], env=environment, check=True)


def test_an_engine_is_put_together_in_one_place():
    engine = re.compile(r"(?<!class )\b(?:Watchful)?Engine\(")
    makers = [file.name for file in PACKAGE.rglob("*.py") if engine.search(file.read_text(encoding="utf-8"))]
    assert makers == ["engines.py"]


def test_no_page_can_be_reached_around_the_app_and_none_holds_sql():
    assert list(ROOT.glob("pages/*.py")) == []
    assert [file for file in ROOT.glob("pages/**/*.py") if any("sqlalchemy" in one for one in imported_by(file))] == []


def test_help_imports_nothing_heavy():
    run = [sys.executable, "-X", "importtime", "-m", "formtalk", "--help"]
    shown = subprocess.run(run, cwd=ROOT / "core", capture_output=True, text=True, check=True)
    loaded = {line.rpartition("|")[2].strip() for line in shown.stderr.splitlines()}
    assert "typer" in loaded and not loaded & {"streamlit", "pandas", "openai", "sqlalchemy", "fastapi"}


def test_requirements_hold_the_dependencies_and_the_postgresql_driver():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    extras = project["optional-dependencies"]
    listed = [line for line in (ROOT / "requirements.txt").read_text().splitlines() if not line.startswith("#")]
    assert listed == project["dependencies"] + extras["postgres"] + extras["oidc"] + extras["channels"]


def test_every_setting_is_in_the_manual():
    names = {field.validation_alias or f"FORMTALK_{name.upper()}" for name, field in Settings.model_fields.items()}
    assert set(re.findall(r"^\| `(\w+)`", PAGES[ROOT / "docs/settings.md"], re.MULTILINE)) == names


def test_every_command_is_in_the_manual():
    manual = "".join(PAGES.values())
    assert [command for command in commands(get_command(app)) if command not in manual] == []


def test_every_key_and_type_of_a_form_is_in_the_manual():
    names = {*Form.model_fields, *Field.model_fields, *FIELD_TYPES} - {"python"}
    assert {name for name in names if f"`{name}`" not in PAGES[ROOT / "docs/forms.md"]} == set()


def test_the_manuals_whole_forms_load():
    examples = [text for page in PAGES.values() for text in re.findall(r"```yaml\n(id: .*?)```", page, re.DOTALL)]
    assert len([parse_form(text) for text in examples]) >= 2


def test_the_manuals_links_lead_somewhere():
    links = [(file, link) for file, page in PAGES.items() for link in re.findall(r"\]\((?!http|#)([^)#]+)", page)]
    assert [(file.name, link) for file, link in links if not (file.parent / link).exists()] == []


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", re.sub(r"```.*?```", "", page, flags=re.DOTALL), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_the_manuals_links_to_headings_find_them():
    lost = [
        (file.name, link, anchor)
        for file, page in PAGES.items()
        for link, anchor in re.findall(r"\]\((?!http)([^)#]*)#([^)]+)\)", page)
        if anchor not in anchors_of(PAGES[(file.parent / link).resolve() if link else file])
    ]
    assert lost == []


def test_the_readme_lists_every_page_of_the_manual():
    listed = re.findall(r"\]\(docs/([\w-]+\.md)\)", PAGES[ROOT / "README.md"].partition("## Manual")[2])
    assert sorted(listed) == sorted(file.name for file in ROOT.glob("docs/*.md"))
