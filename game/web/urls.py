"""Parley's addresses."""

from django.http import Http404, HttpRequest, JsonResponse
from django.urls import path

from oaths import reads as story_reads
from wars import reads as war_reads

from . import records


def war(request: HttpRequest, number: int) -> JsonResponse:
    if (document := war_reads.document(number)) is None:
        raise Http404
    return JsonResponse(records.war(document))


def story(request: HttpRequest, number: int) -> JsonResponse:
    if story_reads.version(number) is None:
        raise Http404
    return JsonResponse(records.story(story_reads.document(number)))


urlpatterns = [path("wars/<int:number>.json", war), path("stories/<int:number>.json", story)]
