"""A signal ends the program quietly and tidily, whenever it comes."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import saved

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs signals")

# Runs the program, which signals itself at the first audited event that meets a condition.
SIGNALLED = """
import runpy, signal, sys

def watch(event, arguments):
    if not sent and {condition}:
        sent.append(True)
        {action}

def interrupt_and_wrap():
    try:
        signal.raise_signal(signal.SIGINT)
    except KeyboardInterrupt as error:
        raise RuntimeError from error

sent = []
signal.signal(signal.SIGINT, signal.default_int_handler)
signal.signal(signal.SIGHUP, signal.{hangup})
sys.addaudithook(watch)
sys.argv = ["puzzlebook", "build", "book.yaml", "-o", "a.pdf"]
runpy.run_module("puzzlebook", run_name="__main__")
"""
DRAFT_IS_WRITTEN = "event == 'os.rename' and str(arguments[0]).endswith('.part')"


def signalled(condition, action, hangup="SIG_DFL"):
    saved("pages: [{size: 3}]")
    code = SIGNALLED.format(condition=condition, action=action, hangup=hangup)
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)


@pytest.mark.parametrize(("name", "status"), [("SIGTERM", 143), ("SIGHUP", 129)])
def test_being_ended_while_writing_leaves_no_draft(name, status):
    saved("earlier", "a.pdf")
    done = signalled(DRAFT_IS_WRITTEN, f"signal.raise_signal(signal.{name})")
    assert (done.returncode, done.stderr) == (status, "")
    assert sorted(path.name for path in Path().iterdir()) == ["a.pdf", "book.yaml"]
    assert Path("a.pdf").read_text() == "earlier"


def test_an_ignored_signal_stays_ignored():
    done = signalled(DRAFT_IS_WRITTEN, "signal.raise_signal(signal.SIGHUP)", hangup="SIG_IGN")
    assert (done.returncode, Path("a.pdf").exists()) == (0, True)


@pytest.mark.parametrize(
    ("module", "action"),
    [
        ("dataclasses", "signal.raise_signal(signal.SIGINT)"),
        ("typer", "interrupt_and_wrap()"),
        ("pydantic", "signal.raise_signal(signal.SIGINT)"),
    ],
)
def test_ctrl_c_during_start_up_gives_no_traceback(module, action):
    done = signalled(f"event == 'import' and arguments[0] == '{module}'", action)
    assert (done.returncode, done.stderr) == (130, "")
