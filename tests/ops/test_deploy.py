"""What can be shown of the container files without a Docker engine."""

import json
import os
import plistlib
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from loadtest.faults.stores import CLUSTER_SETTINGS, StoreServer
from tests.rig.server import wait_until
from zootable.cli.serve import serve
from zootable.store.connect import connect

ROOT = Path(__file__).parents[2]
DOCKERFILE = (ROOT / "Dockerfile").read_text()
VARIABLES = {option.envvar for option in serve.params}
VARIANTS = {
    "home": ["docker-compose.yml"],
    "proxy": ["deploy/proxy.yml"],
    "cluster": ["deploy/proxy.yml", "deploy/cluster.yml"],
}


def services(variant):
    if not shutil.which("docker-compose"):
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("No docker-compose.")
    files = [word for name in VARIANTS[variant] for word in ("-f", name)]
    command = ["docker-compose", *files, "config", "--format", "json"]
    env = os.environ | {"ZOOTABLE_PUBLIC_URL": "https://example.org/games/"}
    return json.loads(subprocess.check_output(command, cwd=ROOT, env=env))["services"]


def named(prefix, among):
    return [service for name, service in among.items() if name.startswith(prefix)]


def address(service):
    return service["networks"]["default"]["ipv4_address"]


def settings(store):
    _, *flags = store["command"]
    return dict(zip((flag.removeprefix("--") for flag in flags[::2]), flags[1::2], strict=True))


@pytest.mark.parametrize("variant", VARIANTS)
def test_nodes_get_real_settings_and_stores_a_volume_each_and_no_port(variant):
    found = services(variant)
    nodes = [service for service in found.values() if "build" in service]
    assert nodes
    assert all(node["environment"].keys() <= VARIABLES for node in nodes)
    stores = named("store", found)
    volumes = {v["source"] for s in stores for v in s["volumes"] if v["target"] == "/data"}
    assert len(volumes) == len(stores) > 0
    assert not any("ports" in store for store in stores)


async def test_the_default_store_is_durable(tmp_path):
    careless = {"appendonly": "no", "appendfsync": "no", "maxmemory-policy": "allkeys-lru"}
    with StoreServer(tmp_path, careless | settings(services("home")["store"])) as server:
        async with connect(server.url) as store:
            assert await store.risks() == []


def test_nginx_knows_the_nodes_and_they_trust_it_alone():
    found = services("proxy")
    upstream = re.findall(r"server ([\d.]+):8000", (ROOT / "deploy/nginx.conf").read_text())
    assert upstream == [address(node) for node in named("node", found)]
    for node in named("node", found):
        assert node["environment"]["ZOOTABLE_TRUSTED_PROXY"] == address(found["proxy"])


def test_the_cluster_is_the_one_that_the_fault_run_breaks():
    found = services("cluster")
    stores = named("store", found)
    joined = re.findall(r"([\d.]+):6379", found["form-cluster"]["command"][-1])
    assert joined == [address(store) for store in stores]
    assert len(stores) == 6
    wanted = CLUSTER_SETTINGS | settings(services("home")["store"])
    assert all(wanted.items() <= settings(store).items() for store in stores)
    assert all(n["environment"]["ZOOTABLE_WAIT_REPLICAS"] == "1" for n in named("node", found))


def test_the_image_is_not_root_and_sets_only_real_settings():
    assert re.search(r"^USER [1-9]", DOCKERFILE.rpartition("FROM ")[2], re.MULTILINE)
    assert set(re.findall(r"ZOOTABLE_\w+", DOCKERFILE)) <= VARIABLES


def test_the_images_health_check_follows_the_store(store, nodes):
    _, *check = json.loads(re.search(r"HEALTHCHECK .*\n +CMD (.*)", DOCKERFILE)[1])
    env = os.environ | {"ZOOTABLE_PORT": str(nodes[0].port)}

    def exit_code():
        return subprocess.run([sys.executable, *check], env=env, check=False).returncode

    wait_until(lambda: exit_code() == 0)
    store.ask("CONFIG", "SET", "maxmemory", 1)
    try:
        assert exit_code() == 1
    finally:
        store.ask("CONFIG", "SET", "maxmemory", 0)


def test_the_systemd_unit_is_valid_and_sets_only_real_settings(tmp_path):
    unit = (ROOT / "deploy/zootable.service").read_text()
    assert set(re.findall(r"ZOOTABLE_\w+", unit)) <= VARIABLES
    if not shutil.which("systemd-analyze"):
        pytest.skip("No systemd.")
    (tmp_path / "zootable.service").write_text(unit.replace("%h/zootable", str(ROOT)))
    command = ["systemd-analyze", "verify", tmp_path / "zootable.service"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (done.returncode, "zootable" in done.stderr) == (0, False), done.stderr


def test_the_launchd_file_runs_the_server_from_a_home_with_spaces(tmp_path):
    job = plistlib.loads((ROOT / "deploy/zootable.plist").read_bytes())
    assert job["EnvironmentVariables"].keys() - {"PATH"} <= VARIABLES
    home = tmp_path / "Grandpa Lin"
    (home / "Library/Logs").mkdir(parents=True)
    (home / "zootable/scripts").mkdir(parents=True)
    (home / "zootable/scripts/serve").write_text("#!/bin/sh\nenv\n")
    (home / "zootable/scripts/serve").chmod(0o755)
    env = job["EnvironmentVariables"] | {"HOME": str(home)}
    subprocess.run(job["ProgramArguments"], env=env, check=True)
    assert "ZOOTABLE_HOST=0.0.0.0" in (home / "Library/Logs/zootable.log").read_text()


def test_scripts_are_checked_out_with_unix_line_ends_on_windows_too(tmp_path):
    if not (ROOT / ".git").exists():
        pytest.skip("Not a clone.")
    files = ["scripts/serve", "scripts/install", "scripts/find-uv", "Dockerfile"]
    git = ["git", "-C", ROOT, "-c", "core.autocrlf=true"]
    subprocess.run([*git, "checkout-index", f"--prefix={tmp_path}/", *files], check=True)
    assert not [name for name in files if b"\r" in (tmp_path / name).read_bytes()]
