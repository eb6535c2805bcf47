import json
import math
from random import Random

import openpyxl
import pytest

from mapkit.cli import main
from mapkit.errors import FileError
from mapkit.formats.mapfile import load_map
from mapkit.generator import Request, generate
from mapkit.generator.from_files import read_places
from mapkit.generator.pipeline import site_for
from tests.generator.soundness import assert_sound

NAMES = ["Aden", "Brill", "Corby", "Derry", "Elgin", "Frome", "Goole", "Hythe", "Ilkley", "Jarrow"]
NAMES += ["No", "東京", "<b>Łódź, Old</b>"]


def table(folder, points, header="name,lat,lon"):
    rows = (f'"{name}",{a},{b}' for name, (a, b) in zip(NAMES, points, strict=False))
    (path := folder / "my_places.csv").write_text("\n".join([header, *rows]), encoding="utf-8")
    return str(path)


def outline(folder, ring, kind="Polygon"):
    shape = {"type": kind, "coordinates": [ring] if kind == "Polygon" else ring}
    features = [{"type": "Feature", "properties": None, "geometry": shape}]
    (path := folder / "land.geojson").write_text(json.dumps({"features": features}))
    return str(path)


def box(west, south, east, north):
    return [[west, south], [east, south], [east, north], [west, north], [west, south]]


def scattered(lat, lon, seed=0):
    chance = Random(seed)
    return [(lat + chance.random(), (lon + 2 * chance.random() + 180) % 360 - 180) for _ in NAMES]


@pytest.mark.parametrize(
    "points",
    [scattered(-17, 179), [(45, 20 + n / 9) for n in range(13)]],
    ids=["across the date line", "in a row"],
)
def test_a_list_of_places_becomes_a_map(tmp_path, points):
    made = generate(Request(places=table(tmp_path, points)))
    assert made.board.name == "My Places" and len(made.board.cities) == 12
    (spare,) = set(NAMES) - made.board.city_named.keys()
    assert spare in made.notes[-1]
    assert_sound(made.board)


def test_a_european_spreadsheet_reads_like_a_clean_one(tmp_path):
    text = "My towns\r\nStadt;Breitengrad;Longitude;Einwohner\r\nKöln;50°56′N;6,96;1.084.831\r\n"
    (tmp_path / "a.csv").write_bytes(text.encode("utf-16"))
    book = openpyxl.Workbook()
    book.active.append(["City", "Lon", "Lat", "Population"])
    book.active.append(["Köln", 6.96, 50.9333, 1084831])
    book.save(tmp_path / "a.xlsx")
    for name in ("a.csv", "a.xlsx"):
        (place,), in_degrees = read_places(str(tmp_path / name))
        assert (place.name, place.population, in_degrees) == ("Köln", 1_084_831, True)
        assert place.at == pytest.approx((6.96, 50.9333), abs=1e-3)


def test_own_places_go_on_a_country_and_strays_are_named(tmp_path):
    file = table(tmp_path, [*scattered(45, 23)[:12], (10, 10)])
    site = site_for(Request(countries=("RO",), places=file))
    assert [place.name for place in site.places] == NAMES[:12]
    assert "Łódź" in site.notes[0] and site.land.area > 200_000


def test_a_mistyped_place_is_left_out_and_named(tmp_path):
    site = site_for(Request(places=table(tmp_path, [(4.5, 23), *scattered(45, 23)])))
    assert len(site.places) == 12 and site.notes == ("Left out, as far from the others: Aden.",)


def test_an_outline_gets_the_real_towns_within_it(tmp_path):
    site = site_for(Request(outline=outline(tmp_path, box(6, 46, 9, 48.7), "LineString")))
    assert site.find(["Basel", "Strasbourg", "Freiburg"]) and not site.invented


def test_an_outline_of_nowhere_gets_invented_towns(tmp_path):
    bow_tie = [[0, 0], [5000, 4000], [5000, 0], [0, 4000], [0, 0]]
    made = generate(Request(outline=outline(tmp_path, bow_tie), cities=12))
    assert made.site.invented and "invented" in made.notes[0]
    assert_sound(made.board)


def test_an_outline_may_step_over_the_date_line(tmp_path):
    file = outline(tmp_path, box(178.5, -17.5, -178.5, -15.5))
    site = site_for(Request(outline=file, places=table(tmp_path, scattered(-17, 179))))
    assert len(site.places) == 13
    assert math.sqrt(site.land.area) == pytest.approx(267, abs=5)


@pytest.mark.parametrize(
    ("key", "text", "message"),
    [
        ("places", "name,lat,lon\nAden,95,3", r':2:6: The latitude of Aden is "95"'),
        ("places", "name,lat,lon\nAden,45", r':2:1: The longitude of Aden is ""'),
        ("places", "name,lat,lon\n,45,3", "no name"),
        ("places", "name,lat,lon,pop\nAden,45,3,many", "population of Aden"),
        ("places", "Aden,45,3", "must name the columns"),
        ("places", "name,x,y\n" + "".join(f"A{n},1,1\n" for n in range(20)), "this has 1"),
        ("outline", '{"type": ', r":1:10: This is not GeoJSON"),
        ("outline", "[" * 50_000, "nested too deeply"),
        ("outline", '{"type": "Polygon", "coordinates": [[1, "a"]]}', "shape 1 cannot"),
        ("outline", '{"type": "Point", "coordinates": [NaN, 1]}', "shape 1 cannot"),
        ("outline", '{"type": "Point", "coordinates": [1, 1]}', "no polygon"),
        ("outline", "1" * 5_000, "a number is too long"),
        ("outline", '{"type": "Feature", "coordinates": [], "geometry": null}', "shape 1 cannot"),
    ],
    ids=range(13),
)
def test_a_bad_file_is_refused_with_its_place(tmp_path, key, text, message):
    (path := tmp_path / "bad.csv").write_text(text)
    with pytest.raises(FileError, match=message) as caught:
        generate(Request(**{key: str(path)}))
    assert caught.value.file == str(path)


def test_the_command_writes_a_map_and_guards_other_files(tmp_path, capsys):
    out, places = tmp_path / "new.yaml", table(tmp_path, scattered(45, 23))
    wishes = ["--name", "Mine", "--costs", "20", "--pin", "東京", "--format", "json"]
    assert main(["new", "--places", places, *wishes, "-o", str(out)]) == 0
    assert json.loads(capsys.readouterr().out)["cities"] == 12
    board = load_map(out)
    assert board.name == "Mine" and "東京" in board.city_named
    assert sum(c.cost for c in board.connections) / len(board.links) == pytest.approx(20, abs=1)
    assert main(["new", "--places", places, "-o", places]) == 2
    assert main(["new", "--costs", "free", "-o", str(out)]) == 2
    assert "must end in .yaml" in (said := capsys.readouterr().err) and "cheap, usual" in said
    assert load_map(out) == board


def test_an_empty_ring_is_no_lake(tmp_path):
    land = {"type": "Polygon", "coordinates": [box(1000, 0, 2000, 900), []]}
    (path := tmp_path / "land.geojson").write_text(json.dumps(land))
    site = site_for(Request(outline=str(path)))
    assert site.land.area == 900_000 and site.places
