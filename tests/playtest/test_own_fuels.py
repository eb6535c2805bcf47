"""A playtest calls fuels as the map does, and its JSON by their keys."""

import json

from mapkit.cli.main import main
from tests.fuel_maps import GERMANY, SIX


def test_the_report_has_the_maps_names_and_the_data_its_keys(tmp_path, capsys):
    path, report = tmp_path / "six.yaml", tmp_path / "report.html"
    path.write_text(GERMANY + SIX, encoding="utf-8")
    options = ["--players", "3", "--games", "12", "--jobs", "1", "--against", "germany"]
    main(["playtest", str(path), *options, "--report", str(report), "--format", "json"])
    keys = ["coal", "oil", "garbage", "uranium", "natural gas", "peat"]
    assert list(json.loads(capsys.readouterr().out)["fuel"]) == keys
    page = report.read_text(encoding="utf-8")
    assert "Price of biogas" in page and "Price of garbage" not in page
    assert ">natural gas</text>" in page and ">biogas</text>" in page
