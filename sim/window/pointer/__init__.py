"""What the pointer does on each kind of screen. It only ever presses the badge's buttons.

A screen's job is found by the module of its class, or else of that class's nearest ancestor.
A screen that gives the buttons meanings of its own needs a row in JOBS, and a test says so.
"""

from collections.abc import Callable

from ..fingers import Fingers
from .job import Job
from .journey import JourneyJob
from .menu import EndingJob, MenuJob, TitleJob
from .number import NumberJob
from .pages import AnyButtonJob, HelpJob, StatisticsJob, StillJob, TurningPointJob, WatchJob
from .scorpion import ScorpionJob
from .scoundrel import ScoundrelJob


def _job_of(screen: object, fingers: Fingers) -> Job:
    return next((JOBS[it] for it in fingers.badge.modules_of(screen) if it in JOBS), Job)(fingers)


def _as_its_table(fingers: Fingers) -> Job:
    return _job_of(fingers.badge.table, fingers)


JOBS: dict[str, Callable[[Fingers], Job]] = {
    "patience.games.scorpion.table": ScorpionJob,
    "patience.games.scoundrel.table": ScoundrelJob,
    "patience.games.scoundrel.tracker": AnyButtonJob,
    "patience.screens.ending": EndingJob,
    "patience.screens.scripted.final_table": _as_its_table,
    "patience.screens.scripted.finish": AnyButtonJob,
    "patience.screens.menus.help": HelpJob,
    "patience.screens.journey.level_map": JourneyJob,
    "patience.screens.scripted.lesson": _as_its_table,
    "patience.screens.menus.deal_number": NumberJob,
    "patience.screens.menus.self_test": Job,
    "patience.screens.records.statistics": StatisticsJob,
    "patience.screens.menus.title": TitleJob,
    "patience.screens.review.turning_point": TurningPointJob,
    "patience.ui.progress": StillJob,
    "patience.screens.scripted.watch": WatchJob,
    "patience.ui.menu": MenuJob,
}


def job_for(fingers: Fingers) -> Job:
    """That of the screen that shows. After a crash there is no app, and only a button's name."""
    app = fingers.badge.app
    return _job_of(app.screen, fingers) if app else StillJob(fingers)
