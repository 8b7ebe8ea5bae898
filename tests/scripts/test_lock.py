import re
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())
NEEDS = {
    "serve": PROJECT["project"]["dependencies"],
    "dev": PROJECT["project"]["dependencies"] + PROJECT["dependency-groups"]["dev"],
}


def pins(lock):
    text = (ROOT / "requirements" / f"{lock}.txt").read_text()
    assert "://" not in text, "a lock must work with any mirror"
    return set(re.findall(r"^([\w.-]+)==(\S+)", text, re.MULTILINE))


@pytest.mark.parametrize("lock", NEEDS)
def test_the_lock_meets_the_projects_needs(lock):
    for need in map(Requirement, NEEDS[lock]):
        pinned = [version for name, version in pins(lock) if name == canonicalize_name(need.name)]
        assert any(version in need.specifier for version in pinned), f"run scripts/lock for {need}"


def test_the_tests_run_on_what_is_served():
    assert pins("serve") <= pins("dev")
