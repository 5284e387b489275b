"""Serving the preview to this computer alone."""

import logging
import socket
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from werkzeug.serving import make_server

from puzzlebook.app.preview.routes import create_app
from puzzlebook.core.errors import SourcePlace, SpecError
from puzzlebook.spec.files import reason

HOST = "127.0.0.1"
USUAL_PORT = 8642  # a browser keeps the form's work by its address, port and all
SPARE_PORTS = 5  # that follow it


def serve(
    spec: Path | None, port: int | None, open_browser: bool, announce: Callable[[str], None]
) -> None:
    """Serve the preview until Ctrl-C. Port 0 is any free one, and None the form's usual one."""
    if spec and not spec.is_file():
        message = "there is no such file; make one with: puzzlebook new"
        raise SpecError.at(SourcePlace(str(spec)), message)
    listener = _listen_on_usual() if port is None and not spec else _listen_on(port or 0)
    logging.getLogger("werkzeug").setLevel(logging.WARNING)
    with listener:
        port = listener.getsockname()[1]
        server = make_server(HOST, port, create_app(spec), threaded=True, fd=listener.fileno())
        url = f"http://{HOST}:{port}/"
        announce(f"The preview is at {url} (Ctrl-C ends it)")
        if open_browser:
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        server.serve_forever()


def _listen_on_usual() -> socket.socket:
    for port in range(USUAL_PORT, USUAL_PORT + SPARE_PORTS + 1):
        with suppress(SpecError):
            return _listen_on(port)
    return _listen_on(0)


def _listen_on(port: int) -> socket.socket:
    """A socket on the port. Werkzeug could bind its own, but exits if the port is busy."""
    try:
        return socket.create_server((HOST, port))
    except OSError as error:
        cause = reason(error).partition(" (")[0]  # without the address that Python adds
        message = f"cannot be used ({cause}); close what is on it, or choose another with --port"
        raise SpecError.at(SourcePlace(f"port {port}"), message) from error
