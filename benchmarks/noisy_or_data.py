"""Networks and patients for the noisy-OR benchmark."""

import json
from pathlib import Path
from typing import NamedTuple

import numpy as np
import scipy.sparse

from workup.inference.noisy_or import Network


class Patient(NamedTuple):
    positive: np.ndarray
    negative: np.ndarray
    marginals: np.ndarray | None = None
    log_evidence: float | None = None


def read(folder: Path) -> tuple[Network, np.ndarray, list[Patient]]:
    """The network, its priors and the patients in a folder laid out like `qmr-sized`."""
    document = json.loads((folder / "network.json").read_text())
    findings, diseases = document["findings"], document["diseases"]
    row = {name: i for i, name in enumerate(findings)}
    links = scipy.sparse.lil_array((len(findings), len(diseases)))
    for j, disease in enumerate(diseases.values()):
        for name, link in disease["findings"].items():
            links[row[name], j] = link
    network = Network(links.tocsr(), np.array([finding["leak"] for finding in findings.values()]))

    patients = []
    for line in (folder / "patients.jsonl").read_text().splitlines():
        case = json.loads(line)
        positive, negative = (np.array([row[name] for name in case[key]]) for key in ("present", "absent"))
        exact = np.array([case["marginals"][name] for name in diseases]) if "marginals" in case else None
        patients.append(Patient(positive, negative, exact, case.get("log_evidence")))
    return network, np.array([disease["prior"] for disease in diseases.values()]), patients


def enlarge(
    network: Network, prior: np.ndarray, times: int, rng: np.random.Generator
) -> tuple[Network, np.ndarray]:
    """Repeat every finding and disease, and send each link to a random copy of its disease."""
    links, (findings, diseases) = network.links.tocoo(), network.links.shape
    row = (links.row + findings * np.arange(times)[:, None]).ravel()
    column = (links.col + diseases * rng.integers(times, size=(times, links.nnz))).ravel()
    shape = (times * findings, times * diseases)
    larger = scipy.sparse.csr_array((np.tile(links.data, times), (row, column)), shape=shape)
    return Network(larger, np.tile(network.leak, times)), np.tile(prior, times)


def simulate(network: Network, prior: np.ndarray, positives: int, rng: np.random.Generator) -> Patient:
    """Two to six diseases, by the number of positives, with that many of their findings and 20 negatives."""
    while True:
        diseases = rng.choice(len(prior), 2 + positives // 15, replace=False, p=prior / prior.sum())
        missed = (1 - network.leak) * (1 - network.links[:, diseases].toarray()).prod(axis=1)
        present = rng.random(len(missed)) >= missed
        if present.sum() >= positives:
            positive = rng.choice(np.flatnonzero(present), positives, replace=False)
            return Patient(positive, rng.choice(np.flatnonzero(~present), 20, replace=False))
