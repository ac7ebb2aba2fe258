"""The real command, with its worker processes."""

import signal
import socket
import time

import httpx
import psutil
import pytest

import workup
from tests.examples import clinic
from tests.server.serving import launched


@pytest.fixture
def kb(tmp_path):
    workup.save(clinic(), tmp_path / "kb.json")
    return tmp_path / "kb.json"


def eventually(condition):
    for _ in range(3000):
        if condition():
            return
        time.sleep(0.02)
    pytest.fail("it never happened")


def ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_the_command_serves_a_policy_logs_no_patient_and_leaves_no_worker(kb):
    flags = ("--kb", kb, "--policy", "tests.server.policies:Moody", "--workers", 1, "--time-limit", 600)
    headers = {"Authorization": "Bearer x", "Origin": "https://a.test"}
    with (
        launched(*flags, "--cors", "https://A.test:443/", WORKUP_TOKEN="x") as (server, url),
        httpx.Client(base_url=url, headers=headers, timeout=600, trust_env=False) as client,
    ):
        assert url.startswith("http://127.0.0.1:")
        reply = client.post("/v1/step", json={"present": ["pain"]})
        assert (reply.json()["source"], reply.json()["differential"][0]["probability"]) == ("policy", 0.4)
        assert reply.headers["Access-Control-Allow-Origin"] == "https://a.test"
        assert client.post("/v1/step", json={"present": ["pregnant"]}).status_code == 500
        assert client.get("/v1/health").json() == {"status": "ok"}

        children = psutil.Process(server.pid).children()
        server.send_signal(signal.SIGINT)
        log = server.communicate()[0]
        eventually(lambda: all(map(ended, children)))
    assert server.returncode == 0
    assert "RuntimeError in step" in log
    assert "pregnant" not in log


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (("--cors", "a.test"), "is not an origin"),
        (("--time-limit", 0), "--time-limit"),
        (("--policy", "no.such:policy"), "cannot be imported"),
    ],
)
def test_bad_flags_are_refused(cli, kb, flags, cause):
    ran = cli("serve", "--kb", kb, "--port", 0, *flags)
    assert (ran.status, cause in ran.err) == (2, True)


def test_a_fault_that_a_worker_finds_is_reported_once(cli, kb):
    ran = cli("serve", "--kb", kb, "--port", 0, "--workers", 1, "--max-questions", -1)
    assert (ran.status, ran.err.count("max_questions is -1")) == (2, 1)


def test_an_empty_token_does_not_open_the_server(cli, monkeypatch):
    monkeypatch.setenv("WORKUP_TOKEN", "")
    assert "WORKUP_TOKEN" in cli("serve", "--port", 0).err


def test_a_port_in_use_is_named(cli, kb):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        ran = cli("serve", "--kb", kb, "--port", taken.getsockname()[1])
    assert (ran.status, "cannot listen" in ran.err) == (2, True)
