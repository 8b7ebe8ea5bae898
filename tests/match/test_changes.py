import itertools

import msgspec

from tests.rig.matches import Playout, every_game
from zootable.match.changes import changes
from zootable.match.views import as_json, private_view, public_view
from zootable_protocol.patch import diff


@every_game
def test_the_fast_patch_is_the_plain_one(rules):
    playout = Playout(rules)
    for _ in playout.steps(playout.live, last_round_after=200):
        pass
    for view in (public_view, lambda match: private_view(match, 0)):
        views = list(map(view, playout.matches))
        for old, new in itertools.pairwise(views):
            fast, plain = changes(old, new), diff(as_json(old), as_json(new))
            assert decoded(fast) == decoded(plain)


def decoded(patch):
    return msgspec.json.decode(msgspec.json.encode(patch))
