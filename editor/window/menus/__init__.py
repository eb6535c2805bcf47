"""Every action of the editor, one module for each menu."""

from editor.window.actions import Registry
from editor.window.menus.edit import EDIT
from editor.window.menus.file import FILE
from editor.window.menus.help import help_menu
from editor.window.menus.map import MAP
from editor.window.menus.play import PLAY
from editor.window.menus.tools import TOOLS_MENU
from editor.window.menus.view import view_menu


def add_menus(registry: Registry) -> None:
    """View and Help lead to pages that list the other actions, so they are given the registry."""
    for menu in (FILE, EDIT, TOOLS_MENU, MAP, view_menu(registry), PLAY, help_menu(registry)):
        registry.add_menu(menu)
