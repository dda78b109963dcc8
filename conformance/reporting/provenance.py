"""What a report's runs were asked for and where they came from, in words."""

from collections.abc import Iterator

from conformance.reporting.quoting import shell_line
from conformance.results.failures import counted
from conformance.results.model import Origin, Report, Selection
from conformance.results.origins import changed_adapters, days_apart, when


def selection_words(selection: Selection) -> list[str]:
    """The arguments of `refops run` that ask for a selection."""
    options = {"--op": selection.ops, "--dtype": selection.dtypes, "--case": selection.case}
    files = [f"./{file}" if file.startswith("-") else file for file in selection.cases]
    return [*files, *(word for name, values in options.items() for value in values for word in (name, value))]


def origin_line(origin: Origin) -> str:
    return f"{when(origin.date)}, refops {origin.version}: {shell_line(origin.command)}"


def narrowing(report: Report) -> str | None:
    """What pytest left out of the selection, as for `-k`."""
    entries = {entry for part in report.left_out().values() for entry in part}
    return f"pytest left out {counted(len(entries), 'item')} of the selection" if entries else None


def leftover_signs(report: Report) -> Iterator[str]:
    """Why a stored report may not be about the code in the current folder."""
    yield from (f"{name} is not the file that the run checked" for name in changed_adapters(report))
    if days := days_apart(report):
        yield f"the merged runs began {counted(days, 'day')} apart"


def differences(old: Report, new: Report) -> Iterator[str]:
    """What two reports' selections and origins say about comparing them."""
    for age, report in (("old", old), ("new", new)):
        if narrowed := narrowing(report):
            yield f"in the {age} run, {narrowed}"
    if old.origins and new.origins:
        if old.selection != new.selection and new.kind == "run":
            before, after = (shell_line(selection_words(r.selection)) or "everything" for r in (old, new))
            yield f"the selection was {before} and is {after}"
        yield from _changes(old.origins, new.origins)
    yield from (f"the new report may be left over: {sign}" for sign in leftover_signs(new))


def _changes(old: tuple[Origin, ...], new: tuple[Origin, ...]) -> Iterator[str]:
    first = min(origin.date for origin in new)
    if shared := [origin for origin in new if origin in old]:
        yield f"the new report may be left over: both hold the run of {when(shared[0].date)}"
    elif first < min(origin.date for origin in old):
        yield f"the new report may be left over: it began at {when(first)}, before the old one"
    if old[-1].version != new[-1].version:
        yield f"refops was {old[-1].version} and is {new[-1].version}"
    before, after = ({name: state for o in side for name, state in o.adapters.items()} for side in (old, new))
    yield from (f"{name} changed between the runs" for name in after if before.get(name, after[name]) != after[name])
