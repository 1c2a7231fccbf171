"""The pages, and who is shown each. Hiding a page protects nothing: the service layer does that."""

from dataclasses import dataclass
from typing import Literal

import streamlit as st

from formtalk.errors import FormtalkError
from pages.widgets import visit

Audience = Literal["everyone", "guest", "user", "reviewer", "admin"]

FORMS = "pages/capture/forms.py"
MY_RECORDS = "pages/account/my_records.py"
RECORDS = "pages/admin/records/records_page.py"
INVITATIONS = "pages/admin/invitations/invitations_page.py"
ACCOUNT = "pages/account/account.py"


@dataclass(frozen=True)
class _Entry:
    script: str
    title: str
    url_path: str
    audience: Audience


_PAGES = (
    _Entry(FORMS, "Forms", "", "everyone"),
    _Entry(MY_RECORDS, "My records", "my-records", "user"),
    _Entry(RECORDS, "Records", "admin", "reviewer"),
    _Entry("pages/admin/insights/insights_page.py", "Insights", "admin-insights", "reviewer"),
    _Entry("pages/admin/builder/builder_page.py", "Build", "admin-forms", "admin"),
    _Entry(INVITATIONS, "Invitations", "admin-invitations", "admin"),
    _Entry("pages/admin/records/import_page.py", "Import", "admin-import", "admin"),
    _Entry("pages/admin/people/people_page.py", "People", "admin-people", "admin"),
    _Entry("pages/admin/webhooks/webhooks_page.py", "Webhooks", "admin-webhooks", "admin"),
    _Entry("pages/admin/people/audit_page.py", "Audit log", "admin-audit", "admin"),
    _Entry("pages/admin/system/system_page.py", "System", "admin-system", "admin"),
    _Entry(ACCOUNT, "Account", "account", "user"),
    _Entry("pages/account/sign_in.py", "Sign in", "sign-in", "guest"),
)
_SEEN_BY: dict[str | None, set[Audience]] = {
    None: {"everyone", "guest"},
    "respondent": {"everyone", "user"},
    "reviewer": {"everyone", "user", "reviewer"},
    "admin": {"everyone", "user", "reviewer", "admin"},
}


def current_page() -> st.Page:
    """Always reaches `st.navigation`, or Streamlit would route by file name. A page reports any trouble itself."""
    try:
        user = visit.user()
    except FormtalkError:
        user = None
    audiences = _SEEN_BY[user.role if user else None]
    pages = [
        st.Page(
            entry.script,
            title=entry.title,
            url_path=entry.url_path or None,
            default=not entry.url_path,
            visibility="visible" if entry.audience in audiences else "hidden",
        )
        for entry in _PAGES
    ]
    page = st.navigation(pages, position="hidden" if visit.is_kiosk() or visit.current().framed else "top")
    visit.current().page_path = page.url_path
    return page
