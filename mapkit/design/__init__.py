"""Help with making a map: the atlas, automatic layout, and edits that need geometry."""
