"""YAML as people type it and as editors save it."""

import math
import re
from dataclasses import replace

import pytest
import yaml

from conformance.errors import UsageError
from conformance.suite.document import read_document
from conformance.suite.loading import BUILT_IN, case_files, load_groups
from conformance.triage.known import DEVICES, load_known

SHIPPED = sorted(BUILT_IN.glob("*.yaml"))


def retyped(text):
    """With other names for dtypes, shapes as tuples, and single values out of their lists."""
    text = re.sub(r"\bfloat16\b", "fp16", re.sub(r"\bfloat32\b", "Float32", text))
    text = re.sub(r"\b(x|W): \[([0-9A-Z, ]*)\]", r"\1: (\2)", text)
    return re.sub(r"\b(dtype|layout|values|checks): \[(\w+)\]", r"\1: \2", text)


SAVES = {
    "notepad": lambda text: text.replace("\n", " \r\n").rstrip().encode("utf-8-sig"),
    "powershell": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "marked": lambda text: f"%YAML 1.2\n--- # größe\n\n{text}\n...\n".encode(),
}


def cases_of(path):
    groups = [group for group in load_groups(path) if group.suite == "quick"]
    cases = [replace(case, spec=None, file=None, earlier=None) for group in groups for case in group.cases]
    return [repr(replace(case, maker=case.maker and case.maker.name)) for case in cases]


@pytest.mark.parametrize("save", SAVES)
def test_every_shipped_file_saved_again_holds_the_same_data(tmp_path, save):
    for path in [*SHIPPED, DEVICES]:
        (tmp_path / path.name).write_bytes(SAVES[save](path.read_text("utf-8")))
        assert repr(read_document(tmp_path / path.name).data) == repr(read_document(path).data), path.name


def test_every_shipped_file_typed_again_gives_the_same_cases(tmp_path):
    for path in SHIPPED:
        (tmp_path / f"{path.stem}.YML").write_bytes(SAVES["notepad"](retyped(path.read_text("utf-8"))))
    copies = case_files([tmp_path])
    assert len(copies) == len(SHIPPED)
    for copy in copies:
        assert cases_of(copy) == cases_of(BUILT_IN / f"{copy.stem}.yaml"), copy.name


def test_known_issues_written_by_another_program_are_the_same(tmp_path):
    path = tmp_path / "known.yml"
    path.write_text(yaml.dump(yaml.safe_load(DEVICES.read_bytes()), default_flow_style=True, default_style='"'))
    listings = load_known([str(path)], {}).listings
    assert [it.issue for it in listings if not it.shipped] == [it.issue for it in listings if it.shipped]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("1e-5", 1e-5),
        ("-1E+3", -1000.0),
        (".5", 0.5),
        ("010", 10),
        ("1_000", 1000),
        ("-.Inf", -math.inf),
        ("[1:3]", ["1:3"]),
        ("no", "no"),
        ("TRUE", True),
        ("'1'", "1"),
        ("2024-01-02", "2024-01-02"),
        ("(2, 3)", [2, 3]),
        ("(5,)", [5]),
        ("()", []),
        ("{x: (2, N), y: (4,), z: 1}", {"x": [2, "N"], "y": [4], "z": 1}),
        ("[(1, 2), ((3, 4), 5)]", [[1, 2], [[3, 4], 5]]),
        ("!!python/tuple [2, 3]", [2, 3]),
        ("[&a {p: 1, q: 2}, {<<: *a, q: 3}]", [{"p": 1, "q": 2}, {"p": 1, "q": 3}]),
    ],
)
def test_a_value_means_what_it_looks_like(write_file, text, value):
    assert repr(read_document(write_file("a.yaml", f"key: {text}")).data) == repr({"key": value})


def test_a_single_value_stands_for_a_list_in_any_case_of_letters(write_file):
    entry = "{name: a, inputs: {x: N}, sweep: {N: 3}, dtype: torch.Half, layout: Reversed, checks: FORWARD}"
    spelt = "[{name: a, inputs: {x: [N]}, sweep: {N: [3]}, dtype: [float16], layout: [reversed], checks: [forward]}]"
    short, long = (cases_of(write_file("a.yaml", f"op: relu\ncases: {text}")) for text in (entry, spelt))
    assert (len(short), short) == (1, long)


HEAD = b"op: copy\ncases:\n  - name: a\n"


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (HEAD + b"    name: b", "4: duplicate key 'name', first on line 3; keep one"),
        (HEAD + b"    input: {x: [2]}", "4: unknown key 'input'; did you mean 'inputs'"),
        (HEAD + b"\tinputs: {x: [2]}", "4: a tab indents this line"),
        (HEAD.replace(b"\n", b"\r\n") + b"    attrs: {dst: @cupy:0}", '4: .* write cupy:0 or "@cupy:0"'),
        (HEAD + b"    inputs: {x: [2, -3]}", "4: a size is a whole number from 0 up"),
        (HEAD + b"    inputs: {x: [2.5]}", "4: a size is a whole number"),
        (HEAD + b"    inputs: {x: (2, 3}", r"4: this '\(' is never closed"),
        (HEAD + b"    inputs: {x: [2}\n", "4: did not find expected ',' or ']'"),
        (HEAD + b"    # gr\xf6\xdfe", "4: .* save the file as UTF-8"),
        (HEAD + b"---\nop: elu", "4: a second document"),
        (b"```yaml\n" + HEAD, "1: this is a Markdown fence"),
        (HEAD.replace(b"op: ", "op:\xa0".encode()), "1: a no-break space"),
        (b"", "1: the file is empty"),
    ],
)
def test_a_slip_is_named_with_its_line(tmp_path, source, message):
    (tmp_path / "a.yaml").write_bytes(source)
    with pytest.raises(UsageError, match=f"a.yaml:{message}"):
        load_groups(tmp_path / "a.yaml")
