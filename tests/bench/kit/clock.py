"""An input function that tells the Server's CPU time, far more cheaply than a command could."""

import time


def bench_clock(session, *_, **__):
    session.msg(f"Clock: {time.process_time_ns()}", options={"raw": True})
