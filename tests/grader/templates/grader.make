# Builds the grader that marks @NAME@.

SOURCES = $(filter-out %/shim.c,$(wildcard libboard/src/*.c tests/grader/*.c tests/grader/*/*.c))

grade: $(SOURCES)
	@echo "Building the checks. This happens only once."
	@cc -std=c11 -w -D_XOPEN_SOURCE=700 -DBOARD_VERSION='"for @NAME@"' \
		-Ilibboard/include -Itests/grader $(SOURCES) -o $@
