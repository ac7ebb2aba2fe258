"""Worker processes. Inference runs there so that it never stalls the server, and can be stopped.

Compiled kernels cannot be interrupted, so a time limit is kept by killing the worker. The standard
library's pool cannot lose one worker without failing the requests of all.
"""

import asyncio
import logging
import multiprocessing
import pickle
import socket
from dataclasses import dataclass
from http import HTTPStatus
from multiprocessing.process import BaseProcess
from typing import Self

from workup.knowledge.errors import WorkupError
from workup.server.responses import Fault
from workup.server.service import Service
from workup.server.worker import HEAD, Reply, refusal, work

MAX_WAITING = 1000
RETRY_SECONDS = 5
LOST = (asyncio.IncompleteReadError, ConnectionError)

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Worker:
    process: BaseProcess
    reader: asyncio.StreamReader
    writer: asyncio.StreamWriter

    async def ask(self, pickled: bytes) -> Reply:
        self.writer.write(pickled)
        status, length = HEAD.unpack(await self.reader.readexactly(HEAD.size))
        return status, await self.reader.readexactly(length)

    def stop(self) -> None:
        self.process.kill()
        self.writer.close()


class Pool:
    """Use it in `async with`, which waits until every worker is warm."""

    def __init__(self, service: Service, *, size: int) -> None:
        self._service, self._seconds, self._size = pickle.dumps(service), service.time_limit, size
        self._idle: list[Worker] = []
        self._free = asyncio.Semaphore(0)  # unlike a queue, it serves those who wait in order
        self._waiting = 0
        self._replacing: set[asyncio.Task[None]] = set()

    async def __aenter__(self) -> Self:
        try:
            async with asyncio.TaskGroup() as group:
                for _ in range(self._size):
                    group.create_task(self._start())
        except ExceptionGroup as failures:
            await self.__aexit__()
            raise failures.exceptions[0] from None
        return self

    async def __aexit__(self, *_: object) -> None:
        for task in self._replacing:
            task.cancel()
        for worker in self._idle:
            worker.stop()

    @property
    def alive(self) -> bool:
        return len(self._replacing) < self._size

    async def run(self, route: str, body: bytes) -> Reply:
        if (worker := await self._take()) is None:
            return refusal(HTTPStatus.TOO_MANY_REQUESTS, Fault(message="the server is busy; try again soon"))
        reply = None
        try:
            async with asyncio.timeout(self._seconds):
                return (reply := await worker.ask(pickle.dumps((route, body))))
        except TimeoutError:
            cause = f"inference was stopped at its limit of {self._seconds:g} s"
            fix = "send fewer findings, or raise the server's --time-limit"
            return refusal(HTTPStatus.UNPROCESSABLE_ENTITY, Fault(message=f"{cause}; {fix}"))
        except LOST:
            log.error("A worker ended during %s, perhaps for lack of memory.", route)
            return refusal(HTTPStatus.INTERNAL_SERVER_ERROR, Fault(message="the server failed; see its log"))
        finally:
            if reply is None:
                self._replace(worker)
            else:
                self._release(worker)

    async def _take(self) -> Worker | None:
        if self._waiting >= MAX_WAITING:
            return None
        self._waiting += 1
        try:
            async with asyncio.timeout(self._seconds):
                while await self._free.acquire() and (worker := self._idle.pop()).reader.at_eof():
                    self._replace(worker)
            return worker
        except TimeoutError:
            return None
        finally:
            self._waiting -= 1

    def _release(self, worker: Worker) -> None:
        self._idle.append(worker)
        self._free.release()

    def _replace(self, worker: Worker) -> None:
        worker.stop()
        self._replacing.add(task := asyncio.create_task(self._restart()))
        task.add_done_callback(self._replacing.discard)

    async def _restart(self) -> None:
        while True:
            try:
                return await self._start()
            except (WorkupError, OSError) as error:
                log.error("A worker could not start: %s", error)
                await asyncio.sleep(RETRY_SECONDS)

    async def _start(self) -> None:
        ours, theirs = socket.socketpair()
        with theirs:
            process = multiprocessing.get_context("spawn").Process(target=work, args=(theirs,), daemon=True)
            process.start()
        worker = Worker(process, *await asyncio.open_connection(sock=ours))
        try:
            status, message = await worker.ask(self._service)
            if status != HTTPStatus.OK:
                raise WorkupError(message.decode())
        except BaseException as error:
            worker.stop()
            if isinstance(error, LOST):
                raise WorkupError("a worker ended as it started; mend the fault that it printed") from None
            raise
        self._release(worker)
