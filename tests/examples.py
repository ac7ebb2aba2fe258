"""Knowledge bases for tests."""

import numpy as np

from workup import KnowledgeBase

TINY = {
    "format": 1,
    "name": "tiny",
    "model": "single",
    "findings": {
        "cough": {
            "name": "Cough",
            "question": "Do you have a cough?",
            "synonyms": ["coughing"],
            "leak": 0.02,
        },
        "fever": {"leak": 0.01, "cost": 1},
    },
    "diseases": {
        "cold": {"name": "Common cold", "prior": 0.7, "findings": {"cough": 0.85, "fever": 0.3}},
        "flu": {"prior": 0.3, "findings": {"cough": 0.8, "fever": 0.9}},
    },
}

# One finding of every kind, a gate, a context condition and a test.
CLINIC = {
    "format": 1,
    "name": "clinic",
    "context": {
        "age": {"unit": "years", "bands": {"child": [0, 16], "adult": [16, 120]}},
        "sex": {"values": ["female", "male"]},
    },
    "findings": {
        "pain": {"leak": 0.05},
        "site": {"requires": "pain", "values": ["chest", "belly"], "several": True, "leak": {"belly": 0.1}},
        "temperature": {"unit": "C", "bands": {"normal": [30, 38], "raised": [38, 39], "high": [39, 45]}},
        "pregnant": {"when": {"sex": "female"}, "leak": 0.02},
        "collapse": {"leak": 0.001},
        "troponin": {"role": "clinician", "cost": 20, "leak": 0.02},
    },
    "diseases": {
        "reflux": {"prior": 0.6, "findings": {"pain": 0.9, "site": {"chest": 0.7, "belly": 0.4}}},
        "flu": {
            "prior": 0.3,
            "context": {"age": [2, 1]},
            "findings": {"pain": 0.3, "temperature": {"raised": 0.5, "high": 0.3}},
        },
        "infarct": {
            "prior": 0.05,
            "context": {"age": {"child": 0.01, "adult": 1}, "sex": [1, 2]},
            "findings": {"pain": 0.9, "site": {"chest": 0.95}, "collapse": 0.2, "troponin": 0.95},
        },
        "ectopic": {
            "prior": 0.05,
            "context": {"sex": {"female": 1}},
            "findings": {
                "pain": 0.9,
                "site": {"belly": 0.9},
                "pregnant": 0.9,
                "temperature": {"raised": 0.1},
            },
        },
    },
}


def tiny(**changes):
    return KnowledgeBase.from_dict(TINY | changes)


def clinic(**changes):
    return KnowledgeBase.from_dict(CLINIC | changes)


def triaging(**triage):
    """The clinic with urgencies, and collapse as a red flag."""
    levels = {"reflux": "self-care", "flu": "self-care", "infarct": "emergency", "ectopic": "emergency"}
    diseases = {name: entry | {"urgency": levels[name]} for name, entry in CLINIC["diseases"].items()}
    return clinic(
        diseases=diseases, triage={"red_flags": [{"reason": "Collapse", "present": "collapse"}]} | triage
    )


def random_kb(seed, *, model="single", diseases=4, findings=5, valued=True, extremes=False, **changes):
    """With `extremes`, some links, leaks and priors are exactly 0 or 1."""
    rng = np.random.default_rng(seed)

    def chance(high=0.95):
        return float(rng.choice([0, 1]) if extremes and rng.random() < 0.25 else rng.uniform(0.02, high))

    def link(entry, high=0.95):
        if "values" not in entry:
            return chance(high)
        if entry.get("several"):
            return {value: chance(high) for value in entry["values"]}
        return dict(zip(entry["values"][1:], (chance(high) * rng.dirichlet([1, 1])).tolist(), strict=True))

    entries = {f"f{i}": {} for i in range(findings)}
    if valued:
        entries["f0"] = {"values": ["none", "mild", "severe"]}
        entries["f1"] = {"values": ["left", "right"], "several": True}
    for entry in entries.values():
        if not extremes or rng.random() < 0.5:
            entry["leak"] = link(entry, 0.1)
    table = {
        f"d{d}": {
            "prior": chance(0.4) if d else 0.2,
            "context": {"sex": rng.uniform(0.1, 1, 2).tolist()},
            "findings": {name: link(entry) for name, entry in entries.items() if rng.random() < 0.6},
        }
        for d in range(diseases)
    }
    head = {"format": 1, "model": model, "context": {"sex": {"values": ["female", "male"]}}}
    return KnowledgeBase.from_dict(head | {"findings": entries, "diseases": table} | changes)
