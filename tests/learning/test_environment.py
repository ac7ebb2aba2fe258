import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env

import workup.learning.environment  # noqa: F401
from tests.examples import clinic, tiny
from workup import Case

COUGH, FEVER, COLD, FLU = range(4)


@pytest.fixture
def env():
    cases = [Case(diseases=["flu"], complaints=["cough"], absent=["fever"])]
    made = gymnasium.make("Workup/Diagnosis-v0", kb=tiny(), cases=cases, horizon=3)
    observation, info = made.reset(seed=0)
    assert (observation.tolist(), info["action_mask"].tolist()) == ([1, 0], [0, 1, 1, 1])
    return made


def test_gymnasium_accepts_it():
    check_env(gymnasium.make("Workup/Diagnosis-v0", kb=clinic()).unwrapped, skip_render_check=True)


@pytest.mark.parametrize(("diagnosis", "reward"), [(FLU, 1), (COLD, -1)])
def test_a_question_then_a_diagnosis(env, diagnosis, reward):
    observation, *outcome, info = env.step(FEVER)
    assert (observation.tolist(), outcome, info["action_mask"].tolist()) == (
        [1, -1],
        [0, False, False],
        [0, 0, 1, 1],
    )
    assert env.step(diagnosis)[1:3] == (reward, True)


def test_asking_at_the_horizon_fails(env):
    assert [env.step(COUGH)[1:3] for _ in range(3)] == [(0, False), (0, False), (-1, True)]
