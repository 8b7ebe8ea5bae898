"""`python -m zootable.store.conda PACKAGE FOLDER` installs a program from conda-forge, rootless."""

import asyncio
import sys

import rattler


async def install(package: str, folder: str) -> None:
    system = rattler.VirtualPackage.detect()
    records = await rattler.solve(["conda-forge"], [package], virtual_packages=system)
    await rattler.install(records, folder, show_progress=False)


if __name__ == "__main__":
    try:
        asyncio.run(install(*sys.argv[1:]))
    except Exception as error:  # The installer's errors share no base class.
        sys.exit(str(error).strip().partition("\n")[0] or type(error).__name__)
