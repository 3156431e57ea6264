"""The menu behind START."""

from __future__ import annotations

from engine.catalogue import rule_names, title_of
from patience import dealing
from patience.art import LIME, PANEL, PAPER, RED
from patience.hardware.badge import LOW_BATTERY
from patience.screens.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.app import App
    from patience.screens.menu import Item

_GAUGE_X = 140
_GAUGE_WIDTH = 12


class Pause(Menu):
    name = "menu"

    def __init__(self, app: App, place: int | None) -> None:
        super().__init__(app, place)
        app.is_unsaved |= not app.store.can_write  # without the file, a pause saves to nvm

    def list_items(self) -> list[Item]:
        app = self.app
        self._round = round = app.player.rounds[app.game]
        items: list[Item] = [("Back" if round.is_over() else "Resume", "", app.home)]
        items += app.offers
        items += [
            ("New deal", "", lambda: dealing.ask_to_deal(app, round.rule_set)),
            ("Restart this deal", "", lambda: dealing.restart(app)),
            ("Enter a deal number", "", "number"),
        ]
        names = rule_names(round.name)
        if len(names) > 1:
            items.append(("Rules", names[round.rule_set], "rule_sets"))
        return items + [
            ("Switch game", "", "title"),
            ("How to play", "", "how_to"),
            ("Settings", "", "options"),
            ("Statistics", "", "statistics"),
            ("Watch a solution", "", "autoplay"),
            ("Self-test", "", "self_test"),
        ]

    def draw_fixed(self) -> None:
        canvas, charge = self.canvas, self.app.badge.charge()
        self.heading(f"{title_of(self.app.game)} #{self._round.deal}")
        canvas.box(_GAUGE_X, 2, _GAUGE_WIDTH + 4, 9, PAPER, PANEL)
        canvas.fill(_GAUGE_X + _GAUGE_WIDTH + 4, 5, 1, 3, PAPER)
        level = max(1, _GAUGE_WIDTH * charge // 100)
        canvas.fill(_GAUGE_X + 2, 4, level, 5, LIME if charge > LOW_BATTERY else RED)


SCREEN = Pause
