import sys

import pytest

from zootable.store.binary import EmbeddedStoreError, find_server


def program(folder, name, version):
    path = folder / name
    path.write_text(f"#!/bin/sh\necho 'Redis server v={version} sha=00000000:0 bits=64'\n")
    path.chmod(0o755)
    return path


def test_a_server_on_the_path_is_used(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    wanted = program(tmp_path, "redis-server", "7.0.15")
    assert find_server() == wanted


def test_a_server_that_is_too_old_is_passed_over(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    program(tmp_path, "valkey-server", "6.2.14")
    wanted = program(tmp_path, "redis-server", "10.0.0")
    assert find_server() == wanted


def test_a_cache_that_cannot_be_written_points_to_other_ways(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "file"))
    with pytest.raises(EmbeddedStoreError, match=r"Could not install.*--redis"):
        find_server()


def test_windows_is_pointed_to_what_works(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    with pytest.raises(EmbeddedStoreError, match=r"WSL2.*Docker.*--redis"):
        find_server()


@pytest.mark.parametrize("installer_exits_with", [0, 1])
def test_a_server_that_will_not_run_is_quoted(tmp_path, monkeypatch, installer_exits_with):
    broken = tmp_path / "zootable/valkey/bin/valkey-server"
    broken.parent.mkdir(parents=True)
    broken.write_text("#!/bin/sh\necho '<jemalloc>: Unsupported system page size' >&2\nexit 1\n")
    installer = tmp_path / "python"
    installer.write_text(f"#!/bin/sh\nexit {installer_exits_with}\n")
    for script in (broken, installer):
        script.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: tmp_path / "zootable")
    monkeypatch.setattr(sys, "executable", str(installer))
    with pytest.raises(EmbeddedStoreError, match=r"system page size.*apt install") as caught:
        find_server()
    assert "internet" not in str(caught.value)
