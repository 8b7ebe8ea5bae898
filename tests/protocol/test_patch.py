import copy

from hypothesis import given
from hypothesis import strategies as st

from zootable_protocol.patch import diff, merge

keys = st.sampled_from("abcd")
leaves = st.integers(0, 2) | st.sampled_from(["", "x"]) | st.lists(st.integers(0, 1), max_size=2)
views = st.dictionaries(
    keys, st.recursive(leaves, lambda v: st.dictionaries(keys, v), max_leaves=8)
)


@given(views, views)
def test_merging_a_diff_gives_the_new_view_and_changes_nothing(old, new):
    untouched = copy.deepcopy((old, new))
    assert merge(old, diff(old, new)) == new
    assert (old, new) == untouched


def test_a_diff_holds_only_what_changed():
    old = {"a": {"b": 1, "c": [1]}, "gone": 0, "same": {"x": 1}}
    new = {"a": {"b": 1, "c": [1, 2]}, "new": {}, "same": {"x": 1}}
    assert diff(old, new) == {"a": {"c": [1, 2]}, "gone": None, "new": {}}
