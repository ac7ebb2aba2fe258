"""Sequential diagnosis. docs/python.md describes these names; all others may change."""

from workup.catalog.diagrams import load_diagram
from workup.catalog.knowledge_bases import load
from workup.catalog.policies import load_policy
from workup.decision.diagram import Diagram
from workup.evaluation.benchmark import evaluate
from workup.formats.knowledge_base import save
from workup.interview.configurations import configurations
from workup.interview.decisions import decide, plan, thresholds
from workup.interview.live import Interview
from workup.interview.queries import diagnose, rank_findings, what_if
from workup.knowledge.base import KnowledgeBase
from workup.knowledge.errors import WorkupError, WorkupWarning
from workup.knowledge.evidence import Case, Evidence
from workup.knowledge.simulator import Slips, simulate
from workup.policies.policy import Choice

__all__ = [
    "Case",
    "Choice",
    "Diagram",
    "Evidence",
    "Interview",
    "KnowledgeBase",
    "Slips",
    "WorkupError",
    "WorkupWarning",
    "configurations",
    "decide",
    "diagnose",
    "evaluate",
    "load",
    "load_diagram",
    "load_policy",
    "plan",
    "rank_findings",
    "save",
    "simulate",
    "thresholds",
    "what_if",
]
