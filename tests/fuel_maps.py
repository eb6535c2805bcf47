"""Germany with other fuels, as a designer would write them."""

from mapkit.formats.mapfile import parse_map
from mapkit.formats.shipped import BOARDS

GERMANY = (BOARDS / "germany.yaml").read_text(encoding="utf-8")
TRACK = "track: {3: 3, 4: 3, 5: 3, 6: 3, 7: 3, 8: 3}, start: 12, resupply: [2, 3, 3]"
SIX = f"""
fuel:
  garbage: {{name: biogas, color: "#7aa829", shape: leaf}}
  natural gas: {{{TRACK}, hybrid: true}}
  peat: {{{TRACK}, color: "#9a5fd0"}}
deck:
  based_on: base
  labels: {{hydro: [13, 27], solar: [18]}}
  plants:
    - {{number: 7, fuel: natural gas, burns: 2, powers: 2}}
    - {{number: 8, fuel: peat, burns: 3, powers: 2}}
    - {{number: 9, fuel: [oil, natural gas], burns: 1, powers: 1}}
    - {{number: 15, fuel: [coal, biogas, peat], burns: 2, powers: 3}}
    - {{number: 26, fuel: [coal, oil, biogas, uranium, peat], burns: 2, powers: 5}}
    - {{number: 33, plus: true, fuel: [coal, oil, biogas, uranium], burns: 3, powers: 6}}
    - {{number: 41, fuel: natural gas, burns: 2, powers: 6}}
    - {{number: 45, fuel: [coal, oil, biogas, uranium, natural gas, peat], burns: 3, powers: 7}}
"""


def germany_with(text):
    return parse_map(GERMANY + text)
