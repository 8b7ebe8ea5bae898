"""Both languages have words for everything that the server or the client can say."""

import json
import re
import subprocess
from pathlib import Path
from typing import get_args

import pytest
from deno import find_deno_bin

import zootable
from zootable.bots.interface import ANY_MOVE, ONLY_MOVE
from zootable.bundles.registry import GAMES, bundle_of, find_bundle
from zootable.web.files import FOLDER
from zootable_protocol.events import TABLE_EVENTS
from zootable_protocol.refusals import Code
from zootable_protocol.terms import COLOURS, LEVELS, Emote
from zootable_protocol.views import UndoBarrier

SHELL = "the client"
HAN = re.compile("[一-鿿]")


@pytest.fixture(scope="module")
def catalogues():
    """Each catalogue's English and Chinese."""
    files = {SHELL: [f"words/{f.name[:-5]}" for f in (FOLDER / "words").glob("*en.js")]}
    files |= {game: [f"games/{game}/words.", f"games/{game}/coach."] for game in GAMES}
    script = f"""const read = async (path) => (await import("{FOLDER.as_uri()}/" + path)).default;
      const all = {{}};
      const merged = async (paths, end) =>
        Object.assign({{}}, ...await Promise.all(paths.map((path) => read(path + end))));
      for (const [name, paths] of Object.entries({json.dumps(files)}))
        all[name] = [await merged(paths, "en.js"), await merged(paths, "zh.js")];
      console.log(JSON.stringify(all));"""
    command = [find_deno_bin(), "eval", "--no-config", script]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


def placeholders(text):
    return set(re.findall(r"\{(\w+)\}", text))


def events(types):
    return {f"event.{kind.__struct_config__.tag}" for kind in types}


def sources(name):
    scripts = set(FOLDER.rglob("*.js"))
    in_games = set((FOLDER / "games").rglob("*.js"))
    return scripts - in_games if name == SHELL else (FOLDER / "games" / name).rglob("*.js")


@pytest.mark.parametrize("name", [SHELL, *GAMES])
def test_the_languages_match(catalogues, name):
    english, chinese = catalogues[name]
    assert english.keys() == chinese.keys()
    for key, text in english.items():
        # Chinese needs no plural, so it may leave out a value that only chooses one.
        assert (
            placeholders(text) <= placeholders(chinese[key]) <= set(re.findall(r"\{(\w+)", text))
        ), key
        prose = re.search("[A-Za-z]{3}", re.sub(r"\{.*?\}", "", chinese[key]))
        assert HAN.search(chinese[key]) or not prose or key == "ui.language.en", key


@pytest.mark.parametrize("name", [SHELL, *GAMES])
def test_every_key_in_the_source_has_words(catalogues, name):
    known = catalogues[SHELL][0] | catalogues[name][0]
    text = "".join(path.read_text() for path in sources(name))
    used = set(re.findall(r'\b(?:t|tip)\(\s*"([\w.]+)"', text))
    assert used and not used - known.keys()


def test_the_client_has_words_for_the_protocol(catalogues):
    server = "".join(path.read_text() for path in Path(zootable.__file__).parent.rglob("*.py"))
    causes = set(re.findall(r'BadRecord\(\s*"(\w+)"', server))
    assert "cut_off" in causes
    needed = events(TABLE_EVENTS)
    for prefix, values in {
        "refusal": Code,
        "cause": causes,
        "colour": COLOURS,
        "level": LEVELS,
        "emote": get_args(Emote),
        "table.no_undo": get_args(UndoBarrier),
        "hint": (ONLY_MOVE, ANY_MOVE),
    }.items():
        needed |= {f"{prefix}.{value}" for value in values}
    assert not needed - catalogues[SHELL][0].keys()


@pytest.mark.parametrize("game", GAMES)
def test_a_game_has_words_for_its_events_hints_options_and_helpers(catalogues, game):
    rules, words = GAMES[game], catalogues[SHELL][0] | catalogues[game][0]
    needed = {f"hint.{reason}" for reason in find_bundle(game).policy.reasons}
    needed |= {f"helper.{helper}" for helper in rules.helpers}
    for name, option in rules.options.items():
        needed.add(f"option.{name}")
        needed |= {f"option.{name}.{one}" for one in option.choices if isinstance(one, str)}
    assert not needed - words.keys()
    told = {".".join(key.split(".")[:2]) for key in words}
    assert not events(bundle_of(rules).wire.events) - told


@pytest.mark.parametrize("game", GAMES)
def test_a_game_has_words_for_its_awards_counts_and_reasons(catalogues, game):
    bundle = find_bundle(game)
    needed = {f"award.{name}{end}" for name in bundle.counting.awards for end in ("", ".deed")}
    needed |= {f"trained.{name}" for name in bundle.counting.trained}
    needed |= {f"why.{name}" for name in bundle.reviewer.reasons}
    assert not needed - catalogues[game][0].keys()
