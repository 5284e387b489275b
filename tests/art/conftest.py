import pytest

from puzzlebook.art import painting


@pytest.fixture
def arranged(monkeypatch):
    """For each page that is painted, where the parts of its scene went."""
    pages, arrange = [], painting.arrange

    def recording(*arguments):
        pages.append(arrange(*arguments))
        return pages[-1]

    monkeypatch.setattr(painting, "arrange", recording)
    return pages
