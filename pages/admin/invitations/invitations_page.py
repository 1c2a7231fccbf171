"""Invitations: every list of invited people, a new one, or one to follow up, as the address says."""

import streamlit as st

from formtalk.service.inviting.following_up import FollowingUp
from pages.admin.invitations import new_list, one_list
from pages.widgets import markup, page, visit


def draw() -> None:
    address = st.query_params
    if not address.keys() & {"list", "new"}:
        summaries = visit.use(FollowingUp).lists()
        with st.container(horizontal=True, vertical_alignment="center"):
            markup.heading("Invitations", "Ask particular people to fill in a form, and see who has.")
            st.button("Invite people", type="primary", on_click=address.from_dict, args=({"new": ""},))
        markup.clickable("invitations/lists", "invitation_lists", _open, summaries=summaries)
        return
    st.button("All invitations", type="tertiary", icon=":material/arrow_back:", on_click=address.clear)
    if "new" in address:
        new_list.draw(address["new"])
    else:
        number = address["list"]
        one_list.draw(visit.use(FollowingUp).roll(int(number[:12]) if number.isdecimal() else 0))


def _open(click: markup.Click) -> None:
    st.query_params.from_dict({"list": click.get("list", "")})


page.run(draw)
