"""Searches release the GIL, and a signal stops them."""

import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import chessroute
from chessroute import Board

FAR = [(0, 0), (2999, 2998)]

# Each takes many seconds.
LONG_WORK = [
    lambda: chessroute.route(
        FAR, board=Board(3000), pieces=["king", "knight", "camel"], mix=True, count=True
    ),
    lambda: next(
        chessroute.best_routes(
            FAR, board=Board(3000), pieces=["king", "knight", "camel"], mix=True, count=True
        )
    ),
    lambda: chessroute.compose("check", piece="rook", moves=20, number=1000),
]


@pytest.mark.parametrize("work", LONG_WORK)
def test_ctrl_c_from_another_thread_stops_the_work(work: Callable[[], object]) -> None:
    # The timer's thread can run only if the work has released the GIL.
    main = threading.get_ident()
    timer = threading.Timer(0.1, signal.pthread_kill, [main, signal.SIGINT])
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        timer.start()
        with pytest.raises(KeyboardInterrupt) as caught:
            work()
    finally:
        timer.cancel()
        signal.signal(signal.SIGINT, previous)
    assert caught.value.__context__ is None
    assert chessroute.route(["a1", "h8"]).time == 6


def test_threads_share_a_board() -> None:
    walls = np.random.default_rng(1).random((200, 200)) < 0.2
    walls[0] = False
    board = Board.from_array(walls)

    def ask(col: int) -> list[int]:
        return chessroute.distances((0, col), board=board).histogram

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(ask, range(100))) == list(map(ask, range(100)))


def test_the_interpreter_exits_cleanly_during_a_search() -> None:
    script = """if True:
        import chessroute, threading, time
        routes = chessroute.best_routes([(0, 0), (0, 99)], board=chessroute.Board(100))
        next(routes)
        def search():
            while True:
                chessroute.route(["a1", "h8"], count=True)
        threading.Thread(target=search, daemon=True).start()
        time.sleep(0.05)
    """
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=120)
    assert (result.returncode, result.stderr) == (0, b"")
