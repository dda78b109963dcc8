"""The commands and their options. Each imports what it needs when it runs, since imports are most of a short run."""

import signal
import sys
import textwrap
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from conformance.cli.startup import starting_up
from conformance.errors import UsageError
from conformance.options import CANDIDATE_TIMEOUT, LARGE_TIMEOUT, POLICIES, PROVISIONED, SUITES, Options
from conformance.reporting.quoting import printable, shell_line
from conformance.torch_api import REPEATS

if TYPE_CHECKING:
    from conformance.results.model import Report

_TYPED = "refops.command"  # the key of the command line in click's context
_TIMEOUTS = f"{Options.timeout}, or {LARGE_TIMEOUT} for a large one"


class _Commands(click.Group):
    def parse_args(self, context: click.Context, args: list[str]) -> list[str]:
        context.meta[_TYPED] = ["refops", *args]
        return super().parse_args(context, args)

    def invoke(self, context: click.Context) -> Any:
        try:
            return super().invoke(context)
        except UsageError as error:
            click.echo("\n".join(map(printable, f"refops: {error}".split("\n"))), err=True)
            sys.exit(2)


class _OpName(click.types.StringParamType):
    def get_missing_message(self, param: click.Parameter, ctx: click.Context | None) -> str:
        from conformance.specs import SPECS

        return "The ops are:\n" + textwrap.fill(", ".join(sorted(SPECS)), 100)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="refops")
def main() -> None:
    """Check neural-network kernels against float64 formulas, with tolerances derived from those formulas."""
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]


@main.command()
@click.argument("cases", nargs=-1)
@click.option("-b", "--backend", "backends", multiple=True, help="A device, adapter or .py file. Default: all devices.")
@click.option("--op", "ops", multiple=True, metavar="NAME", help="Check only this op.")
@click.option("--dtype", "dtypes", multiple=True, metavar="NAME", help="Check only this dtype.")
@click.option("--case", multiple=True, metavar="ID", help="Check only the cases with this id; * and ? are wildcards.")
@click.option("--suite", type=click.Choice(SUITES), default="quick", show_default=True, help="Which cases to run.")
@click.option("--seed", default=0, show_default=True, help="The seed of every case's data.")
@click.option("--known", multiple=True, metavar="FILE", help="A known-issues file.")
@click.option(
    "--native",
    type=click.Choice(POLICIES),
    default="auto",
    show_default=True,
    help="Whether devices use their native kernels, or build each op from primitives.",
)
@click.option("--strict", is_flag=True, help="Also fail on a fallback or an inconclusive check.")
@click.option("--timeout", type=float, default=Options.timeout, show_default=_TIMEOUTS, help="Seconds for one case.")
@click.option("--sample", default=Options.sample, metavar="SHARE", help="Judge only this share of each big tensor.")
@click.option("--in-process", is_flag=True, help="Run kernels in this process, for pdb, gdb and compute-sanitizer.")
@click.option(
    "-n", "--workers", type=click.IntRange(0), default=0, metavar="WORKERS", help="Run in this many processes."
)
@click.option("--shard", default=Options.shard, metavar="K/N", help="Run only the Kth of N parts, for `refops merge`.")
@click.option("--out", type=Path, default="reports", show_default=True, metavar="DIR", help="Where the report goes.")
def run(workers: int, out: Path, **selection: Any) -> None:
    """Check backends against CASES: YAML files or folders, by default the built-in ones.

    Options that select may be repeated. Exits with 0 if nothing failed, 1 if something did, and 2 if the run could not
    be made as asked or a backend checked nothing.
    """
    if kernels := next((name for name in selection["cases"] if name.lower().endswith(".py")), None):
        raise UsageError(f"{kernels} is no case file; to check its kernels, write {shell_line(['-b', kernels])}")
    if click.get_current_context().get_parameter_source("timeout") is click.core.ParameterSource.DEFAULT:
        del selection["timeout"]
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    options = Options(**selection)
    with starting_up(options):
        from conformance.cli.running import run_cases
    report = run_cases(options, workers, out, click.get_current_context().meta[_TYPED])
    _summarize(report, out)
    sys.exit(report.exit_status)


@main.command()
@click.argument("problem")
@click.argument("candidate")
@click.option(
    "--set",
    "assignments",
    multiple=True,
    metavar="NAME=N",
    help="Replace a module-level number, as in dim=1000. With dim=1000,4097, check each.",
)
@click.option("--dtype", metavar="NAME", help="Convert the float inputs and parameters to this dtype.")
@click.option("--device", default="cpu", show_default=True, help="The torch device.")
@click.option("--precision", multiple=True, metavar="LEVEL", help="A precision level of the candidate, such as tf32.")
@click.option(
    "--exclude",
    multiple=True,
    metavar="NAME",
    help="Leave out a variation of the data, such as nan, or backward, writes or buffers.",
)
@click.option("--mutates", multiple=True, metavar="NAME", help="An input that the candidate may overwrite.")
@click.option("--seed", default=0, show_default=True, help="The seed of the models and their data.")
@click.option(
    "--timeout", default=float(CANDIDATE_TIMEOUT), show_default=True, help="Seconds to build it, and for each call."
)
@click.option("--inputs", type=Path, metavar="FILE", help="Check only the inputs that a failure saved.")
@click.option("--in-process", is_flag=True, help="Run it in this process, for pdb, gdb and compute-sanitizer.")
@click.option("--out", type=Path, default="reports", show_default=True, metavar="DIR", help="Where the report goes.")
def check(
    precision: tuple[str, ...], exclude: tuple[str, ...], mutates: tuple[str, ...], seed: int, out: Path, **request: Any
) -> None:
    """Check the ModelNew of CANDIDATE against the Model of PROBLEM, a file in KernelBench's format.

    Exits with 0 if nothing failed, 1 if something did, and 2 if the check could not be made or decided nothing.
    """
    from conformance.candidates.examination import Settings
    from conformance.candidates.files import Request, check_files

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    settings = Settings(precision or Settings.precision, exclude, mutates, seed)
    report = check_files(Request(settings=settings, **request), click.get_current_context().meta[_TYPED], out)
    _summarize(report, out)
    sys.exit(report.exit_status)


@main.command()
@click.argument("script", type=Path)
@click.argument("arguments", nargs=-1, metavar="[-- ARGUMENTS]")
@click.option("--only", multiple=True, metavar="PATH", help="Judge only this module; * is a wildcard.")
@click.option("--precision", multiple=True, metavar="LEVEL", help="A precision level of the kernels, such as tf32.")
@click.option(
    "--repeats",
    type=click.IntRange(0),
    default=REPEATS,
    show_default=True,
    help="Calls to judge at each site; 0 is all.",
)
@click.option(
    "--import", "imports", multiple=True, metavar="MODULE", help="A module or .py file that registers kernels."
)
@click.option(
    "--out", type=Path, show_default="reports, or rerun inside it", metavar="DIR", help="Where the report goes."
)
def audit(
    script: Path,
    arguments: tuple[str, ...],
    only: tuple[str, ...],
    precision: tuple[str, ...],
    repeats: int,
    imports: tuple[str, ...],
    out: Path | None,
) -> None:
    """Run SCRIPT with ARGUMENTS, and judge each aten call that it makes. Or rerun the .npz file of a failing call.

    Exits with 0 if nothing failed, 1 if something did or the script did not finish, and 2 if no call of the model, or
    none under an --only pattern, was judged, or a saved failure did not reproduce.
    """
    from conformance.pytorch.version import require_torch

    require_torch("refops audit")
    from conformance.auditing import saved_calls, scripts, session

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    command = click.get_current_context().meta[_TYPED]
    out = out or (saved_calls.rerun_folder(script.resolve()) if script.suffix == ".npz" else Path("reports"))
    settings = session.Settings(out, only, precision or ("fused",), repeats or None, command, imports)
    if script.suffix != ".npz":
        report = scripts.audit_script(script, arguments, settings)
    elif arguments or only:
        raise UsageError(f"{script} holds one call, so it takes no arguments and no --only")
    else:
        report = scripts.audit_saved_call(script, settings)
    _summarize(report, out)
    sys.exit(report.exit_status)


@main.command()
@click.argument("old", type=Path)
@click.argument("new", type=Path)
def diff(old: Path, new: Path) -> None:
    """Show what changed between two reports, each a folder or a report.json.

    Exits with 1 on a new failure or on lost coverage, and with 2 if a report cannot be read.
    """
    from conformance.reporting.diff import compare, diff_lines, regressed
    from conformance.results.reading import read_report

    before, after = read_report(old), read_report(new)
    changes = compare(before, after)
    click.echo("\n".join(diff_lines(before, after, changes)))
    sys.exit(int(regressed(changes)))


@main.command()
@click.argument("source", metavar="REPORT", type=Path)
@click.option("--out", type=Path, default="known-issues.yaml", show_default=True, metavar="FILE", help="A new file.")
def known(source: Path, out: Path) -> None:
    """Start a known-issues file that lists the failures of REPORT, a folder or a report.json."""
    from conformance.reporting.known_issues import starter_notes, write_starter
    from conformance.results.reading import read_report

    report = read_report(source)
    click.echo("\n".join(starter_notes(report, out, write_starter(report, out))))


@main.command("merge")
@click.argument("folders", nargs=-1, required=True, type=Path, metavar="DIR...")
@click.option("--out", type=Path, default="reports", show_default=True, metavar="DIR", help="Where the report goes.")
def merge_reports(folders: tuple[Path, ...], out: Path) -> None:
    """Make one report of a run's shards, or of runs on machines with different devices.

    Exits as one run would have, and with 1 if a shard is missing, unfinished, narrowed or of another adapter file.
    """
    from conformance.checks.backends import raise_mistakes
    from conformance.engine.merged import write_merged
    from conformance.reporting.provenance import leftover_signs

    report = write_merged(folders, out)
    raise_mistakes(report.results)
    for sign in leftover_signs(report):
        click.echo(printable(f"warning: a report may be left over: {sign}"))
    _summarize(report, out)
    sys.exit(report.exit_status)


@main.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path), metavar="DIR")
def render(folder: Path) -> None:
    """Write DIR's report again. After a run was killed or could not write it, it holds all that had finished."""
    from conformance.reporting.files import write_report
    from conformance.results.reading import read_report

    report = read_report(folder)
    write_report(report, folder)
    _summarize(report, folder)


@main.command("explain")
@click.argument("op", type=_OpName())
def explain_op(op: str) -> None:
    """Show an op's signature, conventions and formula, and how it is judged. Without OP, list the ops."""
    from conformance.explain import explain

    click.echo(explain(op))


@main.command()
def backends() -> None:
    """List what is available and, for the rest, why not and how to get it."""
    from conformance.adapters.catalog import survey_adapters, survey_devices

    for backend in [*survey_devices(), *survey_adapters()]:
        versions = ", ".join(f"{name} {version}" for name, version in (backend.versions or {}).items())
        click.echo(
            f"{backend.name:<12} " + (f"unavailable: {backend.reason}" if backend.reason else f"available: {versions}")
        )


@main.command()
@click.argument("kind", type=click.Choice(PROVISIONED))
def setup(kind: str) -> None:
    """Install what a kind of device needs into your cache folder. Safe to interrupt and to repeat."""
    from conformance.adapters.catalog import provision

    provision(kind, lambda message: click.echo(message, err=True))
    click.echo(f"{kind} is ready")


def _summarize(report: "Report", folder: Path) -> None:
    from conformance.reporting.terminal import make_console, print_summary, where_written

    print_summary(report, make_console())
    click.echo(where_written(folder))
