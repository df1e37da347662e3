"""A stand-in for a Discord webhook, on loopback."""

import json
import threading
import time
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qs, urlsplit

from tests.support import post

TOKEN = "a-secret-token"
HANG_UP = "hang up"


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        hook = self.server
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        hook.answering.wait(30)
        hook.times.append(time.monotonic())
        hook.paths.append(urlsplit(self.path).path)
        hook.queries.append(parse_qs(urlsplit(self.path).query))
        reply = hook.replies.pop(0) if hook.replies else (200, {}, "{}")
        if reply == HANG_UP:
            return
        status, headers, content = reply
        if not 0 < len(body["content"].encode("utf-16-le")) // 2 <= 2000:
            status = 400
        if status == 200:
            hook.posts.append(body)
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content.encode())

    def log_message(self, *_):
        pass


class Webhook(HTTPServer):
    """It gives each of `replies`, as (status, headers, body), and then accepts what is valid."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/api/webhooks/1/{TOKEN}"
        self.replies, self.posts, self.times, self.queries, self.paths = [], [], [], [], []
        self.answering = threading.Event()
        self.answering.set()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01]).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def finish(self):
        """Wait until the game has nothing left to send for now."""
        self.answering.set()
        post.drain()

    def heard(self):
        """The text of all that has been accepted since the last call."""
        self.finish()
        text = "\n".join(post["content"] for post in self.posts)
        self.posts, self.times = [], []
        return text
