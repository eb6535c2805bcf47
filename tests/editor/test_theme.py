from editor.theme import apply_theme
from editor.widgets import Notice


def test_a_widget_with_a_style_sheet_follows_the_theme(qtbot):
    qtbot.addWidget(notice := Notice("error"))
    notice.say("Readable in both.")
    try:
        for theme in ("dark", "light", "dark"):
            apply_theme(theme)
            assert (notice.palette().windowText().color().lightness() > 128) == (theme == "dark")
    finally:
        apply_theme("system")
