"""Small spreadsheet files, written as XML."""

from datetime import date
from pathlib import Path
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
PACKAGE = "http://schemas.openxmlformats.org/package/2006/relationships"
OASIS = "urn:oasis:names:tc:opendocument:xmlns"


def _zipped(name, parts):
    with ZipFile(name, "w", ZIP_DEFLATED) as archive:
        for part, text in parts.items():
            archive.writestr(part, text)
    return Path(name)


def _xlsx_cell(address, value):
    if value is None:
        return f'<c r="{address}" s="0"/>'
    if isinstance(value, str):
        return f'<c r="{address}" t="inlineStr"><is><t>{escape(value)}</t></is></c>'
    if isinstance(value, date):
        return f'<c r="{address}" t="d"><v>{value}</v></c>'
    return f'<c r="{address}"><v>{value}</v></c>'


def xlsx(*sheets, hidden=(), name="class.xlsx"):
    """Each sheet is its values by address. None is a cell that is only formatted."""
    parts, listed, links = {}, "", ""
    for n, cells in enumerate(sheets, start=1):
        rows = "".join(f"<row>{_xlsx_cell(*cell)}</row>" for cell in cells.items())
        sheet = f'<worksheet xmlns="{MAIN}"><sheetData>{rows}</sheetData></worksheet>'
        parts[f"xl/worksheets/sheet{n}.xml"] = sheet
        state = "hidden" if n in hidden else "visible"
        listed += f'<sheet name="Sheet{n}" sheetId="{n}" state="{state}" r:id="r{n}"/>'
        links += _link(f"r{n}", "worksheet", f"worksheets/sheet{n}.xml")
    book = f'<workbook xmlns="{MAIN}" xmlns:r="{RELATIONS}"><sheets>{listed}</sheets></workbook>'
    parts["xl/workbook.xml"] = book
    parts["xl/_rels/workbook.xml.rels"] = _links(links)
    parts["_rels/.rels"] = _links(_link("r1", "officeDocument", "xl/workbook.xml"))
    return _zipped(name, parts)


def _link(link_id, kind, target):
    return f'<Relationship Id="{link_id}" Type="{RELATIONS}/{kind}" Target="{target}"/>'


def _links(links):
    return f'<Relationships xmlns="{PACKAGE}">{links}</Relationships>'


def ods(*blocks):
    """Each block is a text, or "" for none, and the rows and columns that it fills."""
    rows = ""
    for text, height, width in blocks:
        value = f' office:value-type="string"><text:p>{text}</text:p>' if text else ">"
        cell = f'<table:table-cell table:number-columns-repeated="{width}"{value}'
        rows += f'<table:table-row table:number-rows-repeated="{height}">'
        rows += f"{cell}</table:table-cell></table:table-row>"
    spaces = " ".join(f'xmlns:{name}="{OASIS}:{name}:1.0"' for name in ("office", "table", "text"))
    content = (
        f"<office:document-content {spaces}><office:body><office:spreadsheet>"
        f'<table:table table:name="Sheet1">{rows}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    parts = {
        "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
        "META-INF/manifest.xml": "<manifest/>",
        "content.xml": content,
    }
    return _zipped("class.ods", parts)
