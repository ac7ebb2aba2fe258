"""Policy files, format 1: a network's weights, and JSON that says what they mean."""

from workup.formats.files import PathLike
from workup.formats.tensors import read_tensors, write_tensors
from workup.knowledge.errors import located
from workup.knowledge.schema import validated
from workup.policies.network import NetworkPolicy, PolicyHeader

FORMAT = 1


def read_policy(path: PathLike) -> NetworkPolicy:
    with located(path):
        header, weights = read_tensors(path, "policy", FORMAT)
        return NetworkPolicy(validated(PolicyHeader, header), weights)


def write_policy(policy: NetworkPolicy, path: PathLike) -> None:
    write_tensors(path, "policy", FORMAT, policy.header.model_dump(mode="json"), policy.weights)
