"""What becomes of whatever is already there, under the name of a file to write."""

import os
import stat
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from puzzlebook import SpecError
from puzzlebook.core.disk import write_all
from tests.support import run, saved

PDF = b"%PDF-1.4 new"
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs links, pipes and modes")


@posix_only
@pytest.mark.parametrize("target_exists", [True, False])
def test_a_link_is_written_through(target_exists):
    target, link = Path("shop/a.pdf"), Path("link.pdf")
    if target_exists:
        saved("earlier", target)
    link.symlink_to(target)
    assert write_all([(link, PDF)]) == (link,)
    assert (link.is_symlink(), target.read_bytes()) == (True, PDF)
    assert list(Path().rglob("*.part")) == []


@posix_only
def test_a_link_to_itself_is_refused():
    link = Path("a.pdf")
    link.symlink_to(link)
    with pytest.raises(SpecError, match="cannot be written"):
        write_all([(link, PDF)])
    assert link.is_symlink()


@posix_only
def test_a_pipe_is_written_to():
    pipe = Path("pipe")
    os.mkfifo(pipe)
    with ThreadPoolExecutor() as pool:
        received = pool.submit(pipe.read_bytes)
        write_all([(pipe, PDF)])
    assert (received.result(), pipe.is_fifo()) == (PDF, True)


@posix_only
@pytest.mark.parametrize("mode", [0o600, 0o666], ids=oct)
def test_permissions_are_kept(mode):
    path = saved("earlier", "a.pdf")
    path.chmod(mode)
    write_all([(path, PDF)])
    assert (stat.S_IMODE(path.stat().st_mode), path.read_bytes()) == (mode, PDF)


@pytest.mark.parametrize("flag", ["-o", "--answers-to", "--report"])
@pytest.mark.parametrize("name", ["other.yaml", "other", "class.csv"])
def test_a_file_of_another_type_is_not_replaced(flag, name):
    other = saved("pages: [{count: 9}]", name)
    result = run("build", saved("pages: [{size: 3}]"), flag, other)
    assert (result.exit_code, "would be lost" in result.stderr) == (1, True)
    assert other.read_text() == "pages: [{count: 9}]"
    assert {path.name for path in Path().rglob("*") if path.is_file()} == {"book.yaml", name}


@posix_only
def test_a_link_does_not_disguise_a_spec():
    Path("a.pdf").symlink_to(saved("pages: [{}]"))
    with pytest.raises(SpecError, match="would be lost"):
        write_all([(Path("a.pdf"), PDF)])


def test_an_empty_file_or_an_earlier_output_is_replaced_under_any_name():
    for _ in range(2):
        saved("pages: [{size: 3}]")
        Path("out.tmp").touch()
        assert run("build", "book.yaml", "-o", "out.tmp", "--report", "report").exit_code == 0
