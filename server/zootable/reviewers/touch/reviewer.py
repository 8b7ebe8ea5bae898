"""The reviewer of Touch the Animals, put together."""

from zootable.bots.touch.worlds import imagine
from zootable.reviewers.interface import Reviewer
from zootable.reviewers.touch.explanation import REASONS, explain
from zootable.reviewers.touch.worth import chances, reveals, weigh

REVIEWER = Reviewer(
    chances=chances,
    sharpness=dict.fromkeys(range(3, 7), 1.1),
    imagine=imagine,
    reveals=reveals,
    weigher=lambda sight: weigh,
    tolerance=0.35,
    explain=explain,
    reasons=REASONS,
)
