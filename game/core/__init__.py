"""What wars and stories share: people, settings, seats, clocks and the journal. Internal.

The code's own words, beyond those that docs/architecture.md explains:

    actor     whoever makes a move: a character, a computer player or staff; `who` is its id
    phase     where a war, a story or a conflict stands
    move      something that a player can do or look at: a member of the app's `Move`
    rule      a function that knows nothing of Django or Evennia
    service   a function that makes one move, in one transaction
    read      a function that gives one viewer a frozen view of a game
    offer     one side's half of a handshake, while it waits
    version   a handshake's `#12`, which changes with the thing offered and is never shared
    awaited   play waits on that seat; in a war that has begun, its side has the move
    record    the public entries of a journal; only they are numbered, so numbers betray nothing
    template  a string with a reference wherever a player's text or name goes
    notice    news as one player is shown it; a digest is what they missed, at login
    aside     small print beside a title, or between the parts of a story
    cutoff    the next time at which others may act in a player's absence
    route     one way out of the outbox, such as mail or Discord
    verb      one thing that a command does, such as `+war/act`
    draft     text from the editor or a refused line, stored with the verb that it is for
    panel     a player's games as data, for the webclient and GMCP
    desk      Parley's pages in the Django admin
    adapter   the class through which the terminal, or the web, reaches one game

The main classes here:

    GameConfig     apps.py                a game's one registration
    UnitOfWork     storage/work.py        the one way to change a row
    Said           storage/texts.py       what a player typed, as shown; its row is a `Text`
    GameState      games/state.py         one game's unit of work: `WarState` or `StoryState`
    Access, Waits  games/                 a state's parts: who may read or join, and its times
    SharedMoves    games/shared_moves.py  the services that mean the same in both games
    GameQueries    games/queries.py       the reads that do
    Scenes         games/scenes.py        poses, scenes, epilogues and mending
    Hiding         games/hiding.py        staff's hiding of texts and names
    TermTable      games/terms.py         reading a game's terms, and saying them
    PhaseTable     games/phases.py        the moves of each phase, and the phases that may follow
    Intervention   games/shared_moves.py  one thing that staff do, as both a verb and a form
    Notifier       record/notifier.py     the games' one way up to the terminal and the post
    Step, Prompt   steps.py               what a player may do next
    Refusal        errors.py              undoes a move, and tells the player why

And elsewhere:

    Handshake                   wars/rules/handshakes.py
    TerminalGame                commands/output/adapter.py
    WebGame                     game/web/adapter.py
    SwitchCommand, Verb, Reply  commands/dispatch/
    Screen                      commands/output/screen.py
"""
