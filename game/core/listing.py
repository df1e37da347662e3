"""One page of a list of wars or of stories."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from django.core.paginator import Paginator
from django.db.models import QuerySet

T = TypeVar("T")
PAGE_SIZE = 20


@dataclass(frozen=True)
class Listing(Generic[T]):
    games: Sequence[T]
    total: int
    page: int
    pages: int


def paged(
    games: QuerySet[Any],
    summarise: Callable[[list[Any]], list[T]],
    *,
    page: int,
    size: int,
    searched: bool,
) -> Listing[T]:
    """Newest first. A page that is out of range gives the nearest one.

    `summarise` gets the rows of the games on the page.
    """
    games = games.order_by("-pk")
    # Counting a search and then slicing it would run it twice.
    paginator = Paginator(list(games.values_list("pk", flat=True)) if searched else games, size)
    shown = paginator.get_page(max(page, 1))
    rows = games.model.objects.filter(pk__in=list(shown)).order_by("-pk") if searched else shown
    return Listing(summarise(list(rows)), paginator.count, shown.number, paginator.num_pages)
