"""The phases of a round, one module each.

A phase has `begin`, `legal_actions`, an `apply` for each action, and perhaps `end`. An `apply`
checks everything before it changes anything. A function whose name ends in `_refusal` gives the
reason why something may not be done, or None if it may. What things cost is in `prices`.
"""
