"""The validator: what is wrong with a map, where, and how to mend it."""

from mapkit.checks.acceptance import accept
from mapkit.checks.findings import SEVERITIES, Finding, Fix, Severity
from mapkit.checks.registry import Code, codes
from mapkit.checks.runner import apply_safe_fixes, check_map, errors_in

__all__ = [
    "SEVERITIES",
    "Code",
    "Finding",
    "Fix",
    "Severity",
    "accept",
    "apply_safe_fixes",
    "check_map",
    "codes",
    "errors_in",
]
