"""Finding case files and reading them into groups of cases."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path

from conformance.case import CHAIN, Case
from conformance.dtypes import SMALL_FLOATS
from conformance.errors import UsageError, unknown
from conformance.specs import SPECS, Spec
from conformance.suite.chain import read_chain
from conformance.suite.commas import check_commas, is_numbers
from conformance.suite.crossing import crossed_cases, read_space
from conformance.suite.document import Document, Place, read_document
from conformance.suite.expansion import Expansion
from conformance.suite.functions import BUILT_IN as BUILT_IN
from conformance.suite.functions import Functions
from conformance.suite.limits import check_case_count
from conformance.suite.schema import CaseFile
from conformance.suite.symbols import SYMBOL

SUFFIXES = (".yaml", ".yml")


@dataclass(frozen=True)
class Group:
    """The cases of one entry, or those that one suite makes of a crossed entry."""

    id: str
    op: str
    suite: str
    where: str  # file:line
    make: Callable[[], Iterable[Case]]  # called on first use, since choosing a crossed entry's points is slow

    @cached_property
    def cases(self) -> tuple[Case, ...]:
        return tuple(self.make())


def is_built_in(path: Path) -> bool:
    """Whether `path` is a shipped case file, in this installation or in a clone."""
    folder = path.resolve().parent
    return folder.parts[-2:] == ("conformance", "cases") and (folder.parent.parent / "pytest_refops.py").exists()


def case_files(paths: Iterable[Path]) -> list[Path]:
    """The files that `paths` name, and the YAML files in the folders that they name, each once."""
    files: dict[Path, Path] = {}
    for path in paths:
        if not path.exists():
            raise UsageError(f"{path}: no such file or folder")
        found = [path]
        if path.is_dir():
            found = [file for file in sorted(path.rglob("*")) if _is_case_file(file.relative_to(path))]
            if not found:
                raise UsageError(f"{path}: this folder holds no .yaml or .yml file")
        files |= {file.resolve(): file for file in found}
    return list(files.values())


def _is_case_file(relative: Path) -> bool:
    return relative.suffix.lower() in SUFFIXES and not any(part.startswith(".") for part in relative.parts)


def load_groups(path: Path, devices: Sequence[str] = ()) -> list[Group]:
    """The entries of a case file. A chain's `other` stands for each of `devices`."""
    document = read_document(path)
    check_commas(document, partial(_may_hold_spaces, document))
    written = document.validated(CaseFile)
    check_case_count(document, written)
    functions, file = Functions(path.parent), None if is_built_in(path) else str(path)
    op_spec = None if written.op == CHAIN else _spec(document, written, functions)
    groups: dict[str, Group] = {}
    for index, entry in enumerate(written.cases):

        def error(place: Place, message: str, index: int = index) -> UsageError:
            return document.error(("cases", index, *place), message)

        if op_spec is not None and entry.chain is not None:
            raise error(("chain",), f"a chain belongs in a file with 'op: {CHAIN}'")
        entry_spec, steps = (op_spec, ()) if op_spec else read_chain(entry, error)
        maker = None if entry.make is None else functions.maker(entry.make, partial(error, ("make",)))
        expansion = Expansion(written.op, entry_spec, entry, error, written.dtype or (), file, steps, devices, maker)
        for group in _groups(expansion, f"{path}:{document.line(('cases', index))}"):
            if (taken := groups.setdefault(group.id, group)) is not group:
                name = group.id.removeprefix(f"{written.op}/")
                raise error(("name",), f"the name {name!r} is taken by {taken.where}; rename one")
    return list(groups.values())


def _may_hold_spaces(document: Document, place: Place, text: str) -> bool:
    """Names and paths may, and so may a word that is an attribute of the user's own op."""
    key = next((step for step in reversed(place) if isinstance(step, str)), None)
    is_own_attribute = "attrs" in place or ("sweep" in place and key != "dtype" and not SYMBOL.fullmatch(str(key)))
    if is_own_attribute and "formula" in document.data:
        return not is_numbers(text)
    return key in ("name", "formula", "make", "op", "cases", None)  # for the last two, the schema has a better message


def _groups(expansion: Expansion, where: str) -> list[Group]:
    entry, op = expansion.entry, expansion.op
    name = f"{op}/{entry.name}"
    if entry.suite == "large" and (entry.cross or entry.chain):
        raise expansion.error(("suite",), "a large entry is one op at the sizes that it lists: no 'cross' or 'chain'")
    if entry.cross:
        crossed = partial(crossed_cases, expansion, read_space(expansion, entry.cross))
        return [
            Group(name, op, entry.suite, where, partial(crossed, "quick", name)),
            Group(f"{name}-full", op, "full", where, partial(crossed, "full", f"{name}-full")),
        ]
    cases = tuple(expansion.cases())
    names_its_result = any(SPECS[step.op].attributes_of("dtype") for step in expansion.steps[:1])
    if expansion.steps and not names_its_result and any(case.dtype in SMALL_FLOATS for case in cases):
        raise expansion.error((), "a chain in float8 or float4 must begin with an op that names its result's dtype")
    return [Group(name, op, entry.suite, where, lambda: cases)]


def _spec(document: Document, written: CaseFile, functions: Functions) -> Spec:
    if written.formula is not None:
        return functions.formula(written.formula, written.op, partial(document.error, ("formula",)))
    if written.op not in SPECS:
        hint = ". An op of your own needs 'formula: FILE.py'"
        raise document.error(("op",), unknown("op", written.op, SPECS) + hint)
    return SPECS[written.op]
