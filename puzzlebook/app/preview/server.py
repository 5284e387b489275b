"""Serving the preview to this computer alone."""

import logging
import socket
import threading
import webbrowser
from collections.abc import Callable
from pathlib import Path

from werkzeug.serving import make_server

from puzzlebook.app.preview.routes import create_app
from puzzlebook.core.errors import SourcePlace, SpecError
from puzzlebook.spec.files import reason

HOST = "127.0.0.1"


def serve(
    spec: Path | None, port: int, open_browser: bool, announce: Callable[[str], None]
) -> None:
    """Serve the preview until Ctrl-C. Port 0 is any free one."""
    if spec and not spec.is_file():
        message = "there is no such file; make one with: puzzlebook new"
        raise SpecError.at(SourcePlace(str(spec)), message)
    listener = _listen_on(port)
    logging.getLogger("werkzeug").setLevel(logging.WARNING)
    with listener:
        port = listener.getsockname()[1]
        server = make_server(HOST, port, create_app(spec), threaded=True, fd=listener.fileno())
        url = f"http://{HOST}:{port}/"
        announce(f"The preview is at {url} (Ctrl-C ends it)")
        if open_browser:
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        server.serve_forever()


def _listen_on(port: int) -> socket.socket:
    """A socket on the port. Werkzeug could bind its own, but exits if the port is busy."""
    try:
        return socket.create_server((HOST, port))
    except OSError as error:
        cause = reason(error).partition(" (")[0]  # without the address that Python adds
        message = f"cannot be used ({cause}); close what is on it, or choose another with --port"
        raise SpecError.at(SourcePlace(f"port {port}"), message) from error
