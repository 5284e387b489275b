"""What a file declares about itself to be PDF/X-1a:2001, the standard for exchange with a press."""

from typing import Any

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFStream, PDFString, PDFZCompress

from puzzlebook.canvas.profiles import PRESS_CONDITION, PRESS_NAME, PRESS_PROFILE

PDF_VERSION = (1, 3)
PDF_X_IDENTITY = {"GTS_PDFXVersion": "PDF/X-1:2001", "GTS_PDFXConformance": "PDF/X-1a:2001"}
# The standard demands dates and a title. The clock's date would make each build's bytes differ.
PDF_X_DATES = dict.fromkeys(("CreationDate", "ModDate"), "D:20000101000000Z")
NO_TITLE = "Untitled"
CMYK_CHANNELS = 4


def declare_pdf_x(document: Any) -> None:
    """Give one of reportlab's documents the standard's version, keys and output intent."""
    document._pdfVersion = PDF_VERSION
    texts = {"Title": NO_TITLE, **PDF_X_IDENTITY, **PDF_X_DATES}
    required = {name: PDFString(text) for name, text in texts.items()}
    document.info.entries = required | document.info.entries | {"Trapped": "/False"}
    catalog = document.Catalog
    catalog.__NoDefault__ = [*catalog.__NoDefault__, "OutputIntents"]  # the keys that it writes
    catalog.OutputIntents = PDFArray([_output_intent(document)])


def _output_intent(document: Any) -> PDFDictionary:
    """The press that the file's inks are meant for."""
    profile = PDFStream(
        PDFDictionary({"N": CMYK_CHANNELS}), PRESS_PROFILE.read_bytes(), [PDFZCompress]
    )
    return PDFDictionary(
        {
            "Type": "/OutputIntent",
            "S": "/GTS_PDFX",
            "OutputConditionIdentifier": PDFString(PRESS_CONDITION),
            "OutputCondition": PDFString(PRESS_NAME),
            "Info": PDFString(PRESS_NAME),
            "RegistryName": PDFString("http://www.color.org"),
            "DestOutputProfile": document.Reference(profile),
        }
    )
