"""Whatever rules are composed nothing raises, and what the validator passes plays to its end."""

from collections import Counter

from tests.rules.random_rules import random_map, read_and_check, try_map


def test_every_map_that_passes_is_played_to_its_end():
    trials = {seed: try_map(seed) for seed in range(12)}
    assert [seed for seed, t in trials.items() if t.verdict == "passed" and t.stalled] == []
    verdicts = Counter(trial.verdict for trial in trials.values())
    assert verdicts["passed"] >= 5 and verdicts["refused"] >= 3, verdicts


def test_careless_rules_are_read_saved_worded_and_checked():
    findings = [read_and_check(random_map(seed, careless=True)) for seed in range(100, 112)]
    assert sum(any(f.code == "bad-parameter" for f in found) for found in findings) >= 6
