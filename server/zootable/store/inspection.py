"""What a store is asked at the start: whether it could lose a move, and what it lets us do."""

from collections.abc import Iterator

from zootable.store import keys
from zootable.store.pipeline import StoreUnavailable
from zootable.store.router import Address, Router

_OLDEST_REDIS = 7
_KEY = keys.log_key("rights")
_CHANNEL = keys.channel("rights")
_NEEDED = [
    *(f"{name} {_KEY}" for name in ["XLEN", "TTL", "PTTL", "PERSIST", "DEL", "GET"]),
    *(f"{name} {_KEY}" for name in ["HGETALL", "HKEYS", "HVALS", "HLEN"]),
    *(f"{name} {_KEY} 1" for name in ["XSETID", "EXPIRE", "PEXPIRE", "SET", "ZREM"]),
    *(f"{name} {_KEY} 1" for name in ["HGET", "HMGET", "HEXISTS", "HDEL"]),
    f"RENAMENX {_KEY} {_KEY}",
    *(f"{name} {_KEY} 1 1" for name in ["XRANGE", "XREVRANGE", "HSET", "ZADD", "ZREVRANGEBYSCORE"]),
    f"XADD {_KEY} 1 a b",
    f"EVALSHA sha 1 {_KEY}",
    f"HSET {keys.LISTED} a b",
    f"PUBSUB SHARDNUMSUB {_CHANNEL}",
    f"SPUBLISH {_CHANNEL} a",
    f"SSUBSCRIBE {_CHANNEL}",
    f"SUNSUBSCRIBE {_CHANNEL}",
    "SCAN 0",
    "TIME",
    "PING",
]
_DENIED = """#!lua flags=no-writes,allow-stale
local denied = {}
for _, line in ipairs(ARGV) do
  local words = {}
  for word in line:gmatch('%S+') do words[#words + 1] = word end
  if not redis.acl_check_cmd(unpack(words)) then denied[#denied + 1] = words[1] end
end
return denied
"""
_FOR_PLAY = {"EVALSHA", "XADD", "XLEN", "XRANGE", "XREVRANGE", "EXPIRE", "PERSIST", "PUBSUB"}
_FOR_CHANNELS = {"SPUBLISH", "SSUBSCRIBE", "SUNSUBSCRIBE"}
RIGHTS = "~zootable:* &zootable:* +@all -@dangerous +info +config|get"


def parse_info(report: bytes) -> dict[str, str]:
    lines = report.decode(errors="replace").splitlines()
    return dict(line.split(":", 1) for line in lines if ":" in line)


async def risks(router: Router) -> list[str]:
    found: set[str] = set()
    for primary in router.primaries:
        hello = await router.hello(primary)
        if int(hello["version"].split(".")[0]) < _OLDEST_REDIS:
            raise StoreUnavailable(f"it is Redis {hello['version']}, and 7 or newer is needed")
        if hello["role"] not in ("master", "primary") and not router.is_cluster:
            raise StoreUnavailable("it is a read-only replica. Give the URL of its primary.")
        try:
            info = parse_info(await router.ask(primary, ("INFO",)))
        except StoreUnavailable as error:
            found.add(f"Durability cannot be checked, since the store bars INFO: {error}")
            continue
        found.update(_reported_risks(info, router.replicas))
        if info.get("aof_enabled") == "1" and (risk := await _sync_risk(router, primary)):
            found.add(risk)
    return sorted(found)


async def missing_rights(router: Router) -> list[str]:
    denied: set[str] = set()
    for primary in router.primaries:
        names = await router.ask(primary, ("EVAL", _DENIED, 0, *_NEEDED))
        denied.update(name.decode() for name in names)
    if denied & _FOR_PLAY:
        raise StoreUnavailable(
            f"its user may not run {', '.join(sorted(denied))} on our keys. Give it: {RIGHTS}"
        )
    missing = []
    if denied & _FOR_CHANNELS:
        missing.append(
            "The store's user lacks rights to our channels, so play across nodes and workers "
            f"lags by seconds. Give it: {RIGHTS}"
        )
    if others := ", ".join(sorted(denied - _FOR_CHANNELS)):
        missing.append(f"The store's user may not run {others} on our keys. Give it: {RIGHTS}")
    return missing


def _reported_risks(info: dict[str, str], wanted: int) -> Iterator[str]:
    replicas = int(info.get("connected_slaves", 0))
    if replicas and not wanted:
        yield "A failover can lose the last moves: --wait-replicas is 0."
    if replicas < wanted:
        yield f"No move is acknowledged until a primary has {wanted} replicas: one has {replicas}."
    if (policy := info.get("maxmemory_policy", "noeviction")) != "noeviction":
        yield f"The store may evict matches: maxmemory-policy is {policy}."
    if info.get("aof_enabled") != "1":
        yield "The store does not persist each move: appendonly is off."
    if skipped := int(info.get("unexpected_error_replies", 0)):
        yield (
            f"Moves may be lost already: the store skipped {skipped:,} commands as it loaded or "
            "replicated. Look for CRITICAL in its log."
        )


async def _sync_risk(router: Router, primary: Address) -> str | None:
    try:
        _, sync = await router.ask(primary, ("CONFIG", "GET", "appendfsync"))
    except (StoreUnavailable, ValueError):
        return (
            "Durability cannot be checked, since the store bars CONFIG GET. "
            "Make sure that appendfsync is always."
        )
    if sync != b"always":
        return f"A power cut can lose the last moves: appendfsync is {sync.decode()}."
    return None
