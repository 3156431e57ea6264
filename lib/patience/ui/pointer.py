"""Passes the window's events to the screen, and tells the window what the screen offers.

Only POINTER blocks import this module, so it is no part of the badge's build. The main loop calls
it where it takes presses, so a click is saved in the same order as a press is.
"""

from __future__ import annotations

from patience.clock import since
from patience.hardware import events, keys
from patience.ui.screen import DRAW
from patience.ui.surface import CENTRE, LINE_HEIGHT, WIDTH
from patience.ui.targets import (
    FOLLOW_UP_MS,
    WHOLE_SCREEN,
    Target,
    button_names,
    do_nothing,
    is_inside,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from patience.hardware.events import Event, SceneData
    from patience.ui.context import Context
    from patience.ui.screen import Screen
    from patience.ui.targets import Action

# These answer a command that the screen does not offer.
_REFUSALS = {
    events.UNDO: "there is no move to undo here",
    events.REDO: "there is no move to redo here",
    events.HINT: "hints are given at the table",
    events.NEW_DEAL: "there is no new deal here",
}
_MESSAGE_TEXT_Y = 2  # A message's text starts this far below the top of its line.


class Pointer:
    """Follows the pointer over one screen. The loop makes another at each change of screen.

    `draw` brings the display up to date, and `end_animation` skips the rest of any animation.
    """

    def __init__(
        self,
        context: Context,
        screen: Screen,
        screen_number: int,
        draw: Callable[[], None],
        end_animation: Callable[[], None],
    ) -> None:
        self._context, self._screen, self.screen_number = context, screen, screen_number
        self._draw, self._end_animation = draw, end_animation
        self._scene: SceneData = screen_number, [], []
        self._point = -1, -1
        # This names the target that was last told of the pointer. "" is none, and None is unknown.
        self._hovered: str | None = None
        self._needs_hover = False

    def describe(self) -> SceneData:
        """Return the scene. While the display lags behind the game, that is the last one."""
        context = self._context
        if context.badge.is_dark() or self._screen.ignores_presses:
            return self.screen_number, [], []
        if not (context.navigator.has_changed or (context.animation and context.needs_redraw)):
            targets = [target.describe(context.uses_mouse) for target in self._targets()]
            self._scene = self.screen_number, targets, list(self._screen.commands())
        return self._scene

    def take_turn(self) -> bool:
        """Handle the next event, or else catch up with the pointer. Return False if neither."""
        event = self._context.badge.read_event()
        if event:
            self._handle(event)
        elif self._needs_hover and not self._context.animation:
            self._hover()
        else:
            return False
        return True

    def should_pass_on(self, button: int) -> bool:
        """Note a press of a button, and return whether the screen is to have it.

        A and the directions mean that the player has put the mouse down. If the cursor was hidden
        for the mouse's sake, the first of them only shows it, since no move may be made unseen.
        """
        context, screen = self._context, self._screen
        is_steering = button == keys.A or button >= keys.RIGHT
        is_blind = is_steering and screen.hides_cursor()
        if is_steering:
            self._set_uses_mouse(False)
        self._hovered, self._needs_hover = None, False
        screen.forget_prompts()
        context.needs_redraw = True
        return not is_blind

    def _handle(self, event: Event) -> None:
        kind, self._point, name, number = event
        context, screen = self._context, self._screen
        is_on_screen = is_inside(self._point, WHOLE_SCREEN)
        if is_on_screen and kind != events.COMMAND:
            self._set_uses_mouse(True)
        if kind == events.MOVE:
            self._needs_hover = context.uses_mouse
            return
        paused_at = context.clicks_paused_at
        if kind == events.CLICK and paused_at is not None and since(paused_at) < FOLLOW_UP_MS:
            return
        if context.animation:
            self._end_animation()
            self._draw()
        if screen.ignores_presses:
            screen.press(keys.A)  # The screen may be waiting for the player to be still.
        elif kind == events.COMMAND:
            self._run_command(name)
        elif kind == events.SCROLL:
            context.needs_redraw = True
            screen.scroll(self._point, number)
        elif kind == events.TOUCH:
            self._hover()
        else:
            for target in self._targets():
                if target.name == name:
                    self._click_or_drag(target, kind, number)
                    break

    def _run_command(self, command: str) -> None:
        context, screen = self._context, self._screen
        if command == events.ENTER and screen.ENTER_BUTTON == keys.A:
            if not self.should_pass_on(keys.A):
                return
        commands = screen.commands()
        if command in commands:
            self._dismiss_message_and_do(commands[command])
        elif command in _REFUSALS:
            self._dismiss_message_and_do(lambda: context.refuse(_REFUSALS[command]))

    def _click_or_drag(self, target: Target, kind: int, drop_index: int) -> None:
        """Click a target, or carry it over one of its drops, or let it go there."""
        drop = target.drops[drop_index] if 0 <= drop_index < len(target.drops) else None
        if kind == events.DRAG:
            self._show(drop if drop and drop.hover else target)
            return
        if kind == events.CLICK:
            self._dismiss_message_and_do(target.click)
        elif drop:
            self._dismiss_message_and_do(drop.click)
            self._skip_flight()
        self._hovered, self._needs_hover = None, True

    def _dismiss_message_and_do(self, action: Action) -> None:
        """Dismiss the message, as a press does, and then do what the player has asked."""
        context, screen = self._context, self._screen
        if not context.reply and context.notices:
            context.notices.pop(0)
        context.reply = ""
        context.needs_redraw = True
        self._hovered, self._needs_hover = None, False
        screen.forget_prompts()
        action()
        if not context.reply and not context.navigator.has_changed:
            screen.restore_message()

    def _skip_flight(self) -> None:
        """Run an animation up to its drawing, since the player has carried the cards there."""
        context = self._context
        if context.animation and not context.navigator.has_changed:
            for frame_ms in context.animation:
                if frame_ms == DRAW:
                    break
            context.canvas.drop_sprite()
            self._draw()

    def _hover(self) -> None:
        self._needs_hover = False
        if not self._screen.ignores_presses:
            under = [target for target in self._targets() if is_inside(self._point, target.box)]
            self._show(under[0] if under else None)

    def _show(self, target: Target | None) -> None:
        """Have the screen show what a click on a target would do, or that there is none."""
        name = target.name if target else ""
        if name != self._hovered:
            self._hovered = name
            self._context.needs_redraw = True
            if target and target.hover:
                target.hover()
            else:
                self._screen.hover_over_nothing()

    def _set_uses_mouse(self, uses_mouse: bool) -> None:
        if uses_mouse != self._context.uses_mouse:
            self._context.uses_mouse = uses_mouse
            self._context.needs_redraw = True

    def _targets(self) -> list[Target]:
        """List the message's targets, and then the screen's. A click on a message dismisses it."""
        screen, text = self._screen, self._context.message()
        lines = text.split("\n") if text else []
        top = screen.message_bottom - LINE_HEIGHT * len(lines)
        targets = []
        for row, line in enumerate(lines):
            y = top + LINE_HEIGHT * row + _MESSAGE_TEXT_Y
            targets += button_names(screen.canvas.style, WIDTH // 2, y, line, CENTRE, screen.press)
        if lines:
            box = 0, top, WIDTH, screen.message_bottom - top
            targets.append(Target("message", box, screen.click_message).plain())
        return targets + screen.list_targets() + [Target("rest", WHOLE_SCREEN, do_nothing).plain()]
