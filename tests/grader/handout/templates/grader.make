# Builds the grader that marks @NAME@.

SOURCES = $(shell find libboard/src tests/grader -name '*.c' ! -name '*shim.c')

grade: $(SOURCES)
	@echo "Building the checks. This happens only once."
	@cc -std=c11 -w -D_XOPEN_SOURCE=700 -DBOARD_VERSION='"for @NAME@"' \
		-Ilibboard/include -Itests/grader $(SOURCES) -o $@
