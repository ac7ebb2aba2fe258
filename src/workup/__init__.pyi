from .catalog.cases import load_cases, save_case
from .catalog.diagrams import load_diagram
from .catalog.knowledge_bases import load
from .catalog.policies import load_policy
from .decision.diagram import Diagram
from .evaluation.benchmark import evaluate
from .formats.dot import to_dot
from .formats.knowledge_base import save
from .interview.configurations import configurations
from .interview.decisions import decide, plan, thresholds
from .interview.live import Interview
from .interview.queries import diagnose, rank_findings, what_if
from .interview.text import parse_complaint, search_findings
from .knowledge.base import KnowledgeBase
from .knowledge.errors import WorkupError, WorkupWarning
from .knowledge.evidence import Case, Evidence
from .knowledge.simulator import Slips, simulate
from .learning.fitting.fit import fit
from .policies.greedy import Greedy
from .policies.planner import Planner
from .policies.policy import Choice

__all__ = [
    "Case",
    "Choice",
    "Diagram",
    "Evidence",
    "Greedy",
    "Interview",
    "KnowledgeBase",
    "Planner",
    "Slips",
    "WorkupError",
    "WorkupWarning",
    "configurations",
    "decide",
    "diagnose",
    "evaluate",
    "fit",
    "load",
    "load_cases",
    "load_diagram",
    "load_policy",
    "parse_complaint",
    "plan",
    "rank_findings",
    "save",
    "save_case",
    "search_findings",
    "simulate",
    "thresholds",
    "to_dot",
    "what_if",
]
