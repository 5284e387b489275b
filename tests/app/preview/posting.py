"""Sending work to the form's server, as its page does."""

import io
import json


def typed(text, reader):
    return {"$typed": text, "$as": reader}


def posted(client, address, work, files=None):
    uploads = [(io.BytesIO(data), name) for name, data in (files or {}).items()]
    return client.post(address, data={"work": json.dumps(work), "files": uploads})


def finished(client, work, files=None):
    state = posted(client, "/state", work, files).json
    if not state["isFinished"]:
        client.get(f"/drafts/{state['book']['id']}/book.pdf")  # which waits for the book
        state = posted(client, "/state", work, files).json
    return state
