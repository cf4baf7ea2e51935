"""A stand-in for Hugging Face on two loopback ports: the hub, and the storage host that it redirects to.

Usage: mock_hub.py FOLDER LOG

Serves FOLDER/OWNER/REPO as a repository, prints the hub's address, and runs until its input closes. Each request adds
a line of JSON to LOG. check_mock.py proves it against the real client. Some owners behave specially:

    gated, private   need TOKEN for their files, or for everything
    limited, broken  answer 429, or 500
    renamed          has moved to the owner "acme"
    mirrored         has its later pages on the storage host
    stalled          never sends a large file
    whole, cut       ignore ranges, or hang up midway
    portal, looping  answer with a web page, or redirect for ever
"""

import hashlib
import json
import re
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs, quote, unquote, urlsplit

TOKEN = "hf_mockTokenWithAccess"
TOKEN_WITHOUT_ACCESS = "hf_mockTokenWithoutAccess"
COMMIT = "0123456789abcdef0123456789abcdef01234567"
REVISIONS = ("main", "refs/pr/1", COMMIT)
PAGE_LENGTH = 5
PIECE = 1 << 16
LARGE_ENDINGS = (".gguf", ".safetensors")
ROUTES = {
    "tree": re.compile(r"/api/models/([^/]+)/([^/]+)/tree/([^/]+)()"),
    "cache": re.compile(r"/api/resolve-cache/models/([^/]+)/([^/]+)/([^/]+)/(.+)"),
    "resolve": re.compile(r"/([^/]+)/([^/]+)/resolve/([^/]+)/(.+)"),
    "blob": re.compile(r"/blobs/([^/]+)/([^/]+)/([^/]+)/(.+)"),
}

Headers = dict[str, str]


def digest_of(path: Path, algorithm: str) -> str:
    """Of the path, since a test's files may be huge and sparse."""
    return hashlib.new(algorithm, bytes(path)).hexdigest()


def entry_of(path: Path, repository: Path) -> dict[str, Any]:
    entry: dict[str, Any] = {
        "type": "directory" if path.is_dir() else "file",
        "oid": digest_of(path, "sha1"),
        "size": 0 if path.is_dir() else path.stat().st_size,
        "path": path.relative_to(repository).as_posix(),
    }
    if path.suffix in LARGE_ENDINGS:
        entry["lfs"] = {"oid": digest_of(path, "sha256"), "size": entry["size"], "pointerSize": 135}
    return entry


class MockHub:
    def __init__(self, folder: Path, log: Path) -> None:
        self.folder = folder
        self.log = log
        self.log_lock = threading.Lock()
        self.hub_port = self.serve("hub")
        self.storage_port = self.serve("storage")
        self.endpoint = f"http://127.0.0.1:{self.hub_port}"

    def serve(self, role: str) -> int:
        server = ThreadingHTTPServer(("127.0.0.1", 0), type("Bound", (Handler,), {"mock": self, "role": role}))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        return server.server_port


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    mock: MockHub
    role: str

    def log_message(self, format: str, *args: Any) -> None:
        pass

    def handle(self) -> None:
        try:
            super().handle()
        except ConnectionError:
            pass  # A client that cancels hangs up.

    def start_reply(self, status: int, headers: Headers, length: int) -> None:
        """Logs first, so that the log is whole by the time the client has its answer."""
        lines = [f"HTTP/1.1 {status} {self.responses[status][0]}", f"Content-Length: {length}"]
        head = "\r\n".join(lines + [f"{name}: {value}" for name, value in headers.items()] + ["", ""]).encode()
        record = {"server": self.role, "request": self.requestline + "\n" + str(self.headers), "bytes": len(head) + length}
        with self.mock.log_lock, self.mock.log.open("a") as log:
            print(json.dumps(record), file=log)
        self.wfile.write(head)

    def reply(self, status: int, headers: Headers, body: str = "") -> None:
        self.start_reply(status, headers, len(body.encode()))
        if self.command == "GET":
            self.wfile.write(body.encode())

    def refuse(self, status: int, message: str, headers: Headers | None = None) -> None:
        described = {"Content-Type": "application/json", "X-Error-Message": message}
        self.reply(status, described | (headers or {}), json.dumps({"error": message}))

    def refusal(self, route: str, owner: str, repository: Path, revision: str) -> tuple[int, str, Headers] | None:
        token = self.headers.get("Authorization", "").removeprefix("Bearer ")
        challenge = {"WWW-Authenticate": 'Bearer realm="Authentication required", charset="UTF-8"'}
        if token not in ("", TOKEN, TOKEN_WITHOUT_ACCESS):
            return 401, "Invalid credentials in Authorization header", challenge
        if owner == "limited":
            return 429, "Too many requests", {"RateLimit": '"api";r=0;t=55'}
        if owner == "broken":
            return 500, f"Internal error for {token}", {}
        if not repository.is_dir() or (owner == "private" and token != TOKEN):
            return 404 if token else 401, "Repository not found", challenge | {"X-Error-Code": "RepoNotFound"}
        if revision not in REVISIONS:
            return 404, "Invalid rev id", {"X-Error-Code": "RevisionNotFound"}
        if owner == "gated" and route != "tree" and token != TOKEN:
            return 403 if token else 401, "Access to the model is restricted.", {"X-Error-Code": "GatedRepo"}
        return None

    def do_HEAD(self) -> None:
        self.do_GET()

    def do_GET(self) -> None:
        for route, pattern in ROUTES.items():
            if match := pattern.fullmatch(urlsplit(self.path).path):
                return self.answer(route, *map(unquote, match.groups()))
        self.refuse(404, "No such route")

    def answer(self, route: str, owner: str, name: str, revision: str, path: str) -> None:
        repository = self.mock.folder / owner / name
        file = repository / path
        if owner == "renamed":
            self.reply(307, {"Location": self.path.replace("/renamed/", "/acme/", 1)})
        elif owner == "looping":
            self.reply(302, {"Location": self.path})
        elif owner == "portal":
            self.reply(200, {"Content-Type": "text/html"}, "<html>Sign in to this network</html>")
        elif self.role == "hub" and (refusal := self.refusal(route, owner, repository, revision)):
            self.refuse(*refusal)
        elif route == "tree":
            self.send_page(owner, repository)
        elif not file.is_file() or self.mock.folder not in file.resolve().parents:
            self.refuse(404, "Entry not found", {"X-Error-Code": "EntryNotFound", "X-Repo-Commit": COMMIT})
        elif route == "resolve":
            self.redirect_to(file, quote(f"{owner}/{name}/{COMMIT}/{path}"))
        else:
            self.send_file(owner, file)

    def send_page(self, owner: str, repository: Path) -> None:
        url = urlsplit(self.path)
        query = parse_qs(url.query.lower())
        paths = sorted(repository.rglob("*") if query.get("recursive") == ["true"] else repository.iterdir())
        start = int(query.get("cursor", ["0"])[0])
        end = start + PAGE_LENGTH
        headers = {"Content-Type": "application/json"}
        if end < len(paths):
            port = self.mock.storage_port if owner == "mirrored" else self.mock.hub_port
            recursive = query.get("recursive", ["false"])[0]
            headers["Link"] = f'<http://127.0.0.1:{port}{url.path}?recursive={recursive}&cursor={end}>; rel="next"'
        self.reply(200, headers, json.dumps([entry_of(path, repository) for path in paths[start:end]]))

    def redirect_to(self, file: Path, place: str) -> None:
        headers = {"X-Repo-Commit": COMMIT, "X-Linked-Etag": f'"{digest_of(file, "sha256")}"'}
        if file.suffix in LARGE_ENDINGS:
            headers["X-Linked-Size"] = str(file.stat().st_size)
            headers["Location"] = f"http://localhost:{self.mock.storage_port}/blobs/{place}?Signature=a%2Fb%2B~c%3D"
            self.reply(302, headers, "Found. Redirecting to " + headers["Location"])
        else:
            self.reply(307, headers | {"Location": f"/api/resolve-cache/models/{place}"})

    def send_file(self, owner: str, file: Path) -> None:
        is_large = file.suffix in LARGE_ENDINGS
        if is_large and urlsplit(self.path).query != "Signature=a%2Fb%2B~c%3D":
            return self.refuse(403, "The signature does not match")
        size = file.stat().st_size
        status, first, end = 200, 0, size
        headers = {"Accept-Ranges": "bytes", "ETag": f'"{digest_of(file, "sha256")}"', "X-Repo-Commit": COMMIT}
        if owner != "whole" and (wanted := re.fullmatch(r"bytes=(\d+)-(\d*)", self.headers.get("Range", ""))):
            status, first, end = 206, int(wanted[1]), min(size, int(wanted[2] or size) + 1)
            if first >= size:
                return self.reply(416, {"Content-Range": f"bytes */{size}"})
            headers["Content-Range"] = f"bytes {first}-{end - 1}/{size}"
        self.start_reply(status, headers, end - first)
        if self.command == "HEAD":
            return
        if is_large and owner == "stalled":
            self.rfile.read()
            return
        if is_large and owner == "cut":
            end = (first + end) // 2
            self.close_connection = True
        with file.open("rb") as content:
            content.seek(first)
            for start in range(first, end, PIECE):
                self.wfile.write(content.read(min(PIECE, end - start)))


if __name__ == "__main__":
    print(MockHub(Path(sys.argv[1]).resolve(), Path(sys.argv[2])).endpoint, flush=True)
    sys.stdin.read()
