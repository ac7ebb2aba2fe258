"""Influence diagrams: chance, decision and additive utility nodes, solved exactly."""

from workup.decision.diagram.diagram import Diagram
from workup.decision.diagram.solution import Row, Rule, Solution

__all__ = ["Diagram", "Row", "Rule", "Solution"]
