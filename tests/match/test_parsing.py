import codecs
import json

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from zootable.match.parsing import MAX_DEPTH, read_record
from zootable.match.verify import MAX_RECORD_BYTES, BadRecord, verify
from zootable.simulation.playing import Plan, play

NAME = '小美 🐼 [{"\\'


@pytest.fixture(scope="module")
def text():
    _, record = play(Plan("safari", ("random", "random"), {}, seed=1), 0)
    plain = msgspec.to_builtins(record)
    plain["entries"][0]["seats"][0]["name"] = NAME
    plain["entries"] = plain["entries"][:12]
    return json.dumps(plain, ensure_ascii=False)


def pretty(text, **style):
    return json.dumps(json.loads(text), ensure_ascii=False, **{"indent": 2, **style})


def refusal(data):
    with pytest.raises(BadRecord) as caught:
        read_record(data)
    return caught.value


def edited(text, change):
    plain = json.loads(text)
    change(plain)
    return json.dumps(plain).encode()


SAVED = {
    "with a BOM": lambda t: t.encode("utf-8-sig"),
    "with two BOMs": lambda t: codecs.BOM_UTF8 + t.encode("utf-8-sig"),
    "with CRLF": lambda t: (pretty(t) + "\n").replace("\n", "\r\n").encode(),
    "with tabs": lambda t: pretty(t, indent="\t").encode(),
    "with no-break spaces": lambda t: pretty(t, indent="\u00a0 ").encode(),
    "with sorted keys": lambda t: pretty(t, sort_keys=True).encode(),
    "with escapes": lambda t: json.dumps(json.loads(t)).encode(),
    "with blank lines and Ctrl-Z": lambda t: f"\n\n{t}\r\n\x1a".encode(),
    "in a code fence": lambda t: f"```json\n{t}\n```\n".encode(),
    "with unknown fields": lambda t: edited(t, lambda r: r.update(note={"by": ["me"]})),
    "as UTF-16 LE": lambda t: t.encode("utf-16-le"),
    "as UTF-16 BE": lambda t: t.encode("utf-16-be"),
    "as UTF-16 LE with a BOM": lambda t: codecs.BOM_UTF16_LE + t.encode("utf-16-le"),
    "as UTF-16 BE with a BOM": lambda t: codecs.BOM_UTF16_BE + t.encode("utf-16-be"),
    "as UTF-16 after a blank line": lambda t: f"\r\n{pretty(t)}".encode("utf-16-le"),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_record_opens_the_same_when_saved(text, way):
    record = read_record(SAVED[way](text))
    assert record == read_record(text.encode())
    assert verify(record).table.seats[0].name == NAME


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_cut_at_any_byte_is_cut_off(text, encoding):
    data = json.dumps(json.loads(text), ensure_ascii=False).encode(encoding)
    causes = {refusal(data[:length]).cause for length in range(2, len(data))}
    assert causes == {"cut_off"}


def test_a_cut_names_the_entry_it_falls_in(text):
    fifth = json.dumps(json.loads(text)["entries"][4])
    error = refusal(text[: text.index(fifth) + 20].encode())
    assert (error.cause, error.entry) == ("cut_off", 5)


def test_damaged_json_names_its_line_and_entry(text):
    lines = pretty(text).split("\n")
    number = next(n for n, line in enumerate(lines) if '"start"' in line)
    lines[number] = lines[number].replace('"start"', "“start”")
    error = refusal("\n".join(lines).encode())
    assert (error.cause, error.entry) == ("altered", 2)
    assert f"line {number + 1}," in error.message


@pytest.mark.parametrize(
    ("change", "cause", "entry", "named"),
    [
        (lambda r: r["entries"][3].update(seat=True), "altered", 4, "seat"),
        (lambda r: r["entries"][3].update(seat=-1), "altered", 4, "seat"),
        (lambda r: r["entries"][3].pop("at"), "altered", 4, "at"),
        (lambda r: r["entries"][0].update(seed="xyz"), "altered", 1, "seed"),
        (lambda r: r["entries"].insert(5, None), "altered", 6, "null"),
        (lambda r: r["entries"][6].update(type="dance"), "newer", 7, "dance"),
        (lambda r: r.pop("rules"), "altered", None, "rules"),
        (lambda r: r.update(format=2, entries={"new": "shape"}), "newer", None, "format 2"),
        (lambda r: r.update(format=True), "altered", None, "format"),
        (lambda r: r.update(format="png"), "foreign", None, "format"),
        (lambda r: r.pop("entries"), "foreign", None, "entries"),
    ],
)
def test_a_wrong_shape_names_its_cause(text, change, cause, entry, named):
    error = refusal(edited(text, change))
    assert (error.cause, error.entry) == (cause, entry)
    assert named in error.message


@pytest.mark.parametrize(
    "data",
    [b"\x89PNG\r\n\x1a\n\0\0", b"<html>", b"[1]", b"{}", b'{"name": "x"}', b"{\\rtf1\\ansi}"],
)
def test_another_kind_of_file_is_foreign(data):
    assert refusal(data).cause == "foreign"


def test_a_legacy_encoding_is_not_guessed_at(text):
    assert refusal(text.encode("big5", errors="ignore")).cause == "encoding"


def test_the_size_limit_is_exact(text):
    full = text.encode().ljust(MAX_RECORD_BYTES)
    assert read_record(full).game == "safari"
    assert refusal(full + b" ").cause == "oversized"


def test_countless_entries_are_refused_unparsed():
    assert refusal(b'{"format":1,"entries":[' + b"{}," * 10**6 + b"{}]}").cause == "oversized"


@pytest.mark.parametrize("depth", [MAX_DEPTH, 10**6])
def test_deep_nesting_is_refused(text, depth):
    assert refusal(f'{text[:-1]},"x":{"[" * depth}{"]" * depth}}}'.encode()).cause == "too_deep"


@pytest.mark.parametrize("name", ['"\\ud83d"', "NaN", "9" * 5000])
def test_what_only_pythons_parser_takes_is_refused_in_words(text, name):
    error = refusal(text.replace(json.dumps(NAME, ensure_ascii=False), name).encode())
    assert error.cause == "altered"
    assert error.message.encode()


def test_a_message_does_not_repeat_a_long_value(text):
    error = refusal(edited(text, lambda r: r["entries"][3].update(by="x" * 10**5)))
    assert len(error.message) < 200


@settings(derandomize=True, max_examples=300, deadline=None)
@given(where=st.floats(0, 1), dropped=st.integers(0, 30), inserted=st.binary(max_size=6))
def test_any_damage_is_read_or_refused_in_words(text, where, dropped, inserted):
    data = text.encode()
    at = int(where * len(data))
    try:
        match = verify(read_record(data[:at] + inserted + data[at + dropped :]))
    except BadRecord as error:
        assert error.message.encode()
    else:
        assert match.rules.id == "safari"
