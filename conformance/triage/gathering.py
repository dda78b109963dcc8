"""Bringing the smallest cases of merged reports into the merged report's folder."""

import os
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

import yaml

from conformance.errors import UsageError
from conformance.results.model import Explanation, Report
from conformance.triage import failures_folder
from conformance.triage.case_writer import flow


def gather(merged: Report, parts: Mapping[Path, Report], out: Path) -> Report:
    """The merged report, with its smallest cases in `out` in place of any that were there.

    `parts` are the reports by folder or file. A cause whose file is not beside its report is rerun by a case's id.
    """
    directory = failures_folder.within(out)
    inputs = {result.file for result in merged.results if result.file}  # a rerun's case file is not its to move
    texts = {}  # all are read first, since `out` may be one of the parts
    for source, part in parts.items():
        beside = (source if source.is_dir() else source.parent) / failures_folder.NAME
        for found in part.explanations:
            if found.file and (text := failures_folder.read(beside / found.file.replace("\\", "/").split("/")[-1])):
                texts[_key(found)] = text
    failures_folder.clear(directory, unless_in_use=map(Path, inputs))
    try:
        explanations = [
            found if not found.file or found.file in inputs else _moved(found, texts.get(_key(found)), directory)
            for found in merged.explanations
        ]
    except OSError as error:
        raise UsageError(f"cannot write to {directory}: {error.strerror}") from None
    return replace(merged, explanations=tuple(explanations))


def _key(explanation: Explanation) -> object:
    """Shards on different machines may have written to the same path, but not about the same case."""
    return explanation.backend, explanation.members[:1], explanation.file


def _moved(explanation: Explanation, text: str | None, directory: Path) -> Explanation:
    """The case takes its new file's number, so that ids stay distinct, and finds its functions from the new folder."""
    if text is None:
        return replace(explanation, file=None)
    path, lines = failures_folder.free_path(directory, explanation.op), text.split("\n")
    for at, line in enumerate(lines):
        if line.startswith("  - name: "):
            lines[at] = f"  - name: {failures_folder.case_name(path)}"
        elif line.startswith(("formula: ", "    make: ")):
            ((key, reference),) = yaml.safe_load(line).items()
            if key == "formula" or os.sep in reference:  # a built-in maker has no folder
                function = Path(str(explanation.file)).parent.resolve() / reference
                lines[at] = f"{line.partition(':')[0]}: {flow(os.path.relpath(function, directory.resolve()))}"
    failures_folder.create(path, "\n".join(lines))
    return replace(explanation, file=str(path))
