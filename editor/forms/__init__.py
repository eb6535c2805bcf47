"""Forms that are made from the map's schema, with an editor for each type of field."""
