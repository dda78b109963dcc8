"""A script that installs conda-forge's Python 3.7 and pip: `install_python.py PREFIX DOWNLOADS`.

It is a process of its own because py-rattler's threads go on writing after an interrupt.
"""

import asyncio
import sys
from pathlib import Path

import rattler


async def install(prefix: Path, downloads: Path) -> None:
    records = await rattler.solve(
        ["conda-forge"],
        ["python=3.7", "pip"],
        gateway=rattler.Gateway(cache_dir=downloads / "index"),
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    await rattler.install(records, prefix, cache_dir=downloads / "packages", show_progress=False)


if __name__ == "__main__":
    try:
        asyncio.run(install(*map(Path, sys.argv[1:])))
    except Exception as error:
        sys.exit(str(error))
