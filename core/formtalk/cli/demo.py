"""`formtalk demo`"""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import typer

from formtalk.cli.serve import Host, Port, serve
from formtalk.places import APP_DIR


def demo(host: Host = "127.0.0.1", port: Port = 8501) -> None:
    """Serve the web app on sample records. They are in a database of their own, which goes when you stop it."""
    from formtalk.service.operations import demo as samples
    from formtalk.settings import load_settings

    with TemporaryDirectory(prefix="formtalk-demo-") as folder:
        # Streamlit's secrets outrank the environment, and may name the real database.
        (no_secrets := Path(folder, "secrets.toml")).touch()
        os.environ["STREAMLIT_SECRETS_FILES"] = str(no_secrets)
        os.environ["FORMTALK_DATABASE_URL"] = f"sqlite:///{Path(folder, 'demo.db')}"
        os.environ["FORMTALK_DEMO_BANNER"] = "true"
        os.environ["FORMTALK_FORMS_DIR"] = str(APP_DIR / "forms")
        no_models = {"openai_api_key": None, "openai_base_url": None, "sentence_model": "off"}
        without_model = load_settings().model_copy(update=no_models)
        with typer.progressbar(length=100, label="Making sample records", file=sys.stderr) as bar:
            made = samples.fill(without_model, lambda done, total: bar.update(100 * done // total - bar.pos))
        typer.echo(
            f"\n  {made.records} sample records are ready. Nothing that you do here is kept.\n\n"
            f"  Open      http://{host}:{port}/admin\n"
            f"  Username  {samples.ADMIN}   (or {samples.REVIEWER}, or {samples.RESPONDENT})\n"
            f"  Password  {made.password}"
        )
        serve(host, port)
