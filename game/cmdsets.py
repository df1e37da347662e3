"""The bundled game's cmdsets: Evennia's own, with Parley added as any host would add it."""

from evennia.commands.default import cmdset_character

from .commands.cmdsets import OathCmdSet, WarCmdSet


class CharacterCmdSet(cmdset_character.CharacterCmdSet):
    def at_cmdset_creation(self) -> None:
        super().at_cmdset_creation()
        self.add(WarCmdSet)
        self.add(OathCmdSet)
