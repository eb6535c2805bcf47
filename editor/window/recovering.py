"""Offers the work that a crash left unsaved."""

from editor import dialogs
from editor.document.recovery import abandoned_copies
from editor.window.banner import Banner
from editor.window.workspace import Workspace
from mapkit.errors import FileError
from mapkit.wording import listed


class RecoveryBanner(Banner):
    """It asks first, since the map itself may be what crashed the editor."""

    def __init__(self, window: Workspace) -> None:
        super().__init__("Recovery")
        self._window, self._copies = window, abandoned_copies()
        if self._copies:
            titles = listed((copy.title for copy in self._copies), most=4)
            self.say(
                f"Mapkit was stopped with unsaved work in {titles}.",
                {"Recover": self._recover, "Discard…": self._discard, "Later": self.release},
            )

    def release(self) -> None:
        """Leave the copies for the next run to offer."""
        for copy in self._copies:
            copy.release()
        self._copies = []
        self.say("")

    def _recover(self) -> None:
        copies, self._copies = self._copies, []
        self.say("")
        for copy in copies:
            try:
                board = copy.read()
            except FileError as error:
                dialogs.tell(
                    self._window, f"The work in {copy.title} cannot be recovered.", str(error)
                )
                copy.release()
                continue
            # A second tab on one file would save over the first.
            path = copy.path
            if path is not None and (twin := self._window.tab_of(path)) is not None:
                if twin.storage.modified:
                    path = None
                else:
                    self._window.close_tab(self._window.tabs.indexOf(twin))
            tab = self._window.add_map(board, path, unsaved=True, copy=copy)
            tab.canvas.say("Recovered. Save the map to keep it.")
            tab.storage.look()

    def _discard(self) -> None:
        question = "Throw the unsaved work away?"
        answer = dialogs.ask(self, question, "This cannot be undone.", "Recover", "Throw Away")
        if answer == "Recover":
            self._recover()
        elif answer is not None:
            for copy in self._copies:
                copy.discard()
            self.release()
