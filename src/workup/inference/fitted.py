"""The belief of a one-disease model that was fitted to case records."""

from workup.inference.single import OneDisease


class FittedBelief(OneDisease):
    pass
