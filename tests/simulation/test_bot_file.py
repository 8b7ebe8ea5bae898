import os
from pathlib import Path
from random import Random

import pytest

from zootable.offline import Match
from zootable.simulation.bot_file import BotError, BotFile, seat_name

CHOOSE = "def choose(sight, luck):\n    "


def move_of(tmp_path, source):
    (tmp_path / "bot.py").write_text(source)
    return BotFile(str(tmp_path / "bot.py")).choose(Match.start("safari", 2).sight(0), Random(0))


@pytest.mark.parametrize(
    "source",
    [
        CHOOSE + "return sight.legal.pop(0)",
        CHOOSE + "return ('park', False)",
        CHOOSE + "return ['park', 0.0]\nif __name__ == '__main__':\n    raise SystemExit",
        "from __future__ import annotations\nfrom dataclasses import dataclass\n"
        "@dataclass\nclass Node:\n    move: list\n" + CHOOSE + "return Node(sight.legal[0]).move",
    ],
)
def test_the_move_is_the_rules_own_however_it_was_spelled(tmp_path, source):
    assert repr(move_of(tmp_path, source)) == "('park', 0)"


def test_a_bot_imports_the_module_beside_it_and_prints_to_standard_error(tmp_path, capsys):
    (tmp_path / "beside_the_bot.py").write_text("FIRST = 0")
    source = (
        "from beside_the_bot import FIRST\n" + CHOOSE + "print('hm'); return sight.legal[FIRST]"
    )
    assert move_of(tmp_path, source) == ("park", 0)
    assert capsys.readouterr() == ("", "hm\n")


@pytest.mark.parametrize(
    ("helper", "source"),
    [
        ("helpers.py", "import helpers\n" + CHOOSE),
        ("helpers.py", CHOOSE + "import helpers; "),
        ("kit/helpers.py", "from kit import helpers\n" + CHOOSE),
        (
            "lib/helpers.py",
            "import os, sys\nos.chdir(os.path.dirname(__file__))\nsys.path.insert(0, 'lib')\n"
            + CHOOSE
            + "import helpers; ",
        ),
    ],
)
def test_two_versions_of_a_bot_each_get_their_own_helpers(tmp_path, monkeypatch, helper, source):
    monkeypatch.chdir(tmp_path)
    for place in (0, 1):
        (file := tmp_path / f"v{place}" / helper).parent.mkdir(parents=True)
        file.write_text(f"PLACE = {place}")
        (tmp_path / f"v{place}/bot.py").write_text(source + "return sight.legal[helpers.PLACE]")
    bots, sight = [BotFile("v0/bot.py"), BotFile("v1/bot.py")], Match.start("takenoko", 2).sight(0)
    assert [list(bot.choose(sight, Random(0))) for bot in bots * 2] == sight.legal[:2] * 2
    assert Path.cwd() == tmp_path


def test_a_bot_may_start_processes_that_run_its_own_functions(tmp_path):
    source = (
        "import multiprocessing\ndef first(moves): return moves[0]\n"
        + CHOOSE
        + "with multiprocessing.get_context('spawn').Pool(1) as pool:\n"
        "        return pool.apply_async(first, [sight.legal]).get(60)"
    )
    assert move_of(tmp_path, source) == ("park", 0)


def test_a_bot_may_be_named_after_a_module_that_it_imports(tmp_path):
    (file := tmp_path / "random.py").write_text("from random import Random\n" + CHOOSE + "pass")
    with pytest.raises(BotError, match="chose None"):
        BotFile(str(file)).choose(Match.start("safari", 2).sight(0), Random(0))


def test_a_fault_in_a_helper_is_told_by_the_helpers_line(tmp_path):
    (tmp_path / "helpers.py").write_text("def pick():\n\n    return {}['move']")
    with pytest.raises(BotError, match=r"KeyError: 'move' \(helpers.py, line 3\)"):
        move_of(tmp_path, "import helpers\n" + CHOOSE + "return helpers.pick()")


def test_a_program_that_the_bot_runs_prints_to_standard_error_too(tmp_path, capfd):
    move_of(tmp_path, "import os\n" + CHOOSE + "os.system('echo hm'); return sight.legal[0]")
    os.write(1, b"figures")
    assert capfd.readouterr() == ("figures", "hm\n")


@pytest.mark.parametrize(
    ("source", "told"),
    [
        ("", "has no function choose"),
        ("choose = 3", "has no function choose"),
        ("async " + CHOOSE + "pass", "must define choose with def, not async def"),
        (CHOOSE.encode("utf-16-le").decode(), "is not plain text: save it as UTF-8"),
        ("def choose(:", "did not load: SyntaxError"),
        ("\nimport no_such_module", r"did not load: ModuleNotFoundError.*\(line 2\)"),
        ("def choose(sight): pass", "raised TypeError.*1 positional argument"),
        (CHOOSE + "return sight.public['plots']", r"raised KeyError: 'plots' \(line 2\)"),
        (CHOOSE + "raise SystemExit(0)", "raised SystemExit"),
        (CHOOSE + "return choose(sight, luck)", "raised RecursionError"),
        (CHOOSE + "raise ValueError('x' * 9999)", "raised ValueError: xxx"),
        (CHOOSE + "pass", "chose None, which is illegal"),
        (CHOOSE + "return list(range(9999))", r"chose \[0, 1, "),
        (CHOOSE + "sight.legal.append(['roll']); return ['roll']", r"chose \['roll'\]"),
    ],
)
def test_a_fault_is_told_briefly(tmp_path, source, told):
    with pytest.raises(BotError, match=f"bot.py {told}") as raised:
        move_of(tmp_path, source)
    assert len(str(raised.value)) < len(str(tmp_path)) + 350


@pytest.mark.parametrize(
    ("path", "name"),
    [("a/小熊 貓.py", "小熊 貓 1"), ("x" * 40 + ".py", "x" * 22 + " 1"), ("a\tb.py", "Bot 1")],
)
def test_any_file_gets_a_name_that_a_seat_may_have(path, name):
    assert seat_name(path, " 1") == name
