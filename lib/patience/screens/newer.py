"""Asks before a later version's save is overwritten."""

from __future__ import annotations

from patience.screens.confirm import Confirm

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.app import App

_WORDS = (
    "Saved by a newer version",
    "Install that version again to\ngo on with your games.",
    "Overwrite that save",
    "Play without saving",
)


class Newer(Confirm):
    name = "newer"

    def __init__(self, app: App, _: None) -> None:
        super().__init__(app, (_WORDS, self._overwrite, False))

    def _overwrite(self) -> None:
        self.app.store.has_newer = False
        self.app.is_unsaved = True
        self.app.home()


SCREEN = Newer
