"""The cmdsets that a game adds to its characters."""

from evennia.commands.cmdset import CmdSet


class WarCmdSet(CmdSet):
    key = "ParleyWars"


class OathCmdSet(CmdSet):
    key = "ParleyOaths"
