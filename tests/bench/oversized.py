"""Inputs that are just past each limit of docs/limits.md. Each is the command that must refuse it."""
import json
import zipfile

MILLION = 1_000_000


def project(folder, body):
    file = folder / "big.craft.json"
    file.write_text('{"format": 1, ' + body + "}")
    return file


def scenario(folder, station=None, **fields):
    content = {"items": [{"id": "A"}], "stations": [{"id": "S", **(station or {})}],
               "scenarios": [{"id": "X", "duration": 1e9, "placements": [{"id": "p", "station": "S"}], **fields}]}
    return ["simulate", project(folder, json.dumps(content)[1:-1])]


def sheet(folder, text):
    (folder / "big.csv").write_text(text)
    return ["import", "sheet", folder / "big.csv", "-o", folder / "imported"]


def workbook(folder, row, rows):
    with zipfile.ZipFile(folder / "big.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as book:
        book.writestr("xl/workbook.xml", '<workbook><sheet name="A" id="a"/></workbook>')
        book.writestr("xl/_rels/workbook.xml.rels", '<r><Relationship Id="a" Type="x/worksheet" Target="a.xml"/></r>')
        book.writestr("xl/a.xml", "<sheetData>" + f"<row>{row}</row>" * rows + "</sheetData>")
    return ["import", "sheet", folder / "big.xlsx", "-o", folder / "imported"]


def sparse(folder):
    file = project(folder, '"name": ""')
    with file.open("ab") as opened:
        opened.truncate(257 << 20)
    return ["validate", file]


CASES = {
    "file size": sparse,
    "nesting": lambda folder: ["validate", project(folder, '"x": ' + "[" * MILLION)],
    "JSON values": lambda folder: ["validate", project(folder, '"x": [' + "0," * 20 * MILLION + "0]")],
    "records": lambda folder: ["validate", project(folder, '"items": [' + ",".join(
        f'{{"id": "item-{n}"}}' for n in range(MILLION + 1)) + "]")],
    "CSV cells": lambda folder: sheet(folder, ("Iron," * 19 + "1\n") * (MILLION // 2 + 1)),
    "CSV columns": lambda folder: sheet(folder, "Iron," * MILLION + "\n"),
    "XLSX cells": lambda folder: workbook(folder, "<c><v>1</v></c>" * 20, MILLION // 2 + 1),
    "unpacked XLSX size": lambda folder: workbook(folder, " " * 1024, 512 << 10),
    "copies": lambda folder: scenario(folder, placements=[{"id": "p", "station": "S", "copies": 100_001}]),
    "grid size": lambda folder: scenario(folder, {"inventory": {"grid": [1001, 1001]}}),
    "runs": lambda folder: scenario(folder, runs=MILLION + 1),
    "scripted actions": lambda folder: scenario(folder, script=[{"do": "give", "who": "p", "item": "A", "every": 0.01}]),
}
