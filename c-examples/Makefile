# `make run` builds the library and runs every example. Each one prints a question and its answer.

CFLAGS ?= -O2 -std=c99 -Wall -Wextra -Wpedantic -Werror

# The tour starts with the simplest examples.
first := queens sudoku maze knight ip
names := $(first) $(filter-out $(first),$(sort $(basename $(wildcard *.c))))
out := ../build/examples

.PHONY: all run FORCE

all: $(names:%=$(out)/%)

run: all
	@for name in $(names); do \
		printf '\n== %s.c\n' $$name; \
		$(out)/$$name </dev/null || { echo "$$name.c failed."; exit 1; }; \
	done
	@printf '\nAll %s examples passed.\n' $(words $(names))

../build/libtryback.a: FORCE
	@$(MAKE) --silent --no-print-directory -C .. static

$(out)/%: %.c ../build/libtryback.a ../include/tryback.h $(wildcard *.h)
	@mkdir -p $(@D)
	@$(CC) $(CFLAGS) -I../include $< ../build/libtryback.a $(LDFLAGS) -Wl,--gc-sections -o $@
