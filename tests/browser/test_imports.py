"""The client's modules import each other in one direction only."""

import re
from graphlib import CycleError, TopologicalSorter

import pytest

from zootable.web.files import FOLDER

COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
IMPORT = re.compile(r"""\b(?:from |import |import\(\s*)["`](\.[^"`]+)["`]""")


def imports(module):
    """Static and dynamic ones. A path with `${…}` in it counts as every file that it could name."""
    for path in IMPORT.findall(COMMENT.sub("", module.read_text())):
        found = list(module.parent.glob(re.sub(r"\$\{.*?\}", "*", path)))
        assert found, f"{module} imports {path}, which is not there"
        yield from (one.resolve() for one in found)


def check(folder):
    TopologicalSorter({one: set(imports(one)) for one in folder.rglob("*.js")}).prepare()


def test_the_client_has_no_import_circle():
    check(FOLDER)


@pytest.mark.parametrize(
    "back", ['import { a } from "./a.js";', 'await import("./a.js");', "import(`./${name}a.js`);"]
)
def test_a_circle_would_be_noticed(tmp_path, back):
    (tmp_path / "a.js").write_text('export { b } from "./b.js";')
    (tmp_path / "b.js").write_text(back)
    with pytest.raises(CycleError):
        check(tmp_path)
