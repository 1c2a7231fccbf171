"""Formtalk in a Streamlit app of your own. `chat_form` is public; see docs/python.md."""

from formtalk.streamlit.chat import chat_form

__all__ = ["chat_form"]
