"""The program's start and end. It is ready for Ctrl-C before it loads anything slow."""

import gc
import os
import signal
import sys

# Ctrl-C, `kill`, and the closing of the terminal. Windows has no signal for the last.
STOP_SIGNALS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP")]
SIGNAL_STATUS = 128  # plus a signal's number, the exit status that shells give for it
OBJECTS_PER_COLLECTION = 200_000  # start-up makes about so many, and no garbage


def main() -> None:
    """Run the command. A signal ends it by an exception, so that it tidies up, but quietly."""
    gc.set_threshold(OBJECTS_PER_COLLECTION)
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # it would search every package for one
    status = 0

    def stop(number: int, _frame: object) -> None:
        nonlocal status
        status = SIGNAL_STATUS + number
        raise KeyboardInterrupt if number == signal.SIGINT else SystemExit(status)

    try:
        for number in STOP_SIGNALS:
            if signal.getsignal(number) != signal.SIG_IGN:  # as `nohup` leaves it
                signal.signal(number, stop)
        from puzzlebook.app import cli

        cli.main()
    except (KeyboardInterrupt, Exception):  # a library may wrap the interruption in its own error
        if status:
            sys.exit(status)
        raise
