# Each target installs what it needs, into .venv. PYTHON chooses the interpreter (3.11 to 3.14).
PYTHON ?= python3
BIN := .venv/bin
TRAIN := build/train-venv
FONTS := build/fonts
DRAWINGS := build/drawings.pickle
PENPA ?= ../shared/penpa
PZPR := build/node/node_modules/pzpr
PROGRAMS := NODE_PATH=$(dir $(PZPR)) PENPA=$(PENPA)
TYPING := build/typing
SAMPLE := fixtures/sample
# Those that read no page and start no server or browser, less those marked slow.
QUICK_TESTS := tests/ingest/text tests/project tests/regress tests/solve tests/test_checking.py tests/test_sources.py \
	-m 'not slow'
INSTALL := -m pip install --quiet --disable-pip-version-check --constraint constraints.txt

.PHONY: demo test quick lint docs regress soak bench install-check lattice-model glyph-model board-model sentence-model setup constraints

demo: setup
	$(BIN)/puzzlelens solve $(SAMPLE)/booklet.pdf
	$(BIN)/puzzlelens solve $(SAMPLE)/scan.pdf
	$(BIN)/puzzlelens solve $(SAMPLE)/photo.jpg --show

test: setup
	@scripts/install-program chromium
	$(BIN)/pytest -q --numprocesses auto --dist worksteal

quick: .venv/installed
	$(BIN)/pytest -q --numprocesses auto --dist worksteal $(QUICK_TESTS)

lint: .venv/installed $(TYPING)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	cd $(TYPING) && ../../$(BIN)/lint-imports --no-cache --no-logo ../../pyproject.toml
	cd $(TYPING) && ../../$(BIN)/mypy --config-file ../../pyproject.toml --cache-dir ../../.mypy_cache \
		-p puzzlelens -p fixtures -p bench -p scripts -p training

# The tables of genres and constraints, and the quoted genre file.
docs: .venv/installed
	$(BIN)/python -m scripts.doc_tables

# Every shared set against its baseline, but those in SKIP_SETS. REGRESS passes options, such as REGRESS=--update.
regress: setup
	@set -e; for baseline in $(filter-out $(SKIP_SETS:%=fixtures/baselines/%.json),$(wildcard fixtures/baselines/*.json)); do \
		$(BIN)/puzzlelens regress "../shared/sets/$$(basename $$baseline .json)" --baseline $$baseline $(REGRESS); \
	done

# An hour or two at its full size. It needs fixtures/programs/debian-packages.txt, and Penpa+ in the folder PENPA.
# SOAK passes options, such as SOAK='--puzzles 200'.
soak: setup $(PZPR)
	$(PROGRAMS) $(BIN)/python -m fixtures.soak $(SOAK)

bench: setup
	$(BIN)/python $(INSTALL) --editable '.[bench]'
	$(BIN)/python -m bench.solvers
	$(BIN)/python -m bench.speed

install-check: setup
	scripts/check-install

# Hours each, from the net's checkpoint or else from nothing. TRAINING passes options, such as TRAINING='--steps 5000'.
# The MALLOC settings keep freed memory, which every step would otherwise ask of the system again.
TRAINER := OPENBLAS_NUM_THREADS=1 MALLOC_TRIM_THRESHOLD_=1000000000 MALLOC_MMAP_THRESHOLD_=1000000000 \
	$(PROGRAMS) $(TRAIN)/bin/python -m training

lattice-model: $(FONTS)/unpacked $(DRAWINGS)
	$(TRAINER) lattice --export build/weights/lattice.onnx $(TRAINING)

glyph-model: $(FONTS)/unpacked $(DRAWINGS)
	$(TRAINER) glyphs --export build/weights/glyphs.onnx $(TRAINING)

board-model: $(FONTS)/unpacked $(DRAWINGS)
	$(TRAINER) board --export build/weights/board.onnx $(TRAINING)

sentence-model: $(TRAIN)/installed
	$(TRAINER).wordings.word_pairs
	$(TRAINER).wordings $(TRAINING)

# Compiled as pip would compile an install: under PYTHONDONTWRITEBYTECODE, every run would do it again.
setup: .venv/installed
	@scripts/install-program tesseract
	@$(BIN)/python -m compileall -q puzzlelens ingest solve vision

# Pins what .venv holds now, and keeps the pins for training, for the benchmark, and those that depend on the system.
constraints:
	{ $(BIN)/python -m pip freeze --exclude-editable --exclude cryptography --exclude opencv-python-headless; \
		grep -E '^(mlxtend|onnx|puzzlekit|torch|transformers)==|;' constraints.txt; } | sort -f > constraints.new
	mv constraints.new constraints.txt

.venv/installed: pyproject.toml constraints.txt
	@scripts/make-venv $(PYTHON) .venv
	$(BIN)/python $(INSTALL) --editable '.[dev]'
	@touch $@

# PyTorch is large, and only training needs it.
$(TRAIN)/installed: pyproject.toml constraints.txt
	@scripts/make-venv $(PYTHON) $(TRAIN)
	$(TRAIN)/bin/python $(INSTALL) --editable '.[train]'
	@touch $@

# Unpacked, not installed, so that the painter has exactly these fonts and nothing else on the machine sees them.
$(FONTS)/unpacked: training/font-packages.txt
	rm -rf $(FONTS) && mkdir -p $(FONTS)
	cd $(FONTS) && apt-get download -qq $$(cat "$(CURDIR)/$<") && for deb in *.deb; do dpkg -x $$deb . || exit; done
	@rm $(FONTS)/*.deb && touch $@

# Random boards that other programs draw. It needs the same programs as the soak.
$(DRAWINGS): $(wildcard training/foreign/*.*) | $(TRAIN)/installed $(PZPR)
	$(TRAINER).foreign $(PENPA)

$(PZPR):
	npm install --silent --prefix build/node pzpr@0.10.1

# mypy and import-linter can't follow the package-dir map of pyproject.toml. They check links laid out as it installs.
.PHONY: $(TYPING)
$(TYPING):
	@rm -rf $@ && mkdir -p $@/puzzlelens
	@ln -s "$(CURDIR)"/puzzlelens/* "$(CURDIR)"/ingest "$(CURDIR)"/solve "$(CURDIR)"/vision $@/puzzlelens/
	@ln -s "$(CURDIR)"/fixtures "$(CURDIR)"/bench "$(CURDIR)"/scripts "$(CURDIR)"/training $@/
