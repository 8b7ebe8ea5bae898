"""`loadtest faults`."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from loadtest.commands.terminal import new_console
from loadtest.errors import WrongServer
from loadtest.faults.run import FaultRun, Plan, Verdict
from loadtest.reports import print_table

USUAL = Plan()
FINDINGS_SHOWN = 10


@click.command()
@click.option("--seed", default=USUAL.seed, help="Fixes the choices of faults and of players.")
@click.option("--matches", type=click.IntRange(1, 5000), default=USUAL.matches, help="At least.")
@click.option("--faults", type=click.IntRange(0, 1000), default=USUAL.faults, help="At least.")
@click.option("--cluster", is_flag=True, help="Use a Redis Cluster of six processes.")
@click.option("--no-replica-wait", is_flag=True, help="With --cluster: show what that loses.")
@click.option("--ack-early", is_flag=True, help="Use a sabotaged server, which must fail.")
def faults(
    seed: int, matches: int, faults: int, cluster: bool, no_replica_wait: bool, ack_early: bool
) -> None:
    """Play on three nodes while they and their store are killed, then audit every move."""
    plan = Plan(
        seed=seed,
        matches=matches,
        faults=faults,
        cluster=cluster,
        wait_replicas=int(cluster and not no_replica_wait),
        module="loadtest.faults.early_ack" if ack_early else USUAL.module,
    )
    with TemporaryDirectory(prefix="zootable-faults-") as folder:
        run = FaultRun(plan, Path(folder), lambda news: click.echo(news, err=True))
        # Not uvloop, on which httpx trips over a connection that is reset as it opens.
        verdict = asyncio.run(run.verdict())
    print_table(new_console(), rows(verdict))
    if findings := verdict.audit.findings + verdict.crashes:
        raise WrongServer("\n".join(["the promise was broken:", *findings[:FINDINGS_SHOWN]]))


def rows(verdict: Verdict) -> list[list[str]]:
    audit = verdict.audit
    counts = {
        "seconds": round(verdict.seconds),
        "matches": audit.matches,
        "  sealed by the end": audit.sealed,
        "rounds of a club": audit.club_rounds,
        "entries": audit.entries,
        "moves acknowledged": audit.acknowledged,
        "views compared": audit.views,
        "faults": sum(verdict.faults.values()),
        **{f"  {name}": count for name, count in sorted(verdict.faults.items())},
        "sockets cut": verdict.cuts,
        "moves resent": audit.resends,
        "viewers put right after a failover": audit.corrected,
        "moves lost": len(audit.lost),
        "moves doubled": len(audit.doubled),
        "viewers diverged": len(audit.diverged),
        "matches unfinished": len(audit.unfinished),
        "tracebacks": len(verdict.crashes),
    }
    return [["", "count"], *([name, f"{count:,}"] for name, count in counts.items())]
