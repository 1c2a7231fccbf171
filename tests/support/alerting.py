"""A site with one form whose alerts a test chooses, and a channel that leads to a receiver on loopback."""

from formtalk.service.access import OPERATOR
from formtalk.service.delivery.alerts.channels import Channels
from tests.support.sites import make_site, save_record

TOKEN = "t0psecretsignature"
FORM = """id: miss
title: Near miss
fields:
  - {name: who, type: text}
  - {name: story, type: long_text, required: true, label: "What happened to ${who}"}
  - {name: severity, type: choice, choices: [Low, High], required: true}
"""


def alerting_site(folder, keys, form=FORM, **settings):
    (folder / "miss.yaml").write_text(form + keys)
    usual = {"forms_dir": folder, "public_url": "https://forms.test", "webhook_networks": "127.0.0.1"}
    return make_site(folder, **usual | settings)


def mailing(server):
    return {"smtp_host": "127.0.0.1", "smtp_port": server.port, "smtp_security": "none", "smtp_from": "f@example.org"}


def add_channel(site, receiver, name="safety", host="127.0.0.1"):
    return Channels(site, OPERATOR).add(name, f"http://{host}:{receiver.port}/hooks/{TOKEN}")


def report(site, severity="Low", story="A xanthok fell."):
    return save_record(site, None, "miss", {"who": "Zebedee", "story": story, "severity": severity}).reference
