"""The words that Streamlit draws by itself, which `speech.js` replaces in the browser."""

from functools import cache

from formtalk.languages.catalogue import _, pgettext, speaking


@cache
def translated(folder: str) -> tuple[tuple[str, str], ...]:
    with speaking("en"):
        english = [*own_words(), *_page_titles()]
    with speaking(folder):
        return tuple(pair for pair in zip(english, [*own_words(), *_page_titles()], strict=True) if len({*pair}) > 1)


def _page_titles() -> list[str]:
    """The bar of pages is drawn before a page has found out its language."""
    return [_("Forms"), _("My records"), _("Account"), _("Sign in")]


def own_words() -> list[str]:
    return [
        pgettext("Streamlit", "Skip to main content"),
        pgettext("Streamlit", "file upload"),
        pgettext("Streamlit", "App pages"),
        pgettext("Streamlit", "Copy version to clipboard"),
        pgettext("Streamlit", "add icon"),
        pgettext("Streamlit", "Dismiss"),
        pgettext("Streamlit", "Empty"),
        pgettext("Streamlit", "hour, {label}"),
        pgettext("Streamlit", "minute, {label}"),
        pgettext("Streamlit", "1 option available."),
        pgettext("Streamlit", "{count} options available."),
        pgettext("Streamlit", "Collapse sidebar"),
        pgettext("Streamlit", "Expand sidebar"),
        pgettext("Streamlit", "Sidebar"),
        pgettext("Streamlit", "Main menu"),
        pgettext("Streamlit", "Notifications"),
        pgettext("Streamlit", "Theme"),
        pgettext("Streamlit", "System"),
        pgettext("Streamlit", "Light"),
        pgettext("Streamlit", "Dark"),
        pgettext("Streamlit", "Print"),
        pgettext("Streamlit", "Record screen"),
        pgettext("Streamlit", "Made with Streamlit v{version}"),
        pgettext("Streamlit", "Running..."),
        pgettext("Streamlit", "Stop"),
        pgettext("Streamlit", "Connecting"),
        pgettext("Streamlit", "Connecting to Streamlit server"),
        pgettext("Streamlit", "Connection error"),
        pgettext("Streamlit", "Close"),
        pgettext("Streamlit", "Copy to clipboard"),
        pgettext("Streamlit", "Copied"),
        pgettext("Streamlit", "Send message"),
        pgettext("Streamlit", "Press Enter to apply"),
        pgettext("Streamlit", "Press Enter to submit form"),
        pgettext("Streamlit", "Press {key}+Enter to apply"),
        pgettext("Streamlit", "Press {key}+Enter to submit form"),
        pgettext("Streamlit", "Show password"),
        pgettext("Streamlit", "Hide password"),
        pgettext("Streamlit", "Help for {label}"),
        pgettext("Streamlit", "Open"),
        pgettext("Streamlit", "Clear value"),
        pgettext("Streamlit", "Clear all"),
        pgettext("Streamlit", "Clear time"),
        pgettext("Streamlit", "Selected values"),
        pgettext("Streamlit", "Select all"),
        pgettext("Streamlit", "Select {count} matches"),
        pgettext("Streamlit", "No results"),
        pgettext("Streamlit", "Remove {name}"),
        pgettext("Streamlit", "Increment"),
        pgettext("Streamlit", "Decrement"),
        pgettext("Streamlit", "Upload"),
        pgettext("Streamlit", "Upload a file"),
        pgettext("Streamlit", "Upload or drag and drop a file ({endings})"),
        pgettext("Streamlit", "Drag and drop a file here"),
        pgettext("Streamlit", "Upload files"),
        pgettext("Streamlit", "Upload or drag and drop files ({endings})"),
        pgettext("Streamlit", "Drag and drop files here"),
        pgettext("Streamlit", "Start recording"),
        pgettext("Streamlit", "Cancel recording"),
        pgettext("Streamlit", "Submit recording"),
        pgettext("Streamlit", "Recording failed"),
        pgettext("Streamlit", "Microphone access denied"),
        pgettext("Streamlit", "{size} per file"),
        pgettext("Streamlit", "Add files"),
        pgettext("Streamlit", "Cancel upload of {name}"),
        pgettext("Streamlit", "Click to retry upload"),
        pgettext("Streamlit", "Upload failed"),
        pgettext("Streamlit", "File must be {size} or smaller."),
        pgettext("Streamlit", "{kind} files are not allowed."),
        pgettext("Streamlit", "Only one file is allowed."),
    ]
