# `make` builds your program from the C or C++ files here and in src/. `make check` marks it.

C_FILES = $(wildcard *.c src/*.c)
CPP_FILES = $(wildcard *.cpp *.cc *.cxx src/*.cpp src/*.cc src/*.cxx)
HEADERS = $(wildcard *.h *.hpp src/*.h src/*.hpp include/*.h include/*.hpp)
FLAGS = -g -Wall -Wextra -I. -Iinclude

@NAME@: $(C_FILES) $(CPP_FILES) $(HEADERS)
ifneq ($(CPP_FILES),)
	$(CXX) -std=gnu++17 $(FLAGS) -x c++ $(C_FILES) $(CPP_FILES) -o $@
else ifneq ($(C_FILES),)
	$(CC) -std=gnu17 $(FLAGS) $(C_FILES) -o $@ -lm
else
	@echo "There is nothing to build yet. Write your program in a file such as main.c or main.cpp."
	@false
endif

# The checks need Linux; on Windows, use WSL. They build your files by themselves.
check:
	@$(MAKE) --no-print-directory --silent -C .grader
	@.grader/grade mark @NAME@ . --no-sandbox --rubric .grader/rubric.txt \
		$(addprefix --cases ,$(wildcard .grader/cases)) --csv .grader/marks.csv

clean:
	rm -f @NAME@ .grader/grade .grader/marks.csv

.PHONY: check clean
