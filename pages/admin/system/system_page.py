"""The doctor's checks, backup and restore, for hosts that have no shell."""

from tempfile import TemporaryFile

import streamlit as st

from formtalk.errors import BadFile, BadInput
from formtalk.service.operations.backup import Backups
from formtalk.service.operations.system import System
from pages.widgets import markup, page, visit
from pages.widgets.downloads import download

_CONFIRMATION = "replace"


def draw() -> None:
    status = visit.use(System).status()
    markup.heading("System", "How this installation is doing, and copies of all its data.")
    markup.show("system/status", it=status)
    with st.container(border=True):
        _title("Checks", "Tries the models, the forms, the database and the mail server, and says what is wrong.")
        if st.button("Run the checks"):
            with st.spinner("Checking…"):
                markup.show("system/checks", findings=visit.use(System).check())
    left, right = st.columns(2, border=True)
    with left:
        _backup()
    with right:
        _restore()


def _title(title: str, note: str) -> None:
    markup.show("insights/title", title=title, note=note)


def _backup() -> None:
    _title("Back up", "One file with every record, draft, account and log entry. It isn't encrypted, so keep it safe.")
    if st.button("Download a backup", type="primary"):
        with st.spinner("Backing up…"):
            _send_backup()
    download.carry_on()


def _send_backup() -> None:
    backups = visit.use(Backups)
    try:
        file = TemporaryFile()  # noqa: SIM115  (it has no name, and goes with the visit)
        contents = backups.write(file)
    except OSError as error:
        raise BadFile(f"The server has nowhere to write the backup: {error.strerror}.") from None
    name = backups.file_name()
    download.start(file, name, f"Backed up {contents}. Look for {name} among your downloads.")


def _restore() -> None:
    _title("Restore", "Replaces all that is here now, accounts too. Everyone then signs in as they did at the backup.")
    with st.form("restore", border=False):
        st.file_uploader("Backup file", key="system_file")
        st.text_input(f"Type “{_CONFIRMATION}” to confirm", key="system_confirmation", autocomplete="off")
        if st.form_submit_button("Replace everything"):
            with st.spinner("Restoring…"), page.reporting():
                _replace_everything()
                st.rerun()


def _replace_everything() -> None:
    if (file := st.session_state["system_file"]) is None:
        raise BadInput("Choose a backup file first.")
    if st.session_state["system_confirmation"].strip().lower() != _CONFIRMATION:
        raise BadInput(f"Type “{_CONFIRMATION}” to confirm. Nothing was restored.")
    file.seek(0)
    contents = visit.use(Backups).restore(file, replace=True)
    page.flash(f"Restored {contents}, as of {visit.when(contents.made_at)}. Sign in with an account from the backup.")


page.run(draw)
