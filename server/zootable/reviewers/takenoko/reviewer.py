"""Takenoko's reviewer, put together."""

from zootable.bots.takenoko.judgement import chances
from zootable.bots.takenoko.worlds import imagine_exactly
from zootable.reviewers.interface import Reviewer
from zootable.reviewers.takenoko.explanation import REASONS, explain
from zootable.reviewers.takenoko.worth import Weigher, reveals

REVIEWER = Reviewer(
    chances=chances,
    sharpness={2: 1, 3: 1, 4: 1},
    imagine=imagine_exactly,
    reveals=reveals,
    weigher=Weigher,
    tolerance=0.5,
    explain=explain,
    reasons=REASONS,
)
