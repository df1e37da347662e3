"""Tokens to give and to declare."""

from wars.models import Token


def write(player):
    """The number of a new token of theirs."""
    player.do("+token/write Insult = Rude words.")
    return Token.objects.latest("pk").pk


def stock(player, count):
    """The numbers of as many new tokens. Only the first is typed."""
    first = write(player)
    row = Token.objects.values("holder_id", "title", "author", "written_at").get(pk=first)
    copies = Token.objects.bulk_create(Token(**row) for _ in range(count - 1))
    return [first, *(token.pk for token in copies)]
