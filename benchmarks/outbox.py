"""What the outbox costs: a look that finds nothing and one delivery on SQLite, and idling on both databases.

python -m benchmarks.outbox
"""

import threading
import time
import timeit
from http.server import BaseHTTPRequestHandler, HTTPServer
from ipaddress import ip_network
from tempfile import TemporaryDirectory

from sqlalchemy import Engine, event, update

from formtalk.service.access import OPERATOR
from formtalk.service.delivery.sending import Sender, keep_sending
from formtalk.service.delivery.webhooks import Webhooks
from formtalk.service.site import Site
from formtalk.settings import Settings
from formtalk.store.delivery import outbox
from formtalk.store.delivery.outbox import TEST_EVENT
from formtalk.store.tables import deliveries
from tests.support.postgresql import Cluster

LOOKS, SENT, LOGGED = 500, 300, 20_000
IDLE_SECONDS = 30
_heard = threading.Event()


class _Receiver(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        self.rfile.read(int(self.headers["Content-Length"]))
        self.send_response_only(204)
        self.end_headers()
        _heard.set()


def _look(site: Site) -> str:
    return f"{timeit.timeit(Sender(site).lanes, timer=time.process_time, number=LOOKS) / LOOKS * 1_000:.2f} ms"


def _idle(url: str, port: int) -> str:
    """The statements of an idle app with a webhook, and then how soon it sends what is queued on other connections."""
    app, other = (Site(Settings(database_url=url, webhook_networks=(ip_network("127.0.0.1"),))) for _ in range(2))
    webhook, statements = Webhooks(other, OPERATOR).add(f"http://127.0.0.1:{port}/"), []
    keep_sending(app)
    time.sleep(5)
    event.listen(Engine, "before_cursor_execute", lambda *about: statements.append(about))
    time.sleep(IDLE_SECONDS)
    idle = len(statements)
    _heard.clear()
    Webhooks(other, OPERATOR).send_test(webhook.id)
    start = time.monotonic()
    assert _heard.wait(60)
    return f"{idle} statements in {IDLE_SECONDS} s, then sent after {time.monotonic() - start:.2f} s"


def main() -> None:
    with TemporaryDirectory() as folder, HTTPServer(("127.0.0.1", 0), _Receiver) as receiver:
        threading.Thread(target=receiver.serve_forever, daemon=True).start()
        site = Site(Settings(database_url=f"sqlite:///{folder}/outbox.db", webhook_networks=(ip_network("127.0.0.1"),)))
        webhook = Webhooks(site, OPERATOR).add(f"http://127.0.0.1:{receiver.server_port}/")
        print(f"A look at an empty outbox: {_look(site)}")
        with site.database.writing() as connection:
            outbox.add(connection, [webhook.id] * LOGGED, None, TEST_EVENT, {}, site.now())
            connection.execute(update(deliveries).values(state="delivered", due_at=None))
        print(f"A look with {LOGGED:,} deliveries in the log: {_look(site)}")
        with site.database.writing() as connection:
            outbox.add(connection, [webhook.id] * SENT, None, TEST_EVENT, {}, site.now())
        start = time.process_time()
        delivered, _ = Sender(site).send_due()
        print(f"One of {delivered} deliveries: {(time.process_time() - start) / delivered * 1_000:.1f} ms")
        print(f"Idle on SQLite: {_idle(f'sqlite:///{folder}/idle.db', receiver.server_port)}")
        with Cluster() as cluster:
            print(f"Idle on PostgreSQL: {_idle(cluster.url(cluster.create()), receiver.server_port)}")
        receiver.shutdown()


if __name__ == "__main__":
    main()
