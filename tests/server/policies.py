"""Policies that misbehave on cue."""

import os
import time
from pathlib import Path

import numpy as np

from workup import Choice


class Moody:
    """It stops at once with a differential of its own, unless a finding tells it otherwise."""

    def choose(self, evidence, allowed):
        positive = {f for f, yes in zip(evidence.kb.findings, evidence.positive[0], strict=True) if yes}
        if "collapse" in positive:
            Path(os.environ["STUCK"]).write_text(str(os.getpid()))
            while Path(os.environ["STUCK"]).exists():
                time.sleep(0.02)
        if "pregnant" in positive:
            raise RuntimeError(f"cannot cope with {positive}")
        if "troponin" in positive:
            os._exit(1)
        return Choice(np.array([-1]), np.array([[0.1, 0.2, 0.3, 0.4]]))
