"""Grouping the client's modules, and naming its builds."""

import json
import os
import subprocess
from graphlib import CycleError

import pytest
from deno import find_deno_bin

from zootable.web.builds import current_build
from zootable.web.files import FOLDER
from zootable.web.packs import Packs, without_comments

SOURCES = {
    "main.js": 'import "./kit/dom.js";\nimport("./club/club.js");',
    "kit/dom.js": "export const h = 1;",
    "club/club.js": 'import {\n  h,\n} from "../kit/dom.js";\nexport { a } from "./list.js";\n'
    'new URL("club.css", import.meta.url);\nimport("./sheet.js");\nimport(`./${zh}.js`);',
    "club/club.css": "/* why */ a {}",
    "club/list.js": "/** @import { A } from './absent.js' */\nexport const a = 1;",
    "club/sheet.js": 'import { a } from "./list.js";',
}

SAME_TOKENS = """import { parse } from "npm:acorn@8.15.0";
const tokens = (source) => {
  const onToken = [];
  parse(source, { ecmaVersion: "latest", sourceType: "module", locations: true, onToken });
  return JSON.stringify(onToken.map(({ type, value, loc }) => [type.label, value, loc.start.line]));
};
const pairs = Object.entries(await new Response(Deno.stdin.readable).json());
console.log(JSON.stringify(pairs.filter(([, [a, b]]) => tokens(a) !== tokens(b)).map(([p]) => p)));
"""


def test_a_pack_holds_what_its_module_needs_and_the_page_cannot_have_yet():
    def paths(entry):
        return set(json.loads(Packs(SOURCES).pack(entry)))

    assert paths("main.js") == {"main.js", "kit/dom.js"}
    assert paths("club/club.js") == {"club/club.js", "club/list.js", "club/club.css"}
    assert paths("club/sheet.js") == {"club/sheet.js"}


def test_every_address_in_a_module_is_made_to_work_from_a_blob():
    assert Packs(SOURCES).sources["club/club.js"] == (
        'import {\n  h,\n} from "pack:kit/dom.js";\nexport { a } from "pack:club/list.js";\n'
        'new URL("pack:club/club.css");\nimportFrom("club/club.js")("./sheet.js");\n'
        'importFrom("club/club.js")(`./${zh}.js`);'
    )


def test_a_circle_of_imports_is_named():
    with pytest.raises(CycleError, match=r"kit/dom\.js"):
        Packs(SOURCES | {"kit/dom.js": 'import "../main.js";'})


def test_removing_comments_moves_and_changes_no_token_of_the_client():
    sources = {str(path): path.read_text() for path in FOLDER.rglob("*.js")}
    sources["would break.js"] = 'const glob = "a/**/b/*/c";'
    pairs = {path: [source, without_comments(path, source)] for path, source in sources.items()}
    command = [find_deno_bin(), "eval", "--no-config", SAME_TOKENS]
    changed = subprocess.run(command, input=json.dumps(pairs).encode(), stdout=subprocess.PIPE)
    assert json.loads(changed.stdout) == ["would break.js"]


def test_a_build_is_named_by_what_is_sent_and_follows_an_edit(tmp_path):
    files = {"index.html": "{{build}}", "manifest.webmanifest": "", "loader.js": "", "main.js": "1"}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    first = current_build(tmp_path)
    assert first.page == first.id

    os.utime(tmp_path / "main.js", (0, 0))
    (tmp_path / "main_test.js").write_text("2")
    (tmp_path / ".#main.js").symlink_to("an editor's lock")
    assert current_build(tmp_path).id == first.id

    (tmp_path / "main.js").write_bytes("\ufeff2\r\n".encode())
    second = current_build(tmp_path)
    assert second.id != first.id
    assert json.loads(second.packs.pack("main.js"))["main.js"] == "2\n"


def test_only_addresses_of_the_present_build_never_expire(http):
    build = http.get("/api/server").json()["build"]

    def caching(path):
        response = http.get(path)
        return response.status_code, response.headers["cache-control"]

    for_ever = 200, "max-age=31536000, immutable"
    assert f"packs/{build}/" in http.get("/").text
    assert caching(f"/packs/{build}/main.js.json") == for_ever
    for icon in http.get(f"/manifest.webmanifest?build={build}").json()["icons"]:
        assert caching(f"/{icon['src']}") == for_ever
    for checked in ("/", "/service-worker.js", "/main.js", "/icons/icon.svg?build=other"):
        assert caching(checked) == (200, "no-cache")
    for absent in ("other/main.js", f"{build}/absent.js", f"{build}/net/patch_test.js"):
        assert caching(f"/packs/{absent}.json") == (404, "no-store")
