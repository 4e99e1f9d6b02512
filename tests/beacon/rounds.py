"""Real rounds of quicknet, a campaign that is about to reach one, and a relay on loopback."""

import json
import time
from contextlib import contextmanager, suppress
from datetime import timedelta
from email.utils import format_datetime
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

from projections.beacon import due_at
from tests.campaigns import Clock, new_campaign, send_sample_orders, text

SIGNATURES = {
    123: "b75c69d0b72a5d906e854e808ba7e2accb1542ac355ae486d591aa9d43765482e26cd02df835d3546d23c4b13e0dfc92",
    1000: "b44679b9a59af2ec876b1a6b1ad52ea9b1615fc3982b19576350f93447cb1125e342b73a8dd2bacbe47e4b6b63ed5e39",
    657413: "b713718a38ae728dfd477991af2822e08d2f305e47718cef9f7848ce4050e7be41076862b98fad56e91a6b85b89cd97b",
}


def answer(round, **changed):
    signature = changed.get("signature", SIGNATURES[round])
    randomness = sha256(bytes.fromhex(signature)).hexdigest()
    return json.dumps({"round": round, "randomness": randomness, "signature": signature} | changed)


def ready(folder, round=123):
    """A campaign with its orders in, and its clock, which stands fifteen minutes before the round."""
    clock = Clock(due_at(round) - timedelta(minutes=15))
    campaign = new_campaign(folder, clock)
    send_sample_orders(campaign)
    return campaign, clock


def resolve(campaign, clock, round=123):
    clock.now = max(clock.now, due_at(round))
    return campaign.issue.resolve(beacon=text(answer(round)))


def as_received(mail, *times):
    """Saves it as the player's mail program would, with a Received header for each time, topmost first."""
    stamps = "".join(f"Received: from mx by mail.example.org; {format_datetime(each)}\r\n" for each in times)
    Path("notice.eml").write_bytes(stamps.encode() + mail)
    return "notice.eml"


@contextmanager
def relay(body, status=200, pause=0):
    """Gives its address, and the paths that it was asked for. With a `pause`, it sends one byte at a time."""
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_response(status)
            self.end_headers()
            with suppress(OSError):
                for part in body[:20] if pause else [body]:
                    self.wfile.write(part.encode())
                    time.sleep(pause)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}", asked
        finally:
            server.shutdown()
