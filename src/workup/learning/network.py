"""The paper's Figure 1, with the additions of the `fast` preset. `policies.network` is its twin."""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from workup.core.arrays import Floats
from workup.core.sparse import starts
from workup.knowledge.layout import Layout
from workup.learning.terms import surprise
from workup.patients.batch import Batch
from workup.policies.network import NEVER, SKIP_GAIN, Architecture, Vocabulary, features, shapes


class Inputs(NamedTuple):
    """The few inputs of each state that are not 0."""

    position: Tensor
    value: Tensor
    start: Tensor

    @classmethod
    def of(cls, batch: Batch, architecture: Architecture, device: torch.device) -> "Inputs":
        x = np.hstack(features(batch, split_answers=architecture.split_answers), dtype=np.float32)
        entries = np.flatnonzero(x != 0)
        row, position = np.divmod(entries, x.shape[1])
        arrays = (position, x.ravel()[entries], starts(np.bincount(row, minlength=len(x)))[:-1])
        return cls(*(torch.as_tensor(array, device=device) for array in arrays))

    def padded(self) -> "Inputs":
        """With empty states up to one of a few sizes: oneDNN compiles bfloat16 kernels anew for each."""
        spare = -len(self.start) % (16 if len(self.start) <= 512 else 128)
        return self._replace(start=functional.pad(self.start, (0, spare), value=len(self.position)))

    @classmethod
    def joined(cls, parts: list["Inputs"]) -> "Inputs":
        offsets = starts([len(part.position) for part in parts]).tolist()
        start = torch.cat([part.start + offset for part, offset in zip(parts, offsets, strict=False)])
        return cls(
            torch.cat([part.position for part in parts]), torch.cat([part.value for part in parts]), start
        )


class Outputs(NamedTuple):
    questions: Tensor
    diagnoses: Tensor
    rebuilt: Tensor | None
    value: Tensor
    differential: Tensor | None
    """That of the skip path alone."""


class Layer(nn.Module):
    """A linear layer stored as (inputs, outputs), so that sparse inputs can pick its rows."""

    def __init__(self, inputs: int, outputs: int, scale: float, generator: torch.Generator) -> None:
        super().__init__()
        bound = scale / inputs**0.5
        self.weight = nn.Parameter(torch.empty(inputs, outputs).uniform_(-bound, bound, generator=generator))
        self.bias = nn.Parameter(torch.zeros(outputs))

    def forward(self, x: Tensor | Inputs) -> Tensor:
        if isinstance(x, Inputs):
            rows = functional.embedding_bag(
                x.position, self.weight, x.start, mode="sum", per_sample_weights=x.value
            )
            return rows.add_(self.bias)
        return torch.addmm(self.bias, x, self.weight)


class Network(nn.Module):
    def __init__(self, architecture: Architecture, layout: Layout, seed: int) -> None:
        super().__init__()
        self.architecture = architecture
        generator = torch.Generator().manual_seed(seed)
        self.layers = nn.ModuleDict(
            {
                name: Layer(*shape, scale=0 if name in ("skip", "lean") else 1, generator=generator)
                for name, shape in shapes(architecture, Vocabulary.of(layout)).items()
            }
        )
        self._findings = len(layout.findings)
        self._column_finding: Tensor
        self.register_buffer("_column_finding", torch.as_tensor(layout.column_finding), persistent=False)

    def forward(self, x: Inputs, *, rebuild: bool) -> Outputs:
        layers, architecture, rows = self.layers, self.architecture, len(x.start)
        x = x.padded()
        direct = SKIP_GAIN * layers["skip"](x) if "skip" in layers else None
        hidden = layers["shared0"](x)
        differential = None if direct is None else direct.detach().softmax(dim=1)
        if differential is not None and "feed" in layers:
            hidden = hidden + layers["feed"](differential.sqrt())
        for i in range(1, len(architecture.hidden)):
            hidden = layers[f"shared{i}"](hidden.relu_())
        hidden = hidden.relu_()
        questions, diagnoses = (layers[name](hidden)[:rows].float() for name in ("question", "diagnosis"))
        if "lean" in layers:
            questions = questions + SKIP_GAIN * layers["lean"](differential)[:rows].float()
        rebuilt = layers["rebuilt"](hidden)[:rows].float() if rebuild or architecture.guide else None
        if rebuilt is not None and "mixture" in layers:
            rebuilt = rebuilt + layers["mixture"](differential)[:rows].float().logit(NEVER)
        if rebuilt is not None and architecture.guide:
            likely = functional.logsigmoid(self._per_finding(rebuilt.detach()))
            questions = questions + architecture.guide_weight * likely
        value = layers["value"](hidden)[:rows, 0].float()
        if direct is None or differential is None:
            return Outputs(questions, diagnoses, rebuilt, value, None)
        return Outputs(questions, diagnoses + direct[:rows], rebuilt, value, differential[:rows].float())

    @torch.no_grad()
    def hindsight(self, differential: Tensor, answers: Tensor) -> Tensor:
        """(states, findings): how far each of the patient's answers would have moved the differential."""
        weights = self.get_parameter("layers.skip.weight")[: 2 * answers.shape[1]]
        if_yes, if_no = surprise(differential, SKIP_GAIN * weights).chunk(2, dim=1)
        columns = if_yes * (answers > 0) + if_no * (answers < 0)
        return columns.new_zeros(len(columns), self._findings).index_add_(1, self._column_finding, columns)

    def arrays(self) -> dict[str, Floats]:
        """A copy of the weights, named as a policy file names them."""
        return {name: tensor.cpu().numpy().copy() for name, tensor in self.layers.state_dict().items()}

    def _per_finding(self, columns: Tensor) -> Tensor:
        if columns.shape[1] == self._findings:
            return columns
        lowest = columns.new_full((len(columns), self._findings), -torch.inf)
        return lowest.scatter_reduce(1, self._column_finding.expand_as(columns), columns, "amax")
