"""pyAgrum on one patient, in a process of its own so that time and memory can be bounded.

pyAgrum expands each noisy-OR table, so it gets the kindest form of the problem: negatives folded into
the priors, and each positive finding rewritten as a chain of two-parent nodes. Only inference is timed.
"""

import json
import resource
import signal
import subprocess
import sys
import time

SECONDS = 6
MEMORY = 2 * 2**30


def run(network, prior, positive, negative, engine: str) -> tuple[float, list[float]] | str:
    """Seconds and marginals, or the limit that was reached."""
    on = prior * (1 - network.links[negative].toarray()).prod(axis=0)
    rows = [network.links[[i]] for i in positive]
    task = {
        "engine": engine,
        "prior": (on / (on + 1 - prior)).tolist(),
        "leak": network.leak[positive].tolist(),
        "links": [list(zip(row.indices.tolist(), row.data.tolist(), strict=True)) for row in rows],
    }
    done = subprocess.run([sys.executable, __file__], input=json.dumps(task), capture_output=True, text=True)
    if done.returncode == 0:
        return tuple(json.loads(done.stdout))
    if done.returncode == -signal.SIGALRM:
        return f"over {SECONDS} s"
    if "bad_alloc" in done.stderr:
        return "out of memory"
    raise RuntimeError(f"pyAgrum failed with status {done.returncode}: {done.stderr}")


def main() -> None:
    import pyagrum

    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
    pyagrum.setNumberOfThreads(2)
    task, model, evidence = json.load(sys.stdin), pyagrum.BayesNet(), {}
    for j, prior in enumerate(task["prior"]):
        model.cpt(model.add(f"d{j}", 2)).fillWith([1 - prior, prior])
    for i, (leak, links) in enumerate(zip(task["leak"], task["links"], strict=True)):
        last = model.add(f"f{i}", 2)
        model.cpt(last).fillWith([1 - leak, leak])
        for j, link in links:
            node = model.add(f"f{i}d{j}", 2)
            model.addArc(j, node)
            model.addArc(last, node)
            model.cpt(node).fillWith([1, 0, 1 - link, link, 0, 1, 0, 1])
            last = node
        evidence[last] = 1

    signal.alarm(SECONDS)
    began = time.perf_counter()
    engine = getattr(pyagrum, task["engine"])(model)
    engine.setEvidence(evidence)
    engine.makeInference()
    marginals = [engine.posterior(j)[1] for j in range(len(task["prior"]))]
    print(json.dumps([time.perf_counter() - began, marginals]))


if __name__ == "__main__":
    main()
