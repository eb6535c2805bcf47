"""Rules that a designer composes: when, for whom, where, if, and what happens.

`vocabulary` has the records as a map file states them, and `grammar` which words go together.
`lowering` turns a rule into the engine's effects, `wording` into its sentence, and `problems` finds
its faults. `rule.OwnRule` gives all that the shape of any other special rule.
"""
