import hashlib
import json

from tests.cli.command import mistake, output, run


def test_a_good_record_shows_its_seed_hash(record, save):
    seed_hash = hashlib.sha256(bytes.fromhex(record["entries"][0]["seed"])).hexdigest()
    told = output("verify", save(record), save(record, "notepad.json", "utf-16"))
    assert told.count(": OK (safari") == told.count(f"seed hash: {seed_hash}") == 2


def test_a_changed_roll_is_the_first_bad_entry(record, save):
    seq, entry = next(
        (n, e) for n, e in enumerate(record["entries"], 1) if e.get("action") == ["roll"]
    )
    entry["chance"][0] = (entry["chance"][0] + 1) % 6
    line = mistake("verify", save(record))
    assert f"entry {seq}:" in line
    assert "seed" in line


def test_one_bad_file_fails_the_run_and_the_rest_are_still_checked(record, save, tmp_path):
    done = run("verify", tmp_path / "missing.json", tmp_path, save(record))
    assert done.returncode == 1
    assert "missing.json: No such file" in done.stderr
    assert "Is a directory" in done.stderr
    assert "match.json: OK" in done.stdout


def test_a_record_without_its_end_says_so(record, save):
    del record["entries"][-1]
    assert "before the match is finished" in output("verify", save(record))


def test_a_record_can_be_piped_in(record):
    assert ": OK" in output("verify", "-", input=json.dumps(record))


def test_an_endless_file_is_refused():
    assert "too large" in mistake("verify", "/dev/zero")


def test_a_files_text_cannot_command_the_terminal(record, save):
    record["entries"][3]["\x1b[2J"] = record["entries"][3]["type"] = "\x1b[2J"
    line = mistake("verify", save(record, "\x1b[31m\n.json"))
    assert "\x1b" not in line
    assert "\\x1b[31m" in line
