# make run [ARGS="--port 5000"]     install, then start the game in ./parley-game
# make stop                         stop it
# make test [ARGS="-k contest"]     install, then run the quick tests
# make test-rest, make test-all     the rest: servers, browsers, slow tests and more seeds; or both kinds
# make test-evennia5                the tests that can differ on Evennia 5
# make test-postgres                those that can differ on PostgreSQL, on a throwaway server
#                                   ARGS="-m 'not own_database'" runs all that can use it
# make kills, make fuzz             the kill test and the fuzz at full size
# make mail-kills                   kill a Server that is sending mail
# make adversaries                  play 60 random wars between an honest captain and cheats
# make bench [ARGS="latency"]       time real servers; ARGS=--help lists the parts and sizes
# make bench-check                  see that the benchmark still runs
# make docs                         write the command and settings references
# make lint [ARGS=mypy]             ruff, mypy, imports, migrations, eslint and tsc, or those named
# make screenshots                  remake the pictures in docs/images
# make migrations APP=parley_wars   write that app's next migration

VENV ?= .venv
# Migrations are written on Evennia 5's Django, the oldest that must run them.
OLD_VENV ?= .venv-3.11
MIGRATIONS = $(subst account,game/bundled/account,$(subst web,game/web,$(APP:parley_%=%)))/migrations
WORKERS = -n auto --maxprocesses 4
PYTEST = $(VENV)/bin/python -m pytest $(WORKERS)
QUICK = (not live or smoke) and not (slow or more_seeds)
# Live tests share servers and environments within a file, so a file stays with one worker.
BY_FILE = --dist loadfile --no-loadscope-reorder

# Without bytecode, each process that a test starts would compile Parley again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: adversaries screenshots bench bench-check kills mail-kills fuzz
.PHONY: docs run stop test test-rest test-all test-evennia5 test-postgres lint migrations

run: $(VENV)/.installed
	@$(VENV)/bin/parley start $(ARGS)

stop: $(VENV)/.installed
	@$(VENV)/bin/parley stop $(ARGS)

test: $(VENV)/.installed-dev
	$(PYTEST) --dist worksteal -m "$(QUICK)" $(ARGS)

test-rest: $(VENV)/.installed-dev
	$(PYTEST) $(BY_FILE) -m "not ($(QUICK))" $(ARGS)

test-all: $(VENV)/.installed-dev
	$(PYTEST) $(BY_FILE) $(ARGS)

test-evennia5:
	@$(MAKE) --no-print-directory -s VENV=$(OLD_VENV) PYTHON_VERSIONS=3.11 $(OLD_VENV)/.installed-dev
	$(OLD_VENV)/bin/python -m pytest $(WORKERS) $(BY_FILE) -m "also_evennia5 and not (slow or more_seeds)" $(ARGS)

test-postgres: $(VENV)/.installed-dev
	$(VENV)/bin/python -m tests.support.postgres \
		$(PYTEST) --dist worksteal -m "also_postgres and not (own_database or more_seeds)" $(ARGS)

RELIABILITY = $(VENV)/bin/python -m pytest -q -s tests/reliability

kills: export PARLEY_TEST_KILLS ?= 20
kills: $(VENV)/.installed-dev
	DATABASE_URL= $(RELIABILITY)/test_kills.py
	$(VENV)/bin/python -m tests.support.postgres $(RELIABILITY)/test_kills.py

mail-kills: export PARLEY_TEST_KILLS ?= 20
mail-kills: $(VENV)/.installed-dev
	$(VENV)/bin/python -m pytest -q -s tests/post/test_kills.py

fuzz: fuzz-1 fuzz-2
fuzz-%: $(VENV)/.installed-dev
	PARLEY_TEST_SEED=$* PARLEY_TEST_LINES=$${PARLEY_TEST_LINES:-50000} $(RELIABILITY)/test_fuzz.py

adversaries: export PARLEY_TEST_WARS ?= 60
adversaries: $(VENV)/.installed-dev
	$(VENV)/bin/python -m pytest -q -s tests/wars/test_cheats.py

bench: $(VENV)/.installed-dev
	@$(VENV)/bin/python -m tests.bench $(ARGS)

bench-check: $(VENV)/.installed-dev
	$(VENV)/bin/python -m tests.bench.check

docs: $(VENV)/.installed-dev
	PARLEY_WRITE_DOCS=1 $(VENV)/bin/python -m pytest -q tests/docs -k written_page

screenshots: $(VENV)/.installed-dev
	PARLEY_NO_SKIPS=1 $(VENV)/bin/python -m pytest -q tests/screenshots/shoot_*.py $(ARGS)

lint: $(VENV)/.installed-dev
	@VENV=$(VENV) .ci/lint $(ARGS)

migrations: $(VENV)/.installed-dev
	@test -n "$(APP)" || { echo "Name the app: make migrations APP=parley_wars"; exit 2; }
	@$(MAKE) --no-print-directory -s VENV=$(OLD_VENV) PYTHON_VERSIONS=3.11 $(OLD_VENV)/.installed
	$(OLD_VENV)/bin/python -m tests.support.migrations $(APP) $(ARGS)
	@$(VENV)/bin/ruff check --quiet --fix $(MIGRATIONS) --exit-zero
	@$(VENV)/bin/ruff format --quiet $(MIGRATIONS)

$(VENV)/bin/pip:
	@python=$$(.ci/find-python $(PYTHON_VERSIONS)) && echo "Making $(VENV) with $$python" \
		&& "$$python" -m venv $(VENV)

$(VENV)/.installed: pyproject.toml | $(VENV)/bin/pip
	@echo "Installing Parley and Evennia. The first time takes a minute or two."
	@$(VENV)/bin/python -m pip install --quiet --editable .
	@touch $@

$(VENV)/.installed-dev: pyproject.toml | $(VENV)/bin/pip
	@echo "Installing Parley, Evennia and the test tools. The first time takes a minute or two."
	@$(VENV)/bin/python -m pip install --quiet --editable '.[dev]'
	@touch $@ $(VENV)/.installed
