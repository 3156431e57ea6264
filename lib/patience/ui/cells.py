"""Parts of a screen that remember how they look, so that only changed ones are drawn."""

from __future__ import annotations

from patience.ui.surface import LEFT, left_edge

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.ui.surface import Font, Surface


class Cell:
    _look: object = None

    def changed(self, look: object) -> bool:
        """Whether it looks different now. If so, the caller draws it."""
        if look == self._look:
            return False
        self._look = look
        return True


def cells(count: int) -> list[Cell]:
    return [Cell() for _ in range(count)]


class Label:
    """A line of text on a plain ground."""

    _text = ""
    _ink = _width = 0

    def __init__(
        self,
        surface: Surface,
        x: int,
        y: int,
        paper: int,
        font: Font | None = None,
        align: int = LEFT,
    ) -> None:
        self._fixed = surface, x, y, paper, font or surface.style.normal, align

    def show(self, text: str, ink: int) -> None:
        if text == self._text and ink == self._ink:
            return
        surface, x, y, paper, font, align = self._fixed
        if self._width:
            surface.fill(left_edge(x, self._width, align), y, self._width - 1, font.height, paper)
        self._text, self._ink = text, ink
        self._width = surface.text(x, y, text, ink, font, align)
