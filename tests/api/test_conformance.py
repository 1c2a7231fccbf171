"""Schemathesis against a server on loopback. API_EXAMPLES=100 makes it a long run."""

import os
import subprocess
import sys

from tests.support.calling import serving
from tests.support.rights import PDF, REPORT

CONFIG = """
[checks.positive_data_acceptance]
# A request of the right shape can still name a stale revision, a field that is not there, or a file that is no photo.
expected-statuses = ["2xx", "404", "409", "413", "422"]

[checks.negative_data_rejection]
expected-statuses = ["404", "413", "422"]

[dictionaries]
forms.values = ["contact", "incident_report", "expense_claim"]
drafts.values = {drafts}
records.values = {records}
files.values = {files}
fields.values = ["photo", "name"]
zones.values = ["Europe/London", "Pacific/Auckland"]

[parameters]
"path.form_id" = {{ dictionary = "forms", probability = 0.8 }}
"path.draft_id" = {{ dictionary = "drafts", probability = 0.9 }}
"path.record_id" = {{ dictionary = "records", probability = 0.9 }}
"path.file_id" = {{ dictionary = "files", probability = 0.5 }}
"path.field" = {{ dictionary = "fields", probability = 0.8 }}
"header.time-zone" = {{ dictionary = "zones", probability = 0.95 }}

[[operations]]
# A draft of its own, so that the others stay open for the other routes.
include-operation-id = "cancel_draft"
parameters = {{ "path.draft_id" = "{spare[0]}" }}
"""


def test_generated_requests_get_the_responses_that_are_described(tmp_path, site, admin):
    drafts = [admin.start(), admin.start("expense_claim"), admin.start("incident_report", REPORT)]
    file = admin.put(f"{drafts[2]}/files/photo", content=PDF).json()["draft"]["values"]["photo"]
    ids = {"drafts": drafts, "records": [admin.save(), admin.save("incident_report", REPORT)]}
    ids |= {"spare": [admin.start()], "files": [file.partition("/")[0]]}
    config = CONFIG.format(**{name: [path.rpartition("/")[2] for path in paths] for name, paths in ids.items()})
    (tmp_path / "schemathesis.toml").write_text(config)
    site.message_rate.admit = lambda person, now: None
    examples = os.environ.get("API_EXAMPLES")
    size = [f"--max-examples={examples}"] if examples else ["--max-examples=2", "--phases=examples,fuzzing"]
    with serving(site) as url:
        options = ["--seed=1", "--checks=all", "--no-color", "-H", f"Authorization: Bearer {admin.token}", *size]
        command = [sys.executable, "-m", "schemathesis.cli", "run", f"{url}/openapi.json", *options]
        run = subprocess.run(command, env=os.environ | {"NO_PROXY": "127.0.0.1"}, capture_output=True, text=True)
    print(run.stdout, run.stderr)
    routes = sum(map(len, admin.get("http://testserver/openapi.json").json()["paths"].values()))
    assert run.returncode == 0 and f"Tested: {routes}\n" in run.stdout
