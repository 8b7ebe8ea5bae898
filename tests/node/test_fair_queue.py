import asyncio

from tests.rig.tables import refused
from zootable.node.fair_queue import FairQueue


async def line_up(queue, callers, served):
    async def take(caller):
        async with queue.turn(caller):
            served.append(caller)

    tasks = [asyncio.create_task(take(caller)) for caller in callers]
    await asyncio.sleep(0)
    return tasks


async def test_one_callers_pile_does_not_hold_up_the_next_caller():
    queue, served = FairQueue("tests", slots=1, share=9, backlog=99), []
    async with queue.turn("first"):
        tasks = await line_up(queue, "aaaabc", served)
        assert not served
    await asyncio.gather(*tasks)
    assert "".join(served) == "abcaaa"


async def test_a_caller_past_its_share_is_refused_and_others_only_past_the_backlog():
    queue, served = FairQueue("tests", slots=1, share=2, backlog=3), []
    async with queue.turn("first"):
        tasks = await line_up(queue, "aaabc", served)
        for task in (tasks.pop(4), tasks.pop(2)):
            await refused("server_full", task)
    await asyncio.gather(*tasks)
    assert "".join(served) == "aba"


async def test_a_turn_is_not_lost_with_one_who_gives_up_before_it_or_just_as_it_comes():
    queue, served = FairQueue("tests", slots=1, share=9, backlog=99), []
    async with queue.turn("first"):
        early, late, last = await line_up(queue, "abc", served)
        early.cancel()
    late.cancel()
    await last
    assert served == ["c"]
