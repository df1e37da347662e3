"""Every public address."""

ENDINGS = ("/", "/live", ".json", ".md", ".wiki")
LISTS = ("/", "/wars/", "/wars.json", "/stories/", "/stories.json")


def of(plural, number=1):
    return [f"/{plural}/{number}{ending}" for ending in ENDINGS]


def read(client, path):
    response = client.get(path)
    assert response.status_code == 200, path
    return response.content.decode()
