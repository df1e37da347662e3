"""
`make bench`: real servers on loopback, played over telnet. Run it on an idle machine.

The game is the bundled one, and each commit is synced to disk before its reply. The benchmark lifts
the rate limits, hashes passwords cheaply, gives everyone ample Focus and adds the yardsticks'
commands. Four players share a game and its room, and a move is timed from the sending of its line
until the last who is due news has been told. Ratios compare medians of 50 alternating rounds in
one run. With under 100 samples, p99 is the slowest.

Each part is a module, whose docstring has the rest of its method:

    latency   each frequent command, against `look`, the floor, turnbattle and barter
    history   the same on a server with a long past, against a new one
    load      200 connections flat out, against the floor; memory, against a stock game
    worst     known costly inputs, in Server CPU against `look`
    sizes     logs, pages and exports of long games, against those a tenth as long
    pages     the frequent commands while pages poll, against none
    search    the costliest input that can be found for each verb and route
    soak      memory over ten minutes of load, in its last fifth against its second

`ARGS="latency --db sqlite"` runs one part, and `--scale` shrinks every size. The soak runs only
when it is named. Mail and Discord are off: mail would add no statement to a move, and Discord one.
"""
