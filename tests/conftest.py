import os
import sys

import pytest

# Set before Qt loads, so that the tests need no display and open no window.
os.environ["QT_QPA_PLATFORM"] = "offscreen"
if sys.platform == "win32":
    # Off screen, Qt does not ask Windows for its fonts.
    os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%SystemRoot%\Fonts"))

pytest.register_assert_rewrite(
    "tests.game.tables", "tests.conformance.replay", "tests.editor.play.sitting"
)
