"""A Mapkit map as one of several files that make a map."""

from mapkit.formats.beyond_graph import keys_beyond_graph
from mapkit.formats.importers.draft import Draft
from mapkit.model.map import Map
from mapkit.model.nodes import Scalar


def add_map(draft: Draft, board: Map) -> None:
    """Take what any import holds, and say what is left out."""
    draft.title = draft.title or board.name
    for region in board.regions:
        color = {"color": Scalar(region.color, place=region.place())} if region.color else {}
        draft.add_region({"name": Scalar(region.name, place=region.place()), **color})
    for city in board.cities:
        stated = {"region": city.region}
        if city.at is not None:
            stated |= {"x_mm": str(city.at[0]), "y_mm": str(city.at[1])}
        values = {key: Scalar(text, place=city.place()) for key, text in stated.items() if text}
        draft.add_city({"name": Scalar(city.name, place=city.place()), **values})
    for link in board.connections:
        texts = (link.a, link.b, str(link.cost))
        a, b, cost = (Scalar(text, place=link.place(n)) for n, text in enumerate(texts))
        draft.add_link(a, b, cost, link.place())
    for key in keys_beyond_graph(board):
        if key != "name":
            draft.leave_out(key)
