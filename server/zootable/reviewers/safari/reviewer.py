"""Safari's reviewer, put together."""

from zootable.bots.safari.judgement import chances
from zootable.bots.safari.worlds import imagine
from zootable.reviewers.interface import Reviewer
from zootable.reviewers.safari.explanation import REASONS, explain
from zootable.reviewers.safari.worth import reveals, weigher

REVIEWER = Reviewer(
    chances=chances,
    sharpness={2: 1, 3: 1.06, 4: 1.12},
    imagine=imagine,
    reveals=reveals,
    weigher=weigher,
    tolerance=0.35,
    explain=explain,
    reasons=REASONS,
)
