import json

import pytest

from formtalk.errors import BrokenForm
from formtalk.forms.loading import parse_form
from formtalk.forms.redirect import address_for, site_of


def form_with(address):
    return parse_form(f"id: a\ntitle: A\nredirect: {json.dumps(address)}\nfields: [{{name: note}}]")


@pytest.mark.parametrize(
    ("address", "site", "opened"),
    [
        (" https://example.org ", "example.org", "https://example.org"),
        ("HTTP://Example.org:8080/a?r={reference}#b", "example.org", "HTTP://Example.org:8080/a?r=AB-12#b"),
        ("https://bücher.example/danke/{reference}", "bücher.example", "https://bücher.example/danke/AB-12"),
        ("https://example.org/?to=a@b.example", "example.org", "https://example.org/?to=a@b.example"),
    ],
)
def test_a_web_address_is_taken_and_given_the_reference(address, site, opened):
    redirect = form_with(address).redirect
    assert (site_of(redirect), address_for(redirect, "AB-12")) == (site, opened)


@pytest.mark.parametrize(
    "address",
    [
        *("javascript:alert(1)", "data:text/html,hi", "mailto:a@example.org", "ftp://example.org", "/thanks"),
        *("//example.org", "example.org", "https://", "https://example.org/a b", "https://example.org/a\nb"),
        *("https://example.org@other.example", "https://example.org\\@other.example", "https://{reference}.example"),
        *("https://example.org/\x1b[2J", "https://[:::]/"),
    ],
)
def test_anything_else_is_a_fault_that_shows_what_is_wanted(address):
    with pytest.raises(BrokenForm, match=r"redirect.*such as https://example.org/thanks"):
        form_with(address)


@pytest.mark.parametrize("placeholder", ["${note}", "{note}", "${reference}"])
def test_no_answer_goes_into_the_address(placeholder):
    with pytest.raises(BrokenForm, match="no answer or other placeholder"):
        form_with(f"https://example.org/?n={placeholder}")
